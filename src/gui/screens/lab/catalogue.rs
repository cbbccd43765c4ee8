//! The lessons and the trees on offer: the shipped ones, and those among the user's levels.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::replies::{Replies, export_button};
use crate::files::Source;
use crate::gui::app::intents::{Intent, ListLessons, OpenFile, OpenInLab};
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{dropdown, heading, note, sheet};
use crate::lab::LabFile;
use crate::lab::lesson::Lesson;
use crate::words::{Caption, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Hud, list.in_set(HudSystems::Overlays).run_if(resource_exists::<OnOffer>));
    app.add_observer(|_: On<ListLessons>, library: Library, mut commands: Commands| {
        commands.insert_resource(OnOffer(entries(&library)));
    });
}

/// While the list of lessons is open.
#[derive(Resource)]
struct OnOffer(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    name: Caption,
    /// A lesson's, for the profile. A tree has none.
    id: Option<String>,
    is_shipped: bool,
    open: Intent,
}

impl Entry {
    /// It reads only the name, so that a broken file is listed too.
    fn of(source: &Source, is_shipped: bool, open: Intent) -> Self {
        let (name, is_tree) = LabFile::heading(source);
        Self { name, id: (!is_tree).then(|| Lesson::id_of(&source.file)), is_shipped, open }
    }
}

static SHIPPED: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let sources = ["lessons", "trees", "graphs"].map(LabFile::shipped_in).concat();
    sources.iter().map(|source| Entry::of(source, true, OpenInLab(source.clone(), None).into())).collect()
});

fn entries(library: &Library) -> Vec<Entry> {
    let own = library.listings().filter_map(|listing| {
        Some(Entry::of(listing.for_lab.as_deref()?, false, OpenFile(listing.path.clone()?).into()))
    });
    SHIPPED.iter().cloned().chain(own).collect()
}

/// What opens the shipped lesson after this one.
pub(super) fn after(lesson: &Lesson) -> Option<Intent> {
    let mut later = SHIPPED.iter().skip_while(|entry| entry.id.as_ref() != Some(&lesson.id));
    later.nth(1).filter(|entry| entry.id.is_some()).map(|entry| entry.open.clone())
}

pub(super) fn subject_list(
    ui: &mut Ui,
    commands: &mut Commands,
    [name, about]: [&Caption; 2],
    library: &Library,
) {
    let trees: Vec<_> = entries(library).into_iter().filter(|entry| entry.id.is_none()).collect();
    heading(ui, say!("lab-trees"));
    let names: Vec<_> = trees.iter().map(|tree| tree.name.shown()).collect();
    if let Some(picked) = dropdown(ui, "tree", name.shown(), &names) {
        trees[picked].open.trigger(commands);
    }
    if !about.text.is_empty() {
        note(ui, about.shown());
    }
}

fn list(
    mut commands: Commands,
    egui: Res<Egui>,
    (persistence, replies): (Res<Persistence>, Res<Replies>),
    on_offer: Res<OnOffer>,
) {
    let (mut is_open, mut chosen) = (true, None);
    sheet(&egui, say!("lessons"), 900.0, &mut is_open, |ui| {
        note(ui, say!("lessons.about"));
        let sections: [(_, fn(&Entry) -> bool); 3] = [
            (None, |entry| entry.is_shipped && entry.id.is_some()),
            (Some(say!("lessons.own")), |entry| !entry.is_shipped && entry.id.is_some()),
            (Some(say!("lab-trees")), |entry| entry.id.is_none()),
        ];
        for (title, belongs) in sections {
            let entries: Vec<_> = on_offer.0.iter().filter(|entry| belongs(entry)).collect();
            title.iter().filter(|_| !entries.is_empty()).for_each(|title| heading(ui, title));
            let count = ((ui.available_width() / 270.0) as usize).max(1);
            ui.columns(count, |columns| {
                for (index, entry) in entries.iter().enumerate() {
                    let ui = &mut columns[index / entries.len().div_ceil(count)];
                    let is_finished = entry
                        .id
                        .as_ref()
                        .is_some_and(|id| persistence.settings().finished_lessons.contains(id));
                    let number = if title.is_none() { format!("{}. ", index + 1) } else { String::new() };
                    let tick = RichText::new(if is_finished { "✓" } else { "" }).color(theme::highlight());
                    let row = egui::Button::new(number + &entry.name.shown()).right_text(tick).truncate();
                    if ui.add_sized([ui.available_width(), 28.0], row).clicked() {
                        chosen = Some(entry.open.clone());
                    }
                }
            });
        }
        export_button(ui, &mut commands, &replies);
    });
    if !is_open || chosen.is_some() {
        commands.remove_resource::<OnOffer>();
    }
    chosen.inspect(|intent| intent.trigger(&mut commands));
}
