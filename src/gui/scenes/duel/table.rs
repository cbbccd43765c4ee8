//! A two-player game in progress: the moves, the seats, and whoever is thinking.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::engine::{
    History, Insight, Outcome, Proof, Reporter, Side, Spec, Worker, decide_observed, seeded,
};
use crate::games::duel::{BoxedAgent, Duel, DuelLevel, roster};
use crate::gui::session::Session;
use crate::playthrough::{Playthrough, Timeline};
use crate::words::Phrase;

/// An agent's move, with its grounds.
#[derive(Clone, Debug)]
pub(crate) struct Decision<M> {
    pub insight: Insight<M>,
    pub took: Duration,
}

type Answer<G> = Result<(BoxedAgent<G>, Decision<<G as crate::engine::Position>::Move>), Phrase>;

/// An agent at work on one position.
pub(super) struct Thought<G: Duel> {
    pub position: G,
    pub so_far: Option<Insight<G::Move>>,
    pub worker: Worker<Insight<G::Move>, Answer<G>>,
}

impl<G: Duel> Thought<G> {
    /// `build` runs on the worker, since it may read a model or start a program.
    pub fn start(
        game: History<G>,
        build: impl FnOnce() -> Result<BoxedAgent<G>, Phrase> + Send + 'static,
    ) -> Self {
        let position = game.position().clone();
        Self {
            position,
            so_far: None,
            worker: Worker::spawn(move |reporter| think(build()?, &game, reporter)),
        }
    }

    pub fn poll(&mut self) -> Option<Answer<G>> {
        self.worker.poll(|insight| self.so_far = Some(insight))
    }
}

fn think<G: Duel>(
    mut agent: BoxedAgent<G>,
    game: &History<G>,
    reporter: &mut Reporter<Insight<G::Move>>,
) -> Answer<G> {
    let (started, stop) = (std::time::Instant::now(), reporter.stop.clone());
    let insight =
        decide_observed(agent.as_mut(), game, &stop, |agent| reporter.offer_some(|| agent.insight()))?;
    Ok((agent, Decision { insight, took: started.elapsed() }))
}

struct Seat<G: Duel> {
    spec: Spec,
    /// The agent between its moves. The lock is never contended: it only makes the seat `Sync`.
    resting: Mutex<Option<BoxedAgent<G>>>,
}

impl<G: Duel> Seat<G> {
    fn new(spec: Spec) -> Self {
        Self { spec, resting: Mutex::new(None) }
    }

