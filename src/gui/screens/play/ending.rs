//! The end of a game: its stars, what to do next, and the place's own celebration.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Align, Color32, Rect, vec2};
use rand::RngExt;

use super::Page;
use crate::engine::seeded;
use crate::games::one_player::steps_or_cost;
use crate::gui::app::intents::{DealPuzzle, Intent, Leave, NextLevel, Restart};
use crate::gui::ui::theme::paper::{FADED, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, theme};
use crate::levels::Deal;
use crate::profile::{Help, MOST_STARS, PersonalBest, Score};
use crate::words::{Phrase, phrase, say};

/// The last move is left to be seen before the card comes.
const PAUSE_SECONDS: f32 = 0.45;
const SHOWER_SECONDS: f32 = 2.8;
const STARS_A_SECOND: f32 = 3.5;

/// What the ending on show has earned a person.
#[derive(Resource, Default)]
pub(crate) struct Reward {
    pub earned: Option<(Score, Help)>,
    /// Why the game does not count.
    pub refusal: Option<Phrase>,
}

/// What a scene changes among an ending's buttons.
#[derive(Default)]
pub(crate) struct WaysOn {
    /// What playing again is, if it is no restart.
    pub again: Option<Intent>,
    /// One more button.
    pub own: Option<(Phrase, Intent)>,
}

