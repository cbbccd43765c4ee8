//! Works the game as a person would: it reads the words on the screen, and clicks on them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{FileDragAndDrop, RequestRedraw, WindowCloseRequested, WindowResized};
use bevy_egui::egui::{self, Event, Key, Modifiers, Pos2};
use bevy_egui::{EguiFullOutput, EguiInput};
use tempfile::TempDir;

use crate::engine::Spec;
use crate::files::Source;
use crate::gui::Launch;
use crate::gui::app::intents::{Exit, Intent};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::transport::Transport;
use crate::gui::app::words_on_show::words_on_show;
use crate::gui::app::{Egui, Mode, Screen, TurnTo, loading};
use crate::gui::board::Stage;
use crate::gui::frame::Finale;
use crate::gui::scenes::shared::{GameRecord, Scene, Watched};
use crate::gui::screens::play::Reward;
use crate::gui::ui::theme;
use crate::levels::{Level, Replay};
use crate::platform::Instant;
use crate::profile::Store;

const FRAME: Duration = Duration::from_millis(100);
/// Only a hang waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Driver {
    pub app: App,
    pub window: egui::Vec2,
    pub has_exited: bool,
    /// What was last copied.
    pub clipboard: String,
    frames: u32,
    /// The text of the last frame, back to front, each with its place.
    words: Vec<(String, egui::Rect)>,
    pub focus_ring: Option<egui::Rect>,
}

impl Driver {
    /// The game at its menu.
    pub fn start() -> Self {
        Self::launch(Launch::default())
    }

    /// The same, keeping its work in a folder. Any other keeps it in memory.
    pub fn at_home(home: &Path) -> Self {
        Self::with(Launch::default(), Persistence::of(Store::open(home.to_owned())))
    }

    /// The same, in a new folder.
    pub fn at_new_home() -> (TempDir, Self) {
        let home = tempfile::tempdir().unwrap();
        let driver = Self::at_home(home.path());
        (home, driver)
    }

    /// The game once something has been asked for at its menu.
    pub fn after(intent: impl Into<Intent>) -> Self {
        let mut driver = Self::start();
        driver.ask(intent);
        driver
    }

    pub fn exit(&mut self) {
        self.ask(Exit);
        assert!(self.has_exited, "{:?}", self.texts());
    }

    pub fn launch(launch: Launch) -> Self {
        Self::with(launch, Persistence::default())
    }

