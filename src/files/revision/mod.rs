//! Changes some fields of a RON text, and leaves the rest as its author wrote it: comments, order and layout.

mod style;
#[cfg(test)]
mod tests;
mod tokens;

use ron::value::RawValue;
pub(crate) use style::in_style_of;
use tokens::{is_comment, tokens};

use super::Span;
use super::ron_syntax::{self, Outline};

/// A field that differs between two writings of one `Tag(name: value, …)`.
pub(crate) struct Edit<'a> {
    pub name: &'a str,
    old: Option<Value<'a>>,
    new: Option<Value<'a>>,
}

impl Edit<'_> {
    pub fn removes(&self) -> bool {
        self.new.is_none()
    }
}

/// A value, with the margin of the line on which it begins. Its later lines hang from that.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    margin: &'a str,
}

impl<'a> Value<'a> {
    fn within(whole: &'a str, text: &'a str) -> Self {
        Self { text, margin: margin_at(whole, span_in(whole, text).start) }
    }

    fn hung_from(self, margin: &str) -> String {
        self.text.replace(&format!("\n{}", self.margin), &format!("\n{margin}"))
    }

    /// Unless that would put the rest of it inside a comment.
    fn on_one_line(self) -> String {
        if tokens(self.text).any(is_comment) {
            return self.text.to_owned();
        }
        let words: Vec<_> = self.text.lines().map(str::trim).collect();
        match &words[..] {
            ["[", items @ .., "]"] => format!("[{}]", items.join(" ").trim_end_matches(',')),
            _ => words.join(" "),
        }
    }

    fn items(self) -> Option<Vec<Self>> {
        let hang = |item| match self.text[..span_in(self.text, item).start].contains('\n') {
            true => Self::within(self.text, item),
            false => Self { text: item, ..self },
        };
        Some(items(self.text)?.into_iter().map(hang).collect())
    }
}

/// A field's value as it is written.
pub(crate) fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    fields(text).into_iter().find(|(written, _)| *written == name).map(|(_, value)| value)
}

/// A list's items as they are written.
pub(crate) fn items(list: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = ron_syntax::parse(list, 0).ok()?;
    Some(items.into_iter().map(|item| item.trim().get_ron()).collect())
}

/// `text` with another in place of `part`, which is a slice of it.
pub(crate) fn replaced(text: &str, part: &str, by: &str) -> String {
    let Span { start, end } = span_in(text, part);
    [&text[..start], by, &text[end..]].concat()
}

/// What turns `old` into `new`.
pub(crate) fn edits<'a>(old: &'a str, new: &'a str) -> Vec<Edit<'a>> {
    let [before, after] = [old, new].map(fields);
    let find = |fields: &[(&str, &'a str)], whole, name| {
        fields.iter().find(|(written, _)| *written == name).map(|&(_, value)| Value::within(whole, value))
    };
    let gone = before.iter().filter(|(name, _)| after.iter().all(|(kept, _)| kept != name));
    (after.iter().chain(gone))
        .map(|&(name, _)| Edit { name, old: find(&before, old, name), new: find(&after, new, name) })
        .filter(|edit| edit.old.map(|old| old.text) != edit.new.map(|new| new.text))
        .collect()
}

/// Makes the edits in a text that may be written differently from both of the texts that gave them.
pub(crate) fn revised<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit<'a>>) -> String {
    let mut text = text.to_owned();
    for Edit { name, old, new } in edits {
        let Ok(Outline { tag, fields }) = ron_syntax::parse(&text, 0) else { break };
        let spans = |&(name, value)| span_in(&text, name).start..span_in(&text, value).end;
        let members = Members { from: span_in(&text, tag).end, spans: fields.iter().map(spans).collect() };
        let found = fields.iter().position(|(written, _)| written == name);
        match (found.map(|index| (index, span_in(&text, fields[index].1))), new) {
            (Some((_, place)), Some(new)) => revise_value(&mut text, place, *old, *new),
            (Some((index, _)), None) => members.remove(&mut text, index..index + 1),
            (None, Some(new)) => members.append(&mut text, &format!("{name}: "), &[*new]),
            (None, None) => {}
        }
    }
    text
}

