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
mod help;
mod hex_bench;
mod hex_train;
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
mod tictactoe;
mod tournament;
mod train;
mod ultimate;
mod usage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::engine::fresh_seed;
use crate::levels::{self, Catalogue};
use crate::words::{Language, Phrase, phrase};
use failure::Failure;
use table::Table;

// The help for every command and flag is in `help.ftl`.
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
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "DIR")]
    levels: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Open(play::PlayArgs),
    Play(play::PlayArgs),
    Solve(solve::SolveArgs),
    Compare(compare::CompareArgs),
    Move(choose::MoveArgs),
    Match(tournament::MatchArgs),
    Perft(perft::PerftArgs),
    Train(train::TrainArgs),
    Check(check::CheckArgs),
    Generate(generate::GenerateArgs),
    Convert(convert::ConvertArgs),
    Engine(engine::EngineArgs),
    Render(render::RenderArgs),
    Levels(list::LevelsArgs),
    Agents(agents::AgentsArgs),
    Bench(bench::BenchArgs),
    Completions { shell: clap_complete::Shell },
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
    let arguments: Vec<_> = std::env::args_os().collect();
    let requested = help::requested_language(&arguments);
    requested.unwrap_or_else(Language::of_system).make_current();
    let Cli { command, mut globals } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(plain) => match usage::explain(&plain) {
            Some(mistake) => return Failure::Usage(mistake).report(),
            None => help::described().try_get_matches_from(&arguments).err().unwrap_or(plain).exit(),
        },
    };
    globals.lang = requested;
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
            clap_complete::generate(shell, &mut help::described(), "recreo", &mut script);
            output::line(String::from_utf8_lossy(&script))
        }
    }
}

fn language(tag: &str) -> Result<Language, Phrase> {
    Language::from_tag(tag).ok_or_else(|| phrase!("choices-are", choices = "en, es"))
}
