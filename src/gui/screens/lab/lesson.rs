//! A lesson on the stage: each step says something, may ask for a prediction, and then shows what happens.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Response, RichText, Ui};

use super::replies::{ExportReplies, Replies};
use super::searches::Search;
use super::{Pointer, catalogue};
use crate::gui::app::intents::{ListLessons, PutOnStage, Seek, StepForward};
use crate::gui::app::lab::{Cue, Lab, LabState};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::app::{Egui, GameSystems, LessonState, OnScreen};
use crate::gui::board::Stage;
use crate::gui::frame::{Layout, Panel};
use crate::gui::ui::widgets::{alert, button, heading, note, primary_button, room_below};
use crate::gui::ui::{focus, theme};
use crate::jobs::Job;
use crate::lab::LabView;
use crate::lab::lesson::{Answer, Ask, Lesson, LessonStep, Reply, Solution};
use crate::words::{Phrase, say};

/// About how long a search takes to play out after an answer, unless its step gives a speed.
const SECONDS_TO_SHOW: f32 = 5.0;
/// A card that has just changed takes no click for this long, since it would be the second of a double click.
const SECONDS_UNSEEN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pointed>();
    app.add_systems(Update, point_at_cell.in_set(GameSystems::Input));
}

/// The student has clicked a node or a cell.
#[derive(Message)]
pub(crate) struct Pointed(pub Answer);

/// The step of a lesson that is on the stage.
#[derive(Component)]
#[require(OnScreen)]
pub(super) struct Course {
    pub lesson: Arc<Lesson>,
    pub step: usize,
    solving: Option<Job<Result<Option<Solution>, Phrase>>>,
    pub solution: Result<Option<Solution>, Phrase>,
    typed: String,
    /// Why what was typed is no answer.
    refusal: Option<Phrase>,
    guess: Option<Answer>,
    /// Whether the stage has been let go, to show what happens.
    is_shown: bool,
    /// Whether it has been seen to happen, so that the verdict can be given.
    is_settled: bool,
    /// Whether the timeline is this step's yet.
    has_begun: bool,
    /// Whether the buttons now on show have been offered the keyboard's focus.
    has_offered_focus: bool,
    /// Seconds since the card last changed.
    age: f32,
}

impl Course {
    pub fn at(lesson: Arc<Lesson>, step: usize) -> Self {
        let asked = Some(lesson.steps[step].clone()).filter(|step| step.ask.is_some());
        let solving = asked.map(|step| Job::start(async move { step.solve().await }));
        Self {
            lesson,
            step,
            solving,
            solution: Ok(None),
            typed: String::new(),
            refusal: None,
            guess: None,
            is_shown: false,
            is_settled: false,
            has_begun: false,
            has_offered_focus: false,
            age: 0.0,
        }
    }

    pub fn current(&self) -> &LessonStep {
        &self.lesson.steps[self.step]
    }

    fn has_been_seen(&self) -> bool {
        self.age >= SECONDS_UNSEEN
    }

    fn answer(&mut self, guess: Answer) {
        if self.guess.is_none() {
            (self.guess, self.age) = (Some(guess), 0.0);
        }
    }

    /// Saves a student at the keyboard from tabbing through the panels to each answer.
    fn offer_focus(&mut self, widget: &Response) {
        if !std::mem::replace(&mut self.has_offered_focus, true) {
            focus::offer(widget);
        }
    }
}

fn point_at_cell(
    course: Single<&Course>,
    pointer: Res<Pointer>,
    stage: Res<Stage>,
    mut answers: MessageWriter<Pointed>,
) {
    let (Ok(Some(solution)), Some(point), false) =
        (&course.solution, pointer.clicked, stage.shows_blackboard)
    else {
        return;
    };
    let cells = solution
        .cells
        .iter()
        .map(|(name, mark)| (name, mark.centre.distance(point) / mark.size.min_element()));
    let nearest =
        cells.filter(|(_, distance)| *distance < 0.6).min_by(|one, other| one.1.total_cmp(&other.1));
    answers.write_batch(nearest.map(|(name, _)| Pointed(Answer::Cell(name.clone()))));
}

