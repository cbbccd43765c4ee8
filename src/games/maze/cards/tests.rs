use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::games::maze::tests::{assert_has_words, maze, read, scattered};
use crate::games::maze::{MazeLevel, WalkEnd, WalkReport, Way};
use crate::games::{Setup, Soundness};
use crate::jobs::block_on;
use crate::levels::{Level, Link, shipped};
use crate::testing::seeded_cases;

const HAND: &str = "(go: Left), (go: Ahead), (go: Right), (go: Back)";
const PLEDGE: &str = "(when: [Not(Turns(0))], go: Left), (go: Ahead), (go: Right), (go: Back)";
const TREMAUX: &str = "(when: [Walked(Back, 1), BeenHere], go: Back), (go: Walked(0)), (go: Walked(1))";

fn source(text: &str) -> Source {
    Source { file: "test.ron".into(), text: text.into() }
}

fn deck(cards: &str) -> Deck {
    Deck::from_ron(&source(&format!("Cards(cards: [{cards}])"))).unwrap()
}

fn walk(maze: &MazeLevel, seat: &Spec, limit: Option<usize>) -> WalkReport {
    block_on(maze.walk(seat, 0, limit)).unwrap()
}

fn stop(fields: &str) -> Result<MazeLevel, FileError> {
    read(&format!("Maze(map: [\"S.E\"], map_2: [\"S..\", \"##E\"],\nmap_3: [\"E.S\"],\n{fields})"))
}

fn shipped_stops() -> Vec<(String, Level)> {
    let stops = shipped().filter(|(path, _)| path.starts_with("maze/cards-"));
    let mut stops: Vec<_> = stops.map(|(path, level)| (path, level.unwrap())).collect();
    stops.sort_by(|one, other| one.0.cmp(&other.0));
    stops
}

fn any_deck() -> impl Strategy<Value = Deck> {
    let side = || prop::sample::select(&Side::ALL[..]);
    let plain = prop_oneof![
        side().prop_map(Condition::Open),
        (side(), 0..3_u8).prop_map(|(side, times)| Condition::Walked(side, times)),
        Just(Condition::BeenHere),
        (-9..9_i8).prop_map(Condition::Turns),
    ];
    let condition =
        (plain, any::<bool>()).prop_map(|(one, not)| if not { Condition::Not(one.into()) } else { one });
    let go = prop_oneof![6 => prop::sample::select(&Go::SIDES[..]), 2 => (0..3_u8).prop_map(Go::Walked)];
    let card = (prop::collection::vec(condition, 1..3), go).prop_map(|(when, go)| Card { when, go });
    prop::collection::vec(card, 0..4).prop_map(|cards| Deck([cards, deck(HAND).0].concat()))
}

#[test]
fn every_stop_has_the_pars_that_search_finds_and_defeats_the_deck_before() {
    let (mut before, mut complaints) = (Deck::default(), Vec::new());
    for (path, level) in shipped_stops() {
        let maze = level.setup.get::<MazeLevel>().unwrap();
        let CardStop { rules, .. } = maze.cards.as_deref().unwrap();
        let woods = maze.cards.as_ref().unwrap().woods(maze);
        // In the first wood, which is the one that she is shown.
        for carried in [before.clone(), rules.offer.allowed(before)] {
            let outing = Outing::new(&woods[0], &carried);
            let trouble = Trouble::of(&woods[0], &carried, &outing, &rules.offer.ways).expect(&path);
            trouble.words.iter().for_each(assert_has_words);
            complaints.push(trouble.words[0].key().to_owned());
        }
        let found = block_on(best_decks(&woods, &rules.offer));
        let outings = woods.each_ref().map(|wood| Outing::new(wood, &found[0].deck));
        assert!(outings.iter().all(|outing| outing.end.is_won()), "{path}");
        let steps = outings.iter().map(|outing| outing.steps.len()).sum();
        assert_eq!((rules.par_cards, rules.par_steps), (Some(found[0].deck.0.len()), Some(steps)), "{path}");
        before = found[0].deck.clone();
        // A name is told to whoever wins in so few cards, so no other walker may.
        let named = match &rules.invention.text[..] {
            "the hand on the wall" => {
                vec![deck("(go: Right), (go: Ahead), (go: Left), (go: Back)"), deck(HAND)]
            }
            "Pledge's algorithm" => vec![deck(PLEDGE)],
            "Trémaux's algorithm" => vec![deck(TREMAUX)],
            _ => vec![before.clone()],
        };
        assert_eq!(Vec::from_iter(found.into_iter().map(|solution| solution.deck)), named, "{path}");
    }
    let complaints: Vec<_> = complaints.iter().step_by(2).map(|key| &key["cards-".len()..]).collect();
    let expected = "no-cards no-card dead-end no-card dead-end trouble.island trouble.island trouble.ring nothing-new \
                    trouble.used-up trouble.used-up seen-all";
    assert_eq!(complaints.join(" "), expected);
}

#[test]
fn an_island_is_the_trees_inside_her_lap() {
    let (wood, deck) = (Wood::new(maze(".S..## .##..E ....##").start()), deck("(go: Right), (go: Ahead)"));
    let trouble = Trouble::of(&wood, &deck, &Outing::new(&wood, &deck), &[]).unwrap();
    assert_eq!((trouble.island, trouble.missed, trouble.card), (vec![7, 8], Some((9, Way::Right)), Some(0)));
}

