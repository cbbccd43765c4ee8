//! Reads a RON or JSON file field by field, so that every problem is found in one pass, each with its place.

use std::path::Path;

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::problem::MOST_PROBLEMS;
use super::ron_syntax::{self, Outline};
use super::{FileError, Problem, Source, Span, Syntax, json_syntax, stem};
use crate::words::{Caption, Phrase, did_you_mean, phrase};

/// A value and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Located<T> {
    pub value: T,
    pub span: Span,
}

impl Located<String> {
    /// Where the character at byte `index` of this string was written.
    pub fn span_of_char(&self, index: usize) -> Span {
        let has_no_escapes = self.span.len() == self.value.len() + 2;
        match self.value.get(index..).and_then(|rest| rest.chars().next()) {
            Some(letter) if has_no_escapes => {
                self.span.start + 1 + index..self.span.start + 1 + index + letter.len_utf8()
            }
            _ => self.span.clone(),
        }
    }
}

/// A value that has not been given a type yet.
#[derive(Clone, Copy)]
pub(crate) struct RawField<'a>(&'a str);

impl<'a> RawField<'a> {
    /// As it was written.
    pub fn text(self) -> &'a str {
        self.0
    }
}

/// The fields of `Tag(name: value, …)`. A method that returns `None` for a bad value has noted why.
pub(crate) struct Fields<'a> {
    source: &'a Source,
    syntax: Syntax,
    outline: Outline<'a>,
    asked: Vec<&'static str>,
    problems: Vec<Problem>,
}

