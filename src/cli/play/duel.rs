//! A two-player game in the terminal.

use super::sitting::{Request, Sitting};
use crate::cli::{Context, Failure};
use crate::engine::{Outcome, Side, Spec, Stop, decide, seeded};
use crate::games::duel::{BoxedAgent, Challenge, Duel, DuelLevel, roster};
use crate::levels::Level;
use crate::words::{Phrase, phrase};

pub(super) fn play<G: Duel>(
    context: &Context,
    level: &Level,
    setup: &DuelLevel<G>,
    asked: [Option<Spec>; 2],
) -> Result<(), Failure> {
    let seats = fill_seats(setup, asked)?;
    let build = |side: Side| -> Result<Option<BoxedAgent<G>>, Phrase> {
        let (seat, rng) = (&seats[side.index()], seeded(context.seed.wrapping_add(side.index() as u64)));
        (!seat.is_human()).then(|| roster::<G>().build(seat, rng)).transpose()
    };
    let mut agents = [build(Side::First)?, build(Side::Second)?];
    let mut sitting = Sitting::begin(context, level, setup, seats.to_vec())?;
    if let Some(challenge) = setup.challenge {
        sitting.tell(if challenge == Challenge::Win {
            phrase!("cli-play-must-win")
        } else {
            phrase!("cli-play-must-draw")
        })?;
    }
    let who = |position: &G, side: Side| format!("{} ({})", seats[side.index()].name, position.symbol(side));
    loop {
        sitting.draw()?;
        let position = sitting.game.position().clone();
        let side = position.turn();
        match (position.outcome(), &mut agents[side.index()]) {
            (Some(Outcome::Draw), _) => return sitting.finish("draw", phrase!("cli-play-drawn")),
            (Some(Outcome::Win(winner)), _) => {
                return sitting
                    .finish(won_by(winner), phrase!("cli-play-wins", player = who(&position, winner)));
            }
            (None, Some(agent)) => match decide(agent.as_mut(), &sitting.game.history(), &Stop::default()) {
                Ok(insight) => {
                    sitting.play_as_agent(&who(&position, side), insight.choice, insight.reason)?
                }
                Err(cause) => {
                    crate::cli::output::note(cause);
                    return sitting.finish(
                        won_by(side.other()),
                        phrase!("cli-play-forfeits", player = who(&position, side)),
                    );
                }
            },
            (None, None) => {
                let question =
                    phrase!("cli-play-duel-turn", symbol = position.symbol(side), aim = position.aim());
                match sitting.listen(&question)? {
                    Request::Play(action) => sitting.play_as_person(action)?,
                    Request::Hint => hint(context, &sitting)?,
                    Request::Redraw => {}
                    Request::Quit => return Ok(()),
                }
            }
        }
    }
}

/// One person against one agent, unless both seats are asked for.
fn fill_seats<G: Duel>(setup: &DuelLevel<G>, asked: [Option<Spec>; 2]) -> Result<[Spec; 2], Phrase> {
    let opponent: Spec = if setup.challenge.is_some() { G::ANALYST } else { G::USUAL_OPPONENT }.parse()?;
    let facing = |seat: &Spec| if seat.is_human() { opponent.clone() } else { Spec::human() };
    Ok(match asked {
        [Some(first), Some(second)] => [first, second],
        [Some(first), None] => [first.clone(), facing(&first)],
        [None, Some(second)] => [facing(&second), second],
        [None, None] if setup.opening.position().turn() == Side::First => [Spec::human(), opponent],
        [None, None] => [opponent, Spec::human()],
    })
}

fn hint<G: Duel>(context: &Context, sitting: &Sitting<G>) -> Result<(), Failure> {
    let mut analyst = roster::<G>().build(&G::ANALYST.parse()?, seeded(context.seed))?;
    let insight = decide(analyst.as_mut(), &sitting.game.history(), &Stop::default())?;
    let name = sitting.game.position().move_name(insight.choice);
    sitting.tell(phrase!("cli-play-hint", move = name, reason = insight.reason))
}

fn won_by(side: Side) -> &'static str {
    ["first", "second"][side.index()]
}
