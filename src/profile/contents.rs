//! `profile.ron`: settings and results, in every format that a release has written.

use std::collections::BTreeMap;

use super::score::{MOST_STARS, PersonalBest, Score};
use super::settings::Settings;
use crate::files::{FieldWriter, Fields, FileError, Source, quoted};
use crate::games::GameKind;
use crate::levels::Deal;

const TAG: &str = "Profile";
const FORMAT: u32 = 3;
/// The content of each stop that format 2 knew by name, so that a stop keeps its stars whatever has
/// become of the journey since.
const OLD_JOURNEY: &str = include_str!("old-journey.txt");

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    /// By a level's content key, or by a day's puzzle.
    pub(super) results: BTreeMap<String, Score>,
    /// Results from before format 3, by their level's id. Each waits until a level of that id is seen.
    pub(super) unbound: BTreeMap<String, Score>,
    /// Unfinished games from before format 3, as a level's id and a saved game, until they have files.
    pub(super) old_games: Vec<(String, String)>,
}

impl Profile {
    /// Keeps whatever is best of a result, and says whether anything was.
    pub(super) fn record(&mut self, key: &str, score: Score) -> bool {
        keep_best(&mut self.results, key, score)
    }

    /// Gives the result that was kept under a level's id to that level's content.
    pub(super) fn bind(&mut self, id: &str, key: &str) {
        self.unbound.remove(id).into_iter().for_each(|score| _ = self.record(key, score));
    }

    /// Adds all that another profile has achieved.
    pub(super) fn add_results(&mut self, other: &Self) {
        other.results.iter().for_each(|(key, &score)| _ = self.record(key, score));
        other.unbound.iter().for_each(|(id, &score)| _ = keep_best(&mut self.unbound, id, score));
        self.settings.finished_lessons.extend(other.settings.finished_lessons.iter().cloned());
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[TAG])?;
        let format = fields.format_version(FORMAT)?;
        let mut profile = Self { settings: Settings::read(&mut fields), ..Self::default() };
        if format == 1 {
            // It had results with no stars, and one unfinished game for all.
            let results: Vec<(String, PersonalBest)> = fields.value_or("best", Vec::new());
            let score = |best| Score { best, stars: 1, par: None, seconds: None };
            profile.unbound.extend(results.into_iter().map(|(id, best)| (id, score(best))));
            profile.old_games.extend(fields.optional("unfinished").map(|game| game.value));
        } else {
            for (field, scores) in [("results", &mut profile.results), ("scores", &mut profile.unbound)] {
                let rows: Vec<(String, Score)> = fields.value_or(field, Vec::new());
                rows.into_iter().for_each(|(key, score)| _ = keep_best(scores, &key, score));
            }
            let games: Vec<(String, (String, String))> = fields.value_or("unfinished", Vec::new());
            profile.old_games.extend(games.into_iter().map(|(_, game)| game));
        }
        for kind in GameKind::ALL.iter().filter(|_| format < 3) {
            let Some(chosen) = profile.settings.rivals.get_mut(kind.name()) else { continue };
            if let Some(rival) =
                kind.facts().rivals.iter().find(|rival| rival.former == Some(chosen.as_str()))
            {
                rival.agent.clone_into(chosen);
            }
        }
        let days: Vec<_> = profile.unbound.keys().filter(|id| Deal::is_daily_id(id)).cloned().collect();
        days.iter().for_each(|id| profile.bind(id, id));
        OLD_JOURNEY
            .lines()
            .filter_map(|line| line.split_once(' '))
            .for_each(|(key, id)| profile.bind(id, key));
        fields.finish(Some(profile))
    }

    pub(super) fn is_from_newer_release(source: &Source) -> bool {
        let format = Fields::parse(source).ok().and_then(|mut fields| fields.optional::<u32>("format"));
        format.is_some_and(|format| format.value > FORMAT)
    }

    /// All that still reads of a damaged profile. We write a setting or a row to a line, so each line
    /// is tried as a profile of its own.
    pub(super) fn salvage(text: &str) -> Self {
        const MOST_LINES: usize = 50_000;
        let (mut whole, mut list) = (Self::default(), None);
        for line in text.lines().take(MOST_LINES).map(str::trim) {
            list = line.strip_suffix(": [").or(list);
            let field = match list.filter(|_| line.starts_with('(')) {
                Some(list) => format!("{list}: [{line}]"),
                None => line.to_owned(),
            };
            let read = |format| {
                let text = format!("{TAG}(format: {format}, {field})");
                Self::from_ron(&Source { file: String::new(), text }).ok()
            };
            let Some(part) = read(FORMAT).or_else(|| read(1)) else { continue };
            whole.settings.follow(&Settings::default(), &part.settings);
            whole.add_results(&part);
            whole.old_games.extend(part.old_games);
        }
        whole
    }

    pub(super) fn to_ron(&self) -> String {
        let mut ron = FieldWriter::new(TAG, FORMAT);
        self.settings.write(&mut ron);
        ron.rows("results", self.results.iter().map(|result| quoted(&result)));
        ron.any_rows("scores", &self.unbound);
        ron.any_rows("unfinished", self.old_games.iter().map(|game| ("", game)));
        ron.finish()
    }
}

fn keep_best(scores: &mut BTreeMap<String, Score>, key: &str, score: Score) -> bool {
    let score = Score { stars: score.stars.min(MOST_STARS), ..score };
    let merged = scores.get(key).map_or(score, |earlier| earlier.merged(score));
    scores.insert(key.to_owned(), merged) != Some(merged)
}
