//! After a puzzle: what the player, BFS and A* each looked at, side by side.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect};

use super::{Page, Sheet};
use crate::games::one_player::steps_or_cost;
use crate::games::solving::{Footprint, Searchable};
use crate::gui::app::intents::{Intent, or_notice};
use crate::gui::app::{Hud, HudSystems, Mode, OnScreen};
use crate::gui::board::Stage;
use crate::gui::screens::Thumbnails;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED, SAND};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, theme};
use crate::jobs::Job;
use crate::record::{Record, Recordable};
use crate::words::{Decimal, Phrase, phrase, say};

const MAP: &str = "the footprints' map";
/// The largest footprint takes this long to appear, and the others grow at the same pace.
const SECONDS: f64 = 3.0;
/// Dots along a side of a picture. Past that, one stands for several positions.
const MOST_DOTS: usize = 64;
const INKS: [Color32; 3] = [RED, Color32::from_rgb(0x1f, 0x6f, 0xb5), Color32::from_rgb(0x7b, 0x3f, 0xb0)];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(OnExit(Mode::Play), close);
    app.configure_sets(Hud, HudSystems::Play.run_if(not(any_with_component::<Footprints>)));
    app.add_systems(Hud, page.after(HudSystems::Play).before(HudSystems::Board).run_if(in_state(Mode::Play)));
}

#[derive(Event, Clone)]
struct ShowFootprints(Arc<dyn Fn() -> Job<[Footprint; 3]> + Send + Sync>);

/// A button for the end of a puzzle that has been solved.
pub(crate) fn offer<P: Searchable + Recordable, Note>(game: &Record<P, Note>) -> Option<(Phrase, Intent)> {
    let (start, moves) =
        game.position().is_over().then(|| (game.opening().position().clone(), game.played()))?;
    let work = move || Job::start(Footprint::of_all(start.clone(), moves.clone()));
    Some((phrase!("footprints"), ShowFootprints(Arc::new(work)).into()))
}

#[derive(Component)]
#[require(OnScreen)]
struct Footprints {
    job: Option<Job<[Footprint; 3]>>,
    /// With the time at which it was ready.
    plot: Option<(Plot, f64)>,
}

fn open(asked: On<ShowFootprints>, mut commands: Commands, mut thumbnails: ResMut<Thumbnails>) {
    thumbnails.forget(MAP);
    commands.spawn(Footprints { job: Some(asked.0()), plot: None });
}

fn close(mut commands: Commands, shown: Single<Entity, With<Footprints>>) {
    commands.entity(*shown).try_despawn();
}

/// Three pictures of one size and scale.
struct Plot {
    footprints: [Footprint; 3],
    /// Each with the number of the first position that it stands for.
    dots: [Vec<(usize, Vec2)>; 3],
    size: Vec2,
    pitch: f32,
    /// How many positions a dot stands for, where they are in rows by depth and not on a map.
    positions_a_dot: Option<usize>,
}

impl Plot {
    fn on_map(footprints: [Footprint; 3], size: Vec2) -> Self {
        let pitch = (size.max_element() / MOST_DOTS as f32).max(1.0);
        let dots = footprints.each_ref().map(|footprint| {
            let mut taken = HashSet::new();
            let places = footprint.spots.iter().filter_map(|spot| spot.place).enumerate();
            places.filter(|(_, place)| taken.insert((*place / pitch).as_ivec2())).collect()
        });
        Self { footprints, dots, size, pitch, positions_a_dot: None }
    }

    fn by_depth(footprints: [Footprint; 3]) -> Self {
        let spots = || footprints.iter().flat_map(|footprint| &footprint.spots);
        let depths = spots().map(|spot| spot.depth + 1).max().unwrap_or(1);
        let depths_a_row = depths.div_ceil(2 * MOST_DOTS);
        let rows = footprints.each_ref().map(|footprint| {
            let mut rows = vec![Vec::new(); depths.div_ceil(depths_a_row)];
            (footprint.spots.iter().zip(0..))
                .for_each(|(spot, number)| rows[spot.depth / depths_a_row].push(number));
            rows
        });
        let (height, widest) = (rows[0].len(), rows.iter().flatten().map(Vec::len).max().unwrap_or(0).max(1));
        let positions_a_dot = widest.div_ceil(height.clamp(24, MOST_DOTS));
        let size = vec2(widest.div_ceil(positions_a_dot) as f32, height as f32) + 1.0;
        let dots = rows.map(|rows| {
            let in_row = |(row, numbers): (usize, Vec<usize>)| {
                let left = (size.x + 1.0 - numbers.len().div_ceil(positions_a_dot) as f32) / 2.0;
                let firsts = numbers.into_iter().step_by(positions_a_dot).enumerate();
                firsts.map(move |(column, number)| (number, vec2(left + column as f32, row as f32 + 1.0)))
            };
            rows.into_iter().enumerate().flat_map(in_row).collect()
        });
        Self { footprints, dots, size, pitch: 1.0, positions_a_dot: Some(positions_a_dot) }
    }

