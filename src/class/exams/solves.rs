//! `Solves`: a search, or a blind walk, must reach the goal.

use serde::Deserialize;
use serde_json::{Value, json};

use super::check::{AnyExam, Check, Exam, and};
use super::walks;
use crate::class::question::{self, Algorithm};
use crate::engine::{Spec, seeded};
use crate::external::python::{Kit, Role, Script};
use crate::games::Setup;
use crate::games::maze::agents::MazeAgent;
use crate::games::maze::agents::python::blind;
use crate::games::maze::{MazeLevel, Walk};
use crate::games::python_problem::{Claim, Found, PythonProblem, Solvable, overestimate};
use crate::jobs;
use crate::lab::{Findings, Subject};
use crate::levels::Level;
use crate::words::{Phrase, phrase};

/// A search is stopped once it has asked for successors this many times as often as it may.
const PATIENCE: f64 = 20.0;
/// How long each of our own searches is given to show that a limit can be met.
const TRIAL: std::time::Duration = std::time::Duration::from_secs(1);

pub(super) async fn exam<P: Solvable>(
    level: &Level,
    start: P,
    terms: &question::Solves,
) -> Result<Box<dyn AnyExam>, Phrase> {
    let solution = start.solution(terms.shortest).await?;
    let least = solution.as_ref().filter(|_| terms.shortest).map(|moves| start.cost_of(moves));
    let (level, maze, terms) = (level.clone(), walks::start_of(level), terms.clone());
    Ok(Box::new(Solves { level, start, maze, is_solvable: solution.is_some(), least, terms }))
}

/// What the kit noticed of a search, besides what it found.
#[derive(Default, Deserialize)]
pub(super) struct Noticed {
    /// The different states that it expanded.
    states: u64,
    /// The calls of `successors` after which it was stopped.
    stopped: Option<u64>,
    slip: Option<Slip>,
    /// On a graph, the different states whose h it asked for.
    #[serde(default)]
    pub estimated: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Slip {
    Backwards,
    States,
}

/// Runs a file's search. `request` has the terms of the kit's `search`.
pub(super) async fn search<P: PythonProblem>(
    kit: &mut Kit,
    start: &P,
    mut request: Value,
) -> (Found<P>, Noticed) {
    request["problem"] = start.problem();
    let mut answer = kit.ask(&json!({ "search": request }).to_string()).await;
    let noticed = answer.reports.pop().and_then(|report| serde_json::from_value(report).ok());
    let (noticed, mut found): (Noticed, _) =
        (noticed.unwrap_or_default(), Found::of(answer, start, &kit.script));
    let cause = match (noticed.stopped, noticed.slip) {
        (Some(calls), _) => Some(noticed.with_repeats(phrase!("exam-stopped", calls), calls)),
        (_, Some(Slip::Backwards)) => Some(phrase!("exam-backwards")),
        (_, Some(Slip::States)) => Some(phrase!("exam-states")),
        _ => None,
    };
    found.claim = cause.map_or(found.claim, Claim::Failed);
    (found, noticed)
}

impl Noticed {
    fn with_repeats(&self, remark: Phrase, expanded: u64) -> Phrase {
        let repeats = phrase!("exam-repeats", states = self.states);
        if expanded > self.states + self.states / 4 { and(remark, repeats) } else { remark }
    }
}

struct Solves<P> {
    level: Level,
    start: P,
    /// The same start, if it can be walked blind.
    maze: Option<Walk>,
    is_solvable: bool,
    /// The least cost, if no more is allowed.
    least: Option<u32>,
    terms: question::Solves,
}

impl<P: PythonProblem> Exam for Solves<P> {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let terms = &self.terms;
        let role = terms.blind.then_some(Role::Step).or(terms.heuristic.then_some(Role::Heuristic));
        let mut kit = Script { role, ..script }.start().await?;
        match (kit.role, &self.maze) {
            (Role::Step, Some(maze)) => return self.judge_walk(maze, blind(kit)).await,
            // Our A* would be doing what the question asks for.
            (Role::Heuristic, _) if !terms.heuristic => {
                let cause = phrase!("python-no-function", names = "search(problem)");
                return Err(phrase!("python-in-file", file = kit.script.name(), cause));
            }
            _ => {}
        }
        let most = terms.expanded.map(|most| terms.partial.marks().fold(most as f64, f64::max) * PATIENCE);
        let (found, noticed) = search(&mut kit, &self.start, json!({ "most_calls": most })).await;
        Ok(self.judge_search(&found, &noticed))
    }

    async fn doubt(&self) -> Option<Phrase> {
        match &self.maze {
            Some(maze) if self.terms.blind => self.doubt_walk(maze).await,
            _ => self.doubt_search(self.terms.expanded?).await,
        }
    }
}

