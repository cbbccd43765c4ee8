//! A round robin of any agents, on the board of any two-player game.

mod results;

use bevy::prelude::Commands;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::overlay::{self, OverlayPanel, while_chosen};
use super::{GameRecord, TwoPlayerScene};
use crate::engine::Spec;
use crate::experiment::Running;
use crate::games::two_player::roster;
use crate::games::two_player::tournament::{RoundRobin, Standings};
use crate::gui::app::{Egui, Hud, HudSystems, Screen};
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::{
    Seating, agent_picker, alert, button, heading, note, primary_button, progress_bar, sheet, tabs,
    two_columns,
};
use crate::platform::fresh_seed;
use crate::words::{Phrase, phrase, say};

const PLAYERS: std::ops::RangeInclusive<usize> = 2..=8;

/// An overlay that starts out with these agents, and this many games for each pair.
pub(crate) fn add<G: TwoPlayerScene>(app: &mut App, players: &[&str], games: usize) {
    let (players, seed) = (players.iter().copied().map(Spec::named).collect(), fresh_seed());
    let tournament = Tournament::<G> {
        players,
        games,
        random_moves: 0,
        seed,
        is_open: true,
        running: None,
        forfeit: None,
    };
    overlay::spawn(app, G::GAME, phrase!("tournament"), tournament);
    let systems = (poll::<G>, full_sheet::<G>, panel::<G>).chain().in_set(HudSystems::Scene);
    app.add_systems(Hud, while_chosen::<G, Tournament<G>, _>(systems));
    app.add_systems(OnExit(Screen::Game(G::GAME)), pause::<G>);
}

#[derive(Component)]
struct Tournament<G: TwoPlayerScene> {
    players: Vec<Spec>,
    games: usize,
    random_moves: usize,
    seed: u64,
    is_open: bool,
    running: Option<(Running<RoundRobin<G>>, Standings)>,
    /// Why a game was last forfeited.
    forfeit: Option<Phrase>,
}

impl<G: TwoPlayerScene> Tournament<G> {
    fn controls(&mut self, ui: &mut Ui, commands: &mut Commands, game: &GameRecord<G>) {
        let go = match &self.running {
            Some((running, _)) if running.is_running() => say!("lab-pause"),
            Some((running, _)) if !running.is_finished() => say!("lab-go-on"),
            _ => say!("tournament-start"),
        };
        match (tabs(ui, &[go, say!("tournament-clear"), "CSV".to_owned()], Some(0)), &mut self.running) {
            (Some(0), Some((running, _))) if running.is_running() => running.pause(),
            (Some(0), Some((running, _))) if !running.is_finished() => running.resume(),
            (Some(0), _) => {
                let (players, games, random_moves, seed) = self.plan();
                let plan = RoundRobin { opening: game.opening().clone(), players, games, random_moves, seed };
                (self.running, self.forfeit) =
                    (Some((Running::start(plan), Standings::new(&self.players))), None);
            }
            (Some(1), _) => (self.running, self.forfeit) = (None, None),
            (Some(_), Some((_, standings))) => {
                commands.trigger(save_as(&format!("{}-tournament.csv", G::FACTS.name), standings.to_csv()))
            }
            _ => {}
        }
        let running = self.running.as_ref().map(|(running, _)| running);
        let (played, planned) = (
            running.map_or(0, |running| running.done),
            self.games * self.players.len() * (self.players.len() - 1) / 2,
        );
        progress_bar(ui, played as f32 / planned as f32);
        note(ui, say!("tournament-progress", played, planned));
        // Its games may start from a level that has since been left.
        if running.is_some_and(|running| running.experiment.opening.position() != game.opening().position()) {
            note(ui, say!("tournament-other-level"));
        }
        running
            .and_then(|running| running.failure.as_ref())
            .or(self.forfeit.as_ref())
            .inspect(|cause| alert(ui, cause));
    }

