//! All four kinds of AI on one position, with any choice that perfect play rejects marked.

use bevy::prelude::{App, IntoScheduleConfigs, Update};
use bevy::prelude::{Commands, Component, Single};
use bevy_egui::egui::{self, Align2, RichText, Sense, Stroke, Ui};

use super::drawing::{small_board, small_cell, tint};
use super::seated::{self, Version};
use crate::engine::{History, Insight, Position, Proof, Spec, seeded, think_out};
use crate::games::GameKind;
use crate::games::tictactoe::agents::EARLY_NETWORK;
use crate::games::tictactoe::minimax::{solve, sound_cells};
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::{TicTacToe, cell_mark};
use crate::games::two_player::{layer, roster};
use crate::gui::app::intents::or_notice;
use crate::gui::app::{GameSystems, Hud, HudSystems};
use crate::gui::scenes::shared::GameRecord;
use crate::gui::scenes::two_player::overlay::{self, Overlay, OverlayPanel, while_chosen};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{alert, note, reason};
use crate::jobs::Job;
use crate::lab::learners::percent;
use crate::picture::{self, Colour, Mark, Picture, palette};
use crate::words::{Decimal, Phrase, phrase, say};

/// The early network stands beside the four, since their shipped forms make no mistake to mark.
const AGENTS: [(&str, Figure); 5] = [
    ("minimax", Figure::Value(0)),
    ("qlearning", Figure::Value(1)),
    ("mcts", Figure::Share),
    ("network", Figure::Share),
    (EARLY_NETWORK, Figure::Share),
];
const BOARD_SIDE: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    overlay::spawn(app, GameKind::TicTacToe, phrase!("lab-all-four"), AllFour::default());
    app.add_systems(
        Update,
        while_chosen::<TicTacToe, AllFour, _>((ask_all, draw).chain().in_set(GameSystems::Announce)),
    );
    app.add_systems(Hud, while_chosen::<TicTacToe, AllFour, _>(panel.in_set(HudSystems::Scene)));
}

/// The terms in which an agent thinks of a cell.
#[derive(Clone, Copy)]
enum Figure {
    /// With so many decimals.
    Value(usize),
    Share,
}

struct Opinion {
    agent: &'static str,
    figure: Figure,
    title: Phrase,
    insight: Result<Insight<Cell>, Phrase>,
}

#[derive(Component, Default)]
struct AllFour {
    asked: Option<(TicTacToe, [Version; 5])>,
    job: Option<Job<Vec<Opinion>>>,
    answers: Vec<Opinion>,
}

async fn ask((agent, figure): (&'static str, Figure), spec: &Spec, board: TicTacToe) -> Opinion {
    let roster = roster::<TicTacToe>();
    let insight =
        async { think_out(roster.build(spec, seeded(1))?.as_mut(), &History::new(board)).await }.await;
    let title = roster.entry(agent).map_or_else(|cause| cause, |entry| entry.title());
    Opinion { agent, figure, title, insight }
}

impl Opinion {
    /// What this kind of agent makes of a cell: a shade, and a figure in its own terms.
    fn opinion(&self, cell: Cell) -> Option<(f32, String)> {
        let candidate =
            self.insight.as_ref().ok()?.candidates.iter().find(|candidate| candidate.action == cell)?;
        Some(match self.figure {
            Figure::Value(places) => (candidate.value, Decimal(candidate.value.into(), places).to_string()),
            Figure::Share => (candidate.effort.sqrt(), percent(candidate.effort).replace(' ', "")),
        })
    }

    fn show(&self, ui: &mut Ui, board: &TicTacToe) {
        let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(BOARD_SIDE), Sense::hover());
        let painter = ui.painter().clone();
        small_board(&painter, place, board, |cell| self.opinion(cell).map_or(0.0, |(shade, _)| shade));
        for (cell, (_, figure)) in Cell::all().filter_map(|cell| Some((cell, self.opinion(cell)?))) {
            painter.text(
                small_cell(place, cell).center(),
                Align2::CENTER_CENTER,
                figure,
                theme::regular(9.5),
                theme::GROUND,
            );
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(self.title.to_string()).font(theme::bold(13.0)));
            let choice = match &self.insight {
                Ok(insight) => insight.choice,
                Err(cause) => return alert(ui, cause),
            };
            painter.rect_stroke(
                small_cell(place, choice).shrink(1.5),
                3,
                Stroke::new(1.5, theme::GROUND),
                egui::StrokeKind::Inside,
            );
            let (verdict, ink) = match solve(board, choice).result {
                _ if sound_cells(board).contains(choice) => {
                    (say!("lab-sound", move = choice.letter()), theme::text())
                }
                Proof::Loss => (say!("lab-sound.loses", move = choice.letter()), theme::alert()),
                _ => (say!("lab-sound.only-draws", move = choice.letter()), theme::alert()),
            };
            ui.add(egui::Label::new(RichText::new(verdict).size(12.5).color(ink)).wrap());
            note(ui, Phrase::keyed(format!("lab-figures.{}", self.agent)));
        });
    }
}

