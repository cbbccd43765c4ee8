//! `recreo compare`: several agents on several mazes, puzzles or graphs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::Context;
use super::generate::RecipeArgs;
use super::target::{self, ImportArgs};
use crate::engine::Spec;
use crate::experiment::{Experiment, run_trials};
use crate::files::Csv;
use crate::games::by_players;
use crate::games::graph::report::GraphRun;
use crate::games::graph::{GraphLevel, Vertex};
use crate::games::one_player::{Comparison, OnePlayer, Subject, Tally, Task};
use crate::games::solving::Searchable;
use crate::jobs::block_on;
use crate::lab;
use crate::levels::Level;
use crate::platform::interrupt;
use crate::terminal;
use crate::terminal::Failure;
use crate::words::phrase;

/// Most of the usual solvers cannot finish a hard puzzle, so they get little time each.
const USUAL_TIME: Duration = Duration::from_millis(200);

#[derive(Args)]
pub(super) struct CompareArgs {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<Spec>,
    #[arg(long, value_name = "N", value_parser = super::usage::number_in(1..=u32::MAX))]
    runs: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::usage::number_in(1..=256))]
    jobs: u32,
    #[arg(long, value_parser = super::usage::value::<Duration>)]
    time: Option<Duration>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long, value_name = "N")]
    step_limit: Option<usize>,
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &CompareArgs) -> Result<(), Failure> {
    let names_games = args.paths.iter().all(|path| target::game_kind(&path.to_string_lossy()).is_ok());
    if if args.fresh { !names_games } else { args.recipe != RecipeArgs::default() } {
        return Err(Failure::Usage(phrase!("maze-compare-fresh-usage")));
    }
    let (mut found, mut graphs) = (Vec::new(), Vec::new());
    for file in target::files(&args.paths) {
        match super::lab::subject(&file, &args.import)? {
            Some(lab::Subject::Graph(graph)) => graphs.push(graph),
            _ => found.extend(target::all_levels(&file, &args.import)?),
        }
    }
    found.retain(|level| !level.kind().has_two_players());
    if !graphs.is_empty() {
        compare_graphs(context, args, &graphs, found.is_empty())?;
        if found.is_empty() {
            return Ok(());
        }
    }
    let first = found.first().ok_or(Failure::Job(phrase!("compare-no-levels")))?;
    // In a folder of several games, each agent runs on the games that have it.
    for agent in &args.agents {
        if !found.iter().any(|level| level.kind().agents().check(agent).is_ok()) {
            first.kind().agents().check(agent)?;
        }
    }
    found.sort_by_key(Level::kind);
    interrupt::catch();
    for levels in found.chunk_by(|one, other| one.kind() == other.kind()) {
        let (kind, any) = (levels[0].kind(), &levels[0].setup);
        let agents: Vec<_> =
            args.agents.iter().filter(|agent| kind.agents().check(agent).is_ok()).cloned().collect();
        if agents.is_empty() == args.agents.is_empty() {
            by_players!(any, game => compare(context, args, game, levels, agents)?, _ => {});
        }
    }
    Ok(())
}

/// Beside other levels, an agent that only they have is passed over.
fn compare_graphs(
    context: &Context,
    args: &CompareArgs,
    graphs: &[GraphLevel],
    are_alone: bool,
) -> Result<(), Failure> {
    let (roster, mut runs) = (Vertex::solvers(), Vec::new());
    let (time, mut agents) =
        (args.time.or(args.agents.is_empty().then_some(USUAL_TIME)), args.agents.clone());
    agents.retain(|agent| are_alone || roster.check(agent).is_ok());
    let is_usual = args.agents.is_empty();
    agents.extend(
        roster.0.iter().filter(|entry| is_usual && entry.is_ours()).map(|entry| Spec::named(entry.name)),
    );
    for (graph, agent) in graphs.iter().flat_map(|graph| agents.iter().map(move |agent| (graph, agent))) {
        context.record(&runs.push_mut(block_on(GraphRun::of(graph, agent, time))?).row())?;
    }
    match args.csv {
        _ if runs.is_empty() => Ok(()),
        true => terminal::line(Csv::of_records(runs.iter().map(GraphRun::row)).trim_end()),
        false => context.tell(GraphRun::table(&runs)),
    }
}

fn compare<S: OnePlayer>(
    context: &Context,
    args: &CompareArgs,
    _: &S,
    levels: &[Level],
    agents: Vec<Spec>,
) -> Result<(), Failure> {
    let setups =
        Vec::from_iter(levels.iter().filter_map(|level| Some((&level.name, level.setup.get::<S>()?))));
    // An agent passes over the levels that it cannot play, unless those are all.
    let rivals = |setup: &S| {
        let plays = |agent: &&Spec| setup.admits(agent) || setups.iter().all(|(_, any)| !any.admits(agent));
        if agents.is_empty() { setup.own_rivals() } else { agents.iter().filter(plays).cloned().collect() }
    };
    let mut groups = Vec::new();
    if args.fresh {
        let recipe = args.recipe.options(S::FACTS.name, args.import.size);
        let made = block_on(S::generate(&recipe, context.seed))?;
        groups.push((rivals(&made.setup), vec![(made.family, Subject::Recipe(recipe))]));
    } else {
        for &(name, setup) in &setups {
            let (rivals, subject) = (rivals(setup), (name.clone(), Subject::Level(setup.clone())));
            match groups.iter_mut().find(|(others, _)| *others == rivals) {
                Some((_, subjects)) => subjects.push(subject),
                None => groups.push((rivals, vec![subject])),
            }
        }
    }
    let (time, mut rows) = (args.time.or(agents.is_empty().then_some(USUAL_TIME)), Vec::new());
    for (rivals, subjects) in groups.into_iter().filter(|(rivals, _)| !rivals.is_empty()) {
        let task = |agent| Task { step_limit: args.step_limit, time, ..Task::new(agent) };
        let (tasks, runs) = (rivals.into_iter().map(task).collect(), args.runs.unwrap_or(1));
        let comparison = Arc::new(Comparison { subjects, tasks, runs, seed: context.seed });
        let tallies = tally(context, &comparison, args.jobs as usize)?;
        if args.csv {
            rows.extend(tallies.iter().map(S::tally_as_json));
        } else if !tallies.is_empty() {
            context.tell(S::comparison_as_text(&comparison, &tallies))?;
        }
    }
    if rows.is_empty() { Ok(()) } else { terminal::line(Csv::of_records(rows).trim_end()) }
}

fn tally<S: OnePlayer>(
    context: &Context,
    comparison: &Arc<Comparison<S>>,
    jobs: usize,
) -> Result<Vec<Tally<S>>, Failure> {
    let (bar, mut tallies) = (terminal::progress(comparison.trials()), Vec::new());
    block_on(run_trials(comparison, 0, jobs, |tally: Tally<S>| {
        bar.inc(1);
        let tally = tallies.push_mut(tally);
        bar.suspend(|| {
            tally
                .breakdown()
                .inspect(|cause| terminal::note(format_args!("{}: {cause}", tally.level.shown())));
            context.record(&S::tally_as_json(tally))
        })
    }))?;
    bar.finish_and_clear();
    Ok(tallies)
}
