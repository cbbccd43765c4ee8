//! One Caperucita's walk, which may pass between the player and any agents.

use super::ai::Recorder;
use super::traces::Traces;
use crate::engine::{Position, Spec, Stop, seeded};
use crate::games::Setup;
use crate::games::maze::agents::{Act, Decision, Knowledge, Remark, Rule};
use crate::games::maze::{Ending, MazeLevel, Referee, Walk, Way, usual_step_limit};
use crate::words::{Phrase, say};

/// The window keeps every step with its reason, so it gives up sooner than the terminal.
const MOST_STEPS: usize = 4_000_000;

/// One moment of the timeline.
pub(super) enum Beat {
    /// A click or a key starts a run of one step or more.
    ByHand {
        way: Way,
        starts_run: bool,
    },
    ByAgent(Decision, Option<Box<Remark>>),
}

impl Beat {
    pub fn way(&self) -> Option<Way> {
        match *self {
            Self::ByHand { way, .. } | Self::ByAgent(Decision { act: Act::Step(way), .. }, _) => Some(way),
            Self::ByAgent(..) => None,
        }
    }

    pub fn decision(&self) -> Option<&Decision> {
        if let Self::ByAgent(decision, _) = self { Some(decision) } else { None }
    }
}

/// The part of a walk that one seat made.
pub(super) struct Leg {
    first_beat: usize,
    pub seat: Spec,
    pub rules: &'static [Rule],
    pub knows_house: bool,
}

pub(super) struct Outing {
    start: Walk,
    beats: Vec<Beat>,
    legs: Vec<Leg>,
    cursor: usize,
    recorder: Option<Recorder>,
    /// How an agent's recording ended.
    verdict: Option<Ending>,
    /// Where the beats before the cursor have led.
    pub now: Traces,
}

impl Outing {
    pub fn new(start: Walk, seat: Spec, seed: u64, only_steps: bool) -> Self {
        let mut outing = Self::unseated(start);
        outing.hand_to(seat, seed, only_steps);
        outing
    }

    /// A saved walk. If its agent still takes the same steps, her reasons and memory come back too.
    pub fn resume(start: Walk, seat: Spec, seed: u64, moves: &[Way]) -> Self {
        let mut outing = Self::unseated(start);
        if let Some(mut referee) = outing.seat_agent(seat.clone(), seed)
            && (moves.is_empty() || seat.name != Spec::EXTERNAL)
            && moves.iter().all(|&way| outing.record_step(&mut referee) == Some(way))
        {
            outing.recorder = Some(Recorder::start(referee, false));
            outing.seek(usize::MAX);
        } else {
            outing.beats = moves.iter().map(|&way| Beat::ByHand { way, starts_run: true }).collect();
            outing.seek(usize::MAX);
            outing.hand_to(seat, seed, false);
        }
        outing
    }

    fn unseated(start: Walk) -> Self {
        let now = Traces::new(&start);
        Self { start, beats: Vec::new(), legs: Vec::new(), cursor: 0, recorder: None, verdict: None, now }
    }

    fn record_step(&mut self, referee: &mut Referee) -> Option<Way> {
        loop {
            self.beats.push(Beat::ByAgent(referee.advance(&Stop::default()).ok()?, None));
            if let Some(way) = self.beats.last()?.way() {
                return Some(way);
            }
        }
    }

    /// Gives the rest of the walk, from the moment on show, to another seat.
    pub fn hand_to(&mut self, seat: Spec, seed: u64, only_steps: bool) {
        self.forget_future();
        self.recorder = self.seat_agent(seat, seed).map(|referee| Recorder::start(referee, only_steps));
    }

    fn seat_agent(&mut self, seat: Spec, seed: u64) -> Option<Referee> {
        self.legs.retain(|leg| leg.first_beat < self.cursor);
        self.now.begin_leg();
        let agent = (!seat.is_human()).then(|| MazeLevel::roster().build(&seat, seeded(seed)));
        let built = agent.as_ref().and_then(|agent| agent.as_ref().ok());
        self.legs.push(Leg {
            first_beat: self.cursor,
            seat,
            rules: built.map_or(&[], |agent| agent.rules),
            knows_house: built.is_some_and(|agent| !matches!(agent.knowledge, Knowledge::Blind(_))),
        });
        let limit = usual_step_limit(&self.start.forest).min(MOST_STEPS);
        let referee = agent?.and_then(|agent| Referee::new(self.now.walk.clone(), agent, limit));
        referee.map_err(|cause| self.verdict = Some(Ending::Failed(Box::new(cause)))).ok()
    }

