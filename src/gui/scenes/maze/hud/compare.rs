//! Chooses the maps, the agents and the runs of the classic experiment.

use bevy::prelude::{Commands, Component, Res, ResMut, Single};
use bevy_egui::egui::Ui;

use super::forms::{Forms, Sheet, switches};
use crate::games::GameKind;
use crate::games::maze::MazeLevel;
use crate::games::one_player::{Comparison, Subject, Task};
use crate::gui::app::library::Library;
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, OnScreen};
use crate::gui::scenes::maze::lane::seat_name;
use crate::gui::scenes::shared::ExperimentSheet;
use crate::gui::ui::widgets::{button, heading, note, primary_button, sheet, tabs};
use crate::words::{Decimal, say};

const RUNS: [u32; 4] = [1, 10, 100, 1000];

#[derive(Clone, Copy, Default, PartialEq)]
enum Maps {
    #[default]
    This,
    Classic,
    Chosen,
    Fresh,
}

#[derive(Component, Default)]
#[require(OnScreen)]
pub(in crate::gui::scenes::maze) struct Comparing {
    maps: Maps,
    chosen_ids: Vec<String>,
    /// An index into [`RUNS`], if not the usual.
    runs: Option<usize>,
    experiment: Option<ExperimentSheet<MazeLevel>>,
}

pub(in crate::gui::scenes::maze) fn spawn_comparison(mut commands: Commands) {
    commands.spawn(Comparing::default());
}

impl Comparing {
    fn form(&mut self, ui: &mut Ui, forms: &mut Forms, session: &Session, library: &Library) {
        const CHOICES: [Maps; 4] = [Maps::This, Maps::Classic, Maps::Chosen, Maps::Fresh];
        heading(ui, say!("maze-maps"));
        let labels = [
            say!("maze-maps.this"),
            say!("maze-maps.classic"),
            say!("maze-maps.chosen"),
            say!("maze-maps.fresh"),
        ];
        if let Some(picked) = tabs(ui, &labels, CHOICES.iter().position(|&maps| maps == self.maps)) {
            self.maps = CHOICES[picked];
        }
        let listed = || {
            library
                .of_kind(GameKind::Maze)
                .filter_map(|entry| Some((&entry.id, entry.level.as_deref().ok()?)))
        };
        if self.maps == Maps::Chosen {
            let ids: Vec<String> = listed().map(|(id, _)| id.clone()).collect();
            switches(ui, &ids, &mut self.chosen_ids, |id| {
                library.get(id).map(|entry| entry.name()).unwrap_or_default()
            });
        } else if self.maps == Maps::Fresh {
            note(ui, say!("maze-maps.fresh-how"));
            forms.recipe_fields(ui);
        }
        heading(ui, say!("maze-agents"));
        let agents = forms.line_up(ui, false);
        heading(ui, say!("maze-runs"));
        let usual = self.runs.unwrap_or(2);
        self.runs = tabs(ui, &RUNS.map(|runs| Decimal(runs.into(), 0)), Some(usual)).or(self.runs);

        let levels: Vec<_> = match self.maps {
            Maps::This => vec![&session.level],
            Maps::Classic => listed()
                .filter(|(id, _)| id.starts_with("maze/") && id.contains("-classic-"))
                .map(|(_, level)| level)
                .collect(),
            Maps::Chosen => {
                listed().filter(|(id, _)| self.chosen_ids.contains(id)).map(|(_, level)| level).collect()
            }
            Maps::Fresh => Vec::new(),
        };
        let fixed = levels.into_iter().filter_map(|level| {
            Some((level.name.clone(), Subject::Level(level.setup.get::<MazeLevel>()?.clone())))
        });
        let fresh = (self.maps == Maps::Fresh)
            .then(|| (forms.recipe.family(), Subject::Recipe(forms.recipe.flags())));
        let maps: Vec<_> = fixed.chain(fresh).collect();
        ui.add_space(4.0);
        if ui
            .add_enabled_ui(!maps.is_empty() && !agents.is_empty(), |ui| {
                primary_button(ui, say!("maze-compare.start")).clicked()
            })
            .inner
        {
            let comparison = Comparison {
                subjects: maps,
                tasks: agents.into_iter().map(Task::new).collect(),
                runs: RUNS[usual],
                seed: session.seed,
            };
            self.experiment = Some(ExperimentSheet::start(comparison));
        }
    }
}

pub(in crate::gui::scenes::maze) fn comparison_sheet(
    mut commands: Commands,
    egui: Res<Egui>,
    mut comparing: Single<&mut Comparing>,
    mut forms: ResMut<Forms>,
    session: Res<Session>,
    library: Library,
) {
    let mut open = forms.sheet == Some(Sheet::Compare);
    sheet(&egui, say!("maze-compare"), 860.0, &mut open, |ui| {
        comparing.experiment.take_if(|_| button(ui, say!("maze-compare.change")).clicked());
        let Some(experiment) = &mut comparing.experiment else {
            return comparing.form(ui, &mut forms, &session, &library);
        };
        note(ui, say!("maze-compare.legend"));
        experiment.show(ui, &mut commands, seat_name);
    });
    forms.sheet.take_if(|sheet| *sheet == Sheet::Compare && !open);
}
