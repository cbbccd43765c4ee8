use proptest::prelude::*;

use super::*;
use crate::engine::{Insight, Position, Progress, seeded};
use crate::games::hex::Move;
use crate::games::two_player::roster;
use crate::games::{Hex, TicTacToe, Ultimate};

fn server<G: Dialect>(game: &str) -> Server<G> {
    let agent = roster::<G>().build(&Spec::named("random"), seeded(1)).unwrap();
    Server::new(&game.parse().unwrap(), agent).unwrap()
}

/// The last reply to some commands, parted by semicolons.
fn after<G: Dialect>(server: &mut Server<G>, commands: &str) -> String {
    let replies: Vec<_> = commands.split(';').filter_map(|line| server.reply(line)).collect();
    replies.last().unwrap().trim_end().to_owned()
}

#[test]
fn hex_is_on_the_rhombus_unless_announced() {
    let chain = "play b b1; play b a2; final_score";
    assert_eq!(after(&mut server::<Hex>("hex:size=2"), chain), "= B+");
    assert!(
        after(&mut server::<Hex>("hex"), &format!("recreo-game hex:size=2,board=even-r; {chain}"))
            .starts_with('?')
    );
}

#[test]
fn undo_takes_back_moves_made_out_of_turn() {
    let mut hex = server::<Hex>("hex:size=2");
    assert_eq!(
        after(&mut hex, "play w a1; play w a2; play b b1; undo; undo; 7 all_legal_moves"),
        "=7 b1 a2 b2"
    );
    assert!(after(&mut hex, "undo; undo").starts_with('?'));
}

#[test]
fn both_meanings_of_swap_pieces_are_understood() {
    let free = |moves: &str| {
        after(&mut server::<Hex>("hex:size=2"), &format!("play b b1; {moves}; all_legal_moves"))
    };
    assert_eq!(free("play w swap-pieces; play b a1"), "= b1 b2");
    assert_eq!(free("play w swap-pieces; play w a1"), "= a2 b2");
    assert_eq!(free("play w swap-sides; play w a1"), "= a2 b2");
}

/// Plays b1, and swaps whenever it may.
struct Swapper(Option<Hex>);

impl Agent<Hex> for Swapper {
    fn begin(&mut self, game: &History<Hex>) {
        self.0 = Some(*game.position());
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<Move>> {
        let choice = ["swap", "b1", "a1"].into_iter().find_map(|name| self.0?.parse_move(name).ok())?;
        Some(Insight::new(choice, Phrase::verbatim("")))
    }
}

#[test]
fn both_versions_of_hexgui_keep_the_same_board_as_ours() {
    for (talk, reply) in [
        ("play b b1; genmove w", "= swap"),
        // 0.9 sends a swap, and an undo for it.
        ("play b b1; play w swap-pieces; play w a1; undo; all_legal_moves", "= a1 a2 b2"),
        ("play b b1; genmove w; undo; play w a1; all_legal_moves", "= a2 b2"),
        ("play b b1; genmove w; undo; undo; play b a1; all_legal_moves", "= b1 a2 b2 swap-sides"),
        // 0.10 sends neither.
        ("play b b1; genmove w; undo; play b a1; all_legal_moves", "= b1 a2 b2 swap-sides"),
        ("genmove b; genmove w", "= a1"),
        ("play b a1; play w b1; play b a2; play w b2; undo; final_score", "= B+"),
        ("komi 0; time_settings 60 0 0; time_left b 0 0; genmove b", "= b1"),
    ] {
        let mut server =
            Server::new(&"hex:size=2,swap=true".parse().unwrap(), Box::new(Swapper(None))).unwrap();
        let replies: Vec<_> = talk.split(';').map(|line| after(&mut server, line)).collect();
        assert!(replies.iter().all(|reply| reply.starts_with('=')), "{talk}: {replies:?}");
        assert_eq!(replies.last().unwrap(), reply, "{talk}");
    }
}

#[test]
fn the_other_games_keep_turns_and_can_be_drawn() {
    let mut game = server::<TicTacToe>("tictactoe");
    assert!(after(&mut game, "play o a").starts_with("? illegal move"));
    let drawn = "play x e; play o a; play x b; play o h; play x c; play o g; play x d; play o f; play x i";
    assert_eq!(after(&mut game, &format!("{drawn}; final_score")), "= 0");
}

fn replies_are_well_formed<G: Dialect>(game: &str, lines: &[String]) {
    let mut server = server::<G>(game);
    for reply in lines.iter().filter_map(|line| server.reply(line)) {
        assert!(reply.starts_with(['=', '?']) && reply.find("\n\n") == Some(reply.len() - 2), "{reply:?}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(128))]

    #[test]
    fn any_talk_gets_well_formed_replies(lines in prop::collection::vec(
        "([0-9] )?(play [bw] ([a-c][1-3]|[A-E][a-e]|[a-i]|swap|swap-sides|swap-pieces|ñ)|(reg_)?genmove [bw]|undo|showboard\
         |final_score|boardsize [0-9]{1,2}|recreo-insight|recreo-game hex:(size=3,swap=true|board=even-r|.{0,4})|.{0,9})",
        0..40,
    )) {
        replies_are_well_formed::<Hex>("hex:size=3", &lines);
        replies_are_well_formed::<Ultimate>("ultimate", &lines);
        replies_are_well_formed::<TicTacToe>("tictactoe", &lines);
    }
}
