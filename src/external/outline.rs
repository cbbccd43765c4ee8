//! What a Python file offers, from its text alone: nothing in it is run.

use std::path::Path;

use serde_json::Value;

use super::python::Role;
use crate::engine::Spec;
use crate::files::extension;

/// Each function that the kit could call, known by its parameters as the kit knows it. The one that
/// a seat calls when it is told no name comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline(Vec<(String, Role)>);

const USUAL_NAMES: [&str; 7] =
    ["search", "heuristic", "step", "choose", "minimax", "value_iteration", "q_learning"];

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut found: Vec<_> = text.lines().filter_map(callable).collect();
        let rank = |name: &str| USUAL_NAMES.iter().position(|usual| *usual == name);
        found.sort_by_key(|(name, _)| rank(name).unwrap_or(USUAL_NAMES.len()));
        found.dedup();
        Self(found)
    }

    /// The game to show it in, when there is nothing else to go by.
    pub fn likely_game(&self) -> Option<&'static str> {
        // A heuristic is usually for the puzzle, where a blind search would be lost.
        let has_heuristic = self.0.iter().any(|(_, role)| *role == Role::Heuristic);
        Some(if has_heuristic { "tiles" } else { games_of(self.0.first()?.1)[0] })
    }

    /// A seat for each function that suits a game, with how it is called.
    pub fn seats(&self, file: &Path, game: &str) -> Vec<(Spec, Role)> {
        let file = Spec::named(Spec::PYTHON).with("file", file.display());
        let suited = self.0.iter().filter(|(_, role)| games_of(*role).contains(&game));
        let seat = |(place, (name, role)): (usize, &(String, Role))| {
            let is_usual = place == 0 && USUAL_NAMES.contains(&name.as_str()) || *role == Role::Player;
            (file.clone().with_any([("function", (!is_usual).then(|| name.clone()))]), *role)
        };
        suited.enumerate().map(seat).collect()
    }
}

/// How far a file's functions of the kit's kinds have been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// It has none, though it may import some.
    Unknown,
    /// All are as the starter left them.
    Stubs,
    Written,
}

impl Progress {
    pub fn of(text: &str) -> Self {
        let (lines, margin) =
            (Vec::from_iter(text.lines()), |line: &str| line.len() - line.trim_start().len());
        let is_stub = |at: usize| {
            let is_inside = |line: &&&str| line.trim().is_empty() || margin(line) > margin(lines[at]);
            let body: Vec<_> = lines[at + 1..].iter().take_while(is_inside).map(|line| line.trim()).collect();
            let last = body.iter().rfind(|line| !line.is_empty() && !line.starts_with('#'));
            last.is_some_and(|&last| {
                last.starts_with("raise NotImplementedError") || ["pass", "..."].contains(&last)
            }) && !body.iter().any(|line| line.starts_with("return"))
        };
        let is_called = |&at: &usize| callable(lines[at]).is_some();
        match (0..lines.len()).filter(is_called).map(is_stub).min() {
            None => Self::Unknown,
            Some(true) => Self::Stubs,
            Some(false) => Self::Written,
        }
    }
}

/// The Python in a file: for a notebook, that of its cells. `None` if it is no such thing.
pub(crate) fn python_text(file: &Path, text: String) -> Option<String> {
    if extension(file) != "ipynb" {
        return Some(text).filter(|text| !text.contains('\0') && !text.starts_with("{\\rtf"));
    }
    let notebook: Value = serde_json::from_str(&text).ok()?;
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().map(Value::as_str).collect::<Option<String>>(),
        whole => whole.as_str().map(str::to_owned),
    };
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    cells.map(|cell| Some(source(cell)? + "\n")).collect()
}

/// Every module that a text's imports may mean, as a path with no extension: `a`, `a/b`.
pub(crate) fn imports(text: &str) -> Vec<String> {
    let mut modules = Vec::new();
    for statement in text.split(['\n', ';']).map(str::trim) {
        let (package, names) = match statement.strip_prefix("from ") {
            Some(rest) => rest.split_once(" import ").unwrap_or((rest, "")),
            None => ("", statement.strip_prefix("import ").unwrap_or_default()),
        };
        for name in names.split(',').filter_map(|name| name.trim_matches(['(', ')', ' ']).split(' ').next()) {
            let is_name =
                |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
            let parts: Vec<_> = package.trim().split('.').chain(name.split('.')).filter(is_name).collect();
            modules.extend((1..=parts.len()).map(|length| parts[..length].join("/")));
        }
    }
    modules
}

fn games_of(role: Role) -> &'static [&'static str] {
    match role {
        Role::Search | Role::Heuristic => &["maze", "tiles", "blocks", "graph"],
        Role::Step => &["maze"],
        Role::Choose => &["tictactoe", "ultimate", "hex"],
        Role::Minimax => &["tictactoe"],
        Role::Player => &["hex"],
        Role::ValueIteration | Role::QLearning => &["gridworld"],
        Role::Alphabeta | Role::Tests => &[],
    }
}

fn callable(line: &str) -> Option<(String, Role)> {
    let (name, rest) = line.trim_start().strip_prefix("def ")?.split_once('(')?;
    let required = rest.split(')').next()?.split(',').filter(|one| !one.contains('='));
    let parameters: Vec<_> = required.map(|one| one.split(':').next().unwrap_or(one).trim()).collect();
    let role = match (name.trim(), &parameters[..]) {
        ("play", ["self", ..]) => Role::Player,
        _ if !line.starts_with("def ") || name.starts_with('_') => return None,
        ("search", _) | (_, ["problem"]) => Role::Search,
        ("heuristic", _) | (_, ["state", "problem"]) => Role::Heuristic,
        ("step", _) | (_, ["senses"]) => Role::Step,
        ("choose", _) => Role::Choose,
        ("value_iteration", _) | (_, ["mdp", "sweeps"]) => Role::ValueIteration,
        ("q_learning", _) | (_, ["env", "q", "episodes", ..]) => Role::QLearning,
        // CS50's file has several functions of a board, and only one of them plays.
        ("minimax", ["board"]) => Role::Minimax,
        _ => return None,
    };
    Some((name.trim().to_owned(), role))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_offers_what_suits_the_game() {
        let seats = |text: &str, game| {
            Vec::from_iter(
                Outline::of(text).seats(Path::new("a.py"), game).iter().map(|(seat, _)| seat.to_string()),
            )
        };
        let searches = "def helper(problem, key):\ndef dfs(problem: Problem) -> list:\n  def bfs(problem):";
        assert_eq!(seats(searches, "maze"), ["python:file=a.py,function=dfs"]);
        assert_eq!(
            seats("def heuristic(s, p):\ndef search(p):", "tiles"),
            ["python:file=a.py", "python:file=a.py,function=heuristic"]
        );
        let cs50 = "def player(board):\ndef minimax(board):";
        assert_eq!((seats(cs50, "tictactoe").len(), seats(cs50, "hex").len()), (1, 0));
        assert_eq!(Outline::of("class A:\n    def play(self, board):").likely_game(), Some("hex"));
    }
}
