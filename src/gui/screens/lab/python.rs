//! Seats a Python file that is dropped on the window, or opened.

use bevy::prelude::*;

use super::{Staged, position_of};
use crate::engine::Spec;
use crate::external::python::Role;
use crate::files::file_name;
use crate::games::GameKind;
use crate::gui::app::Screen;
use crate::gui::app::intents::{Notice, OpenScript};
use crate::gui::app::lab::{Cue, LabState};
use crate::gui::app::scripts::outline;
use crate::gui::app::session::{OpenGame, Session};
use crate::lab::{Exhibit, LabView};
use crate::words::phrase;

/// It takes a seat in the game on show if it suits that, and otherwise opens in the tree of a game that it suits.
pub(super) fn open(
    asked: On<OpenScript>,
    mut commands: Commands,
    (screen, lab): (Res<State<Screen>>, LabState),
    (session, staged): (Option<Res<Session>>, Option<Res<Staged>>),
) {
    let file = &asked.0;
    let outline = outline(file);
    let seat_in = |session: Session| {
        let (seat, role) = outline.seats(file, session.level.kind().name()).into_iter().next()?;
        Some((session, seat, role))
    };
    let on_show =
        session.as_deref().filter(|_| matches!(screen.get(), Screen::Game(_))).cloned().and_then(seat_in);
    let stays = on_show.is_some();
    let starter = |kind: GameKind| Session::on_the_spot(&kind.title(), kind.starter());
    let elsewhere = || seat_in(starter(GameKind::from_name(outline.likely_game()?)?));
    let Some((mut session, seat, role)) = on_show.or_else(elsewhere) else {
        let name = file_name(file);
        return commands.trigger(Notice(phrase!("python-nothing-to-call", file = name)));
    };
    let place = session.seats.iter().rposition(|taken| !taken.is_human());
    let place = place.unwrap_or(session.seats.len() - 1);
    session.seats[place] = seat.clone();
    let in_tree = staged.as_ref().filter(|_| stays && lab.searches() > 0);
    // A tournament's player is first something to play against.
    let shows_tree = role.has_tree() && (stays || role != Role::Player);
    if (!stays || in_tree.is_some()) && *screen.get() != Screen::Editor {
        let exhibit =
            in_tree.map_or_else(|| Exhibit::of(position_of(&session.level)), |staged| staged.0.clone());
        commands.insert_resource(Cue::of(with_search(exhibit, seat, shows_tree)));
    }
    commands.trigger(OpenGame(session));
}

fn with_search(exhibit: Exhibit, search: Spec, shows_tree: bool) -> Exhibit {
    let view = if shows_tree { exhibit.view } else { LabView::Board };
    let agents = [search].into_iter().chain(exhibit.agents.iter().skip(1).cloned()).collect();
    Exhibit { view, agents, moment: usize::MAX, ..exhibit }
}
