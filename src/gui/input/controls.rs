//! The pointer and the keys, as the board sees them: whatever a panel or dialog took is gone.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use crate::games::sliding::Way;
use crate::gui::app::Egui;
use crate::gui::board::Stage;

/// Which keys the panels leave to the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keys {
    None,
    /// A text field has the focus, and has no use for Ctrl+S.
    Saving,
    /// A button has the focus, and has no use for function keys or those with Ctrl.
    Commands,
    All,
}

/// This frame's input. Places are in the picture's units.
#[derive(Resource, Default)]
pub(crate) struct Controls {
    /// Where the pointer is, if it is over the board or dragging from it.
    pub pointer: Option<Vec2>,
    /// The main button went down here.
    pub pressed: Option<Vec2>,
    /// The main button went down and came up here, with no drag between.
    pub clicked: Option<Vec2>,
    /// The main button went down on the board and is still down.
    pub is_held: bool,
    /// How far the pointer was dragged since the last frame, with any button.
    pub dragged: Vec2,
    /// What the wheel or a pinch asks the scale to be multiplied by.
    pub zoom: f32,
    /// Whether the pointer moved, as against the board moving under it.
    pub has_moved: bool,
    /// Each with whether it is only the system repeating a key that is held.
    keys_pressed: Vec<(Key, bool)>,
    keys_with_command: Vec<Key>,
    keys_held: Vec<Key>,
}

impl Controls {
    /// Whether a key went down, or repeated, with neither Ctrl nor Cmd.
    pub fn key(&self, key: Key) -> bool {
        self.keys_pressed.iter().any(|&(pressed, _)| pressed == key)
    }

    pub fn is_repeat(&self) -> bool {
        self.keys_pressed.iter().any(|&(_, is_repeat)| is_repeat)
    }

    /// Whether a key went down with Ctrl, or Cmd on a Mac.
    pub fn command(&self, key: Key) -> bool {
        self.keys_with_command.contains(&key)
    }

    /// The arrow key, or W, A, S or D, that went down: one step in x and y, with y downward.
    pub fn arrow(&self) -> Option<IVec2> {
        self.keys_pressed.iter().find_map(|&(key, _)| direction_of(key))
    }

    pub fn way(&self) -> Option<Way> {
        Way::from_heading(self.arrow()?.as_vec2())
    }

    /// As [`Self::arrow`], for a key that is being held.
    pub fn held_arrow(&self) -> Option<IVec2> {
        self.keys_held.iter().find_map(|&key| direction_of(key))
    }

    pub(crate) fn holds(&self, key: Key) -> bool {
        self.keys_held.contains(&key)
    }

    /// Takes all of it, and leaves only some keys to the game.
    pub fn take_leaving(&mut self, is_left: impl Fn(Key) -> bool) -> Self {
        let keys_pressed = self.keys_pressed.iter().copied().filter(|&(key, _)| is_left(key)).collect();
        let keys_with_command = self.keys_with_command.iter().copied().filter(|&key| is_left(key)).collect();
        std::mem::replace(self, Self { zoom: 1.0, keys_pressed, keys_with_command, ..default() })
    }

    pub(crate) fn read(board: &egui::Response, stage: &Stage, free_keys: Keys) -> Self {
        let to_board = |egui::Pos2 { x, y }| {
            if stage.shows_blackboard { vec2(x, y) } else { stage.to_board(vec2(x, y)) }
        };
        let scale = if stage.shows_blackboard { 1.0 } else { stage.view().scale };
        let pointer = board.interact_pointer_pos().or(board.hover_pos()).map(to_board);
        let mut controls = Self {
            pointer,
            clicked: pointer.filter(|_| board.clicked()),
            dragged: vec2(board.drag_delta().x, board.drag_delta().y) / scale,
            zoom: 1.0,
            ..default()
        };
        let (is_hovered, owns_button) = (board.hovered(), board.is_pointer_button_down_on());
        board.ctx.input(|input| {
            controls.is_held = owns_button && input.pointer.primary_down();
            controls.has_moved = input.pointer.delta() != egui::Vec2::ZERO;
            if input.pointer.primary_pressed() && (owns_button || controls.clicked.is_some()) {
                controls.pressed = input.pointer.press_origin().map(to_board).or(pointer);
            }
            if is_hovered {
                controls.zoom = input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp();
            }
            if free_keys > Keys::None {
                controls.read_keys(input);
            }
            if free_keys < Keys::All {
                controls.keys_held.clear();
                controls.keys_pressed.retain(|(key, _)| (Key::F1..=Key::F12).contains(key));
            }
            if free_keys < Keys::Commands {
                controls.keys_pressed.clear();
                controls.keys_with_command.retain(|&key| key == Key::S);
            }
        });
        controls
    }

    fn read_keys(&mut self, input: &egui::InputState) {
        self.keys_held.extend(input.keys_down.iter().filter(|_| !input.modifiers.command));
        for event in &input.events {
            match event {
                egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    self.keys_with_command.push(*key)
                }
                egui::Event::Key { key, pressed: true, repeat, .. } => {
                    self.keys_pressed.push((*key, *repeat))
                }
                egui::Event::Copy => self.keys_with_command.push(Key::C),
                _ => {}
            }
        }
    }
}

/// Each key acts on what the one before it has done, so those that share a slow frame wait their turn.
pub(crate) fn one_key_a_frame(
    mut controls: ResMut<Controls>,
    egui: Res<Egui>,
    mut waiting: Local<VecDeque<(Key, bool)>>,
) {
    for (key, is_repeat) in controls.keys_pressed.drain(..) {
        if !is_repeat || waiting.is_empty() {
            waiting.push_back((key, is_repeat));
        }
    }
    controls.keys_pressed.extend(waiting.pop_front());
    if !waiting.is_empty() {
        egui.request_repaint();
    }
}

fn direction_of(key: Key) -> Option<IVec2> {
    match key {
        Key::ArrowUp | Key::W => Some(IVec2::NEG_Y),
        Key::ArrowRight | Key::D => Some(IVec2::X),
        Key::ArrowDown | Key::S => Some(IVec2::Y),
        Key::ArrowLeft | Key::A => Some(IVec2::NEG_X),
        _ => None,
    }
}
