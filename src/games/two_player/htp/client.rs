//! The agent `external`: another program in a seat.

use std::time::Duration;

use super::report::add_report;
use super::{GAME, INSIGHT, LEGAL, SWAP, SWAP_PIECES, SWAP_SIDES, colour_to_move, game_spec};
use crate::engine::{Agent, Entry, History, Insight, OptionInfo, Progress, Side, Spec, Stop};
use crate::external::{self, Deadline, Program};
use crate::games::two_player::codingame::Bot;
use crate::games::two_player::{BoxedAgent, TwoPlayer};
use crate::jobs;
use crate::jobs::BoxFuture;
use crate::words::{Phrase, phrase};

/// A reply longer than this, with whatever came before it, is a flood.
const MOST_LINES: usize = 1000;

pub(crate) fn entry<G: TwoPlayer>() -> Entry<BoxedAgent<G>> {
    const OPTIONS: &[OptionInfo] = &[
        OptionInfo::choice("protocol", &["htp", "codingame"]),
        external::TIMEOUT,
        OptionInfo::new("setup", ""),
        external::COMMAND,
    ];
    Entry {
        name: Spec::EXTERNAL,
        card: "agent-external",
        options: OPTIONS,
        build: |options, _| {
            let launch = EngineCommand {
                command: options.value("command")?,
                setup: options.optional("setup")?.unwrap_or_default(),
                timeout: options.value("timeout")?,
                is_bot: options.choice("protocol") == "codingame",
            };
            Ok(Box::new(External { launch, engine: None, talk: None, insight: None }))
        },
    }
}

#[derive(Clone)]
struct EngineCommand {
    command: String,
    /// Commands to send first, parted by semicolons.
    setup: String,
    timeout: Duration,
    is_bot: bool,
}

enum Running<G: TwoPlayer> {
    Engine(Engine<G>),
    Bot(Bot<G>),
}

struct External<G: TwoPlayer> {
    launch: EngineCommand,
    /// Started at the first step, so that a failure to start forfeits a game like any other.
    engine: Option<Running<G>>,
    /// The exchange for one move. It holds the engine, so cutting it off ends one that is in no known state.
    talk: Option<BoxFuture<'static, Result<(Insight<G::Move>, Running<G>), Phrase>>>,
    insight: Option<Insight<G::Move>>,
}

impl<G: TwoPlayer> Agent<G> for External<G> {
    fn begin(&mut self, game: &History<G>) {
        let (engine, launch, game) = (self.engine.take(), self.launch.clone(), game.clone());
        self.insight = None;
        self.talk = Some(Box::pin(async move {
            let mut engine = match engine {
                Some(Running::Engine(engine)) => engine,
                None if !launch.is_bot => Engine::start(&launch).await?,
                other => {
                    let running = if let Some(Running::Bot(bot)) = other { Some(bot) } else { None };
                    let (insight, bot) = Bot::choose(running, &launch.command, launch.timeout, &game).await?;
                    return Ok((insight, Running::Bot(bot)));
                }
            };
            Ok((engine.choose(&game).await?, Running::Engine(engine)))
        }));
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        let Some(talk) = &mut self.talk else { return Ok(Progress::Decided) };
        let Ok(answer) = jobs::run_slice(talk.as_mut()) else { return Ok(Progress::Thinking) };
        self.talk = None;
        (self.insight, self.engine) = answer.map(|(insight, engine)| (Some(insight), Some(engine)))?;
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.insight.clone()
    }

    fn handicap(&self) -> Option<Phrase> {
        let Some(Running::Engine(engine)) = &self.engine else { return None };
        engine.refuses_swap.then(|| phrase!("htp-swap-refused", program = engine.program.name()))
    }
}

impl<G: TwoPlayer> Drop for External<G> {
    fn drop(&mut self) {
        if let Some(Running::Engine(engine)) = self.engine.take() {
            engine.program.part("quit");
        }
    }
}

/// A running engine.
struct Engine<G: TwoPlayer> {
    program: Program,
    timeout: Duration,
    /// Those of our own commands that it knows.
    extras: Vec<&'static str>,
    /// How to tell it of a swap that leaves the stone where it is, if it has a word for that.
    swap_word: Option<&'static str>,
    has_tried_swapping: bool,
    refuses_swap: bool,
    /// The game on its board, if we are sure of it.
    told: Option<History<G>>,
}

impl<G: TwoPlayer> Engine<G> {
    async fn start(launch: &EngineCommand) -> Result<Self, Phrase> {
        let program = Program::start(&launch.command)?;
        let mut engine = Self {
            program,
            timeout: launch.timeout,
            extras: Vec::new(),
            swap_word: None,
            has_tried_swapping: false,
            refuses_swap: false,
            told: None,
        };
        for extra in [GAME, LEGAL, INSIGHT] {
            if engine.knows(extra).await? {
                engine.extras.push(extra);
            }
        }
        for command in launch.setup.split([';', '\n']).map(str::trim).filter(|command| !command.is_empty()) {
            engine.order(command).await?;
        }
        Ok(engine)
    }

    async fn knows(&mut self, command: &str) -> Result<bool, Phrase> {
        Ok(self
            .ask(&format!("known_command {command}"))
            .await?
            .is_ok_and(|reply| reply.eq_ignore_ascii_case("true")))
    }

