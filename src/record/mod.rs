//! One game of any kind: a tree of moves with notes, who played it, and the moment on show.

mod result;
#[cfg(test)]
mod tests;

pub(crate) use result::{Finish, GameResult, Recordable, split_moves};

use serde::{Deserialize, Serialize};

use crate::engine::{History, Position, Spec};

/// A position is kept this often, so that seeking replays few steps however long the game.
const STEPS_BETWEEN_CHECKPOINTS: usize = 256;

/// A move, with why if an agent has said so; or a thought with no move, such as a node searched.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step<M, Note> {
    pub action: Option<M>,
    pub note: Option<Note>,
}

/// A person's words on a moment of any line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Comment {
    /// The moves that lead there from the opening, with spaces between them.
    pub after: String,
    pub text: String,
}

/// Steps one after another, and the other lines that leave them.
struct Line<M, Note> {
    steps: Vec<Step<M, Note>>,
    /// An end that the rules do not tell, such as a forfeit.
    result: Option<GameResult>,
    /// Each with the number of this line's steps that come before it.
    variations: Vec<(usize, Self)>,
}

/// The line on show is kept flat, and every other hangs from it. `Note` is what agents say of a step.
pub(crate) struct Record<P: Position, Note = ()> {
    pub seats: Vec<Spec>,
    /// What the agents' generators are made from: see [`seat_seed`].
    pub seed: u64,
    pub hints: u32,
    pub comments: Vec<Comment>,
    opening: History<P>,
    line: Line<P::Move, Note>,
    /// Which of the line's steps are moves.
    moves: Vec<u32>,
    checkpoints: Vec<P>,
    cursor: usize,
    position: P,
    /// The furthest that the cursor has been. Steps past it are only planned.
    seen: usize,
    /// The furthest back that it has been since [`Self::take_rewind`], if it has moved or the record is new.
    rewind: Option<usize>,
}

/// The seed of the agent in a seat, so that a game repeats wherever it is played.
pub(crate) fn seat_seed(seed: u64, seat: usize) -> u64 {
    seed.wrapping_add(seat as u64)
}

impl<P: Recordable, Note> Record<P, Note> {
    pub fn new(opening: History<P>, seats: Vec<Spec>, seed: u64) -> Self {
        let (position, line) =
            (opening.position().clone(), Line { steps: Vec::new(), result: None, variations: Vec::new() });
        let (moves, checkpoints) = (Vec::new(), vec![position.clone()]);
        Self {
            seats,
            seed,
            hints: 0,
            comments: Vec::new(),
            opening,
            line,
            moves,
            checkpoints,
            cursor: 0,
            position,
            seen: 0,
            rewind: Some(0),
        }
    }

    /// A new game between the same players.
    pub fn restart(&mut self, seed: u64) {
        *self = Self::new(self.opening.clone(), self.seats.clone(), seed);
    }

    pub fn opening(&self) -> &History<P> {
        &self.opening
    }

    /// The position on show.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The whole game up to the moment on show, the opening included.
    pub fn history(&self) -> History<P> {
        self.history_at(self.cursor)
    }

    pub fn history_at(&self, steps: usize) -> History<P> {
        let mut history = self.opening.clone();
        actions(&self.steps()[..steps]).for_each(|action| history.play(action));
        history
    }

    pub fn position_at(&self, steps: usize) -> P {
        let checkpoint = (steps / STEPS_BETWEEN_CHECKPOINTS).min(self.checkpoints.len() - 1);
        let mut position = self.checkpoints[checkpoint].clone();
        actions(&self.steps()[checkpoint * STEPS_BETWEEN_CHECKPOINTS..steps])
            .for_each(|action| position.play(action));
        position
    }

    /// Every step of the line on show, those after the cursor too.
    pub fn steps(&self) -> &[Step<P::Move, Note>] {
        &self.line.steps
    }

    pub fn past(&self) -> &[Step<P::Move, Note>] {
        &self.steps()[..self.cursor]
    }

    pub fn future(&self) -> &[Step<P::Move, Note>] {
        &self.steps()[self.cursor..]
    }

    pub fn len(&self) -> usize {
        self.steps().len()
    }

