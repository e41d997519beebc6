//! A match that people play.

mod commands;
mod controls;
mod ending;
mod help;
mod hint;
mod keyboard;
mod news;
mod overlay;
mod show;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

pub(super) use show::{room_for, title_line};

use super::editor::Editor;
use super::layer::{Flow, Layer, Shared, sooner};
use super::live::Live;
use super::waiting::{Waiting, notice_of};
use crate::config::Keymap;
use crate::contract::{Pace, Seat, Tone, View};
use crate::error::{Error, Kind, Result};
use crate::lobby::{Launch, Notice, Session};
use crate::play::Moment;
use crate::render::stage::Boards;
use crate::render::{Canvas, Line};
use crate::terminal::Event;
use crate::text::say;
use hint::Hints;
use keyboard::Keyboard;
use news::News;
use overlay::{Cover, Overlay};
use show::Scene;

/// Twice a second, so that a host that is killed has lost well under one.
const SAVE_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Playing {
    pub session: Session,
    live: Live,
    keymap: Keymap,
    keyboard: Keyboard,
    editor: Editor,
    hints: Hints,
    news: News,
    /// While there is one, the match stands still.
    overlay: Option<Overlay>,
    /// What is on the screen. After a fault, the last view before it.
    view: Option<Arc<View>>,
    /// Among people who share the screen, the one whose private view is showing.
    revealed: Option<Seat>,
    boards: Boards,
    /// What was last drawn, if nothing stood over it.
    drawn: Option<(Arc<View>, Scene)>,
    /// Where the mouse button went down.
    dragged_from: Option<controls::Cell>,
    /// Whether the last click was on the match, and not on a menu or a dialog before it.
    was_clicked: bool,
    /// The match as last saved, and when it may next be.
    saved: (Moment, Instant),
    /// What stands in the footer in place of the keys, as in `ficha dev`.
    pub footnote: Option<Line>,
}

/// Starts or resumes a match on another thread, and then plays it.
pub(super) fn launch(launch: Launch, shared: &Shared<'_>) -> Box<dyn Layer> {
    let (loader, is_resumed) = (shared.host.loader.clone(), launch.is_resumed());
    let title = if is_resumed {
        say!(shared.language(), "waiting-resume")
    } else {
        say!(shared.language(), "waiting-start")
    };
    let start = move |progress: &_| (launch.start(&loader, progress), is_resumed);
    Waiting::new(title, shared, start, |(session, is_resumed), shared| match session {
        Ok(session) => {
            let mut playing = Playing::new(session, shared);
            if is_resumed {
                playing.wait_for_player();
            }
            Flow::Replace(Box::new(playing))
        }
        Err(error) => Flow::Pop(notice_of(&error, shared.language())),
    })
}

impl Playing {
    pub fn new(session: Session, shared: &Shared<'_>) -> Self {
        let played = &session.played;
        Self {
            live: Live::new(played),
            keymap: Keymap::new(
                &shared.host.config,
                played.game().id(),
                played.mode(shared.language()),
            ),
            keyboard: Keyboard::default(),
            editor: Editor::default(),
            hints: Hints::default(),
            news: News::default(),
            overlay: None,
            view: None,
            revealed: None,
            boards: Boards::default(),
            drawn: None,
            dragged_from: None,
            was_clicked: false,
            saved: (played.timeline().end(), shared.now),
            footnote: None,
            session,
        }
    }

    /// Keeps a real-time match still until a key is pressed, so that nobody is thrown into the middle of it.
    pub fn wait_for_player(&mut self) {
        if self.session.played.rules().is_real_time() {
            self.overlay = Some(Overlay::new(Cover::Ready));
        }
    }

    /// Lets every key go, and has time wait for the next one.
    pub fn hold(&mut self, shared: &Shared<'_>) {
        if self.overlay.is_none() {
            self.wait_for_player();
            self.let_go().unwrap_or_else(|error| self.fail(&error, shared));
        }
    }

    /// Whose view the screen shows.
    fn viewer(&self) -> Option<Seat> {
        self.session.played.setup().lone_person().or(self.revealed)
    }

    /// Who is at the keyboard. When the computer has failed, people play its seat too.
    fn acting_seat(&self) -> Seat {
        let active = self.view.as_deref().map_or(&[][..], |view| &view.active);
        let by_hand = active.iter().copied().find(|&seat| !self.live.plays(seat));
        by_hand.unwrap_or_else(|| self.session.played.setup().acting_seat(active))
    }

    fn advance(&mut self, shared: &mut Shared<'_>) -> Result<()> {
        self.collect_rewind(shared)?;
        if self.hints.collect(&self.session.played, &mut self.news, shared) {
            self.session.mark_hinted();
        }
        if let Some(overlay) = &mut self.overlay {
            overlay.guarded_until.take_if(|until| *until <= shared.now);
        }
        if self.overlay.is_none() && !self.hints.stops_time(&self.session.played) {
            let due = self.keyboard.due(shared.host.config.repeat, shared.now);
            self.send(due)?;
            let viewer = self.viewer();
            if let Some(error) = self.live.update(&mut self.session.played, viewer, shared)? {
                let text = say!(shared.language(), "computer-gave-up", error = error.into_phrase());
                self.cover(Cover::Notice(text), shared)?;
            }
        } else {
            self.live.stop(shared.now);
        }
        self.look_again(shared)?;
        let is_settled = self.view.as_ref().is_some_and(|view| view.pace != Pace::Animating);
        if is_settled || self.session.played.rules().is_real_time() {
            self.hints.think(&self.session.played, self.acting_seat(), &shared.waker);
        }
        Ok(())
    }

