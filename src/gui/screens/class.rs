//! A class's tournament: its standings as the games end, and any game replayed.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, RichText, Ui};

use crate::class::{News, Results, points};
use crate::engine::Side;
use crate::games::two_player::tournament::GameSummary;
use crate::gui::Launch;
use crate::gui::app::intents::{Problems, Resume, Seek};
use crate::gui::app::lab::Lab;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::transport::Timeline;
use crate::gui::app::{Egui, Hud, HudSystems, Mode, Screen, TurnTo};
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{
    alert, button, heading, note, primary_button, progress_bar, sheet, with_buttons,
};
use crate::jobs::Job;
use crate::lab::LabView;
use crate::levels::{self, ImportHints};
use crate::record::Finish;
use crate::words::{Phrase, printable, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), begin);
    let systems = (show, rewind).chain().in_set(HudSystems::Overlays);
    app.add_systems(Hud, systems.run_if(resource_exists::<Classroom>));
}

/// It outlives every screen, so that the games go on while one is replayed.
#[derive(Resource)]
struct Classroom {
    title: String,
    folder: String,
    job: Option<Job<Result<Results, Phrase>, News>>,
    results: Results,
    failure: Option<Phrase>,
    is_open: bool,
    /// The student whose games are listed.
    chosen: Option<usize>,
    /// The seed of the session that is to be played from its first move, once it is on show.
    to_rewind: Option<u64>,
}

fn begin(mut commands: Commands, mut launch: ResMut<Launch>) {
    let Some(plan) = launch.class.take() else { return };
    let class = plan.class.file_stem().unwrap_or_default().display().to_string();
    commands.insert_resource(Classroom {
        title: format!("{} · {}", plan.level.kind().title(), printable(&class)),
        folder: plan.out.display().to_string(),
        job: Some(Job::with_events(|mut events| plan.run(move |news| events.send(news)))),
        results: Results::default(),
        failure: None,
        is_open: true,
        chosen: None,
        to_rewind: None,
    });
}

fn show(mut commands: Commands, egui: Res<Egui>, mut class: ResMut<Classroom>, mut lab: ResMut<Lab>) {
    let Classroom { job, results, failure, .. } = &mut *class;
    if let Some(ending) = job.as_ref().and_then(|job| job.poll(|news| results.hear(&news))) {
        (*job, *failure) = (None, ending.flatten().err());
    }
    if !class.is_open {
        let area = egui::Area::new("class".into()).order(egui::Order::Foreground);
        let area = area.anchor(egui::Align2::RIGHT_BOTTOM, [-24.0, -170.0]);
        class.is_open = area.show(&egui, |ui| primary_button(ui, say!("class-standings")).clicked()).inner;
        return;
    }
    let (mut is_open, mut picked) = (true, None);
    sheet(&egui, class.title.clone(), 860.0, &mut is_open, |ui| {
        class.progress(ui, &mut commands);
        picked = class.table(ui);
    });
    class.is_open = is_open && picked.is_none();
    match picked.map(|game| replay(&class.results.games[game].1)) {
        Some(Ok(session)) => {
            (lab.view, class.to_rewind) = (LabView::Board, Some(session.seed));
            commands.trigger(TurnTo(Mode::Lab));
            commands.trigger(OpenGame(session));
        }
        Some(Err(error)) => commands.trigger(Problems(error)),
        None => {}
    }
}

fn replay(file: &Path) -> Result<Session, crate::files::FileError> {
    let level = levels::load_first(file, &ImportHints::default())?;
    Ok(Session { seed: crate::platform::fresh_seed(), ..Session::new(level) })
}

/// A saved game opens at its end.
fn rewind(
    mut commands: Commands,
    mut class: ResMut<Classroom>,
    session: If<Res<Session>>,
    timeline: Res<Timeline>,
    next: Res<NextState<Screen>>,
) {
    if class.to_rewind == Some(session.seed) && matches!(*next, NextState::Unchanged) && timeline.len > 0 {
        class.to_rewind = None;
        commands.trigger(Seek(0));
        commands.trigger(Resume);
    }
}

impl Classroom {
    fn progress(&self, ui: &mut Ui, commands: &mut Commands) {
        let (played, planned) = (self.results.games.len(), self.results.planned);
        if let Some(cause) = &self.failure {
            alert(ui, cause);
        } else if planned == 0 {
            note(ui, say!("class-loading"));
        } else {
            progress_bar(ui, played as f32 / planned as f32);
            let state = match self.job {
                Some(_) => say!("tournament-progress", played, planned),
                None => say!("class-games-saved", games = played, folder = &self.folder),
            };
            with_buttons(ui, state, |ui| {
                if button(ui, "CSV").clicked() {
                    commands.trigger(save_as("standings.csv", self.results.to_csv()));
                }
            });
            note(ui, format!("{} {}", self.results.system(), say!("class-pick-student")));
        }
    }

