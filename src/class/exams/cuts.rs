//! `Prunes`, in a game.
//!
//! Tables, symmetry and the order of moves all change which positions alpha-beta makes. What every
//! way of writing it shares is where it cuts: for both players, and not only after finding a win.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

use super::check::{AnyExam, Check, Exam};
use super::solved::{Case, Key, key, solved, winning_move};
use crate::engine::Proof;
use crate::external::Trouble;
use crate::external::python::{Answer, Script};
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::htp::read_visits;
use crate::games::two_player::python::told;
use crate::words::{Phrase, phrase};

/// More than plain minimax makes in all of tic-tac-toe.
const POSITIONS_WATCHED: usize = 600_000;
/// A player may know its first moves by heart, so it is asked this often for one that it searches.
const OPENINGS: usize = 3;
/// In a drawn game of fewer positions, a right alpha-beta may happen to cut only at wins, or for one side.
const AMPLE_POSITIONS: usize = 1000;
/// A player that follows rules makes fewer calls than this, and a search makes more.
const CALLS_OF_A_SEARCH: u64 = 500;

pub(super) fn exam<G: TwoPlayer>(start: G) -> Result<Box<dyn AnyExam>, Phrase> {
    let cases = solved(&start)?.into_iter().map(|case| (key(&case.position), case)).collect();
    let further = |(position, line): &(G, Vec<G::Move>)| {
        let moves = position.legal_moves();
        let &action = moves.get(moves.len() / 2)?;
        Some((position.after(action), [&line[..], &[action]].concat())).filter(|(next, _)| !next.is_over())
    };
    // From an empty board, plain minimax would take long to show what it is.
    let is_empty = start.rows().iter().flatten().all(Option::is_none);
    let line = std::iter::successors(Some((start.clone(), Vec::new())), further);
    let mut openings: Vec<_> = line.take(OPENINGS + usize::from(is_empty)).collect();
    if is_empty && openings.len() > 1 {
        openings.remove(0);
    }
    let positions = solved(&openings[0].0)?.len();
    Ok(Box::new(Pruning { start, openings, cases, is_ample: positions >= AMPLE_POSITIONS }))
}

struct Pruning<G: TwoPlayer> {
    start: G,
    /// Each with the moves that lead to it.
    openings: Vec<(G, Vec<G::Move>)>,
    cases: FxHashMap<Key<G>, Case<G>>,
    /// Of the first opening.
    is_ample: bool,
}

impl<G: TwoPlayer> Exam for Pruning<G> {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let mut calls = 0;
        for (number, (root, line)) in self.openings.iter().enumerate() {
            let (searched, answer) = Searched::of(root, &script).await?;
            let name = answer.moves.first().map_or("", String::as_str);
            let chosen = answer.fault.map_or_else(|| self.cases[&key(root)].judge(name, &script), Err);
            if chosen.is_err() || searched.tried.len() > 1 {
                let is_ample = self.is_ample && number == 0 && self.worth(root) == Proof::Draw;
                return Ok(Check::at(
                    &self.start,
                    line,
                    chosen.and_then(|()| self.judge(&searched, is_ample)),
                ));
            }
            calls = calls.max(answer.reports.first().and_then(Value::as_u64).unwrap_or(0));
        }
        let remark = match calls {
            ..CALLS_OF_A_SEARCH => phrase!("prune-no-search"),
            _ => script.journal.blame(Trouble::Unclear, phrase!("prune-unseen")),
        };
        Ok(Check::at(&self.start, &self.openings[0].1, Err(remark)))
    }
}

impl<G: TwoPlayer> Pruning<G> {
    fn worth(&self, position: &G) -> Proof {
        self.cases[&key(position)].results.iter().map(|one| one.1).max().expect("it has a move")
    }

    fn judge(&self, searched: &Searched<G>, is_ample: bool) -> Result<Phrase, Phrase> {
        let cuts = searched.cuts();
        if cuts.is_empty() || searched.is_only_cached() || searched.made.len() > POSITIONS_WATCHED {
            return Err(phrase!("prune-every-position"));
        }
        let deep: Vec<_> = cuts.iter().filter(|cut| winning_move(cut.position).is_none()).collect();
        // One that makes every child before it searches any shows too few of its cuts to go by.
        let shows_all = deep.iter().any(|cut| cut.is_unmade);
        let only_at_wins = deep.is_empty() && cuts.iter().any(|cut| cut.is_unmade)
            || shows_all && deep.iter().all(|cut| self.worth(cut.position) == Proof::Win);
        let (first, side) = (cuts[0].position, cuts[0].position.turn());
        if is_ample && only_at_wins {
            Err(phrase!("prune-only-wins"))
        } else if is_ample && shows_all && cuts.iter().all(|cut| cut.position.turn() == side) {
            Err(phrase!("prune-one-side", side = first.side_name(side)))
        } else {
            Ok(phrase!("prune-positions", made = searched.made.len() - 1))
        }
    }
}

