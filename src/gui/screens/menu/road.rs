//! A chapter's road, winding through the trees from stop to stop.

use bevy::math::cubic_splines::{CubicCardinalSpline, CubicCurve, CubicGenerator};
use bevy_egui::egui::{self, Color32, Pos2, Rect, pos2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::seeded;
use crate::gui::ui::art;

const VERGE: Color32 = Color32::from_rgb(0xb3, 0x92, 0x5c);
const DUST: Color32 = Color32::from_rgb(0xe6, 0xcf, 0x9a);
const TREES: [&str; 8] = ["oak", "oak", "oak", "pine", "fir", "fir", "apple-tree", "bush"];

pub(super) struct Road {
    curve: CubicCurve<glam::Vec2>,
    stops: usize,
    ends_at_house: bool,
    seed: u64,
    /// Of a stop's disc.
    pub side: f32,
}

impl Road {
    /// It runs across `ground`, or up it where that is tall, and out of the window at each end.
    pub fn new(ground: Rect, stops: usize, ends_at_house: bool, seed: u64) -> Self {
        let (is_upright, places) =
            (ground.height() > ground.width() * 0.8, (stops + usize::from(ends_at_house)) as f32);
        let point = |stop: f32| {
            let (along, phase) = ((stop + 0.5) / places, seed as f32 * 2.1);
            let point = match is_upright {
                true => ground.lerp_inside(vec2(0.5 + 0.33 * (stop * 1.35 + phase).sin(), 1.0 - along)),
                false => {
                    ground.lerp_inside(vec2(along, 0.72 - 0.44 * along + 0.3 * (stop * 1.25 + phase).sin()))
                }
            };
            glam::vec2(point.x, point.y)
        };
        let beyond = |from: glam::Vec2, way: f32| from + glam::vec2(way * ground.width(), 0.0);
        let mut points: Vec<_> = (0..places as usize).map(|stop| point(stop as f32)).collect();
        points.insert(0, beyond(points[0], if is_upright { -1.0 } else { -0.7 / places - 0.1 }));
        points.extend(
            (!ends_at_house)
                .then(|| beyond(points[stops], if is_upright { 1.0 } else { 0.7 / places + 0.1 })),
        );
        let curve =
            CubicCardinalSpline::new_catmull_rom(points).to_curve().expect("there are three points at least");
        let side =
            (ground.size().max_elem() / places * 0.62).min(ground.size().min_elem() * 0.4).clamp(40.0, 62.0);
        Self { curve, stops, ends_at_house, seed, side }
    }

    /// Where a stop is, counted from 0. Between two whole numbers, so is the place.
    pub fn at(&self, stop: f32) -> Pos2 {
        let point = self.curve.position((stop + 1.0).clamp(0.0, self.stops as f32 + 1.0));
        pos2(point.x, point.y)
    }

    /// Trees stand anywhere in `woods` but on the road, and are smaller further off.
    pub fn paint(&self, painter: &egui::Painter, woods: Rect) {
        let line: Vec<_> =
            (0..=(self.stops + 1) * 20).map(|step| self.at(step as f32 / 20.0 - 1.0)).collect();
        for (width, colour) in [(0.72, VERGE), (0.58, DUST)] {
            painter.add(egui::Shape::line(line.clone(), (self.side * width, colour)));
        }
        let (mut rng, house) = (seeded(self.seed), self.at(self.stops as f32) - vec2(0.0, self.side * 0.7));
        let mut tree = |_| {
            let share = vec2(rng.random(), rng.random::<f32>().powf(1.4));
            (
                woods.lerp_inside(share),
                self.side * (0.85 + 0.85 * share.y),
                TREES.choose(&mut rng).unwrap_or(&TREES[0]),
            )
        };
        let mut trees: Vec<_> =
            (0..(woods.area() / self.side.powi(2) * 0.75) as usize).map(&mut tree).collect();
        trees.retain(|&(centre, side, _)| {
            let is_clear_of =
                |point: Pos2, room: f32| point.distance(centre) > side * 0.45 + self.side * room;
            line.iter().all(|&point| is_clear_of(point, 0.75))
                && (!self.ends_at_house || is_clear_of(house, 1.0))
        });
        trees.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for (centre, side, kind) in trees {
            let mut shape = art::shape(painter.ctx(), kind, centre, self.side * 1.5, Color32::WHITE);
            shape.rect = Rect::from_center_size(centre, egui::Vec2::splat(side));
            painter.add(shape);
        }
        if self.ends_at_house {
            art::paint(painter, "house", house, self.side * 2.1);
        }
    }
}
