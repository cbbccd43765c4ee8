//! Lessons: steps that set the stage, say something, and may ask for a prediction.

mod answer;
mod read;
mod report;
mod typed;

pub(crate) use answer::{Answer, Solution};
pub(super) use read::read_exhibit;
pub(crate) use report::{Reply, replies_as_csv};
use serde::Deserialize;
pub(crate) use typed::number;

use super::Exhibit;
use crate::games::{Soundness, Verdict};
use crate::words::{Caption, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    /// Its file's name, less any number before it. It marks the lesson as finished in the profile.
    pub id: String,
    pub name: Caption,
    pub about: Caption,
    /// At least one.
    pub steps: Vec<LessonStep>,
    /// The file as it was written, for links.
    pub text: String,
    /// Whether a level comes from a file beside it, which a link cannot carry.
    pub needs_files: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonStep {
    pub text: Caption,
    pub exhibit: Exhibit,
    /// Steps a second, when it plays.
    pub speed: Option<f32>,
    /// The moment at which it then pauses.
    pub until: Option<usize>,
    pub ask: Option<Ask>,
    /// The designer's own, if the question has any.
    pub choices: Vec<Caption>,
    /// Shown with the answer. `{answer}`, `{first}` and `{second}` stand for what was worked out.
    pub why: Caption,
}

/// A question, by how it is answered and how its answer is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Ask {
    /// Type a number.
    Number(Measure),
    /// Choose it among numbers.
    Among(Measure),
    /// Choose which of two searches has less of it, or neither.
    Least(Measure),
    /// Choose whether the walker arrives, circles, or says that there is no way.
    Ending,
    /// Choose who wins.
    Winner,
    /// Click the node that the search turns to next.
    Node,
    /// Click the cell that the agent to move will play.
    Cell,
    /// Choose. No agent decides this one: the designer gives the right choice, counted from 1.
    Choice(usize),
}

/// Something that can be counted of an agent's work.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Measure {
    /// Nodes expanded, or positions visited.
    Nodes,
    /// Leaves scored in all, after the step's moment, and never.
    Leaves,
    LeavesLeft,
    LeavesSkipped,
    /// The root's value, or what an agent thinks the position is worth.
    Value,
    Steps,
    Cost,
    /// How many of the root's visits went to its most visited move.
    Visits,
    /// A number that the designer gives.
    Given(f64),
}

impl Lesson {
    /// Runs every step's agents, and says what each answer is.
    pub async fn verdict(&self) -> Verdict {
        let (mut faults, mut answers) = (Vec::new(), Vec::new());
        for (number, step) in (1_usize..).zip(&self.steps) {
            match step.solve().await {
                Ok(Some(solution)) => {
                    answers.push(phrase!("lesson-check.answer", number, answer = solution.written()))
                }
                Ok(None) => {}
                Err(cause) => faults.push(phrase!("lesson-check.fault", number, cause)),
            }
        }
        match faults.is_empty() {
            true => {
                answers
                    .insert(0, phrase!("lesson-check", steps = self.steps.len(), questions = answers.len()));
                Verdict { standing: Soundness::Sound, findings: answers }
            }
            false => Verdict { standing: Soundness::Flawed, findings: faults },
        }
    }
}
