//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use crate::online::network_of;
use crate::sync::lock;
use crate::text::{Phrase, phrase};

pub(super) struct Slots {
    most: u64,
    most_per_address: u64,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    all: u64,
    by_address: HashMap<IpAddr, u64>,
}

/// One connection's place. Dropping it frees that.
pub(super) struct Slot {
    slots: Arc<Slots>,
    address: IpAddr,
}

impl Slots {
    pub fn new(most: u64, most_per_address: u64) -> Arc<Self> {
        Arc::new(Self { most, most_per_address, taken: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, address: IpAddr) -> Result<Slot, Phrase> {
        let (address, mut taken) = (network_of(address), lock(&self.taken));
        if taken.all >= self.most {
            return Err(phrase!("limit-connections", limit = self.most));
        }
        let own = taken.by_address.entry(address).or_default();
        if *own >= self.most_per_address && !address.is_loopback() {
            return Err(phrase!("limit-connections-from-address", limit = self.most_per_address));
        }
        *own += 1;
        taken.all += 1;
        Ok(Slot { slots: Arc::clone(self), address })
    }

    pub fn are_all_free(&self) -> bool {
        lock(&self.taken).all == 0
    }
}

impl Slot {
    /// One more for the same address.
    pub fn another(&self) -> Result<Self, Phrase> {
        self.slots.take(self.address)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = lock(&self.slots.taken);
        taken.all -= 1;
        if taken
            .by_address
            .get_mut(&self.address)
            .is_some_and(|own| std::mem::replace(own, *own - 1) == 1)
        {
            taken.by_address.remove(&self.address);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_its_own_limit_unless_it_is_loopback() {
        let slots = Slots::new(6, 2);
        let take = |address: &str| slots.take(address.parse().unwrap());
        let mut held =
            Vec::from(["2001:db8::1", "2001:db8::2"].map(|address| take(address).unwrap()));
        assert_eq!(
            take("2001:db8::3").err(),
            Some(phrase!("limit-connections-from-address", limit = 2))
        );
        held.extend(
            ["192.0.2.1", "127.0.0.1", "127.0.0.1", "127.0.0.1"].map(|each| take(each).unwrap()),
        );
        assert_eq!(take("127.0.0.1").err(), Some(phrase!("limit-connections", limit = 6)));
        held.remove(0);
        assert!(take("2001:db8::3").is_ok());
        held.clear();
        assert!(slots.are_all_free() && lock(&slots.taken).by_address.is_empty());
    }
}
