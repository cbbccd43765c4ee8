//! Today's three puzzles, their date, the streak, and a result to copy.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::cards::{Card, card, grid};
use super::game::score_in_words;
use super::{Menu, Rect};
use crate::gui::app::intents::{CopyText, Notice};
use crate::gui::app::session::Session;
use crate::gui::ui::theme;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::levels::{Deal, Level, streak};
use crate::profile::MOST_STARS;
use crate::words::{phrase, say};

/// Days count from 1 January 1970.
fn date_in_words(day: u64) -> String {
    let date = time::OffsetDateTime::UNIX_EPOCH.saturating_add(time::Duration::days(day as i64));
    say!("today-date", day = date.day(), month = u8::from(date.month()), year = date.year().to_string())
}

impl Menu<'_, '_> {
    /// The date, each puzzle's stars, and the streak, to paste in a message.
    fn result_in_words(&mut self, today: u64, days: usize) -> String {
        let mut lines = vec![format!("Recreo · {}", date_in_words(today))];
        for deal in Deal::of_day(today) {
            let (score, level) = (self.persistence.score(&deal.daily_id()), self.dealer.level(deal));
            let stars = usize::from(score.map_or(0, |score| score.stars));
            let stars = "★".repeat(stars) + &"☆".repeat(usize::from(MOST_STARS) - stars);
            let result = score.map(|score| format!(" · {}", score_in_words(score, level.as_deref())));
            lines.push(format!("{stars} {}{}", deal.name(), result.unwrap_or_default()));
        }
        lines.extend((days > 1).then(|| say!("today-copy.streak", days)));
        lines.extend(Some(self.persistence.link_address()).filter(|address| !address.is_empty()));
        lines.join("\n")
    }

    pub(super) fn today(&mut self, ui: &mut Ui, body: Rect) {
        let today = crate::platform::today();
        let days = streak(today, |id| self.persistence.score(id).is_some());
        let is_at_stake =
            Deal::of_day(today).iter().all(|deal| self.persistence.score(&deal.daily_id()).is_none());
        let streak = if is_at_stake { say!("menu-streak.at-stake", days) } else { say!("menu-streak", days) };
        let button_width = if is_at_stake { 0.0 } else { 124.0 };
        let words = widgets::galleys(
            ui.ctx(),
            body.width() - 36.0 - button_width,
            [(date_in_words(today), theme::bold(16.0), INK, 1), (streak, theme::regular(13.0), FADED, 2)],
        );
        let size = vec2(words[0].size().x.max(words[1].size().x), widgets::column(None, body.min, &words));
        let bar = Align2::CENTER_TOP.align_size_within_rect(size + vec2(36.0 + button_width, 16.0), body);
        widgets::leaf(ui.painter(), bar, 20.0, PAPER);
        widgets::column(Some(ui.painter()), bar.min + vec2(18.0, 8.0), &words);
        let button = Align2::RIGHT_CENTER.align_size_within_rect(vec2(button_width, 38.0), bar.shrink(8.0));
        if !is_at_stake
            && widgets::pill(ui, ui.id().with("copy"), button, &say!("today-copy"), Look::Chosen).clicked()
        {
            let result = self.result_in_words(today, days);
            self.commands.trigger(CopyText(result));
            self.commands.trigger(Notice(phrase!("today-copy.done")));
        }
        for (deal, place) in
            Deal::of_day(today).into_iter().zip(grid(body.with_min_y(bar.bottom() + 10.0), 3))
        {
            let (id, level) = (deal.daily_id(), self.dealer.level(deal));
            let score = self.persistence.score(&id);
            let look = level
                .as_ref()
                .map_or(Look::Disabled, |_| if score.is_some() { Look::Plain } else { Look::Primary });
            let name = deal.name().to_string();
            let line = score.map_or(
                if level.is_some() { deal.tagline().to_string() } else { say!("deal-making") },
                |score| score_in_words(score, level.as_deref()),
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
    }
}

#[cfg(test)]
#[test]
fn a_day_has_its_date() {
    assert_eq!(
        [0, 20_820, 21_243].map(date_in_words),
        ["1 January 1970", "2 January 2027", "29 February 2028"]
    );
}
