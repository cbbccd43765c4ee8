//! How one node looks close up.

use std::f32::consts::PI;

use super::TreeView;
use crate::lab::drawing::{Area, abridged, chip, chip_size, dashes, embedded, layer, text_width, words};
use crate::lab::narration::{self, bounded, score, signed};
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Mark, Picture, Vec2, palette, vec2};
use crate::search::trace::{Algorithm, Costs, Figures, NodeId, Status, StepKind, Turn, Window};
use crate::words::{Decimal, say};

/// A node with this much room, in points, is a card with its position on it.
pub(super) const SMALLEST_CARD: f32 = 40.0;
/// Smaller type, in points, cannot be read.
const SMALLEST_WINDOW: f32 = 7.0;
/// A position is drawn if each of its marks has this many square points.
const AREA_A_MARK: f32 = 40.0;

/// A node that is in view.
pub(super) struct Spot {
    pub node: NodeId,
    pub centre: Vec2,
    pub figures: Figures,
    /// Whether it is the node in hand, or above it.
    pub is_on_path: bool,
    /// How far off its neighbours are, at the left and at the right.
    pub room: [f32; 2],
}

impl TreeView<'_> {
    /// Its marks, and how far they reach from its centre.
    pub(super) fn node(&self, spot: &Spot) -> (Vec<Mark>, f32) {
        let (algorithm, slot) = (self.study.trace.algorithm, self.camera.slot());
        let is_minimax = matches!(algorithm, Algorithm::Minimax | Algorithm::AlphaBeta);
        let is_card = slot >= SMALLEST_CARD
            && self.study.nodes.branch(spot.node).is_none()
            && self.staging.graph().is_none();
        let (mut marks, size) = match () {
            _ if is_card => self.card(spot, is_minimax),
            _ if is_minimax => self.shape_of_player(spot),
            _ => self.disc(spot),
        };
        let under = spot.centre + vec2(0.0, size.y / 2.0);
        marks.extend(self.window(spot, size));
        marks.extend(self.labels(spot, size));
        marks.extend(self.cut(spot));
        marks.extend(self.playout(spot, under));
        if let hidden @ 1.. = self.layout.hidden_under(spot.node) {
            let (count, height) = (format!("+{}", Decimal(hidden.into(), 0)), (slot * 0.19).clamp(8.0, 13.0));
            marks.extend(chip(
                &count,
                under + vec2(0.0, height * 1.05),
                height,
                [self.theme.chip, self.theme.quiet],
            ));
        }
        (marks, size.max_element() / 2.0)
    }

    /// A node's fill, and the ink that can be read on it.
    fn colours(&self, spot: &Spot) -> [Colour; 2] {
        match spot.figures.status {
            _ if self.is_current(spot.node) => [self.theme.lit, LabTheme::DARK],
            Status::Unseen | Status::Skipped if spot.node > 0 => [self.theme.faint, self.theme.on_faint],
            Status::Unseen => [self.theme.done, LabTheme::DARK],
            status => [self.status_colour(status), LabTheme::DARK],
        }
    }

    fn is_max(&self, node: NodeId) -> bool {
        self.study.trace.nodes[node].turn == Turn::Max
    }

    fn player_colour(&self, node: NodeId) -> Colour {
        self.theme.of(self.study.trace.nodes[node].turn)
    }

    /// MAX points up, MIN points down, chance is round, and a leaf is square.
    fn shape_of_player(&self, spot: &Spot) -> (Vec<Mark>, Vec2) {
        let (Spot { node, centre, figures, room, .. }, pitch, theme) = (spot, self.camera.pitch, self.theme);
        let written = self.study.nodes.branch(*node).and_then(|(_, branch)| branch.value);
        let value = figures.value.map(bounded);
        if written.is_some() || value.is_some() && self.study.trace.nodes[*node].is_leaf {
            let (side, [fill, ink]) = ((pitch.x * 0.84).min(pitch.y * 0.56).min(64.0), self.colours(spot));
            let square =
                Mark::rounded(*centre, Vec2::splat(side), side * 0.17).colour(fill).layer(layer::NODES);
            let value = written.map(score).or(value).unwrap_or_default();
            return (vec![square, words(value, *centre, side * 0.52, side * 0.86, ink)], Vec2::splat(side));
        }
        let width = (room[0].min(room[1]) * 0.9).min(pitch.y * 0.7).min(pitch.x * 2.2).min(108.0);
        let value =
            value.unwrap_or_else(|| if figures.status == Status::Skipped { "" } else { "?" }.to_owned());
        let type_size = width * 0.3 + 2.0;
        let (size, down) = match self.study.trace.nodes[*node].turn {
            Turn::Max => (vec2(width, width * 0.84), 1.0),
            Turn::Min => (vec2(width, width * 0.84), -1.0),
            // An average may have many figures, so it widens to hold them.
            Turn::Chance => {
                let wanted = (text_width(&value, type_size) + width * 0.2).min(room[0].min(room[1]) * 0.9);
                (vec2(wanted.max(width * 0.72), width * 0.72), 0.0)
            }
        };
        let outline = |grown: f32, colour, layer| {
            if down == 0.0 {
                let size = size + grown * 0.6;
                return Mark::rounded(*centre, size, size.y / 2.0).colour(colour).layer(layer);
            }
            let mark = Mark::new(
                crate::picture::Shape::Art("triangle"),
                *centre - vec2(0.0, down * grown * 0.11),
                size + grown * vec2(1.0, 0.84),
            );
            mark.turned(if down > 0.0 { 0.0 } else { PI }).colour(colour).layer(layer)
        };
        let [fill, ink] = match figures.status {
            Status::Unseen | Status::Skipped => [theme.faint, theme.on_faint],
            _ => [self.player_colour(*node), palette::WHITE],
        };
        let halo = (self.is_current(*node).then_some(theme.lit))
            .or((figures.status == Status::Chosen).then_some(theme.chosen));
        let inside = if down == 0.0 { size.x - width * 0.14 } else { width * 0.56 };
        let writing = words(value, *centre + vec2(0.0, down * width * 0.19), type_size, inside, ink);
        let halo = halo.map(|colour| outline(width * 0.16 + 4.0, colour, layer::HALOS));
        ([outline(0.0, fill, layer::NODES), writing].into_iter().chain(halo).collect(), size)
    }

    /// Room for one figure: the priority, the visits, or a vertex's name.
    fn disc(&self, spot: &Spot) -> (Vec<Mark>, Vec2) {
        let (side, [fill, ink]) = (self.camera.slot().min(SMALLEST_CARD) * 0.92, self.colours(spot));
        let figure = match self.study.trace.algorithm {
            Algorithm::Mcts { .. } => Some(spot.figures.visits.to_string()),
            _ if self.staging.subject.graph().is_some() => {
                Some(abridged(&self.study.nodes.name(spot.node), 4))
            }
            _ => self.study.trace.priority(spot.node).map(|(_, figure)| Costs::shown(figure).to_string()),
        };
        let figure = figure.map(|figure| words(figure, spot.centre, side * 0.56, side * 0.8, ink));
        let disc = Mark::disc(spot.centre, side).colour(fill).layer(layer::NODES);
        ([disc].into_iter().chain(figure).collect(), Vec2::splat(side))
    }

    /// The position, or else the name, over the numbers.
    fn card(&self, spot: &Spot, is_minimax: bool) -> (Vec<Mark>, Vec2) {
        let (Spot { node, centre, figures, .. }, [fill, ink]) = (spot, self.colours(spot));
        let (width, name) = (self.camera.slot() * 0.9, self.study.nodes.name(*node));
        let is_legible = |board: &Picture| board.marks.len() as f32 * AREA_A_MARK <= width * width;
        let board = self.study.nodes.position(*node).filter(is_legible);
        let caption = width * 0.29;
        let size = vec2(width, if board.is_some() { width * 0.96 } else { width * 0.44 } + caption);
        let [top, foot] =
            Area { min: *centre - size / 2.0, max: *centre + size / 2.0 }.split_y(size.y - caption * 1.1);
        let mut marks = vec![Mark::rounded(*centre, size, width * 0.1).colour(fill).layer(layer::NODES)];
        let is_faint = matches!(figures.status, Status::Unseen | Status::Skipped) && *node > 0;
        if let Some(board) = board {
            let backing = Mark::rounded(
                top.centre() + vec2(0.0, width * 0.025),
                top.size() - width * vec2(0.09, 0.045),
                width * 0.06,
            );
            marks.push(backing.colour(if is_faint { fill } else { LabTheme::DARK }).layer(layer::NODES + 1));
            let dimmed = |mark: Mark| Mark {
                colour: mark.colour.mix(fill, if is_faint { 0.68 } else { 0.0 }),
                ..mark
            };
            marks.extend(
                embedded(
                    board,
                    top.inset(Vec2::splat(width * 0.065), width * vec2(0.065, 0.015)),
                    layer::BOARDS,
                )
                .map(dimmed),
            );
            if !name.is_empty() {
                let height = (width * 0.18).clamp(9.0, 15.0);
                marks.extend(chip(
                    &name,
                    top.min + vec2(width / 2.0, -height * 0.9),
                    height,
                    [self.theme.ground, self.theme.ink],
                ));
            }
        } else {
            let name = if name.is_empty() { say!("lab-root") } else { name };
            marks.push(words(name, top.centre() + vec2(0.0, width * 0.03), width * 0.3, width * 0.88, ink));
        }
        let ink = if is_minimax && !is_faint && !self.study.trace.nodes[*node].is_leaf {
            let strip = Mark::rounded(foot.centre(), foot.size() - width * vec2(0.09, 0.06), width * 0.06);
            marks.push(strip.colour(self.player_colour(*node)).layer(layer::CHIPS - 1));
            palette::WHITE
        } else {
            ink
        };
        marks.push(words(self.numbers(spot), foot.centre(), caption * 0.8, width * 0.9, ink));
        (marks, size)
    }

    fn numbers(&self, &Spot { node, figures, .. }: &Spot) -> String {
        match (self.study.trace.algorithm, self.study.trace.nodes[node].costs) {
            (Algorithm::Mcts { .. }, _) if figures.visits == 0 || node == 0 => figures.visits.to_string(),
            (Algorithm::Mcts { .. }, _) => format!("{} · {}", figures.visits, signed(figures.mean)),
            (_, costs @ Costs { g: Some(g), h }) => {
                match (self.study.trace.priority(node), h.map(Costs::shown)) {
                    (Some(('h', _)), Some(h)) => format!("h {h}"),
                    (_, Some(h)) => format!("{}+{h}={}", Costs::shown(g), Costs::shown(costs.f())),
                    _ => format!("g {}", Costs::shown(g)),
                }
            }
            _ => figures.value.map(bounded).unwrap_or_default(),
        }
    }

    /// A written node's name, at its left or under it, and the probability on its edge.
    fn labels(&self, spot: &Spot, size: Vec2) -> Vec<Mark> {
        let Some((_, branch)) = self.study.nodes.branch(spot.node) else { return Vec::new() };
        let (height, room) = ((self.camera.slot() * 0.24).clamp(11.0, 17.0), spot.room[0].min(spot.room[1]));
        let mut marks = Vec::new();
        if let Some(name) = &branch.name {
            let (widest, gap) = (chip_size(name, 1.0).x, (spot.room[0] - size.x) * 0.5);
            let to_edge = spot.centre.x - size.x / 2.0 - self.pane.tree.min.x;
            let (height, at) = if branch.value.is_none() && height * widest <= gap.min(to_edge) {
                (height, vec2(-(size.x + height * widest) / 2.0, 0.0))
            } else {
                (height.min(room * 0.95 / widest), vec2(0.0, size.y / 2.0 + height * 0.9))
            };
            marks.extend(chip(
                name,
                spot.centre + at,
                height,
                [self.theme.ground.alpha(0.85), self.theme.ink],
            ));
        }
        let above = self.study.trace.nodes[spot.node].parent.and_then(|parent| self.centre(parent));
        if let Some((share, above)) = branch.probability.as_ref().zip(above) {
            let text = narration::probability(share);
            let height = height.min(room * 0.55 / chip_size(&text, 1.0).x);
            let colours = [self.theme.chance, palette::WHITE];
            marks.extend(chip(&text, above.lerp(spot.centre, 0.56), height, colours));
        }
        marks
    }

    /// α and β: beside the node if they fit, in one line or two, and else over it.
    fn window(&self, spot: &Spot, size: Vec2) -> Vec<Mark> {
        let Some(Window { alpha, beta }) = spot.figures.window else { return Vec::new() };
        let colours = if self.is_current(spot.node) {
            [self.theme.lit, LabTheme::DARK]
        } else {
            [self.theme.chip, self.theme.ink]
        };
        let (halves, height) = (
            [format!("α {}", score(alpha)), format!("β {}", score(beta))],
            (size.x * 0.21).clamp(11.0, 17.0),
        );
        let (whole, to_edge) = (halves.join("   "), self.pane.tree.max.x - spot.centre.x);
        let room = (spot.room[1] - size.x * 0.5).min(to_edge) - size.x * 0.5;
        // A triangle leaves a corner free, beside its point.
        let is_triangle = size.y < size.x && self.study.trace.nodes[spot.node].turn != Turn::Chance;
        let corner = if is_triangle {
            vec2(-size.x * 0.1, size.y * if self.is_max(spot.node) { -0.2 } else { 0.2 })
        } else {
            vec2(5.0, 0.0)
        };
        let beside =
            |text: &str| spot.centre + corner + vec2((size.x + chip_size(text, height).x) / 2.0, 0.0);
        let fits = |text: &str| chip_size(text, height).x + corner.x + 4.0 <= room;
        if fits(&whole) {
            chip(&whole, beside(&whole), height, colours).to_vec()
        } else if halves.iter().all(|half| fits(half)) {
            let lines = halves.iter().zip([-0.9, 0.9]);
            lines
                .flat_map(|(half, down)| chip(half, beside(half) + vec2(0.0, down * height), height, colours))
                .collect()
        } else {
            // The search's path matters most, and may hide its neighbours.
            let room = if spot.is_on_path { f32::MAX } else { spot.room[0].min(spot.room[1]) * 0.96 };
            let height = height.min(room / chip_size(&whole, 1.0).x);
            // A card has its move's name over it, and a child of chance its probability.
            let is_outcome =
                self.study.nodes.branch(spot.node).is_some_and(|(_, node)| node.probability.is_some());
            let lift = size.y / 2.0 + height * if size.y > size.x { 2.8 } else { 0.9 };
            let over =
                chip(&whole, spot.centre + vec2(0.0, if is_outcome { lift } else { -lift }), height, colours);
            let raised = over.map(|mark| Mark { layer: mark.layer + 4 * u8::from(spot.is_on_path), ..mark });
            raised.into_iter().filter(|_| height >= SMALLEST_WINDOW).collect()
        }
    }

    /// Two strokes across the edge to a child that was cut. The first such edge says why.
    fn cut(&self, spot: &Spot) -> Vec<Mark> {
        let trace = &self.study.trace;
        let Some(parent) = trace.nodes[spot.node].parent.filter(|_| spot.figures.status == Status::Skipped)
        else {
            return Vec::new();
        };
        let (above, Some(from)) = (trace.figures(parent, self.moment), self.centre(parent)) else {
            return Vec::new();
        };
        let Some(((value, _), window)) = above.value.zip(above.window) else { return Vec::new() };
        let (along, reach) = ((spot.centre - from).normalize(), (self.camera.slot() * 0.2).clamp(6.0, 17.0));
        let at = from.lerp(spot.centre, if self.study.nodes.branch(0).is_some() { 0.6 } else { 0.46 });
        let stroke = |shift: f32| {
            let (middle, across) = (at + along * shift * reach, along.perp() * reach);
            Mark::line(middle - across, middle + across, reach * 0.24)
                .colour(self.theme.alert)
                .layer(layer::LIT_EDGES)
        };
        let mut marks = vec![stroke(-0.28), stroke(0.28)];
        let is_last = trace.nodes.get(spot.node + 1..self.layout.nodes.end).is_none_or(|later| {
            later
                .iter()
                .take_while(|node| node.depth >= trace.nodes[spot.node].depth)
                .all(|node| node.parent != Some(parent))
        });
        if is_last && (self.is_current(parent) || self.camera.slot() >= 34.0) {
            let why = match self.is_max(parent) {
                true => say!("lab-cut", test = format!("{} ≥ {}", score(value), score(window.beta))),
                false => say!("lab-cut", test = format!("{} ≤ {}", score(value), score(window.alpha))),
            };
            let height = (self.camera.slot() * 0.24).clamp(12.0, 17.0);
            let half = chip_size(&why, height).x / 2.0;
            let place = at.with_x((at.x + reach + half).min(self.pane.tree.max.x - half));
            let place = if place.x < at.x + half { place - vec2(0.0, reach + height) } else { place };
            marks.extend(chip(&why, place, height, [self.theme.ground.alpha(0.85), self.theme.alert]));
        }
        marks
    }

    /// The random game, as a trail that hangs from the node.
    fn playout(&self, spot: &Spot, under: Vec2) -> Vec<Mark> {
        let step = self.study.trace.step(self.moment).filter(|step| step.node == spot.node);
        let verdict = match step.map(|step| step.kind) {
            Some(StepKind::Simulated { result, .. }) => narration::ending(self.study, result),
            Some(StepKind::Judged { value }) => narration::judgement(self.study, spot.node, value),
            _ => return Vec::new(),
        };
        let (text, area) = (verdict.to_string(), self.pane.tree);
        let inside = area.inset(chip_size(&text, 15.0) / 2.0, chip_size(&text, 15.0) / 2.0);
        let end = (under + vec2(0.0, self.camera.pitch.y * 0.4)).clamp(inside.min, inside.max);
        let label = chip(&text, end, 15.0, [self.theme.lit, LabTheme::DARK])
            .map(|mark| Mark { layer: mark.layer + 4, ..mark });
        dashes(under, end, 3.0, self.theme.lit_line).chain(label).collect()
    }
}
