//! Threads that see to it that signals, Ctrl-C and a dead terminal end the program, even while the screen
//! is stuck in a game or a write.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::Post;
use super::device::{Device, GRACE};
use crate::front::screen::event::Event;
use crate::platform::{self, Ending, Heard, Request, Requests};

/// How often, while keys keep coming, the guard looks whether the screen is reading them.
const ROUND: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(super) struct Guard {
    device: Arc<Device>,
    post: Post,
}

impl Guard {
    /// Takes over the signals.
    pub fn start(device: &Arc<Device>, post: &Post) -> io::Result<Self> {
        let guard = Self { device: Arc::clone(device), post: post.clone() };
        let (requests, relay) = (Requests::take_over()?, guard.clone());
        thread::Builder::new().name("signals".into()).spawn(move || relay.relay(requests))?;
        Ok(guard)
    }

    pub fn watch_input(self) -> io::Result<()> {
        thread::Builder::new().name("input".into()).spawn(move || self.stand_in()).map(drop)
    }

    fn relay(&self, requests: Requests) {
        for request in requests {
            self.post.send(match request {
                Request::End(ending) => self.end(ending),
                Request::Suspend => Event::Suspend,
                Request::Continue => Event::Continued,
                Request::Resize => Event::Resize,
            });
        }
    }

    /// Reads what the screen leaves unread, and keeps it for the screen.
    fn stand_in(&self) {
        loop {
            platform::wait_for_activity();
            thread::sleep(ROUND);
            let heard = self.device.keys.try_lock().map_or(Ok(()), |mut keys| {
                match platform::listen(None, Some(Instant::now()))? {
                    Heard::Input => self.device.read(&mut keys),
                    Heard::Bell | Heard::Nothing => Ok(()),
                }
            });
            if heard.is_err() {
                self.end(Ending::HANG_UP)
            }
        }
    }

    /// Asks the screen to close, and ends the process anyway if it does not.
    fn end(&self, ending: Ending) -> ! {
        let ending = *self.device.ending.get_or_init(|| ending);
        self.post.send(Event::Quit);
        self.device.end_after(GRACE, ending)
    }
}
