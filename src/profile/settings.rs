//! What a person has chosen.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::{FieldWriter, Fields};
use crate::words::Language;

/// Defines the settings, each with the value that it has until it is chosen, and their fields in the file.
macro_rules! settings {
    ($($(#[$about:meta])* $name:ident: $kind:ty = $usual:expr,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Settings {
            /// `None` follows the system.
            pub language: Option<Language>,
            $($(#[$about])* pub $name: $kind,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { language: None, $($name: $usual,)* }
            }
        }

        impl Settings {
            fn read_as_written(fields: &mut Fields) -> Self {
                let language = fields.optional("language").map(|language| language.value);
                Self { language, $($name: fields.value_or(stringify!($name), $usual),)* }
            }

            pub(super) fn write(&self, ron: &mut FieldWriter) {
                self.language.iter().for_each(|language| ron.field("language", language));
                $(ron.field(stringify!($name), &self.$name);)*
            }

            /// Takes over whatever differs between `before` and `after`, and leaves the rest alone.
            pub fn follow(&mut self, before: &Self, after: &Self) {
                if before.language != after.language {
                    self.language = after.language;
                }
                $(if before.$name != after.$name {
                    self.$name.clone_from(&after.$name);
                })*
            }
        }
    };
}

settings! {
    /// 1 is the usual size.
    text_scale: f32 = 1.0,
    reduced_motion: bool = false,
    /// From 0 to 1.
    volume: f32 = 0.7,
    muted: bool = false,
    /// The games, by name, whose how-to-play has been dismissed.
    dismissed_help: BTreeSet<String> = BTreeSet::new(),
    finished_lessons: BTreeSet<String> = BTreeSet::new(),
    /// Whose name exported answers carry.
    student: String = String::new(),
    /// The page that shared links lead to.
    link_address: String = String::new(),
    /// The agent last played against, by game.
    rivals: BTreeMap<String, String> = BTreeMap::new(),
    /// What the Lab was last asked to show or hide.
    switches: BTreeMap<String, bool> = BTreeMap::new(),
    /// Of two people at one screen.
    names: [String; 2] = Default::default(),
    /// For each of them in a game, or 0 for no clock.
    clock_minutes: u8 = 0,
    /// The paths of the packs that have been opened, latest first.
    packs: Vec<String> = Vec::new(),
    /// Whether the first of them is on the map, in the journey's place.
    has_pack_open: bool = false,
}

impl Settings {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let (written, usual) = (Self::read_as_written(fields), Self::default());
        let within =
            |value: f32, usual, least, most| if value.is_nan() { usual } else { value.clamp(least, most) };
        Self {
            text_scale: within(written.text_scale, usual.text_scale, 0.5, 3.0),
            volume: within(written.volume, usual.volume, 0.0, 1.0),
            ..written
        }
    }
}
