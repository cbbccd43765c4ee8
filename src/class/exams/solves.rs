//! `Solves`: a search, or a blind walk, must reach the goal.

use std::any::Any;
use std::time::Duration;

use super::{Check, Exam};
use crate::external::python::{Kit, Role, Script};
use crate::games::maze::agents::python::blind;
use crate::games::maze::{Referee, Walk, WalkEnd, Way, usual_step_limit};
use crate::games::posed::{Claim, Found, Posed, overestimate};
use crate::games::sliding::{Conclusion, Sliding, quietly};
use crate::jobs::BoxFuture;
use crate::words::{Phrase, phrase};

/// How long our own solver may take over a level.
const SOLVING_TIME: Duration = Duration::from_secs(100);

/// A problem that Recreo can solve itself.
pub(super) trait Solvable: Posed {
    /// A solution, if there is any, and one of the least cost if that is asked for.
    fn solution(
        &self,
        cheapest: bool,
    ) -> impl Future<Output = Result<Option<Vec<Self::Move>>, Phrase>> + Send;
}

impl Solvable for Walk {
    async fn solution(&self, _: bool) -> Result<Option<Vec<Way>>, Phrase> {
        Ok(self.forest.cheapest_route(self.cell))
    }
}

impl<P: Sliding> Solvable for P {
    async fn solution(&self, cheapest: bool) -> Result<Option<Vec<P::Move>>, Phrase> {
        let report = quietly(if cheapest { "best" } else { P::QUICK_AGENT }, SOLVING_TIME, self).await;
        match report.conclusion {
            Conclusion::Solved => Ok(Some(report.moves)),
            Conclusion::Unsolvable(_) => Ok(None),
            Conclusion::GaveUp(_) => Err(phrase!("exam-too-hard", cause = report.summary())),
        }
    }
}

pub(super) async fn exam<P: Solvable>(
    start: P,
    shortest: bool,
    most_expanded: Option<u64>,
    is_blind: bool,
) -> Result<Box<dyn Exam>, Phrase> {
    let solution = start.solution(shortest).await?;
    let least = solution.as_ref().filter(|_| shortest).map(|moves| start.cost_of(moves));
    Ok(Box::new(Solves { start, is_solvable: solution.is_some(), least, most_expanded, is_blind }))
}

struct Solves<P> {
    start: P,
    is_solvable: bool,
    /// The least cost, if no more is allowed.
    least: Option<u32>,
    most_expanded: Option<u64>,
    is_blind: bool,
}

impl<P: Posed> Exam for Solves<P> {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(async move {
            let mut kit = Script { role: self.is_blind.then_some(Role::Step), ..script }.start().await?;
            let maze = (&self.start as &dyn Any).downcast_ref::<Walk>().filter(|_| kit.role == Role::Step);
            Ok(match maze {
                Some(start) => self.judge_walk(start, kit).await?,
                None => self.judge_search(&Found::by(&mut kit, &self.start).await),
            })
        })
    }
}

impl<P: Posed> Solves<P> {
    fn judge_search(&self, found: &Found<P>) -> Check {
        let (moves, cost) = (&found.moves[..], self.start.cost_of(&found.moves));
        let expanded = found.counts.map(|[expanded, _]| expanded);
        let verdict = match (&found.claim, self.too_dear(moves.len(), cost)) {
            (Claim::Failed(cause), _) => Err(cause.clone()),
            (Claim::NoSolution, _) => self.judge_no_solution(),
            (Claim::Solved, Some(remark)) => {
                match overestimate(&self.start, moves, &found.estimates, self.least) {
                    Some((made, cause)) => {
                        let remark = phrase!("exam-and", first = remark, second = cause);
                        return Check::at(&self.start, &moves[..made], Err(remark));
                    }
                    None => Err(remark),
                }
            }
            (Claim::Solved, None) => {
                let solved = phrase!("puzzle-solved", steps = moves.len());
                let and = |second| phrase!("exam-and", first = solved, second = second);
                match (expanded, self.most_expanded) {
                    (None, None) => Ok(and(phrase!("python-uncounted"))),
                    (None, Some(_)) => Err(and(phrase!("python-uncounted"))),
                    (Some(nodes), Some(most)) if nodes > most => {
                        Err(and(phrase!("exam-too-many-nodes", nodes = nodes, most = most)))
                    }
                    (Some(nodes), _) => Ok(and(phrase!("exam-nodes", nodes = nodes))),
                }
            }
        };
        // A route is seen best at its end, and a puzzle before it is solved.
        let is_route = (&self.start as &dyn Any).is::<Walk>();
        Check::at(&self.start, if is_route || found.claim != Claim::Solved { moves } else { &[] }, verdict)
    }

    async fn judge_walk(&self, start: &Walk, kit: Kit) -> Result<Check, Phrase> {
        let referee = Referee::new(start.clone(), blind(kit), usual_step_limit(&start.forest))?;
        let report = referee.finish().await;
        let mut moves = &report.moves[..];
        let verdict = match &report.ending {
            WalkEnd::Solved if self.most_expanded.is_some() => Err(phrase!("exam-needs-search")),
            WalkEnd::Solved => {
                let solved = phrase!("puzzle-solved", steps = moves.len());
                self.too_dear(moves.len(), start.cost_of(moves)).map_or(Ok(solved), Err)
            }
            WalkEnd::Unsolvable => self.judge_no_solution(),
            WalkEnd::GaveUp if moves.len() < usual_step_limit(&start.forest) => self.judge_no_solution(),
            WalkEnd::Loops(circle) => {
                // Two laps show it as well as a hundred.
                let lap = circle.steps.max(1);
                while let Some(last) = moves.len().checked_sub(3 * lap).map(|first| &moves[first..])
                    && last[lap..] == last[..2 * lap]
                {
                    moves = &moves[..moves.len() - lap];
                }
                Err(circle.in_words())
            }
            ending => Err(ending.in_words()),
        };
        Ok(Check::at(start, moves, verdict))
    }

    fn judge_no_solution(&self) -> Result<Phrase, Phrase> {
        if self.is_solvable { Err(phrase!("exam-has-solution")) } else { Ok(phrase!("exam-has-none")) }
    }

    fn too_dear(&self, steps: usize, cost: u32) -> Option<Phrase> {
        let least = self.least.filter(|&least| cost > least)?;
        Some(if cost as usize == steps {
            phrase!("puzzle-solved-longer", steps = steps, shortest = least)
        } else {
            phrase!("exam-too-dear", cost = cost, least = least)
        })
    }
}
