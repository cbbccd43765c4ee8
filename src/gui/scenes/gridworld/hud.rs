//! A gridworld's panels in the Lab.

use bevy::prelude::DetectChanges;
use bevy::prelude::{Commands, Component, Entity, Ref, Res, ResMut, Single, With};
use bevy_egui::egui::{self, Ui};

use super::render::sentence;
use super::sliders;
use super::study::{ChangeWorld, Game, LetHerWalk, SkipTo, Study, moment};
use crate::engine::Spec;
use crate::games::Setup;
use crate::games::gridworld::{Course, Event, Frame as Moment, Gridworld, Method, Table, Trek};
use crate::games::one_player::{Comparison, OnePlayer, Subject, Task};
use crate::gui::app::Egui;
use crate::gui::app::intents::TakeSeat;
use crate::gui::app::session::Session;
use crate::gui::frame::{Frame, Layout};
use crate::gui::scenes::shared::{ExperimentSheet, setup_of};
use crate::gui::ui::widgets::{Seating, agent_picker, button, button_row, chart, heading, note, sheet, tabs};
use crate::lab::chart::Chart;
use crate::words::{phrase, say};

/// The comparison whose sheet is open.
#[derive(Component)]
pub(super) struct Comparing(ExperimentSheet<Gridworld>);

/// The numbers must be read from the back of a room, so the list of levels starts folded away.
pub(super) fn fold_setup(study: Single<Ref<Study>>, mut layout: ResMut<Layout>) {
    if study.is_added() {
        layout.folds_setup = true;
    }
}

pub(super) fn panels(
    mut frame: Frame,
    mut commands: Commands,
    game: Single<(Entity, &Game, &mut Study)>,
    session: Res<Session>,
) {
    let (entity, game, mut study) = game.into_inner();
    let (mut seat, mut world, mut shows_q) =
        (game.seats[0].clone(), setup_of::<Trek>(&session), study.shows_q);
    let (course, is_brief) = (study.course.as_ref(), frame.is_brief());
    frame.top_bar(sentence(game, &study), &[]);
    frame.setup_panel(|ui| {
        heading(ui, say!("gridworld-compare.title"));
        note(ui, say!("gridworld-compare.about"));
        if button(ui, say!("gridworld-compare")).clicked() {
            commands.entity(entity).insert(compare(&session, &seat));
        }
    });
    // On a phone the panel is a drawer, which is shut most of the time.
    let window = frame.context().viewport_rect();
    if let Some(course) =
        course.filter(|_| frame.has_room_to_spare() && window.height() > window.width() * 1.2)
    {
        frame.banner("gridworld", |ui| buttons(ui, &mut commands, course, moment(game), &mut shows_q));
    }
    let mut has_changed = false;
    frame.mind_panel(|ui| {
        if !is_brief {
            agent_picker(ui, "method", &mut seat, &Gridworld::roster(), Seating::PersonOrAgent);
        }
        course.inspect(|course| buttons(ui, &mut commands, course, moment(game), &mut shows_q));
        let rates = Method::of(&seat, 0).ok().and_then(|method| method.rates());
        if let Some(mut rates) = rates.filter(|_| course.is_some_and(|course| is_learner(course.last()))) {
            if sliders::share(ui, say!("gridworld-slider.epsilon"), &mut rates.epsilon) {
                seat = seat.clone().with("epsilon", rates.epsilon);
            }
            if sliders::share(ui, say!("gridworld-slider.alpha"), &mut rates.alpha) {
                seat = seat.clone().with("alpha", rates.alpha);
            }
        }
        has_changed = sliders::rules(ui, &mut world);
        course.inspect(|course| progress(ui, &mut commands, course, moment(game)));
        heading(ui, say!("gridworld-exits"));
        has_changed |= sliders::exits(ui, &mut world);
    });
    if shows_q != study.shows_q {
        study.shows_q = shows_q;
    }
    if has_changed {
        commands.trigger(ChangeWorld(world));
    }
    if seat != game.seats[0] {
        commands.trigger(TakeSeat(0, seat));
    }
}

