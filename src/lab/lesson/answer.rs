//! Works a question's answer out by running its agents, so that it cannot go stale.

use super::typed::{self, Names, number};
use super::{Ask, LessonStep, Measure};
use crate::engine::{History, Insight, Outcome, Side, Spec, seeded, think_out};
use crate::games::gridworld::Method;
use crate::games::maze::WalkEnd;
use crate::games::one_player::{OnePlayer, Task};
use crate::games::two_player::{BoxedAgent, TwoPlayer, roster};
use crate::games::{AnySetup, by_players};
use crate::lab::{Exhibit, Findings, Study, Subject};
use crate::levels::Level;
use crate::picture::Mark;
use crate::record::seat_seed;
use crate::search::trace::NodeId;
use crate::words::{Caption, Decimal, Phrase, phrase};

/// What a student gives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Choice(usize),
    Number(f64),
    /// With its name.
    Node(NodeId, String),
    /// By the name that its game gives it.
    Cell(String),
}

#[derive(Clone, Default)]
pub(crate) struct Solution {
    /// Any of them is right. The first is what the agent does.
    pub right: Vec<Answer>,
    pub choices: Vec<Caption>,
    /// The cells that may be clicked, by name.
    pub cells: Vec<(String, Mark)>,
    /// What may be typed in place of a click.
    names: Names,
    /// The measure of each agent.
    figures: Vec<f64>,
    /// The moment that shows the answer, if that is not the end.
    pub shown_at: Option<usize>,
}

fn in_words(number: f64) -> String {
    Decimal::trimmed(number, 2).to_string().replace('-', "−")
}

impl Solution {
    fn of(right: Answer) -> Self {
        Self { right: vec![right], ..Self::default() }
    }

    /// The answer that a typed text stands for, or why it is none.
    pub fn read(&self, text: &str) -> Result<Answer, Phrase> {
        let text = text.trim();
        match self.right[0] {
            Answer::Number(right) => typed::grouped(text)
                .filter(|_| right.abs() >= 1000.0)
                .or_else(|| number(text))
                .map(Answer::Number)
                .ok_or_else(|| phrase!("lesson-typed.no-number", text)),
            Answer::Node(..) => {
                let namesakes = self.names.nodes_called(text);
                // A game's nodes are named by their last move, which many share.
                let meant = namesakes.iter().find(|node| self.accepts(node)).or(namesakes.first());
                meant.cloned().ok_or_else(|| phrase!("lesson-typed.no-node", text))
            }
            _ => self.names.move_called(text).map(Answer::Cell),
        }
    }

    /// A number may be off in its third decimal.
    pub fn accepts(&self, given: &Answer) -> bool {
        self.right.iter().any(|right| match (right, given) {
            (Answer::Number(right), Answer::Number(given)) => (right - given).abs() < 0.0051,
            _ => right == given,
        })
    }

    pub fn say(&self, answer: &Answer) -> String {
        match answer {
            Answer::Choice(index) => self.choices[*index].shown(),
            Answer::Number(number) => in_words(*number),
            Answer::Node(_, name) => typed::node_name(name),
            Answer::Cell(name) => name.clone(),
        }
    }

    /// Every right answer.
    pub fn written(&self) -> String {
        self.right.iter().map(|right| self.say(right)).collect::<Vec<_>>().join(" / ")
    }

    /// An explanation, with what was worked out in its gaps.
    pub fn fill(&self, why: &Caption) -> String {
        let gaps = ["{first}", "{second}"].into_iter().zip(self.figures.iter().copied().map(in_words));
        gaps.chain([("{answer}", self.written())])
            .fold(why.shown(), |text, (gap, filling)| text.replace(gap, &filling))
    }
}

