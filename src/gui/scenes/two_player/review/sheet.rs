//! Review's page: what is said, the graph of the chances, and the moves.

use bevy::prelude::{Entity, Mut};
use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Sense, Ui, pos2, vec2};

use super::super::agent::AgentMove;
use super::super::coach::{Coach, MoveGrade};
use super::super::render::{coordinates, expected_line, ghost, tag};
use super::super::{GameRecord, TwoPlayerScene};
use super::verdict::Verdict;
use super::{Answer, LeftGame, Review};
use crate::engine::{Insight, Side};
use crate::games::two_player::side_colour;
use crate::gui::app::intents::{PlayOn, Resume, Seek};
use crate::gui::scenes::shared::{Mover, PlayMove};
use crate::gui::screens::play::{CAPERUCITA, Page, Sheet};
use crate::gui::ui::theme;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED, SAND};
use crate::gui::ui::widgets::{self, Look};
use crate::picture::{Picture, palette};
use crate::words::{phrase, say};

const SECONDS_A_MOVE: f64 = 0.6;
const ROW: f32 = 30.0;

/// The line on show, as the sheet lists and plots it.
struct Line<'a, G: TwoPlayerScene> {
    game: &'a GameRecord<G>,
    coach: &'a Coach<G>,
    positions: Vec<G>,
    /// The near player's, whose chances are plotted, and the other's.
    sides: [Side; 2],
    /// Their faces and names.
    players: [(String, String); 2],
}

enum Choice {
    Step(usize),
    Fork(usize),
}

/// Gives what it draws on the board.
pub(in super::super) fn page<G: TwoPlayerScene>(
    page: &mut Page,
    (entity, game, review, coach): (Entity, &mut Mut<GameRecord<G>>, &mut Review<G>, &Coach<G>),
    sides: [Side; 2],
    players: [(String, String); 2],
) -> Picture {
    let (cursor, age) = (game.cursor(), review.age(game, page.egui.input(|input| input.time)));
    let turned = review.deciding.flatten().map(|step| phrase!("review-turned", number = step / 2 + 1));
    page.title(turned.unwrap_or(phrase!("ui-review")), Vec::new());
    let (verdict, line) =
        (review.verdict(game, coach), Line { game, coach, positions: game.positions(), sides, players });
    let mistakes = review.mistakes(game, coach, &line.positions);
    let next_mistake =
        mistakes.iter().find(|&&step| step > cursor).or(mistakes.first().filter(|&&step| step != cursor));
    let pills = [
        match verdict.asks {
            true => (say!("review-show-me"), Look::Plain),
            false => (say!("review-play-on"), Look::enabled_if(!game.is_at_end())),
        },
        (say!("review-next-mistake"), if next_mistake.is_some() { Look::Primary } else { Look::Disabled }),
    ];
    crate::gui::ui::describe(&say!("ui-review"), &format!("{} {}", verdict.headline, verdict.words));
    let (pressed, chosen) = page.sheet(Sheet::Beside).map_or((None, None), |place| {
        widgets::floating(&page.egui, "review", place, |ui| {
            line.sheet(ui, place, &verdict, &pills, age == 0.0)
        })
    });
    let picture = ghosts(&page.egui, game, &verdict, age);

    let steps = [cursor.saturating_sub(1), cursor + 1, usize::MAX];
    let wound = page.choices(&[
        (say!("ui-back"), Look::enabled_if(cursor > 0)),
        (say!("review-next"), Look::enabled_if(!game.is_at_end())),
        (say!("review-done"), Look::Plain),
    ]);
    match (pressed, chosen.or(wound.map(|button| Choice::Step(steps[button])))) {
        (Some(0), _) if verdict.asks => review.give(game, Some(Answer::Shown)),
        (Some(0), _) => {
            let other = review.other_move(game, coach);
            play_on(page, entity, game, review, other);
        }
        (Some(_), _) => next_mistake.into_iter().for_each(|&step| page.commands.trigger(Seek(step))),
        (_, Some(Choice::Step(step))) => page.commands.trigger(Seek(step)),
        (_, Some(Choice::Fork(fork))) => {
            game.take_fork(fork);
            page.commands.trigger(Seek(game.cursor() - 1));
            let step = game.cursor();
            game.seek(usize::MAX);
            (review.result, review.deciding) = (game.result(), None);
            game.seek(step);
        }
        (None, None) => {}
    }
    if wound == Some(2) {
        review.is_open = false;
        page.commands.trigger(Resume);
    }
    picture
}

