//! Runs an attempt within its limits, for whoever is watching.

use std::time::{Duration, Instant};

use super::{Attempt, Conclusion, Finish, Limit, MEMORY, Plan, Report, Sliding, THREADS, TIME};
use crate::engine::{Bytes, Options, Spec, Stop, seeded};
use crate::search::puzzle::{Measures, Strategy};
use crate::words::Phrase;

/// Steps between looks at the clock.
const STRIDE: u32 = 512;

/// Follows a solver's work. The time that it takes is not charged to the search.
pub(crate) trait Observer<P: Sliding> {
    /// Tables are being built, and this share of them is done.
    fn building(&mut self, _share: f32) {}

    /// How many steps it wants taken before it next looks.
    fn stride(&self) -> u32 {
        STRIDE
    }

    fn searched(&mut self, _attempt: &dyn Attempt<P>, _time: Duration, _has_ended: bool) {}
}

pub(crate) struct Unwatched;

impl<P: Sliding> Observer<P> for Unwatched {}

/// What a solver may use while it gets ready.
pub(crate) struct Preparation<'a> {
    pub memory: usize,
    pub stop: &'a Stop,
    pub progress: &'a mut dyn FnMut(f32),
}

type Begin<P> = dyn Fn(&P, &mut Preparation) -> Result<Box<dyn Attempt<P>>, Limit> + Send + Sync;

/// The kind of work that a solver does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Search(Strategy),
    Rows,
    External,
}

/// A puzzle's agent. It keeps nothing from one position to the next.
pub(crate) struct Solver<P: Sliding> {
    pub method: Method,
    pub time: Duration,
    pub memory: usize,
    begin: Box<Begin<P>>,
}

impl<P: Sliding> Solver<P> {
    pub fn new(
        method: Method,
        options: &Options,
        begin: impl Fn(&P, &mut Preparation) -> Result<Box<dyn Attempt<P>>, Limit> + Send + Sync + 'static,
    ) -> Result<Self, Phrase> {
        options.optional::<u32>(THREADS.name)?;
        let memory = options.optional::<Bytes>(MEMORY.name)?.map_or(usize::MAX, |bytes| bytes.0);
        Ok(Self {
            method,
            time: options.optional(TIME.name)?.unwrap_or(Duration::MAX),
            memory,
            begin: Box::new(begin),
        })
    }

    pub fn searching(plan: Plan, options: &Options) -> Result<Self, Phrase> {
        Self::new(Method::Search(plan.strategy), options, move |start, preparation| {
            start.begin(plan, preparation)
        })
    }

    pub fn from_spec(spec: &Spec) -> Result<Self, Phrase> {
        // No solver makes a random choice.
        super::roster().build(spec, seeded(0))
    }

    /// One of our own agents, with its usual options but for the time.
    pub fn named(name: &str, time: Duration) -> Self {
        Self::from_spec(&Spec::named(name)).expect("the roster lists this agent").within(time)
    }

    /// The same solver with another time limit.
    pub fn within(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    pub fn solve(&self, start: &P, stop: &Stop, observer: &mut dyn Observer<P>) -> Report<P::Move> {
        let (mut measures, mut time, mut preparation) = (Measures::default(), Duration::ZERO, Duration::ZERO);
        let finish = if let Some(cause) = start.impossibility() {
            Finish::Unsolvable(cause)
        } else {
            let began = Instant::now();
            let progress = &mut |share| observer.building(share);
            let attempt = (self.begin)(start, &mut Preparation { memory: self.memory, stop, progress });
            preparation = began.elapsed();
            attempt.map_or_else(Finish::GaveUp, |mut attempt| {
                let finish = self.drive(attempt.as_mut(), &mut time, stop, observer);
                measures = attempt.measures();
                finish
            })
        };
        let (conclusion, moves, optimal, reasons) = match finish {
            Finish::Solved { moves, optimal, reasons } => (Conclusion::Solved, moves, optimal, reasons),
            Finish::Unsolvable(cause) => (Conclusion::Unsolvable(cause), Vec::new(), false, Vec::new()),
            Finish::GaveUp(limit) => (Conclusion::GaveUp(limit), Vec::new(), false, Vec::new()),
        };
        measures.at_least =
            if optimal { moves.len() as u32 } else { measures.at_least.max(start.lower_bound()) };
        Report { conclusion, moves, optimal, measures, time, preparation, reasons }
    }

    fn drive(
        &self,
        attempt: &mut dyn Attempt<P>,
        time: &mut Duration,
        stop: &Stop,
        observer: &mut dyn Observer<P>,
    ) -> Finish<P::Move> {
        loop {
            let (steps, began) = (observer.stride().clamp(1, STRIDE), Instant::now());
            let finish = attempt.advance(steps);
            *time += began.elapsed();
            let finish = finish
                .or_else(|| stop.is_requested().then_some(Finish::GaveUp(Limit::Stopped)))
                .or_else(|| (*time >= self.time).then_some(Finish::GaveUp(Limit::Time)));
            observer.searched(attempt, *time, finish.is_some());
            if let Some(finish) = finish {
                return finish;
            }
        }
    }
}

/// An agent's solution, or why it has none.
pub(crate) fn play_out<P: Sliding>(start: &P, agent: &Spec) -> Result<Vec<P::Move>, Phrase> {
    let report = Solver::from_spec(agent)?.solve(start, &Stop::default(), &mut Unwatched);
    if report.is_solved() { Ok(report.moves) } else { Err(report.summary()) }
}