impl LessonStep {
    /// `None` if it asks nothing. Its searches are run even so, to find any that cannot be.
    pub async fn solve(&self) -> Result<Option<Solution>, Phrase> {
        let (exhibit, studies) = (&self.exhibit, self.exhibit.studies().await?);
        let Some(ask) = self.ask else { return Ok(None) };
        let mut figures = Vec::new();
        if let Ask::Number(measure) | Ask::Among(measure) | Ask::Least(measure) = ask {
            figures =
                studies.iter().map(|study| of_search(measure, study, exhibit)).collect::<Result<_, _>>()?;
            if studies.is_empty() {
                figures.push(of_play(measure, exhibit).await?);
            }
        }
        let choice = |index: usize, usual: [Phrase; 3]| Solution {
            choices: usual.iter().map(Caption::of).collect(),
            ..Solution::of(Answer::Choice(index))
        };
        let solution = match (ask, &exhibit.subject) {
            (Ask::Number(_), _) => Solution::of(Answer::Number(figures[0])),
            (Ask::Choice(right), _) => Solution::of(Answer::Choice(right - 1)),
            (Ask::Among(_), _) => {
                let is_it = |choice: &Caption| {
                    number(&choice.text).is_some_and(|number| (number - figures[0]).abs() < 0.0051)
                };
                let index = self.choices.iter().position(is_it);
                Solution::of(Answer::Choice(
                    index.ok_or_else(|| phrase!("lesson-not-among", answer = in_words(figures[0])))?,
                ))
            }
            (Ask::Least(_), _) => {
                let index = [0, 2, 1][(figures[0].total_cmp(&figures[1]) as i8 + 1) as usize];
                choice(index, [studies[0].label(), studies[1].label(), phrase!("lesson-same")])
            }
            (Ask::Node, _) => {
                let (moment, node) =
                    studies[0].next_turn(exhibit.moment).ok_or_else(|| phrase!("lesson-no-next-node"))?;
                let named = |node| Answer::Node(node, studies[0].nodes.name(node));
                let right = studies[0].ties(moment, node).into_iter().map(named).collect();
                let on_stage = studies[0].trace.nodes_at(exhibit.moment);
                let names =
                    Names::of(&exhibit.subject, on_stage.map(|node| (node, studies[0].nodes.name(node))));
                Solution { right, names, shown_at: Some(moment), ..Solution::default() }
            }
            (_, Subject::Tree(_) | Subject::Graph(_)) => return Err(phrase!("lesson-cannot-measure")),
            (Ask::Ending, Subject::Game(level)) => {
                let index = match walk(level, exhibit).await?.0 {
                    WalkEnd::Solved => 0,
                    WalkEnd::Loops(_) => 1,
                    _ => 2,
                };
                choice(
                    index,
                    [
                        phrase!("lesson-ending.arrives"),
                        phrase!("lesson-ending.circles"),
                        phrase!("lesson-ending.stops"),
                    ],
                )
            }
            (Ask::Winner, Subject::Game(level)) => {
                let (index, names) = by_players!(&level.setup, _ => return Err(phrase!("lesson-cannot-measure")), setup => winner(level.game_so_far(setup), exhibit).await?);
                choice(index, names)
            }
            (Ask::Cell, Subject::Game(level)) => {
                by_players!(&level.setup, _ => return Err(phrase!("lesson-cannot-measure")), setup => next_cell(&level.game_so_far(setup), exhibit).await?)
            }
        };
        let choices = if self.choices.is_empty() { solution.choices.clone() } else { self.choices.clone() };
        Ok(Some(Solution { figures, choices, ..solution }))
    }
}

fn of_search(measure: Measure, study: &Study, exhibit: &Exhibit) -> Result<f64, Phrase> {
    Ok(match (measure, &study.findings, &exhibit.subject) {
        (Measure::Given(number), ..) => number,
        (_, Findings::Nothing(cause), _) => return Err(cause.clone()),
        (Measure::Nodes, ..) => study.work() as f64,
        (Measure::Leaves, Findings::Value { .. }, _) => study.leaves as f64,
        (Measure::LeavesLeft, Findings::Value { .. }, _) if exhibit.moment >= study.end() => 0.0,
        (Measure::LeavesLeft, Findings::Value { .. }, _) => {
            study.leaves as f64 - study.scored(exhibit.moment).count() as f64
        }
        (Measure::LeavesSkipped, _, Subject::Tree(tree)) => tree.root().leaves() as f64 - study.leaves as f64,
        (Measure::Value, Findings::Value { value, .. }, _) => *value,
        (Measure::Steps, Findings::Route { steps, .. }, _) => *steps as f64,
        (Measure::Cost, Findings::Route { cost, .. }, _) => *cost,
        (Measure::Visits, Findings::MostVisited { visits, .. }, _) => f64::from(*visits),
        _ => return Err(phrase!("lesson-cannot-measure")),
    })
}

