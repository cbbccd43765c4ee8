#[cfg(unix)]
mod external;
mod levels;
mod walkers;

use proptest::prelude::*;

use super::comparison::Spread;
use super::generate::{Method, Recipe};
use super::*;
use crate::engine::{History, Position, Spec, seeded};
use crate::experiment::Experiment;
use crate::files::{Csv, FileError, Source};
use crate::games::Setup;
use crate::games::one_player::{Comparison, OnePlayer, Subject, Task};
use crate::jobs::block_on;
use crate::levels::Level;
use crate::testing::seeded_cases;
use crate::words::{Caption, Language, Phrase};

pub(super) fn read(ron: &str) -> Result<MazeLevel, FileError> {
    let level = Level::from_ron(&Source::decode("maze.ron", ron.as_bytes())?)?;
    Ok(level.setup.get::<MazeLevel>().unwrap().clone())
}

/// A map written as rows apart by spaces.
pub(super) fn maze(rows: &str) -> MazeLevel {
    read(&format!("Maze(map: {:?})", rows.split_whitespace().collect::<Vec<_>>())).unwrap()
}

fn walk(maze: &MazeLevel, agent: &str, seed: u64) -> WalkReport {
    block_on(maze.referee(&agent.parse().unwrap(), seed, None).unwrap().finish())
}

fn letters(report: &WalkReport) -> String {
    report.moves.iter().map(|way| way.letter()).collect()
}

#[track_caller]
pub(super) fn assert_has_words(phrase: &Phrase) {
    assert!(Language::ALL.iter().all(|&language| phrase.try_in_language(language).is_some()), "{phrase:?}");
}

/// Trees scattered at random: clearings, pillars, islands and shut-in ends.
pub(super) fn scattered() -> impl Strategy<Value = MazeLevel> {
    (2..10_usize, 2..10_usize).prop_flat_map(|(rows, columns)| {
        let area = rows * columns;
        (prop::collection::vec(prop::bool::weighted(0.7), area), 0..area, 1..area).prop_map(
            move |(paths, start, apart)| {
                MazeLevel::new(Forest::new(columns, paths, start, vec![(start + apart) % area]))
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn generators_keep_their_promises(
        method in prop::sample::select(&Method::ALL[..]),
        (rows, columns) in (5..24_usize, 5..24_usize),
        loops in prop::sample::select(&[0.0, 0.1, 1.0][..]),
        (solvable, house_on_edge, seed) in any::<(bool, bool, u64)>(),
    ) {
        let recipe = Recipe { method, rows, columns, loops, solvable, house_on_edge, seed };
        let mut watched = vec![false; rows * columns];
        let maze = block_on(recipe.grow(|growth| watched[growth.cell] = growth.becomes == generate::Plot::Path)).unwrap();
        let forest = &maze.forest;
        prop_assert_eq!(&watched, &forest.paths());
        prop_assert_eq!(&block_on(recipe.grow(|_| {})).unwrap(), &maze);
        prop_assert_eq!((forest.rows(), forest.columns(), maze.shortest().is_some()), (rows, columns, solvable));
        if solvable {
            let reached = forest.distances(&[forest.entrance()]).iter().filter(|&&steps| steps != UNREACHED).count();
            let stretches = (0..forest.area()).map(|cell| forest.ways(cell).len()).sum::<usize>() / 2;
            prop_assert_eq!(reached, forest.open());
            prop_assert_eq!(stretches == reached - 1, loops == 0.0);
        }
    }

    #[test]
    fn a_trail_counts_every_step(maze in scattered()) {
        let (mut game, report) = (History::new(maze.start()), walk(&maze, "tremaux", 0));
        report.moves.iter().for_each(|&way| game.play(way.into()));
        let trail = Trail::of(&game);
        let crossings: u32 = (0..maze.forest.area()).flat_map(|cell| trail.crossings(cell)).sum();
        prop_assert_eq!((trail.distinct(), crossings as usize), (report.distinct, report.moves.len()));
    }
}

#[test]
fn a_corridor_is_run_to_the_next_choice() {
    let start = maze("S..# ##.# E...").start();
    assert_eq!(start.corridor(Way::Right), [Way::Right, Way::Right, Way::Down, Way::Down]);
    assert_eq!(start.corridor(Way::Down), []);
    assert_eq!(maze("S..#E .#.## ...##").start().corridor(Way::Right).len(), 8);
}

#[test]
fn the_experiment_sums_up_its_runs() {
    let spread = Spread::of(vec![4.0, 1.0, 3.0, 2.0, 10.0]).unwrap();
    assert_eq!((spread.mean, spread.quartiles), (4.0, [1.0, 2.0, 3.0, 4.0, 10.0]));
    assert_eq!(spread.deviation, 12.5_f64.sqrt());

    let subjects = vec![(Caption::new("=a"), Subject::Level(maze("S..E")))];
    let tasks = ["random", "left-hand"].map(|agent| Task::new(Spec::named(agent))).to_vec();
    let comparison = Comparison { subjects, tasks, runs: 3, seed: 0 };
    let rows = [0, 1].map(|trial| MazeLevel::tally_as_json(&block_on(comparison.run(trial)).unwrap()));
    assert_eq!(
        Csv::of_records(rows).lines().nth(2),
        Some("'=a,left-hand,3,3,3.0,0.0,3.0,3.0,3.0,3.0,4.0,100.0,,3.0")
    );
}

#[test]
fn the_bands_of_a_large_map_make_up_its_whole_bitmap() {
    use crate::picture::{Colour, Mark, Shape};
    let forest = Forest::new(1500, vec![true; 1500 * 1301], 0, vec![1]);
    let colour = |cell| Colour::hex(cell as u32);
    let pixels = |mark: &Mark| match &mark.shape {
        Shape::Bitmap { bitmap, .. } => bitmap.pixels.clone(),
        _ => panic!("it is no bitmap"),
    };
    assert_eq!(depict::bands(&forest), 2);
    let [upper, lower] = [0, 1].map(|band| depict::bitmap_band(&forest, band, 2, colour));
    assert!([pixels(&upper), pixels(&lower)].concat() == pixels(&depict::bitmap_mark(&forest, colour)));
    let edges =
        [&upper, &lower].map(|mark| [-0.5, 0.5].map(|side| (mark.centre.y + side * mark.size.y).round()));
    assert_eq!((edges[0][0], edges[0][1], edges[1][1]), (0.0, edges[1][0], 1301.0));
}
