//! `LearnsQ`. Luck plays no part in the table's mark: the file's own steps are replayed through the textbook's
//! update, and through each usual mistake, and the tables compared. Only its exploring is judged by a count.

use super::check::{AnyExam, Check, Exam, and};
use crate::engine::Spec;
use crate::external::python::{Role, Script};
use crate::games::gridworld::explain::{deed, number, update_sum};
use crate::games::gridworld::{
    Course, Ending, Gridworld, Method, Move, Rates, Table, Update, are_best, highest, python,
};
use crate::games::sliding::Way;
use crate::words::{Decimal, Phrase, phrase};

/// A wood is refused if our Q-learning takes more, since a right file could then run out of steps.
const MOST_OWN_STEPS: u64 = 30_000;
/// How many standard deviations a count of random steps may be out: a right file is never that unlucky.
const DEVIATIONS: f64 = 6.0;

/// The new Q, from the old one, α, the reward, γ, the next cell's four Q, and the Q of the next step taken.
type Formula = fn(f64, f64, f64, f64, [f64; 4], f64) -> f64;

const TEXTBOOK: Formula = |q, alpha, r, gamma, next, _| q + alpha * (r + gamma * highest(next) - q);
const MISTAKES: [(&str, Formula); 9] = [
    ("unchanged", |_, _, _, _, _, _| 0.0),
    ("sarsa", |q, alpha, r, gamma, _, taken| q + alpha * (r + gamma * taken - q)),
    ("no-discount", |q, alpha, r, _, next, _| q + alpha * (r + highest(next) - q)),
    ("no-alpha", |_, _, r, gamma, next, _| r + gamma * highest(next)),
    ("alpha-swapped", |q, alpha, r, gamma, next, _| alpha * q + (1.0 - alpha) * (r + gamma * highest(next))),
    ("keeps-all", |q, alpha, r, gamma, next, _| q + alpha * (r + gamma * highest(next))),
    ("no-future", |q, alpha, r, _, _, _| q + alpha * (r - q)),
    ("best-from-zero", |q, alpha, r, gamma, next, _| q + alpha * (r + gamma * highest(next).max(0.0) - q)),
    ("discounted-reward", |q, alpha, r, gamma, next, _| q + alpha * (gamma * (r + highest(next)) - q)),
];

pub(super) async fn exam(world: &Gridworld, rates: Rates, seed: u64) -> Result<Box<dyn AnyExam>, Phrase> {
    let Rates { episodes, alpha, epsilon } = rates;
    let ours =
        Spec::named("qlearning").with("episodes", episodes).with("alpha", alpha).with("epsilon", epsilon);
    let steps = Method::of(&ours, seed)?.study(world, false).await?.steps;
    if steps > MOST_OWN_STEPS {
        return Err(phrase!("q-too-long", steps, most = MOST_OWN_STEPS));
    }
    Ok(Box::new(LearnsQ { world: world.clone(), rates }))
}

struct LearnsQ {
    world: Gridworld,
    rates: Rates,
}

impl Exam for LearnsQ {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let mut kit = Script { role: Some(Role::QLearning), ..script }.start().await?;
        let (course, steps) = python::learn(&mut kit, &self.world, self.rates, false).await;
        Ok(self.judge(&course, &steps))
    }
}

fn way_of(step: &Update) -> usize {
    step.action.meant().unwrap_or(Way::Up) as usize
}

fn differ(own: f64, right: f64) -> bool {
    (own - right.clamp(-1e15, 1e15)).abs() > 1e-4 * right.abs().max(1.0)
}

impl LearnsQ {
    /// The table that these steps give. `watch` is shown each step, and its cell's four Q before it.
    fn replay(
        &self,
        steps: &[Update],
        formula: Formula,
        mut watch: impl FnMut(&Update, [f64; 4]),
    ) -> Vec<[f64; 4]> {
        let mut q = vec![[0.0; 4]; self.world.map.len()];
        for (index, step) in steps.iter().enumerate() {
            watch(step, q[step.cell]);
            let (reward, next) = self.world.result(step.cell, step.action);
            let next = next.map_or([0.0; 4], |next| q[next]);
            let taken = next[steps.get(index + 1).map_or(0, way_of)];
            let old = q[step.cell][way_of(step)];
            let new = formula(old, self.rates.alpha, reward, self.world.discount, next, taken);
            match step.action {
                Move::Leave => q[step.cell] = [new; 4],
                _ => q[step.cell][way_of(step)] = new,
            }
        }
        q
    }

