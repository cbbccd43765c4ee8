//! A level of any game, and its RON form. A saved game is a level with a replay.

use std::any::{Any, TypeId};
use std::path::Path;

use crate::engine::{History, Position, Spec};
use crate::files::{Fields, FileError, Located, Problem, Source, TidyRon};
use crate::games::blocks::BlocksLevel;
use crate::games::duel::DuelLevel;
use crate::games::maze::MazeLevel;
use crate::games::tiles::TilesLevel;
use crate::games::{GameKind, Hex, Setup, TicTacToe, Ultimate, with_setup_type};
use crate::words::{Language, printable};

/// The newest level format. Raising it needs a migration, and a sample of the old one as a test.
const FORMAT: u32 = 1;

/// The game's own part of a level.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "levels are few, and are shared by `Arc`")]
pub(crate) enum AnySetup {
    Maze(MazeLevel),
    Tiles(TilesLevel),
    Blocks(BlocksLevel),
    TicTacToe(DuelLevel<TicTacToe>),
    Ultimate(DuelLevel<Ultimate>),
    Hex(DuelLevel<Hex>),
}

/// Runs `$body` with `$setup` bound to whichever [`Setup`] an [`AnySetup`] holds.
macro_rules! with_setup {
    ($any:expr, $setup:ident => $body:expr) => {
        match $any {
            $crate::levels::AnySetup::Maze($setup) => $body,
            $crate::levels::AnySetup::Tiles($setup) => $body,
            $crate::levels::AnySetup::Blocks($setup) => $body,
            $crate::levels::AnySetup::TicTacToe($setup) => $body,
            $crate::levels::AnySetup::Ultimate($setup) => $body,
            $crate::levels::AnySetup::Hex($setup) => $body,
        }
    };
}

pub(crate) use with_setup;

impl AnySetup {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Maze(_) => GameKind::Maze,
            Self::Tiles(_) => GameKind::Tiles,
            Self::Blocks(_) => GameKind::Blocks,
            Self::TicTacToe(_) => GameKind::TicTacToe,
            Self::Ultimate(_) => GameKind::Ultimate,
            Self::Hex(_) => GameKind::Hex,
        }
    }

    /// Wraps any game's setup.
    pub fn of<S: Setup>(setup: S) -> Self {
        let kind = GameKind::ALL
            .into_iter()
            .find(|&kind| with_setup_type!(kind, T => TypeId::of::<T>() == TypeId::of::<S>()));
        let mut any = Self::starter(kind.expect("every setup belongs to a game"));
        if let Some(slot) = with_setup!(&mut any, slot => (slot as &mut dyn Any).downcast_mut()) {
            *slot = setup;
        }
        any
    }

    /// A small level to begin from.
    pub fn starter(kind: GameKind) -> Self {
        match kind {
            GameKind::Maze => Self::Maze(Default::default()),
            GameKind::Tiles => Self::Tiles(Default::default()),
            GameKind::Blocks => Self::Blocks(Default::default()),
            GameKind::TicTacToe => Self::TicTacToe(Default::default()),
            GameKind::Ultimate => Self::Ultimate(Default::default()),
            GameKind::Hex => Self::Hex(Default::default()),
        }
    }

    /// The setup, if it is an `S`.
    pub fn get<S: Setup>(&self) -> Option<&S> {
        with_setup!(self, setup => (setup as &dyn Any).downcast_ref())
    }

    fn read(kind: GameKind, fields: &mut Fields) -> Option<Self> {
        match kind {
            GameKind::Maze => Setup::read(fields).map(Self::Maze),
            GameKind::Tiles => Setup::read(fields).map(Self::Tiles),
            GameKind::Blocks => Setup::read(fields).map(Self::Blocks),
            GameKind::TicTacToe => Setup::read(fields).map(Self::TicTacToe),
            GameKind::Ultimate => Setup::read(fields).map(Self::Ultimate),
            GameKind::Hex => Setup::read(fields).map(Self::Hex),
        }
    }
}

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

/// Who played a level, and what they did.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    /// One seat, or two. None of them starts a program.
    pub seats: Vec<Spec>,
    pub seed: Option<u64>,
    /// The moves after the level's opening, all legal.
    pub played: Vec<String>,
}

impl Replay {
    /// The moves played, as the game's own type.
    pub fn moves<P: Position>(&self, opening: &History<P>) -> Vec<P::Move> {
        let mut position = opening.position().clone();
        let play = |name: &String| position.parse_move(name).ok().inspect(|&legal| position.play(legal));
        self.played.iter().map_while(play).collect()
    }

    fn read(fields: &mut Fields, setup: Option<&AnySetup>) -> Self {
        let mut list = |name| fields.raw(name).and_then(|raw| fields.list::<String>(raw)).unwrap_or_default();
        let (seats, played) = (list("seats"), list("played"));
        if let Some(Err(problem)) = setup.map(|any| with_setup!(any, setup => check_moves(setup, &played))) {
            fields.report(problem);
        }
        let mut read_seat = |seat: Located<String>| match seat.value.parse::<Spec>() {
            // A file must never be able to start a program.
            Ok(spec) if spec.name == Spec::EXTERNAL => Some(Spec::human()),
            spec => spec.map_err(|cause| fields.report(Problem::at(seat.span, cause))).ok(),
        };
        Self {
            seats: seats.into_iter().filter_map(&mut read_seat).collect(),
            seed: fields.optional("seed").map(|seed| seed.value),
            played: played.into_iter().map(|name| name.value).collect(),
        }
    }

    fn write(&self, ron: &mut TidyRon) {
        if !self.seats.is_empty() {
            ron.wrapped("seats", &self.seats.iter().map(Spec::to_string).collect::<Vec<_>>());
        }
        if let Some(seed) = &self.seed {
            ron.field("seed", seed);
        }
        if !self.played.is_empty() {
            ron.wrapped("played", &self.played);
        }
    }
}

fn check_moves<S: Setup>(setup: &S, moves: &[Located<String>]) -> Result<(), Problem> {
    let mut position = setup.opening().position().clone();
    for Located { value, span } in moves {
        position.play(position.parse_move(value).map_err(|cause| Problem::at(span.clone(), cause))?);
    }
    Ok(())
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
