//! The walks on show, on one timeline: a single walk, or a race.

use super::outing::Outing;
use crate::engine::{Position, Spec};
use crate::games::Setup;
use crate::games::maze::{Ending, MazeLevel, Way};
use crate::gui::session::Session;
use crate::playthrough::Timeline;

pub(super) struct Lanes {
    pub level: MazeLevel,
    seed: u64,
    /// At least one. The player, if racing, has the first.
    outings: Vec<Outing>,
    /// The one whose mind is on show.
    pub focus: usize,
    /// The agent that the player took over from, or would hand back to.
    last_agent: Spec,
    cursor: usize,
    /// Goes up whenever the walks are replaced, so that drawings of them are not reused.
    pub edition: u64,
}

impl Lanes {
    pub fn resume(level: &MazeLevel, session: &Session) -> Self {
        let seat = session.seats.first().cloned().unwrap_or_else(Spec::human);
        let moves = session.level.replay.moves(&level.opening());
        let outing = Outing::resume(level.start(), seat.clone(), session.seed, &moves);
        Self {
            level: level.clone(),
            seed: session.seed,
            cursor: outing.past().len(),
            outings: vec![outing],
            focus: 0,
            last_agent: if seat.is_human() { Spec::named("tremaux") } else { seat },
            edition: 0,
        }
    }

    pub fn all(&self) -> &[Outing] {
        &self.outings
    }

    pub fn watched(&self) -> &Outing {
        &self.outings[self.focus]
    }

    /// The walk that the player steers.
    pub fn player(&self) -> Option<&Outing> {
        self.outings.first().filter(|outing| outing.seat().is_human())
    }

    pub fn last_agent(&self) -> &Spec {
        &self.last_agent
    }

    pub fn is_race(&self) -> bool {
        self.outings.len() > 1
    }

    pub fn is_recording(&self) -> bool {
        self.outings.iter().any(Outing::is_recording)
    }

    pub fn is_over(&self) -> bool {
        self.outings.iter().all(|outing| outing.ending().is_some())
    }

    /// Those who are home in the fewest steps.
    pub fn winners(&self) -> Vec<&Outing> {
        let home = || self.outings.iter().filter(|outing| outing.ending() == Some(Ending::Solved));
        let fewest = home().map(|outing| outing.now.steps).min();
        home().filter(|outing| Some(outing.now.steps) == fewest).collect()
    }

    /// Sets these seats at the entrance. Two or more make a race.
    pub fn line_up(&mut self, seats: &[Spec]) {
        let set_out = |seat: &Spec| Outing::new(self.level.start(), seat.clone(), self.seed, seats.len() > 1);
        self.outings = seats.iter().map(set_out).collect();
        (self.cursor, self.focus) = (0, self.focus.min(seats.len() - 1));
        self.edition += 1;
    }

    pub fn restart(&mut self) {
        self.line_up(&self.outings.iter().map(|outing| outing.seat().clone()).collect::<Vec<_>>());
    }

    /// Hands over in mid-walk. After the end it starts afresh, unless the player comes to rescue her.
    pub fn hand_to(&mut self, seat: Spec) {
        if !seat.is_human() {
            self.last_agent = seat.clone();
        }
        let is_finished = self.watched().now.walk.is_over() || self.is_over() && !seat.is_human();
        if is_finished || self.is_race() {
            return self.line_up(&[seat]);
        }
        self.outings[0].hand_to(seat, self.seed, false);
        self.edition += 1;
    }

    /// From the player to the last agent, or from an agent to the player.
    pub fn switch(&mut self) {
        self.hand_to(if self.watched().seat().is_human() { self.last_agent.clone() } else { Spec::human() });
    }

    /// Takes the first step at once, and leaves the rest to the timeline.
    pub fn run(&mut self, ways: &[Way], starts_run: bool) {
        if !ways.is_empty() {
            self.outings[0].plan_run(ways, starts_run);
            self.seek(self.cursor + usize::from(starts_run));
            self.edition += 1;
        }
    }

    /// Says whether the player had a run to take back.
    pub fn undo_run(&mut self) -> bool {
        let is_undone = self.player().is_some() && self.outings[0].undo_run();
        if is_undone {
            self.seek(self.outings[0].past().len());
        }
        is_undone
    }

    pub fn listen(&mut self) {
        self.outings.iter_mut().for_each(Outing::listen);
        self.seek(self.cursor);
    }
}

impl Timeline for Lanes {
    /// Everyone waits for the player or a slow program, so a race is won on steps and not on speed.
    fn len(&self) -> usize {
        let is_pacing = |outing: &&Outing| outing.is_recording() || outing.awaits_player();
        let slowest = self.outings.iter().filter(is_pacing).map(Outing::len).min();
        slowest.or(self.outings.iter().map(Outing::len).max()).unwrap_or(0)
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn seek(&mut self, steps: usize) {
        self.cursor = steps.min(self.len());
        self.outings.iter_mut().for_each(|outing| outing.seek(self.cursor));
    }
}
