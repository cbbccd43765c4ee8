//! The Lab's top bar: the way out, the title, a tab for each view, and the way to Play.

use bevy::prelude::{Commands, Res, ResMut, Single};
use bevy_egui::egui::{self, Align, RichText, Ui, vec2};

use super::Staged;
use super::lesson::Course;
use super::tools::ExportTable;
use crate::export::StillFormat;
use crate::gui::app::intents::{
    CopyGame, EditGame, Exit, ExportAnimation, ExportPicture, HowToPlay, Intent, Leave, ListLessons,
    OpenSettings, Paste, SaveGame, ShareLink, SwitchProjector, WriteAgent,
};
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, Mode, TurnTo};
use crate::gui::frame::{Layout, Panel};
use crate::gui::ui::dialogs::pick_level;
use crate::gui::ui::theme::{self, Theme};
use crate::gui::ui::widgets::{button, dropdown, menu, tabs};
use crate::lab::{LabView, Subject, title_of_program};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, say};

const TAB_WIDTH: f32 = 78.0;

pub(super) fn show(
    mut commands: Commands,
    egui: Res<Egui>,
    (staged, session, course): (Res<Staged>, Option<Res<Session>>, Option<Single<&Course>>),
    (lab, mut layout): (LabState, ResMut<Layout>),
) {
    let session = session.filter(|_| staged.subject.kind().is_some());
    let title = match (&course, &session) {
        (Some(course), _) => course.lesson.name.shown(),
        (_, Some(session)) if !layout.is_narrow && lab.view.searches() == 0 => session.title(),
        _ if lab.view == LabView::Graph => {
            let [search, _] = staged.searches();
            let title = staged.subject.searches().entry(&search.name).map(|entry| entry.title());
            format!(
                "{} · {}",
                staged.subject.name().shown(),
                title.unwrap_or_else(|_| title_of_program(&search))
            )
        }
        _ => staged.subject.name().shown(),
    };
    let views = LabView::offered(&staged.subject);
    // A lesson about a walker has no search for the other tabs to show.
    let is_of_walker = course.as_ref().is_some_and(|course| {
        let exhibit = &course.current().exhibit;
        exhibit.view.searches() == 0 && exhibit.subject.kind() == Some(crate::games::GameKind::Maze)
    });
    let titles: Vec<Phrase> = views.iter().map(|view| view.title()).collect();
    let (shown, is_free) = (views.iter().position(|view| *view == lab.view), !lab.hides_answer());
    let (ref mut ui, second_row) = layout.top_rows(&egui);
    let is_play_test = session.as_ref().is_some_and(|session| session.is_play_test);
    if button(ui, format!("‹ {}", if is_play_test { say!("ui-back-to-editor") } else { say!("ui-menu") }))
        .clicked()
    {
        commands.trigger(Leave);
    }

    // The end is filled from the left, so that Tab goes through it in order. Its width is last frame's.
    let (whole, width_id) = (ui.available_rect_before_wrap(), egui::Id::new("lab-bar-width"));
    let width = egui.data(|data| data.get_temp(width_id)).unwrap_or(0.0);
    let place = whole.with_min_x((whole.right() - width).max(whole.left()));
    let end = &mut Layout::region(&egui, "lab-bar-end", place, egui::Layout::left_to_right(Align::Center));
    end.spacing_mut().item_spacing.x = 6.0;
    let mut picked = None;
    let mut show_tabs = |ui: &mut Ui, width: f32| {
        ui.add_enabled_ui(is_free && !is_of_walker, |ui| {
            ui.allocate_ui(vec2(width, 30.0), |ui| {
                ui.spacing_mut().interact_size.y = 30.0;
                picked = match width / views.len() as f32 >= 62.0 {
                    true => tabs(ui, &titles, shown),
                    false => dropdown(ui, "lab-view", lab.view.title(), &titles),
                };
            });
        });
    };
    match second_row {
        None => {
            // A lesson's title matters more than six tabs.
            let is_short = course.is_some() && views.len() > 3 && whole.width() < 1100.0;
            show_tabs(end, if is_short { 120.0 } else { TAB_WIDTH * views.len() as f32 });
            end.add_space(if whole.width() > 1100.0 { 40.0 } else { 6.0 });
            layout.panel_button(end, Panel::Setup, say!("ui-drawer-setup"));
        }
        Some(mut row) => {
            let ui = &mut row;
            layout.panel_button(ui, Panel::Setup, say!("ui-drawer-setup"));
            let has_details = staged.subject.graph().is_none() || lab.view == LabView::Tree;
            show_tabs(
                ui,
                (ui.available_width() - if has_details { 110.0 } else { 0.0 })
                    .min(TAB_WIDTH * views.len() as f32),
            );
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| match lab.view {
                _ if lab.has_lesson() && !layout.is_upright => {}
                LabView::Board => layout.panel_button(ui, Panel::Mind, say!("ui-drawer-mind")),
                LabView::Compare | LabView::Graph => {}
                _ => layout.panel_button(ui, Panel::Mind, say!("lab-details")),
            });
        }
    }
    if whole.width() > 1100.0 && button(end, say!("link-share")).clicked() {
        commands.trigger(ShareLink);
    }
    more(&button(end, say!("ui-more")), &mut commands, &staged.subject, &lab);
    if session.is_some() {
        let to_play =
            end.add_enabled_ui(is_free, |ui| button(ui, format!("{} ›", say!("lab-to-play")))).inner;
        if to_play.on_hover_text(say!("lab-to-play.help")).clicked() {
            commands.trigger(TurnTo(Mode::Play));
        }
    }
    if (end.min_rect().width() - width).abs() > 0.5 {
        egui.data_mut(|data| data.insert_temp(width_id, end.min_rect().width()));
        egui.request_repaint();
    }
    let room = whole.with_max_x((place.left() - 8.0).max(whole.left()));
    let title = RichText::new(title).font(theme::bold(if layout.is_narrow { 14.0 } else { 17.0 }));
    Layout::region(&egui, "lab-title", room, egui::Layout::left_to_right(Align::Center))
        .add(egui::Label::new(title).truncate());

    if let Some(view) = picked.map(|index| views[index]).filter(|view| *view != lab.view) {
        if view == LabView::Board || lab.view == LabView::Board {
            layout.folds_setup = view != LabView::Board || lab.has_lesson();
        }
        commands.insert_resource(Lab { view, ..**lab });
    }
}

