//! The loop: draw, sleep until an event or a layer's deadline, handle, update.

use std::io;
use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::Start;
use super::dev::Workshop;
use super::layer::{Flow, Layer, Shared};
use super::lobby::Pages;
use super::viewer::Viewer;
use crate::contract::Key;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::{Capabilities, Look};
use crate::render::{ACCENT, Canvas, Line, Painter, cells, centred};
use crate::terminal::{Console, Event, KeyEvent, LONGEST_REPEAT_DELAY, Phase, Reply, Stroke};
use crate::text::{Language, say};

/// Under a flood of events, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(8);

/// More cells than any screen has. A terminal can claim any size, and each cell costs memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);

struct App<'a> {
    shared: Shared<'a>,
    layers: Vec<Box<dyn Layer>>,
    console: &'a mut dyn Console,
    terminal: Capabilities,
    painter: Painter,
}

/// Runs until the last layer closes.
pub(super) fn run(
    host: &mut Host,
    terminal: Capabilities,
    start: Start,
    console: &mut dyn Console,
) -> Result<()> {
    let (window, now, waker) = (window(console), Instant::now(), console.waker());
    let look = Look::new(terminal, host.config.appearance);
    let mut shared =
        Shared { host, lobby: None, look, window, now, waker, enter_may_repeat_until: now };
    let first: Box<dyn Layer> = match start {
        Start::Lobby(lobby, next) => Box::new(Pages::new(lobby, next, &mut shared)),
        Start::Watch(game, recording) => Box::new(Viewer::new(game, recording)?),
        Start::Dev(project, opening) => Box::new(Workshop::new(project, opening, &shared)?),
    };
    let app = App { shared, layers: vec![first], console, terminal, painter: Painter::default() };
    app.run().map_err(Error::console)
}

fn window(console: &dyn Console) -> Size {
    let size = console.size();
    Size::new(size.width.min(LARGEST_WINDOW.width), size.height.min(LARGEST_WINDOW.height))
}

impl App<'_> {
    fn run(mut self) -> io::Result<()> {
        self.update();
        while !self.layers.is_empty() {
            self.draw()?;
            let mut next =
                self.console.next_event(self.layers.last().and_then(|top| top.wake_at()));
            // Time passes first, so that each input lands on the tick at which it came.
            self.update();
            let began = self.shared.now;
            while let Some(event) = next.take() {
                self.handle(&event)?;
                self.update();
                if self.shared.now - began < LONGEST_BATCH && !self.layers.is_empty() {
                    next = self.console.next_event(Some(began));
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: &Event) -> io::Result<()> {
        self.note_enter(event);
        match event {
            Event::Quit => self.layers.clear(),
            Event::Suspend => self.suspend(),
            Event::Continued => {
                self.interrupt();
                self.console.resume()?;
                self.resize();
            }
            Event::Resize => self.resize(),
            Event::Reply(reply) => self.learn(*reply),
            Event::Wake => {}
            _ => match event.press() {
                Some(Stroke::Quit) => self.layers.clear(),
                Some(Stroke::Suspend) if self.console.can_suspend() => self.suspend(),
                Some(Stroke::Suspend) => self.interrupt(),
                Some(Stroke::Redraw) => self.painter.forget(),
                Some(Stroke::Escape) if self.lacks_room().is_some() => {
                    self.with_top(|_, _| Flow::Pop(None));
                }
                // Keys would act on what the player cannot see.
                _ if self.lacks_room().is_some() => {}
                _ => self.with_top(|top, shared| top.handle(event, shared)),
            },
        }
        Ok(())
    }

    fn note_enter(&mut self, event: &Event) {
        let Event::Key(KeyEvent { stroke, phase, release_follows }) = *event else { return };
        let may_be_held =
            stroke == Stroke::Key(Key::Enter) && phase == Phase::Press && !release_follows;
        let delay = if may_be_held { LONGEST_REPEAT_DELAY } else { Duration::ZERO };
        self.shared.enter_may_repeat_until = self.shared.now + delay;
    }

    fn learn(&mut self, reply: Reply) {
        match reply {
            Reply::AmbiguousIsWide(is_wide) => self.terminal.ambiguous_is_wide = is_wide,
            Reply::BackgroundIsLight(is_light) => self.terminal.background_is_light = is_light,
            Reply::KeyboardFlags(_) | Reply::DeviceAttributes => {}
        }
    }

    fn suspend(&mut self) {
        self.interrupt();
        self.console.suspend();
    }

    fn update(&mut self) {
        self.shared.now = Instant::now();
        self.with_top(|top, shared| top.update(shared));
    }

    fn resize(&mut self) {
        self.shared.window = window(self.console);
        // A terminal may reflow or clear its contents even when it ends up the same size.
        self.painter.forget();
    }

    fn interrupt(&mut self) {
        if let Some(top) = self.layers.last_mut() {
            top.interrupt(&mut self.shared);
        }
    }

    fn lacks_room(&self) -> Option<Size> {
        self.layers.last()?.lacks_room(&self.shared)
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Layer, &mut Shared<'_>) -> Flow) {
        let Some(top) = self.layers.last_mut() else { return };
        let mut flow = act(&mut **top, &mut self.shared);
        // A layer that comes to the top is brought up to date at once, and may move on in its turn.
        loop {
            let mut notice = None;
            match flow {
                Flow::Stay => return,
                Flow::Push(layer) => self.layers.push(layer),
                Flow::Replace(layer) => {
                    self.layers.pop();
                    self.layers.push(layer);
                }
                Flow::Pop(news) => notice = self.layers.pop().map(|_| news),
                Flow::Quit => self.layers.clear(),
            }
            let Some(top) = self.layers.last_mut() else { return };
            self.shared.now = Instant::now();
            flow = match notice.map(|notice| top.uncovered(notice, &mut self.shared)) {
                None | Some(Flow::Stay) => top.update(&mut self.shared),
                Some(next) => next,
            };
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let look = Look::new(self.terminal, self.shared.host.config.appearance);
        if std::mem::replace(&mut self.shared.look, look) != look {
            self.painter.forget();
        }
        let Some(top) = self.layers.last_mut() else { return Ok(()) };
        let shared = &mut self.shared;
        if let Some(mut canvas) = self.painter.last_frame(shared.look)
            && top.touch_up(&mut canvas, shared)
        {
            debug_assert!(canvas.is_like(|fresh| top.draw(fresh, shared)), "a touch-up missed");
        } else {
            let mut canvas = self.painter.new_frame(shared.window, shared.look);
            if let Some(needed) = top.lacks_room(shared) {
                top.interrupt(shared);
                ask_for_room(&mut canvas, needed, shared.language());
            } else {
                top.draw(&mut canvas, shared);
            }
        }
        self.painter.send(self.console.writer())
    }
}

/// Says as much as fits, down to the bare size.
fn ask_for_room(canvas: &mut Canvas<'_>, needed: Size, language: Language) {
    let window = canvas.area();
    let size = |width, height| format!("{width}x{height}");
    let needed = size(needed.width, needed.height);
    let sentence = say!(
        language,
        "window-too-small",
        needed = &needed,
        present = size(window.width, window.height)
    );
    let mut lines = Line::wrapped(&sentence, ACCENT, window.width.min(36));
    if lines.len() > window.height.into() {
        lines = Line::wrapped(&needed, ACCENT, window.width);
    }
    let block: Rect = centred(window, window.width, cells(lines.len()));
    for (row, line) in block.rows().zip(&lines) {
        canvas.line(centred(row, line.width(), 1), line);
    }
}
