//! Keeps every record on show at the timeline's moment, and tells what has been played.

use bevy::prelude::*;

use super::{GameRecord, Scene, Watched};
use crate::engine::Position;
use crate::gui::app::Screen;
use crate::gui::app::intents::NextVariation;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::app::wake::Wake;

/// How a game takes up the timeline.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Pace {
    /// An agent would add a step after the last.
    pub awaits_agent: bool,
    /// That agent is at work in a job, whose news will wake the window.
    pub is_thinking: bool,
    /// The other lanes wait for this one, so that a race is won on steps and not on speed.
    pub awaits_person: bool,
    /// Only moves take time.
    pub skips_thoughts: bool,
}

/// A game's moment has changed: it has begun, gone on, or been wound back.
#[derive(Message)]
pub(crate) struct Moved<P: Position> {
    pub game: Entity,
    /// How many steps of its past are as they were.
    pub kept: usize,
    /// The move that has just been made, unless it went back. At speed, the last of several.
    pub action: Option<P::Move>,
}

pub(super) fn measure<P: Scene>(
    games: Query<(&GameRecord<P>, &Pace, Has<Watched>)>,
    mut timeline: ResMut<Timeline>,
) {
    let moments = |game: &GameRecord<P>, pace: &Pace, steps| {
        if pace.skips_thoughts { game.moves_in(steps) } else { steps }
    };
    let lengths = || {
        games
            .iter()
            .map(|(game, pace, _)| (moments(game, pace, game.len()), pace.awaits_agent || pace.awaits_person))
    };
    let slowest = lengths().filter(|&(_, is_awaited)| is_awaited).min();
    let Some((len, _)) = slowest.or(lengths().max()) else { return };
    *timeline = Timeline {
        len,
        cursor: games
            .iter()
            .map(|(game, pace, _)| moments(game, pace, game.cursor()))
            .fold(0, usize::max)
            .min(len),
        can_advance: games.iter().any(|(_, pace, _)| pace.awaits_agent),
        has_variation: games.iter().len() == 1
            && games.iter().any(|(game, _, is_watched)| is_watched && game.has_variation()),
    };
}

pub(super) fn follow<P: Scene>(mut games: Query<(&mut GameRecord<P>, &Pace)>, timeline: Res<Timeline>) {
    for (mut game, pace) in &mut games {
        let steps = if pace.skips_thoughts {
            game.steps_through(timeline.cursor)
        } else {
            timeline.cursor.min(game.len())
        };
        if steps != game.cursor() {
            game.seek(steps);
        }
    }
}

pub(super) fn turn_to_variation<P: Scene>(_: On<NextVariation>, mut game: Single<&mut GameRecord<P>>) {
    game.next_variation();
}

pub(super) fn announce<P: Scene>(
    mut games: Query<(Entity, &mut GameRecord<P>), Changed<GameRecord<P>>>,
    mut moved: MessageWriter<Moved<P>>,
) {
    for (entity, mut game) in &mut games {
        if let Some(kept) = game.bypass_change_detection().take_rewind() {
            let action = game.past()[kept..].iter().rev().find_map(|step| step.action);
            moved.write(Moved { game: entity, kept, action });
        }
    }
}

pub(super) fn stay_awake(
    timeline: Res<Timeline>,
    transport: Res<Transport>,
    screen: Res<State<Screen>>,
    paces: Query<&Pace>,
    mut wake: ResMut<Wake>,
) {
    let awaits_news = transport.has_step_due() && paces.iter().any(|pace| pace.is_thinking);
    if screen.has_timeline() && transport.wants_steps() && timeline.has_steps_to_take() && !awaits_news {
        wake.soon();
    }
}