    async fn choose(&mut self, game: &History<G>) -> Result<Insight<G::Move>, Phrase> {
        self.retell(game).await?;
        let position = game.position();
        if self.extras.contains(&LEGAL) {
            let names: Vec<_> =
                position.legal_moves().into_iter().map(|legal| position.move_name(legal)).collect();
            self.order(&format!("{LEGAL} {}", names.join(" "))).await?;
        }
        let said = self.order(&format!("genmove {}", colour(position))).await?;
        let program = self.program.name().to_owned();
        let word = said.to_lowercase();
        if word == "resign" {
            return Err(phrase!("htp-resigns", program));
        }
        let is_swap = [SWAP_SIDES, SWAP_PIECES, SWAP].contains(&word.as_str());
        let choice = position.parse_move(if is_swap { SWAP } else { &said });
        let choice = choice.map_err(|cause| phrase!("htp-plays-illegally", program = &program, cause))?;
        // Engines differ over what a swap does to their board, so after one the game is told afresh.
        self.told = (!is_swap).then(|| game.clone());
        self.told.iter_mut().for_each(|told| told.play(choice));
        let reason = phrase!("htp-chose", program, move = position.move_name(choice));
        let mut insight = Insight::new(choice, reason);
        if self.extras.contains(&INSIGHT) {
            add_report(&mut insight, position, &self.ask(INSIGHT).await?.unwrap_or_default());
        }
        Ok(insight)
    }

    /// Brings the engine's board up to date.
    async fn retell(&mut self, game: &History<G>) -> Result<(), Phrase> {
        let leads_here =
            |told: &History<G>| told.start() == game.start() && game.moves().starts_with(told.moves());
        let told = match self.told.take().filter(leads_here) {
            Some(told) => told,
            None => self.announce(game.start()).await?,
        };
        let mut position = told.position().clone();
        for &action in &game.moves()[told.moves().len()..] {
            let name = position.move_name(action);
            // A swap moves no stone, so an engine with no word for it need not hear of it.
            if let Some(word) = if name == SWAP { self.swap_word } else { Some(name.as_str()) } {
                self.order(&format!("play {} {word}", colour(&position))).await?;
            }
            position.play(action);
        }
        Ok(())
    }

    async fn announce(&mut self, board: &G) -> Result<History<G>, Phrase> {
        let game = game_spec(board);
        if self.extras.contains(&GAME) {
            self.order(&format!("{GAME} {game}")).await?;
        } else if game.get("board") == Some("even-r") {
            return Err(phrase!("htp-rhombus-only", program = self.program.name()));
        }
        if let Some(size) = game.get("size") {
            self.order(&format!("boardsize {size} {size}")).await?;
        }
        if game.get("swap") == Some("true") && !std::mem::replace(&mut self.has_tried_swapping, true) {
            self.swap_word =
                if self.extras.contains(&GAME) { Some(SWAP_SIDES) } else { self.try_swapping().await? };
        }
        self.order("clear_board").await?;
        let pieces = board.pieces_set_up();
        if pieces.is_empty() && G::from_spec(&game)?.legal_moves() != board.legal_moves() {
            return Err(phrase!("htp-needs-whole-game"));
        }
        for (side, action) in pieces {
            self.order(&format!("play {} {action}", letter(side))).await?;
        }
        Ok(History::new(board.clone()))
    }

    /// Finds a word after which its first stone is still in place.
    async fn try_swapping(&mut self) -> Result<Option<&'static str>, Phrase> {
        // Benzene's engines neither swap nor hear of a swap without this.
        if self.knows("param_game").await? {
            let _ = self.ask("param_game allow_swap 1").await?;
        }
        self.refuses_swap = true;
        for word in [SWAP_SIDES, SWAP_PIECES] {
            self.order("clear_board").await?;
            self.order("play b b1").await?;
            if self.ask(&format!("play w {word}")).await?.is_ok() {
                self.refuses_swap = false;
                if self.ask("play w a2").await?.is_ok() {
                    return Ok(Some(word));
                }
            }
        }
        Ok(None)
    }

    /// Sends a command that must succeed.
    async fn order(&mut self, command: &str) -> Result<String, Phrase> {
        let reply = self.ask(command).await?;
        reply.map_err(|cause| phrase!("htp-refuses", program = self.program.name(), command, cause))
    }

    /// The text of a reply: `Ok` after `=`, and `Err` after `?`. The outer error is a broken engine.
    async fn ask(&mut self, command: &str) -> Result<Result<String, String>, Phrase> {
        self.program.send(command)?;
        let (deadline, mut reply) = (Deadline::after(self.timeout), String::new());
        for _ in 0..MOST_LINES {
            let line = self.program.next_line(deadline).await?;
            match (reply.is_empty(), line.trim()) {
                // Banners and stray notes come before a reply.
                (true, line) if !line.starts_with(['=', '?']) => self.program.log(line),
                (false, "") => {
                    let text = reply[1..].trim().to_owned();
                    return Ok(if reply.starts_with('=') { Ok(text) } else { Err(text) });
                }
                (_, line) => reply.extend([line, "\n"]),
            }
        }
        Err(self.program.flooded())
    }
}

fn colour<G: TwoPlayer>(position: &G) -> &'static str {
    letter(colour_to_move(position))
}

fn letter(colour: Side) -> &'static str {
    ["b", "w"][colour.index()]
}