/// Saving, sharing and the rest, behind one button.
fn more(button: &egui::Response, commands: &mut Commands, subject: &Subject, lab: &Lab) {
    let (is_game, is_board) = (subject.kind().is_some(), lab.view == LabView::Board);
    let entries: [(bool, String, Intent); _] = [
        (true, say!("lessons"), ListLessons.into()),
        (true, say!("write-agent"), WriteAgent.into()),
        (true, say!("lab-projector"), SwitchProjector.into()),
        (is_board, say!("ui-how-to-play"), HowToPlay.into()),
        (true, say!("link-share"), ShareLink.into()),
        (true, if is_game { say!("ui-save-game") } else { say!("lab-tool.save") }, SaveGame.into()),
        (true, say!("ui-open-file"), pick_level().into()),
        (true, say!("ui-export-picture"), ExportPicture(StillFormat::Png).into()),
        (true, say!("ui-export-drawing"), ExportPicture(StillFormat::Svg).into()),
        (subject.graph().is_some(), say!("step-table.export"), ExportTable.into()),
        (is_board, say!("ui-export-animation"), ExportAnimation.into()),
        (true, say!("ui-copy-position"), CopyGame.into()),
        (true, say!("ui-paste-position"), Paste.into()),
        (is_game, say!("ui-edit-level"), EditGame.into()),
        (true, say!("ui-settings"), OpenSettings.into()),
        (!IS_BROWSER, say!("ui-exit"), Exit.into()),
    ];
    let entries: Vec<_> = entries.into_iter().filter(|(is_offered, ..)| *is_offered).collect();
    let picked = menu(button, Theme::Panel, entries.iter().map(|(_, label, _)| label));
    picked.inspect(|&picked| entries[picked].2.trigger(commands));
}
