//! The agent `python`: a student's function or class in a seat.

use serde_json::{Map, Value, json};

use super::htp::read_visits;
use super::{BoxedAgent, TwoPlayer};
use crate::engine::{Agent, Entry, History, Insight, OptionInfo, Progress, Side, Stop};
use crate::external::python::{self, Kit, Script};
use crate::jobs::{self, BoxFuture};
use crate::words::{Phrase, phrase};

pub(super) fn entry<G: TwoPlayer>() -> Entry<BoxedAgent<G>> {
    const OPTIONS: [OptionInfo; 7] = python::options("0");
    python::entry(&OPTIONS, |options, rng| {
        Ok(agent(Script::from_options(G::FACTS.name, options, rng)?, None))
    })
}

/// Each game has a Python of its own, since a file may keep its side or its plans in globals.
pub(crate) fn agent<G: TwoPlayer>(script: Script, kit: Option<Kit>) -> BoxedAgent<G> {
    Box::new(Scripted { script, kit, talk: None, insight: None, last: None })
}

/// A position, for the kit's `read_game`. A class is built afresh for one that `is_new`.
pub(crate) fn told<G: TwoPlayer>(position: &G, is_new: bool) -> Value {
    let number = |side: Side| side.index() + 1;
    let row =
        |row: Vec<Option<Side>>| row.into_iter().map(|owner| owner.map_or(0, number)).collect::<Vec<_>>();
    let options = position.option_values().into_iter().map(|(name, value)| (name.to_owned(), value.into()));
    json!({
        "game": G::FACTS.name,
        "options": options.collect::<Map<_, _>>(),
        "cells": position.rows().into_iter().map(row).collect::<Vec<_>>(),
        "turn": number(position.turn()),
        "red": number(position.pieces_of(Side::First)),
        "legal": position.legal_moves().into_iter().map(|legal| position.move_name(legal)).collect::<Vec<_>>(),
        "is_new": is_new,
    })
}

/// The move that a file named, if it is legal.
pub(crate) fn legal<G: TwoPlayer>(position: &G, name: &str, script: &Script) -> Result<G::Move, Phrase> {
    position.parse_move(name).map_err(|cause| phrase!("htp-plays-illegally", program = script.name(), cause))
}

struct Scripted<G: TwoPlayer> {
    script: Script,
    kit: Option<Kit>,
    /// The exchange for one move. It holds the kit, so cutting it off ends one that is in no known state.
    talk: Option<BoxFuture<'static, Result<(Insight<G::Move>, Kit), Phrase>>>,
    insight: Option<Insight<G::Move>>,
    /// The game in which it was last asked to move.
    last: Option<History<G>>,
}

impl<G: TwoPlayer> Agent<G> for Scripted<G> {
    fn begin(&mut self, game: &History<G>) {
        let leads_here = |last: History<G>| {
            let later = game.moves().strip_prefix(last.moves());
            last.start() == game.start() && later.is_some_and(|later| matches!(later.len(), 1 | 2))
        };
        let goes_on = self.last.replace(game.clone()).map(leads_here);
        let (kit, is_new) = (self.kit.take().filter(|_| goes_on != Some(false)), goes_on != Some(true));
        let (script, position) = (self.script.clone(), game.position().clone());
        self.insight = None;
        self.talk = Some(Box::pin(async move {
            let mut kit = if let Some(kit) = kit { kit } else { script.start().await? };
            let answer = kit.ask(&json!({ "choose": [told(&position, is_new)] }).to_string()).await;
            answer.fault.map_or(Ok(()), Err)?;
            let choice = legal(&position, answer.moves.first().map_or("", String::as_str), &script)?;
            let [_, positions] = answer.counts.unwrap_or_default();
            let reason =
                phrase!("python-chose", file = script.name(), move = position.move_name(choice), positions);
            let visits = read_visits(&position, &answer.visits);
            Ok((Insight { iterations: positions, visits, ..Insight::new(choice, reason) }, kit))
        }));
    }

    fn step(&mut self, _: &Stop) -> Result<Progress, Phrase> {
        let Some(talk) = &mut self.talk else { return Ok(Progress::Decided) };
        let Ok(answer) = jobs::run_slice(talk.as_mut()) else { return Ok(Progress::Thinking) };
        self.talk = None;
        (self.insight, self.kit) = answer.map(|(insight, kit)| (Some(insight), Some(kit)))?;
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.insight.clone()
    }
}
