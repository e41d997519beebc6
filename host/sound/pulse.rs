//! Output on Linux, to PulseAudio or to PipeWire, which speaks its protocol. ALSA would need a system package to build.

use std::io::BufReader;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::mixer::Mixer;
use crate::sync::lock;

const RATE: u32 = 48_000;
/// What the server keeps in hand, in bytes: 40 ms.
const BUFFER: u32 = RATE * 2 / 25;
/// For a server that has hung.
const TIMEOUT: Duration = Duration::from_secs(3);

/// It plays until it is dropped.
pub(super) struct Stream(UnixStream);

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

pub(super) fn may_exist() -> bool {
    pulseaudio::socket_path_from_env().is_some()
}

impl Stream {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().context("no server")?)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        let stream = Self(socket.try_clone()?);
        let mut connection = Connection::greet(socket)?;
        let created: protocol::CreatePlaybackStreamReply = connection.ask(&playback())?;
        let feed = move || connection.feed(created.channel, created.requested_bytes, &mixer);
        thread::Builder::new().name("sound".into()).spawn(feed)?;
        Ok(stream)
    }

    pub fn rate(&self) -> u32 {
        RATE
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

impl Connection {
    fn greet(socket: UnixStream) -> Result<Self> {
        let mut connection =
            Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        // A server lets in its own user without a cookie, but insists on one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting = protocol::AuthParams {
            version: protocol::MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        };
        let reply: protocol::AuthReply = connection.ask(&Command::Auth(greeting))?;
        connection.version = reply.version.min(protocol::MAX_VERSION);
        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"ficha");
        connection.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties))?;
        Ok(connection)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Sends as much as the server asks for, until the connection ends.
    fn feed(&mut self, channel: u32, mut wanted: u32, mixer: &Mutex<Mixer>) -> Result<()> {
        loop {
            if wanted > 0 {
                let mut mixer = lock(mixer);
                let sample = |_| ((mixer.next_sample() * f32::from(i16::MAX)) as i16).to_le_bytes();
                let bytes: Vec<_> = (0..wanted.min(2 * RATE) / 2).flat_map(sample).collect();
                drop(mixer);
                protocol::write_memblock(self.socket.get_mut(), channel, &bytes, 0)?;
            }
            wanted = match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => request.length,
                _ => 0,
            };
        }
    }
}

fn playback() -> Command {
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"ficha");
    props.set(protocol::Prop::MediaRole, c"game");
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr { target_length: BUFFER, ..Default::default() },
        flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    })
}
