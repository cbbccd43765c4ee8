//! The manual's examples are true.
//!
//! In a `console` block each `$ recreo …` is run, and must print the lines shown under it. Figures and
//! spacing may differ, and a line with `…` is passed over. In other blocks but `text`, a command need only parse.
//! A `ron` block that is a level must pass `recreo check`. A block whose first line is a comment that
//! names a file is saved under that name instead, for the commands after it.

use std::fs;

use crate::sandbox::{Run, Sandbox, in_repository};

const LEVEL_TAGS: [&str; 7] = ["Gridworld(", "Maze(", "Tiles(", "Blocks(", "TicTacToe(", "Ultimate(", "Hex("];

/// Each fenced block's language and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn without_figures(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace() && !"0123456789.,-/\\".contains(*letter)).collect()
}

fn run_session(here: &Sandbox, session: &str, faults: &mut Vec<String>) {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let Some(arguments) = command.strip_prefix("recreo ") else { continue };
        // What follows a prompt is typed.
        let typed: String =
            shown.lines().filter_map(|line| Some(line.strip_prefix("> ")?.to_owned() + "\n")).collect();
        let arguments = arguments.replace("python3", if cfg!(windows) { "python" } else { "python3" });
        let Run { status, out, err, .. } = here.type_into(&arguments, &typed);
        let printed = without_figures(&format!("{out}{err}"));
        let expected = shown.lines().filter(|line| !line.contains('…') && !line.starts_with("> "));
        let missing: Vec<_> = expected.filter(|line| !printed.contains(&without_figures(line))).collect();
        if status != Some(i32::from(shown.contains("error"))) || !missing.is_empty() {
            faults.push(format!("`{command}` exits {status:?}, and lacks {missing:?}:\n{out}{err}"));
        }
    }
}

fn parse_commands(here: &Sandbox, block: &str, faults: &mut Vec<String>) {
    let joined = block.replace("\\\n", " ");
    for arguments in joined.lines().filter_map(|line| line.trim_start_matches("$ ").strip_prefix("recreo ")) {
        let words = shlex::split(arguments).unwrap_or_default();
        let mut command = here.command("");
        // Arguments are checked from left to right, so the help appears only if all before it are good.
        command.args(words.iter().take_while(|word| !word.starts_with(['|', '<', '>', '&']))).arg("--help");
        let run = Run::of(command, "");
        if run.status != Some(0) || words.is_empty() && !arguments.trim_start().starts_with('#') {
            faults.push(format!("`recreo {arguments}` does not parse: {}", run.err));
        }
    }
}

fn try_page(page: &str) -> Vec<String> {
    let (here, mut faults) = (Sandbox::new(), Vec::new());
    here.copy("levels");
    here.copy("examples");
    for (language, block) in blocks(page) {
        let file = block.lines().next().and_then(|line| line.strip_prefix("// "));
        let is_level = block.lines().any(|line| LEVEL_TAGS.iter().any(|tag| line.starts_with(tag)));
        match (language, file.filter(|name| name.ends_with(".ron") && !name.contains(' '))) {
            ("console", _) => run_session(&here, block, &mut faults),
            ("ron", Some(name)) => here.write(name, block),
            ("ron", None) if is_level => {
                here.write("example.ron", block);
                let Run { status, out, err, .. } = here.run("check example.ron --time 2s");
                faults.extend((status != Some(0)).then(|| format!("{block}{out}{err}")));
            }
            ("text", _) => {}
            _ => parse_commands(&here, block, &mut faults),
        }
    }
    faults
}

#[test]
fn every_example_in_the_manual_works() {
    let folders = ["", "docs"].into_iter().flat_map(|folder| fs::read_dir(in_repository(folder)).unwrap());
    let pages: Vec<_> = folders
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()))
        .collect();
    assert!(pages.iter().any(|page| page.ends_with("commands.md")));
    let mut faults = Vec::new();
    for page in pages {
        let text = fs::read_to_string(&page).unwrap().replace('\r', "");
        faults.extend(try_page(&text).into_iter().map(|fault| format!("{}: {fault}", page.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_wrong_example_is_caught() {
    for page in [
        "```console\n$ recreo perft tictactoe --depth 1\nnine\n```",
        "```sh\nrecreo match hex a b --rounds 3\n```",
        "```ron\nHex(size: 99)\n```",
    ] {
        assert_eq!(try_page(page).len(), 1, "{page}");
    }
}
