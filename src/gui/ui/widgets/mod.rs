//! The pieces that panels are made of, so that every game looks alike.

mod agent_picker;
mod buttons;
mod figure_table;
mod figures;
mod job;
mod menu;
mod painted;
mod pills;
mod sheet;
mod sliders;
mod text;

pub(crate) use agent_picker::{Seating, agent_picker};
pub(crate) use buttons::{button, button_row, dropdown, primary_button, tabs, toggle, with_buttons};
pub(crate) use figure_table::figure_table;
pub(crate) use figures::{bar, bar_titles, chart, export_links, figure_row, low_chart};
pub(crate) use job::{progress_bar, two_columns};
pub(crate) use menu::menu;
pub(crate) use painted::{column, fitted, floating, galley, galleys, grid, leaf, portrait, stars};
pub(crate) use pills::{Look, column_height, pill, pill_column, pill_row, round_button};
pub(crate) use sheet::{Answer, ask, sheet};
pub(crate) use sliders::{fine_slider, with_decimals};
pub(crate) use text::{
    alert, capitalised, card, fitted_listing, heading, listing, note, problems, reason, room_below,
};
