//! A match on the full screen: a room's client that turns keys into inputs and views into frames.

mod commands;
mod controls;
mod countdown;
mod dialogs;
mod draw;
mod ending;
mod guest_name;
mod handling;
mod help;
mod hint;
mod keyboard;
mod outline;
mod overlay;
mod room_status;
mod starting;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use super::editor::Editor;
use super::layer::{BRIEF, Layer, ScreenContext, Transition};
use super::match_frame::size_needed_for;
use super::progress::{REDRAW_EVERY, notice_of};
use crate::arcade::StoredRecording;
use crate::contract::{FollowUp, Key, Outcome, Pace, Tone, View};
use crate::error::{Error, Kind, Result};
use crate::lobby::{Notice, Report, Share};
use crate::online::{Activity, Admission};
use crate::player::Keymap;
use crate::render::view::Drawn;
use crate::render::{Canvas, Line};
use crate::room::{Client, ClientView, Request, RoomNotice, RoomStatus};
use crate::store::MatchId;
use crate::sync::soonest;
use crate::terminal::{Device, Event, Outline};
use crate::text::{Phrase, phrase, say};
use draw::FrameState;
use keyboard::Keyboard;
use overlay::{Overlay, OverlayKind};
pub(super) use starting::{join, launch};

const NOTICE_LIFE: Duration = Duration::from_secs(6);
/// How long a player may go on pressing the keys of a real-time match that is over.
const LAST_KEYS: Duration = Duration::from_secs(1);
/// The lines of a backtrace that fit in a dialog.
const FRAMES_SHOWN: usize = 8;

pub(crate) struct MatchScreen {
    pub client: Client,
    /// `Some` in a server's room.
    admission: Option<Admission>,
    keymap: Keymap,
    keyboard: Keyboard,
    editor: Editor,
    /// While there is one, the screen asks for a pause.
    overlay: Option<Overlay>,
    /// The host's own passing notice, and when it goes.
    notice: Option<(Notice, Instant)>,
    /// Whether that only answers a key, and so goes at the next. Warnings and a server's news stay their time.
    notice_is_remark: bool,
    /// What is on the screen. After a fault, the last view before it.
    shown: Option<ClientView>,
    /// What the game offers after the outcome.
    next_match: Option<FollowUp>,
    placed: Drawn,
    /// How far the panels are scrolled.
    scroll: isize,
    /// Fixed at the start, so that the page does not jump as keys come and go.
    chrome_width: u16,
    /// Whether the last key was a letter that acted as a command.
    was_letter_command: bool,
    /// What was last drawn, if nothing stood over it.
    drawn: Option<(Arc<View>, FrameState)>,
    /// Where the mouse button went down.
    dragged_from: Option<controls::Cell>,
    /// Whether the last click was on the match, and not on a menu or a dialog before it.
    was_clicked: bool,
    /// The result for which a guest has been asked their name.
    asked_name_for: Option<MatchId>,
    device: Device,
    /// Whether the player has taken the seat from another connection.
    is_replaced: bool,
    /// The follow-up that the player has just chosen, for `ficha dev`, which starts its matches itself.
    pub chosen_next: Option<FollowUp>,
    pub shows_backtraces: bool,
    /// What stands in the footer in place of the keys, as in `ficha dev`.
    pub footnote: Option<Line>,
}

impl MatchScreen {
    pub fn new(mut client: Client, context: &ScreenContext) -> Self {
        client.give_last_looks();
        let screen = Self {
            keymap: context.player.keymap(&client.game, client.mode()),
            admission: None,
            keyboard: Keyboard::default(),
            editor: Editor::default(),
            overlay: None,
            notice: None,
            notice_is_remark: false,
            shown: None,
            next_match: None,
            placed: Drawn::default(),
            scroll: 0,
            chrome_width: 0,
            was_letter_command: false,
            drawn: None,
            dragged_from: None,
            was_clicked: false,
            asked_name_for: None,
            device: context.device,
            is_replaced: false,
            chosen_next: None,
            shows_backtraces: false,
            footnote: None,
            client,
        };
        Self { chrome_width: screen.widest_chrome(context), ..screen }
    }

    fn keys_to_name(&self) -> Keymap {
        self.device.keys_to_name(self.keymap.clone())
    }

    /// Lets every key go. A real-time match then stands still until the next, so that nobody is thrown
    /// into the middle of it.
    pub fn wait_for_player(&mut self, context: &ScreenContext) {
        if self.overlay.is_none() {
            let is_real_time = self.client.mode().is_real_time();
            self.overlay = is_real_time.then(|| Overlay::new(OverlayKind::Ready));
            self.let_go().unwrap_or_else(|error| self.fail(&error, context));
        }
    }

    fn view(&self) -> Option<&View> {
        self.shown.as_ref().map(|shown| &*shown.view)
    }

    fn room_status(&self) -> Option<(&Admission, &RoomStatus)> {
        self.admission.as_ref().zip(self.shown.as_ref()?.status.as_ref())
    }

