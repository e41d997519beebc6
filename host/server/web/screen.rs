//! A visitor's page, as the full screen needs it.

use std::io;
use std::time::Instant;

use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};

use super::outline;
use super::runs::Runs;
use crate::front::screen::{Device, Outline, Surface};
use crate::look::Look;
use crate::render::CellWriter;
use crate::server::event_queue::{Client, EventQueue};
use crate::server::input::Input;
use crate::server::link::{Arrival, Link};
use crate::server::page_messages::{ToPage, Window};
use crate::sync::Waker;
use crate::terminal::{Console, Event};
use crate::text::Language;

pub(super) struct BrowserScreen {
    events: EventQueue,
    device: Device,
    runs: Runs,
    /// Whether the next frame has every cell.
    is_whole: bool,
    /// The last that was given, and the messages that go with the next frame.
    outline: Option<(Outline, Look, Language)>,
    unsent: Vec<u8>,
    /// The cells' own size. The window's may have changed since they were drawn.
    drawn: Size,
}

struct Page;

impl Client for Page {
    fn events_in(&mut self, arrival: Arrival, _: Instant) -> Vec<Event> {
        arrival.events
    }

    fn probe(&mut self, link: &Link) {
        link.send(&ToPage::Probe.encode());
    }
}

impl BrowserScreen {
    pub fn new(input: Input, window: Window, look: Look, is_touch: bool) -> Self {
        Self {
            events: EventQueue::new(input, (window.columns, window.rows)),
            device: if is_touch { Device::TouchScreen } else { Device::Browser },
            runs: Runs::new(look.palette),
            is_whole: true,
            outline: None,
            unsent: ToPage::Probe.encode(),
            drawn: Size::ZERO,
        }
    }
}

impl Console for BrowserScreen {
    fn size(&self) -> Size {
        self.events.size
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        self
    }

    fn is_ready(&self) -> bool {
        self.events.input.link.is_ready()
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.events.next(deadline, &mut Page)
    }

    fn waker(&self) -> Waker {
        self.events.input.link.waker()
    }
}

impl Surface for BrowserScreen {
    fn watch_link(&mut self, is_needed: bool) {
        self.events.watch.is_needed = is_needed;
    }

    fn device(&self) -> Device {
        self.device
    }

    fn show_outline(&mut self, outline: Outline, look: Look, language: Language) {
        let new = (outline, look, language);
        if self.outline.as_ref() != Some(&new) {
            self.unsent.extend(ToPage::Outline(outline::to_json(&new.0, look, language)).encode());
            (self.runs.palette, self.outline) = (look.palette, Some(new));
        }
    }
}

impl CellWriter for BrowserScreen {
    fn put(&mut self, at: Position, cell: &Cell) {
        self.runs.add(at, cell);
    }

    fn finish_frame(&mut self) -> io::Result<()> {
        let (mut output, runs) = (std::mem::take(&mut self.unsent), self.runs.take());
        let size =
            std::mem::take(&mut self.is_whole).then_some([self.drawn.width, self.drawn.height]);
        if !runs.is_empty() {
            output.extend(ToPage::Frame { size, runs: &runs }.encode());
        }
        self.events.input.link.send(&output);
        Ok(())
    }

    fn alert(&mut self) {
        self.unsent.extend(ToPage::Alert.encode());
    }

    fn start_afresh(&mut self, size: Size) {
        (self.is_whole, self.drawn) = (true, size);
    }
}