impl<P: PythonProblem> Solves<P> {
    fn judge_search(&self, found: &Found<P>, noticed: &Noticed) -> Check {
        let (moves, cost) = (&found.moves[..], self.start.cost_of(&found.moves));
        let (expanded, mut credit) = (found.counts.map(|[expanded, _]| expanded), 0.0);
        let says_none = found.claim == Claim::NoSolution;
        let verdict = match (&found.claim, self.too_dear(moves.len(), cost)) {
            _ if says_none && self.is_solvable => Err(phrase!("exam-has-solution")),
            // Only a puzzle can be known to have no solution without a search.
            _ if says_none && self.maze.is_some() && expanded == Some(0) => Err(phrase!("exam-no-search")),
            _ if says_none => Ok(phrase!("exam-has-none")),
            (Claim::Failed(cause), _) => Err(cause.clone()),
            (_, Some(remark)) => match overestimate(&self.start, moves, &found.estimates, self.least) {
                Some((made, cause)) => {
                    return Check::at(&self.start, &moves[..made], Err(and(remark, cause)));
                }
                None => Err(remark),
            },
            (_, None) => {
                let solved = phrase!("puzzle-solved", steps = moves.len());
                match (expanded, self.terms.expanded) {
                    (None, None) => Ok(and(solved, phrase!("python-uncounted"))),
                    (None, Some(_)) => Err(and(solved, phrase!("python-uncounted"))),
                    (Some(nodes), Some(most)) if nodes > most => {
                        credit = self.terms.partial.share(|mark| nodes as f64 <= mark);
                        let remark = and(solved, phrase!("exam-too-many-nodes", nodes, most));
                        Err(noticed.with_repeats(remark, nodes))
                    }
                    (Some(nodes), _) => Ok(and(solved, phrase!("exam-nodes", nodes))),
                }
            }
        };
        // A route is seen best at its end, and a puzzle before it is solved.
        let shown = if self.maze.is_some() || found.claim != Claim::Solved { moves } else { &[] };
        Check::at(&self.start, shown, verdict).with_credit(credit)
    }

    async fn judge_walk(&self, start: &Walk, walker: MazeAgent) -> Result<Check, Phrase> {
        let (moves, fault) = walks::walk(start, walker, self.terms.steps_per_passage).await?;
        let verdict = match fault.or_else(|| self.too_dear(moves.len(), start.cost_of(&moves))) {
            Some(fault) => Err(fault),
            None if self.terms.expanded.is_some() => Err(phrase!("exam-needs-search")),
            None if self.is_solvable => Ok(phrase!("puzzle-solved", steps = moves.len())),
            None => Ok(phrase!("exam-has-none")),
        };
        Ok(Check::at(start, &moves, verdict))
    }

    fn too_dear(&self, steps: usize, cost: u32) -> Option<Phrase> {
        let least = self.least.filter(|&least| cost > least)?;
        Some(if !self.maze.as_ref().is_some_and(|maze| maze.forest.has_mud()) {
            phrase!("puzzle-solved-longer", steps, shortest = least)
        } else {
            phrase!("exam-too-dear", cost, least)
        })
    }

    async fn doubt_walk(&self, start: &Walk) -> Option<Phrase> {
        let mut last = None;
        for agent in ["left-hand", "right-hand", "tremaux", "explorer"] {
            let walker = MazeLevel::roster().build(&Spec::named(agent), seeded(1)).ok()?;
            let check = self.judge_walk(start, walker).await.ok().filter(|check| check.credit < 1.0)?;
            last = Some(phrase!("doubt-agent", agent, cause = check.remark));
        }
        last
    }

    async fn doubt_search(&self, most: u64) -> Option<Phrase> {
        let (subject, mut fewest) = (Subject::Game(Box::new(self.level.clone())), None);
        let all = Algorithm::ALL
            .into_iter()
            .rev()
            .filter(|&one| self.terms.algorithm.is_none_or(|named| named == one));
        for search in all.map(Algorithm::name) {
            let study = jobs::timeout(TRIAL, subject.study(&Spec::named(search), 1)).await;
            let Some(Ok(study)) = study else { continue };
            let is_right = match study.findings {
                Findings::Route { cost, .. } => self.least.is_none_or(|least| cost <= least.into()),
                _ => false,
            };
            if is_right && fewest.is_none_or(|(nodes, _)| study.work() < nodes) {
                fewest = Some((study.work(), search));
            }
            // The goal is taken, and not expanded.
            if !self.is_solvable || fewest.is_some_and(|(nodes, _)| nodes <= most + 1) {
                return None;
            }
        }
        Some(match fewest {
            Some((nodes, agent)) => phrase!("doubt-nodes", agent, nodes = nodes - 1, most),
            None => phrase!("doubt-no-search", most),
        })
    }
}
