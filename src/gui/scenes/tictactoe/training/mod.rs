//! Training live: set a learner up, watch its curves, pause, play it, and go on.

mod form;
mod run;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use run::LearnerRun;

use crate::engine::{Side, Spec};
use crate::files::FileError;
use crate::games::TicTacToe;
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::gui::app::intents::{Notice, Problems, Restart, TakeSeat, outcome};
use crate::gui::app::lab::{Lab, in_view};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems, Screen};
use crate::gui::frame::{Layout, Panel};
use crate::gui::scenes::shared::{GameRecord, Scene};
use crate::gui::screens::lab::Blackboard;
use crate::gui::ui::dialogs::{pick_file, pick_new_file, saved};
use crate::gui::ui::widgets::{Answer, ask, button_row, progress_bar, tabs};
use crate::lab::{LabView, curves, learners};
use crate::platform::storage;
use crate::words::{Phrase, phrase, say};

#[derive(Event, Clone)]
struct LoadModel(PathBuf);

#[derive(Event, Clone)]
struct SaveModel(PathBuf);

pub(super) fn plugin(app: &mut App) {
    let screen = Screen::Game(TicTacToe::KIND);
    app.init_resource::<Trainings>().add_systems(OnExit(screen), pause).add_observer(load).add_observer(save);
    let systems =
        (follow.in_set(GameSystems::Ai), draw.in_set(GameSystems::Render).run_if(in_view(LabView::Train)));
    app.add_systems(Update, (systems.run_if(in_state(screen)), keep.in_set(GameSystems::Apply)));
    app.add_systems(Hud, question.in_set(HudSystems::Overlays).run_if(in_state(screen)));
    app.add_systems(
        Hud,
        panel.in_set(HudSystems::Scene).run_if(in_state(screen)).run_if(in_view(LabView::Train)),
    );
}

/// They outlive the level, so that a trained model is not lost with it.
#[derive(Resource)]
struct Trainings {
    runs: [LearnerRun; 2],
    chosen: usize,
    /// The model takes a seat as soon as its job has paused.
    wants_to_play: bool,
    /// What waits for the player to say that the model may go.
    replacement: Option<Replacement>,
}

/// What takes a model's place.
enum Replacement {
    Nothing,
    NewRun,
    Loaded(Model),
}

impl Default for Trainings {
    fn default() -> Self {
        Self {
            runs: ModelKind::BOTH.map(LearnerRun::new),
            chosen: 0,
            wants_to_play: false,
            replacement: None,
        }
    }
}

impl Trainings {
    fn controls(&mut self, ui: &mut Ui, commands: &mut Commands) {
        self.chosen =
            tabs(ui, &ModelKind::BOTH.map(ModelKind::title), Some(self.chosen)).unwrap_or(self.chosen);
        let run = &mut self.runs[self.chosen];
        let go = match run.shown {
            _ if run.is_running() => say!("lab-pause"),
            Some(_) if run.is_finished() => say!("lab-train-again"),
            Some(_) => say!("lab-go-on"),
            None => say!("lab-train"),
        };
        match tabs(ui, &[go, say!("lab-start-over")], Some(0)) {
            Some(0) if run.is_running() => run.pause(),
            Some(0) if run.is_finished() => self.replacement = Some(Replacement::NewRun),
            Some(0) => run.resume(),
            Some(_) => self.replacement = Some(Replacement::Nothing),
            None => {}
        }
        progress_bar(ui, run.progress());
        match (button_row(ui, &[say!("lab-play-it"), say!("lab-save"), say!("lab-load")]), &run.shown) {
            (Some(2), _) => commands.trigger(pick_file(&["ron"], LoadModel)),
            (Some(_), None) => commands.trigger(Notice(phrase!("lab-untrained.first"))),
            (Some(0), Some(_)) => {
                run.pause();
                self.wants_to_play = true;
            }
            (Some(_), Some(_)) => {
                let name = format!("{}.ron", run.learner.name());
                commands.trigger(pick_new_file(name, None, SaveModel));
            }
            (None, _) => {}
        }
    }
}

/// Seats the model against a person, through a file, so that a saved game finds it again.
fn seat(
    commands: &mut Commands,
    run: &LearnerRun,
    persistence: &Persistence,
    game: &GameRecord<TicTacToe>,
) -> Result<Phrase, FileError> {
    let name = run.learner.name();
    let elsewhere = || storage::data_folder().unwrap_or_else(std::env::temp_dir).join(run.file());
    let path = persistence.path_of(&run.file()).unwrap_or_else(elsewhere);
    run.save(&path)?;
    let is_first_seat = game.seat(Side::Second).is_human() && !game.seat(Side::First).is_human();
    let side = if is_first_seat { Side::First } else { Side::Second };
    for (side, player) in
        [(side, Spec::named(name).with("model", path.display())), (side.other(), Spec::human())]
    {
        commands.trigger(TakeSeat(side.index(), player));
    }
    Ok(phrase!("lab-play-it.seated", side = crate::games::tictactoe::symbol(side)))
}

