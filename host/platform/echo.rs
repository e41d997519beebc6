//! Keeping what is typed off the terminal, and never leaving it so.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use rustix::stdio::stdin;
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use super::{Request, Requests, stop_job};

/// The echo of the terminal on standard input. It comes back on when this is dropped, and on any signal
/// that ends or stops the program.
#[derive(Default)]
pub(crate) struct Echo {
    /// Whether we have switched it off. `None` until the first time, so that signals are left alone.
    hidden: Option<Arc<Mutex<bool>>>,
}

impl Echo {
    pub fn hide(&mut self) -> io::Result<()> {
        let hidden = match &self.hidden {
            Some(hidden) => hidden,
            None => self.hidden.insert(watch_signals()?),
        };
        let mut hidden = lock(hidden);
        *hidden |= set_echo(false)?;
        Ok(())
    }

    pub fn show(&mut self) {
        if let Some(mut hidden) = self.hidden.as_deref().map(lock)
            && std::mem::take(&mut *hidden)
        {
            let _ = set_echo(true);
        }
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        self.show();
    }
}

fn watch_signals() -> io::Result<Arc<Mutex<bool>>> {
    let (requests, hidden) = (Requests::take_over()?, Arc::new(Mutex::new(false)));
    let shared = Arc::clone(&hidden);
    thread::Builder::new().name("signals".into()).spawn(move || {
        for request in requests {
            // Held throughout, so that the echo is not switched off again on the way out.
            let hidden = lock(&shared);
            let echo = |on| _ = hidden.then(|| set_echo(on));
            match request {
                Request::End(ending) => {
                    echo(true);
                    ending.carry_out()
                }
                Request::Suspend => {
                    echo(true);
                    stop_job();
                }
                Request::Continue => echo(false),
                Request::Resize => {}
            }
        }
    })?;
    Ok(hidden)
}

/// Returns whether it was on.
fn set_echo(on: bool) -> io::Result<bool> {
    let mut settings = tcgetattr(stdin())?;
    let was_on = settings.local_modes.contains(LocalModes::ECHO);
    settings.local_modes.set(LocalModes::ECHO, on);
    tcsetattr(stdin(), OptionalActions::Now, &settings)?;
    Ok(was_on)
}

fn lock(hidden: &Mutex<bool>) -> MutexGuard<'_, bool> {
    hidden.lock().unwrap_or_else(PoisonError::into_inner)
}
