//! A match on the full screen: turns keys and clicks into the session's commands, and its page into frames.

mod controls;
mod countdown;
mod dialog_keys;
mod dialogs;
mod draw;
mod ending;
mod handling;
mod help;
mod hint;
mod keyboard;

use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Position as Point;

use super::ScreenContext;
use super::animation::Animation;
use super::editor::Editor;
use crate::contract::View;
use crate::player::Keymap;
use crate::render::view::Drawn;
use crate::session::{Command, DialogKind, MatchCommand, MatchPage};
use crate::sync::soonest;
use crate::terminal::Event;
use dialog_keys::DialogState;
use keyboard::Keyboard;

pub(super) struct MatchScreen {
    page: Arc<MatchPage>,
    /// The commands to send next.
    outbox: Vec<Command>,
    has_sound: bool,
    keyboard: Keyboard,
    editor: Editor,
    /// That of the dialog that is open.
    dialog: DialogState,
    placed: Drawn,
    animation: Animation,
    /// How far the panels are scrolled.
    scroll: isize,
    /// Fixed at the start, so that the page does not jump as keys come and go.
    chrome_width: u16,
    /// True if the last key was a letter that acted as a command.
    was_letter_command: bool,
    /// Where the mouse button went down.
    dragged_from: Option<(controls::Cell, Point)>,
    /// True if the last click was on the match, and not on a menu or a dialog before it.
    was_clicked: bool,
}

impl MatchScreen {
    pub fn new(page: &Arc<MatchPage>, context: &ScreenContext) -> Self {
        let mut screen = Self {
            page: Arc::clone(page),
            outbox: Vec::new(),
            has_sound: context.is_muted.is_some(),
            keyboard: Keyboard::default(),
            editor: Editor::default(),
            dialog: DialogState::default(),
            placed: Drawn::default(),
            animation: Animation::default(),
            scroll: 0,
            chrome_width: 0,
            was_letter_command: false,
            dragged_from: None,
            was_clicked: false,
        };
        screen.chrome_width = screen.widest_chrome(context);
        screen.follow_dialog(context);
        screen
    }

    pub fn is_for(&self, page: &MatchPage) -> bool {
        self.page.info.number == page.info.number
    }

    pub fn show(&mut self, page: &Arc<MatchPage>, context: &ScreenContext) {
        let last = std::mem::replace(&mut self.page, Arc::clone(page));
        let asks_name =
            |page: &MatchPage| matches!(page.dialog_kind(), Some(DialogKind::AskName(_)));
        // What one person has typed is not for the next, and a name is not for the game.
        let is_rewound = matches!(page.dialog_kind(), Some(DialogKind::Rewinding(_)));
        if last.acting_seat != page.acting_seat
            || is_rewound
            || asks_name(&last) && !asks_name(page)
        {
            self.editor.take();
        }
        if last.viewer != page.viewer || is_rewound || last.is_concealed != page.is_concealed {
            self.animation.cut();
        }
        self.follow_dialog(context);
        if last.countdown.is_some() && page.countdown.is_none() {
            self.send_inputs(self.keyboard.held());
        }
    }

    /// The commands that time has brought, such as the repeats of a held key.
    pub fn take_due(&mut self, context: &ScreenContext) -> Vec<Command> {
        self.dialog.guarded_until.take_if(|until| *until <= context.now);
        let repeats = self.keyboard.due(context.now);
        self.send_repeats(repeats, context.player.config.handling);
        std::mem::take(&mut self.outbox)
    }

    pub fn handle(&mut self, event: &Event, context: &ScreenContext) -> Vec<Command> {
        let latin = self.as_latin(event);
        let event = latin.as_ref().unwrap_or(event);
        if !self.handle_dialog(event, context.now) {
            self.handle_play(event, context);
        }
        std::mem::take(&mut self.outbox)
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        soonest([
            self.keyboard.wake_at(),
            self.dialog.guarded_until,
            self.dialog.waits_until,
            self.animation.wake_at(now),
        ])
    }

    fn send(&mut self, command: MatchCommand) {
        match command {
            // The session lets go of every held action for these.
            MatchCommand::Hint if self.allows(&command) => self.keyboard = Keyboard::default(),
            MatchCommand::LookAway => self.keyboard = Keyboard::default(),
            _ => {}
        }
        self.outbox.push(Command::Match(command));
    }

    fn allows(&self, command: &MatchCommand) -> bool {
        self.page.commands.contains(command)
    }

    fn view(&self) -> Option<&View> {
        self.page.view.as_deref()
    }

    fn keymap(&self) -> &Keymap {
        &self.page.info.keymap
    }
}