    fn stored_recording(&self) -> Option<StoredRecording> {
        self.client.room().result()?.recording
    }

    fn overlay_kind(&self) -> Option<&OverlayKind> {
        self.overlay.as_ref().map(|overlay| &overlay.kind)
    }

    /// An animation goes on during a last look, but no clock does.
    fn wants_pause(&self) -> bool {
        match self.overlay_kind() {
            Some(OverlayKind::LastLook) => {
                self.view().is_some_and(|view| view.pace == Pace::Running)
            }
            kind => kind.is_some() || self.awaits_grid(),
        }
    }

    /// A page learns from the first frame which grid the match needs, and that frame may not fit.
    fn awaits_grid(&self) -> bool {
        self.device != Device::Terminal && self.placed.main_area().is_none()
    }

    fn advance(&mut self, context: &ScreenContext) -> Result<()> {
        use OverlayKind::{ConfirmResign, Pause, Ready};
        let repeats = self.keyboard.due(context.now);
        let advanced = self.client.advance(context.now, self.wants_pause());
        for notice in self.client.take_notices() {
            self.take_notice(notice, context)?;
        }
        advanced?;
        let was_counting = self.shown.as_ref().is_some_and(|shown| shown.countdown.is_some());
        if was_counting && !self.client.is_counting_down() {
            self.send(self.keyboard.held())?;
        }
        if !repeats.is_empty() {
            self.send_repeats(repeats, context.player.config.handling)?;
            self.client.advance(context.now, self.wants_pause())?;
        }
        let shown = self.client.view()?;
        // What one person has typed is not for the next.
        if self.shown.as_ref().is_some_and(|last| last.acting_seat != shown.acting_seat) {
            self.editor.take();
        }
        self.overlay.take_if(|overlay| {
            matches!(overlay.kind, OverlayKind::LastLook) && shown.last_look.is_none()
        });
        let shown = self.shown.insert(shown);
        match (
            self.overlay.as_ref().map(|overlay| &overlay.kind),
            &shown.view.outcome,
            shown.hand_over,
        ) {
            (None | Some(Ready | Pause | ConfirmResign(_)), Some(outcome), _) => {
                let outcome = outcome.clone();
                self.show_ending(outcome, context)?;
            }
            (None, _, Some(seat)) => self.pause_under(OverlayKind::HandOver(seat), context)?,
            (None, ..) if shown.last_look.is_some() => {
                self.show_overlay(OverlayKind::LastLook, context)
            }
            _ => {}
        }
        Ok(())
    }

    /// Shows the end screen, or the question before it, once the result is stored.
    fn show_ending(&mut self, outcome: Outcome, context: &ScreenContext) -> Result<()> {
        let Some(result) = self.client.result() else { return Ok(()) };
        context.visit.iter().for_each(|visit| visit.set_activity(Activity::Menus));
        if !self.ask_for_name(&result, context) {
            let report =
                Report::new(&result, &self.client.game, self.client.mode(), context.language());
            self.next_match = self.client.next_match()?;
            let enter_plays =
                self.keymap.control(Key::Enter, &[]).is_some() && self.client.mode().is_real_time();
            self.show_overlay(OverlayKind::Over(outcome, Box::new(report)), context);
            // It may be being pressed again and again as the match ends.
            if let Some(overlay) = self.overlay.as_mut().filter(|_| enter_plays) {
                overlay.guard(context.now + LAST_KEYS, context.now);
            }
        }
        Ok(())
    }

    fn shows_ending(&self) -> bool {
        matches!(self.overlay_kind(), Some(OverlayKind::Over(..)))
    }

    /// The line about a daily challenge, on the end screen.
    fn share(&self) -> Option<&Share> {
        match self.overlay_kind()? {
            OverlayKind::Over(_, report) => report.share.as_ref(),
            _ => None,
        }
    }

    fn take_notice(&mut self, notice: RoomNotice, context: &ScreenContext) -> Result<()> {
        match notice {
            RoomNotice::StoreWarning(warning) => self.tell(Tone::Bad, &warning, context),
            RoomNotice::NoHint(reason) => self.tell(Tone::Plain, &reason, context),
            RoomNotice::Replaced => self.is_replaced = true,
            // Its seat forfeits.
            RoomNotice::ComputerFailed(error) if self.admission.is_some() => {
                self.tell(Tone::Bad, &error.into_phrase(), context)
            }
            RoomNotice::ComputerFailed(error) => {
                let text =
                    say!(context.language(), "computer-gave-up", error = error.into_phrase());
                self.pause_under(OverlayKind::Notice(text), context)?;
            }
            RoomNotice::RewindFailed(error) if error.kind() != Kind::Cancelled => {
                let notice = OverlayKind::Notice(error.message(context.language()));
                self.pause_under(notice, context)?;
            }
            RoomNotice::Rewound | RoomNotice::RewindFailed(_) => {
                (self.overlay, self.notice, self.editor) = Default::default();
                self.wait_for_player(context);
            }
        }
        Ok(())
    }