    /// How many steps have happened at the moment on show.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.len()
    }

    /// How many of the line's first `steps` are moves.
    pub fn moves_in(&self, steps: usize) -> usize {
        self.moves.partition_point(|&step| (step as usize) < steps)
    }

    /// The last moment at which no more than this many moves have been made.
    pub fn steps_through(&self, moves: usize) -> usize {
        self.moves.get(moves).map_or(self.len(), |&step| step as usize)
    }

    /// The moves that led from the opening to the moment on show.
    pub fn played(&self) -> Vec<P::Move> {
        actions(self.past()).collect()
    }

    /// What somebody wrote of the moment on show.
    pub fn comment(&self) -> Option<&str> {
        self.comments.first()?;
        let moves = self.opening.position().line_names(&self.played()).join(" ");
        self.comments
            .iter()
            .find(|comment| comment.after.eq_ignore_ascii_case(&moves))
            .map(|comment| &*comment.text)
    }

    /// How the game ended, if the moment on show is its end.
    pub fn result(&self) -> Option<GameResult> {
        let by_rules = self.position.finish().map(|finish| GameResult { finish, cause: None });
        by_rules.or_else(|| self.line.result.clone().filter(|_| self.is_at_end()))
    }

    /// Ends the line for a cause that the rules do not tell or, with `None`, lets it go on.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.line.result = result;
    }

    /// Shows the moment after `steps` steps, or the last one.
    pub fn seek(&mut self, steps: usize) {
        let target = steps.min(self.len());
        if target != self.cursor {
            self.rewind = Some(self.rewind.unwrap_or(self.cursor).min(target));
        }
        let checkpoint = (target / STEPS_BETWEEN_CHECKPOINTS).min(self.checkpoints.len() - 1);
        if target < self.cursor || checkpoint * STEPS_BETWEEN_CHECKPOINTS > self.cursor {
            self.position = self.checkpoints[checkpoint].clone();
            self.cursor = checkpoint * STEPS_BETWEEN_CHECKPOINTS;
        }
        while self.cursor < target {
            self.line.steps[self.cursor].action.inspect(|&action| self.position.play(action));
            self.cursor += 1;
            if self.cursor == self.checkpoints.len() * STEPS_BETWEEN_CHECKPOINTS {
                self.checkpoints.push(self.position.clone());
            }
        }
        self.seen = self.seen.max(target);
    }

    /// How many steps of the past are just as they were when this was last asked, unless all is.
    pub fn take_rewind(&mut self) -> Option<usize> {
        self.rewind.take()
    }

    /// Makes a legal move at the moment on show. Whatever had followed becomes a variation.
    pub fn play(&mut self, action: P::Move, note: Option<Note>) {
        self.play_line([action]);
        self.line.steps[self.cursor - 1].note = note;
    }

    /// As [`Self::play`], for a move or a thought.
    pub fn take(&mut self, step: Step<P::Move, Note>) {
        if let Some(action) = step.action {
            return self.play(action, step.note);
        }
        self.branch();
        self.plan([step]);
        self.seek(self.len());
    }

    /// As [`Self::play`], for several moves. It follows the tree for as long as that has them.
    pub fn play_line(&mut self, line: impl IntoIterator<Item = P::Move>) {
        for action in line {
            let leads = |steps: &[Step<_, _>]| steps.first().is_some_and(|step| step.action == Some(action));
            if !leads(self.future()) {
                match self
                    .line
                    .variations
                    .iter()
                    .position(|(at, line)| *at == self.cursor && leads(&line.steps))
                {
                    Some(known) => self.enter(known),
                    None => {
                        self.branch();
                        self.plan([Step { action: Some(action), note: None }]);
                    }
                }
            }
            self.seek(self.cursor + 1);
        }
        self.branch();
    }

    /// Adds legal steps to the end of the line, without showing them yet.
    pub fn plan(&mut self, steps: impl IntoIterator<Item = Step<P::Move, Note>>) {
        let first = self.len();
        self.line.steps.extend(steps);
        self.moves.extend(
            (first..self.line.steps.len())
                .filter(|&at| self.line.steps[at].action.is_some())
                .map(|at| at as u32),
        );
    }

    /// Makes the moment on show the end of its line. What followed is kept as a variation, but for
    /// steps that were planned and never shown.
    pub fn branch(&mut self) {
        let (cursor, result) = (self.cursor, self.line.result.take().filter(|_| self.seen == self.len()));
        if self.is_at_end() {
            return;
        }
        self.line.steps.truncate(self.seen);
        let later =
            self.line.variations.extract_if(.., |(at, _)| *at > cursor).map(|(at, line)| (at - cursor, line));
        let future = Line { variations: later.collect(), steps: self.line.steps.split_off(cursor), result };
        if actions(&future.steps).next().is_some() || !future.variations.is_empty() {
            self.line.variations.push((cursor, future));
        }
        self.moves.truncate(self.moves_in(cursor));
        self.checkpoints.truncate(cursor / STEPS_BETWEEN_CHECKPOINTS + 1);
        self.seen = cursor;
    }

    /// Takes back the last move that a person made, with all that followed it; or, if there is
    /// none, the last step. `is_by_person` is given a step and its index.
    pub fn undo(&mut self, is_by_person: impl Fn(usize, &Step<P::Move, Note>) -> bool) {
        let last_by_person = (0..self.cursor).rfind(|&index| is_by_person(index, &self.steps()[index]));
        self.seek(last_by_person.unwrap_or(self.cursor.saturating_sub(1)));
        self.branch();
    }

    /// Whether another line leaves the moment on show.
    pub fn has_variation(&self) -> bool {
        self.line.variations.iter().any(|(at, _)| *at == self.cursor)
    }

    /// Turns to the next of the lines that leave the moment on show, round and round.
    pub fn next_variation(&mut self) {
        if let Some(oldest) = self.line.variations.iter().position(|(at, _)| *at == self.cursor) {
            self.enter(oldest);
        }
    }

    /// The first move of each line that leaves the one on show, after how many of its steps.
    pub fn forks(&self) -> impl Iterator<Item = (usize, Option<P::Move>)> {
        self.line.variations.iter().map(|(at, line)| (*at, actions(&line.steps).next()))
    }

    /// Turns to one of the [`Self::forks`], and shows its first step.
    pub fn take_fork(&mut self, fork: usize) {
        self.seek(self.line.variations[fork].0);
        self.enter(fork);
        self.seek(self.cursor + 1);
    }

    fn enter(&mut self, variation: usize) {
        let (at, Line { steps, result, variations }) = self.line.variations.remove(variation);
        self.branch();
        self.plan(steps);
        self.line.variations.extend(variations.into_iter().map(|(later, line)| (at + later, line)));
        (self.line.result, self.seen) = (result, self.len());
    }

    /// Every line but the moves played, as how many moves it shares with the one listed before it
    /// and then its own. The first follows the moves played.
    pub fn other_lines(&self) -> Vec<(usize, Vec<P::Move>)> {
        fn push_variations<'a, M: Copy, Note>(
            stack: &mut Vec<(usize, &'a Line<M, Note>)>,
            before: usize,
            line: &'a Line<M, Note>,
        ) {
            let mut leaving: Vec<_> = line.variations.iter().collect();
            leaving.sort_by_key(|(at, _)| *at);
            let (mut counted, mut moves) = (0, before);
            for (at, variation) in leaving {
                moves += actions(&line.steps[std::mem::replace(&mut counted, *at)..*at]).count();
                stack.push((moves, variation));
            }
        }
        let future: Vec<_> = actions(&self.steps()[self.cursor..self.seen]).collect();
        let (mut lines, mut stack) = (vec![(self.moves_in(self.cursor), future)], Vec::new());
        push_variations(&mut stack, 0, &self.line);
        // The latest to leave goes first, so each shares its start with the one before.
        while let Some((before, line)) = stack.pop() {
            lines.push((before, actions(&line.steps).collect()));
            push_variations(&mut stack, before, line);
        }
        lines.retain(|(_, moves)| !moves.is_empty());
        lines
    }
}

/// Line by line, since variations may lie too deep for the stack.
impl<P: Position, Note> Drop for Record<P, Note> {
    fn drop(&mut self) {
        while let Some((_, line)) = self.line.variations.pop() {
            self.line.variations.extend(line.variations);
        }
    }
}

fn actions<M: Copy, Note>(steps: &[Step<M, Note>]) -> impl Iterator<Item = M> {
    steps.iter().filter_map(|step| step.action)
}
