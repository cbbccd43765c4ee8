//! The terminal: a file a command.

mod agents;
mod bench;
mod choose;
mod compare;
mod failure;
mod generate;
mod maze;
mod open;
mod output;
mod perft;
mod puzzle;
mod solve;
mod table;
mod target;
mod tictactoe_bench;
mod tournament;
mod train;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::engine::fresh_seed;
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

#[derive(Args)]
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
    Open(open::OpenArgs),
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
    /// Trains a tic-tac-toe learner
    Train(train::TrainArgs),
    /// Makes a maze or a puzzle
    Generate(generate::GenerateArgs),
    /// Lists the agents, with their options
    Agents(agents::AgentsArgs),
    /// Measures the figures that the manual quotes
    Bench(bench::BenchArgs),
}

/// What every command is told.
struct Context {
    globals: Globals,
    /// The seed given, or else a fresh one.
    seed: u64,
    json: bool,
}

/// Runs the `recreo` program with the process's arguments.
pub fn run() -> ExitCode {
    Language::of_system().make_current();
    let Cli { command, globals } = Cli::parse();
    globals.lang.inspect(|language| language.make_current());
    let context = Context { seed: globals.seed.unwrap_or_else(fresh_seed), json: globals.json, globals };
    dispatch(&context, command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(context: &Context, command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => open::menu(context),
        Some(Command::Open(args)) => open::run(context, &args),
        Some(Command::Solve(args)) => solve::run(context, &args),
        Some(Command::Compare(args)) => compare::run(context, &args),
        Some(Command::Move(args)) => choose::run(context, &args),
        Some(Command::Match(args)) => tournament::run(context, &args),
        Some(Command::Perft(args)) => perft::run(context, &args),
        Some(Command::Train(args)) => train::run(context, &args),
        Some(Command::Generate(args)) => generate::run(context, &args),
        Some(Command::Agents(args)) => agents::run(context, &args),
        Some(Command::Bench(args)) => bench::run(context, &args),
    }
}

fn language(tag: &str) -> Result<Language, Phrase> {
    Language::from_tag(tag).ok_or_else(|| phrase!("choices-are", choices = "en, es"))
}
