use super::*;
use crate::engine::seeded;
use crate::games::hex::best::model::Model;
use crate::games::hex::tests::{game, random_game};
use crate::games::hex::{Board, Hex, Stone};

#[test]
fn every_kind_of_vector_gives_the_same_judgement() {
    let weights = &Model::shipped().network.weights;
    for (board, size) in [(Board::EvenR, 2), (Board::EvenR, 10), (Board::Rhombus, 11), (Board::Rhombus, 19)] {
        let field = Field::of(&random_game(Hex::new(board, size, false), 2 * size - 3, &mut seeded(6)));
        let judge = |vectors| Network::new(weights.clone(), vectors).judge(&field, false);
        let judgements: Vec<_> = Vectors::available().into_iter().map(judge).collect();
        assert!(judgements.iter().all(|judgement| *judgement == judgements[0]), "{size}");
        assert!((judgements[0].priors.iter().sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn the_largest_sums_do_not_overflow() {
    let (cells, taps) = ([[LARGEST as u8; _]], [[0; _]; _]);
    for weight in [LARGEST, -LARGEST] {
        let kernel = ByteKernel::new([[Channels([weight; _]); _]; _]);
        let exact = (weight * LARGEST) as i32 * (view::TAPS * row::CHANNELS) as i32;
        for vectors in Vectors::available() {
            assert_eq!(kernel.multiply(&cells, &taps, vectors)[0][0], exact, "{}", vectors.name());
        }
    }
}

#[test]
fn turning_the_board_or_exchanging_the_colours_changes_nothing() {
    let (start, mut weights) = (Hex::new(Board::Rhombus, 7, false), Model::shipped().network.weights.clone());
    // Two things give away which colour is to move, so they are blanked: the last feature, and the
    // step straight out of a blunt corner, which always counts as the top or bottom edge.
    for feature in [view::FEATURES - 1, view::NEIGHBOUR + 4 * 2 + 3, view::NEIGHBOUR + 4 * 5 + 3] {
        weights.ends.features[feature] = weights.ends.features[feature - 1];
    }
    let network = Network::new(weights, Vectors::widest());
    let chance =
        |start: Hex, moves, half_turn| network.judge(&Field::of(&game(start, moves)), half_turn).chance;
    let plain = chance(start, "b3 d4 c5", false);
    assert!((plain - chance(start, "f5 d4 e3", true)).abs() < 0.002);
    assert!((plain - chance(start.with_mover(Stone::Blue), "c2 d4 e3", false)).abs() < 0.002);
}

#[test]
fn the_shipped_network_prefers_the_centre_to_a_corner() {
    for size in [5, 11, 19] {
        let (start, network) = (Hex::new(Board::Rhombus, size, false), &Model::shipped().network);
        let centre = start.grid().cell(size * size / 2).to_string();
        let [after_centre, after_corner] =
            [&centre, "a1"].map(|first| network.judge(&Field::of(&game(start, first)), false).chance);
        assert!(after_centre < after_corner, "{size}: {after_centre} {after_corner}");
    }
}
