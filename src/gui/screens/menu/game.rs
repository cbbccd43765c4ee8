//! One game's page: whom to play, a new puzzle, its boards and its challenges.

use bevy_egui::egui::{self, Align, Align2, Rect, RichText, Sense, Ui, vec2};

use super::{Menu, Tab};
use crate::engine::Spec;
use crate::games::GameKind;
use crate::games::one_player::steps_or_cost;
use crate::gui::app::intents::{DealPuzzle, OpenLevel};
use crate::gui::app::session::{EditLevel, Session, is_challenge, usual_seats, watching_seats};
use crate::gui::app::{Mode, TurnTo};
use crate::gui::screens::kept::{ending_in_words, game_in_words};
use crate::gui::screens::play::time_in_words;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED, SAND};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{focus, theme};
use crate::levels::{Deal, Difficulty, Level, Listing, user_folder};
use crate::platform::storage;
use crate::profile::{KeptGame, PersonalBest, Score, Store};
use crate::words::say;

const CLOCKS: [u8; 4] = [0, 1, 3, 10];

pub(super) fn score_in_words(score: Score, level: Option<&Level>) -> String {
    let total = |steps| steps_or_cost(steps, level.is_some_and(Level::has_costs));
    let best = match (score.best, score.par) {
        (PersonalBest::Steps(steps), Some(par)) => {
            format!("{} · {}", total(steps), say!("play-par", par))
        }
        (PersonalBest::Steps(steps), None) => total(steps).to_string(),
        (PersonalBest::Won, _) => say!("menu-best-won"),
        (PersonalBest::Drawn, _) => say!("menu-best-drawn"),
    };
    [best].into_iter().chain(score.seconds.map(time_in_words)).collect::<Vec<_>>().join(" · ")
}

fn heading(ui: &mut Ui, title: String) {
    ui.add_space(10.0);
    ui.label(RichText::new(title).font(theme::bold(15.0)));
}

fn pills(ui: &mut Ui, id: &str, pills: &[(String, Look)]) -> Option<usize> {
    let row = ui.allocate_space(vec2(ui.available_width(), 40.0)).1;
    widgets::pill_row(ui, id, row.shrink(3.0), Align::Min, pills)
}

/// Rectangles in rows, each at least `least_width` wide.
fn cells(ui: &mut Ui, count: usize, least_width: f32, height: f32) -> Vec<Rect> {
    let columns = ((ui.available_width() / least_width) as usize).max(1);
    let pitch = vec2(ui.available_width() / columns as f32, height);
    let whole = ui.allocate_space(pitch * vec2(columns as f32, count.div_ceil(columns) as f32)).1;
    widgets::grid(whole.min, columns, pitch, pitch).take(count).map(|cell| cell.shrink(3.0)).collect()
}

