use super::course::{Course, Ending, Event};
use super::world::Trek;
use super::{Gridworld, Method, Move, explain, generate};
use crate::engine::seeded;
use crate::files::Source;
use crate::games::sliding::{Grid, Way};
use crate::games::{Depict, Setup, Soundness};
use crate::jobs::block_on;
use crate::levels::{Level, shipped_level};
use crate::picture::Shape;
use crate::words::Language;

fn read(fields: &str) -> Result<Level, crate::files::FileError> {
    Level::from_ron(&Source::decode("a.ron", format!("Gridworld({fields})").as_bytes()).unwrap())
}

fn world(fields: &str) -> Gridworld {
    read(fields).unwrap().setup.get().cloned().unwrap()
}

fn shipped(name: &str) -> Gridworld {
    shipped_level(&format!("gridworld/{name}.ron")).unwrap().unwrap().setup.get().cloned().unwrap()
}

fn study(world: &Gridworld, agent: &str) -> Course {
    block_on(Method::of(&agent.parse().unwrap(), 1).unwrap().study(world, true)).unwrap()
}

fn values(world: &Gridworld, agent: &str) -> Vec<f64> {
    let course = study(world, agent);
    assert!(!matches!(course.ending, Ending::Failed(_)), "{agent} on {world:?}: {:?}", course.ending);
    world.states().map(|cell| course.last().value(cell)).collect()
}

#[track_caller]
fn assert_near(own: &[f64], right: &[f64], within: f64) {
    let is_near = |(own, right): (&f64, &f64)| own == right || (own - right).abs() < within;
    assert!(own.len() == right.len() && own.iter().zip(right).all(is_near), "{own:?}, not {right:?}");
}

const PLANNERS: [&str; 2] = ["value-iteration", "policy-iteration"];

#[test]
fn both_planners_give_russell_and_norvigs_utilities() {
    let book = [0.812, 0.868, 0.918, 1.0, 0.762, 0.660, -1.0, 0.705, 0.655, 0.611, 0.388];
    PLANNERS.iter().for_each(|agent| assert_near(&values(&shipped("02-four-by-three"), agent), &book, 6e-4));
}

