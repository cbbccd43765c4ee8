//! Runs the searches of a game or a tree, and records what they say.

use std::hash::Hash;

use super::portray::{Branches, Lines};
use super::study::{MOST_MEMORY, MOST_TIME, Recorded};
use super::{Findings, TreeLevel};
use crate::engine::{
    Budget, Entry, Game, History, OptionInfo, Options, Position, Roster, Spec, seeded, think_out,
};
use crate::games::two_player::{self, Evaluated, TwoPlayer};
use crate::jobs::YieldEvery;
use crate::search::alphabeta::tree::{self, Branch};
use crate::search::alphabeta::{MoveOrder, Textbook};
use crate::search::mcts::guided::GuidedMcts;
use crate::search::mcts::{self, MctsSettings, ROOT};
use crate::search::trace::{Algorithm, Costs, SearchEvent, TraceRecorder};
use crate::words::{Phrase, phrase};

const MOST_POSITIONS: u64 = 2_000_000;
/// The positions of a Python file's search that are drawn, unless it is told otherwise.
const POSITIONS_WATCHED: usize = 20_000;
const ORDER: OptionInfo = OptionInfo::choice("order", &MoveOrder::NAMES);

pub(super) enum GameSearch {
    Textbook(Textbook),
    /// With its iterations.
    MonteCarlo(MctsSettings, u32),
    /// With its exploration and its iterations.
    Guided(f32, u32),
}

impl From<Textbook> for GameSearch {
    fn from(search: Textbook) -> Self {
        Self::Textbook(search)
    }
}

fn textbook_entries<A: From<Textbook>>(options: &'static [OptionInfo]) -> Vec<Entry<A>> {
    fn textbook<A: From<Textbook>>(prunes: bool, options: &Options) -> Result<A, Phrase> {
        let order = MoveOrder::NAMES.iter().position(|name| *name == options.choice(ORDER.name)).unwrap_or(0);
        let depth =
            options.optional::<u32>("depth")?.map_or(Ok(u32::MAX), |_| options.within("depth", 1..=9))?;
        let budget = Budget { time: Some(MOST_TIME), iterations: Some(MOST_POSITIONS) };
        Ok(Textbook { prunes, depth, order: MoveOrder::ALL[order], budget }.into())
    }
    vec![
        Entry {
            name: "minimax",
            card: "lab-agent-minimax",
            options,
            build: |given, _| textbook(false, given),
        },
        Entry {
            name: "alphabeta",
            card: "lab-agent-alphabeta",
            options,
            build: |given, _| textbook(true, given),
        },
    ]
}

pub(super) fn tree_searches() -> Roster<Textbook> {
    Roster(textbook_entries(&[ORDER]))
}

pub(super) fn game_searches<G: Evaluated>() -> Roster<GameSearch> {
    let mut searches =
        textbook_entries(const { &[ORDER, OptionInfo::new("depth", if G::IS_SMALL { "9" } else { "3" })] });
    searches.push(Entry {
        name: "mcts",
        card: "agent-mcts",
        options: const { &[OptionInfo::new("iterations", "200"), OptionInfo::new("exploration", "1.4")] },
        build: |given, _| {
            let settings =
                MctsSettings { exploration: given.within("exploration", 0.0..=100.0)?, memory: MOST_MEMORY };
            Ok(GameSearch::MonteCarlo(settings, given.within("iterations", 1..=20_000)?))
        },
    });
    searches.extend(G::NETWORK.map(|_| Entry {
        name: "alphazero",
        card: "lab-agent-alphazero",
        options: const { &[OptionInfo::new("iterations", "60"), OptionInfo::new("exploration", "2")] },
        build: |given, _| {
            let exploration = given.within("exploration", 0.0..=100.0)?;
            Ok(GameSearch::Guided(exploration, given.within("iterations", 1..=2_000)?))
        },
    }));
    Roster(searches)
}

type Searched<G> = (TraceRecorder<Vec<<G as Position>::Move>>, Findings);

fn recorder_for<M: Clone + Eq + Hash>(search: Textbook) -> TraceRecorder<Vec<M>> {
    TraceRecorder::new(if search.prunes { Algorithm::AlphaBeta } else { Algorithm::Minimax }, Vec::new())
}

/// It counts the `leaves` that it scores.
async fn minimax<G: Evaluated>(root: &G, search: Textbook, leaves: &mut u64) -> Searched<G> {
    let mut recorder = recorder_for(search);
    let hear = |event| {
        *leaves += u64::from(matches!(event, SearchEvent::Scored { .. }));
        recorder.record(event);
    };
    let found = search.search(root, root.evaluator(search.depth), hear).await;
    let findings = match &found {
        Some((value, line)) => {
            Findings::Value { choice: Some(root.move_name(line[0])), value: (*value).into() }
        }
        None => Findings::Nothing(phrase!("lab-too-deep")),
    };
    recorder.record(SearchEvent::Ended(found.map(|(_, line)| line)));
    (recorder, findings)
}