    fn with(launch: Launch, persistence: Persistence) -> Self {
        let mut app = App::new();
        app.insert_resource(persistence);
        app.add_plugins((loading::embedded_source, MinimalPlugins, AssetPlugin::default(), StatesPlugin));
        app.init_asset::<Image>().init_asset::<Font>().init_asset_loader::<bevy::text::FontLoader>();
        app.add_message::<RequestRedraw>()
            .add_message::<FileDragAndDrop>()
            .add_message::<WindowCloseRequested>()
            .add_message::<WindowResized>();
        app.insert_resource(launch).insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.add_plugins(crate::gui::plugin);
        // Jobs are counted by the thread that starts them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let mut driver = Self {
            app,
            window: egui::vec2(1280.0, 720.0),
            has_exited: false,
            clipboard: String::new(),
            frames: 0,
            words: Vec::new(),
            focus_ring: None,
        };
        driver.wait_until("the end of loading", |driver| driver.screen() != Screen::Loading);
        driver.settle();
        driver
    }

    /// The game in a level given as RON.
    pub fn playing(ron: &str, seats: &[&str]) -> Self {
        let mut driver = Self::start();
        driver.open(level_of(ron), seats);
        driver
    }

    /// The same in Play, with its how-to-play read.
    pub fn in_play(ron: &str, seats: &[&str]) -> Self {
        let mut driver = Self::playing(ron, seats);
        driver.keys(&[Key::L]);
        driver.click("Got it ›");
        driver
    }

    /// The same with no glimpse of the Lab, and with its how-to-play unread.
    pub fn straight_to_play(ron: &str, seats: &[&str]) -> Self {
        let mut driver = Self::start();
        driver.open_in_play(ron, seats);
        driver
    }

    /// Opens a level in the Lab.
    pub fn open(&mut self, level: Level, seats: &[&str]) {
        self.trigger(TurnTo(Mode::Lab));
        let seats = seats.iter().map(|seat| seat.parse::<Spec>().unwrap());
        self.ask(OpenGame(Session { seed: 1, ..Session::new(level) }.with_seats(seats)));
    }

    /// Opens a level given as RON, with no glimpse of the Lab.
    pub fn open_in_play(&mut self, ron: &str, seats: &[&str]) {
        let seats = seats.iter().map(|seat| seat.parse::<Spec>().unwrap());
        self.trigger(TurnTo(Mode::Play));
        self.ask(OpenGame(Session::new(level_of(ron)).with_seats(seats)));
    }

    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.trigger(intent);
        self.settle();
    }

    /// As [`Self::ask`], with no frame after it.
    pub fn trigger(&mut self, intent: impl Into<Intent>) {
        let world = self.app.world_mut();
        intent.into().trigger(&mut world.commands());
        world.flush();
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        self.settle();
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.frames += 1;
        let points = self.window / self.resource::<Egui>().zoom_factor();
        let world = self.app.world_mut();
        if let Ok(mut input) = world.query::<&mut EguiInput>().single_mut(world) {
            input.events = events;
            input.time = Some((FRAME * self.frames).as_secs_f64());
            input.screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, points));
        }
        self.app.update();
        self.has_exited |= self.app.should_exit().is_some();
        let world = self.app.world_mut();
        if let Some(mut output) =
            world.query::<&mut EguiFullOutput>().single_mut(world).ok().and_then(|mut output| output.0.take())
        {
            output.textures_delta.clear();
            if let Some(egui::OutputCommand::CopyText(text)) = output.platform_output.commands.pop() {
                self.clipboard = text;
            }
            self.words = words_on_show(&output);
            self.focus_ring = output.shapes.iter().find_map(|clipped| match &clipped.shape {
                egui::Shape::Rect(ring) if ring.stroke == theme::focus() => Some(ring.rect),
                _ => None,
            });
        }
    }

    /// Enough frames for an intent to change the screen, and for the panels to find their sizes.
    pub fn settle(&mut self) {
        (0..6).for_each(|_| self.frame(Vec::new()));
    }

    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "{what} never came; the screen says {:?}", self.texts());
            std::thread::sleep(Duration::from_millis(2));
            self.frame(Vec::new());
        }
    }

    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |driver| driver.shows(words));
        self.settle();
    }

    pub fn wait_for_jobs(&mut self) {
        self.wait_until("the end of every job but the folders' watcher", |_| {
            crate::jobs::unfinished_jobs() <= 1
        });
        self.settle();
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words.iter().any(|(text, _)| text.contains(words))
    }

    pub fn texts(&self) -> Vec<&str> {
        self.words.iter().map(|(text, _)| text.as_str()).collect()
    }

    pub fn places_of_words(&self) -> Vec<Pos2> {
        self.words.iter().map(|(_, place)| place.center()).collect()
    }

    /// Where the topmost text that is exactly `label` is.
    pub fn place_of(&self, label: &str) -> Pos2 {
        let found = self.words.iter().rfind(|(text, _)| text == label);
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.texts())).1.center()
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.place_of(label));
    }

    /// Clicks a place on the board, in the picture's units.
    pub fn click_board(&mut self, x: f32, y: f32) {
        let point = self.resource::<Stage>().to_screen(vec2(x, y));
        self.click_at(egui::pos2(point.x, point.y));
    }

    /// Clicks tic-tac-toe's cells, by their letters.
    pub fn chalk(&mut self, cells: &str) {
        for cell in cells.bytes().map(|letter| letter - b'a') {
            self.click_board(f32::from(cell % 3) + 0.5, f32::from(cell / 3) + 0.5);
        }
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.drag(pos, &[]);
    }

    /// Presses at one place, moves through the others, and lets go.
    pub fn drag(&mut self, from: Pos2, through: &[Pos2]) {
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![button_event(from, true)]);
        through.iter().for_each(|&point| self.frame(vec![Event::PointerMoved(point)]));
        self.frame(vec![button_event(*through.last().unwrap_or(&from), false)]);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.to_owned())]);
        self.settle();
    }

    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.keys(&[Key::Enter]);
    }

    /// The words of every drawing, on the board or the blackboard.
    pub fn drawn_words(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text2d>().iter(world).map(|text| text.0.clone()).collect()
    }

    pub fn press(&mut self, key: Key, modifiers: Modifiers) {
        self.frame(vec![key_event(key, true, modifiers)]);
        self.frame(vec![key_event(key, false, modifiers)]);
        self.settle();
    }

    /// Presses keys one after another, with no modifier.
    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(key, Modifiers::NONE));
    }

    /// The words within the ring that marks the keyboard's focus. `None` if no ring is drawn.
    pub fn focused_words(&self) -> Option<Vec<&str>> {
        let ring = self.focus_ring?;
        // What is under a sheet or a list comes first, so the widget's own words are the last.
        let within = self.words.iter().rev().filter(|(_, place)| ring.contains(place.center()));
        Some(within.map(|(text, _)| text.as_str()).collect())
    }

    /// Presses `key` until the focus is on the widget that says `label`, and then Enter.
    pub fn choose_by(&mut self, key: Key, label: &str) {
        for _ in 0..80 {
            if self.focused_words().is_some_and(|words| words.iter().take(2).any(|text| *text == label)) {
                return self.keys(&[Key::Enter]);
            }
            self.keys(&[key]);
        }
        panic!("{key:?} never reaches {label:?} among {:?}", self.texts());
    }

    pub fn play_instantly(&mut self) {
        self.app.insert_resource(Transport::new(f32::INFINITY));
    }

    pub fn play_to_the_end(&mut self) {
        self.play_instantly();
        self.wait_until("the end", |driver| driver.has_ended());
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(in crate::gui) fn screen(&self) -> Screen {
        self.app.world().get_resource::<State<Screen>>().map_or(Screen::Loading, |state| *state.get())
    }

    pub fn has_ended(&self) -> bool {
        self.resource::<Finale>().0.is_some()
    }

    /// Those of the ending on show.
    pub fn stars(&self) -> Option<u8> {
        self.resource::<Reward>().earned.map(|(score, _)| score.stars)
    }

    /// The record that the panels speak of.
    pub fn record<P: Scene>(&mut self) -> &GameRecord<P> {
        let world = self.app.world_mut();
        world.query_filtered::<&GameRecord<P>, With<Watched>>().single(world).unwrap()
    }

    /// The game as Save would write it.
    pub fn saved<P: Scene>(&mut self) -> Replay {
        Replay::of(self.record::<P>())
    }

    pub fn single<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }
}

pub(super) fn level_of(ron: &str) -> Level {
    Level::from_ron(&Source::decode("test.ron", ron.as_bytes()).unwrap()).unwrap()
}

pub(crate) fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub(super) fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}
