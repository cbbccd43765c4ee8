//! A tournament between a class's files. The terminal and the window both hear it as news.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::seq::SliceRandom;

use super::ledger::{self, Fingerprint, LedgerEntry};
use super::unpacking::Wanted;
use super::{Class, Intake, Runner, Shard, pairing};
use crate::engine::{History, Spec, seeded};
use crate::experiment::{Experiment, run_trials};
use crate::external::python::Limits;
use crate::external::{Confine, Journal};
use crate::files::{Csv, FileError, check_writable, read_bytes, save_atomically, stem};
use crate::games::by_players;
use crate::games::two_player::tournament::{GameSummary, PlayedGame, RoundRobin, Standings};
use crate::games::two_player::{TwoPlayer, python};
use crate::levels::{self, Level, Replay};
use crate::platform::{interrupt, storage, threads};
use crate::record::{Finish, GameResult, Record};
use crate::words::{Caption, Phrase, phrase, printable, say};

/// A larger class plays a Swiss, unless it is told otherwise.
const LARGEST_ROUND_ROBIN: usize = 24;
const LONGEST_LOG: usize = 50_000;

#[derive(Clone, Debug)]
pub(crate) struct ClassMatch {
    pub level: Level,
    pub class: PathBuf,
    /// What each student's file is called, if it is none of the usual names.
    pub file: Option<String>,
    pub limits: Limits,
    /// For each pair.
    pub games: usize,
    pub random_moves: usize,
    /// The rounds of a Swiss, or 0 for a round robin. With none, the size of the class decides.
    pub rounds: Option<usize>,
    pub seed: u64,
    pub jobs: usize,
    pub shard: Shard,
    pub out: PathBuf,
    pub confine: Confine,
    /// Whether a game that is kept in `out` stands.
    pub resumes: bool,
}

pub(crate) enum News {
    /// Each student, and why their file does not load. Then the games to come, and the rounds of a Swiss.
    Entered(Vec<(Spec, Option<Phrase>)>, usize, usize),
    /// A game, and the file that it is saved in.
    Played(GameSummary, PathBuf),
    /// Who sat a round out, and the points for it.
    Bye(usize, u32),
}

/// All the news so far.
#[derive(Clone, Default)]
pub(crate) struct Results {
    pub standings: Standings,
    pub games: Vec<(GameSummary, PathBuf)>,
    pub planned: usize,
    pub rounds: usize,
}

impl Results {
    pub fn hear(&mut self, news: &News) {
        match news {
            News::Entered(students, planned, rounds) => {
                let seats: Vec<_> = students.iter().map(|(seat, _)| seat.clone()).collect();
                let mut standings = Standings::new(&seats);
                for (student, (_, fault)) in students.iter().enumerate() {
                    standings.blame(student, fault.as_ref());
                }
                *self = Self { standings, games: Vec::new(), planned: *planned, rounds: *rounds };
            }
            News::Played(game, file) => {
                self.standings.add(game);
                self.games.push((game.clone(), file.clone()));
            }
            &News::Bye(student, points) => self.standings.give_bye(student, points),
        }
    }

    /// How the points were given.
    pub fn system(&self) -> String {
        let byes = self
            .standings
            .by_points()
            .into_iter()
            .filter_map(|row| Some(format!("{} (+{})", row.name, row.bye?)));
        let byes = Some(printable(&byes.collect::<Vec<_>>().join(", "))).filter(|byes| !byes.is_empty());
        let byes = byes.map(|byes| format!(" {} {byes}.", say!("class-byes")));
        say!("class-system", rounds = self.rounds) + &byes.unwrap_or_default()
    }