/// A patch to press, which lights under the pointer.
fn patch(ui: &Ui, id: &str, place: Rect, is_chosen: bool) -> egui::Response {
    let response =
        ui.interact(place, ui.id().with(id), Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    let outline = (2.5, if is_chosen || response.hovered() { RED } else { SAND });
    ui.painter().rect(place, 12, SAND, outline, egui::StrokeKind::Inside);
    response
}

impl Menu<'_, '_> {
    fn rival(&self, kind: GameKind) -> Option<Spec> {
        let remembered =
            self.persistence.settings().rivals.get(kind.name()).and_then(|seat| seat.parse::<Spec>().ok());
        // A learner may have been thrown away since.
        let has_model = |seat: &Spec| seat.get("model").is_none_or(|path| storage::is_file(path.as_ref()));
        remembered
            .filter(|seat| !seat.starts_program() && kind.agents().check(seat).is_ok() && has_model(seat))
            .or(usual_seats(kind).into_iter().nth(1))
    }

    /// With the players last chosen, unless the level has its own.
    pub(super) fn seated(&self, session: Session) -> Session {
        let (level, names) = (&session.level, &self.persistence.settings().names);
        let has_own = is_challenge(level) || level.terms.rival.is_some() || !level.replay.seats.is_empty();
        let Some(rival) = self.rival(level.kind()).filter(|_| !has_own) else { return session };
        let named = |(name, usual): (&String, String)| {
            Spec::human().with(Spec::NAME, if name.trim().is_empty() { &usual } else { name.trim() })
        };
        session.with_seats(match (self.choices.is_with_friend, self.choices.moves_second) {
            (true, _) => names.iter().zip(usual_names()).map(named).collect(),
            (_, true) => vec![rival, Spec::human()],
            _ => vec![Spec::human(), rival],
        })
    }

    pub(super) fn game(&mut self, ui: &mut Ui, body: Rect, kind: GameKind) -> &'static str {
        let sheet = Rect::from_center_size(body.center(), vec2(body.width().min(1000.0), body.height()));
        widgets::leaf(ui.painter(), sheet, 20.0, PAPER);
        let head = sheet.shrink(12.0).with_max_y(sheet.top() + 50.0);
        if widgets::round_button(ui, "back", head.left_center() + vec2(19.0, 0.0), 38.0, Look::Plain)
            .clicked()
        {
            self.choices.tab = Tab::Games;
        }
        let name = ui.painter().text(
            head.left_center() + vec2(50.0, 0.0),
            Align2::LEFT_CENTER,
            kind.title(),
            theme::bold(22.0),
            INK,
        );
        let (actions, has_room) = (
            [(say!("menu-new-level"), Look::Plain), (say!("menu-watch"), Look::Dark)],
            sheet.width() > 560.0,
        );
        let mut pressed = None;
        if has_room {
            pressed =
                widgets::pill_row(ui, "actions", head.with_min_x(name.right() + 12.0), Align::Max, &actions);
        }
        let mut ui =
            ui.new_child(egui::UiBuilder::new().max_rect(sheet.shrink(12.0).with_min_y(head.bottom() + 6.0)));
        egui::ScrollArea::vertical().id_salt(kind).auto_shrink(false).show(&mut ui, |ui| {
            focus::keep_in_view(ui, |ui| {
                pressed = pressed.or((!has_room).then(|| pills(ui, "actions", &actions)).flatten());
                self.sections(ui, kind);
            });
        });
        match pressed {
            Some(0) => self
                .commands
                .trigger(EditLevel(Session::new(Level::new(&say!("editor-untitled"), kind.starter())))),
            Some(_) => {
                self.commands.trigger(TurnTo(Mode::Lab));
                self.start(self.next_level(kind).with_seats(watching_seats(kind)));
            }
            None => {}
        }
        kind.name()
    }

    fn sections(&mut self, ui: &mut Ui, kind: GameKind) {
        // A file too broken to name its game is listed under all of them.
        let listings = self
            .library
            .listings()
            .filter(|listing| listing.for_lab.is_none() && listing.kind.is_none_or(|own| own == kind));
        let (challenges, boards): (Vec<_>, Vec<_>) =
            listings.cloned().partition(|listing| listing.level.as_deref().is_ok_and(is_challenge));
        self.unfinished_games(ui, kind);
        if kind.has_two_players() {
            self.choose_rival(ui, kind);
            self.levels(ui, say!("menu-boards"), &boards);
            self.finished_games(ui, kind);
        }
        heading(ui, say!("menu-new-puzzle"));
        if let Some(pressed) = pills(
            ui,
            "deal",
            &Difficulty::ALL.map(|difficulty| (difficulty.title().to_string(), Look::Plain)),
        ) {
            self.commands.trigger(DealPuzzle(Deal {
                kind,
                difficulty: Difficulty::ALL[pressed],
                seed: crate::platform::fresh_seed(),
            }));
        }
        if kind.has_two_players() {
            self.levels(ui, say!("menu-challenges"), &challenges)
        } else {
            self.levels(ui, say!("menu-levels"), &boards)
        }
        if let Some(folder) = user_folder().filter(|_| !crate::platform::IS_BROWSER) {
            ui.label(
                RichText::new(say!("menu-own-levels", folder = folder.display().to_string()))
                    .small()
                    .color(FADED),
            );
        }
    }

    fn unfinished_games(&mut self, ui: &mut Ui, kind: GameKind) {
        let games: Vec<_> =
            self.choices.unfinished.iter().filter(|game| game.level.kind() == kind).cloned().collect();
        if !games.is_empty() {
            heading(ui, say!("kept-unfinished"));
        }
        if let Some(game) = self.kept_games(ui, &games, game_in_words, say!("play-continue")) {
            self.resume(game);
        }
    }

    fn finished_games(&mut self, ui: &mut Ui, kind: GameKind) {
        const AT_A_TIME: usize = 6;
        // One more than is shown tells whether there are older ones.
        let read =
            |store: &Store, count| (kind, count, KeptGame::finished(store, kind).take(count + 1).collect());
        let known = self.choices.finished.take().filter(|(known, ..)| *known == kind);
        let (_, count, games): (_, usize, Vec<_>) =
            known.unwrap_or_else(|| read(&self.persistence, AT_A_TIME));
        if !games.is_empty() {
            heading(ui, say!("finished-games"));
        }
        if let Some(game) =
            self.kept_games(ui, &games[..count.min(games.len())], ending_in_words, say!("ui-review"))
        {
            let session = Session::of_unfinished(game, &self.library, &self.persistence);
            self.start(Session { resumed: None, opens_in_review: true, ..session });
        }
        let older = [(say!("finished-games.older"), Look::Plain)];
        self.choices.finished = Some(match games.len() > count && pills(ui, "older", &older).is_some() {
            true => read(&self.persistence, count + AT_A_TIME),
            false => (kind, count, games),
        });
    }

    /// A card for each, with a button to throw it away. Gives the one whose other button was pressed.
    fn kept_games(
        &mut self,
        ui: &mut Ui,
        games: &[KeptGame],
        in_words: fn(&KeptGame) -> String,
        opening: String,
    ) -> Option<KeptGame> {
        let mut chosen = None;
        for (game, place) in games.iter().zip(cells(ui, games.len(), 290.0, 80.0)) {
            ui.painter().rect_filled(place, 12, SAND);
            let (inside, is_doomed) = (place.shrink(8.0), self.choices.doomed.as_ref() == Some(&game.file));
            let words = widgets::galley(ui.ctx(), in_words(game), theme::bold(13.0), INK, inside.width(), 1);
            ui.painter().galley(inside.min, words, INK);
            let throwing = match is_doomed {
                true => (say!("kept-throw-away.sure"), Look::Dark),
                false => (say!("kept-throw-away"), Look::Plain),
            };
            let (row, buttons) =
                (inside.with_min_y(inside.bottom() - 32.0), [(opening.clone(), Look::Primary), throwing]);
            let is_double =
                ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary));
            match widgets::pill_row(ui, &game.file, row, Align::Min, &buttons) {
                Some(0) => chosen = Some(game.clone()),
                Some(_) if is_doomed && !is_double => {
                    self.persistence.throw_away(&game.file);
                    self.choices.edition = None;
                }
                Some(_) => self.choices.doomed = Some(game.file.clone()),
                None => {}
            }
        }
        chosen
    }

    fn choose_rival(&mut self, ui: &mut Ui, kind: GameKind) {
        heading(ui, say!("menu-rival"));
        let (rivals, chosen) =
            (kind.facts().rivals, self.rival(kind).filter(|_| !self.choices.is_with_friend));
        for (rank, place) in cells(ui, rivals.len() + 1, 96.0, 92.0).into_iter().enumerate() {
            let rival = rivals.get(rank);
            let (face, name) = rival.map_or(("woodcutter", say!("menu-friend")), |rival| {
                (rival.character, rival.name().to_string())
            });
            if patch(ui, face, place, rival.map(|rival| rival.seat()) == chosen).clicked() {
                self.choices.is_with_friend = rival.is_none();
                self.persistence.change_settings(|settings| {
                    settings
                        .rivals
                        .extend(rival.map(|rival| (kind.name().to_owned(), rival.agent.to_owned())))
                });
            }
            widgets::portrait(ui.painter(), &format!("rivals/{face}"), place.center() - vec2(0.0, 9.0), 64.0);
            ui.painter().text(
                place.center_bottom() - vec2(0.0, 5.0),
                Align2::CENTER_BOTTOM,
                name,
                theme::bold(12.5),
                INK,
            );
        }
        if !self.choices.is_with_friend {
            let order = [(say!("menu-first"), false), (say!("menu-second"), true)]
                .map(|(label, second)| (label, Look::chosen_if(second == self.choices.moves_second)));
            self.choices.moves_second =
                pills(ui, "order", &order).map_or(self.choices.moves_second, |pressed| pressed == 1);
            return;
        }
        self.persistence.change_settings(|settings| {
            ui.horizontal(|ui| {
                for (name, usual) in settings.names.iter_mut().zip(usual_names()) {
                    ui.add(
                        egui::TextEdit::singleline(name)
                            .hint_text(usual)
                            .char_limit(20)
                            .desired_width(140.0)
                            .margin(9)
                            .font(theme::bold(14.0)),
                    );
                }
            });
            let clocks = CLOCKS.map(|minutes| {
                (
                    say!("menu-clock", minutes = u32::from(minutes)),
                    Look::chosen_if(minutes == settings.clock_minutes),
                )
            });
            settings.clock_minutes =
                pills(ui, "clock", &clocks).map_or(settings.clock_minutes, |pressed| CLOCKS[pressed]);
        });
    }

    fn levels(&mut self, ui: &mut Ui, title: String, listings: &[Listing]) {
        heading(ui, title);
        for (listing, place) in listings.iter().zip(cells(ui, listings.len(), 156.0, 162.0)) {
            let mut response = patch(ui, &listing.id, place, false);
            let score = listing.level.as_ref().ok().and_then(|level| self.persistence.level_score(level));
            let picture = place.shrink(8.0).with_max_y(place.top() + 100.0);
            if let Ok(level) = listing.level.clone() {
                self.thumbnails.draw(ui.painter(), picture, &listing.id, move || level);
            }
            score.inspect(|score| {
                widgets::stars(
                    ui.painter(),
                    picture.center_bottom() - vec2(0.0, 4.0),
                    22.0,
                    score.stars.into(),
                )
            });
            let (result, ink) = match &listing.level {
                Ok(level) => {
                    (score.map(|score| score_in_words(score, Some(level))).unwrap_or_default(), FADED)
                }
                Err(_) => (say!("menu-broken"), RED),
            };
            let texts = widgets::galleys(
                ui.ctx(),
                picture.width(),
                [(listing.name(), theme::bold(13.0), INK, 2), (result, theme::regular(11.0), ink, 1)],
            );
            widgets::column(Some(ui.painter()), picture.left_bottom() + vec2(0.0, 6.0), &texts);
            let about = listing
                .level
                .as_ref()
                .map_or_else(|error| error.summary().to_string(), |level| level.about.shown());
            if !about.is_empty() {
                response = response.on_hover_text(about);
            }
            match response.clicked().then(|| Session::of(listing)) {
                Some(Ok(session)) => self.start(self.seated(session)),
                Some(Err(_)) => self.commands.trigger(OpenLevel(listing.id.clone())),
                None => {}
            }
        }
    }
}

fn usual_names() -> [String; 2] {
    [say!("play-caperucita"), say!("play-woodcutter")]
}