/// Goes on from the moment on show, with the move that is being tried there. The analyst has had a hand in
/// what follows, so it counts as a hint.
fn play_on<G: TwoPlayerScene>(
    page: &mut Page,
    entity: Entity,
    game: &mut GameRecord<G>,
    review: &mut Review<G>,
    action: Option<G::Move>,
) {
    let (moves, step) = ((0..game.len()).map(|step| game.move_at(step)).collect(), game.cursor());
    let (result, seats) = (review.result.clone(), game.seats.clone());
    review.left.get_or_insert(LeftGame { moves, result, seats, hints: game.hints, step });
    (review.is_open, game.hints) = (false, game.hints + 1);
    page.commands.trigger(PlayOn(step));
    if let Some(action) = action {
        let is_rivals = !super::is_of_interest(game, game.position().turn());
        let insight = is_rivals.then(|| Insight::new(action, phrase!("review-chosen")));
        let note = insight.map(|insight| AgentMove { insight, took: Default::default() });
        let by = if is_rivals { Mover::Agent(entity) } else { Mover::Person };
        page.commands.trigger(PlayMove::<G>::at_once(by, [(action, note)]));
    }
}

/// The move in question, and one by one those that follow from it.
fn ghosts<G: TwoPlayerScene>(
    context: &egui::Context,
    game: &GameRecord<G>,
    Verdict { shown, line, .. }: &Verdict<G::Move>,
    age: f64,
) -> Picture {
    let mut picture = coordinates(&game.history());
    let Some((action, sign)) = *shown else { return picture };
    if let Some(cell) = ghost(&mut picture, game.position(), action, 0.8) {
        tag(
            &mut picture,
            &cell,
            if sign.is_empty() { game.position().move_name(action) } else { sign.to_owned() },
        );
    }
    let played = ((age / SECONDS_A_MOVE) as usize).min(line.len());
    if played < line.len() {
        context.request_repaint();
    }
    expected_line(&mut picture, &game.position().after(action), &line[..played]);
    picture
}

