//! `ficha serve`, on free ports of loopback.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::{Home, wait_until};

/// It is killed when this is dropped.
#[derive(Debug)]
pub struct Server {
    child: Child,
    /// The port on which it serves SSH.
    pub port: u16,
    /// The port on which it serves the web.
    pub web_port: u16,
    /// What it printed as it started.
    pub greeting: String,
    log: PathBuf,
}

impl Server {
    /// Starts it, and waits until it listens.
    pub fn start(home: &Home) -> Self {
        Self::start_on(home, 0)
    }

    /// As [`start`](Self::start), with the web on this port.
    pub fn start_on(home: &Home, web_port: u16) -> Self {
        let (log, web) = (home.path("server.log"), format!("127.0.0.1:{web_port}"));
        let mut command = home.command(&["serve", "--ssh", "127.0.0.1:0", "--web", &web]);
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        command.stderr(File::options().create(true).append(true).open(&log).unwrap());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(5);
        let greeting = lines.map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let ports: Vec<u16> = (greeting.split("127.0.0.1:").skip(1))
            .filter_map(|rest| rest.split_once(". ")?.0.parse().ok())
            .collect();
        let mut server = Self { child, port: 0, web_port: 0, greeting, log };
        [server.web_port, server.port] =
            ports.try_into().unwrap_or_else(|_| panic!("it did not start:\n{}", server.log()));
        server
    }

    /// Has its every write to a file fail, as on a full disk, or work again.
    #[cfg(target_os = "linux")]
    pub fn set_disk_full(&self, is_full: bool) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let limit = Rlimit { current: is_full.then_some(1), maximum: None };
        prlimit(Some(Pid::from_child(&self.child)), Resource::Fsize, limit).unwrap();
    }

    /// What this server and those before it have logged.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits until the log has `text` this many times.
    pub fn wait_for_log(&self, text: &str, times: usize) {
        wait_until(&format!("{text:?} is logged"), || self.log().matches(text).count() >= times);
    }

    /// Sends it `signal`.
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits until it has ended.
    pub fn wait(mut self) -> ExitStatus {
        wait_until("the server ends", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
