//! A round robin of any agents, on the board of any two-player game.

mod results;

use bevy_egui::egui::{self, Ui};

use super::duel::{Lens, Table};
use crate::engine::{Reporter, Spec, Worker, fresh_seed};
use crate::games::duel::tournament::{Plan, Standings, Tournament};
use crate::games::duel::{Duel, roster};
use crate::gui::dialogs::save_as;
use crate::gui::widgets::{
    Seating, agent_picker, alert, button, heading, note, primary_button, progress_bar, sheet, tabs,
    two_columns,
};
use crate::words::{Decimal, Phrase, phrase, say};

const PLAYERS: std::ops::RangeInclusive<usize> = 2..=8;

/// Starts out with these agents, and this many games for each pair.
pub(super) fn lens<G: Duel>(players: &[&str], games: usize) -> Box<dyn Lens<G>> {
    let players = players.iter().copied().map(Spec::named).collect();
    Box::new(RoundRobin {
        players,
        games,
        random_moves: 0,
        seed: fresh_seed(),
        is_open: true,
        worker: None,
        paused: None,
        opening: None,
        news: None,
        failure: None,
    })
}

/// The tournament as it stood after a game.
struct News {
    standings: Standings,
    played: usize,
    planned: usize,
    forfeit: Option<Phrase>,
}

type Ending<G> = Result<Tournament<G>, Phrase>;

struct RoundRobin<G: Duel> {
    players: Vec<Spec>,
    games: usize,
    random_moves: usize,
    seed: u64,
    is_open: bool,
    /// The tournament is with the worker, or else paused here.
    worker: Option<Worker<News, Ending<G>>>,
    paused: Option<Tournament<G>>,
    /// The position that its games start from, which may be that of a level since left.
    opening: Option<G>,
    news: Option<News>,
    /// Why it could not start, or why a game was last forfeited.
    failure: Option<Phrase>,
}

fn play<G: Duel>(mut tournament: Tournament<G>, reporter: &mut Reporter<News>) -> Tournament<G> {
    let news = |tournament: &Tournament<G>, forfeit: &Option<Phrase>| News {
        standings: tournament.standings().clone(),
        played: tournament.games_played(),
        planned: tournament.games_planned(),
        forfeit: forfeit.clone(),
    };
    let mut forfeit = None;
    reporter.publish(news(&tournament, &forfeit));
    while let Some(game) = tournament.play_next(&reporter.stop) {
        forfeit = game.forfeit.or(forfeit);
        reporter.publish(news(&tournament, &forfeit));
    }
    tournament
}

impl<G: Duel> RoundRobin<G> {
    fn resume(&mut self, table: &Table<G>) {
        let Self { games, random_moves, seed, .. } = *self;
        let plan = Plan {
            opening: table.level.opening.clone(),
            players: self.players.clone(),
            games,
            random_moves,
            seed,
        };
        let paused = self.paused.take();
        self.opening.get_or_insert_with(|| plan.opening.position().clone());
        // Building the players may read models, so that too is the worker's job.
        self.worker = Some(Worker::spawn(move |reporter| {
            Ok(play(paused.map_or_else(|| Tournament::new(plan), Ok)?, reporter))
        }));
    }

    fn clear(&mut self) {
        (self.worker, self.paused, self.opening, self.news, self.failure) = (None, None, None, None, None);
    }

    fn poll(&mut self) {
        let Some(worker) = &mut self.worker else { return };
        let ending = worker.poll(|news| {
            self.failure = news
                .forfeit
                .clone()
                .map(|cause| phrase!("tournament-forfeit", cause = cause))
                .or(self.failure.take());
            self.news = Some(news);
        });
        match ending {
            Some(Ok(tournament)) => (self.worker, self.paused) = (None, Some(tournament)),
            Some(Err(cause)) => (self.worker, self.failure) = (None, Some(cause)),
            None => {}
        }
    }