fn is_learner(frame: &Moment) -> bool {
    matches!(frame.table, Table::Q(_))
}

/// The episodes that are over at a moment.
fn episodes(frame: &Moment) -> u64 {
    match frame.event {
        Event::Step(step) => step.episode - 1,
        Event::Episodes { count, .. } => count,
        _ => 0,
    }
}

fn buttons(ui: &mut Ui, commands: &mut Commands, course: &Course, moment: usize, shows_q: &mut bool) {
    match tabs(ui, &[say!("gridworld-button.show-q"), say!("gridworld-button.walk")], shows_q.then_some(0)) {
        Some(0) => *shows_q ^= true,
        Some(_) => commands.trigger(LetHerWalk),
        None => {}
    }
    let after = |more: u64| {
        let wanted = (episodes(course.at(moment)) / more + 1) * more;
        course.frames.iter().position(|frame| episodes(frame) >= wanted).unwrap_or(usize::MAX)
    };
    let skips = match is_learner(course.last()) {
        true => vec![
            (say!("gridworld-button.episode"), after(1)),
            (say!("gridworld-button.episodes", count = 1000), after(1000)),
        ],
        false => vec![(say!("gridworld-button.start"), 0), (say!("gridworld-button.end"), usize::MAX)],
    };
    if let Some(pressed) = button_row(ui, &Vec::from_iter(skips.iter().map(|skip| &skip.0))) {
        commands.trigger(SkipTo(skips[pressed].1));
    }
}

/// How the values settle, or how the rewards grow, up to the moment on show.
fn progress(ui: &mut Ui, commands: &mut Commands, course: &Course, moment: usize) {
    let point = |frame: &std::sync::Arc<Moment>| match frame.event {
        Event::Sweep { number, change } => Some([number as f64, change]),
        Event::Episodes { count, reward, .. } => Some([count as f64, reward]),
        _ => None,
    };
    let title = if is_learner(course.last()) {
        phrase!("gridworld-chart-rewards")
    } else {
        phrase!("gridworld-chart-changes")
    };
    let lines = vec![(String::new(), course.frames.iter().take(moment + 1).filter_map(point).collect())];
    let axes = ["across", "up"].map(|axis| title.attribute(axis).to_string());
    heading(ui, &title);
    chart(
        ui,
        commands,
        &Chart { title: title.to_string(), axes, heights: [0.0, 0.1], lines, ..Chart::default() },
        None,
    );
}

/// Every method of ours, with the seat's options where it has them; and the seat itself, if it is a file.
fn compare(session: &Session, seat: &Spec) -> Comparing {
    let alike = |rival: Spec| {
        let own = Spec { name: rival.name.clone(), ..seat.clone() };
        if Gridworld::roster().check(&own).is_ok() { own } else { rival }
    };
    let agents =
        Gridworld::usual_rivals().into_iter().map(alike).chain(seat.starts_program().then(|| seat.clone()));
    let subjects = vec![(session.level.name.clone(), Subject::Level(setup_of::<Trek>(session)))];
    Comparing(ExperimentSheet::start(Comparison {
        subjects,
        tasks: agents.map(Task::new).collect(),
        runs: 5,
        seed: session.seed,
    }))
}

pub(super) fn comparison(
    mut commands: Commands,
    egui: Res<Egui>,
    comparing: Single<(Entity, &mut Comparing), With<Game>>,
) {
    let ((entity, mut comparing), mut is_open) = (comparing.into_inner(), true);
    sheet(&egui::Context::clone(&egui), say!("gridworld-compare"), 860.0, &mut is_open, |ui| {
        note(ui, say!("gridworld-compare.note"));
        comparing.0.show(ui, &mut commands, |agent| agent.short_label().to_owned());
    });
    if !is_open {
        commands.entity(entity).remove::<Comparing>();
    }
}
