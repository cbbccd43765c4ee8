//! MCTS opened up, for any two-player game: a search of the student's own, one phase at a time.

mod board;
mod tree;
mod ucb;

use std::time::Duration;

use bevy_egui::egui::{self, Ui};

use super::{GameRecord, Lens, TwoPlayerScene};
use crate::engine::{Options, Outcome, Side, Spec, seeded};
use crate::games::two_player::{TwoPlayer, mcts_agent, roster};
use crate::gui::ui::widgets::{button_row, figure_row, fine_slider, heading, note, reason, tabs};
use crate::jobs::SLICE;
use crate::picture::Picture;
use crate::platform::Instant;
use crate::search::mcts::{MctsSettings, Phase, ROOT, Search};
use crate::words::{Decimal, Phrase, phrase, say};

/// Ample for watching, and small enough that following a move never stalls a frame.
const MEMORY: usize = 64_000_000;
const MOST_ITERATIONS: u32 = 200_000;
const SLOW_PHASE: Duration = Duration::from_millis(900);

pub(crate) fn lens<G: TwoPlayerScene>() -> Box<dyn Lens<G>> {
    Box::new(MctsView { search: None, kept: 0, pace: Pace::Still, stepped: Instant::now(), seed: 0 })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Slow,
    Fast,
    Still,
}

struct MctsView<G: TwoPlayerScene> {
    search: Option<Search<G>>,
    /// The root's visits that came from the search of an earlier position.
    kept: u32,
    pace: Pace,
    stepped: Instant,
    seed: u64,
}

/// The settings of a seated `mcts`, or else the game's defaults.
fn settings<G: TwoPlayerScene>(game: &GameRecord<G>) -> Option<MctsSettings> {
    let offered = roster::<G>().entry("mcts").ok()?.options;
    let usual = Spec::named("mcts");
    let seated = Side::BOTH.into_iter().map(|side| game.seat(side)).filter(|seat| seat.name == usual.name);
    let mut specs = seated.chain([&usual]);
    let settings = specs.find_map(|spec| mcts_agent::settings(&Options::check(spec, offered).ok()?).ok())?;
    Some(MctsSettings { memory: MEMORY, ..settings })
}

impl<G: TwoPlayerScene> Lens<G> for MctsView<G> {
    fn title(&self) -> Phrase {
        phrase!("mcts-view")
    }

    fn update(&mut self, _: &egui::Context, game: &GameRecord<G>) {
        let position = game.position();
        if self.search.is_none() {
            (self.kept, self.seed) = (0, self.seed + 1);
            self.search =
                settings(game).map(|settings| Search::new(position.clone(), settings, seeded(self.seed)));
        }
        let Some(search) = &mut self.search else { return };
        if search.root() != position {
            search.run(0);
            search.move_to(position);
            self.kept = search.tree()[ROOT].visits;
        }
        let visits = search.tree()[ROOT].visits;
        match self.pace {
            _ if position.is_over() || visits >= MOST_ITERATIONS => self.pace = Pace::Still,
            Pace::Slow if self.stepped.elapsed() >= SLOW_PHASE => {
                search.advance();
                self.stepped = Instant::now();
            }
            // A share of the work so far, so that the young tree can be seen to grow.
            Pace::Fast => {
                let started = Instant::now();
                (0..=visits / 20).take_while(|_| started.elapsed() < SLICE).for_each(|_| search.run(1));
            }
            _ => {}
        }
    }

