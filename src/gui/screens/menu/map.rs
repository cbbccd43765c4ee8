//! A pack as a map, a chapter at a time.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::Menu;
use super::road::Road;
use crate::games::one_player::steps_or_cost;
use crate::gui::app::intents::PutOnStage;
use crate::gui::app::lab::Cue;
use crate::gui::app::session::Session;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, focus, theme};
use crate::packs::{PackStop, StopContent};
use crate::profile::{MOST_STARS, PersonalBest};
use crate::words::say;

pub(super) const MORNING: &str = "map-morning";
pub(super) const AFTERNOON: &str = "map-afternoon";
pub(super) const DUSK: &str = "map-dusk";
/// A longer chapter takes several pages.
const MOST_STOPS_ON_A_PAGE: usize = 8;
/// How far down the painting the meadow begins.
const HORIZON: f32 = 0.35;

/// Enter that no button takes. One that is still held from the last stop's ending does not count.
fn is_entered(context: &egui::Context) -> bool {
    let is_enter = |event: &egui::Event| {
        matches!(event, egui::Event::Key { key: egui::Key::Enter, pressed: true, repeat: false, .. })
    };
    context.input(|input| input.events.iter().any(is_enter))
        && context.memory(|memory| memory.focused().is_none())
        && !focus::is_covered(context)
}

impl Menu<'_, '_> {
    fn stars(&self, stop: &PackStop) -> u8 {
        match &stop.content {
            StopContent::Level(level) => self.persistence.level_score(level).map_or(0, |score| score.stars),
            StopContent::Lesson(lesson) => {
                MOST_STARS * u8::from(self.persistence.settings().finished_lessons.contains(&lesson.id))
            }
        }
    }

    /// Coming back from a stop that is done, she goes on to the next.
    pub(super) fn walk_on(&mut self) {
        let Some(stop) = self.choices.walks_from.take() else { return };
        if stop + 1 < self.pack.stops.len() && self.stars(&self.pack.stops[stop]) > 0 {
            self.choices.stop = Some(stop + 1);
        }
    }

