//! `recreo match --class`: a tournament between students' files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::target::{self, ImportArgs};
use super::tournament::{MatchArgs, print_json};
use super::{Context, usage};
use crate::class::{ClassMatch, News, Results, Shard, points};
use crate::engine::Bytes;
use crate::external::Confine;
use crate::external::python::Limits;
use crate::jobs::block_on;
use crate::platform::interrupt;
use crate::terminal::{self, Failure, Table};
use crate::words::phrase;

#[derive(Args)]
#[command(next_display_order = 50)]
pub(super) struct ClassArgs {
    #[arg(long, value_name = "FOLDER|ZIP")]
    pub class: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with = "agents")]
    file: Option<String>,
    #[arg(long, value_name = "TIME", conflicts_with = "agents", value_parser = usage::value::<Duration>)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "TIME", conflicts_with = "agents", value_parser = usage::value::<Duration>)]
    startup: Option<Duration>,
    #[arg(long, value_name = "SIZE", conflicts_with = "agents", value_parser = usage::value::<Bytes>)]
    memory: Option<Bytes>,
    #[arg(long, value_name = "ROUNDS", conflicts_with = "agents", value_parser = usage::number_in(1..=100))]
    swiss: Option<u32>,
    #[arg(long, conflicts_with_all = ["agents", "swiss"])]
    round_robin: bool,
    #[arg(long, value_name = "K/N", conflicts_with = "agents", value_parser = usage::value::<Shard>)]
    shard: Option<Shard>,
    #[arg(long, conflicts_with_all = ["agents", "shard", "json", "csv"])]
    window: bool,
    #[arg(long, conflicts_with = "agents")]
    regrade: bool,
    #[arg(long, conflicts_with = "agents")]
    unconfined: bool,
}

pub(super) fn run(context: &Context, args: &MatchArgs, own: &ClassArgs, class: &Path) -> Result<(), Failure> {
    let level = target::level(&args.target, &ImportArgs::default())?;
    if !level.kind().has_two_players() {
        return Err(Failure::Usage(phrase!("cli-needs-two-players", game = level.kind().name())));
    }
    let usual = ClassMatch::new(level, class);
    let plan = ClassMatch {
        file: own.file.clone(),
        limits: Limits {
            timeout: own.timeout.unwrap_or(usual.limits.timeout),
            startup: own.startup.unwrap_or(usual.limits.startup),
            memory: own.memory.unwrap_or(usual.limits.memory),
        },
        games: args.games.map_or(usual.games, |games| games as usize),
        random_moves: args.random_moves,
        rounds: own.swiss.map(|rounds| rounds as usize).or(own.round_robin.then_some(0)),
        seed: context.globals.seed.unwrap_or(usual.seed),
        jobs: args.jobs.map_or(usual.jobs, |jobs| jobs as usize),
        shard: own.shard.unwrap_or(usual.shard),
        out: args.save.clone().unwrap_or_else(|| usual.out.file_name().unwrap_or_default().into()),
        confine: if own.unconfined { Confine::Never } else { usual.confine },
        resumes: !own.regrade,
        ..usual
    };
    if own.window {
        return Ok(super::open::tournament(context, plan)?);
    }
    let (context, out, bar) =
        (context.with_seed(plan.seed), plan.out.display().to_string(), terminal::progress(0));
    interrupt::catch();
    let results = block_on(plan.run(|news| match news {
        News::Entered(students, planned, _) => {
            bar.set_length(planned as u64);
            for (seat, cause) in students.into_iter().filter_map(|(seat, cause)| Some((seat, cause?))) {
                bar.suspend(|| terminal::note(phrase!("class-cannot-load", student = seat.label(), cause)));
            }
        }
        News::Played(..) => bar.inc(1),
        News::Bye(..) => {}
    }))?;
    bar.finish_and_clear();
    if results.games.is_empty() {
        return Ok(());
    } else if context.json {
        print_json(&context, &results.standings)?;
    } else if args.csv {
        terminal::line(results.to_csv().trim_end())?;
    } else {
        terminal::line(format_args!("{}\n\n{}", table(&results), results.system()))?;
    }
    let (played, planned) = (results.games.len(), results.planned);
    terminal::note(if played < planned {
        phrase!("class-games-left", played, planned, folder = out)
    } else {
        phrase!("class-games-saved", games = played, folder = out)
    });
    Ok(())
}

fn table(results: &Results) -> Table {
    let mut table = Table::named(
        "class",
        &["place", "student", "points", "wins", "draws", "losses", "forfeits", "cause"],
    );
    for row in results.standings.by_points() {
        let counts =
            [row.score.wins, row.score.draws, row.score.losses, row.forfeits].map(|count| count.to_string());
        let first = [row.place.to_string(), row.name, points(row.points).to_string()];
        table.row(first.into_iter().chain(counts).chain(row.cause));
    }
    table
}
