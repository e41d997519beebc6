//! Words for people: their language, the host's texts, and text made safe for a terminal.

mod clean;
mod fold;
mod language;
mod layout;
mod phrase;
mod qr;
mod shell;
mod table;

pub(crate) use clean::{clean_line, clean_text};
pub(crate) use fold::unaccented;
pub use language::Language;
pub(crate) use language::Translated;
pub(crate) use layout::{centre, clock, excerpt, graphemes, pad, shorten, width, wrap};
pub(crate) use phrase::{Argument, Phrase, hide_folders, phrase, say};
pub(crate) use qr::QrCode;
pub(crate) use shell::shell_word;
pub(crate) use table::{Column, Table};
