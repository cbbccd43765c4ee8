//! One of our agents as an engine: a command in, a reply out.

use super::{Dialect, GAME, INSIGHT, SWAP_PIECES, SWAP_SIDES, colour_to_move, game_spec, insight_as_json};
use crate::engine::{History, Outcome, Side, Spec, Stop, decide};
use crate::games::two_player::BoxedAgent;
use crate::words::{Phrase, phrase};

const COMMANDS: [&str; 18] = [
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
    "hexgui-analyze_commands",
    GAME,
    INSIGHT,
];

pub(crate) struct Server<G: Dialect> {
    agent: BoxedAgent<G>,
    empty_board: G,
    game: History<G>,
    /// The game before each move, for `undo`. Moves out of turn make it more than a list of moves.
    earlier: Vec<History<G>>,
    just_mirrored: bool,
    last_insight: String,
    has_quit: bool,
}

impl<G: Dialect> Server<G> {
    pub fn new(game: &Spec, agent: BoxedAgent<G>) -> Result<Self, Phrase> {
        let empty_board = empty_board::<G>(game)?;
        let game = History::new(empty_board.clone());
        let (earlier, last_insight) = (Vec::new(), String::new());
        Ok(Self { agent, empty_board, game, earlier, just_mirrored: false, last_insight, has_quit: false })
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
        let position = self.game.position();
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
                self.play(colour, &choice).map(|()| choice)
            }
            ("reg_genmove", [colour]) => self.choose(read_colour(colour)?),
            ("undo", _) => {
                self.game = self.earlier.pop().ok_or(phrase!("htp-cannot-undo"))?;
                self.just_mirrored = false;
                Ok(String::new())
            }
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
            _ if COMMANDS.contains(&command) => Err(phrase!("htp-bad-arguments", command = command)),
            // Controllers look for these very words.
            _ => Err(Phrase::verbatim("unknown command")),
        }
    }

    fn set_up(&mut self, game: &Spec) -> Result<(), Phrase> {
        self.empty_board = empty_board(game)?;
        self.game = History::new(self.empty_board.clone());
        self.earlier.clear();
        self.just_mirrored = false;
        Ok(())
    }

    /// The game as it stands, with `colour` to move.
    fn turned_to(&self, colour: Side) -> Result<History<G>, Phrase> {
        // If white moves again after `swap-pieces`, the controller meant that the stone stays.
        let unmirrored = self.earlier.last().filter(|_| self.just_mirrored && colour == Side::Second);
        let game = unmirrored.map_or_else(|| self.game.clone(), after_swapping_sides);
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
        let illegal = |cause| phrase!("htp-illegal-move", cause = cause);
        let mut game = self.turned_to(colour).map_err(illegal)?;
        let mirrored = game.position().mirrored();
        match (word.as_str(), mirrored) {
            (SWAP_PIECES, Some(mirrored)) => game = History::new(mirrored),
            (SWAP_SIDES, Some(_)) => game = after_swapping_sides(&game),
            (SWAP_SIDES | SWAP_PIECES, None) => {
                game.play(game.position().parse_move("swap").map_err(illegal)?)
            }
            _ => game.play(game.position().parse_move(action).map_err(illegal)?),
        }
        self.just_mirrored = word == SWAP_PIECES;
        self.earlier.push(std::mem::replace(&mut self.game, game));
        Ok(())
    }

    fn choose(&mut self, colour: Side) -> Result<String, Phrase> {
        if self.game.position().is_over() {
            return Ok("resign".into());
        }
        let game = self.turned_to(colour)?;
        let insight = decide(self.agent.as_mut(), &game, &Stop::default())?;
        self.last_insight = insight_as_json(game.position(), &insight).to_string();
        Ok(name(game.position(), insight.choice))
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
