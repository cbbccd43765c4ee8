//! What a pack tells at a stop, and where that is.

use serde::{Deserialize, Serialize};

use crate::files::{FieldWriter, Fields};
use crate::words::{Caption, Phrase};

pub(crate) const LONGEST_STORY: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Story {
    /// Empty unless a chapter begins here.
    pub chapter: Caption,
    /// It holds until another stop names one.
    pub place: Option<Landscape>,
    pub text: Caption,
    /// What is told once the last stop of this one's chapter is won.
    pub ending: Caption,
}

impl Story {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let [chapter, text, ending] =
            [CHAPTER, STORY, ENDING].map(|names| fields.caption(names, LONGEST_STORY));
        Self { chapter, place: fields.optional("place").map(|place| place.value), text, ending }
    }

    pub(super) fn write(&self, ron: &mut FieldWriter) {
        write_caption(ron, CHAPTER, &self.chapter);
        self.place.iter().for_each(|place| ron.field("place", place));
        write_caption(ron, ENDING, &self.ending);
        write_caption(ron, STORY, &self.text);
    }
}

pub(super) const TITLE: [&str; 2] = ["title", "title_es"];
pub(super) const ENDING: [&str; 2] = ["ending", "ending_es"];
const CHAPTER: [&str; 2] = ["chapter", "chapter_es"];
const STORY: [&str; 2] = ["story", "story_es"];

pub(super) fn write_caption(ron: &mut FieldWriter, names: [&str; 2], caption: &Caption) {
    for (name, text) in names.into_iter().zip([&caption.text, &caption.spanish]) {
        if !text.trim().is_empty() {
            ron.field(name, text);
        }
    }
}

/// How a chapter looks, on the map and behind its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Landscape {
    #[default]
    Meadow,
    Wood,
    School,
    Marsh,
    Yard,
    Garden,
    Hives,
    Forest,
    Cottage,
}

impl Landscape {
    pub const ALL: [Self; 9] = {
        use Landscape::*;
        [Meadow, Wood, School, Marsh, Yard, Garden, Hives, Forest, Cottage]
    };

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("landscape.{}", self.name()))
    }

    /// Of `assets/art/places`. Its ground begins 35% of the way down.
    pub fn map_painting(self) -> String {
        format!("map-{}", self.name())
    }

    /// The same place from closer by. Its sky is light, since dark words are written on it.
    pub fn board_painting(self) -> String {
        match self {
            Self::Wood => "maze",
            Self::School => "tictactoe",
            Self::Yard => "blocks",
            Self::Garden => "ultimate",
            Self::Hives => "hex",
            Self::Cottage => "tiles",
            Self::Forest => "forest",
            Self::Meadow | Self::Marsh => return self.map_painting(),
        }
        .to_owned()
    }

    /// What stands beside the road, and how thickly. One that is named twice is twice as common.
    pub fn props(self) -> (&'static [&'static str], f32) {
        match self {
            Self::Meadow => (&["oak", "oak", "apple-tree", "bush"], 0.3),
            Self::Wood => (&["oak", "oak", "oak", "pine", "fir", "fir", "apple-tree", "bush"], 0.8),
            Self::School => (&["props/hopscotch", "props/ball", "props/ball", "oak"], 0.2),
            Self::Marsh => (&["props/reeds", "props/reeds", "props/pond", "props/pond", "bush"], 0.45),
            Self::Yard => (&["props/stump", "props/stump", "props/logs", "pine"], 0.3),
            Self::Garden => (&["props/sunflower", "props/sunflower", "props/sunflower", "apple-tree"], 0.5),
            Self::Hives => (&["props/skep", "props/skep", "props/skep", "bush"], 0.3),
            Self::Forest => (&["fir", "fir", "fir", "pine", "props/toadstools"], 1.2),
            Self::Cottage => (&["apple-tree", "oak", "fir", "bush", "props/sunflower"], 0.45),
        }
    }

    pub fn has_dark_sky(self) -> bool {
        matches!(self, Self::Forest | Self::Cottage)
    }
}

#[cfg(test)]
#[test]
fn every_landscape_has_its_art_and_its_name() {
    for place in Landscape::ALL {
        let paintings = [place.map_painting(), place.board_painting()].map(|name| format!("places/{name}"));
        for art in paintings.iter().map(String::as_str).chain(place.props().0.iter().copied()) {
            assert_eq!(crate::picture::paint_art(art, glam::Vec2::splat(4.0)).width, 4);
        }
        assert!(place.title().try_in_language(crate::words::Language::Spanish).is_some());
    }
}
