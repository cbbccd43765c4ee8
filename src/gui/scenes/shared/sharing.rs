//! Taking the game on show elsewhere: to a file, a picture, the clipboard or the editor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{GameRecord, Scene, Shown, Watched};
use crate::export::{self, USUAL_SIDE};
use crate::games::maze::cards::Deck;
use crate::gui::app::Screen;
use crate::gui::app::intents::{
    CopyGame, CopyText, EditGame, ExportAnimation, ExportPicture, Leave, Notice, SaveGame,
};
use crate::gui::app::session::{EditLevel, Session};
use crate::gui::board::Stage;
use crate::gui::screens::lab::Painted;
use crate::gui::ui::dialogs::save_level;
use crate::gui::ui::saving::Saving;
use crate::jobs::Job;
use crate::levels::{Level, Replay};
use crate::picture::Picture;
use crate::words::phrase;

pub(super) fn plugin<P: Scene>(app: &mut App) {
    let is_open = in_state(Screen::Game(P::KIND));
    app.add_observer(export_picture::<P>.run_if(is_open.clone()))
        .add_observer(export_animation::<P>.run_if(is_open.clone()))
        .add_observer(save::<P>.run_if(is_open.clone()))
        .add_observer(copy::<P>.run_if(is_open.clone()))
        .add_observer(edit.run_if(is_open));
}

#[derive(SystemParam)]
struct OnShow<'w, 's, P: Scene> {
    /// There is none while a maze grows, or at a card stop.
    game: Query<'w, 's, &'static GameRecord<P>, With<Watched>>,
    session: Res<'w, Session>,
}

impl<P: Scene> OnShow<'_, '_, P> {
    fn saved(&self) -> Level {
        saved_game(self.game.single().ok(), &self.session)
    }
}

/// The game so far, as a level that replays it.
pub(crate) fn saved_game<P: Scene>(game: Option<&GameRecord<P>>, session: &Session) -> Level {
    let mut replay = game.map_or_else(|| session.level.replay.clone(), |game| Replay::of(game));
    replay.seats.iter_mut().for_each(Deck::pack_into);
    Level { replay, ..session.level.clone() }
}

fn export_picture<P: Scene>(
    asked: On<ExportPicture>,
    mut commands: Commands,
    game: OnShow<P>,
    stage: Res<Stage>,
    shown: Option<Single<&Shown<Picture>>>,
) {
    if !stage.shows_blackboard {
        let (game, format) = (game.saved(), asked.0);
        let name = game.file_name(format.extension());
        let shown = shown.map(|shown| shown.0.clone());
        let paint = async move {
            export::still(&shown.unwrap_or_else(|| export::last_position(&game)), format, USUAL_SIDE).await
        };
        commands.spawn(Saving(name, Job::start(paint)));
    }
}

fn export_animation<P: Scene>(_: On<ExportAnimation>, mut commands: Commands, game: OnShow<P>) {
    let game = game.saved();
    commands.spawn(Saving(
        game.file_name("gif"),
        Job::start(async move { export::gif(&game, USUAL_SIDE).await }),
    ));
    commands.trigger(Notice(phrase!("ui-painting")));
}

fn save<P: Scene>(_: On<SaveGame>, mut commands: Commands, game: OnShow<P>, painted: Painted) {
    commands.trigger(save_level(painted.level(&game.session).unwrap_or_else(|| game.saved())));
}

fn copy<P: Scene>(_: On<CopyGame>, mut commands: Commands, game: OnShow<P>, painted: Painted) {
    let game = painted.level(&game.session).unwrap_or_else(|| game.saved());
    let game = Level { preamble: String::new(), ..game };
    commands.trigger(CopyText(game.to_ron()));
    commands.trigger(Notice(phrase!("ui-copied")));
}

fn edit(_: On<EditGame>, mut commands: Commands, session: Res<Session>, painted: Painted) {
    if session.is_play_test {
        commands.trigger(Leave)
    } else {
        commands.trigger(EditLevel(painted.level(&session).map_or_else(|| session.unplayed(), Session::new)))
    }
}
