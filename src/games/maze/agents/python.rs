//! A student's Python as the walker: `step` is told only what she senses, and `search` is given the map.

use std::time::Duration;

use serde_json::json;

use super::search::Searcher;
use super::{Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::{Entry, OptionInfo};
use crate::external::python::{self, Kit, Role, Script};
use crate::games::maze::{Walk, Way};
use crate::games::python_problem::Found;
use crate::games::solving::Retelling;
use crate::jobs::{self, BoxFuture};
use crate::search::state_space::Measures;
use crate::search::trace::SearchEvent;
use crate::words::{Phrase, phrase};

pub(super) fn entry() -> Entry<MazeAgent> {
    const OPTIONS: [OptionInfo; 7] = python::options("10000");
    python::entry(&OPTIONS, |options, rng| {
        let script = Script::from_options("maze", options, rng)?;
        let brief = move |start: Walk| {
            let loading = Stage::Awaiting(Box::pin(async move {
                let mut kit = script.start().await?;
                if kit.role == Role::Step {
                    return Ok(Stage::Blind(Box::new(kit)));
                }
                let root = start.clone();
                let search = Box::pin(async move { Found::by(&mut kit, &root).await });
                let attempt = Box::new(Retelling::new(script.name(), &start, search));
                Ok(Stage::Searching(Box::new(Searcher::new(&start, attempt, Rule::Expanded, Duration::MAX))))
            }));
            Ok(Box::new(Scripted { stage: loading, thinks_aloud: false }) as Box<dyn Walker>)
        };
        Ok(MazeAgent { rules: &[], knowledge: Knowledge::Map(Box::new(brief)) })
    })
}

/// The walker of a file that is loaded already, and whose role is [`Role::Step`].
pub(crate) fn blind(kit: Kit) -> MazeAgent {
    MazeAgent::blind(&[], Scripted { stage: Stage::Blind(Box::new(kit)), thinks_aloud: false })
}

enum Stage {
    Awaiting(BoxFuture<'static, Result<Stage, Halt>>),
    Blind(Box<Kit>),
    Answered(Box<Kit>, Way),
    Searching(Box<Searcher>),
    Halted,
}

struct Scripted {
    stage: Stage,
    thinks_aloud: bool,
}

impl Walker for Scripted {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        loop {
            match std::mem::replace(&mut self.stage, Stage::Halted) {
                Stage::Awaiting(mut talk) => match jobs::run_slice(talk.as_mut()) {
                    Ok(next) => self.stage = next?,
                    Err(_) => {
                        self.stage = Stage::Awaiting(talk);
                        return Ok(Decision::WAIT);
                    }
                },
                Stage::Blind(kit) => {
                    let open: Vec<_> = senses.open.iter().map(Way::name).collect();
                    let request = json!({ "step": { "facing": senses.facing.name(), "open": open } });
                    self.stage = Stage::Awaiting(Box::pin(ask(kit, request.to_string())));
                }
                Stage::Answered(kit, way) => {
                    self.stage = Stage::Blind(kit);
                    return Ok(Decision::step(way, Rule::Told, Mind::Empty));
                }
                Stage::Searching(mut searcher) => {
                    if std::mem::take(&mut self.thinks_aloud) {
                        searcher.think_aloud();
                    }
                    let decision = searcher.decide(senses);
                    self.stage = Stage::Searching(searcher);
                    return decision;
                }
                Stage::Halted => return Err(Halt::GivesUp),
            }
        }
    }

    fn think_aloud(&mut self) {
        self.thinks_aloud = true;
    }

    fn take_events(&mut self) -> (Vec<SearchEvent<Walk>>, Measures) {
        if let Stage::Searching(searcher) = &mut self.stage {
            searcher.take_events()
        } else {
            Default::default()
        }
    }
}

async fn ask(mut kit: Box<Kit>, request: String) -> Result<Stage, Halt> {
    let answer = kit.ask(&request).await;
    answer.fault.map_or(Ok(()), Err)?;
    let name = answer.moves.first().ok_or(Halt::NoRoute)?;
    let strange = || -> Phrase {
        let cause = phrase!("python-not-a-direction", value = format!("{name:?}"));
        phrase!("python-in-file", file = kit.script.name(), cause)
    };
    let way = Way::from_text(name).ok_or_else(strange)?;
    Ok(Stage::Answered(kit, way))
}
