//! A maze in the editor, which one switch makes a card stop: three woods, and what is on offer in them.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui};

use crate::files::{FieldWriter, Fields};
use crate::games::maze::MazeLevel;
use crate::games::maze::cards::{
    Card, Condition, Deck, Go, LONGEST_TEXT, MOST_CARDS, MOST_ON_OFFER, Offer, Rules, Side, WOOD_FIELDS,
};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::maze::draft::{MAP_FIELDS, Planting};
use crate::gui::screens::editor::{Draft, caption};
use crate::gui::ui::widgets::{dropdown, heading, note, tabs, toggle};
use crate::picture::{Picture, Vec2};
use crate::words::{Phrase, say};

const FIELDS: [[&str; 2]; 3] = [MAP_FIELDS, WOOD_FIELDS[0], WOOD_FIELDS[1]];

#[derive(Clone)]
pub(in crate::gui::scenes::maze) struct Woods {
    /// The other two wait here while the switch is off.
    woods: [Planting; 3],
    shown: usize,
    is_stop: bool,
    rules: Rules,
}

impl Woods {
    pub fn new(level: &MazeLevel) -> Self {
        let (stop, small) = (level.cards.as_deref(), MazeLevel::default());
        let other = |wood: usize| stop.map_or(&small, |stop| &stop.other_woods[wood]);
        let usual =
            || Rules { offer: Offer { ways: Go::SIDES.to_vec(), ..Offer::default() }, ..Rules::default() };
        let rules = stop.map_or_else(usual, |stop| stop.rules.clone());
        Self::of([level, other(0), other(1)].map(Planting::new), stop.is_some(), rules)
    }

    fn of(mut woods: [Planting; 3], is_stop: bool, rules: Rules) -> Self {
        woods.iter_mut().for_each(|wood| wood.set_for_cards(is_stop));
        Self { woods, shown: 0, is_stop, rules }
    }

    fn rule_tools(&mut self, ui: &mut Ui) {
        let Rules { offer, new, par_cards, par_steps, invention, history, deck } = &mut self.rules;
        heading(ui, say!("teach-editor.ways"));
        let ways = [&Go::SIDES[..], &[Go::Walked(0), Go::Walked(1), Go::Walked(2), Go::Stop]].concat();
        pieces(ui, "ways", [&mut offer.ways, &mut new.ways], ways, MOST_ON_OFFER[0], |go| go.in_words());
        heading(ui, say!("teach-editor.conditions"));
        let of_sides = Side::ALL
            .map(|side| [Condition::Open(side), Condition::Walked(side, 0), Condition::Walked(side, 1)]);
        let plain =
            [Condition::Turns(0), Condition::BeenHere].into_iter().chain(of_sides.into_iter().flatten());
        let conditions = plain.flat_map(|one| [one.clone(), Condition::Not(one.into())]).collect();
        let lists = [&mut offer.conditions, &mut new.conditions];
        pieces(ui, "conditions", lists, conditions, MOST_ON_OFFER[1], Condition::in_words);
        first_deck(ui, deck, offer);
        heading(ui, say!("teach-editor.pars"));
        for (par, most, label) in [
            (par_cards, MOST_CARDS, say!("teach-editor.cards")),
            (par_steps, 999, say!("teach-editor.steps")),
        ] {
            let mut figure = par.unwrap_or(0);
            let slider = egui::Slider::new(&mut figure, 0..=most).clamping(egui::SliderClamping::Edits);
            if ui.add(slider.text(label)).changed() {
                *par = Some(figure).filter(|&figure| figure > 0);
            }
        }
        note(ui, say!("teach-editor.search"));
        caption(ui, say!("teach-editor.invention"), invention, LONGEST_TEXT);
        caption(ui, say!("teach-editor.history"), history, LONGEST_TEXT);
    }
}