    fn forget_future(&mut self) {
        self.beats.truncate(self.cursor);
        (self.recorder, self.verdict) = (None, None);
    }

    /// Puts the player's steps in place of whatever was to come.
    pub fn plan_run(&mut self, ways: &[Way], starts_run: bool) {
        self.hand_to_player();
        let by_hand = |(index, &way)| Beat::ByHand { way, starts_run: starts_run && index == 0 };
        self.beats.extend(ways.iter().enumerate().map(by_hand));
    }

    /// Takes back the player's last run, and says whether there was one.
    pub fn undo_run(&mut self) -> bool {
        let last = self.past().iter().rposition(|beat| matches!(beat, Beat::ByHand { starts_run: true, .. }));
        last.inspect(|&beat| {
            self.seek(beat);
            self.hand_to_player();
        })
        .is_some()
    }

    fn hand_to_player(&mut self) {
        self.hand_to(Spec::human(), 0, false);
        self.legs.dedup_by(|later, earlier| later.seat.is_human() && earlier.seat.is_human());
    }

    pub fn listen(&mut self) {
        if let Some(ending) = self.recorder.as_mut().and_then(|recorder| recorder.deliver(&mut self.beats)) {
            (self.recorder, self.verdict) = (None, Some(ending));
        }
    }

    /// Going back replays the walk from its start.
    pub fn seek(&mut self, beats: usize) {
        let target = beats.min(self.beats.len());
        if target < self.cursor {
            (self.now, self.cursor) = (Traces::new(&self.start), 0);
        }
        while self.cursor < target {
            if self.cursor > 0 && self.legs.iter().any(|leg| leg.first_beat == self.cursor) {
                self.now.begin_leg();
            }
            self.now.apply(&self.beats[self.cursor]);
            self.cursor += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.beats.len()
    }

    pub fn past(&self) -> &[Beat] {
        &self.beats[..self.cursor]
    }

    pub fn future(&self) -> &[Beat] {
        &self.beats[self.cursor..]
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Who has the walk now.
    pub fn seat(&self) -> &Spec {
        &self.legs[self.legs.len() - 1].seat
    }

    /// Who had it at the moment on show.
    pub fn leg(&self) -> &Leg {
        let begun = self.legs.partition_point(|leg| leg.first_beat <= self.cursor);
        &self.legs[begun.max(1) - 1]
    }

    /// The beat just played, if it belongs to the leg on show.
    pub fn last_beat(&self) -> Option<&Beat> {
        self.past().last().filter(|_| self.cursor > self.leg().first_beat)
    }

    pub fn is_all_by_hand(&self) -> bool {
        self.legs.iter().all(|leg| leg.seat.is_human())
    }

    /// How it ended, if the moment on show is its end.
    pub fn ending(&self) -> Option<Ending> {
        let arrival = self.now.walk.is_over().then_some(Ending::Solved);
        arrival.or_else(|| self.verdict.clone().filter(|_| self.future().is_empty()))
    }

    /// Whether the player has yet to bring her home.
    pub fn awaits_player(&self) -> bool {
        let mut end = self.now.walk.clone();
        self.seat().is_human() && {
            self.future().iter().filter_map(Beat::way).for_each(|way| end.play(way));
            !end.is_over()
        }
    }

    pub fn name(&self) -> String {
        seat_name(&self.leg().seat)
    }
}

pub(super) fn seat_name(seat: &Spec) -> String {
    match MazeLevel::roster().entry(&seat.name) {
        _ if seat.is_human() => say!("ui-you"),
        Ok(entry) => entry.title().to_string(),
        Err(_) => Phrase::verbatim(&seat.name).to_string(),
    }
}
