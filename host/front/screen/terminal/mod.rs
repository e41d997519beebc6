//! Joins the full screen to this process's terminal, and gives the terminal back however the run ends.

mod decode;
mod device;
mod guard;
mod keys;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Instant;

use ratatui::layout::Size;

use super::Start;
use super::app::{self, Console};
use super::event::Event;
use super::job::Waker;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::Look;
use crate::platform::{self, Bell, Ending, Heard};
use device::Device;
use guard::Guard;
use keys::Keys;

/// The screen's own thread reads the keys: handing each over would mean waking two threads for it.
struct Terminal {
    device: Arc<Device>,
    post: Post,
    posted: Receiver<Event>,
    /// Until it watches the input, which the first frame does not wait for.
    guard: Option<Guard>,
}

/// Carries events from other threads to the screen's.
#[derive(Clone)]
struct Post {
    sender: Sender<Event>,
    bell: Arc<Bell>,
}

pub(crate) fn run_on_this_terminal(host: &mut Host, look: Look, start: Start) -> Result<()> {
    let device = Arc::<Device>::default();
    device.restore_on_panic();
    let ran = Terminal::open(&device).map_err(Error::console);
    let ran = ran.and_then(|mut terminal| app::run(host, look, start, &mut terminal));
    device.leave();
    device.ending.get().map_or(ran, |ending| ending.carry_out())
}

impl Terminal {
    fn open(device: &Arc<Device>) -> io::Result<Self> {
        let (sender, posted) = mpsc::channel();
        let post = Post { sender, bell: Arc::new(Bell::new()?) };
        let guard = Some(Guard::start(device, &post)?);
        device.enter()?;
        Ok(Self { device: Arc::clone(device), post, posted, guard })
    }

    fn keys(&self) -> MutexGuard<'_, Keys> {
        self.device.keys.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn received(&self, keys: &mut Keys) -> Option<Event> {
        self.posted.try_recv().ok().or_else(|| keys.take())
    }

    fn listen(&self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let mut keys = self.keys();
        loop {
            if let Some(event) = self.received(&mut keys) {
                return Ok(Some(event));
            }
            match platform::listen(Some(&self.post.bell), deadline)? {
                Heard::Input => self.device.read(&mut keys)?,
                Heard::Bell => {}
                Heard::Nothing => return Ok(None),
            }
        }
    }
}

impl Post {
    fn send(&self, event: Event) {
        if self.sender.send(event).is_ok() {
            self.bell.ring();
        }
    }
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.device.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Console for Terminal {
    fn size(&self) -> Size {
        // A serial line has no size.
        platform::window_size().map_or(Size::new(80, 24), Size::from)
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        self.guard.take().map_or(Ok(()), Guard::watch_input)?;
        Ok(self.listen(deadline).unwrap_or_else(|_| {
            self.device.ending.get_or_init(|| Ending::HANG_UP);
            Some(Event::Quit)
        }))
    }

    fn received_event(&mut self) -> Option<Event> {
        self.received(&mut self.keys())
    }

    fn waker(&self) -> Waker {
        let post = self.post.clone();
        Waker::new(move || post.send(Event::Wake))
    }

    fn suspend(&mut self) {
        self.device.leave();
        platform::stop_job();
    }

    fn resume(&mut self) -> io::Result<()> {
        self.device.enter()
    }
}
