//! Keeps a quick Ctrl+S from being read as S.
//!
//! bevy_egui gives each key the modifiers that are down at the end of its frame. When frames are
//! slow, a whole chord can come and go within one.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::input::ModifierKeysState;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<HeldNow>().add_systems(
        PreUpdate,
        (
            wind_back.after(EguiInputSet::FocusContext).before(EguiInputSet::ReadBevyMessages),
            restore.after(EguiInputSet::ReadBevyMessages).before(EguiInputSet::WriteEguiEvents),
        ),
    );
}

#[derive(Resource, Default)]
struct HeldNow(ModifierKeysState);

/// Undoes what happened to the modifiers after this frame's last press of any other key.
fn wind_back(
    mut keys: MessageReader<KeyboardInput>,
    mut held: ResMut<ModifierKeysState>,
    mut now: ResMut<HeldNow>,
) {
    now.0 = *held;
    let mut then = *held;
    for key in keys.read().collect::<Vec<_>>().into_iter().rev() {
        let modifier = match key.logical_key {
            Key::Shift => &mut then.shift,
            Key::Control => &mut then.ctrl,
            Key::Alt => &mut then.alt,
            Key::Super | Key::Meta => &mut then.win,
            _ if key.state.is_pressed() => {
                *held = then;
                return;
            }
            _ => continue,
        };
        *modifier = key.repeat || !key.state.is_pressed();
    }
}

fn restore(mut held: ResMut<ModifierKeysState>, now: Res<HeldNow>) {
    *held = now.0;
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use bevy::input::ButtonState::{self, Pressed, Released};

    use super::*;

    /// Whether keys are read with Ctrl, in a frame that ends with Ctrl up.
    fn has_ctrl(frame: &[(Key, ButtonState)]) -> bool {
        let mut app = App::new();
        let world = app
            .add_message::<KeyboardInput>()
            .init_resource::<ModifierKeysState>()
            .init_resource::<HeldNow>()
            .world_mut();
        world.write_message_batch(frame.iter().cloned().map(|(logical_key, state)| KeyboardInput {
            key_code: KeyCode::KeyS,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }));
        world.run_system_once(wind_back).unwrap();
        let has_ctrl = world.resource::<ModifierKeysState>().ctrl;
        world.run_system_once(restore).unwrap();
        assert!(!world.resource::<ModifierKeysState>().ctrl);
        has_ctrl
    }

    #[test]
    fn a_key_has_the_modifiers_that_were_down_when_it_was_pressed() {
        let (ctrl, letter) = (|state| (Key::Control, state), |state| (Key::Character("s".into()), state));
        assert!(has_ctrl(&[ctrl(Pressed), letter(Pressed), ctrl(Released), letter(Released)]));
        assert!(!has_ctrl(&[ctrl(Pressed), ctrl(Released), letter(Pressed)]));
        assert!(!has_ctrl(&[letter(Pressed), ctrl(Pressed), ctrl(Released)]));
        assert!(!has_ctrl(&[ctrl(Released)]));
    }
}
