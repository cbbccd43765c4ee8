//! A gridworld's file, and what can be proved about it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::agents::{Method, roster};
use super::course::Ending;
use super::depict::Board;
use super::world::{Gridworld, Move, PATH, START, TREE, Trek};
use super::{bench, explain, limits, planning};
use crate::engine::{History, Roster, Spec, seeded, within};
use crate::files::{FieldWriter, Fields, Located, Pairs, Problem, Span};
use crate::games::sliding::{Grid, check_size, uneven_rows};
use crate::games::{Appraisal, Facts, Setup, Soundness, Verdict};
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

pub(crate) const SIDES: RangeInclusive<usize> = 1..=256;
pub(crate) const LARGEST_REWARD: f64 = 10_000.0;
const REWARDS: RangeInclusive<f64> = -LARGEST_REWARD..=LARGEST_REWARD;

impl Setup for Gridworld {
    const FACTS: &'static Facts = &Facts {
        name: "gridworld",
        options: &[],
        usual_agent: "value-iteration",
        showcase: &["value-iteration"],
        rivals: &[],
        deals: [("gridworld:size=3x4", 0), ("gridworld:size=5x7", 0), ("gridworld:size=7x10", 0)],
        learners: &[],
        bench: bench::BENCH,
    };

    type Position = Trek;
    type Agent = Method;

    fn read(fields: &mut Fields) -> Option<Self> {
        let (world, place) = Self::read_unfinished(fields)?;
        if !world.map.contains(&START) {
            fields.report(Problem::at(place, phrase!("gridworld-no-start")));
        }
        Some(world)
    }

    fn write(&self, ron: &mut FieldWriter) {
        ron.rows("map", Vec::from_iter(self.rows().map(|row| ron.value(&row))));
        let exit = |(letter, reward): (&char, &f64)| {
            format!("{}: {}", ron.value(&letter.to_string()), ron.value(reward))
        };
        ron.add("exits", format!("{{{}}}", Vec::from_iter(self.exits.iter().map(exit)).join(", ")));
        ron.field("noise", &self.noise);
        ron.field("discount", &self.discount);
        ron.field("living_reward", &self.living_reward);
    }

    fn opening(&self) -> History<Trek> {
        History::new(Trek::new(Arc::new(self.clone())))
    }

    fn roster() -> Roster<Method> {
        roster()
    }

    async fn verdict(&self, time: Duration) -> Verdict {
        let flawed = |finding| Verdict::only(Soundness::Flawed, finding);
        if limits::steps_to_exit(self)[self.start()].is_none() {
            return flawed(phrase!("gridworld-no-way-out"));
        } else if limits::endless(self)[self.start()] {
            return flawed(phrase!("gridworld-never-leaves"));
        }
        let proof = async {
            let mut course = planning::value_iteration(self, None, false).await;
            if matches!(course.ending, Ending::Failed(_)) {
                course = planning::policy_iteration(self, false).await;
            }
            let is_solved = matches!(course.ending, Ending::Converged { .. });
            let standing = if is_solved { Soundness::Sound } else { Soundness::Undecided };
            Verdict::only(standing, explain::ending(self, &course))
        };
        Verdict::within(time, proof).await
    }

    /// It has no one solution: where she ends is up to chance.
    async fn appraise(&self, _: bool, _: Duration) -> Option<Appraisal> {
        None
    }

    async fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<Move>, Phrase> {
        let course = Method::of(agent, seed)?.study(self, false).await?;
        match &course.ending {
            Ending::Failed(cause) => Err(cause.clone()),
            _ => Ok(course.last().walk(&Arc::new(self.clone()), &mut seeded(!seed)).0),
        }
    }
}

