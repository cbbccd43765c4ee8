//! Keeps a child entity, a sprite or a text, for each mark of a drawing.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::motion::{Motion, Pose};
use super::textures::Textures;
use super::{Drawing, OnBlackboard, Stage};
use crate::gui::app::Screen;
use crate::gui::app::lab::LabState;
use crate::gui::app::loading::Shipped;
use crate::picture::{Identity, Mark, Shape, in_draw_order};

/// The depth that each layer takes up. The camera sees 1,000.
const LAYER_DEPTH: f32 = 3.5;

/// Which mark of successive drawings an entity stands for: the `nth` of those alike.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Role {
    /// Scenery has none, and takes whichever entity is next.
    identity: Option<(Identity, u8)>,
    is_text: bool,
    nth: usize,
}

type Look<'a> =
    (&'a Role, &'a mut Motion, Option<&'a mut Sprite>, Option<(&'a mut Text2d, &'a mut TextFont)>);

/// Redoes the drawings that have changed or, after a zoom, all of them: art is painted at the size shown.
pub(super) fn match_drawings(
    mut commands: Commands,
    drawings: Query<(Entity, Ref<Drawing>, Option<&Children>, Has<OnBlackboard>)>,
    mut looks: Query<Look>,
    (mut stage, shipped, time): (ResMut<Stage>, Option<Res<Shipped>>, Res<Time<Real>>),
    (mut textures, mut images): (ResMut<Textures>, ResMut<Assets<Image>>),
    (lab, screen): (LabState, Res<State<Screen>>),
    mut painted_as: Local<(f32, bool)>,
) {
    let Some(shipped) = shipped else { return };
    let (now, pixels) = (time.elapsed_secs_f64(), stage.wanted_view().scale * stage.density);
    let shows_notation = lab.is_open() || *screen.get() == Screen::Editor;
    let is_stale = std::mem::replace(&mut *painted_as, (pixels, shows_notation)) != (pixels, shows_notation);
    for (parent, drawing, children, is_in_points) in
        drawings.iter().filter(|(_, drawing, ..)| is_stale || drawing.is_changed())
    {
        let pixels = if is_in_points { stage.density } else { pixels };
        let mut spare: HashMap<_, _> = children
            .into_iter()
            .flatten()
            .filter_map(|&child| Some((*looks.get(child).ok()?.0, child)))
            .collect();
        let (mut marks, mut counts) = (in_draw_order(&drawing.0), HashMap::new());
        marks.retain(|mark| shows_notation || mark.id != Some(Identity::Notation));
        for (order, mark) in marks.iter().enumerate() {
            let text = lettering(mark, pixels, &shipped);
            let (identity, is_text) = (mark.id.map(|id| (id, mark.layer)), text.is_some());
            let role = Role {
                identity,
                is_text,
                nth: *counts.entry((identity, is_text)).and_modify(|count| *count += 1).or_default(),
            };
            let pose = Pose {
                depth: LAYER_DEPTH * (f32::from(mark.layer) + order as f32 / marks.len() as f32),
                // Text is laid out in pixels, to stay sharp.
                unit: if is_text { mark.size.y / font_pixels(mark, pixels) } else { 1.0 },
                ..Pose::of(mark)
            };
            let (glide, mut sprite) = (
                if mark.id.is_some_and(|id| id != Identity::Notation) { stage.glide() } else { 0.0 },
                || textures.sprite(mark, pixels, &mut images),
            );
            match (spare.remove(&role).and_then(|child| looks.get_mut(child).ok()), text) {
                (None, Some(text)) => {
                    _ = commands.spawn((role, Motion::appearing(pose, now, glide), text, ChildOf(parent)))
                }
                (None, None) => {
                    _ = commands.spawn((role, Motion::appearing(pose, now, glide), sprite(), ChildOf(parent)))
                }
                (Some((_, mut motion, old_sprite, old_text)), text) => {
                    motion.retarget(pose, now, glide);
                    old_sprite.into_iter().for_each(|mut old| *old = sprite());
                    if let Some(((mut old_words, mut old_font), (words, font))) = old_text.zip(text) {
                        // Text that is touched is laid out again.
                        if old_words.0 != words.0 {
                            *old_words = words;
                        }
                        old_font.set_if_neq(font);
                    }
                }
            }
        }
        // They leave their parent all at once: one by one would search its list for each.
        if !spare.is_empty() {
            let gone: bevy::ecs::entity::EntityHashSet = spare.into_values().collect();
            commands.entity(parent).queue(move |mut parent: EntityWorldMut| {
                let kept: Vec<_> = parent
                    .get::<Children>()
                    .into_iter()
                    .flatten()
                    .copied()
                    .filter(|child| !gone.contains(child))
                    .collect();
                parent
                    .replace_children(&kept)
                    .world_scope(|world| gone.into_iter().for_each(|child| _ = world.despawn(child)));
            });
        }
        textures.sweep();
    }
    stage.is_set |= drawings.iter().any(|(_, drawing, ..)| !drawing.0.is_empty());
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
