//! A session's models as the page reads them, less their views.

use serde::Serialize;
use serde_json::{Value, json};

use super::media::{self, WireStyle};
use crate::config::HandlingTime;
use crate::contract::{Message, Prompt, Seat};
use crate::lobby::{Notice, Page};
use crate::player::Player;
use crate::room::Hint;
use crate::session::{
    Choice, DialogKind, Links, MatchCommand, MatchInfo, MatchPage, ReplayPage, RoomInfo, Waiting,
};
use crate::text::QrCode;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Told<'a> {
    Menu {
        /// That of its question, to answer it with.
        number: u32,
        is_refresh: bool,
        #[serde(flatten)]
        page: &'a Page,
        /// For its invitation: a string for each row, with `#` for a dark module.
        code: Option<Vec<String>>,
    },
    Waiting(&'a Waiting),
    /// A match begins. Its views and its states follow.
    Info(&'a MatchInfo),
    Match(MatchState<'a>),
    Replay(ReplayState<'a>),
    /// With its source the first time.
    Sound {
        number: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<Value>,
    },
    Alert,
}

#[derive(Serialize)]
pub(super) struct MatchState<'a> {
    messages: &'a [Message],
    acting_seat: Seat,
    playable_seats: &'a [Seat],
    prompt: Option<&'a Prompt>,
    countdown: Option<u8>,
    hint: &'a Option<Hint>,
    is_first_try: bool,
    is_practice: bool,
    to_beat: &'a Option<String>,
    room: &'a Option<RoomInfo>,
    notice: Option<&'a Notice>,
    can_pause: bool,
    commands: &'a [MatchCommand],
    dialog: Option<DialogState<'a>>,
    links: &'a Links,
    needs_link: bool,
}

#[derive(Serialize)]
struct DialogState<'a> {
    number: u32,
    kind: &'a DialogKind,
    title: &'a str,
    text: Vec<(&'a str, WireStyle)>,
    choices: &'a [Choice],
    escape: &'a Option<MatchCommand>,
}

#[derive(Serialize)]
pub(super) struct ReplayState<'a> {
    game: &'a str,
    mode: &'a str,
    is_real_time: bool,
    messages: &'a [Message],
    time: u64,
    length: u64,
    ticks_a_second: u64,
    speed: f32,
    is_paused: bool,
    may_change_seat: bool,
    viewer: &'a Option<String>,
    notice: &'a Option<Notice>,
    is_seeking: bool,
    links: &'a Links,
}

/// Several messages may go together, so each is a line.
pub(crate) fn write_line(message: &impl Serialize, output: &mut Vec<u8>) {
    // Only a map with keys that are not text could fail.
    let _ = serde_json::to_writer(&mut *output, message);
    output.push(b'\n');
}

impl<'a> Told<'a> {
    pub fn menu(page: &'a Page, number: u32, is_refresh: bool) -> Self {
        let code = page.invitation_link().and_then(QrCode::of).map(|code| code.rows());
        Self::Menu { number, is_refresh, page, code }
    }

    pub fn of_match(page: &'a MatchPage) -> Self {
        let dialog = page.dialog.as_ref().map(|dialog| DialogState {
            number: dialog.number,
            kind: &dialog.kind,
            title: &dialog.title,
            text: media::spans(&dialog.text),
            choices: &dialog.choices,
            escape: &dialog.escape,
        });
        Self::Match(MatchState {
            messages: if page.is_concealed { &[] } else { &page.messages },
            acting_seat: page.acting_seat,
            playable_seats: &page.playable_seats,
            prompt: page.prompt.as_ref().filter(|_| page.may_answer && !page.is_concealed),
            countdown: page.countdown,
            hint: &page.hint,
            is_first_try: page.is_first_try,
            is_practice: page.is_practice,
            to_beat: &page.to_beat,
            room: &page.room,
            notice: page.notices.last(),
            can_pause: page.can_pause,
            commands: &page.commands,
            dialog,
            links: &page.links,
            needs_link: page.needs_link,
        })
    }

    pub fn of_replay(page: &'a ReplayPage) -> Self {
        // A message for each tick would move the page's bar by less than a pixel.
        let step = (page.ticks_a_second / 4).max(1);
        let is_still = page.is_paused || page.time == page.length;
        Self::Replay(ReplayState {
            game: &page.game,
            mode: &page.mode,
            is_real_time: page.is_real_time,
            messages: &page.messages,
            time: if is_still { page.time } else { page.time / step * step },
            length: page.length,
            ticks_a_second: page.ticks_a_second,
            speed: page.speed,
            is_paused: page.is_paused,
            may_change_seat: page.may_change_seat,
            viewer: &page.viewer,
            notice: &page.notice,
            is_seeking: page.seeking.is_some(),
            links: &page.links,
        })
    }
}

/// The player's settings, and the start of the links that they share.
pub(super) fn settings(player: &Player, site: Option<&str>) -> Value {
    let (appearance, handling) = (player.config.appearance, player.config.handling);
    json!({
        "type": "settings",
        "language": player.language.tag(),
        "site": site,
        // For a device that prefers a dark scheme, and for one that prefers a light one.
        "palettes": ([false, true].map(|is_light| media::palette(appearance.theme.palette(is_light)))),
        "reduces_motion": appearance.reduces_motion,
        "volume": player.config.volume.0,
        "delay": handling[HandlingTime::Delay],
        "interval": handling[HandlingTime::Interval],
        "soft_drop": handling[HandlingTime::SoftDrop],
    })
}