/// In a list, only the items that changed are touched. Items come and go at its end.
fn revise_value(text: &mut String, place: Span, old: Option<Value>, new: Value) {
    let (written, margin) = (text[place.clone()].to_owned(), margin_at(text, place.start).to_owned());
    let is_as_we_write = old.is_some_and(|old| old.hung_from(&margin) == written);
    let lists = (!is_as_we_write).then(|| items(&written).zip(new.items())).flatten();
    let Some((written_items, new_items)) = lists else {
        return text.replace_range(place, &new.hung_from(&margin));
    };
    let old_items = old.and_then(Value::items).filter(|old| old.len() == written_items.len());
    let spans = written_items.iter().map(|item| span_in(&written, item));
    let spans = spans.map(|span| place.start + span.start..place.start + span.end).collect();
    let members = Members { from: place.start, spans };
    // From the end backwards, so that no change moves a place that is still to be changed.
    match new_items.get(written_items.len()..) {
        Some([]) => {}
        Some(more) => members.append(text, "", more),
        None => members.remove(text, new_items.len()..written_items.len()),
    }
    for (index, (span, new)) in members.spans.into_iter().zip(new_items).enumerate().rev() {
        let old = old_items.as_ref().map(|old| old[index]);
        if old.map_or(written_items[index], |old| old.text) != new.text {
            revise_value(text, span, old, new);
        }
    }
}

/// The fields or the items between a pair of brackets, which opens at or after `from`.
struct Members {
    from: usize,
    spans: Vec<Span>,
}

impl Members {
    /// Each on a line of its own, if that is how the others are written.
    fn append(&self, text: &mut String, prefix: &str, values: &[Value]) {
        let in_line: Vec<_> = values.iter().map(|value| format!("{prefix}{}", value.on_one_line())).collect();
        let Some(last) = self.spans.last() else {
            let close = next_of(text, self.from, &[")", "]"]).unwrap_or(text.len());
            return text.insert_str(close, &in_line.join(", "));
        };
        let shares_line = match &self.spans[..] {
            [.., before, _] => !text[before.end..last.start].contains('\n'),
            _ => false,
        };
        let comma = next_of(text, last.end, &[","]);
        let line_end = next_of(text, comma.unwrap_or(last.end), &["\n"]);
        let Some(line_end) = line_end.filter(|_| !shares_line) else {
            return text.insert_str(last.end, &format!(", {}", in_line.join(", ")));
        };
        let margin = margin_at(text, last.start);
        let lines: Vec<_> =
            values.iter().map(|value| format!("\n{margin}{prefix}{}", value.hung_from(margin))).collect();
        text.insert_str(line_end, &(lines.join(",") + if comma.is_some() { "," } else { "" }));
        if comma.is_none() {
            text.insert(last.end, ',');
        }
    }

    /// Their comments stay, and any line that is left empty goes.
    fn remove(&self, text: &mut String, which: Span) {
        let (mut start, last) = (self.spans[which.start].start, self.spans[which.end - 1].end);
        let comma = next_of(text, last, &[","]);
        let end = comma.map_or(last, |comma| comma + 1);
        if let Some(before) = self.spans[..which.start].last().filter(|_| comma.is_none())
            && !text[before.end..start].contains('\n')
        {
            start = before.end;
        }
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[end..].find('\n').map_or(text.len(), |at| end + at);
        let mut left = text[line_start..start].to_owned();
        for comment in tokens(&text[start..end]).filter(|token| is_comment(token)) {
            left += comment;
            left +=
                &if comment.starts_with("//") { format!("\n{}", margin_at(text, start)) } else { " ".into() };
        }
        let rest = &text[end..line_end];
        left += if left.is_empty() || left.ends_with([' ', '\t', '\n', '(', '[']) {
            rest.trim_start()
        } else {
            rest
        };
        let lines = left.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let kept: String = lines.map(|line| format!("{line}\n")).collect();
        let has_line_end = line_end < text.len();
        text.replace_range(
            line_start..line_end + usize::from(has_line_end),
            if has_line_end { &kept } else { kept.trim_end() },
        );
    }
}

fn fields(text: &str) -> Vec<(&str, &str)> {
    ron_syntax::parse::<Outline>(text, 0).map(|outline| outline.fields).unwrap_or_default()
}

/// Where one of `wanted` next stands, before another value begins or the brackets close.
fn next_of(text: &str, from: usize, wanted: &[&str]) -> Option<usize> {
    let is_between =
        |token: &str| is_comment(token) || token.trim().is_empty() || [",", "(", "["].contains(&token);
    let found = tokens(&text[from..]).find(|token| wanted.contains(token) || !is_between(token))?;
    wanted.contains(&found).then(|| span_in(text, found).start)
}

fn span_in(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The blank space that begins the line on which `at` lies.
fn margin_at(text: &str, at: usize) -> &str {
    let line = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    &line[..line.len() - line.trim_start().len()]
}
