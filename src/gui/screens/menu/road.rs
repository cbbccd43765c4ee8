//! A chapter's road, winding through its place from stop to stop.

use bevy::math::cubic_splines::{CubicCardinalSpline, CubicCurve, CubicGenerator};
use bevy_egui::egui::{self, Color32, Pos2, Rect, pos2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::seeded;
use crate::gui::ui::art;
use crate::packs::Landscape;

const VERGE: Color32 = Color32::from_rgb(0xb3, 0x92, 0x5c);
const DUST: Color32 = Color32::from_rgb(0xe6, 0xcf, 0x9a);

/// What follows the last stop of a page.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoadEnd {
    Onward,
    /// The end of a chapter.
    Signpost,
    House,
}

pub(super) struct Road {
    curve: CubicCurve<glam::Vec2>,
    stops: usize,
    end: RoadEnd,
    seed: u64,
    /// Of a stop's disc.
    pub side: f32,
}

impl Road {
    /// It runs across `ground`, or up it where that is tall, and out of the window at each end.
    pub fn new(ground: Rect, stops: usize, end: RoadEnd, seed: u64) -> Self {
        let (is_upright, places) =
            (ground.height() > ground.width() * 0.8, (stops + usize::from(end != RoadEnd::Onward)) as f32);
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
            (end != RoadEnd::House)
                .then(|| beyond(points[places as usize], if is_upright { 1.0 } else { 0.7 / places + 0.1 })),
        );
        let curve =
            CubicCardinalSpline::new_catmull_rom(points).to_curve().expect("there are three points at least");
        let side =
            (ground.size().max_elem() / places * 0.62).min(ground.size().min_elem() * 0.4).clamp(40.0, 62.0);
        Self { curve, stops, end, seed, side }
    }

    /// Where a stop is, counted from 0. Between two whole numbers, so is the place.
    pub fn at(&self, stop: f32) -> Pos2 {
        let point = self.curve.position((stop + 1.0).clamp(0.0, self.curve.segments().len() as f32));
        pos2(point.x, point.y)
    }

    /// Where the signpost or the house stands.
    pub fn landmark(&self) -> Rect {
        let (above, side) = if self.end == RoadEnd::House { (0.85, 2.2) } else { (0.75, 1.25) };
        let centre = self.at(self.stops as f32) + vec2(0.1, -above) * self.side;
        Rect::from_center_size(centre, egui::Vec2::splat(side * self.side))
    }

    /// Its place's props stand anywhere on `land` but on the road, and are smaller further off.
    pub fn paint(&self, painter: &egui::Painter, land: Rect, landscape: Landscape) {
        let line: Vec<_> =
            (0..=self.curve.segments().len() * 20).map(|step| self.at(step as f32 / 20.0 - 1.0)).collect();
        for (width, colour) in [(0.72, VERGE), (0.58, DUST)] {
            painter.add(egui::Shape::line(line.clone(), (self.side * width, colour)));
        }
        let (mut rng, (kinds, thickness), landmark) = (seeded(self.seed), landscape.props(), self.landmark());
        let mut prop = |_| {
            let share = vec2(rng.random(), rng.random::<f32>().powf(1.4));
            (
                land.lerp_inside(share),
                self.side * (0.85 + 0.85 * share.y),
                kinds.choose(&mut rng).unwrap_or(&kinds[0]),
            )
        };
        let mut props: Vec<(Pos2, f32, _)> = Vec::new();
        for (centre, side, kind) in (0..(land.area() / self.side.powi(2) * thickness) as usize).map(&mut prop)
        {
            let is_clear_of =
                |point: Pos2, room: f32| point.distance(centre) > side * 0.45 + self.side * room;
            if line.iter().all(|&point| is_clear_of(point, 0.75))
                && props.iter().all(|&(other, ..)| is_clear_of(other, 0.15 / thickness - 0.2))
                && (self.end == RoadEnd::Onward || is_clear_of(landmark.center(), 1.0))
            {
                props.push((centre, side, kind));
            }
        }
        props.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for (centre, side, kind) in props {
            let mut shape = art::shape(painter.ctx(), kind, centre, self.side * 1.5, Color32::WHITE);
            shape.rect = Rect::from_center_size(centre, egui::Vec2::splat(side));
            painter.add(shape);
        }
        match self.end {
            RoadEnd::Onward => {}
            RoadEnd::Signpost => art::paint(painter, "props/signpost", landmark.center(), landmark.width()),
            RoadEnd::House => art::paint(painter, "house", landmark.center(), landmark.width()),
        }
    }

    /// As she nears the house, her grandmother comes out to meet her.
    pub fn paint_her(&self, painter: &egui::Painter, along: f32) {
        let her = if (along * 8.0) as u32 % 2 == 1 { "caperucita-side-step" } else { "caperucita-side" };
        let nearness =
            if self.end == RoadEnd::House { (along + 1.0 - self.stops as f32).max(0.0) } else { 0.0 };
        let door =
            self.at(self.stops as f32) + vec2(0.3 * nearness - 0.15, 0.1 * nearness - 0.45) * self.side;
        let fading = Color32::WHITE.gamma_multiply(nearness);
        painter.add(art::shape(painter.ctx(), "grandmother", door, self.side * 1.4, fading));
        art::paint(painter, her, self.at(along) + vec2(-0.62, -0.42) * self.side, self.side * 1.3);
    }
}
