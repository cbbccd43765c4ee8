use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use super::*;

/// Every `id` and `id.attribute` that has words, in the order of the files.
fn keys(language: Language) -> Vec<String> {
    let mut keys = Vec::new();
    for source in language.sources() {
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let Some((name, _)) = line.split_once(" =") else { continue };
            if let Some(attribute) = name.trim_start().strip_prefix('.') {
                keys.push(format!("{id}.{attribute}"));
            } else if !name.starts_with([' ', '}']) {
                id = name;
                keys.push(id.to_owned());
            }
        }
    }
    keys
}

/// The text of every source file outside this folder.
fn rust_sources() -> Vec<String> {
    let paths = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file() && !path.starts_with("src/words"));
    files.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn catalogues_parse_and_define_each_key_once() {
    for language in Language::ALL {
        for source in language.sources() {
            let errors = FluentResource::try_new(source).err().map(|(_, errors)| errors);
            assert_eq!(errors, None, "{language:?}");
        }
        let mut seen = BTreeSet::new();
        let repeated: Vec<_> = keys(language).into_iter().filter(|key| !seen.insert(key.clone())).collect();
        assert_eq!(repeated, [""; 0], "{language:?}");
    }
}

#[test]
fn both_languages_have_the_same_keys() {
    let [english, spanish] = Language::ALL.map(|language| BTreeSet::from_iter(keys(language)));
    let unmatched: Vec<_> = english.symmetric_difference(&spanish).collect();
    assert_eq!(unmatched, [""; 0]);
}

#[test]
fn every_key_in_the_code_has_words() {
    let known = BTreeSet::from_iter(keys(Language::English));
    let sources = rust_sources();
    let used: Vec<&str> = sources
        .iter()
        .flat_map(|source| ["phrase!(", "say!("].into_iter().flat_map(|call| source.split(call).skip(1)))
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(!used.is_empty());
    let missing: Vec<_> = used.into_iter().filter(|key| !known.contains(*key)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn numbers_follow_the_language() {
    assert_eq!(Language::English.number(-1234567.89, 1), "-1,234,567.9");
    assert_eq!(Language::Spanish.number(12345.5, 2), "12.345,50");
    assert_eq!(Language::English.number(-0.001, 1), "0.0");
}

#[test]
fn quoted_text_cannot_steer_a_terminal() {
    assert_eq!(Phrase::verbatim("a\x1b[2Jb\nc").in_language(Language::English), "a\u{fffd}[2Jb c");
}