/// On every screen, since a run that was paused by leaving takes a moment to stop.
/// `recalled` is the edition of what is kept that was last looked in.
fn keep(
    mut commands: Commands,
    lab: Res<Lab>,
    (mut trainings, mut persistence): (ResMut<Trainings>, ResMut<Persistence>),
    mut recalled: Local<Option<u32>>,
) {
    let recalls = lab.view == LabView::Train && recalled.replace(persistence.edition) != *recalled;
    for run in &mut trainings.runs {
        if let Some(Err(error)) = recalls.then(|| run.recall(&mut persistence)) {
            commands.trigger(Problems(error));
        }
        run.poll(&mut commands);
        run.keep(&mut persistence);
    }
}

fn question(egui: Res<Egui>, trainings: ResMut<Trainings>, mut persistence: ResMut<Persistence>) {
    let Trainings { runs, chosen, replacement: replacement @ Some(_), .. } = trainings.into_inner() else {
        return;
    };
    let (run, texts) = (&mut runs[*chosen], [say!("kept-model"), say!("kept-model.question")]);
    let answer = match run.shown {
        Some(_) => ask(&egui, texts, [say!("ui-cancel"), say!("kept-throw-away")]),
        None => Some(Answer::Second),
    };
    let (Some(Answer::Second), Some(replacement)) = (answer, replacement.take_if(|_| answer.is_some()))
    else {
        return;
    };
    if run.shown.is_some() {
        persistence.throw_away(&run.file());
    }
    run.start_over();
    match replacement {
        Replacement::Nothing => {}
        Replacement::NewRun => run.resume(),
        Replacement::Loaded(model) => run.load(model),
    }
}

fn load(file: On<LoadModel>, mut commands: Commands, mut trainings: ResMut<Trainings>) {
    match Model::load(&file.0, trainings.runs[trainings.chosen].learner) {
        Ok(model) => trainings.replacement = Some(Replacement::Loaded(model)),
        Err(error) => commands.trigger(Problems(error)),
    }
}

fn save(file: On<SaveModel>, mut commands: Commands, trainings: Res<Trainings>) {
    outcome(trainings.runs[trainings.chosen].save(&file.0).map(|()| saved(&file.0))).trigger(&mut commands);
}

fn follow(
    mut commands: Commands,
    persistence: Res<Persistence>,
    game: Single<&GameRecord<TicTacToe>>,
    trainings: ResMut<Trainings>,
    mut lab: ResMut<Lab>,
) {
    let Trainings { runs, chosen, wants_to_play, .. } = trainings.into_inner();
    let run = &runs[*chosen];
    if !run.is_running() && std::mem::take(wants_to_play) {
        match seat(&mut commands, run, &persistence, &game) {
            Ok(news) => {
                lab.view = LabView::Board;
                commands.trigger(Restart);
                commands.trigger(Notice(news));
            }
            Err(error) => commands.trigger(Problems(error)),
        }
    }
}

fn panel(mut commands: Commands, egui: Res<Egui>, layout: Res<Layout>, mut trainings: ResMut<Trainings>) {
    layout.panel(&egui, Panel::Mind, |ui| {
        trainings.controls(ui, &mut commands);
        let chosen = trainings.chosen;
        form::show(ui, &mut trainings.runs[chosen]);
    });
    let run = &trainings.runs[trainings.chosen];
    let summary = run.shown.as_ref().map(|shown| shown.latest().summary(run.learner));
    layout.sentence(&egui, summary.unwrap_or(phrase!("lab-untrained")), &[]);
}

fn draw(mut blackboard: Blackboard, trainings: Res<Trainings>) {
    let run = &trainings.runs[trainings.chosen];
    let (curve, update) =
        run.shown.as_ref().map_or((&[][..], None), |shown| (&shown.curve, shown.update.as_ref()));
    blackboard.show(|area, theme| {
        let foot = if run.learner == ModelKind::QLearning { area.size().y * 0.13 } else { 0.0 };
        let [charts, foot] = area.split_y(area.size().y - foot);
        let formula = update.into_iter().flat_map(|update| learners::formula(update, foot, theme));
        curves::marks(run.learner, curve, charts, theme).into_iter().chain(formula).collect()
    });
}

fn pause(mut trainings: ResMut<Trainings>) {
    trainings.runs.iter().for_each(LearnerRun::pause);
    (trainings.wants_to_play, trainings.replacement) = (false, None);
}
