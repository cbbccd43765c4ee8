//! Shares the window out. In a narrow one the side panels fold into drawers.

use bevy::prelude::{Res, ResMut, Resource, State};
use bevy_egui::egui::{self, Id, LayerId, Rect, Sense, Ui, UiBuilder, pos2};

use crate::gui::app::lab::LabState;
use crate::gui::app::{Egui, Screen};
use crate::gui::board::Stage;
use crate::gui::input::controls::{Controls, Keys};
use crate::gui::ui::{focus, theme};
use crate::lab::LabView;

const NARROW_BELOW: f32 = 940.0;
/// A phone that is held upright.
const UPRIGHT_BELOW: f32 = 540.0;
/// A phone, either way up.
const SHORT_BELOW: f32 = 700.0;
/// What a lesson's figures take of an upright phone.
const FIGURES_HEIGHT: f32 = 164.0;
pub(super) const FIRST_ROW: f32 = 42.0;
/// The timeline's buttons, on an upright phone.
pub(super) const THUMBS_ROW: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Panel {
    Setup,
    Mind,
}

/// This frame's rectangles, in points.
#[derive(Resource)]
pub(crate) struct Layout {
    /// The Lab and the editor have bars and side panels. Play starts from the whole window.
    pub has_bars: bool,
    pub is_narrow: bool,
    /// So narrow that the bars take more rows, and a drawer opens under the board.
    pub is_upright: bool,
    /// Whether a lesson, or a view that is not the board, has the Lab.
    pub is_lecturing: bool,
    shows_blackboard: bool,
    /// Whether the set-up is folded away, in a window that is wide enough for it.
    pub folds_setup: bool,
    pub(super) top: Rect,
    /// Under the stage, for one sentence.
    pub(super) strip: Rect,
    pub bottom: Rect,
    /// What no bar, panel or banner has taken.
    pub board: Rect,
    panels: [Option<Rect>; 2],
    /// Where a lesson's card goes when the right panel has moved to the left.
    card_column: Option<Rect>,
    /// Set in each frame in which a lesson's step cannot be done without the right panel.
    pub lesson_needs_mind: bool,
    /// Set in each frame in which a lesson has a plot under the board.
    pub(super) has_plot: bool,
    /// The panel that is open in a narrow window.
    pub(super) drawer: Option<Panel>,
    /// Where the ground that hides a zoomed board's overflow is painted, under everything else.
    ground: Option<egui::layers::ShapeIdx>,
    /// The keys that the last frame left to the board.
    free_keys: Keys,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            has_bars: true,
            is_narrow: false,
            is_upright: false,
            is_lecturing: false,
            shows_blackboard: false,
            folds_setup: false,
            top: Rect::ZERO,
            strip: Rect::ZERO,
            bottom: Rect::ZERO,
            board: Rect::ZERO,
            panels: [None; 2],
            card_column: None,
            lesson_needs_mind: false,
            has_plot: false,
            drawer: None,
            ground: None,
            free_keys: Keys::All,
        }
    }
}

