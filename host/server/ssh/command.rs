//! What a visitor may ask for as they connect. It is parsed here, and never given to a shell.

use clap::{Parser, Subcommand};

use crate::error::{Error, Result};
use crate::online::RoomName;
use crate::text::{Language, phrase};

const LONGEST_COMMAND: usize = 4096;

#[derive(Debug, Default, Parser)]
#[command(no_binary_name = true, disable_help_flag = true, disable_help_subcommand = true)]
pub(super) struct RemoteCommand {
    #[command(subcommand)]
    pub action: Option<Action>,
    #[arg(long, global = true, value_parser = Language::from_flag)]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub ascii: bool,
    #[arg(long, global = true)]
    pub lines: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Action {
    Play {
        #[arg(value_parser = game_id)]
        game: String,
        #[arg(long)]
        mode: Option<String>,
        #[arg(long, value_parser = crate::play::choice_from_flag)]
        set: Vec<(String, String)>,
        #[arg(long)]
        room: Option<String>,
        #[arg(long, requires = "room")]
        unlisted: bool,
        #[arg(long, conflicts_with_all = ["set", "room"])]
        daily: bool,
    },
    Watch {
        name: String,
    },
    /// Takes a game's file from standard input.
    Publish {
        #[arg(default_value = "")]
        name: String,
        #[arg(long)]
        share: bool,
        #[arg(long)]
        offer_source: bool,
    },
    /// Tries out one of the visitor's own drafts.
    Draft {
        id: String,
        #[arg(long)]
        mode: Option<String>,
    },
}

impl RemoteCommand {
    pub fn parse_line(line: &[u8]) -> Result<Self> {
        let words = (line.len() <= LONGEST_COMMAND)
            .then(|| shlex::split(&String::from_utf8_lossy(line)))
            .flatten();
        let parsed = words.and_then(|words| Self::try_parse_from(words).ok());
        parsed.ok_or_else(|| Error::usage(phrase!("serve-usage")))
    }
}

pub(super) fn room_name(typed: &str) -> Result<RoomName> {
    RoomName::new(typed).map_err(Error::usage)
}

fn game_id(word: &str) -> Result<String, &'static str> {
    // A publisher's name may have any character. No name is ever opened as a path.
    let is_path = word.rsplit('/').next().is_some_and(|id| id.contains(['\\', '.']));
    if is_path { Err("an id") } else { Ok(word.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_playing_watching_and_publishing_can_be_asked_for() {
        for line in [
            "",
            "--lang es --lines",
            "play x --mode m --set 'a=b c' --room r --ascii",
            "play x --daily --mode m",
            "watch r --lang=en",
            "play 'Ana María/x'",
            "publish x.js --share --offer-source",
            "draft x --mode m",
        ] {
            assert!(RemoteCommand::parse_line(line.as_bytes()).is_ok(), "{line}");
        }
        let long = format!("watch {}", "r".repeat(LONGEST_COMMAND));
        for line in [
            "list",
            "sh -c id",
            "admin who",
            "serve",
            "--help",
            "--version",
            "help",
            "play",
            "play 'x",
            "play x; id",
            "play x.wasm",
            "play C:\\\\x",
            "play x --seed 1",
            "play x --continue",
            "play x --daily --room r",
            "--games /",
            "play x -h",
            &long,
        ] {
            assert!(RemoteCommand::parse_line(line.as_bytes()).is_err(), "{line}");
        }
    }
}
