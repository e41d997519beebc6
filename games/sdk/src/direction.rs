use crate::{Action, Key, Language, Position, Trigger};

/// One of the four ways to go on a board, as the screen shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The actions `up`, `down`, `left` and `right`, on the arrow keys.
    pub fn actions(language: Language, trigger: Trigger) -> [Action; 4] {
        Self::ALL.map(|direction| {
            let (key, label) = match direction {
                Self::Up => (Key::Up, language.pick("Up", "Arriba")),
                Self::Down => (Key::Down, language.pick("Down", "Abajo")),
                Self::Left => (Key::Left, language.pick("Left", "Izquierda")),
                Self::Right => (Key::Right, language.pick("Right", "Derecha")),
            };
            Action::new(direction.id(), label).key(key).trigger(trigger)
        })
    }

    /// The direction of one of those [`actions`](Self::actions).
    pub fn from_id(action: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.id() == action)
    }

    /// The id of its action.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Position {
    /// The next cell in `direction`, unless that is off a board of this size.
    pub fn step(self, direction: Direction, width: u16, height: u16) -> Option<Self> {
        let Self { row, column } = self;
        let next = match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, column),
            Direction::Down => Self::new(row.checked_add(1)?, column),
            Direction::Left => Self::new(row, column.checked_sub(1)?),
            Direction::Right => Self::new(row, column.checked_add(1)?),
        };
        next.is_within(width, height).then_some(next)
    }

    /// Whether the cell is on a board of this size.
    pub const fn is_within(self, width: u16, height: u16) -> bool {
        self.row < height && self.column < width
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_stops_at_every_edge() {
        let steps = |from: Position| Direction::ALL.map(|direction| from.step(direction, 3, 2));
        let at = |row, column| Some(Position::new(row, column));
        assert_eq!(steps(Position::new(0, 0)), [None, at(1, 0), None, at(0, 1)]);
        assert_eq!(steps(Position::new(1, 2)), [at(0, 2), None, at(1, 1), None]);
    }
}
