//! One of our agents as an engine: a command in, a reply out.

mod clock;

use clock::Clock;

use super::{
    Dialect, GAME, INSIGHT, SWAP, SWAP_PIECES, SWAP_SIDES, colour_to_move, game_spec, insight_as_json,
};
use crate::engine::{Agent, History, Outcome, Side, Spec, Stop, think};
use crate::games::two_player::BoxedAgent;
use crate::jobs::block_on;
use crate::platform::Instant;
use crate::words::{Phrase, phrase};

const COMMANDS: [&str; 21] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "all_legal_moves",
    "komi",
    "time_settings",
    "time_left",
    "hexgui-analyze_commands",
    GAME,
    INSIGHT,
];

/// The board, and how it came to be so.
#[derive(Clone)]
struct State<G: Dialect> {
    game: History<G>,
    last: Last,
}

/// The last turn. Controllers differ over what a swap does, and only their next command tells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    TheirMove,
    OurMove,
    OurSwap,
    /// HexGui 0.9 and Benzene mean that the stone stays, and others that it is mirrored.
    SwapPieces,
    /// HexGui 0.10 sends no `undo` for a swap, so the one that took ours back may have been meant for the stone.
    OurSwapUndone,
}

pub(crate) struct Server<G: Dialect> {
    agent: BoxedAgent<G>,
    empty_board: G,
    now: State<G>,
    /// The state before each move, for `undo`. Moves out of turn make it more than a list of moves.
    earlier: Vec<State<G>>,
    clock: Clock,
    last_insight: String,
    has_quit: bool,
}

