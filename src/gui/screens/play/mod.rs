//! Play: the board in its place, the players, and a few buttons. Each scene fills the page in [`HudSystems::Play`].

mod ending;
pub(crate) mod footprints;
mod own_layout;
mod spread;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Rect, vec2};
pub(crate) use ending::{Reward, WaysOn, time_in_words};
pub(crate) use spread::Sheet;
use spread::{CORNER_BUTTON, Spread};

use crate::games::one_player::{Par, steps_or_cost};
use crate::gui::app::intents::{
    EditGame, Exit, FullScreen, HowToPlay, Intent, Leave, OpenSettings, Restart, SaveGame, ShareLink,
};
use crate::gui::app::library::Library;
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, Hud, HudSystems, Mode, TurnTo};
use crate::gui::frame::Finale;
use crate::gui::ui::art;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED};
use crate::gui::ui::theme::{self, Theme};
use crate::gui::ui::widgets::{self, Look};
use crate::picture::{Mark, Shape};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, say};

pub(crate) const CAPERUCITA: &str = "caperucita-front";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spread>().init_resource::<Reward>().add_plugins(footprints::plugin);
    app.add_observer(recall_how_to_play.run_if(in_state(Mode::Play)));
    let before_page = spread::lay_out.after(HudSystems::Banners).before(HudSystems::Play);
    app.add_systems(Hud, before_page.run_if(in_state(Mode::Play)));
}

fn recall_how_to_play(_: On<HowToPlay>, session: Res<Session>, mut persistence: ResMut<Persistence>) {
    persistence.set_introduced(session.level.kind().name(), false);
}

/// Which of the page's two places a player has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Corner {
    Near,
    Far,
}

pub(crate) struct PlayerCard {
    /// Its art.
    pub face: String,
    pub name: String,
    pub status: String,
    /// The colour of its outline, while it is to move.
    pub turn: Option<Color32>,
    pub piece: Option<Mark>,
}

impl PlayerCard {
    /// Of a player who takes no turns.
    pub fn alone(face: &str, name: String, status: String) -> Self {
        Self { face: face.to_owned(), name, status, turn: None, piece: None }
    }
}

/// A scene's hold on the page.
#[derive(SystemParam)]
pub(crate) struct Page<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub egui: Res<'w, Egui>,
    pub session: Res<'w, Session>,
    pub finale: Res<'w, Finale>,
    spread: ResMut<'w, Spread>,
    persistence: ResMut<'w, Persistence>,
    library: Library<'w>,
    pack: Res<'w, CurrentPack>,
    reward: Res<'w, Reward>,
    /// When the ending came on show, and in which frame it last was.
    ending_since: Local<'s, (f64, u64)>,
    /// What is said in the place that the result's card has taken. The card says it instead.
    last_words: Local<'s, Option<(Corner, String)>>,
    /// The other player's face, for the same card.
    far_face: Local<'s, String>,
}

impl Page<'_, '_> {
    /// The way back, the level's name over its aim, and the menu, which begins with `own` entries.
    pub fn title(&mut self, aim: impl ToString, own: Vec<(Phrase, Intent)>) {
        let (Spread { page, title, .. }, name, aim) =
            (*self.spread, self.session.level.name.shown(), aim.to_string());
        let (is_wide, rows) = (title.width() > 500.0, if title.height() > CORNER_BUTTON { 3 } else { 1 });
        let texts = widgets::galleys(
            &self.egui,
            title.width(),
            [
                (name, theme::bold(if is_wide { 22.0 } else { 17.0 }), INK, rows),
                (aim, theme::regular(if is_wide { 15.0 } else { 13.0 }), INK, rows),
            ],
        );
        let painter = self.egui.layer_painter(egui::LayerId::background());
        // Down the side of a low window it lies on the scenery, and not on the sky.
        if title.top() > page.top() {
            let ground = title.with_max_y(title.top() + widgets::column(None, title.min, &texts));
            widgets::leaf(&painter, ground.expand(4.0), 8.0, PAPER);
        }
        widgets::column(Some(&painter), title.min, &texts);
        let corner =
            |align: egui::Align2| align.align_size_within_rect(egui::Vec2::splat(CORNER_BUTTON), page);
        let button = |sign, place: Rect| {
            widgets::floating(&self.egui, sign, place, |ui| {
                widgets::round_button(ui, sign, place.center(), CORNER_BUTTON, Look::Plain)
            })
        };
        if button("back", corner(egui::Align2::LEFT_TOP)).clicked() {
            self.commands.trigger(Leave);
        }
        let for_game = [
            (phrase!("ui-restart"), Restart.into()),
            (phrase!("ui-how-to-play"), HowToPlay.into()),
            (phrase!("play-open-lab"), TurnTo(Mode::Lab).into()),
            (phrase!("link-share"), ShareLink.into()),
            (phrase!("ui-save-game"), SaveGame.into()),
            (phrase!("ui-edit-level"), EditGame.into()),
        ];
        let entries = own.into_iter().chain(for_game).map(|(label, intent)| (label.to_string(), intent));
        corner_menu(
            &button("more", corner(egui::Align2::RIGHT_TOP)),
            &mut self.commands,
            entries.collect(),
            &mut self.persistence,
        );
    }

