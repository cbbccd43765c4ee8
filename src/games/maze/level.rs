//! A maze level: its fields, their faults, and what the checker proves about it.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::agents::{self, MazeAgent};
use super::cards::CardStop;
use super::comparison::{WalkMeasures, WalkSummary};
use super::generate::Recipe;
use super::{
    Forest, Frontier, LONGEST_SIDE, Length, MOST_HOUSES, Move, Plot, Puzzle, PuzzleState, Referee, UNREACHED,
    Walk, WalkEnd, WalkReport, Way, outwit, usual_step_limit,
};
use crate::engine::{History, Roster, Spec, seeded};
use crate::files::{FieldWriter, Fields, Located, Problem, Span};
use crate::games::one_player::{Comparison, Generated, OnePlayer, Par, Tally, Task};
use crate::games::results::Results;
use crate::games::{Appraisal, Facts, Setup, Soundness, Verdict, solving};
use crate::jobs;
use crate::record::{Finish, GameResult};
use crate::terminal::{Console, Failure};
use crate::words::{Caption, Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazeLevel {
    pub forest: Arc<Forest>,
    /// If there is none, she faces the first open way of up, right, down and left.
    pub facing: Option<Way>,
    /// False if the level is meant to have no solution.
    pub solvable: bool,
    pub puzzle: Option<Puzzle>,
    /// What makes it a card stop, of which this is the first wood.
    pub cards: Option<Arc<CardStop>>,
}

impl MazeLevel {
    pub fn new(forest: Forest) -> Self {
        Self { forest: Arc::new(forest), facing: None, solvable: true, puzzle: None, cards: None }
    }

    pub fn start(&self) -> Walk {
        let cell = self.forest.entrance();
        let facing = self.facing.or(self.forest.ways(cell).first()).unwrap_or(Way::Up);
        let forest = Arc::clone(&self.forest);
        let puzzle = self.puzzle.map(|puzzle| match puzzle {
            Puzzle::Wolf(row, column) => PuzzleState::Wolf(forest.cell(row - 1, column - 1)),
            Puzzle::Fool(aim) => {
                let is_informed = Self::roster().entry(aim.agent).is_ok_and(|entry| entry.offers("h"));
                let (bare, planted) = (Arc::clone(&forest), Vec::new());
                PuzzleState::Fool(Arc::new(Plot { aim, is_informed, bare, planted, has_set_out: false }))
            }
            Puzzle::Be => PuzzleState::Be(Arc::new(Frontier::new(&forest))),
        });
        Walk { forest, cell, facing, puzzle }
    }

    /// That of the best way home.
    pub async fn least(&self, length: Length) -> Option<usize> {
        if let Some(chase) = self.start().chase() {
            return Some(chase.escape(&self.forest, length).await?.cost);
        }
        let to_go = self.forest.lengths_to(self.forest.houses(), length).await[self.forest.entrance()];
        (to_go != UNREACHED).then_some(to_go as usize)
    }

    /// The fewest steps possible.
    pub fn shortest(&self) -> Option<usize> {
        jobs::block_on(self.least(Length::Steps))
    }

    /// The least cost possible. With no mud, it is the fewest steps.
    pub fn cheapest(&self) -> Option<usize> {
        jobs::block_on(self.least(Length::Cost))
    }

    /// Sets an agent at the entrance. With no `step_limit`, the usual one holds. Where the player would
    /// pick cells, the agent has the bare wood.
    pub fn referee(&self, agent: &Spec, seed: u64, step_limit: Option<usize>) -> Result<Referee, Phrase> {
        let limit = step_limit.unwrap_or_else(|| usual_step_limit(&self.forest));
        let mut start = self.start();
        if start.is_played_by_picking() {
            start.puzzle = None;
        }
        Referee::new(start, Self::roster().build(agent, seeded(seed))?, limit)
    }

    /// As [`Self::referee`], for an agent whose moves must be legal in the level's own game.
    fn seat(&self, agent: &Spec, seed: u64) -> Result<Referee, Phrase> {
        Referee::new(self.start(), Self::roster().build(agent, seeded(seed))?, usual_step_limit(&self.forest))
    }

    /// One whole walk.
    pub async fn walk(
        &self,
        agent: &Spec,
        seed: u64,
        step_limit: Option<usize>,
    ) -> Result<WalkReport, Phrase> {
        let report = self.referee(agent, seed, step_limit)?.finish().await;
        if let WalkEnd::Failed(cause) = report.ending { Err(*cause) } else { Ok(report) }
    }

    /// The agents that never reach a house that can be reached.
    /// Only these four can fail: the others are complete, and `random` arrives given time.
    async fn agents_that_circle(&self) -> Vec<&'static str> {
        let mut failing = Vec::new();
        for name in ["left-hand", "right-hand", "pledge-left", "pledge-right"] {
            let walk = self.walk(&Spec::named(name), 0, None).await;
            failing.extend(walk.is_ok_and(|walk| walk.ending != WalkEnd::Solved).then_some(name));
        }
        failing
    }
}

