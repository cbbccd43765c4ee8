//! `recreo match`: two agents, or a round robin.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs, with_two_players};
use crate::engine::{History, Spec, seeded};
use crate::experiment::{Experiment, run_trials};
use crate::files::{FileError, check_writable};
use crate::games::two_player::tournament::{RoundRobin, Score, Standings};
use crate::games::two_player::{TwoPlayer, roster};
use crate::jobs::block_on;
use crate::levels::{self, Level, Replay};
use crate::platform::{interrupt, storage};
use crate::terminal;
use crate::terminal::{Failure, Table, heading, rounded};
use crate::words::{Decimal, phrase};

#[derive(Args)]
pub(super) struct MatchArgs {
    #[arg(value_name = "GAME|FILE")]
    pub target: PathBuf,
    #[arg(required_unless_present = "class", conflicts_with = "class", value_name = "AGENT", num_args = 2..=64)]
    agents: Vec<Spec>,
    #[arg(long, value_name = "N", value_parser = super::usage::number_in(1..=u32::MAX))]
    pub games: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub random_moves: usize,
    #[arg(long, value_name = "N", value_parser = super::usage::number_in(1..=256))]
    pub jobs: Option<u32>,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
}

pub(super) fn run(context: &Context, args: &MatchArgs) -> Result<(), Failure> {
    let level = target::level(&args.target, &ImportArgs::default())?;
    let standings =
        with_two_players!(level.setup, setup => play(context, args, &level, level.game_so_far(setup)))?;
    if standings.rows().iter().all(|row| row.score.games() == 0) {
        Ok(())
    } else if context.json {
        print_json(context, &standings)
    } else if args.csv {
        terminal::line(standings.to_csv().trim_end())
    } else {
        print_table(context, &standings)
    }
}

fn play<G: TwoPlayer>(
    context: &Context,
    args: &MatchArgs,
    level: &Level,
    opening: History<G>,
) -> Result<Standings, Failure> {
    if opening.position().is_over() {
        return Err(phrase!("game-is-over").into());
    }
    let (players, games, random_moves) =
        (args.agents.clone(), args.games.unwrap_or(10) as usize, args.random_moves);
    // A player that cannot be built is found out before a game is wasted.
    players.iter().try_for_each(|player| roster::<G>().build(player, seeded(0)).map(drop))?;
    let (mut standings, before) = (Standings::new(&players), &level.replay.played);
    let plan = Arc::new(RoundRobin { opening, players, games, random_moves, seed: context.seed });
    let mut files = args.save.as_deref().map(unused_files).transpose()?;
    let bar = terminal::progress(plan.trials());
    interrupt::catch();
    block_on(run_trials(&plan, 0, args.jobs.unwrap_or(1) as usize, |game| {
        standings.add(&game.summary());
        bar.inc(1);
        let number = bar.position();
        for (seat, cause) in game.forfeits() {
            let agent = seat.short_label();
            bar.suspend(|| terminal::note(phrase!("match-forfeit", game = number, agent, cause)));
        }
        if let Some(file) = files.as_mut().and_then(Iterator::next) {
            let mut saved = Level { replay: Replay::of(&game.record), ..level.clone() };
            saved.replay.played.splice(..0, before.iter().cloned());
            levels::save(&file, &saved)?;
        }
        if args.agents.len() == 2 {
            let Score { wins, draws, losses } = standings.score(0, 1);
            bar.set_message(format!("+{wins} ={draws} -{losses}"));
        }
        Ok::<_, Failure>(())
    }))?;
    Ok(standings)
}

/// Names for a match's games, which go on from those of any earlier match in the folder.
fn unused_files(folder: &Path) -> Result<impl Iterator<Item = PathBuf>, FileError> {
    let file = |number: u64| folder.join(format!("game-{number:04}.ron"));
    let number = |path: PathBuf| path.file_stem()?.to_str()?.strip_prefix("game-")?.parse::<u32>().ok();
    let first = storage::list(folder).filter_map(number).max().map_or(1, |last| u64::from(last) + 1);
    check_writable(&file(first))?;
    Ok((first..).map(file).filter(|file| !storage::exists(file)))
}

/// A line for each pair.
pub(super) fn print_json(context: &Context, standings: &Standings) -> Result<(), Failure> {
    let rows = standings.rows();
    let elo = |elo: Option<f64>| elo.map(|elo| rounded(elo, 1));
    standings.pairs().filter(|&[a, b]| standings.score(a, b).games() > 0).try_for_each(|[a, b]| {
        let (score, both) = (standings.score(a, b), [&rows[a], &rows[b]]);
        context.record(&json!({
            "agents": both.map(|row| &row.name),
            "games": score.games(),
            "wins": [score.wins, standings.score(b, a).wins],
            "draws": score.draws,
            "elo": elo(score.elo()),
            "interval": score.elo_interval().map(elo),
            "score": rounded(score.share(), 4),
            "score_interval": score.share_interval().map(|end| rounded(end, 4)),
            "ratings": both.map(|row| rounded(row.rating.elo, 1)),
            "margins": both.map(|row| rounded(row.rating.margin, 1)),
            "forfeits": both.map(|row| row.forfeits),
            "causes": both.map(|row| &row.cause),
            "seconds_a_move": both.map(|row| rounded(row.seconds_a_move, 6)),
            "seed": context.seed,
        }))
    })
}

fn print_table(context: &Context, standings: &Standings) -> Result<(), Failure> {
    let percent = |share: f64| format!("{}%", Decimal(share * 100.0, 1));
    let rows = standings.ranking();
    let is_round_robin = rows.len() > 2;
    let columns = ["agent", "wins", "draws", "losses", "score", "time", "elo"];
    let shown = columns.len() - usize::from(!is_round_robin);
    let mut table = Table::new(columns[..shown].iter().map(|column| heading("match", column)));
    for row in &rows {
        let cells = [
            row.name.clone(),
            row.score.wins.to_string(),
            row.score.draws.to_string(),
            row.score.losses.to_string(),
            percent(row.score.share()),
            Decimal(row.seconds_a_move * 1000.0, 1).to_string(),
            format!("{} ± {}", Decimal(row.rating.elo, 0), Decimal(row.rating.margin, 0)),
        ];
        table.row(&cells[..shown]);
    }
    terminal::line(format_args!("{table}\n"))?;
    if is_round_robin {
        terminal::line(phrase!("match-ratings-note"))?;
    } else if standings.score(0, 1).points() + standings.score(1, 0).points() > 0.0 {
        let (leader, score) = (&rows[0].name, rows[0].score);
        let elo = |elo: Option<f64>| elo.map_or_else(|| "∞".to_owned(), |elo| Decimal(elo, 0).to_string());
        let ([low, high], [elo_low, elo_high]) = (score.share_interval(), score.elo_interval());
        terminal::line(phrase!(
            "match-lead",
            agent = leader,
            score = percent(score.share()),
            low = percent(low),
            high = percent(high),
            elo = elo(score.elo()),
            elo_low = elo(elo_low),
            elo_high = elo(elo_high),
        ))?;
    }
    terminal::line(phrase!("cli-seed", seed = context.seed.to_string()))
}
