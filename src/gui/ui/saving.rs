//! Files that are made off the frame before the player is asked where to put them.

use bevy::prelude::Component;

use crate::export::StillFormat;
use crate::jobs::Job;
use crate::picture::Picture;

/// With the name to suggest.
#[derive(Component)]
pub(crate) struct Saving(pub String, pub Job<Vec<u8>>);

impl Saving {
    /// Of a picture that was drawn for paper.
    pub fn figure(title: impl ToString, picture: Picture, format: StillFormat) -> Self {
        let name = title.to_string().to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        Self(
            format!("{name}.{}", format.extension()),
            Job::start(async move { crate::lab::figure(&picture, format, None).await }),
        )
    }
}
