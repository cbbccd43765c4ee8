//! Another program as the walker. On the `line` protocol it is told what she senses, and no more.

use super::link::{Link, shortened};
use super::{Annotation, Decision, Halt, MazeAgent, Mind, Remark, Rule, Senses, Walker, mms};
use crate::engine::{OptionInfo, Options};
use crate::external::{COMMAND, TIMEOUT, first_word};
use crate::games::maze::Way;
use crate::words::{Phrase, phrase};

pub(super) const OPTIONS: &[OptionInfo] =
    &[OptionInfo::choice("protocol", &["line", "mms"]), TIMEOUT, COMMAND];
const GREETING: &str = "maze 1";
const LONGEST_REASON: usize = 300;

pub(super) fn agent(options: &Options) -> Result<MazeAgent, Phrase> {
    let link = Link::new(options.value("command")?, options.value("timeout")?);
    Ok(if options.choice("protocol") == "mms" {
        mms::agent(link)
    } else {
        MazeAgent::blind(&[], LineAgent(link))
    })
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
        self.0.part("quit");
    }
}
