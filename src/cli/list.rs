//! `recreo levels`: the levels on offer, by the names that other commands take.

use clap::Args;
use serde_json::json;

use super::{Context, target};
use crate::games::GameKind;
use crate::levels::{self, Listing};
use crate::terminal;
use crate::terminal::{Failure, Table};
use crate::words::phrase;

#[derive(Args)]
pub(super) struct LevelsArgs {
    #[arg(value_parser = target::game_kind)]
    game: Option<GameKind>,
}

pub(super) fn run(context: &Context, args: &LevelsArgs) -> Result<(), Failure> {
    let all = levels::listings(&context.globals.levels);
    let mut listings = all.iter().filter(|listing| args.game.is_none() || listing.kind == args.game);
    let problem = |listing: &Listing| listing.level.as_ref().err().map(|error| error.summary().to_string());
    if context.json {
        return listings.try_for_each(|listing| {
            context.record(&json!({
                "level": listing.id,
                "game": listing.kind.map(GameKind::name),
                "name": listing.name(),
                "about": listing.level.as_ref().ok().map(|level| level.about.shown()),
                "error": problem(listing),
            }))
        });
    }
    let mut table = Table::named("levels", &["level", "name"]);
    listings.for_each(|listing| {
        table.row([listing.id.clone(), problem(listing).unwrap_or_else(|| listing.name())])
    });
    terminal::line(table)?;
    let own = levels::user_folder().map(|folder| phrase!("levels-own-folder", folder = &folder));
    own.map_or(Ok(()), |own| terminal::line(format_args!("\n{own}")))
}
