//! Both puzzles as games for one player.

use std::time::Duration;

use serde_json::Value;

use super::{Grid, Report, Sliding, Solver, Unwatched, comparison, roster, solve};
use crate::engine::{OptionInfo, Options, Spec, seeded};
use crate::games::one_player::{Comparison, Generated, OnePlayer, Par, Tally, Task};
use crate::games::results::Results;
use crate::games::{MoveOf, Setup};
use crate::record::GameResult;
use crate::terminal::{Console, Failure};
use crate::words::{Caption, Phrase, phrase};

/// How long `generate` looks before it says that it found nothing.
const GENERATING_TIME: Duration = Duration::from_secs(30);

impl<P: Sliding, S: Setup<Position = P> + From<P>> OnePlayer for S {
    type Run = Report<P::Move>;

    fn usual_rivals() -> Vec<Spec> {
        roster::<P>().0.iter().filter(|entry| entry.is_ours()).map(|entry| Spec::named(entry.name)).collect()
    }

    async fn generate(recipe: &Spec, seed: u64) -> Result<Generated<Self>, Phrase> {
        const OPTIONS: &[OptionInfo] = &[OptionInfo::new("size", ""), OptionInfo::new("steps", "")];
        let options = Options::check(recipe, OPTIONS)?;
        let (rows, columns) = options.given("size")?.unwrap_or((P::USUAL_GRID.rows, P::USUAL_GRID.columns));
        let steps = options.given("steps")?.unwrap_or((rows.saturating_mul(columns) / 2 * 3).min(40));
        let start = P::generate(Grid::new(rows, columns), steps, GENERATING_TIME, &mut seeded(seed)).await?;
        let name = Caption::of(&phrase!("puzzle-generated", rows, columns, steps));
        Ok(Generated { setup: start.into(), family: name.clone(), name, preamble: String::new() })
    }

    async fn par(&self, _: bool, time: Duration) -> Option<Par> {
        let report = super::verdict::shortest(self.opening().position(), time).await;
        (report.is_solved() && report.optimal).then_some(Par { steps: report.moves.len(), walker: None })
    }

    async fn good_length(&self, time: Duration) -> Option<usize> {
        let report = super::quietly(P::GOOD_AGENT, time, self.opening().position()).await;
        report.is_solved().then_some(report.moves.len())
    }

    async fn narrate(
        &self,
        agent: &Spec,
        _: u64,
        mut tell: impl FnMut(MoveOf<Self>, Phrase) -> Result<(), Failure>,
    ) -> Result<GameResult, Failure> {
        let (start, report) = (self.opening(), self.run(&Task::new(agent.clone()), 0).await?);
        for (index, name) in start.position().line_names(&report.moves).iter().enumerate() {
            tell(report.moves[index], report.reason(index, name))?;
        }
        Ok(report.result())
    }

    fn print_solution(
        &self,
        position: &P,
        name: &Caption,
        task: &Task,
        console: &Console,
    ) -> Result<(), Failure> {
        solve::print(position, name, task, console)
    }

    async fn run(&self, task: &Task, _: u64) -> Result<Self::Run, Phrase> {
        let mut solver = Solver::from_spec(&task.agent)?;
        solver.time = task.time.unwrap_or(solver.time);
        Ok(solver.solve(self.opening().position(), &mut Unwatched).await)
    }

    fn result(run: &Self::Run) -> GameResult {
        run.result()
    }

    fn tally_as_json(tally: &Tally<Self>) -> Value {
        comparison::as_json(tally)
    }

    fn results(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> Vec<Results> {
        vec![comparison::results(comparison, tallies)]
    }

    fn comparison_as_text(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> String {
        comparison::as_text(tallies, comparison.tasks.len())
    }
}
