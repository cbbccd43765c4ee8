//! A student's Python as the walker: `step` is told only what she senses, and `search` is given the map.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{Act, Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::{Entry, OptionInfo};
use crate::external::python::{self, Kit, Role, Script};
use crate::games::maze::{Cell, Walk, Way};
use crate::games::posed::{Claim, Expansion, Found, Posed, Witness};
use crate::jobs::{self, BoxFuture};
use crate::search::trace::SearchEvent;
use crate::words::{Phrase, phrase};

impl Posed for Walk {
    type State = (usize, usize);

    fn state(&self) -> (usize, usize) {
        self.forest.row_and_column(self.cell)
    }

    fn problem(&self) -> Value {
        let map: Vec<_> = (0..self.forest.rows()).map(|row| self.forest.row_text(row)).collect();
        json!({ "game": "maze", "map": map, "start": self.state() })
    }

    fn cost(&self) -> u32 {
        self.forest.step_cost(self.cell)
    }
}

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
                let mut found = Found::by(&mut kit, &start).await;
                let nodes = Box::new(Witness::retell(&start, &mut found));
                Ok(Stage::Retelling { nodes, route: found.moves.into(), claim: found.claim })
            }));
            Ok(Box::new(Scripted { stage: loading, last: None }) as Box<dyn Walker>)
        };
        Ok(MazeAgent { rules: &[], knowledge: Knowledge::Map(Box::new(brief)) })
    })
}

/// The walker of a file that is loaded already, and whose role is [`Role::Step`].
pub(crate) fn blind(kit: Kit) -> MazeAgent {
    MazeAgent::blind(&[], Scripted { stage: Stage::Blind(Box::new(kit)), last: None })
}

enum Stage {
    Awaiting(BoxFuture<'static, Result<Stage, Halt>>),
    Blind(Box<Kit>),
    Answered(Box<Kit>, Way),
    /// Its search has ended. She examines what it expanded, and then walks its route.
    Retelling {
        nodes: Box<dyn Iterator<Item = Expansion<Walk>> + Send>,
        route: VecDeque<Way>,
        claim: Claim,
    },
    Halted,
}

struct Scripted {
    stage: Stage,
    /// The node that she last examined.
    last: Option<Expansion<Walk>>,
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
                Stage::Retelling { mut nodes, mut route, claim } => {
                    self.last = nodes.next();
                    let step = || Some(Decision::step(route.pop_front()?, Rule::Told, Mind::Empty));
                    let decision = self.last.as_ref().map(examined).or_else(step);
                    let decision = decision.ok_or_else(|| match &claim {
                        Claim::Failed(cause) => cause.clone().into(),
                        _ => Halt::NoRoute,
                    });
                    self.stage = Stage::Retelling { nodes, route, claim };
                    return decision;
                }
                Stage::Halted => return Err(Halt::GivesUp),
            }
        }
    }

    fn events(&self) -> Vec<SearchEvent<Cell>> {
        self.last.as_ref().map(|node| node.events(|walk| walk.cell)).unwrap_or_default()
    }
}

fn examined(node: &Expansion<Walk>) -> Decision {
    let mind =
        Mind::Cost { so_far: node.costs.g.unwrap_or(0), guess: node.costs.h.unwrap_or(0).min(1 << 30) };
    Decision { act: Act::Examine(node.position.cell as u32), rule: Rule::Expanded, mind }
}

async fn ask(mut kit: Box<Kit>, request: String) -> Result<Stage, Halt> {
    let answer = kit.ask(&request).await;
    answer.fault.map_or(Ok(()), Err)?;
    let name = answer.moves.first().ok_or(Halt::NoRoute)?;
    let strange = || -> Phrase {
        let cause = phrase!("python-not-a-direction", value = format!("{name:?}"));
        phrase!("python-in-file", file = kit.script.name(), cause = cause)
    };
    let way = Way::from_text(name).ok_or_else(strange)?;
    Ok(Stage::Answered(kit, way))
}
