//! Lists to choose from: a topic's lessons, and the trees and graphs, with those among the user's levels.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::files::Source;
use crate::gui::app::intents::{Intent, OpenFile, OpenInLab};
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{dropdown, heading, note, sheet};
use crate::lab::LabFile;
use crate::lab::lesson::Lesson;
use crate::lab::topics::{Topic, course};
use crate::words::{Caption, say};

#[derive(Event, Clone)]
pub(super) struct ListTopic(pub &'static Topic);

#[derive(Event, Clone)]
pub(super) struct ListExamples;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Hud, list.in_set(HudSystems::Overlays).run_if(resource_exists::<OnOffer>));
    app.add_observer(|asked: On<ListTopic>, mut commands: Commands| {
        let lessons = asked.0.lessons.iter().map(|lesson| Offer::shipped(&lesson.source));
        commands.insert_resource(OnOffer(asked.0.name.shown(), lessons.collect()));
    });
    app.add_observer(|_: On<ListExamples>, library: Library, mut commands: Commands| {
        commands.insert_resource(OnOffer(say!("lab-door.examples"), examples(&library)));
    });
}

/// The list that is open, and its title.
#[derive(Resource)]
struct OnOffer(String, Vec<Offer>);

struct Offer {
    name: Caption,
    /// A lesson's, for the profile. A tree or a graph has none.
    id: Option<String>,
    is_shipped: bool,
    open: Intent,
}

impl Offer {
    /// It reads only the name, so that a broken file is listed too.
    fn of(source: &Source, is_shipped: bool, open: Intent) -> Self {
        let (name, is_tree) = LabFile::heading(source);
        Self { name, id: (!is_tree).then(|| Lesson::id_of(&source.file)), is_shipped, open }
    }

    fn shipped(source: &Source) -> Self {
        Self::of(source, true, OpenInLab(source.clone(), None).into())
    }
}

fn examples(library: &Library) -> Vec<Offer> {
    static SHIPPED: std::sync::LazyLock<Vec<Source>> =
        std::sync::LazyLock::new(|| ["graphs", "trees"].map(LabFile::shipped_in).concat());
    let own = library.listings().filter_map(|listing| {
        Some(Offer::of(listing.for_lab.as_deref()?, false, OpenFile(listing.path.clone()?).into()))
    });
    SHIPPED.iter().map(Offer::shipped).chain(own).collect()
}

/// What opens the shipped lesson after this one.
pub(super) fn after(lesson: &Lesson) -> Option<Intent> {
    let next = course().skip_while(|shipped| shipped.id != lesson.id).nth(1)?;
    Some(OpenInLab(next.source.clone(), None).into())
}

pub(super) fn subject_list(
    ui: &mut Ui,
    commands: &mut Commands,
    [name, about]: [&Caption; 2],
    library: &Library,
) {
    // Each is read for its name, so only once they have changed.
    let id = egui::Id::new(("examples", library.listings().count()));
    let known = ui.data(|data| data.get_temp::<std::sync::Arc<[Offer]>>(id));
    let trees =
        known.unwrap_or_else(|| examples(library).into_iter().filter(|offer| offer.id.is_none()).collect());
    ui.data_mut(|data| data.insert_temp(id, trees.clone()));
    heading(ui, say!("lab-trees"));
    let names: Vec<_> = trees.iter().map(|tree| tree.name.shown()).collect();
    if let Some(picked) = dropdown(ui, "tree", name.shown(), &names) {
        trees[picked].open.trigger(commands);
    }
    if !about.text.is_empty() {
        note(ui, about.shown());
    }
}

fn list(mut commands: Commands, egui: Res<Egui>, persistence: Res<Persistence>, on_offer: Res<OnOffer>) {
    let (OnOffer(title, offers), mut is_open, mut chosen) = (&*on_offer, true, None);
    sheet(&egui, title, 440.0, &mut is_open, |ui| {
        for group in offers.chunk_by(|one, other| one.is_shipped == other.is_shipped) {
            if !group[0].is_shipped {
                heading(ui, say!("lessons.own"));
            }
            for offer in group {
                let finished = &persistence.settings().finished_lessons;
                let tick = if offer.id.as_ref().is_some_and(|id| finished.contains(id)) { "✓" } else { "" };
                let row = egui::Button::new(RichText::new(offer.name.shown()).size(15.0)).truncate();
                let row = row.right_text(RichText::new(tick).color(theme::highlight()));
                if ui.add_sized([ui.available_width(), 38.0], row).clicked() {
                    chosen = Some(&offer.open);
                }
            }
        }
    });
    if !is_open || chosen.is_some() {
        commands.remove_resource::<OnOffer>();
    }
    chosen.inspect(|intent| intent.trigger(&mut commands));
}