impl Default for MazeLevel {
    fn default() -> Self {
        let rows = [
            "###########",
            "S...#.....#",
            "###.#.###.#",
            "#...#...#.#",
            "#.###.#.#.#",
            "#.....#.#.#",
            "#.#####.#.#",
            "#...#...#.E",
            "###########",
        ];
        let map = rows.concat();
        let ends = |letter| map.match_indices(letter).map(|(cell, _)| cell).collect::<Vec<_>>();
        let paths = map.chars().map(|letter| letter != '#').collect();
        Self::new(Forest::new(rows[0].len(), paths, ends('S')[0], ends('E')))
    }
}

/// Reports every fault of a map. `whole` is where to report what it lacks.
pub(super) fn read_map(rows: &[Located<String>], whole: Span, fields: &mut Fields) -> Option<Forest> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.value.chars().count()).collect();
    let own_widths = widths.clone();
    widths.sort_unstable();
    // The middle width is the one meant, so that a slip in the first row is blamed on that row.
    let columns = widths.get(widths.len() / 2).copied().unwrap_or(0);
    if rows.len().max(columns) > LONGEST_SIDE {
        let cause = phrase!("maze-too-large", rows = rows.len(), columns, most = LONGEST_SIDE);
        fields.report(Problem::at(whole, cause));
        return None;
    }
    let mut is_sound = true;
    let mut fault = |span, cause, hint| {
        is_sound = false;
        fields.report(Problem::at(span, cause).hint(hint));
    };
    let (mut paths, mut entrance, mut houses) = (Vec::with_capacity(rows.len() * columns), None, Vec::new());
    let mut has_mud = false;
    for (row, width) in rows.iter().zip(own_widths) {
        if width != columns {
            let cause = phrase!("maze-row-uneven", found = width, expected = columns);
            fault(row.span.clone(), cause, phrase!("maze-row-uneven.hint"));
        }
        // Every letter of a sound map is one byte, and nearly all are trees or paths.
        let (first, mut stranger) = (paths.len(), None);
        paths.extend(row.value.bytes().map(|byte| byte != b'#'));
        for (index, letter) in row.value.char_indices().filter(|(_, letter)| !matches!(letter, '#' | '.')) {
            match letter {
                '~' | '2'..='9' => has_mud = true,
                'S' | 's' if entrance.is_none() => entrance = Some(first + index),
                'E' | 'e' if houses.len() < MOST_HOUSES => houses.push(first + index),
                _ => _ = stranger.get_or_insert((index, letter)),
            }
        }
        if let Some((index, letter)) = stranger {
            let (cause, hint) = match letter {
                'S' | 's' => (phrase!("maze-second-entrance"), phrase!("maze-second-entrance.hint")),
                'E' | 'e' => (phrase!("maze-too-many-houses", most = MOST_HOUSES), phrase!("maze-legend")),
                _ => (phrase!("maze-strange-cell", cell = letter), phrase!("maze-legend")),
            };
            fault(row.span_of_char(index), cause, hint);
        }
    }
    if entrance.is_none() {
        fault(whole.clone(), phrase!("maze-no-entrance"), phrase!("maze-no-entrance.hint"));
    }
    if houses.is_empty() {
        fault(whole, phrase!("maze-no-house"), phrase!("maze-no-house.hint"));
    }
    let forest = Forest::new(columns, paths, entrance.filter(|_| is_sound)?, houses);
    Some(forest.with_costs(rows.iter().filter(|_| has_mud).flat_map(|row| row.value.chars()).enumerate()))
}

