//! A game's moves as a list, with its other lines. After a mistake, its refutation is played out on the board.

use bevy::prelude::Mut;
use bevy_egui::egui::{self, RichText};

use crate::gui::app::intents::{PlayOn, Resume, Seek};
use crate::gui::scenes::two_player::coach::{Coach, MoveGrade};
use crate::gui::scenes::two_player::{GameRecord, TwoPlayerScene};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard};
use crate::gui::ui::theme;
use crate::gui::ui::theme::paper::{FADED, INK, RED};
use crate::gui::ui::widgets::Look;
use crate::words::{phrase, say};

const SECONDS_A_MOVE: f64 = 0.7;
const LONGEST_REFUTATION: usize = 7;

/// Says whether the review goes on, and gives as much of a refutation as has been played.
/// `since` is the moment on show, and when it came.
pub(super) fn page<G: TwoPlayerScene>(
    page: &mut Page,
    game: &mut Mut<GameRecord<G>>,
    coach: &Coach<G>,
    since: &mut (usize, f64),
) -> (bool, Vec<G::Move>) {
    let (positions, cursor, now) = (game.positions(), game.cursor(), page.egui.input(|input| input.time));
    let grade = |step: usize| coach.grade(&positions[step], game.move_at(step));
    let (is_new_moment, last_grade) = (since.0 != cursor, cursor.checked_sub(1).map(grade));
    if is_new_moment || last_grade == Some(None) {
        *since = (cursor, now);
    }
    let (mut fork_taken, mut sought) = (None, None);
    page.list(3, |ui| {
        for (step, before) in positions.iter().enumerate() {
            let mut row = |text: RichText, is_shown: bool| {
                let row = ui.add(
                    egui::Button::selectable(is_shown, text.font(theme::bold(13.0)))
                        .wrap_mode(egui::TextWrapMode::Extend),
                );
                if is_shown && is_new_moment {
                    row.scroll_to_me(None);
                }
                row.clicked()
            };
            if step < game.len() {
                let fault = grade(step).filter(|&grade| grade >= MoveGrade::Doubtful);
                let text = format!(
                    "{}. {}  {}",
                    step + 1,
                    before.move_name(game.move_at(step)),
                    fault.map_or(String::new(), |grade| grade.title().to_string())
                );
                let is_picked = row(
                    RichText::new(text).color(if fault.is_some() { RED } else { INK }),
                    step + 1 == cursor,
                );
                sought = sought.or(is_picked.then_some(step + 1));
            }
            for (fork, (_, first)) in game.forks().enumerate().filter(|(_, (at, _))| *at == step) {
                let name = first.map_or(String::new(), |first| before.move_name(first));
                if row(RichText::new(say!("play-review.or", move = name)).color(FADED), false) {
                    fork_taken = Some(fork);
                }
            }
        }
    });

    let is_mistake = last_grade.flatten() >= Some(MoveGrade::Mistake);
    let words = match last_grade {
        None => phrase!("play-review.start"),
        Some(None) => phrase!("play-hint.thinking"),
        Some(_) if is_mistake => phrase!("play-review.refutation"),
        Some(Some(grade)) => grade.title(),
    };
    if !page.list_hides_card() {
        let status = say!("ui-moment", step = cursor, steps = game.len());
        page.player(Corner::Near, PlayerCard::alone(CAPERUCITA, say!("ui-review"), status));
    }
    let again =
        page.says(Corner::Near, words, &Vec::from_iter(last_grade.map(|_| phrase!("play-review.instead"))));
    let pressed = page.choices(&[
        (say!("ui-back"), Look::enabled_if(cursor > 0)),
        (say!("play-review.on"), Look::enabled_if(!game.is_at_end())),
        (say!("play-review.done"), Look::Primary),
    ]);
    let sought =
        sought.or(pressed.map(|pressed| [cursor.saturating_sub(1), cursor + 1, usize::MAX][pressed]));
    sought.inspect(|&moment| page.commands.trigger(Seek(moment)));
    again.inspect(|_| page.commands.trigger(PlayOn(cursor - 1)));
    if pressed == Some(2) {
        page.commands.trigger(Resume);
    }

    let opinion = coach.opinion(game.position()).filter(|_| is_mistake);
    let expected = opinion.map(|opinion| {
        opinion
            .candidates
            .first()
            .map(|best| best.line.clone())
            .filter(|line| !line.is_empty())
            .unwrap_or(vec![opinion.choice])
    });
    let (mut line, played) = (expected.unwrap_or_default(), ((now - since.1) / SECONDS_A_MOVE) as usize);
    if played < line.len().min(LONGEST_REFUTATION) {
        page.egui.request_repaint();
    }
    line.truncate(played.min(LONGEST_REFUTATION));
    fork_taken.into_iter().for_each(|fork| game.take_fork(fork));
    (again.is_none() && pressed != Some(2), line)
}
