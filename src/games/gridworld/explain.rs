//! Each moment in a sentence, with the real numbers.

use super::course::{Course, Ending, Event, Frame, Table, Update};
use super::world::{Gridworld, Move, Trek};
use crate::games::sliding::Way;
use crate::words::{Decimal, Phrase, phrase};

fn with_minus(number: Decimal) -> String {
    match number.0 {
        f64::INFINITY => "∞".to_owned(),
        f64::NEG_INFINITY => "−∞".to_owned(),
        _ => number.to_string().replace('-', "−"),
    }
}

/// A value as a cell shows it.
pub(crate) fn figure(value: f64) -> String {
    with_minus(Decimal(value, [9.995, 99.95].iter().filter(|&&bound| value.abs() < bound).count()))
}

/// A number in a sum. Three decimals let a reader check the two that a cell shows.
pub(crate) fn number(value: f64) -> String {
    with_minus(Decimal::trimmed(value, if value.abs() < 0.01 { 5 } else { 3 }))
}

/// With its sign, even if that is a plus.
pub(crate) fn reward(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, number(value))
}

/// A number that follows an operator.
fn operand(value: f64) -> String {
    if number(value).starts_with('−') { format!("({})", number(value)) } else { number(value) }
}

fn differ(one: f64, other: f64) -> bool {
    (one - other).abs() > 1e-6 * (1.0 + one.abs())
}

/// `−0.04 + 0.9 × (0.8 × 1 + 0.1 × 0.5 + 0.1 × 0) = 0.725`
pub(crate) fn sum(world: &Gridworld, cell: usize, way: Way, values: &[f64]) -> String {
    let term = |(chance, next): (f64, usize)| format!("{} × {}", number(chance), operand(values[next]));
    let ahead = match world.noise {
        0.0 => operand(values[world.beside(cell, way)]),
        _ => format!("({})", Vec::from_iter(world.outcomes(cell, way).map(term)).join(" + ")),
    };
    let now = if world.living_reward == 0.0 { String::new() } else { number(world.living_reward) + " + " };
    format!(
        "{now}{} × {ahead} = {}",
        with_minus(Decimal::trimmed(world.discount, 6)),
        number(world.q(cell, way, values))
    )
}

/// `0 + 0.5 × (−1 + 0.9 × 0.5 − 0) = −0.275`
pub(crate) fn update_sum(world: &Gridworld, update: &Update) -> String {
    let (reward, next) = world.result(update.cell, update.action);
    let ahead = next.map(|_| format!(" + {} × {}", number(world.discount), operand(update.ahead.0)));
    format!(
        "{} + {} × ({}{} − {}) = {}",
        number(update.old),
        number(update.alpha),
        number(reward),
        ahead.unwrap_or_default(),
        operand(update.old),
        number(update.by_the_book(world)),
    )
}

pub(crate) fn deed(action: Move) -> Phrase {
    match action {
        Move::Step { meant, went } if meant == went => phrase!("gridworld-deed", way = meant.in_words()),
        Move::Step { meant, went } => {
            phrase!("gridworld-deed.slip", way = meant.in_words(), went = went.in_words())
        }
        Move::Leave => phrase!("gridworld-deed.leave"),
    }
}

fn then(first: Phrase, second: Phrase) -> Phrase {
    phrase!("gridworld-then", first, second)
}

/// What a student's file has, where that is not what the sum gives.
fn beside_own(words: Phrase, by_the_book: f64, own: f64) -> Phrase {
    if differ(by_the_book, own) {
        then(words, phrase!("gridworld-own-differs", value = number(own)))
    } else {
        words
    }
}

fn step(world: &Gridworld, update: &Update) -> Phrase {
    let mut doing = deed(update.action);
    if update.explores {
        doing = phrase!("gridworld-deed.exploring", deed = doing);
    }
    if let Some(way) = update.ahead.1 {
        doing = phrase!("gridworld-deed.next", deed = doing, way = way.in_words());
    }
    let words =
        phrase!("gridworld-step", episode = update.episode, deed = doing, sum = update_sum(world, update));
    beside_own(words, update.by_the_book(world), update.new)
}

