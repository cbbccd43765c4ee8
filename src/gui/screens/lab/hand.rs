//! Changing the problem by hand: a graph's nodes are dragged and joined, and a maze is painted.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::camera::TreeCamera;
use super::field::Field;
use super::{Pointer, Staged};
use crate::games::AnySetup;
use crate::games::graph::GraphEdit;
use crate::games::maze::{Cell, Ground, MazeLevel, depict};
use crate::gui::app::intents::Notice;
use crate::gui::app::lab::LabState;
use crate::gui::app::transport::Timeline;
use crate::gui::board::{Drawing, OnBlackboard};
use crate::lab::Subject;
use crate::lab::drawing::{dashes, layer};
use crate::lab::problem::GraphPart;
use crate::lab::tree::Pane;
use crate::levels::Level;
use crate::picture::Mark;

/// A pointer that has moved less than this, in points, is clicking.
const SLACK: f32 = 6.0;
/// On a larger map a cell is too small to point at.
const MOST_PAINTED_CELLS: usize = 20_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    /// It moves a graph's nodes, and plants a maze's trees.
    #[default]
    Usual,
    Edge,
    Node,
    Mud,
}

/// Its drawing shows what it is pointing at.
#[derive(Component, Default)]
#[require(OnBlackboard)]
pub(super) struct Hand {
    pub tool: Tool,
    grip: Option<Grip>,
    /// The pane in which it took hold, and where it last was.
    pane: Pane,
    last: Vec2,
    /// The node from which an edge is being drawn.
    joining: Option<u32>,
    /// The cell that the arrow keys have come to.
    cursor: Option<Cell>,
}

#[derive(Clone, Copy)]
enum Grip {
    /// With where it was pressed, until it is dragged.
    Part(GraphPart, Option<Vec2>),
    Joining,
    Brush(Ground),
    /// The entrance or a house.
    End(Cell),
}

impl Hand {
    pub fn is_busy(&self) -> bool {
        self.grip.is_some()
    }

    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.joining) = (if self.tool == tool { Tool::Usual } else { tool }, None);
    }
}

pub(super) fn paintable(subject: &Subject) -> Option<&MazeLevel> {
    let is_plain = |maze: &&MazeLevel| maze.puzzle.is_none() && maze.cards.is_none();
    subject.maze().filter(is_plain).filter(|maze| maze.forest.area() <= MOST_PAINTED_CELLS)
}

#[derive(SystemParam)]
pub(super) struct Bench<'w, 's> {
    commands: Commands<'w, 's>,
    pointer: Res<'w, Pointer>,
    lab: LabState<'w>,
    staged: ResMut<'w, Staged>,
    timeline: Res<'w, Timeline>,
    cameras: Query<'w, 's, &'static TreeCamera>,
}

impl Bench<'_, '_> {
    /// Where the pointer is, while it is over the problem or has hold of part of it.
    fn follow(&self, hand: &mut Hand) -> Option<Vec2> {
        if hand.grip.is_none() {
            let point = self.pointer.pressed.or(self.pointer.pointer).filter(|_| !self.lab.hides_answer())?;
            let mut panes = self.cameras.iter().map(|camera| camera.pane);
            hand.pane = panes.find(|pane| pane.problem.is_some_and(|area| area.holds(point)))?;
        }
        Some(self.pointer.pointer.unwrap_or(hand.last))
    }

    fn edit_graph(&mut self, edit: GraphEdit) {
        match self.staged.subject.edited(edit) {
            Ok(subject) => self.staged.edit(&self.timeline, subject),
            Err(cause) => self.commands.trigger(Notice(cause)),
        }
    }

    /// Its moves, its par and its comments were of the maze as it was.
    fn edit_maze(&mut self, maze: MazeLevel) {
        if self.staged.subject.maze() != Some(&maze) {
            let level =
                Level { name: self.staged.subject.name().clone(), ..Level::new("", AnySetup::Maze(maze)) };
            self.staged.edit(&self.timeline, Subject::Game(Box::new(level)));
        }
    }
}

