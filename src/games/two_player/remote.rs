//! One of our agents in the page's worker, and its stand-in beside the board.

use std::marker::PhantomData;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoxedAgent, TwoPlayer, roster};
use crate::engine::{Agent, History, Insight, Progress, Spec, Stop, seeded, think};
use crate::jobs::SNAPSHOT_PERIOD;
use crate::jobs::worker::{self, Port, Service};
use crate::platform::Instant;
use crate::words::Phrase;

const LONGEST_SILENCE: Duration = Duration::from_secs(1);

/// An agent that leaves the window its core. It plays just as [`roster`]'s does.
pub(crate) fn build_apart<G: TwoPlayer>(spec: &Spec, seed: u64) -> Result<BoxedAgent<G>, Phrase> {
    // The worker has no files and no programs.
    if worker::exists() && !spec.starts_program() && spec.get("model").is_none() {
        Ok(Box::new(Remote::<G>::new(spec, seed)))
    } else {
        roster().build(spec, seeded(seed))
    }
}

#[derive(Serialize, Deserialize)]
enum Request<G, M> {
    Build(String, u64),
    /// About a game: its start and its moves. Each gets one [`Reply::Decided`].
    Think(G, Vec<M>),
    Hurry,
}

#[derive(Serialize, Deserialize)]
enum Reply<M> {
    NotBuilt(Phrase),
    SoFar(Insight<M>),
    Decided(Result<Insight<M>, Phrase>),
}

struct Thinker<G>(PhantomData<G>);

impl<G: TwoPlayer> Service for Thinker<G> {
    type Request = Request<G, G::Move>;
    type Reply = Reply<G::Move>;

    async fn serve(port: Port<Self::Reply, Self::Request>) -> Result<(), Phrase> {
        let Request::Build(spec, seed) = port.receive().await? else { return Ok(()) };
        let built = spec.parse().and_then(|spec| roster::<G>().build(&spec, seeded(seed)));
        let mut agent = built.inspect_err(|cause| port.send(&Reply::NotBuilt(cause.clone())))?;
        loop {
            let Request::Think(start, moves) = port.receive().await? else { continue };
            let (mut game, stop) = (History::new(start), Stop::default());
            let (began, mut next_report) = (Instant::now(), SNAPSHOT_PERIOD);
            moves.into_iter().for_each(|action| game.play(action));
            let report = |agent: &dyn Agent<G>| {
                if port.has_news() {
                    stop.request();
                } else if began.elapsed() >= next_report {
                    agent.insight().into_iter().for_each(|insight| port.send(&Reply::SoFar(insight)));
                    // Its figures settle as it goes on, and with no GPU each frame takes from its core.
                    next_report =
                        began.elapsed() + (began.elapsed() / 4).clamp(SNAPSHOT_PERIOD, LONGEST_SILENCE);
                }
            };
            let decision = think(agent.as_mut(), &game, &stop, report).await;
            port.send(&Reply::Decided(decision));
        }
    }
}

struct Remote<G: TwoPlayer> {
    port: Port<Request<G, G::Move>, Reply<G::Move>>,
    /// Decisions yet to come. All but the last are about positions that have been left.
    awaited: usize,
    insight: Option<Insight<G::Move>>,
    not_built: Option<Phrase>,
}

impl<G: TwoPlayer> Remote<G> {
    fn new(spec: &Spec, seed: u64) -> Self {
        let port = worker::connect::<Thinker<G>>();
        port.send(&Request::Build(spec.to_string(), seed));
        Self { port, awaited: 0, insight: None, not_built: None }
    }
}

impl<G: TwoPlayer> Agent<G> for Remote<G> {
    fn begin(&mut self, game: &History<G>) {
        (self.awaited, self.insight) = (self.awaited + 1, None);
        self.port.send(&Request::Think(game.start().clone(), game.moves().to_vec()));
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        while self.awaited > 0 {
            match self.port.try_receive()? {
                Some(Reply::NotBuilt(cause)) => return Err(self.not_built.insert(cause).clone()),
                Some(Reply::SoFar(insight)) => self.insight = (self.awaited == 1).then_some(insight),
                Some(Reply::Decided(decision)) => {
                    self.awaited -= 1;
                    self.insight = (self.awaited == 0).then_some(decision).transpose()?;
                }
                None => {
                    match stop.is_requested() {
                        true => self.port.send(&Request::Hurry),
                        false => self.port.expect_nothing_yet(),
                    }
                    return Ok(Progress::Thinking);
                }
            }
        }
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.insight.clone()
    }

    /// So a match ends with the cause, and rates nobody.
    fn handicap(&self) -> Option<Phrase> {
        self.not_built.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Position, think_out};
    use crate::games::{Hex, TicTacToe, Ultimate};
    use crate::jobs::Job;
    use crate::testing::game_after;

    fn finish<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
        Job::start(work).wait().unwrap()
    }

    fn remote<G: TwoPlayer>(spec: &str) -> Remote<G> {
        Remote::new(&spec.parse().unwrap(), 7)
    }

    #[test]
    fn an_agent_in_the_worker_thinks_as_it_does_here() {
        async fn compare<G: TwoPlayer>(board: &str, moves: &str, specs: &[&str]) {
            for spec in specs {
                let mut here = roster::<G>().build(&spec.parse().unwrap(), seeded(7)).unwrap();
                let opening = game_after(G::from_spec(&board.parse().unwrap()).unwrap(), moves);
                let (mut there, mut game) = (remote::<G>(spec), History::new(opening.position().clone()));
                for _ in 0..2 {
                    let insight = think_out(here.as_mut(), &game).await.unwrap();
                    let remote = think_out(&mut there, &game).await.unwrap();
                    assert_eq!(remote.reason.to_string(), insight.reason.to_string());
                    assert_eq!(Insight { reason: insight.reason.clone(), ..remote }, insight, "{spec}");
                    game.play(insight.choice);
                }
            }
        }
        finish(async {
            compare::<TicTacToe>("tictactoe", "e a", &["minimax", "easy", "qlearning", "network"]).await;
            let agents = ["mcts:iterations=50", "minimax:depth=2", "best:iterations=20"];
            compare::<Ultimate>("ultimate:ending=boards", "Ee", &agents).await;
            let agents = ["dijkstra", "random", "best:iterations=3"];
            compare::<Hex>("hex:size=5,board=rhombus,swap=true", "c3 swap", &agents).await;
        });
    }

    #[test]
    fn a_hurried_agent_moves_and_its_late_answer_is_not_taken_for_the_next() {
        finish(async {
            let (mut agent, mut game) =
                (remote::<Ultimate>("mcts:time=1000s"), History::new(Ultimate::default()));
            for _ in 0..3 {
                let stop = Stop::default();
                let hurry =
                    |agent: &dyn Agent<Ultimate>| agent.insight().into_iter().for_each(|_| stop.request());
                let choice = think(&mut agent, &game, &stop, hurry).await.unwrap().choice;
                assert!(game.position().legal_moves().contains(&choice));
                game.play(choice);
            }
        });
    }

    #[test]
    fn a_bad_option_is_told_and_voids_a_match() {
        finish(async {
            let (mut agent, game) = (remote::<Hex>("mcts:time=soon"), History::new(Hex::default()));
            let cause = think_out(&mut agent, &game).await.unwrap_err();
            assert!(cause.to_string().contains("soon"), "{cause}");
            assert_eq!(agent.handicap(), Some(cause));
        });
    }
}
