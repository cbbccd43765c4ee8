//! `WalksLike`: a blind walker must take the steps of one of ours.

use super::{Check, Exam};
use crate::engine::{Spec, seeded};
use crate::external::python::{Role, Script};
use crate::games::Setup;
use crate::games::maze::agents::python::blind;
use crate::games::maze::agents::{Act, Decision};
use crate::games::maze::{MazeLevel, Referee, Walk, WalkEnd, Way, usual_step_limit};
use crate::jobs::{self, BoxFuture};
use crate::words::{Phrase, phrase};

pub(super) async fn exam(start: Walk, agent: &Spec) -> Result<Box<dyn Exam>, Phrase> {
    let mut walks = Vec::new();
    for seed in 0..8 {
        let walker = MazeLevel::roster().build(agent, seeded(seed))?;
        walks
            .push(Referee::new(start.clone(), walker, usual_step_limit(&start.forest))?.finish().await.moves);
    }
    walks.dedup();
    let [model] = <[_; 1]>::try_from(walks).map_err(|_| phrase!("exam-by-chance", agent = agent.label()))?;
    Ok(Box::new(WalksLike { start, agent: agent.label(), model }))
}

struct WalksLike {
    start: Walk,
    agent: String,
    model: Vec<Way>,
}

impl Exam for WalksLike {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(async move {
            let kit = Script { role: Some(Role::Step), ..script }.start().await?;
            let (mut referee, mut moves) =
                (Referee::new(self.start.clone(), blind(kit), usize::MAX)?, Vec::new());
            let verdict = loop {
                let Some(&wanted) = self.model.get(moves.len()) else {
                    break Ok(phrase!("exam-same-steps", steps = moves.len(), agent = &self.agent));
                };
                let parting = |key| {
                    let phrase = Phrase::keyed(key).with("step", moves.len() + 1).with("agent", &self.agent);
                    phrase.with("wanted", wanted.in_words())
                };
                match referee.advance() {
                    Ok(Decision { act: Act::Step(way), .. }) if way == wanted => moves.push(way),
                    Ok(Decision { act: Act::Step(way), .. }) => {
                        break Err(parting("exam-other-step").with("way", way.in_words()));
                    }
                    Ok(_) => jobs::yield_now().await,
                    Err(WalkEnd::Failed(cause)) => break Err(*cause),
                    Err(_) => break Err(parting("exam-no-step")),
                }
            };
            Ok(Check::at(&self.start, &moves, verdict))
        })
    }
}
