//! A puzzle's page in Play.

use super::{PuzzleScene, PuzzleView};
use crate::gui::app::intents::{AskHint, Undo};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard, WaysOn, footprints};
use crate::words::{Phrase, phrase, say};

pub(super) fn page<P: PuzzleScene>(mut page: Page, view: PuzzleView<P>) {
    let (game, terms) = (&view.game, page.session.level.terms.clone());
    let (steps, position) = (game.moves_in(game.cursor()), game.position());
    page.title_with_par(Phrase::keyed(format!("play-{}.aim", P::KIND.name())), view.par());
    let (face, name) = if view.search.is_some() {
        ("rivals/robot", view.solver.0.short_label().to_owned())
    } else {
        (CAPERUCITA, say!("play-caperucita"))
    };
    page.player(Corner::Near, PlayerCard::alone(face, name, say!("play-steps", steps)));

    let hint = view.coach.is_asked_about(position).then(|| match view.coach.hint(position) {
        _ if !view.coach.gives_answer && steps == 0 && !terms.hint.text.is_empty() => {
            say!("play-hint.first", hint = terms.hint.shown())
        }
        None => say!("play-hint.thinking"),
        Some(hint) if hint.way.is_empty() => hint.words(position).to_string(),
        Some(hint) => {
            let ([plan, reason], steps) = (position.advice(&hint.way), hint.way.len());
            match view.coach.gives_answer {
                true => say!("play-hint.arrow", reason, steps),
                false => say!("play-hint.first", hint = plan),
            }
        }
    });
    match view.failure().map(|cause| cause.to_string()).or(hint) {
        Some(words) => _ = page.says(Corner::Near, words, &[]),
        None => page.remarks(steps > 0),
    }
    if !page.ending(WaysOn { own: footprints::offer(game), again: None }) {
        page.buttons(&[
            (phrase!("ui-undo"), Undo.into(), steps > 0),
            (phrase!("ui-hint"), AskHint.into(), true),
        ]);
    }
}
