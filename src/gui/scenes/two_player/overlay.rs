//! Further views of a two-player game, chosen in the right panel. Each is an entity that outlives the level,
//! so that a tournament is not lost with it.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{GameKind, Topic, TwoPlayerScene, Viewing, only_in};
use crate::gui::frame::Frame;
use crate::gui::ui::widgets::{dropdown, heading};
use crate::picture::Mark;
use crate::words::{Phrase, phrase, say};

/// What it knows is another component of its entity.
#[derive(Component)]
pub(crate) struct Overlay {
    game: GameKind,
    title: Phrase,
    /// Its place in the list.
    rank: usize,
    /// What it draws on the board, in place of the heat map.
    pub marks: Vec<Mark>,
}

pub(crate) fn spawn(app: &mut App, game: GameKind, title: Phrase, view: impl Component) {
    let world = app.world_mut();
    let rank = world.query::<&Overlay>().iter(world).count();
    world.spawn((Overlay { game, title, rank, marks: Vec::new() }, view));
}

/// Systems that run only while the overlay with a `V` is the one chosen.
pub(crate) fn while_chosen<G: TwoPlayerScene, V: Component, Marker>(
    systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>,
) -> ScheduleConfigs<ScheduleSystem> {
    only_in::<G, _>(systems).run_if(|games: Query<&Viewing<G>>, views: Query<(), With<V>>| {
        games.iter().any(|viewing| matches!(viewing.topic, Topic::Overlay(entity) if views.contains(entity)))
    })
}

#[derive(Event)]
pub(super) struct ChooseTopic(pub Topic);

/// The list at the head of the right panel.
#[derive(SystemParam)]
pub(super) struct Topics<'w, 's> {
    commands: Commands<'w, 's>,
    overlays: Query<'w, 's, (Entity, &'static Overlay)>,
}

impl Topics<'_, '_> {
    pub fn list(&mut self, ui: &mut Ui, game: GameKind, shown: Topic) {
        let overlays = self.overlays.iter().sort_by_key::<&Overlay, _>(|overlay| overlay.rank);
        let overlays = overlays.filter(|(_, overlay)| overlay.game == game);
        let usual = [(Topic::Thinking, phrase!("two-player-view-thinking"))];
        let (topics, titles): (Vec<_>, Vec<_>) = usual
            .into_iter()
            .chain(overlays.map(|(entity, overlay)| (Topic::Overlay(entity), overlay.title.clone())))
            .unzip();
        let shown = topics.iter().position(|topic| *topic == shown).unwrap_or(0);
        heading(ui, say!("two-player-view"));
        dropdown(ui, "view", &titles[shown], &titles)
            .inspect(|&picked| self.commands.trigger(ChooseTopic(topics[picked])));
    }
}

/// The chosen overlay's hold on the right panel.
#[derive(SystemParam)]
pub(crate) struct OverlayPanel<'w, 's, G: TwoPlayerScene> {
    frame: Frame<'w, 's>,
    topics: Topics<'w, 's>,
    viewing: Single<'w, 's, &'static Viewing<G>>,
}

impl<G: TwoPlayerScene> OverlayPanel<'_, '_, G> {
    pub fn show(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.frame.mind_panel(|ui| {
            self.topics.list(ui, G::GAME, self.viewing.topic);
            contents(ui);
        });
    }
}