impl Setup for MazeLevel {
    const FACTS: &'static Facts = &Facts {
        name: "maze",
        options: &[],
        usual_agent: "tremaux",
        showcase: &["tremaux"],
        rivals: &[],
        deals: [
            ("maze:size=15x21,loops=0.3,house-on-edge=true", 28),
            ("maze:size=13x17,loops=0.1,house-on-edge=true", 40),
            ("maze:size=17x23,loops=0.15,house-on-edge=true", 55),
        ],
        learners: &[],
        bench: super::bench::BENCH,
    };

    type Position = Walk;
    type Agent = MazeAgent;

    fn read(fields: &mut Fields) -> Option<Self> {
        let facing = fields.optional("facing").map(|facing| facing.value);
        let solvable = fields.value_or("solvable", true);
        let puzzle = Puzzle::read(fields);
        let cards = CardStop::read(fields).map(Arc::new);
        let map = fields.required_raw("map")?;
        let forest = read_map(&fields.list(map)?, fields.span(map), fields)?;
        if let Some(Located { value, span }) = &puzzle
            && let Some(fault) = value.fault(&forest)
        {
            fields.report(Problem::at(span.clone(), fault));
            return None;
        }
        if cards.is_some() {
            CardStop::check_wood(&forest, fields.span(map), fields);
            puzzle.iter().for_each(|puzzle| {
                fields.report(Problem::at(puzzle.span.clone(), phrase!("cards-with-puzzle")))
            });
        }
        Some(Self { facing, solvable, cards, puzzle: puzzle.map(|puzzle| puzzle.value), ..Self::new(forest) })
    }

    fn write(&self, ron: &mut FieldWriter) {
        ron.rows("map", (0..self.forest.rows()).map(|row| format!("\"{}\"", self.forest.row_text(row))));
        if let Some(facing) = &self.facing {
            ron.field("facing", facing);
        }
        if !self.solvable {
            ron.field("solvable", &false);
        }
        self.puzzle.iter().for_each(|puzzle| puzzle.write(ron));
        self.cards.iter().for_each(|stop| stop.write(ron));
    }

    fn usual_agent(&self) -> &'static str {
        match self.puzzle {
            None => Self::FACTS.usual_agent,
            Some(Puzzle::Wolf(..)) if !self.has_costs() => "bfs",
            Some(Puzzle::Fool(fool)) => fool.agent,
            Some(_) => "astar",
        }
    }

    fn opening(&self) -> History<Walk> {
        History::new(self.start())
    }

    fn roster() -> Roster<MazeAgent> {
        agents::roster()
    }

    async fn verdict(&self, time: Duration) -> Verdict {
        if let Some(stop) = &self.cards {
            return Verdict::within(time, stop.verdict(self)).await;
        }
        if self.puzzle.is_some() {
            return Verdict::within(time, outwit::verdict(&self.start(), self.solvable)).await;
        }
        match (self.least(Length::Steps).await, self.solvable) {
            (None, true) => Verdict::only(Soundness::Flawed, phrase!("maze-verdict-no-route")),
            (None, false) => Verdict::only(Soundness::Sound, phrase!("maze-verdict-no-route-as-meant")),
            (Some(steps), false) => {
                Verdict::only(Soundness::Flawed, phrase!("maze-verdict-route-not-meant", steps))
            }
            (Some(steps), true) => {
                let agents = match jobs::timeout(time, self.agents_that_circle()).await {
                    None => phrase!("maze-verdict-agents-untried"),
                    Some(failing) if failing.is_empty() => phrase!("maze-verdict-none-circle"),
                    Some(failing) => phrase!("maze-verdict-circle", agents = failing.join(", ")),
                };
                let mut findings = vec![phrase!("maze-verdict-route", steps), agents];
                if self.forest.has_mud()
                    && let Some(cost) = self.least(Length::Cost).await
                {
                    findings.insert(1, phrase!("maze-verdict-cheapest", cost));
                }
                Verdict { standing: Soundness::Sound, findings }
            }
        }
    }

    async fn appraise(&self, in_fog: bool, time: Duration) -> Option<Appraisal> {
        jobs::timeout(time, self.appraise_walk(in_fog)).await?
    }

    async fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<Move>, Phrase> {
        let report = self.seat(agent, seed)?.finish().await;
        if let WalkEnd::Failed(cause) = report.ending { Err(*cause) } else { Ok(report.turns().collect()) }
    }
}