/// The cards that she begins with, in order, each with a switch that takes it off.
fn first_deck(ui: &mut Ui, deck: &mut Option<Deck>, offer: &Offer) {
    heading(ui, say!("teach-editor.deck"));
    let mut is_carried = deck.is_none();
    toggle(ui, &mut is_carried, say!("teach-editor.carried"));
    *deck = (!is_carried).then(|| offer.allowed(deck.take().unwrap_or_default()));
    let Some(Deck(cards)) = deck else { return };
    cards.retain(|card| !toggle(ui, &mut true, card.in_words()).clicked());
    if cards.len() < MOST_CARDS {
        let all = offer.every_card();
        let picked = dropdown(
            ui,
            "deck",
            say!("teach-editor.add-card"),
            &Vec::from_iter(all.iter().map(Card::in_words)),
        );
        cards.extend(picked.map(|picked| all[picked].clone()));
    }
}

/// Those on offer, each with a switch that takes it off and one that marks it as new, and a list of the rest.
fn pieces<T: Clone + PartialEq>(
    ui: &mut Ui,
    id: &str,
    [offered, new]: [&mut Vec<T>; 2],
    mut others: Vec<T>,
    most: usize,
    words: impl Fn(&T) -> Phrase,
) {
    offered.retain(|piece| {
        let (mut is_offered, mut is_new) = (true, new.contains(piece));
        ui.horizontal(|ui| {
            let room = egui::vec2(ui.available_width() - 86.0, 0.0);
            ui.allocate_ui(room, |ui| {
                ui.set_width(room.x);
                toggle(ui, &mut is_offered, words(piece));
            });
            toggle(ui, &mut is_new, say!("teach-cards.new"));
        });
        if new.contains(piece) != (is_new && is_offered) {
            new.retain(|other| other != piece);
            new.extend((is_new && is_offered).then(|| piece.clone()));
        }
        is_offered
    });
    others.retain(|piece| !offered.contains(piece));
    if offered.len() < most {
        let picked = dropdown(ui, id, say!("teach-editor.add"), &Vec::from_iter(others.iter().map(words)));
        offered.extend(picked.map(|picked| others[picked].clone()));
    }
}

impl Draft for Woods {
    fn tools(&mut self, ui: &mut Ui, _: &mut Commands) {
        if self.is_stop {
            let names = [1, 2, 3].map(|wood| say!("teach-wood", wood));
            self.shown = tabs(ui, &names, Some(self.shown)).unwrap_or(self.shown);
        }
        self.woods[self.shown].tools(ui);
        if toggle(ui, &mut self.is_stop, say!("teach-editor")).clicked() {
            *self = Self::of(self.woods.clone(), self.is_stop, self.rules.clone());
        }
        if self.is_stop {
            self.rule_tools(ui);
        }
    }

    fn is_steered(&self) -> bool {
        !self.is_stop
    }

    fn edit(&mut self, controls: &Controls) {
        self.woods[self.shown].edit(controls);
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        self.woods[self.shown].cell_towards(from, direction)
    }

    fn picture(&self, pointer: Option<Vec2>) -> Picture {
        self.woods[self.shown].picture(pointer)
    }

    fn write(&self, ron: &mut FieldWriter) {
        let woods = self.woods.iter().zip(FIELDS).take(if self.is_stop { 3 } else { 1 });
        woods.for_each(|(wood, names)| wood.write_as(ron, names));
        if self.is_stop {
            self.rules.write(ron);
        }
    }

    fn unfinished(&self, fields: &mut Fields) -> Option<Box<dyn Draft>> {
        let ([first, second, third], rules) =
            (FIELDS.map(|names| self.woods[0].read_as(fields, names)), Rules::read(fields));
        if FIELDS[1..].iter().all(|[map, _]| fields.raw(map).is_none()) && rules == Rules::default() {
            let [_, second, third] = self.woods.clone();
            return Some(Box::new(Self { woods: [first?, second, third], ..self.clone() }));
        }
        let woods =
            Some([first?, second?, third?]).filter(|woods| woods.iter().all(Planting::suits_cards))?;
        Some(Box::new(Self::of(woods, true, rules)))
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(Self { woods: self.woods.each_ref().map(Planting::at_rest), ..self.clone() })
    }
}
