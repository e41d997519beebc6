//! The data between a transport's task and a session's thread. Both ways are bounded.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Instant;

use ratatui_core::layout::Size;
use tokio::sync::Notify;

use crate::front::page::PageInput;
use crate::online::Redirect;
use crate::sync::{Waker, lock, time_until, wait_while};

/// With this much unread, the transport stops reading; with this much unsent, line mode stops printing.
const MOST_WAITING: usize = 16 * 1024;

#[derive(Default)]
pub(super) struct Link {
    state: Mutex<State>,
    /// For the thread.
    changed: Condvar,
    /// For the task.
    has_output: Notify,
    has_room: Notify,
}

/// A transport's hold on a link. It hangs up however the task ends.
pub(super) struct Attached(pub Arc<Link>);

#[derive(Default)]
struct State {
    arrival: Arrival,
    output: Vec<u8>,
    /// Whether the transport has yet to pass on all the output.
    is_sending: bool,
    /// Whether the thread waits for that to end.
    wants_ready: bool,
    cell_pixels: Option<Size>,
    exit: Option<Exit>,
}

/// What has come for the thread.
#[derive(Default)]
pub(super) struct Arrival {
    pub bytes: Vec<u8>,
    /// From a page, which needs no decoding. `None` is its answer to a probe.
    pub inputs: Vec<Option<PageInput>>,
    /// Columns and rows.
    pub window: Option<(u32, u32)>,
    pub is_woken: bool,
    pub has_input_ended: bool,
    pub is_hung_up: bool,
}

impl Arrival {
    /// About how many bytes it holds.
    fn size(&self) -> usize {
        let texts = self.inputs.iter().flatten().map(PageInput::text_length);
        self.bytes.len() + size_of_val(&self.inputs[..]) + texts.sum::<usize>()
    }
}

/// How a session has ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Exit {
    pub status: u32,
    /// For standard error, or the page.
    pub message: String,
    /// Whether another try may soon work.
    pub may_retry: bool,
    pub redirect: Option<Redirect>,
}

pub(super) enum Outgoing {
    Bytes(Vec<u8>),
    Exit(Exit),
}

/// The session's side.
impl Link {
    pub fn waker(self: &Arc<Self>) -> Waker {
        let link = Arc::clone(self);
        Waker::new(move || link.arrive(|arrival| arrival.is_woken = true))
    }

    /// Sleeps until something comes, or `deadline`. Without `wants_input`, that is left for later.
    pub fn receive(&self, deadline: Option<Instant>, wants_input: bool) -> Arrival {
        let mut state =
            wait_while(&self.changed, lock(&self.state), time_until(deadline), |state| {
                let Arrival { window, is_woken, has_input_ended, is_hung_up, .. } = &state.arrival;
                let has_input = wants_input && (state.arrival.size() > 0 || *has_input_ended);
                !(has_input || window.is_some() || *is_woken || *is_hung_up)
            });
        let waiting = &mut state.arrival;
        if wants_input && waiting.size() >= MOST_WAITING {
            self.has_room.notify_one();
        }
        Arrival {
            bytes: if wants_input { std::mem::take(&mut waiting.bytes) } else { Vec::new() },
            inputs: if wants_input { std::mem::take(&mut waiting.inputs) } else { Vec::new() },
            window: waiting.window.take(),
            is_woken: std::mem::take(&mut waiting.is_woken),
            has_input_ended: wants_input && std::mem::take(&mut waiting.has_input_ended),
            is_hung_up: waiting.is_hung_up,
        }
    }

    /// Whether all output has gone. If not, the session is woken once it has.
    pub fn is_ready(&self) -> bool {
        let mut state = lock(&self.state);
        state.wants_ready = state.is_sending;
        !state.is_sending
    }

    /// It never waits.
    pub fn send(&self, bytes: &[u8]) {
        let mut state = lock(&self.state);
        if !state.arrival.is_hung_up && !bytes.is_empty() {
            state.output.extend(bytes);
            state.is_sending = true;
            drop(state);
            self.has_output.notify_one();
        }
    }

    /// As [`send`](Self::send), once there is room.
    pub fn send_in_turn(&self, bytes: &[u8]) {
        drop(wait_while(&self.changed, lock(&self.state), None, |state| {
            let must_wait = state.output.len() >= MOST_WAITING && !state.arrival.is_hung_up;
            state.wants_ready |= must_wait;
            must_wait
        }));
        self.send(bytes);
    }

    pub fn finish(&self, exit: Exit) {
        lock(&self.state).exit = Some(exit);
        self.has_output.notify_one();
    }
}

/// The transport's side.
impl Link {
    pub async fn deliver(&self, bytes: &[u8]) {
        self.room().await;
        self.arrive(|arrival| arrival.bytes.extend(bytes));
    }

    pub async fn deliver_input(&self, input: Option<PageInput>) {
        self.room().await;
        self.arrive(|arrival| arrival.inputs.push(input));
    }

    /// Sends an answer of its own, unless output is on its way already.
    pub fn send_if_idle(&self, bytes: &[u8]) {
        if !lock(&self.state).is_sending {
            self.send(bytes);
        }
    }

    pub fn resize(&self, columns: u32, rows: u32) {
        self.arrive(|arrival| arrival.window = Some((columns, rows)));
    }

    pub fn set_cell_pixels(&self, cell: Option<Size>) {
        lock(&self.state).cell_pixels = cell;
    }

    pub fn cell_pixels(&self) -> Option<Size> {
        lock(&self.state).cell_pixels
    }

    pub fn end_input(&self) {
        self.arrive(|arrival| arrival.has_input_ended = true);
    }

    pub fn hang_up(&self) {
        self.arrive(|arrival| arrival.is_hung_up = true);
    }

    /// What to pass on next. Calling it says that the last has been passed on.
    pub async fn outgoing(&self) -> Outgoing {
        loop {
            if let Some(outgoing) = self.take_outgoing() {
                return outgoing;
            }
            self.has_output.notified().await;
        }
    }

    async fn room(&self) {
        while lock(&self.state).arrival.size() >= MOST_WAITING {
            self.has_room.notified().await;
        }
    }

    fn take_outgoing(&self) -> Option<Outgoing> {
        let mut state = lock(&self.state);
        let output = std::mem::take(&mut state.output);
        state.is_sending = !output.is_empty();
        if std::mem::take(&mut state.wants_ready) {
            state.arrival.is_woken = true;
            self.changed.notify_one();
        }
        if state.is_sending {
            Some(Outgoing::Bytes(output))
        } else {
            state.exit.take().map(Outgoing::Exit)
        }
    }

    fn arrive(&self, change: impl FnOnce(&mut Arrival)) {
        change(&mut lock(&self.state).arrival);
        self.changed.notify_one();
    }
}

impl Drop for Attached {
    fn drop(&mut self) {
        self.0.hang_up();
    }
}
