//! The ways to place a piece in real time, with or without a hold, and the plans that carry them out.

use ficha_sdk::{Plan, Position};

use super::routes::{Course, Press, Route};
use crate::controls::control_id;
use crate::rules::modern::falling::Falling;
use crate::rules::modern::{Control, Modern};
use crate::rules::piece::Piece;

/// A route, and the piece that takes it.
#[derive(Debug)]
pub struct Choice {
    pub holds: bool,
    pub start: Falling,
    pub route: Route,
}

impl Choice {
    /// Those of the piece in play. Never empty, as it can always be dropped where it is.
    pub fn without_hold(game: &Modern, pause: u32, may_tuck: bool) -> Vec<Self> {
        let start = game.falling;
        let routes = Course::of(game).routes(start, pause, may_tuck);
        routes.into_iter().map(|route| Self { holds: false, start, route }).collect()
    }

    /// Those of the piece that a hold would bring in, if one is allowed now.
    pub fn with_hold(game: &Modern, pause: u32, may_tuck: bool) -> Vec<Self> {
        let course = Course::of(game);
        let other = Falling::enter(course.grid, game.held.unwrap_or(game.queue.previews[0]));
        let start = other.filter(|_| game.may_hold).and_then(|other| course.wait(other, pause));
        let Some(start) = start else { return Vec::new() };
        let routes = course.routes(start, pause, may_tuck);
        routes.into_iter().map(|route| Self { holds: true, start, route }).collect()
    }

    /// The hold if there is one, `steering` along the route, and the hard drop.
    pub fn decision(
        &self,
        after_hold: u32,
        steering: impl IntoIterator<Item = Press>,
        after_drop: u32,
    ) -> Decision {
        let hold = self.holds.then_some(Press { control: Control::Hold, wait: after_hold });
        let drop = Press { control: Control::HardDrop, wait: after_drop };
        let presses = hold.into_iter().chain(steering).chain([drop]).collect();
        Decision { presses, landing: self.route.placement.piece }
    }
}

/// How to place one piece.
#[derive(Debug)]
pub struct Decision {
    pub presses: Vec<Press>,
    pub landing: Piece,
}

impl Decision {
    /// `first_column` is where the well starts in the main board.
    pub fn plan(self, game: &Modern, first_column: u16) -> Plan {
        // A piece wholly above the well points at the top row, so that no bot meets a move without cells.
        let shown = self.landing.shifted((-self.landing.bottom()).max(0), 0);
        let on_board = |cell: Position| Position::new(cell.row, cell.column + first_column);
        let plan = Plan::new().pointing_at(shown.positions().map(on_board));
        let wait = |plan: Plan, ticks| if ticks == 0 { plan } else { plan.wait(ticks) };
        let mut until_drop = game.ticks_until_drop();
        self.presses.into_iter().fold(plan, |plan, press| {
            let plan =
                if press.control == Control::HardDrop { wait(plan, until_drop) } else { plan };
            until_drop = until_drop.saturating_sub(press.wait);
            wait(plan.press(control_id(press.control)), press.wait)
        })
    }
}
