//! The languages on offer and their Fluent catalogues.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::assets::{self, Assets};

pub(super) type Bundle = FluentBundle<FluentResource>;

#[cfg(not(test))]
fn with_spanish_switch<R>(use_switch: impl FnOnce(&AtomicBool) -> R) -> R {
    static IS_SPANISH: AtomicBool = AtomicBool::new(false);
    use_switch(&IS_SPANISH)
}

/// Tests run side by side, so each has a language of its own.
#[cfg(test)]
fn with_spanish_switch<R>(use_switch: impl FnOnce(&AtomicBool) -> R) -> R {
    thread_local!(static IS_SPANISH: AtomicBool = const { AtomicBool::new(false) });
    IS_SPANISH.with(use_switch)
}

/// A language that Recreo speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// The language in which phrases are displayed.
    pub(crate) fn current() -> Self {
        if with_spanish_switch(|switch| switch.load(Ordering::Relaxed)) {
            Self::Spanish
        } else {
            Self::English
        }
    }

    pub(crate) fn make_current(self) {
        with_spanish_switch(|switch| switch.store(self == Self::Spanish, Ordering::Relaxed));
    }

    /// The first of the system's languages that we speak, or English.
    pub(crate) fn of_system() -> Self {
        // The library lists every variable that is set, but POSIX lets only the first of these speak.
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let tags: Vec<_> = match locale.filter(|_| cfg!(all(unix, not(target_vendor = "apple")))) {
            Some(locale) if ["C", "POSIX"].contains(&locale.as_str()) => Vec::new(),
            Some(locale) => {
                set("LANGUAGE").unwrap_or_default().split(':').chain([&*locale]).map(Into::into).collect()
            }
            None => sys_locale::get_locales().collect(),
        };
        tags.iter().find_map(|tag| Self::from_tag(tag)).unwrap_or_default()
    }

    /// Reads a tag such as `es` or `es-MX`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language's name for itself.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }

    /// Writes a number with this language's separators: `12,345.6` or `12.345,6`.
    pub(crate) fn number(self, value: f64, decimals: usize) -> String {
        let (thousands, point) = match self {
            Self::English => (',', '.'),
            Self::Spanish => ('.', ','),
        };
        let plain = format!("{:.decimals$}", value.abs());
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut text = String::new();
        if value < 0.0 && plain.bytes().any(|digit| (b'1'..=b'9').contains(&digit)) {
            text.push('-');
        }
        for (index, digit) in whole.chars().enumerate() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                text.push(thousands);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(point);
            text.push_str(fraction);
        }
        text
    }

    pub(super) fn catalogue(self) -> &'static Bundle {
        static CATALOGUES: [OnceLock<Bundle>; 2] = [OnceLock::new(), OnceLock::new()];
        CATALOGUES[self as usize].get_or_init(|| self.load_catalogue())
    }

    /// The text of each of this language's Fluent files.
    pub(super) fn sources(self) -> impl Iterator<Item = String> {
        let folder = format!("locales/{}/", self.code());
        Assets::iter()
            .filter(move |path| path.starts_with(&folder))
            .map(|path| String::from_utf8_lossy(&assets::bytes(&path)).into_owned())
    }

    fn load_catalogue(self) -> Bundle {
        let mut catalogue = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Direction marks would show as boxes, and neither language needs them.
        catalogue.set_use_isolating(false);
        catalogue.set_formatter(Some(match self {
            Self::English => |value, _| Self::English.whole_number(value),
            Self::Spanish => |value, _| Self::Spanish.whole_number(value),
        }));
        for source in self.sources() {
            // A test rejects syntax errors; a release shows whatever did parse.
            let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
            catalogue.add_resource_overriding(resource);
        }
        catalogue
    }

    fn whole_number(self, value: &FluentValue) -> Option<String> {
        match value {
            FluentValue::Number(number) => Some(self.number(number.value, 0)),
            _ => None,
        }
    }
}
