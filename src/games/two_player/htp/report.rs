//! An insight as JSON: what `recreo move` prints, and what engines tell each other.

use serde_json::{Value, json};

use crate::engine::{Candidate, Insight, Position, Proof};
use crate::words::Phrase;

pub(crate) fn insight_as_json<P: Position>(position: &P, insight: &Insight<P::Move>) -> Value {
    // Adding zero turns -0 into 0.
    let figure = |value: f32| (f64::from(value) * 1e4).round() / 1e4 + 0.0;
    let candidate = |candidate: &Candidate<P::Move>| {
        json!({
            "move": position.move_name(candidate.action),
            "value": figure(candidate.value),
            "effort": figure(candidate.effort),
            "proven": candidate.proven.map(Proof::name),
            "line": position.line_names(&candidate.line),
        })
    };
    json!({
        "move": position.move_name(insight.choice),
        "value": figure(insight.value),
        "proven": insight.proven.map(Proof::name),
        "iterations": insight.iterations,
        "reason": insight.reason.to_string(),
        "candidates": insight.candidates.iter().map(candidate).collect::<Vec<_>>(),
    })
}

/// Adds what a program said about its move. Every key is optional, and nonsense is passed over.
pub(super) fn add_report<P: Position>(insight: &mut Insight<P::Move>, position: &P, report: &str) {
    let Ok(report @ Value::Object(_)) = serde_json::from_str(report) else {
        if !report.is_empty() {
            insight.reason = Phrase::verbatim(report);
        }
        return;
    };
    let figure = |value: &Value, least| value.as_f64().unwrap_or(0.0).clamp(least, 1.0) as f32;
    let proof =
        |word: &Value| [Proof::Win, Proof::Draw, Proof::Loss].into_iter().find(|proof| word == proof.name());
    let legal = |position: &P, name: &Value| position.parse_move(name.as_str()?).ok();
    if let Some(reason) = report["reason"].as_str() {
        insight.reason = Phrase::verbatim(reason);
    }
    insight.value = figure(&report["value"], -1.0);
    insight.proven = proof(&report["proven"]);
    insight.iterations = report["iterations"].as_u64().unwrap_or(0);
    insight.visits = read_visits(position, report["visits"].as_array().map_or(&[], Vec::as_slice));
    for said in report["candidates"].as_array().into_iter().flatten() {
        let is_new = |action: &P::Move| insight.candidates.iter().all(|known| known.action != *action);
        let Some(action) = legal(position, &said["move"]).filter(is_new) else { continue };
        let mut ahead = position.clone();
        let play = |name| legal(&ahead, name).inspect(|&action| ahead.play(action));
        insight.candidates.push(Candidate {
            proven: proof(&said["proven"]),
            line: said["line"].as_array().into_iter().flatten().map_while(play).collect(),
            ..Candidate::new(action, figure(&said["value"], -1.0), figure(&said["effort"], 0.0))
        });
    }
    insight.candidates.sort_by(|a, b| b.effort.total_cmp(&a.effort).then(b.value.total_cmp(&a.value)));
    insight.candidates.sort_by_key(|candidate| candidate.action != insight.choice);
}

/// [`Insight::visits`], from pairs such as `[0, "e"]`. One that cannot be made is left out, with all under it.
pub(crate) fn read_visits<P: Position>(root: &P, said: &[Value]) -> Vec<(usize, P::Move)> {
    let (mut reached, mut visits) = (vec![Some((0, root.clone()))], Vec::new());
    for visit in said {
        let made = || {
            let (parent, position) = reached.get(usize::try_from(visit[0].as_u64()?).ok()?)?.as_ref()?;
            let action = position.parse_move(visit[1].as_str()?).ok()?;
            Some((*parent, action, position.after(action)))
        };
        let child = made().map(|(parent, action, child)| {
            visits.push((parent, action));
            (visits.len(), child)
        });
        reached.push(child);
    }
    visits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::TicTacToe;

    #[test]
    fn a_visit_that_cannot_be_made_takes_its_subtree_along() {
        let said = json!([[0, "e"], [1, "e"], [2, "a"], [1, "a"], [4, "b"], [9, "c"], "x"]);
        let visits = read_visits(&TicTacToe::default(), said.as_array().unwrap());
        assert_eq!(
            Vec::from_iter(visits.iter().map(|(parent, cell)| (*parent, cell.letter()))),
            [(0, 'e'), (1, 'a'), (2, 'b')]
        );
    }

    #[test]
    fn nonsense_in_a_report_is_passed_over() {
        let board = TicTacToe::default();
        let mut insight = Insight::new(board.parse_move("e").unwrap(), Phrase::verbatim(""));
        let report = r#"{"reason": "centre", "value": 7, "proven": 1, "candidates": [3, {"move": "z"},
            {"move": "a", "effort": -1, "line": ["a", "b", "a", "c"]}, {"move": "E", "value": 0.5}, {"move": "e"}]}"#;
        add_report(&mut insight, &board, report);
        let expected = json!({
            "move": "e", "value": 1.0, "proven": null, "iterations": 0, "reason": "centre",
            "candidates": [
                { "move": "e", "value": 0.5, "effort": 0.0, "proven": null, "line": [] },
                { "move": "a", "value": 0.0, "effort": 0.0, "proven": null, "line": ["a", "b"] },
            ],
        });
        assert_eq!(insight_as_json(&board, &insight), expected);
    }
}
