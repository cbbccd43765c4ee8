//! What every game in the terminal shares: the board, typed moves, undo and saving.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::json;

use crate::cli::{Context, Failure, output};
use crate::engine::{Position, Spec};
use crate::external::input_line;
use crate::games::{Depict, Setup};
use crate::levels::{self, Level, Replay};
use crate::playthrough::{Playthrough, Timeline};
use crate::words::{Phrase, phrase};

/// The next line typed, or `None` at the end of input.
pub(in crate::cli) fn prompt() -> Result<Option<String>, Failure> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "> ")?;
    }
    Ok(input_line()?.map(|line| line.trim().to_owned()))
}

/// What a person asks for that the sitting cannot do alone.
pub(super) enum Request<M> {
    Play(M),
    /// The position has changed, by an undo or a restart.
    Redraw,
    Hint,
    Quit,
}

pub(super) struct Sitting<'a, P: Position> {
    context: &'a Context,
    level: &'a Level,
    seats: Vec<Spec>,
    /// The seat that moves first from the level's opening.
    first_mover: usize,
    pub game: Playthrough<P, ()>,
    /// Moves typed ahead on one line, last first.
    typed: Vec<String>,
}

impl<'a, P: Depict> Sitting<'a, P> {
    /// Introduces the level, and plays whatever it had saved.
    pub fn begin<S: Setup<Position = P>>(
        context: &'a Context,
        level: &'a Level,
        setup: &S,
        seats: Vec<Spec>,
    ) -> Result<Self, Failure> {
        let opening = setup.opening();
        let mut game = Playthrough::new(opening.clone());
        level.replay.moves(&opening).into_iter().for_each(|action| game.play(action, None));
        let first_mover = opening.moves().len() % seats.len();
        let sitting = Self { context, level, seats, first_mover, game, typed: Vec::new() };
        sitting.tell(format!("{}\n{}", level.name.shown(), level.about.shown()).trim_end())?;
        if sitting.seats.iter().any(Spec::is_human) {
            sitting.explain()?;
        }
        Ok(sitting)
    }

    /// Words for people, which JSON leaves out.
    pub fn tell(&self, text: impl Display) -> Result<(), Failure> {
        if self.context.json { Ok(()) } else { output::line(text) }
    }

    /// Draws the board, unless more moves have been typed already.
    pub fn draw(&self) -> Result<(), Failure> {
        if !self.typed.is_empty() && !self.game.position().is_over() {
            return Ok(());
        }
        self.tell(format_args!("\n{}\n", self.game.position().diagram().trim_end()))
    }

    pub fn play_as_person(&mut self, action: P::Move) -> Result<(), Failure> {
        if self.context.json {
            output::json(&json!({ "player": Spec::HUMAN, "move": self.game.position().move_name(action) }))?;
        }
        self.game.play(action, None);
        Ok(())
    }

    /// Plays an agent's move, and announces it on a line that ends with a colon and the move.
    pub fn play_as_agent(&mut self, who: &str, action: P::Move, reason: Phrase) -> Result<(), Failure> {
        let name = self.game.position().move_name(action);
        self.game.play(action, None);
        if self.context.json {
            return output::json(&json!({ "player": who, "move": name, "reason": reason.to_string() }));
        }
        output::line(format_args!("{who}: {name}\n  {reason}"))
    }

    /// Says how the game ended: `outcome` in JSON, and `words` otherwise.
    pub fn finish(&self, outcome: &str, words: Phrase) -> Result<(), Failure> {
        if self.context.json {
            output::json(
                &json!({ "outcome": outcome, "steps": self.game.cursor(), "seed": self.context.seed }),
            )
        } else {
            output::line(words)
        }
    }

    /// Reads until there is something to do. A bad move gets its reason and another try.
    pub fn listen(&mut self, question: &Phrase) -> Result<Request<P::Move>, Failure> {
        loop {
            if let Some(word) = self.typed.pop() {
                match self.game.position().parse_move(&word) {
                    Ok(action) => return Ok(Request::Play(action)),
                    Err(cause) => output::note(cause),
                }
                if !std::mem::take(&mut self.typed).is_empty() {
                    return Ok(Request::Redraw);
                }
            }
            self.tell(question)?;
            let Some(line) = prompt()? else { return Ok(Request::Quit) };
            if let Some(request) = self.obey(&line)? {
                return Ok(request);
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<Option<Request<P::Move>>, Failure> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.to_lowercase().as_str() {
            "quit" | "exit" | "salir" => return Ok(Some(Request::Quit)),
            "hint" | "pista" if self.seats.len() == 2 => return Ok(Some(Request::Hint)),
            "undo" | "deshacer" => {
                self.game
                    .undo(|index, _| self.seats[(self.first_mover + index) % self.seats.len()].is_human());
                return Ok(Some(Request::Redraw));
            }
            "restart" | "reiniciar" => {
                self.game.seek(0);
                return Ok(Some(Request::Redraw));
            }
            "help" | "ayuda" | "?" => self.explain()?,
            "moves" | "jugadas" => {
                let position = self.game.position();
                let names: Vec<_> =
                    position.legal_moves().into_iter().map(|legal| position.move_name(legal)).collect();
                self.tell(names.join(" "))?;
            }
            "save" | "guardar" => self.save(rest.trim())?,
            _ => {
                self.typed =
                    line.rsplit([' ', '\t', ',']).filter(|word| !word.is_empty()).map(Into::into).collect()
            }
        }
        Ok(None)
    }

    fn explain(&self) -> Result<(), Failure> {
        self.tell(Phrase::keyed(format!("cli-play-notation.{}", self.level.kind().name())))?;
        self.tell(phrase!("cli-play-commands", seats = self.seats.len()))
    }

    /// A failure is told, and the game goes on.
    fn save(&self, file: &str) -> Result<(), Failure> {
        if file.is_empty() {
            return self.tell(phrase!("cli-play-save-where"));
        }
        let (seats, played) = (self.seats.clone(), self.game.past_names());
        let saved =
            Level { replay: Replay { seats, seed: Some(self.context.seed), played }, ..self.level.clone() };
        match levels::save(Path::new(file), &saved) {
            Ok(()) => output::wrote(self.context, Path::new(file)),
            Err(error) => {
                output::note(error);
                Ok(())
            }
        }
    }
}
