//! Writes pictures as SVG: shapes stay shapes, and text stays text.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::paint::cutting;
use super::{Colour, Mark, Picture, Shape, Vec2, in_draw_order};
use crate::assets;

/// How far below the middle of a line of Inter its baseline lies, in font sizes.
const BASELINE: f32 = 0.364;

/// The same drawing as `paint` makes, `scale` pixels to the board unit inside a margin in pixels.
pub(crate) fn svg(picture: &Picture, scale: f32, margin: f32, ground: Colour) -> String {
    let mut gallery = Gallery::default();
    let marks: String = (in_draw_order(&picture.marks).into_iter())
        .map(|mark| element(mark, mark.centre * scale + margin, scale, &mut gallery) + "\n")
        .collect();
    let Vec2 { x: width, y: height } = (picture.size * scale + 2.0 * margin).ceil();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" xml:space=\"preserve\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"700\" text-anchor=\"middle\">\n\
         <defs>\n{}</defs>\n<rect width=\"{width}\" height=\"{height}\" {}/>\n{marks}</svg>\n",
        gallery.symbols,
        fill(ground)
    )
}

/// Text that XML and HTML will show as it is. Characters that XML forbids become `�`.
pub(crate) fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => markup.push_str("&amp;"),
            '<' => markup.push_str("&lt;"),
            '>' => markup.push_str("&gt;"),
            '"' => markup.push_str("&quot;"),
            '\n' | '\t' | '\r' => markup.push(letter),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => markup.push(char::REPLACEMENT_CHARACTER),
            _ => markup.push(letter),
        }
    }
    markup
}

