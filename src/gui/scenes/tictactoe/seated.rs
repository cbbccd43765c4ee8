//! The views look inside the agents that are at the table, and otherwise inside the shipped ones.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::engine::{Position, Side, Spec};
use crate::files::FileError;
use crate::games::TicTacToe;
use crate::games::tictactoe::agents::model_of;
use crate::games::tictactoe::model::Model;
use crate::gui::app::lab::LabState;
use crate::gui::scenes::shared::{GameRecord, PlayMove};
use crate::gui::screens::lab::{Blackboard, Pointed, Pointer};
use crate::gui::ui::widgets::problems;
use crate::lab::learners::cell_at;
use crate::lab::lesson::Answer;
use crate::platform::storage::Stamp;

/// The first seat that has an agent of one of these names, or else the first name with no options.
pub(super) fn spec(game: &GameRecord<TicTacToe>, names: &[&str]) -> Spec {
    let seated =
        Side::BOTH.into_iter().map(|side| game.seat(side)).find(|seat| names.contains(&seat.name.as_str()));
    seated.cloned().unwrap_or_else(|| Spec::named(names[0]))
}

/// An agent, and when its model file last changed: training writes the same file again.
#[derive(Clone, PartialEq)]
pub(super) struct Version {
    pub spec: Spec,
    changed: Option<Stamp>,
}

impl Version {
    pub fn of(spec: Spec) -> Self {
        let changed = spec.get("model").and_then(|path| Stamp::of(path.as_ref()));
        Self { spec, changed }
    }
}

/// The model that a learner plays from.
#[derive(Default)]
pub(super) struct FollowedModel(Option<(Version, Result<Model, FileError>)>);

impl FollowedModel {
    /// Says whether the model had to be read anew.
    pub fn follow(&mut self, spec: Spec) -> bool {
        let version = Version::of(spec);
        let is_new = self.0.as_ref().is_none_or(|(known, _)| *known != version);
        if is_new {
            self.0 = Some((version.clone(), model_of(&version.spec)));
        }
        is_new
    }

    pub fn get(&self) -> Option<&Model> {
        self.0.as_ref()?.1.as_ref().ok()
    }

    pub fn show_problems(&self, ui: &mut Ui) {
        if let Some((_, Err(error))) = &self.0 {
            problems(ui, error, 3);
        }
    }
}

/// The small board on the blackboard is played as the large one is.
pub(super) fn click_cell(
    mut commands: Commands,
    (pointer, lab, blackboard): (Res<Pointer>, LabState, Blackboard),
    game: Single<&GameRecord<TicTacToe>>,
    mut answers: MessageWriter<Pointed>,
) {
    let clicked = pointer.clicked.and_then(|point| cell_at(blackboard.area(), point));
    match clicked.filter(|cell| game.position().legal_moves().contains(cell)) {
        Some(cell) if lab.hides_answer() => {
            _ = answers.write(Pointed(Answer::Cell(game.position().move_name(cell))))
        }
        Some(cell) => commands.trigger(PlayMove::<TicTacToe>::by_person(cell)),
        None => {}
    }
}