    /// As [`Self::title`], for one player: the aim, and the steps that earn three stars.
    pub fn title_with_par(&mut self, aim: Phrase, proven: Option<Par>) {
        let par = self.session.level.terms.par.or(proven.map(|par| par.steps));
        let par = par.map(|par| steps_or_cost(par, self.session.level.has_costs()));
        let Some(par) = par else { return self.title(aim, Vec::new()) };
        // Where the line is cut, it is the aim that loses its end.
        let line = match self.spread.title.width() < 500.0 {
            true => phrase!("play-aim-and-par.narrow", aim, par),
            false => phrase!("play-aim-and-par", aim, par),
        };
        self.title(line, Vec::new());
    }

    pub fn player(&mut self, corner: Corner, card: PlayerCard) {
        if corner == Corner::Far {
            self.far_face.clone_from(&card.face);
        }
        if card.turn.is_some()
            || corner == Corner::Near
                && (self.finale.0.is_some() || !self.session.level.kind().has_two_players())
        {
            let status = self.finale.0.as_ref().map_or_else(
                || format!("{}: {}", card.name, card.status),
                |ending| ending.message.to_string(),
            );
            crate::gui::ui::describe(&self.session.level.name.shown(), &status);
        }
        let (place, painter) =
            (self.spread.cards[corner as usize], self.egui.layer_painter(egui::LayerId::background()));
        // Where one player's card shares its row with what she says, there is no room for another.
        if corner == Corner::Far && place.intersects(self.spread.speech[0]) {
            return;
        }
        widgets::leaf(&painter, place, 18.0, PAPER);
        card.turn
            .inspect(|&colour| _ = painter.rect_stroke(place, 18, (3.0, colour), egui::StrokeKind::Inside));
        let (side, is_roomy) = (place.height() - 14.0, place.width() > 200.0);
        let centre = place.left_center() + vec2(7.0 + side / 2.0, 0.0);
        widgets::portrait(&painter, &card.face, centre - vec2(0.0, self.hop(corner) * side), side);
        if let Some(Mark { shape: Shape::Art(name), colour, .. }) = card.piece {
            let centre = centre + vec2(0.38, 0.34) * side;
            painter.circle_filled(centre, side * 0.22, PAPER);
            painter.add(art::shape(&self.egui, name, centre, side * 0.36, theme::to_egui(colour)));
        }
        let (left, status_font) =
            (place.left() + side + 17.0, if card.turn.is_some() { theme::bold } else { theme::regular });
        let texts = widgets::galleys(
            &self.egui,
            place.right() - left - 4.0,
            [
                (card.name, theme::bold(if is_roomy { 17.0 } else { 14.0 }), INK, 1),
                (card.status, status_font(if is_roomy { 14.0 } else { 12.0 }), card.turn.unwrap_or(FADED), 1),
            ],
        );
        widgets::column(
            Some(&painter),
            egui::pos2(left, place.center().y - widgets::column(None, place.min, &texts) / 2.0),
            &texts,
        );
    }

