//! Searches for a way from a start to a goal.
