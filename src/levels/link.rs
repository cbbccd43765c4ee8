//! A game as a link: `ADDRESS#recreo1.` and then, compressed, its level file and the view of it.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use super::{Level, Replay};
use crate::files::{FileError, Source};
use crate::games::AnySetup;
use crate::games::tiles::Artwork;
use crate::words::{Phrase, phrase, say};

const MARKER: &str = "#recreo";
/// Raising it needs a reader for the old one. A new field with a default needs neither.
const FORMAT: u32 = 1;
const MOST_CHARACTERS: usize = 200_000;
const MOST_BYTES_UNPACKED: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    /// With its seats, seed and moves.
    pub level: Level,
    pub view: SharedView,
}

/// How a game was being looked at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SharedView {
    pub paused: bool,
    /// Steps a second, or none for the game's usual speed.
    pub speed: Option<f32>,
    /// How many steps an agent had thought, if it had not yet moved. The seed brings them back.
    pub thoughts: usize,
    /// What the Lab showed, if it was open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lab: Option<SharedLab>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SharedLab {
    /// A tab's name, such as `tree`.
    pub view: String,
    pub searches: Vec<String>,
    /// The moment of the searches, or the step of a lesson.
    pub moment: usize,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    level: String,
    #[serde(default)]
    view: SharedView,
    /// What lies beside an assignment, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, Beside>,
}

/// Text packs better as it is.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Beside {
    Text(String),
    Bytes(Vec<u8>),
}

/// Files, by their paths from a folder, with `/`.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

impl Link {
    /// `None` unless the text holds a link: one of ours, or to a game of Hex. Words around it do not matter.
    pub fn find(text: &str) -> Option<Result<Self, FileError>> {
        if let Some(game) = super::sgf::read_link(&Source { file: say!("link-name"), text: text.to_owned() })
        {
            return Some(game.map(|level| Self { level, view: SharedView::default() }));
        }
        Some(Self::contents(text)?.and_then(|(source, view)| {
            let mut link = Self { level: Level::from_ron(&source)?, view };
            link.leave_files_behind();
            Ok(link)
        }))
    }

    /// The file that a link carries, which may also be a tree or a lesson, and the view of it.
    pub fn contents(text: &str) -> Option<Result<(Source, SharedView), FileError>> {
        Some(Self::contents_with_files(text)?.map(|(source, view, _)| (source, view)))
    }

    /// The same, with the files beside it. Their names are a stranger's.
    pub fn contents_with_files(text: &str) -> Option<Result<(Source, SharedView, Files), FileError>> {
        let (format, rest) = text.split_once(MARKER)?.1.split_once('.')?;
        let format: u32 = format.parse().ok()?;
        let refuse = |cause| FileError::whole(say!("link-name"), cause);
        Some(unpack(format, rest).map_err(refuse).and_then(|Contents { level, view, files }| {
            let source = Source::decode(say!("link-name"), level.as_bytes())?;
            source.check_structure()?;
            let files = files.into_iter().map(|file| match file {
                (name, Beside::Text(text)) => (name, text.into_bytes()),
                (name, Beside::Bytes(bytes)) => (name, bytes),
            });
            Ok((source, view, files.collect()))
        }))
    }

    /// Takes out whatever names a file, which another machine lacks and a stranger may not choose.
    /// Says whether there was any.
    pub fn leave_files_behind(&mut self) -> bool {
        let mut had_any = false;
        let Replay { seats, demanding_seats, .. } = &mut self.level.replay;
        for seat in seats.iter_mut().chain(demanding_seats.iter_mut().flatten()) {
            let options = seat.options.len();
            seat.options.retain(|(option, _)| !["model", "file", "command"].contains(&option.as_str()));
            had_any |= seat.options.len() < options;
        }
        if let AnySetup::Tiles(tiles) = &mut self.level.setup
            && tiles.start.artwork().is_some_and(|artwork| Artwork::ours().all(|ours| ours != artwork.name()))
        {
            tiles.start = tiles.start.clone().with_artwork(None);
            had_any = true;
        }
        had_any
    }

    /// `address` is the page that will open it. The desktop needs none.
    pub fn to_text(&self, address: &str) -> Result<String, Phrase> {
        Self::carrying(self.level.to_ron(), self.view.clone(), address)
    }

    /// A link to any file's text.
    pub fn carrying(file: String, view: SharedView, address: &str) -> Result<String, Phrase> {
        Self::carrying_with_files(file, view, Files::new(), address)
    }

    pub fn carrying_with_files(
        file: String,
        view: SharedView,
        files: Files,
        address: &str,
    ) -> Result<String, Phrase> {
        let beside = |bytes| {
            String::from_utf8(bytes).map_or_else(|other| Beside::Bytes(other.into_bytes()), Beside::Text)
        };
        let files = files.into_iter().map(|(name, bytes)| (name, beside(bytes))).collect();
        let contents = Contents { level: file, view, files };
        let json = serde_json::to_vec(&contents).expect("text and numbers always serialise");
        let packed = (json.len() <= MOST_BYTES_UNPACKED).then(|| pack(&json));
        let packed = packed.filter(|packed| packed.len() <= MOST_CHARACTERS);
        let page = address.trim().split('#').next().unwrap_or_default();
        packed.map(|packed| format!("{page}{MARKER}{FORMAT}.{packed}")).ok_or_else(too_large)
    }
}

