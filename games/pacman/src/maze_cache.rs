//! The last drawing of a maze with all its dots. Copying it costs far less than drawing it again.

use std::cell::RefCell;

use ficha_sdk::prelude::*;

use crate::maze::Maze;

pub struct MazeCache<T>(RefCell<Option<(&'static Maze, Hue, T)>>);

impl<T: Clone> MazeCache<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    /// What `draw` makes of this maze in this hue.
    pub fn get(&self, maze: &'static Maze, wall_hue: Hue, draw: fn(&Maze, Hue) -> T) -> T {
        let mut last = self.0.borrow_mut();
        last.take_if(|(drawn, hue, _)| !std::ptr::eq(*drawn, maze) || *hue != wall_hue);
        let (.., drawing) = last.get_or_insert_with(|| (maze, wall_hue, draw(maze, wall_hue)));
        drawing.clone()
    }
}
