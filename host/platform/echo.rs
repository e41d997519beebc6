//! Hides what is typed in line mode, and never leaves it hidden.

use std::io;
use std::sync::{Arc, Mutex};

use super::{Signal, has_job_control, on_signal, set_echo, stop_job};
use crate::sync::lock;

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
            None => self.hidden.insert(restore_on_signals()?),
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

fn restore_on_signals() -> io::Result<Arc<Mutex<bool>>> {
    let hidden = Arc::new(Mutex::new(false));
    let shared = Arc::clone(&hidden);
    on_signal(move |signal| {
        // Held throughout, so that the echo is not switched off again on the way out.
        let hidden = lock(&shared);
        let echo = |on| _ = hidden.then(|| set_echo(on));
        match signal {
            Signal::Exit(signal) => {
                echo(true);
                signal.exit()
            }
            Signal::Stop if has_job_control() => {
                echo(true);
                stop_job();
            }
            Signal::Continue => echo(false),
            Signal::Stop | Signal::Resize => {}
        }
    })?;
    Ok(hidden)
}
