//! `recreo agents`: each game's agents, with their cards and options.

use clap::Args;
use serde_json::{Value, json};

use super::{Context, target};
use crate::engine::{Entry, OptionInfo};
use crate::games::GameKind;
use crate::terminal;
use crate::terminal::{Failure, Table, heading};
use crate::words::phrase;

const CARD_LINES: [&str; 4] = ["idea", "guarantees", "cost", "weakness"];

#[derive(Args)]
pub(super) struct AgentsArgs {
    #[arg(value_parser = target::game_kind)]
    game: Option<GameKind>,
}

pub(super) fn run(context: &Context, args: &AgentsArgs) -> Result<(), Failure> {
    for kind in GameKind::ALL.iter().copied().filter(|&kind| args.game.is_none_or(|game| game == kind)) {
        list(context, kind, &kind.agents().0, args.game.is_some())?;
    }
    if args.game.is_none() { context.tell(phrase!("agents-more")) } else { Ok(()) }
}

fn list<A>(context: &Context, kind: GameKind, agents: &[Entry<A>], in_full: bool) -> Result<(), Failure> {
    if context.json {
        return agents.iter().try_for_each(|agent| context.record(&as_json(kind, agent)));
    }
    terminal::line(format_args!("{} ({})", kind.name(), kind.title()))?;
    if !in_full {
        let mut table = Table::named("agents", &["agent", "title", "options"]);
        for agent in agents {
            let options: Vec<_> = agent.options.iter().map(|option| option.name).collect();
            table.row([agent.name.to_owned(), agent.title().to_string(), options.join(", ")]);
        }
        return terminal::line(format_args!("  {}\n", table.to_string().replace('\n', "\n  ")));
    }
    print_options(kind.facts().options)?;
    for agent in agents {
        terminal::line(format_args!("\n{}: {}", agent.name, agent.title()))?;
        for line in CARD_LINES {
            terminal::line(format_args!("  {}: {}", heading("agents", line), agent.card_line(line)))?;
        }
        print_options(agent.options)?;
    }
    Ok(())
}

fn print_options(options: &[OptionInfo]) -> Result<(), Failure> {
    options.iter().try_for_each(|option| {
        let values = if option.choices.is_empty() { option.default.into() } else { option.choices.join("|") };
        terminal::line(format_args!("    {:<18}  {}", format!("{}={values}", option.name), option.help()))
    })
}

fn as_json<A>(kind: GameKind, agent: &Entry<A>) -> Value {
    let option = |option: &OptionInfo| {
        json!({
            "name": option.name,
            "default": (!option.default.is_empty()).then_some(option.default),
            "choices": option.choices,
            "help": option.help().to_string(),
        })
    };
    let mut object = json!({ "game": kind.name(), "agent": agent.name, "title": agent.title().to_string() });
    for line in CARD_LINES {
        object[line] = agent.card_line(line).to_string().into();
    }
    object["options"] = agent.options.iter().map(option).collect();
    object
}
