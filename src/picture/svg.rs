//! Writes pictures as SVG: shapes stay shapes, and text stays text.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg::roxmltree;
use xmlwriter::{Indent, Options, XmlWriter};

use super::paint::cutting;
use super::{Colour, Mark, Picture, Shape, Vec2, in_draw_order};
use crate::assets;

/// How far below the middle of a line of Inter its baseline lies, in font sizes.
const BASELINE: f32 = 0.364;

/// The same drawing as `paint` makes, `scale` pixels to the board unit inside a margin in pixels.
pub(crate) fn svg(picture: &Picture, scale: f32, margin: f32, ground: Colour) -> String {
    let mut xml = XmlWriter::new(Options { indent: Indent::Spaces(0), ..Options::default() });
    let Vec2 { x: width, y: height } = (picture.size * scale + 2.0 * margin).ceil();
    xml.start_element("svg");
    for (name, value) in [
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("xmlns:xlink", "http://www.w3.org/1999/xlink"),
        ("width", &width.to_string()),
        ("height", &height.to_string()),
        ("viewBox", &format!("0 0 {width} {height}")),
        ("xml:space", "preserve"),
        ("font-family", "Inter, Helvetica, Arial, sans-serif"),
        ("font-weight", "700"),
        ("text-anchor", "middle"),
    ] {
        xml.write_attribute(name, value);
    }
    // Each piece of art is written once for each colour that it is used in.
    let art = picture.marks.iter().filter_map(|mark| match mark.shape {
        Shape::Art(name) => Some((symbol_id(name, mark.colour), (name, mark.colour))),
        _ => None,
    });
    for (id, (name, tint)) in art.collect::<BTreeMap<_, _>>() {
        let text = String::from_utf8_lossy(&assets::bytes(&format!("art/{name}.svg"))).into_owned();
        let art = roxmltree::Document::parse(&text).expect("a test reads every piece of art");
        write_art(&mut xml, art.root_element(), &id, tint);
    }
    let size = Vec2::new(width, height);
    write_mark(&mut xml, &Mark::block(Vec2::ZERO, size).colour(ground), size / 2.0, 1.0);
    for mark in in_draw_order(&picture.marks) {
        write_mark(&mut xml, mark, mark.centre * scale + margin, scale);
    }
    xml.end_document()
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

fn write_mark(xml: &mut XmlWriter, mark: &Mark, mut centre: Vec2, scale: f32) {
    let (size, [red, green, blue, alpha]) = (mark.size * scale, mark.colour.0);
    let number =
        |xml: &mut XmlWriter, name, value: f32| xml.write_attribute(name, &format_args!("{value:.2}"));
    xml.start_element(match mark.shape {
        Shape::Block | Shape::Line | Shape::Rounded(_) => "rect",
        Shape::Text(_) => "text",
        Shape::Art(_) => "use",
        Shape::Bitmap { .. } => "image",
    });
    if mark.angle != 0.0 || mark.flipped {
        let (angle, mirror) = (mark.angle.to_degrees(), if mark.flipped { " scale(-1 1)" } else { "" });
        let Vec2 { x, y } = std::mem::take(&mut centre);
        xml.write_attribute(
            "transform",
            &format_args!("translate({x:.2} {y:.2}) rotate({angle:.2}){mirror}"),
        );
    }
    let Vec2 { x, y } = centre - size / 2.0;
    let place: &[_] = match mark.shape {
        Shape::Text(_) => &[("x", centre.x), ("y", centre.y + BASELINE * size.y), ("font-size", size.y)],
        _ => &[("x", x), ("y", y), ("width", size.x), ("height", size.y)],
    };
    place.iter().for_each(|&(name, value)| number(xml, name, value));
    // Art has its colour in its symbol, and a bitmap has its opacity too in its pixels.
    if !matches!(mark.shape, Shape::Art(_) | Shape::Bitmap { .. }) {
        xml.write_attribute("fill", &format_args!("#{red:02x}{green:02x}{blue:02x}"));
    }
    if alpha < u8::MAX && !matches!(mark.shape, Shape::Bitmap { .. }) {
        number(xml, "opacity", f32::from(alpha) / 255.0);
    }
    match &mark.shape {
        Shape::Line => {}
        Shape::Block => xml.write_attribute("shape-rendering", "crispEdges"),
        Shape::Rounded(radius) => number(xml, "rx", (radius * scale).min(size.min_element() / 2.0)),
        Shape::Art(name) => xml.write_attribute("xlink:href", &format!("#{}", symbol_id(name, mark.colour))),
        Shape::Text(text) => {
            xml.set_preserve_whitespaces(true);
            // The writer itself escapes only `<`.
            xml.write_text(&escaped(text));
        }
        Shape::Bitmap { bitmap, crop, smooth } => {
            let data = BASE64_STANDARD.encode(cutting(bitmap, *crop, mark.colour).to_png());
            xml.write_attribute("preserveAspectRatio", "none");
            xml.write_attribute("style", if *smooth { "" } else { "image-rendering:pixelated" });
            xml.write_attribute("xlink:href", &format_args!("data:image/png;base64,{data}"));
        }
    }
    xml.end_element();
    xml.set_preserve_whitespaces(false);
}

/// An id says what it stands for, so that several drawings can share a page.
fn symbol_id(art: &str, tint: Colour) -> String {
    format!("{art}-{:08x}", u32::from_be_bytes(tint.alpha(1.0).0))
}

/// Copies our own art as a symbol, with its colours multiplied by `tint` and `id` before its own ids.
fn write_art(xml: &mut XmlWriter, node: roxmltree::Node, id: &str, tint: Colour) {
    let is_root = node.parent_element().is_none();
    xml.start_element(if is_root { "symbol" } else { node.tag_name().name() });
    if is_root {
        xml.write_attribute("id", id);
        xml.write_attribute("preserveAspectRatio", "none");
    }
    for (name, value) in node.attributes().map(|attribute| (attribute.name(), attribute.value())) {
        let value = match name {
            "id" => format!("{id}-{value}"),
            "href" => value.replace('#', &format!("#{id}-")),
            _ => tinted(value, tint).unwrap_or_else(|| value.replace("url(#", &format!("url(#{id}-"))),
        };
        xml.write_attribute(name, &value);
    }
    node.children().filter(roxmltree::Node::is_element).for_each(|child| write_art(xml, child, id, tint));
    xml.end_element();
}

/// `#rgb` or `#rrggbb`, multiplied by a colour.
fn tinted(value: &str, tint: Colour) -> Option<String> {
    let digits = value.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 6))?;
    let width = digits.len() / 3;
    let channel = |index: usize| {
        let level = u8::from_str_radix(&digits[index * width..][..width].repeat(2 / width), 16).ok()?;
        Some(u16::from(level) * u16::from(tint.0[index]) / 255)
    };
    Some(format!("#{:02x}{:02x}{:02x}", channel(0)?, channel(1)?, channel(2)?))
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
            let painted = crate::jobs::block_on(paint(&picture, 60.0, 0.0, palette::GROUND)).pixels;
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
