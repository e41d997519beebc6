//! The loop: draw, sleep until an event or a layer's deadline, handle, update.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use super::Start;
use super::dev::Workshop;
use super::draw::{ACCENT, Canvas, Line, Painter, cells, centred};
use super::event::{Event, Phase, Releases, Stroke};
use super::job::Waker;
use super::layer::{Flow, Layer, Shared};
use super::lobby::Pages;
use super::viewer::Viewer;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::Look;
use crate::text::{Language, say};

/// Under a flood of events, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(8);

/// More cells than any screen has. A terminal can claim any size, and each cell costs memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);

/// Where frames go.
pub(super) trait Console: Write {
    /// Gives the terminal back and stops the program. [`Event::Continued`] follows.
    fn suspend(&mut self);
    /// Takes the terminal again, and measures it.
    fn resume(&mut self) -> io::Result<Size>;
}

struct App<'a> {
    shared: Shared<'a>,
    layers: Vec<Box<dyn Layer>>,
    console: &'a mut dyn Console,
    painter: Painter,
}

/// Runs until the last layer closes. The channel brings events, and the screen's own threads wake it so.
pub(super) fn run(
    host: &mut Host,
    look: Look,
    start: Start,
    console: &mut dyn Console,
    window: Size,
    (sender, events): (SyncSender<Event>, Receiver<Event>),
) -> Result<()> {
    let (now, waker) = (Instant::now(), Waker::new(sender));
    let mut shared =
        Shared { host, lobby: None, look, window, now, waker, releases: Releases::None };
    let first: Box<dyn Layer> = match start {
        Start::Lobby(lobby, next) => Box::new(Pages::new(lobby, next, &mut shared)),
        Start::Watch(game, recording) => Box::new(Viewer::new(game, recording)?),
        Start::Dev(project, opening) => Box::new(Workshop::new(project, opening, &shared)?),
    };
    let mut app = App { shared, layers: vec![first], console, painter: Painter::default() };
    app.resize(window);
    app.update();
    let mut had_event = true;
    while let Some(top) = app.layers.last() {
        if had_event || top.has_moved_on() {
            app.draw().map_err(Error::console)?;
        }
        let first = app.wait(&events);
        let deadline = Instant::now() + LONGEST_BATCH;
        let waiting = std::iter::from_fn(|| {
            (Instant::now() < deadline).then(|| events.try_recv().ok()).flatten()
        });
        // Time passes first, so that each input lands on the tick at which it came.
        app.update();
        had_event = false;
        for event in first.into_iter().chain(waiting) {
            had_event = true;
            app.handle(&event).map_err(Error::console)?;
            app.update();
        }
    }
    Ok(())
}

impl App<'_> {
    /// The next event, unless the top layer's deadline comes first.
    fn wait(&self, events: &Receiver<Event>) -> Option<Event> {
        let Some(deadline) = self.layers.last()?.wake_at() else {
            return events.recv().ok().or(Some(Event::Quit));
        };
        match events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Quit),
        }
    }

    fn handle(&mut self, event: &Event) -> io::Result<()> {
        self.shared.releases = self.shared.releases.max(Releases::shown_by(event));
        match event {
            Event::Quit | Event::Key(Stroke::Quit, Phase::Press) => self.layers.clear(),
            Event::Suspend | Event::Key(Stroke::Suspend, Phase::Press) => {
                self.interrupt();
                self.console.suspend();
            }
            Event::Continued => {
                self.interrupt();
                let window = self.console.resume()?;
                self.resize(window);
            }
            Event::Resize(window) => self.resize(*window),
            Event::Key(Stroke::Redraw, Phase::Press) => self.painter.forget(),
            Event::Wake => {}
            Event::Key(Stroke::Escape, Phase::Press) if self.lacks_room().is_some() => {
                self.with_top(|_, _| Flow::Pop(None));
            }
            // Keys would act on what the player cannot see.
            _ if self.lacks_room().is_some() => {}
            _ => self.with_top(|top, shared| top.handle(event, shared)),
        }
        Ok(())
    }

    fn update(&mut self) {
        self.shared.now = Instant::now();
        self.with_top(|top, shared| top.update(shared));
    }

    fn resize(&mut self, window: Size) {
        self.shared.window = Size::new(
            window.width.min(LARGEST_WINDOW.width),
            window.height.min(LARGEST_WINDOW.height),
        );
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
        self.shared.look.theme = self.shared.host.config.theme;
        let needed = self.lacks_room();
        if needed.is_some() {
            self.interrupt();
        }
        let (shared, top) = (&self.shared, self.layers.last_mut());
        self.painter.paint(self.console, shared.window, shared.look, |canvas| match (needed, top) {
            (Some(needed), _) => ask_for_room(canvas, needed, shared.language()),
            (None, Some(top)) => top.draw(canvas, shared),
            (None, None) => {}
        })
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
