//! The one road that moves take into a game, whoever makes them.

use std::mem::take;

use bevy::prelude::*;

use super::{GameRecord, Scene};
use crate::gui::app::transport::Transport;
use crate::record::Step;

#[derive(Clone, Copy)]
pub(crate) enum Mover {
    /// In whichever game awaits one. Their moves are dropped if one of them is illegal.
    Person,
    /// In this game, where it has the turn.
    Agent(Entity),
}

#[derive(Event)]
pub(crate) struct PlayMove<P: Scene> {
    pub by: Mover,
    /// Taken at once, in place of whatever was to follow.
    pub now: Vec<Step<P::Move, P::Note>>,
    /// Left for the timeline to play, such as the rest of a corridor, or a solver's work.
    pub later: Vec<Step<P::Move, P::Note>>,
}

impl<P: Scene> PlayMove<P> {
    /// With an agent's grounds, if it gives any.
    pub fn at_once(by: Mover, moves: impl IntoIterator<Item = (P::Move, Option<P::Note>)>) -> Self {
        let now = moves.into_iter().map(|(action, note)| Step { action: Some(action), note }).collect();
        Self { by, now, later: Vec::new() }
    }

    pub fn by_person(action: P::Move) -> Self {
        Self::at_once(Mover::Person, [(action, None)])
    }

    /// From an agent that runs ahead of the timeline.
    pub fn ahead(game: Entity, later: Vec<Step<P::Move, P::Note>>) -> Self {
        Self { by: Mover::Agent(game), now: Vec::new(), later }
    }

    fn is_legal(&self, from: &P) -> bool {
        let play =
            |position: P, action| position.legal_moves().contains(&action).then(|| position.after(action));
        self.now
            .iter()
            .chain(&self.later)
            .filter_map(|step| step.action)
            .try_fold(from.clone(), play)
            .is_some()
    }
}

impl<P: Scene> GameRecord<P> {
    /// Someone who plays alone may go on after the end, as far as the rules let them.
    pub fn awaits_person(&self) -> bool {
        (self.seats.len() == 1 || self.result().is_none())
            && self.seats[self.position().seat_to_move()].is_human()
    }
}

pub(super) fn play<P: Scene>(
    mut moves: On<PlayMove<P>>,
    mut games: Query<&mut GameRecord<P>>,
    mut transport: ResMut<Transport>,
) {
    let game = match moves.by {
        Mover::Person => (games.iter_mut())
            .find(|game| game.awaits_person() && moves.is_legal(game.position()))
            .inspect(|_| transport.play()),
        Mover::Agent(game) => games.get_mut(game).ok(),
    };
    let Some(mut game) = game else { return };
    take(&mut moves.now).into_iter().for_each(|step| game.take(step));
    game.plan(take(&mut moves.later));
}
