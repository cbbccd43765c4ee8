//! What holds for every game and every agent in the rosters. A new one is tested by being listed.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use rand::seq::IndexedRandom;

use super::two_player::{TwoPlayer, TwoPlayerLevel, roster};
use super::{Depict, GameKind, Hex, Named, Setup, by_players, with_setup};
use crate::engine::{Entry, History, Insight, Position, Spec, Stop, decide, seeded};
use crate::files::Source;
use crate::jobs::block_on;
use crate::levels::{Level, Replay};
use crate::record::Record;
use crate::words::{Language, Phrase};

/// Each game's level in `tests/conformance`, which is small enough for any agent.
fn small_levels() -> impl Iterator<Item = Level> {
    let path = |kind: &GameKind| Path::new("tests/conformance").join(kind.name()).with_extension("ron");
    GameKind::ALL.iter().map(move |kind| Level::from_ron(&Source::read(&path(kind)).unwrap()).unwrap())
}

#[track_caller]
fn assert_has_words(phrase: &Phrase) {
    for language in Language::ALL {
        let words = phrase.try_in_language(language);
        assert!(words.is_some_and(|words| !words.trim().is_empty()), "{language:?} lacks {phrase:?}");
    }
}

/// The agent on a budget that is small and the same on every run.
fn quick<A>(entry: &Entry<A>) -> Spec {
    let budgets = [("iterations", "100"), ("depth", "2")];
    let budget = budgets.into_iter().find(|(name, _)| entry.offers(name));
    budget.into_iter().fold(Spec::named(entry.name), |spec, (option, value)| spec.with(option, value))
}

fn own_agents<S: Setup>() -> impl Iterator<Item = Entry<S::Agent>> {
    S::roster().0.into_iter().filter(|entry| entry.is_ours())
}

#[test]
fn every_agent_has_a_card_and_help_in_both_languages() {
    fn check<S: Setup>(_: &S) {
        let (roster, mut names) = (S::roster(), HashSet::new());
        for entry in &roster.0 {
            assert!(names.insert(entry.name), "{} is listed twice", entry.name);
            assert_has_words(&entry.title());
            ["idea", "guarantees", "cost", "weakness"]
                .iter()
                .for_each(|line| assert_has_words(&entry.card_line(line)));
            entry.options.iter().for_each(|option| assert_has_words(&option.help()));
        }
        let has_protocol = GameKind::CLASSIC.iter().any(|kind| kind.name() == S::FACTS.name);
        assert!(names.contains(Spec::PYTHON) && names.contains(Spec::EXTERNAL) == has_protocol);
    }
    for kind in GameKind::ALL {
        [kind.title(), kind.tagline()].iter().for_each(assert_has_words);
        kind.facts().options.iter().for_each(|option| assert_has_words(&option.help()));
        for agent in kind.facts().showcase.iter().chain([&kind.facts().usual_agent]) {
            assert_eq!(kind.agents().check(&Spec::named(agent)), Ok(()));
        }
        assert!(kind.tag().eq_ignore_ascii_case(kind.name()));
        with_setup!(&kind.starter(), game => check(game));
    }
}

#[test]
fn every_listed_value_of_an_option_is_accepted() {
    fn check<S: Setup>(_: &S) {
        for entry in own_agents::<S>() {
            for option in entry.options {
                for value in option.choices.iter().chain([&option.default]).filter(|value| !value.is_empty())
                {
                    let spec = Spec::named(entry.name).with(option.name, value);
                    assert_eq!(S::roster().build(&spec, seeded(1)).err(), None, "{spec}");
                }
            }
        }
    }
    small_levels().for_each(|level| with_setup!(&level.setup, game => check(game)));
}

#[test]
fn random_games_keep_the_rules_consistent() {
    fn check<S: Setup>(level: &Level, setup: &S, seed: u64) {
        let (mut game, mut rng) = (setup.opening(), seeded(seed));
        for _ in 0..100 {
            let (position, picture) = (game.position(), S::Position::picture(&game));
            assert!(picture.marks.iter().all(|mark| mark.centre.is_finite() && mark.size.is_finite()));
            assert!(!position.diagram().is_empty());
            assert_has_words(&position.parse_move("¿?").unwrap_err());
            let moves = position.legal_moves();
            assert_eq!(moves.iter().collect::<HashSet<_>>().len(), moves.len());
            for &action in &moves {
                let name = position.move_name(action);
                for spelling in [name.to_lowercase(), name.to_uppercase(), name] {
                    assert_eq!(position.parse_move(&spelling), Ok(action));
                }
            }
            let Some(&action) = moves.choose(&mut rng).filter(|_| !position.is_over()) else { break };
            game.play(action);
        }
        // Saved with a variation, a hint and a name, from halfway.
        let seats = vec![Spec::human().with("name", "Ana, \"la\" 2"); S::FACTS.showcase.len()];
        let mut record = Record::<_>::new(setup.opening(), seats.clone(), seed);
        record.play_line(game.moves()[setup.opening().moves().len()..].iter().copied());
        record.seek(1);
        record.play(*record.position().legal_moves().last().unwrap(), None);
        record.hints = 1;
        let saved = Level { replay: Replay::of(&record), ..level.clone() };
        let loaded = Level::from_ron(&Source { file: "saved".into(), text: saved.to_ron() }).unwrap();
        assert_eq!(loaded.game_so_far(setup).moves(), record.history().moves());
        assert_eq!(Replay::of(&loaded.replay.record::<_, ()>(setup.opening(), seats, seed)), saved.replay);
        assert_eq!(loaded, saved);
    }
    for level in small_levels() {
        (0..8).for_each(|seed| with_setup!(&level.setup, setup => check(&level, setup, seed)));
    }
}

