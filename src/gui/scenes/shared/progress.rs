//! Follows a person's game: what it earns, and its file for as long as it is unfinished.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameRecord, Scene, Watched, saved_game};
use crate::engine::Spec;
use crate::gui::app::intents::StartOver;
use crate::gui::app::lab::LabState;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::frame::Finale;
use crate::gui::screens::play::Reward;
use crate::lab::LabView;
use crate::levels::{Deal, Level, Replay};
use crate::platform::storage;
use crate::profile::{FriendlyScore, Help, KeptGame, Score, Standing};
use crate::words::phrase;

/// The running score and the clocks of two people at one screen.
#[derive(Component, Deref, DerefMut)]
pub(crate) struct Friendly(pub FriendlyScore);

/// Whether the Lab's panels, if they were open, would give a game's answer away.
#[derive(Component)]
pub(crate) struct ShowsAnswer(pub bool);

/// Of one game, from its first position to the next restart.
#[derive(Resource, Default)]
pub(super) struct Progress {
    /// The game's entity, and the session's seed, which a new deal changes.
    game: Option<(Entity, u64)>,
    is_restarted: bool,
    /// As it was last kept, while it is unfinished.
    pub kept: Option<KeptGame>,
    /// Its content key is worked out when it is first needed.
    standing: Standing,
    /// The moves that came with the level, which nobody here has made.
    given_moves: Vec<String>,
    seats: Vec<Spec>,
    tip: Tip,
    /// On the window's clock, as if it had never been left.
    began: Option<f64>,
    /// What had been leaned on by its latest move, once it has had one here.
    help: Option<Help>,
    /// The lines that have ended a two-player game, each with its help and its seconds.
    endings: Vec<(Vec<String>, Option<Help>, Option<u32>)>,
}

/// The end of the line, which moves change and looking back does not.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tip {
    steps: usize,
    forks: usize,
    has_ended: bool,
}

impl Tip {
    fn of<P: Scene>(game: &GameRecord<P>) -> Self {
        let forks = game.forks().filter(|(_, first)| first.is_some()).count();
        Self { steps: game.len(), forks, has_ended: game.result().is_some() }
    }
}

impl Progress {
    fn begin<P: Scene>(&mut self, entity: Entity, game: &GameRecord<P>, session: &mut Session) {
        let (played, kept) = (&session.level.replay.played, session.resumed.take());
        let given_moves =
            if game.moves_in(game.cursor()) == played.len() { played.clone() } else { Vec::new() };
        // What was seen through the fog is not forgotten by going back to the entrance.
        let saw_lab =
            self.is_restarted && session.level.terms.fog && self.standing.saw_lab && !self.tip.has_ended;
        let fresh = Standing { seconds: given_moves.is_empty().then_some(0), saw_lab, ..default() };
        *self = Self {
            game: Some((entity, session.seed)),
            standing: kept.as_ref().map_or(fresh, |kept| kept.standing.clone()),
            kept,
            given_moves,
            seats: game.seats.clone(),
            tip: Tip::of(game),
            endings: Vec::from_iter(game.result().map(|_| (played.clone(), None, None))),
            ..default()
        };
    }

    fn content(&mut self, session: &Session) -> &str {
        if self.standing.content.is_empty() {
            let replay = Replay { played: self.given_moves.clone(), ..default() };
            self.standing.content = Level { replay, ..session.level.clone() }.content_key();
        }
        &self.standing.content
    }

    /// Notes the time and the help that a new end of the line has taken. Says whether there is one.
    fn advance<P: Scene>(&mut self, game: &GameRecord<P>, is_foggy: bool, now: f64) -> bool {
        if game.cursor() > 0 {
            self.began.get_or_insert(now - f64::from(self.standing.seconds.unwrap_or(0)));
        }
        if !game.is_at_end() || std::mem::replace(&mut self.tip, Tip::of(game)) == self.tip {
            return false;
        }
        let seconds = (now - self.began.unwrap_or(now)).round() as u32;
        self.standing.seconds = self.standing.seconds.map(|_| seconds);
        // In fog, a step taken back has shown what lay ahead.
        let take_backs = self.tip.forks > 0;
        self.help = Some(Help {
            hints: game.hints > 0 || is_foggy && take_backs,
            lab: self.standing.saw_lab,
            take_backs,
        });
        true
    }

