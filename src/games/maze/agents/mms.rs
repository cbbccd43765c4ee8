//! Runs a program written for the mms micromouse simulator. One of its cells is two of our steps.

use super::link::Link;
use super::{Annotation, Bearings, Decision, Halt, Knowledge, MazeAgent, Mind, Remark, Rule, Senses, Walker};
use crate::external::first_word;
use crate::games::maze::{Cell, Way, Ways};
use crate::picture::Colour;
use crate::words::phrase;

const DRAWING_COMMANDS: [&str; 8] = [
    "setWall",
    "clearWall",
    "setColor",
    "clearColor",
    "clearAllColor",
    "setText",
    "clearText",
    "clearAllText",
];
/// What only a mouse that moves by half cells, or diagonally, can ask.
const HALF_STEP_COMMANDS: [&str; 7] = [
    "moveForwardHalf",
    "turnLeft45",
    "turnRight45",
    "wallFrontLeft",
    "wallFrontRight",
    "wallBackLeft",
    "wallBackRight",
];

pub(super) fn agent(link: Link) -> MazeAgent {
    let brief = move |Bearings { rows, columns, start, .. }| {
        if rows % 2 == 0 || columns % 2 == 0 || rows < 3 || start != (rows - 2) * columns + 1 {
            return Err(phrase!("maze-mms-needs-micromouse"));
        }
        let (total, run) = Default::default();
        let mouse = Mouse { link, rows, columns, heading: Way::Up, steps_owed: 0, place: (0, 0), total, run };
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
    /// Rows and columns from the start.
    place: (isize, isize),
    total: Stats,
    /// Since it last left the start.
    run: Stats,
}

/// What `getStat` tells. As in mms, distance is in half cells, which are our steps.
#[derive(Default)]
struct Stats {
    distance: u64,
    /// A move of several cells counts for less, since a real mouse gathers speed.
    effective_distance: u64,
    turns: u64,
}

impl Stats {
    fn get(&self, name: &str) -> Option<String> {
        let figures = [
            ("distance", self.distance),
            ("effective-distance", self.effective_distance),
            ("turns", self.turns),
        ];
        figures.iter().find(|(known, _)| *known == name).map(|(_, figure)| figure.to_string())
    }
}

impl Mouse {
    /// Carries out one command, and gives its reply if it has one now.
    fn obey(&mut self, line: &str, open: Ways) -> Result<Option<String>, Halt> {
        let (command, rest) = first_word(line);
        let wall = |turn| (!open.contains(self.heading.turned(turn))).to_string();
        let reply = match (command, rest) {
            // No command has two arguments, so this is a note such as "mazeWidth is 16".
            _ if rest.contains(' ') => return Ok(self.pass_over(line)),
            ("mazeWidth", "") => (self.columns / 2).to_string(),
            ("mazeHeight", "") => (self.rows / 2).to_string(),
            ("wallFront", "" | "1") => wall(0),
            ("wallRight", "" | "1") => wall(1),
            ("wallBack", "" | "1") => wall(2),
            ("wallLeft", "" | "1") => wall(-1),
            ("wasReset", "") => "false".to_owned(),
            ("ackReset", "") => "ack".to_owned(),
            ("turnRight" | "turnRight90", "") => self.turn(1),
            ("turnLeft" | "turnLeft90", "") => self.turn(-1),
            ("moveForward", cells) => match if cells.is_empty() { Ok(1) } else { cells.parse::<u32>() } {
                Ok(cells @ 1..) if open.contains(self.heading) => {
                    self.steps_owed = 2 * u64::from(cells);
                    if self.place == (0, 0) {
                        self.run = Stats::default();
                    }
                    for stats in [&mut self.total, &mut self.run] {
                        stats.effective_distance += u64::from(cells) + 1;
                    }
                    return Ok(None);
                }
                _ => "crash".to_owned(),
            },
            ("getStat", "score") => "2000".to_owned(),
            ("getStat", name) => (name.strip_prefix("total-").and_then(|name| self.total.get(name)))
                .or_else(|| self.run.get(name.strip_prefix("current-run-")?))
                .unwrap_or_else(|| "-1".to_owned()),
            _ if HALF_STEP_COMMANDS.contains(&command)
                || ["wallFront", "wallRight", "wallBack", "wallLeft"].contains(&command)
                    && rest.parse::<u32>().is_ok() =>
            {
                return Err(phrase!("maze-mms-half-steps", program = self.link.name(), command = line).into());
            }
            _ => return Ok(self.pass_over(line)),
        };
        Ok(Some(reply))
    }

    fn pass_over(&self, line: &str) -> Option<String> {
        self.link.log(line);
        None
    }

    fn turn(&mut self, quarters: i32) -> String {
        self.heading = self.heading.turned(quarters);
        self.total.turns += 1;
        self.run.turns += u64::from(self.place != (0, 0));
        "ack".to_owned()
    }

    /// As in mms, a place off the maze is ignored.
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
        if self.link.begin_step() && self.total.distance > 0 && (self.steps_owed == 0 || is_blocked) {
            self.link.say(if self.steps_owed == 0 { "ack" } else { "crash" })?;
            self.steps_owed = 0;
        }
        while self.steps_owed == 0 {
            let Some(line) = self.link.hear()? else { return Ok(Decision::WAIT) };
            let (command, arguments) = first_word(&line);
            if DRAWING_COMMANDS.contains(&command) {
                if self.link.draw(self.drawing(command, arguments)) {
                    return Ok(Decision::WAIT);
                }
            } else if let Some(reply) = self.obey(&line, senses.open)? {
                self.link.say(&reply)?;
            }
        }
        self.steps_owed -= 1;
        self.place = (self.place.0 + self.heading.offset().0, self.place.1 + self.heading.offset().1);
        self.total.distance += 1;
        self.run.distance += 1;
        Ok(Decision::step(self.heading, Rule::Told, Mind::Empty))
    }

    fn take_remark(&mut self) -> Option<Remark> {
        Some(std::mem::take(&mut self.link.remark))
    }
}