/// Holds the stage still until the question is answered, and then lets it play.
pub(super) fn conduct(
    mut commands: Commands,
    mut course: Single<&mut Course>,
    mut pointed: MessageReader<Pointed>,
    (searches, egui, time): (Query<&Search>, Res<Egui>, Res<Time<Real>>),
    mut next: ResMut<NextState<LessonState>>,
    (lab, mut transport, timeline): (Res<Lab>, ResMut<Transport>, Res<Timeline>),
    (mut replies, mut persistence): (ResMut<Replies>, ResMut<Persistence>),
) {
    if let Some(output) = Job::take_output(&mut course.solving) {
        course.solution = output.flatten();
    }
    if course.solving.is_none() && !course.has_been_seen() {
        // A slow frame shows nothing, and may have a click waiting behind it.
        course.age += time.delta_secs().min(SECONDS_UNSEEN / 4.0);
        egui.request_repaint();
    }
    let fits = |Pointed(answer): &&Pointed| {
        matches!(
            (course.current().ask, answer),
            (Some(Ask::Node), Answer::Node(..)) | (Some(Ask::Cell), Answer::Cell(_))
        )
    };
    if let Some(Pointed(answer)) = pointed.read().filter(fits).last().filter(|_| course.has_been_seen()) {
        course.answer(answer.clone());
    }
    let (has_begun, until) = (std::mem::replace(&mut course.has_begun, true), course.current().until);
    if course.is_shown {
        let reached = until.filter(|&moment| timeline.cursor >= moment);
        let is_playing = reached.is_none() && transport.wants_steps() && timeline.has_steps_to_take();
        if !course.is_settled && !is_playing {
            if let Some(moment) = reached {
                commands.trigger(Seek(moment));
            }
            (course.is_settled, course.has_offered_focus) = (true, false);
            // The button that skipped becomes the one that goes on.
            course.age = if course.guess.is_some() { 0.0 } else { course.age };
            egui.request_repaint();
        }
        return;
    }
    // Searches find their own moment. A board's agents have to walk to it.
    let moment =
        Some(course.current().exhibit.moment).filter(|&moment| moment > 0 && lab.view.searches() == 0);
    let is_walking = moment.is_some_and(|moment| {
        !has_begun || timeline.cursor == 0 || timeline.cursor < moment && timeline.has_steps_to_take()
    });
    if is_walking {
        transport.pause_at(moment)
    } else {
        transport.pause()
    }
    let is_searching = searches.iter().filter(|search| !search.is_running()).count() < lab.view.searches();
    let solution = course.solution.as_ref().ok().and_then(Option::as_ref);
    if is_walking || is_searching || course.solving.is_some() || solution.is_some() && course.guess.is_none()
    {
        return;
    }
    let (lesson, step) = (&course.lesson, course.current());
    replies.0.extend(solution.zip(course.guess.as_ref()).map(|(solution, guess)| Reply {
        lesson: lesson.name.shown(),
        step: course.step + 1,
        question: step.text.shown(),
        given: solution.say(guess),
        expected: solution.written(),
        is_right: solution.accepts(guess),
    }));
    let usual_speed = match lab.view.searches() {
        0 => transport.speed(),
        _ => {
            (until.unwrap_or(timeline.len).saturating_sub(timeline.cursor) as f32 / SECONDS_TO_SHOW).max(2.0)
        }
    };
    match (step.ask, solution.and_then(|solution| solution.shown_at)) {
        (_, Some(moment)) => commands.trigger(Seek(moment)),
        // Inside a learner, the move would take away the figures that explain it.
        (Some(Ask::Cell), _) if lab.view == LabView::Board => commands.trigger(StepForward),
        (ask, _)
            if step.speed.is_some()
                || until.is_some()
                || ask.is_some() && (lab.view.searches() > 0 || lab.view == LabView::Board) =>
        {
            *transport = Transport::new(step.speed.unwrap_or(usual_speed));
        }
        _ => {}
    }
    if course.step + 1 == lesson.steps.len() {
        persistence.change_settings(|settings| settings.finished_lessons.extend([lesson.id.clone()]));
    }
    (course.is_shown, course.has_offered_focus) = (true, false);
    next.set(LessonState::Showing);
}