    /// Keeps the game as it now stands, or lets go of its file if there is nothing to go on with.
    fn keep_moves<P: Scene>(
        &mut self,
        game: &GameRecord<P>,
        session: &Session,
        persistence: &mut Persistence,
    ) {
        let rivals_first = usize::from(!game.seats[game.opening().position().seat_to_move()].is_human());
        match game.result() {
            None if game.moves_in(game.cursor()) > rivals_first => {
                self.content(session);
                (self.standing.id, self.standing.left_at) = (session.id.clone(), storage::fresh_stamp());
                let file = self.kept.take().map(|kept| kept.file);
                let file = file.unwrap_or_else(|| KeptGame::new_file(&self.standing.content));
                let level = Arc::new(saved_game(Some(game), session));
                write(
                    self.kept.insert(KeptGame { file, level, standing: self.standing.clone() }),
                    persistence,
                );
            }
            // An agent that has broken down, as for want of its model, may yet be mended.
            Some(end)
                if end.cause.is_some()
                    && end
                        .finish
                        .winner()
                        .is_some_and(|side| !game.seats[side.other().index()].is_human()) => {}
            end => {
                self.kept.take().inspect(|kept| persistence.throw_away(&kept.file));
                if end.is_some() && P::KIND.has_two_players() && game.cursor() > 0 {
                    self.keep_ending(saved_game(Some(game), session), session, persistence);
                }
            }
        }
    }

    /// Whoever comes back to an end that they had left finds it as it was, and kept once.
    fn keep_ending(&mut self, level: Level, session: &Session, persistence: &mut Persistence) {
        if let Some(&(_, help, seconds)) =
            self.endings.iter().find(|(moves, ..)| *moves == level.replay.played)
        {
            (self.help, self.standing.seconds) = (help, seconds);
            return;
        }
        self.endings.push((level.replay.played.clone(), self.help, self.standing.seconds));
        self.content(session);
        let standing =
            Standing { id: session.id.clone(), left_at: storage::fresh_stamp(), ..self.standing.clone() };
        write(
            &KeptGame { file: KeptGame::finished_file(level.kind()), level: Arc::new(level), standing },
            persistence,
        );
    }

    /// Keeps what changes between moves: help, and the clocks.
    fn keep_standing(&mut self, hints: u32, persistence: &mut Persistence) {
        let shown = |standing: &Standing| {
            (standing.saw_lab, standing.friendly.seconds_left.map(|left| left.map(f32::ceil)))
        };
        let Some(kept) = &mut self.kept else { return };
        if shown(&kept.standing) != shown(&self.standing) || kept.level.replay.hints != hints {
            (kept.standing.saw_lab, kept.standing.friendly) = (self.standing.saw_lab, self.standing.friendly);
            Arc::make_mut(&mut kept.level).replay.hints = hints;
            write(kept, persistence);
        }
    }
}

fn write(game: &KeptGame, persistence: &mut Persistence) {
    let bytes = game.bytes(persistence);
    persistence.keep_later(&game.file, bytes);
}

