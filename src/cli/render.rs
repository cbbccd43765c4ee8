//! `recreo render`: a picture of a position, or an animation of a run.

use std::path::PathBuf;

use clap::Args;

use super::Context;
use super::target::{self, ImportArgs};
use crate::engine::{Position, Spec};
use crate::export::{self, LARGEST_SIDE, StillFormat, USUAL_SIDE};
use crate::files::{checksum, extension};
use crate::games::{AnySetup, Setup, with_setup};
use crate::jobs::block_on;
use crate::lab::problem::StepTable;
use crate::lab::theme::LabTheme;
use crate::lab::{self, Exhibit, LabView, Subject};
use crate::levels::Replay;
use crate::platform::storage;
use crate::terminal::Failure;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct RenderArgs {
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long)]
    agent: Option<Spec>,
    #[arg(long, ignore_case = true)]
    view: Option<LabView>,
    #[arg(long, value_name = "AGENT")]
    versus: Option<Spec>,
    #[arg(long, value_name = "N")]
    moment: Option<usize>,
    #[arg(long, value_name = "N")]
    #[arg(value_parser = super::usage::number_in(32..=LARGEST_SIDE))]
    pixels: Option<u32>,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &RenderArgs) -> Result<(), Failure> {
    let format = extension(&args.out);
    let still = StillFormat::ALL.into_iter().find(|still| still.extension() == format);
    let for_lab = super::lab::subject(&args.target, &args.import)?;
    let is_graph = for_lab.as_ref().is_some_and(|subject| subject.graph().is_some());
    if let Some(graph) = for_lab.as_ref().filter(|_| is_graph && format == "csv") {
        return table(context, args, graph);
    } else if still.is_none() && format != "gif" {
        return Err(Failure::Usage(phrase!("render-bad-extension")));
    }
    let view = args.view.unwrap_or(match args {
        RenderArgs { versus: Some(_), .. } => LabView::Compare,
        _ if is_graph => LabView::Graph,
        _ if for_lab.is_some() || args.moment.is_some() => LabView::Tree,
        _ => LabView::Board,
    });
    let mut level = match for_lab {
        Some(subject) => return lab_view(context, args, subject, view, still),
        None => target::level(&args.target, &args.import)?,
    };
    let pixels = args.pixels.unwrap_or(USUAL_SIDE);
    let has_values = args.agent.is_some() || args.moment.is_some();
    if let (AnySetup::Gridworld(world), Some(format), true) = (&level.setup, still, has_values)
        && args.versus.is_none()
        && args.view.is_none_or(|view| view == LabView::Board)
    {
        let agent = args.agent.clone().unwrap_or_else(|| Spec::named(level.kind().facts().usual_agent));
        let picture = block_on(world.picture_of(&agent, args.moment, context.seed))?;
        return context.save(&args.out, &block_on(export::still(&picture, format, pixels)));
    } else if view != LabView::Board {
        return lab_view(context, args, Subject::Game(Box::new(level)), view, still);
    }
    let is_still = with_setup!(&level.setup, setup => level.game_so_far(setup).moves().is_empty());
    let stand_in = (is_still && format == "gif")
        .then(|| with_setup!(&level.setup, setup => setup.usual_agent()).parse())
        .transpose()?;
    if let Some(agent) = args.agent.as_ref().or(stand_in.as_ref()) {
        let played = with_setup!(&level.setup, setup => {
            setup.opening().position().line_names(&block_on(setup.play_out(agent, context.seed))?)
        });
        level.replay = Replay { played, ..Replay::default() };
    }
    let bytes = match still {
        Some(format) => block_on(export::still(&export::last_position(&level), format, pixels)),
        None => block_on(export::gif(&level, pixels)),
    };
    context.save(&args.out, &bytes)
}

/// A search's steps on a graph.
fn table(context: &Context, args: &RenderArgs, graph: &Subject) -> Result<(), Failure> {
    // A graph's own file may be a CSV too.
    if args.versus.is_some() || storage::is_file(&args.out) && checksum(&args.out) == checksum(&args.target) {
        return Err(Failure::Usage(phrase!("step-table.refused")));
    }
    let agent = args.agent.clone().unwrap_or(graph.usual_searches()[0].clone());
    let study = block_on(graph.study(&agent, context.seed)).map_err(Failure::Usage)?;
    context.save(&args.out, StepTable::new(&study, args.moment.unwrap_or(usize::MAX)).to_csv().as_bytes())
}

/// One of the Lab's views, on white.
fn lab_view(
    context: &Context,
    args: &RenderArgs,
    subject: Subject,
    view: LabView,
    format: Option<StillFormat>,
) -> Result<(), Failure> {
    let format = format.ok_or(Failure::Usage(phrase!("lab-render-still")))?;
    if !LabView::offered(&subject).contains(&view) {
        return Err(Failure::Usage(phrase!("lab-no-such-view", view = view.name())));
    }
    let first = args.agent.clone().or(args.versus.as_ref().map(|_| subject.usual_searches()[0].clone()));
    let (agents, moment) =
        (first.into_iter().chain(args.versus.clone()).collect(), args.moment.unwrap_or(usize::MAX));
    let exhibit = Exhibit { subject, agents, view, moment, seed: context.seed };
    let picture = block_on(exhibit.picture(&LabTheme::WHITEBOARD)).map_err(Failure::Usage)?;
    context.save(&args.out, &block_on(lab::figure(&picture, format, args.pixels)))
}
