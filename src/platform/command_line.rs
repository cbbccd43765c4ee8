//! A command's words, as each system's users write them. No shell is involved.

/// `None` if a quote is left open.
pub(crate) fn split(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_for_windows(command) } else { shlex::split(command) }
}

/// A backslash parts folders, and an apostrophe inside a word is a letter: `C:\Users\O'Neil`.
fn split_for_windows(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in command.chars() {
        match letter {
            _ if quote == Some(letter) => quote = None,
            '"' | '\'' if quote.is_none() && (letter == '"' || word.is_none()) => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_and_apostrophes() {
        let command = r#"py  C:\O'Neil\a.py "\\host\Ana's files\" --to="a b" 'c\ d' """#;
        let words = ["py", r"C:\O'Neil\a.py", r"\\host\Ana's files\", "--to=a b", r"c\ d", ""];
        assert_eq!(split_for_windows(command).unwrap(), words);
        assert_eq!(split_for_windows(r#"py "a.py"#), None);
    }
}
