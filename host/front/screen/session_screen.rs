//! A session on the full screen: gives each kind of page to the part that draws it.

use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::match_frame::size_needed_for;
use super::menu::MenuScreen;
use super::play::MatchScreen;
use super::replay::ReplayScreen;
use super::{SMALLEST_WINDOW, Screen, ScreenContext, draw_progress};
use crate::render::{Canvas, Line};
use crate::session::{Command, Model, Session};
use crate::sync::soonest;
use crate::terminal::{Event, Stroke};

/// Each part keeps only what the session does not know, such as a selection or a half-typed line.
pub(crate) struct SessionScreen {
    pub session: Session,
    /// What stands in a match's footer in place of its keys, as in `ficha dev`.
    pub footnote: Option<Line>,
    /// `None` before the first update, and once the session is over.
    model: Option<Model>,
    menu: Option<MenuScreen>,
    /// It stays while the match's replay shows.
    play: Option<MatchScreen>,
    replay: Option<ReplayScreen>,
}

impl SessionScreen {
    pub fn new(session: Session) -> Self {
        Self { session, footnote: None, model: None, menu: None, play: None, replay: None }
    }

    fn send_all(&mut self, commands: Vec<Command>) {
        for command in commands {
            self.session.send(command);
        }
    }

    /// Updates the session, and passes its page on.
    fn refresh(&mut self, context: &mut ScreenContext) {
        self.session.set_senses(context.senses());
        self.session.update(context.now);
        context.sounds.extend(self.session.take_sounds());
        context.player = Arc::clone(self.session.player());
        if let Some(text) = self.session.take_clipboard() {
            context.clipboard = Some(text);
        }
        context.has_alert |= self.session.take_alert();
        self.model = self.session.model();
        context.needs_link = matches!(&self.model, Some(Model::Match(page)) if page.needs_link);
        match (&self.model, &mut self.menu) {
            (Some(Model::Menu { page, is_refresh }), Some(menu)) => {
                menu.show(page, *is_refresh);
                menu.update_preview(context);
            }
            // No preview yet, so that the first frame goes out before any work starts beside it.
            (Some(Model::Menu { page, .. }), None) => self.menu = Some(MenuScreen::new(page)),
            (_, Some(menu)) => menu.stop_preview(),
            (_, None) => {}
        }
        match &self.model {
            Some(Model::Match(page)) => match &mut self.play {
                Some(play) if play.is_for(page) => play.show(page, context),
                _ => {
                    self.play = Some(MatchScreen::new(page, context));
                    if let Some(menu) = &mut self.menu {
                        menu.forget_selections();
                    }
                }
            },
            Some(Model::Menu { .. }) => self.play = None,
            _ => {}
        }
        match (&self.model, &mut self.replay) {
            (Some(Model::Replay(page)), Some(replay)) => replay.show(page),
            (Some(Model::Replay(page)), None) => self.replay = Some(ReplayScreen::new(page)),
            _ => self.replay = None,
        }
    }
}

impl Screen for SessionScreen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) {
        let commands = match (&self.model, &mut self.menu, &mut self.play, &mut self.replay) {
            _ if let Event::Stalled(is_stalled) = *event => vec![Command::SetStalled(is_stalled)],
            (Some(Model::Menu { .. }), Some(menu), ..) => menu.handle(event),
            (Some(Model::Match(_)), _, Some(play), _) => play.handle(event, context),
            (Some(Model::Replay(_)), .., Some(replay)) => replay.handle(event),
            _ if event.stroke() == Some(Stroke::Escape) => vec![Command::Cancel],
            _ => Vec::new(),
        };
        self.send_all(commands);
    }

    fn update(&mut self, context: &mut ScreenContext) {
        self.refresh(context);
        if let (Some(Model::Match(_)), Some(play)) = (&self.model, &mut self.play) {
            let due = play.take_due(context);
            if !due.is_empty() {
                self.send_all(due);
                self.refresh(context);
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        match (&self.model, &mut self.menu, &mut self.play, &mut self.replay) {
            (Some(Model::Menu { .. }), Some(menu), ..) => menu.draw(canvas, context),
            (Some(Model::Match(_)), _, Some(play), _) => {
                play.draw(canvas, self.footnote.as_ref(), context);
            }
            (Some(Model::Replay(_)), .., Some(replay)) => replay.draw(canvas, context),
            (Some(Model::Waiting(waiting)), ..) => {
                draw_progress(canvas, canvas.area(), waiting, context.language());
            }
            _ => {}
        }
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let own = match self.model.as_ref()? {
            Model::Menu { .. } => self.menu.as_ref().and_then(MenuScreen::wake_at),
            Model::Match(_) => self.play.as_ref().and_then(|play| play.wake_at(now)),
            Model::Replay(_) => {
                self.replay.as_ref().and_then(|replay| replay.animation.wake_at(now))
            }
            Model::Waiting(_) => None,
        };
        soonest([self.session.wake_at(), own])
    }

    fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    fn needed_size(&self, context: &ScreenContext) -> Option<Size> {
        match &self.model {
            Some(Model::Match(page)) => size_needed_for(page.view.as_deref(), context),
            Some(Model::Replay(page)) => size_needed_for(page.view.as_deref(), context),
            _ => context.lacks(SMALLEST_WINDOW),
        }
    }

    fn interrupt(&mut self) {
        if let Some(menu) = &mut self.menu {
            menu.stop_preview();
        }
        self.session.send(Command::Interrupt);
    }

    fn leave(&mut self) {
        self.session.send(Command::Leave);
    }

    fn is_over(&self) -> bool {
        self.session.is_over()
    }
}
