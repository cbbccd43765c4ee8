//! A search's share of the stage: its tree, its problem, its table, its title and its key.

use crate::games::graph::{GraphLevel, MOST_EDGES_DRAWN, MOST_NODES_DRAWN};
use crate::games::maze::{Cell, MazeLevel, depict};
use crate::lab::chart::legend;
use crate::lab::drawing::{Area, embedded, layer, words};
use crate::lab::problem::{self, GraphPart, GraphShapes, Heat, StepTable};
use crate::lab::theme::LabTheme;
use crate::lab::{LabView, Study, Subject, narration};
use crate::picture::{Mark, Vec2, vec2};
use crate::search::trace::{Algorithm, Costs, NodeId};
use crate::words::{Decimal, say};

/// What a person has chosen to see. `None` leaves it to the view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layers {
    pub trees: Option<bool>,
    pub heat: Option<bool>,
}

/// What the searches are shown on, and how.
#[derive(Clone, Copy)]
pub(crate) struct Staging<'a> {
    /// It may be newer than the searches, which take a moment to follow an edit.
    pub subject: &'a Subject,
    pub view: LabView,
    pub layers: Layers,
    pub hides_answer: bool,
    pub is_on_paper: bool,
}

impl Staging<'_> {
    /// Whether the view can do without the search's tree.
    pub fn can_hide_trees(&self) -> bool {
        self.view != LabView::Tree && (self.subject.graph().is_some() || self.subject.maze().is_some())
    }

    pub fn shows_trees(&self) -> bool {
        !self.can_hide_trees()
            || self.layers.trees.unwrap_or(self.view == LabView::Graph && !self.is_on_paper)
    }

    /// The graph, in a view that draws it.
    pub(super) fn graph(&self) -> Option<&GraphLevel> {
        self.subject.graph().filter(|_| self.view != LabView::Tree)
    }

    /// A typed heuristic is shown unasked.
    fn heat(&self, study: &Study) -> Option<Heat> {
        let is_wanted = self.layers.heat.unwrap_or(study.search.get("h").is_some()) && !self.hides_answer;
        Heat::of(&self.maze().filter(|_| is_wanted)?, study)
    }

    /// With any trees that the player's moves have planted.
    fn maze(&self) -> Option<MazeLevel> {
        let (Subject::Game(level), Some(maze)) = (self.subject, self.subject.maze()) else { return None };
        let planted = maze.puzzle.is_some().then(|| level.game_so_far(maze).position().forest.clone());
        Some(MazeLevel { forest: planted.unwrap_or(maze.forest.clone()), ..maze.clone() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pane {
    pub whole: Area,
    title: Option<Area>,
    key: Option<Area>,
    /// Where it says what is too large to draw.
    notice: Option<Area>,
    /// The graph, the map, or a large board.
    pub problem: Option<Area>,
    pub(super) table: Option<Area>,
    /// Where the rows are named.
    pub(super) gutter: Area,
    /// It has no size if the tree is not shown.
    pub tree: Area,
}

impl Pane {
    /// A pane for each search, side by side, or one over the other if that leaves them larger.
    pub fn share(stage: Area, studies: &[&Study], staging: Staging) -> Vec<Self> {
        let map = staging.subject.maze().filter(|_| !staging.shows_trees());
        let (size, shape) = (stage.size(), map.map_or(Vec2::ONE, |maze| depict::size(&maze.forest)));
        let scale =
            |half: Vec2| ((half - vec2(0.0, if map.is_some() { 70.0 } else { 0.0 })) / shape).min_element();
        let areas = match studies.len() {
            2 if scale(size * vec2(0.5, 1.0)) >= scale(size * vec2(1.0, 0.5)) || staging.is_on_paper => {
                stage.split_x(size.x / 2.0).to_vec()
            }
            2 => stage.split_y(size.y / 2.0).to_vec(),
            _ => vec![stage],
        };
        areas.into_iter().zip(studies).map(|(area, study)| Self::new(area, study, staging)).collect()
    }

    fn new(whole: Area, study: &Study, staging: Staging) -> Self {
        let (is_alone, height) = (staging.view != LabView::Compare, whole.size().y);
        let mut rest = whole.shrunk(if height < 260.0 { 3.0 } else { 8.0 });
        let mut strip = |height: f32| {
            let [strip, below] = rest.split_y(height);
            rest = below;
            strip
        };
        let title = (!is_alone || staging.is_on_paper).then(|| strip((height * 0.13).clamp(30.0, 52.0)));
        let has_key = is_alone && study.trace.algorithm.seeks_goal() || staging.can_hide_trees();
        let key =
            (has_key && height > if staging.graph().is_some() { 320.0 } else { 260.0 }).then(|| strip(26.0));
        let is_too_large = staging.graph().is_some_and(|level| !level.graph.can_be_drawn());
        let notice = (study.trace.is_cut_short || is_too_large).then(|| strip(24.0));
        let (mut problem, mut table, mut tree) = (None, None, staging.shows_trees().then_some(rest));
        if staging.graph().is_some() {
            [problem, table, tree] = share_with_graph(rest, is_too_large, tree.is_some(), staging);
        } else if let Some((shape, share)) = board(study, staging, rest) {
            let room = rest.size();
            let beside = (room.x * share).min(room.y * shape.x / shape.y);
            let above = (room.y * (share + 0.06)).min(room.x * shape.y / shape.x);
            let is_beside = beside / shape.x > above / shape.y;
            let [board, others] = if is_beside { rest.split_x(beside) } else { rest.split_y(above) };
            (problem, tree) = (Some(tree.map_or(rest, |_| board).shrunk(4.0)), tree.map(|_| others));
        }
        let [narrowest, widest] =
            if study.trace.algorithm.seeks_goal() { [38.0, 44.0] } else { [46.0, 76.0] };
        let none = [Area { min: whole.min, max: whole.min }; 2];
        let [gutter, tree] =
            tree.map_or(none, |tree| tree.split_x((tree.size().x * 0.1).clamp(narrowest, widest)));
        Self { whole, title, key, notice, problem, table, gutter, tree }
    }

    pub fn has_tree(&self) -> bool {
        self.tree.max != self.tree.min
    }

    /// All that is not the tree. A puzzle's h is that of the `pointed` node, or else of the one in hand.
    pub(super) fn furniture(
        &self,
        study: &Study,
        moment: usize,
        pointed: Option<NodeId>,
        staging: Staging,
        theme: &LabTheme,
    ) -> Vec<Mark> {
        let (trace, Area { min, max }, inside) = (&study.trace, self.whole, self.tree);
        let margins = [
            Area { min, max: max.with_y(inside.min.y) },
            Area { min: min.with_y(inside.max.y), max },
            Area { min, max: max.with_x(inside.min.x) },
            Area { min: min.with_x(inside.max.x), max },
        ];
        let margin =
            |area: Area| Mark::block(area.centre(), area.size()).colour(theme.ground).layer(layer::MARGINS);
        let (mut marks, heat) = (margins.map(margin).to_vec(), staging.heat(study));
        if let Some(area) = self.title {
            let count = format!(
                "{} {}",
                Decimal(trace.work(moment) as f64, 0),
                narration::unit(trace.algorithm, trace.work(moment))
            );
            let tally = if moment >= study.end() {
                format!("{count} · {}", narration::result(study))
            } else {
                count
            };
            let (line, room) = (vec2(0.0, area.size().y * 0.24), area.size());
            let ink = if moment >= study.end() { theme.ink } else { theme.quiet };
            marks.push(
                words(study.label(), area.centre() - line, room.y * 0.4, room.x, theme.ink)
                    .layer(layer::LABELS),
            );
            marks.push(words(tally, area.centre() + line, room.y * 0.32, room.x, ink).layer(layer::LABELS));
        }
        marks.extend(self.key.into_iter().flat_map(|area| key(area, study, staging, heat.as_ref(), theme)));
        let notice = match staging.graph().map(|level| &level.graph).filter(|graph| !graph.can_be_drawn()) {
            Some(_) => Some(say!("graph-too-large", nodes = MOST_NODES_DRAWN, edges = MOST_EDGES_DRAWN)),
            // Until its end the tree is whole, and its count might answer a lesson's question.
            None => {
                narration::part_drawn(study).filter(|_| moment >= study.end()).map(|part| part.to_string())
            }
        };
        if let Some((area, notice)) = self.notice.zip(notice) {
            marks.push(words(notice, area.centre(), 16.0, area.size().x, theme.alert).layer(layer::LABELS));
        }
        let raised = |mark: Mark| Mark { layer: mark.layer + layer::OVERVIEW, ..mark };
        if let Some(area) = self.table {
            let mut table = StepTable::new(study, moment);
            table.hides_order = staging.hides_answer;
            let rows =
                if staging.is_on_paper { table.on_paper(area, theme).0 } else { table.latest(area, theme) };
            marks.extend(rows.into_iter().map(raised));
        }
        let Some(area) = self.problem else { return marks };
        if let Some((level, shapes)) = staging.graph().zip(self.graph(staging.subject)) {
            marks.extend(
                shapes
                    .marks(&level.graph, study, moment, !staging.hides_answer, theme)
                    .into_iter()
                    .map(raised),
            );
        } else if let Some(maze) = staging.maze() {
            marks.extend(embedded(problem::map(&maze, study, moment, heat.as_ref()), area, layer::OVERVIEW));
        } else if let Some(board) = study.nodes.overview(trace, moment) {
            marks.extend(embedded(board, area, layer::OVERVIEW));
        } else {
            let node =
                pointed.filter(|node| trace.nodes_at(moment).contains(node)).unwrap_or(trace.current(moment));
            marks.extend(problem::breakdown(study, node, area, theme).into_iter().flatten());
        }
        marks
    }

    pub fn graph(&self, subject: &Subject) -> Option<GraphShapes> {
        GraphShapes::new(subject.graph()?, self.problem?)
    }

    /// The points to a cell of the map, and where its top left corner is.
    pub fn map(&self, maze: &MazeLevel) -> Option<(f32, Vec2)> {
        Some(self.problem?.fitting(depict::size(&maze.forest)))
    }

    pub fn cell_at(&self, maze: &MazeLevel, point: Vec2) -> Option<Cell> {
        let (scale, corner) = self.map(maze)?;
        problem::cell_at(&maze.forest, (point - corner) / scale)
    }

    /// The node whose cell or vertex is under a point: one that waits, or else the newest.
    pub fn node_at(&self, study: &Study, moment: usize, subject: &Subject, point: Vec2) -> Option<NodeId> {
        let mut nodes = study.trace.frontier(moment).into_iter().chain(study.trace.nodes_at(moment).rev());
        if let Some(maze) = subject.maze() {
            let place = depict::centre(&maze.forest, self.cell_at(maze, point)?);
            return nodes.find(|&node| study.nodes.place(node) == Some(place));
        }
        let GraphPart::Node(vertex) = self.graph(subject)?.part_at(point)? else { return None };
        let name = subject.graph()?.graph.name(vertex);
        nodes.find(|&node| study.nodes.name(node) == name)
    }
}

/// The shape of what stands beside the tree, and its share of the room.
fn board(study: &Study, staging: Staging, room: Area) -> Option<(Vec2, f32)> {
    match staging.subject.maze() {
        Some(maze) => Some((depict::size(&maze.forest), 0.56)),
        None if staging.view == LabView::Compare => None,
        None => study.nodes.overview(&study.trace, 0).map(|board| (board.size, 0.34)).or_else(|| {
            let has_room = room.size().x > 560.0 || room.size().y > 400.0;
            problem::breakdown(study, 0, room, &LabTheme::BLACKBOARD)
                .filter(|_| has_room)
                .map(|_| (vec2(1.0, 1.4), 0.28))
        }),
    }
}

/// The areas of the graph, the table and the tree. The tree is the first to go, and then the table.
fn share_with_graph(room: Area, is_too_large: bool, wants_tree: bool, staging: Staging) -> [Option<Area>; 3] {
    let size = room.size();
    let is_wide = size.x > 480.0 && size.x > size.y * 1.25;
    let [graph, side] = match () {
        _ if is_too_large => [room; 2],
        _ if staging.is_on_paper && staging.view == LabView::Compare => room.split_y(440.0),
        _ if staging.is_on_paper => room.split_x(size.x * 0.58),
        _ if is_wide && (size.x > 560.0 || staging.view == LabView::Graph) => room.split_x(size.x * 0.6),
        _ if size.y < 240.0 => return [Some(room), None, None],
        _ => room.split_y(size.y * 0.66),
    };
    let graph = (!is_too_large)
        .then(|| graph.split_y(graph.size().y.min(if staging.is_on_paper { 560.0 } else { f32::MAX }))[0]);
    let side = side.inset(vec2(10.0, 2.0), vec2(4.0, 0.0));
    match side.size() {
        size if wants_tree && size.y > 380.0 => {
            let [table, tree] = side.split_y(size.y * 0.56);
            [graph, Some(table), Some(tree)]
        }
        _ if staging.layers.trees == Some(true) => [graph, None, Some(side)],
        _ => [graph, Some(side), None],
    }
}

fn key(area: Area, study: &Study, staging: Staging, heat: Option<&Heat>, theme: &LabTheme) -> Vec<Mark> {
    let mut keys = vec![(say!("lab-key.current"), theme.lit), (say!("lab-key.expanded"), theme.done)];
    let knows_frontier = study.trace.algorithm != Algorithm::OutsidePuzzle || study.search.starts_program();
    keys.extend(knows_frontier.then(|| (say!("lab-key.frontier"), theme.waiting)));
    keys.push((say!("lab-key.solution"), theme.chosen));
    let mut faults = Vec::new();
    if let Some(heat) = heat {
        let ends = [0.0, (heat.highest * 10.0).round() / 10.0].map(|h| format!("h = {}", Costs::shown(h)));
        faults.extend(ends.into_iter().zip(Heat::RAMP));
        let count = heat.overestimates();
        faults.push((say!("heat-key", count), if count == 0 { theme.faint } else { Heat::TOO_HIGH }));
    } else if let Some(level) =
        staging.graph().filter(|level| level.graph.can_be_drawn() && !staging.hides_answer)
    {
        let graph = &level.graph;
        let falls =
            |(from, to, _)| graph.excessive_fall(from, to).or(graph.excessive_fall(to, from)).is_some();
        faults.extend(graph.overestimates().next().map(|_| (say!("graph-key.too-high"), theme.alert)));
        faults.extend(graph.listed_edges().any(falls).then(|| (say!("graph-key.falls"), theme.alert)));
    }
    // A narrow key keeps what is news.
    keys.retain(|_| faults.is_empty() || area.size().x > 760.0);
    keys.extend(faults);
    legend(&keys, area.centre(), 14.0, area.size().x, theme)
}
