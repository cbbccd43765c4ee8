//! What the scenes of the sliding puzzle and of Blocks share.

mod ai;
mod coach;
mod comparison;
pub(super) mod hud;
mod run;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Key;

use self::coach::Coach;
use self::comparison::Comparison;
pub(super) use self::table::Table;
use crate::engine::Spec;
use crate::games::sliding::Sliding;
use crate::games::{GameKind, Setup};
use crate::gui::Step;
use crate::gui::controls::Controls;
use crate::gui::editor::Draft;
use crate::gui::scene::{self, Ending, Scene};
use crate::gui::session::Session;
use crate::gui::transport::Transport;
use crate::levels::AnySetup;
use crate::picture::Picture;
use crate::playthrough::{Best, Timeline};
use crate::words::{Phrase, phrase};

/// What a puzzle adds to the shared scene.
pub(crate) trait SlidingScreen: Sliding {
    type Level: Setup<Position = Self>;
    /// What the scene remembers beside the game: fields being filled in, a piece being dragged.
    type Hand: Send + Sync;

    fn hand(level: &Self::Level) -> Self::Hand;

    /// The position in plain shapes, for a miniature.
    fn sketch(&self) -> Picture;

    fn shortcuts() -> Vec<(Phrase, Phrase)>;

    fn draft(level: &Self::Level) -> Box<dyn Draft>;
}

pub(super) fn plugin<P: SlidingScreen>(app: &mut App) {
    app.add_plugins(scene::plugin::<SlidingScene<P>>);
    let systems = (shortcuts::<P>.in_set(Step::Input), ai::think::<P>.in_set(Step::Ai));
    app.add_systems(Update, systems.run_if(resource_exists::<SlidingScene<P>>));
}

#[derive(Resource)]
pub(crate) struct SlidingScene<P: SlidingScreen> {
    level: P::Level,
    pub(super) table: Table<P>,
    pub(super) hand: P::Hand,
    coach: Coach<P>,
    comparison: Option<Comparison>,
    /// How long the player has spent since their first move.
    clock: Duration,
    /// What the board was last drawn from, as a hash.
    drawn: Option<u64>,
}

impl<P: SlidingScreen> SlidingScene<P> {
    /// Puts another puzzle on the table, for the player. The choices in the panels stay.
    pub(super) fn replace(&mut self, level: P::Level) {
        self.table.replace(level.opening());
        self.coach = Coach::new(level.opening().position());
        (self.level, self.clock, self.drawn) = (level, Duration::ZERO, None);
    }

    /// Makes a player's legal move. It takes the puzzle back from the solver.
    pub(super) fn play(&mut self, legal: P::Move) {
        self.coach.note_move(self.table.position(), legal);
        self.table.play(legal);
    }

    /// The move that the hint on show points at.
    pub(super) fn hinted(&self) -> Option<P::Move> {
        self.coach.hint(self.table.position()).filter(|_| !self.table.shows_search())?.way.first().copied()
    }

    fn hint_words(&self) -> Option<Phrase> {
        let position = self.table.position();
        let words = self.coach.hint(position).map(|hint| hint.words(position));
        self.coach.is_asked_about(position).then(|| words.unwrap_or(phrase!("puzzle-hint-thinking")))
    }

    /// Whether anything in `looks`, the position or the hint has changed since this was last asked.
    pub(super) fn needs_drawing(&mut self, looks: impl std::hash::Hash) -> bool {
        use std::hash::BuildHasher;
        let hash = Some(rustc_hash::FxBuildHasher.hash_one((self.table.shown(), self.hinted(), looks)));
        std::mem::replace(&mut self.drawn, hash) != hash
    }
}

fn shortcuts<P: SlidingScreen>(
    controls: Res<Controls>,
    scene: ResMut<SlidingScene<P>>,
    mut transport: ResMut<Transport>,
) {
    let SlidingScene { table, coach, .. } = scene.into_inner();
    if controls.key(Key::H) {
        table.take_over();
        coach.ask(table.position());
    } else if controls.key(Key::T) && table.is_solving() {
        table.take_over();
    } else if controls.key(Key::T) {
        table.solve();
        transport.play();
    }
}

impl<P: SlidingScreen> Scene for SlidingScene<P> {
    type Setup = P::Level;
    const KIND: GameKind = P::KIND;
    const STEPS_A_SECOND: f32 = 4.0;

    fn open(level: &P::Level, session: &Session) -> Self {
        let opening = level.opening();
        Self {
            coach: Coach::new(opening.position()),
            table: Table::new(opening, session),
            hand: P::hand(level),
            level: level.clone(),
            comparison: None,
            clock: Duration::ZERO,
            drawn: None,
        }
    }

    fn timeline(&mut self) -> &mut dyn Timeline {
        &mut self.table
    }

    fn can_advance(&self) -> bool {
        self.table.is_searching()
    }

    fn is_busy(&self) -> bool {
        self.table.is_searching()
            || self.coach.is_busy()
            || self.comparison.as_ref().is_some_and(Comparison::is_busy)
    }

    fn undo(&mut self) {
        self.table.undo();
    }

    fn restart(&mut self) {
        self.table.restart();
        self.coach.forget_hints();
        self.clock = Duration::ZERO;
    }

    fn setup(&self) -> AnySetup {
        AnySetup::of(self.level.clone())
    }

    fn seats(&self) -> Vec<Spec> {
        vec![self.table.seat()]
    }

    fn played(&self) -> Vec<String> {
        self.table.game().past_names()
    }

    fn ending(&self) -> Option<Ending> {
        if !self.table.position().is_over() || self.table.began_solved() {
            return None;
        }
        let past = self.table.game().past();
        let (steps, is_own_work) = (past.len(), past.iter().all(|step| step.note.is_none()));
        let message = match self.coach.par().filter(|par| par.is_exact()).map(|par| par.way.len()) {
            Some(fewest) if fewest == steps => phrase!("puzzle-solved-shortest", steps = steps),
            Some(fewest) => phrase!("puzzle-solved-above", steps = steps, fewest = fewest),
            None => phrase!("puzzle-solved", steps = steps),
        };
        let result = (is_own_work && !self.coach.has_helped()).then_some(Best::Steps(steps as _));
        Some(Ending { message, is_triumph: is_own_work, result })
    }

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        let shared = [("H", phrase!("ui-hint")), ("T", phrase!("puzzle-key-solver"))];
        P::shortcuts()
            .into_iter()
            .chain(shared.map(|(key, effect)| (Phrase::verbatim(key), effect)))
            .collect()
    }

    fn draft(level: &P::Level) -> Box<dyn Draft> {
        P::draft(level)
    }
}
