//! TicTacToeTraining live: set a learner up, watch its curves, pause, play it, and go on.

mod curves;
mod form;
mod run;

use bevy_egui::egui::{self, Ui};
use run::LearnerRun;

use crate::engine::{Side, Spec};
use crate::files::FileError;
use crate::games::TicTacToe;
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::gui::app::requests::{GameRequest, Request, request};
use crate::gui::scenes::shared::GameRecord;
use crate::gui::scenes::two_player::Lens;
use crate::gui::ui::dialogs::picked;
use crate::gui::ui::widgets::{button_row, note, primary_button, progress_bar, sheet, tabs, two_columns};
use crate::platform::storage;
use crate::words::{Phrase, phrase, say};

const LOADING: &str = "model-to-load";
const SAVING: &str = "model-to-save";

pub(super) struct Lab {
    runs: [LearnerRun; 2],
    chosen: usize,
    is_open: bool,
    /// The model takes a seat as soon as its job has paused.
    wants_to_play: bool,
    /// Whether the app has been told that exiting would lose a model.
    has_warned: bool,
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            runs: ModelKind::BOTH.map(LearnerRun::new),
            chosen: 0,
            is_open: true,
            wants_to_play: false,
            has_warned: false,
        }
    }
}

impl Lab {
    fn controls(&mut self, ui: &mut Ui) {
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
            Some(0) if run.is_finished() => {
                run.start_over();
                run.resume();
            }
            Some(0) => run.resume(),
            Some(_) => run.start_over(),
            None => {}
        }
        progress_bar(ui, run.progress());
        let summary = run
            .shown
            .as_ref()
            .map_or_else(|| phrase!("lab-untrained"), |shown| shown.latest().summary(run.learner));
        ui.vertical(|ui| {
            // Room for two lines, so that the buttons stay still as the figures grow.
            ui.set_min_height(29.0);
            note(ui, summary);
        });
        match (button_row(ui, &[say!("lab-play-it"), say!("lab-save"), say!("lab-load")]), &run.shown) {
            (Some(2), _) => request(ui.ctx(), Request::Pick { purpose: LOADING, extensions: &["ron"] }),
            (Some(_), None) => request(ui.ctx(), Request::Notice(phrase!("lab-untrained.first"))),
            (Some(0), Some(_)) => {
                run.pause();
                self.wants_to_play = true;
            }
            (Some(_), Some(_)) => {
                let name = format!("{}.ron", run.learner.name());
                request(ui.ctx(), Request::PickNew { purpose: SAVING, name, folder: None });
            }
            (None, _) => {}
        }
    }
}

/// Seats the model against a person, through a file, so that a saved game finds it again.
fn seat(
    context: &egui::Context,
    run: &mut LearnerRun,
    game: &GameRecord<TicTacToe>,
) -> Result<Phrase, FileError> {
    let name = run.learner.name();
    let path = storage::data_folder()
        .unwrap_or_else(std::env::temp_dir)
        .join("models")
        .join(format!("{name}-in-training.ron"));
    run.save(&path)?;
    let is_first_seat = game.seat(Side::Second).is_human() && !game.seat(Side::First).is_human();
    let side = if is_first_seat { Side::First } else { Side::Second };
    for (side, player) in
        [(side, Spec::named(name).with("model", path.display())), (side.other(), Spec::human())]
    {
        request(context, Request::Game(GameRequest::Seat(side.index(), player)));
    }
    Ok(phrase!("lab-play-it.seated", side = crate::games::tictactoe::symbol(side)))
}

impl Lens<TicTacToe> for Lab {
    fn title(&self) -> Phrase {
        phrase!("lab-training")
    }

    fn update(&mut self, context: &egui::Context, game: &GameRecord<TicTacToe>) {
        self.runs.iter_mut().for_each(|run| run.poll(context));
        let run = &mut self.runs[self.chosen];
        match picked(context, LOADING).map(|path| Model::load(&path, run.learner)) {
            Some(Ok(model)) => run.load(model),
            Some(Err(error)) => request(context, Request::Problems(error)),
            None => {}
        }
        if let Some(path) = picked(context, SAVING) {
            let saved = Request::Notice(phrase!("ui-saved", file = path.display().to_string()));
            request(context, run.save(&path).map_or_else(Request::Problems, |()| saved));
        }
        if !run.is_running() && std::mem::take(&mut self.wants_to_play) {
            match seat(context, run, game) {
                Ok(news) => {
                    self.is_open = false;
                    request(context, Request::Game(GameRequest::Restart));
                    request(context, Request::Notice(news));
                }
                Err(error) => request(context, Request::Problems(error)),
            }
        }
        let mut is_open = self.is_open;
        sheet(context, self.title(), 900.0, &mut is_open, |ui| {
            two_columns(ui, 250.0, |ui, is_left| {
                if is_left {
                    self.controls(ui);
                    form::show(ui, &mut self.runs[self.chosen]);
                } else {
                    curves::all(ui, &self.runs[self.chosen]);
                }
            });
        });
        self.is_open = is_open;
        let is_unsaved = self.runs.iter().any(LearnerRun::is_unsaved);
        if std::mem::replace(&mut self.has_warned, is_unsaved) != is_unsaved {
            request(context, Request::WarnAtExit(is_unsaved.then(|| phrase!("lab-unsaved"))));
        }
    }

    fn panel(&mut self, ui: &mut Ui, _: &GameRecord<TicTacToe>) {
        if !self.is_open {
            self.controls(ui);
            curves::positions_right(ui, &self.runs[self.chosen]);
        }
        self.is_open |= primary_button(ui, say!("lab-training.open")).clicked();
    }

    fn put_away(&mut self) {
        self.runs.iter().for_each(LearnerRun::pause);
        self.wants_to_play = false;
    }
}
