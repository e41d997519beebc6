//! Makes one change in a TOML document.

use toml_edit::{Array, DocumentMut, Item, Table, value};

use super::Change;
use crate::contract::Key;
use crate::text::{Phrase, phrase};

/// The document has passed `read::parse`, so each section here is a table or absent.
pub(super) fn apply(change: &Change, document: &mut DocumentMut) -> Result<(), Phrase> {
    let root = document.as_item_mut();
    match change {
        Change::Language(language) => set(&mut root["language"], language.tag()),
        Change::Theme(theme) => set(&mut root["theme"], theme.name()),
        Change::Charset((name, _)) => set(&mut root["charset"], *name),
        Change::Graphics((name, _)) => set(&mut root["graphics"], *name),
        Change::Motion((name, _)) => set(&mut root["motion"], *name),
        Change::Volume(volume) => set(&mut root["volume"], i64::from(volume.0)),
        Change::Handling(time, milliseconds) => {
            set(&mut section(root, "repeat")[time.name()], milliseconds.cast_signed())
        }
        Change::Keys { game, mode, control, keys } => {
            let keys: Array = keys.iter().map(Key::to_string).collect();
            let table = section(section(section(root, "keys"), game), mode);
            if !table.is_table_like() {
                // The line of an action that has the mode's id.
                return Err(phrase!("config-not-a-table", name = mode));
            }
            set(&mut table[control], keys);
        }
        Change::DefaultKeys { game } => {
            if let Some(games) = section(root, "keys").as_table_like_mut() {
                games.remove(game);
            }
        }
    }
    Ok(())
}

fn section<'a>(parent: &'a mut Item, name: &str) -> &'a mut Item {
    let mut table = Table::new();
    table.set_implicit(true);
    let empty =
        if parent.is_table() { Item::Table(table) } else { value(table.into_inline_table()) };
    parent[name].or_insert(empty)
}

/// Keeps the comment that follows the old value.
fn set(item: &mut Item, new: impl Into<toml_edit::Value>) {
    let mut new = new.into();
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = value(new);
}