impl<'a> Fields<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, FileError> {
        Self::with_syntax(Syntax::Ron, source)
    }

    /// A `tag(…)` that holds no maze, in a format no later than `newest`.
    pub fn of_kind(source: &'a Source, tag: &str, newest: u32) -> Result<Self, FileError> {
        source.check_ordinary_size()?;
        let mut fields = Self::parse(source)?;
        fields.tag_among(&[tag])?;
        fields.format_version(newest)?;
        Ok(fields)
    }

    pub fn with_syntax(syntax: Syntax, source: &'a Source) -> Result<Self, FileError> {
        if source.text.trim().is_empty() {
            return Err(source.error_at(&source.text, phrase!("file-empty")));
        }
        source.check_structure()?;
        Self::of_any_size(syntax, source)
    }

    /// For a kind of file whose lists are held only by its size.
    pub fn with_long_lists(source: &'a Source) -> Result<Self, FileError> {
        source.check_ordinary_size()?;
        Self::of_any_size(Syntax::Ron, source)
    }

    fn of_any_size(syntax: Syntax, source: &'a Source) -> Result<Self, FileError> {
        let outline = match syntax {
            Syntax::Ron => ron_syntax::parse(&source.text, 0),
            Syntax::Json => json_syntax::outline(&source.text),
        };
        let outline = outline.map_err(|problem| FileError::new(source, vec![problem]))?;
        Ok(Self { source, syntax, outline, asked: Vec::new(), problems: Vec::new() })
    }

    /// Which of `tags` stands before the bracket, in any letter case.
    pub fn tag_among(&self, tags: &[&str]) -> Result<usize, FileError> {
        let tag = self.outline.tag;
        tags.iter().position(|known| known.eq_ignore_ascii_case(tag)).ok_or_else(|| {
            let problem = Problem::at(self.tag_span(), phrase!("ron-unknown-tag", tag));
            FileError::new(self.source, vec![problem.hint(did_you_mean(tag, tags))])
        })
    }

    /// The name of the file being read.
    pub fn file(&self) -> &str {
        &self.source.file
    }

    /// Where to report something that the file lacks.
    pub fn tag_span(&self) -> Span {
        self.source.span_of(self.outline.tag)
    }

    /// Reads `format`, which defaults to 1, and refuses a file from a later release.
    pub fn format_version(&mut self, newest: u32) -> Result<u32, FileError> {
        match self.optional::<u32>("format") {
            Some(Located { value, span }) if value == 0 || value > newest => {
                let cause = phrase!("format-unknown", found = value.to_string(), newest);
                let problem = Problem::at(span, cause).hint(phrase!("format-unknown.hint"));
                Err(FileError::new(self.source, vec![problem]))
            }
            version => Ok(version.map_or(1, |version| version.value)),
        }
    }

    /// A field that may be left out, still untyped.
    pub fn raw(&mut self, name: &'static str) -> Option<RawField<'a>> {
        self.asked.push(name);
        let mut values = self.outline.fields.iter().filter(|(written, _)| *written == name).copied();
        let (first, again) = (values.next(), values.next());
        if let Some((again, _)) = again {
            self.report(Problem::at(self.source.span_of(again), phrase!("field-repeated", field = name)));
        }
        first.map(|(_, value)| RawField(value))
    }

    /// A field that must be there, still untyped.
    pub fn required_raw(&mut self, name: &'static str) -> Option<RawField<'a>> {
        let value = self.raw(name);
        if value.is_none() {
            self.report(Problem::at(self.tag_span(), phrase!("field-missing", field = name)));
        }
        value
    }

    pub fn optional<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<Located<T>> {
        let raw = self.raw(name)?;
        self.typed(raw)
    }

    pub fn required<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<Located<T>> {
        let raw = self.required_raw(name)?;
        self.typed(raw)
    }

    /// A field's value, or `default` if it is left out.
    pub fn value_or<T: DeserializeOwned>(&mut self, name: &'static str, default: T) -> T {
        self.optional(name).map_or(default, |field| field.value)
    }

    /// A text, or nothing if it is left out.
    pub fn text(&mut self, name: &'static str, most: usize) -> String {
        self.optional(name).and_then(|text| self.no_longer_than(text, most)).unwrap_or_default()
    }

    /// A text, and its Spanish.
    pub fn caption(&mut self, names: [&'static str; 2], most: usize) -> Caption {
        let [text, spanish] = names.map(|name| self.text(name, most));
        Caption { text, spanish }
    }

    /// With no name of its own, it takes its file's.
    pub fn name_and_about(&mut self, most: usize) -> (Caption, Caption) {
        let mut name = self.caption(["name", "name_es"], most);
        if name.text.is_empty() {
            name.text = stem(Path::new(self.file()));
        }
        (name, self.caption(["about", "about_es"], most))
    }

    pub fn no_longer_than(&mut self, text: Located<String>, most: usize) -> Option<String> {
        if text.value.chars().nth(most).is_some() {
            self.report(Problem::at(text.span, phrase!("limit-text", most)));
            return None;
        }
        Some(text.value)
    }

    pub fn typed<T: DeserializeOwned>(&mut self, raw: RawField<'a>) -> Option<Located<T>> {
        let span = self.span(raw);
        let value = match self.syntax {
            Syntax::Ron => ron_syntax::parse(raw.0, span.start),
            Syntax::Json => json_syntax::parse_value(raw.0, span.start),
        };
        Some(Located { value: value.map_err(|problem| self.report(problem)).ok()?, span })
    }

    /// The items of a list, still untyped.
    pub fn items(&mut self, list: RawField<'a>) -> Option<Vec<RawField<'a>>> {
        let start = self.span(list).start;
        let items = match self.syntax {
            Syntax::Ron => ron_syntax::parse::<Vec<&RawValue>>(list.0, start)
                .map(|items| items.into_iter().map(|item| RawField(item.trim().get_ron())).collect()),
            Syntax::Json => json_syntax::parse::<Vec<&serde_json::value::RawValue>>(list.0, start)
                .map(|items| items.into_iter().map(|item| RawField(item.get())).collect()),
        };
        items.map_err(|problem| self.report(problem)).ok()
    }

    /// The same, if there are from 1 to `most` of them. Any other number is reported as `cause`.
    pub fn some_items(
        &mut self,
        list: RawField<'a>,
        most: usize,
        cause: Phrase,
    ) -> Option<Vec<RawField<'a>>> {
        let items = Some(self.items(list)?).filter(|items| (1..=most).contains(&items.len()));
        self.accept(self.span(list), items.ok_or(cause))
    }

    /// The values of a RON `tag(a, b)`, still untyped. Anything else is reported as `cause`.
    pub fn tuple<const N: usize>(
        &mut self,
        raw: RawField<'a>,
        tag: &str,
        cause: Phrase,
    ) -> Option<[RawField<'a>; N]>
    where
        [&'a RawValue; N]: serde::Deserialize<'a>,
    {
        let values =
            raw.0.strip_prefix(tag).and_then(|rest| ron_syntax::parse::<[&RawValue; N]>(rest, 0).ok());
        Some(self.accept(self.span(raw), values.ok_or(cause))?.map(|value| RawField(value.trim().get_ron())))
    }

    /// The items of a list, each with its place.
    pub fn list<T: DeserializeOwned>(&mut self, list: RawField<'a>) -> Option<Vec<Located<T>>> {
        // Every item is read before any failure counts, so that all the bad ones are reported.
        let items: Vec<_> = self.items(list)?.into_iter().map(|item| self.typed(item)).collect();
        items.into_iter().collect()
    }

    /// The same, of a field that may be left out.
    pub fn list_or_empty<T: DeserializeOwned>(&mut self, name: &'static str) -> Vec<Located<T>> {
        self.raw(name).and_then(|list| self.list(list)).unwrap_or_default()
    }

    /// Reads a `tag(name: value, …)` that stands inside a RON file. Its problems become this file's.
    pub fn inner<T>(
        &mut self,
        raw: RawField<'a>,
        tag: &str,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let start = self.span(raw).start;
        if !raw.0.starts_with(tag) {
            let expected = phrase!("ron-expected", what = format!("`{tag}(`"));
            self.report(Problem::at(start..start + 1, expected));
            return None;
        }
        let outline = ron_syntax::parse(raw.0, start).map_err(|problem| self.report(problem)).ok()?;
        let outer = (std::mem::replace(&mut self.outline, outline), std::mem::take(&mut self.asked));
        let value = read(self);
        self.report_unknown_fields();
        (self.outline, self.asked) = outer;
        value
    }

    /// A value as a file of its own, on the lines where it was written.
    pub fn in_place(&self, raw: RawField) -> Source {
        let lines_before = self.source.text[..self.span(raw).start].matches('\n').count();
        Source { file: self.source.file.clone(), text: "\n".repeat(lines_before) + raw.0 }
    }

    fn report_unknown_fields(&mut self) {
        for (name, _) in std::mem::take(&mut self.outline.fields) {
            if !self.asked.contains(&name) && self.problems.len() < MOST_PROBLEMS {
                let problem = Problem::at(self.source.span_of(name), phrase!("field-unknown", field = name));
                self.report(problem.hint(did_you_mean(name, &self.asked)));
            }
        }
    }

    pub fn span(&self, raw: RawField) -> Span {
        self.source.span_of(raw.0)
    }

    pub fn report(&mut self, problem: Problem) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(problem);
        }
    }

    /// Gives a value, or else reports at `span` why there is none.
    pub fn accept<T>(&mut self, span: Span, value: Result<T, Phrase>) -> Option<T> {
        value.map_err(|cause| self.report(Problem::at(span, cause))).ok()
    }

    /// Gives `value` back if nothing was wrong. Any field that nobody asked for is a problem,
    /// so a reader asks for all of its fields before it gives up on one.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<T, FileError> {
        self.report_unknown_fields();
        match value {
            Some(value) if self.problems.is_empty() => Ok(value),
            _ => {
                debug_assert!(!self.problems.is_empty(), "a reader gave up without saying why");
                Err(FileError::new(self.source, self.problems))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<u32>, FileError> {
        let source = Source::decode("sample.ron", text.as_bytes())?;
        let mut fields = Fields::parse(&source)?;
        fields.tag_among(&["Sample"])?;
        fields.format_version(1)?;
        fields.optional::<String>("name");
        let numbers = fields.required_raw("numbers").and_then(|raw| fields.list(raw));
        fields.finish(numbers.map(|numbers| numbers.into_iter().map(|number| number.value).collect()))
    }

    fn places(text: &str) -> Vec<(usize, String)> {
        let places = read(text).unwrap_err().findings.into_iter().filter_map(|finding| finding.place);
        places.map(|place| (place.line, place.excerpt[place.underline].to_owned())).collect()
    }

    #[test]
    fn comments_and_trailing_commas_are_fine() {
        assert_eq!(read("// ñ\nSample(numbers: [ /* one */ 1, // two\n 2,],) // end"), Ok(vec![1, 2]));
    }

    #[test]
    fn every_problem_is_found_at_its_place() {
        let found = places("Sample(\n nmae: \"ñ\",\n numbers: [\n  1,\n  \"x\",\n  -3,\n ],\n)");
        assert_eq!(found.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [2, 5, 6]);
        assert_eq!(found[0].1, "nmae");
    }

    #[test]
    fn a_misspelt_field_gets_a_suggestion() {
        let error = read("Sample(nmae: \"a\", numbers: [])").unwrap_err();
        assert_eq!(error.findings[0].hint, Some(phrase!("did-you-mean", name = "name")));
    }

    #[test]
    fn later_formats_and_deep_nesting_are_refused() {
        assert_eq!(places("Sample(format: 2, numbers: [])"), [(1, "2".to_owned())]);
        for bracket in ["[", "(", "{", "Some("] {
            assert!(read(&format!("Sample(numbers: {}", bracket.repeat(100_000))).is_err());
        }
    }
}