    /// One picture, as it is once so many positions have been looked at.
    fn paint(&self, painter: &egui::Painter, place: Rect, which: usize, shown: usize) {
        let (scale, footprint) = (place.width() / self.size.x, &self.footprints[which]);
        let on_screen = |point: Vec2| place.min + egui::vec2(point.x, point.y) * scale;
        for &(_, dot) in self.dots[which].iter().filter(|(number, _)| *number < shown) {
            painter.circle_filled(on_screen(dot), (0.38 * self.pitch * scale).max(0.8), INKS[which]);
        }
        if shown >= footprint.spots.len() {
            let route = footprint.route.iter().step_by(self.pitch as usize).copied().map(on_screen);
            painter.line(route.collect(), (0.16 * self.pitch * scale, PAPER));
        }
    }
}

fn page(
    mut page: Page,
    mut footprints: Single<&mut Footprints>,
    (stage, mut thumbnails): (Res<Stage>, ResMut<Thumbnails>),
) {
    let (now, context) = (page.egui.input(|input| input.time), egui::Context::clone(&page.egui));
    if let Some(found) =
        Job::take_output(&mut footprints.job).and_then(|found| or_notice(&mut page.commands, found))
    {
        let has_map = !found[0].route.is_empty();
        footprints.plot =
            Some((if has_map { Plot::on_map(found, stage.size()) } else { Plot::by_depth(found) }, now));
    }
    page.title(phrase!("footprints.title"), Vec::new());
    let pressed = page.choices(&[(say!("review-done"), Look::Primary), (say!("play-open-lab"), Look::Dark)]);
    if pressed == Some(1) {
        page.open_lab();
    } else if pressed.is_some() || page.finale.0.is_none() {
        page.commands.run_system_cached(close);
    }
    let Some(sheet) = page.sheet(Sheet::Instead) else { return };
    let painter = context.layer_painter(egui::LayerId::background());
    widgets::leaf(&painter, sheet, 18.0, PAPER);
    let Some((plot, since)) = &footprints.plot else {
        painter.text(
            sheet.center(),
            egui::Align2::CENTER_CENTER,
            say!("play-thinking"),
            theme::bold(17.0),
            FADED,
        );
        return;
    };
    let most = plot.footprints.iter().map(|footprint| footprint.spots.len()).max().unwrap_or(0);
    let share = if page.persistence.settings().reduced_motion { 1.0 } else { (now - since) / SECONDS };
    if share < 1.0 {
        context.request_repaint();
    }

    let is_small = sheet.size().min_elem() < 420.0;
    let (inside, font) = if is_small { (sheet.shrink(8.0), 12.0) } else { (sheet.shrink(20.0), 15.0) };
    let legend = plot.positions_a_dot.map_or(say!("footprints.map"), |count| say!("footprints.rows", count));
    let legend = widgets::galley(&context, legend, theme::regular(font), FADED, inside.width(), 3);
    let panes = inside.with_max_y(inside.bottom() - legend.size().y - 4.0);
    painter.galley(inside.center_bottom() - legend.size() * egui::vec2(0.5, 1.0), legend, INK);
    let is_across = panes.width() > panes.height();
    let step = if is_across { egui::Vec2::X } else { egui::Vec2::Y } * panes.size() / 3.0;
    for (which, footprint) in plot.footprints.iter().enumerate() {
        let pane =
            Rect::from_min_size(panes.min + step * which as f32, panes.size() - 2.0 * step).shrink(4.0);
        let all = footprint.spots.len();
        let shown = if which == 0 { all } else { all.min((share * most as f64) as usize) };
        let outcome = match footprint.cost {
            _ if shown < all => say!("play-thinking"),
            Some(cost) => {
                say!("footprints.solved", total = steps_or_cost(cost, page.session.level.has_costs()))
            }
            None => say!("footprints.stopped"),
        };
        let who = Phrase::keyed(["footprints-player", "footprints-bfs", "footprints-astar"][which]);
        let width = if is_across { pane.width() } else { pane.width() * 0.46 };
        let texts = widgets::galleys(
            &context,
            width,
            [
                (format!("{who}: {}", Decimal(shown as f64, 0)), theme::bold(font * 1.4), INKS[which], 1),
                (outcome, theme::bold(font), INK, 2),
                (
                    who.attribute("how").to_string(),
                    theme::regular(font),
                    FADED,
                    if is_across { 2 } else { 5 },
                ),
            ],
        );
        widgets::column(Some(&painter), pane.min, &texts);
        let room = match is_across {
            true => pane.with_min_y(pane.top() + font * 6.4),
            false => pane.with_min_x(pane.left() + width + 4.0),
        };
        let place = art::fit(egui::vec2(plot.size.x, plot.size.y), room);
        if plot.positions_a_dot.is_some() {
            painter.rect_filled(room, 12, SAND);
        } else {
            let square = Rect::from_center_size(place.center(), egui::Vec2::splat(place.size().max_elem()));
            let level = page.session.unplayed().level;
            thumbnails.draw(&painter, square, MAP, move || level.into());
        }
        plot.paint(&painter, place, which, shown);
    }
}
