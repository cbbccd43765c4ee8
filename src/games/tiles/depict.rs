//! The board as a picture and as text.

use std::sync::Arc;

use super::{GAP, Tile, Tiles};
use crate::engine::{History, Position};
use crate::games::Depict;
use crate::games::sliding::board::{self, layer};
use crate::picture::{Bitmap, Colour, Identity, Mark, Picture, Shape, Vec2, palette, vec2};

const COBALT: Colour = Colour::hex(0x24508a);

impl Tiles {
    pub fn drawn(&self) -> Picture {
        let mut picture = board::tray(self.grid());
        for (cell, &tile) in self.tiles().iter().enumerate() {
            picture.marks.extend(self.tile_marks(tile, cell, board::centre(self.grid(), cell)));
        }
        picture
    }

    /// A tile at home is gold. With a picture, the missing piece appears once it is whole.
    pub fn tile_marks(&self, tile: Tile, cell: usize, centre: Vec2) -> Vec<Mark> {
        let font_size = [0.48, 0.44, 0.36, 0.28][(self.tiles().len() - 1).ilog10() as usize];
        let marks = match &self.artwork().and_then(|artwork| artwork.bitmap().ok()) {
            Some(bitmap) if self.is_over() => {
                vec![self.cutting(bitmap, tile, centre, 1.0).layer(layer::FACES)]
            }
            _ if tile == GAP => Vec::new(),
            Some(bitmap) => vec![
                Mark::rounded(centre, Vec2::splat(0.97), 0.03).colour(palette::BOARD).layer(layer::EDGES),
                self.cutting(bitmap, tile, centre, 0.94).layer(layer::FACES),
                Mark::disc(centre - 0.3, 0.27).colour(palette::GROUND.alpha(0.9)).layer(layer::BADGES),
                Mark::text(tile, centre - 0.3, font_size / 3.0).colour(palette::TEXT).layer(layer::LABELS),
            ],
            None => {
                let glaze = if self.home(tile) == cell {
                    palette::ACCENT.mix(palette::WHITE, 0.45)
                } else {
                    palette::WHITE
                };
                vec![
                    Mark::art("tile-glaze", centre, 0.97).colour(glaze).layer(layer::FACES),
                    Mark::text(tile, centre - vec2(0.0, 0.03), font_size).colour(COBALT).layer(layer::LABELS),
                ]
            }
        };
        marks.into_iter().map(|mark| mark.id(Identity::Tile(tile))).collect()
    }

    /// A tile's part of a picture that is trimmed to the board's shape.
    fn cutting(&self, bitmap: &Arc<Bitmap>, tile: Tile, centre: Vec2, side: f32) -> Mark {
        let pixels = vec2(bitmap.width as f32, bitmap.height as f32);
        let cells = vec2(self.grid().columns as f32, self.grid().rows as f32);
        let share = (pixels / cells).min_element() / pixels;
        let (row, column) = self.grid().place(self.home(tile));
        let corner = 0.5 + share * (vec2(column as f32, row as f32) - cells / 2.0);
        let crop = [corner, corner + share].map(|point| point.clamp(Vec2::ZERO, Vec2::ONE));
        Mark::new(Shape::Bitmap { bitmap: Arc::clone(bitmap), crop, smooth: true }, centre, Vec2::splat(side))
    }
}

impl Depict for Tiles {
    fn picture(game: &History<Self>) -> Picture {
        game.position().drawn()
    }

    fn diagram(&self) -> String {
        let width = (self.tiles().len() - 1).to_string().len();
        let shown = |&tile: &Tile| {
            format!(" {:>width$}", if tile == GAP { "·".to_owned() } else { tile.to_string() })
        };
        let rows = self.tiles().chunks(self.grid().columns).map(|row| row.iter().map(shown).collect());
        rows.collect::<Vec<String>>().join("\n")
    }
}