/// The transcripts catch what two runs of one executable cannot: a game that changes with the compiler
/// or the machine.
#[test]
fn every_agent_plays_legally_to_the_end_and_as_in_its_golden_transcript() {
    fn transcript<S: Setup>(setup: &S) -> String {
        let mut text = String::new();
        for spec in own_agents::<S>().map(|entry| quick(&entry)) {
            let (mut game, moves) = (setup.opening(), block_on(setup.play_out(&spec, 1)).unwrap());
            for &action in &moves {
                assert!(game.position().legal_moves().contains(&action), "{spec}");
                game.play(action);
            }
            assert!(game.position().is_over(), "{spec}");
            writeln!(text, "{spec}: {}", game.move_names().join(" ")).unwrap();
        }
        text
    }
    for level in small_levels() {
        crate::testing::assert_golden(
            level.kind().name(),
            &with_setup!(&level.setup, setup => transcript(setup)),
        );
    }
}

#[test]
fn every_two_player_agent_explains_itself() {
    fn check<G: TwoPlayer>(board: G) {
        for entry in roster::<G>().0.iter().filter(|entry| entry.is_ours()) {
            let mut agent = roster::<G>().build(&quick(entry), seeded(2)).unwrap();
            let (mut game, mut rng) = (History::new(board.clone()), seeded(3));
            while let Some(&anything) = game.position().legal_moves().choose(&mut rng) {
                if game.moves().len() % 3 == 0 {
                    let insight = decide(agent.as_mut(), &game, &Stop::default()).unwrap();
                    assert_is_sound(entry.name, game.position(), &insight);
                }
                game.play(anything);
            }
            assert!(game.position().outcome().is_some());
        }
    }
    small_levels().for_each(|level| by_players!(&level.setup, _ => {}, game => check(*game.opening.start())));
    check(Hex::board("size=5,board=rhombus").unwrap());
}

fn assert_is_sound<G: TwoPlayer>(agent: &str, position: &G, insight: &Insight<G::Move>) {
    let legal = position.legal_moves();
    assert_has_words(&insight.reason);
    assert!(legal.contains(&insight.choice) && insight.value.abs() <= 1.0, "{agent}: {insight:?}");
    assert!(
        insight.candidates.first().is_none_or(|first| first.action == insight.choice),
        "{agent}: {insight:?}"
    );
    for candidate in &insight.candidates {
        let is_in_range = candidate.value.abs() <= 1.0 && (0.0..=1.0).contains(&candidate.effort);
        assert!(is_in_range && legal.contains(&candidate.action), "{agent}: {candidate:?}");
        candidate.line.iter().fold(position.clone(), |ahead, &action| {
            assert!(ahead.legal_moves().contains(&action), "{agent}: {candidate:?}");
            ahead.after(action)
        });
    }
}

#[test]
fn an_agent_with_an_hour_to_think_can_be_stopped() {
    fn check<G: TwoPlayer>(_: &TwoPlayerLevel<G>) {
        let stop = Stop::default();
        stop.request();
        for entry in roster::<G>().0.iter().filter(|entry| entry.offers("time")) {
            let mut agent =
                roster::<G>().build(&Spec::named(entry.name).with("time", "1h"), seeded(1)).unwrap();
            match decide(agent.as_mut(), &History::new(G::default()), &stop) {
                Ok(insight) => assert_is_sound(entry.name, &G::default(), &insight),
                Err(cause) => assert_eq!(cause.key(), "agent-has-no-move"),
            }
        }
        assert_eq!(roster::<G>().check(&G::ANALYST.parse::<Spec>().unwrap().with("time", "1s")), Ok(()));
    }
    small_levels().for_each(|level| by_players!(&level.setup, _ => {}, game => check(game)));
}
