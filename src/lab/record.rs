//! Runs the agents' own searches, and records what they say.

use std::hash::Hash;
use std::time::Duration;

use super::portray::{Boards, Branches, Cells, Lines, Portray};
use super::{Findings, Study, Subject, TreeLevel, title_of_program};
use crate::engine::{
    Budget, Entry, Game, History, OptionInfo, Options, Position, Roster, Spec, Stop, seeded, think,
};
use crate::games::maze::agents::Act;
use crate::games::maze::{MazeLevel, Referee, Walk, WalkEnd};
use crate::games::sliding::{Approach, Attempt, Observer, Sliding, Solver};
use crate::games::two_player::{self, Evaluated, TwoPlayer, TwoPlayerLevel};
use crate::games::{AnySetup, GameKind, Setup};
use crate::jobs::{self, YieldEvery};
use crate::levels::Level;
use crate::search::alphabeta::tree::{self, Branch};
use crate::search::alphabeta::{Evaluator, MoveOrder, Textbook};
use crate::search::mcts::{self, MctsSettings, ROOT};
use crate::search::puzzle::Strategy;
use crate::search::trace::{Algorithm, Costs, SearchEvent, Trace, TraceRecorder};
use crate::words::{Phrase, phrase};

/// A search goes on past a full trace, to be counted, but not for long.
const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_POSITIONS: u64 = 2_000_000;
const MOST_MEMORY: usize = 200_000_000;
/// The positions of a Python file's search that are drawn, unless it is told otherwise.
const POSITIONS_WATCHED: usize = 20_000;
const ORDER: OptionInfo = OptionInfo::choice("order", &MoveOrder::NAMES);

/// The searches of a game, or of a tree if there is none.
pub(super) fn roster(kind: Option<GameKind>) -> Roster<()> {
    const SEARCHES: [&str; 9] =
        ["bfs", "dfs", "ids", "bidirectional", "ucs", "greedy", "astar", "idastar", "beam"];
    const TO_THE_END: &[OptionInfo] = &[ORDER, OptionInfo::new("depth", "9")];
    const SHALLOW: &[OptionInfo] = &[ORDER, OptionInfo::new("depth", "3")];
    const MCTS: &[OptionInfo] =
        &[OptionInfo::new("iterations", "200"), OptionInfo::new("exploration", "1.4")];
    let options = match kind {
        None => const { &[ORDER] },
        Some(GameKind::TicTacToe) => TO_THE_END,
        Some(kind) if kind.has_two_players() => SHALLOW,
        Some(kind) => {
            // Every search here sees the map, so a maze's need not say so.
            let plain = |entry: Entry<()>| match entry.name {
                "bfs" => Entry { card: "puzzle-agent-bfs", ..entry },
                "astar" => Entry { card: "puzzle-agent-astar", ..entry },
                "ucs" => Entry { card: "lab-agent-ucs", ..entry },
                _ => entry,
            };
            let searches = kind.agents().0.into_iter().filter(|entry| SEARCHES.contains(&entry.name));
            return Roster(searches.map(plain).collect());
        }
    };
    let entry = |name, card, options| Entry { name, card, options, build: |_, _| Ok(()) };
    let both =
        [entry("minimax", "lab-agent-minimax", options), entry("alphabeta", "lab-agent-alphabeta", options)];
    Roster(both.into_iter().chain(kind.map(|_| entry("mcts", "agent-mcts", MCTS))).collect())
}

/// A [`Study`], less its names.
struct Recorded(Trace, Findings, u64, Box<dyn Portray>);

pub(super) async fn study(subject: &Subject, search: &Spec, seed: u64) -> Result<Study, Phrase> {
    // A program is on no list that a lesson or a link may choose from.
    let roster = subject
        .kind()
        .filter(|_| search.starts_program())
        .map_or_else(|| subject.searches(), GameKind::agents);
    let entry = roster.entry(&search.name)?;
    let options = Options::check(search, entry.options)?;
    let Recorded(trace, findings, leaves, nodes) = match subject {
        Subject::Tree(tree) => of_tree(tree, textbook(search, &options, u32::MAX)),
        Subject::Game(level) => match &level.setup {
            AnySetup::Maze(setup) => of_maze(level.game_so_far(setup).position(), search, seed).await?,
            AnySetup::Tiles(setup) => of_puzzle(level.game_so_far(setup).position(), search).await?,
            AnySetup::Blocks(setup) => of_puzzle(level.game_so_far(setup).position(), search).await?,
            AnySetup::TicTacToe(setup) => of_game(level, setup, search, &options, seed).await?,
            AnySetup::Ultimate(setup) => of_game(level, setup, search, &options, seed).await?,
            AnySetup::Hex(setup) => of_game(level, setup, search, &options, seed).await?,
        },
    };
    let title = if search.starts_program() { title_of_program(search) } else { entry.title() };
    Ok(Study { search: search.clone(), title, trace, findings, leaves, nodes })
}