    pub fn to_csv(&self) -> String {
        let columns = [
            "place", "student", "points", "games", "wins", "draws", "losses", "tiebreak", "forfeits",
            "cause", "bye",
        ];
        let mut csv = Csv::new(&columns);
        for row in self.standings.by_points() {
            let counts =
                [row.score.games(), row.score.wins, row.score.draws, row.score.losses].map(f64::from);
            let figures = [row.points].into_iter().chain(counts).chain([row.tiebreak, row.forfeits.into()]);
            let (names, cause) = ([row.place.to_string(), row.name], row.cause.unwrap_or_default());
            let bye = row.bye.map(|points| points.to_string()).unwrap_or_default();
            csv.row(names.into_iter().chain(figures.map(|figure| figure.to_string())).chain([cause, bye]));
        }
        csv.finish()
    }
}

impl ClassMatch {
    /// By the usual rules, with its games saved beside the class.
    pub fn new(level: Level, class: &Path) -> Self {
        let whole = storage::real_path(class).unwrap_or_else(|_| class.to_owned());
        Self {
            level,
            class: class.to_owned(),
            file: None,
            limits: Limits { timeout: Duration::from_secs(5), ..Limits::default() },
            games: 2,
            random_moves: 0,
            rounds: None,
            seed: super::USUAL_SEED,
            jobs: threads::cores(),
            shard: Shard::WHOLE,
            confine: Confine::Always,
            resumes: true,
            out: whole.with_file_name(format!("{}-tournament", stem(&whole))),
        }
    }

    /// Plays the games that `out` lacks. It ends early if interrupted, or if a round awaits other shards.
    pub async fn run(self, tell: impl FnMut(News) + Send) -> Result<Results, Phrase> {
        by_players!(
            &self.level.setup,
            _ => Err(phrase!("cli-needs-two-players", game = self.level.kind().name())),
            game => self.play(self.level.game_so_far(game), tell).await,
        )
    }

    async fn play<G: TwoPlayer>(
        &self,
        opening: History<G>,
        mut tell: impl FnMut(News) + Send,
    ) -> Result<Results, Phrase> {
        let usual = ["solution.py".to_owned(), format!("{}.py", G::FACTS.name), "player.py".to_owned()];
        let wanted = Wanted {
            names: self.file.clone().map_or(usual.to_vec(), |file| vec![file]),
            ..Wanted::default()
        };
        let intake = Intake { wanted, private: vec![self.out.clone()], ..Intake::default() };
        let class = Class::read(&self.class, &intake)?;
        let students = class.submissions.len();
        if opening.position().is_over() {
            return Err(phrase!("game-is-over"));
        } else if students < 2 {
            return Err(phrase!("class-needs-two"));
        }
        let table = self.out.join("standings.csv");
        check_writable(&table)?;
        let runner = Runner::new(self.confine, Vec::new(), &intake.secrets(&self.class), self.limits).await?;
        let field = Arc::new(Field { plan: self.clone(), class, runner, logging: Mutex::new(()) });
        let mut faults = Vec::new();
        run_trials(&field, 0, self.jobs, |fault| {
            faults.push(fault);
            Ok::<_, Phrase>(())
        })
        .await?;
        if interrupt::is_heard() {
            return Ok(Results::default());
        }

        let usual = if students > LARGEST_ROUND_ROBIN {
            students.next_power_of_two().ilog2() as usize + 2
        } else {
            0
        };
        let rounds = self.rounds.unwrap_or(usual).min(students - 1);
        let pairs = if rounds == 0 { students * (students - 1) / 2 } else { rounds * (students / 2) };
        let mut results = Results::default();
        let mut announce = |results: &mut Results, news| {
            results.hear(&news);
            tell(news);
        };
        let entered = (0..students).map(|student| (field.person(student), faults[student].clone()));
        announce(&mut results, News::Entered(entered.collect(), pairs * self.games, rounds));

        let mut lots: Vec<_> = (0..students).collect();
        lots.shuffle(&mut seeded(self.seed));
        let mut swiss = pairing::Swiss::new(students, rounds);
        for number in 0..rounds.max(1) {
            let (standings, mut ranking) = (&results.standings, lots.clone());
            ranking.sort_by(|&one, &other| standings.points(other).total_cmp(&standings.points(one)));
            let pairing::Round { pairs, bye } = match rounds {
                0 => pairing::round_robin(students),
                _ => swiss.next_round(ranking),
            };
            let (due, faults) = (results.games.len() + pairs.len() * self.games, faults.clone());
            let round = Arc::new(Round {
                field: Arc::clone(&field),
                faults,
                opening: opening.clone(),
                number,
                pairs,
            });
            let mut skipped = Vec::new();
            run_trials(&round, 0, self.jobs, |(trial, game)| {
                match game {
                    Some((game, file)) => announce(&mut results, News::Played(game, file)),
                    None => skipped.push(trial),
                }
                Ok::<_, Phrase>(())
            })
            .await?;
            // Other shards may have played theirs meanwhile.
            for (game, file, _) in skipped.into_iter().filter_map(|trial| round.recall(trial)) {
                announce(&mut results, News::Played(game, file));
            }
            if results.games.len() < due {
                break;
            } else if let Some(student) = bye {
                let points = if round.faults[student].is_none() { self.games as u32 } else { 0 };
                announce(&mut results, News::Bye(student, points));
            }
        }
        save_atomically(&table, format!("\u{feff}{}", results.to_csv()).as_bytes())?;
        Ok(results)
    }
}