    /// A speech bubble, with answers to it. Says which was pressed. Where the two share a place, the first to speak has it.
    pub fn says(&mut self, corner: Corner, words: impl ToString, answers: &[Phrase]) -> Option<usize> {
        let (spread, words) = (*self.spread, words.to_string());
        let is_cramped = spread.side.is_none() || corner == Corner::Far && !spread.is_roomy();
        if is_cramped && self.shows_result() {
            // The rival has the last word.
            if corner == Corner::Far || self.last_words.is_none() {
                *self.last_words = Some((corner, words));
            }
            return None;
        }
        if spread.side.is_none() && std::mem::replace(&mut self.spread.is_speech_taken, true) {
            return None;
        }
        let (room, card) = (spread.speech[corner as usize], spread.cards[corner as usize]);
        let answers: Vec<_> = answers
            .iter()
            .map(|answer| {
                let font = theme::bold(13.5);
                widgets::galley(&self.egui, format!("{answer} ›"), font, RED, room.width() - 24.0, 2)
            })
            .collect();
        // The answers stand beside the words in a wide bubble, and else under them: in a row, if they fit.
        let row = answers.iter().map(|answer| answer.size().x + 14.0).sum::<f32>();
        let (is_wide, is_one_row) = (room.width() - row > 330.0, row < room.width() - 10.0);
        let heights = answers.iter().filter(|_| !is_wide).map(|answer| answer.size().y + 6.0);
        let answers_height = if is_one_row { heights.fold(0.0, f32::max) } else { heights.sum() };
        let width = room.width() - 24.0 - if is_wide { row } else { 0.0 };
        let [words] = widgets::fitted(room.height() - answers_height - 16.0, |scale| {
            let font = theme::regular(scale * if room.width() < 200.0 { 13.5 } else { 14.5 });
            [widgets::galley(&self.egui, &words, font, INK, width, 14)]
        });
        let height = words.size().y + answers_height + 16.0;
        // A bubble that outgrows its room rises over the players, and never falls on the board or the buttons.
        let rises = room.bottom() < card.top() || is_cramped && height > room.height();
        let anchor = if rises { egui::Align2::LEFT_BOTTOM } else { egui::Align2::LEFT_TOP };
        let place = anchor.align_size_within_rect(vec2(room.width(), height), room);
        widgets::floating(&self.egui, ("speech", corner), place, |ui| {
            widgets::leaf(ui.painter(), place, 14.0, PAPER);
            let mouth =
                place.shrink2(vec2(0.0, 1.0)).clamp(card.left_center() + vec2(card.height() / 2.0, 0.0));
            let outward = (card.left_center() + vec2(card.height() / 2.0, 0.0) - mouth).normalized() * 10.0;
            ui.painter().add(egui::Shape::convex_polygon(
                vec![mouth + outward.rot90(), mouth + outward, mouth - outward.rot90()],
                PAPER,
                egui::Stroke::NONE,
            ));
            let mut corner = if is_wide {
                place.right_top() + vec2(2.0 - row, 8.0)
            } else {
                place.min + vec2(12.0, 14.0 + words.size().y)
            };
            ui.painter().galley(place.min + vec2(12.0, 8.0), words, INK);
            let mut pressed = None;
            for (index, answer) in answers.into_iter().enumerate() {
                let link = ui.interact(
                    Rect::from_min_size(corner, answer.size())
                        .expand2(vec2(7.0, if is_one_row { 12.0 } else { 3.0 })),
                    ui.id().with(index),
                    egui::Sense::click(),
                );
                pressed = pressed
                    .or(link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked().then_some(index));
                let onward = if is_one_row {
                    vec2(answer.size().x + 14.0, 0.0)
                } else {
                    vec2(0.0, answer.size().y + 6.0)
                };
                ui.painter().galley(corner, answer, INK);
                corner += onward;
            }
            pressed
        })
    }

    /// Makes room for a long speech of the other player's, which must have an answer that ends it.
    /// In a low window the buttons give way.
    pub fn give_floor(&mut self) {
        if let (Some(side), None) = (self.spread.side, self.spread.button_row) {
            self.spread.speech[Corner::Far as usize].max.y = side.bottom();
            self.spread.are_buttons_covered = true;
        }
    }

    /// Whether the two speakers share a place.
    pub fn has_one_bubble(&self) -> bool {
        self.spread.side.is_none()
    }

    /// Says something until it has been read, or a game has ended. Says whether it is still new.
    pub fn introduces(&mut self, corner: Corner, topic: &str, words: Phrase) -> bool {
        let is_new = !self.persistence.is_introduced(topic);
        if is_new && (self.finale.0.is_some() || self.says(corner, words, &[phrase!("ui-got-it")]).is_some())
        {
            self.persistence.set_introduced(topic, true);
        }
        is_new
    }