    fn panel(&mut self, ui: &mut Ui, _: &GameRecord<G>) {
        let Some(search) = self.search.as_mut().filter(|search| !search.root().is_over()) else {
            return reason(ui, say!("lab-game-over"));
        };
        let steps = [say!("mcts-view-phase"), say!("mcts-view-iteration"), "+100".to_owned()];
        let pressed = button_row(ui, &steps);
        match pressed {
            Some(0) => drop(search.advance()),
            Some(1) => while search.advance() != Phase::BackUp {},
            Some(_) => search.run(100),
            None => {}
        }
        let paces = [say!("mcts-view-slowly"), say!("mcts-view-fast"), say!("mcts-view-clear")];
        let picked = tabs(ui, &paces, (self.pace != Pace::Still).then_some(self.pace as usize));
        self.pace = match picked.map(|index| [Pace::Slow, Pace::Fast, Pace::Still][index]) {
            Some(pace) if pace != self.pace => pace,
            None if pressed.is_none() => self.pace,
            _ => Pace::Still,
        };
        phase_strip(ui, search.last_phase());
        reason(ui, narration(search));
        tree::show(ui, search);
        figure_row(ui, say!("mcts-view-visits"), Decimal(search.tree()[ROOT].visits.into(), 0));
        figure_row(ui, say!("mcts-view-kept"), Decimal(self.kept.into(), 0));
        heading(ui, say!("mcts-view-ucb"));
        ucb::table(ui, search);
        note(ui, say!("mcts-view-ucb.formula"));
        ui.add(
            fine_slider(&mut search.exploration, 0.0..=4.0).clamping(egui::SliderClamping::Edits).text("c"),
        );
        self.search.take_if(|_| picked == Some(2));
    }

    fn overlay(&self, game: &GameRecord<G>, picture: &mut Picture) {
        if let Some(search) = self.search.as_ref().filter(|search| search.root() == game.position()) {
            board::overlay(search, picture);
        }
    }

    fn is_animated(&self) -> bool {
        self.pace != Pace::Still || self.search.is_none()
    }

    fn put_away(&mut self) {
        (self.search, self.pace) = (None, Pace::Still);
    }
}

/// The four phases in a row, with the one just run lit.
fn phase_strip(ui: &mut Ui, lit: Option<Phase>) {
    use crate::gui::ui::theme::{ACCENT, CONTROL, QUIET, regular};
    let names = [say!("mcts-select"), say!("mcts-expand"), say!("mcts-simulate"), say!("mcts-back-up")];
    let (place, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 22.0), egui::Sense::hover());
    let size = egui::vec2(place.width() / 4.0, place.height());
    for (phase, name) in Phase::ALL.into_iter().zip(names) {
        let part = egui::Rect::from_min_size(place.min + egui::vec2(size.x * phase as u8 as f32, 0.0), size);
        let (fill, ink) = if lit == Some(phase) { (ACCENT, ACCENT) } else { (CONTROL, QUIET) };
        ui.painter().text(part.center_top(), egui::Align2::CENTER_TOP, name, regular(11.0), ink);
        ui.painter().rect_filled(part.shrink2(egui::vec2(2.0, 0.0)).with_min_y(part.bottom() - 4.0), 2, fill);
    }
}

/// The moves from the root to the last node that the iteration has reached.
fn walked<G: TwoPlayer>(search: &Search<G>) -> Vec<G::Move> {
    search.path()[1..].iter().map(|&node| search.tree()[node].action()).collect()
}

fn narration<G: TwoPlayerScene>(search: &Search<G>) -> Phrase {
    let (root, tree) = (search.root(), search.tree());
    let names = root.line_names(&walked(search));
    let is_new = search.path().last().is_some_and(|&node| node != ROOT && tree[node].visits == 0);
    let result = match search.outcome() {
        Outcome::Draw => phrase!("mcts-view-drawn"),
        Outcome::Win(side) => phrase!("mcts-view-won", side = root.side_name(side)),
    };
    match (search.last_phase(), names.last()) {
        (None, _) => match tree.ranked_children(ROOT).first() {
            Some(&best) => phrase!("mcts-view-leader", move = root.move_name(tree[best].action())),
            None => phrase!("mcts-view-empty"),
        },
        (Some(Phase::Select), None) => phrase!("mcts-select.root"),
        (Some(Phase::Select), Some(_)) => phrase!("mcts-select.path", line = names.join(" ")),
        (Some(Phase::Expand), Some(name)) if is_new => phrase!("mcts-expand.added", move = name),
        (Some(Phase::Expand), _) => phrase!("mcts-expand.nothing"),
        (Some(Phase::Simulate), _) => {
            phrase!("mcts-simulate.result", count = search.playout().len(), result = result)
        }
        (Some(Phase::BackUp), _) => {
            phrase!("mcts-back-up.result", count = search.path().len(), result = result)
        }
    }
}
