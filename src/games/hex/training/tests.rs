use super::gradient::Gradient;
use super::*;
use crate::games::hex::field::Field;
use crate::games::hex::network::weights::Weights;
use crate::games::hex::tests::random_game;
use crate::jobs::block_on;

fn sample() -> Sample {
    let game = random_game(Hex::new(Board::Rhombus, 4, false), 3, &mut seeded(2));
    let shares = (0..13).map(|place| f32::from(place == 5)).collect();
    Sample { position: *game.position(), recent: Field::of(&game).recent, shares, chance: 1.0 }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (sample, weights) = (sample(), &Model::shipped().network.weights);
    let mut gradient = Gradient::new(weights, Vectors::widest());
    gradient.add(&sample, false);
    let slopes = gradient.slopes.numbers();
    // A step along the gradient in one stretch of the weights at a time, so that each part is tried.
    for start in (0..Weights::COUNT).step_by(2048) {
        let part = start..Weights::COUNT.min(start + 2048);
        let steepness = slopes[part.clone()].iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss = |distance: f32| {
            let mut moved = weights.clone();
            part.clone().for_each(|at| moved.numbers_mut()[at] += distance * slopes[at] / steepness);
            let guess = Gradient::new(&moved, Vectors::widest()).add(&sample, false);
            -guess.priors[5].ln() - guess.chance.ln()
        };
        let measured = (loss(1e-3) - loss(-1e-3)) / 2e-3;
        assert!((measured - steepness).abs() < 0.05 * steepness + 0.02, "{start}: {measured} {steepness}");
    }
}

#[test]
fn bytes_judge_almost_as_floats_do() {
    let (sample, network) = (sample(), &Model::shipped().network);
    let (exact, quick) = (
        Gradient::new(&network.weights, Vectors::widest()).add(&sample, true),
        network.judge(&sample.field(), true),
    );
    assert!((exact.chance - quick.chance).abs() < 0.03);
    assert!(exact.priors.iter().zip(quick.priors).all(|(exact, quick)| (exact - quick).abs() < 0.05));
}

#[test]
fn the_learner_takes_in_a_lesson() {
    let (mut rng, samples) = (seeded(1), [sample()]);
    let mut learner = Optimiser::new(learner::untrained(&mut rng), Vectors::widest());
    let before = Gradient::new(&learner.weights, Vectors::widest()).add(&samples[0], false);
    (0..8).for_each(|_| block_on(learner.step(&samples, 1.0, &mut rng)));
    let after = Gradient::new(&learner.weights, Vectors::widest()).add(&samples[0], false);
    assert!(
        after.priors[5] > 1.3 * before.priors[5] && after.chance > before.chance + 0.05,
        "{before:?} {after:?}"
    );
}

#[test]
fn training_changes_the_model_and_repeats() {
    let train = || {
        let mut training =
            HexTraining::new(Schedule { rounds: 100, games: 1, iterations: 8 }, None, 1).unwrap();
        let before = training.model.to_bytes();
        while block_on(training.learn()).is_none() {}
        assert!(training.model.to_bytes() != before);
        training.model.to_bytes()
    };
    assert!(train() == train());
}

#[test]
fn every_kind_of_vector_learns_the_same() {
    let learn = |vectors| {
        let mut learner = Optimiser::new(Model::shipped().network.weights.clone(), vectors);
        block_on(learner.step(&[sample()], 1.0, &mut seeded(1)));
        learner.weights
    };
    let learned: Vec<_> = Vectors::available().into_iter().map(learn).collect();
    assert!(learned.iter().all(|weights| weights.numbers() == learned[0].numbers()));
}