fn ask_all(mut commands: Commands, game: Single<&GameRecord<TicTacToe>>, mut all: Single<&mut AllFour>) {
    let question = (*game.position(), AGENTS.map(|(agent, _)| Version::of(seated::spec(&game, &[agent]))));
    if all.asked.as_ref() != Some(&question) {
        let (board, versions) = question.clone();
        let asking = async move {
            let mut answers = Vec::new();
            for (agent, version) in AGENTS.into_iter().zip(&versions) {
                answers.push(ask(agent, &version.spec, board).await);
            }
            answers
        };
        **all = AllFour {
            asked: Some(question),
            job: (!board.is_over()).then(|| Job::start(asking)),
            answers: Vec::new(),
        };
    }
    if let Some(answers) = Job::take_output(&mut all.job).and_then(|output| or_notice(&mut commands, output))
    {
        all.answers = answers;
    }
}

fn panel(mut panel: OverlayPanel<TicTacToe>, all: Single<&AllFour>) {
    panel.show(|ui| match &all.asked {
        Some((board, _)) if board.is_over() => reason(ui, say!("lab-game-over")),
        Some((board, _)) if !all.answers.is_empty() => {
            all.answers.iter().for_each(|answer| _ = ui.horizontal_top(|ui| answer.show(ui, board)));
            note(ui, say!("lab-all-four.note"));
        }
        _ => reason(ui, say!("lab-all-four.asking")),
    });
}

fn draw(overlay: Single<(&AllFour, &mut Overlay)>) {
    const REJECTED: Colour = Colour::hex(0xa52a1a);
    let ((all, mut overlay), mut picture) = (overlay.into_inner(), Picture::default());
    let Some((board, _)) = &all.asked else { return };
    for cell in board.legal_moves() {
        let is_sound = sound_cells(board).contains(cell);
        if !is_sound {
            tint(&mut picture, cell, -0.7);
        }
        let chose_it =
            |answer: &&Opinion| answer.insight.as_ref().is_ok_and(|insight| insight.choice == cell);
        let choosers: Vec<_> = all.answers.iter().filter(chose_it).collect();
        for (row, answer) in choosers.iter().enumerate() {
            let drop = 0.15 * (row as f32 - (choosers.len() - 1) as f32 / 2.0) + 0.04;
            let centre = cell_mark(cell).centre + picture::vec2(0.0, drop);
            let (fill, name) = if is_sound {
                (palette::PANEL, answer.title.to_string())
            } else {
                (REJECTED, format!("✗ {}", answer.title))
            };
            picture.add(
                Mark::rounded(centre, picture::vec2(0.84, 0.135), 0.06).colour(fill).layer(layer::LABELS),
            );
            picture.add(Mark::text(name, centre, 0.082).colour(palette::TEXT).layer(layer::LABELS + 1));
        }
    }
    overlay.marks = picture.marks;
}