    /// What she says when the scene has nothing for her: a broken file, how to play, or at the start the level's story.
    pub fn remarks(&mut self, has_begun: bool) {
        let game = self.session.level.kind().name();
        self.remarks_on(game, Phrase::keyed(format!("play-{game}.how")), has_begun);
    }

    /// The same, for a kind of level that is played in a way of its own.
    pub fn remarks_on(&mut self, topic: &str, how: Phrase, has_begun: bool) {
        let (level, id) = (&self.session.level, self.session.id.as_deref());
        let story = self
            .pack
            .stops
            .iter()
            .find(|stop| Some(&stop.id[..]) == id)
            .map(|stop| &stop.story.text)
            .filter(|story| !story.text.is_empty())
            .unwrap_or(&level.about)
            .shown();
        if let Some(fault) = self.broken_save() {
            self.says(Corner::Near, fault, &[]);
        } else if !self.introduces(Corner::Near, topic, how) && !has_begun && !story.is_empty() {
            self.says(Corner::Near, story, &[]);
        }
    }

    /// The scene's buttons, each with whether it can be pressed, and after them the way to the Lab.
    pub fn buttons(&mut self, own: &[(Phrase, Intent, bool)]) {
        let pills =
            own.iter().map(|(label, _, is_enabled)| (label.to_string(), Look::enabled_if(*is_enabled)));
        // A fourth in a column would lie under what the rival says. The corner menu leads to the Lab too.
        let has_room = self.spread.button_row.is_some() || own.len() < spread::BUTTONS_IN_A_COLUMN;
        let lab = has_room.then(|| (say!("play-open-lab"), Look::Dark));
        match self.choices(&pills.chain(lab).collect::<Vec<_>>()).map(|pressed| own.get(pressed)) {
            Some(Some((_, intent, _))) => intent.trigger(&mut self.commands),
            Some(None) => self.open_lab(),
            None => {}
        }
    }

    /// Any buttons, where the usual ones go. Says which was pressed.
    pub fn choices(&self, pills: &[(String, Look)]) -> Option<usize> {
        let column =
            self.spread.side.map(|side| side.with_min_y(side.bottom() - widgets::column_height(pills.len())));
        let place = self.spread.button_row.or(column).filter(|_| !self.spread.are_buttons_covered)?;
        widgets::floating(&self.egui, "buttons", place, |ui| match self.spread.button_row {
            Some(_) => widgets::pill_row(ui, "row", place, Align::Center, pills),
            None => widgets::pill_column(ui, "column", place, pills),
        })
    }

    /// Room for a large sheet, in place of the players. It is made by the next frame, and lasts while it is asked for.
    pub fn sheet(&mut self, kind: Sheet) -> Option<Rect> {
        self.spread.wanted = Some(kind);
        self.spread.sheet.or_else(|| {
            self.egui.request_repaint();
            None
        })
    }

    /// A square for a picture, where the other player's card would be.
    pub fn easel(&self) -> Rect {
        let card = self.spread.cards[Corner::Far as usize];
        let side =
            self.spread.side.map_or(card.height(), |side| side.width().min(side.height() - 150.0).min(190.0));
        egui::Align2::RIGHT_TOP.align_size_within_rect(egui::Vec2::splat(side), card)
    }

    pub fn open_lab(&mut self) {
        self.commands.trigger(TurnTo(Mode::Lab));
    }
}

/// A screen's own entries, and then those that every screen has.
pub(super) fn corner_menu(
    button: &egui::Response,
    commands: &mut Commands,
    mut entries: Vec<(String, Intent)>,
    persistence: &mut Persistence,
) {
    entries
        .extend([(say!("play-full-screen"), FullScreen.into()), (say!("ui-settings"), OpenSettings.into())]);
    entries.extend((!IS_BROWSER).then(|| (say!("ui-exit"), Exit.into())));
    let sound = if persistence.settings().muted { say!("play-sound-on") } else { say!("settings-mute") };
    match widgets::menu(
        button,
        Theme::Paper,
        [&sound].into_iter().chain(entries.iter().map(|(label, _)| label)),
    ) {
        Some(0) => persistence.change_settings(|settings| settings.muted ^= true),
        Some(picked) => entries[picked - 1].1.trigger(commands),
        None => {}
    }
}
