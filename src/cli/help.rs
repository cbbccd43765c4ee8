//! `--help` in the user's language, from `help.ftl`.

use std::ffi::OsString;

use clap::{Arg, Command};

use crate::words::{Language, Phrase, say};

/// The language that the user asks for. It is needed before the arguments are parsed, for their errors.
pub(super) fn requested_language(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<_> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let flag = words.iter().enumerate().find_map(|(at, word)| match word.strip_prefix("--lang")? {
        "" => words.get(at + 1).copied(),
        joined => joined.strip_prefix('='),
    });
    flag.and_then(Language::from_tag).or_else(|| Language::from_tag(&std::env::var("RECREO_LANG").ok()?))
}

/// The whole command line, with its help. Only `--help`, errors and completions pay for building it.
pub(super) fn described(mut program: Command) -> Command {
    program.build();
    describe(program).mut_subcommands(describe)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let template = format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}", say!("help-heading.usage"));
    command
        .about(Phrase::keyed(format!("help-{name}")).to_string())
        .help_template(template)
        .subcommand_help_heading(heading(say!("help-heading.commands")))
        .mut_args(|argument| {
            let title = match argument.get_help_heading() {
                Some(learner) => say!("help-heading.learner", learner),
                None if argument.is_positional() => say!("help-heading.arguments"),
                None => say!("help-heading.options"),
            };
            let help =
                help_for(&name, &argument, Language::current()).unwrap_or_default() + &values(&argument);
            let takes_values = argument.get_action().takes_values();
            let argument = argument.hide_default_value(takes_values).hide_possible_values(takes_values);
            // Under a heading of ours, clap would list the positional ones by name.
            let order = argument.get_index().unwrap_or(argument.get_display_order());
            argument.display_order(order).help(help).long_help(None).help_heading(heading(title))
        })
}

/// An argument's default or its choices, which clap would introduce in English.
fn values(argument: &Arg) -> String {
    let choices: Vec<_> =
        argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    match argument.get_default_values() {
        _ if !argument.get_action().takes_values() => String::new(),
        [default] => format!(" [{}]", say!("help-values.default", value = &*default.to_string_lossy())),
        _ if choices.is_empty() => String::new(),
        _ => format!(" [{}]", say!("help-values.choices", choices = choices.join(", "))),
    }
}

fn help_for(command: &str, argument: &Arg, language: Language) -> Option<String> {
    let under =
        |command| Phrase::keyed(format!("help-{command}.{}", argument.get_id())).try_in_language(language);
    under(command).or_else(|| under("recreo"))
}

/// clap wants headings that live for ever, and the program ends once they are shown.
fn heading(title: String) -> &'static str {
    title.leak()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_has_help_in_both_languages() {
        let program = described(<crate::cli::Cli as clap::CommandFactory>::command());
        for command in program.get_subcommands().chain([&program]) {
            for (argument, language) in
                command.get_arguments().flat_map(|one| Language::ALL.map(|each| (one, each)))
            {
                let name = command.get_name();
                assert!(help_for(name, argument, language).is_some(), "help-{name}.{}", argument.get_id());
            }
        }
    }
}
