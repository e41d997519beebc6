//! The loop: draw, sleep until an event or a deadline, handle, update.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::{ScreenContext, SessionScreen, Surface};
use crate::arcade::Arcade;
use crate::contract::{Key, Style};
use crate::error::{Error, Result};
use crate::lobby::{Lobby, Next};
use crate::look::{Capabilities, Look, Protocol};
use crate::player::Player;
use crate::render::{ACCENT, Canvas, Line, Painter, cells, centred};
use crate::session::Session;
use crate::sound::Speaker;
use crate::sync::soonest;
use crate::terminal::{
    Event, KeyEvent, LONGEST_REPEAT_DELAY, Phase, Receipts, Reply, Stroke, screen_modes,
    with_local_terminal,
};
use crate::text::{Language, phrase, say};

/// Under a flood of events, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(8);
/// More cells than any screen has. A terminal can claim any size, and each cell costs memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);
/// While the screen is busy, input beyond this is dropped.
const MOST_TYPED_AHEAD: usize = 8192;
const SOUND_NOTICE: Duration = Duration::from_millis(1500);

/// What the loop runs: a session, or an author's tool around one.
pub(crate) trait Screen {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext);

    /// Lets time pass, and collects what other threads have finished.
    fn update(&mut self, context: &mut ScreenContext);

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext);

    /// When it next needs an update if no event comes. With `None`, the program sleeps.
    fn wake_at(&self, now: Instant) -> Option<Instant>;

    /// True if a job is about to change what it shows. The last frame stays, and input is kept for later.
    fn is_busy(&self) -> bool;

    /// The window that it needs, if the present one is too small.
    fn needed_size(&self, context: &ScreenContext) -> Option<Size>;

    /// The player cannot see it for now, so nothing should move on.
    fn interrupt(&mut self);

    /// Closes what is showing, with no question.
    fn leave(&mut self);

    fn is_over(&self) -> bool;
}

pub(super) struct App<'a, S> {
    context: ScreenContext,
    pub screen: S,
    surface: &'a mut dyn Surface,
    terminal: Capabilities,
    /// The size of a cell as the terminal has answered it. The system's may count a border too, or be missing.
    answered_cell: Option<Size>,
    painter: Painter,
    receipts: Receipts,
    speaker: Option<Speaker>,
    /// Until when the screen says that the sound has been turned off or on.
    sound_notice_until: Option<Instant>,
    typed_ahead: VecDeque<Event>,
    has_quit: bool,
}

/// Runs the screen that `open` makes, until it is over.
pub(crate) fn run_on_this_terminal<S: Screen>(
    arcade: Arcade,
    player: Player,
    terminal: Capabilities,
    open: impl FnOnce(&ScreenContext) -> Result<S>,
) -> Result<()> {
    let look = Look::new(terminal, player.config.appearance);
    with_local_terminal(look, terminal, |surface| {
        let app = App::new((arcade, player), terminal, surface, open)?;
        app.with_speaker(Speaker::find()).run().map_err(Error::console)
    })
}

/// Runs a session on a visitor's terminal. `lobby` has already decided to do `first`.
pub(crate) fn run_lobby(
    surface: &mut dyn Surface,
    terminal: Capabilities,
    lobby: Lobby,
    first: Next,
) -> Result<()> {
    let who = (lobby.hosting().arcade().clone(), lobby.player().clone());
    let open = |context: &ScreenContext| {
        Ok(SessionScreen::new(Session::new(lobby, first, context.waker.clone())))
    };
    App::new(who, terminal, surface, open)?.run().map_err(Error::console)
}

impl<'a, S: Screen> App<'a, S> {
    pub fn new(
        (arcade, player): (Arcade, Player),
        terminal: Capabilities,
        surface: &'a mut dyn Surface,
        open: impl FnOnce(&ScreenContext) -> Result<S>,
    ) -> Result<Self> {
        let (now, terminal) =
            (Instant::now(), Capabilities { cell_pixels: surface.cell_pixels(), ..terminal });
        let context = ScreenContext {
            arcade,
            look: Look::new(terminal, player.config.appearance),
            player: Arc::new(player),
            window: window(surface),
            now,
            waker: surface.waker(),
            clipboard: None,
            has_alert: false,
            needs_link: false,
            is_muted: None,
            sounds: Vec::new(),
            enter_may_repeat_until: now,
        };
        Ok(Self {
            screen: open(&context)?,
            context,
            surface,
            terminal,
            answered_cell: None,
            painter: Painter::default(),
            receipts: Receipts::default(),
            speaker: None,
            sound_notice_until: None,
            typed_ahead: VecDeque::new(),
            has_quit: false,
        })
    }

