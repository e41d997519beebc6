use clap::Subcommand;

use super::context::Context;
use crate::error::Result;
use crate::paths::Paths;
use crate::server::admin::{self, Order, Reply, RoomRow, VisitorRow};
use crate::text::{Language, Table, say};

#[derive(Debug, Subcommand)]
pub(super) enum Admin {
    /// List who is connected
    Who,
    /// List the rooms
    Rooms,
    /// Close a room; a match that has begun ends with no result
    Close {
        /// The room's name
        room: String,
    },
    /// End someone's connections
    Kick {
        /// A connection's number, a name, an address, or a key's fingerprint
        who: String,
    },
    /// End someone's connections, and refuse new ones
    Ban {
        /// An account's name, an address, or a key's fingerprint
        who: String,
    },
    /// Lift a ban
    Unban {
        /// An account's name, an address, or a key's fingerprint
        who: String,
    },
    /// Give an account a new password and print it; this also unlinks its keys and browsers
    ResetPassword {
        /// The account's name
        name: String,
    },
}

impl Admin {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let order = match self {
            Self::Who => Order::Who,
            Self::Rooms => Order::Rooms,
            Self::Close { room } => Order::Close(room),
            Self::Kick { who } => Order::Kick(who),
            Self::Ban { who } => Order::Ban(who),
            Self::Unban { who } => Order::Unban(who),
            Self::ResetPassword { name } => Order::ResetPassword(name),
        };
        // The settings only give the language here, so a mistake in them must not keep the operator from their server.
        let _ = context.open();
        let language = context.language();
        let lines = match admin::send(&Paths::from_environment()?.data, &order)? {
            Reply::Done(done) => vec![done.say(language)],
            Reply::Visitors(rows) if rows.is_empty() => vec![say!(language, "admin-empty")],
            Reply::Visitors(rows) => visitors(&rows, language).lines(),
            Reply::Rooms(rows) if rows.is_empty() => vec![say!(language, "admin-no-rooms")],
            Reply::Rooms(rows) => rooms(&rows, language).lines(),
        };
        lines.iter().try_for_each(|line| context.print(line.trim_end()))
    }
}

fn rooms(rows: &[RoomRow], language: Language) -> Table {
    Table::with_rows(rows.len())
        .words(say!(language, "column-room"), rows.iter().map(|row| row.name.clone()))
        .words(say!(language, "column-room-game"), rows.iter().map(|row| row.game.clone()))
        .words(say!(language, "column-room-state"), rows.iter().map(|row| row.state.say(language)))
        .words(say!(language, "column-room-players"), rows.iter().map(|row| row.players.clone()))
}

fn visitors(rows: &[VisitorRow], language: Language) -> Table {
    Table::with_rows(rows.len())
        .numbers("#".into(), rows.iter().map(|row| row.number.to_string()))
        .words(say!(language, "column-player"), rows.iter().map(|row| row.name.clone()))
        .words(say!(language, "column-address"), rows.iter().map(|row| row.address.clone()))
        .numbers(say!(language, "column-minutes"), rows.iter().map(|row| row.minutes.to_string()))
        .words(say!(language, "column-activity"), rows.iter().map(|row| row.activity.say(language)))
        .words(
            say!(language, "column-key"),
            rows.iter().map(|row| row.key.clone().unwrap_or_default()),
        )
}
