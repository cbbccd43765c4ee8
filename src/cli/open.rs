//! `recreo` and `recreo open`: the window, or the terminal where there can be none.

use std::path::{Path, PathBuf};

use super::play::{self, PlayArgs};
use super::{Context, menu, target};
use crate::class::{Assignment, ClassMatch, HandOut};
use crate::engine::Spec;
use crate::files::{FileError, Source, extension};
use crate::games::graph::Ends;
use crate::lab::LabFile;
use crate::levels::{ImportHints, Level, Link, SharedView};
use crate::platform::storage;
use crate::terminal;
use crate::terminal::Failure;
use crate::words::{Phrase, phrase};

/// What the window shows first.
enum Opening<'a> {
    Menu,
    Level {
        level: &'a Level,
        file: Option<PathBuf>,
        seats: &'a [Option<Spec>],
        view: Option<SharedView>,
    },
    ForLab(Source, Option<PathBuf>, Option<SharedView>),
    Pack(&'a Path),
    /// As if it had been dropped on the window.
    File(&'a Path),
    Class(Box<ClassMatch>),
    HandOut(HandOut),
    /// A designer can mend the file while the window waits for it.
    Broken(&'a Path, &'a FileError),
}

pub(super) fn menu(context: &Context) -> Result<(), Failure> {
    window(context, Opening::Menu, ImportHints::default()).or_else(|cause| {
        offer_terminal(cause);
        menu::run(context)
    })
}

pub(super) fn run(context: &Context, args: &PlayArgs) -> Result<(), Failure> {
    let file = storage::is_file(&args.target).then(|| args.target.clone());
    if file.is_some() && extension(&args.target) == "py"
        || crate::profile::is_export(&args.target)
        || crate::levels::is_deck(&args.target)
    {
        return Ok(window(context, Opening::File(&args.target), ImportHints::default())?);
    }
    if Assignment::is_at(&args.target) {
        Assignment::find(&args.target)?;
        return Ok(window(context, Opening::File(&args.target), ImportHints::default())?);
    } else if let Some(hand_out) = HandOut::from_link(&args.target.to_string_lossy()) {
        return Ok(window(context, Opening::HandOut(hand_out), ImportHints::default())?);
    }
    if crate::packs::is_pack(&args.target) {
        crate::packs::Pack::load(&args.target).err().into_iter().for_each(terminal::note);
        return window(context, Opening::Pack(&args.target), ImportHints::default()).map_err(Failure::Job);
    }
    if args.import.ends() != Ends::default()
        && let Some(LabFile::Graph(graph)) = super::lab::file(&args.target, &args.import)?
    {
        // A file is read again with the flags. A link or a shipped graph is given as the flags leave it.
        let copy = Source { file: args.target.display().to_string(), text: graph.to_ron() };
        return Ok(window(context, Opening::ForLab(copy, file, None), args.import.hints())?);
    }
    if let Some(source) = super::lab::source(&args.target) {
        let view = Link::contents(&args.target.to_string_lossy()).and_then(Result::ok).map(|(_, view)| view);
        return Ok(window(context, Opening::ForLab(source, file, view), ImportHints::default())?);
    }
    let level = match target::level(&args.target, &args.import) {
        Err(Failure::File(error)) if file.is_some() => {
            terminal::note(&error);
            return window(context, Opening::Broken(&args.target, &error), args.import.hints())
                .map_err(|_| Failure::Reported);
        }
        level => level?,
    };
    let seats = args.seats(level.kind())?;
    let view = Link::find(&args.target.to_string_lossy()).and_then(Result::ok).map(|link| link.view);
    window(context, Opening::Level { level: &level, file, seats: &seats, view }, args.import.hints()).or_else(
        |cause| {
            offer_terminal(cause);
            play::play(context, &level, &seats)
        },
    )
}

/// Plays a class's tournament in the window.
pub(super) fn tournament(context: &Context, plan: ClassMatch) -> Result<(), Phrase> {
    window(context, Opening::Class(Box::new(plan)), ImportHints::default())
}

fn offer_terminal(cause: Phrase) {
    terminal::note(cause);
    terminal::note(phrase!("open-in-terminal"));
}

#[cfg(feature = "gui")]
fn window(context: &Context, opening: Opening, hints: ImportHints) -> Result<(), Phrase> {
    let globals = &context.globals;
    let mut launch = crate::gui::Launch {
        seed: globals.seed,
        folders: globals.levels.clone(),
        language: globals.lang,
        hints,
        ..Default::default()
    };
    match opening {
        Opening::Menu => {}
        Opening::Pack(path) => launch.pack = Some(path.to_owned()),
        Opening::Level { level, file, seats, view } => {
            launch.view = view;
            (launch.level, launch.seats) = (Some((level.clone(), file)), seats.to_vec())
        }
        Opening::ForLab(source, file, view) => (launch.for_lab, launch.view) = (Some((source, file)), view),
        Opening::File(file) => launch.file = Some(file.to_owned()),
        Opening::Class(plan) => launch.class = Some(*plan),
        Opening::HandOut(hand_out) => launch.hand_out = Some(hand_out),
        Opening::Broken(file, error) => launch.broken = Some((file.to_owned(), error.clone())),
    }
    let ending = crate::gui::run(launch);
    #[cfg(not(target_family = "wasm"))]
    if let Err(cause) = &ending {
        crate::platform::shell::alert(&cause.to_string());
    }
    ending
}

#[cfg(not(feature = "gui"))]
fn window(_: &Context, _: Opening, _: ImportHints) -> Result<(), Phrase> {
    Err(phrase!("open-built-without-window"))
}
