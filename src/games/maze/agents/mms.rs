//! Runs a program written for the mms micromouse simulator. One of its cells is two of our steps.

use super::external::Link;
use super::{Annotation, Bearings, Decision, Halt, Knowledge, MazeAgent, Mind, Remark, Rule, Senses, Walker};
use crate::external::first_word;
use crate::games::maze::{Cell, Way, Ways};
use crate::picture::Colour;
use crate::words::phrase;

pub(super) fn agent(link: Link) -> MazeAgent {
    let brief = move |Bearings { rows, columns, start, .. }| {
        if rows % 2 == 0 || columns % 2 == 0 || rows < 3 || start != (rows - 2) * columns + 1 {
            return Err(phrase!("maze-mms-needs-micromouse"));
        }
        let mouse = Mouse { link, rows, columns, heading: Way::Up, steps_owed: 0, steps: 0, turns: 0 };
        Ok(Box::new(mouse) as Box<dyn Walker>)
    };
    MazeAgent { rules: &[], knowledge: Knowledge::Bearings(Box::new(brief)) }
}

struct Mouse {
    link: Link,
    rows: usize,
    columns: usize,
    heading: Way,
    /// What is left of a `moveForward`.
    steps_owed: u64,
    steps: u64,
    turns: u64,
}

impl Mouse {
    /// Carries out one command, and gives its reply if it has one now.
    fn obey(&mut self, line: &str, open: Ways) -> Result<Option<String>, Halt> {
        let (command, rest) = first_word(line);
        let wall = |turn| (!open.contains(self.heading.turned(turn))).to_string();
        let reply = match (command, rest) {
            ("mazeWidth", _) => (self.columns / 2).to_string(),
            ("mazeHeight", _) => (self.rows / 2).to_string(),
            ("wallFront", "" | "1") => wall(0),
            ("wallRight", "" | "1") => wall(1),
            ("wallBack", "" | "1") => wall(2),
            ("wallLeft", "" | "1") => wall(-1),
            ("wasReset", _) => "false".to_owned(),
            ("ackReset", _) => "ack".to_owned(),
            ("turnRight" | "turnRight90", _) => self.turn(1),
            ("turnLeft" | "turnLeft90", _) => self.turn(-1),
            ("moveForward", cells) => match if cells.is_empty() { Ok(1) } else { cells.parse::<u32>() } {
                Ok(cells @ 1..) if open.contains(self.heading) => {
                    self.steps_owed = 2 * u64::from(cells);
                    return Ok(None);
                }
                _ => "crash".to_owned(),
            },
            ("getStat", "total-distance") => (self.steps / 2).to_string(),
            ("getStat", "total-turns") => self.turns.to_string(),
            ("getStat", _) => "-1".to_owned(),
            _ if command.starts_with("wall")
                || ["moveForwardHalf", "turnLeft45", "turnRight45"].contains(&command) =>
            {
                return Err(phrase!("maze-mms-half-steps", program = self.link.name(), command = line).into());
            }
            _ => {
                let drawing = self.drawing(command, rest);
                self.link.remark.drawings.extend(drawing);
                return Ok(None);
            }
        };
        Ok(Some(reply))
    }

    fn turn(&mut self, quarters: i32) -> String {
        self.heading = self.heading.turned(quarters);
        self.turns += 1;
        "ack".to_owned()
    }

    /// As in mms, an unknown command or a place off the maze is ignored.
    fn drawing(&self, command: &str, arguments: &str) -> Option<Annotation> {
        let (x, rest) = first_word(arguments);
        let (y, rest) = first_word(rest);
        let cell = || self.cell_at(x.parse().ok()?, y.parse().ok()?);
        let wall = || match rest {
            "n" => Some(cell()? - self.columns),
            "e" => Some(cell()? + 1),
            "s" => Some(cell()? + self.columns),
            "w" => Some(cell()? - 1),
            _ => None,
        };
        Some(match command {
            "setWall" | "clearWall" => Annotation::Wall(wall()?, command == "setWall"),
            "setColor" => Annotation::Paint(cell()?, Some(colour_named(rest)?)),
            "clearColor" => Annotation::Paint(cell()?, None),
            "clearAllColor" => Annotation::ClearPaint,
            "setText" => Annotation::label(Some(cell()?), rest),
            "clearText" => Annotation::label(Some(cell()?), ""),
            "clearAllText" => Annotation::ClearLabels,
            _ => return None,
        })
    }

    /// (0, 0) is at bottom left, and y grows upward.
    fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        (x < self.columns / 2 && y < self.rows / 2)
            .then(|| (self.rows - 2 - 2 * y) * self.columns + 2 * x + 1)
    }
}

/// A capital letter names the dark shade.
fn colour_named(letter: &str) -> Option<Colour> {
    let colour = Colour::hex(match letter.to_ascii_lowercase().as_str() {
        "k" => 0x000000,
        "b" => 0x4a7fdf,
        "a" => 0x9a9a9a,
        "c" => 0x4ad3df,
        "g" => 0x5fc85a,
        "o" => 0xf2953e,
        "r" => 0xe0533d,
        "v" => 0xa868e0,
        "w" => 0xffffff,
        "y" => 0xf2e04e,
        _ => return None,
    });
    Some(if letter.starts_with(char::is_uppercase) { colour.mix(Colour::hex(0), 0.35) } else { colour })
}

impl Walker for Mouse {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        let is_blocked = !senses.open.contains(self.heading);
        if self.link.begin_step() && self.steps > 0 && (self.steps_owed == 0 || is_blocked) {
            self.link.say(if self.steps_owed == 0 { "ack" } else { "crash" })?;
            self.steps_owed = 0;
        }
        while self.steps_owed == 0 {
            let Some(command) = self.link.hear()? else { return Ok(Decision::WAIT) };
            if let Some(reply) = self.obey(&command, senses.open)? {
                self.link.say(&reply)?;
            }
        }
        self.steps_owed -= 1;
        self.steps += 1;
        Ok(Decision::step(self.heading, Rule::Told, Mind::Empty))
    }

    fn take_remark(&mut self) -> Option<Remark> {
        Some(std::mem::take(&mut self.link.remark))
    }
}
