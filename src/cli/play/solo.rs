//! A maze or a puzzle in the terminal.

use super::sitting::{Request, Sitting};
use crate::cli::{Context, Failure};
use crate::engine::{Position, Spec, Stop};
use crate::games::Setup;
use crate::games::maze::agents::Act;
use crate::games::maze::{Ending, MazeLevel, Walk};
use crate::games::sliding::{Sliding, Solver, Unwatched};
use crate::levels::Level;
use crate::playthrough::Timeline;
use crate::words::{Phrase, phrase};

/// Lets an agent play a level from its opening, and gives the outcome's name and its words.
type Demonstration<S> =
    fn(&mut Sitting<<S as Setup>::Position>, &S, &Spec, u64) -> Result<(&'static str, Phrase), Failure>;

pub(super) fn play<S: Setup>(
    context: &Context,
    level: &Level,
    setup: &S,
    player: Spec,
    demonstrate: Demonstration<S>,
) -> Result<(), Failure> {
    let mut sitting = Sitting::begin(context, level, setup, vec![player.clone()])?;
    if !player.is_human() {
        sitting.game.seek(0);
        sitting.draw()?;
        let (outcome, words) = demonstrate(&mut sitting, setup, &player, context.seed)?;
        sitting.draw()?;
        return sitting.finish(outcome, words);
    }
    loop {
        sitting.draw()?;
        let steps = sitting.game.cursor();
        if sitting.game.position().is_over() {
            return sitting.finish("solved", phrase!("cli-play-solved", steps = steps));
        }
        match sitting.listen(&phrase!("cli-play-solo-turn", steps = steps))? {
            Request::Play(action) => sitting.play_as_person(action)?,
            Request::Redraw | Request::Hint => {}
            Request::Quit => return Ok(()),
        }
    }
}

pub(super) fn walk(
    sitting: &mut Sitting<Walk>,
    maze: &MazeLevel,
    agent: &Spec,
    seed: u64,
) -> Result<(&'static str, Phrase), Failure> {
    let (mut referee, stop) = (maze.referee(agent, seed, None)?, Stop::default());
    loop {
        let decision = match referee.advance(&stop) {
            Ok(decision) => decision,
            Err(Ending::Solved) => {
                return Ok(("solved", phrase!("cli-play-solved", steps = sitting.game.cursor())));
            }
            Err(Ending::Failed(cause)) => return Err(Failure::Job(*cause)),
            Err(ending) => return Ok((ending.name(), ending.in_words())),
        };
        let remark = referee.take_remark().and_then(|remark| remark.reason);
        if let Act::Step(way) = decision.act {
            let reason = remark.map_or_else(|| decision.reason(), |remark| Phrase::verbatim(&remark));
            sitting.play_as_agent(&agent.name, way, reason)?;
        }
    }
}

pub(super) fn solve<S: Setup<Position: Sliding>>(
    sitting: &mut Sitting<S::Position>,
    puzzle: &S,
    agent: &Spec,
    _seed: u64,
) -> Result<(&'static str, Phrase), Failure> {
    let report =
        Solver::from_spec(agent)?.solve(puzzle.opening().position(), &Stop::default(), &mut Unwatched);
    for (index, &action) in report.moves.iter().enumerate() {
        let reason = report.reason(index, &sitting.game.position().move_name(action));
        sitting.play_as_agent(&agent.name, action, reason)?;
    }
    Ok((report.conclusion.name(), report.summary()))
}
