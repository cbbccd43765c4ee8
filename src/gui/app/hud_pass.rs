//! Runs egui once a frame, before the game's own systems, so that a click acts in the same frame.

use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::{ScheduleBuildSettings, ScheduleLabel};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContextSettings, EguiFullOutput, EguiInput, EguiPostUpdateSet, egui};

use super::{GameSystems, Mode};

/// The schedule in which panels are drawn.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hud;

/// The order of [`Hud`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HudSystems {
    /// Shares the window out between the bars, the panels and the board.
    Layout,
    /// A scene fills its panels.
    Scene,
    /// The timeline, and the banner at the end of a game.
    Timeline,
    /// The other banners.
    Banners,
    /// A scene fills Play's page. In Play, the three sets before this do not run.
    Play,
    /// The board takes the room that is left.
    Board,
    /// Dialogs and notices.
    Overlays,
}

/// The window's egui context.
#[derive(Resource, Deref, Default)]
pub(crate) struct Egui(egui::Context);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Egui>();
    // Intents are obeyed once every panel is drawn, so that all the panels of a frame show one game.
    app.edit_schedule(Hud, |schedule| {
        schedule.set_build_settings(ScheduleBuildSettings { auto_insert_apply_deferred: false, ..default() });
    });
    app.configure_sets(
        Hud,
        (
            HudSystems::Layout,
            (HudSystems::Scene, HudSystems::Timeline, HudSystems::Banners)
                .chain()
                .run_if(not(in_state(Mode::Play))),
            HudSystems::Play.run_if(in_state(Mode::Play)),
            HudSystems::Board,
            HudSystems::Overlays,
        )
            .chain(),
    );
    // Otherwise a glyph that is new would be blank for a frame, or for as long as the window sleeps.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, run_pass.in_set(GameSystems::Hud));
}

fn spawn_camera(mut commands: Commands, egui: Res<Egui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = egui.0.clone();
    commands.spawn((
        Camera2d,
        // Sprites bring their own smooth edges.
        Msaa::Off,
        Projection::Orthographic(OrthographicProjection {
            viewport_origin: vec2(0.0, 1.0),
            ..OrthographicProjection::default_2d()
        }),
        context,
        bevy_egui::PrimaryEguiContext,
        EguiContextSettings { run_manually: true, ..default() },
    ));
}

fn run_pass(world: &mut World, mut modifiers: Local<egui::Modifiers>) -> Result {
    let mut input = world.query::<&mut EguiInput>().single_mut(world)?.take();
    // bevy_egui reports the modifiers every frame, and any event keeps the window awake.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    let context = world.resource::<Egui>().0.clone();
    let output = context.run_ui(input, |_| world.run_schedule(Hud));
    world.query::<&mut EguiFullOutput>().single_mut(world)?.0 = Some(output);
    Ok(())
}
