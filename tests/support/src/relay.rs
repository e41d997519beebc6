//! A loopback link to a server that can stall without closing, as a phone's does on a weak network.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

/// It carries one connection.
#[derive(Debug)]
pub struct Relay {
    /// Where it listens.
    pub port: u16,
    gate: Arc<Gate>,
}

#[derive(Debug, Default)]
struct Gate {
    is_stalled: Mutex<bool>,
    changed: Condvar,
}

impl Relay {
    /// Leads to this port of loopback.
    pub fn to(port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), gate: Arc::default() };
        let gate = Arc::clone(&relay.gate);
        thread::spawn(move || {
            let near = listener.accept().unwrap().0;
            let far = TcpStream::connect(("127.0.0.1", port)).unwrap();
            thread::scope(|scope| {
                scope.spawn(|| gate.carry(&near, &far));
                gate.carry(&far, &near);
            });
        });
        relay
    }

    /// With `true` it holds back what is sent either way. With `false` all of that arrives at once.
    pub fn set_stalled(&self, is_stalled: bool) {
        *self.gate.is_stalled.lock().unwrap() = is_stalled;
        self.gate.changed.notify_all();
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.set_stalled(false);
    }
}

impl Gate {
    fn carry(&self, mut from: &TcpStream, mut to: &TcpStream) {
        to.set_nodelay(true).unwrap();
        let mut buffer = [0; 16_384];
        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            drop(
                self.changed.wait_while(self.is_stalled.lock().unwrap(), |is_stalled| *is_stalled),
            );
            if length == 0 || to.write_all(&buffer[..length]).is_err() {
                let _ = to.shutdown(Shutdown::Both);
                return;
            }
        }
    }
}
