//! The moves of one game, with a cursor that can stand at any of them.

use crate::engine::{History, Position};

/// A position is kept this often, so that seeking replays few moves however long the game.
const MOVES_BETWEEN_CHECKPOINTS: usize = 256;

/// Something that can be wound to any moment. The window's timeline drives any of them.
pub(crate) trait Timeline {
    /// How many steps are recorded.
    fn len(&self) -> usize;

    /// How many of them have happened at the moment on show.
    fn cursor(&self) -> usize;

    /// Shows the moment after `steps` steps, or the last one.
    fn seek(&mut self, steps: usize);

    fn is_at_end(&self) -> bool {
        self.cursor() == self.len()
    }
}

/// One move, and why if an agent has said so.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step<M, Note> {
    pub action: M,
    pub note: Option<Note>,
}

/// The steps taken from a level's opening. `Note` is what this game's agents say about a move.
#[derive(Clone, Debug)]
pub(crate) struct Playthrough<P: Position, Note> {
    opening: History<P>,
    steps: Vec<Step<P::Move, Note>>,
    checkpoints: Vec<P>,
    cursor: usize,
    position: P,
}

impl<P: Position, Note> Playthrough<P, Note> {
    pub fn new(opening: History<P>) -> Self {
        let position = opening.position().clone();
        Self { opening, steps: Vec::new(), checkpoints: vec![position.clone()], cursor: 0, position }
    }

    /// The position on show.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The whole game up to the moment on show, the opening included.
    pub fn history(&self) -> History<P> {
        let mut history = self.opening.clone();
        self.past().iter().for_each(|step| history.play(step.action));
        history
    }

    /// Every recorded step, those after the cursor too.
    pub fn steps(&self) -> &[Step<P::Move, Note>] {
        &self.steps
    }

    /// The steps that led to the moment on show.
    pub fn past(&self) -> &[Step<P::Move, Note>] {
        &self.steps[..self.cursor]
    }

    /// The notation of the steps that led to the moment on show.
    pub fn past_names(&self) -> Vec<String> {
        self.opening.position().line_names(&self.past().iter().map(|step| step.action).collect::<Vec<_>>())
    }

    /// Makes a legal move at the moment on show. Any recorded future gives way to it.
    pub fn play(&mut self, action: P::Move, note: Option<Note>) {
        self.forget_future();
        self.steps.push(Step { action, note });
        self.advance();
    }

    /// Replaces the future with legal moves, without showing them yet.
    pub fn plan(&mut self, steps: impl IntoIterator<Item = Step<P::Move, Note>>) {
        self.forget_future();
        self.steps.extend(steps);
    }

    pub fn forget_future(&mut self) {
        self.steps.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / MOVES_BETWEEN_CHECKPOINTS + 1);
    }

    /// Takes back the last move that a person made, with all that followed it; or, if there is
    /// none, the last move. `is_by_person` is given a step and its index.
    pub fn undo(&mut self, is_by_person: impl Fn(usize, &Step<P::Move, Note>) -> bool) {
        let last_by_person = (0..self.cursor).rfind(|&index| is_by_person(index, &self.steps[index]));
        self.seek(last_by_person.unwrap_or(self.cursor.saturating_sub(1)));
        self.forget_future();
    }

    fn advance(&mut self) {
        self.position.play(self.steps[self.cursor].action);
        self.cursor += 1;
        if self.cursor == self.checkpoints.len() * MOVES_BETWEEN_CHECKPOINTS {
            self.checkpoints.push(self.position.clone());
        }
    }
}

impl<P: Position, Note> Timeline for Playthrough<P, Note> {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn seek(&mut self, steps: usize) {
        let target = steps.min(self.steps.len());
        let checkpoint = (target / MOVES_BETWEEN_CHECKPOINTS).min(self.checkpoints.len() - 1);
        if target < self.cursor || checkpoint * MOVES_BETWEEN_CHECKPOINTS > self.cursor {
            self.position = self.checkpoints[checkpoint].clone();
            self.cursor = checkpoint * MOVES_BETWEEN_CHECKPOINTS;
        }
        while self.cursor < target {
            self.advance();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::words::Phrase;

    /// A position that is a fingerprint of all the moves that led to it.
    #[derive(Clone, Debug, PartialEq)]
    struct Fingerprint(u64);

    impl Position for Fingerprint {
        type Move = u8;

        fn legal_moves_into(&self, moves: &mut Vec<u8>) {
            *moves = (0..=u8::MAX).collect();
        }

        fn play(&mut self, action: u8) {
            self.0 = self.0.wrapping_mul(257).wrapping_add(u64::from(action) + 1);
        }

        fn is_over(&self) -> bool {
            false
        }

        fn parse_move(&self, text: &str) -> Result<u8, Phrase> {
            text.parse().map_err(|_| Phrase::verbatim(text))
        }

        fn move_name(&self, action: u8) -> String {
            action.to_string()
        }
    }

    #[test]
    fn undo_takes_back_the_agents_reply_too() {
        let mut game = Playthrough::new(History::new(Fingerprint(0)));
        for action in 1..=4 {
            game.play(action, None::<()>);
        }
        game.undo(|index, _| index % 2 == 0);
        assert_eq!((game.past_names(), game.len()), (vec!["1".to_owned(), "2".to_owned()], 2));
    }

    proptest! {
        #[test]
        fn seeking_agrees_with_replaying(edits in prop::collection::vec((0..900_usize, 0..600_usize, any::<u8>()), 1..8)) {
            let mut game = Playthrough::<_, ()>::new(History::new(Fingerprint(0)));
            for (moment, length, action) in edits {
                game.plan((0..length).map(|_| Step { action, note: None }));
                game.seek(moment);
                let replayed = game.history();
                prop_assert_eq!(game.position(), replayed.position());
            }
        }
    }
}
