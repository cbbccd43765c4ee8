use bytemuck::Zeroable;

use super::products::{ByteKernel, DROPPED_BITS, LARGEST, Products};
use super::row::{CHANNELS, Channels};
use super::view::TAPS;
use super::*;
use crate::engine::seeded;
use crate::games::hex::tests::{game, random_game};
use crate::games::hex::{Board, Hex, Stone};

#[test]
fn every_kind_of_vector_gives_the_same_evaluation() {
    let weights = &Model::shipped().weights;
    for (board, size) in [(Board::EvenR, 2), (Board::EvenR, 10), (Board::Rhombus, 11), (Board::Rhombus, 19)] {
        let field = Field::of(&random_game(Hex::new(board, size, false), 2 * size - 3, &mut seeded(6)));
        let evaluate = |vectors| Model::new(weights.clone(), vectors).evaluate(&field, false);
        let evaluations: Vec<_> = Vectors::available().into_iter().map(evaluate).collect();
        assert!(evaluations.iter().all(|evaluation| *evaluation == evaluations[0]), "{size}");
        assert!((evaluations[0].priors.iter().sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn the_largest_sums_do_not_overflow() {
    let (cells, taps) = ([[LARGEST as u8; _]], [[0; _]; view::CELLS_AT_ONCE]);
    for sign in [1.0, -1.0] {
        let step = ByteKernel::finest_steps(&[[Channels([sign; _]); _]; _]).0[0];
        let kernel = ByteKernel::new(&[[Channels([sign / step; _]); _]; _]);
        let exact = ((sign / step).round() * LARGEST) as i32 * (TAPS * CHANNELS) as i32;
        for vectors in Vectors::available() {
            let mut sums = [Products::zeroed()];
            kernel.convolve(&cells, &taps, &mut sums, vectors);
            assert_eq!(i32::from(sums[0].0[0]), exact >> DROPPED_BITS, "{}", vectors.name());
        }
    }
}

#[test]
fn it_agrees_with_the_trainers_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        model: std::path::PathBuf,
        board: Board,
        size: usize,
        moves: String,
        half_turn: bool,
        value: f32,
        priors: Vec<f32>,
    }
    let cases: Vec<Case> = serde_json::from_str(include_str!("../../../../trainer/positions.json")).unwrap();
    for Case { model, board, size, moves, half_turn, value, priors } in cases {
        let field = Field::of(&game(Hex::new(board, size, false), &moves));
        let ours = Model::load(&model).unwrap().evaluate(&field, half_turn);
        let mut by_cell = Vec::from_iter(field.empty_cells().iter().zip(ours.priors));
        by_cell.sort_by_key(|&(cell, _)| cell);
        let gap =
            by_cell.iter().zip(priors).map(|((_, ours), prior)| (ours - prior).abs()).fold(0.0, f32::max);
        assert!(gap < 0.07 && (ours.value - value).abs() < 0.03, "{moves}: {gap}, {} {value}", ours.value);
    }
}

#[test]
fn turning_the_board_or_exchanging_the_colours_changes_nothing() {
    let (start, mut weights) = (Hex::new(Board::Rhombus, 7, false), Model::shipped().weights.clone());
    // Two things give away which colour is to move, so they are blanked: the last feature, and the
    // step straight out of a blunt corner, which always counts as the top or bottom edge.
    for feature in [view::FEATURES - 1, view::NEIGHBOUR + 4 * 2 + 3, view::NEIGHBOUR + 4 * 5 + 3] {
        weights.ends.features[feature] = weights.ends.features[feature - 1];
    }
    let network = Model::new(weights, Vectors::widest());
    let value =
        |start: Hex, moves, half_turn| network.evaluate(&Field::of(&game(start, moves)), half_turn).value;
    let plain = value(start, "b3 d4 c5", false);
    assert!((plain - value(start, "f5 d4 e3", true)).abs() < 0.002);
    assert!((plain - value(start.with_mover(Stone::Blue), "c2 d4 e3", false)).abs() < 0.002);
}

#[test]
fn a_model_reads_back_and_a_damaged_one_is_refused() {
    let bytes = Model::shipped().to_bytes();
    assert_eq!(Model::from_bytes(&bytes).unwrap().to_bytes(), bytes);
    for length in [0, 10, 18, 20, 21, bytes.len() - 4] {
        assert!(Model::from_bytes(&bytes[..length]).is_err(), "{length}");
    }
    let damage = "hex-model-damaged";
    for (place, key) in [(0, "hex-model-other-file"), (16, "format-unknown"), (20, damage), (400, damage)] {
        let mut damaged = bytes.clone();
        damaged[place..place + 4].fill(0xff);
        assert_eq!(Model::from_bytes(&damaged).err().unwrap().key(), key);
    }
}
