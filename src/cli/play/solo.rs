//! A maze or a puzzle in the terminal.

use super::sitting::{Request, Sitting};
use crate::cli::{Context, Failure};
use crate::engine::{Position, Spec};
use crate::games::Setup;
use crate::levels::Level;
use crate::playthrough::Timeline;
use crate::words::phrase;

pub(super) fn play<S: Setup>(
    context: &Context,
    level: &Level,
    setup: &S,
    player: Spec,
) -> Result<(), Failure> {
    let mut sitting = Sitting::begin(context, level, setup, vec![player.clone()])?;
    if !player.is_human() {
        sitting.game.seek(0);
        sitting.draw()?;
        for action in setup.play_out(&player, context.seed)? {
            sitting.play_as_agent(&player.name, action, None)?;
        }
    }
    sitting.draw()?;
    while player.is_human() && !sitting.game.position().is_over() {
        match sitting.listen(&phrase!("cli-play-solo-turn", steps = sitting.game.cursor()))? {
            Request::Play(action) => sitting.play_as_person(action)?,
            Request::Redraw | Request::Hint => {}
            Request::Quit => return Ok(()),
        }
        sitting.draw()?;
    }
    let steps = sitting.game.cursor();
    if sitting.game.position().is_over() {
        sitting.finish("solved", phrase!("cli-play-solved", steps = steps))
    } else {
        sitting.finish("unsolved", phrase!("cli-play-unsolved", agent = &player.name, steps = steps))
    }
}
