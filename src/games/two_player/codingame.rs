//! CodinGame's protocol for both kinds of tic-tac-toe. Each turn a bot reads the rival's `row column`
//! (`-1 -1` to start), a count of legal moves and those moves, and prints its own.

use std::time::Duration;

use super::{BoxedAgent, TwoPlayer};
use crate::engine::{History, Insight, Stop, decide};
use crate::external::{Deadline, Program, input_line};
use crate::terminal::{self, Failure};
use crate::words::{Phrase, phrase};

const NO_MOVE: &str = "-1 -1";

fn written<G: TwoPlayer>(action: G::Move) -> Result<String, Phrase> {
    let [row, column] = G::coordinates(action).ok_or_else(|| phrase!("codingame-other-game"))?;
    Ok(format!("{row} {column}"))
}

/// The legal move that a line begins with. Bots may say more after it.
fn read<G: TwoPlayer>(position: &G, line: &str) -> Result<G::Move, Phrase> {
    let text = line.split_whitespace().take(2).collect::<Vec<_>>().join(" ");
    let named = position.legal_moves().into_iter().find(|&legal| written::<G>(legal).as_ref() == Ok(&text));
    named.ok_or_else(|| phrase!("codingame-not-legal", move = &text))
}

/// Somebody's bot, which plays one game each time that it is started.
pub(super) struct Bot<G: TwoPlayer> {
    program: Program,
    /// The game as far as its own last move.
    told: History<G>,
}

impl<G: TwoPlayer> Bot<G> {
    /// Goes on with the `running` bot, if this is its game.
    pub async fn choose(
        running: Option<Self>,
        command: &str,
        timeout: Duration,
        game: &History<G>,
    ) -> Result<(Insight<G::Move>, Self), Phrase> {
        let goes_on = |bot: &Self| {
            let since = game.moves().strip_prefix(bot.told.moves());
            bot.told.start() == game.start() && since.is_some_and(|since| since.len() % 2 == 1)
        };
        let mut bot = match running.filter(goes_on) {
            Some(bot) => bot,
            None => Self { program: Program::start(command)?, told: History::new(game.start().clone()) },
        };
        // The protocol has no set-up. The most that can be done is to offer each earlier move as the only legal one.
        for (index, &action) in game.moves().iter().enumerate().skip(bot.told.moves().len()) {
            if index % 2 == game.moves().len() % 2 && bot.ask(&[action], timeout).await? != action {
                return Err(phrase!("codingame-no-set-up", program = bot.program.name()));
            }
            bot.told.play(action);
        }
        let choice = bot.ask(&game.position().legal_moves(), timeout).await?;
        bot.told.play(choice);
        let reason =
            phrase!("htp-chose", program = bot.program.name(), move = game.position().move_name(choice));
        Ok((Insight::new(choice, reason), bot))
    }

    async fn ask(&mut self, offered: &[G::Move], timeout: Duration) -> Result<G::Move, Phrase> {
        let last = self.told.moves().last().map_or(Ok(NO_MOVE.to_owned()), |&last| written::<G>(last))?;
        let lines: Result<Vec<_>, _> = offered.iter().map(|&action| written::<G>(action)).collect();
        self.program.send(&format!("{last}\n{}\n{}", offered.len(), lines?.join("\n")))?;
        let answer = self.program.next_line(Deadline::after(timeout)).await?;
        read(self.told.position(), &answer)
            .map_err(|cause| phrase!("htp-plays-illegally", program = self.program.name(), cause))
    }
}

/// Plays one game as a bot, on standard input and output.
pub(crate) fn serve<G: TwoPlayer>(board: G, mut agent: BoxedAgent<G>) -> Result<(), Failure> {
    board.legal_moves().into_iter().try_for_each(|action| written::<G>(action).map(drop))?;
    let mut game = History::new(board);
    let next = || Ok::<_, Failure>(input_line()?.transpose()?.map(|line| line.trim().to_owned()));
    while let Some(last) = next()? {
        if last != NO_MOVE {
            game.play(read(game.position(), &last)?);
        }
        let count = next()?.unwrap_or_default();
        let is_possible = |count: &usize| (1..=game.position().legal_moves().len()).contains(count);
        let count = count
            .parse()
            .ok()
            .filter(is_possible)
            .ok_or_else(|| phrase!("codingame-bad-count", count = &count))?;
        let offered = (0..count).map(|_| Ok(read(game.position(), &next()?.unwrap_or_default())?));
        let choice = match offered.collect::<Result<Vec<_>, Failure>>()?[..] {
            [only] => only,
            _ => decide(agent.as_mut(), &game, &Stop::default())?.choice,
        };
        terminal::line(written::<G>(choice)?)?;
        game.play(choice);
    }
    Ok(())
}
