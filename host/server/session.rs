//! One visit, on a thread of its own: from what the visitor asks for to why it has ended.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;

use tracing::{error, info};

use super::link::{Exit, Link};
use crate::error::{Error, Kind, Result};
use crate::online::{Caller, Online, Visit};
use crate::text::phrase;

/// A game may use 1 MiB of it. Only what is used takes memory.
const STACK: usize = 4 * 1024 * 1024;

/// What a client has asked for.
pub(super) trait Request: Send + 'static {
    /// Runs the lobby and a front end, until the visitor leaves.
    fn attend(&self, visit: &Visit, link: &Arc<Link>) -> Result<()>;

    /// Why the visit has ended, as this client shows it.
    fn last_words(&self, message: &str) -> String;
}

/// Starts its thread, which keeps `held` until it ends.
pub(super) fn start(
    online: &Arc<Online>,
    caller: Caller,
    request: impl Request,
    held: impl Send + 'static,
) -> Arc<Link> {
    let link = Arc::<Link>::default();
    let (theirs, shared) = (Arc::clone(&link), Arc::clone(online));
    let session = move || {
        let _held = held;
        let visit = Visit::begin(&shared, caller, &theirs.waker());
        theirs.finish(guard(&visit, &request, &theirs));
    };
    if let Err(refused) =
        thread::Builder::new().name("session".into()).stack_size(STACK).spawn(session)
    {
        let error = Error::no_thread(refused);
        error!("{error}");
        let message = format!("ficha: {}\r\n", error.message(online.language));
        link.finish(Exit { status: 1, message, may_retry: true, redirect: None });
    }
    link
}

/// Attends to the visit and ends it, even if that panics.
fn guard(visit: &Visit, request: &impl Request, link: &Arc<Link>) -> Exit {
    let connection = visit.caller.number;
    let work = || request.attend(visit, link);
    let done = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        error!(connection, "session ended by a panic");
        Err(phrase!("serve-panic").into())
    });
    visit.end();
    let exit = match visit.farewell().map_or(done, |farewell| Err(farewell.into())) {
        Ok(()) => Exit::default(),
        Err(error) => Exit {
            status: if error.kind() == Kind::Usage { 2 } else { 1 },
            message: request.last_words(&error.message(visit.language())),
            may_retry: visit.farewell() == Some(phrase!("serve-stopping")),
            redirect: visit.redirect(),
        },
    };
    info!(connection, status = exit.status, "session ended");
    exit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::tests::Club;

    struct Panicking;

    impl Request for Panicking {
        fn attend(&self, _: &Visit, _: &Arc<Link>) -> Result<()> {
            panic!("on purpose")
        }

        fn last_words(&self, message: &str) -> String {
            message.into()
        }
    }

    #[test]
    fn a_panic_ends_only_its_own_visit() {
        let club = Club::open();
        let (failing, other) = (club.visit(None), club.visit(None));
        let exit = guard(&failing, &Panicking, &Arc::default());
        assert_eq!(exit.status, 1);
        assert!(exit.message.contains("fault in the server"), "{exit:?}");
        let left: Vec<_> = club.online.visitors.all().iter().map(|visitor| visitor.guest).collect();
        assert_eq!(left, [other.guest]);
    }
}
