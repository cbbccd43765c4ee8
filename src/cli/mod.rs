//! The terminal: a file a command.

mod agents;
mod bench;
mod check;
mod choose;
mod compare;
mod convert;
mod engine;
mod failure;
mod generate;
mod list;
mod maze;
mod menu;
mod open;
mod output;
mod perft;
mod play;
mod puzzle;
mod render;
mod solve;
mod table;
mod target;
mod tictactoe_bench;
mod tournament;
mod train;
mod ultimate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::engine::fresh_seed;
use crate::levels::{self, Catalogue};
use crate::words::{Language, Phrase, phrase};
use failure::Failure;
use table::Table;

/// Five classic AI games, with agents that say why they act. With no command, opens the window.
#[derive(Parser)]
#[command(name = "recreo", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Args, Clone)]
#[command(next_display_order = 100)]
struct Globals {
    /// Makes the run repeat
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Prints one JSON object a line, and nothing else
    #[arg(long, global = true)]
    json: bool,
    /// The language: en or es [default: the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    lang: Option<Language>,
    /// One more folder of levels
    #[arg(long, global = true, value_name = "DIR")]
    levels: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Opens the window on a game or a level
    Open(play::PlayArgs),
    /// Plays a game or a level in the terminal
    Play(play::PlayArgs),
    /// Walks a maze or solves a puzzle
    Solve(solve::SolveArgs),
    /// Runs several agents on mazes or puzzles
    Compare(compare::CompareArgs),
    /// Shows an agent's choice in a position
    Move(choose::MoveArgs),
    /// Plays agents against each other; three or more play a round robin
    Match(tournament::MatchArgs),
    /// Counts the legal sequences of N moves
    Perft(perft::PerftArgs),
    /// Trains a tic-tac-toe learner, or Ultimate's network
    Train(train::TrainArgs),
    /// Finds every problem in levels, and proves them
    Check(check::CheckArgs),
    /// Makes a maze or a puzzle
    Generate(generate::GenerateArgs),
    /// Writes a level in another format
    Convert(convert::ConvertArgs),
    /// Speaks GTP/HTP on standard input and output
    Engine(engine::EngineArgs),
    /// Draws a position as a PNG, or a run as a GIF
    Render(render::RenderArgs),
    /// Lists the levels
    Levels(list::LevelsArgs),
    /// Lists the agents, with their options
    Agents(agents::AgentsArgs),
    /// Measures the figures that the manual quotes
    Bench(bench::BenchArgs),
    /// Prints a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// What every command is told.
#[derive(Clone)]
struct Context {
    globals: Globals,
    /// The seed given, or else a fresh one.
    seed: u64,
    json: bool,
}

impl Context {
    fn catalogue(&self) -> Catalogue {
        Catalogue::new(levels::shipped(), &self.globals.levels)
    }
}

/// Runs the `recreo` program with the process's arguments.
pub fn run() -> ExitCode {
    let preferred = std::env::var("RECREO_LANG").ok().and_then(|tag| Language::from_tag(&tag));
    preferred.unwrap_or_else(Language::of_system).make_current();
    let Cli { command, globals } = Cli::parse();
    globals.lang.inspect(|language| language.make_current());
    crate::external::log::echo_to_terminal();
    let context = Context { seed: globals.seed.unwrap_or_else(fresh_seed), json: globals.json, globals };
    dispatch(&context, command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(context: &Context, command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => open::menu(context),
        Some(Command::Open(args)) => open::run(context, &args),
        Some(Command::Play(args)) => play::run(context, &args),
        Some(Command::Solve(args)) => solve::run(context, &args),
        Some(Command::Compare(args)) => compare::run(context, &args),
        Some(Command::Move(args)) => choose::run(context, &args),
        Some(Command::Match(args)) => tournament::run(context, &args),
        Some(Command::Perft(args)) => perft::run(context, &args),
        Some(Command::Train(args)) => train::run(context, &args),
        Some(Command::Generate(args)) => generate::run(context, &args),
        Some(Command::Check(args)) => check::run(context, &args),
        Some(Command::Convert(args)) => convert::run(context, &args),
        Some(Command::Engine(args)) => engine::run(context, &args),
        Some(Command::Render(args)) => render::run(context, &args),
        Some(Command::Levels(args)) => list::run(context, &args),
        Some(Command::Agents(args)) => agents::run(context, &args),
        Some(Command::Bench(args)) => bench::run(context, &args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "recreo", &mut script);
            output::line(String::from_utf8_lossy(&script))
        }
    }
}

fn language(tag: &str) -> Result<Language, Phrase> {
    Language::from_tag(tag).ok_or_else(|| phrase!("choices-are", choices = "en, es"))
}
