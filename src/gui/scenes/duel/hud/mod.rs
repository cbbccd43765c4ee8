//! The panels of a two-player game.

mod advice;
mod setup;
mod thinking;

use std::time::Duration;

use bevy::prelude::*;

use super::{DuelScene, DuelScreen, Lenses, View, review};
use crate::engine::Insight;
use crate::games::duel::Duel;
use crate::gui::frame::{Frame, Metric};
use crate::gui::requests::{GameRequest, Request};
use crate::gui::transport::Transport;
use crate::gui::widgets::{dropdown, heading};
use crate::words::{Decimal, Phrase, phrase, say};

/// The thinking on show: a hint, an agent at work, or the one that made the last move.
pub(super) struct Mind<'a, G: Duel> {
    pub position: G,
    pub insight: &'a Insight<G::Move>,
    pub took: Option<Duration>,
    pub is_hint: bool,
    /// Whether its choice is on the board already.
    pub is_past: bool,
}

impl<G: Duel> DuelScene<G> {
    pub(super) fn mind(&self) -> Option<Mind<'_, G>> {
        let position = self.table.game.position().clone();
        let reviewed = self.coach.opinion(&position).filter(|_| self.view == View::Review);
        if let Some(insight) = self.coach.hint(&self.table).or(reviewed) {
            return Some(Mind { position, insight, took: None, is_hint: true, is_past: false });
        }
        // Until an agent has something to show, the last move's grounds stay, and nothing flickers.
        if let Some(thought) = self.table.thought()
            && let Some(insight) = &thought.so_far
        {
            let took = Some(thought.worker.elapsed());
            return Some(Mind { position, insight, took, is_hint: false, is_past: false });
        }
        let (position, decision) = self.table.last_decision()?;
        Some(Mind {
            position,
            insight: &decision.insight,
            took: Some(decision.took),
            is_hint: false,
            is_past: true,
        })
    }

    fn status(&self, is_playing: bool) -> Phrase {
        let position = self.table.game.position();
        let (side, aim) = (position.side_name(position.turn()), position.aim());
        match self.result() {
            Some((message, _)) => message,
            None if self.table.is_thinking() => phrase!("duel-thinking", side = side),
            None if self.table.awaits_person() => phrase!("duel-your-turn", side = side, aim = aim),
            None if !is_playing => phrase!("duel-paused", side = side),
            None => phrase!("duel-to-move", side = side, aim = aim),
        }
    }

    fn metrics(&self) -> Vec<Metric> {
        let Some(mind) = self.mind() else { return Vec::new() };
        // Named by the board on show: an agent that has just swapped has changed colour.
        let side = self.table.game.position().side_name(mind.position.turn());
        let Insight { iterations, value, proven, .. } = *mind.insight;
        let mut metrics = Vec::new();
        if iterations > 0 {
            metrics.push(Metric::new(Decimal(iterations as f64, 0), say!("duel-iterations")));
        }
        match proven {
            Some(proof) => {
                let result = Phrase::keyed(format!("duel-proof.{proof:?}").to_lowercase());
                metrics.push(Metric::new(result, say!("duel-proof", side = side)));
            }
            None if mind.insight.has_values() => {
                metrics
                    .push(Metric::new(thinking::prospects(value, None), say!("duel-prospects", side = side)));
            }
            None => {}
        }
        metrics.extend(
            mind.took
                .map(|took| Metric::new(format!("{} s", Decimal(took.as_secs_f64(), 2)), say!("duel-time"))),
        );
        metrics
    }
}

pub(super) fn panels<G: DuelScreen>(
    mut frame: Frame,
    scene: ResMut<DuelScene<G>>,
    mut lenses: ResMut<Lenses<G>>,
    transport: Res<Transport>,
    mut requests: MessageReader<Request>,
) {
    let scene = scene.into_inner();
    scene.previewed.clear();
    if requests.read().any(|request| matches!(request, Request::Game(GameRequest::Review))) {
        scene.view = View::Review;
        frame.reveal_mind_panel();
    }
    if let View::Lens(index) = scene.view {
        lenses[index].update(&frame.context(), &mut scene.table);
    }
    frame.top_bar(scene.status(transport.is_playing()), &scene.metrics());
    frame.setup_panel(|ui| setup::panel(ui, scene));
    frame.mind_panel(|ui| {
        let mut views = vec![
            (View::Thinking, phrase!("duel-view-thinking")),
            (View::Review, phrase!("duel-view-review")),
        ];
        views.extend(lenses.iter().enumerate().map(|(index, lens)| (View::Lens(index), lens.title())));
        let (views, titles): (Vec<_>, Vec<_>) = views.into_iter().unzip();
        let shown = views.iter().position(|view| *view == scene.view).unwrap_or(0);
        heading(ui, say!("duel-view"));
        if let Some(picked) = dropdown(ui, "view", &titles[shown], &titles) {
            scene.view = views[picked];
        }
        match scene.view {
            View::Thinking => thinking::panel(ui, scene),
            View::Review => review::panel(ui, &mut scene.table, &scene.coach),
            View::Lens(index) => lenses[index].panel(ui, &mut scene.table),
        }
    });
    advice::banners(&mut frame, scene);
}