    fn with_speaker(mut self, speaker: Option<Speaker>) -> Self {
        self.context.is_muted = speaker.is_some().then_some(false);
        Self { speaker, ..self }
    }

    pub fn run(mut self) -> io::Result<()> {
        self.update();
        while !self.is_over() {
            let is_drawn = self.draw()?;
            let wake_at = soonest([self.screen.wake_at(self.context.now), self.sound_notice_until]);
            let mut next = self.animate_until(wake_at, is_drawn)?;
            // Time passes first, so that each input lands on the tick at which it came.
            self.update();
            let began = self.context.now;
            while let Some(event) = next.take() {
                self.handle(event)?;
                if self.is_over() {
                    break;
                }
                self.update();
                if self.context.now - began < LONGEST_BATCH {
                    next = self.next_event(Some(began));
                }
            }
        }
        // The terminal may have gone.
        let _ = self.painter.close(self.surface.writer());
        Ok(())
    }

    /// Waits for an event or `deadline`, and meanwhile moves the last frame's figures, which takes no new frame of cells.
    fn animate_until(
        &mut self,
        deadline: Option<Instant>,
        is_drawn: bool,
    ) -> io::Result<Option<Event>> {
        loop {
            let held_until = self.receipts.held_until(Instant::now());
            let figures = self.painter.wake_at().filter(|_| is_drawn && self.surface.is_ready());
            let event = self.next_event(soonest([deadline, held_until.or(figures)]));
            let now = Instant::now();
            match event {
                Some(Event::Reply(Reply::Ready)) => self.receipts.note_answer(now),
                Some(event) => return Ok(Some(event)),
                None => {}
            }
            if !is_drawn || deadline.is_some_and(|at| at <= now) {
                return Ok(None);
            }
            if figures.is_some_and(|at| at <= now) && self.receipts.held_until(now).is_none() {
                self.painter.animate(self.surface.writer(), now);
                self.finish_frame(now)?;
            }
        }
    }

    fn is_over(&self) -> bool {
        self.has_quit || self.screen.is_over()
    }