/// The tree that a file made to choose one move.
pub(super) struct Searched<G: TwoPlayer> {
    /// The root first, and each with its depth.
    made: Vec<(G, usize)>,
    /// The moves made in each of those that has any.
    tried: FxHashMap<usize, FxHashSet<G::Move>>,
    /// The positions of `tried`.
    keys: FxHashSet<Key<G>>,
    is_traced: bool,
}

/// A position that was left unfinished.
struct Cut<'a, G> {
    position: &'a G,
    /// Whether some move was not made here.
    is_unmade: bool,
}

impl<G: TwoPlayer> Searched<G> {
    /// Tracing is slow, so it is only for a file that searches on boards of its own.
    pub async fn of(root: &G, script: &Script) -> Result<(Self, Answer), Phrase> {
        let (searched, answer) = Self::watch(root, script, false).await?;
        if searched.tried.len() > 1 || answer.fault.is_some() {
            return Ok((searched, answer));
        }
        Self::watch(root, script, true).await
    }

    async fn watch(root: &G, script: &Script, is_traced: bool) -> Result<(Self, Answer), Phrase> {
        let verb = if is_traced { "trace" } else { "choose" };
        let mut kit = Script { watch: POSITIONS_WATCHED, ..script.clone() }.start().await?;
        let answer = kit.ask(&json!({ verb: [told(root, true)] }).to_string()).await;
        let (mut made, mut tried) =
            (vec![(root.clone(), 0)], FxHashMap::<usize, FxHashSet<G::Move>>::default());
        for (parent, action) in read_visits(root, &answer.visits) {
            tried.entry(parent).or_default().insert(action);
            made.push((made[parent].0.after(action), made[parent].1 + 1));
        }
        let keys = tried.keys().map(|&parent| key::<G>(&made[parent].0)).collect();
        Ok((Self { made, tried, keys, is_traced }, answer))
    }

    fn is_unsearched(&self, position: &G) -> bool {
        !position.is_over() && !self.keys.contains(&key(position))
    }

    /// A cached call cannot be traced, so plain minimax with a cache seems to cut. Yet it makes every position.
    fn is_only_cached(&self) -> bool {
        self.is_traced && self.tried.len() == self.keys.len() && {
            let made: FxHashSet<_> = self.made.iter().map(|(position, _)| key(position)).collect();
            let is_whole = |(position, _): &(G, usize)| {
                let mut children = position.legal_moves().into_iter().map(|action| position.after(action));
                children.all(|child| child.is_over() || made.contains(&key(&child)))
            };
            self.made.iter().all(is_whole)
        }
    }

    fn cuts(&self) -> Vec<Cut<'_, G>> {
        let (mut cuts, mut known) = (Vec::new(), FxHashMap::default());
        for (&parent, tried) in &self.tried {
            let (position, moves) = (&self.made[parent].0, self.made[parent].0.legal_moves());
            let is_unmade = tried.len() < moves.len();
            let is_unsearched = *known
                .entry(key(position))
                .or_insert_with(|| moves.iter().any(|&action| self.is_unsearched(&position.after(action))));
            if is_unmade || is_unsearched {
                cuts.push(Cut { position, is_unmade });
            }
        }
        cuts
    }

    /// Where to look for the cause, if it chose wrongly.
    pub fn hint(&self) -> Option<Phrase> {
        let depth = self.made.iter().map(|one| one.1).max().filter(|&depth| depth > 0)?;
        if self.made.iter().any(|(position, own)| *own == depth && self.is_unsearched(position)) {
            // A trace does not show what a cache answered.
            (!self.is_traced).then(|| phrase!("exam-horizon", depth))
        } else if self.cuts().is_empty() || self.is_only_cached() {
            Some(phrase!("exam-wrong-values"))
        } else {
            Some(phrase!("exam-wrong-cuts"))
        }
    }
}