    /// Takes the view to show, and acts on a private turn or the end of the match.
    fn look_again(&mut self, shared: &mut Shared<'_>) -> Result<()> {
        let (language, played) = (shared.language(), &mut self.session.played);
        let mut due = None;
        if played.setup().lone_person().is_none() {
            let public = played.view(None, language)?;
            due = public
                .active
                .first()
                .copied()
                .filter(|&seat| public.private && !self.live.plays(seat));
            self.revealed = self.revealed.filter(|&seat| Some(seat) == due);
        }
        let viewer = self.viewer();
        let view = self.session.played.view(viewer, language)?;
        self.news.note(&view, shared.now);
        let outcome = view.outcome.clone();
        let was_acting = self.acting_seat();
        self.view = Some(view);
        // What one person has typed or been advised is not for the next.
        if self.acting_seat() != was_acting {
            self.editor.take();
            self.hints.dismiss();
        }

        match (&self.overlay, outcome, due) {
            (None | Some(Overlay { cover: Cover::Ready, .. }), Some(outcome), _) => {
                let report =
                    shared.lobby.as_mut().map(|lobby| lobby.finish(shared.host, &mut self.session));
                self.stand_still(Cover::Over(outcome, report), shared);
            }
            (None, _, Some(seat)) if self.revealed.is_none() => {
                self.cover(Cover::HandOver(seat), shared)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Puts a dialog over a match that will go on, and lets its held actions go.
    fn cover(&mut self, cover: Cover, shared: &Shared<'_>) -> Result<()> {
        self.stand_still(cover, shared);
        self.let_go()
    }

    /// Releases are not heard under a dialog, so no key stays down.
    fn stand_still(&mut self, cover: Cover, shared: &Shared<'_>) {
        let overlay = self.overlay.insert(Overlay::new(cover));
        if let Cover::HandOver(_) = overlay.cover {
            overlay.guard(shared.enter_may_repeat_until, shared.now);
        }
        self.keyboard = Keyboard::default();
        self.live.stop(shared.now);
    }

    fn let_go(&mut self) -> Result<()> {
        self.keyboard = Keyboard::default();
        self.session.played.release_all()
    }

    fn save(&mut self, shared: &Shared<'_>) {
        self.saved = (self.session.played.timeline().end(), shared.now + SAVE_EVERY);
        if let Some(warning) = self.session.save() {
            self.news.flash(
                Notice { tone: Tone::Bad, text: warning.say(shared.language()) },
                shared.now,
            );
        }
    }

    fn save_at(&self) -> Option<Instant> {
        (self.saved.0 != self.session.played.timeline().end()).then_some(self.saved.1)
    }

    /// Whatever goes wrong in a match is shown over it, and the host goes on.
    fn fail(&mut self, error: &Error, shared: &Shared<'_>) {
        let is_shown = matches!(
            &self.overlay,
            Some(Overlay { cover: Cover::Fault(..) | Cover::Rewinding(..), .. })
        );
        if !is_shown {
            let recording = if error.kind() == Kind::Fault { self.session.crashed() } else { None };
            self.stand_still(Cover::Fault(error.message(shared.language()), recording), shared);
        }
    }
}

impl Layer for Playing {
    fn handle(&mut self, event: &Event, shared: &mut Shared<'_>) -> Flow {
        let handled = match self.overlay {
            Some(_) => self.handle_overlay(event, shared),
            None => self.handle_play(event, shared),
        };
        handled.unwrap_or_else(|error| {
            self.fail(&error, shared);
            Flow::Stay
        })
    }

    fn update(&mut self, shared: &mut Shared<'_>) -> Flow {
        if let Err(error) = self.advance(shared) {
            self.fail(&error, shared);
        }
        if self.save_at().is_some_and(|due| due <= shared.now) {
            self.save(shared);
        }
        self.news.expire(self.session.played.rules().is_real_time(), shared.now);
        Flow::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        self.show(canvas, shared);
    }

    fn touch_up(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) -> bool {
        self.show_changes(canvas, shared)
    }

    fn wake_at(&self) -> Option<Instant> {
        let overlay = self.overlay.as_ref().and_then(Overlay::wake_at);
        [self.live.wake_at(), self.keyboard.wake_at(), self.save_at(), self.news.wake_at(), overlay]
            .into_iter()
            .fold(None, sooner)
    }

    fn lacks_room(&self, shared: &Shared<'_>) -> Option<Size> {
        room_for(self.view.as_deref(), shared)
    }

    fn interrupt(&mut self, shared: &mut Shared<'_>) {
        if self.overlay.as_ref().is_none_or(|overlay| matches!(overlay.cover, Cover::Ready))
            && let Err(error) = self.cover(Cover::Pause, shared)
        {
            self.fail(&error, shared);
        }
        self.save(shared);
    }
}
