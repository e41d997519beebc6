//! The places that a link can name. One displays as its path and query.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Serialize, Serializer};

use crate::online::Admission;
use crate::room::Client;
use crate::store::{MatchId, RoomRecord};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Address {
    Menu,
    /// A game's menu, or with a mode a match.
    Play(GameLink),
    /// The game says what to open if there is no room of that name.
    Room(RoomLink, Option<GameLink>),
    Watch(RoomLink),
    Replay(MatchId),
    Ranking(GameLink),
    /// Today's challenge, or with no mode the choice among them.
    Daily(GameLink),
    Account,
    Settings,
    Rooms,
    /// The choice of a game for a new room.
    NewRoom,
    Section(Section, GameLink),
    /// The search among all games.
    Games,
    /// What the player has uploaded: the list, the page of the game with this id, and a trial of its draft.
    OwnGames,
    OwnGame(String),
    Draft(GameLink),
}

/// A page of a game's menu that has nothing to share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Section {
    Help,
    Source,
    Bots,
    Ratings,
    Ladder,
    LadderMatches,
    PeoplesRatings,
    History,
    /// These three are the choice of a mode, or with a mode its page.
    Keys,
    Setup,
    NewRoom,
    /// The menus of a game with accounts.
    Options,
    Reports,
    Profile,
}

const SECTIONS: [(Section, &str); 14] = [
    (Section::Bots, "bots"),
    (Section::Ratings, "ratings"),
    (Section::Ladder, "ladder"),
    (Section::LadderMatches, "ladder-matches"),
    (Section::PeoplesRatings, "people"),
    (Section::Source, "source"),
    (Section::Help, "help"),
    (Section::History, "history"),
    (Section::Keys, "keys"),
    (Section::Setup, "setup"),
    (Section::NewRoom, "invite"),
    (Section::Options, "options"),
    (Section::Reports, "reports"),
    (Section::Profile, "profile"),
];

/// With an id it means one room for good. Without, it means whichever has the name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomLink {
    pub name: String,
    pub id: Option<MatchId>,
}

