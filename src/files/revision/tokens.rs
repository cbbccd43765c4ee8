//! Tells RON's comments from the rest, which the parser passes over without a word.

/// Each comment and each string whole, and all else a character at a time.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        (token, text) = text.split_at(token_length(text)?);
        Some(token)
    })
}

pub(super) fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

fn token_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let after_hashes = text.strip_prefix('r').map(|rest| rest.trim_start_matches('#'));
    let length = if text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        block_comment_length(text)
    } else if first == '"' {
        let mut is_escaped = false;
        let closes = |letter| {
            let was_escaped = is_escaped;
            is_escaped = letter == '\\' && !was_escaped;
            letter == '"' && !was_escaped
        };
        text[1..].find(closes).map(|at| at + 2)
    } else if let Some(raw) = after_hashes.and_then(|rest| rest.strip_prefix('"')) {
        let opening = text.len() - raw.len();
        let close = format!("\"{}", &text[1..opening - 1]);
        raw.find(&close).map(|at| opening + at + close.len())
    } else {
        Some(first.len_utf8())
    };
    Some(length.unwrap_or(text.len()))
}

/// They nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}
