//! Today's three puzzles, and the streak.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::cards::{Card, card, grid};
use super::{Menu, Rect};
use crate::gui::app::session::Session;
use crate::gui::ui::theme;
use crate::gui::ui::theme::paper::{INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::levels::{Deal, Level, streak};
use crate::words::say;

impl Menu<'_, '_> {
    pub(super) fn today(&mut self, ui: &mut Ui, body: Rect) -> &'static str {
        let today = crate::platform::today();
        let days = streak(today, |id| self.persistence.score(id).is_some());
        let is_at_stake =
            Deal::of_day(today).iter().all(|deal| self.persistence.score(&deal.daily_id()).is_none());
        let words = widgets::galley(
            ui.ctx(),
            if is_at_stake {
                say!("menu-streak.at-stake", days = days)
            } else {
                say!("menu-streak", days = days)
            },
            theme::bold(15.0),
            INK,
            body.width() - 36.0,
            2,
        );
        let bar = Align2::CENTER_TOP.align_size_within_rect(words.size() + vec2(36.0, 20.0), body);
        widgets::leaf(ui.painter(), bar, 20.0, PAPER);
        ui.painter().galley(bar.center() - words.size() / 2.0, words, INK);
        for (deal, place) in
            Deal::of_day(today).into_iter().zip(grid(body.with_min_y(bar.bottom() + 10.0), 3))
        {
            let (id, level) = (deal.daily_id(), self.dealer.level(deal));
            let score = self.persistence.score(&id);
            let look = level
                .as_ref()
                .map_or(Look::Disabled, |_| if score.is_some() { Look::Plain } else { Look::Primary });
            let name = say!("deal-name", game = deal.kind.title(), difficulty = deal.difficulty.title());
            let line = score.map_or(
                if level.is_some() { deal.kind.tagline().to_string() } else { say!("deal-making") },
                |score| super::game::score_in_words(score, level.as_deref()),
            );
            let Card { board, pressed } = card(
                ui,
                place,
                deal.kind,
                [name, line],
                &[(if score.is_some() { say!("ui-again") } else { say!("menu-play") }, look)],
            );
            widgets::stars(
                ui.painter(),
                place.right_bottom() - vec2(52.0, 28.0),
                26.0,
                score.map_or(0, |score| score.stars).into(),
            );
            let Some(level) = level else { continue };
            if pressed.is_some() {
                self.start(Session { id: Some(id.clone()), ..Session::new(Level::clone(&level)) });
            }
            self.thumbnails.draw(ui.painter(), board, &id, move || level);
        }
        super::map::AFTERNOON
    }
}