async fn of_play(measure: Measure, exhibit: &Exhibit) -> Result<f64, Phrase> {
    let refusal = || Err(phrase!("lesson-cannot-measure"));
    let Subject::Game(level) = &exhibit.subject else { return refusal() };
    match (measure, &level.setup) {
        (Measure::Given(number), _) => Ok(number),
        (Measure::Steps, AnySetup::Maze(_)) => Ok(walk(level, exhibit).await?.1 as f64),
        (Measure::Steps, AnySetup::Tiles(setup)) if level.replay.played.is_empty() => {
            Ok(setup.run(&Task::new(seat(exhibit, 0)?.clone()), exhibit.seed).await?.moves.len() as f64)
        }
        (Measure::Value, AnySetup::Gridworld(world)) => {
            let course = Method::of(seat(exhibit, 0)?, exhibit.seed)?.study(world, true).await?;
            let next = course.at(exhibit.moment.saturating_add(1));
            Ok(next.figure_in_focus(world))
        }
        (Measure::Value, setup) => {
            by_players!(setup, _ => refusal(), setup => Ok(opinion(&level.game_so_far(setup), exhibit).await?.value.into()))
        }
        _ => refusal(),
    }
}

fn seat(exhibit: &Exhibit, number: usize) -> Result<&Spec, Phrase> {
    exhibit
        .agents
        .get(number)
        .filter(|seat| !seat.is_human())
        .ok_or_else(|| phrase!("lesson-needs.agent", number = number + 1))
}

/// How a walk from the entrance ends, and its steps.
async fn walk(level: &Level, exhibit: &Exhibit) -> Result<(WalkEnd, usize), Phrase> {
    match &level.setup {
        AnySetup::Maze(maze) if level.replay.played.is_empty() => maze
            .walk(seat(exhibit, 0)?, exhibit.seed, None)
            .await
            .map(|report| (report.ending.clone(), report.turn_count())),
        _ => Err(phrase!("lesson-cannot-measure")),
    }
}

/// A side's agent, as the window seeds it.
fn player<G: TwoPlayer>(exhibit: &Exhibit, side: Side) -> Result<BoxedAgent<G>, Phrase> {
    roster::<G>().build(seat(exhibit, side.index())?, seeded(seat_seed(exhibit.seed, side.index())))
}

async fn opinion<G: TwoPlayer>(game: &History<G>, exhibit: &Exhibit) -> Result<Insight<G::Move>, Phrase> {
    let mut agent = player::<G>(exhibit, game.position().turn())?;
    think_out(agent.as_mut(), game).await
}

async fn next_cell<G: TwoPlayer>(game: &History<G>, exhibit: &Exhibit) -> Result<Solution, Phrase> {
    let insight = opinion(game, exhibit).await?;
    let (position, best) = (game.position(), insight.candidates.first());
    // A move that the agent rates just as high would have been as good a guess.
    let ties = insight.candidates.iter().skip(1).filter(|other| {
        best.is_some_and(|best| {
            best.value == other.value && (best.effort == other.effort || other.proven.is_some())
        })
    });
    let right = [insight.choice].into_iter().chain(ties.map(|tie| tie.action));
    let cells = position
        .legal_moves()
        .into_iter()
        .filter_map(|action| Some((position.move_name(action), position.cell_mark(action)?)));
    Ok(Solution {
        right: right.map(|action| Answer::Cell(position.move_name(action))).collect(),
        cells: cells.collect(),
        names: Names::of(&exhibit.subject, []),
        ..Solution::default()
    })
}

/// Which of the first player, the second and nobody wins, and what to call the three.
async fn winner<G: TwoPlayer>(
    mut game: History<G>,
    exhibit: &Exhibit,
) -> Result<(usize, [Phrase; 3]), Phrase> {
    let mut players = [player::<G>(exhibit, Side::First)?, player::<G>(exhibit, Side::Second)?];
    let [first, second] = Side::BOTH.map(|side| game.position().side_name(side));
    while !game.position().is_over() {
        let agent = players[game.position().turn().index()].as_mut();
        game.play(think_out(agent, &game).await?.choice);
    }
    let index = if let Some(Outcome::Win(side)) = game.position().outcome() { side.index() } else { 2 };
    Ok((index, [first, second, phrase!("lesson-nobody")]))
}
