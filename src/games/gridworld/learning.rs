//! Q-learning and SARSA, which are told nothing, and learn from each step that they take.

use rand::RngExt;

use super::course::{Course, Ending, Event, Rule, Table, Update, are_best, highest};
use super::world::{Gridworld, Move};
use crate::engine::Rng;
use crate::games::sliding::Way;
use crate::jobs::YieldEvery;
use crate::words::phrase;

/// Some seconds of work.
const MOST_STEPS: u64 = 100_000_000;
/// These are shown step by step, as far as there is room.
const EPISODES_SHOWN: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rates {
    pub episodes: u64,
    /// The learning rate: how far a Q moves towards what a step suggests.
    pub alpha: f64,
    /// The chance of a step at random.
    pub epsilon: f64,
}

pub(super) async fn learn(
    world: &Gridworld,
    rule: Rule,
    rates: Rates,
    mut rng: Rng,
    is_watched: bool,
) -> Course {
    let (mut learner, mut pace) = (Learner::new(world, is_watched), YieldEvery::new(20_000));
    // An episode is cut short where there may be no way out, or no wish to take it.
    let (start, longest) = (world.start(), (100 * world.map.len()).max(1000));
    while learner.course.episodes < rates.episodes {
        if learner.course.steps >= MOST_STEPS {
            let cause =
                phrase!("gridworld-out-of-steps", steps = MOST_STEPS, episodes = learner.course.episodes);
            return learner.end(Ending::Failed(cause));
        }
        let (mut cell, mut planned) = (start, None);
        for _ in 0..longest {
            let way = planned.unwrap_or_else(|| epsilon_greedy(learner.q[cell], rates.epsilon, &mut rng));
            let action = world.draw(cell, way, &mut rng);
            let mut update = learner.before(cell, action, rates.alpha);
            let (_, next) = world.result(cell, action);
            if let (Rule::Sarsa, Some(next)) = (rule, next) {
                let way = *planned.insert(epsilon_greedy(learner.q[next], rates.epsilon, &mut rng));
                update.ahead = (learner.q[next][way as usize], world.is_path(next).then_some(way));
            }
            update.new = update.by_the_book(world);
            learner.set(cell, action.meant(), update.new);
            learner.after(update);
            pace.turn().await;
            let Some(next) = next else { break };
            cell = next;
        }
        learner.end_episode();
    }
    learner.end(Ending::Done)
}

/// Any way with chance ε, and otherwise any of the best.
fn epsilon_greedy(q: [f64; 4], epsilon: f64, rng: &mut Rng) -> Way {
    let is_choice = if rng.random::<f64>() < epsilon { [true; 4] } else { are_best(q) };
    let mut choices = Way::ALL.into_iter().filter(|&way| is_choice[way as usize]);
    choices.nth(rng.below(is_choice.iter().filter(|is| **is).count())).unwrap_or(Way::Up)
}

/// A table of Q that notes how it grows: step by step at first, then by ones, tens, hundreds and thousands
/// of episodes.
pub(super) struct Learner<'a> {
    world: &'a Gridworld,
    pub q: Vec<[f64; 4]>,
    pub course: Course,
    /// The episodes and their rewards when the last batch ended.
    noted: (u64, f64),
}

impl<'a> Learner<'a> {
    pub fn new(world: &'a Gridworld, is_watched: bool) -> Self {
        let q = vec![[0.0; 4]; world.map.len()];
        Self { world, course: Course::new(world, is_watched, Table::Q(q.clone())), q, noted: (0, 0.0) }
    }

    /// What Q-learning would go by, with the Q as yet unchanged.
    pub fn before(&self, cell: usize, action: Move, alpha: f64) -> Update {
        let way = action.meant().unwrap_or(Way::Up) as usize;
        let (old, (_, next)) = (self.q[cell][way], self.world.result(cell, action));
        let ahead = (next.map_or(0.0, |next| highest(self.q[next])), None);
        let (episode, explores) = (self.course.episodes + 1, !are_best(self.q[cell])[way]);
        Update { episode, cell, action, explores, alpha, old, ahead, new: old }
    }

    /// With no way, it is the Q of leaving.
    pub fn set(&mut self, cell: usize, way: Option<Way>, value: f64) {
        match way {
            Some(way) => self.q[cell][way as usize] = value,
            None => self.q[cell] = [value; 4],
        }
    }

    pub fn after(&mut self, update: Update) {
        self.course.steps += 1;
        self.course.reward += self.world.result(update.cell, update.action).0;
        if update.episode <= EPISODES_SHOWN && self.course.steps <= self.course.detail {
            self.course.note(Event::Step(update), Table::Q(self.q.clone()));
        }
    }

    pub fn end_episode(&mut self) {
        self.course.episodes += 1;
        let (count, is_detailed) = (self.course.episodes, self.course.detail > 100);
        let batch = 10_u64.pow(if is_detailed { count.ilog10() } else { (count * 2).ilog10() });
        if self.course.detail > 0 && count.is_multiple_of(batch) {
            self.note_batch();
        }
    }

    fn note_batch(&mut self) {
        let Course { episodes: count, reward, .. } = self.course;
        let (earlier, earned) = std::mem::replace(&mut self.noted, (count, reward));
        let batch = count - earlier;
        let event = Event::Episodes { count, batch, reward: (reward - earned) / batch.max(1) as f64 };
        self.course.note(event, Table::Q(self.q.clone()));
    }

    pub fn end(mut self, ending: Ending) -> Course {
        if !matches!(&self.course.last().table, Table::Q(q) if *q == self.q)
            || self.noted.0 < self.course.episodes
        {
            self.note_batch();
        }
        self.course.end(ending)
    }
}
