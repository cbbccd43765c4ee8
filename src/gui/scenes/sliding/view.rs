//! The puzzle as input, rendering and the panels see it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::coach::Coach;
use super::search::{Moment, Note, Searching};
use super::{ChosenSolver, Clock, PuzzleScene};
use crate::engine::Spec;
use crate::games::one_player::Par;
use crate::games::sliding::Report;
use crate::gui::app::intents::TakeSeat;
use crate::gui::scenes::shared::{GameRecord, Mover, Pace, PlayMove, Shown};
use crate::record::Step;
use crate::words::{Phrase, phrase};

#[derive(SystemParam)]
pub(crate) struct PuzzleView<'w, 's, P: PuzzleScene> {
    pub entity: Single<'w, 's, Entity, With<GameRecord<P>>>,
    pub game: Single<'w, 's, Ref<'static, GameRecord<P>>>,
    pub pace: Single<'w, 's, Ref<'static, Pace>>,
    pub coach: Single<'w, 's, Ref<'static, Coach<P>>>,
    pub solver: Single<'w, 's, &'static ChosenSolver>,
    pub clock: Single<'w, 's, &'static Clock>,
    pub search: Option<Single<'w, 's, &'static Searching<P>>>,
}

impl<P: PuzzleScene> PuzzleView<'_, '_, P> {
    pub fn has_changed(&self) -> bool {
        self.game.is_changed() || self.pace.is_changed() || self.coach.is_changed()
    }

    /// The moment of a search that the board shows in place of the game.
    pub fn watched_moment(&self) -> Option<&Moment<P>> {
        self.game.past().last().filter(|_| !self.pace.skips_thoughts)?.note.as_ref()?.moment()
    }

    /// The search's moments up to the one on show.
    pub fn moments(&self) -> Vec<&Moment<P>> {
        let steps = self.search.as_ref().and_then(|search| self.game.past().get(search.origin..));
        steps.unwrap_or_default().iter().map_while(|step| step.note.as_ref()?.moment()).collect()
    }

    /// The search's report, once the timeline has come to it.
    pub fn report(&self) -> Option<&Report<P::Move>> {
        self.search.as_ref().filter(|search| self.game.cursor() >= search.end)?.report.as_deref()
    }

    /// Why a solver made the last move.
    pub fn reason(&self) -> Option<Phrase> {
        let Step { action: Some(action), note: Some(Note::Reason(report, index)) } =
            self.game.past().last()?
        else {
            return None;
        };
        // Neither puzzle's notation depends on the position.
        Some(report.reason(*index, &self.game.position().move_name(*action)))
    }

    /// Why the solver has stopped short, or why nobody could solve it.
    pub fn failure(&self) -> Option<Phrase> {
        self.game.result().and_then(|result| result.cause).or_else(|| self.coach.par()?.unsolvable.clone())
    }

    /// Whether the solver is searching, or has moves left to show.
    pub fn is_solving(&self) -> bool {
        self.search.is_some() && (self.pace.awaits_agent || !self.game.is_at_end())
    }

    /// From the player to the solver, or back.
    pub fn switch(&self) -> TakeSeat {
        TakeSeat(0, if self.is_solving() { Spec::human() } else { self.solver.0.clone() })
    }

    /// The player's moves, which take the seat back from a solver. Undo takes back a whole drag or click.
    pub fn play(&self, commands: &mut Commands, moves: Vec<P::Move>, is_under_way: bool) {
        if !moves.is_empty() && !self.game.awaits_person() {
            commands.trigger(TakeSeat(0, Spec::human()));
        }
        for (nth, action) in moves.into_iter().enumerate() {
            let note = (is_under_way || nth > 0).then_some(Note::RunsOn);
            commands.trigger(PlayMove::<P>::at_once(Mover::Person, [(action, note)]));
        }
    }

    /// The shortest solution that is known, which is the shortest of all wherever that can be proved in time.
    pub fn par(&self) -> Option<Par> {
        self.coach
            .par()
            .filter(|known| !known.way.is_empty())
            .map(|known| Par { steps: known.way.len(), walker: None })
    }

    /// The move that the hint on show points at.
    pub fn hinted(&self) -> Option<P::Move> {
        self.coach
            .hint(self.game.position())
            .filter(|_| self.watched_moment().is_none() && self.coach.gives_answer)?
            .way
            .first()
            .copied()
    }

    pub fn hint_words(&self) -> Option<Phrase> {
        let position = self.game.position();
        let words = self.coach.hint(position).map(|hint| hint.words(position));
        self.coach.is_asked_about(position).then(|| words.unwrap_or(phrase!("puzzle-hint-thinking")))
    }
}

pub(super) fn choose_position<P: PuzzleScene>(view: PuzzleView<P>, mut shown: Single<&mut Shown<P>>) {
    if view.has_changed() {
        let taken = view.watched_moment().and_then(Moment::taken);
        shown.set_if_neq(Shown(taken.map_or(view.game.position(), |(position, _)| position).clone()));
    }
}