async fn of_maze(start: &Walk, search: &Spec, seed: u64) -> Result<Recorded, Phrase> {
    let algorithm = match search.name.as_str() {
        "bfs" => Algorithm::Puzzle(Strategy::BreadthFirst),
        "astar" => Algorithm::Puzzle(Strategy::AStar),
        "ucs" => Algorithm::UniformCost,
        _ => Algorithm::OutsidePuzzle,
    };
    let mut referee =
        Referee::new(start.clone(), MazeLevel::roster().build(search, seeded(seed))?, usize::MAX)?;
    let (mut recorder, mut route) = (TraceRecorder::new(algorithm, start.cell), Vec::new());
    let mut pace = YieldEvery::new(512);
    let ending = loop {
        match referee.advance().map(|decision| decision.act) {
            Ok(Act::Step(_)) if search.starts_program() && recorder.work() == 0 => {
                return Err(phrase!("lab-outside.no-tree"));
            }
            Ok(Act::Step(way)) => route.push(way),
            Ok(Act::Examine(_)) => referee.events().into_iter().for_each(|event| recorder.record(event)),
            Ok(Act::Wait) => jobs::sleep(jobs::SLICE).await,
            Err(ending) => break ending,
        }
        pace.turn().await;
    };
    let house = route.iter().fold(start.cell, |cell, &way| start.forest.beside(cell, way));
    let cost = route.iter().scan(start.clone(), |walk, &way| {
        walk.play(way);
        Some(walk.forest.step_cost(walk.cell) as usize)
    });
    let findings = match ending {
        WalkEnd::Solved => Findings::Route { steps: route.len(), cost: cost.sum() },
        _ => Findings::Nothing(ending.in_words()),
    };
    recorder.record(SearchEvent::Ended((ending == WalkEnd::Solved).then_some(house)));
    let (trace, cells) = recorder.finish();
    Ok(Recorded(trace, findings, 0, Box::new(Cells { start: start.clone(), cells })))
}

/// Hears a puzzle's solver, one step at a time until the trace is full.
struct Watcher<P>(TraceRecorder<P>, Option<P>);

impl<P: Sliding> Observer<P> for Watcher<P> {
    fn stride(&self) -> u32 {
        if self.0.is_full() { u32::MAX } else { 1 }
    }

    fn searched(&mut self, attempt: &dyn Attempt<P>, _: Duration, has_ended: bool) {
        let events = attempt.events();
        // A search that finds its frontier empty has taken no node, and tells of the last one again.
        let is_repeat = has_ended
            && matches!(events.last(), Some(SearchEvent::Generated(_)))
            && self.0.work() == attempt.measures().expanded;
        for event in events.into_iter().filter(|_| !is_repeat) {
            if let SearchEvent::Expanded { state, .. } = &event {
                self.1 = (!self.0.is_full()).then(|| state.clone());
            }
            self.0.record(event);
        }
    }
}

async fn of_puzzle<P: Sliding>(start: &P, search: &Spec) -> Result<Recorded, Phrase> {
    let mut solver = Solver::<P>::from_spec(search)?;
    (solver.time, solver.memory) = (solver.time.min(MOST_TIME), solver.memory.min(MOST_MEMORY));
    let algorithm = match solver.method {
        // Its events tell of the estimate with the weight already on it.
        Approach::Search(Strategy::WeightedAStar(_)) => Algorithm::Puzzle(Strategy::AStar),
        Approach::Search(strategy) => Algorithm::Puzzle(strategy),
        _ => Algorithm::OutsidePuzzle,
    };
    let mut watcher = Watcher(TraceRecorder::new(algorithm, start.clone()), None);
    let report = solver.solve(start, &mut watcher).await;
    let (Watcher(mut recorder, last), steps) = (watcher, report.moves.len());
    recorder.set_work(report.measures.expanded);
    recorder.record(SearchEvent::Ended(last.filter(|_| report.is_solved())));
    let findings = if report.is_solved() && search.starts_program() {
        let and = |first, second| phrase!("exam-and", first = first, second = second);
        Findings::Told(
            report.caveat().into_iter().fold(report.summary(), and),
            phrase!("lab-result.steps", steps = steps),
        )
    } else if report.is_solved() {
        Findings::Route { steps, cost: steps }
    } else {
        Findings::Nothing(report.summary())
    };
    let (trace, states) = recorder.finish();
    Ok(Recorded(trace, findings, 0, Box::new(Boards(states))))
}

fn textbook(search: &Spec, options: &Options, depth: u32) -> Textbook {
    let order = MoveOrder::NAMES.iter().position(|name| *name == options.choice(ORDER.name)).unwrap_or(0);
    let budget = Budget { time: Some(MOST_TIME), iterations: Some(MOST_POSITIONS) };
    Textbook { prunes: search.name == "alphabeta", depth, order: MoveOrder::ALL[order], budget }
}

