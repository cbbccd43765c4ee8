//! A wood's puzzle, in the editor.

use bevy_egui::egui::{Slider, Ui};

use crate::engine::Spec;
use crate::games::maze::{Fool, Puzzle};
use crate::gui::scenes::maze::lane::seat_name;
use crate::gui::ui::widgets::{dropdown, heading, note};
use crate::words::say;

/// `wolf` is the puzzle to set if the wolf is chosen.
pub(in crate::gui::scenes::maze) fn tools(ui: &mut Ui, puzzle: &mut Option<Puzzle>, wolf: Puzzle) {
    heading(ui, say!("outwit-editor"));
    let fool = Puzzle::Fool(Fool { agent: Fool::AGENTS[0], trees: 1, detour: 0 });
    let kinds = [None, Some(wolf), Some(fool), Some(Puzzle::Be)];
    let names = [say!("outwit-editor.none"), say!("outwit-wolf"), say!("outwit-fool"), say!("outwit-be")];
    let kind_of = |puzzle: &Option<Puzzle>| puzzle.as_ref().map(std::mem::discriminant);
    let shown = kinds.iter().position(|kind| kind_of(kind) == kind_of(puzzle)).unwrap_or(0);
    if let Some(picked) = dropdown(ui, "puzzle", &names[shown], &names).filter(|&picked| picked != shown) {
        *puzzle = kinds[picked];
    }
    match puzzle {
        Some(Puzzle::Wolf(..)) => _ = note(ui, say!("outwit-editor.wolf")),
        Some(Puzzle::Fool(fool)) => fool_tools(ui, fool),
        Some(Puzzle::Be) => _ = note(ui, say!("outwit-editor.be")),
        None => {}
    }
}

fn fool_tools(ui: &mut Ui, fool: &mut Fool) {
    let name = |agent| seat_name(&Spec::named(agent));
    if let Some(picked) = dropdown(ui, "fooled", name(fool.agent), &Fool::AGENTS.map(name)) {
        fool.agent = Fool::AGENTS[picked];
        fool.detour = 4 * Fool::least_detour(fool.agent);
    }
    ui.add(Slider::new(&mut fool.trees, 1..=Fool::MOST_TREES).text(say!("outwit-editor.trees")));
    let detours = Fool::least_detour(fool.agent)..=fool.detour.max(40);
    ui.add(Slider::new(&mut fool.detour, detours).text(say!("outwit-editor.detour")));
    if Fool::least_detour(fool.agent) == 0 {
        note(ui, say!("outwit-editor.fool"));
    }
}
