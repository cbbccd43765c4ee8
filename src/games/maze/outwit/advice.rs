//! Hints that give their reason, and what is said of an ending.

use std::sync::Arc;

use super::trial::{Trial, plantings};
use crate::games::maze::wolf::Chase;
use crate::games::maze::{Cell, Forest, Frontier, Length, Move, Plot, PuzzleState, Walk, WalkEnd};
use crate::words::{Phrase, phrase};

/// A hint about one position: first the idea, and then the move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub idea: Phrase,
    /// The cells that the idea is about.
    pub cells: Vec<Cell>,
    /// There is none where the puzzle can no longer be solved.
    pub answer: Option<(Move, Phrase)>,
}

impl Advice {
    fn hopeless(idea: Phrase) -> Self {
        Self { idea, cells: Vec::new(), answer: None }
    }
}

/// For a puzzle that is not over.
pub(crate) async fn advise(walk: &Walk) -> Option<Advice> {
    Some(match walk.puzzle.as_ref()? {
        PuzzleState::Wolf(_) => past_wolf(&walk.forest, walk.chase()?).await,
        PuzzleState::Fool(plot) => where_to_plant(walk, plot).await,
        PuzzleState::Be(frontier) => what_to_take(&walk.forest, frontier)?,
    })
}

async fn past_wolf(forest: &Forest, chase: Chase) -> Advice {
    let Some(turns) = chase.escape(forest, Length::Cost).await.map(|escape| escape.turns) else {
        return Advice::hopeless(phrase!("outwit-wolf-hint.hopeless"));
    };
    let ahead = turns.iter().scan(chase, |at, turn| {
        *at = at.after(forest, turn.way());
        Some(*at)
    });
    let ahead: Vec<_> = ahead.collect();
    // The plan is the next place where he is to lose a whole turn, other than the one where he stands.
    let held = ahead.windows(2).filter(|turn| turn[0].wolf == turn[1].wolf && !turn[1].is_home(forest));
    let trap = held.map(|turn| turn[0].wolf).find(|&trap| trap != chase.wolf);
    let stays = ahead.first().is_some_and(|next| next.wolf == chase.wolf);
    let (idea, why) = match trap {
        Some(_) if stays => (phrase!("outwit-wolf-hint.next-trap"), phrase!("outwit-wolf-hint.held")),
        Some(_) => (phrase!("outwit-wolf-hint.trap"), phrase!("outwit-wolf-hint.lures")),
        None if stays => (phrase!("outwit-wolf-hint.keep"), phrase!("outwit-wolf-hint.held")),
        None => (phrase!("outwit-wolf-hint.run"), phrase!("outwit-wolf-hint.ahead")),
    };
    let answer = turns.first().map(|&turn| {
        let way = turn.way().map_or("W", |way| way.letter());
        (turn, phrase!("outwit-wolf-hint.answer", way, why))
    });
    Advice { idea, cells: Vec::from_iter(trap), answer }
}

async fn where_to_plant(walk: &Walk, plot: &Plot) -> Advice {
    if Trial::of(walk, plot.aim).is_fooled {
        let ready = phrase!("outwit-fool-hint.ready");
        return Advice { idea: ready.clone(), cells: Vec::new(), answer: Some((Move::Go, ready)) };
    }
    let (plantings, _) = plantings(walk, plot).await;
    let missing = |trees: &&Vec<Cell>| trees.iter().filter(|tree| !plot.planted.contains(tree)).count();
    let Some(trees) = plantings.iter().min_by_key(missing) else {
        return Advice::hopeless(phrase!("outwit-fool-hint.hopeless"));
    };
    let planted = Walk::new(Arc::new(plot.bare.with_trees(trees)), walk.cell, walk.facing);
    let trial = Trial::of(&planted, plot.aim);
    let mut cells: Vec<_> = planted.forest.cells_along(walk.cell, &trial.steps).collect();
    let (idea, why) = if let WalkEnd::Loops(circle) = trial.ending {
        cells.drain(..cells.len().saturating_sub(circle.steps));
        (phrase!("outwit-fool-hint.circle"), phrase!("outwit-fool-hint.circles"))
    } else {
        let why = phrase!("outwit-fool-hint.pays", cost = trial.cost, least = trial.least);
        (phrase!("outwit-fool-hint.detour"), why)
    };
    let answer = match plot.planted.iter().find(|tree| !trees.contains(tree)) {
        Some(&wrong) => Some((wrong, phrase!("outwit-fool-hint.dig"))),
        None => (trees.iter().find(|tree| !plot.planted.contains(tree)))
            .map(|&tree| (tree, phrase!("outwit-fool-hint.plant", trees = trees.len(), why))),
    };
    Advice { idea, cells, answer: answer.map(|(cell, words)| (Move::Pick(cell as u16), words)) }
}

fn what_to_take(forest: &Forest, frontier: &Frontier) -> Option<Advice> {
    let (cell, end) =
        (frontier.most_promising(forest)?, frontier.played_by(forest, |at, cell| at.promise(forest, cell)));
    if end.found(forest).is_none() {
        return Some(Advice::hopeless(phrase!("outwit-be-hint.hopeless")));
    }
    let (cost, guess, sum) = (frontier.cost(cell)?, forest.estimate(cell), frontier.sum(forest, cell));
    let words = if forest.is_house(cell) {
        phrase!("outwit-be-hint.house", sum)
    } else {
        phrase!("outwit-be-hint.take", cost, guess, sum)
    };
    let (idea, answer) = (phrase!("outwit-be-hint.sum", sum), Some((Move::Pick(cell as u16), words)));
    Some(Advice { idea, cells: Vec::new(), answer })
}

/// How a puzzle that is over came out, in a sentence.
pub(crate) fn outcome(walk: &Walk) -> Option<Phrase> {
    let forest = &walk.forest;
    Some(match walk.puzzle.as_ref()? {
        PuzzleState::Wolf(wolf) if *wolf == walk.cell => phrase!("outwit-end.caught"),
        PuzzleState::Wolf(_) => phrase!("outwit-end.safe"),
        PuzzleState::Fool(plot) => {
            let Trial { ending, cost, least, is_fooled, .. } = Trial::of(walk, plot.aim);
            let words = match ending {
                WalkEnd::Solved if is_fooled => phrase!("outwit-end.detour"),
                WalkEnd::Solved if plot.aim.detour == 0 => phrase!("outwit-end.arrived"),
                WalkEnd::Solved => phrase!("outwit-end.short", detour = plot.aim.detour),
                _ if is_fooled => phrase!("outwit-end.circles"),
                _ => ending.in_words(),
            };
            words.with("cost", cost).with("least", least).with("mud", usize::from(forest.has_mud()))
        }
        PuzzleState::Be(frontier) if frontier.found(forest).is_some() => {
            phrase!("outwit-end.found", looks = frontier.taken.len(), allowed = frontier.allowed)
        }
        PuzzleState::Be(_) => phrase!("outwit-end.spent"),
    })
}
