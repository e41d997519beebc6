//! Help in either language, shell completions and the manual page, all from one definition.

use std::ffi::OsString;
use std::io::Write;

use clap::{Arg, Args, CommandFactory};

use super::CommandLine;
use super::context::{locale_language, print_exactly};
use crate::error::{Error, Result};
use crate::text::{Language, Phrase};

#[derive(Debug, Args)]
pub(super) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        // Into memory first, as the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "ficha", &mut script);
        print_exactly(String::from_utf8_lossy(&script).trim_end())
    }
}

/// One page, with a section for each command.
pub(super) fn print_manual() -> Result<()> {
    let mut page = Vec::new();
    let mut write = || {
        let command = CommandLine::command().disable_help_subcommand(true);
        let manual = clap_mangen::Man::new(command.clone());
        manual.render_title(&mut page)?;
        manual.render_name_section(&mut page)?;
        manual.render_synopsis_section(&mut page)?;
        manual.render_description_section(&mut page)?;
        manual.render_options_section(&mut page)?;
        writeln!(page, ".SH COMMANDS")?;
        for command in command.get_subcommands() {
            let name = format!("ficha {}", command.get_name());
            let mut command =
                command.clone().bin_name(&name).disable_help_flag(true).term_width(72);
            let help =
                command.render_long_help().to_string().replace('\\', "\\e").replace('-', "\\-");
            writeln!(page, ".SS {name}\n.nf\n\\&{}\n.fi", help.trim_end().replace('\n', "\n\\&"))?;
        }
        writeln!(page, ".SH \"EXIT STATUS\"\n0 for success, 1 for failure, 2 for wrong usage.")?;
        writeln!(page, ".SH ENVIRONMENT\n.TP\nFICHA_HOME\nOne folder for all of ficha's files.")?;
        writeln!(page, ".TP\nNO_COLOR\nDraw without colour.")
    };
    write().map_err(Error::console)?;
    print_exactly(String::from_utf8_lossy(&page).trim_end())
}

/// The language that `arguments` or the locale ask for, which must be known before they are parsed.
pub(super) fn language_of(arguments: &[OsString]) -> Language {
    let words = arguments.iter().filter_map(|word| word.to_str());
    let mut parts = words.flat_map(|word| word.split('=')).skip_while(|word| *word != "--lang");
    parts.nth(1).and_then(Language::from_tag).unwrap_or_else(locale_language)
}

/// The command line's definition, with its help and the names of its values in `language`.
pub(super) fn command_in(language: Language) -> clap::Command {
    let mut command = CommandLine::command();
    // This adds clap's own flags and `help` command, so that they are translated too.
    command.build();
    translate(command, language)
}

/// A value's name, such as `OPTION=VALUE`, with the words that `language` has for it.
pub(super) fn placeholder(name: &str, language: Language) -> String {
    let part = |part: &str| placeholder_part(part, language).unwrap_or_else(|| part.into());
    name.split('=').map(part).collect::<Vec<_>>().join("=")
}

fn placeholder_part(part: &str, language: Language) -> Option<String> {
    Phrase::new(format!("usage-value-{}", part.to_lowercase())).try_say(language)
}

/// English is in the definition itself. Other languages have `usage-COMMAND` for a command, and for an
/// argument `usage-COMMAND-ARGUMENT` or, when commands share it, `usage-any-ARGUMENT`. The words
/// around them are `usage-word-*`, and the names of values `usage-value-*`.
fn translate(command: clap::Command, language: Language) -> clap::Command {
    let name = command.get_name().to_owned();
    let Some(about) = Phrase::new(format!("usage-{name}")).try_say(language) else {
        return command;
    };
    let mut command = command
        .about(about)
        .long_about(None)
        .subcommand_help_heading(word("commands").say(language))
        .subcommand_value_name(placeholder("COMMAND", language))
        .mut_args(|argument| translate_argument(&name, argument, language))
        .mut_subcommands(|each| translate(each, language));
    // clap has no setting for these two words.
    let usage = (command.render_usage().ansi().to_string())
        .replace("Usage", &word("usage").say(language))
        .replace("OPTIONS", &placeholder("OPTIONS", language));
    command.help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}"))
}

fn translate_argument(command: &str, mut argument: Arg, language: Language) -> Arg {
    let Some(mut help) = argument_help(command, &argument, language) else { return argument };
    if argument.get_action().takes_values() {
        let defaults = argument.get_default_values().iter();
        let defaults: Vec<_> = defaults.map(|value| value.to_string_lossy().into_owned()).collect();
        let values = argument.get_possible_values();
        let values: Vec<_> = values.iter().map(|value| value.get_name().to_owned()).collect();
        for (id, list) in [("default", defaults), ("values", values)] {
            if !list.is_empty() {
                help += &format!(" [{}: {}]", word(id).say(language), list.join(", "));
            }
        }
        let names = argument.get_value_names().unwrap_or_default().iter();
        let names: Vec<_> = names.map(|name| placeholder(name, language)).collect();
        argument = argument.value_names(names).hide_default_value(true).hide_possible_values(true);
    }
    let heading = word(if argument.is_positional() { "arguments" } else { "options" });
    argument.help(help).long_help(None).help_heading(heading.say(language))
}

fn word(id: &str) -> Phrase {
    Phrase::new(format!("usage-word-{id}"))
}

fn argument_help(command: &str, argument: &Arg, language: Language) -> Option<String> {
    let text =
        |owner| Phrase::new(format!("usage-{owner}-{}", argument.get_id())).try_say(language);
    text(command).or_else(|| text("any"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        let root = CommandLine::command();
        let mut missing = Vec::new();
        let nested = root.get_subcommands().flat_map(clap::Command::get_subcommands);
        for command in std::iter::once(&root).chain(root.get_subcommands()).chain(nested) {
            let name = command.get_name();
            let spanish = Phrase::new(format!("usage-{name}")).try_say(Language::Spanish);
            missing.extend(
                (command.get_about().is_none() || spanish.is_none()).then(|| name.to_owned()),
            );
            for argument in command.get_arguments() {
                let values = argument.get_value_names().unwrap_or_default().iter();
                let mut words = values.flat_map(|name| name.split('='));
                let has_english = argument.get_action().takes_values()
                    && words.any(|word| placeholder_part(word, Language::Spanish).is_none());
                if has_english
                    || argument.get_help().is_none()
                    || argument_help(name, argument, Language::Spanish).is_none()
                {
                    missing.push(format!("{name} {}", argument.get_id()));
                }
            }
        }
        assert_eq!(missing, [""; 0]);
    }
}
