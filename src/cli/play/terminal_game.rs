//! What every game in the terminal shares: the board, typed moves, undo and saving.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::json;

use crate::engine::{Position, Spec};
use crate::external::input_line;
use crate::games::{Depict, Setup};
use crate::levels::{self, Level, Replay};
use crate::platform::storage;
use crate::record::{Finish, Record, split_moves};
use crate::terminal;
use crate::terminal::{Console, Failure};
use crate::words::{Phrase, phrase};

/// The next line typed, or `None` at the end of input.
pub(in crate::cli) fn prompt() -> Result<Option<String>, Failure> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "> ")?;
    }
    Ok(input_line()?.map(|line| line.map_err(terminal::note).unwrap_or_default().trim().to_owned()))
}

pub(super) fn is_yes(answer: &str) -> bool {
    ["y", "yes", "s", "si", "sí"].contains(&&*answer.to_lowercase())
}

/// What a person asks for that the terminal game cannot do alone.
pub(super) enum Request<M> {
    Play(M),
    /// The position has changed, by an undo or a restart.
    Redraw,
    Hint,
    Quit,
}

pub(super) struct TerminalGame<'a, P: Position> {
    context: &'a Console,
    level: &'a Level,
    pub record: Record<P>,
    /// Moves typed ahead on one line, last first.
    typed: Vec<String>,
}

impl<'a, P: Depict> TerminalGame<'a, P> {
    /// Introduces the level, and plays whatever it had saved.
    pub fn begin<S: Setup<Position = P>>(
        context: &'a Console,
        level: &'a Level,
        setup: &S,
        seats: Vec<Spec>,
    ) -> Result<Self, Failure> {
        let record = level.replay.record(setup.opening(), seats, context.seed);
        let game = Self { context, level, record, typed: Vec::new() };
        game.tell(format!("{}\n{}", level.name.shown(), level.about.shown()).trim_end())?;
        if game.record.seats.iter().any(Spec::is_human) {
            game.explain()?;
        }
        Ok(game)
    }

    pub fn tell(&self, text: impl Display) -> Result<(), Failure> {
        self.context.tell(text)
    }

    /// Draws the board, unless more moves have been typed already.
    pub fn draw(&self) -> Result<(), Failure> {
        if !self.typed.is_empty() && !self.record.position().is_over() {
            return Ok(());
        }
        self.tell(format_args!("\n{}\n", self.record.position().diagram().trim_end()))
    }

    pub fn play_as_person(&mut self, action: P::Move) -> Result<(), Failure> {
        self.context
            .record(&json!({ "player": Spec::HUMAN, "move": self.record.position().move_name(action) }))?;
        self.record.play(action, None);
        Ok(())
    }

    /// Plays an agent's move, and announces it on a line that ends with a colon and the move.
    pub fn play_as_agent(&mut self, who: &str, action: P::Move, reason: Phrase) -> Result<(), Failure> {
        let name = self.record.position().move_name(action);
        self.record.play(action, None);
        self.context.record(&json!({ "player": who, "move": name, "reason": reason.to_string() }))?;
        self.tell(format_args!("{}: {name}\n  {reason}", crate::words::printable(who)))
    }

    pub fn finish(&self, finish: Finish, words: Phrase) -> Result<(), Failure> {
        self.context.record(
            &json!({ "outcome": finish.name(), "steps": self.record.cursor(), "seed": self.context.seed }),
        )?;
        self.tell(words)
    }

    /// Reads until there is something to do. A bad move gets its reason and another try.
    pub fn listen(&mut self, question: &Phrase) -> Result<Request<P::Move>, Failure> {
        loop {
            if let Some(word) = self.typed.pop() {
                match self.record.position().parse_move(&word) {
                    Ok(action) => return Ok(Request::Play(action)),
                    Err(cause) => terminal::note(cause),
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
            "hint" | "pista" if self.record.seats.len() == 2 => return Ok(Some(Request::Hint)),
            "undo" | "deshacer" => {
                let (seats, before) =
                    (self.record.seats.clone(), self.record.opening().position().seat_to_move());
                self.record.undo(|index, _| seats[(before + index) % seats.len()].is_human());
                return Ok(Some(Request::Redraw));
            }
            "restart" | "reiniciar" => {
                self.record.restart(self.context.seed);
                return Ok(Some(Request::Redraw));
            }
            "help" | "ayuda" | "?" => self.explain()?,
            "moves" | "jugadas" => {
                let position = self.record.position();
                let names: Vec<_> =
                    position.legal_moves().into_iter().map(|legal| position.move_name(legal)).collect();
                self.tell(names.join(" "))?;
            }
            "save" | "guardar" if storage::is_file(Path::new(rest.trim())) => {
                return self.save_over(rest.trim());
            }
            "save" | "guardar" => self.save(rest.trim())?,
            _ => {
                self.typed = split_moves::<P>(line).map(Into::into).collect();
                self.typed.reverse();
            }
        }
        Ok(None)
    }

    fn explain(&self) -> Result<(), Failure> {
        self.tell(Phrase::keyed(format!("cli-play-notation.{}", self.level.kind().name())))?;
        self.tell(phrase!("cli-play-commands", seats = self.record.seats.len()))
    }

    /// A script may not expect the question, so a line that does not answer it is obeyed.
    fn save_over(&mut self, file: &str) -> Result<Option<Request<P::Move>>, Failure> {
        terminal::note(phrase!("cli-play-save-over", file));
        let answer = prompt()?.unwrap_or_default();
        if is_yes(&answer) {
            return self.save(file).map(|()| None);
        }
        terminal::note(phrase!("cli-play-save-over.declined", file));
        if ["n", "no"].contains(&&*answer.to_lowercase()) { Ok(None) } else { self.obey(&answer) }
    }

    /// A failure is told, and the game goes on.
    fn save(&self, file: &str) -> Result<(), Failure> {
        if file.is_empty() {
            return self.tell(phrase!("cli-play-save-where"));
        }
        match levels::save(Path::new(file), &Level { replay: Replay::of(&self.record), ..self.level.clone() })
        {
            Ok(()) => self.context.wrote(Path::new(file)),
            Err(error) => {
                terminal::note(error);
                Ok(())
            }
        }
    }
}
