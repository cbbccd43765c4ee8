//! An agent that sees the map: she searches it, a cell at a time, and then walks the route found.

use std::pin::pin;
use std::time::Duration;

use super::{Act, Decision, Halt, Knowledge, MazeAgent, Mind, Rule, Senses, Walker};
use crate::games::maze::{Move, Walk};
use crate::games::solving::{Approach, Attempt, AttemptEnd, Limit, Solver};
use crate::jobs;
use crate::platform::Instant;
use crate::search::state_space::{Measures, Strategy};
use crate::search::trace::{Log, SearchEvent};
use crate::words::Phrase;

/// Nodes between looks at the clock.
const STRIDE: u32 = 4096;
/// Past this many cells and four times the map, she no longer stops at each: a search that
/// examines the same cells again and again may go on for billions.
const MOST_EXAMINED: usize = 100_000;

impl From<Solver<Walk>> for MazeAgent {
    fn from(solver: Solver<Walk>) -> Self {
        use Rule::*;
        let rules: &[Rule] = match solver.method {
            Approach::Search(plan) => match plan.strategy {
                Strategy::BreadthFirst => &[Oldest, FollowRoute],
                Strategy::DepthFirst => &[Newest, FollowRoute],
                Strategy::IterativeDeepening | Strategy::IdaStar => &[Newest, Deepen, FollowRoute],
                Strategy::Bidirectional => &[BothEnds, FollowRoute],
                Strategy::UniformCost => &[Cheapest, FollowRoute],
                Strategy::Greedy => &[Nearest, FollowRoute],
                Strategy::Beam(_) => &[InBeam, FollowRoute],
                Strategy::AStar => &[Promising, FollowRoute],
            },
            _ => &[Expanded, FollowRoute],
        };
        let brief = move |start: Walk| {
            // A maze has no tables to build, so there is nothing to wait for.
            let attempt = jobs::run_slice(pin!(solver.open(&start, &mut |_| {})));
            let attempt = attempt.ok().and_then(Result::ok).expect("a maze's search begins at once");
            Ok::<_, Phrase>(Box::new(Searcher::new(&start, attempt, rules[0], solver.time)) as Box<dyn Walker>)
        };
        MazeAgent { rules, knowledge: Knowledge::Rules(Box::new(brief)) }
    }
}

pub(super) struct Searcher {
    /// `None` once it has ended.
    attempt: Option<Box<dyn Attempt<Walk>>>,
    /// The rule that picks from the frontier.
    rule: Rule,
    time_left: Duration,
    most_examined: usize,
    /// How many more cells she stops at.
    to_examine: usize,
    events: Vec<SearchEvent<Walk>>,
    measures: Measures,
    /// The steps still to walk, the last first, or why there are none.
    route: Result<Vec<Move>, Halt>,
}

impl Searcher {
    pub fn new(start: &Walk, attempt: Box<dyn Attempt<Walk>>, rule: Rule, time_left: Duration) -> Self {
        let (most_examined, route) = (MOST_EXAMINED + 4 * start.forest.open(), Err(Halt::GivesUp));
        Self {
            attempt: Some(attempt),
            rule,
            time_left,
            most_examined,
            to_examine: 0,
            events: Vec::new(),
            measures: Measures::default(),
            route,
        }
    }

    #[inline(never)]
    fn search(&mut self) -> Option<Decision> {
        let (attempt, began, is_watched) = (self.attempt.as_mut()?, Instant::now(), self.to_examine > 0);
        self.events.clear();
        let end =
            attempt.advance(if is_watched { 1 } else { STRIDE }, Log::to(&mut self.events).on_if(is_watched));
        (self.measures, self.time_left) =
            (attempt.measures(), self.time_left.saturating_sub(began.elapsed()));
        if let Some(end) = end.or_else(|| attempt.keep_time(Duration::ZERO, self.time_left)) {
            self.attempt = None;
            self.route = match end {
                AttemptEnd::Solved { mut moves, .. } => {
                    moves.reverse();
                    Ok(moves)
                }
                AttemptEnd::Unsolvable(_) => Err(Halt::NoRoute),
                // A student's claim that there is no route is for the referee to judge.
                AttemptEnd::GaveUp(Limit::Lost(_)) if self.rule == Rule::Expanded => Err(Halt::NoRoute),
                AttemptEnd::GaveUp(Limit::Other(cause)) => Err(cause.into()),
                AttemptEnd::GaveUp(_) => Err(Halt::GivesUp),
            };
        }
        let Some((walk, costs)) = SearchEvent::taken(&self.events) else {
            return self.attempt.is_some().then_some(Decision::WAIT);
        };
        self.to_examine -= 1;
        let rule =
            if let [SearchEvent::Restarted { .. }, ..] = self.events[..] { Rule::Deepen } else { self.rule };
        let so_far = costs.g.filter(|_| !matches!(rule, Rule::Nearest | Rule::InBeam)).unwrap_or(0.0) as u32;
        let mind = Mind::Cost { so_far, guess: (costs.h.unwrap_or(0.0).round() as u32).min(1 << 30) };
        Some(Decision { act: Act::Examine(walk.cell as u32), rule, mind })
    }
}

impl Walker for Searcher {
    fn decide(&mut self, _: Senses) -> Result<Decision, Halt> {
        if self.attempt.is_some()
            && let Some(decision) = self.search()
        {
            return Ok(decision);
        }
        let route = self.route.as_mut().map_err(|halt| halt.clone())?;
        let act = route.pop().ok_or(Halt::GivesUp)?.way().map_or(Act::Stay, Act::Step);
        Ok(Decision { act, rule: Rule::FollowRoute, mind: Mind::Distance(route.len() as u32 + 1) })
    }

    fn think_aloud(&mut self) {
        self.to_examine = self.most_examined;
    }

    fn take_events(&mut self) -> (Vec<SearchEvent<Walk>>, Measures) {
        (std::mem::take(&mut self.events), self.measures)
    }
}