    /// A wake-up, if input that was kept can now be handled.
    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        if !self.typed_ahead.is_empty() && !self.screen.is_busy() {
            return Some(Event::Wake);
        }
        self.surface.watch_link(self.context.needs_link);
        self.surface.next_event(deadline)
    }

    pub fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Quit => self.has_quit = true,
            Event::Suspend => self.suspend(),
            Event::Continued => {
                self.screen.interrupt();
                self.surface.resume()?;
                self.receipts = Receipts::default();
                self.resize();
            }
            Event::Resize => self.resize(),
            Event::Stalled(_) => {
                self.typed_ahead.clear();
                self.screen.handle(&event, &mut self.context);
            }
            Event::Reply(reply) => self.learn(reply),
            Event::Wake => {}
            input if self.typed_ahead.len() < MOST_TYPED_AHEAD => self.typed_ahead.push_back(input),
            _ => {}
        }
        if !self.is_over()
            && !self.screen.is_busy()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.handle_input(&input);
        }
        Ok(())
    }

    fn learn(&mut self, reply: Reply) {
        let terminal = &mut self.terminal;
        match reply {
            Reply::AmbiguousIsWide(is_wide) => terminal.ambiguous_is_wide = is_wide,
            Reply::Background(colour) => terminal.set_background(colour),
            Reply::HasKittyGraphics => terminal.graphics = Some(Protocol::Kitty),
            Reply::DeviceAttributes { has_sixel: true } => {
                _ = terminal.graphics.get_or_insert(Protocol::Sixel)
            }
            Reply::CellPixels(cell) => self.answered_cell = Some(cell),
            Reply::Ready => return self.receipts.note_answer(Instant::now()),
            Reply::DeviceAttributes { has_sixel: false } | Reply::KeyboardFlags(_) => {}
        }
        self.measure_cell();
    }

    fn measure_cell(&mut self) {
        self.terminal.cell_pixels = self.answered_cell.or_else(|| self.surface.cell_pixels());
    }

    fn handle_input(&mut self, event: &Event) {
        if let Event::Key(KeyEvent { stroke, phase, release_follows, .. }) = *event {
            let may_be_held =
                stroke == Stroke::Key(Key::Enter) && phase == Phase::Press && !release_follows;
            let delay = if may_be_held { LONGEST_REPEAT_DELAY } else { Duration::ZERO };
            self.context.enter_may_repeat_until = self.context.now + delay;
        }
        let is_too_small = self.screen.needed_size(&self.context).is_some();
        match event.press() {
            Some(Stroke::Quit) => self.has_quit = true,
            Some(Stroke::Suspend) if self.surface.can_suspend() => self.suspend(),
            Some(Stroke::Suspend) => self.screen.interrupt(),
            Some(Stroke::Redraw) => self.painter.forget(),
            Some(Stroke::Mute) => self.toggle_sound(),
            Some(Stroke::Escape) if is_too_small => self.screen.leave(),
            // Keys would act on what the player cannot see.
            _ if is_too_small => {}
            _ => self.screen.handle(event, &mut self.context),
        }
    }

    fn suspend(&mut self) {
        self.screen.interrupt();
        let _ = self.painter.close(self.surface.writer());
        self.surface.suspend();
    }

    fn toggle_sound(&mut self) {
        if let Some((is_muted, speaker)) = self.context.is_muted.as_mut().zip(self.speaker.as_ref())
        {
            *is_muted = !*is_muted;
            speaker.hush();
        }
        self.sound_notice_until = Some(self.context.now + SOUND_NOTICE);
    }

    pub fn update(&mut self) {
        let context = &mut self.context;
        context.now = Instant::now();
        context.look = Look::new(self.terminal, context.player.config.appearance);
        self.screen.update(context);
        // The screen may have changed a setting.
        context.look = Look::new(self.terminal, context.player.config.appearance);
        for sound in context.sounds.drain(..) {
            self.speaker.iter_mut().for_each(|speaker| {
                speaker.play(Arc::clone(&sound), context.player.config.volume.0)
            });
        }
        self.sound_notice_until.take_if(|until| *until <= context.now);
    }

    fn resize(&mut self) {
        self.context.window = window(self.surface);
        self.measure_cell();
        // The font may have changed.
        if self.answered_cell.is_some() && self.terminal.graphics.is_some() {
            self.surface.writer().put_sequence(None, screen_modes::QUERY_CELL_PIXELS);
        }
        // A terminal may reflow or clear its contents even when it ends up the same size.
        self.painter.forget();
    }

    /// Returns false if the frame has to wait.
    pub fn draw(&mut self) -> io::Result<bool> {
        let Self { screen, context, surface, painter, .. } = self;
        let look = context.look;
        if screen.is_busy()
            || !surface.is_ready()
            || self.receipts.held_until(context.now).is_some()
        {
            return Ok(false);
        }
        let mut canvas = painter.new_frame(context.window, look);
        if let Some(needed) = screen.needed_size(context) {
            screen.interrupt();
            draw_too_small(&mut canvas, needed, context.language());
        } else {
            screen.draw(&mut canvas, context);
        }
        if self.sound_notice_until.is_some() {
            draw_sound_notice(&mut canvas, context);
        }
        if let Some(text) = context.clipboard.take() {
            surface.writer().copy(&text);
        }
        if std::mem::take(&mut context.has_alert) {
            surface.writer().alert();
        }
        painter.paint(surface.writer(), context.now);
        self.finish_frame(self.context.now).map(|()| true)
    }

    fn finish_frame(&mut self, now: Instant) -> io::Result<()> {
        let is_paced = self.painter.has_pictures() && self.surface.answers_queries();
        let writer = self.surface.writer();
        if is_paced && self.receipts.wants_one(writer.unsent(), now) {
            writer.put_sequence(None, screen_modes::QUERY_READY);
        }
        writer.finish_frame()
    }
}

fn window(surface: &dyn Surface) -> Size {
    let size = surface.size();
    Size::new(size.width.min(LARGEST_WINDOW.width), size.height.min(LARGEST_WINDOW.height))
}

fn draw_sound_notice(canvas: &mut Canvas<'_>, context: &ScreenContext) {
    let notice = match context.is_muted {
        Some(true) => phrase!("sound-off"),
        Some(false) => phrase!("sound-on"),
        None => phrase!("sound-none"),
    };
    let line =
        Line::of(format!("  {}  ", notice.say(context.language())), Style::from(ACCENT).bold());
    canvas.line_at_right(Rect { height: 1, ..canvas.area() }, &line);
}

/// Says as much as fits, down to the bare size.
fn draw_too_small(canvas: &mut Canvas<'_>, needed: Size, language: Language) {
    let window = canvas.area();
    let (needed, present) = (needed.to_string(), window.as_size().to_string());
    let sentence = say!(language, "window-too-small", needed = &needed, present = present);
    let mut lines = Line::wrapped(&sentence, ACCENT, window.width.min(36));
    if lines.len() > window.height.into() {
        lines = Line::wrapped(&needed, ACCENT, window.width);
    }
    for (row, line) in centred(window, window.width, cells(lines.len())).rows().zip(&lines) {
        canvas.line(centred(row, line.width(), 1), line);
    }
}