/// Why a cell has the value or the arrow that it has.
fn why(world: &Gridworld, frame: &Frame, cell: usize) -> Phrase {
    let value = frame.value(cell);
    match (&frame.table, world.exit(cell)) {
        _ if frame.event == Event::Start => phrase!("gridworld-why.nothing"),
        _ if value.is_infinite() => phrase!("gridworld-why.endless", value = figure(value)),
        (Table::Q(_), Some(earned)) => {
            phrase!("gridworld-why.exit-q", reward = reward(earned), q = number(value))
        }
        (Table::Q(q), None) => {
            let [up, right, down, left] = q[cell].map(number);
            phrase!("gridworld-why.q", up, right, down, left, value = number(value))
        }
        (_, Some(earned)) => {
            beside_own(phrase!("gridworld-why.exit", reward = reward(earned)), earned, value)
        }
        (Table::Values { basis, policy, .. }, None) => {
            let ways = frame.ways(world, cell);
            let (way, sum) = (ways[0].in_words(), sum(world, cell, ways[0], basis));
            let words = match (&frame.event, policy) {
                (Event::Sweep { .. }, Some(_)) => phrase!("gridworld-why.policy", way, sum),
                _ if ways.len() == 4 => phrase!("gridworld-why.any", sum),
                _ => phrase!("gridworld-why.best", way, sum),
            };
            if policy.is_some() { words } else { beside_own(words, world.q(cell, ways[0], basis), value) }
        }
    }
}

/// What has just happened, in a few words.
fn heading(frame: &Frame) -> Phrase {
    match (&frame.event, &frame.table) {
        (Event::Start, Table::Q(_)) => phrase!("gridworld-start.q"),
        (Event::Start, Table::Values { policy: Some(_), .. }) => phrase!("gridworld-start.policy"),
        (Event::Start, _) => phrase!("gridworld-start"),
        (Event::Sweep { number, .. }, _) => phrase!("gridworld-sweep", number = *number),
        (Event::Improvement { round, turned }, _) => {
            phrase!("gridworld-improvement", round = *round, turned = turned.len())
        }
        (Event::Step(update), _) => phrase!("gridworld-episode", episode = update.episode),
        (Event::Episodes { count, .. }, _) => phrase!("gridworld-episodes", count = *count),
    }
}

/// A moment of a course, or one cell's part in it.
pub(crate) fn moment(world: &Gridworld, course: &Course, moment: usize, chosen: Option<usize>) -> Phrase {
    let (frame, is_last) = (course.at(moment), moment + 1 >= course.frames.len());
    match (&frame.event, chosen) {
        (Event::Step(update), _) if chosen.is_none_or(|cell| cell == update.cell) => step(world, update),
        (Event::Start, Some(cell)) => why(world, frame, cell),
        (_, Some(cell)) => then(heading(frame), why(world, frame, cell)),
        _ if is_last && course.ending != Ending::Done => ending(world, course),
        (Event::Episodes { batch, reward, .. }, _) => then(
            heading(frame),
            phrase!("gridworld-episodes.batch", batch = *batch, reward = figure(*reward)),
        ),
        _ => frame
            .focus(world)
            .into_iter()
            .fold(heading(frame), |words, cell| then(words, why(world, frame, cell))),
    }
}

/// What a course came to.
pub(super) fn ending(world: &Gridworld, course: &Course) -> Phrase {
    let start = phrase!("gridworld-start-worth", value = number(course.last().value(world.start())));
    match (&course.ending, &course.last().event) {
        (Ending::Failed(cause), _) => cause.clone(),
        (Ending::Done, _) => then(heading(course.last()), start),
        (&Ending::Converged { endless }, event) => {
            let converged = match event {
                Event::Improvement { round, .. } => phrase!("gridworld-converged.policy", rounds = *round),
                _ => phrase!("gridworld-converged", sweeps = course.sweeps),
            };
            then(
                converged,
                if endless > 0 { then(start, phrase!("gridworld-endless", cells = endless)) } else { start },
            )
        }
    }
}

/// How a walk stands.
pub(crate) fn walk(trek: &Trek) -> Phrase {
    let key = if trek.has_left { "gridworld-walk.over" } else { "gridworld-walk" };
    let words = Phrase::keyed(key).with("steps", trek.steps).with("total", reward(trek.total));
    words.with("discounted", number(trek.discounted))
}

/// A move of a walk, and how the walk then stands.
pub(crate) fn walked(action: Move, after: &Trek) -> Phrase {
    if after.has_left {
        walk(after)
    } else {
        then(phrase!("gridworld-deed.sentence", deed = deed(action)), walk(after))
    }
}