pub(super) fn follow<P: Scene>(
    games: Populated<(Entity, Ref<GameRecord<P>>, Has<Watched>, Option<&Friendly>)>,
    (finale, time, lab): (Res<Finale>, Res<Time<Real>>, LabState),
    (mut session, mut persistence, mut reward): (ResMut<Session>, ResMut<Persistence>, ResMut<Reward>),
    (mut progress, answers): (ResMut<Progress>, Query<&ShowsAnswer>),
) {
    let has_person = |game: &GameRecord<P>| game.seats.iter().any(Spec::is_human);
    let own = games.iter().max_by_key(|(_, game, is_watched, _)| (has_person(game), *is_watched));
    let Some((entity, game, _, friendly)) = own else { return };
    if progress.is_restarted || progress.game != Some((entity, session.seed)) {
        progress.begin(entity, &game, &mut session);
    }
    if session.seats != game.seats {
        session.seats.clone_from(&game.seats);
    }

    let (terms, has_person) = (&session.level.terms, has_person(&game));
    let has_begun = game.moves_in(game.len()) > 0 || game.forks().next().is_some();
    if progress.seats != game.seats {
        progress.seats.clone_from(&game.seats);
        progress.standing.is_shared_work |= has_begun;
        remember_rival::<P>(&game.seats, &mut persistence);
    }
    let standing = &mut progress.standing;
    standing.is_shared_work |= games.iter().len() > 1 || !has_person && game.moves_in(game.cursor()) > 0;
    // The Lab shows searches, lifts the fog, and may tell how to beat a rival. A level that opens there is meant to.
    let tells =
        terms.fog || !terms.lab && (lab.view != LabView::Board || answers.iter().any(|shows| shows.0));
    standing.saw_lab |= !has_person || lab.is_open() && tells;
    standing.friendly = friendly.map(|friendly| friendly.0).unwrap_or_default();

    let has_advanced = progress.advance(&game, terms.fog, time.elapsed_secs_f64());
    let is_kept = !session.is_play_test && !lab.has_lesson();
    if is_kept && has_advanced && has_person {
        progress.keep_moves(&game, &session, &mut persistence);
    }
    let has_its_rival = terms.rival.is_none_or(|rival| game.seats.contains(&rival.seat()));
    let counts = !progress.standing.is_shared_work && has_its_rival;
    // Nobody expects stars of a race, or of a game that they have only watched.
    let has_played = games.iter().len() == 1 && (has_person || progress.kept.is_some());
    reward.refusal = finale.0.as_ref().filter(|_| has_played).and_then(|ending| {
        if progress.standing.is_shared_work {
            Some(phrase!("play-no-stars.players"))
        } else {
            (!has_its_rival && ending.result.is_some()).then(|| phrase!("play-no-stars.rival"))
        }
    });
    let earned = finale.0.as_ref().zip(progress.help).filter(|_| counts).and_then(|(ending, help)| {
        let par = terms.par.or(ending.par.map(|par| par.steps));
        let mut score = Score::earned(ending.result?, ending.is_triumph, par, help);
        if !reward.goals.is_empty() {
            score = score.for_goals(reward.goals.iter().filter(|(_, is_met)| *is_met).count(), help);
        }
        Some((Score { seconds: progress.standing.seconds, ..score }, help))
    });
    let is_news = std::mem::replace(&mut reward.earned, earned) != earned;
    if !is_kept {
        return;
    }
    if let Some((score, _)) = earned.filter(|_| is_news) {
        let day = session.id.as_deref().filter(|id| Deal::is_daily_id(id));
        persistence.record(day.unwrap_or_else(|| progress.content(&session)), score);
    }
    progress.keep_standing(game.hints, &mut persistence);
}

pub(super) fn start_over<P: Scene>(
    _: On<StartOver>,
    _games: Populated<(), With<GameRecord<P>>>,
    (mut progress, mut persistence): (If<ResMut<Progress>>, ResMut<Persistence>),
) {
    progress.is_restarted = true;
    progress.kept.take().inspect(|kept| persistence.throw_away(&kept.file));
}

fn remember_rival<P: Scene>(seats: &[Spec], persistence: &mut Persistence) {
    let rival = seats.iter().find(|seat| !seat.is_human() && !seat.starts_program());
    if let Some(rival) = rival.filter(|_| seats.iter().any(Spec::is_human)) {
        persistence.change_settings(|settings| {
            _ = settings.rivals.insert(P::KIND.name().to_owned(), rival.to_string())
        });
    }
}