pub(super) fn card(
    mut commands: Commands,
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    mut course: Single<&mut Course>,
    replies: Res<Replies>,
) {
    let size = if layout.is_narrow {
        13.0
    } else {
        (egui.viewport_rect().height() / 44.0).clamp(14.5, 19.0).round()
    };
    let words = |text: String| egui::Label::new(RichText::new(text).size(size)).wrap();
    layout.card(&egui, "lesson", |ui| {
        let (lesson, solution) = (Arc::clone(&course.lesson), course.solution.clone());
        let step = &lesson.steps[course.step];
        let mut place = say!("lesson-place", step = course.step + 1, steps = lesson.steps.len());
        if step.ask.is_some() && !course.is_shown {
            place = format!("{place} · {}", say!("lesson-place.question"));
        }
        ui.add_space(2.0);
        ui.label(RichText::new(place.to_uppercase()).font(theme::bold(11.0)).color(theme::highlight()));
        match (&solution, course.guess.clone()) {
            (Ok(Some(solution)), Some(guess)) if !course.is_settled => {
                ui.add(words(say!("lesson-watch", given = solution.say(&guess))));
            }
            (Ok(Some(solution)), Some(guess)) => {
                let (given, answer) = (solution.say(&guess), solution.written());
                let verdict = match (solution.accepts(&guess), solution.right.len() > 1) {
                    (true, true) => say!("lesson-right.tie", answer),
                    (true, false) => say!("lesson-right"),
                    (false, true) => say!("lesson-wrong.tie", given, answer),
                    (false, false) => say!("lesson-wrong", given, answer),
                };
                ui.add(egui::Label::new(RichText::new(verdict).font(theme::bold(size))).wrap());
                ui.add(words(solution.fill(&step.why)));
            }
            _ => _ = ui.add(words(step.text.shown())),
        }
        ui.add_space(2.0);
        match (solution, step.ask) {
            (Ok(Some(solution)), Some(ask)) if course.guess.is_none() => {
                question(ui, &mut course, ask, &solution)
            }
            _ if course.solving.is_some() => _ = note(ui, say!("lab-searching")),
            _ if course.guess.is_some() && !course.is_settled => {
                let skip = button(ui, say!("lesson-watch.skip"));
                if course.is_shown {
                    course.offer_focus(&skip);
                }
                if skip.clicked() && course.has_been_seen() {
                    commands.insert_resource(Transport::new(f32::INFINITY));
                }
            }
            (solution, _) => {
                solution.err().into_iter().for_each(|cause| alert(ui, cause));
                way_on(ui, &mut commands, &mut course, &replies);
            }
        }
        ui.add_space(2.0);
    });
}

/// Introduces the agents, over the card, while the panel has nothing of theirs to show.
pub(super) fn cast(egui: Res<Egui>, layout: Res<Layout>, course: Single<&Course>, lab: LabState) {
    let exhibit = &course.current().exhibit;
    let (roster, mut agents) = match (lab.view, exhibit.subject.kind()) {
        (LabView::Compare, _) => (exhibit.subject.searches(), exhibit.searches().to_vec()),
        (LabView::Board | LabView::Table, Some(kind)) if lab.hides_answer() => {
            (kind.agents(), exhibit.agents.clone())
        }
        _ => return,
    };
    agents.dedup_by(|one, other| one.name == other.name);
    let entries: Vec<_> = agents.iter().filter_map(|agent| roster.entry(&agent.name).ok()).collect();
    layout.panel(&egui, Panel::Mind, |ui| {
        const TITLE: f32 = 34.0;
        let height = (room_below(ui) + 14.0) / entries.len().max(1) as f32 - TITLE;
        let ideas = |size| {
            let lay_out = |idea: String| {
                ui.painter().layout(idea, theme::regular(size), theme::text(), ui.available_width())
            };
            entries.iter().map(|entry| lay_out(entry.card_line("idea").to_string())).collect::<Vec<_>>()
        };
        let mut sized = [15.0, 14.0, 13.0, 12.0, 11.0].into_iter().map(ideas);
        let fitting = sized
            .find(|ideas| ideas.iter().map(|idea| idea.size().y).sum::<f32>() <= height * ideas.len() as f32);
        let mut ideas = fitting.into_iter().flatten();
        for entry in &entries {
            heading(ui, entry.title());
            ideas.next().into_iter().for_each(|idea| _ = ui.label(idea));
        }
    });
}

