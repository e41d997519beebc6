//! The loop: draw, sleep until an event or a layer's deadline, handle, update.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use super::layer::{Layer, ScreenContext, Transition};
use crate::arcade::Arcade;
use crate::contract::Key;
use crate::error::{Error, Result};
use crate::look::{Capabilities, Look};
use crate::online::Visit;
use crate::player::Player;
use crate::render::{ACCENT, Canvas, Line, Painter, cells, centred};
use crate::terminal::{
    Console, Device, Event, KeyEvent, LONGEST_REPEAT_DELAY, Outline, Phase, Reply, Stroke,
    with_local_terminal,
};
use crate::text::{Language, say};

/// Under a flood of events, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(8);
/// More cells than any screen has. A terminal can claim any size, and each cell costs memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);
/// While the top layer is busy, input beyond this is dropped.
const MOST_TYPED_AHEAD: usize = 8192;

pub(super) struct App<'a> {
    pub context: ScreenContext,
    pub layers: Vec<Box<dyn Layer>>,
    console: &'a mut dyn Console,
    terminal: Capabilities,
    painter: Painter,
    typed_ahead: VecDeque<Event>,
}

/// Runs until the last layer closes. `first` makes the one that it opens on.
pub(crate) fn run_on_this_terminal<L: Layer + 'static>(
    arcade: Arcade,
    player: Player,
    terminal: Capabilities,
    first: impl FnOnce(&ScreenContext) -> Result<L>,
) -> Result<()> {
    with_local_terminal(
        Look::new(terminal, player.config.appearance),
        terminal.has_mouse,
        |console| {
            let mut app = App::new(arcade, player, terminal, console);
            app.layers.push(Box::new(first(&app.context)?));
            app.run().map_err(Error::console)
        },
    )
}

/// Runs on a visitor's terminal, until the last layer closes.
pub(crate) fn run_for_visit(
    visit: &Visit,
    player: Player,
    terminal: Capabilities,
    console: &mut dyn Console,
    first: impl Layer + 'static,
) -> Result<()> {
    let mut app = App::new(visit.online.arcade.clone(), player, terminal, console);
    app.context.visit = Some(visit.clone());
    app.layers.push(Box::new(first));
    app.run().map_err(Error::console)
}

impl<'a> App<'a> {
    pub fn new(
        arcade: Arcade,
        player: Player,
        terminal: Capabilities,
        console: &'a mut dyn Console,
    ) -> Self {
        let (look, now) = (Look::new(terminal, player.config.appearance), Instant::now());
        let (window, waker) = (window(console), console.waker());
        let context = ScreenContext {
            arcade,
            player,
            visit: None,
            device: console.device(),
            look,
            window,
            now,
            waker,
            clipboard: None,
            enter_may_repeat_until: now,
        };
        let (layers, painter, typed_ahead) = Default::default();
        Self { context, layers, console, terminal, painter, typed_ahead }
    }

    pub fn run(mut self) -> io::Result<()> {
        self.update();
        while let Some(top) = self.layers.last() {
            let wake_at = top.wake_at(self.context.now);
            self.draw()?;
            let mut next = self.next_event(wake_at);
            // Time passes first, so that each input lands on the tick at which it came.
            self.update();
            let began = self.context.now;
            while let Some(event) = next.take() {
                self.handle(event)?;
                self.update();
                if self.context.now - began < LONGEST_BATCH && !self.layers.is_empty() {
                    next = self.next_event(Some(began));
                }
            }
        }
        Ok(())
    }

