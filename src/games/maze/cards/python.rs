//! A deck as the same walker in Python, with no more memory than its cards read.

use super::deck::{Card, Condition, Deck, Go};
use super::stop::Offer;

const HEAD: &str = r#""""Caperucita's cards: at each step she obeys the first that fits."""

from __future__ import annotations

from recreo import Senses

WAYS = ["up", "right", "down", "left"]
"#;

const COUNT: &str = r#"turns = 0


def count_turn(facing: str, way: str) -> None:
    """A left turn adds 1, a right turn takes 1, and going back takes 2."""
    global turns
    turns += [0, -1, -2, 1][WAYS.index(way) - WAYS.index(facing)]
"#;

const GROUND: &str = r#"here = (0, 0)
stood_on: set[tuple[int, int]] = set()
pebbles: dict[frozenset[tuple[int, int]], int] = {}


def beside(way: str) -> tuple[int, int]:
    down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][WAYS.index(way)]
    return here[0] + down, here[1] + right


def walked(way: str) -> int:
    """How often she has walked the stretch that leaves this way."""
    return pebbles.get(frozenset({here, beside(way)}), 0)


def drop_pebble(way: str) -> None:
    global here
    pebbles[frozenset({here, beside(way)})] = walked(way) + 1
    stood_on.add(here)
    here = beside(way)
"#;

const SIDES: &str = "    at = WAYS.index(senses.facing)
    left, ahead, right, back = (WAYS[(at + turn) % 4] for turn in (-1, 0, 1, 2))
";

impl Deck {
    /// A file for `python:file=PATH`.
    pub fn to_python(&self) -> String {
        let reads = Offer {
            ways: self.0.iter().map(|card| card.go).collect(),
            conditions: self.0.iter().flat_map(|card| card.when.clone()).collect(),
        };
        let asks_place =
            reads.conditions.iter().any(|condition| *condition.question().0 == Condition::BeenHere);
        let memories = [
            (reads.has_count(), COUNT, "        count_turn(senses.facing, way)\n"),
            (reads.has_pebbles() || asks_place, GROUND, "        drop_pebble(way)\n"),
        ];
        let (mut code, mut notes) = (HEAD.to_owned(), String::new());
        for (_, memory, note) in memories.into_iter().filter(|(is_read, ..)| *is_read) {
            code += if notes.is_empty() { "" } else { "\n\n" };
            code += memory;
            notes += note;
        }
        code += "\n\ndef step(senses: Senses) -> str | None:\n";
        if !notes.is_empty() {
            code += &format!("    def go(way: str) -> str:\n{notes}        return way\n\n");
        }
        code += SIDES;
        for (number, card) in (1..).zip(&self.0) {
            code += &format!("    # Card {number}\n{}", statement(card, !notes.is_empty()));
        }
        code + "    return None\n"
    }
}

fn statement(card: &Card, takes_notes: bool) -> String {
    let mut tests: Vec<_> = card.when.iter().map(expression).collect();
    let go = |way: &str| if takes_notes { format!("go({way})") } else { way.to_owned() };
    let (head, margin, answer) = match (card.go, card.go.side()) {
        (_, Some(side)) => {
            tests.push(expression(&Condition::Open(side)));
            ("", "    ", go(side.name()))
        }
        (Go::Walked(times), _) => {
            tests.push(format!("way in senses.open and walked(way) == {times}"));
            ("    for way in (left, ahead, right, back):\n", "        ", go("way"))
        }
        _ if tests.is_empty() => return "    return None  # There is no way through.\n".to_owned(),
        _ => ("", "    ", "None  # There is no way through.".to_owned()),
    };
    format!("{head}{margin}if {}:\n{margin}    return {answer}\n", tests.join(" and "))
}

fn expression(condition: &Condition) -> String {
    let (question, answer) = condition.question();
    let (not, equals) = if answer { ("", "==") } else { ("not ", "!=") };
    match *question {
        Condition::Open(side) => format!("{} {not}in senses.open", side.name()),
        Condition::Walked(side, times) => {
            let test = format!("{0} in senses.open and walked({0}) == {times}", side.name());
            if answer { test } else { format!("not ({test})") }
        }
        Condition::Turns(count) => format!("turns {equals} {count}"),
        Condition::BeenHere | Condition::Not(_) => format!("here {not}in stood_on"),
    }
}
