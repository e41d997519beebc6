use clap::Subcommand;

use super::class;
use super::context::Context;
use crate::error::Result;
use crate::online::SharedGame;
use crate::paths::Paths;
use crate::server::admin::{self, Order, Reply, RoomRow, VisitorRow};
use crate::text::{Language, Table, say, shell_word};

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
    /// List the games that accounts have shared, each with its file; those that await approval come first
    Games,
    /// Let everyone see and play games that await approval
    Approve {
        /// Each as NAME/ID
        #[arg(required = true, value_name = "GAME")]
        names: Vec<String>,
    },
    /// Take an account's game off the menu, or turn it down; its author keeps the draft
    Withdraw {
        /// As NAME/ID
        game: String,
    },
    /// Make an account for each name in a list, and print their passwords
    AddAccounts(class::AddAccounts),
    /// Print or save the accounts' results
    Results(class::Results),
}

impl Admin {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let order = match self {
            Self::AddAccounts(accounts) => return accounts.run(context),
            Self::Results(results) => return results.run(context),
            Self::Approve { names } => {
                return names.into_iter().try_for_each(|game| send(&Order::Approve(game), context));
            }
            Self::Who => Order::Who,
            Self::Rooms => Order::Rooms,
            Self::Close { room } => Order::Close(room),
            Self::Kick { who } => Order::Kick(who),
            Self::Ban { who } => Order::Ban(who),
            Self::Unban { who } => Order::Unban(who),
            Self::ResetPassword { name } => Order::ResetPassword(name),
            Self::Games => Order::Games,
            Self::Withdraw { game } => Order::Withdraw(game),
        };
        send(&order, context)
    }
}

/// Has the running server carry out `order`, and prints its reply.
fn send(order: &Order, context: &mut Context) -> Result<()> {
    // The settings only give the language here, so a mistake in them must not keep the operator from their server.
    let _ = context.open();
    let language = context.language();
    let lines = match admin::send(&Paths::from_environment()?.data, order)? {
        Reply::Done(done) => done.iter().map(|line| line.say(language)).collect(),
        Reply::Visitors(rows) if rows.is_empty() => vec![say!(language, "admin-empty")],
        Reply::Visitors(rows) => visitors(&rows, language).lines(),
        Reply::Rooms(rows) if rows.is_empty() => vec![say!(language, "admin-no-rooms")],
        Reply::Rooms(rows) => rooms(&rows, language).lines(),
        Reply::Games(rows) if rows.is_empty() => vec![say!(language, "admin-no-games")],
        Reply::Games(rows) => games(&rows, language).lines(),
    };
    lines.iter().try_for_each(|line| context.print(line.trim_end()))
}

fn games(rows: &[SharedGame], language: Language) -> Table {
    let state = |game: &SharedGame| match (game.is_waiting, game.is_offered) {
        (true, _) => say!(language, "admin-game-waiting"),
        (false, true) => say!(language, "admin-game-offered"),
        (false, false) => say!(language, "admin-game-public"),
    };
    Table::with_rows(rows.len())
        .words(say!(language, "column-room-game"), rows.iter().map(|row| shell_word(&row.name)))
        .words(say!(language, "column-room-state"), rows.iter().map(state))
        .words(say!(language, "column-file"), rows.iter().map(|row| row.file.display().to_string()))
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
