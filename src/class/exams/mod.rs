//! A question on one level: what is worked out once for the class, and how each file is then tried.

mod beats;
mod check;
mod cuts;
mod expands;
mod heuristic;
mod order;
mod own_tests;
mod perfect;
mod prunes;
mod q_learning;
mod solved;
mod solves;
mod value_iteration;
mod walks;

use check::AnyExam;
pub(super) use check::{Check, Moment, Stopped};

use super::question::{Case, Material, Question, Task};
use crate::external::python::Script;
use crate::games::by_players;
use crate::words::{Phrase, phrase};

/// One case of a question, ready for any number of files.
pub(super) struct Trial {
    pub case: Case,
    /// What students may call it.
    pub name: String,
    exam: Box<dyn AnyExam>,
}

impl Trial {
    /// `handed_in` is what the assignment calls the student's file. The error names a case that no
    /// file could be judged fairly by, and says why.
    pub async fn all_of(
        question: &Question,
        handed_in: &str,
        seed: u64,
    ) -> Result<Vec<Self>, (String, Phrase)> {
        let (mut trials, mut hidden) = (Vec::new(), 0_usize);
        for case in question.cases.iter().cloned().chain(walks::unseen(question, seed).await) {
            let name = case.material.name();
            let exam = prepare(&question.task, &case.material, handed_in, seed).await;
            let exam = exam.map_err(|cause| (name.clone(), cause))?;
            hidden += usize::from(case.is_hidden);
            let name =
                if case.is_hidden { phrase!("exam-hidden", number = hidden).to_string() } else { name };
            trials.push(Self { case, name, exam });
        }
        Ok(trials)
    }

    /// The error is a file that did not load.
    pub async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let is_hidden = self.case.is_hidden;
        let check = self.exam.sit(Script { game: self.case.material.game(), is_hidden, ..script }).await;
        // Even an error's text could carry the level away.
        Ok(if is_hidden { Check::only(check.map_or(0.0, |check| check.credit)) } else { check? })
    }

    /// Why Recreo's own agents would not pass it.
    pub async fn doubt(&self) -> Option<Phrase> {
        self.exam.doubt().await
    }
}

async fn prepare(
    task: &Task,
    material: &Material,
    handed_in: &str,
    seed: u64,
) -> Result<Box<dyn AnyExam>, Phrase> {
    const READ: &str = "the reader lets a question have only what suits it";
    match (task, material) {
        (&Task::Expands(algorithm), Material::Graph(graph)) => expands::exam(graph, algorithm),
        (Task::Prunes, Material::Tree(tree)) => prunes::exam(tree),
        (Task::Tests, Material::Tests(tests)) => Ok(own_tests::exam(tests, handed_in)),
        (Task::WalksLike { agent }, Material::Level(level)) => {
            walks::like(walks::start_of(level).expect(READ), agent).await
        }
        (_, Material::Level(level)) => by_players!(&level.setup,
            setup => {
                let start = level.game_so_far(setup).position().clone();
                match task {
                    Task::Solves(terms) => solves::exam(level, start, terms).await,
                    &Task::Heuristic { inconsistent } => heuristic::exam(start, inconsistent, seed).await,
                    _ => unreachable!("{READ}"),
                }
            },
            setup => {
                let opening = level.game_so_far(setup);
                match task {
                    Task::Beats(terms) => beats::exam(opening, terms, seed),
                    Task::Perfect { partial, time } => perfect::exam(*opening.position(), partial, *time),
                    Task::Prunes => cuts::exam(*opening.position()),
                    _ => unreachable!("{READ}"),
                }
            },
            world => match *task {
                Task::LearnsQ(rates) => q_learning::exam(world, rates, seed).await,
                _ => Ok(value_iteration::exam(world)),
            },
        ),
        _ => unreachable!("{READ}"),
    }
}
