//! Runs an attempt within its limits, for whoever is watching.

use std::time::Duration;

use super::{Attempt, AttemptEnd, Conclusion, Limit, Report, SearchPlan, Searchable};
use crate::engine::{Bytes, OptionInfo, Options, Spec, seeded};
use crate::games::python_problem::overestimate;
use crate::jobs;
use crate::platform::Instant;
use crate::search::state_space::{Measures, Plan};
use crate::search::trace::{Log, SearchEvent};
use crate::words::Phrase;

pub(crate) const TIME: OptionInfo = OptionInfo::new("time", "100s");
pub(crate) const MEMORY: OptionInfo = OptionInfo::memory("1GB");
/// `best` takes this option in every game. A puzzle is searched on one thread, whatever it allows.
pub(crate) const THREADS: OptionInfo = OptionInfo::new("threads", "1");

/// Steps between looks at the clock.
const STRIDE: u32 = 512;

/// How long our own solver may take to check somebody else's solution.
const CHECKING_TIME: Duration = Duration::from_secs(5);

/// Follows a solver's work. The time that it takes is not charged to the search.
pub(crate) trait Observer<P: Searchable>: Send {
    /// Tables are being built, and this share of them is done.
    fn building(&mut self, _share: f32) {}

    /// If it wants the events of a step, how many steps on that is at most.
    fn listens_after(&self) -> Option<u32> {
        None
    }

    fn searched(
        &mut self,
        _events: Vec<SearchEvent<P>>,
        _so_far: Measures,
        _time: Duration,
        _has_ended: bool,
    ) {
    }
}

pub(crate) struct Unwatched;

impl<P: Searchable> Observer<P> for Unwatched {}

/// Sets an attempt going from a position, within so many bytes.
type Begin<P> = dyn Fn(&P, usize) -> Result<Box<dyn Attempt<P>>, Limit> + Send + Sync;

enum Opening<P: Searchable> {
    Search(SearchPlan),
    Own(Box<Begin<P>>),
}

/// The kind of work that a solver does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    Search(Plan),
    Rows,
    Anytime,
    External,
}

/// An agent that looks for a goal. It keeps nothing from one position to the next.
pub(crate) struct Solver<P: Searchable> {
    pub method: Approach,
    pub time: Duration,
    pub memory: usize,
    opening: Opening<P>,
}

impl<P: Searchable> Solver<P> {
    pub fn new(
        method: Approach,
        options: &Options,
        begin: impl Fn(&P, usize) -> Result<Box<dyn Attempt<P>>, Limit> + Send + Sync + 'static,
    ) -> Result<Self, Phrase> {
        Self::following(method, options, Opening::Own(Box::new(begin)))
    }

    pub fn searching(plan: SearchPlan, options: &Options) -> Result<Self, Phrase> {
        Self::following(Approach::Search(plan.plan), options, Opening::Search(plan))
    }

    fn following(method: Approach, options: &Options, opening: Opening<P>) -> Result<Self, Phrase> {
        options.optional::<u32>(THREADS.name)?;
        let memory = options.optional::<Bytes>(MEMORY.name)?.map_or(usize::MAX, |bytes| bytes.0);
        Ok(Self { method, time: options.optional(TIME.name)?.unwrap_or(Duration::MAX), memory, opening })
    }

    pub fn from_spec(spec: &Spec) -> Result<Self, Phrase> {
        // No solver makes a random choice.
        P::solvers().build(spec, seeded(0))
    }

    /// One of our own agents, with its usual options but for the time.
    pub fn named(name: &str, time: Duration) -> Self {
        Self { time, ..Self::from_spec(&Spec::named(name)).expect("the roster lists this agent") }
    }