/// The class, as an experiment whose trials load each file once.
struct Field {
    plan: ClassMatch,
    class: Class,
    runner: Runner,
    /// A student may be in several games at once.
    logging: Mutex<()>,
}

impl Field {
    /// A saved game names a student, and cannot start their file.
    fn person(&self, student: usize) -> Spec {
        Spec::human().with(Spec::NAME, &self.class.submissions[student].student)
    }

    /// Adds to the file of what a student printed, until that is full.
    fn log(&self, student: usize, printed: &str) -> Result<(), FileError> {
        let file = self.plan.out.join("logs").join(format!("{}.log", self.class.submissions[student].folder));
        let (_alone, so_far) = (self.logging.lock(), read_bytes(&file).unwrap_or_default());
        match &printed[..printed.floor_char_boundary(LONGEST_LOG.saturating_sub(so_far.len()))] {
            "" => Ok(()),
            more => save_atomically(&file, &[&so_far, more.as_bytes()].concat()),
        }
    }
}

impl Experiment for Field {
    type Row = Option<Phrase>;

    fn trials(&self) -> usize {
        self.class.submissions.len()
    }

    async fn run(&self, student: usize) -> Result<Option<Phrase>, Phrase> {
        let (ClassMatch { level, seed, .. }, submission) = (&self.plan, &self.class.submissions[student]);
        let load = |[journal]: [Journal; 1]| async move {
            self.runner.script(submission, level.kind().name(), *seed, &journal)?.start().await.map(drop)
        };
        Ok(self.runner.steadily(load).await?.0.err())
    }
}

/// An experiment whose trials are games. Another shard's game gives nothing until that has played it.
struct Round<G: TwoPlayer> {
    field: Arc<Field>,
    faults: Vec<Option<Phrase>>,
    opening: History<G>,
    number: usize,
    pairs: Vec<[usize; 2]>,
}

impl<G: TwoPlayer> Round<G> {
    /// A game's players, the first to move first; its file; and all that it depends on.
    fn fixture(&self, trial: usize) -> ([usize; 2], PathBuf, Fingerprint) {
        let ClassMatch { level, limits, games, random_moves, seed, out, .. } = &self.field.plan;
        let (mut players, game) = (self.pairs[trial / games], trial % games);
        players.rotate_left(game % 2);
        let [first, second] = players.map(|student| &self.field.class.submissions[student]);
        let name = format!("{}-{}.ron", second.folder, self.number * games + game + 1);
        let rules = format!(
            "{} {limits:?} {games} {random_moves} {seed} {}",
            level.to_ron(),
            self.field.runner.confines()
        );
        let fingerprint = first.work.fingerprint.with(second.work.fingerprint).and(rules);
        (players, out.join("games").join(&first.folder).join(name), fingerprint)
    }