    /// Puts a dialog over a match that will go on, and lets its held actions go.
    fn pause_under(&mut self, kind: OverlayKind, context: &ScreenContext) -> Result<()> {
        self.show_overlay(kind, context);
        self.client.release_all()?;
        self.client.advance(context.now, true)
    }

    /// Releases are not heard under a dialog, so no key stays down.
    fn show_overlay(&mut self, kind: OverlayKind, context: &ScreenContext) {
        let overlay = self.overlay.insert(Overlay::new(kind));
        if let OverlayKind::HandOver(_) | OverlayKind::LastLook | OverlayKind::AskName { .. } =
            overlay.kind
        {
            overlay.guard(context.enter_may_repeat_until, context.now);
        }
        self.keyboard = Keyboard::default();
    }

    fn let_go(&mut self) -> Result<()> {
        self.keyboard = Keyboard::default();
        self.client.release_all()
    }

    fn tell(&mut self, tone: Tone, phrase: &Phrase, context: &ScreenContext) {
        self.notice_is_remark = tone == Tone::Plain;
        self.notice = Some((
            Notice { tone, text: phrase.say(context.language()) },
            context.now + NOTICE_LIFE,
        ));
    }

    /// Whatever goes wrong in a match is shown over it, and the host goes on.
    fn fail(&mut self, error: &Error, context: &ScreenContext) {
        if !matches!(self.overlay_kind(), Some(OverlayKind::Fault(..) | OverlayKind::Rewinding(..)))
        {
            let recording =
                error.is_fault().then(|| self.client.room().crash_recording()).flatten();
            // A visitor cannot reach the server's files.
            let recording = recording.filter(|_| context.visit.is_none());
            let mut cause = vec![error.message(context.language())];
            if self.shows_backtraces {
                cause.extend(error.backtrace(context.language()).into_iter().take(FRAMES_SHOWN));
            }
            self.show_overlay(OverlayKind::Fault(cause, recording), context);
        }
    }
}

impl Layer for MatchScreen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) -> Transition {
        let handled = self.command_for(event, context).and_then(|command| match command {
            Some(command) => self.obey(command, context),
            None => Ok(Transition::Stay),
        });
        handled.unwrap_or_else(|error| {
            self.fail(&error, context);
            Transition::Stay
        })
    }

    fn update(&mut self, context: &mut ScreenContext) -> Transition {
        self.notice.take_if(|(_, until)| *until <= context.now);
        if let Some(overlay) = &mut self.overlay {
            overlay.guarded_until.take_if(|until| *until <= context.now);
        }
        if let Some(news) = context.take_news().pop() {
            (self.notice, self.notice_is_remark) = (Some((news, context.now + NOTICE_LIFE)), false);
        }
        self.advance(context).unwrap_or_else(|error| self.fail(&error, context));
        if self.is_replaced {
            return Transition::Pop(notice_of(
                &phrase!("room-replaced").into(),
                context.language(),
            ));
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let awaited_grid = self.awaits_grid();
        self.draw_all(canvas, context);
        if awaited_grid && !self.awaits_grid() {
            // Its clock starts at the next update.
            context.waker.wake();
        }
    }

    fn touch_up(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) -> bool {
        self.draw_changes(canvas, context)
    }

    fn outline(&self, context: &ScreenContext) -> Option<Outline> {
        Some(self.play_outline(context))
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let overlay = self.overlay.as_ref().and_then(|overlay| match overlay.kind {
            OverlayKind::Rewinding(..) => Some(now + REDRAW_EVERY),
            _ => overlay.guarded_until,
        });
        let notice = self.notice.as_ref().map(|(_, until)| *until);
        let countdown = self.room_status().and_then(|(admission, status)| {
            room_status::countdown_changes_at(admission, status, now)
        });
        soonest([self.client.wake_at(), self.keyboard.wake_at(), notice, overlay, countdown])
    }

    fn is_busy(&self, now: Instant) -> bool {
        match self.overlay_kind() {
            Some(OverlayKind::Rewinding(_, began)) => now < *began + BRIEF,
            // The result is being stored.
            None | Some(OverlayKind::Ready) => self.client.room().has_job(),
            Some(_) => false,
        }
    }

    fn needed_size(&self, context: &ScreenContext) -> Option<Size> {
        size_needed_for(self.view(), context)
    }

    fn uncovered(&mut self, notice: Option<Notice>, context: &mut ScreenContext) {
        self.notice_is_remark = false;
        self.notice = notice.map(|notice| (notice, context.now + NOTICE_LIFE));
    }

    fn interrupt(&mut self, context: &mut ScreenContext) {
        let may_pause = self.client.refusal(Request::Pause).is_none()
            && !self.is_busy(context.now)
            && !self.awaits_grid();
        if may_pause
            && matches!(
                self.overlay_kind(),
                None | Some(OverlayKind::Ready | OverlayKind::LastLook)
            )
        {
            self.pause_under(OverlayKind::Pause, context)
                .unwrap_or_else(|error| self.fail(&error, context));
        }
        self.client.room().save();
    }
}