impl Gridworld {
    /// As it is read, even if it has no start. Also gives where its map is written.
    pub fn read_unfinished(fields: &mut Fields) -> Option<(Self, Span)> {
        let usual = Self::default();
        let mut number = |name, range, usual| {
            fields.optional(name).map_or(Some(usual), |number| in_range(fields, number, range))
        };
        let noise = number("noise", 0.0..=1.0, usual.noise);
        let discount = number("discount", 0.0..=1.0, usual.discount);
        let living_reward = number("living_reward", REWARDS, usual.living_reward);
        let exits = read_exits(fields);
        let list = fields.required_raw("map")?;
        let (place, rows) = (fields.span(list), fields.list::<String>(list)?);
        let place = place.start..place.start + 1;
        let (columns, uneven) = uneven_rows(rows.iter().map(|row| (row.value.chars().count(), &row.span)));
        let grid = Grid::new(rows.len(), columns);
        let problems = match check_size(grid, SIDES) {
            Ok(()) if uneven.is_empty() => strangers(&rows, exits.as_ref()?),
            Ok(()) => uneven,
            Err(cause) => vec![Problem::at(place.clone(), cause)],
        };
        let is_sound = problems.is_empty();
        problems.into_iter().for_each(|problem| fields.report(problem));
        let map = is_sound.then(|| rows.iter().flat_map(|row| row.value.chars()).collect())?;
        let (noise, discount, living_reward) = (noise?, discount?, living_reward?);
        Some((Self { grid, map, exits: exits?, noise, discount, living_reward }, place))
    }

    /// The values and the arrows at a moment of an agent's work.
    pub async fn picture_of(
        &self,
        agent: &Spec,
        moment: Option<usize>,
        seed: u64,
    ) -> Result<Picture, Phrase> {
        let course = Method::of(agent, seed)?.study(self, moment.is_some()).await?;
        match &course.ending {
            Ending::Failed(cause) if moment.is_none_or(|moment| moment + 1 >= course.frames.len()) => {
                Err(cause.clone())
            }
            _ => Ok(Board { frame: Some(course.at(moment.unwrap_or(usize::MAX))), ..Board::of(self) }
                .with_her(&[])),
        }
    }
}

fn in_range(fields: &mut Fields, number: Located<f64>, range: RangeInclusive<f64>) -> Option<f64> {
    let refuse = |what| fields.report(Problem::at(number.span, phrase!("ron-expected", what)));
    within(number.value, &range).map_err(refuse).ok()
}

fn read_exits(fields: &mut Fields) -> Option<BTreeMap<char, f64>> {
    let Some(raw) = fields.raw("exits") else { return Some(BTreeMap::new()) };
    let (Located { value: Pairs(pairs), span }, mut exits, mut is_sound) =
        (fields.typed(raw)?, BTreeMap::new(), true);
    for (name, reward) in pairs {
        let quoted = format!("\"{name}\"");
        let place = raw
            .text()
            .rfind(&quoted)
            .map_or(span.clone(), |at| span.start + at..span.start + at + quoted.len());
        let is_free = |letter: &char| {
            ![PATH, TREE, START].contains(letter) && !letter.is_whitespace() && !letter.is_control()
        };
        let fault = match (name.parse::<char>().ok().filter(is_free), within(reward, &REWARDS)) {
            (None, _) => phrase!("gridworld-bad-exit", name = &name),
            (_, Err(what)) => phrase!("ron-expected", what),
            (Some(letter), _) if exits.insert(letter, reward).is_some() => {
                phrase!("gridworld-exit-twice", name = &name)
            }
            _ => continue,
        };
        fields.report(Problem::at(place, fault));
        is_sound = false;
    }
    is_sound.then_some(exits)
}

/// The first of each letter that means nothing, and a second start.
fn strangers(rows: &[Located<String>], exits: &BTreeMap<char, f64>) -> Vec<Problem> {
    let (mut problems, mut counts) = (Vec::new(), BTreeMap::<char, usize>::new());
    for (row, (index, letter)) in
        rows.iter().flat_map(|row| row.value.char_indices().map(move |letter| (row, letter)))
    {
        let (count, place) =
            (counts.entry(letter).and_modify(|count| *count += 1).or_insert(1), row.span_of_char(index));
        match (letter, *count) {
            (START, 2) => problems.push(Problem::at(place, phrase!("gridworld-two-starts"))),
            (PATH | TREE | START, _) => {}
            (_, 1) if !exits.contains_key(&letter) => {
                let problem = Problem::at(place, phrase!("gridworld-stranger", letter));
                problems.push(problem.hint(phrase!("gridworld-stranger.hint")));
            }
            _ => {}
        }
    }
    problems
}