impl RoomLink {
    pub fn of(record: &RoomRecord) -> Self {
        Self { name: record.name.clone(), id: Some(record.id) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameLink {
    pub game: String,
    pub mode: Option<String>,
    /// As `--set` takes them.
    pub choices: Vec<(String, String)>,
    /// A match of the player's own, to go back to.
    pub played: Option<MatchId>,
}

impl GameLink {
    pub fn new(game: &str, mode: Option<&str>) -> Self {
        Self { game: game.into(), mode: mode.map(Into::into), choices: Vec::new(), played: None }
    }

    fn read(game: &str, address: &str) -> Self {
        let sets = query(address).filter(|(name, _)| name == "set");
        let choices = sets.filter_map(|(_, choice)| crate::play::choice_from_flag(&choice).ok());
        Self {
            game: game.into(),
            mode: query_value(address, "mode"),
            choices: choices.collect(),
            played: id_in(address, "match"),
        }
    }
}

impl Address {
    /// `None` if the path names nothing. Parameters that mean nothing are ignored, as chat programs add some.
    pub fn parse(address: &str) -> Option<Self> {
        let path = address.split('?').next()?.trim_matches('/');
        let (kind, name) = path.split_once('/').unwrap_or((path, ""));
        let name = percent_decode_str(name).decode_utf8().ok()?;
        let link = |game: &str| GameLink::read(game, address);
        let room = || RoomLink { name: name.to_string(), id: id_in(address, "id") };
        Some(match kind {
            "" => Self::Menu,
            "account" if name.is_empty() => Self::Account,
            "settings" if name.is_empty() => Self::Settings,
            "rooms" if name.is_empty() => Self::Rooms,
            "invite" if name.is_empty() => Self::NewRoom,
            "games" if name.is_empty() => Self::Games,
            "my-games" if name.is_empty() => Self::OwnGames,
            _ if name.is_empty() => return None,
            "my-games" => Self::OwnGame(name.to_string()),
            "draft" => Self::Draft(link(&name)),
            "play" => Self::Play(link(&name)),
            "room" => Self::Room(room(), query_value(address, "game").map(|game| link(&game))),
            "watch" => Self::Watch(room()),
            "replay" => Self::Replay(MatchId::parse(&name)?),
            "ranking" => Self::Ranking(link(&name)),
            "daily" => Self::Daily(link(&name)),
            _ => Self::Section(SECTIONS.iter().find(|(_, name)| *name == kind)?.0, link(&name)),
        })
    }

    /// The name of the game that it names itself.
    pub fn game(&self) -> Option<&str> {
        match self {
            Self::Play(link)
            | Self::Ranking(link)
            | Self::Daily(link)
            | Self::Section(_, link)
            | Self::Room(_, Some(link)) => Some(&link.game),
            _ => None,
        }
    }

    /// Whether it shows another person something worth a link.
    pub(super) fn is_for_sharing(&self) -> bool {
        use Address::*;
        !matches!(
            self,
            Menu | Account
                | Settings
                | Rooms
                | NewRoom
                | Section(..)
                | Games
                | OwnGames
                | OwnGame(_)
                | Draft(_)
        )
    }

    /// It returns to that very match, or once that is over to its result.
    pub fn of_match(client: &Client, admission: Option<&Admission>) -> Self {
        let link = GameLink::new(&client.game.name(), Some(&client.setup.mode));
        let link = GameLink { played: client.match_id(), ..link };
        match admission.map(|admission| (RoomLink::of(&admission.summary.record), admission.seat)) {
            Some((room, None)) => Self::Watch(room),
            Some((room, Some(_))) => Self::Room(room, None),
            None if client.challenge().is_some() => Self::Daily(link),
            None => Self::Play(link),
        }
    }

    pub fn of_room(record: &RoomRecord) -> Self {
        Self::Room(RoomLink::of(record), None)
    }
}

impl Serialize for Address {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let (kind, name, link) = match self {
            Self::Menu => return formatter.write_str("/"),
            Self::Account => return formatter.write_str("/account"),
            Self::Settings => return formatter.write_str("/settings"),
            Self::Rooms => return formatter.write_str("/rooms"),
            Self::NewRoom => return formatter.write_str("/invite"),
            Self::Games => return formatter.write_str("/games"),
            Self::OwnGames => return formatter.write_str("/my-games"),
            Self::OwnGame(id) => ("my-games", id, None),
            Self::Draft(link) => ("draft", &link.game, Some(link)),
            Self::Section(section, link) => {
                let named = SECTIONS.iter().find(|(each, _)| each == section);
                (named.map_or("", |(_, name)| name), &link.game, Some(link))
            }
            Self::Replay(id) => return write!(formatter, "/replay/{id}"),
            Self::Play(link) => ("play", &link.game, Some(link)),
            Self::Ranking(link) => ("ranking", &link.game, Some(link)),
            Self::Daily(link) => ("daily", &link.game, Some(link)),
            Self::Watch(RoomLink { name, id }) => {
                query.extend_pairs(id.map(|id| ("id", id.to_string())));
                ("watch", name, None)
            }
            Self::Room(RoomLink { name, id }, link) => {
                query.extend_pairs(id.map(|id| ("id", id.to_string())));
                query.extend_pairs(link.iter().map(|link| ("game", &link.game)));
                ("room", name, link.as_ref())
            }
        };
        if let Some(GameLink { mode, choices, played, .. }) = link {
            query.extend_pairs(mode.iter().map(|mode| ("mode", mode)));
            query.extend_pairs(choices.iter().map(|(id, value)| ("set", format!("{id}={value}"))));
            query.extend_pairs(played.map(|id| ("match", id.to_string())));
        }
        let query = query.finish();
        let mark = if query.is_empty() { "" } else { "?" };
        write!(formatter, "/{kind}/{}{mark}{query}", path_of(name))
    }
}

/// A name as part of a path. A game's keeps the slash after its publisher, unless a browser would take that for `..`.
pub(crate) fn path_of(name: &str) -> String {
    let escaped = |part| utf8_percent_encode(part, ESCAPED).to_string();
    match name.rsplit_once('/').filter(|(publisher, _)| !publisher.trim_matches('.').is_empty()) {
        Some((publisher, id)) => format!("{}/{}", escaped(publisher), escaped(id)),
        None => escaped(name),
    }
}

/// The value of one of an address's parameters, unless it is empty.
pub(crate) fn query_value(address: &str, wanted: &str) -> Option<String> {
    query(address).find(|(name, value)| name == wanted && !value.is_empty()).map(|(_, value)| value)
}

fn id_in(address: &str, wanted: &str) -> Option<MatchId> {
    MatchId::parse(&query_value(address, wanted)?)
}

fn query(address: &str) -> impl Iterator<Item = (String, String)> {
    let query = address.split_once('?').map_or("", |(_, query)| query);
    form_urlencoded::parse(query.as_bytes()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_back_as_it_was_written() {
        for text in [
            "/",
            "/play/snake",
            "/play/Ana%20Mar%C3%ADa/snake",
            "/play/%2E%2E%2Fsnake",
            "/my-games/snake",
            "/draft/snake?mode=classic",
            "/play/snake?mode=classic&set=speed%3D3",
            "/room/a%C3%B1o_3-b?game=snake&mode=duel",
            "/watch/castle",
            "/settings",
            "/invite",
            "/invite/snake?mode=duel",
            "/history/snake",
            "/watch/castle?id=00000000000000ff",
            "/room/castle?id=00000000000000ff",
            "/play/snake?mode=classic&match=00000000000000ff",
            "/daily/snake?mode=classic",
            "/replay/00000000000000ff",
            "/ranking/snake?mode=classic",
        ] {
            assert_eq!(Address::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn what_a_chat_adds_is_ignored_and_other_paths_name_nothing() {
        let pasted = Address::parse("/play/snake/?utm_source=x&mode=classic&set=speed=3&set=");
        assert_eq!(pasted.unwrap().to_string(), "/play/snake?mode=classic&set=speed%3D3");
        for text in ["/play", "/room/%ff", "/replay/1", "/favicon.ico"] {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }
}
