//! Cheapest paths, virtual connections, and the cells that matter.

use bevy_egui::egui::Ui;

use crate::games::hex::{Cell, Grid, Hex, Path, Stone, Survey, VirtualLink};
use crate::games::two_player::layer;
use crate::gui::ui::widgets::{figure_row, note, reason};
use crate::picture::{Colour, Mark, Picture, palette};
use crate::words::phrase;

/// A carrier of this many cells is a bridge.
const BRIDGE: usize = 2;

/// Something true of a position, to be told in the panel and drawn on the board.
pub(super) trait View: Default + Send + Sync + 'static {
    /// The message that holds its title and its `note`.
    const MESSAGE: &str;

    fn of(position: &Hex) -> Self;
    fn panel(&self, ui: &mut Ui);
    fn draw(&self, grid: &Grid, picture: &mut Picture);
}

fn tint(picture: &mut Picture, grid: &Grid, cells: &[Cell], colour: Colour) {
    picture.marks.extend(cells.iter().map(|&cell| grid.cell_mark(cell).colour(colour).layer(layer::HEAT)));
}

#[derive(Default)]
pub(super) struct Paths([Option<Path>; 2]);

impl View for Paths {
    const MESSAGE: &str = "hex-lens-paths";

    fn of(position: &Hex) -> Self {
        Self(Stone::BOTH.map(|stone| position.cheapest_path(stone)))
    }

    fn panel(&self, ui: &mut Ui) {
        for (stone, path) in Stone::BOTH.into_iter().zip(&self.0) {
            let cost = path.as_ref().map(|path| phrase!("hex-lens-paths.cost", cost = path.cost));
            figure_row(ui, stone.name(), cost.unwrap_or_else(|| phrase!("hex-lens-paths.cut")));
        }
    }

    fn draw(&self, grid: &Grid, picture: &mut Picture) {
        for (stone, path) in Stone::BOTH.into_iter().zip(&self.0) {
            let Some(Path { cells, .. }) = path else { continue };
            let ([start, goal], height) = (grid.edges(stone), layer::HEAT + 1 + stone.index() as u8);
            let mut points: Vec<_> = cells.iter().map(|&cell| grid.centre(cell)).collect();
            points.splice(0..0, cells.first().map(|&cell| grid.towards(cell, start)));
            points.extend(cells.last().map(|&cell| grid.towards(cell, goal)));
            // Red's is wider and lies below, so that both show where they run together.
            picture.add_path(&points, [0.2, 0.12][stone.index()], stone.colour(), height);
        }
    }
}

#[derive(Default)]
pub(super) struct Links([Vec<VirtualLink>; 2]);

impl View for Links {
    const MESSAGE: &str = "hex-lens-links";

    fn of(position: &Hex) -> Self {
        Self(Stone::BOTH.map(|stone| position.virtual_links(stone)))
    }

    fn panel(&self, ui: &mut Ui) {
        for (stone, links) in Stone::BOTH.into_iter().zip(&self.0) {
            let bridges = links.iter().filter(|link| link.carrier.len() == BRIDGE).count();
            figure_row(
                ui,
                stone.name(),
                phrase!("hex-lens-links.count", bridges, larger = links.len() - bridges),
            );
        }
    }

    fn draw(&self, grid: &Grid, picture: &mut Picture) {
        for (stone, links) in Stone::BOTH.into_iter().zip(&self.0) {
            for VirtualLink { from, to, carrier } in links {
                let (from, to, height) = (grid.centre(*from), grid.towards(*from, *to), layer::HEAT + 1);
                if carrier.len() == BRIDGE {
                    tint(picture, grid, carrier, stone.colour().alpha(0.35));
                    picture.add_path(&[from, to], 0.16, stone.colour(), height);
                } else {
                    tint(picture, grid, carrier, stone.colour().alpha(0.2));
                    let dots = (from.distance(to) * 4.0).ceil();
                    let dot = |step| {
                        Mark::disc(from.lerp(to, step as f32 / dots), 0.16)
                            .colour(stone.colour())
                            .layer(height)
                    };
                    picture.marks.extend((0..=dots as u32).map(dot));
                }
            }
        }
    }
}

impl View for Survey {
    const MESSAGE: &str = "hex-lens-cells";

    fn of(position: &Hex) -> Self {
        Self::of(position)
    }

    fn panel(&self, ui: &mut Ui) {
        let finding = match &self.win {
            Some((winner, _)) => phrase!("hex-lens-cells.won", side = winner.name()),
            None if self.must_play.is_empty() => phrase!("hex-lens-cells.free"),
            None => phrase!("hex-lens-cells.must-play"),
        };
        reason(ui, finding);
        note(ui, phrase!("hex-lens-cells.dead"));
        note(ui, phrase!("hex-lens-cells.captured"));
    }

    fn draw(&self, grid: &Grid, picture: &mut Picture) {
        tint(picture, grid, &self.must_play, palette::ACCENT);
        if let Some((winner, carrier)) = &self.win {
            tint(picture, grid, carrier, winner.colour().alpha(0.3));
        }
        for &cell in &self.dead {
            picture.add(
                Mark::art("cross", grid.centre(cell), 0.3)
                    .colour(palette::GROUND.alpha(0.5))
                    .layer(layer::HEAT + 1),
            );
        }
        for (stone, cells) in Stone::BOTH.into_iter().zip(&self.captured) {
            picture.marks.extend(cells.iter().flat_map(|&cell| stone.marks(grid.centre(cell), 0.3)));
        }
    }
}
