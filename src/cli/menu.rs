//! The menu in the terminal, for a machine that cannot show the window.

use std::fmt::Display;

use super::Context;
use super::play::{play, prompt};
use crate::engine::Spec;
use crate::games::GameKind;
use crate::terminal;
use crate::terminal::Failure;
use crate::words::{Phrase, phrase};

pub(super) fn run(context: &Context) -> Result<(), Failure> {
    let entry = |kind: &GameKind| (kind.name().to_owned(), format!("{}: {}", kind.title(), kind.tagline()));
    let games: Vec<_> = GameKind::ALL.iter().map(entry).collect();
    while let Some(game) = choose(phrase!("cli-menu-which-game"), &games)? {
        match offer(context, GameKind::ALL[game]) {
            Err(failure @ (Failure::Usage(_) | Failure::File(_))) => drop(failure.report()),
            other => other?,
        }
    }
    Ok(())
}

/// Asks for a level and its players, and plays it.
fn offer(context: &Context, kind: GameKind) -> Result<(), Failure> {
    let mut listings = crate::levels::listings(&context.globals.levels);
    listings.retain(|listing| listing.kind == Some(kind));
    let names: Vec<_> = listings.iter().map(|listing| (listing.name(), listing.name())).collect();
    let Some(chosen) = choose(phrase!("cli-menu-which-level"), &names)? else { return Ok(()) };
    let level = listings[chosen].level.clone()?;

    let mut players = vec![(Spec::HUMAN.to_owned(), phrase!("cli-menu-person"))];
    let agents = kind.agents().0.into_iter().filter(|agent| agent.is_ours());
    players.extend(agents.map(|agent| (agent.name.to_owned(), agent.title())));
    let questions = if kind.has_two_players() {
        vec![phrase!("cli-menu-who-first"), phrase!("cli-menu-who-second")]
    } else {
        vec![phrase!("cli-menu-who-plays")]
    };
    let mut seats = Vec::new();
    for question in questions {
        let Some(player) = choose(question, &players)? else { return Ok(()) };
        seats.push(Some(Spec::named(&players[player].0)));
    }
    play(context, &level, &seats)
}

/// Asks until a choice is picked by its number or its word. `None` means to leave.
fn choose(question: Phrase, choices: &[(String, impl Display)]) -> Result<Option<usize>, Failure> {
    terminal::line(format_args!("\n{question}"))?;
    for (number, (_, label)) in (1..).zip(choices) {
        terminal::line(format_args!("{number:>3}  {label}"))?;
    }
    terminal::line(format_args!("  0  {}", phrase!("cli-menu-leave")))?;
    while let Some(answer) =
        prompt()?.filter(|answer| !["0", "q", "quit", "salir"].contains(&answer.as_str()))
    {
        let by_number = answer.parse::<usize>().ok().filter(|number| (1..=choices.len()).contains(number));
        let by_word = || choices.iter().position(|(word, _)| word.eq_ignore_ascii_case(&answer));
        match by_number.map(|number| number - 1).or_else(by_word) {
            Some(chosen) => return Ok(Some(chosen)),
            None => terminal::note(phrase!("cli-menu-not-a-choice", answer, last = choices.len())),
        }
    }
    Ok(None)
}
