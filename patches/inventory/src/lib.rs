//! Takes the place of the crate `inventory`, and collects nothing.
//!
//! bevy_egui turns on the feature by which Bevy lists each of its types for reflection. Nothing
//! reads that list, but it would keep the code for every type in the executable.

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

/// `iter::<T>` is a value that yields no `T`.
pub use Collection::Empty as iter;

pub enum Collection<T: 'static> {
    Empty,
    #[doc(hidden)]
    Never(std::convert::Infallible, std::marker::PhantomData<T>),
}

impl<T> IntoIterator for Collection<T> {
    type Item = &'static T;
    type IntoIter = std::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::empty()
    }
}
