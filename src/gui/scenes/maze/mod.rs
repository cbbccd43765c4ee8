//! Caperucita's forest: one walk, a race, or a maze that is growing.

mod ai;
mod camera;
mod draft;
mod growing;
mod hud;
mod input;
mod lanes;
mod outing;
mod render;
#[cfg(test)]
mod tests;
mod traces;

use bevy::prelude::*;

use crate::engine::{Spec, Worker};
use crate::games::GameKind;
use crate::games::maze::{self, MazeLevel, Way};
use crate::gui::editor::Draft;
use crate::gui::scene::{self, Ending, Scene};
use crate::gui::session::Session;
use crate::gui::{Hud, HudStep, Step};
use crate::levels::{AnySetup, Level, Replay};
use crate::playthrough::{Best, Timeline};
use crate::words::{Decimal, Phrase, phrase};
use camera::Camera;
use growing::Growing;
use lanes::Lanes;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(scene::plugin::<MazeScene>).init_resource::<Show>().init_resource::<hud::Forms>();
    app.add_systems(Hud, hud::panels.in_set(HudStep::Scene).run_if(resource_exists::<MazeScene>));
    let systems = (
        input::steer.in_set(Step::Input),
        ai::listen.in_set(Step::Ai),
        (camera::aim, render::draw).chain().in_set(Step::Render),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<MazeScene>));
}

/// What is drawn over the forest. It outlasts a change of level.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Show {
    trail: bool,
    /// Marks, compass, hand, numbers and frontier.
    mind: bool,
    fog: bool,
}

impl Default for Show {
    fn default() -> Self {
        Self { trail: true, mind: true, fog: false }
    }
}

#[derive(Resource)]
pub(crate) struct MazeScene {
    lanes: Lanes,
    /// While there is one, it has the board and the timeline.
    growing: Option<Growing>,
    /// A shortest route from the entrance, once the surveyor has reported.
    shortest: Option<Vec<Way>>,
    surveyor: Option<Worker<(), Option<Vec<Way>>>>,
    comparison: hud::Comparison,
    camera: Camera,
    /// The steps that a click would take.
    aimed: Vec<Way>,
    distant_view: render::DistantView,
}

impl MazeScene {
    fn closing_words(&self, ending: &maze::Ending) -> Phrase {
        let steps = self.lanes.watched().now.steps;
        match (ending, self.shortest.as_ref().map(Vec::len)) {
            (maze::Ending::Solved, Some(shortest)) if steps == shortest => {
                phrase!("maze-home-by-shortest", steps = steps)
            }
            (maze::Ending::Solved, Some(shortest)) => {
                phrase!("maze-home", steps = Decimal(steps as f64, 0), shortest = Decimal(shortest as f64, 0))
            }
            _ => ending.in_words(),
        }
    }
}

impl Scene for MazeScene {
    type Setup = MazeLevel;
    const KIND: GameKind = GameKind::Maze;
    const STEPS_A_SECOND: f32 = 8.0;

    fn open(level: &MazeLevel, session: &Session) -> Self {
        let forest = level.forest.clone();
        Self {
            lanes: Lanes::resume(level, session),
            growing: None,
            shortest: None,
            surveyor: Some(Worker::spawn(move |_| forest.shortest_route(forest.entrance()))),
            comparison: default(),
            camera: default(),
            aimed: Vec::new(),
            distant_view: default(),
        }
    }

    fn timeline(&mut self) -> &mut dyn Timeline {
        match &mut self.growing {
            Some(growing) => growing,
            None => &mut self.lanes,
        }
    }

    fn can_advance(&self) -> bool {
        self.growing.is_none() && self.lanes.is_recording()
    }

    fn is_busy(&self) -> bool {
        self.lanes.is_recording() || self.surveyor.is_some() || self.comparison.is_running()
    }

    fn undo(&mut self) {
        if self.growing.is_some() || !self.lanes.undo_run() {
            let before = self.timeline().cursor().saturating_sub(1);
            self.timeline().seek(before);
        }
    }

    fn restart(&mut self) {
        match &mut self.growing {
            Some(growing) => growing.seek(0),
            None => self.lanes.restart(),
        }
    }

    fn setup(&self) -> AnySetup {
        AnySetup::Maze(self.growing.as_ref().map_or(&self.lanes.level, |growing| &growing.level).clone())
    }

    /// Nobody plays a maze that is growing.
    fn seats(&self) -> Vec<Spec> {
        Vec::from_iter(self.growing.is_none().then(|| self.lanes.watched().seat().clone()))
    }

    fn saved(&self, session: &Session) -> Level {
        let replay = Replay { seats: self.seats(), seed: Some(session.seed), played: self.played() };
        self.growing.as_ref().map_or_else(|| Level { replay, ..session.level.clone() }, Growing::to_level)
    }

    fn played(&self) -> Vec<String> {
        let moves = self.lanes.watched().past().iter().filter_map(outing::Beat::way);
        moves.filter(|_| self.growing.is_none()).map(|way| way.letter().to_owned()).collect()
    }

    fn ending(&self) -> Option<Ending> {
        if self.growing.is_some() || self.surveyor.is_some() || !self.lanes.is_over() {
            return None;
        }
        if self.lanes.is_race() {
            let winners = self.lanes.winners();
            let names: Vec<_> = winners.iter().map(|lane| lane.name()).collect();
            let message = match winners.first() {
                Some(first) => phrase!("maze-race-won", names = names.join(" · "), steps = first.now.steps),
                None => phrase!("maze-race-nobody"),
            };
            return Some(Ending {
                message,
                is_triumph: winners.iter().any(|lane| lane.seat().is_human()),
                result: None,
            });
        }
        let lane = self.lanes.watched();
        let ending = lane.ending()?;
        let is_triumph = ending == maze::Ending::Solved;
        let result = (is_triumph && lane.is_all_by_hand()).then_some(Best::Steps(lane.now.steps as _));
        Some(Ending { message: self.closing_words(&ending), is_triumph, result })
    }

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("maze-key-arrows"), phrase!("maze-key-arrows.does")),
            (phrase!("key-click"), phrase!("maze-key-click")),
            (Phrase::verbatim("T"), phrase!("maze-key-switch")),
            (phrase!("maze-key-wheel"), phrase!("maze-key-wheel.does")),
            (Phrase::verbatim("F   0"), phrase!("maze-key-camera")),
        ]
    }

    fn draft(level: &MazeLevel) -> Box<dyn Draft> {
        Box::new(draft::Planting::new(level))
    }
}
