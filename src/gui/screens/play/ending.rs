//! The end of a game: its stars, what to do next, and the place's own celebration.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Align, Color32, Rect, vec2};
use rand::RngExt;

use super::{Corner, Page, Spread};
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
const WIDEST_CONTENTS: f32 = 520.0;

/// What the ending on show has earned a person.
#[derive(Resource, Default)]
pub(crate) struct Reward {
    pub earned: Option<(Score, Help)>,
    /// Why the game does not count.
    pub refusal: Option<Phrase>,
    /// A scene with aims of its own, in place of a par, says here whether each is met. Each is worth a star.
    pub goals: Vec<(Phrase, bool)>,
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
        let context = egui::Context::clone(&self.egui);
        let (now, frame) = (context.input(|input| input.time), context.cumulative_frame_nr());
        let (since, last_seen) = *self.ending_since;
        *self.ending_since = (if last_seen + 1 == frame { since } else { now }, frame);
        let age = if self.persistence.settings().reduced_motion {
            f32::MAX
        } else {
            (now - self.ending_since.0) as f32
        };
        if ending.is_triumph {
            self.celebrate(age);
        } else if age < SHOWER_SECONDS {
            context.request_repaint();
        }
        if age < PAUSE_SECONDS {
            return true;
        }
        let (pills, wishes) = self.ways_on(ways, ending.is_triumph);
        let pressed = self.result_card(ending.cheer.unwrap_or(ending.message), &pills, age - PAUSE_SECONDS);
        let is_entered = context.input(|input| input.key_pressed(egui::Key::Enter))
            && context.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        let usual = pills.iter().position(|(_, look)| *look == Look::Primary).filter(|_| is_entered);
        pressed.or(usual).inspect(|&pressed| wishes[pressed].trigger(&mut self.commands));
        true
    }

    /// The place's celebration, `age` seconds after a win.
    pub fn celebrate(&self, age: f32) {
        if age < SHOWER_SECONDS {
            self.egui.request_repaint();
            shower(&self.egui, &format!("showers/{}", self.session.level.kind().name()), age);
        }
    }

    /// How high a face is, as a share of its size. In a game of one person, the winner jumps for joy.
    pub(super) fn hop(&self, corner: Corner) -> f32 {
        let age = (self.egui.input(|input| input.time) - self.ending_since.0) as f32;
        let is_alone = self.session.seats.iter().filter(|seat| seat.is_human()).count() == 1;
        let has_won = self.finale.0.as_ref().is_some_and(|ending| match corner {
            Corner::Near => ending.is_triumph,
            Corner::Far => !ending.is_triumph && ending.result.is_none(),
        });
        let hops = has_won && is_alone && !self.persistence.settings().reduced_motion;
        if hops { 0.25 * (age * 8.0).sin().abs() * (1.0 - age / SHOWER_SECONDS).max(0.0) } else { 0.0 }
    }

    /// Whether the card was on show in the last frame.
    pub(super) fn shows_result(&self) -> bool {
        self.finale.0.is_some() && self.ending_since.1 + 1 >= self.egui.cumulative_frame_nr()
    }

    /// It stands beside the board, or in the players' place over it. Says which button was pressed.
    fn result_card(&mut self, headline: Phrase, pills: &[(String, Look)], age: f32) -> Option<usize> {
        let Spread { side, cards, speech, .. } = *self.spread;
        let (buttons, holds_buttons) = (widgets::column_height(pills.len()), self.spread.is_roomy());
        let room = match side {
            Some(side) if holds_buttons => side,
            Some(side) => side.with_max_y(side.bottom() - buttons - 8.0),
            None => cards[0].union(cards[1]).union(speech[0]),
        };
        // The stars stand over the words in a column, and left of them in a row.
        let star = if holds_buttons { 50.0 } else { 30.0 };
        let (speaker, last_words) = self.last_words.take().unwrap_or((Corner::Near, String::new()));
        let has_face = side.is_none() && self.reward.earned.is_none() && speaker == Corner::Far;
        let inset = match (self.reward.earned, side) {
            _ if has_face => vec2(star * 3.2, 0.0),
            (None, _) => vec2(0.0, 8.0),
            (_, Some(_)) => vec2(0.0, star * 0.64),
            (_, None) => vec2(star * 3.2, 0.0),
        };
        let (details, width) = (self.details(), room.width().min(WIDEST_CONTENTS));
        let texts = widgets::fitted(room.height() - inset.y - 8.0, |scale| {
            let scale = scale * if holds_buttons { 1.0 } else { 0.9 };
            [
                (headline.to_string(), theme::bold(19.0 * scale), INK),
                (details.clone(), theme::regular(14.0 * scale), FADED),
                (last_words.clone(), theme::regular(14.0 * scale), INK),
            ]
            .map(|(words, font, ink)| {
                let mut job = egui::text::LayoutJob::simple(words, font, ink, width - inset.x - 20.0);
                (job.halign, job.wrap.max_rows) = (Align::Center, 6);
                self.egui.fonts_mut(|fonts| fonts.layout_job(job))
            })
        });
        let height = widgets::column(None, room.min, &texts);
        let wanted = inset.y + height + if holds_buttons { buttons + 24.0 } else { 8.0 };
        // It leaves the other player's card in sight, or covers it whole.
        let least = match side {
            _ if holds_buttons => 0.0,
            Some(_) if room.bottom() - wanted - 24.0 > cards[1].bottom() + star => wanted + 24.0,
            _ => room.height(),
        };
        let place = room.with_min_y(room.bottom() - wanted.max(least));
        let pressed = widgets::floating(&self.egui, "ending", place, |ui| {
            ui.set_opacity((age / 0.2).min(1.0));
            widgets::leaf(ui.painter(), place, 18.0, PAPER);
            let beside = place.center() + vec2((inset.x - width) / 2.0 + 8.0, 0.0);
            if has_face {
                let side = (place.height() - 12.0).min(72.0);
                widgets::portrait(
                    ui.painter(),
                    &self.far_face,
                    beside - vec2(0.0, self.hop(Corner::Far) * side),
                    side,
                );
            } else if let Some((score, _)) = self.reward.earned {
                let shown = ((age - 0.2) * STARS_A_SECOND).min(f32::from(score.stars));
                widgets::stars(ui.painter(), side.map_or(beside, |_| place.center_top()), star, shown);
            }
            let spare = (place.height() - wanted) / 2.0 + if holds_buttons { 0.0 } else { 4.0 };
            let corner = place.center_top() + vec2(inset.x / 2.0, inset.y + spare);
            widgets::column(Some(ui.painter()), corner, &texts);
            let column = place.shrink(12.0).with_min_y(place.bottom() - 12.0 - buttons);
            holds_buttons.then(|| widgets::pill_column(ui, "on", column, pills)).flatten()
        });
        if !holds_buttons {
            return self.choices(pills);
        }
        self.buttons(&[]);
        pressed
    }

    /// Each button has one place, however the game ended.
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
        let is_done = next.is_some() && (people == 0 || people == 1 && is_triumph);
        let look = |is_usual| if is_usual { Look::Primary } else { Look::Plain };
        [(own, Look::Plain), (again, look(!is_done)), (next, look(is_done))]
            .into_iter()
            .filter_map(|(way, look)| way.map(|(label, wish)| ((label.to_string(), look), wish)))
            .unzip()
    }

    /// The figures, and why a star is missing if the figures do not say.
    fn details(&self) -> String {
        let Some((score, help)) = self.reward.earned else {
            return self.reward.refusal.iter().map(Phrase::to_string).collect();
        };
        let best = self.session.best_score(&self.persistence).map(|score| score.best);
        let mut figures = Vec::new();
        if !self.reward.goals.is_empty() {
            let line =
                |(goal, is_met): &(Phrase, bool)| format!("{} {goal}", if *is_met { '★' } else { '☆' });
            let cost = (help.hints || help.lab).then(|| say!("play-cost.hint"));
            return self.reward.goals.iter().map(line).chain(cost).collect::<Vec<_>>().join("\n");
        }
        if let PersonalBest::Steps(steps) = score.best {
            figures.push(steps_or_cost(steps, self.session.level.has_costs()).to_string());
            figures.extend(score.par.map(|par| say!("play-par", par)));
        }
        figures.extend(score.seconds.map(time_in_words));
        let note = match best {
            _ if help.hints => Some(say!("play-cost.hint")),
            _ if help.lab => Some(say!("play-cost.lab")),
            Some(PersonalBest::Steps(steps)) if best != Some(score.best) => Some(say!("play-best", steps)),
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
