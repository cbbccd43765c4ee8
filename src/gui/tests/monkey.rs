//! Random input must never make the game panic.

use bevy_egui::egui::{self, Event, Key, Modifiers};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Driver;
use super::driver::{button_event, key_event};
use crate::engine::{Rng, seeded};
use crate::games::GameKind;
use crate::gui::app::Screen;
use crate::gui::app::intents::{Leave, OpenText};
use crate::gui::app::session::{EditLevel, OpenGame, Session};
use crate::gui::screens::editor::Editor;
use crate::gui::ui::dialogs;
use crate::levels::{Level, shipped};

const INPUTS: usize = 100_000;
const INPUTS_A_FRAME: usize = 10;
/// Frames between jumps to another level, so that no screen keeps the monkey for long.
const FRAMES_A_VISIT: usize = 100;
const FOR_THE_LAB: [&str; 2] = [
    "Tree(root: Min, tree: [[3.5, 4], Chance([(0.25, 8), (0.75, [1, 2])])])",
    r#"Graph(edges: [("S", "A", 1), ("A", "G", 4.5), ("S", "G", 7)], start: "S", goals: ["G"])"#,
];

#[test]
fn a_hundred_thousand_random_inputs_cause_no_panic() {
    let mut rng = seeded(std::env::var("RECREO_MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let levels: Vec<_> = shipped().map(|(_, level)| level.unwrap()).collect();
    let mut game = Driver::start();
    // The monkey must not wander about the disk.
    dialogs::close_file_dialogs(&mut game.app);
    let mut screens = std::collections::HashSet::new();
    for frame in 0..INPUTS / INPUTS_A_FRAME {
        if frame % FRAMES_A_VISIT == 0 {
            game.window = *[egui::vec2(640.0, 480.0), egui::vec2(1280.0, 720.0), egui::vec2(1280.0, 1400.0)]
                .choose(&mut rng)
                .unwrap();
            game.app.world_mut().remove_resource::<Editor>();
            // Every screen has its turn, since what the monkey finds by itself depends on timing.
            let visit = frame / FRAMES_A_VISIT;
            let kind = GameKind::ALL[visit % GameKind::ALL.len()];
            let suited: Vec<_> = levels.iter().filter(|level| level.kind() == kind).collect();
            let session = Session {
                seed: frame as u64,
                ..Session::new(Level::clone(suited.choose(&mut rng).unwrap()))
            };
            match visit % 11 {
                0 => game.trigger(Leave),
                1 => game.trigger(EditLevel(session)),
                2 => game.trigger(OpenText(FOR_THE_LAB[visit % 2].to_owned())),
                _ => game.trigger(OpenGame(session)),
            }
        }
        let events = inputs(&game, &mut rng);
        game.frame(events);
        screens.insert(game.screen());
    }
    let unseen = Screen::with_boards().chain([Screen::Menu]).find(|screen| !screens.contains(screen));
    assert_eq!(unseen, None);
}

fn inputs(game: &Driver, rng: &mut Rng) -> Vec<Event> {
    let anywhere =
        egui::pos2(rng.random_range(-5.0..game.window.x + 5.0), rng.random_range(-5.0..game.window.y + 5.0));
    // Half of the clicks aim at words, since that is where the buttons are.
    let target = game.places_of_words().choose(rng).copied().filter(|_| rng.random()).unwrap_or(anywhere);
    let mut events = vec![Event::PointerMoved(target)];
    match rng.random_range(0..5) {
        0..3 => events.extend([button_event(target, true), button_event(target, false)]),
        _ => events.push(button_event(target, rng.random())),
    }
    while events.len() < INPUTS_A_FRAME {
        events.push(match rng.random_range(0..40) {
            // Digits name no program that the monkey could start.
            0..3 => Event::Text(rng.random_range(0..300).to_string()),
            3 => Event::Zoom(rng.random_range(0.3..3.0)),
            4 => Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: egui::vec2(0.0, rng.random_range(-4.0..4.0)),
                phase: egui::TouchPhase::Move,
                modifiers: Modifiers::NONE,
            },
            5..9 => key_event(
                *[Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight].choose(rng).unwrap(),
                rng.random(),
                Modifiers::NONE,
            ),
            roll => key_event(
                *Key::ALL.choose(rng).unwrap(),
                rng.random(),
                if roll == 9 { Modifiers::COMMAND } else { Modifiers::NONE },
            ),
        });
    }
    events
}
