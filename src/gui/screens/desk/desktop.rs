//! The desk on the desktop: the student's own editor, a strip under the stage, and a sheet for the task and its grade.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::work::{Desk, Request};
use crate::class::Report;
use crate::files::{read_bytes, watch};
use crate::gui::app::intents::Notice;
use crate::gui::app::lab::LabState;
use crate::gui::app::wake::Wake;
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems};
use crate::gui::frame::Layout;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{
    alert, button, card, dropdown, heading, note, primary_button, progress_bar, sheet, with_buttons,
};
use crate::jobs::Job;
use crate::platform::text_editor;
use crate::words::{phrase, printable, say};

const MOST_PRINTED_LINES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panel>().add_observer(|asked: On<Request>, mut panel: ResMut<Panel>| {
        match asked.event() {
            // From now on the stage follows the file.
            Request::Run => (panel.first_save, panel.awaits_run) = (None, false),
            Request::Check => panel.has_sheet = true,
            Request::Show(_) => panel.has_sheet = false,
            _ => {}
        }
    });
    app.add_systems(Update, follow.before(GameSystems::Hud));
    let panels = (strip.in_set(HudSystems::Banners), task_and_grade.in_set(HudSystems::Overlays));
    app.add_systems(Hud, panels.run_if(resource_exists::<Desk>));
}

#[derive(Resource, Default)]
struct Panel {
    /// Of the desk that this is about.
    edition: u64,
    /// Tells of the file as it is, and then of each save.
    first_save: Option<(Job<(), ()>, usize)>,
    /// Whether somebody else's code would run with the student's.
    awaits_run: bool,
    has_sheet: bool,
}

fn follow(mut commands: Commands, desk: Option<Res<Desk>>, mut panel: ResMut<Panel>, mut wake: ResMut<Wake>) {
    let Some(desk) = desk else { return panel.first_save = None };
    if desk.is_changed() {
        // Its stage is set by the next frame.
        wake.soon();
    } else if panel.edition != desk.edition {
        let has_given_code = desk.assignment.as_ref().is_some_and(|assignment| !assignment.files.is_empty());
        let (awaits_run, file) = (has_given_code || desk.teachers_starter().is_some(), desk.file.clone());
        let saves =
            || Job::with_events(async move |mut news| watch(|| vec![file.clone()], |_| news.send(())).await);
        let first_save = (!awaits_run).then(|| (saves(), 0));
        *panel =
            Panel { edition: desk.edition, first_save, awaits_run, has_sheet: desk.assignment.is_some() };
        edit(&mut commands, &desk);
        if desk
            .example()
            .is_some_and(|example| read_bytes(&desk.file).is_ok_and(|code| code == example.code().as_bytes()))
        {
            commands.trigger(Request::Run);
        }
    } else if let Some((job, heard)) = &mut panel.first_save {
        job.poll(|()| *heard += 1);
        if *heard > 1 {
            commands.trigger(Request::Run);
        }
    }
}

fn edit(commands: &mut Commands, desk: &Desk) {
    if !text_editor::open(&desk.file) {
        commands.trigger(Notice(phrase!("desk-no-editor", file = desk.file.display().to_string())));
    }
}