pub(crate) fn share_out(
    egui: Res<Egui>,
    (lab, screen): (LabState, Res<State<Screen>>),
    mut layout: ResMut<Layout>,
    mut controls: ResMut<Controls>,
) {
    let is_lab = lab.is_open();
    let has_bars = is_lab || *screen.get() == Screen::Editor;
    let shows_blackboard = is_lab && lab.view != LabView::Board;
    let is_lecturing = shows_blackboard || is_lab && lab.has_lesson();
    let window = egui.viewport_rect();
    let (is_narrow, is_upright) = (window.width() < NARROW_BELOW, window.width() < UPRIGHT_BELOW);
    let needs_mind = std::mem::take(&mut layout.lesson_needs_mind) && is_lab && lab.has_lesson() && is_narrow;
    // On a phone, a question takes the room of the controls that it would disable.
    let is_bare = is_lab && is_narrow && window.height() < SHORT_BELOW && (lab.hides_answer() || needs_mind);
    // A plot takes that of the drawers' buttons and the sliders.
    let is_tight = std::mem::take(&mut layout.has_plot) && window.height() < SHORT_BELOW;
    let (top_height, bottom_height, gap) = match (is_narrow, is_upright) {
        _ if !has_bars => (0.0, 0.0, 0.0),
        _ if is_bare => (FIRST_ROW, 0.0, 6.0),
        (_, true) if is_tight => (FIRST_ROW, THUMBS_ROW, 6.0),
        (_, true) => (90.0, THUMBS_ROW + 36.0, 6.0),
        (true, _) => (74.0, 42.0, 6.0),
        _ if window.height() < 660.0 => (46.0, 44.0, 8.0),
        _ => (56.0, 54.0, 12.0),
    };
    let (top, rest) = window.split_top_bottom_at_y(top_height);
    let (middle, bottom) = rest.split_top_bottom_at_y((window.bottom() - bottom_height).max(top_height));
    let mut board = middle.shrink(gap);
    let strip_height = match () {
        _ if is_bare && lab.hides_answer() => 0.0,
        _ if is_narrow && !is_upright => 40.0,
        _ => (window.height() * 0.09).clamp(50.0, 84.0),
    };
    let mut strip = board.with_min_y(board.bottom() - strip_height);
    if is_lab && strip.is_positive() {
        board.max.y = (strip.top() - gap).max(board.top());
    }
    let has_card_beside = is_lab && lab.has_lesson() && !is_upright;
    let is_open = |panel| match panel {
        Panel::Mind if has_card_beside => true,
        _ if is_bare => panel == Panel::Mind && needs_mind,
        Panel::Mind if needs_mind && layout.drawer.is_none() => true,
        // Two searches need all the width, and so does a graph with its table.
        Panel::Mind if is_lab && matches!(lab.view, LabView::Compare | LabView::Graph) => false,
        _ if is_narrow => has_bars && layout.drawer == Some(panel),
        Panel::Setup if is_lab => !layout.folds_setup,
        _ => has_bars,
    };
    let spare =
        ((window.width() - 1280.0) * 0.1).clamp(if is_lecturing && !is_narrow { 10.0 } else { -20.0 }, 60.0);
    let mut places = match is_upright {
        true if needs_mind => [board.with_min_y(board.bottom() - FIGURES_HEIGHT); 2],
        true => [board.with_min_y(board.top() + board.height() * 0.45); 2],
        false => {
            let mind = if has_card_beside && is_narrow { window.width() * 0.37 } else { 290.0 + spare };
            [board.with_max_x(board.left() + 236.0 + spare), board.with_min_x(board.right() - mind)]
        }
    };
    if has_card_beside && is_narrow {
        (places[1].max.y, strip.max.x) = (strip.bottom(), places[1].left() - gap);
    }
    let [setup, mut mind] =
        [Panel::Setup, Panel::Mind].map(|panel| is_open(panel).then_some(places[panel as usize]));
    if is_upright {
        board.max.y = setup.or(mind).map_or(board.bottom(), |panel| panel.top() - gap);
    } else {
        board.min.x = setup.map_or(board.left(), |panel| panel.right() + gap);
        board.max.x = mind.map_or(board.right(), |panel| panel.left() - gap).max(board.left());
    }
    let card_column = mind.filter(|_| is_bare && needs_mind && !is_upright);
    if card_column.is_some() {
        (mind, board.min.x) = (Some(places[0]), (places[0].right() + gap).min(board.right()));
    }
    let ground = Some(egui.layer_painter(LayerId::background()).add(egui::Shape::Noop));
    *layout = Layout {
        has_bars,
        is_narrow,
        is_upright,
        is_lecturing,
        shows_blackboard,
        top,
        strip,
        bottom,
        board,
        panels: [setup, mind],
        card_column,
        ground,
        ..*layout
    };
    *controls = Controls::default();
}

impl Layout {
    /// Whether an open drawer leaves the board little room.
    pub(crate) fn is_cramped(&self) -> bool {
        self.is_narrow && self.drawer.is_some()
    }

    /// The room inside a panel, if it is open.
    pub fn room(&self, panel: Panel) -> Option<egui::Vec2> {
        self.panels[panel as usize].map(|place| place.shrink(12.0).size())
    }

    /// Opens a panel that is folded away, or folds it.
    pub fn toggle(&mut self, panel: Panel) {
        match self.is_narrow {
            true => self.drawer = (self.drawer != Some(panel)).then_some(panel),
            false => self.folds_setup ^= panel == Panel::Setup,
        }
    }

    /// A `Ui` that fills `place`.
    pub fn region(
        context: &egui::Context,
        id: impl std::hash::Hash + std::fmt::Debug,
        place: Rect,
        layout: egui::Layout,
    ) -> Ui {
        Ui::new(
            context.clone(),
            Id::new(id),
            UiBuilder::new().layer_id(LayerId::background()).max_rect(place).layout(layout),
        )
    }

    /// Paints a bar, and gives a row in the middle of it.
    pub fn bar(context: &egui::Context, id: &str, place: Rect) -> Ui {
        context.layer_painter(LayerId::background()).rect_filled(place, 0, theme::panel());
        let margin = if place.width() < NARROW_BELOW { 6.0 } else { 12.0 };
        Self::region(
            context,
            id,
            place.shrink2(egui::vec2(margin, 0.0)),
            egui::Layout::left_to_right(egui::Align::Center),
        )
    }

