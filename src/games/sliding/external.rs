//! A student's program as a solver. It is sent the puzzle, and answers with moves.

use std::time::Duration;

use super::{Approach, Attempt, AttemptEnd, Audit, Limit, Sliding, Solver};
use crate::engine::{Entry, OptionInfo, Spec};
use crate::external::{COMMAND, Deadline, Program, TIMEOUT, first_word};
use crate::games::python_problem::TreeBuilder;
use crate::search::state_space::Measures;
use crate::search::trace::Log;
use crate::words::{Phrase, phrase};

const PROTOCOL_VERSION: u32 = 1;
/// An answer of more lines than this is a flood.
const MOST_LINES: usize = 1_000_000;
const PROTOCOL: OptionInfo = OptionInfo::choice("protocol", &["line"]);

pub(super) fn entry<P: Sliding>() -> Entry<Solver<P>> {
    Entry {
        name: Spec::EXTERNAL,
        card: "agent-external",
        options: &[PROTOCOL, TIMEOUT, COMMAND],
        build: |options, _| {
            let (command, timeout): (String, Duration) =
                (options.value(COMMAND.name)?, options.value(TIMEOUT.name)?);
            Solver::new(Approach::External, options, move |start, _| {
                let talk = Talk::open(&command, timeout, start).map_err(Limit::Other)?;
                Ok(Box::new(talk))
            })
        },
    }
}

struct Talk<P: Sliding> {
    program: Program,
    deadline: Deadline,
    lines: usize,
    position: P,
    moves: Vec<P::Move>,
    reasons: Vec<(usize, Phrase)>,
    measures: Measures,
    audit: Audit,
    tree: TreeBuilder<P>,
}

impl<P: Sliding> Talk<P> {
    fn open(command: &str, timeout: Duration, start: &P) -> Result<Self, Phrase> {
        let mut program = Program::start(command)?;
        let [position, goal] = start.written();
        let (game, rules) =
            (P::NAME, String::from_iter(start.further_rules().into_iter().map(|rule| rule + "\n")));
        program.send(&format!(
            "recreo {PROTOCOL_VERSION} {game}\nstart {position}\ngoal {goal}\n{rules}solve"
        ))?;
        Ok(Self {
            program,
            deadline: Deadline::after(timeout),
            lines: 0,
            position: start.clone(),
            moves: Vec::new(),
            reasons: Vec::new(),
            measures: Measures::default(),
            audit: Audit::default(),
            tree: TreeBuilder::new(start),
        })
    }

    fn hear(&mut self, log: Log<P>) -> Result<Option<AttemptEnd<P::Move>>, Phrase> {
        let Some(line) = self.program.receive(self.deadline)? else { return Ok(None) };
        self.lines += 1;
        if self.lines > MOST_LINES {
            return Err(self.program.flooded());
        }
        let program = self.program.name();
        let not_understood = || phrase!("puzzle-external-unknown", program, line = &line);
        let (word, rest) = first_word(&line);
        match word.to_lowercase().as_str() {
            "" => {}
            "reason" => self.reasons.push((self.moves.len(), Phrase::verbatim(rest))),
            "value" => note_value(&mut self.measures, &mut self.audit, rest).ok_or_else(not_understood)?,
            "expand" => {
                let (state, estimate) =
                    rest.split_once(" h=").map_or((rest, None), |(state, h)| (state, Some(h)));
                let estimate =
                    estimate.map(|h| h.trim().parse()).transpose().map_err(|_| not_understood())?;
                self.tree.expand(&P::read_state(state).ok_or_else(not_understood)?, estimate, log);
                (self.measures.expanded, self.audit.is_reported[0]) = (self.measures.expanded + 1, true);
            }
            "move" => {
                for name in rest.split_whitespace() {
                    let illegal = |cause| phrase!("puzzle-external-illegal", program, cause);
                    let legal = self.position.parse_move(name).map_err(illegal)?;
                    self.position.play(legal);
                    self.moves.push(legal);
                }
                if self.moves.len() > MOST_LINES {
                    return Err(self.program.flooded());
                }
            }
            "done" if self.position.is_over() => {
                self.tree.end_at(&self.position.state(), log);
                let (moves, reasons) = (std::mem::take(&mut self.moves), std::mem::take(&mut self.reasons));
                return Ok(Some(AttemptEnd::Solved { moves, optimal: false, reasons }));
            }
            "done" => return Err(phrase!("puzzle-external-unfinished", program)),
            "give-up" => return Err(phrase!("puzzle-external-gave-up", program)),
            _ => return Err(not_understood()),
        }
        Ok(None)
    }
}

