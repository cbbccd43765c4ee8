//! The guided tour: each lesson sets up a position, asks for a prediction, and then shows.

mod lessons;

use bevy::prelude::*;
use bevy_egui::egui::{self, Response, RichText};
use lessons::{CHOICES, LESSONS, SEED};

use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::app::transport::Transport;
use crate::gui::app::{Egui, Hud, HudSystems, Screen, in_game};
use crate::gui::frame::{Finale, Layout};
use crate::gui::ui::widgets::{button, note, primary_button, sheet};
use crate::gui::ui::{focus, theme};
use crate::levels::shipped_level;
use crate::words::say;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Tour>()
        .add_systems(Hud, lesson_list.in_set(HudSystems::Overlays).run_if(in_state(Screen::Menu)));
    app.add_systems(Hud, lesson_banner.in_set(HudSystems::Banners).run_if(in_game));
    for screen in Screen::with_boards() {
        app.add_systems(OnEnter(screen), |mut tour: ResMut<Tour>| *tour = Tour::default());
    }
}

#[derive(Resource, Default)]
pub(crate) struct Tour {
    is_list_open: bool,
    /// The student's prediction in the open lesson.
    guess: Option<usize>,
    /// Whether the buttons now on show have been offered the keyboard's focus.
    has_offered_focus: bool,
}

impl Tour {
    pub fn show_lessons(&mut self) {
        self.is_list_open = true;
    }

    /// Saves a student at the keyboard from tabbing through the panels to each answer.
    fn offer_focus(&mut self, button: &Response) {
        if !std::mem::replace(&mut self.has_offered_focus, true) {
            focus::offer(button);
        }
    }
}

fn open_lesson(context: &egui::Context, number: usize) {
    let lesson = &LESSONS[number];
    // The built-in copy is used, since a designer may have changed the file.
    if let Some(Ok(level)) = shipped_level(lesson.level) {
        let session =
            Session { seed: SEED, lesson: Some(number), keeps_secrets: true, ..Session::new(level) };
        request(
            context,
            Request::Open(Box::new(
                session.with_seats(lesson.seats.iter().filter_map(|seat| seat.parse().ok())),
            )),
        );
    }
}

fn lesson_list(egui: Res<Egui>, persistence: Res<Persistence>, mut tour: ResMut<Tour>) {
    let mut chosen = None;
    sheet(&egui, say!("tour-title"), 440.0, &mut tour.is_list_open, |ui| {
        note(ui, say!("tour-title.about"));
        ui.spacing_mut().item_spacing.y = 4.0;
        for (number, lesson) in LESSONS.iter().enumerate() {
            let tick = if persistence.settings().finished_lessons.contains(lesson.name) { "✓" } else { "" };
            let row = egui::Button::new(format!("{}. {}", number + 1, lesson.title()))
                .right_text(RichText::new(tick).color(theme::ACCENT));
            if ui.add_sized([ui.available_width(), 28.0], row).clicked() {
                chosen = Some(number);
            }
        }
    });
    if let Some(number) = chosen {
        tour.is_list_open = false;
        open_lesson(&egui, number);
    }
}

fn lesson_banner(
    egui: Res<Egui>,
    mut session: ResMut<Session>,
    finale: Res<Finale>,
    mut layout: ResMut<Layout>,
    mut tour: ResMut<Tour>,
    mut transport: ResMut<Transport>,
    mut persistence: ResMut<Persistence>,
) {
    let Some(number) = session.lesson else { return };
    let lesson = &LESSONS[number];
    layout.banner(&egui, "lesson", |ui| {
        let title = say!("tour-lesson", number = number + 1, count = LESSONS.len(), title = lesson.title());
        ui.label(RichText::new(title).font(theme::bold(12.0)).color(theme::ACCENT));
        match tour.guess {
            None => {
                transport.pause();
                ui.label(lesson.line("question").to_string());
                let choices =
                    ui.horizontal_wrapped(|ui| CHOICES.map(|choice| button(ui, lesson.line(choice)))).inner;
                tour.offer_focus(&choices[0]);
                tour.guess = choices.iter().position(Response::clicked);
                if tour.guess.is_some() {
                    (tour.has_offered_focus, session.keeps_secrets) = (false, false);
                    *transport = Transport::new(lesson.speed);
                }
            }
            Some(guess) if finale.0.is_none() => {
                drop(ui.label(say!("tour-watch", guess = lesson.line(CHOICES[guess]))))
            }
            Some(guess) => {
                persistence
                    .change_settings(|settings| settings.finished_lessons.extend([lesson.name.to_owned()]));
                let verdict = if guess == lesson.answer {
                    say!("tour-right")
                } else {
                    say!("tour-wrong", answer = lesson.line(CHOICES[lesson.answer]))
                };
                ui.label(format!("{verdict} {}", lesson.line("why")));
                ui.horizontal(|ui| {
                    let next = (number + 1 < LESSONS.len()).then(|| primary_button(ui, say!("tour-next")));
                    let all = button(ui, say!("tour-all"));
                    tour.offer_focus(next.as_ref().unwrap_or(&all));
                    if next.is_some_and(|next| next.clicked()) {
                        open_lesson(ui.ctx(), number + 1);
                    } else if all.clicked() {
                        tour.show_lessons();
                        request(ui.ctx(), Request::Menu);
                    }
                });
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::tests::Driver;
    use crate::words::Language;

    /// What the game itself says at the end of each lesson, if the lesson's answer is true.
    const SIGNS_OF_THE_ANSWER: [&str; 10] = [
        "748 / 748",
        "for ever",
        "129 / 129",
        "126 / 126",
        "bfs found a shortest",
        "66,570",
        "astar found a shortest",
        "It is a draw",
        "X wins",
        "Blue wins",
    ];

    #[test]
    fn every_lesson_asks_shows_and_explains() {
        let mut game = Driver::start();
        game.click("Guided tour");
        game.click(&format!("1. {}", LESSONS[0].title()));
        for (number, lesson) in LESSONS.iter().enumerate() {
            for line in ["question", "why"].iter().chain(&CHOICES) {
                assert!(
                    lesson.line(line).try_in_language(Language::Spanish).is_some(),
                    "{} {line}",
                    lesson.name
                );
            }
            game.wait_for(&lesson.line("question").to_string());
            game.wait_for_jobs();
            game.settle();
            let total = SIGNS_OF_THE_ANSWER[number].rsplit("/ ").next().unwrap();
            let is_spoilt = game.shows(total)
                && !CHOICES.iter().any(|choice| lesson.line(choice).to_string().contains(total));
            assert!(!is_spoilt, "{} gives its answer away: {:?}", lesson.name, game.texts());
            game.click(&lesson.line(CHOICES[lesson.answer]).to_string());
            game.play_instantly();
            game.wait_for("You were right");
            assert!(game.shows(SIGNS_OF_THE_ANSWER[number]), "{}: {:?}", lesson.name, game.texts());
            if number + 1 < LESSONS.len() {
                game.click("Next lesson");
            }
        }
        assert_eq!(game.resource::<Persistence>().settings().finished_lessons.len(), LESSONS.len());
    }
}
