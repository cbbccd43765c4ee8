//! The panels of a two-player game.

mod advice;
mod setup;
mod thinking;

use std::time::Duration;

use bevy::prelude::*;

use super::agent::Thinking;
use super::overlay::Topics;
use super::{AgentMove, Coach, GameRecord, Topic, TwoPlayerScene, Viewing};
use crate::engine::Insight;
use crate::games::two_player::{TwoPlayer, gives_answer};
use crate::gui::app::transport::Transport;
use crate::gui::frame::{Finale, Frame, Metric};
use crate::gui::scenes::shared::ShowsAnswer;
use crate::words::{Decimal, Phrase, phrase, say};

pub(super) use thinking::figure;

/// The thinking on show: a hint, an agent at work, or the one that made the last move.
pub(super) struct Thoughts<'a, G: TwoPlayer> {
    pub position: G,
    pub insight: &'a Insight<G::Move>,
    pub took: Option<Duration>,
    pub is_hint: bool,
    /// Whether its choice is on the board already.
    pub is_past: bool,
}

/// All that the panels and the overlay read.
#[derive(bevy::ecs::system::SystemParam)]
pub(crate) struct GameView<'w, 's, G: TwoPlayerScene> {
    game: Single<'w, 's, (Ref<'static, GameRecord<G>>, Ref<'static, Coach<G>>, Ref<'static, Viewing<G>>)>,
    thinking: Query<'w, 's, &'static Thinking<G>>,
}

impl<G: TwoPlayerScene> GameView<'_, '_, G> {
    pub(super) fn record(&self) -> &GameRecord<G> {
        &self.game.0
    }

    pub(super) fn parts(&self) -> (&GameRecord<G>, &Coach<G>, &Viewing<G>) {
        (&self.game.0, &self.game.1, &self.game.2)
    }

    pub(super) fn has_changed(&self) -> bool {
        self.game.0.is_changed()
            || self.game.1.is_changed()
            || self.game.2.is_changed()
            || !self.thinking.is_empty()
    }

    /// The line of a move that is past is previewed from the board as it was then.
    pub(super) fn is_looking_back(&self) -> bool {
        !self.game.2.previewed.is_empty() && self.mind().is_some_and(|mind| mind.is_past)
    }

    pub(super) fn mind(&self) -> Option<Thoughts<'_, G>> {
        let (game, coach, _) = self.parts();
        let position = game.position().clone();
        if let Some(insight) = coach.hint(game) {
            return Some(Thoughts { position, insight, took: None, is_hint: true, is_past: false });
        }
        // Until an agent has something to show, the last move's grounds stay, and nothing flickers.
        if let Some(Thinking { so_far: Some(insight), job, .. }) =
            self.thinking.iter().find(|thinking| thinking.position == position)
        {
            return Some(Thoughts {
                position,
                insight,
                took: Some(job.elapsed()),
                is_hint: false,
                is_past: false,
            });
        }
        let AgentMove { insight, took } = game.past().last()?.note.as_ref()?;
        Some(Thoughts {
            position: game.position_at(game.cursor() - 1),
            insight,
            took: Some(*took),
            is_hint: false,
            is_past: true,
        })
    }

    fn status(&self, finale: &Finale, is_playing: bool) -> Phrase {
        let position = self.record().position();
        let (side, aim) = (position.side_name(position.turn()), position.aim());
        match &finale.0 {
            Some(announcement) => announcement.message.clone(),
            None if !self.thinking.is_empty() => phrase!("two-player-thinking", side),
            // A game that is playing itself back asks nothing of anyone.
            None if self.record().awaits_person() && (self.record().is_at_end() || !is_playing) => {
                phrase!("two-player-your-turn", side, aim)
            }
            None if !is_playing => phrase!("two-player-paused", side),
            None => phrase!("two-player-to-move", side, aim),
        }
    }

    fn metrics(&self) -> Vec<Metric> {
        let Some(mind) = self.mind() else { return Vec::new() };
        // Named by the board on show: an agent that has just swapped has changed colour.
        let side = self.record().position().side_name(mind.position.turn());
        let Insight { iterations, value, proven, .. } = *mind.insight;
        let mut metrics = Vec::new();
        if iterations > 0 {
            metrics.push(Metric::new(Decimal(iterations as f64, 0), say!("two-player-iterations")));
        }
        match proven {
            Some(proof) => {
                let result = Phrase::keyed(format!("two-player-proof.{proof:?}").to_lowercase());
                metrics.push(Metric::new(result, say!("two-player-proof", side)));
            }
            None if mind.insight.has_values() => {
                let label = match mind.insight.is_calibrated {
                    true => say!("two-player-prospects", side),
                    false => say!("two-player-own-score", side),
                };
                metrics.push(Metric::new(thinking::prospects(mind.insight, value, None), label));
            }
            None => {}
        }
        metrics.extend(mind.took.map(|took| {
            Metric::new(format!("{} s", Decimal(took.as_secs_f64(), 2)), say!("two-player-time"))
        }));
        metrics
    }
}

/// Why a rival moved is free to see. An overlay's analysis is not, and nor is the way to beat the rival.
pub(super) fn watch_for_answers<G: TwoPlayerScene>(view: GameView<G>, mut shows: Single<&mut ShowsAnswer>) {
    if view.has_changed() {
        let (_, coach, viewing) = view.parts();
        let tells = |mind: Thoughts<G>| gives_answer(mind.insight, coach.challenge.is_some());
        shows.0 = viewing.topic != Topic::Thinking || view.mind().is_some_and(tells);
    }
}

/// What the panels ask to change. They only read the game, so it is done once they are drawn.
struct Choices<G: TwoPlayer> {
    viewing: Viewing<G>,
    grades_moves: bool,
    accepts_move: bool,
}

pub(super) fn panels<G: TwoPlayerScene>(
    mut commands: Commands,
    mut frame: Frame,
    mut game: ParamSet<(GameView<G>, Single<(&GameRecord<G>, &mut Coach<G>, &mut Viewing<G>)>)>,
    mut topics: Topics,
    (transport, finale): (Res<Transport>, Res<Finale>),
) {
    let view = game.p0();
    let (record, coach, viewing) = view.parts();
    let viewing = Viewing { previewed: Vec::new(), ..viewing.clone() };
    let mut choices = Choices { viewing, grades_moves: coach.grades_moves, accepts_move: false };
    frame.top_bar(view.status(&finale, transport.is_playing()), &view.metrics());
    frame.setup_panel(|ui| setup::panel(ui, &mut commands, record, &mut choices));
    match choices.viewing.topic {
        Topic::Overlay(_) => {}
        _ if frame.is_brief() => frame.mind_panel(|ui| thinking::gist(ui, &view)),
        topic => frame.mind_panel(|ui| {
            topics.list(ui, G::GAME, topic);
            choices.viewing.previewed = thinking::panel(ui, &mut commands, &view);
        }),
    }
    advice::banners(&mut frame, &mut commands, record, coach, &mut choices);

    let (record, mut coach, mut viewing) = game.p1().into_inner();
    viewing.set_if_neq(choices.viewing);
    if choices.accepts_move {
        coach.accept(record);
    }
    coach.map_unchanged(|coach| &mut coach.grades_moves).set_if_neq(choices.grades_moves);
}
