use proptest::prelude::*;

use super::exam::{ExamScore, Policy, answer_key};
use super::model::{Model, ModelKind};
use super::qlearning::{QTable, Rates};
use super::rules::{Cell, Cells};
use super::training::{Hyperparameters, TicTacToeTraining, TrainingGoal};
use super::{TicTacToe, minimax, positions};
use crate::engine::{Game, History, Position, Proof, Stop, decide, seeded};
use crate::files::Source;
use crate::games::two_player::roster;
use crate::testing::game_after;

fn after(moves: &str) -> TicTacToe {
    *game_after(TicTacToe::default(), moves).position()
}

fn letters(cells: Cells) -> String {
    cells.iter().map(Cell::letter).collect()
}

/// What an agent plays in each unfinished position.
fn policy_of(agent: &str) -> Policy {
    let mut agent = roster::<TicTacToe>().build(&agent.parse().unwrap(), seeded(1)).unwrap();
    let mut choose = |board| decide(agent.as_mut(), &History::new(board), &Stop::default()).unwrap().choice;
    Policy::of(|board| Cells::from_iter([choose(*board)]))
}

fn trained(learner: ModelKind, settings: &Hyperparameters, goal: TrainingGoal) -> TicTacToeTraining {
    let mut training = TicTacToeTraining::from_nothing(learner, settings);
    training.train_to(goal);
    training
}

fn small_model(learner: ModelKind) -> Model {
    let settings = Hyperparameters { hidden: vec![3], ..Hyperparameters::default() };
    let rounds = if learner == ModelKind::Network { 1 } else { 30 };
    trained(learner, &settings, TrainingGoal::exactly(rounds)).model()
}

fn read(text: &str, learner: ModelKind) -> Result<Model, crate::files::FileError> {
    Model::read(&Source::decode("model.ron", text.as_bytes())?, learner)
}

#[test]
fn minimax_knows_the_well_known_facts() {
    let whole_game = minimax::solve_arrival(&after(""));
    assert_eq!((whole_game.result, whole_game.wins), (Proof::Draw, [77_904, 131_184]));
    assert_eq!(positions::unfinished().len(), 4520);
    assert_eq!(letters(minimax::sound_cells(&after("a"))), "e");
    assert_eq!(letters(minimax::sound_cells(&after("a e i"))), "bdfh");
}

#[test]
fn minimax_wins_soonest_and_draws_where_it_has_most_wins() {
    assert_eq!(letters(minimax::favourites(&after(""))), "e");
    let board = after("a b e c");
    assert!(minimax::sound_cells(&board).len() > 1);
    assert_eq!(letters(minimax::favourites(&board)), "i");
}

#[test]
fn the_exam_gives_the_known_odds_of_random_play() {
    let marks = ExamScore::of(&Policy::of(TicTacToe::empty_cells));
    assert!((marks.against_random.draw() - 8.0 / 63.0).abs() < 1e-12);
    assert_eq!(marks.against_perfect.win, 0.0);
}

#[test]
fn minimax_and_the_shipped_learners_are_right_in_every_position() {
    for agent in ["minimax", "qlearning", "network", "hard"] {
        assert_eq!(ExamScore::of(&policy_of(agent)).right, 4520, "{agent}");
    }
}

/// A sixth of the default budget, which shows that the default has room to spare.
#[test]
fn mcts_keeps_the_result_in_every_position() {
    let policy = policy_of("mcts:iterations=5000");
    assert_eq!(ExamScore::of(&policy).right, 4520);
}

#[test]
fn the_early_network_sometimes_fails_to_block() {
    let policy = policy_of("network-early");
    let missed_blocks = positions::unfinished().iter().enumerate().filter(|&(number, board)| {
        answer_key()[number] == board.winning_cells(board.turn().other()) && !policy.is_right(number)
    });
    assert!(missed_blocks.count() > 100);
    assert!(ExamScore::of(&policy).against_random.win > 0.7);
}

