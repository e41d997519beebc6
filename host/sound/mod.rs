//! Plays sounds on this machine. Without a device there is silence, and nobody waits.

mod mixer;
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod output;
mod synth;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::contract::media::Sound;
use crate::sync::lock;
use mixer::Mixer;
use output::Stream;

/// The name of the thread that plays.
pub(crate) const THREAD: &str = "sound";
/// The device is let go this long after the last sound began, by when the longest has ended.
const LINGER: Duration = Duration::from_secs(6);
/// A sound that has waited longer, as for a device to open, would no longer match the screen.
const LONGEST_WAIT: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 32;

/// Its thread starts with the first sound.
pub(crate) struct Speaker {
    requests: Option<SyncSender<Request>>,
    mixer: Arc<Mutex<Mixer>>,
}

struct Request {
    sound: Arc<Sound>,
    gain: f32,
    at: Instant,
}

impl Speaker {
    /// `None` if this machine is known to have no sound.
    pub fn find() -> Option<Self> {
        output::may_exist().then(|| Self { requests: None, mixer: Arc::default() })
    }

    /// `volume` goes up to 100.
    pub fn play(&mut self, sound: Arc<Sound>, volume: u8) {
        let requests = self.requests.get_or_insert_with(|| {
            let ((sender, receiver), mixer) =
                (mpsc::sync_channel(MOST_WAITING), Arc::clone(&self.mixer));
            let _ =
                thread::Builder::new().name(THREAD.into()).spawn(move || serve(&receiver, &mixer));
            sender
        });
        // The ear hears a square about as a straight line.
        let gain = (f32::from(volume) / 100.0).powi(2);
        let _ = requests.try_send(Request { sound, gain, at: Instant::now() });
    }

    /// Cuts off whatever is playing.
    pub fn hush(&self) {
        lock(&self.mixer).clear();
    }
}

/// The device is opened anew after each silence, so one that is plugged in later is found.
fn serve(requests: &Receiver<Request>, mixer: &Arc<Mutex<Mixer>>) {
    while let Ok(first) = requests.recv() {
        let stream = Stream::open(Arc::clone(mixer));
        let later = std::iter::from_fn(|| requests.recv_timeout(LINGER).ok());
        for Request { sound, gain, at } in std::iter::once(first).chain(later) {
            if let Ok(stream) = &stream
                && at.elapsed() < LONGEST_WAIT
            {
                let samples = synth::render(&sound, stream.rate());
                lock(mixer).add(samples, gain);
            }
        }
        lock(mixer).clear();
    }
}
