//! Outwit the machine: solving, advising on and drawing the wolf, Fool it and Be it.

mod advice;
mod compose;
pub(crate) mod depict;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub(crate) use advice::{Advice, advise, outcome};
pub(crate) use compose::compose_chase;
pub(crate) use trial::Trial;
pub(crate) use verdict::{solve, verdict};
