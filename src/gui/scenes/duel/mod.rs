//! The scene that every two-player game shares.

mod ai;
mod coach;
mod draft;
mod hud;
mod input;
mod lens;
pub(super) mod mcts_view;
mod render;
mod review;
mod table;

use bevy::prelude::*;

pub(crate) use lens::Lens;
pub(super) use render::{ghost, number_on};
pub(crate) use table::Table;

use crate::engine::{Outcome, Side, Spec};
use crate::games::duel::{Duel, DuelLevel};
use crate::games::{GameKind, Ultimate};
use crate::gui::editor::Draft;
use crate::gui::scene::{self, Ending, Scene};
use crate::gui::session::Session;
use crate::gui::{Hud, HudStep, Screen, Step};
use crate::levels::AnySetup;
use crate::playthrough::{Best, Timeline};
use crate::words::{Phrase, phrase};
use coach::Coach;
use lens::Lenses;

/// What a game adds to the shared scene.
pub(crate) trait DuelScreen: Duel {
    /// The views that follow the thinking and the review in the right panel.
    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![mcts_view::lens(), super::tournament::lens(&["easy", "medium", "hard", "random"], 10)]
    }
}

impl DuelScreen for Ultimate {}

pub(crate) fn plugin<G: DuelScreen>(app: &mut App) {
    app.add_plugins(scene::plugin::<DuelScene<G>>);
    app.insert_resource(Lenses(G::lenses())).add_systems(OnExit(Screen::Game(G::KIND)), lens::put_away::<G>);
    app.add_systems(Hud, hud::panels::<G>.in_set(HudStep::Scene).run_if(resource_exists::<DuelScene<G>>));
    let systems = (
        input::choose::<G>.in_set(Step::Input),
        ai::think::<G>.in_set(Step::Ai),
        render::draw::<G>.in_set(Step::Render),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<DuelScene<G>>));
}

#[derive(Resource)]
pub(crate) struct DuelScene<G: Duel> {
    pub table: Table<G>,
    coach: Coach<G>,
    view: View,
    show: Show,
    /// The move under the pointer or the keyboard's cursor.
    aimed: Option<G::Move>,
    /// The expected line of the candidate under the pointer.
    previewed: Vec<G::Move>,
}

/// What the right panel is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Thinking,
    Review,
    Lens(usize),
}

/// What is drawn over the board.
struct Show {
    candidates: bool,
    move_numbers: bool,
}

impl<G: Duel> DuelScene<G> {
    fn result(&self) -> Option<(Phrase, bool)> {
        let table = &self.table;
        let position = table.game.position();
        let is_person = |side: Side| table.seat(side).is_human();
        if let Some((side, cause)) = table.forfeit() {
            return Some((
                phrase!("duel-forfeit", side = position.side_name(*side), cause = cause.clone()),
                false,
            ));
        }
        Some(match position.outcome()? {
            Outcome::Draw if table.is_challenge_met() => (phrase!("duel-challenge-met"), true),
            Outcome::Draw => (phrase!("duel-draw"), false),
            Outcome::Win(_) if table.is_challenge_met() => (phrase!("duel-challenge-met"), true),
            Outcome::Win(side) if is_person(side) && !is_person(side.other()) => {
                (phrase!("duel-you-win"), true)
            }
            Outcome::Win(side) if is_person(side) => {
                (phrase!("duel-side-wins", side = position.side_name(side)), true)
            }
            Outcome::Win(side) => {
                let message =
                    phrase!("duel-wins", side = position.side_name(side), player = table.player_name(side));
                (message, !is_person(side.other()))
            }
        })
    }
}

impl<G: DuelScreen> Scene for DuelScene<G> {
    type Setup = DuelLevel<G>;
    const KIND: GameKind = G::KIND;
    const STEPS_A_SECOND: f32 = 2.0;

    fn open(level: &DuelLevel<G>, session: &Session) -> Self {
        Self {
            table: Table::new(level, session),
            coach: Coach::default(),
            view: View::Thinking,
            show: Show { candidates: level.challenge.is_none(), move_numbers: false },
            aimed: None,
            previewed: Vec::new(),
        }
    }

    fn timeline(&mut self) -> &mut dyn Timeline {
        &mut self.table.game
    }

    fn can_advance(&self) -> bool {
        self.table.awaits_agent() && !self.coach.holds_play(&self.table)
    }

    fn is_busy(&self) -> bool {
        self.table.is_thinking() || self.coach.is_busy()
    }

    fn undo(&mut self) {
        self.table.undo();
    }

    fn restart(&mut self) {
        self.table.restart();
    }

    fn setup(&self) -> AnySetup {
        AnySetup::of(self.table.level.clone())
    }

    fn seats(&self) -> Vec<Spec> {
        Side::BOTH.map(|side| self.table.seat(side).clone()).to_vec()
    }

    fn played(&self) -> Vec<String> {
        self.table.game.past_names()
    }

    fn ending(&self) -> Option<Ending> {
        let (message, is_triumph) = self.result()?;
        let people = Side::BOTH.iter().filter(|&&side| self.table.seat(side).is_human()).count();
        let result = match self.table.game.position().outcome() {
            Some(Outcome::Win(_)) if is_triumph => Some(Best::Won),
            Some(Outcome::Draw) if is_triumph || self.table.level.challenge.is_none() => Some(Best::Drawn),
            _ => None,
        };
        Some(Ending { message, is_triumph, result: result.filter(|_| people == 1) })
    }

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("key-click"), phrase!("duel-key-play")),
            (phrase!("key-arrows-enter"), phrase!("duel-key-aim")),
            (Phrase::verbatim("H"), phrase!("ui-hint")),
        ]
    }

    fn draft(level: &DuelLevel<G>) -> Box<dyn Draft> {
        Box::new(level.clone())
    }
}