    /// `contents` is not called while the panel is folded away.
    pub fn panel(&self, context: &egui::Context, panel: Panel, contents: impl FnOnce(&mut Ui)) {
        let Some(place) = self.panels[panel as usize] else { return };
        context.layer_painter(LayerId::background()).rect_filled(place, 12, theme::panel());
        let inside = place.shrink(12.0).with_max_x(place.right() - 4.0);
        let mut ui = Self::region(context, panel, inside, egui::Layout::top_down(egui::Align::Min));
        ui.set_clip_rect(place);
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
            ui.set_max_width(place.width() - 24.0);
            ui.spacing_mut().slider_width = place.width() * 0.34;
            focus::keep_in_view(ui, contents);
        });
    }

    /// Takes a strip from the foot of the board's room.
    pub fn banner(&mut self, context: &egui::Context, id: &str, contents: impl FnOnce(&mut Ui)) {
        take_foot(&mut self.board, context, id, contents);
    }

    /// Takes the foot of the right panel or, on an upright phone, of the board's room.
    pub fn card(&mut self, context: &egui::Context, id: &str, contents: impl FnOnce(&mut Ui)) {
        let panel = &mut self.panels[Panel::Mind as usize];
        match self.card_column.as_mut().or(panel.as_mut().filter(|_| !self.is_upright)) {
            Some(room) => take_foot(room, context, id, contents),
            None => take_foot(&mut self.board, context, id, contents),
        }
        panel.take_if(|room| room.height() < 70.0);
    }
}

fn take_foot(room: &mut Rect, context: &egui::Context, id: &str, contents: impl FnOnce(&mut Ui)) {
    const GAP: f32 = 6.0;
    // Its height is known only once it is drawn, so each frame goes by the last.
    let height_id = Id::new((id, "height"));
    let known: Option<f32> = context.data(|data| data.get_temp(height_id));
    let place = room.with_min_y(room.bottom() - known.unwrap_or(48.0));
    let mut ui = Layout::region(context, id, place, egui::Layout::top_down(egui::Align::Min));
    let frame = egui::Frame::new()
        .fill(theme::panel())
        .corner_radius(10)
        .inner_margin(egui::Margin::symmetric(12, 8));
    let shown = frame.show(&mut ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    let height = shown.response.rect.height();
    if known.is_none_or(|known| (known - height).abs() > 0.5) {
        context.data_mut(|data| data.insert_temp(height_id, height));
        context.request_repaint();
    }
    room.max.y = (place.top() - GAP).max(room.top());
}

/// Gives the board the room that is left, and reads the input that falls on it.
pub(crate) fn place_board(
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    mut stage: ResMut<Stage>,
    mut controls: ResMut<Controls>,
) {
    let (window, board) = (egui.viewport_rect(), layout.board);
    if let Some(ground) = layout.ground.filter(|_| layout.has_bars) {
        let around = [
            window.with_max_y(board.top()),
            window.with_min_y(board.bottom()),
            Rect::from_min_max(pos2(window.left(), board.top() - 1.0), board.left_bottom() + egui::Vec2::Y),
            Rect::from_min_max(board.right_top() - egui::Vec2::Y, pos2(window.right(), board.bottom() + 1.0)),
        ];
        let shapes = around.map(|place| egui::Shape::rect_filled(place, 0, theme::ground()));
        let rounding = egui::Shape::rect_stroke(board, 12, (6.0, theme::ground()), egui::StrokeKind::Outside);
        // It goes underneath, since its outer edge would show as a dark hair.
        let shapes = layout.has_bars.then_some(rounding).into_iter().chain(shapes);
        egui.layer_painter(LayerId::background()).set(ground, shapes.collect::<Vec<_>>());
    }
    stage.shows_blackboard = layout.shows_blackboard;
    stage.set_area(
        bevy::math::Rect::new(board.left(), board.top(), board.right(), board.bottom()),
        egui.pixels_per_point(),
    );

    let ui = Layout::region(&egui, "board", board, egui::Layout::default());
    let response = ui.interact(board, Id::new("board-input"), Sense::CLICK | Sense::DRAG);
    let free_keys = if focus::is_covered(&egui) {
        Keys::None
    } else if egui.text_edit_focused() {
        Keys::Saving
    } else if egui.memory(|memory| memory.focused().is_some()) {
        Keys::Commands
    } else {
        Keys::All
    };
    // The Escape that closed a dialog must not also leave the game.
    let free_keys = free_keys.min(std::mem::replace(&mut layout.free_keys, free_keys));
    *controls = Controls::read(&response, &stage, free_keys);
}
