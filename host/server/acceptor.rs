//! Decides who is let in, for both transports alike.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tracing::info;

use super::invitation::Endpoints;
use super::slots::{Slot, Slots};
use crate::online::{Caller, Invitation, Online, network_of};
use crate::store::Ban;
use crate::text::{Phrase, phrase};

pub(super) struct Acceptor {
    pub online: Arc<Online>,
    pub endpoints: Endpoints,
    pub slots: Arc<Slots>,
    accepted: AtomicU64,
}

impl Acceptor {
    pub fn new(online: Arc<Online>, endpoints: Endpoints) -> Arc<Self> {
        let settings = &online.settings;
        let slots = Slots::new(settings.connections, settings.connections_per_address);
        Arc::new(Self { online, endpoints, slots, accepted: AtomicU64::new(0) })
    }

    /// A place for one more connection from `address`, or why there is none.
    pub fn admit(&self, address: IpAddr, invitation: Invitation) -> Result<(Caller, Slot), Phrase> {
        if self.online.bans.has(&Ban::Address(network_of(address))) {
            return Err(phrase!("serve-banned"));
        }
        let slot = self.slots.take(address)?;
        let number = self.accepted.fetch_add(1, Ordering::Relaxed) + 1;
        info!(connection = number, %address, "connected");
        Ok((Caller { number, address, key: None, tab: None, invitation }, slot))
    }
}