    fn form(&mut self, ui: &mut Ui) {
        let roster = roster::<G>();
        ui.spacing_mut().item_spacing.y = 3.0;
        for (name, field) in [
            (say!("tournament-games"), egui::DragValue::new(&mut self.games).range(1..=100_000)),
            (
                say!("tournament-random-moves"),
                egui::DragValue::new(&mut self.random_moves).range(0..=20).speed(0.1),
            ),
            (say!("lab-seed"), egui::DragValue::new(&mut self.seed).range(0..=u32::MAX)),
        ] {
            ui.horizontal(|ui| {
                ui.add_sized([64.0, 24.0], field);
                ui.label(name);
            });
        }
        heading(ui, say!("tournament-players"));
        let (mut removed, may_remove) = (None, self.players.len() > *PLAYERS.start());
        for (index, player) in self.players.iter_mut().enumerate() {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 40.0);
                    agent_picker(ui, &format!("player-{index}"), player, &roster, Seating::AgentOnly);
                });
                let remove = ui.add_enabled_ui(may_remove, |ui| {
                    button(ui, "×").on_hover_text(say!("tournament-remove"))
                });
                removed = removed.or(remove.inner.clicked().then_some(index));
            });
        }
        if let Some(index) = removed {
            self.players.remove(index);
        }
        if self.players.len() < *PLAYERS.end() && button(ui, say!("tournament-add")).clicked() {
            let is_free = |name: &&str| {
                !Spec::PROGRAMS.contains(name) && self.players.iter().all(|player| player.name != *name)
            };
            let name = roster.0.iter().map(|entry| entry.name).find(is_free).unwrap_or(Spec::RANDOM);
            self.players.push(Spec::named(name));
        }
    }

    fn plan(&self) -> (Vec<Spec>, usize, usize, u64) {
        (self.players.clone(), self.games, self.random_moves, self.seed)
    }
}

fn poll<G: TwoPlayerScene>(mut tournament: Single<&mut Tournament<G>>) {
    let Tournament { running: Some((running, standings)), forfeit, .. } = &mut **tournament else { return };
    running.poll(|game| {
        standings.add(&game.summary());
        game.forfeits().for_each(|(_, cause)| *forfeit = Some(phrase!("tournament-forfeit", cause)));
    });
}

fn full_sheet<G: TwoPlayerScene>(
    mut commands: Commands,
    egui: Res<Egui>,
    game: Single<&GameRecord<G>>,
    mut tournament: Single<&mut Tournament<G>>,
) {
    let (mut is_open, plan) = (tournament.is_open, tournament.plan());
    sheet(&egui, say!("tournament"), 900.0, &mut is_open, |ui| {
        two_columns(ui, 230.0, |ui, is_left| match &tournament.running {
            _ if is_left => {
                tournament.controls(ui, &mut commands, &game);
                // Games already played are not thrown away by a slip of the pointer.
                let is_under_way = tournament
                    .running
                    .as_ref()
                    .is_some_and(|(running, _)| !running.is_finished() && running.failure.is_none());
                ui.add_enabled_ui(!is_under_way, |ui| tournament.form(ui));
            }
            Some((_, standings)) => results::in_full(ui, &mut commands, standings),
            None => drop(note(ui, say!("tournament.about"))),
        });
    });
    tournament.is_open = is_open;
    if tournament.plan() != plan {
        (tournament.running, tournament.forfeit) = (None, None);
    }
}

fn panel<G: TwoPlayerScene>(
    mut commands: Commands,
    mut panel: OverlayPanel<G>,
    game: Single<&GameRecord<G>>,
    mut tournament: Single<&mut Tournament<G>>,
) {
    panel.show(|ui| {
        if !tournament.is_open {
            tournament.controls(ui, &mut commands, &game);
            tournament.running.iter().for_each(|(_, standings)| results::ratings(ui, standings));
            tournament.is_open = primary_button(ui, say!("tournament.open")).clicked();
        }
    });
}

fn pause<G: TwoPlayerScene>(mut tournament: Single<&mut Tournament<G>>) {
    tournament.running.iter_mut().for_each(|(running, _)| running.pause());
}
