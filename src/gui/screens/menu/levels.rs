//! A game's levels as pictures, and who will play them.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};

use super::thumbnails::Thumbnails;
use crate::engine::Spec;
use crate::games::GameKind;
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::{Session, usual_seats};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{Seating, agent_picker, button, heading, note, sheet};
use crate::levels::{Level, Listing, user_folder};
use crate::profile::PersonalBest;
use crate::words::say;

const TILE_WIDTH: f32 = 130.0;

pub(super) struct Browser {
    kind: GameKind,
    seats: Vec<Spec>,
}

impl Browser {
    pub fn new(kind: GameKind) -> Self {
        Self { kind, seats: usual_seats(kind) }
    }

    /// Says whether it is still open.
    pub fn show(
        &mut self,
        context: &egui::Context,
        library: &Library,
        persistence: &Persistence,
        thumbnails: &mut Thumbnails,
    ) -> bool {
        let mut open = true;
        sheet(context, self.kind.title(), 900.0, &mut open, |ui| {
            self.choose_seats(ui);
            heading(ui, say!("menu-choose-level"));
            // A file too broken to name its game is listed under all of them.
            let listings: Vec<_> = library
                .listings()
                .filter(|listing| {
                    listing.for_lab.is_none() && listing.kind.is_none_or(|kind| kind == self.kind)
                })
                .collect();
            let columns = ((ui.available_width() / TILE_WIDTH) as usize).max(1);
            let size = vec2((ui.available_width() + 8.0) / columns as f32 - 8.5, 150.0);
            for row in listings.chunks(columns) {
                ui.horizontal(|ui| {
                    for listing in row {
                        if tile(ui, size, listing, persistence.best(&listing.id), thumbnails) {
                            let open = |session: Session| {
                                Request::Open(Box::new(session.with_seats(self.seats.clone())))
                            };
                            request(
                                context,
                                Session::of(listing)
                                    .map_or_else(|_| Request::OpenLevel(listing.id.clone()), open),
                            );
                        }
                    }
                });
            }
            ui.add_space(6.0);
            if button(ui, say!("menu-new-level")).clicked() {
                let level = Level::new(&say!("editor-untitled"), self.kind.starter());
                request(context, Request::Edit(Box::new(Session::new(level))));
            }
            if let Some(folder) = user_folder().filter(|_| !crate::platform::IS_BROWSER) {
                note(ui, say!("menu-own-levels", folder = folder.display().to_string()));
            }
        });
        open
    }

    fn choose_seats(&mut self, ui: &mut Ui) {
        let titles = if self.kind.has_two_players() {
            vec![say!("menu-first"), say!("menu-second")]
        } else {
            vec![say!("ui-who-plays")]
        };
        ui.columns(2, |columns| {
            for ((ui, seat), title) in columns.iter_mut().zip(&mut self.seats).zip(titles) {
                ui.vertical(|ui| {
                    heading(ui, &title);
                    agent_picker(ui, &title, seat, &self.kind.agents(), Seating::PersonOrAgent);
                });
            }
        });
    }
}

/// Says whether it was clicked.
fn tile(
    ui: &mut Ui,
    size: egui::Vec2,
    listing: &Listing,
    best: Option<PersonalBest>,
    thumbnails: &mut Thumbnails,
) -> bool {
    let (place, mut response) = ui.allocate_exact_size(size, Sense::click());
    let is_lit = response.hovered() || response.has_focus();
    let outline = egui::Stroke::new(2.0, if is_lit { theme::ACCENT } else { theme::GROUND });
    ui.painter().rect(place, 10, theme::GROUND, outline, egui::StrokeKind::Inside);
    let picture = Rect::from_min_size(place.min + vec2(8.0, 8.0), vec2(size.x - 16.0, 88.0));
    if let Ok(level) = listing.level.clone() {
        thumbnails.draw(ui, picture, &listing.id, move || level);
    }
    let mut name =
        egui::text::LayoutJob::simple(listing.name(), theme::bold(12.0), theme::TEXT, picture.width());
    name.wrap.max_rows = 2;
    ui.painter().galley(picture.left_bottom() + vec2(0.0, 4.0), ui.painter().layout_job(name), theme::TEXT);
    let (result, ink) = match (&listing.level, best) {
        (Err(_), _) => (say!("menu-broken"), theme::ALERT),
        (_, Some(PersonalBest::Steps(steps))) => (say!("menu-best-steps", steps = steps), theme::ACCENT),
        (_, Some(PersonalBest::Won)) => (say!("menu-best-won"), theme::ACCENT),
        (_, Some(PersonalBest::Drawn)) => (say!("menu-best-drawn"), theme::ACCENT),
        (_, None) => (String::new(), theme::QUIET),
    };
    ui.painter().text(
        place.left_bottom() + vec2(8.0, -5.0),
        Align2::LEFT_BOTTOM,
        result,
        theme::regular(11.0),
        ink,
    );
    let about =
        listing.level.as_ref().map_or_else(|error| error.summary().to_string(), |level| level.about.shown());
    if !about.is_empty() {
        response = response.on_hover_text(about);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
