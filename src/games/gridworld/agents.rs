//! The ways of finding what each cell is worth.

use super::course::{Course, Rule};
use super::learning::{Rates, learn};
use super::planning::{MOST_SWEEPS, policy_iteration, value_iteration};
use super::python;
use super::world::Gridworld;
use crate::engine::{Entry, OptionInfo, Options, Rng, Roster, Spec, seeded};
use crate::external::python::{self as kit, Script};
use crate::words::Phrase;

const SWEEPS: OptionInfo = OptionInfo::new("sweeps", "");
const ALPHA: OptionInfo = OptionInfo::new("alpha", "0.1");
const EPSILON: OptionInfo = OptionInfo::new("epsilon", "0.2");
const RATES: &[OptionInfo] = &[OptionInfo::new("episodes", "10000"), ALPHA, EPSILON];
const PYTHON: &[OptionInfo] = &{
    let [file, function, timeout, startup, memory, watch, log] = kit::options("0");
    [
        file,
        function,
        SWEEPS,
        OptionInfo::new("episodes", "2000"),
        ALPHA,
        EPSILON,
        timeout,
        startup,
        memory,
        watch,
        log,
    ]
};

pub(crate) enum Method {
    ValueIteration { sweeps: Option<u64> },
    PolicyIteration,
    Learning(Rule, Rates, Rng),
    Python { script: Box<Script>, sweeps: Option<u64>, rates: Rates },
}

fn sweeps(options: &Options) -> Result<Option<u64>, Phrase> {
    options.given::<u64>(SWEEPS.name)?.map(|_| options.within(SWEEPS.name, 0..=MOST_SWEEPS)).transpose()
}

fn rates(options: &Options) -> Result<Rates, Phrase> {
    Ok(Rates {
        episodes: options.within("episodes", 0..=10_000_000)?,
        alpha: options.within(ALPHA.name, 0.0..=1.0)?,
        epsilon: options.within(EPSILON.name, 0.0..=1.0)?,
    })
}

pub(super) fn roster() -> Roster<Method> {
    Roster(vec![
        Entry {
            name: "value-iteration",
            card: "agent-value-iteration",
            options: &[SWEEPS],
            build: |options, _| Ok(Method::ValueIteration { sweeps: sweeps(options)? }),
        },
        Entry {
            name: "policy-iteration",
            card: "agent-policy-iteration",
            options: &[],
            build: |_, _| Ok(Method::PolicyIteration),
        },
        Entry {
            name: "qlearning",
            card: "agent-gridworld-qlearning",
            options: RATES,
            build: |options, rng| Ok(Method::Learning(Rule::QLearning, rates(options)?, rng)),
        },
        Entry {
            name: "sarsa",
            card: "agent-sarsa",
            options: RATES,
            build: |options, rng| Ok(Method::Learning(Rule::Sarsa, rates(options)?, rng)),
        },
        kit::entry(PYTHON, |options, rng| {
            let script = Box::new(Script::from_options("gridworld", options, rng)?);
            Ok(Method::Python { script, sweeps: sweeps(options)?, rates: rates(options)? })
        }),
    ])
}

impl Method {
    pub fn of(agent: &Spec, seed: u64) -> Result<Self, Phrase> {
        roster().build(agent, seeded(seed))
    }

    /// How it learns, if it may.
    #[cfg(feature = "gui")]
    pub fn rates(&self) -> Option<Rates> {
        match self {
            Self::Learning(_, rates, _) | Self::Python { rates, .. } => Some(*rates),
            _ => None,
        }
    }

    /// Unless it `is_watched`, only its first moment and its last are kept.
    pub async fn study(self, world: &Gridworld, is_watched: bool) -> Result<Course, Phrase> {
        Ok(match self {
            Self::ValueIteration { sweeps } => value_iteration(world, sweeps, is_watched).await,
            Self::PolicyIteration => policy_iteration(world, is_watched).await,
            Self::Learning(rule, rates, rng) => learn(world, rule, rates, rng, is_watched).await,
            Self::Python { script, sweeps, rates } => {
                python::study(&script, world, (sweeps, rates), is_watched).await?
            }
        })
    }
}
