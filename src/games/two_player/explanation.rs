//! What a rival answers when it is asked why. All of it is read from the search that chose its move.

use super::TwoPlayer;
use crate::engine::{Candidate, Insight, Proof};
use crate::words::{Phrase, phrase};

const MOST_ALTERNATIVES: usize = 3;

/// What a search made of a move that it did not choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Higher,
    /// Alpha-beta stops at that much, so it may not know that the move is as good.
    NoBetter,
    Worse,
    Loses,
}

pub(crate) struct Explanation<M> {
    weighed: usize,
    /// The leading ones, and one that loses if it saw any.
    pub alternatives: Vec<(M, Judgement)>,
    /// The reply that it expects and its own answer to that, as far as it has looked.
    pub expected: Vec<M>,
    /// Whether it keeps that reply to itself.
    pub is_secret: bool,
}

/// Whether the reply that an agent expects is the answer that its opponent is looking for.
pub(crate) fn gives_answer<M>(insight: &Insight<M>, is_challenge: bool) -> bool {
    insight.proven == Some(Proof::Loss) || is_challenge && insight.proven != Some(Proof::Win)
}

/// The play that an agent expects, from its choice on.
pub(crate) fn expected_line<M: Copy + Eq>(insight: &Insight<M>) -> Vec<M> {
    let chosen = insight.candidates.iter().find(|candidate| candidate.action == insight.choice);
    let line = chosen.map(|chosen| chosen.line.clone()).filter(|line| !line.is_empty());
    line.unwrap_or(vec![insight.choice])
}

impl<M: Copy + Eq> Explanation<M> {
    pub fn of(insight: &Insight<M>, is_challenge: bool) -> Self {
        let is_secret = gives_answer(insight, is_challenge);
        let expected: Vec<_> =
            expected_line(insight).into_iter().skip(1).take(2).filter(|_| !is_secret).collect();
        // An agent that values no position only favours moves.
        let merit =
            |candidate: &Candidate<M>| if insight.has_values() { candidate.value } else { candidate.effort };
        let chosen = insight.candidates.iter().find(|candidate| candidate.action == insight.choice);
        let judge = |other: &Candidate<M>| match chosen.map_or(insight.value, merit) - merit(other) {
            _ if other.proven == Some(Proof::Loss) => Judgement::Loses,
            ..0.0 => Judgement::Higher,
            0.0 => Judgement::NoBetter,
            _ => Judgement::Worse,
        };
        // A cell has room for one ghost.
        let others = insight.candidates.iter().filter(|other| other.action != insight.choice);
        let others = others.filter(|other| !expected.contains(&other.action));
        let mut alternatives: Vec<_> = others.map(|other| (other.action, judge(other))).collect();
        let losing = alternatives.iter().position(|&(_, judgement)| judgement == Judgement::Loses);
        if let Some(losing) = losing.filter(|&rank| rank >= MOST_ALTERNATIVES) {
            alternatives.swap(MOST_ALTERNATIVES - 1, losing);
        }
        alternatives.truncate(MOST_ALTERNATIVES);
        Self { weighed: insight.candidates.len(), alternatives, expected, is_secret }
    }

