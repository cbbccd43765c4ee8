//! The Q table on the Lab's stage, with updates made by hand on a copy of it.

use bevy::prelude::*;

use super::seated::{self, FollowedModel};
use crate::engine::Position;
use crate::games::TicTacToe;
use crate::games::tictactoe::model::Model;
use crate::games::tictactoe::qlearning::{QTable, Rates, Update as QUpdate};
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::training::limits;
use crate::gui::app::lab::{LabState, in_view};
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems, Screen};
use crate::gui::frame::{Layout, Metric, Panel};
use crate::gui::scenes::shared::{GameRecord, Scene, only_in};
use crate::gui::screens::lab::Blackboard;
use crate::gui::ui::widgets::{button_row, fine_slider, heading, note, tabs};
use crate::lab::{LabView, learners};
use crate::words::{Decimal, say};

pub(super) fn plugin(app: &mut App) {
    let systems = (seated::click_cell.in_set(GameSystems::Input), draw.in_set(GameSystems::Render));
    app.add_systems(OnEnter(Screen::Game(TicTacToe::KIND)), |mut commands: Commands| {
        commands.insert_resource(Opened::default())
    });
    app.add_systems(Update, only_in::<TicTacToe, _>(systems.run_if(in_view(LabView::Table))));
    app.add_systems(
        Hud,
        only_in::<TicTacToe, _>(panel.in_set(HudSystems::Scene).run_if(in_view(LabView::Table))),
    );
}

#[derive(Resource, Default)]
struct Opened {
    model: FollowedModel,
    /// What the student changes. The agent's own table stays as it is.
    copy: QTable,
    chosen: Option<Cell>,
    rates: Rates,
}

impl Opened {
    fn restore(&mut self) {
        self.copy =
            if let Some(Model::Table(table)) = self.model.get() { QTable::clone(table) } else { default() };
    }

    fn pending(&self, board: TicTacToe) -> Option<QUpdate> {
        learners::pending_update(&self.copy, board, self.chosen, self.rates)
    }
}

fn panel(
    egui: Res<Egui>,
    (mut layout, lab): (ResMut<Layout>, LabState),
    game: Single<&GameRecord<TicTacToe>>,
    mut opened: ResMut<Opened>,
) {
    if opened.model.follow(seated::spec(&game, learners::agents(LabView::Table))) {
        opened.restore();
    }
    let (board, update) = (*game.position(), opened.pending(*game.position()));
    let sentence = match &update {
        _ if lab.hides_answer() => say!("lesson-predict"),
        Some(update) => learners::story(update),
        None => say!("lab-game-over"),
    };
    layout.sentence(
        &egui,
        sentence,
        &[Metric::new(Decimal(opened.copy.episodes as f64, 0), say!("lab-episodes"))],
    );
    if lab.hides_answer() {
        return;
    }
    layout.lesson_needs_mind = true;
    layout.panel(&egui, Panel::Mind, |ui| {
        opened.model.show_problems(ui);
        heading(ui, say!("lab-update"));
        let Some(update) = update else { return };
        let cells = board.legal_moves();
        let letters: Vec<_> = cells.iter().map(|cell| cell.letter()).collect();
        if let Some(picked) = tabs(ui, &letters, cells.iter().position(|&cell| cell == update.cell)) {
            opened.chosen = Some(cells[picked]);
        }
        let pressed = button_row(
            ui,
            &[say!("lab-update.apply"), say!("lab-update.forget"), say!("lab-update.restore")],
        );
        match pressed.inspect(|_| opened.chosen = Some(update.cell)) {
            Some(0) => opened.copy.apply(&update),
            Some(1) => opened.copy = default(),
            Some(_) => opened.restore(),
            None => {}
        }
        ui.add(fine_slider(&mut opened.rates.alpha, limits::SHARE).text("α"));
        ui.add(fine_slider(&mut opened.rates.gamma, limits::SHARE).text("γ"));
        if !lab.has_lesson() {
            note(ui, say!("lab-qlearning"));
            note(ui, say!("lab-update.note"));
        }
    });
}

fn draw(
    mut blackboard: Blackboard,
    game: Single<&GameRecord<TicTacToe>>,
    opened: Res<Opened>,
    lab: LabState,
) {
    let (update, game) = (opened.pending(*game.position()).filter(|_| !lab.hides_answer()), game.history());
    blackboard.show(|area, theme| learners::table(&opened.copy, &game, update.as_ref(), area, theme));
}