fn too_large() -> Phrase {
    phrase!("link-too-large", characters = MOST_CHARACTERS, megabytes = MOST_BYTES_UNPACKED / 1_000_000)
}

fn pack(json: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let bytes = encoder.write_all(json).and_then(|()| encoder.finish());
    BASE64_URL_SAFE_NO_PAD.encode(bytes.expect("writing to memory cannot fail"))
}

fn unpack(format: u32, text: &str) -> Result<Contents, Phrase> {
    let is_ours = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let packed = text.split(|letter| !is_ours(letter)).next().unwrap_or_default();
    if format != FORMAT {
        return Err(phrase!("link-newer", format));
    } else if packed.len() > MOST_CHARACTERS {
        return Err(too_large());
    }
    let (bytes, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(packed).unwrap_or_default(), Vec::new());
    // zlib ends with a checksum, so a link that was cut or altered is not taken for another game.
    let unpacked = ZlibDecoder::new(&bytes[..]).take(MOST_BYTES_UNPACKED as u64 + 1).read_to_end(&mut json);
    if json.len() > MOST_BYTES_UNPACKED {
        return Err(too_large());
    }
    unpacked.ok().and_then(|_| serde_json::from_slice(&json).ok()).ok_or_else(|| phrase!("link-damaged"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::shipped;

    fn link_of(level: &str) -> String {
        format!("{MARKER}1.{}", pack(serde_json::json!({ "level": level }).to_string().as_bytes()))
    }

    fn refusal(text: &str) -> String {
        Link::find(text).unwrap().unwrap_err().to_string()
    }

    #[test]
    fn format_1_opens() {
        let Link { level, view } =
            Link::find(include_str!("../../tests/formats/link-1.txt")).unwrap().unwrap();
        assert_eq!((level.replay.played, level.replay.seed), (vec!["e".to_owned(), "a".to_owned()], Some(7)));
        assert_eq!(level.replay.seats[1].name, "minimax");
        assert_eq!(view, SharedView { paused: true, speed: Some(4.0), ..SharedView::default() });
    }

    #[test]
    fn every_shipped_level_travels_whole_inside_a_sentence() {
        for (path, level) in shipped() {
            let link =
                Link { level: level.unwrap(), view: SharedView { thoughts: 3, ..SharedView::default() } };
            let text = link.to_text("https://example.org/recreo/#old").unwrap();
            assert!(text.starts_with("https://example.org/recreo/#recreo1."));
            assert_eq!(Link::find(&format!("Try <{text}>.")), Some(Ok(link)), "{path}");
        }
    }

    #[test]
    fn a_link_that_is_cut_or_altered_never_opens_another_game() {
        let text = link_of(r#"TicTacToe(played: ["e", "a"])"#);
        let whole = Link::find(&text).unwrap().unwrap();
        for at in MARKER.len() + 2..text.len() {
            for damaged in [text[..at].to_owned(), format!("{}A{}", &text[..at], &text[at + 1..])] {
                let read = Link::find(&damaged).unwrap();
                assert!(read.as_ref() == Ok(&whole) || refusal(&damaged).contains("damaged"), "{damaged}");
            }
        }
    }

    #[test]
    fn limits_and_newer_formats_are_named() {
        assert!(refusal(&link_of(&" ".repeat(MOST_BYTES_UNPACKED))).contains("4 MB"));
        assert!(refusal(&format!("{MARKER}1.{}", "A".repeat(MOST_CHARACTERS + 1))).contains("200,000"));
        assert!(refusal("#recreo2.AAAA").contains("newer"));
        assert!(refusal(&link_of("TicTacToe(\nplayed: [\"z\"])")).contains("link:2"));
    }

    #[test]
    fn a_links_seats_are_held_to_the_limits_of_a_files() {
        let greedy = link_of(r#"Hex(seats: ["best:time=9000h,memory=900GB,model=/a/b.bin", "human"])"#);
        let replay = Link::find(&greedy).unwrap().unwrap().level.replay;
        assert_eq!(replay.seats[0].to_string(), "best:time=1min,memory=1GB");
        assert_eq!(replay.demanding_seats.unwrap()[0].to_string(), "best:time=9000h,memory=900GB");
    }

    #[test]
    fn a_link_names_no_program_and_no_file() {
        let seats = r#"TicTacToe(seats: ["external:command=sh", "network:model=/a/b.ron"])"#;
        let seats = Link::find(&link_of(seats)).unwrap().unwrap().level.replay.seats;
        assert_eq!(seats.iter().map(ToString::to_string).collect::<Vec<_>>(), ["human", "network"]);
        let tiles = link_of(r#"Tiles(tiles: [[1, 2], [0, 3]], picture: "../private.png")"#);
        assert!(!Link::find(&tiles).unwrap().unwrap().level.to_ron().contains("private"));
    }
}
