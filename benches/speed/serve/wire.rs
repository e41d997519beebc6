//! One player's connection: an SSH channel, or a page's socket.

use ficha_test_support::keys::LEFT;
use ficha_test_support::ssh::{Connection, Login};
use ficha_test_support::web::{Tab, stroke};
use futures_util::{SinkExt, StreamExt};
use russh::client::Msg;
use russh::{Channel, ChannelMsg};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

/// A terminal's probe, and its answer.
const QUERY: &[u8] = b"\x1b[c";
const ATTRIBUTES: &str = "\x1b[?62c";

pub struct Wire {
    transport: Transport,
    answers_probes: bool,
    unanswered: usize,
}

enum Transport {
    Ssh {
        channel: Channel<Msg>,
        _connection: Connection,
    },
    /// With the match's `info`, and the release of the action that is held.
    Web {
        socket: Box<WebSocketStream<TcpStream>>,
        info: Value,
        release: Option<Value>,
    },
}

impl Wire {
    pub async fn ssh(port: u16, login: &Login, command: &str) -> Self {
        let connection = login.connect(port).await.unwrap();
        let channel = login.start(&connection, command).await.unwrap();
        Self::over(Transport::Ssh { channel, _connection: connection })
    }

    pub async fn web(port: u16, cookie: u32, address: &str) -> Self {
        let tab = Tab::new(port, cookie).with("address", address);
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = client_async(tab.request(), stream).await.unwrap();
        say(&mut socket, &tab.opening).await;
        Self::over(Transport::Web { socket: socket.into(), info: Value::Null, release: None })
    }

    fn over(transport: Transport) -> Self {
        Self { transport, answers_probes: false, unanswered: 0 }
    }

    /// The server watches the link from its first answer on, so from now on it must be read without a break.
    pub async fn answer_probes(&mut self) {
        self.answers_probes = true;
        for _ in 0..std::mem::take(&mut self.unanswered) {
            match &mut self.transport {
                Transport::Ssh { channel, .. } => channel.data_bytes(ATTRIBUTES).await.unwrap(),
                Transport::Web { socket, .. } => say(socket, &json!({ "type": "echo" })).await,
            }
        }
    }

    /// A page sends only Left and Right.
    pub async fn send(&mut self, keys: &str) {
        self.release().await;
        match &mut self.transport {
            Transport::Ssh { channel, .. } => channel.data_bytes(keys.to_owned()).await.unwrap(),
            Transport::Web { socket, info, release } => {
                let press;
                (press, *release) = stroke(info, if keys == LEFT { "Left" } else { "Right" });
                say(socket, &press).await;
            }
        }
    }

    /// Only a page reports that a key has come up, and only that of a held action.
    pub async fn release(&mut self) {
        if let Transport::Web { socket, release, .. } = &mut self.transport
            && let Some(release) = release.take()
        {
            say(socket, &release).await;
        }
    }

    /// The next frame: a terminal's output, or the titles of the boards in a page's view. A probe alone is none.
    pub async fn receive(&mut self) -> Vec<u8> {
        loop {
            let (frame, probes) = self.transport.receive().await;
            self.unanswered += probes;
            if self.answers_probes {
                self.answer_probes().await;
            }
            if let Some(frame) = frame {
                return frame;
            }
        }
    }
}

impl Transport {
    /// The frame in what comes next, if it has one, and the number of its probes.
    async fn receive(&mut self) -> (Option<Vec<u8>>, usize) {
        match self {
            Self::Ssh { channel, .. } => {
                let message = channel.wait().await.expect("the session goes on");
                let ChannelMsg::Data { data } = message else { return (None, 0) };
                let probes = data.windows(QUERY.len()).filter(|bytes| *bytes == QUERY).count();
                ((data.len() > probes * QUERY.len()).then(|| data.into()), probes)
            }
            Self::Web { socket, info, .. } => {
                let message = socket.next().await.expect("the session goes on").unwrap();
                let Message::Text(lines) = message else { return (None, 0) };
                let (mut frame, mut probes) = (None, 0);
                for line in lines.lines() {
                    let message: Value = serde_json::from_str(line).unwrap();
                    match message["type"].as_str().unwrap() {
                        "probe" => probes += 1,
                        "info" => *info = message,
                        "view" => frame = Some(titles(&message).into()),
                        _ => {}
                    }
                }
                (frame, probes)
            }
        }
    }
}

fn titles(view: &Value) -> String {
    let boards = view["shape"]["boards"].as_array().into_iter().flatten();
    boards.map(|board| board["title"].as_str().unwrap()).collect()
}

async fn say(socket: &mut WebSocketStream<TcpStream>, message: &Value) {
    socket.send(Message::text(message.to_string())).await.unwrap();
}
