//! Reports changes to folders. It costs nothing while there are none.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{RecursiveMode, Watcher};

/// One save or copy is many changes, which come closer together than this, and are reported once.
const DEBOUNCE: Duration = Duration::from_millis(100);
/// Changes that never stop are still reported this often.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Reports for as long as it lives.
pub(crate) struct FolderWatcher(Sender<Notification>);

#[derive(PartialEq)]
enum Notification {
    Changed,
    Stop,
}

impl FolderWatcher {
    /// Calls `changed`, on a thread of its own, when a relevant path directly in one of the `folders` is
    /// created, written, renamed or removed. The folders are listed again after each change.
    pub fn start(
        folders: impl Fn() -> Vec<PathBuf> + Send + 'static,
        is_relevant: impl Fn(&Path) -> bool + Send + 'static,
        changed: impl Fn() + Send + 'static,
    ) -> notify::Result<Self> {
        let (sender, notifications) = mpsc::channel();
        let theirs = sender.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Our own reading of a file is an event too. After an error, anything may have changed.
                let is_change = |event: notify::Event| {
                    event.need_rescan()
                        || !event.kind.is_access()
                            && event.paths.iter().any(|path| is_relevant(path))
                };
                if event.map_or(true, is_change) {
                    let _ = theirs.send(Notification::Changed);
                }
            })?;
        for folder in folders() {
            watcher.watch(&folder, RecursiveMode::NonRecursive)?;
        }
        thread::Builder::new().name("watcher".into()).spawn(move || {
            while wait_for_changes(&notifications) {
                for folder in folders() {
                    // It may be gone again by now.
                    let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
                }
                changed();
            }
        })?;
        Ok(Self(sender))
    }
}

impl Drop for FolderWatcher {
    fn drop(&mut self) {
        let _ = self.0.send(Notification::Stop);
    }
}

/// Returns once a burst of changes is over, or with `false` when told to stop.
fn wait_for_changes(notifications: &Receiver<Notification>) -> bool {
    let mut last = notifications.recv().unwrap_or(Notification::Stop);
    let began = Instant::now();
    while last == Notification::Changed && began.elapsed() < LONGEST_DELAY {
        let Ok(next) = notifications.recv_timeout(DEBOUNCE) else { break };
        last = next;
    }
    last == Notification::Changed
}
