//! Each pixel as a tone between the picture's two main colours, or else as a hue.

use std::ops::Range;

use glam::Vec3;

use super::grid::Ink;
use crate::picture::Photo;

pub(super) const HUES: [&str; 6] = ["red", "yellow", "green", "cyan", "blue", "magenta"];
/// Each hue is vivid, then pale. The shade after these is a grey that is neither of the main colours.
pub(super) const SHADES_OF_HUES: u8 = 2 * HUES.len() as u8;
/// The tone of the lighter main colour. The darker is 0, and the numbers above it are the shades.
const LIGHT: u8 = 200;
/// Colours nearer than this, out of 255 a channel, differ only by compression or smoothing.
const ALIKE: f32 = 40.0;
/// A colour further than this from every blend of the two main ones is a mark.
const OFF_BLEND: f32 = 60.0;
const SWATCHES: usize = 1 << 15;

pub(super) struct Tones {
    width: usize,
    tones: Vec<u8>,
    /// Whether edges are sharp, as before any smooth scaling.
    pub is_crisp: bool,
    pub has_hues: bool,
}

/// A pixel's colour over white, at five bits a channel.
fn swatch([red, green, blue, alpha]: [u8; 4]) -> u16 {
    let over_white = |channel: u8| (255 - u16::from(255 - channel) * u16::from(alpha) / 255) >> 3;
    over_white(red) << 10 | over_white(green) << 5 | over_white(blue)
}

fn colour(swatch: usize) -> Vec3 {
    Vec3::from([10, 5, 0].map(|shift| (swatch >> shift & 31) as f32 * 255.0 / 31.0))
}

fn is_grey(colour: Vec3) -> bool {
    colour.max_element() - colour.min_element() < ALIKE
}

struct Swatches {
    width: usize,
    pixels: Vec<u16>,
}

impl Swatches {
    fn rows(&self) -> impl DoubleEndedIterator<Item = &[u16]> + ExactSizeIterator {
        self.pixels.chunks_exact(self.width)
    }

    /// The commonest colour, and the one that most stands out from it. Walls and paths are more often grey than not.
    fn main_colours(&self) -> Option<[Vec3; 2]> {
        let mut counts = vec![0_u32; SWATCHES];
        self.pixels.iter().for_each(|&swatch| counts[usize::from(swatch)] += 1);
        let best = |weight: &dyn Fn(Vec3) -> f32| {
            let score = |swatch: usize| {
                let colour = colour(swatch);
                counts[swatch] as f32 * weight(colour) * if is_grey(colour) { 4.0 } else { 1.0 }
            };
            let scoring = (0..SWATCHES).filter(|&swatch| counts[swatch] > 0 && score(swatch) > 0.0);
            scoring.max_by(|&one, &other| score(one).total_cmp(&score(other))).map(colour)
        };
        let first = best(&|_| 1.0)?;
        Some([first, best(&|colour| (colour.distance(first) - ALIKE).max(0.0).powi(3))?])
    }

    /// What is inside a surround of the corner's colour, if that is neither the walls' nor the paths'.
    fn within_surround(&self) -> Option<Self> {
        let surround = colour(self.pixels[0].into());
        let differs: Vec<_> = (0..SWATCHES).map(|swatch| colour(swatch).distance(surround) > ALIKE).collect();
        let is_inside = |swatch: &u16| differs[usize::from(*swatch)];
        let top = self.rows().position(|row| row.iter().any(is_inside)).filter(|&top| top > 0)?;
        let bottom = self.rows().rposition(|row| row.iter().any(is_inside))?;
        let left = self.rows().filter_map(|row| row.iter().position(is_inside)).min()?;
        let right = self.rows().filter_map(|row| row.iter().rposition(is_inside)).max()?;
        let pixels =
            self.rows().take(bottom + 1).skip(top).flat_map(|row| &row[left..=right]).copied().collect();
        let inner = Self { width: right + 1 - left, pixels };
        let strays = inner.pixels.iter().filter(|swatch| !is_inside(swatch)).count();
        let is_third = inner.main_colours()?.iter().all(|main| main.distance(surround) > ALIKE);
        (is_third && 8 * strays < inner.pixels.len()).then_some(inner)
    }
}

