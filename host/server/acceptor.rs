//! Decides who is let in, for both transports alike.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tracing::info;

use super::invitation::Endpoints;
use super::slots::{Slot, Slots};
use crate::online::{Caller, Invitation, Online, Transit, network_of};
use crate::store::Ban;
use crate::text::{Phrase, phrase};

/// Beyond this many at once, a client is turned away without a reason.
const MOST_REFUSALS: usize = 64;

pub(super) struct Acceptor {
    pub online: Arc<Online>,
    pub endpoints: Endpoints,
    pub slots: Arc<Slots>,
    accepted: AtomicU64,
    refusals: Arc<Semaphore>,
}

impl Acceptor {
    pub fn new(online: Arc<Online>, endpoints: Endpoints) -> Arc<Self> {
        let settings = &online.settings;
        let slots = Slots::new(settings.connections, settings.connections_per_address);
        let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
        Arc::new(Self { online, endpoints, slots, accepted: AtomicU64::new(0), refusals })
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.online.bans.has(&Ban::Address(network_of(address)))
    }

    /// Logs a refusal, and gives a place for the time that it takes to tell the client why, if there is one.
    pub fn begin_refusal(&self, address: IpAddr, reason: &Phrase) -> Option<OwnedSemaphorePermit> {
        let permit = Arc::clone(&self.refusals).try_acquire_owned().ok()?;
        info!(%address, reason = reason.say(self.online.language), "refused");
        Some(permit)
    }

    /// A place for one more connection from `address`, or why there is none.
    pub fn admit(&self, address: IpAddr, invitation: Invitation) -> Result<(Caller, Slot), Phrase> {
        if self.is_banned(address) {
            return Err(phrase!("serve-banned"));
        }
        let slot = self.slots.take(address)?;
        let number = self.accepted.fetch_add(1, Ordering::Relaxed) + 1;
        info!(connection = number, %address, "connected");
        let ((key, tab, device), transit) = (Default::default(), Transit::Private);
        Ok((Caller { number, address, key, tab, device, transit, invitation }, slot))
    }
}
