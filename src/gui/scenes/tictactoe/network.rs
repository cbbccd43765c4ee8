//! The network on the Lab's stage.

use bevy::prelude::*;

use super::seated::{self, FollowedModel};
use crate::engine::{Position, Spec};
use crate::games::TicTacToe;
use crate::games::tictactoe::agents::EARLY_NETWORK;
use crate::games::tictactoe::model::Model;
use crate::games::tictactoe::network::Network;
use crate::games::tictactoe::rules::Cell;
use crate::gui::app::lab::{LabState, in_view};
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems};
use crate::gui::frame::{Layout, Panel};
use crate::gui::scenes::shared::{GameRecord, only_in};
use crate::gui::screens::lab::Blackboard;
use crate::gui::ui::widgets::{figure_row, heading, note, toggle};
use crate::lab::LabView;
use crate::lab::learners::{self, percent};
use crate::words::{Decimal, say};

pub(super) fn plugin(app: &mut App) {
    let systems = (seated::click_cell.in_set(GameSystems::Input), draw.in_set(GameSystems::Render));
    app.init_resource::<Opened>();
    app.add_systems(Update, only_in::<TicTacToe, _>(systems.run_if(in_view(LabView::Network))));
    app.add_systems(
        Hud,
        only_in::<TicTacToe, _>(panel.in_set(HudSystems::Scene).run_if(in_view(LabView::Network))),
    );
}

#[derive(Resource, Default)]
struct Opened {
    model: FollowedModel,
    shows_early: bool,
}

impl Opened {
    fn network(&self) -> Option<&Network> {
        if let Model::Network(network) = self.model.get()? { Some(network) } else { None }
    }
}

fn panel(
    egui: Res<Egui>,
    (layout, lab): (Res<Layout>, LabState),
    game: Single<&GameRecord<TicTacToe>>,
    mut opened: ResMut<Opened>,
) {
    let seated = seated::spec(&game, learners::agents(LabView::Network));
    opened.shows_early &= !lab.has_lesson();
    let agent = if opened.shows_early { Spec::named(EARLY_NETWORK) } else { seated };
    opened.model.follow(agent);
    let (board, activations) =
        (game.position(), opened.network().map(|network| network.activations(game.position())));
    let share =
        |cell: Cell| activations.as_ref().map_or(0.0, |activations| activations.softmax()[cell.index()]);
    let sentence =
        match board.legal_moves().into_iter().max_by(|&one, &other| share(one).total_cmp(&share(other))) {
            _ if lab.hides_answer() => say!("lesson-predict"),
            Some(cell) => say!("lab-network.says", move = cell.letter(), share = percent(share(cell))),
            None => say!("lab-game-over"),
        };
    layout.sentence(&egui, sentence, &[]);
    layout.panel(&egui, Panel::Mind, |ui| {
        heading(ui, say!("lab-network"));
        opened.model.show_problems(ui);
        let Some((network, activations)) = opened.network().zip(activations.as_ref()) else { return };
        let widths: Vec<_> = activations.0.iter().map(|layer| layer.len().to_string()).collect();
        figure_row(ui, say!("lab-layers"), widths.join(" · "));
        figure_row(ui, say!("lab-epochs"), Decimal(network.epochs as f64, 0));
        let wasted: f32 = Cell::all().filter(|&cell| board.owner(cell).is_some()).map(share).sum();
        figure_row(ui, say!("lab-network.taken"), percent(wasted));
        if !lab.has_lesson() {
            ui.add_space(6.0);
            toggle(ui, &mut opened.shows_early, say!("lab-network.early"));
            note(ui, say!("lab-network.note"));
        }
    });
}

fn draw(mut blackboard: Blackboard, game: Single<&GameRecord<TicTacToe>>, opened: Res<Opened>) {
    let (network, game) = (opened.network(), game.history());
    blackboard.show(|area, theme| {
        network.map(|network| learners::network(network, &game, area, theme)).unwrap_or_default()
    });
}