    fn judge(&self, course: &Course, steps: &[Update]) -> Check {
        let table = self.table_fault(course, steps);
        match (&course.ending, table, self.exploring_fault(steps)) {
            (Ending::Failed(cause), _, Some(exploring)) => Check::failed(and(cause.clone(), exploring)),
            (Ending::Failed(cause), ..) => Check::failed(cause.clone()),
            _ if course.episodes == 0 => Check::failed(phrase!("q-no-episode")),
            (_, Some(fault), _) => Check::failed(fault),
            (.., Some(fault)) => Check::failed(fault).with_credit(0.5),
            _ if course.episodes != self.rates.episodes => {
                let fault = phrase!("q-episodes", own = course.episodes, asked = self.rates.episodes);
                Check::failed(fault)
                    .with_credit(0.5 * (course.episodes as f64 / self.rates.episodes as f64).min(1.0).round())
            }
            _ => Check::passed(phrase!("q-right", steps = steps.len())),
        }
    }

    fn table_fault(&self, course: &Course, steps: &[Update]) -> Option<Phrase> {
        let (Table::Q(own), world) = (&course.last().table, &self.world) else { return None };
        let difference = |other: &[[f64; 4]]| {
            let mut all = world.states().flat_map(|cell| Way::ALL.map(|way| (cell, way)));
            all.find(|&(cell, way)| differ(own[cell][way as usize], other[cell][way as usize]))
        };
        let right = self.replay(steps, TEXTBOOK, |_, _| {});
        let (cell, way) = difference(&right)?;
        let state = |cell| format!("{:?}", world.grid.place(cell));
        // A file that keeps a table of its own shows it only at the end.
        let is_seen = steps.iter().any(|step| step.new != 0.0);
        let first = steps.iter().find(|step| is_seen && differ(step.new, step.by_the_book(world)));
        let found = match first {
            Some(step) => phrase!(
                "q-wrong-step",
                episode = step.episode,
                state = state(step.cell),
                deed = deed(step.action),
                own = number(step.new),
                right = update_sum(world, step),
            ),
            None => phrase!(
                "q-wrong-table",
                state = state(cell),
                action = if world.is_path(cell) { way.name() } else { "exit" },
                own = number(own[cell][way as usize]),
                right = number(right[cell][way as usize]),
            ),
        };
        let skips_last = steps.iter().all(|step| step.action != Move::Leave || own[step.cell] == [0.0; 4]);
        let mistake = MISTAKES
            .iter()
            .find(|(_, formula)| difference(&self.replay(steps, *formula, |_, _| {})).is_none());
        let name = mistake.map(|(name, _)| *name).or(skips_last.then_some("skips-last"));
        let explained = name.map(|name| Phrase::keyed(format!("q-mistake.{name}")));
        Some(explained.into_iter().fold(found, and))
    }

    /// Some books draw among all four ways, and some among the other three. Both are ε-greedy.
    fn exploring_fault(&self, steps: &[Update]) -> Option<Phrase> {
        let (mut worse, mut expected) = (0_u32, 0.0);
        self.replay(steps, TEXTBOOK, |step, q| {
            let is_best = are_best(q);
            worse += u32::from(!is_best[way_of(step)]);
            expected += self.rates.epsilon * is_best.iter().filter(|is| !**is).count() as f64 / 4.0;
        });
        let (least, most) = (expected - DEVIATIONS * expected.sqrt(), expected * 4.0 / 3.0);
        let is_stuck = expected == 0.0
            && steps.len() > 10_000
            && steps.iter().all(|step| way_of(step) == way_of(&steps[0]));
        let fault = match f64::from(worse) {
            _ if is_stuck => return Some(phrase!("q-stuck")),
            few if few < least => phrase!("q-explores.little"),
            many if many > most + DEVIATIONS * (most.sqrt() + 1.0) => phrase!("q-explores.much"),
            _ => return None,
        };
        let epsilon = Decimal::trimmed(self.rates.epsilon, 3);
        Some(fault.with("own", worse).with("expected", expected.round() as u64).with("epsilon", epsilon))
    }
}
