//! The scene of Blocks.

mod draft;
mod hud;
mod input;
mod render;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::GameKind;
use super::shared::{Scene, only_in};
use super::sliding::{self, Note, PuzzleScene};
use crate::engine::Position;
use crate::games::blocks::{Blocks, BlocksLevel, Plan, Slide};
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::screens::editor::Draft;
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    type P = Blocks;
    let systems = (
        input::slide.in_set(GameSystems::Input),
        (render::draw_floor, render::place_blocks, render::draw_hint).in_set(GameSystems::Render),
    );
    app.add_plugins(sliding::plugin::<P>).add_systems(Update, only_in::<P, _>(systems));
    app.add_systems(OnEnter(Screen::Game(P::KIND)), render::spawn_blocks);
    app.add_systems(Hud, only_in::<P, _>(hud::panels.in_set(HudSystems::Scene)));
}

impl Scene for Blocks {
    const KIND: GameKind = GameKind::Blocks;
    const STEPS_A_SECOND: f32 = 4.0;
    type Setup = BlocksLevel;
    type Note = Note<Self>;

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        sliding::shortcuts([
            (phrase!("blocks-key-drag"), phrase!("blocks-key-drag.effect")),
            (phrase!("key-click"), phrase!("blocks-key-click")),
            (phrase!("key-arrows-enter"), phrase!("blocks-key-arrows")),
        ])
    }

    fn draft(level: &BlocksLevel) -> Box<dyn Draft> {
        Box::new(draft::BlocksDraft::new(level))
    }
}

impl PuzzleScene for Blocks {
    fn sketch(&self) -> Picture {
        Plan::of(self).drawn()
    }

    /// A slide makes room for the next piece that enters a cell which it has left.
    fn advice(&self, solution: &[Slide]) -> [Phrase; 2] {
        let (first, is_load) = (solution[0].piece, |piece: usize| self.pieces()[piece].goal.is_some());
        let before_load = solution.iter().map(|slide| slide.piece).take_while(|&piece| !is_load(piece));
        let plan = phrase!("hint-blocks.plan", others = before_load.collect::<HashSet<_>>().len());
        let distance = |blocks: &Self| {
            let goal = blocks.pieces()[first].goal?;
            Some(blocks.grid().distance(blocks.anchors()[first].into(), goal.into()))
        };
        let mut blocks = self.after(solution[0]);
        if distance(&blocks) < distance(self) {
            return [plan, phrase!("hint-blocks.nearer")];
        }
        let left: Vec<_> =
            self.cells(first).filter(|&cell| blocks.cells(first).all(|own| own != cell)).collect();
        let enters = solution[1..].iter().find(|&&slide| {
            blocks.play(slide);
            blocks.cells(slide.piece).any(|cell| left.contains(&cell))
        });
        let reason = match enters.map(|slide| slide.piece).filter(|&piece| piece != first) {
            Some(piece) if is_load(piece) => phrase!("hint-blocks.for-load"),
            Some(_) => phrase!("hint-blocks.for-other"),
            None => phrase!("hint-blocks.on-its-way"),
        };
        [plan, reason]
    }
}