#[test]
fn each_learner_trains_from_nothing_to_no_fault_and_survives_saving() {
    for learner in ModelKind::BOTH {
        let training = trained(
            learner,
            &Hyperparameters { seed: 77, ..Hyperparameters::default() },
            TrainingGoal::faultless(learner),
        );
        let [first, last] = [&training.curve()[0], training.latest()].map(|checkpoint| checkpoint.marks);
        assert!(first.share_right() < 0.7 && first.against_perfect.loss > 0.5, "{learner:?}");
        assert_eq!((last.right, last.against_perfect.loss), (4520, 0.0), "{learner:?}");
        assert!(read(&training.model().to_ron(), learner) == Ok(training.model()), "{learner:?}");
    }
}

#[test]
fn a_pause_changes_nothing() {
    let settings = Hyperparameters { hidden: vec![8], ..Hyperparameters::default() };
    for (learner, pause, end) in [(ModelKind::QLearning, 333, 1001), (ModelKind::Network, 1, 2)] {
        let mut paused = trained(learner, &settings, TrainingGoal::exactly(pause));
        paused.train_to(TrainingGoal::exactly(end));
        assert_eq!(paused.latest().rounds, end);
        assert!(
            paused.model() == trained(learner, &settings, TrainingGoal::exactly(end)).model(),
            "{learner:?}"
        );
    }
}

#[test]
fn an_update_follows_the_formula() {
    let (mut table, rates) = (QTable::default(), Rates { alpha: 0.5, gamma: 0.5, exploration: 0.0 });
    let [b, c, e, f, i] = [1, 2, 4, 5, 8].map(Cell);
    let win = table.update(after("a d b e"), c, None, rates);
    let loss = table.update(after("a d b e"), i, Some(f), rates);
    assert_eq!([win.reward, win.new, loss.reward, loss.new], [1.0, 0.5, -1.0, -0.5]);
    table.apply(&win);
    let earlier = table.update(after("a d"), b, Some(e), rates);
    assert_eq!([earlier.reward, earlier.next, earlier.new], [0.0, 0.5, 0.125]);
}

#[test]
fn a_damaged_model_names_its_line_and_cause() {
    let fault = |learner, text: &str| {
        let finding = read(text, learner).unwrap_err().findings.remove(0);
        format!("{} {}", finding.place.unwrap().line, finding.cause.key())
    };
    let table = |rows: &str| fault(ModelKind::QLearning, &format!("QTable(table: [\n{rows}])"));
    assert_eq!(table(r#"("XXX......", [])"#), "2 model-no-such-position");
    assert_eq!(table(r#"("XOXOXO...", [1])"#), "2 model-wrong-value-count");
    assert_eq!(table(r#"("XOXOXO...", [1, NaN, 0])"#), "2 model-out-of-range");
    assert_eq!(table(&"(\"XOXOXO...\", [1, 0, 1]),\n".repeat(2)), "3 model-position-repeated");
    let good = small_model(ModelKind::Network).to_ron();
    assert_eq!(fault(ModelKind::QLearning, &good), "1 model-mismatched");
    for (from, to, expected) in [
        ("format: 1", "format: 2", "2 format-unknown"),
        ("[3]", "[4]", "4 model-wrong-unit-count"),
        ("[3]", "[0]", "4 model-bad-shape"),
        ("        [", "        [1.0, ", "6 model-wrong-value-count"),
    ] {
        assert_eq!(fault(ModelKind::Network, &good.replacen(from, to, 1)), expected);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]

    #[test]
    fn an_edited_model_is_refused_or_plays_a_legal_move(
        kind in 0..2_usize,
        place in any::<prop::sample::Index>(),
        cut in 0..12_usize,
        patch in r#"[-0-9e.,\[\]()"XO]{0,4}|inf|NaN"#,
    ) {
        static FILES: std::sync::LazyLock<[String; 2]> =
            std::sync::LazyLock::new(|| ModelKind::BOTH.map(|learner| small_model(learner).to_ron()));
        let mut text = FILES[kind].clone();
        let start = place.index(text.len());
        text.replace_range(start..(start + cut).min(text.len()), &patch);
        match read(&text, ModelKind::BOTH[kind]) {
            Ok(model) => {
                let board = after("e a");
                prop_assert!(board.legal_moves().contains(&model.think(&board, &mut seeded(1)).choice));
            }
            Err(error) => prop_assert!(error.findings[0].place.is_some()),
        }
    }
}
