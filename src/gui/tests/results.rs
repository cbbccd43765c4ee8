//! Stars, times and scores are those that were earned.

use std::fs;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::Key;

use super::driver::level_of;
use super::keeping::restarted;
use super::{Driver, button_event, file};
use crate::engine::Spec;
use crate::gui::app::intents::{Leave, OpenFile, Seek, StepBack, TakeSeat, Undo};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::screens::play::Reward;
use crate::levels::Deal;
use crate::profile::{PersonalBest, Score};

const FOG: &str = r#"Maze(map: ["S..E"], fog: true)"#;
const FRIENDS: [&str; 2] = ["human:name=Ana", "human:name=Ana"];

fn leave_and_continue(game: &mut Driver) {
    game.ask(Leave);
    game.click("All games");
    game.click("Continue");
}

fn walk_home(game: &mut Driver, steps: usize) {
    game.keys(&vec![Key::ArrowRight; steps]);
    game.wait_for("Home at last");
}

#[test]
fn stars_follow_a_stops_content_and_not_its_name() {
    let scores = r#"("pack/Picnic/Lane/1", (best: Steps(4), stars: 2, par: None, seconds: None))"#;
    let (_, home) = file("profile.ron", &format!("Profile(format: 2, scores: [{scores}])"));
    let save = |name: &str, map: &str| {
        let stop =
            format!(r#"Stop(story: "{name} {map}", level: Maze(name: "{name}", par: 9, map: ["{map}"]))"#);
        fs::write(home.path().join("pack.ron"), format!(r#"Pack(title: "Picnic", stops: [{stop}])"#))
            .unwrap();
        format!("{name} {map}")
    };
    let mut game = Driver::at_home(home.path());
    let story = save("Lane", "S.E");
    game.ask(OpenFile(home.path().join("pack.ron")));
    game.wait_for(&story);
    assert!(game.shows("2/3"), "an old result is bound by name");
    let mut game = restarted(game, &home);
    for (name, map, stars) in [("Lane", "S..E", "0/3"), ("Road", "S.E", "2/3")] {
        game.wait_for(&save(name, map));
        assert!(game.shows(stars), "{name} {map}");
    }
}

#[test]
fn an_old_profile_keeps_the_journeys_stars() {
    let score = |name| {
        format!(r#"("pack/The journey/{name}/1", (best: Steps(24), stars: 3, par: None, seconds: None))"#)
    };
    let scores = ["The first mist", "There and back"].map(score).join(", ");
    let (_, home) = file("profile.ron", &format!("Profile(format: 2, scores: [{scores}])"));
    let game = Driver::at_home(home.path());
    assert!(game.shows("3/21"));
    // This one has left the journey, and is now one of its game's levels.
    let left = crate::levels::shipped_level("blocks/17-there-and-back.ron").unwrap().unwrap();
    assert_eq!(game.resource::<Persistence>().score(&left.content_key()).map(|score| score.stars), Some(3));
}

#[test]
fn a_review_leaves_the_best_time_alone() {
    let (path, _folder) = file("fork.ron", r#"TicTacToe(moves: ["a", "b", "e", "i"], challenge: Win)"#);
    let mut game = Driver::after(OpenFile(path));
    game.wait_for("There is a sure way");
    game.chalk("g");
    game.wait_for("Ask me why");
    (0..10).for_each(|_| game.settle());
    // The defender can block only one of the two.
    game.chalk("cd");
    game.wait_for("Review");
    let best = |game: &Driver| game.resource::<Session>().best_score(game.resource()).unwrap();
    let won = best(&game);
    assert!(won.stars == 3 && won.seconds >= Some(6), "{won:?}");
    game.click("Review");
    [0, 1].into_iter().for_each(|moment| game.ask(Seek(moment)));
    game.click("Done");
    game.wait_for("Again");
    assert_eq!((best(&game), game.resource::<Reward>().earned.map(|(score, _)| score)), (won, Some(won)));
}

#[test]
fn the_lab_costs_a_star_in_fog_even_after_a_restart_or_a_break() {
    let mut game = Driver::straight_to_play(FOG, &["human"]);
    walk_home(&mut game, 3);
    assert_eq!(game.stars(), Some(3));
    game.keys(&[Key::L, Key::L]);
    assert_eq!(game.stars(), Some(3), "the walk was over");
    game.keys(&[Key::R, Key::L, Key::L, Key::R, Key::ArrowRight]);
    leave_and_continue(&mut game);
    walk_home(&mut game, 2);
    assert!(game.stars() == Some(2) && game.shows("it counts as a hint"));
}

#[test]
fn the_labs_searches_cost_a_star() {
    let mut game = Driver::straight_to_play(r#"Maze(map: ["S..E"])"#, &["human"]);
    game.keys(&[Key::ArrowRight, Key::L]);
    game.click("Tree");
    leave_and_continue(&mut game);
    walk_home(&mut game, 2);
    assert_eq!(game.stars(), Some(2));
}

#[test]
fn what_an_agent_has_played_earns_nothing_even_after_a_break() {
    let mut game = Driver::straight_to_play("Tiles(tiles: [[1, 2, 3], [4, 5, 6], [0, 7, 8]])", &["human"]);
    game.ask(TakeSeat(0, Spec::named("bfs")));
    game.play_to_the_end();
    game.ask(StepBack);
    game.ask(TakeSeat(0, Spec::human()));
    game.keys(&[Key::ArrowRight, Key::ArrowLeft]);
    leave_and_continue(&mut game);
    game.keys(&[Key::ArrowLeft]);
    game.wait_for("Every tile in its place");
    game.wait_for_jobs();
    assert_eq!(game.stars(), None);
    game.wait_for("No stars: an agent has moved for you");

    let mut game = Driver::straight_to_play("TicTacToe()", &["human", "human"]);
    game.chalk("adbe");
    game.ask(TakeSeat(1, Spec::named("minimax")));
    game.chalk("c");
    assert!(game.has_ended() && game.stars().is_none(), "the rival sat down too late");
    game.wait_for("the players have changed");
}

#[test]
fn a_saved_game_that_seats_its_rivals_former_agent_seats_the_rival() {
    let level = level_of(r#"Hex(size: 3, rival: "wolf", seats: ["human", "best:iterations=300"])"#);
    assert_eq!(Session::new(level.clone()).seats, [Spec::human(), level.terms.rival.unwrap().seat()]);
}

#[test]
fn a_win_between_friends_counts_while_it_stands_and_follows_its_winner() {
    let mut game = Driver::straight_to_play("TicTacToe()", &FRIENDS);
    let score =
        |game: &Driver| game.texts().into_iter().filter(|text| text.ends_with(" won")).collect::<String>();
    game.chalk("adbec");
    assert_eq!(score(&game), "1 won0 won");
    game.ask(Undo);
    assert_eq!(score(&game), "0 won0 won");
    game.chalk("c");
    game.keys(&[Key::R]);
    game.chalk("a");
    leave_and_continue(&mut game);
    assert_eq!(score(&game), "1 won0 won");
    game.chalk("dbec");
    assert_eq!(score(&game), "1 won1 won", "the other began this time");
}

#[test]
fn a_clock_runs_only_for_the_one_to_move_and_is_kept() {
    let mut game = Driver::start();
    game.app.world_mut().resource_mut::<Persistence>().change_settings(|settings| settings.clock_minutes = 1);
    game.open_in_play("TicTacToe()", &FRIENDS);
    // The window sleeps until the first move, and Bevy may tell of that in the frame after it.
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(20)));
    let point = game.resource::<crate::gui::board::Stage>().to_screen(bevy::math::Vec2::splat(1.5));
    let point = bevy_egui::egui::pos2(point.x, point.y);
    game.frame(vec![bevy_egui::egui::Event::PointerMoved(point)]);
    [true, false].into_iter().for_each(|is_down| game.frame(vec![button_event(point, is_down)]));
    game.frame(Vec::new());
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    game.settle();
    let clocks = |game: &Driver| {
        game.texts()
            .into_iter()
            .filter_map(|text| text.strip_prefix("0 won · "))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(clocks(&game), "1:00 1:00");
    game.wait_until("ten seconds", |game| clocks(game) == "1:00 0:50");
    leave_and_continue(&mut game);
    assert!(["1:00 0:50", "1:00 0:49"].contains(&clocks(&game).as_str()), "{}", clocks(&game));
}

#[test]
fn today_asks_for_todays_puzzle_until_it_is_solved() {
    let mut game = Driver::start();
    let solve = |game: &mut Driver, day| {
        let score = Score { best: PersonalBest::Won, stars: 3, par: None, seconds: None };
        game.app.world_mut().resource_mut::<Persistence>().record(&Deal::of_day(day)[0].daily_id(), score);
        game.settle();
    };
    game.click("Today");
    solve(&mut game, crate::platform::today() - 1);
    assert!(game.shows("1 day in a row. Solve one today"));
    solve(&mut game, crate::platform::today());
    assert!(game.shows("2 days in a row. Come back tomorrow"));
}
