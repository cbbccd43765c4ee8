//! A maze or a puzzle in the terminal.

use super::terminal_game::{Request, TerminalGame};
use crate::engine::Spec;
use crate::games::one_player::OnePlayer;
use crate::jobs::block_on;
use crate::levels::Level;
use crate::record::{Finish, GameResult, Recordable};
use crate::terminal::{Console, Failure};
use crate::words::phrase;

pub(super) fn play<S: OnePlayer>(
    context: &Console,
    level: &Level,
    setup: &S,
    player: Spec,
) -> Result<(), Failure> {
    let mut game = TerminalGame::begin(context, level, setup, vec![player.clone()])?;
    let solved = |steps: usize| phrase!("cli-play-solved", steps);
    if !player.is_human() {
        game.record.restart(context.seed);
        game.draw()?;
        let tell = |action, reason| game.play_as_agent(player.short_label(), action, reason);
        let GameResult { finish, cause } = block_on(setup.narrate(&player, context.seed, tell))?;
        game.draw()?;
        return game.finish(finish, cause.unwrap_or(solved(game.record.cursor())));
    }
    let mut luck = crate::engine::seeded(context.seed);
    loop {
        game.draw()?;
        let steps = game.record.cursor();
        if let Some(finish) = game.record.position().finish() {
            let usual =
                if finish == Finish::Solved { solved(steps) } else { phrase!("maze-ending-lost.why") };
            return game.finish(finish, S::last_words(game.record.position()).unwrap_or(usual));
        }
        match game.listen(&phrase!("cli-play-solo-turn", steps))? {
            Request::Play(action) => {
                game.play_as_person(S::by_chance(game.record.position(), action, &mut luck))?
            }
            Request::Redraw | Request::Hint => {}
            Request::Quit => return Ok(()),
        }
    }
}
