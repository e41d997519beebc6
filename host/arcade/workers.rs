//! A bounded pool of threads, for work that must not hold up frames or ticks.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::sync::{Waker, lock};

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(crate) struct Workers(Option<Arc<Pool>>);

/// Threads are started as they are needed, and end with the pool.
struct Pool {
    sender: Sender<Task>,
    queue: Arc<Mutex<Receiver<Task>>>,
    /// Tasks that are queued or running.
    unfinished: Arc<AtomicUsize>,
    threads: Mutex<usize>,
    most_threads: usize,
}

/// Work that has been started. Dropping it cancels the work, as far as that checks its progress.
pub(crate) struct Job<T> {
    result: Receiver<T>,
    pub progress: Progress,
}

impl Workers {
    /// Does each job at once, on the caller's thread: for front ends that have nothing else to do.
    pub const INLINE: Self = Self(None);

    pub fn new(most_threads: usize) -> Self {
        let (sender, queue) = mpsc::channel();
        let (queue, unfinished, threads) =
            (Arc::new(Mutex::new(queue)), Arc::default(), Mutex::new(0));
        Self(Some(Arc::new(Pool { sender, queue, unfinished, threads, most_threads })))
    }

    /// Fails if the system allows no thread at all.
    pub fn ensure_thread(&self) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |pool| pool.add_thread_if_needed().map_err(Error::no_thread))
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
            if sender.send(work(&progress)).is_ok() {
                waker.wake();
            }
        };
        match &self.0 {
            Some(pool) if pool.add_thread_if_needed().is_ok() => pool.queue(task),
            _ => task(),
        }
        job
    }
}

impl Pool {
    /// Fails only if that leaves it with none.
    fn add_thread_if_needed(&self) -> io::Result<()> {
        let mut threads = lock(&self.threads);
        if self.unfinished.load(SeqCst) >= *threads && *threads < self.most_threads {
            let queue = Arc::clone(&self.queue);
            let work =
                move || std::iter::from_fn(|| lock(&queue).recv().ok()).for_each(|task| task());
            match thread::Builder::new().name("worker".into()).spawn(work) {
                Ok(_) => *threads += 1,
                Err(error) if *threads == 0 => return Err(error),
                Err(_) => {}
            }
        }
        Ok(())
    }

    fn queue(&self, task: impl FnOnce() + Send + 'static) {
        let unfinished = Arc::clone(&self.unfinished);
        unfinished.fetch_add(1, SeqCst);
        let _ = self.sender.send(Box::new(move || {
            task();
            unfinished.fetch_sub(1, SeqCst);
        }));
    }
}

impl<T> Job<T> {
    /// The result, the one time that it is ready.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// Waits for the result. `None` if the work panicked.
    pub fn wait(self) -> Option<T> {
        self.result.recv().ok()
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
        let (workers, three_at_once) = (Workers::new(3), Arc::new(Barrier::new(3)));
        let start = |_| {
            let barrier = Arc::clone(&three_at_once);
            workers.start(&Waker::none(), move |_| (barrier.wait(), thread::current().id()).1)
        };
        let jobs: Vec<_> = (0..30).map(start).collect();
        let threads: HashSet<_> = jobs.into_iter().filter_map(Job::wait).collect();
        assert_eq!(threads.len(), 3);
    }
}
