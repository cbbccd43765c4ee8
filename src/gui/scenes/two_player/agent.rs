//! What a seat holds of its agent: at rest, at work, or with a move to make.

use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::engine::{History, Insight, think};
use crate::games::two_player::{BoxedAgent, TwoPlayer};
use crate::jobs::Job;
use crate::platform::Instant;
use crate::words::Phrase;

/// An agent's move, with its grounds.
#[derive(Clone, Debug)]
pub(crate) struct AgentMove<M> {
    pub insight: Insight<M>,
    pub took: Duration,
}

/// A seat's agent between its moves, with all that it remembers.
#[derive(Component)]
pub(crate) struct Resting<G: TwoPlayer>(pub SyncCell<Option<BoxedAgent<G>>>);

/// An agent at work on one position.
#[derive(Component)]
pub(crate) struct Thinking<G: TwoPlayer> {
    pub position: G,
    pub so_far: Option<Insight<G::Move>>,
    pub job: Job<Result<(BoxedAgent<G>, AgentMove<G::Move>), Phrase>, Insight<G::Move>>,
}

/// A move that is decided and waits for the timeline, with the position that it answers.
#[derive(Component)]
pub(crate) struct Ready<G: TwoPlayer>(pub G, pub AgentMove<G::Move>);

impl<G: TwoPlayer> Thinking<G> {
    /// `build` is part of the job, since it may read a model.
    pub fn start(
        game: History<G>,
        build: impl FnOnce() -> Result<BoxedAgent<G>, Phrase> + Send + 'static,
    ) -> Self {
        let position = game.position().clone();
        let job = Job::with_events(async move |mut insights| {
            let (mut agent, started, hurry) = (build()?, Instant::now(), insights.hurry.clone());
            let insight =
                think(agent.as_mut(), &game, &hurry, |agent| insights.offer(|| agent.insight())).await?;
            Ok((agent, AgentMove { insight, took: started.elapsed() }))
        });
        Self { position, so_far: None, job }
    }

    pub fn poll(&mut self) -> Option<Result<(BoxedAgent<G>, AgentMove<G::Move>), Phrase>> {
        self.job.poll(|insight| self.so_far = Some(insight)).map(Result::flatten)
    }
}
