//! An agent of your own in Rust, against two of Recreo's.
//!
//! `cargo run --release --no-default-features --example own_agent`

use recreo::engine::{
    Agent, Candidate, Game, History, Insight, Outcome, Position, Progress, Rng, Side, Stop, decide, seeded,
};
use recreo::games::{Named, Ultimate};
use recreo::words::Phrase;

const PLAYOUTS: u16 = 60;
const GAMES: u64 = 6;

/// Flat Monte Carlo: finishes the game at random after each move, and takes the move that did best.
/// It knows no game, so it plays them all.
struct FlatMonteCarlo<G: Game> {
    rng: Rng,
    /// The moves not yet tried, each with the position that it leads to.
    untried: Vec<(G::Move, G)>,
    tried: Vec<Candidate<G::Move>>,
}

impl<G: Game> Agent<G> for FlatMonteCarlo<G> {
    fn begin(&mut self, game: &History<G>) {
        let position = game.position();
        self.untried =
            position.legal_moves().into_iter().map(|action| (action, position.after(action))).collect();
        self.tried.clear();
    }

    /// One step weighs one move, so that the agent can be watched and stopped in between.
    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        let effort = 1.0 / (self.untried.len() + self.tried.len()) as f32;
        let Some((action, next)) = self.untried.pop() else { return Ok(Progress::Decided) };
        let me = next.turn().other();
        let total: f32 = (0..PLAYOUTS).map(|_| next.random_playout(&mut self.rng).value_for(me)).sum();
        self.tried.push(Candidate::new(action, total / f32::from(PLAYOUTS), effort));
        self.tried.sort_by(|one, other| other.value.total_cmp(&one.value));
        Ok(Progress::Thinking)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        let best = self.tried.first()?;
        let mut insight = Insight::new(best.action, Phrase::verbatim("It won the most random games."));
        (insight.value, insight.candidates) = (best.value, self.tried.clone());
        Some(insight)
    }
}

fn wins_against(rival: &str) -> Result<u64, Phrase> {
    let mut wins = 0;
    for seed in 0..GAMES {
        let my_side = Side::BOTH[seed as usize % 2];
        let mut mine = FlatMonteCarlo { rng: seeded(seed), untried: Vec::new(), tried: Vec::new() };
        let mut theirs = Ultimate::agent(rival, seed)?;
        let mut game = History::new(Ultimate::board("")?);
        while !game.position().is_over() {
            let mover = if game.position().turn() == my_side { &mut mine } else { theirs.as_mut() };
            game.play(decide(mover, &game, &Stop::default())?.choice);
        }
        wins += u64::from(game.position().outcome() == Some(Outcome::Win(my_side)));
    }
    Ok(wins)
}

fn main() -> Result<(), Phrase> {
    for rival in ["random", "mcts:iterations=2000"] {
        println!("Against {rival}: {} wins in {GAMES} games", wins_against(rival)?);
    }
    Ok(())
}

#[test]
fn it_beats_random() {
    assert_eq!(wins_against("random"), Ok(GAMES));
}
