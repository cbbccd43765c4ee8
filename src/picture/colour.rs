//! Colours, and the game's palette.

/// Red, green, blue and opacity, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The same colour with an opacity from 0 to 1.
    pub fn alpha(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity.clamp(0.0, 1.0) * 255.0).round() as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }
}

pub(crate) mod palette {
    use super::Colour;

    pub const GROUND: Colour = Colour::hex(0x16231d);
    pub const PANEL: Colour = Colour::hex(0x1f3028);
    pub const CONTROL: Colour = Colour::hex(0x2a4035);
    pub const TEXT: Colour = Colour::hex(0xf4eedd);
    pub const QUIET: Colour = Colour::hex(0xa9b8a8);
    pub const ACCENT: Colour = Colour::hex(0xf2c14e);
    pub const FIRST: Colour = Colour::hex(0xe0533d);
    pub const SECOND: Colour = Colour::hex(0x4aa3df);
    pub const BOARD: Colour = Colour::hex(0xe9dab4);
    pub const PATH: Colour = Colour::hex(0xd9c08c);
    pub const GRASS: Colour = Colour::hex(0x3f6b45);
    /// Leaves art in its own colours.
    pub const WHITE: Colour = Colour::hex(0xffffff);
}