/// A tone between the main two that was painted, and is no blend at an edge: it is flat, or the only one.
fn third_tone(tones: &[u8], width: usize) -> Option<u8> {
    let (mut all, mut flat) = ([0_usize; 256], [0_usize; 256]);
    for (at, &tone) in tones.iter().enumerate().filter(|(_, tone)| (LIGHT / 6..LIGHT / 6 * 5).contains(tone))
    {
        let is_alike = |step: usize| tones.get(at + step).is_some_and(|next| next.abs_diff(tone) <= 7);
        all[usize::from(tone)] += 1;
        flat[usize::from(tone)] +=
            usize::from([1, 2, width, 2 * width, 2 * width + 2].into_iter().all(is_alike));
    }
    let commonest = (0..LIGHT).max_by_key(|&tone| (flat[usize::from(tone)], all[usize::from(tone)]))?;
    let is_alone = all.iter().filter(|&&pixels| pixels > 0).count() == 1;
    (is_alone || 200 * flat[usize::from(commonest)] > tones.len()).then_some(commonest)
}

impl Tones {
    /// `None` for a picture of one colour.
    pub fn of(photo: &Photo) -> Option<Self> {
        let pixels = (0..photo.height)
            .flat_map(|y| (0..photo.width).map(move |x| swatch(photo.pixel(x, y))))
            .collect();
        let whole = Swatches { width: photo.width, pixels };
        let picture = whole.within_surround().unwrap_or(whole);
        let mut main = picture.main_colours()?;
        main.sort_by(|one, other| one.element_sum().total_cmp(&other.element_sum()));
        let ([dark, _], span) = (main, main[1] - main[0]);
        let tone = |swatch| {
            let colour = colour(swatch);
            let share = (colour - dark).dot(span) / span.length_squared();
            if is_grey(colour) || colour.distance(dark + span * share) < OFF_BLEND {
                return (share.clamp(0.0, 1.0) * f32::from(LIGHT)) as u8;
            }
            let angle =
                f32::atan2(3_f32.sqrt() * (colour.y - colour.z), 2.0 * colour.x - colour.y - colour.z);
            let is_pale = colour.min_element() > 0.3 * colour.max_element();
            LIGHT + 1 + 2 * (angle.to_degrees() / 60.0).round().rem_euclid(6.0) as u8 + u8::from(is_pale)
        };
        let table: Vec<_> = (0..SWATCHES).map(tone).collect();
        let mut tones: Vec<_> = picture.pixels.iter().map(|&swatch| table[usize::from(swatch)]).collect();
        if let Some(grey) = third_tone(&tones, picture.width) {
            tones
                .iter_mut()
                .filter(|tone| tone.abs_diff(grey) <= 14)
                .for_each(|tone| *tone = LIGHT + 1 + SHADES_OF_HUES);
        }
        let blends = tones.iter().filter(|tone| (LIGHT / 5..LIGHT / 5 * 4).contains(tone)).count();
        let has_hues = tones.iter().any(|&tone| tone > LIGHT);
        Some(Self { width: picture.width, is_crisp: 200 * blends < tones.len(), has_hues, tones })
    }

    /// Whether there is so little of the light colour that it may be lines on a dark ground.
    pub fn has_light_lines(&self) -> bool {
        self.is_scarce(true)
    }

    fn is_scarce(&self, light: bool) -> bool {
        let is_of_it = |&&tone: &&u8| tone <= LIGHT && (tone > LIGHT / 2) == light;
        10 * self.tones.iter().filter(is_of_it).count() < 3 * self.tones.len()
    }

    /// Which pixels are wall.
    pub fn ink(&self, walls_are_light: bool) -> Ink {
        // A thin line that scaling has spread over two pixels fills neither.
        let least = if self.is_scarce(walls_are_light) { LIGHT / 100 * 35 } else { LIGHT / 2 };
        let is_wall =
            |&tone: &u8| tone <= LIGHT && if walls_are_light { tone } else { LIGHT - tone } >= least;
        Ink { width: self.width, pixels: self.tones.iter().map(is_wall).collect() }
    }

    /// The commonest shade in a rectangle, if a tenth of it is of some shade.
    pub fn shade_in(&self, across: &Range<usize>, down: &Range<usize>) -> Option<u8> {
        let mut counts = [0; SHADES_OF_HUES as usize + 1];
        let tones = down.clone().flat_map(|y| &self.tones[y * self.width..][across.clone()]);
        tones
            .filter_map(|tone| tone.checked_sub(LIGHT + 1))
            .for_each(|shade| counts[usize::from(shade)] += 1);
        let commonest = (0..counts.len()).max_by_key(|&shade| counts[shade])?;
        (10 * counts.iter().sum::<usize>() >= across.len() * down.len()).then_some(commonest as u8)
    }
}
