//! Another program as the walker. On the `line` protocol it is told what she senses, and no more.

use std::time::Duration;

use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker, mms};
use crate::engine::{OptionInfo, Options};
use crate::external::{COMMAND, Deadline, Program, TIMEOUT, first_word};
use crate::games::maze::{Cell, Way};
use crate::picture::Colour;
use crate::words::{Phrase, phrase, printable};

pub(super) const OPTIONS: &[OptionInfo] =
    &[OptionInfo::choice("protocol", &["line", "mms"]), TIMEOUT, COMMAND];
const GREETING: &str = "maze 1";
/// More lines than this for one step are a flood. A mouse's drawings are held only by the timeout.
const MOST_LINES_A_STEP: usize = 50_000;
const DRAWINGS_A_SLICE: usize = 1024;
const LONGEST_LABEL: usize = 10;
const LONGEST_REASON: usize = 300;

pub(super) fn agent(options: &Options) -> Result<MazeAgent, Phrase> {
    let link = Link {
        command: options.value("command")?,
        timeout: options.value("timeout")?,
        program: None,
        deadline: Deadline::after(Duration::ZERO),
        lines_heard: 0,
        lines_drawn: 0,
        is_waiting: false,
        remark: Remark::default(),
    };
    Ok(if options.choice("protocol") == "mms" {
        mms::agent(link)
    } else {
        MazeAgent::blind(&[], LineAgent(link))
    })
}

/// What a program says beside one of its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Remark {
    pub reason: Option<String>,
    pub drawings: Vec<Annotation>,
}

/// A change to what a program has drawn on the map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// Text on a cell or, with none, where she stands. Empty text rubs out.
    Label(Option<Cell>, String),
    Paint(Cell, Option<Colour>),
    /// Whether the program believes that a wall stands here.
    Wall(Cell, bool),
    ClearLabels,
    ClearPaint,
}

impl Annotation {
    pub(super) fn label(cell: Option<Cell>, text: &str) -> Self {
        Self::Label(cell, shortened(text, LONGEST_LABEL))
    }
}

/// Keeps, of the changes to each thing, only the last.
fn drop_overdrawn(drawings: &mut Vec<Annotation>) {
    let mut seen = rustc_hash::FxHashSet::default();
    drawings.reverse();
    drawings.retain(|drawing| {
        let cell = match *drawing {
            Annotation::Label(cell, _) => cell,
            Annotation::Paint(cell, _) | Annotation::Wall(cell, _) => Some(cell),
            Annotation::ClearLabels | Annotation::ClearPaint => None,
        };
        seen.insert((std::mem::discriminant(drawing), cell))
    });
    drawings.reverse();
}

fn shortened(text: &str, most: usize) -> String {
    printable(&text.chars().take(most).collect::<String>())
}

impl From<Phrase> for Halt {
    fn from(cause: Phrase) -> Self {
        Self::Failed(Box::new(cause))
    }
}

/// The conversation with a program, which starts when it is first needed.
pub(super) struct Link {
    command: String,
    timeout: Duration,
    program: Option<Program>,
    deadline: Deadline,
    lines_heard: usize,
    lines_drawn: u64,
    is_waiting: bool,
    pub remark: Remark,
}

impl Link {
    /// Starts the clock for a step and says so, unless the last is still waiting for its answer.
    pub fn begin_step(&mut self) -> bool {
        let is_new = !std::mem::take(&mut self.is_waiting);
        if is_new {
            (self.deadline, self.lines_heard, self.remark) =
                (Deadline::after(self.timeout), 0, Remark::default());
        }
        is_new
    }

    pub fn say(&mut self, line: &str) -> Result<(), Halt> {
        Ok(self.program()?.send(line)?)
    }

    /// `None` if the step must wait.
    pub fn hear(&mut self) -> Result<Option<String>, Halt> {
        let (deadline, is_flood) = (self.deadline, self.lines_heard > MOST_LINES_A_STEP);
        let program = self.program()?;
        if is_flood {
            return Err(program.flooded().into());
        }
        let line = program.receive(deadline)?;
        (self.is_waiting, self.lines_heard) =
            (line.is_none(), self.lines_heard + usize::from(line.is_some()));
        Ok(line)
    }

    /// Takes the line just heard as a drawing, and says whether the step must now wait for another slice.
    pub fn draw(&mut self, drawing: Option<Annotation>) -> bool {
        let drawings = &mut self.remark.drawings;
        if drawings.len() == drawings.capacity() {
            drop_overdrawn(drawings);
            drawings.reserve(drawings.len().max(DRAWINGS_A_SLICE));
        }
        drawings.extend(drawing);
        (self.lines_heard, self.lines_drawn) = (self.lines_heard - 1, self.lines_drawn + 1);
        self.is_waiting = self.lines_drawn.is_multiple_of(DRAWINGS_A_SLICE as u64);
        self.is_waiting
    }

    /// Keeps a line that is no command beside the program's standard error.
    pub fn log(&self, line: &str) {
        self.program.iter().for_each(|program| program.log(line));
    }

    pub fn name(&self) -> &str {
        self.program.as_ref().map_or(&self.command, Program::name)
    }

    fn program(&mut self) -> Result<&mut Program, Phrase> {
        let program = match self.program.take() {
            Some(running) => running,
            None => Program::start(&self.command)?,
        };
        Ok(self.program.insert(program))
    }
}

struct LineAgent(Link);

impl Walker for LineAgent {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        let link = &mut self.0;
        if link.begin_step() {
            if senses.came_by.is_none() {
                link.say(GREETING)?;
            }
            let open: String = senses.open.iter().map(|way| format!(" {}", way.name())).collect();
            link.say(&format!("facing {} open{open}", senses.facing.name()))?;
        }
        loop {
            let Some(line) = link.hear()? else { return Ok(Decision::WAIT) };
            let (word, rest) = first_word(&line);
            match (word, Way::from_text(word)) {
                (_, Some(way)) => {
                    link.remark.reason = (!rest.is_empty()).then(|| shortened(rest, LONGEST_REASON));
                    return Ok(Decision::step(way, Rule::Told, Mind::Empty));
                }
                ("", _) => {}
                ("label", _) => link.remark.drawings.push(Annotation::label(None, rest)),
                ("unsolvable", _) => return Err(Halt::NoRoute),
                ("give-up", _) => return Err(Halt::GivesUp),
                _ => {
                    return Err(
                        phrase!("maze-external-bad-answer", program = link.name(), answer = &line).into()
                    );
                }
            }
        }
    }

    fn take_remark(&mut self) -> Option<Remark> {
        Some(std::mem::take(&mut self.0.remark))
    }
}

impl Drop for LineAgent {
    fn drop(&mut self) {
        if let Some(program) = self.0.program.take() {
            program.part("quit");
        }
    }
}