    fn controls(&mut self, ui: &mut Ui, table: &Table<G>) {
        let (played, planned) = self.news.as_ref().map_or((0, 0), |news| (news.played, news.planned));
        let go = match (&self.worker, played == planned) {
            (Some(_), _) => say!("lab-pause"),
            (None, true) => say!("tournament-start"),
            (None, false) => say!("lab-go-on"),
        };
        match (tabs(ui, &[go, say!("tournament-clear"), "CSV".to_owned()], Some(0)), &self.worker, &self.news)
        {
            (Some(0), Some(worker), _) => worker.hurry(),
            (Some(0), None, _) => {
                if played == planned {
                    self.clear();
                }
                self.resume(table);
            }
            (Some(1), ..) => self.clear(),
            (Some(_), _, Some(news)) => {
                save_as(ui.ctx(), &format!("{}-tournament.csv", G::KIND.name()), news.standings.to_csv())
            }
            _ => {}
        }
        progress_bar(ui, played as f32 / planned.max(1) as f32);
        let planned = self.games * self.players.len() * (self.players.len() - 1) / 2;
        note(
            ui,
            say!(
                "tournament-progress",
                played = Decimal(played as f64, 0),
                planned = Decimal(planned as f64, 0)
            ),
        );
        if self.opening.as_ref().is_some_and(|opening| opening != table.level.opening.position()) {
            note(ui, say!("tournament-other-level"));
        }
        if let Some(cause) = &self.failure {
            alert(ui, cause);
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let roster = roster::<G>();
        ui.spacing_mut().item_spacing.y = 3.0;
        for (name, field) in [
            (say!("tournament-games"), egui::DragValue::new(&mut self.games).range(1..=100_000)),
            (
                say!("tournament-random-moves"),
                egui::DragValue::new(&mut self.random_moves).range(0..=20).speed(0.1),
            ),
            (say!("lab-seed"), egui::DragValue::new(&mut self.seed).range(0..=u32::MAX)),
        ] {
            ui.horizontal(|ui| {
                ui.add_sized([64.0, 24.0], field);
                ui.label(name);
            });
        }
        heading(ui, say!("tournament-players"));
        let (mut removed, may_remove) = (None, self.players.len() > *PLAYERS.start());
        for (index, player) in self.players.iter_mut().enumerate() {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 40.0);
                    agent_picker(ui, &format!("player-{index}"), player, &roster, Seating::AgentOnly);
                });
                let remove = ui.add_enabled_ui(may_remove, |ui| {
                    button(ui, "×").on_hover_text(say!("tournament-remove"))
                });
                removed = removed.or(remove.inner.clicked().then_some(index));
            });
        }
        if let Some(index) = removed {
            self.players.remove(index);
        }
        if self.players.len() < *PLAYERS.end() && button(ui, say!("tournament-add")).clicked() {
            let is_free = |name: &&str| {
                *name != Spec::EXTERNAL && self.players.iter().all(|player| player.name != *name)
            };
            let name = roster.0.iter().map(|entry| entry.name).find(is_free).unwrap_or("random");
            self.players.push(Spec::named(name));
        }
    }

    fn plan(&self) -> (Vec<Spec>, usize, usize, u64) {
        (self.players.clone(), self.games, self.random_moves, self.seed)
    }
}

impl<G: Duel> Lens<G> for RoundRobin<G> {
    fn title(&self) -> Phrase {
        phrase!("tournament")
    }

    fn update(&mut self, context: &egui::Context, table: &mut Table<G>) {
        self.poll();
        let (mut is_open, plan) = (self.is_open, self.plan());
        sheet(context, self.title(), 900.0, &mut is_open, |ui| {
            two_columns(ui, 230.0, |ui, is_left| match &self.news {
                _ if is_left => {
                    self.controls(ui, table);
                    // Games already played are not thrown away by a slip of the pointer.
                    let is_under_way =
                        self.is_busy() || self.news.as_ref().is_some_and(|news| news.played < news.planned);
                    ui.add_enabled_ui(!is_under_way, |ui| self.form(ui));
                }
                Some(news) => results::in_full(ui, &news.standings),
                None => drop(note(ui, say!("tournament.about"))),
            });
        });
        self.is_open = is_open;
        if self.plan() != plan {
            self.clear();
        }
    }

    fn panel(&mut self, ui: &mut Ui, table: &mut Table<G>) {
        if self.is_open {
            return;
        }
        self.controls(ui, table);
        if let Some(news) = &self.news {
            results::ratings(ui, &news.standings);
        }
        self.is_open |= primary_button(ui, say!("tournament.open")).clicked();
    }

    fn is_busy(&self) -> bool {
        self.worker.is_some()
    }

    fn put_away(&mut self) {
        self.worker.iter().for_each(Worker::hurry);
    }
}
