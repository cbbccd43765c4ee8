//! A puzzle's page in Play: its aim, the machine's rule in its own words, and the ending.

use bevy::prelude::*;

use super::hints::Hints;
use super::input::{Pointing, TakeTurn, is_players_turn};
use crate::engine::Spec;
use crate::games::maze::outwit::outcome;
use crate::games::maze::{Move, PuzzleState};
use crate::gui::app::intents::{AskHint, Undo};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::frame::{Announcement, Finale};
use crate::gui::scenes::maze::finale::Survey;
use crate::gui::scenes::maze::lane::{LaneViewItem, Lanes, seat_name};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard, WaysOn, footprints};
use crate::profile::PersonalBest;
use crate::record::{Finish, GameResult};
use crate::words::{Phrase, phrase, say};

/// What each kind of puzzle puts on the page.
struct Script {
    aim: Phrase,
    /// What the profile calls `how`, once it has been read.
    topic: &'static str,
    how: Phrase,
    status: String,
    machine: PlayerCard,
    rule: Phrase,
    /// What the profile calls `rule`.
    whose: &'static str,
    button: Option<(Phrase, Move)>,
}

impl Script {
    fn of(lane: &LaneViewItem) -> Option<Self> {
        let walk = lane.game.position();
        Some(match walk.puzzle.as_ref()? {
            PuzzleState::Wolf(_) => {
                let is_stuck = walk.chase()?.is_wolf_stuck(&walk.forest);
                let mood = if is_stuck { say!("outwit-wolf.stuck") } else { say!("outwit-wolf.hunting") };
                Self {
                    aim: phrase!("outwit-wolf.aim"),
                    topic: "maze-wolf",
                    how: phrase!("outwit-wolf.how"),
                    status: lane.cost_in_words(),
                    machine: PlayerCard::alone("rivals/wolf", say!("outwit-wolf"), mood),
                    rule: phrase!("outwit-wolf.rule"),
                    whose: "wolf",
                    button: Some((phrase!("outwit-wolf.wait"), Move::Wait)),
                }
            }
            PuzzleState::Fool(plot) => Self {
                aim: match plot.aim.detour {
                    0 => phrase!("outwit-fool.circle"),
                    detour => {
                        phrase!("outwit-fool.detour", detour, mud = usize::from(plot.bare.has_mud()))
                    }
                },
                topic: "maze-fool",
                how: phrase!("outwit-fool.how"),
                status: say!("outwit-fool.trees", trees = plot.aim.trees - plot.planted.len()),
                machine: PlayerCard::alone(
                    CAPERUCITA,
                    say!("play-caperucita"),
                    seat_name(&Spec::named(plot.aim.agent)),
                ),
                rule: Phrase::keyed(format!("outwit-rule.{}", plot.aim.agent)),
                whose: plot.aim.agent,
                button: Some((phrase!("outwit-fool.go"), Move::Go)),
            },
            PuzzleState::Be(frontier) => Self {
                aim: phrase!("outwit-be.aim"),
                topic: "maze-be",
                how: phrase!("outwit-be.how"),
                status: say!("outwit-be.looks", looks = frontier.allowed - frontier.taken.len()),
                machine: PlayerCard::alone(
                    "rivals/robot",
                    say!("outwit-be.name"),
                    say!("outwit-be.allowed", allowed = frontier.allowed),
                ),
                rule: phrase!("outwit-be.rule"),
                whose: "astar",
                button: None,
            },
        })
    }
}

pub(super) fn page(
    mut page: Page,
    lanes: Lanes,
    survey: Option<Single<&Survey>>,
    (pointing, hints): (Res<Pointing>, Res<Hints>),
) {
    let Some((script, lane)) = lanes.watched().and_then(|lane| Some((Script::of(&lane)?, lane))) else {
        return page.buttons(&[]);
    };
    let (game, walk, is_hers) = (&*lane.game, lane.game.position(), lane.seat().is_human());
    // Only a chase that cannot be won has no par, and whoever has just saved it should know.
    let par = survey.map(|survey| survey.par);
    let is_hopeless = walk.chase().is_some() && matches!(par, Some(None));
    let aim = if is_hopeless { phrase!("outwit-wolf.no-way") } else { script.aim };
    page.title_with_par(aim, par.flatten());
    // It is the woodcutter who plants trees in her way.
    let (face, name) = match walk.puzzle {
        Some(PuzzleState::Fool(_)) => ("rivals/woodcutter", say!("ui-you")),
        _ if is_hers => (CAPERUCITA, say!("play-caperucita")),
        _ => (CAPERUCITA, lane.name()),
    };
    page.player(Corner::Near, PlayerCard::alone(face, name, script.status));
    page.player(Corner::Far, script.machine);

    let objection = pointing.objection.as_ref().filter(|(at, _)| at == walk).map(|(_, cause)| cause.clone());
    let (has_begun, rule_topic) = (game.cursor() > 0, format!("maze-rule-{}", script.whose));
    match objection.or_else(|| hints.words(game)) {
        Some(words) => _ = page.says(Corner::Near, words, &[]),
        // With one bubble for both, the rule comes before all else when it is new, and again once she has moved.
        None if page.has_one_bubble()
            && (!has_begun || page.finale.0.is_some())
            && page.introduces(Corner::Far, &rule_topic, script.rule.clone()) => {}
        None if page.finale.0.is_some() => _ = page.introduces(Corner::Near, script.topic, script.how),
        None if game.result().is_some()
            || has_begun && page.has_one_bubble() && page.broken_save().is_none() => {}
        None => page.remarks_on(script.topic, script.how, has_begun),
    }
    if game.result().is_none() {
        page.says(Corner::Far, script.rule, &[]);
    }

    let has_lost = lane.finish() == Some(Finish::Lost);
    let ways = WaysOn {
        again: (!is_hers)
            .then(|| OpenGame(Session { seats: vec![Spec::human()], ..page.session.unplayed() }).into()),
        own: match has_lost {
            true => Some((phrase!("ui-undo"), Undo.into())),
            false => footprints::offer(game).filter(|_| is_hers && walk.chase().is_some()),
        },
    };
    if !page.ending(ways) {
        let may_move = is_players_turn(game);
        let mut buttons = vec![
            (phrase!("ui-undo"), Undo.into(), game.cursor() > 0),
            (phrase!("ui-hint"), AskHint.into(), may_move && hints.answer(game).is_none()),
        ];
        buttons.extend(script.button.map(|(label, turn)| (label, TakeTurn(turn).into(), may_move)));
        page.buttons(if is_hers { &buttons } else { &[] });
    }
}

/// A race ends as any other does.
pub(super) fn announce(lanes: Lanes, survey: Single<Ref<Survey>>, mut finale: ResMut<Finale>) {
    let [lane] = &lanes.all()[..] else { return };
    if !survey.is_added() && !lane.game.is_changed() {
        return;
    }
    let walk = lane.game.position();
    finale.set_if_neq(Finale(lane.game.result().and_then(|GameResult { finish, cause }| {
        let is_triumph = finish == Finish::Solved && cause.is_none();
        let best = if walk.chase().is_some() { PersonalBest::Steps(lane.cost()) } else { PersonalBest::Won };
        Some(Announcement {
            message: cause.or_else(|| outcome(walk))?,
            cheer: None,
            is_triumph,
            result: (is_triumph && lane.lane.legs.len() == 1).then_some(best),
            par: survey.par,
        })
    })));
}