#[test]
fn a_sweep_reads_only_the_one_before() {
    let world = world(r#"map: ["A..S"], exits: {"A": 1}, noise: 0"#);
    assert_near(&values(&world, "value-iteration:sweeps=2"), &[1.0, 0.9, 0.0, 0.0], 1e-12);
    assert_near(&values(&world, "value-iteration:sweeps=0"), &[0.0; 4], 1e-12);
}

#[test]
fn the_planners_agree_on_any_wood_at_any_discount() {
    let mut rng = seeded(5);
    for _ in 0..150 {
        let world = Gridworld {
            noise: [0.0, 0.2, 0.7, 1.0][rng.below(4)],
            discount: [0.0, 0.5, 0.95, 1.0, 1.0][rng.below(5)],
            living_reward: [-2.0, -0.04, 0.0, 0.1][rng.below(4)],
            ..generate::generate(Grid::new(3, 4), &mut rng)
        };
        if !matches!(study(&world, PLANNERS[0]).ending, Ending::Failed(cause) if cause.key() == "gridworld-mirage")
        {
            assert_near(&values(&world, PLANNERS[0]), &values(&world, PLANNERS[1]), 2e-4);
        }
    }
}

#[test]
fn with_no_discount_a_walk_that_never_ends_is_worth_no_number() {
    let wood =
        |rest| world(&format!(r##"map: [".#SA"], exits: {{"A": -1}}, noise: 0, discount: 1, {rest}"##));
    for agent in PLANNERS {
        assert_near(&values(&wood("living_reward: -1"), agent), &[f64::NEG_INFINITY, -2.0, -1.0], 1e-4);
        assert_near(&values(&wood("living_reward: 1"), agent), &[f64::INFINITY, f64::INFINITY, -1.0], 1e-4);
        assert_near(&values(&wood("living_reward: 0"), agent), &[0.0, 0.0, -1.0], 1e-4);
    }
    assert_near(&values(&wood("living_reward: -1"), "value-iteration:sweeps=3"), &[-3.0, -2.0, -1.0], 1e-9);
}

#[test]
fn a_value_that_no_walk_can_earn_is_not_given() {
    // The second sweep takes the cell between the wolves for harmless, and she can wait on its 0.5 for ever.
    let world =
        world(r####"map: ["##B#", "AS.B", "##B#"], exits: {"A": 1, "B": -1}, noise: 1, discount: 1"####);
    assert!(
        matches!(study(&world, PLANNERS[0]).ending, Ending::Failed(cause) if cause.key() == "gridworld-mirage")
    );
    assert_near(&values(&world, PLANNERS[1])[2..4], &[1.0 / 3.0, -1.0 / 3.0], 1e-4);
}

#[test]
fn a_wood_with_no_way_out_is_flawed_and_still_valued() {
    let world = world(r##"map: ["S.#A"], exits: {"A": 1}, discount: 0.99, living_reward: -0.04"##);
    assert_eq!(block_on(world.verdict(std::time::Duration::MAX)).standing, Soundness::Flawed);
    PLANNERS.iter().for_each(|agent| assert_near(&values(&world, agent), &[-4.0, -4.0, 1.0], 1e-4));
    assert_eq!(study(&world, "sarsa:episodes=3").steps, 3000);
}

#[test]
fn q_learning_walks_along_the_cliff_and_sarsa_falls_less() {
    let world = std::sync::Arc::new(shipped("06-the-cliff"));
    let [bold, wary] = ["qlearning", "sarsa"].map(|agent| study(&world, &format!("{agent}:episodes=3000")));
    let steps = |course: &Course| course.last().walk(&world, &mut seeded(1)).1.steps;
    assert!(steps(&bold) == 9 && (11..=15).contains(&steps(&wary)), "{} and {}", steps(&bold), steps(&wary));
    assert!(wary.reward > bold.reward / 2.0 && bold.reward < 0.0);
}

#[test]
fn every_moment_is_told_in_both_languages_with_a_sum_that_is_its_value() {
    let world = shipped("07-the-toll");
    for agent in ["value-iteration", "policy-iteration", "qlearning:episodes=30", "sarsa:episodes=30"] {
        let course = study(&world, agent);
        for (moment, frame) in course.frames.iter().enumerate() {
            for chosen in [None, Some(0), Some(2)] {
                let words = explain::moment(&world, &course, moment, chosen);
                let [english, _] = Language::ALL.map(|language| words.try_in_language(language).unwrap());
                assert!(!english.contains("Your file"), "{english}");
            }
            if let Event::Sweep { .. } = frame.event {
                let way: Way = frame.ways(&world, 2)[0];
                assert_near(&[frame.q(&world, 2)[way as usize]], &[frame.value(2)], 1e-9);
            }
        }
    }
}

#[test]
fn each_fault_of_a_file_is_underlined() {
    for (fields, underlined, key) in [
        (r#"map: ["S.Z"]"#, "Z", "gridworld-stranger"),
        (r#"map: ["S.S"]"#, "S", "gridworld-two-starts"),
        (r#"map: ["..."]"#, "[", "gridworld-no-start"),
        (r#"map: []"#, "[", "puzzle-bad-size"),
        (r#"map: ["S.", "..", "."]"#, r#"".""#, "puzzle-uneven-row"),
        (r#"map: ["S"], noise: 20"#, "20", "ron-expected"),
        (r#"map: ["S"], discount: NaN"#, "NaN", "ron-expected"),
        (r#"map: ["S"], exits: {"home": 1}"#, r#""home""#, "gridworld-bad-exit"),
        (r#"map: ["SA"], exits: {"A": 1, "A": 2}"#, r#""A""#, "gridworld-exit-twice"),
        (r#"map: ["SA"], exits: {"A": inf}"#, r#""A""#, "ron-expected"),
        (r#"map: ["S"], par: 3"#, "3", "terms-other-game"),
    ] {
        let findings = read(fields).unwrap_err().findings;
        let place = findings[0].place.as_ref().unwrap();
        assert_eq!(
            (findings.len(), &place.excerpt[place.underline.clone()], findings[0].cause.key()),
            (1, underlined, key)
        );
    }
}

#[test]
fn the_trail_stays_in_place_when_she_reaches_an_exit() {
    let mut walk = Gridworld::default().opening();
    let mut widths = Vec::new();
    for way in [Way::Up, Way::Up, Way::Right, Way::Right, Way::Right] {
        walk.play(Move::Step { meant: way, went: way });
        let picture = Trek::picture(&walk);
        let line = picture.marks.iter().find(|mark| mark.shape == Shape::Line).unwrap();
        widths.push(line.size.y);
    }
    assert!(walk.position().world.exit(walk.position().cell).is_some());
    assert_eq!(widths, [widths[0]; 5]);
}