    /// A row for each student, and under the chosen one's their games. Gives the game that was clicked.
    fn table(&mut self, ui: &mut Ui) -> Option<usize> {
        let (rows, mut picked) = (self.results.standings.by_points(), None);
        if rows.is_empty() {
            return None;
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let columns = ["place", "student", "points", "wins", "draws", "losses", "forfeits", "cause"];
        line(ui, columns.map(|column| crate::terminal::heading("class", column).to_string()), None);
        for row in &rows {
            let [wins, draws, losses, forfeits] =
                [row.score.wins, row.score.draws, row.score.losses, row.forfeits]
                    .map(|count| count.to_string());
            let (place, cause) = (row.place.to_string(), row.cause.clone().unwrap_or_default());
            let cells = [
                place,
                printable(&row.name),
                points(row.points).to_string(),
                wins,
                draws,
                losses,
                forfeits,
                cause,
            ];
            let is_chosen = self.chosen == Some(row.player);
            if ui.push_id(row.player, |ui| line(ui, cells, Some(is_chosen))).inner.clicked() {
                self.chosen = (!is_chosen).then_some(row.player);
            }
            if is_chosen {
                row.cause.iter().for_each(|cause| alert(ui, cause));
                let name =
                    |player| rows.iter().find(|row| row.player == player).map(|row| printable(&row.name));
                picked = self.games_of(ui, row.player, |player| name(player).unwrap_or_default());
            }
        }
        picked
    }

    fn games_of(&self, ui: &mut Ui, student: usize, name: impl Fn(usize) -> String) -> Option<usize> {
        heading(ui, say!("class-pick-game"));
        let mut picked = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(5.0);
            for (number, (game, _)) in self.results.games.iter().enumerate() {
                let Some(side) = Side::BOTH.into_iter().find(|side| game.players[side.index()] == student)
                else {
                    continue;
                };
                let rival = name(game.players[side.other().index()]);
                let label =
                    say!("class-game", result = result_for(game, side), rival, side = side.index() + 1);
                let entry =
                    egui::Button::new(RichText::new(label).size(12.5)).wrap_mode(egui::TextWrapMode::Extend);
                picked = picked.or(ui.add(entry).clicked().then_some(number));
            }
        });
        ui.add_space(10.0);
        picked
    }
}

fn result_for(game: &GameSummary, side: Side) -> &'static str {
    match game.finish {
        Finish::Draw => "draw",
        finish if finish.winner() == Some(side) => "win",
        _ if game.causes[side.index()].is_some() => "forfeit",
        _ => "loss",
    }
}

/// A student's row, which can be chosen, or else the headings.
fn line(ui: &mut Ui, cells: [String; 8], is_chosen: Option<bool>) -> egui::Response {
    let (width, sense) =
        (ui.available_width(), if is_chosen.is_some() { egui::Sense::click() } else { egui::Sense::hover() });
    let (place, response) = ui.allocate_exact_size(egui::vec2(width, 26.0), sense);
    let is_lit = is_chosen == Some(true) || is_chosen.is_some() && response.hovered();
    ui.painter().rect_filled(
        place,
        6,
        theme::control().gamma_multiply(if is_lit { 1.0 } else { 0.4 * f32::from(is_chosen.is_some()) }),
    );
    let (figure, mut left) = ((width * 0.09).max(64.0), place.left() + 6.0);
    let rest = width - 5.0 * figure - 40.0;
    let name = if rest > 320.0 { rest * 0.4 } else { rest * 0.7 };
    for (column, (text, width)) in
        cells.into_iter().zip([28.0, name, figure, figure, figure, figure, figure, rest - name]).enumerate()
    {
        let (font, ink) = match column {
            _ if is_chosen.is_none() => (theme::regular(11.0), theme::quiet()),
            0 => (theme::regular(14.0), theme::quiet()),
            1 => (theme::bold(14.0), theme::text()),
            2 => (theme::bold(14.0), theme::highlight()),
            7 => (theme::regular(12.0), theme::alert()),
            _ => (theme::regular(14.0), theme::text()),
        };
        let mut job = egui::text::LayoutJob::simple_singleline(text, font, ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width - 4.0);
        let (words, room) = (ui.painter().layout_job(job), place.with_min_x(left).with_max_x(left + width));
        let align = if (2..7).contains(&column) { Align::Center } else { Align::Min };
        ui.painter().galley(
            egui::Align2([align, Align::Center]).align_size_within_rect(words.size(), room).min,
            words,
            ink,
        );
        left += width;
    }
    response
}
