//! Blind walkers: `WalksLike`, which must take the steps of one of ours, and `Solves` with no map.

use rustc_hash::FxHashMap;

use super::check::{AnyExam, Check, Exam};
use crate::class::question::{Case, Material, Question, Task};
use crate::engine::{Spec, seeded};
use crate::external::python::{Role, Script};
use crate::games::maze::agents::python::blind;
use crate::games::maze::agents::{Act, Decision, MazeAgent};
use crate::games::maze::generate::{Method, Recipe};
use crate::games::maze::{MazeLevel, Move, Referee, UNREACHED, Walk, WalkEnd, Way, usual_step_limit};
use crate::games::{Listed, Setup};
use crate::jobs;
use crate::levels::Level;
use crate::words::{Caption, Phrase, phrase};

pub(super) fn start_of(level: &Level) -> Option<Walk> {
    level.setup.get().map(|maze: &MazeLevel| level.game_so_far(maze).position().clone())
}

/// Mazes that nobody has seen before the seed is chosen. They have a route as the question's own do, in turn.
pub(super) async fn unseen(question: &Question, seed: u64) -> Vec<Case> {
    let has_route = |case: &Case| match &case.material {
        Material::Level(level) => {
            start_of(level).map(|start| start.forest.shortest_route(start.cell).is_some())
        }
        _ => None,
    };
    let (routes, mut rng, mut cases) =
        (question.cases.iter().filter_map(has_route), seeded(seed), Vec::new());
    for (number, solvable) in (0..question.unseen).zip(routes.collect::<Vec<_>>().into_iter().cycle()) {
        let recipe = Recipe {
            method: Method::ALL[number % Method::ALL.len()],
            rows: 15,
            columns: 21,
            loops: [0.15, 0.4, 0.0][number % 3],
            solvable,
            // Any of our walkers then arrives, so there is an end to the steps that must be matched.
            house_on_edge: matches!(question.task, Task::WalksLike { .. }),
            seed: rng.below(1 << 30) as u64,
        };
        let setup = recipe.grow(|_| {}).await.expect("the size is allowed").into_any();
        let name = Caption::of(&phrase!("exam-unseen", number = number + 1));
        let material = Material::Level(Box::new(Level { name, ..Level::new("", setup) }));
        cases.push(Case { material, written: String::new(), is_hidden: false });
    }
    cases
}

/// Her steps, and why they neither reach a house nor prove that none can be reached.
pub(super) async fn walk(
    start: &Walk,
    walker: MazeAgent,
    steps_per_passage: Option<u32>,
) -> Result<(Vec<Move>, Option<Phrase>), Phrase> {
    let (forest, distances) = (&start.forest, start.forest.distances(&[start.cell]));
    let mut cells: Vec<_> = (0..forest.area()).filter(|&cell| distances[cell] != UNREACHED).collect();
    cells.sort_by_key(|&cell| distances[cell]);
    let passages = cells.iter().map(|&cell| forest.ways(cell).len()).sum::<usize>() / 2;
    let most = steps_per_passage.map_or(usual_step_limit(forest), |steps| steps as usize * passages);
    let report = Referee::new(start.clone(), walker, most + 1)?.finish().await;

    let (mut moves, mut here) = (report.moves, start.clone());
    let (mut walked, mut has_stood) = (FxHashMap::<_, usize>::default(), vec![false; forest.area()]);
    has_stood[here.cell] = true;
    for &way in &moves {
        let before = here.cell;
        here.step(way);
        has_stood[here.cell] = true;
        *walked.entry((before.min(here.cell), before.max(here.cell))).or_default() += 1;
    }
    let missed = cells.into_iter().find(|&cell| !has_stood[cell]).map(|cell| forest.row_and_column(cell));
    let fault = match (report.ending, missed) {
        (WalkEnd::Loops(circle), _) => {
            // Two laps show it as well as a hundred.
            let lap = circle.steps.max(1);
            while let Some(last) = moves.len().checked_sub(3 * lap).map(|first| &moves[first..])
                && last[lap..] == last[..2 * lap]
            {
                moves.truncate(moves.len() - lap);
            }
            Some(circle.in_words())
        }
        (WalkEnd::Failed(cause), _) => Some(*cause),
        (WalkEnd::GaveUp, None) if moves.len() > most => Some(phrase!("walk-never-stops", steps = most)),
        _ if moves.len() > most => {
            let times = walked.into_values().max().unwrap_or(0);
            Some(phrase!("walk-too-long", steps = most, passages, times))
        }
        (WalkEnd::Solved, _) | (_, None) => None,
        (_, Some((row, column))) => Some(phrase!("walk-unproved", row = row + 1, column = column + 1)),
    };
    Ok((moves.into_iter().map(Move::Step).collect(), fault))
}

pub(super) async fn like(start: Walk, agent: &Spec) -> Result<Box<dyn AnyExam>, Phrase> {
    let mut walks = Vec::new();
    for seed in 0..8 {
        let walker = MazeLevel::roster().build(agent, seeded(seed))?;
        walks
            .push(Referee::new(start.clone(), walker, usual_step_limit(&start.forest))?.finish().await.moves);
    }
    walks.dedup();
    let [model] = <[_; 1]>::try_from(walks).map_err(|_| phrase!("exam-by-chance", agent = agent.label()))?;
    Ok(Box::new(WalksLike { start, agent: agent.label(), model }))
}

struct WalksLike {
    start: Walk,
    agent: String,
    model: Vec<Way>,
}

impl Exam for WalksLike {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let kit = Script { role: Some(Role::Step), ..script }.start().await?;
        let (mut referee, mut moves) =
            (Referee::new(self.start.clone(), blind(kit), usize::MAX)?, Vec::new());
        let verdict = loop {
            let Some(&wanted) = self.model.get(moves.len()) else {
                break Ok(phrase!("exam-same-steps", steps = moves.len(), agent = &self.agent));
            };
            let parting = |key| {
                let phrase = Phrase::keyed(key).with("step", moves.len() + 1).with("agent", &self.agent);
                phrase.with("wanted", wanted.in_words())
            };
            match referee.advance() {
                Ok(Decision { act: Act::Step(way), .. }) if way == wanted => moves.push(way.into()),
                Ok(Decision { act: Act::Step(way), .. }) => {
                    break Err(parting("exam-other-step").with("way", way.in_words()));
                }
                Ok(_) => jobs::yield_now().await,
                Err(WalkEnd::Failed(cause)) => break Err(*cause),
                Err(_) => break Err(parting("exam-no-step")),
            }
        };
        Ok(Check::at(&self.start, &moves, verdict))
    }
}