pub(super) fn of_tree(level: &TreeLevel, spec: &Spec) -> Result<Recorded, Phrase> {
    /// As on a slide, the whole tree is there before the search begins.
    fn reveal(node: &Branch, path: &Vec<usize>, order: MoveOrder, recorder: &mut TraceRecorder<Vec<usize>>) {
        recorder.set_turn(path, node.turn);
        for child in node.order(order) {
            let longer = [&path[..], &[child]].concat();
            recorder.foresee(longer.clone(), Some(path));
            reveal(&node.children[child], &longer, order, recorder);
        }
    }
    let search = tree_searches().build(spec, seeded(0))?;
    let (root, mut recorder, mut leaves) = (level.root(), recorder_for(search), 0);
    reveal(root, &Vec::new(), search.order, &mut recorder);
    let (value, line) = tree::search(root, search.prunes, search.order, |event| {
        leaves += u64::from(matches!(event, SearchEvent::Scored { .. }));
        recorder.record(event);
    });
    let choice =
        line.first().map(|&child| root.children[child].name.clone().unwrap_or((child + 1).to_string()));
    recorder.record(SearchEvent::Ended(Some(line)));
    let (trace, paths) = recorder.finish();
    let nodes = Box::new(Branches { tree: level.clone(), paths });
    Ok(Recorded(trace, Findings::Value { choice, value }, leaves, nodes))
}

pub(super) async fn of_game<G: Evaluated>(
    root: History<G>,
    search: &Spec,
    seed: u64,
) -> Result<Recorded, Phrase> {
    if root.position().is_over() {
        return Err(phrase!("game-is-over"));
    }
    if search.starts_program() {
        return of_program(root, search, seed).await;
    }
    let mut leaves = 0;
    let (recorder, findings) = match game_searches::<G>().build(search, seeded(seed))? {
        GameSearch::MonteCarlo(settings, iterations) => monte_carlo(&root, settings, iterations, seed).await,
        GameSearch::Guided(exploration, iterations) => guided(root.position(), exploration, iterations).await,
        GameSearch::Textbook(search) => minimax(root.position(), search, &mut leaves).await,
    };
    let (trace, lines) = recorder.finish();
    Ok(Recorded(trace, findings, leaves, Box::new(Lines { root, lines, network: G::NETWORK })))
}

/// Somebody's own player, drawn from the positions that it made. A line that it tried again is drawn once.
async fn of_program<G: TwoPlayer>(root: History<G>, search: &Spec, seed: u64) -> Result<Recorded, Phrase> {
    let watch =
        (search.name == Spec::PYTHON && search.get("watch").is_none()).then(|| POSITIONS_WATCHED.to_string());
    let mut player =
        two_player::roster::<G>().build(&search.clone().with_any([("watch", watch)]), seeded(seed))?;
    let insight = think_out(player.as_mut(), &root).await?;
    let (mut recorder, mut lines) =
        (TraceRecorder::new(Algorithm::OutsideGame, Vec::new()), vec![Vec::new()]);
    let (mut drawn, mut pace) = (rustc_hash::FxHashSet::default(), YieldEvery::new(512));
    for &(parent, action) in &insight.visits {
        let state = [&lines[parent][..], &[action]].concat();
        lines.push(state.clone());
        if drawn.insert(state.clone()) {
            recorder.record(SearchEvent::Expanded {
                state,
                parent: Some(lines[parent].clone()),
                costs: Costs::default(),
            });
        }
        pace.turn().await;
    }
    recorder.set_work(recorder.work().max(insight.iterations));
    recorder.record(SearchEvent::Ended(Some(vec![insight.choice])));
    let (mut trace, lines) = recorder.finish();
    trace.is_cut_short |= insight.iterations > insight.visits.len() as u64;
    let plays = phrase!("lab-outside.plays", move = root.position().move_name(insight.choice));
    let is_unseen = insight.visits.is_empty() && search.name == Spec::PYTHON;
    let told = if is_unseen { phrase!("lab-outside.unseen", chose = insight.reason) } else { insight.reason };
    Ok(Recorded(trace, Findings::Told(told, plays), 0, Box::new(Lines { root, lines, network: None })))
}

async fn monte_carlo<G: Game>(
    root: &History<G>,
    settings: MctsSettings,
    iterations: u32,
    seed: u64,
) -> Searched<G> {
    let mut search = mcts::Mcts::new(root.position().clone(), settings, seeded(seed));
    let algorithm = Algorithm::Mcts { exploration: settings.exploration, is_guided: false };
    let mut recorder = TraceRecorder::new(algorithm, Vec::new());
    let mut pace = YieldEvery::new(16);
    for _ in 0..iterations {
        search.iterate().into_iter().for_each(|event| recorder.record(event));
        pace.turn().await;
    }
    let (tree, best) = (search.tree(), search.tree().ranked_children(ROOT)[0]);
    recorder.record(SearchEvent::Ended(Some(tree.expected_line(best))));
    let choice = root.position().move_name(tree[best].action());
    (recorder, Findings::MostVisited { choice, visits: tree[best].visits })
}

async fn guided<G: Evaluated>(root: &G, exploration: f32, iterations: u32) -> Searched<G> {
    let mut search = GuidedMcts::new(root, G::NETWORK.expect("it is offered only with one"), exploration);
    let mut recorder = TraceRecorder::new(Algorithm::Mcts { exploration, is_guided: true }, Vec::new());
    for _ in 0..iterations {
        search.iterate().into_iter().for_each(|event| recorder.record(event));
        crate::jobs::yield_now().await;
    }
    let (line, visits) = search.expected_line();
    let choice = root.move_name(line[0]);
    recorder.record(SearchEvent::Ended(Some(line)));
    (recorder, Findings::MostVisited { choice, visits })
}