fn strip(
    mut commands: Commands,
    (egui, mut layout, lab): (Res<Egui>, ResMut<Layout>, LabState),
    (desk, mut panel): (Res<Desk>, ResMut<Panel>),
) {
    if !lab.is_open() {
        return;
    }
    layout.banner(&egui, "desk", |ui| {
        let (titles, choices): (Vec<_>, Vec<_>) = desk.choices.iter().flatten().cloned().unzip();
        let cases = Vec::from_iter(desk.cases().into_iter().map(|(name, ..)| name));
        let mut asked = None;
        ui.columns(if cases.is_empty() { 1 } else { 2 }, |columns| {
            asked = dropdown(&mut columns[0], "desk", desk.title(), &titles)
                .map(|at| Request::Choose(choices[at].clone()));
            let watched =
                cases.get(desk.watched).and_then(|shown| dropdown(&mut columns[1], "case", shown, &cases));
            asked = asked.take().or(watched.map(Request::Watch));
        });
        ui.horizontal_wrapped(|ui| {
            let mut offer = |button: egui::Response, request| {
                asked = asked.take().or(button.clicked().then_some(request))
            };
            if desk.can_run() {
                offer(primary_button(ui, say!("desk-panel.run")), Request::Run);
            }
            if desk.assignment.is_some() {
                offer(button(ui, say!("desk-panel.check")), Request::Check);
                panel.has_sheet |= button(ui, say!("desk-panel.task")).clicked();
            }
            if button(ui, say!("desk-panel.edit")).clicked() {
                edit(&mut commands, &desk);
            }
            if desk.starting_code().is_some() {
                offer(button(ui, say!("desk-panel.start-again")), Request::StartAgain);
            }
            offer(button(ui, say!("desk-panel.close")), Request::Close);
        });
        let promise = if panel.awaits_run { say!("desk-awaits-run") } else { say!("desk-follows") };
        let promise = Some(promise).filter(|_| desk.can_run()).unwrap_or_default();
        note(ui, format!("{}   {promise}", printable(&desk.file.display().to_string())));
        asked.into_iter().for_each(|request| commands.trigger(request));
    });
}

fn task_and_grade(mut commands: Commands, egui: Res<Egui>, desk: Res<Desk>, mut panel: ResMut<Panel>) {
    let Some(assignment) = &desk.assignment else { return };
    sheet(&egui, assignment.name.shown(), 680.0, &mut panel.has_sheet, |ui| {
        match (&desk.checking, &desk.report) {
            (Some((_, question)), _) => {
                progress_bar(ui, (*question as f32 + 0.5) / desk.questions.len() as f32);
                with_buttons(ui, desk.progress().unwrap_or_default(), |ui| {
                    if button(ui, say!("desk-panel.stop")).clicked() {
                        commands.trigger(Request::Stop);
                    }
                });
            }
            (_, report) => {
                match report {
                    Some(Ok(report)) => grade(ui, &mut commands, report),
                    Some(Err(cause)) => alert(ui, cause),
                    None => {}
                }
                heading(ui, say!("desk-panel.task"));
                ui.label(assignment.about.shown());
                for (number, question) in (1_usize..).zip(&desk.questions) {
                    ui.label(RichText::new(format!("{number}. {}", question.name)).font(theme::bold(14.0)));
                    note(ui, &question.demand);
                }
            }
        }
    });
}

fn grade(ui: &mut Ui, commands: &mut Commands, report: &Report) {
    if let Some(score) = &report.score {
        ui.label(RichText::new(score).font(theme::bold(26.0)).color(theme::highlight()));
    }
    note(ui, &report.preface);
    for (number, question) in (1_usize..).zip(&report.questions) {
        let title = format!("{number}. {} · {}", question.name, question.score);
        ui.label(RichText::new(title).font(theme::bold(14.0)));
        for remark in &question.remarks {
            let (line, diagram) = remark.text.split_once('\n').unwrap_or((&remark.text, ""));
            card(ui, |ui| {
                ui.label(RichText::new(line).color(if remark.is_passed {
                    theme::text()
                } else {
                    theme::alert()
                }));
                if !diagram.is_empty() {
                    ui.label(RichText::new(diagram).monospace());
                }
                if let Some(moment) =
                    remark.moment.as_ref().filter(|_| button(ui, say!("desk-panel.show")).clicked())
                {
                    commands.trigger(Request::Show(moment.clone()));
                }
            });
        }
    }
    if !report.printed.is_empty() {
        heading(ui, say!("desk-panel.printed"));
        let lines = Vec::from_iter(report.printed.lines().take(MOST_PRINTED_LINES).map(printable));
        ui.label(RichText::new(lines.join("\n")).monospace());
    }
}
