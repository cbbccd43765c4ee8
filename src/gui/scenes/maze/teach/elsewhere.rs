//! The deck away from its stop: in the Lab, in a file, and as Python.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::teaching::Teaching;
use crate::engine::Spec;
use crate::games::maze::MazeLevel;
use crate::games::{AnySetup, GameKind};
use crate::gui::app::intents::{CopyText, EditAgent, Notice, OpenDeck};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::{Egui, GameSystems, Mode, Screen, TurnTo};
use crate::gui::scenes::maze::seats::LineUp;
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::{button_row, card, note, sheet};
use crate::levels::Level;
use crate::words::{phrase, say};

const RIVALS: [&str; 3] = ["left-hand", "pledge-left", "tremaux"];
const PYTHON_FILE: &str = "my_cards.py";

#[derive(Event, Clone)]
pub(super) enum TakeDeck {
    Race,
    File,
    Python,
}

/// The Lab has one of a stop's woods, as a maze like any other. Play leads back to the stop.
#[derive(Resource)]
struct Excursion {
    stop: Session,
    wood: AnySetup,
    racers: Option<Vec<Spec>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_deck).add_observer(open_deck);
    let systems = (
        go_to_lab.run_if(resource_exists::<Teaching>).run_if(in_state(Mode::Lab)),
        come_back.run_if(resource_exists::<Excursion>).run_if(not(resource_exists::<Teaching>)),
    );
    app.add_systems(Update, systems.in_set(GameSystems::Input));
}

fn take_deck(asked: On<TakeDeck>, mut commands: Commands, mut teaching: If<ResMut<Teaching>>) {
    match asked.event() {
        TakeDeck::Race => {
            teaching.wants_race = true;
            commands.trigger(TurnTo(Mode::Lab));
        }
        TakeDeck::File => commands.trigger(save_as("my-cards.ron", teaching.deck.to_ron())),
        TakeDeck::Python => teaching.shows_python = true,
    }
}

fn go_to_lab(mut commands: Commands, teaching: Res<Teaching>, session: Res<Session>) {
    let (wood, deck) = (&teaching.woods[teaching.wood], teaching.deck.seat());
    let (facing, solvable) = (Some(wood.start.facing), wood.shut_in.is_none());
    let wood = AnySetup::Maze(MazeLevel { facing, solvable, ..MazeLevel::new((*wood.start.forest).clone()) });
    let level = Level { name: session.level.name.clone(), ..Level::new("", wood.clone()) };
    // An agent that was asked for by name walks in the deck's place.
    let walker = Some(session.seats[0].clone()).filter(|seat| !seat.is_human()).unwrap_or(deck.clone());
    let racers =
        teaching.wants_race.then(|| [deck.clone()].into_iter().chain(RIVALS.map(Spec::named)).collect());
    let stop = session.unplayed().with_seats([if teaching.is_borrowed { deck } else { Spec::human() }]);
    commands.insert_resource(Excursion { stop, wood, racers });
    commands.trigger(OpenGame(
        Session { is_play_test: session.is_play_test, ..Session::new(level) }.with_seats([walker]),
    ));
}

fn come_back(
    mut commands: Commands,
    mut excursion: ResMut<Excursion>,
    (session, screen, mode): (Res<Session>, Res<State<Screen>>, Option<Res<State<Mode>>>),
) {
    if *screen.get() != Screen::Game(GameKind::Maze) || session.level.setup != excursion.wood {
        commands.remove_resource::<Excursion>();
    } else if mode.is_some_and(|mode| *mode.get() == Mode::Play) {
        commands.trigger(OpenGame(excursion.stop.clone()));
        commands.remove_resource::<Excursion>();
    } else if let Some(racers) = excursion.racers.take() {
        commands.trigger(LineUp(racers));
    }
}

/// It walks the maze on show, or else a small one.
fn open_deck(
    asked: On<OpenDeck>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    let on_show =
        session.filter(|_| *screen.get() == Screen::Game(GameKind::Maze)).map(|session| session.unplayed());
    let session =
        on_show.unwrap_or_else(|| Session::on_the_spot(&GameKind::Maze.title(), GameKind::Maze.starter()));
    if session.level.card_stop().is_none() {
        commands.trigger(TurnTo(Mode::Lab));
    }
    commands.trigger(OpenGame(session.with_seats([asked.0.clone()])));
}

pub(super) fn python_sheet(mut commands: Commands, egui: Res<Egui>, mut teaching: ResMut<Teaching>) {
    let mut open = teaching.shows_python;
    let mut pressed = None;
    sheet(&egui, say!("teach-python"), 680.0, &mut open, |ui| {
        note(ui, say!("teach-python.about"));
        pressed =
            button_row(ui, &[say!("teach-python.edit"), say!("teach-python.copy"), say!("dialog-save")]);
        card(ui, |ui| {
            let code =
                egui::Label::new(RichText::new(teaching.deck.to_python().trim_end()).monospace()).extend();
            egui::ScrollArea::horizontal().show(ui, |ui| ui.add(code));
        });
    });
    teaching.shows_python = open && pressed != Some(0);
    match pressed.map(|pressed| (pressed, teaching.deck.to_python())) {
        Some((0, code)) => commands.trigger(EditAgent(PYTHON_FILE.to_owned(), code)),
        Some((1, code)) => {
            commands.trigger(CopyText(code));
            commands.trigger(Notice(phrase!("teach-python.copied")));
        }
        Some((_, code)) => commands.trigger(save_as(PYTHON_FILE, code)),
        None => {}
    }
}
