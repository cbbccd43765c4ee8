//! The terminal: a file a command.

mod agents;
mod bench;
mod check;
mod choose;
mod class_match;
mod compare;
mod convert;
mod engine;
mod export;
mod generate;
mod grade;
mod help;
mod lab;
mod list;
mod menu;
mod open;
mod pack;
mod perft;
mod play;
mod render;
mod solve;
mod target;
mod tournament;
mod train;
mod usage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::platform::process_group::ProcessGroup;
use crate::platform::{fresh_seed, interrupt};
use crate::terminal;
use crate::terminal::{Console, Failure};
use crate::words::{Language, Phrase, phrase};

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
    Match {
        #[command(flatten)]
        args: tournament::MatchArgs,
        #[command(flatten)]
        of_class: class_match::ClassArgs,
    },
    New(grade::NewArgs),
    Grade(grade::GradeArgs),
    Perft(perft::PerftArgs),
    Train(train::TrainArgs),
    Check(check::CheckArgs),
    Pack(pack::PackArgs),
    Generate(generate::GenerateArgs),
    Convert(convert::ConvertArgs),
    Engine(engine::EngineArgs),
    Render(render::RenderArgs),
    Levels(list::LevelsArgs),
    Agents(agents::AgentsArgs),
    Export(export::ExportArgs),
    Import(export::ExportArgs),
    Bench(bench::BenchArgs),
    Completions {
        shell: clap_complete::Shell,
    },
}

/// What every command is told.
#[derive(Clone)]
struct Context {
    globals: Globals,
    /// With the seed given, or else a fresh one.
    console: Console,
}

impl Context {
    fn with_seed(&self, seed: u64) -> Self {
        Self { console: Console { seed, ..self.console }, ..self.clone() }
    }
}

impl std::ops::Deref for Context {
    type Target = Console;

    fn deref(&self) -> &Console {
        &self.console
    }
}

/// Runs the `recreo` program with the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(target_family = "wasm")]
    if crate::platform::page::is_worker() {
        std::panic::set_hook(Box::new(|panic| crate::platform::page::crashed(&panic.to_string())));
        crate::jobs::worker::join_event_loop(|| {});
        return ExitCode::SUCCESS;
    }
    // A page has no commands, and this leaves their code out of its download.
    #[cfg(feature = "gui")]
    if crate::platform::IS_BROWSER {
        Language::of_system().make_current();
        return crate::gui::run(Default::default()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let arguments: Vec<_> = std::env::args_os().collect();
    let requested = help::requested_language(&arguments);
    requested.unwrap_or_else(Language::of_system).make_current();
    let Cli { command, mut globals } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(plain) => match usage::explain(&plain) {
            Some(mistake) => return Failure::Usage(mistake).report(),
            None => {
                help::described(Cli::command()).try_get_matches_from(&arguments).err().unwrap_or(plain).exit()
            }
        },
    };
    globals.lang = requested;
    crate::external::log::echo_to_terminal();
    let console = Console { seed: globals.seed.unwrap_or_else(fresh_seed), json: globals.json };
    let has_results = !matches!(command, None | Some(Command::Open(_)));
    let ending = dispatch(&Context { globals, console }, command);
    ProcessGroup::end_all();
    if let Some(slice) = crate::jobs::longest_slice() {
        terminal::note(format_args!("longest slice: {:.1} ms", slice.as_secs_f64() * 1e3));
    }
    if ending.is_ok() && interrupt::is_heard() {
        if has_results {
            terminal::note(phrase!("cli-interrupted"));
        }
        return ExitCode::from(interrupt::STATUS);
    }
    ending.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(context: &Context, command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => open::menu(context),
        Some(Command::Open(args)) => open::run(context, &args),
        Some(Command::Play(args)) => play::run(context, &args),
        Some(Command::Solve(args)) => solve::run(context, &args),
        Some(Command::Compare(args)) => compare::run(context, &args),
        Some(Command::Move(args)) => choose::run(context, &args),
        Some(Command::Match { args, of_class }) => match &of_class.class {
            Some(class) => class_match::run(context, &args, &of_class, class),
            None => tournament::run(context, &args),
        },
        Some(Command::New(args)) => grade::new(context, &args),
        Some(Command::Grade(args)) => grade::run(context, &args),
        Some(Command::Perft(args)) => perft::run(context, &args),
        Some(Command::Train(args)) => train::run(context, &args),
        Some(Command::Generate(args)) => generate::run(context, &args),
        Some(Command::Check(args)) => check::run(context, &args),
        Some(Command::Pack(args)) => pack::run(context, &args),
        Some(Command::Convert(args)) => convert::run(context, &args),
        Some(Command::Engine(args)) => engine::run(context, &args),
        Some(Command::Render(args)) => render::run(context, &args),
        Some(Command::Levels(args)) => list::run(context, &args),
        Some(Command::Agents(args)) => agents::run(context, &args),
        Some(Command::Export(args)) => export::export(context, &args),
        Some(Command::Import(args)) => export::import(context, &args),
        Some(Command::Bench(args)) => {
            bench::run(context, &args, |context, words| dispatch(context, Cli::parse_from(words).command))
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::described(Cli::command()), "recreo", &mut script);
            terminal::line(String::from_utf8_lossy(&script))
        }
    }
}

fn language(tag: &str) -> Result<Language, Phrase> {
    Language::from_tag(tag).ok_or_else(|| phrase!("choices-are", choices = "en, es"))
}