fn element(mark: &Mark, centre: Vec2, scale: f32, gallery: &mut Gallery) -> String {
    let (size, paint) = (mark.size * scale, fill(mark.colour));
    let (origin, transform) = if mark.angle == 0.0 && !mark.flipped {
        (centre, String::new())
    } else {
        let (angle, mirror) = (mark.angle.to_degrees(), if mark.flipped { " scale(-1 1)" } else { "" });
        let Vec2 { x, y } = centre;
        (Vec2::ZERO, format!(r#" transform="translate({x:.2} {y:.2}) rotate({angle:.2}){mirror}""#))
    };
    let Vec2 { x, y } = origin - size / 2.0;
    let place = format!(r#"x="{x:.2}" y="{y:.2}" width="{:.2}" height="{:.2}"{transform}"#, size.x, size.y);
    match &mark.shape {
        Shape::Block => format!(r#"<rect {place} {paint} shape-rendering="crispEdges"/>"#),
        Shape::Line => format!("<rect {place} {paint}/>"),
        Shape::Rounded(radius) => {
            format!(r#"<rect {place} rx="{:.2}" {paint}/>"#, (radius * scale).min(size.min_element() / 2.0))
        }
        Shape::Text(text) => {
            let (x, y, text) = (origin.x, origin.y + BASELINE * size.y, escaped(text));
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{:.2}" {paint}{transform}>{text}</text>"#,
                size.y
            )
        }
        Shape::Art(name) => {
            let (id, opacity) = (gallery.symbol(name, mark.colour.alpha(1.0)), opacity(mark.colour));
            format!(r##"<use xlink:href="#{id}" {place}{opacity}/>"##)
        }
        Shape::Bitmap { bitmap, crop, smooth } => {
            let data = BASE64_STANDARD.encode(cutting(bitmap, *crop, mark.colour).to_png());
            let hard = if *smooth { "" } else { r#" style="image-rendering:pixelated""# };
            format!(
                r#"<image {place} preserveAspectRatio="none"{hard} xlink:href="data:image/png;base64,{data}"/>"#
            )
        }
    }
}

fn fill(colour: Colour) -> String {
    let [red, green, blue, _] = colour.0;
    format!(r##"fill="#{red:02x}{green:02x}{blue:02x}"{}"##, opacity(colour))
}

fn opacity(colour: Colour) -> String {
    match colour.0[3] {
        u8::MAX => String::new(),
        alpha => format!(r#" opacity="{:.3}""#, f32::from(alpha) / 255.0),
    }
}

/// Each piece of art, written once for each colour that it is used in.
#[derive(Default)]
struct Gallery {
    ids: HashMap<(&'static str, Colour), String>,
    symbols: String,
}

impl Gallery {
    fn symbol(&mut self, name: &'static str, tint: Colour) -> &str {
        self.ids.entry((name, tint)).or_insert_with(|| {
            // An id says what it stands for, so that several drawings can share a page.
            let id = format!("{name}-{:08x}", u32::from_be_bytes(tint.0));
            let art = tinted(&String::from_utf8_lossy(&assets::bytes(&format!("art/{name}.svg"))), tint)
                .replace(" id=\"", &format!(" id=\"{id}-"))
                .replace("url(#", &format!("url(#{id}-"))
                .replace("href=\"#", &format!("href=\"#{id}-"))
                .replace("<svg ", &format!("<symbol id=\"{id}\" preserveAspectRatio=\"none\" "))
                .replace("</svg>", "</symbol>");
            self.symbols.push_str(&art);
            id
        })
    }
}

/// Multiplies each `"#rgb"` and `"#rrggbb"` of our own art by a colour.
fn tinted(art: &str, tint: Colour) -> String {
    let multiplied = |value: &str| {
        let digits = value.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 6))?;
        let width = digits.len() / 3;
        let channel = |index: usize| {
            let level = u8::from_str_radix(&digits[index * width..][..width].repeat(2 / width), 16).ok()?;
            Some(u16::from(level) * u16::from(tint.0[index]) / 255)
        };
        Some(format!("#{:02x}{:02x}{:02x}", channel(0)?, channel(1)?, channel(2)?))
    };
    let parts: Vec<_> =
        art.split('"').map(|part| multiplied(part).unwrap_or_else(|| part.to_owned())).collect();
    parts.join("\"")
}

#[cfg(test)]
mod tests {
    use resvg::{tiny_skia, usvg};

    use super::*;
    use crate::picture::{paint, palette, vec2};

    #[test]
    fn every_piece_of_art_looks_as_it_is_painted() {
        for file in assets::Assets::iter() {
            let Some(name) = file.strip_prefix("art/").and_then(|file| file.strip_suffix(".svg")) else {
                continue;
            };
            let mut picture = Picture::new(vec2(2.0, 1.0));
            let art = Mark::art(name.to_owned().leak(), vec2(0.5, 0.5), 0.9).layer(1);
            picture.add(Mark::rounded(vec2(1.0, 0.5), vec2(1.8, 0.5), 0.4).colour(palette::BOARD));
            picture.add(art.clone());
            picture.add(Mark {
                flipped: true,
                ..art.shifted(Vec2::X).turned(0.5).colour(palette::FIRST.alpha(0.7))
            });
            let text = svg(&picture, 60.0, 0.0, palette::GROUND);
            let mut drawn = tiny_skia::Pixmap::new(120, 60).unwrap();
            let tree = usvg::Tree::from_str(&text, &usvg::Options::default()).unwrap();
            resvg::render(&tree, tiny_skia::Transform::identity(), &mut drawn.as_mut());
            let painted = paint(&picture, 60.0, 0.0, palette::GROUND).pixels;
            let far_off = drawn.data().iter().zip(&painted).filter(|(a, b)| a.abs_diff(**b) > 60).count();
            assert!(far_off < 150, "{name}: {far_off} samples differ");
        }
    }

    #[test]
    fn text_stays_text() {
        let mut picture = Picture::new(Vec2::ONE);
        picture.add(Mark::text("</text><b a=\"&\">\u{1}ñ", Vec2::ZERO, 1.0));
        let text = svg(&picture, 10.0, 0.0, palette::GROUND);
        let document = usvg::roxmltree::Document::parse(&text).unwrap();
        let shown = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
        assert_eq!(shown.text(), Some("</text><b a=\"&\">\u{fffd}ñ"));
    }
}