impl<G: TwoPlayerScene> Line<'_, G> {
    /// Says which of the `pills` was pressed, and what was chosen in the graph or the list.
    fn sheet(
        &self,
        ui: &mut Ui,
        place: Rect,
        verdict: &Verdict<G::Move>,
        pills: &[(String, Look)],
        is_new_moment: bool,
    ) -> (Option<usize>, Option<Choice>) {
        widgets::leaf(ui.painter(), place, 20.0, PAPER);
        let is_large = place.size().min_elem() > 360.0;
        let (margin, face, button) = if is_large { (20.0, 64.0, 46.0) } else { (8.0, 40.0, 36.0) };
        let inside = place.shrink(margin);
        let speech =
            inside.with_max_y(inside.top() + if is_large || place.width() < 320.0 { 100.0 } else { 68.0 });
        let is_duel = self.game.seat(self.sides[0]).is_human() && !self.game.is_between_people();
        let speaker = if is_duel { &self.players[1].0 } else { CAPERUCITA };
        widgets::portrait(ui.painter(), speaker, speech.min + egui::Vec2::splat(face / 2.0), face);
        let speech = speech.with_min_x(speech.left() + face + margin * 0.8);
        let texts = widgets::fitted(speech.height(), |scale| {
            let scale = scale * if is_large { 1.0 } else { 0.85 };
            let headline = (verdict.headline.to_string(), theme::bold(19.0 * scale), INK, 2);
            widgets::galleys(
                ui.ctx(),
                speech.width(),
                [headline, (verdict.words.to_string(), theme::regular(16.0 * scale), INK, 6)],
            )
        });
        widgets::column(Some(ui.painter()), speech.min, &texts);

        let buttons = inside.with_min_y(inside.bottom() - button);
        let middle = inside.with_min_y(speech.bottom() + 4.0).with_max_y(buttons.top() - margin * 0.8);
        // The graph leads to every move too, so the list is left out where there is no room for both.
        let graph_height = (middle.height() * 0.4).clamp(60.0, 170.0);
        let list = Some(middle.with_min_y(middle.top() + graph_height + 8.0))
            .filter(|list| list.height() > 2.5 * ROW);
        let plotted = self.graph(ui, list.map_or(middle, |list| middle.with_max_y(list.top() - 8.0)));
        let listed = list.and_then(|list| self.list(ui, list, is_new_moment));
        (widgets::pill_row(ui, "review", buttons, Align::Center, pills), plotted.or(listed))
    }

    fn ink(&self, side: Side) -> Color32 {
        let pieces = self.positions[self.game.len()].pieces_of(side);
        theme::to_egui(side_colour(pieces).mix(palette::GROUND, 0.15))
    }

    fn graph(&self, ui: &Ui, place: Rect) -> Option<Choice> {
        let ([near, far], painter, steps) = (self.sides, ui.painter(), self.game.len().max(1) as f32);
        let has_heading = place.height() > 90.0;
        let plot = place.with_min_y(place.top() + if has_heading { 22.0 } else { 0.0 });
        let across = |step: usize| plot.left() + plot.width() * step as f32 / steps;
        let point = |step: usize| {
            let position = self.positions.get(step)?;
            let value = self.coach.value(position)? * if position.turn() == near { 1.0 } else { -1.0 };
            Some(pos2(across(step), plot.center().y - value * (plot.height() / 2.0 - 3.0)))
        };
        // What is yet to be analysed is nobody's.
        painter.rect_filled(plot, 0, SAND);
        let mut area = egui::Mesh::default();
        let stretches: Vec<_> =
            (0..self.game.len()).filter_map(|step| Some([point(step)?, point(step + 1)?])).collect();
        for (side, edge, strength) in [(near, plot.bottom(), 0.4), (far, plot.top(), 0.18)] {
            for &[from, to] in &stretches {
                let first = area.vertices.len() as u32;
                for corner in [from, to, pos2(from.x, edge), pos2(to.x, edge)] {
                    area.colored_vertex(corner, PAPER.lerp_to_gamma(self.ink(side), strength));
                }
                area.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| first + corner));
            }
        }
        painter.add(area);
        painter.hline(plot.x_range(), plot.center().y, (1.0, FADED.gamma_multiply(0.3)));
        stretches.into_iter().for_each(|ends| _ = painter.line_segment(ends, (2.5, self.ink(near))));

        let shown = (self.game.cursor() + 1).min(self.game.len());
        painter.vline(across(shown), plot.y_range(), (1.5, INK));
        point(shown).inspect(|&dot| _ = painter.circle_filled(dot, 5.5, INK));
        let is_yours = self.game.seat(near).is_human() && !self.game.is_between_people();
        let heading = if is_yours {
            say!("review-chance.yours")
        } else {
            say!("review-chance", name = self.players[0].1.as_str())
        };
        let heading =
            painter.layout_no_wrap(heading, theme::bold(if has_heading { 14.0 } else { 11.0 }), FADED);
        let label = Rect::from_min_size(place.min, heading.size() + vec2(4.0, 2.0));
        painter.rect_filled(label, 0, PAPER);
        painter.galley(place.min, heading, FADED);

        let pointer =
            ui.interact(plot, ui.id().with("graph"), Sense::CLICK | Sense::DRAG).interact_pointer_pos()?;
        let step = ((pointer.x - plot.left()) / plot.width() * steps).round().clamp(1.0, steps);
        Some(Choice::Step(step as usize - 1))
    }

    /// Two moves to a row, and under them the other lines that leave there.
    fn list(&self, ui: &mut Ui, place: Rect, is_new_moment: bool) -> Option<Choice> {
        let cell = |row: Rect, step: usize| {
            let left = row.left() + 26.0 + (step % 2) as f32 * (row.width() - 26.0) / 2.0;
            Rect::from_min_size(pos2(left, row.top()), vec2((row.width() - 26.0) / 2.0, ROW))
        };
        let write = |ui: &Ui, place: Rect, words: String, font, ink| {
            let words = widgets::galley(ui.ctx(), words, font, ink, place.width() - 10.0, 1);
            ui.painter().galley(place.left_center() + vec2(8.0, -words.size().y / 2.0), words, ink);
        };
        for (corner, side) in self.sides.into_iter().enumerate() {
            let column = usize::from(side != self.positions[0].turn());
            write(ui, cell(place, column), self.players[corner].1.clone(), theme::bold(14.0), self.ink(side));
        }
        let (mut chosen, mut ui) =
            (None, ui.new_child(egui::UiBuilder::new().max_rect(place.with_min_y(place.top() + ROW))));
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for first in (0..=self.game.len()).step_by(2) {
                let row = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
                let number =
                    if first < self.game.len() { (first / 2 + 1).to_string() } else { String::new() };
                ui.painter().text(
                    row.left_center(),
                    Align2::LEFT_CENTER,
                    number,
                    theme::regular(13.0),
                    FADED,
                );
                for step in first..(first + 2).min(self.game.len()) {
                    let (before, action, place) =
                        (&self.positions[step], self.game.move_at(step), cell(row, step));
                    if step == self.game.cursor() {
                        ui.painter().rect_filled(place, 8, theme::to_egui(palette::ACCENT));
                        if is_new_moment {
                            ui.scroll_to_rect(place, Some(Align::Center));
                        }
                    }
                    match self.coach.grade(before, action).filter(|&grade| grade >= MoveGrade::Doubtful) {
                        Some(grade) => {
                            let ink = if step == self.game.cursor() { INK } else { RED };
                            write(
                                ui,
                                place,
                                format!("{} {}", before.move_name(action), grade.sign()),
                                theme::bold(15.0),
                                ink,
                            );
                        }
                        None => write(ui, place, before.move_name(action), theme::regular(15.0), INK),
                    }
                    if ui.interact(place, ui.id().with(step), Sense::CLICK).clicked() {
                        chosen = Some(Choice::Step(step));
                    }
                }
                for (fork, (step, action)) in
                    self.game.forks().enumerate().filter(|(_, (at, _))| at / 2 == first / 2)
                {
                    let Some(action) = action else { continue };
                    let place = cell(ui.allocate_space(vec2(ui.available_width(), ROW)).1, step);
                    let words = say!("review-or", move = self.positions[step].move_name(action));
                    write(ui, place, words, theme::regular(14.0), FADED);
                    if ui.interact(place, ui.id().with(("fork", fork)), Sense::click()).clicked() {
                        chosen = Some(Choice::Fork(fork));
                    }
                }
            }
        });
        chosen
    }
}
