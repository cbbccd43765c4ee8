//! Where a search says what it does, if anybody listens.

use super::{Child, Costs, SearchEvent};

/// An event is made only if the log is on.
pub(crate) struct Log<'a, S>(Option<&'a mut Vec<SearchEvent<S>>>);

impl<'a, S> Log<'a, S> {
    pub const OFF: Self = Self(None);

    pub fn to(events: &'a mut Vec<SearchEvent<S>>) -> Self {
        Self(Some(events))
    }

    pub fn on_if(self, is_wanted: bool) -> Self {
        Self(self.0.filter(|_| is_wanted))
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// The same log, to lend.
    #[inline(always)]
    pub fn again(&mut self) -> Log<'_, S> {
        Log(self.0.as_deref_mut())
    }

    #[inline(always)]
    pub fn tell(&mut self, event: impl FnOnce() -> SearchEvent<S>) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    #[inline(always)]
    pub fn expanded(&mut self, state: &S, costs: impl FnOnce() -> Costs)
    where
        S: Clone,
    {
        self.tell(|| SearchEvent::Expanded { state: state.clone(), parent: None, costs: costs() });
    }

    /// Adds to the [`SearchEvent::Generated`] that was just told: at its front, if the children come last first.
    #[inline(always)]
    pub fn child(&mut self, is_reversed: bool, child: impl FnOnce() -> Child<S>) {
        if let Some(SearchEvent::Generated(children)) = self.0.as_mut().and_then(|events| events.last_mut()) {
            children.insert(if is_reversed { 0 } else { children.len() }, child());
        }
    }
}
