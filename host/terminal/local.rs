//! Joins the full screen to this process's terminal, and gives the terminal back however the run ends.
//!
//! One thread reads the input and another the signals, so Ctrl-C, a signal and a dead terminal end the
//! program even while the screen is stuck in a game or a write.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use ratatui_core::layout::Size;

use super::device::{Device, Output};
use super::{Console, Event, Queries, Stroke, cell_pixels, system};
use crate::error::{Error, Result};
use crate::look::{Capabilities, Look};
use crate::platform::{self, ExitSignal, Signal};
use crate::render::CellWriter;
use crate::sync::Waker;

/// Beyond this many waiting events, the terminal is not read.
const QUEUE: usize = 1024;
/// How long the screen has to save and close, once told to end, before the process ends without it.
const GRACE: Duration = Duration::from_millis(1200);
/// The same after Ctrl-C, which is in no hurry: long enough for a game's slowest call.
const QUIT_GRACE: Duration = Duration::from_secs(5);

pub(crate) struct LocalTerminal {
    device: Arc<Device>,
    writer: Box<dyn CellWriter>,
    sender: EventSender,
    events: Receiver<Event>,
    queries: Queries,
}

/// Carries events from other threads to the screen's.
#[derive(Clone)]
struct EventSender {
    device: Arc<Device>,
    channel: SyncSender<Event>,
}

/// Does `work` in the full screen, which `look` is about to be drawn on.
pub(crate) fn with_local_terminal(
    look: Look,
    terminal: Capabilities,
    work: impl FnOnce(&mut LocalTerminal) -> Result<()>,
) -> Result<()> {
    let device = Arc::new(Device::new(terminal.has_mouse));
    device.restore_on_panic();
    let done = LocalTerminal::open(&device, terminal, look).map_err(Error::console).and_then(
        |mut terminal| {
            let done = work(&mut terminal);
            terminal.leave();
            done
        },
    );
    device.restore();
    device.exit_signal.get().map_or(done, |signal| signal.exit())
}

impl LocalTerminal {
    fn open(device: &Arc<Device>, terminal: Capabilities, look: Look) -> io::Result<Self> {
        let (channel, events) = mpsc::sync_channel(QUEUE);
        let sender = EventSender { device: Arc::clone(device), channel };
        let (signals, input) = (sender.clone(), sender.clone());
        platform::on_signal(move |signal| signals.relay_signal(signal))?;
        device.enter()?;
        let queries = Queries::new(system::query_abilities(terminal, look)?);
        thread::Builder::new().name("input".into()).spawn(move || input.relay_input())?;
        Ok(Self {
            device: Arc::clone(device),
            writer: system::cell_writer(Output(Arc::clone(device))),
            sender,
            events,
            queries,
        })
    }

    fn leave(&mut self) {
        if self.device.leave_full_screen()
            && let Some(deadline) =
                self.queries.ask_again(|| system::query_attributes().unwrap_or(false))
        {
            while self.queries.is_due(deadline) {
                self.receive(Some(deadline));
            }
        }
        self.device.restore();
    }

    fn receive(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let event = match deadline {
            Some(at) => self.events.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
            None => self.events.recv().ok(),
        };
        event.inspect(|event| self.queries.note(event))
    }
}

impl EventSender {
    /// With a full queue, the screen is about to wake anyway.
    fn notify(&self, event: Event) {
        let _ = self.channel.try_send(event);
    }

    fn relay_input(&self) {
        let mut has_ctrl_c = false;
        let _ = system::read_events(&mut |event| {
            if event.press() == Some(Stroke::Quit) && !std::mem::replace(&mut has_ctrl_c, true) {
                let device = Arc::clone(&self.device);
                let _ = thread::Builder::new()
                    .spawn(move || device.exit_after(QUIT_GRACE, ExitSignal::INTERRUPT));
            }
            let _ = self.channel.send(event);
        });
        self.end(ExitSignal::HANG_UP)
    }

    fn relay_signal(&self, signal: Signal) {
        self.notify(match signal {
            Signal::Exit(signal) => self.end(signal),
            Signal::Stop => Event::Suspend,
            Signal::Continue => Event::Continued,
            Signal::Resize => Event::Resize,
        });
    }

    /// Asks the screen to close, and ends the process anyway if it does not.
    fn end(&self, signal: ExitSignal) -> ! {
        let signal = *self.device.exit_signal.get_or_init(|| signal);
        self.notify(Event::Quit);
        self.device.exit_after(GRACE, signal)
    }
}

impl Console for LocalTerminal {
    fn size(&self) -> Size {
        // A serial line has no size.
        let known = crossterm::terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0);
        known.map_or(Size::new(80, 24), Size::from)
    }

    fn cell_pixels(&self) -> Option<Size> {
        let window = crossterm::terminal::window_size().ok()?;
        cell_pixels([window.columns, window.rows, window.width, window.height].map(u32::from))
    }

    fn answers_queries(&self) -> bool {
        self.queries.has_answered()
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        &mut *self.writer
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        if self.device.exit_signal.get().is_some() {
            return Some(Event::Quit);
        }
        self.receive(deadline)
    }

    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Waker::new(move || sender.notify(Event::Wake))
    }

    fn can_suspend(&self) -> bool {
        platform::has_job_control()
    }

    fn suspend(&mut self) {
        self.leave();
        platform::stop_job();
    }

    fn resume(&mut self) -> io::Result<()> {
        self.device.enter()
    }
}