fn question(ui: &mut Ui, course: &mut Course, ask: Ask, solution: &Solution) {
    let choices: Vec<_> = solution.choices.iter().map(|choice| choice.shown()).collect();
    if matches!(solution.right[0], Answer::Choice(_)) {
        let is_row = choices.iter().all(|choice| choice.chars().count() <= 7) && choices.len() <= 4;
        let mut buttons = Vec::new();
        let mut add = |ui: &mut Ui, width: f32| {
            let label = |choice| egui::Button::new(RichText::new(choice).font(theme::bold(13.0))).wrap();
            buttons.extend(choices.iter().map(|choice| ui.add_sized([width, 30.0], label(choice))));
        };
        match (is_row, ui.available_width()) {
            (true, width) => {
                _ = ui.horizontal(|ui| add(ui, ((width + 8.0) / choices.len() as f32 - 8.0).floor()))
            }
            (false, width) => add(ui, width),
        }
        course.offer_focus(&buttons[0]);
        if let Some(choice) = buttons.iter().position(Response::clicked).filter(|_| course.has_been_seen()) {
            course.answer(Answer::Choice(choice));
        }
        return;
    }
    let is_number = matches!(ask, Ask::Number(_));
    // Over the field, since the card grows upwards.
    if let Some(cause) = course.refusal.clone() {
        alert(ui, cause);
    } else if !is_number {
        note(ui, if ask == Ask::Node { say!("lesson-click.node") } else { say!("lesson-click.cell") });
    }
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(&mut course.typed).font(theme::bold(15.0)).char_limit(32);
        let field = ui.add(field.desired_width(76.0).margin(6).background_color(theme::control()));
        // On a touch screen the keyboard would rise over what the question is about.
        if is_number && !course.has_offered_focus && !ui.input(|input| input.has_touch_screen()) {
            field.request_focus();
        }
        course.offer_focus(&field);
        if field.changed() {
            course.refusal = None;
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_filled = !course.typed.trim().is_empty();
        if ui.add_enabled_ui(is_filled, |ui| primary_button(ui, say!("lesson-answer"))).inner.clicked()
            || is_entered
        {
            match solution.read(&course.typed) {
                Ok(answer) => course.answer(answer),
                Err(cause) => {
                    course.refusal = is_filled.then_some(cause);
                    field.request_focus();
                }
            }
        }
    });
}

fn way_on(ui: &mut Ui, commands: &mut Commands, course: &mut Course, replies: &Replies) {
    let (lesson, step) = (Arc::clone(&course.lesson), course.step);
    let to_step = |step| PutOnStage(Cue::of_step(Arc::clone(&lesson), step));
    let is_last = step + 1 == lesson.steps.len();
    let is_seen = course.has_been_seen();
    ui.horizontal_wrapped(|ui| {
        if step > 0 && button(ui, "‹").on_hover_text(say!("lesson-next.back")).clicked() && is_seen {
            commands.trigger(to_step(step - 1));
        }
        let next = if is_last { catalogue::after(&lesson) } else { None };
        let label = match next {
            _ if !is_last => say!("lesson-next"),
            Some(_) => say!("lesson-next.lesson"),
            None => say!("lesson-next.all"),
        };
        let onward = primary_button(ui, label);
        // Not before the key that answered is up, or it would press this too.
        if course.is_shown {
            course.offer_focus(&onward);
        }
        if onward.clicked() && is_seen {
            next.unwrap_or_else(|| if is_last { ListLessons.into() } else { to_step(step + 1).into() })
                .trigger(commands);
        }
        if is_last
            && !replies.0.is_empty()
            && button(ui, say!("lab-door.answers")).on_hover_text(say!("lessons.export")).clicked()
        {
            commands.trigger(ExportReplies);
        }
    });
}
