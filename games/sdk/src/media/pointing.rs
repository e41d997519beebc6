//! Builders for how a finger or a mouse plays.

use super::{Columns, Pointing};

impl Pointing {
    /// Nothing special: a phone shows the prompt, and a button for every action.
    pub const fn new() -> Self {
        Self {
            prompt: None,
            needless_actions: Vec::new(),
            tap_action: None,
            flick_action: None,
            drag_action: None,
            own_columns: None,
        }
    }

    /// Sets the words for whoever points, in place of the prompt's. A phone then shows no field to type in.
    pub fn prompt(self, words: impl Into<String>) -> Self {
        Self { prompt: Some(words.into()), ..self }
    }

    /// Adds actions that need no button, as clicks do their work.
    pub fn needless_actions(mut self, ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.needless_actions.extend(ids.into_iter().map(Into::into));
        self
    }

    /// Has a tap on the main board do this action, in place of a click. A swipe there is then an arrow key.
    pub fn tap_action(self, id: impl Into<String>) -> Self {
        Self { tap_action: Some(id.into()), ..self }
    }

    /// Has a quick swipe downwards do this action.
    pub fn flick_action(self, id: impl Into<String>) -> Self {
        Self { flick_action: Some(id.into()), ..self }
    }

    /// Has this action pressed before the two clicks of a drag, such as to let go of what a tap has picked.
    pub fn drag_action(self, id: impl Into<String>) -> Self {
        Self { drag_action: Some(id.into()), ..self }
    }

    /// Marks `count` columns of the main board, from `first`, as the viewer's own. A narrow screen shows them large.
    pub fn own_columns(self, first: u16, count: u16) -> Self {
        Self { own_columns: Some(Columns { first, count }), ..self }
    }
}

impl Default for Pointing {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_builder_sets_its_own_field() {
        let built = Pointing::new()
            .prompt("Choose.")
            .needless_actions(["left"])
            .needless_actions(["right"])
            .tap_action("turn")
            .flick_action("drop")
            .drag_action("cancel")
            .own_columns(2, 10);
        let expected = Pointing {
            prompt: Some("Choose.".into()),
            needless_actions: vec!["left".into(), "right".into()],
            tap_action: Some("turn".into()),
            flick_action: Some("drop".into()),
            drag_action: Some("cancel".into()),
            own_columns: Some(Columns { first: 2, count: 10 }),
        };
        assert_eq!(built, expected);
    }
}