    /// A sentence each. `before` is the position that it searched.
    pub fn words<G: TwoPlayer<Move = M>>(&self, before: &G) -> Vec<Phrase> {
        let mut words = vec![phrase!("why-weighed", count = self.weighed.max(1))];
        for (judgement, sentence) in [
            (Judgement::Higher, phrase!("why-other.higher")),
            (Judgement::NoBetter, phrase!("why-other.no-better")),
            (Judgement::Worse, phrase!("why-other.worse")),
            (Judgement::Loses, phrase!("why-other.loses")),
        ] {
            let judged = self.alternatives.iter().filter(|(_, own)| *own == judgement);
            let mut names: Vec<_> = judged.map(|&(action, _)| before.move_name(action)).collect();
            let count = names.len();
            words.extend(names.pop().map(|last| {
                let moves = phrase!("why-moves", count, first = names.join(", "), last);
                sentence.with("moves", moves).with("count", count)
            }));
        }
        words.push(match self.is_secret {
            true => phrase!("why-expects.secret"),
            false => phrase!("why-expects", count = self.expected.len()),
        });
        words
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::engine::{History, Stop, decide, seeded};
    use crate::games::two_player::roster;
    use crate::games::{Hex, TicTacToe, Ultimate};
    use crate::testing::game_after;
    use crate::words::Language;

    /// By plain negamax, which shares nothing with the agents.
    fn worth<G: TwoPlayer>(position: &G) -> f32 {
        let values = position.legal_moves().into_iter().map(|action| -worth(&position.after(action)));
        values.reduce(f32::max).unwrap_or_else(|| position.outcome().unwrap().value_for(position.turn()))
    }

    /// Checks what an agent says in games against chance. Gives how many losses and replies it has claimed.
    fn claims<G: TwoPlayer>(board: &str, agent: &str, solved_from: usize) -> [usize; 2] {
        let (mut rng, mut claimed) = (seeded(7), [0; 2]);
        for seed in 0..4 {
            let mut agent = roster::<G>().build(&agent.parse().unwrap(), seeded(seed)).unwrap();
            let mut game = History::new(G::from_spec(&board.parse().unwrap()).unwrap());
            while let Some(&action) = game.position().legal_moves().choose(&mut rng) {
                game.play(action);
                if game.position().is_over() || game.moves().len() > 12 {
                    break;
                }
                let before = game.position().clone();
                let insight = decide(agent.as_mut(), &game, &Stop::default()).unwrap();
                let (said, is_solved) = (Explanation::of(&insight, false), game.moves().len() >= solved_from);
                let searched =
                    |action| insight.candidates.iter().find(|other| other.action == action).unwrap();
                for &(other, judgement) in &said.alternatives {
                    let (value, chosen) = (searched(other).value, searched(insight.choice).value);
                    assert!(other != insight.choice && before.legal_moves().contains(&other));
                    assert!(match judgement {
                        Judgement::Loses => !is_solved || worth(&before.after(other)) == 1.0,
                        Judgement::Higher => value >= chosen,
                        _ => value <= chosen,
                    });
                    claimed[0] += usize::from(is_solved && judgement == Judgement::Loses);
                }
                game.play(insight.choice);
                let mut ahead = game.position().clone();
                for (&expected, &in_search) in
                    said.expected.iter().zip(searched(insight.choice).line.iter().skip(1))
                {
                    assert!(expected == in_search && ahead.legal_moves().contains(&expected));
                    if is_solved && insight.proven.is_some() {
                        assert_eq!(
                            worth(&ahead),
                            -worth(&ahead.after(expected)),
                            "it expects the best reply"
                        );
                    }
                    ahead.play(expected);
                }
                claimed[1] += usize::from(!said.expected.is_empty());
                for (words, language) in said
                    .words(&before)
                    .iter()
                    .flat_map(|words| Language::ALL.map(|language| (words, language)))
                {
                    assert!(words.try_in_language(language).is_some(), "{words:?}");
                }
            }
        }
        claimed
    }

    #[test]
    fn what_a_rival_says_is_true_of_its_search() {
        let small = "hex:size=3,board=rhombus";
        for [losses, replies] in
            [claims::<TicTacToe>("tictactoe", "minimax", 3), claims::<Hex>(small, "alphabeta:depth=4", 3)]
        {
            assert!(losses > 0 && replies > 0);
        }
        assert!(claims::<TicTacToe>("tictactoe", "medium", 3)[0] > 0);
        for agent in ["minimax:depth=2", "mcts:iterations=100,memory=5MB"] {
            assert!(claims::<Ultimate>("ultimate", agent, usize::MAX)[1] > 0);
        }
    }

    #[test]
    fn a_rival_that_looks_one_move_ahead_expects_no_reply() {
        assert_eq!(claims::<TicTacToe>("tictactoe", "easy", 3)[1], 0);
        assert_eq!(claims::<Ultimate>("ultimate", "easy", usize::MAX)[1], 0);
        assert_eq!(claims::<Hex>("hex:size=4", "easy", usize::MAX)[1], 0);
    }

    #[test]
    fn a_rival_that_knows_it_is_lost_does_not_tell_how() {
        let game = game_after(TicTacToe::default(), "e b a");
        let mut agent = roster::<TicTacToe>().build(&"minimax".parse().unwrap(), seeded(1)).unwrap();
        let insight = decide(agent.as_mut(), &game, &Stop::default()).unwrap();
        let said = Explanation::of(&insight, false);
        assert!(expected_line(&insight).len() > 1 && said.is_secret && said.expected.is_empty());
    }
}
