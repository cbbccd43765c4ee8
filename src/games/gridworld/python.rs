//! A student's value iteration or Q-learning. The kit's `rewards.py` is the other end.

use serde::Deserialize;
use serde_json::{Value, json};

use super::course::{Course, Ending, Event, Table, Update};
use super::learning::{Learner, Rates};
use super::planning::value_iteration;
use super::world::{Gridworld, Move};
use crate::external::python::{Kit, Role, Script};
use crate::games::sliding::Way;
use crate::words::{Phrase, phrase};

/// Where a file's Q-learning is stopped.
const MOST_STEPS: usize = 300_000;
/// The file starts from zero for each sweep that is shown, so they are few: states swept in all.
const MOST_WORK: u64 = 150_000;

/// What the kit saw a file do. Cells are numbered, and way 4 is leaving.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Seen {
    Value(usize, f64),
    Reset(()),
    /// The way meant, and the way gone.
    Step(usize, usize),
    Q(usize, usize, f64),
    /// What the file's table held at the end, where that is not what it was seen to write.
    Last(usize, usize, f64),
    Stopped(()),
}

async fn ask(kit: &mut Kit, world: &Gridworld, mut request: Value) -> (Vec<Seen>, Option<Phrase>) {
    request["world"] = json!({
        "rows": Vec::from_iter(world.rows()), "exits": world.exits, "noise": world.noise,
        "discount": world.discount, "living_reward": world.living_reward,
    });
    let answer = kit.ask(&json!({ "learn": request }).to_string()).await;
    let is_of_world = |seen: &Seen| match *seen {
        Seen::Value(cell, _) | Seen::Q(cell, ..) | Seen::Last(cell, ..) => cell < world.map.len(),
        _ => true,
    };
    let seen = answer.visits.into_iter().filter_map(|seen| serde_json::from_value(seen).ok());
    (seen.filter(is_of_world).collect(), answer.fault)
}

/// The values that the file gives after so many sweeps.
pub(crate) async fn values(kit: &mut Kit, world: &Gridworld, sweeps: u64) -> Result<Vec<f64>, Phrase> {
    let (seen, fault) = ask(kit, world, json!({ "sweeps": sweeps })).await;
    let mut values = vec![0.0; world.map.len()];
    for seen in seen {
        if let Seen::Value(cell, value) = seen {
            values[cell] = value;
        }
    }
    fault.map_or(Ok(values), Err)
}

/// Lets the file learn. Gives each of its steps too, with what it made of that step's Q.
pub(crate) async fn learn(
    kit: &mut Kit,
    world: &Gridworld,
    rates: Rates,
    is_watched: bool,
) -> (Course, Vec<Update>) {
    let Rates { episodes, alpha, epsilon } = rates;
    let request =
        json!({ "episodes": episodes, "alpha": alpha, "epsilon": epsilon, "most_steps": MOST_STEPS });
    let (seen, mut fault) = ask(kit, world, request).await;
    let (mut learner, mut updates) = (Learner::new(world, is_watched), Vec::new());
    let (mut cell, mut last, way) = (world.start(), None::<Update>, |way| Way::ALL.get(way).copied());
    // What is written after a step, and before the next, is what was learnt from it.
    let mut settle = |learner: &mut Learner, last: &mut Option<Update>| {
        let Some(update) = last.take() else { return };
        let new = learner.q[update.cell][update.action.meant().unwrap_or(Way::Up) as usize];
        learner.after(*updates.push_mut(Update { new, ..update }));
        if update.action == Move::Leave {
            learner.end_episode();
        }
    };
    for seen in seen {
        if !matches!(seen, Seen::Q(..)) {
            settle(&mut learner, &mut last);
        }
        match seen {
            Seen::Reset(()) => cell = world.start(),
            Seen::Step(meant, went) => {
                let action =
                    way(meant).zip(way(went)).map_or(Move::Leave, |(meant, went)| Move::Step { meant, went });
                last = Some(learner.before(cell, action, alpha));
                cell = world.result(cell, action).1.unwrap_or(cell);
            }
            Seen::Q(cell, meant, value) | Seen::Last(cell, meant, value) => {
                learner.set(cell, way(meant), value)
            }
            Seen::Stopped(()) => {
                fault = Some(phrase!(
                    "gridworld-out-of-steps",
                    steps = MOST_STEPS,
                    episodes = learner.course.episodes
                ));
            }
            Seen::Value(..) => {}
        }
    }
    settle(&mut learner, &mut last);
    (learner.end(fault.map_or(Ending::Done, Ending::Failed)), updates)
}

/// Whichever of the two the file has. Its value iteration takes as many sweeps as ours, unless it is told.
pub(super) async fn study(
    script: &Script,
    world: &Gridworld,
    (sweeps, rates): (Option<u64>, Rates),
    is_watched: bool,
) -> Result<Course, Phrase> {
    let mut kit = script.start().await?;
    if kit.role == Role::QLearning {
        return Ok(learn(&mut kit, world, rates, is_watched).await.0);
    }
    let sweeps = match sweeps {
        Some(sweeps) => sweeps,
        None => value_iteration(world, None, false).await.sweeps,
    };
    let table = |values, basis| Table::Values { values, basis, policy: None };
    let mut before = vec![0.0; world.map.len()];
    let mut course = Course::new(world, is_watched, table(before.clone(), before.clone()));
    let shown = (2 * MOST_WORK / before.len() as u64).isqrt().min(course.detail).min(sweeps);
    for number in (1..=shown).chain((sweeps > shown).then_some(sweeps)) {
        let swept = async {
            if number > course.sweeps + 1 {
                before = values(&mut kit, world, number - 1).await?;
            }
            values(&mut kit, world, number).await
        };
        let values = match swept.await {
            Ok(values) => values,
            Err(cause) => return Ok(course.end(Ending::Failed(cause))),
        };
        let change = values.iter().zip(&before).fold(0.0, |most, (new, old)| (new - old).abs().max(most));
        course.note(Event::Sweep { number, change }, table(values.clone(), before));
        (before, course.sweeps) = (values, number);
    }
    Ok(course)
}
