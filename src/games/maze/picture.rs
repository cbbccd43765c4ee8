//! A walk as a picture and as text.

use super::depict::{
    Patch, TRAIL_WIDTH, add_ends, add_scenery, add_trail, bitmap_mark, caperucita, distant_colour, size,
};
use super::{Ground, Trail, Walk, outwit};
use crate::engine::History;
use crate::games::Depict;
use crate::picture::Picture;

impl Depict for Walk {
    fn picture(game: &History<Self>) -> Picture {
        if let Some(picture) = outwit::depict::picked(game.position(), usize::MAX) {
            return picture;
        }
        let Self { forest, cell, .. } = game.position();
        let (mut picture, patch, trail) = (Picture::new(size(forest)), Patch::whole(forest), Trail::of(game));
        let scale = if patch.is_drawn_in_detail() {
            add_scenery(&mut picture, forest, &patch);
            add_trail(&mut picture, forest, &trail, &patch, TRAIL_WIDTH, &[]);
            1.0
        } else {
            picture.add(bitmap_mark(forest, |cell| distant_colour(forest.ground(cell), trail.visits(cell))));
            size(forest).max_element() / 40.0
        };
        add_ends(&mut picture, forest, scale, |_| true);
        let steps = game.moves().len();
        let stride = (steps > 0 && !forest.is_house(*cell)).then_some((steps % 4) as f32 / 8.0);
        picture.add(caperucita(game.position(), stride, scale));
        if let Some(chase) = game.position().chase() {
            outwit::depict::add_intent(&mut picture, forest, chase);
            picture.add(outwit::depict::wolf(forest, chase, false));
        }
        picture
    }

    /// Two characters a cell. Of a large map, only the part around her.
    fn diagram(&self) -> String {
        let (forest, (row, column)) = (&self.forest, self.forest.row_and_column(self.cell));
        let around = |at: usize, length: usize, most: usize| {
            let first = at.saturating_sub(most / 2).min(length.saturating_sub(most));
            first..length.min(first + most)
        };
        let glyph = |cell| match forest.ground(cell) {
            _ if let Some(glyph) = outwit::depict::glyph(self, cell) => glyph,
            _ if cell == self.cell => ["C↑", "C→", "C↓", "←C"][self.facing as usize],
            Ground::Tree => "██",
            Ground::Path => "  ",
            Ground::Mud if forest.letter(cell) == '~' => "~~",
            Ground::Mud => {
                ["2~", "3~", "4~", "5~", "6~", "7~", "8~", "9~"][forest.step_cost(cell) as usize - 2]
            }
            Ground::Entrance => "S ",
            Ground::House => "E ",
        };
        let line = |row| {
            around(column, forest.columns(), 39).map(|column| glyph(forest.cell(row, column))).collect()
        };
        around(row, forest.rows(), 31)
            .map(line)
            .chain(outwit::depict::key(self))
            .collect::<Vec<String>>()
            .join("\n")
    }
}
