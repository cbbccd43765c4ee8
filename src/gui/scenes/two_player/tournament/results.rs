//! A tournament's ratings and tables.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align2, Sense, Stroke, Ui, pos2, vec2};

use crate::games::two_player::tournament::Standings;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{export_links, figure_table, heading, note};
use crate::lab::bars::BarChart;
use crate::words::{Decimal, printable, say};

/// Each player's Elo as a dot on a common scale, with its interval as a bar.
pub(super) fn ratings(ui: &mut Ui, standings: &Standings) {
    let rows = standings.ranking();
    let reach = rows.iter().map(|row| row.rating.elo.abs() + row.rating.margin).fold(1.0, f64::max);
    heading(ui, say!("tournament-elo"));
    for (rank, row) in (1..).zip(&rows) {
        let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
        let (elo, margin, y) = (row.rating.elo, row.rating.margin, place.bottom() - 5.0);
        let figure = format!("{} ± {}", Decimal(elo, 0), Decimal(margin, 0));
        let painter = ui.painter();
        let figure =
            painter.text(place.right_top(), Align2::RIGHT_TOP, figure, theme::regular(12.5), theme::quiet());
        let name = format!("{rank}. {}", printable(&row.name));
        ui.painter_at(place.with_max_x(figure.left() - 8.0)).text(
            place.left_top(),
            Align2::LEFT_TOP,
            name,
            theme::bold(12.5),
            theme::text(),
        );
        let at =
            |elo: f64| pos2(egui::lerp(place.x_range().shrink(4.0), (0.5 + elo / reach / 2.0) as f32), y);
        painter.line_segment([at(-reach), at(reach)], Stroke::new(2.0, theme::control()));
        painter.line_segment(
            [at(elo - margin), at(elo + margin)],
            Stroke::new(5.0, theme::highlight().gamma_multiply(0.6)),
        );
        painter.circle_filled(at(elo), 4.0, theme::highlight());
    }
}

pub(super) fn in_full(ui: &mut Ui, commands: &mut Commands, standings: &Standings) {
    ratings(ui, standings);
    note(ui, say!("tournament-elo.note"));
    export_links(ui, commands, say!("tournament"), |theme| BarChart::of_ratings(standings).picture(theme));
    let rows = standings.ranking();
    let named = |rank: usize, figures: Vec<String>| {
        [vec![format!("{}. {}", rank + 1, printable(&rows[rank].name))], figures].concat()
    };
    let percent = |share: f64| Decimal(share * 100.0, 0).to_string();

    heading(ui, say!("tournament-totals"));
    let headings = [
        String::new(),
        say!("lab-won"),
        say!("lab-drawn"),
        say!("lab-lost"),
        "%".to_owned(),
        "ms".to_owned(),
    ];
    let totals = rows.iter().enumerate().map(|(rank, row)| {
        let counts = [row.score.wins, row.score.draws, row.score.losses]
            .map(|count| Decimal(count.into(), 0).to_string());
        named(
            rank,
            [&counts[..], &[percent(row.score.share()), Decimal(row.seconds_a_move * 1e3, 1).to_string()]]
                .concat(),
        )
    });
    figure_table(ui, "totals", &headings, totals, None);
    note(ui, say!("tournament-totals.note"));

    heading(ui, say!("tournament-head-to-head"));
    let headings: Vec<_> =
        [String::new()].into_iter().chain((1..=rows.len()).map(|rank| rank.to_string())).collect();
    let crossed = rows.iter().enumerate().map(|(rank, row)| {
        let scores = rows.iter().map(|rival| standings.score(row.player, rival.player));
        named(
            rank,
            scores
                .map(|score| if score.games() == 0 { "·".to_owned() } else { percent(score.share()) })
                .collect(),
        )
    });
    figure_table(ui, "head-to-head", &headings, crossed, None);
}
