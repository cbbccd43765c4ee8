//! The conversation with a program that walks, and what it may draw on the map.

use std::time::Duration;

use super::Halt;
use crate::external::{Deadline, Program};
use crate::games::maze::Cell;
use crate::picture::Colour;
use crate::words::{Phrase, printable};

/// More lines than this for one step are a flood. A mouse's drawings are held only by the timeout.
const MOST_LINES_A_STEP: usize = 50_000;
const DRAWINGS_A_SLICE: usize = 1024;
const LONGEST_LABEL: usize = 10;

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

pub(super) fn shortened(text: &str, most: usize) -> String {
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
    pub fn new(command: String, timeout: Duration) -> Self {
        let (deadline, remark) = (Deadline::after(Duration::ZERO), Remark::default());
        Self {
            command,
            timeout,
            program: None,
            deadline,
            lines_heard: 0,
            lines_drawn: 0,
            is_waiting: false,
            remark,
        }
    }

    /// Ends the program, with a last line.
    pub fn part(&mut self, line: &str) {
        if let Some(program) = self.program.take() {
            program.part(line);
        }
    }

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