#[test]
fn stopping_wins_only_where_she_has_ruled_everything_out() {
    let end = |rows, cards| Outing::new(&Wood::new(maze(rows).start()), &deck(cards)).end;
    assert_eq!(end("S..#E", "(go: Ahead), (go: Stop)"), OutingEnd::Proved(1));
    assert_eq!(end("S..#E", "(go: Stop)"), OutingEnd::TooSoon(0));
    assert_eq!(end("S..#E", "(go: Ahead)"), OutingEnd::NoCardFits);
    assert_eq!(end("S.. ##E", "(go: Ahead), (go: Stop)"), OutingEnd::TooSoon(1));
}

#[test]
fn the_verdict_holds_a_stop_to_its_pars() {
    let verdict = |fields| block_on(stop(fields).unwrap().verdict(Duration::MAX)).standing;
    assert_eq!(verdict("ways: [Ahead, Right], par_cards: 2, par_steps: 7"), Soundness::Sound);
    for flawed in
        ["ways: [Ahead, Left]", "ways: [Ahead, Right], par_cards: 1", "ways: [Ahead, Right], par_steps: 6"]
    {
        assert_eq!(verdict(flawed), Soundness::Flawed, "{flawed}");
    }
    let appraisal =
        block_on(stop("ways: [Ahead, Right, Back]").unwrap().appraise(false, Duration::MAX)).unwrap();
    assert_eq!((appraisal.solution.len(), appraisal.solutions), (2, Some(1)));
    assert_eq!(appraisal.unused, [Go::Back.in_words()]);
}

#[test]
fn faults_are_told_on_their_lines() {
    let first = |error: FileError| {
        (error.findings[0].place.clone().unwrap().line, error.findings[0].cause.key().to_owned())
    };
    for (fields, line, key) in [
        ("", 1, "cards-no-ways"),
        ("ways: [Ahead, Ahead]", 3, "cards-piece-repeated"),
        ("ways: [Ahead], new_ways: [Left]", 3, "cards-piece-not-offered"),
        ("ways: [Ahead], deck: [(go: Left)]", 3, "cards-deck-not-offered"),
        ("ways: [Ahaed]", 3, "ron-unknown-word"),
    ] {
        assert_eq!(first(stop(fields).unwrap_err()), (line, key.to_owned()));
    }
    let error = Deck::from_ron(&source("Cards(cards: [(go: Left),\n(when: [Opne(Left)], go: Left)])"));
    assert_eq!(first(error.unwrap_err()), (2, "ron-unknown-word".to_owned()));
}

#[test]
fn a_deck_from_a_file_travels_in_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("deck.ron");
    std::fs::write(&file, deck(TREMAUX).to_ron()).unwrap();
    let mut level = shipped_stops().remove(0).1;
    level.replay.seats = vec![Spec::named(Deck::SEAT).with("file", file.display())];
    Deck::pack_into(&mut level.replay.seats[0]);
    let text = Link { level, view: Default::default() }.to_text("").unwrap();
    let seats = Link::find(&text).unwrap().unwrap().level.replay.seats;
    assert_eq!(Deck::of_seat(&seats[0]), Some(Ok(deck(TREMAUX))));
}

#[test]
fn its_python_walks_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let mixed = format!(
        "(when: [Turns(-9)], go: Stop), (when: [Not(Walked(Ahead, 1)), Not(Open(Left)), Open(Back)], go: Right), \
         (when: [Not(BeenHere), Not(Not(Turns(1)))], go: Walked(0)), {HAND}"
    );
    let (_, level) = shipped_stops().remove(10);
    for cards in [HAND, PLEDGE, &format!("{TREMAUX}, (go: Stop)"), &mixed] {
        let (deck, file) = (deck(cards), folder.path().join("walker.py"));
        std::fs::write(&file, deck.to_python()).unwrap();
        let maze = level.setup.get::<MazeLevel>().unwrap();
        let ours = walk(maze, &deck.seat(), Some(80));
        let limit = if matches!(ours.ending, WalkEnd::Loops(_)) { ours.moves.len() } else { 80 };
        let python = walk(maze, &Spec::named(Spec::PYTHON).with("file", file.display()), Some(limit));
        assert!(ours.moves.len() > 8, "{cards}");
        assert_eq!(python.moves, ours.moves, "{cards}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    #[test]
    fn tremaux_by_cards_arrives_or_rightly_stops(maze in scattered()) {
        let ending = walk(&maze, &deck(&format!("{TREMAUX}, (go: Stop)")).seat(), None).ending;
        prop_assert_eq!(ending, if maze.shortest().is_some() { WalkEnd::Solved } else { WalkEnd::Unsolvable });
    }

    #[test]
    fn a_circle_is_called_only_if_she_never_leaves_it(maze in scattered(), deck in any_deck()) {
        prop_assert_eq!(Deck::from_ron(&source(&deck.to_ron())), Ok(deck.clone()));
        let ours = walk(&maze, &deck.seat(), None);
        prop_assert_ne!(&ours.ending, &WalkEnd::GaveUp);
        let WalkEnd::Loops(circle) = ours.ending else { return Ok(()) };
        // A card that never fires, but reads so much that her circle is seen far later.
        let never = Card { when: vec![Condition::Walked(Side::Left, 40), Condition::BeenHere], go: Go::Stop };
        let longer = walk(&maze, &Deck([deck.0, vec![never]].concat()).seat(), None).moves;
        prop_assert!(longer.len() > ours.moves.len() + circle.steps);
        prop_assert!((ours.moves.len()..longer.len()).all(|step| longer[step] == longer[step - circle.steps]));
    }
}
