//! A two-player level: a board, the moves so far, and perhaps a challenge.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoxedAgent, Options, TwoPlayer};
use crate::engine::{History, Proof, Roster, Spec, seeded, think_out};
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::games::{Appraisal, Facts, Setup, Verdict};
use crate::words::Phrase;

/// The result that the player to move must reach against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Challenge {
    Win,
    Draw,
}

impl Challenge {
    pub fn is_met_by(self, result: Proof) -> bool {
        result >= if self == Self::Win { Proof::Win } else { Proof::Draw }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TwoPlayerLevel<G: TwoPlayer> {
    pub opening: History<G>,
    pub challenge: Option<Challenge>,
}

impl<G: TwoPlayer> TwoPlayerLevel<G> {
    /// An ordinary game from an empty board.
    pub fn new(board: G) -> Self {
        Self { opening: History::new(board), challenge: None }
    }
}

impl<G: TwoPlayer> Setup for TwoPlayerLevel<G> {
    const FACTS: &'static Facts = G::FACTS;

    type Position = G;
    type Agent = BoxedAgent<G>;

    fn from_options(options: &Options) -> Result<Self, Phrase> {
        G::from_options(options).map(Self::new)
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let board = G::read_board(fields);
        let challenge = fields.optional("challenge").map(|field| field.value);
        let moves = fields.raw("moves").map_or(Some(Vec::new()), |raw| fields.list::<String>(raw));
        let mut opening = History::new(board?);
        for Located { value, span } in moves? {
            // Later moves cannot be judged after an illegal one.
            let legal = opening.position().parse_move(value.trim());
            opening.play(legal.map_err(|cause| fields.report(Problem::at(span, cause))).ok()?);
        }
        Some(Self { opening, challenge })
    }

    fn write(&self, ron: &mut FieldWriter) {
        self.opening.start().write_board(ron);
        ron.wrapped("moves", &self.opening.move_names());
        if let Some(challenge) = &self.challenge {
            ron.field("challenge", challenge);
        }
    }

    fn opening(&self) -> History<G> {
        self.opening.clone()
    }

    fn roster() -> Roster<Self::Agent> {
        super::roster()
    }

    async fn verdict(&self, time: Duration) -> Verdict {
        super::verdict::verdict(self, time).await
    }

    async fn appraise(&self, _: bool, time: Duration) -> Option<Appraisal> {
        crate::jobs::timeout(time, super::appraisal::appraise(self, u64::MAX, "100MB")).await?
    }

    async fn try_agents(&self, solution: &[String], time: Duration) -> Vec<Phrase> {
        super::verdict::try_agents(self, solution, time).await
    }

    async fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<G::Move>, Phrase> {
        let mut agent = Self::roster().build(agent, seeded(seed))?;
        let mut game = self.opening();
        while !game.position().is_over() {
            game.play(think_out(agent.as_mut(), &game).await?.choice);
        }
        Ok(game.moves()[self.opening.moves().len()..].to_vec())
    }
}

impl<G: TwoPlayer> Default for TwoPlayerLevel<G> {
    fn default() -> Self {
        Self::new(G::default())
    }
}