impl OnePlayer for MazeLevel {
    type Run = WalkMeasures;

    fn usual_rivals() -> Vec<Spec> {
        agents::CLASSIC.map(Spec::named).to_vec()
    }

    fn own_rivals(&self) -> Vec<Spec> {
        match self.puzzle {
            Some(Puzzle::Wolf(..)) => ["bfs", "dfs", "ucs", "greedy", "astar"].map(Spec::named).to_vec(),
            _ => Self::usual_rivals(),
        }
    }

    fn admits(&self, agent: &Spec) -> bool {
        self.start().chase().is_none()
            || solving::searches::<Walk, MazeAgent>().iter().any(|search| search.name == agent.name)
    }

    async fn generate(recipe: &Spec, seed: u64) -> Result<Generated<Self>, Phrase> {
        let recipe = Recipe::read(recipe, seed)?;
        Ok(recipe.named(recipe.grow(|_| {}).await?))
    }

    fn has_costs(&self) -> bool {
        self.forest.has_mud()
    }

    /// In fog it is the longest blind walk, so that keeping to a rule that works earns it, and luck is not needed.
    async fn par(&self, in_fog: bool, _: Duration) -> Option<Par> {
        if self.start().is_played_by_picking() {
            return None;
        } else if !in_fog || self.puzzle.is_some() {
            return Some(Par { steps: self.least(Length::Cost).await?, walker: None });
        }
        self.blind_walks().await.pop()
    }

    async fn narrate(
        &self,
        agent: &Spec,
        seed: u64,
        mut tell: impl FnMut(Move, Phrase) -> Result<(), Failure>,
    ) -> Result<GameResult, Failure> {
        let mut referee = self.seat(agent, seed)?;
        loop {
            match referee.advance() {
                Ok(decision) if let Some(turn) = decision.act.as_move() => {
                    let own_words = referee.take_remark().and_then(|remark| remark.reason);
                    tell(
                        turn,
                        own_words.map_or_else(|| decision.reason(), |words| Phrase::verbatim(&words)),
                    )?;
                }
                Ok(_) => jobs::yield_now().await,
                Err(WalkEnd::Failed(cause)) => return Err(Failure::Job(*cause)),
                Err(WalkEnd::Solved) => return Ok(GameResult { finish: Finish::Solved, cause: None }),
                Err(ending) => return Ok(ending.result()),
            }
        }
    }

    fn print_solution(
        &self,
        _: &Walk,
        name: &Caption,
        task: &Task,
        console: &Console,
    ) -> Result<(), Failure> {
        super::solve::print(self, name, task, console)
    }

    async fn run(&self, task: &Task, seed: u64) -> Result<WalkMeasures, Phrase> {
        let walk = self.referee(&task.agent, seed, task.step_limit)?.finish().await;
        let steps = walk.turn_count();
        let cost = if self.has_costs() { walk.cost(&self.forest) } else { steps };
        Ok(WalkMeasures {
            ending: walk.ending,
            steps,
            cost,
            distinct: walk.distinct,
            coverage: walk.coverage,
        })
    }

    fn result(run: &WalkMeasures) -> GameResult {
        run.ending.result()
    }

    fn tally_as_json(tally: &Tally<Self>) -> Value {
        WalkSummary::of(tally).as_json()
    }

    fn results(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> Vec<Results> {
        tallies.chunks(comparison.tasks.len()).map(super::comparison::results).collect()
    }

    fn comparison_as_text(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> String {
        super::comparison::as_text(comparison, tallies)
    }
}
