//! Levels as JSON: the fields of the RON form, and `game` in place of its tag.
//!
//! The two notations are so alike that each is rewritten as the other, token by token. So a game
//! describes its fields once, and a problem in a JSON file is found on its own line.

use serde::Deserialize;

use super::Level;
use crate::engine::did_you_mean;
use crate::files::{FileError, Place, Problem, Source, quoted};
use crate::games::GameKind;
use crate::words::phrase;

/// The fields whose value is a bare word in RON.
const WORD_FIELDS: [&str; 3] = ["facing", "board", "challenge"];

pub(super) fn write(level: &Level) -> String {
    let ron = Level { preamble: String::new(), ..level.clone() }.to_ron();
    let mut json = format!("{{\n    \"game\": \"{}\",", level.kind().name());
    for token in tokens(&ron).skip(2) {
        match token {
            "]" | ")" => {
                let end = json.trim_end().len();
                if json[..end].ends_with(',') {
                    json.remove(end - 1);
                }
                json.push(if token == "]" { ']' } else { '}' });
            }
            "true" | "false" => json += token,
            _ if token.starts_with(char::is_alphabetic) => json += &format!("\"{token}\""),
            _ => match ron::from_str::<String>(token) {
                Ok(text) => json += &serde_json::Value::String(text).to_string(),
                Err(_) => json += token,
            },
        }
    }
    json
}

pub(super) fn read(source: &Source) -> Result<Level, FileError> {
    let ron = Source { file: source.file.clone(), text: as_ron(&source.text, kind(source)?) };
    Level::from_ron(&ron).map(|level| Level { preamble: String::new(), ..level }).map_err(|mut error| {
        // Show the line as it was written, not as it was rewritten.
        let lines: Vec<_> = source.text.lines().collect();
        for place in error.findings.iter_mut().filter_map(|finding| finding.place.as_mut()) {
            let line = lines.get(place.line - 1).copied().unwrap_or_default();
            let marked = &place.excerpt[place.underline.clone()];
            let start = line.find(marked).unwrap_or(line.len() - line.trim_start().len());
            *place = Place::new(line, start..start + marked.len(), place.line);
        }
        error
    })
}

/// Checks the syntax, and finds the game.
fn kind(source: &Source) -> Result<GameKind, FileError> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }
    let header: Header = serde_json::from_str(&source.text).map_err(|error| {
        let line = source.text.lines().nth(error.line().saturating_sub(1)).unwrap_or(&source.text);
        let at = line.floor_char_boundary(error.column().saturating_sub(1));
        source.error_at(&line[at..], phrase!("levels-bad-json", cause = error.to_string()))
    })?;
    GameKind::from_name(&header.game).ok_or_else(|| {
        let at = source.text.find("\"game\"").unwrap_or(0);
        let hint = did_you_mean(&header.game, &GameKind::ALL.map(GameKind::name));
        let problem = Problem::at(at..at + 6, phrase!("ron-unknown-word", word = &header.game));
        FileError::new(source, vec![problem.hint(hint)])
    })
}

/// Valid JSON as RON with the same lines.
fn as_ron(json: &str, kind: GameKind) -> String {
    let mut ron = String::with_capacity(json.len());
    let (mut depth, mut field, mut expects_name) = (0, String::new(), false);
    for token in tokens(json) {
        let text = token.starts_with('"').then(|| serde_json::from_str::<String>(token).ok()).flatten();
        match (token, text) {
            ("{", _) if depth == 0 => {
                (depth, expects_name) = (1, true);
                ron += &format!("{}(", kind.tag());
            }
            ("}", _) if depth == 1 => ron.push(')'),
            (_, Some(name)) if expects_name => {
                (field, expects_name) = (name, false);
                ron += if field == "game" { "" } else { word_or(&field, token) };
            }
            _ if field == "game" && !token.trim().is_empty() => expects_name = token == ",",
            (_, Some(word)) if WORD_FIELDS.contains(&field.as_str()) => ron += word_or(&word, token),
            // The notations differ only in their escapes.
            (_, Some(text)) if token.contains('\\') => ron += &quoted(&text),
            _ => {
                depth += i64::from(matches!(token, "[" | "{")) - i64::from(matches!(token, "]" | "}"));
                expects_name |= token == "," && depth == 1;
                ron += token;
            }
        }
    }
    ron
}

/// Text that is not one word keeps its quotes, so that it cannot be taken for syntax.
fn word_or<'a>(text: &'a str, quoted: &'a str) -> &'a str {
    if !text.is_empty() && text.chars().all(is_word_letter) { text } else { quoted }
}

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Strings with their quotes, words and numbers, and every other character alone.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let length = if first == '"' {
            let mut escaped = true;
            let closes = |letter| {
                let was_escaped = escaped;
                escaped = letter == '\\' && !was_escaped;
                letter == '"' && !was_escaped
            };
            text.find(closes).map_or(text.len(), |end| end + 1)
        } else if is_word_letter(first) {
            text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len())
        } else {
            first.len_utf8()
        };
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::levels::{Caption, shipped};

    fn from_json(text: &str) -> Result<Level, FileError> {
        read(&Source { file: "level.json".into(), text: text.into() })
    }

    #[test]
    fn every_shipped_level_survives_json() {
        for (path, level) in shipped() {
            let level = Level { preamble: String::new(), ..level.unwrap() };
            assert_eq!(from_json(&write(&level)).map(|read| read.to_ron()), Ok(level.to_ron()), "{path}");
        }
    }

    #[test]
    fn the_game_may_be_named_anywhere() {
        let first = from_json(r#"{"game": "tictactoe", "moves": ["e"], "challenge": "Draw"}"#).unwrap();
        assert_eq!(from_json(r#"{"moves": ["e"], "challenge": "Draw", "game": "tictactoe"}"#), Ok(first));
    }

    #[test]
    fn a_problem_is_shown_on_the_line_as_written() {
        let error = from_json("{\n  \"game\": \"tictactoe\",\n  \"mvoes\": []\n}").unwrap_err();
        let place = error.findings[0].place.clone().unwrap();
        assert_eq!((place.line, place.excerpt.as_str()), (3, "  \"mvoes\": []"));
        assert_eq!(&place.excerpt[place.underline], "mvoes");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded_cases(256))]

        #[test]
        fn any_name_survives_json(name in "[\\\\\"',:\\])}añ😀\\n\\x01 ]{1,12}") {
            let level = Level { name: Caption::new(&name), ..from_json(r#"{"game": "tictactoe"}"#).unwrap() };
            prop_assert_eq!(from_json(&write(&level)), Ok(level));
        }
    }
}