/// Reads `expanded 1200` and the like.
fn note_value(measures: &mut Measures, audit: &mut Audit, text: &str) -> Option<()> {
    let (name, number) = first_word(text);
    let number: u32 = number.parse().ok()?;
    let [expanded, generated, depth, bytes] = &mut audit.is_reported;
    match name {
        "expanded" => (measures.expanded, *expanded) = (number.into(), true),
        "generated" => (measures.generated, *generated) = (number.into(), true),
        "depth" => (measures.max_depth, *depth) = (number, true),
        "bytes" => (measures.peak_bytes, *bytes) = (number as usize, true),
        "frontier" => measures.frontier = number as usize,
        _ => return None,
    }
    Some(())
}

impl<P: Sliding> Attempt<P> for Talk<P> {
    /// One line is a step, and it may be long in coming, so only one is taken.
    fn advance(&mut self, _steps: u32, log: Log<P>) -> Option<AttemptEnd<P::Move>> {
        self.hear(log).unwrap_or_else(|cause| Some(AttemptEnd::GaveUp(Limit::Other(cause))))
    }

    fn audit(&self) -> Option<Audit> {
        Some(self.audit.clone())
    }

    fn measures(&self) -> Measures {
        self.measures
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::games::blocks::BlocksLevel;
    use crate::games::sliding::{Conclusion, Report, Unwatched};
    use crate::games::tiles::TilesLevel;
    use crate::search::trace::SearchEvent;

    fn run<P: Sliding>(start: &P, command: &str) -> Report<P::Move> {
        let spec = Spec::named(Spec::EXTERNAL).with("command", command);
        crate::jobs::block_on(Solver::from_spec(&spec).unwrap().solve(start, &mut Unwatched))
    }

    #[test]
    fn the_python_starter_solves_both_puzzles() {
        let command = "python3 examples/python/puzzle_agent.py";
        let tiles = run(&TilesLevel::default().start, command);
        assert_eq!((&tiles.conclusion, tiles.moves.len(), tiles.optimal), (&Conclusion::Solved, 8, true));
        assert!(tiles.measures.expanded > 8 && tiles.reason(0, "8").key() == "verbatim");
        assert_eq!(run(&BlocksLevel::default().start, command).conclusion, Conclusion::Solved);
        assert_eq!(run(&crate::games::blocks::tests::traffic_jam(), command).moves.len(), 5);
    }

    #[test]
    fn a_program_is_credited_only_with_what_it_reports() {
        let start = TilesLevel::default().start;
        let expand = format!("echo expand {} h=8", start.written()[0]);
        let mut talk = Talk::open(&expand, Duration::from_secs(60), &start).unwrap();
        let mut events = Vec::new();
        while talk.advance(1, Log::to(&mut events)).is_none() && events.is_empty() {}
        let [SearchEvent::Expanded { costs, .. }, SearchEvent::Generated(children)] = &events[..] else {
            panic!("{events:?}")
        };
        assert_eq!((costs.h, children.len()), (Some(8.0), 2));
        assert_eq!(run(&start, &expand).figures(), [Some(1), None, None, None]);
    }

    #[test]
    fn a_program_that_misbehaves_gives_up_with_the_cause() {
        for (command, key) in [
            ("false", "external-ended"),
            ("echo move 1", "puzzle-external-illegal"),
            ("echo done", "puzzle-external-unfinished"),
            ("echo hello", "puzzle-external-unknown"),
            ("echo value expanded many", "puzzle-external-unknown"),
        ] {
            match run(&TilesLevel::default().start, command).conclusion {
                Conclusion::GaveUp(Limit::Other(cause)) => assert_eq!(cause.key(), key),
                other => panic!("{command}: {other:?}"),
            }
        }
    }
}
