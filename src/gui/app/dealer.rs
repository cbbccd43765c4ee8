//! Makes new puzzles off the frame.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::intents::{DealPuzzle, Notice, or_notice};
use super::session::{OpenGame, Session};
use super::{Egui, GameSystems, Screen};
use crate::jobs::Job;
use crate::levels::{Deal, Level};
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().add_observer(await_deal).add_systems(Update, deal.after(GameSystems::Hud));
}

#[derive(Resource, Default)]
pub(crate) struct Dealer {
    /// `None` where it failed, so that it is not tried again.
    made: HashMap<Deal, Option<Arc<Level>>>,
    making: Option<(Deal, Job<Result<Level, Phrase>>)>,
    /// What opens once it is made.
    awaited: Option<Deal>,
}

impl Dealer {
    /// A deal's level, once it is ready. Asking is what gets it made.
    pub fn level(&mut self, deal: Deal) -> Option<Arc<Level>> {
        if !self.made.contains_key(&deal) {
            self.making.get_or_insert_with(|| (deal, Job::start(deal.puzzle())));
        }
        self.made.get(&deal).cloned().flatten()
    }
}

fn await_deal(asked: On<DealPuzzle>, mut commands: Commands, mut dealer: ResMut<Dealer>) {
    (dealer.awaited, dealer.making) = (Some(asked.0), None);
    commands.trigger(Notice(phrase!("deal-making")));
}

fn deal(mut commands: Commands, mut dealer: ResMut<Dealer>, screen: Res<State<Screen>>, egui: Res<Egui>) {
    // Whoever has gone elsewhere is no longer waiting.
    dealer.awaited.take_if(|_| screen.is_changed());
    if let Some((deal, level)) = dealer.making.as_ref().and_then(|(deal, job)| Some((*deal, job.output()?))) {
        dealer.made.insert(deal, or_notice(&mut commands, level.flatten()).map(Arc::new));
        dealer.making = None;
        egui.request_repaint();
    }
    if let Some((deal, level)) = dealer.awaited.and_then(|deal| Some((deal, dealer.level(deal)?))) {
        dealer.made.remove(&deal);
        dealer.awaited = None;
        commands.trigger(OpenGame(Session { deal: Some(deal), ..Session::new(Level::clone(&level)) }));
    }
}
