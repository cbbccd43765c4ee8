//! A two-player game in the terminal.

use super::terminal_game::{Request, TerminalGame};
use crate::cli::Context;
use crate::engine::{Side, Spec, Stop, decide, seeded};
use crate::games::two_player::{BoxedAgent, Challenge, Rival, TwoPlayer, TwoPlayerLevel, mole, roster};
use crate::levels::Level;
use crate::record::{GameResult, seat_seed};
use crate::terminal;
use crate::terminal::Failure;
use crate::words::{Phrase, phrase};

pub(super) fn play<G: TwoPlayer>(
    context: &Context,
    level: &Level,
    setup: &TwoPlayerLevel<G>,
    asked: [Option<Spec>; 2],
) -> Result<(), Failure> {
    let mole = level.terms.rival.filter(|rival| rival.sight().is_some());
    let seats = fill_seats(setup, mole, asked)?;
    let build = |side: Side| -> Result<Option<BoxedAgent<G>>, Phrase> {
        let (seat, rng) = (&seats[side.index()], seeded(seat_seed(context.seed, side.index())));
        (!seat.is_human()).then(|| roster::<G>().build(seat, rng)).transpose()
    };
    let mut agents = [build(Side::First)?, build(Side::Second)?];
    let mut game = TerminalGame::begin(context, level, setup, seats.to_vec())?;
    if let Some(challenge) = setup.challenge {
        game.tell(if challenge == Challenge::Win {
            phrase!("cli-play-must-win")
        } else {
            phrase!("cli-play-must-draw")
        })?;
    }
    let who = |position: &G, side: Side| {
        format!("{} ({})", seats[side.index()].short_label(), position.symbol(side))
    };
    loop {
        game.draw()?;
        let position = game.record.position().clone();
        let side = position.turn();
        match (game.record.result(), &mut agents[side.index()]) {
            (Some(GameResult { finish, cause }), _) => {
                let words = match (finish.winner(), cause.inspect(|cause| terminal::note(cause))) {
                    (None, _) => phrase!("cli-play-drawn"),
                    (Some(winner), None) => phrase!("cli-play-wins", player = who(&position, winner)),
                    (Some(winner), Some(_)) => {
                        phrase!("cli-play-forfeits", player = who(&position, winner.other()))
                    }
                };
                return game.finish(finish, words);
            }
            (None, Some(agent)) => match decide(agent.as_mut(), &game.record.history(), &Stop::default()) {
                Ok(insight) => game.play_as_agent(&who(&position, side), insight.choice, insight.reason)?,
                Err(cause) => game.record.set_result(Some(GameResult::forfeit(side, cause))),
            },
            (None, None) => {
                let question =
                    phrase!("cli-play-two-player-turn", symbol = position.symbol(side), aim = position.aim());
                match game.listen(&question)? {
                    Request::Play(action) => game.play_as_person(action)?,
                    Request::Hint => hint(context, &mut game)?,
                    Request::Redraw => {}
                    Request::Quit => return Ok(()),
                }
            }
        }
    }
}

/// One person against one agent, unless both seats are asked for.
fn fill_seats<G: TwoPlayer>(
    setup: &TwoPlayerLevel<G>,
    mole: Option<Rival>,
    asked: [Option<Spec>; 2],
) -> Result<[Spec; 2], Phrase> {
    let opponent: Spec = if setup.challenge.is_some() { G::ANALYST } else { G::FACTS.usual_agent }.parse()?;
    let opponent = mole.map_or(opponent, Rival::seat);
    let facing = |seat: &Spec| if seat.is_human() { opponent.clone() } else { Spec::human() };
    Ok(match asked {
        [Some(first), Some(second)] => [first, second],
        [Some(first), None] => [first.clone(), facing(&first)],
        [None, Some(second)] => [facing(&second), second],
        [None, None] if setup.opening.position().turn() == Side::First => [Spec::human(), opponent],
        [None, None] => [opponent, Spec::human()],
    })
}

fn hint<G: TwoPlayer>(context: &Context, game: &mut TerminalGame<G>) -> Result<(), Failure> {
    game.record.hints += 1;
    let mut analyst = roster::<G>().build(&G::ANALYST.parse()?, seeded(context.seed))?;
    let other = game.record.position().turn().other();
    if let Some(sight) =
        Rival::in_seat::<G>(&game.record.seats[other.index()]).and_then(|(_, rival)| rival.sight())
    {
        analyst = mole::trapper(sight, other, analyst);
    }
    let insight = decide(analyst.as_mut(), &game.record.history(), &Stop::default())?;
    let name = game.record.position().move_name(insight.choice);
    game.tell(phrase!("cli-play-hint", move = name, reason = insight.reason))
}
