//! The Python that students' files run in.

use crate::assets::{self, Assets};

/// The kit's files, each by its path from `assets/python`.
pub(crate) fn kit_files() -> impl Iterator<Item = (String, std::borrow::Cow<'static, [u8]>)> {
    let paths = Assets::iter().filter(|path| path.ends_with(".py"));
    paths.filter_map(|path| Some((path.strip_prefix("python/")?.to_owned(), assets::bytes(&path))))
}