pub(super) fn on_graph(mut bench: Bench, hand: Single<(&mut Hand, &mut Drawing)>) {
    let Some(graph) = bench.staged.subject.graph().map(|level| level.graph.clone()) else { return };
    let (mut hand, mut drawing) = hand.into_inner();
    let point = bench.follow(&mut hand);
    let is_still = point == Some(hand.last) && bench.pointer.pressed.is_none() && !hand.is_busy();
    if is_still && !bench.staged.is_changed() {
        return;
    }
    let Some((point, shapes)) =
        point.and_then(|point| Some((point, hand.pane.graph(&bench.staged.subject)?)))
    else {
        hand.last = Vec2::NAN;
        drawing.set_if_neq(Drawing::default());
        return;
    };
    hand.last = point;
    hand.joining.take_if(|node| !GraphPart::Node(*node).is_in(&graph));
    if let Some(pressed) = bench.pointer.pressed {
        match (hand.tool, shapes.part_at(pressed)) {
            (Tool::Edge, Some(GraphPart::Node(node))) => {
                (hand.joining, hand.grip) = (hand.joining.or(Some(node)), Some(Grip::Joining));
            }
            (Tool::Edge, _) => hand.joining = None,
            (Tool::Node, None) => {
                bench.edit_graph(GraphEdit::AddNode(shapes.place_of(pressed)));
                return hand.take_up(Tool::Usual);
            }
            (_, part) => hand.grip = part.map(|part| Grip::Part(part, Some(pressed))),
        }
    }
    let (is_released, under) = (!bench.pointer.is_held, shapes.part_at(point));
    match (hand.grip, hand.joining, under) {
        (Some(Grip::Part(part @ GraphPart::Node(node), pressed)), ..)
            if pressed.is_none_or(|pressed| pressed.distance(point) > SLACK) =>
        {
            let room = hand.pane.problem.unwrap_or_default().shrunk(16.0);
            let place = shapes.place_of(point.clamp(room.min, room.max));
            bench.edit_graph(if is_released {
                GraphEdit::Drop(node, place)
            } else {
                GraphEdit::Drag(node, place)
            });
            hand.grip = Some(Grip::Part(part, None));
        }
        (Some(Grip::Part(part, _)), ..) if is_released && under == Some(part) => {
            bench.commands.spawn(Field::of_part(&graph, part));
        }
        (Some(Grip::Joining), Some(from), Some(GraphPart::Node(to))) if is_released && from != to => {
            bench.edit_graph(GraphEdit::Cost(from, to, graph.cost(from, to).unwrap_or(1.0)));
            bench.commands.spawn(Field::of_part(&graph, GraphPart::Edge(from, to)));
            hand.take_up(Tool::Usual);
        }
        _ => {}
    }
    hand.grip.take_if(|_| is_released);
    let colour = bench.lab.theme().lit_line;
    let from = hand.joining.map(GraphPart::Node);
    let band = from
        .and_then(|from| shapes.centre_of(from))
        .into_iter()
        .flat_map(|from| dashes(from, point, 3.0, colour));
    let pointed = under.filter(|_| !hand.is_busy()).into_iter().chain(from);
    let halos = pointed.filter_map(|part| Some(shapes.halo(part)?.colour(colour.alpha(0.55))));
    drawing.set_if_neq(Drawing(
        band.chain(halos).map(|mark| mark.layer(layer::OVERVIEW + layer::HALOS)).collect(),
    ));
}

pub(super) fn on_maze(mut bench: Bench, hand: Single<(&mut Hand, &mut Drawing)>) {
    let Some(maze) = paintable(&bench.staged.subject).cloned() else { return };
    let ((mut hand, mut drawing), forest) = (hand.into_inner(), &maze.forest);
    let brush = if hand.tool == Tool::Mud { Ground::Mud } else { Ground::Tree };
    // A stroke that begins on its own kind of ground clears it.
    let stroke_from = |cell| if forest.ground(cell) == brush { Ground::Path } else { brush };
    let point = bench.follow(&mut hand);
    let under = point.and_then(|point| hand.pane.cell_at(&maze, point));
    if let Some((pressed, cell)) =
        point.and(bench.pointer.pressed).and_then(|at| Some((at, hand.pane.cell_at(&maze, at)?)))
    {
        let is_end = matches!(forest.ground(cell), Ground::Entrance | Ground::House);
        (hand.grip, hand.last) =
            (Some(if is_end { Grip::End(cell) } else { Grip::Brush(stroke_from(cell)) }), pressed);
    }
    match (hand.grip, point) {
        (Some(Grip::Brush(ground)), Some(point)) => {
            let pieces = hand.last.distance(point) as u16 + 1;
            let along = (0..=pieces).map(|piece| hand.last.lerp(point, f32::from(piece) / f32::from(pieces)));
            let cells: Vec<_> = along.filter_map(|point| hand.pane.cell_at(&maze, point)).collect();
            bench.edit_maze(maze.painted(&cells, ground));
        }
        (Some(Grip::End(from)), _)
            if let Some((to, moved)) = under.and_then(|to| Some((to, maze.with_end_moved(from, to)?))) =>
        {
            bench.edit_maze(moved);
            hand.grip = Some(Grip::End(to));
        }
        _ => {}
    }
    hand.last = point.unwrap_or(hand.last);
    hand.grip.take_if(|_| !bench.pointer.is_held);

    // Where there is a tree, the arrows pan it.
    let has_keys = !bench.lab.hides_answer() && bench.cameras.iter().all(|camera| !camera.pane.has_tree());
    hand.cursor.take_if(|cell| !has_keys || bench.pointer.has_moved || *cell >= forest.area());
    if let Some(way) = bench.pointer.arrow().filter(|_| has_keys) {
        let from = hand.cursor.unwrap_or(forest.entrance());
        let next = crate::lab::problem::cell_at(forest, depict::centre(forest, from) + way.as_vec2());
        hand.cursor = next.or(Some(from));
    } else if let Some(cell) = hand.cursor.filter(|_| bench.pointer.key(Key::Enter)) {
        bench.edit_maze(maze.painted(&[cell], stroke_from(cell)));
    }
    let ring = |camera: &TreeCamera| {
        let ((scale, corner), cell) = camera.pane.map(&maze).zip(hand.cursor.or(under))?;
        let ring = Mark::art("ring", corner + depict::centre(forest, cell) * scale, (scale * 1.15).max(10.0));
        Some(ring.layer(layer::POINTER))
    };
    drawing.set_if_neq(Drawing(bench.cameras.iter().filter_map(ring).collect()));
}
