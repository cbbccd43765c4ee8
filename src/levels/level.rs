//! A level of any game, and its RON form. A saved game is a level with a replay.

use std::path::Path;

use super::{AnySetup, Replay, with_setup};
use crate::engine::History;
use crate::files::{Fields, FileError, Source, TidyRon};
use crate::games::{GameKind, Setup};
use crate::words::{Language, printable};

/// The newest level format. Raising it needs a migration, and a sample of the old one as a test.
const FORMAT: u32 = 1;

/// A designer's words, with their Spanish if any was given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    pub text: String,
    pub spanish: String,
}

impl Caption {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), spanish: String::new() }
    }

    /// In the current language, and safe to print.
    pub fn shown(&self) -> String {
        let in_spanish = Language::current() == Language::Spanish && !self.spanish.is_empty();
        printable(if in_spanish { &self.spanish } else { &self.text })
    }

    fn read(fields: &mut Fields, [name, spanish_name]: [&'static str; 2]) -> Self {
        Self {
            text: fields.value_or(name, String::new()),
            spanish: fields.value_or(spanish_name, String::new()),
        }
    }

    fn write(&self, ron: &mut TidyRon, names: [&str; 2]) {
        for (name, text) in
            names.into_iter().zip([&self.text, &self.spanish]).filter(|(_, text)| !text.is_empty())
        {
            ron.field(name, text);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Caption,
    /// A line on what the level teaches.
    pub about: Caption,
    /// Whatever stood before the level in its file, kept so that saving loses no comment.
    pub preamble: String,
    pub setup: AnySetup,
    pub replay: Replay,
}

impl Level {
    pub fn new(name: &str, setup: AnySetup) -> Self {
        Self {
            name: Caption::new(name),
            about: Caption::default(),
            preamble: String::new(),
            setup,
            replay: Replay::default(),
        }
    }

    pub fn kind(&self) -> GameKind {
        self.setup.kind()
    }

    /// Where the level stands: its opening, and then whatever its replay has played.
    pub fn game_so_far<S: Setup>(&self, setup: &S) -> History<S::Position> {
        let mut game = setup.opening();
        self.replay.moves(&game).into_iter().for_each(|action| game.play(action));
        game
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        let kind = GameKind::ALL[fields.tag_among(&GameKind::ALL.map(GameKind::tag))?];
        fields.format_version(FORMAT)?;
        let mut name = Caption::read(&mut fields, ["name", "name_es"]);
        if name.text.is_empty() {
            name.text =
                Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        let about = Caption::read(&mut fields, ["about", "about_es"]);
        let preamble = source.text[..fields.tag_span().start].to_owned();
        let setup = AnySetup::read(kind, &mut fields);
        let replay = Replay::read(&mut fields, setup.as_ref());
        fields.finish(setup.map(|setup| Self { name, about, preamble, setup, replay }))
    }

    pub fn to_ron(&self) -> String {
        self.to_ron_with(|ron| with_setup!(&self.setup, setup => setup.write(ron)))
    }

    /// As [`Self::to_ron`], with the game's own fields written by someone else: the editor.
    pub fn to_ron_with(&self, write_setup: impl FnOnce(&mut TidyRon)) -> String {
        let mut ron = TidyRon::new(self.kind().tag(), FORMAT);
        self.name.write(&mut ron, ["name", "name_es"]);
        self.about.write(&mut ron, ["about", "about_es"]);
        write_setup(&mut ron);
        self.replay.write(&mut ron);
        self.preamble.clone() + &ron.finish()
    }
}