fn recorder_for<M: Clone + Eq + Hash>(search: Textbook) -> TraceRecorder<Vec<M>> {
    TraceRecorder::new(if search.prunes { Algorithm::AlphaBeta } else { Algorithm::Minimax }, Vec::new())
}

/// The findings, and how many leaves were scored.
async fn minimax<G: Game>(
    root: &G,
    evaluator: impl Evaluator<G>,
    search: Textbook,
    recorder: &mut TraceRecorder<Vec<G::Move>>,
) -> (Findings, u64) {
    let mut leaves = 0;
    let hear = |event| {
        leaves += u64::from(matches!(event, SearchEvent::Scored { .. }));
        recorder.record(event);
    };
    let found = search.search(root, evaluator, hear).await;
    let findings = match &found {
        Some((value, line)) => {
            Findings::Value { choice: Some(root.move_name(line[0])), value: (*value).into() }
        }
        None => Findings::Nothing(phrase!("lab-too-deep")),
    };
    recorder.record(SearchEvent::Ended(found.map(|(_, line)| line)));
    (findings, leaves)
}

fn of_tree(level: &TreeLevel, search: Textbook) -> Recorded {
    /// As on a slide, the whole tree is there before the search begins.
    fn reveal(node: &Branch, path: &Vec<usize>, order: MoveOrder, recorder: &mut TraceRecorder<Vec<usize>>) {
        recorder.set_turn(path, node.turn);
        for child in node.order(order) {
            let longer = [&path[..], &[child]].concat();
            recorder.foresee(longer.clone(), Some(path));
            reveal(&node.children[child], &longer, order, recorder);
        }
    }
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
    Recorded(
        trace,
        Findings::Value { choice, value },
        leaves,
        Box::new(Branches { tree: level.clone(), paths }),
    )
}

async fn of_game<G: Evaluated>(
    level: &Level,
    setup: &TwoPlayerLevel<G>,
    search: &Spec,
    options: &Options<'_>,
    seed: u64,
) -> Result<Recorded, Phrase> {
    let root = level.game_so_far(setup);
    if root.position().is_over() {
        return Err(phrase!("game-is-over"));
    }
    if search.starts_program() {
        return of_program(root, search, seed).await;
    }
    let (recorder, findings, leaves) = if search.name == "mcts" {
        let settings =
            MctsSettings { exploration: options.within("exploration", 0.0..=100.0)?, memory: MOST_MEMORY };
        let (recorder, findings) =
            monte_carlo(&root, settings, options.within("iterations", 1..=20_000)?, seed).await;
        (recorder, findings, 0)
    } else {
        let search = textbook(search, options, options.within("depth", 1..=9)?);
        let (mut recorder, evaluator) = (recorder_for(search), root.position().evaluator(search.depth));
        let (findings, leaves) = minimax(root.position(), evaluator, search, &mut recorder).await;
        (recorder, findings, leaves)
    };
    let (trace, lines) = recorder.finish();
    Ok(Recorded(trace, findings, leaves, Box::new(Lines { root, lines })))
}

/// Somebody's own player, drawn from the positions that it made. A line that it tried again is drawn once.
async fn of_program<G: TwoPlayer>(root: History<G>, search: &Spec, seed: u64) -> Result<Recorded, Phrase> {
    let watch =
        (search.name == Spec::PYTHON && search.get("watch").is_none()).then(|| POSITIONS_WATCHED.to_string());
    let mut player =
        two_player::roster::<G>().build(&search.clone().with_any([("watch", watch)]), seeded(seed))?;
    let insight = think(player.as_mut(), &root, &Stop::default(), |_| {}).await?;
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
    Ok(Recorded(trace, Findings::Told(told, plays), 0, Box::new(Lines { root, lines })))
}

async fn monte_carlo<G: Game>(
    root: &History<G>,
    settings: MctsSettings,
    iterations: u32,
    seed: u64,
) -> (TraceRecorder<Vec<G::Move>>, Findings) {
    let mut search = mcts::Search::new(root.position().clone(), settings, seeded(seed));
    let mut recorder = TraceRecorder::new(Algorithm::Mcts { exploration: settings.exploration }, Vec::new());
    let mut pace = YieldEvery::new(16);
    for _ in 0..iterations {
        mcts::Phase::ALL.iter().for_each(|_| recorder.record(search.advance_and_tell()));
        pace.turn().await;
    }
    let (tree, best) = (search.tree(), search.tree().ranked_children(ROOT)[0]);
    recorder.record(SearchEvent::Ended(Some(tree.expected_line(best))));
    let choice = root.position().move_name(tree[best].action());
    (recorder, Findings::MostVisited { choice, visits: tree[best].visits })
}