pub(crate) fn time_in_words(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Page<'_, '_> {
    /// Shows the ending, if the game is at one. Says whether it is.
    pub fn ending(&mut self, ways: WaysOn) -> bool {
        let Some(ending) = self.finale.0.clone() else { return false };
        let (context, kind) = (egui::Context::clone(&self.egui), self.session.level.kind());
        let (now, frame) = (context.input(|input| input.time), context.cumulative_frame_nr());
        let (since, last_seen) = *self.ending_since;
        *self.ending_since = (if last_seen + 1 == frame { since } else { now }, frame);
        let age = if self.persistence.settings().reduced_motion {
            f32::MAX
        } else {
            (now - self.ending_since.0) as f32
        };
        if age < SHOWER_SECONDS {
            context.request_repaint();
            if ending.is_triumph {
                shower(&context, &format!("showers/{}", kind.name()), age);
            }
        }
        if age < PAUSE_SECONDS {
            return true;
        }
        let headline = ending.cheer.unwrap_or(ending.message);
        let (pills, wishes) = self.ways_on(ways, ending.is_triumph);

        let (side, page) = (self.spread.side, self.spread.page);
        let width = side.map_or(page.width().min(460.0), |side| side.width());
        let is_narrow = width < 200.0;
        let mut texts = [
            (headline.to_string(), theme::bold(if is_narrow { 15.0 } else { 19.0 }), INK),
            (self.details(), theme::regular(if is_narrow { 12.0 } else { 13.5 }), FADED),
        ]
        .map(|(words, font, ink)| egui::text::LayoutJob {
            halign: Align::Center,
            ..egui::text::LayoutJob::simple(words, font, ink, width - 24.0)
        });
        texts[0].wrap.max_rows = 6;
        let texts = texts.map(|job| context.fonts_mut(|fonts| fonts.layout_job(job)));
        let (stars_height, buttons_height) = (
            if self.reward.earned.is_some() { 32.0 } else { 14.0 },
            if side.is_some() { widgets::column_height(pills.len()) } else { 42.0 },
        );
        let size = vec2(
            width,
            stars_height + widgets::column(None, page.min, &texts) + 12.0 + buttons_height + 12.0,
        );
        let rise = (1.0 - ((age - PAUSE_SECONDS) / 0.25).min(1.0)).powi(3) * 60.0;
        let place = egui::Align2::CENTER_BOTTOM
            .align_size_within_rect(size, side.unwrap_or(page))
            .translate(vec2(0.0, rise));
        let pressed = widgets::floating(&context, "ending", place, |ui| {
            widgets::leaf(ui.painter(), place, 20.0, PAPER);
            if let Some((score, _)) = self.reward.earned {
                let shown = ((age - PAUSE_SECONDS - 0.2) * STARS_A_SECOND).min(f32::from(score.stars));
                widgets::stars(ui.painter(), place.center_top(), if is_narrow { 40.0 } else { 50.0 }, shown);
            }
            widgets::column(Some(ui.painter()), place.center_top() + vec2(0.0, stars_height), &texts);
            let buttons = place.shrink(12.0).with_min_y(place.bottom() - 12.0 - buttons_height);
            if side.is_some() {
                widgets::pill_column(ui, "on", buttons, &pills)
            } else {
                widgets::pill_row(ui, "on", buttons, Align::Center, &pills)
            }
        });
        let is_entered = context.input(|input| input.key_pressed(egui::Key::Enter))
            && context.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        pressed.or(is_entered.then_some(0)).inspect(|&pressed| wishes[pressed].trigger(&mut self.commands));
        // Where the card is clear of the usual buttons, they stay.
        if side.is_some() && self.spread.button_row.is_some() {
            self.buttons(&[]);
        }
        true
    }

    fn ways_on(&self, WaysOn { again, own }: WaysOn, is_triumph: bool) -> (Vec<(String, Look)>, Vec<Intent>) {
        let next = match (self.session.id.as_deref(), self.session.deal) {
            (None, Some(deal)) => Some((
                phrase!("play-another"),
                DealPuzzle(Deal { seed: crate::platform::fresh_seed(), ..deal }).into(),
            )),
            (Some(id), _) if self.library.after(id).is_some() => {
                Some((phrase!("ui-next-level"), NextLevel.into()))
            }
            (Some(_), _) => Some((phrase!("play-continue"), Leave.into())),
            (None, None) => None,
        };
        let again = Some((phrase!("ui-again"), again.unwrap_or(Restart.into())));
        // Two people want a return match, whoever won.
        let people = self.session.seats.iter().filter(|seat| seat.is_human()).count();
        let is_done = people == 0 || people == 1 && is_triumph;
        let ways = if is_done { [next, again, own] } else { [again, own, next] };
        let look = |rank| if rank == 0 { Look::Primary } else { Look::Plain };
        ways.into_iter()
            .flatten()
            .enumerate()
            .map(|(rank, (label, wish))| ((label.to_string(), look(rank)), wish))
            .unzip()
    }

    /// The figures, and why a star is missing if the figures do not say.
    fn details(&self) -> String {
        let Some((score, help)) = self.reward.earned else {
            return self.reward.refusal.iter().map(Phrase::to_string).collect();
        };
        let best = self.session.best_score(&self.persistence).map(|score| score.best);
        let mut figures = Vec::new();
        if let PersonalBest::Steps(steps) = score.best {
            figures.push(steps_or_cost(steps, self.session.level.has_costs()).to_string());
            figures.extend(score.par.map(|par| say!("play-par", par = par)));
        }
        figures.extend(score.seconds.map(time_in_words));
        let note = match best {
            _ if help.hints => Some(say!("play-cost.hint")),
            _ if help.lab => Some(say!("play-cost.lab")),
            Some(PersonalBest::Steps(steps)) if best != Some(score.best) => {
                Some(say!("play-best", steps = steps))
            }
            _ if help.take_backs && score.stars < MOST_STARS && score.best == PersonalBest::Won => {
                Some(say!("play-cost.undo"))
            }
            _ => None,
        };
        [figures.join(" · ")].into_iter().chain(note).collect::<Vec<_>>().join("\n").trim().to_owned()
    }
}

/// A burst of the place's own piece of art, as it is `age` seconds after it went off.
fn shower(context: &egui::Context, piece: &str, age: f32) {
    let (painter, window) = (context.layer_painter(egui::LayerId::background()), context.viewport_rect());
    // The same seed every frame gives each piece the same throw, so nothing need be stored.
    let mut rng = seeded(1);
    for _ in 0..44 {
        let (throw, spin, side) = (
            vec2(rng.random_range(-0.32..0.32), rng.random_range(-1.5..-0.8)),
            rng.random_range(-3.0..3.0),
            rng.random_range(0.6..1.0),
        );
        let centre = window.center_bottom() + (throw * age + vec2(0.0, 0.55) * age * age) * window.size();
        let mut shape = art::shape(
            context,
            piece,
            centre,
            40.0,
            Color32::WHITE.gamma_multiply((2.0 * (SHOWER_SECONDS - age)).min(1.0)),
        );
        shape.rect = Rect::from_center_size(centre, shape.rect.size() * side);
        painter.add(shape.with_angle(spin * age));
    }
}