    fn resting(&mut self) -> &mut Option<BoxedAgent<G>> {
        self.resting.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Table<G: Duel> {
    pub level: DuelLevel<G>,
    pub game: Playthrough<G, Decision<G::Move>>,
    seats: [Seat<G>; 2],
    seed: u64,
    thought: Option<Thought<G>>,
    /// A move that is decided, and waits for the timeline. With the position that it answers.
    ready: Option<(G, Decision<G::Move>)>,
    /// With the position in which it happened.
    forfeit: Option<(G, (Side, Phrase))>,
}

impl<G: Duel> Table<G> {
    pub(super) fn new(level: &DuelLevel<G>, session: &Session) -> Self {
        let mut seats = Side::BOTH.map(|side| session.seats[side.index()].clone());
        if level.challenge.is_some() {
            // The level says who moves, and the defence must be perfect.
            let solver =
                seats.iter().find(|seat| seat.is_human()).unwrap_or(&Spec::named(G::ANALYST)).clone();
            seats = [Spec::named(G::ANALYST), Spec::named(G::ANALYST)];
            seats[level.opening.position().turn().index()] = solver;
        }
        let mut game = Playthrough::new(level.opening.clone());
        session.level.replay.moves(&level.opening).into_iter().for_each(|action| game.play(action, None));
        Self {
            level: level.clone(),
            game,
            seats: seats.map(Seat::new),
            seed: session.seed,
            thought: None,
            ready: None,
            forfeit: None,
        }
    }

    pub fn seat(&self, side: Side) -> &Spec {
        &self.seats[side.index()].spec
    }

    pub fn set_seat(&mut self, side: Side, spec: Spec) {
        self.seats[side.index()] = Seat::new(spec);
        self.interrupt();
    }

    /// The title of the agent in a seat.
    pub(super) fn player_name(&self, side: Side) -> Phrase {
        let name = &self.seat(side).name;
        roster::<G>().entry(name).map_or_else(|_| Phrase::verbatim(name), |entry| entry.title())
    }

    /// Who gave up the game at the moment on show, and why.
    pub(super) fn forfeit(&self) -> Option<&(Side, Phrase)> {
        self.forfeit
            .as_ref()
            .filter(|(position, _)| position == self.game.position())
            .map(|(_, forfeit)| forfeit)
    }

    fn is_running(&self) -> bool {
        !self.game.position().is_over() && self.forfeit().is_none()
    }

    pub fn awaits_person(&self) -> bool {
        self.is_running() && self.seat(self.game.position().turn()).is_human()
    }

    pub fn awaits_agent(&self) -> bool {
        self.is_running() && !self.awaits_person() && self.game.is_at_end()
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub(super) fn thought(&self) -> Option<&Thought<G>> {
        self.thought.as_ref()
    }

    /// The decision behind the last move on show, with the position that it was made in.
    pub fn last_decision(&self) -> Option<(G, &Decision<G::Move>)> {
        let decision = self.game.past().last()?.note.as_ref()?;
        Some((self.position_at(self.game.cursor() - 1), decision))
    }

    /// The position after the first `steps` recorded moves.
    pub fn position_at(&self, steps: usize) -> G {
        self.history_at(steps).position().clone()
    }

    /// The position before each recorded move, and the one after the last.
    pub(super) fn positions(&self) -> Vec<G> {
        let mut positions = vec![self.level.opening.position().clone()];
        for (index, step) in self.game.steps().iter().enumerate() {
            positions.push(positions[index].after(step.action));
        }
        positions
    }

    pub fn history_at(&self, steps: usize) -> History<G> {
        let mut history = self.level.opening.clone();
        self.game.steps().iter().take(steps).for_each(|step| history.play(step.action));
        history
    }

    pub(super) fn is_challenge_met(&self) -> bool {
        let solver = self.level.opening.position().turn();
        let result = match self.game.position().outcome() {
            Some(Outcome::Win(side)) if side == solver => Proof::Win,
            Some(Outcome::Draw) => Proof::Draw,
            _ => Proof::Loss,
        };
        self.level.challenge.is_some_and(|challenge| challenge.is_met_by(result))
    }

    pub(super) fn undo(&mut self) {
        let first_mover = self.level.opening.position().turn().index();
        self.game.undo(|index, _| self.seats[(first_mover + index) % 2].spec.is_human());
        self.interrupt();
    }

    pub(super) fn restart(&mut self) {
        self.game = Playthrough::new(self.level.opening.clone());
        // Another seed, or a game between agents would be the same game again.
        self.seed = self.seed.wrapping_add(1);
        self.interrupt();
    }

    fn interrupt(&mut self) {
        (self.thought, self.ready, self.forfeit) = (None, None, None);
    }

    /// Starts, follows or drops the thinking of the agent to move. Says whether its move is ready.
    pub(super) fn let_agent_think(&mut self, may_start: bool) -> bool {
        let position = self.game.position().clone();
        let (side, is_wanted) = (position.turn(), self.awaits_agent());
        // Whatever was worked out for another position is worthless here.
        self.thought.take_if(|thought| !is_wanted || thought.position != position);
        self.ready.take_if(|(answered, _)| !is_wanted || *answered != position);
        if is_wanted && may_start && self.thought.is_none() && self.ready.is_none() {
            let seat = &mut self.seats[side.index()];
            let (resting, spec) = (seat.resting().take(), seat.spec.clone());
            let rng = seeded(self.seed.wrapping_mul(2).wrapping_add(side.index() as u64));
            self.thought = Some(Thought::start(self.game.history(), move || {
                resting.map_or_else(|| roster().build(&spec, rng), Ok)
            }));
        }
        if let Some(answer) = self.thought.as_mut().and_then(Thought::poll) {
            self.thought = None;
            match answer {
                Ok((agent, decision)) => {
                    *self.seats[side.index()].resting() = Some(agent);
                    self.ready = Some((position, decision));
                }
                Err(cause) => self.forfeit = Some((position, (side, cause))),
            }
        }
        self.ready.is_some()
    }

    pub(super) fn play_ready_move(&mut self) {
        if let Some((_, decision)) = self.ready.take() {
            self.game.play(decision.insight.choice, Some(decision));
        }
    }
}
