//! The painting behind everything: a game's place, or the journey's sky and hills.

use bevy::prelude::*;

use super::textures::image;
use crate::gui::app::Egui;
use crate::jobs::Job;
use crate::picture::{Bitmap, paint_backdrop};

const SHAPE: Vec2 = vec2(16.0, 9.0);
/// Until the painting is done. Dark words are written on it.
const BARE_CANVAS: Color = Color::srgb(0.80, 0.88, 0.78);
/// In pixels across. Its soft shapes bear enlarging.
const WIDTHS: [f32; 3] = [1280.0, 1920.0, 2560.0];

/// Which of `assets/art/places` is wanted. A screen says so in every frame that it is drawn.
#[derive(Resource, Default)]
pub(crate) struct Place(pub Option<String>);

#[derive(Component, Default)]
#[require(Sprite, Transform, Visibility::Hidden)]
pub(super) struct Painting {
    /// What is shown or on its way, and how wide.
    subject: (String, f32),
    job: Option<Job<Bitmap>>,
}

/// Covers the window, whatever the camera does.
pub(super) fn hang(
    (mut place, egui, mut images): (ResMut<Place>, Res<Egui>, ResMut<Assets<Image>>),
    camera: Single<(&Transform, &Projection), With<Camera2d>>,
    painting: Single<(&mut Painting, &mut Sprite, &mut Transform, &mut Visibility), Without<Camera2d>>,
) {
    let ((mut painting, mut sprite, mut transform, mut visibility), window) =
        (painting.into_inner(), egui.viewport_rect().size());
    let (Some(name), (corner, Projection::Orthographic(view))) = (place.0.take(), *camera) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    let window = vec2(window.x, window.y);
    let size = SHAPE * (window / SHAPE).max_element();
    let width =
        WIDTHS.into_iter().find(|&width| width >= size.x * egui.pixels_per_point()).unwrap_or(WIDTHS[2]);
    if (&painting.subject.0, painting.subject.1) != (&name, width) {
        if painting.subject.0 != name {
            *sprite = Sprite::from_color(BARE_CANVAS, Vec2::ONE);
        }
        let file = format!("places/{name}");
        *painting = Painting {
            subject: (name, width),
            job: Some(Job::start(async move { paint_backdrop(&file, SHAPE * width / SHAPE.x).await })),
        };
    }
    if let Some(Ok(bitmap)) = Job::take_output(&mut painting.job) {
        *sprite =
            Sprite { custom_size: Some(Vec2::ONE), ..Sprite::from_image(images.add(image(bitmap, true))) };
    }
    let units = view.scale * egui.zoom_factor();
    let centre = corner.translation.xy() + window / 2.0 * vec2(units, -units);
    transform
        .set_if_neq(Transform::from_translation(centre.extend(-1.0)).with_scale((size * units).extend(1.0)));
    visibility.set_if_neq(Visibility::Visible);
}