impl<G: Dialect> Server<G> {
    pub fn new(game: &Spec, agent: BoxedAgent<G>) -> Result<Self, Phrase> {
        let empty_board = empty_board::<G>(game)?;
        let now = State { game: History::new(empty_board.clone()), last: Last::TheirMove };
        let (earlier, clock, last_insight) = Default::default();
        Ok(Self { agent, empty_board, now, earlier, clock, last_insight, has_quit: false })
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The reply to a line, with the empty line that ends it. A blank line or a comment gets none.
    pub fn reply(&mut self, line: &str) -> Option<String> {
        let words: Vec<_> = line.split('#').next()?.split_whitespace().collect();
        let (id, words) = match words.split_first()? {
            (id, rest) if id.bytes().all(|digit| digit.is_ascii_digit()) => (*id, rest),
            _ => ("", &words[..]),
        };
        let command = words.first().unwrap_or(&"").to_lowercase();
        let (sign, text) = match self.obey(&command, words.get(1..).unwrap_or_default()) {
            Ok(text) => ('=', text),
            Err(cause) => ('?', cause.to_string()),
        };
        Some(format!("{sign}{id} {text}\n\n"))
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<String, Phrase> {
        let nothing = |()| String::new();
        let (position, malformed) = (self.now.game.position(), || phrase!("htp-bad-arguments", command));
        match (command, arguments) {
            ("protocol_version", _) => Ok("2".into()),
            ("name", _) => Ok("Recreo".into()),
            ("version", _) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", _) => Ok(COMMANDS.join("\n")),
            ("hexgui-analyze_commands", _) => Ok(format!("string/Why that move/{INSIGHT}")),
            ("quit", _) => {
                self.has_quit = true;
                Ok(String::new())
            }
            ("boardsize", [width, height]) if width != height => Err(phrase!("htp-not-square")),
            ("boardsize", [size] | [size, _]) => {
                self.set_up(&game_spec(&self.empty_board).with("size", size)).map(nothing)
            }
            ("clear_board", _) => self.set_up(&game_spec(&self.empty_board)).map(nothing),
            (GAME, [game]) => self.set_up(&game.parse()?).map(nothing),
            ("play", [colour, action]) => self.play(read_colour(colour)?, action).map(nothing),
            ("genmove", [colour]) => {
                let colour = read_colour(colour)?;
                let choice = self.choose(colour)?;
                if choice != "resign" {
                    self.play(colour, &choice)?;
                    self.now.last = if choice == SWAP { Last::OurSwap } else { Last::OurMove };
                }
                Ok(choice)
            }
            ("reg_genmove", [colour]) => self.choose(read_colour(colour)?),
            ("undo", _) => {
                let undone =
                    std::mem::replace(&mut self.now, self.earlier.pop().ok_or(phrase!("htp-cannot-undo"))?);
                if undone.last == Last::OurSwap {
                    self.now.last = Last::OurSwapUndone;
                }
                Ok(String::new())
            }
            ("komi", [_]) => Ok(String::new()),
            ("time_settings", [main, overtime, moves]) => {
                self.clock.set(main, overtime, moves).map(nothing).ok_or_else(malformed)
            }
            ("time_left", [colour, seconds, moves @ ..]) => self
                .clock
                .tell(read_colour(colour)?, seconds, moves.first().unwrap_or(&"0"))
                .map(nothing)
                .ok_or_else(malformed),
            // An empty line would end the reply.
            ("showboard", _) => Ok(format!("\n{}", position.diagram().trim_end().replace("\n\n", "\n.\n"))),
            ("all_legal_moves", _) => Ok(position
                .legal_moves()
                .into_iter()
                .map(|action| name(position, action))
                .collect::<Vec<_>>()
                .join(" ")),
            ("final_score", _) => match position.outcome() {
                Some(Outcome::Win(player)) => Ok(["B+", "W+"][position.pieces_of(player).index()].into()),
                Some(Outcome::Draw) => Ok("0".into()),
                None => Err(phrase!("htp-not-over")),
            },
            (INSIGHT, _) => Ok(self.last_insight.clone()),
            _ if COMMANDS.contains(&command) => Err(malformed()),
            // Controllers look for these very words.
            _ => Err(Phrase::verbatim("unknown command")),
        }
    }

    fn set_up(&mut self, game: &Spec) -> Result<(), Phrase> {
        self.empty_board = empty_board(game)?;
        self.now = State { game: History::new(self.empty_board.clone()), last: Last::TheirMove };
        self.earlier.clear();
        self.clock.restart();
        Ok(())
    }

    /// The game as the controller must see it, if `colour` is to move.
    fn turned_to(&mut self, colour: Side) -> Result<History<G>, Phrase> {
        if self.now.last == Last::OurSwapUndone && colour == Side::First {
            self.now = self.earlier.pop().unwrap_or_else(|| self.now.clone());
        }
        let State { game, last } = &self.now;
        let mirrored =
            game.position().mirrored().filter(|_| *last == Last::SwapPieces && colour == Side::First);
        let game = mirrored.map_or_else(|| game.clone(), History::new);
        if colour_to_move(game.position()) == colour {
            return Ok(game);
        }
        game.position().out_of_turn(colour).map(History::new).ok_or(phrase!("htp-out-of-turn"))
    }

    fn play(&mut self, colour: Side, action: &str) -> Result<(), Phrase> {
        let word = action.to_lowercase();
        if word == "resign" {
            return Ok(());
        }
        let illegal = |cause| phrase!("htp-illegal-move", cause);
        let mut game = self.turned_to(colour).map_err(illegal)?;
        let is_swap = [SWAP, SWAP_SIDES, SWAP_PIECES].contains(&word.as_str());
        if let Some(position) = game.position().past_the_end(colour, action) {
            game = History::new(position);
        } else if let Some(position) = game.position().out_of_turn(colour.other()).filter(|_| word == "pass")
        {
            game = History::new(position);
        } else if is_swap && game.position().mirrored().is_some() {
            game = after_swapping_sides(&game);
        } else {
            game.play(game.position().parse_move(if is_swap { SWAP } else { action }).map_err(illegal)?);
        }
        let last = if word == SWAP_PIECES { Last::SwapPieces } else { Last::TheirMove };
        self.earlier.push(std::mem::replace(&mut self.now, State { game, last }));
        Ok(())
    }

    fn choose(&mut self, colour: Side) -> Result<String, Phrase> {
        if self.now.game.position().is_over() {
            return Ok("resign".into());
        }
        let mut game = self.turned_to(colour)?;
        // Asked to answer our own first stone, we have been swapped: HexGui 0.10 does not say so.
        if self.now.last == Last::OurMove {
            game = after_swapping_sides(&game);
        }
        let (stop, began) = (Stop::default(), Instant::now());
        let share = self.clock.share(colour, game.position().legal_moves().len());
        let watch_the_clock = |agent: &dyn Agent<G>| {
            if share.is_some_and(|share| began.elapsed() >= share) && agent.insight().is_some() {
                stop.request();
            }
        };
        let insight = block_on(think(self.agent.as_mut(), &game, &stop, watch_the_clock))?;
        self.clock.spend(colour, began.elapsed());
        self.last_insight = insight_as_json(game.position(), &insight).to_string();
        Ok(game.position().move_name(insight.choice))
    }
}

/// Controllers offer the swap without saying so first. With the rule off, it changes no stone.
fn after_swapping_sides<G: Dialect>(game: &History<G>) -> History<G> {
    let mut game = game.clone();
    if let Ok(swap) = game.position().parse_move("swap") {
        game.play(swap);
    }
    game
}

fn empty_board<G: Dialect>(game: &Spec) -> Result<G, Phrase> {
    if game.name != G::FACTS.name {
        return Err(phrase!("htp-other-game", game = G::FACTS.name));
    }
    let unsaid = G::ASSUMED.iter().filter(|(option, _)| game.get(option).is_none());
    let game = unsaid.fold(game.clone(), |game, (option, value)| game.with(option, value));
    G::from_spec(&game)
}

fn name<G: Dialect>(position: &G, action: G::Move) -> String {
    position.move_name(action).replace("swap", SWAP_SIDES)
}

fn read_colour(word: &str) -> Result<Side, Phrase> {
    match word.to_lowercase().as_str() {
        "b" | "black" | "x" | "red" => Ok(Side::First),
        "w" | "white" | "o" | "blue" => Ok(Side::Second),
        _ => Err(phrase!("htp-bad-colour", colour = word)),
    }
}

#[cfg(test)]
mod tests;
