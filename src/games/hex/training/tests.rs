use super::gradient::Backpropagation;
use super::*;
use crate::games::hex::field::Field;
use crate::games::hex::tests::random_game;
use crate::jobs::block_on;

const SMALL_MODEL: &str = "tests/formats/hex-model-1.bin";

fn small_model() -> Model {
    Model::load(Path::new(SMALL_MODEL)).unwrap()
}

fn sample() -> Sample {
    let game = random_game(Hex::new(Board::Rhombus, 4, false), 3, &mut seeded(2));
    let shares = (0..13).map(|place| f32::from(place == 5)).collect();
    Sample { position: *game.position(), recent: Field::of(&game).recent, shares, value: 1.0 }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (sample, weights) = (sample(), &small_model().weights);
    let mut pass = Backpropagation::new(weights, Vectors::widest());
    pass.add(&sample, false);
    let gradient = pass.gradient.parts().concat();
    // A step along the gradient in one stretch of the weights at a time, so that each part is tried.
    for start in (0..gradient.len()).step_by(2048) {
        let part = &gradient[start..gradient.len().min(start + 2048)];
        let steepness = part.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss = |distance: f32| {
            let mut moved = weights.clone();
            let pairs = moved.numbers_mut().skip(start).zip(part);
            pairs.for_each(|(weight, slope)| *weight += distance * slope / steepness);
            let guess = Backpropagation::new(&moved, Vectors::widest()).add(&sample, false);
            -guess.priors[5].ln() - guess.value.ln()
        };
        let measured = (loss(1e-3) - loss(-1e-3)) / 2e-3;
        assert!((measured - steepness).abs() < 0.05 * steepness + 0.02, "{start}: {measured} {steepness}");
    }
}

#[test]
fn bytes_evaluate_almost_as_floats_do() {
    let (sample, network) = (sample(), Model::shipped());
    let (exact, quick) = (
        Backpropagation::new(&network.weights, Vectors::widest()).add(&sample, true),
        network.evaluate(&sample.field(), true),
    );
    assert!((exact.value - quick.value).abs() < 0.03);
    assert!(exact.priors.iter().zip(quick.priors).all(|(exact, quick)| (exact - quick).abs() < 0.05));
}

#[test]
fn the_learner_fits_a_sample() {
    let (mut rng, samples) = (seeded(1), [sample()]);
    let mut learner =
        Optimiser::new(learner::deepened(learner::untrained(&mut rng), 8, &mut rng), Vectors::widest());
    let before = Backpropagation::new(&learner.average, Vectors::widest()).add(&samples[0], false);
    (0..16).for_each(|_| block_on(learner.step(&samples, 1.0, 1, &mut rng)));
    let after = Backpropagation::new(&learner.average, Vectors::widest()).add(&samples[0], false);
    assert!(
        after.priors[5] > 1.3 * before.priors[5] && after.value > before.value + 0.05,
        "{before:?} {after:?}"
    );
}

#[test]
fn training_changes_the_model_in_the_same_way_on_any_number_of_threads() {
    let train = |threads| {
        let schedule = Schedule { rounds: 100, games: 2, iterations: 8, layers: 4, threads, first_round: 1 };
        let mut training = HexTraining::new(schedule, None, 1).unwrap();
        let before = training.model.to_bytes();
        while block_on(training.learn()).is_none() {}
        assert!(training.model.to_bytes() != before);
        training.model.to_bytes()
    };
    assert!(train(1) == train(3));
}

#[test]
fn more_layers_start_by_changing_nothing_and_are_kept_in_the_file() {
    let (shipped, field) = (Model::shipped(), sample().field());
    let depth = shipped.weights.depth() + 4;
    let weights = learner::deepened(shipped.weights.clone(), depth, &mut seeded(1));
    let deeper = Model::from_bytes(&Model::new(weights, Vectors::widest()).to_bytes()).unwrap();
    assert_eq!(deeper.weights.depth(), depth);
    assert_eq!(deeper.evaluate(&field, false), shipped.evaluate(&field, false));
}

#[test]
fn a_run_goes_on_from_its_model_and_its_round() {
    let begin =
        |from| (LEARNER.begin)(&"hex:rounds=4,games=1,iterations=2,first-round=4".parse().unwrap(), from, 1);
    assert!(begin(None).is_err());
    let model = Path::new(SMALL_MODEL);
    let Ok(mut training) = begin(Some(model)) else { panic!("the model is whole") };
    assert_eq!(training.progress(), 0.75);
    assert_eq!(block_on(training.learn()).unwrap().json["round"], 4);
    assert!(training.is_finished());
}

#[test]
fn every_kind_of_vector_learns_the_same() {
    let learn = |vectors| {
        let mut learner = Optimiser::new(small_model().weights, vectors);
        block_on(learner.step(&[sample()], 1.0, 1, &mut seeded(1)));
        learner.average
    };
    let learned: Vec<_> = Vectors::available().into_iter().map(learn).collect();
    assert!(learned.iter().all(|weights| weights.parts() == learned[0].parts()));
}
