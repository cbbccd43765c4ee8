//! Keeps one entity for each mark of the picture, and moves it.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Stage;
use super::motion::{Motion, Pose};
use super::textures::Textures;
use crate::gui::loading::Shipped;
use crate::gui::theme::to_bevy;
use crate::picture::{Mark, MarkId, Shape};

/// Which mark of successive pictures an entity stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    /// A tile, a stone, Caperucita: it keeps its entity as it moves.
    Lasting(MarkId),
    /// Scenery, which takes whichever entity is next.
    Nth(usize),
}

/// A mark on the board.
#[derive(Component)]
pub(crate) struct Placed {
    role: Role,
    is_text: bool,
    motion: Motion,
    depth: f32,
    /// Board units to one of the entity's own. Text is laid out in pixels, to stay sharp.
    unit: f32,
}

type Look<'a> = (Entity, &'a mut Placed, Option<&'a mut Sprite>, Option<(&'a mut Text2d, &'a mut TextFont)>);

/// Spawns, changes and despawns entities until they are the picture's marks.
pub(super) fn match_picture(
    mut commands: Commands,
    stage: Res<Stage>,
    mut placed: Query<Look>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    shipped: Option<Res<Shipped>>,
    time: Res<Time<Real>>,
) {
    let Some(shipped) = shipped.filter(|_| stage.is_stale) else { return };
    let mut spare: HashMap<_, _> =
        placed.iter().map(|(entity, placed, ..)| ((placed.role, placed.is_text), entity)).collect();
    let is_first_picture = spare.is_empty();
    let (now, pixels) = (time.elapsed_secs_f64(), stage.wanted_view().scale * stage.density);
    let marks = stage.picture.in_draw_order();
    let mut scenery_counts = [0, 0];

    for (order, mark) in marks.iter().enumerate() {
        let text = lettering(mark, pixels, &shipped);
        let is_text = text.is_some();
        let role = mark.id.map(Role::Lasting).unwrap_or_else(|| {
            scenery_counts[usize::from(is_text)] += 1;
            Role::Nth(scenery_counts[usize::from(is_text)])
        });
        let glide = if mark.id.is_some() && !is_first_picture { stage.glide() } else { 0.0 };
        let mut place = Placed {
            role,
            is_text,
            motion: if glide > 0.0 {
                Motion::appearing(Pose::of(mark), now, glide)
            } else {
                Motion::at_rest(Pose::of(mark))
            },
            depth: 900.0 * order as f32 / marks.len() as f32,
            unit: if is_text { mark.size.y / font_pixels(mark, pixels) } else { 1.0 },
        };
        let mut sprite = || textures.sprite(mark, pixels, &mut images);
        let Some((_, mut old, old_sprite, old_text)) =
            spare.remove(&(role, is_text)).and_then(|entity| placed.get_mut(entity).ok())
        else {
            match text {
                Some(text) => commands.spawn((place, text)),
                None => commands.spawn((place, sprite())),
            };
            continue;
        };
        place.motion = old.motion;
        place.motion.retarget(Pose::of(mark), now, glide);
        *old = place;
        if let Some(mut old_sprite) = old_sprite {
            *old_sprite = sprite();
        }
        if let Some(((mut old_words, mut old_font), (words, font))) = old_text.zip(text) {
            // Text that is touched is laid out again.
            if old_words.0 != words.0 {
                *old_words = words;
            }
            old_font.set_if_neq(font);
        }
    }
    spare.into_values().for_each(|entity| commands.entity(entity).despawn());
    textures.sweep();
}

fn lettering(mark: &Mark, pixels: f32, shipped: &Shipped) -> Option<(Text2d, TextFont)> {
    let Shape::Text(words) = &mark.shape else { return None };
    let font = TextFont {
        font: shipped.font.clone().into(),
        font_size: font_pixels(mark, pixels).into(),
        ..default()
    };
    Some((Text2d::new(words), font))
}

/// Each font size has its own glyph atlas, so large sizes come in steps.
fn font_pixels(mark: &Mark, pixels: f32) -> f32 {
    match (mark.size.y * pixels).clamp(4.0, 256.0) {
        small @ ..32.0 => small.round(),
        large => (large / 8.0).ceil() * 8.0,
    }
}

/// Puts each entity where its motion has got to. The camera's origin is the window's top left.
pub(super) fn animate(
    mut stage: ResMut<Stage>,
    mut placed: Query<(&Placed, &mut Transform, Option<&mut Sprite>, Option<&mut TextColor>)>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut was_moving: Local<bool>,
) {
    if !std::mem::take(&mut stage.is_stale) && !*was_moving {
        return;
    }
    let now = time.elapsed_secs_f64();
    *was_moving = false;
    for (placed, mut transform, sprite, text_colour) in &mut placed {
        let pose = placed.motion.pose(now);
        *was_moving |= !placed.motion.is_over(now);
        let point = stage.to_screen(pose.centre);
        transform.set_if_neq(Transform {
            translation: vec3(point.x, -point.y, placed.depth),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: Vec2::splat(stage.view().scale * placed.unit * pose.growth).extend(1.0),
        });
        if let Some(mut sprite) = sprite {
            sprite.color = to_bevy(pose.colour);
        }
        if let Some(mut colour) = text_colour {
            colour.set_if_neq(TextColor(to_bevy(pose.colour)));
        }
    }
    redraw.write(RequestRedraw);
}
