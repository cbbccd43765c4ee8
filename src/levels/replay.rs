//! What makes a level a saved game: a [`Record`] as a file holds it.

use serde::{Deserialize, Serialize};

use super::level::LONGEST_TEXT;
use crate::engine::{History, Position, Spec};
use crate::files::{FieldWriter, Fields, Located, Problem, Span};
use crate::games::{AnySetup, GameKind, Setup, with_setup};
use crate::record::{Comment, Finish, GameResult, Record, Recordable, split_moves};
use crate::words::{Phrase, phrase};

const MOST_MOVES: usize = 300_000;
pub(super) const MOST_VARIATIONS: usize = 10_000;
/// An agent's long walk that was wound back must not make a short game too large to save.
pub(super) const MOST_MOVES_IN_VARIATIONS: usize = 100_000;
pub(super) const MOST_COMMENTS: usize = 10_000;

/// Who played a level, and what they did. Every move is legal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    /// One seat, or two. Read from a file, none starts a program, and each is held to our limits.
    pub seats: Vec<Spec>,
    /// The seats as the file has them, if they ask for more. They are for a player who agrees.
    pub demanding_seats: Option<Vec<Spec>>,
    pub seed: Option<u64>,
    pub hints: u32,
    /// The moves after the level's opening.
    pub played: Vec<String>,
    /// An end that the rules do not tell, such as a forfeit, and its cause.
    pub result: Option<(Finish, String)>,
    pub variations: Vec<Variation>,
    pub comments: Vec<Comment>,
}

/// A line that shares its first moves with the one before it. The first follows the moves played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Variation {
    pub after: usize,
    pub moves: Vec<String>,
}

impl Replay {
    pub fn of<P: Recordable, Note>(record: &Record<P, Note>) -> Self {
        let mut line = Record::<P>::new(record.opening().clone(), Vec::new(), 0);
        let mut name = |after, moves: Vec<P::Move>| {
            line.seek(after);
            let names = line.position().line_names(&moves);
            line.play_line(moves);
            names
        };
        let played = name(0, record.played());
        let mut total = 0;
        let others = record.other_lines().into_iter().take(MOST_VARIATIONS).take_while(|(_, moves)| {
            total += moves.len();
            total <= MOST_MOVES_IN_VARIATIONS
        });
        let variations =
            others.map(|(after, moves)| Variation { after, moves: name(after, moves) }).collect();
        let result = record.result().filter(|_| !record.position().is_over());
        let result =
            result.map(|result| (result.finish, result.cause.iter().map(Phrase::to_string).collect()));
        Self {
            seats: record.seats.clone(),
            demanding_seats: None,
            seed: Some(record.seed),
            hints: record.hints,
            played,
            result,
            variations,
            comments: record.comments.clone(),
        }
    }

    pub(super) fn written_seats(&self) -> &[Spec] {
        self.demanding_seats.as_ref().unwrap_or(&self.seats)
    }

    /// What to tell the player before asking whether the seats may have all that they want.
    pub fn demand(&self) -> Option<Phrase> {
        let held =
            self.demanding_seats.as_ref()?.iter().zip(&self.seats).filter(|(asked, held)| asked != held);
        let seats: Vec<_> = held.map(|(asked, _)| asked.to_string()).collect();
        Some(phrase!("seat-question", seats = seats.join(" + ")))
    }

    /// The game as it was left, now with these seats and this seed.
    pub fn record<P: Recordable, Note>(
        &self,
        opening: History<P>,
        seats: Vec<Spec>,
        seed: u64,
    ) -> Record<P, Note> {
        let mut record = Record::new(opening, seats, seed);
        let _ = self.play_into(&mut record);
        record.seek(0);
        record.play_line(self.moves(record.opening()));
        (record.hints, record.comments) = (self.hints, self.comments.clone());
        record.set_result(
            self.result.as_ref().map(|(finish, cause)| GameResult::because(*finish, Phrase::verbatim(cause))),
        );
        record
    }

    /// The moves played, as the game's own type.
    pub fn moves<P: Position>(&self, opening: &History<P>) -> Vec<P::Move> {
        read_moves(opening.position(), &self.played).unwrap_or_default()
    }

    /// Plays every line. The error says which is wrong, counting the moves played as 0, and at which move.
    fn play_into<P: Recordable, Note>(
        &self,
        record: &mut Record<P, Note>,
    ) -> Result<(), (usize, usize, Phrase)> {
        let variations = self.variations.iter().map(|variation| (variation.after, &variation.moves));
        for (line, (after, names)) in std::iter::once((0, &self.played)).chain(variations).enumerate() {
            if after > record.len() {
                return Err((line, 0, phrase!("replay-bad-variation", after, moves = record.len())));
            }
            record.seek(after);
            record.play_line(read_moves(record.position(), names).map_err(|(at, cause)| (line, at, cause))?);
        }
        Ok(())
    }

