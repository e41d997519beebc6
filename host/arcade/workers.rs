//! A bounded pool of threads, for work that must not hold up frames or ticks.

use std::collections::VecDeque;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::error::{Error, Result};
use crate::platform;
use crate::progress::Progress;
use crate::sync::{Waker, lock, wait_while};

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(crate) struct Workers(Option<Arc<Pool>>);

#[derive(Clone, Copy, Default)]
pub(crate) struct PoolOptions {
    pub most_threads: usize,
    /// After this long without work a thread ends. With `None` it waits for as long as the pool lasts.
    pub idle_limit: Option<Duration>,
    pub is_low_priority: bool,
}

/// Threads are started as they are needed, and end with the pool.
struct Pool {
    queue: Arc<Queue>,
    options: PoolOptions,
}

#[derive(Default)]
struct Queue {
    state: Mutex<QueueState>,
    changed: Condvar,
}

#[derive(Default)]
struct QueueState {
    tasks: VecDeque<Task>,
    threads: usize,
    running: usize,
    is_closed: bool,
}

/// Work that has been started. Dropping it cancels the work, as far as that checks its progress.
pub(crate) struct Job<T> {
    result: Receiver<thread::Result<T>>,
    pub progress: Progress,
}

impl Workers {
    /// Does each job at once, on the caller's thread: for front ends that have nothing else to do.
    pub const INLINE: Self = Self(None);

    pub fn new(options: PoolOptions) -> Self {
        Self(Some(Arc::new(Pool { queue: Arc::default(), options })))
    }

    /// For a command that has the machine to itself.
    pub fn on_every_core() -> Self {
        let most_threads = thread::available_parallelism().map_or(1, NonZero::get);
        Self::new(PoolOptions { most_threads, ..PoolOptions::default() })
    }

    /// Fails if the system allows no thread at all.
    pub fn ensure_thread(&self) -> Result<()> {
        let Some(pool) = &self.0 else { return Ok(()) };
        pool.add_thread_if_needed(&mut lock(&pool.queue.state)).map_err(Error::no_thread)
    }

    /// How many jobs wait for a thread.
    pub fn backlog(&self) -> usize {
        self.0.as_ref().map_or(0, |pool| lock(&pool.queue.state).tasks.len())
    }

    /// `waker` is called once the result is ready. With no thread to be had, the caller's does the work.
    pub fn start<T: Send + 'static>(
        &self,
        waker: &Waker,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let job = Job { result, progress: Progress::default() };
        let (waker, progress) = (waker.clone(), job.progress.clone());
        let task = move || {
            if sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&progress)))).is_ok() {
                waker.wake();
            }
        };
        if let Some(pool) = &self.0 {
            let mut state = lock(&pool.queue.state);
            if pool.add_thread_if_needed(&mut state).is_ok() {
                state.tasks.push_back(Box::new(task));
                pool.queue.changed.notify_one();
                return job;
            }
        }
        task();
        job
    }

    /// Starts work that nobody waits for.
    pub fn detach(&self, work: impl FnOnce() + Send + 'static) {
        self.start(&Waker::none(), |_| work());
    }
}

impl Pool {
    /// Fails only if that leaves it with none.
    fn add_thread_if_needed(&self, state: &mut QueueState) -> io::Result<()> {
        let all_are_taken = state.tasks.len() + state.running >= state.threads;
        if all_are_taken && state.threads < self.options.most_threads {
            let (queue, options) = (Arc::clone(&self.queue), self.options);
            match thread::Builder::new().name("worker".into()).spawn(move || queue.work(options)) {
                Ok(_) => state.threads += 1,
                Err(error) if state.threads == 0 => return Err(error),
                Err(_) => {}
            }
        }
        Ok(())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.queue.state).is_closed = true;
        self.queue.changed.notify_all();
    }
}

impl Queue {
    fn work(&self, options: PoolOptions) {
        if options.is_low_priority {
            platform::lower_thread_priority();
        }
        let mut state = lock(&self.state);
        loop {
            state = wait_while(&self.changed, state, options.idle_limit, |state| {
                state.tasks.is_empty() && !state.is_closed
            });
            let Some(task) = state.tasks.pop_front() else { break };
            state.running += 1;
            drop(state);
            task();
            state = lock(&self.state);
            state.running -= 1;
        }
        state.threads -= 1;
    }
}

impl<T> Job<T> {
    /// The result, the one time that it is ready. If the work panicked, so does this.
    pub fn poll(&self) -> Option<T> {
        Some(self.result.try_recv().ok()?.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }

    /// As [`poll`](Self::poll), but it waits up to `limit` for the result.
    pub fn poll_within(&self, limit: Duration) -> Option<T> {
        let result = self.result.recv_timeout(limit).ok()?;
        Some(result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }

    /// Waits for the result. `None` if the work panicked.
    pub fn wait(self) -> Option<T> {
        self.result.recv().ok()?.ok()
    }

    /// Waits until the work has ended, in whatever way, or until `deadline`.
    pub fn wait_until(&self, deadline: Instant) {
        let _ = self.result.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }

    /// Cancels the work, and waits up to `limit` for it to let go of what it holds.
    pub fn cancel_and_wait(&self, limit: Duration) {
        self.progress.cancel();
        let _ = self.result.recv_timeout(limit);
    }

    /// Takes the result of the job in `slot`, and empties the slot, if it is ready.
    pub fn take_result(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn jobs_run_side_by_side_on_no_more_threads_than_allowed() {
        let workers = Workers::new(PoolOptions { most_threads: 3, ..PoolOptions::default() });
        let three_at_once = Arc::new(Barrier::new(3));
        let start = |_| {
            let barrier = Arc::clone(&three_at_once);
            workers.start(&Waker::none(), move |_| (barrier.wait(), thread::current().id()).1)
        };
        let jobs: Vec<_> = (0..30).map(start).collect();
        let threads: HashSet<_> = jobs.into_iter().filter_map(Job::wait).collect();
        assert_eq!(threads.len(), 3);
    }

    #[test]
    fn a_panic_reaches_only_whoever_waits_for_that_job() {
        let workers = Workers::new(PoolOptions { most_threads: 1, ..PoolOptions::default() });
        let failing = workers.start(&Waker::none(), |_| -> u8 { panic!("on purpose") });
        assert_eq!(workers.start(&Waker::none(), |_| 7).wait(), Some(7));
        assert!(panic::catch_unwind(AssertUnwindSafe(|| failing.poll())).is_err());
    }

    #[test]
    fn a_thread_that_has_ended_for_lack_of_work_is_replaced() {
        let idle_limit = Some(Duration::ZERO);
        let workers =
            Workers::new(PoolOptions { most_threads: 1, idle_limit, is_low_priority: true });
        for number in 0..200 {
            assert_eq!(workers.start(&Waker::none(), move |_| number).wait(), Some(number));
        }
        let queue = &workers.0.as_ref().unwrap().queue;
        ficha_test_support::wait_until("it has ended", || lock(&queue.state).threads == 0);
    }
}
