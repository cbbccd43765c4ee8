//! Turns drags, clicks and keys into slides.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::engine::Position;
use crate::games::blocks::{Blocks, Slide};
use crate::games::sliding::{Way, board};
use crate::gui::app::OnScreen;
use crate::gui::input::controls::Controls;
use crate::gui::scenes::sliding::PuzzleView;

/// How far the pointer must pull, in cells, before a piece steps. Over a half, so that it cannot flicker.
const PULL: f32 = 0.55;

/// What the player has hold of.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(OnScreen)]
pub(super) struct Grip {
    /// The piece last touched, which the arrow keys move.
    pub chosen: Option<usize>,
    /// While it is dragged: from its anchor's centre to where it is held.
    offset: Option<Vec2>,
    /// Whether the drag under way has moved it.
    has_slid: bool,
    /// How far it leans from its cells towards the pointer.
    pub lean: Vec2,
}

pub(super) fn slide(
    mut commands: Commands,
    controls: Res<Controls>,
    view: PuzzleView<Blocks>,
    mut held: Single<&mut Grip>,
) {
    let (blocks, mut grip) = (view.game.position(), Grip { lean: Vec2::ZERO, ..**held });
    if view.watched_moment().is_some() || blocks.is_over() {
        grip = Grip::default();
    } else {
        let keyed = grip.use_keys(&controls, blocks);
        let slides = keyed.map_or_else(|| grip.drag(&controls, blocks), |slide| vec![slide]);
        let has_slid = grip.has_slid || !slides.is_empty();
        view.play(&mut commands, slides, grip.has_slid);
        grip.has_slid = has_slid && grip.offset.is_some();
    }
    held.set_if_neq(grip);
}

impl Grip {
    /// Each step counts as it is made, so it does not matter where a drag ends.
    fn drag(&mut self, controls: &Controls, blocks: &Blocks) -> Vec<Slide> {
        let under = |point| blocks.owners()[board::cell_at(blocks.grid(), point)?];
        if let Some((point, piece)) = controls.pressed.and_then(|point| Some((point, under(point)?))) {
            (self.chosen, self.offset) = (Some(piece), Some(point - anchor(blocks, piece)));
        }
        let (wanted, mut slides) =
            (self.offset.zip(controls.pointer).map(|(offset, pointer)| pointer - offset), Vec::new());
        self.offset.take_if(|_| !controls.is_held);
        match (self.chosen, controls.clicked, wanted) {
            (Some(piece), Some(point), _) => slides.extend(slide_for_click(blocks, piece, point)),
            (Some(piece), _, Some(wanted)) => {
                let mut blocks = blocks.clone();
                while let Some((slide, pull)) =
                    strongest_pull(&blocks, piece, wanted).filter(|_| !blocks.is_over())
                {
                    if pull < PULL {
                        self.lean = if controls.is_held { slide.way.heading() * pull } else { Vec2::ZERO };
                        break;
                    }
                    blocks.play(slide);
                    slides.push(slide);
                }
            }
            _ => {}
        }
        slides
    }

    fn use_keys(&mut self, controls: &Controls, blocks: &Blocks) -> Option<Slide> {
        if controls.key(Key::Enter) {
            let legal = blocks.legal_moves();
            self.chosen = legal
                .iter()
                .find(|slide| Some(slide.piece) > self.chosen)
                .or(legal.first())
                .map(|slide| slide.piece);
        }
        // If the chosen piece cannot go that way, another that can does.
        let way = controls.way()?;
        let that_way = blocks.legal_moves().into_iter().filter(|slide| slide.way == way);
        that_way
            .min_by_key(|slide| Some(slide.piece) != self.chosen)
            .inspect(|slide| self.chosen = Some(slide.piece))
    }
}

pub(super) fn anchor(blocks: &Blocks, piece: usize) -> Vec2 {
    board::centre(blocks.grid(), blocks.anchors()[piece].into())
}

fn slides(blocks: &Blocks, piece: usize) -> impl Iterator<Item = Slide> {
    Way::ALL.into_iter().map(move |way| Slide { piece, way }).filter(|&slide| blocks.allows(slide))
}

/// The legal slide that best takes a piece's anchor towards `wanted`, and how far off that is.
fn strongest_pull(blocks: &Blocks, piece: usize, wanted: Vec2) -> Option<(Slide, f32)> {
    let pulls =
        slides(blocks, piece).map(|slide| (slide, (wanted - anchor(blocks, piece)).dot(slide.way.heading())));
    pulls.filter(|&(_, pull)| pull > 0.0).max_by(|one, other| one.1.total_cmp(&other.1))
}

/// The one slide that leaves the piece on the clicked cell; or its only slide, if it was clicked.
fn slide_for_click(blocks: &Blocks, piece: usize, point: Vec2) -> Option<Slide> {
    let cell = board::cell_at(blocks.grid(), point)?;
    let covers = |blocks: &Blocks| blocks.cells(piece).any(|covered| covered == cell);
    let mut meant = slides(blocks, piece).filter(|&slide| covers(blocks) || covers(&blocks.after(slide)));
    meant.next().filter(|_| meant.next().is_none())
}
