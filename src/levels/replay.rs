//! What makes a level a saved game.

use super::{AnySetup, with_setup};
use crate::engine::{History, Position, Spec};
use crate::files::{Fields, Located, Problem, TidyRon};
use crate::games::Setup;

/// Who played a level, and what they did.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    /// One seat, or two. None of them starts a program.
    pub seats: Vec<Spec>,
    pub seed: Option<u64>,
    /// The moves after the level's opening, all legal.
    pub played: Vec<String>,
}

impl Replay {
    /// The moves played, as the game's own type.
    pub fn moves<P: Position>(&self, opening: &History<P>) -> Vec<P::Move> {
        let mut position = opening.position().clone();
        let play = |name: &String| position.parse_move(name).ok().inspect(|&legal| position.play(legal));
        self.played.iter().map_while(play).collect()
    }

    pub(super) fn read(fields: &mut Fields, setup: Option<&AnySetup>) -> Self {
        let mut list = |name| fields.raw(name).and_then(|raw| fields.list::<String>(raw)).unwrap_or_default();
        let (seats, played) = (list("seats"), list("played"));
        if let Some(Err(problem)) = setup.map(|any| with_setup!(any, setup => check_moves(setup, &played))) {
            fields.report(problem);
        }
        let mut read_seat = |seat: Located<String>| match seat.value.parse::<Spec>() {
            // A file must never be able to start a program.
            Ok(spec) if spec.name == Spec::EXTERNAL => Some(Spec::human()),
            spec => spec.map_err(|cause| fields.report(Problem::at(seat.span, cause))).ok(),
        };
        Self {
            seats: seats.into_iter().filter_map(&mut read_seat).collect(),
            seed: fields.optional("seed").map(|seed| seed.value),
            played: played.into_iter().map(|name| name.value).collect(),
        }
    }

    pub(super) fn write(&self, ron: &mut TidyRon) {
        if !self.seats.is_empty() {
            ron.wrapped("seats", &self.seats.iter().map(Spec::to_string).collect::<Vec<_>>());
        }
        if let Some(seed) = &self.seed {
            ron.field("seed", seed);
        }
        if !self.played.is_empty() {
            ron.wrapped("played", &self.played);
        }
    }
}

fn check_moves<S: Setup>(setup: &S, moves: &[Located<String>]) -> Result<(), Problem> {
    let mut position = setup.opening().position().clone();
    for Located { value, span } in moves {
        position.play(position.parse_move(value).map_err(|cause| Problem::at(span.clone(), cause))?);
    }
    Ok(())
}
