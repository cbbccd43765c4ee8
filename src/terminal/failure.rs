//! Why a command stopped, and the exit status that says so.

use std::io;
use std::process::ExitCode;

use crate::files::FileError;
use crate::words::{ErrorKind, Phrase, phrase, say};

#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line asks for something that does not exist. Status 2.
    Usage(Phrase),
    /// A bad move, or a job that could not be done. Status 1.
    Job(Phrase),
    /// A bad file. Status 1.
    File(FileError),
    /// The command has already said what was wrong. Status 1.
    Reported,
    /// Whoever was reading has had enough. Status 0.
    ClosedPipe,
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match &self {
            Self::Usage(cause) | Self::Job(cause) => {
                super::note(format_args!("{}: {cause}", say!("label-error")));
            }
            Self::File(error) => super::note(error),
            Self::Reported | Self::ClosedPipe => {}
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Usage(_) => 2,
            Self::Job(_) | Self::File(_) | Self::Reported => 1,
        })
    }
}

/// A wrong agent or option is bad usage, wherever it was found out.
impl From<Phrase> for Failure {
    fn from(cause: Phrase) -> Self {
        if cause.kind() == ErrorKind::Usage { Self::Usage(cause) } else { Self::Job(cause) }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// An error on standard input or output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Job(phrase!("cli-stream-failed", cause = error.to_string())),
        }
    }
}
