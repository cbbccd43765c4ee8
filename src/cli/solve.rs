//! `recreo solve`: one agent on a maze, a graph, a tree, a puzzle or a list of puzzles.

use std::path::PathBuf;

use clap::Args;

use super::Context;
use super::target::{self, ImportArgs};
use crate::engine::Spec;
use crate::games::one_player::{OnePlayer, Task};
use crate::games::{Setup, with_setup};
use crate::terminal::Failure;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct SolveArgs {
    pub file: PathBuf,
    #[arg(long)]
    pub agent: Option<Spec>,
    #[arg(long, value_name = "N")]
    pub step_limit: Option<usize>,
    #[arg(long)]
    pub table: bool,
    #[command(flatten)]
    pub import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &SolveArgs) -> Result<(), Failure> {
    let subject = super::lab::subject(&args.file, &args.import)?;
    if args.table && subject.as_ref().is_none_or(|subject| subject.graph().is_none()) {
        return Err(Failure::Usage(phrase!("step-table.graphs-only")));
    } else if let Some(subject) = subject {
        return super::lab::solve(context, &subject, args.agent.as_ref(), args.table);
    }
    let levels = target::all_levels(&args.file, &args.import)?;
    for (index, level) in levels.iter().enumerate() {
        if index > 0 {
            context.tell("")?;
        }
        let usual = with_setup!(&level.setup, setup => setup.usual_agent());
        let agent = args.agent.clone().unwrap_or_else(|| Spec::named(usual));
        let task = Task {
            step_limit: args.step_limit,
            warnings: level.reading.warnings_in_words(),
            ..Task::new(agent)
        };
        target::with_one_player!(level.setup, setup => {
            setup.print_solution(level.game_so_far(setup).position(), &level.name, &task, context)
        })?;
    }
    Ok(())
}
