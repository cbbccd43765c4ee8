//! A level of any game, and its RON form. A saved game is a level with a replay.

use std::path::Path;

use super::{Replay, Terms};
use crate::engine::History;
use crate::files::{FieldWriter, Fields, FileError, Problem, Reading, Source, Syntax};
use crate::games::maze::MazeLevel;
use crate::games::maze::cards::CardStop;
use crate::games::one_player::Generated;
use crate::games::tiles::{Artwork, TilesLevel};
use crate::games::{AnySetup, GameKind, Listed, Setup, with_setup};
use crate::words::{Caption, Phrase, phrase};

/// The newest level format. Raising it needs a migration, and a sample of the old one as a test.
const FORMAT: u32 = 2;

/// The most characters in a name, a line about a level, a seat or a cause.
pub(crate) const LONGEST_TEXT: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Caption,
    /// A line on what the level teaches.
    pub about: Caption,
    /// Whatever stood before the level in its file, kept so that saving loses no comment.
    pub preamble: String,
    pub setup: AnySetup,
    pub terms: Terms,
    pub replay: Replay,
    /// How its file was understood, if that was somebody else's.
    pub reading: Reading,
}

impl Level {
    pub fn new(name: &str, setup: AnySetup) -> Self {
        Self {
            name: Caption::new(name),
            about: Caption::default(),
            preamble: String::new(),
            setup,
            terms: Terms::default(),
            replay: Replay::default(),
            reading: Reading::default(),
        }
    }

    pub fn generated<S: Listed>(Generated { setup, name, preamble, .. }: Generated<S>) -> Self {
        Self { name, preamble, ..Self::new("", setup.into_any()) }
    }

    pub fn kind(&self) -> GameKind {
        self.setup.kind()
    }

    pub fn card_stop(&self) -> Option<(&MazeLevel, &CardStop)> {
        let maze = self.setup.get::<MazeLevel>()?;
        Some((maze, maze.cards.as_deref()?))
    }

    /// A name for its file that any system accepts.
    pub fn file_name(&self, extension: &str) -> String {
        format!("{}.{extension}", file_stem(&self.name.shown(), self.kind().name()))
    }

    /// Where the level stands: its opening, and then whatever its replay has played.
    pub fn game_so_far<S: Setup>(&self, setup: &S) -> History<S::Position> {
        let mut game = setup.opening();
        self.replay.moves(&game).into_iter().for_each(|action| game.play(action));
        game
    }

    /// The level as a file at `path` must have it, if that differs: a picture is named from its level's folder.
    pub fn moved_to(&self, path: &Path) -> Option<Self> {
        let artwork = self.setup.artwork()?.seen_from(path.parent()?)?;
        let mut moved = self.clone();
        moved.setup.set_artwork(artwork);
        Some(moved)
    }

    /// Why its seats could not play as they are written.
    pub fn seat_faults(&self) -> Vec<Phrase> {
        super::seats::faults(self.kind(), self.replay.written_seats())
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        Self::read(Syntax::Ron, source)
    }

    pub(super) fn read(syntax: Syntax, source: &Source) -> Result<Self, FileError> {
        fn read_as<S: Listed>(_: &S, fields: &mut Fields) -> Option<AnySetup> {
            S::read(fields).map(S::into_any)
        }
        Self::read_with(
            syntax,
            source,
            |kind, fields| with_setup!(&kind.starter(), game => read_as(game, fields)),
        )
    }