    pub(super) fn read(fields: &mut Fields, kind: GameKind, setup: Option<&AnySetup>) -> Self {
        fn list<T: serde::de::DeserializeOwned>(
            fields: &mut Fields,
            name: &'static str,
        ) -> (Vec<T>, Vec<Span>) {
            fields.list_or_empty(name).into_iter().map(|Located { value, span }| (value, span)).unzip()
        }
        let (played, move_places) = with_setup!(&kind.starter(), game => read_played(game, fields));
        let (mut variations, variation_places) = list(fields, "variations");
        if let Some(place) = variation_places.get(MOST_VARIATIONS) {
            fields.report(Problem::at(place.clone(), phrase!("limit-values", most = MOST_VARIATIONS)));
            variations.clear();
        }
        let written = fields.list_or_empty("seats");
        let written: Vec<_> = written.into_iter().filter_map(|seat| read_seat(seat, fields)).collect();
        let seats: Vec<_> = written.iter().map(|seat| super::seats::held(kind, seat)).collect();
        let (finish, cause) = (fields.optional("result"), fields.text("cause", LONGEST_TEXT));
        let (seed, hints) = (fields.optional("seed").map(|seed| seed.value), fields.value_or("hints", 0));
        let (comments, comment_places) = list::<Comment>(fields, "comments");
        for (comment, place) in comments.iter().zip(comment_places).take(MOST_COMMENTS) {
            let names: Vec<_> = comment.after.split_whitespace().map(str::to_owned).collect();
            let fault = |any: &AnySetup| with_setup!(any, setup => read_moves(setup.opening().position(), &names).err());
            if let Some((_, cause)) = setup.and_then(fault) {
                fields.report(Problem::at(place, cause));
            }
        }
        let replay = Self {
            demanding_seats: Some(written).filter(|written| *written != seats),
            seats,
            seed,
            hints,
            played,
            result: finish.map(|finish| (finish.value, cause)),
            comments,
            variations,
        };
        let check = |any: &AnySetup| with_setup!(any, setup => replay.play_into(&mut Record::<_>::new(setup.opening(), Vec::new(), 0)));
        if let Some(Err((line, at, cause))) = setup.map(check) {
            let place = if line == 0 { &move_places[at] } else { &variation_places[line - 1] };
            fields.report(Problem::at(place.clone(), cause));
        }
        replay
    }

    pub(super) fn write(&self, file: &mut FieldWriter) {
        if !self.seats.is_empty() {
            file.wrapped("seats", &self.written_seats().iter().map(Spec::to_string).collect::<Vec<_>>());
        }
        self.seed.iter().for_each(|seed| file.field("seed", seed));
        if self.hints > 0 {
            file.field("hints", &self.hints);
        }
        if !self.played.is_empty() {
            file.wrapped("played", &self.played);
        }
        if let Some((finish, cause)) = &self.result {
            file.field("result", finish);
            file.field("cause", cause);
        }
        file.any_rows("variations", &self.variations);
        file.any_rows("comments", &self.comments);
    }
}

fn read_seat(seat: Located<String>, fields: &mut Fields) -> Option<Spec> {
    let place = seat.span.clone();
    let seat = fields.no_longer_than(seat, LONGEST_TEXT)?.parse::<Spec>();
    let seat = fields.accept(place, seat)?;
    let name = seat.get(Spec::NAME).map(str::to_owned);
    Some(if seat.starts_program() { Spec::human().with_any([(Spec::NAME, name)]) } else { seat })
}

/// The moves played and their places. One text may hold several, as `recreo solve` prints them.
fn read_played<S: Setup>(_: &S, fields: &mut Fields) -> (Vec<String>, Vec<Span>) {
    let mut played = (Vec::new(), Vec::new());
    for Located { value, span } in fields.list_or_empty::<String>("played") {
        if value.len() + played.0.len() > MOST_MOVES {
            fields.report(Problem::at(span, phrase!("limit-values", most = MOST_MOVES)));
            break;
        }
        played.extend(split_moves::<S::Position>(&value).map(|name| (name.to_owned(), span.clone())));
    }
    played
}

/// The error says which move is wrong, and why.
fn read_moves<P: Position>(start: &P, names: &[String]) -> Result<Vec<P::Move>, (usize, Phrase)> {
    let mut position = start.clone();
    let play = |(at, name): (usize, &String)| {
        position.parse_move(name).inspect(|&legal| position.play(legal)).map_err(|cause| (at, cause))
    };
    names.iter().enumerate().map(play).collect()
}
