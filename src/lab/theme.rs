//! The Lab's colours, for the screen and for paper.

use crate::picture::{Colour, palette};
use crate::search::trace::Turn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LabTheme {
    pub ground: Colour,
    pub ink: Colour,
    pub quiet: Colour,
    /// What has not happened yet, and the writing on it.
    pub faint: Colour,
    pub on_faint: Colour,
    pub chip: Colour,
    /// What is happening now, as a fill and as a line.
    pub lit: Colour,
    pub lit_line: Colour,
    pub max: Colour,
    pub min: Colour,
    pub chance: Colour,
    pub waiting: Colour,
    pub done: Colour,
    pub chosen: Colour,
    pub alert: Colour,
}

impl LabTheme {
    /// Writing on any light fill.
    pub const DARK: Colour = palette::GROUND;

    pub const BLACKBOARD: Self = Self {
        ground: Colour::hex(0x1b2a23),
        ink: palette::TEXT,
        quiet: palette::QUIET,
        faint: Colour::hex(0x30463b),
        on_faint: Colour::hex(0x8c9f91),
        chip: palette::CONTROL,
        lit: palette::ACCENT,
        lit_line: palette::ACCENT,
        max: palette::FIRST,
        min: Colour::hex(0x3b8fcb),
        chance: Colour::hex(0x9a72d0),
        waiting: Colour::hex(0x7cc0f0),
        done: Colour::hex(0xfaf5e6),
        chosen: Colour::hex(0x6fd39b),
        alert: Colour::hex(0xff8f7a),
    };

    /// For a projector, and for paper.
    pub const WHITEBOARD: Self = Self {
        ground: palette::WHITE,
        ink: Colour::hex(0x0f1512),
        quiet: Colour::hex(0x46524a),
        faint: Colour::hex(0xd3d9d4),
        on_faint: Colour::hex(0x5c675f),
        chip: Colour::hex(0xe4e9e3),
        lit: Colour::hex(0xffc933),
        lit_line: Colour::hex(0xd98200),
        max: Colour::hex(0xc9301c),
        min: Colour::hex(0x1565b5),
        chance: Colour::hex(0x7343b0),
        waiting: Colour::hex(0x6db6ee),
        done: Colour::hex(0xdcc995),
        chosen: Colour::hex(0x3fba76),
        alert: Colour::hex(0xb8200c),
    };

    pub fn of(&self, turn: Turn) -> Colour {
        match turn {
            Turn::Max => self.max,
            Turn::Min => self.min,
            Turn::Chance => self.chance,
        }
    }
}
