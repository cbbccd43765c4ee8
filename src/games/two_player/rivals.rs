//! The characters that a person plays against. Each is an ordinary agent with a face.

use super::TwoPlayer;
use crate::engine::{Insight, Outcome, Proof, Spec, wins_at_once};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    /// Its name in level files, in `assets/art/rivals` and in the catalogue.
    pub character: &'static str,
    /// Limited by depth or iterations, so that it is as strong on a phone as anywhere.
    pub agent: &'static str,
    /// Its agent in an earlier release, which profiles and saved games still seat.
    pub former: Option<&'static str>,
}

impl Rival {
    /// The face of the perfect defence of a challenge, whose agent is its game's analyst. It has no rank.
    const DEFENDER: Self = Self::new("robot", "");

    /// In every game, and in no ladder: the rival of a level that gives a `sight`, from 1 up.
    pub const MOLES: [Self; 6] = [
        Self::new("mole", "mole:depth=1"),
        Self::new("mole", "mole:depth=2"),
        Self::new("mole", "mole:depth=3"),
        Self::new("mole", "mole:depth=4"),
        Self::new("mole", "mole:depth=5"),
        Self::new("mole", "mole:depth=6"),
    ];

    /// How many moves it sees ahead, if it is a mole.
    pub fn sight(self) -> Option<u32> {
        (1..).zip(Self::MOLES).find(|&(_, mole)| mole == self).map(|(sight, _)| sight)
    }

    pub const fn new(character: &'static str, agent: &'static str) -> Self {
        Self { character, agent, former: None }
    }

    pub const fn formerly(self, agent: &'static str) -> Self {
        Self { former: Some(agent), ..self }
    }

    pub fn was(self, seat: &Spec) -> bool {
        self.former.is_some_and(|former| seat.to_string() == former)
    }

    pub fn seat(self) -> Spec {
        self.agent.parse().expect("a test builds every rival")
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("rival-{}", self.character))
    }

    /// A character is another agent in each game, so it may claim only what is true of them all.
    pub fn greeting(self) -> Phrase {
        Phrase::keyed(format!("rival-{}.greeting", self.character)).with("sight", self.sight().unwrap_or(0))
    }

    /// How it takes a win, a loss or, with `None`, a draw.
    pub fn reaction(self, has_won: Option<bool>) -> Phrase {
        match has_won {
            Some(true) => phrase!("reaction.won", rival = self.character),
            Some(false) => phrase!("reaction.lost", rival = self.character),
            None => phrase!("reaction.drawn"),
        }
    }

    /// The seat of [`Self::DEFENDER`].
    pub fn defence<G: TwoPlayer>() -> Spec {
        Spec::named(G::ANALYST).with(Spec::NAME, "defender")
    }

    /// The character in a seat, and its rank from 0 if it has one.
    pub fn in_seat<G: TwoPlayer>(seat: &Spec) -> Option<(Option<usize>, Self)> {
        let ranked = (0..).map(Some).zip(G::FACTS.rivals.iter().copied());
        (ranked.chain(Self::MOLES.map(|mole| (None, mole))).find(|(_, rival)| rival.seat() == *seat))
            .or((*seat == Self::defence::<G>()).then_some((None, Self::DEFENDER)))
    }
}

/// What an agent says of the move that it has made from `before`: what the move does, and what it is sure of.
pub(crate) fn remark<G: TwoPlayer>(before: &G, insight: &Insight<G::Move>) -> Phrase {
    match before.after(insight.choice).outcome() {
        Some(Outcome::Win(_)) => return phrase!("intent-won"),
        Some(Outcome::Draw) => return phrase!("intent-drawn"),
        None => {}
    }
    let intent = before.intent(insight.choice, &Phrase::keyed(format!("intent-{}", G::FACTS.name)));
    match insight.proven {
        Some(Proof::Win) => phrase!("intent-winning", intent),
        Some(Proof::Loss) => phrase!("intent-losing", intent),
        _ => intent,
    }
}

/// What a legal move does, as the reason for a hint.
pub(crate) fn advice<G: TwoPlayer>(before: &G, action: G::Move) -> Phrase {
    match wins_at_once(before, action) {
        true => phrase!("advice-wins"),
        false => before.intent(action, &Phrase::keyed(format!("advice-{}", G::FACTS.name))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Position, seeded};
    use crate::games::two_player::graded::Graded;
    use crate::games::{GameKind, Hex, Setup, TicTacToe, Ultimate, with_setup};
    use crate::testing::game_after;

    #[test]
    fn every_rival_is_an_agent_with_a_face_and_a_name() {
        fn builds<S: Setup>(_: &S, seat: &Spec) -> bool {
            S::roster().build(seat, seeded(0)).is_ok()
        }
        for kind in GameKind::ALL {
            assert_eq!(kind.facts().rivals.is_empty(), !kind.has_two_players());
            for rival in kind.facts().rivals {
                assert!(with_setup!(&kind.starter(), game => builds(game, &rival.seat())), "{rival:?}");
                assert!(crate::assets::Assets::get(&format!("art/rivals/{}.svg", rival.character)).is_some());
                assert!(rival.greeting().try_in_language(crate::words::Language::Spanish).is_some());
            }
        }
    }

    #[test]
    fn the_snail_looks_one_move_ahead_as_it_says() {
        fn holds<G: Graded>() -> bool {
            let snail = G::FACTS.rivals.iter().find(|rival| rival.character == "snail").unwrap();
            snail.seat().name == "easy" && G::GRADES[0].adviser.ends_with(":depth=1")
        }
        assert!(holds::<TicTacToe>() && holds::<Ultimate>() && holds::<Hex>());
    }

    #[test]
    fn a_rival_claims_no_taste_and_no_plan_past_the_end() {
        for (moves, last, words) in [
            ("e", "a", "I will try a corner."),
            ("e", "b", "I will try a side."),
            ("a d b e", "c", "And that wins the game."),
            ("e a b h d f g c", "i", "And that makes it a draw."),
        ] {
            let game = game_after(TicTacToe::default(), moves);
            let insight = Insight::new(game.position().parse_move(last).unwrap(), Phrase::verbatim(""));
            assert_eq!(remark(game.position(), &insight).in_language(crate::words::Language::English), words);
        }
    }

    #[test]
    fn what_a_rival_says_is_what_its_move_does() {
        fn said<G: TwoPlayer>(game: &str, moves: &str, last: &str) -> String {
            let game = game_after(G::from_spec(&game.parse().unwrap()).unwrap(), moves);
            let action = game.position().parse_move(last).unwrap();
            assert!(
                advice(game.position(), action).try_in_language(crate::words::Language::Spanish).is_some()
            );
            remark(game.position(), &Insight::new(action, Phrase::verbatim(""))).to_string()
        }
        assert!(said::<TicTacToe>("tictactoe", "a e b", "c").contains("block"));
        assert!(said::<TicTacToe>("tictactoe", "a b e i", "g").contains("two ways"));
        assert!(said::<Ultimate>("ultimate", "Ea Ae Eb Be", "Ec").contains("is mine"));
        assert!(said::<Ultimate>("ultimate", "Ee", "Eg").contains("bottom left"));
        assert!(said::<Hex>("hex:size=7,board=rhombus", "d4 a1", "e2").contains("bridge"));
        assert!(
            said::<Hex>("hex:size=3,board=rhombus", "b2 a1 b1 a2 a3".rsplit_once(' ').unwrap().0, "c1")
                .contains("top")
        );
    }
}
