//! What players read, in English and Spanish.
//!
//! Code passes [`Phrase`] values about. They become words only at the edge, in the language of
//! the moment, from the Fluent files in `assets/locales`.

mod caption;
mod language;
mod phrase;
mod suggest;

pub(crate) use caption::Caption;
pub(crate) use suggest::did_you_mean;

#[cfg(test)]
mod tests;

pub use language::Language;
pub use phrase::Phrase;
pub(crate) use phrase::{Decimal, ErrorKind, phrase, printable, say};