    /// A wake-up, if input that was kept can now be handled.
    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        if !self.typed_ahead.is_empty() && !self.is_busy() {
            return Some(Event::Wake);
        }
        self.console.next_event(deadline)
    }

    pub fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Quit => self.layers.clear(),
            Event::Suspend => self.suspend(),
            Event::Continued => {
                self.interrupt();
                self.console.resume()?;
                self.resize();
            }
            Event::Resize => self.resize(),
            Event::Reply(Reply::AmbiguousIsWide(is_wide)) => {
                self.terminal.ambiguous_is_wide = is_wide
            }
            Event::Reply(Reply::BackgroundIsLight(is_light)) => {
                self.terminal.background_is_light = is_light
            }
            Event::Reply(_) | Event::Wake => {}
            input if self.typed_ahead.len() < MOST_TYPED_AHEAD => self.typed_ahead.push_back(input),
            _ => {}
        }
        if !self.is_busy()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.handle_input(&input);
        }
        Ok(())
    }

    fn handle_input(&mut self, event: &Event) {
        if let Event::Key(KeyEvent { stroke, phase, release_follows }) = *event {
            let may_be_held =
                stroke == Stroke::Key(Key::Enter) && phase == Phase::Press && !release_follows;
            let delay = if may_be_held { LONGEST_REPEAT_DELAY } else { Duration::ZERO };
            self.context.enter_may_repeat_until = self.context.now + delay;
        }
        let is_too_small =
            self.layers.last().is_some_and(|top| top.needed_size(&self.context).is_some());
        match event.press() {
            Some(Stroke::Quit) => self.layers.clear(),
            Some(Stroke::Suspend) if self.console.can_suspend() => self.suspend(),
            Some(Stroke::Suspend) => self.interrupt(),
            Some(Stroke::Redraw) => self.painter.forget(),
            Some(Stroke::Escape) if is_too_small => self.with_top(|_, _| Transition::Pop(None)),
            _ if *event == Event::Back && self.layers.len() > 1 => {
                self.with_top(|_, _| Transition::Pop(None))
            }
            // Keys would act on what the player cannot see.
            _ if is_too_small => {}
            _ => self.with_top(|top, context| top.handle(event, context)),
        }
    }

    fn is_busy(&self) -> bool {
        self.layers.last().is_some_and(|top| top.is_busy(self.context.now))
    }

    fn suspend(&mut self) {
        self.interrupt();
        self.console.suspend();
    }

    pub fn update(&mut self) {
        self.context.now = Instant::now();
        self.with_top(|top, context| top.update(context));
    }

    fn resize(&mut self) {
        self.context.window = window(self.console);
        // A terminal may reflow or clear its contents even when it ends up the same size.
        self.painter.forget();
    }

    fn interrupt(&mut self) {
        if let Some(top) = self.layers.last_mut() {
            top.interrupt(&mut self.context);
        }
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Layer, &mut ScreenContext) -> Transition) {
        let Some(top) = self.layers.last_mut() else { return };
        match act(&mut **top, &mut self.context) {
            Transition::Stay => return,
            Transition::Push(layer) => self.layers.push(layer),
            Transition::Replace(layer) => *top = layer,
            Transition::Pop(notice) => {
                self.layers.pop();
                if let Some(top) = self.layers.last_mut() {
                    top.uncovered(notice, &mut self.context);
                }
            }
            Transition::Quit => self.layers.clear(),
        }
        // The layer that has come to the top is brought up to date at once, and may move on in its turn.
        self.update();
    }

    pub fn draw(&mut self) -> io::Result<()> {
        let (Some(top), context) = (self.layers.last_mut(), &mut self.context) else {
            return Ok(());
        };
        let look = Look::new(self.terminal, context.player.config.appearance);
        if std::mem::replace(&mut context.look, look) != look {
            self.painter.forget();
        }
        if top.is_busy(context.now) || !self.console.is_ready() {
            return Ok(());
        }
        if let Some(mut canvas) = self.painter.last_frame(look)
            && top.touch_up(&mut canvas, context)
        {
            debug_assert!(canvas.is_like(|fresh| top.draw(fresh, context)), "a touch-up missed");
        } else {
            let mut canvas = self.painter.new_frame(context.window, look);
            if let Some(needed) = top.needed_size(context) {
                top.interrupt(context);
                draw_too_small(&mut canvas, needed, context.language());
            } else {
                top.draw(&mut canvas, context);
            }
            self.show_outline();
        }
        if let Some(text) = self.context.clipboard.take() {
            self.console.writer().copy(&text);
        }
        self.painter.send(self.console.writer())
    }

    fn show_outline(&mut self) {
        let (context, top) = (&self.context, self.layers.last());
        let top = top.filter(|_| context.device != Device::Terminal);
        if let Some(outline) = top.and_then(|top| top.outline(context)) {
            let depth = self.layers.iter().map(|layer| layer.depth()).sum();
            self.console.show_outline(
                Outline { depth, ..outline },
                context.look,
                context.language(),
            );
        }
    }
}

fn window(console: &dyn Console) -> Size {
    let size = console.size();
    Size::new(size.width.min(LARGEST_WINDOW.width), size.height.min(LARGEST_WINDOW.height))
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
