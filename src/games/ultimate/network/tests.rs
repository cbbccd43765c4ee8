use rand::RngExt;

use super::features::turned_place;
use super::*;
use crate::engine::seeded;
use crate::games::ultimate::best::shipped;
use crate::games::ultimate::rules::Ending;
use crate::games::ultimate::rules::tests::random_game;

fn appraisals(network: &Network, position: &Ultimate) -> Vec<Appraisal> {
    let mut moves = Vec::new();
    network.appraise_moves(position, &mut moves);
    moves
}

#[test]
fn every_kind_of_vector_agrees_with_a_plain_sum_from_scratch() {
    let networks: Vec<_> =
        Vectors::available().into_iter().map(|kind| Network::new(&shipped(Ending::Draw), kind)).collect();
    let plain = &networks[0];
    for position in (0..20).flat_map(random_game) {
        let expected = appraisals(plain, &position);
        assert!(networks.iter().all(|network| appraisals(network, &position) == expected));
        for Appraisal { square, value, limits: [worst, best] } in expected {
            let (features, head) = FeatureList::of(&position.after(square));
            let afresh = plain.output(&Zeroable::zeroed(), features.as_slice(), &[], head);
            assert_eq!(value, afresh.clamp(worst.value(), best.value()));
        }
    }
}

#[test]
fn turned_and_mirrored_games_have_the_same_values() {
    let (network, mut rng) = (Network::new(&shipped(Ending::Draw), Vectors::widest()), seeded(1));
    for symmetry in 1..SYMMETRIES {
        let turned = |square: Square| {
            Square::new(turned_place(square.board(), symmetry), turned_place(square.cell(), symmetry))
        };
        let (mut position, mut image) = (Ultimate::default(), Ultimate::default());
        while !position.is_over() {
            let (moves, images) = (appraisals(&network, &position), appraisals(&network, &image));
            assert!(
                moves.iter().all(|one| images.contains(&Appraisal { square: turned(one.square), ..*one }))
            );
            let square = moves[rng.random_range(0..moves.len())].square;
            position.play(square);
            image.play(turned(square));
        }
    }
}

#[test]
fn a_file_reads_back_whole_or_is_refused() {
    let bytes = FILE.write(&shipped(Ending::Draw));
    assert_eq!(FILE.read(&bytes).as_ref(), Ok(&shipped(Ending::Draw)));
    let refusal = |bytes: &[u8]| FILE.read(bytes).unwrap_err().key().to_owned();
    assert_eq!(refusal(b"(format: 1)"), "model-foreign");
    assert_eq!(refusal(b"Recreo Ultimate network, format 2\n"), "format-unknown");
    assert_eq!(refusal(&[&bytes[..], b"\n"].concat()), "model-damaged");
    for length in (0..100).chain([bytes.len() - 1]) {
        assert!(FILE.read(&bytes[..length]).is_err());
    }
}

#[test]
fn any_weights_give_values_in_range() {
    let mut rng = seeded(2);
    let noise: Vec<i16> = (0..FEATURES * FILTERS).map(|_| rng.random()).collect();
    let network = Network::new(&noise, Vectors::widest());
    for position in random_game(1) {
        assert!(appraisals(&network, &position).iter().all(|one| one.value.abs() <= 1.0));
    }
}