    /// A game that has been played, its file, and whether it is final.
    fn recall(&self, trial: usize) -> Option<(GameSummary, PathBuf, bool)> {
        let (players, file, fingerprint) = self.fixture(trial);
        let LedgerEntry { result, is_final, .. } = ledger::recall(&file.with_extension("kept"), fingerprint)?;
        Some((GameSummary { players, ..result }, file, is_final))
    }

    /// Also says whether the result is final. One that a failure to load decided is not.
    async fn play(&self, trial: usize, players: [usize; 2]) -> Result<(PlayedGame<G>, bool), Phrase> {
        let (plan, causes) = (&self.field.plan, players.map(|student| self.faults[student].clone()));
        if let Some(cause) = causes.iter().flatten().next() {
            let finish = match &causes {
                [Some(_), Some(_)] => Finish::Failed,
                [Some(_), None] => Finish::SecondWins,
                _ => Finish::FirstWins,
            };
            let mut record = Record::new(self.opening.clone(), Vec::new(), plan.seed);
            record.set_result(Some(GameResult::because(finish, cause.clone())));
            return Ok((PlayedGame { players, record, thinking: Default::default(), causes }, false));
        }
        // Every pair of a round has the same openings.
        let pair = RoundRobin {
            opening: self.opening.clone(),
            players: vec![Spec::named(Spec::PYTHON); 2],
            games: plan.games,
            random_moves: plan.random_moves,
            seed: plan.seed.wrapping_add(self.number as u64),
        };
        let Field { class, runner, .. } = &*self.field;
        let play = |journals: [Journal; 2]| {
            pair.play(trial % plan.games, move |side, _, seed| {
                let (submission, seed) =
                    (&class.submissions[players[side]], seeded(seed).below(1 << 30) as u64);
                Ok(python::agent(runner.script(submission, G::FACTS.name, seed, &journals[side])?, None))
            })
        };
        let (game, notes) = runner.steadily(play).await?;
        for (student, notes) in players.into_iter().zip(&notes) {
            self.field.log(student, &notes.printed)?;
        }
        Ok((PlayedGame { players, ..game? }, notes.iter().all(|notes| notes.trouble.is_none())))
    }
}

impl<G: TwoPlayer> Experiment for Round<G> {
    type Row = (usize, Option<(GameSummary, PathBuf)>);

    fn trials(&self) -> usize {
        self.pairs.len() * self.field.plan.games
    }

    async fn run(&self, trial: usize) -> Result<Self::Row, Phrase> {
        let plan = &self.field.plan;
        let is_ours = plan.shard.has(trial / plan.games);
        let kept = self.recall(trial).filter(|&(_, _, is_final)| !is_ours || is_final && plan.resumes);
        if kept.is_some() || !is_ours {
            return Ok((trial, kept.map(|(game, file, _)| (game, file))));
        }
        let (players, file, fingerprint) = self.fixture(trial);
        let (game, is_final) = self.play(trial, players).await?;
        let seats = players.map(|student| self.field.person(student));
        let name = Caption::new(&format!("{} – {}", seats[0].label(), seats[1].label()));
        let mut replay = Replay { seats: seats.to_vec(), ..Replay::of(&game.record) };
        replay.played.splice(..0, plan.level.replay.played.iter().cloned());
        levels::save(&file, &Level { name, replay, ..plan.level.clone() })?;
        let entry = LedgerEntry { fingerprint, is_final, result: game.summary() };
        ledger::keep(&file.with_extension("kept"), &entry)?;
        Ok((trial, Some((game.summary(), file))))
    }
}
