//! The keyboard's focus: always marked, always in view, and never lost under a sheet or a list.

use bevy::prelude::*;
use bevy_egui::egui::{self, FocusDirection, Id, Key, Response, Ui};

use super::{Egui, Hud, Screen, theme};
use crate::gui::app::HudSystems;

const USES_KEYBOARD: &str = "uses-keyboard";
const AWAITS_ESCAPE: &str = "awaits-escape";
pub(super) const FILE_DIALOG_IS_OPEN: &str = "file-dialog-is-open";

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Hud, (steer.before(HudSystems::Layout), mark.after(HudSystems::Overlays)));
}

/// Whether a sheet, or a list that the keyboard opened, has the focus to itself.
pub(crate) fn is_confined(context: &egui::Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether a sheet, a list or a file dialog lies over the screen.
pub(crate) fn is_covered(context: &egui::Context) -> bool {
    context.any_popup_open() || is_confined(context) || is_file_dialog_open(context)
}

/// For a page within a screen: whether Escape, or the browser's Back, asks to leave it.
pub(crate) fn goes_back(context: &egui::Context) -> bool {
    let frame = context.cumulative_frame_nr();
    context.data_mut(|data| data.insert_temp(Id::new(AWAITS_ESCAPE), frame));
    context.input(|input| input.key_pressed(Key::Escape))
}

/// Whether such a page was drawn in the last frame.
#[cfg(target_family = "wasm")]
pub(crate) fn awaits_escape(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(Id::new(AWAITS_ESCAPE))) == context.cumulative_frame_nr().checked_sub(1)
}

/// Whether the last thing pressed was a key.
fn uses_keyboard(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(Id::new(USES_KEYBOARD))).unwrap_or(false)
}

/// Gives a widget the focus, if the player has their hands on the keys.
pub(crate) fn offer(widget: &Response) {
    if uses_keyboard(&widget.ctx) {
        widget.request_focus();
    }
}

/// Keeps the focus on the `rows` of the list that has dropped down in `ui`, starting `at` one.
pub(crate) fn confine_to_list(ui: &Ui, rows: &[Response], at: usize) {
    if !uses_keyboard(ui.ctx()) || rows.is_empty() {
        return;
    }
    ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
    let row = match focused(ui.ctx()).filter(|widget| widget.layer_id == ui.layer_id()) {
        Some(widget) if rows.iter().any(|row| row.id == widget.id) => return,
        // The list's frame is a stop too, between the last row and the first.
        Some(_) if rows[0].lost_focus() => rows.len() - 1,
        Some(_) => 0,
        // Not in the frame that opens it, or the same Enter would choose the row too.
        None if ui.input(|input| !input.events.is_empty()) => return,
        None => at,
    };
    rows[row].request_focus();
}

/// Shows the contents of a scroll area, and scrolls to any of them that takes the focus.
pub(crate) fn keep_in_view(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let focused = ui.memory(|memory| memory.focused());
    let drawn = |ui: &Ui| ui.ctx().viewport(|viewport| viewport.this_pass.widgets.get(focused?).copied());
    let is_elsewhere = drawn(ui).is_some();
    contents(ui);
    let id = ui.id().with("focused");
    let earlier =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<Id>>(id), focused));
    if let Some(widget) = drawn(ui).filter(|widget| widget.layer_id == ui.layer_id())
        && !is_elsewhere
        && focused != earlier
    {
        ui.scroll_to_rect(widget.rect.expand(8.0), None);
    }
}

fn focused(context: &egui::Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// egui's arrow keys go to the nearest widget, even one that a sheet covers, and from no widget
/// they go nowhere. In both cases they act as Tab does.
fn steer(egui: Res<Egui>, screen: Res<State<Screen>>) {
    let pressed = |keys: &[Key]| egui.input(|input| keys.iter().any(|&key| input.key_pressed(key)));
    let is_clicked = egui.input(|input| input.pointer.any_pressed());
    if is_clicked || pressed(&[Key::Tab, Key::Enter, Key::Space]) {
        egui.data_mut(|data| data.insert_temp(Id::new(USES_KEYBOARD), !is_clicked));
    }
    let widget = focused(&egui);
    let is_adrift = widget.is_none() && *screen.get() == Screen::Menu;
    if !(is_confined(&egui) || is_adrift) || egui.text_edit_focused() || is_file_dialog_open(&egui) {
        return;
    }
    // A slider has its own use for left and right.
    let keys = if widget.is_some_and(|widget| widget.sense.senses_drag()) { 1 } else { 2 };
    if pressed(&[Key::ArrowDown, Key::ArrowRight][..keys]) {
        egui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    } else if pressed(&[Key::ArrowUp, Key::ArrowLeft][..keys]) {
        egui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
    }
}

/// One ring for every kind of widget, so that none can forget to show its focus.
fn mark(egui: Res<Egui>, mut earlier: Local<Option<Id>>) {
    let widget = focused(&egui);
    let id = widget.as_ref().map(|widget| widget.id);
    if std::mem::replace(&mut *earlier, id) != id {
        // Scrolling to it takes another frame.
        egui.request_repaint();
    }
    if let Some(widget) = widget.filter(|widget| widget.interact_rect.is_positive()) {
        let painter = egui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::new("focus")));
        // A dark ring around the light one shows on paper and on sky.
        painter.rect_stroke(
            widget.interact_rect.expand(3.5),
            10,
            (2.0, theme::paper::INK),
            egui::StrokeKind::Outside,
        );
        painter.rect_stroke(widget.interact_rect.expand(1.5), 8, theme::focus(), egui::StrokeKind::Outside);
    }
}

/// Whether the desktop's dialog is up. A browser's is a sheet like any other, or not ours at all.
pub(crate) fn is_file_dialog_open(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(egui::Id::new(FILE_DIALOG_IS_OPEN))).unwrap_or(false)
}
