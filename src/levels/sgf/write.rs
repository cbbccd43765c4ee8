//! A game as a record that HexGui opens.

use super::{BOARD, CAUSE, ENDINGS, EVEN_R_NOTE, OPENING, TAGS};
use crate::engine::{History, Position, Spec};
use crate::files::sgf_syntax::property;
use crate::games::Hex;
use crate::games::hex::{Board, Stone};
use crate::games::two_player::TwoPlayerLevel;
use crate::levels::Level;
use crate::words::{Language, Phrase};

/// A moment of the game: the move that led to it, and those that follow.
#[derive(Default)]
struct Moment<'a> {
    name: &'a str,
    comments: Vec<&'a str>,
    children: Vec<usize>,
}

/// Every line of a level as one tree, whose root is the first moment.
fn moments<'a>(level: &'a Level, opening: &'a [String]) -> Vec<Moment<'a>> {
    let (mut moments, mut path) = (vec![Moment::default()], vec![0]);
    fn follow<'a>(moments: &mut Vec<Moment<'a>>, parent: usize, name: &'a str) -> usize {
        let known =
            moments[parent].children.iter().find(|&&child| moments[child].name.eq_ignore_ascii_case(name));
        known.copied().unwrap_or_else(|| {
            let new = moments.len();
            moments.push(Moment { name, ..Moment::default() });
            moments[parent].children.push(new);
            new
        })
    }
    let variations = level.replay.variations.iter().map(|line| (opening.len() + line.after, &line.moves[..]));
    for (after, names) in
        [(0, opening), (opening.len(), &level.replay.played[..])].into_iter().chain(variations)
    {
        path.truncate(after + 1);
        names.iter().for_each(|name| path.push(follow(&mut moments, path[path.len() - 1], name)));
    }
    // The main line's moments are numbered by its moves. A comment off every line gets a line of its own.
    for comment in &level.replay.comments {
        let names = comment.after.split_whitespace();
        let moment = names.fold(opening.len(), |parent, name| follow(&mut moments, parent, name));
        moments[moment].comments.push(&comment.text);
    }
    // A variation that goes on from the end of the game must not pass for more of the game.
    let (end, stop) = (opening.len() + level.replay.played.len(), moments.len());
    if !moments[end].children.is_empty() {
        moments.push(Moment::default());
        moments[end].children.insert(0, stop);
    }
    moments
}

fn header(level: &Level, game: &History<Hex>, opening_length: usize) -> String {
    let (start, end, replay) = (game.start(), game.position(), &level.replay);
    let is_even_r = start.grid().board == Board::EvenR;
    let player = |seat: usize| replay.seats.get(seat).filter(|&seat| *seat != Spec::human()).map(Spec::label);
    let by_rules = end.winner().map(|stone| (stone, "", None));
    let result = by_rules.or_else(|| {
        let (finish, cause) = replay.result.as_ref()?;
        let says =
            |key| Language::ALL.iter().any(|&language| Phrase::keyed(key).in_language(language) == *cause);
        let usual = ENDINGS.into_iter().chain([("", "hex-ending.unsaid")]).find(|&(_, key)| says(key));
        Some((
            end.stone_of(finish.winner()?),
            usual.map_or("F", |(letter, _)| letter),
            usual.is_none().then_some(cause),
        ))
    });
    let about =
        [level.about.text.as_str(), if is_even_r { EVEN_R_NOTE } else { "" }].join(" ").trim().to_owned();
    let has_replay =
        !(replay.played.is_empty() && replay.variations.is_empty() && replay.comments.is_empty());
    let properties = [
        ("SZ", Some(start.grid().size.to_string())),
        (BOARD, is_even_r.then(|| Board::EvenR.name().to_owned())),
        ("GN", Some(level.name.text.clone())),
        ("GC", Some(about)),
        ("PB", player(0)),
        ("PW", player(1)),
        ("RU", start.has_swap_rule().then(|| "swap".to_owned())),
        ("RE", result.map(|(winner, how, _)| format!("{}+{how}", TAGS[winner.index()]))),
        (CAUSE, result.and_then(|(_, _, cause)| cause.cloned())),
        (OPENING, has_replay.then(|| opening_length.to_string())),
    ];
    let mut text = format!("(;FF[4]GM[11]CA[UTF-8]AP[Recreo:{}]", env!("CARGO_PKG_VERSION"));
    text.extend(properties.iter().filter_map(|(name, value)| {
        Some(property(name, value.as_deref().filter(|value| !value.is_empty())?))
    }));
    // HexGui 0.9 shows no stones that are set up in the root node.
    if start.is_set_up() {
        text += "\n;";
        for stone in Stone::BOTH.into_iter().filter(|&stone| start.cells_of(stone).next().is_some()) {
            text += &format!("A{}", TAGS[stone.index()]);
            text.extend(start.cells_of(stone).map(|cell| format!("[{cell}]")));
        }
        text += &property("PL", TAGS[start.mover().index()]);
    }
    text
}

pub(in crate::levels) fn write(level: &Level, hex: &TwoPlayerLevel<Hex>) -> String {
    enum Task {
        /// A moment, the position before its move, that move's number, and whether it is on the main line.
        Write(usize, Hex, usize, bool),
        Bracket(&'static str),
    }
    let (game, opening) = (level.game_so_far(hex), hex.opening.move_names());
    let (moments, mut text) = (moments(level, &opening), header(level, &game, opening.len()));
    let mut tasks = vec![Task::Bracket(")\n"), Task::Write(0, *game.start(), 0, true)];
    while let Some(task) = tasks.pop() {
        let (moment, mut position, number, is_main) = match task {
            Task::Write(moment, position, number, is_main) => (&moments[moment], position, number, is_main),
            Task::Bracket(bracket) => {
                text += bracket;
                continue;
            }
        };
        if let Ok(action) = position.parse_move(moment.name) {
            text += if number % 10 == 1 { "\n;" } else { ";" };
            // With their numbers first, moves off the main line are missed by a script that picks out `;B[…]`.
            text.extend((!is_main).then(|| property("MN", &number.to_string())));
            text += &property(
                TAGS[position.mover().index()],
                &position.move_name(action).replace("swap", "swap-sides"),
            );
            position.play(action);
        } else if number > 0 {
            text += ";";
        }
        text.extend((!moment.comments.is_empty()).then(|| property("C", &moment.comments.join("\n"))));
        for (index, &child) in moment.children.iter().enumerate().rev() {
            let line = Task::Write(child, position, number + 1, is_main && index == 0);
            if moment.children.len() == 1 {
                tasks.push(line)
            } else {
                tasks.extend([Task::Bracket(")"), line, Task::Bracket("\n(")])
            }
        }
    }
    text
}