    fn pages(&self) -> Vec<Range<usize>> {
        let chapters = self.pack.stops.chunk_by(|_, next| next.chapter.text.is_empty());
        let lengths = chapters.flat_map(|stops| {
            stops.chunks(stops.len().div_ceil(stops.len().div_ceil(MOST_STOPS_ON_A_PAGE))).map(<[_]>::len)
        });
        lengths.scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start)).collect()
    }

    /// Says which painting goes behind it.
    pub(super) fn map(&mut self, ui: &mut Ui, body: Rect) -> &'static str {
        let (stops, pages, window) = (&self.pack.stops, self.pages(), ui.max_rect());
        let first_undone = || stops.iter().position(|stop| self.stars(stop) == 0).unwrap_or(usize::MAX);
        let chosen = self.choices.stop.unwrap_or_else(first_undone).min(stops.len() - 1);
        let number = pages.iter().position(|page| page.contains(&chosen)).unwrap_or(0);
        let (page, is_low) = (pages[number].clone(), body.height() < 440.0);

        let painting_height = window.height().max(window.width() * 9.0 / 16.0);
        let woods = window.with_min_y(window.center().y + (HORIZON - 0.5) * painting_height);
        let card = Align2::CENTER_BOTTOM.align_size_within_rect(
            vec2(body.width().min(680.0), if body.width() < 500.0 { 150.0 } else { 100.0 }),
            body,
        );
        let ground =
            body.with_min_y(woods.top() + if is_low { 16.0 } else { 30.0 }).with_max_y(card.top() - 46.0);
        let road = Road::new(ground, page.len(), page.end == stops.len(), number as u64);
        road.paint(ui.painter(), woods);
        let (is_going, mut picked) = (self.stop_card(ui, card, chosen), None);
        for (along, index) in page.clone().enumerate() {
            let (stop, centre, stars) = (&stops[index], road.at(along as f32), self.stars(&stops[index]));
            let sign =
                if let StopContent::Level(level) = &stop.content { level.kind().name() } else { "lesson" };
            let look = if index == chosen {
                Look::Chosen
            } else if stars > 0 {
                Look::Plain
            } else {
                Look::Untried
            };
            let disc = ui.push_id(index, |ui| widgets::round_button(ui, sign, centre, road.side, look)).inner;
            ui.painter().circle_stroke(centre, road.side / 2.0, (2.5, INK));
            picked = picked.or(disc.on_hover_text(stop.name().shown()).clicked().then_some(index));
            if stars > 0 {
                widgets::stars(
                    ui.painter(),
                    centre + vec2(0.0, road.side * 0.62),
                    road.side * 0.38,
                    stars.into(),
                );
            }
        }
        let seconds = if self.persistence.settings().reduced_motion { 0.0 } else { 0.8 };
        let along = ui.ctx().animate_value_with_time(
            ui.id().with(("her", number)),
            (chosen - page.start) as f32,
            seconds,
        );
        let her = if (along * 8.0) as u32 % 2 == 1 { "caperucita-side-step" } else { "caperucita-side" };
        art::paint(ui.painter(), her, road.at(along) + vec2(-0.62, -0.42) * road.side, road.side * 1.3);

        let turned = self.chapter_bar(ui, body, &page, [number > 0, number + 1 < pages.len()]);
        let turned_to = turned.map(|is_onward| if is_onward { page.end } else { pages[number - 1].start });
        if is_going || is_entered(ui.ctx()) || picked == Some(chosen) {
            self.go(chosen);
        }
        self.choices.stop = picked.or(turned_to).or(Some(chosen));
        [MORNING, AFTERNOON, DUSK][(3 * number / (pages.len() - 1).max(1)).min(2)]
    }

    fn go(&mut self, index: usize) {
        let stop = &self.pack.stops[index];
        match (&stop.content, self.library.get(&stop.id).map(Session::of)) {
            (StopContent::Lesson(lesson), _) => {
                self.commands.trigger(PutOnStage(Cue::of_step(lesson.clone(), 0)))
            }
            (_, Some(Ok(session))) => self.start(session),
            _ => {}
        }
        self.choices.walks_from = Some(index);
    }

    /// The chapter's name and stars, between the ways to the last and the next. Says whether one was taken onward.
    fn chapter_bar(
        &self,
        ui: &Ui,
        body: Rect,
        page: &Range<usize>,
        [has_last, has_next]: [bool; 2],
    ) -> Option<bool> {
        let stops = &self.pack.stops;
        let chapters: Vec<_> = stops[..page.end]
            .iter()
            .map(|stop| stop.chapter.shown())
            .filter(|name| !name.is_empty())
            .collect();
        let mut name = chapters
            .last()
            .map_or(String::new(), |name| say!("menu-chapter", number = chapters.len(), name = name));
        if self.pack.path.is_some() {
            name = [self.pack.title.shown(), name].join(" · ").trim_end_matches([' ', '·']).to_owned();
        }
        let earned: usize = stops[page.clone()].iter().map(|stop| usize::from(self.stars(stop))).sum();
        let tally = widgets::galley(
            ui.ctx(),
            format!("{earned}/{}", page.len() * usize::from(MOST_STARS)),
            theme::bold(14.0),
            INK,
            100.0,
            1,
        );
        let name = widgets::galley(
            ui.ctx(),
            name,
            theme::bold(if body.width() < 500.0 { 13.0 } else { 16.0 }),
            INK,
            body.width() - 160.0 - tally.size().x,
            2,
        );
        let bar = Align2::CENTER_TOP
            .align_size_within_rect(vec2(name.size().x + tally.size().x + 64.0, 40.0), body);
        widgets::leaf(ui.painter(), bar, 20.0, PAPER);
        art::paint(ui.painter(), "star", bar.right_center() - vec2(tally.size().x + 28.0, 1.0), 20.0);
        ui.painter().galley(
            bar.right_center() - vec2(tally.size().x + 15.0, tally.size().y / 2.0),
            tally,
            INK,
        );
        ui.painter().galley(bar.left_center() + vec2(16.0, -name.size().y / 2.0), name, INK);
        let turn = |sign, centre, is_there| {
            widgets::round_button(ui, sign, centre, 40.0, Look::enabled_if(is_there)).clicked()
        };
        let (back, on) = (
            turn("back", bar.left_center() - vec2(26.0, 0.0), has_last),
            turn("on", bar.right_center() + vec2(26.0, 0.0), has_next),
        );
        (back || on).then_some(on)
    }

    /// Says whether its button was pressed.
    fn stop_card(&self, ui: &Ui, card: Rect, index: usize) -> bool {
        let stop = &self.pack.stops[index];
        let score = match &stop.content {
            StopContent::Level(level) => self.persistence.level_score(level),
            StopContent::Lesson(_) => None,
        };
        let is_the_end =
            index + 1 == self.pack.stops.len() && self.stars(stop) > 0 && !self.pack.ending.text.is_empty();
        let mut facts = Vec::from_iter(match &stop.content {
            StopContent::Level(level) if level.kind().has_two_players() => {
                Some(say!("menu-three-stars.unaided"))
            }
            StopContent::Level(level) => level
                .terms
                .par
                .map(|par| say!("menu-three-stars", par = steps_or_cost(par, level.has_costs()))),
            StopContent::Lesson(_) => Some(say!("menu-lesson")),
        });
        if let Some(PersonalBest::Steps(steps)) = score.map(|score| score.best) {
            facts.push(say!("play-best", steps = steps));
        }
        facts.extend(
            (is_the_end && !self.pack.author.is_empty() && self.pack.path.is_some())
                .then(|| say!("menu-by", author = &self.pack.author)),
        );
        let is_narrow = card.width() < 500.0;
        let width = card.width() - if is_narrow { 32.0 } else { 150.0 };
        let texts = [
            widgets::galley(
                ui.ctx(),
                if is_the_end {
                    say!("menu-the-end")
                } else {
                    format!("{} · {}", index + 1, stop.name().shown())
                },
                theme::bold(17.0),
                INK,
                width,
                1,
            ),
            widgets::galley(
                ui.ctx(),
                if is_the_end { &self.pack.ending } else { &stop.story }.shown(),
                theme::regular(14.0),
                INK,
                width,
                8,
            ),
            widgets::galley(
                ui.ctx(),
                facts.join(" · "),
                theme::regular(12.5),
                FADED,
                if is_narrow { width - 110.0 } else { width },
                2,
            ),
        ];
        // A long story lifts the card's top, and its button stays where it is.
        let button = Align2::RIGHT_BOTTOM.align_size_within_rect(
            vec2(100.0, 44.0),
            card.shrink2(vec2(16.0, if is_narrow { 10.0 } else { 28.0 })),
        );
        let card = card.with_min_y(card.top().min(
            card.bottom() - widgets::column(None, card.min, &texts) - if is_narrow { 56.0 } else { 20.0 },
        ));
        widgets::leaf(ui.painter(), card, 18.0, PAPER);
        widgets::column(Some(ui.painter()), card.min + vec2(16.0, 10.0), &texts);
        widgets::pill(ui, egui::Id::new("go"), button, &say!("menu-go"), Look::Primary).clicked()
    }
}