    /// With the game's own fields read by someone else: the editor.
    pub fn read_with(
        syntax: Syntax,
        source: &Source,
        read_setup: impl FnOnce(GameKind, &mut Fields) -> Option<AnySetup>,
    ) -> Result<Self, FileError> {
        let mut fields = Fields::with_syntax(syntax, source)?;
        let tags: Vec<_> = GameKind::ALL.iter().map(|kind| kind.tag()).collect();
        // The Lab's tags are there to be suggested for a misspelt one.
        let tag = fields.tag_among(&[&tags[..], &super::LAB_TAGS].concat())?;
        let refusal = || FileError::whole(&source.file, phrase!("lab-file-only"));
        let kind = *GameKind::ALL.get(tag).ok_or_else(refusal)?;
        fields.format_version(FORMAT)?;
        let (name, about) = fields.name_and_about(LONGEST_TEXT);
        let preamble =
            source.text[..if syntax == Syntax::Ron { fields.tag_span().start } else { 0 }].to_owned();
        let setup = read_setup(kind, &mut fields);
        let replay = Replay::read(&mut fields, kind, setup.as_ref());
        let terms = Terms::default().read(&mut fields, kind);
        let is_card_stop = matches!(&setup, Some(AnySetup::Maze(maze)) if maze.cards.is_some());
        if is_card_stop && (terms.par.is_some() || terms.fog) {
            fields.report(Problem::at(fields.tag_span(), phrase!("cards-with-terms")));
        }
        fields.finish(setup.map(|setup| Self {
            name,
            about,
            preamble,
            terms,
            replay,
            ..Self::new("", setup)
        }))
    }

    pub fn to_ron(&self) -> String {
        self.write(Syntax::Ron)
    }

    pub(super) fn write(&self, syntax: Syntax) -> String {
        self.write_with(syntax, |file| with_setup!(&self.setup, setup => setup.write(file)))
    }

    /// With the game's own fields written by someone else: the editor.
    pub fn write_with(&self, syntax: Syntax, write_setup: impl FnOnce(&mut FieldWriter)) -> String {
        let mut file = FieldWriter::with_syntax(syntax, self.kind().tag(), FORMAT);
        file.caption(["name", "name_es"], &self.name);
        file.caption(["about", "about_es"], &self.about);
        write_setup(&mut file);
        self.terms.write(&mut file);
        self.replay.write(&mut file);
        format!("{}{}", if syntax == Syntax::Ron { &self.preamble } else { "" }, file.finish())
    }
}

/// The words of a name, as any system accepts them in a file's.
pub(crate) fn file_stem(name: &str, if_empty: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(8).collect();
    if words.is_empty() { if_empty.to_owned() } else { words.join("-") }
}

impl AnySetup {
    /// The picture that it names, if it is a game that can have one.
    pub fn artwork(&self) -> Option<&Artwork> {
        self.get::<TilesLevel>()?.start.artwork()
    }

    pub fn set_artwork(&mut self, artwork: Artwork) {
        if let Self::Tiles(tiles) = self {
            tiles.start = tiles.start.clone().with_artwork(Some(artwork));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::levels::shipped;

    fn from_json(text: &str) -> Result<Level, FileError> {
        Level::read(Syntax::Json, &Source { file: "level.json".into(), text: text.into() })
    }

    #[test]
    fn every_shipped_level_survives_json() {
        for (path, level) in shipped() {
            let level = Level { preamble: String::new(), ..level.unwrap() };
            assert_eq!(
                from_json(&level.write(Syntax::Json)).map(|read| read.to_ron()),
                Ok(level.to_ron()),
                "{path}"
            );
        }
    }

    #[test]
    fn the_game_may_be_named_anywhere() {
        let first = from_json(r#"{"game": "tictactoe", "moves": ["e"], "challenge": "Draw"}"#).unwrap();
        assert_eq!(from_json(r#"{"moves": ["e"], "challenge": "Draw", "game": "tictactoe"}"#), Ok(first));
    }

    #[test]
    fn a_problem_in_json_is_shown_on_its_line() {
        let error = from_json("{\n  \"game\": \"tictactoe\",\n  \"mvoes\": []\n}").unwrap_err();
        let place = error.findings[0].place.clone().unwrap();
        assert_eq!((place.line, &place.excerpt[place.underline]), (3, "mvoes"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(256))]
        #[test]
        fn any_name_survives_json(name in "[\\\\\"',:\\])}añ😀\\n\\x01 ]{1,12}") {
            let level = Level::new(&name, GameKind::TicTacToe.starter());
            prop_assert_eq!(from_json(&level.write(Syntax::Json)), Ok(level));
        }
    }
}
