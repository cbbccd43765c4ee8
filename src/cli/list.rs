//! `recreo levels`: the levels on offer, by the names that other commands take.

use clap::Args;
use serde_json::json;

use super::table::heading;
use super::{Context, Failure, Table, output, target};
use crate::games::GameKind;
use crate::levels::{self, Listing};
use crate::words::phrase;

#[derive(Args)]
pub(super) struct LevelsArgs {
    #[arg(value_parser = target::game_kind)]
    game: Option<GameKind>,
}

pub(super) fn run(context: &Context, args: &LevelsArgs) -> Result<(), Failure> {
    let catalogue = context.catalogue();
    let mut listings =
        catalogue.listings().iter().filter(|listing| args.game.is_none() || listing.kind == args.game);
    let problem = |listing: &Listing| listing.level.as_ref().err().map(|error| error.summary().to_string());
    if context.json {
        return listings.try_for_each(|listing| {
            output::json(&json!({
                "level": listing.id,
                "game": listing.kind.map(GameKind::name),
                "name": listing.name(),
                "about": listing.last_good.as_ref().map(|level| level.about.shown()),
                "error": problem(listing),
            }))
        });
    }
    let mut table = Table::new(["level", "name"].map(|column| heading("levels", column)));
    listings.for_each(|listing| {
        table.row([listing.id.clone(), problem(listing).unwrap_or_else(|| listing.name())])
    });
    output::line(table)?;
    levels::user_folder().map_or(Ok(()), |folder| {
        output::line(format_args!(
            "\n{}",
            phrase!("levels-own-folder", folder = folder.display().to_string())
        ))
    })
}