    /// Somebody else's solution is called shortest only if our own solver proves it.
    pub async fn solve(&self, start: &P, observer: &mut dyn Observer<P>) -> Report<P::Move> {
        let mut report = self.attempt(start, observer).await;
        if let (Conclusion::Solved, Some(audit), true) = (&report.conclusion, &mut report.audit, P::IS_PUZZLE)
        {
            let best = Self::named("best", CHECKING_TIME).attempt(start, &mut Unwatched).await;
            report.measures.at_least = best.measures.at_least;
            report.optimal = report.moves.len() == best.measures.at_least as usize;
            audit.shortest = (best.optimal || report.optimal).then_some(best.measures.at_least as usize);
            let least = audit.shortest.map(|steps| steps as u32);
            audit.overestimate = overestimate(start, &report.moves, &audit.estimates, least);
        }
        report
    }

    /// Sets it going, for a caller that keeps the time itself.
    pub async fn open(
        &self,
        start: &P,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<P>>, Limit> {
        match &self.opening {
            Opening::Search(plan) => start.begin(*plan, self.memory, progress).await,
            Opening::Own(begin) => start
                .closed_to_programs()
                .map_or_else(|| begin(start, self.memory), |cause| Err(Limit::Other(cause))),
        }
    }

    async fn attempt(&self, start: &P, observer: &mut dyn Observer<P>) -> Report<P::Move> {
        let mut audit = (self.method == Approach::External).then(Default::default);
        let (mut measures, mut time, mut preparation) = (Measures::default(), Duration::ZERO, Duration::ZERO);
        let finish = if let Some(cause) = start.impossibility() {
            AttemptEnd::Unsolvable(cause)
        } else {
            let began = Instant::now();
            let attempt = self.open(start, &mut |share| observer.building(share)).await;
            preparation = began.elapsed();
            match attempt {
                Ok(mut attempt) => {
                    let finish = self.drive(attempt.as_mut(), &mut time, observer).await;
                    (measures, audit) = (attempt.measures(), attempt.audit());
                    finish
                }
                Err(limit) => AttemptEnd::GaveUp(limit),
            }
        };
        let (conclusion, moves, optimal, reasons) = match finish {
            AttemptEnd::Solved { moves, optimal, reasons } => (Conclusion::Solved, moves, optimal, reasons),
            AttemptEnd::Unsolvable(cause) => (Conclusion::Unsolvable(cause), Vec::new(), false, Vec::new()),
            AttemptEnd::GaveUp(limit) => (Conclusion::GaveUp(limit), Vec::new(), false, Vec::new()),
        };
        measures.at_least =
            if optimal { moves.len() as u32 } else { measures.at_least.max(start.lower_bound()) };
        Report { conclusion, moves, optimal, measures, time, preparation, audit, reasons }
    }

    async fn drive(
        &self,
        attempt: &mut dyn Attempt<P>,
        time: &mut Duration,
        observer: &mut dyn Observer<P>,
    ) -> AttemptEnd<P::Move> {
        loop {
            let (wanted, mut events, began) = (observer.listens_after(), Vec::new(), Instant::now());
            let log = Log::to(&mut events).on_if(wanted.is_some());
            let finish = attempt.advance(wanted.unwrap_or(STRIDE).clamp(1, STRIDE), log);
            *time += began.elapsed();
            let finish = finish.or_else(|| attempt.keep_time(*time, self.time.saturating_sub(*time)));
            observer.searched(events, attempt.measures(), *time, finish.is_some());
            if let Some(finish) = finish {
                return finish;
            }
            jobs::yield_now().await;
        }
    }
}

/// An agent's solution, or why it has none.
pub(crate) async fn play_out<P: Searchable>(start: &P, agent: &Spec) -> Result<Vec<P::Move>, Phrase> {
    let report = Solver::from_spec(agent)?.solve(start, &mut Unwatched).await;
    if report.is_solved() { Ok(report.moves) } else { Err(report.summary()) }
}

/// One of our own agents at work, with nobody watching.
pub(crate) async fn quietly<P: Searchable>(agent: &str, time: Duration, start: &P) -> Report<P::Move> {
    Solver::named(agent, time).solve(start, &mut Unwatched).await
}
