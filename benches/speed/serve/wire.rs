//! One player's connection: an SSH channel, or a page's socket.

use ficha_test_support::keys::LEFT;
use ficha_test_support::ssh::{Connection, Login};
use ficha_test_support::web::{Tab, as_escapes};
use futures_util::{SinkExt, StreamExt};
use russh::client::Msg;
use russh::{Channel, ChannelMsg};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

pub enum Wire {
    Ssh { channel: Channel<Msg>, _connection: Connection },
    Web { socket: WebSocketStream<TcpStream>, down: Option<&'static str> },
}

impl Wire {
    pub async fn ssh(port: u16, login: &Login, command: &str) -> Self {
        let connection = login.connect(port).await.unwrap();
        let channel = login.start(&connection, command).await.unwrap();
        Self::Ssh { channel, _connection: connection }
    }

    pub async fn web(port: u16, cookie: u32, address: &str) -> Self {
        let tab = Tab::new(port, cookie).with("address", address);
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = client_async(tab.request(), stream).await.unwrap();
        say(&mut socket, &tab.opening).await;
        Self::Web { socket, down: None }
    }

    /// A page sends only Left and Right.
    pub async fn send(&mut self, keys: &str) {
        self.release().await;
        match self {
            Self::Ssh { channel, .. } => channel.data_bytes(keys.to_owned()).await.unwrap(),
            Self::Web { socket, down } => {
                let key = *down.insert(if keys == LEFT { "ArrowLeft" } else { "ArrowRight" });
                say(socket, &json!({ "type": "key", "key": key, "phase": "press" })).await;
            }
        }
    }

    /// Only a page reports that its key has come up.
    pub async fn release(&mut self) {
        if let Self::Web { socket, down } = self
            && let Some(key) = down.take()
        {
            say(socket, &json!({ "type": "key", "key": key, "phase": "release" })).await;
        }
    }

    /// The next output, as a terminal would be sent it.
    pub async fn receive(&mut self) -> Vec<u8> {
        loop {
            match self {
                Self::Ssh { channel, .. } => {
                    if let ChannelMsg::Data { data } =
                        channel.wait().await.expect("the session goes on")
                    {
                        return data.into();
                    }
                }
                Self::Web { socket, .. } => {
                    if let Message::Text(lines) =
                        socket.next().await.expect("the session goes on").unwrap()
                    {
                        let messages =
                            lines.lines().map(|line| serde_json::from_str(line).unwrap());
                        return messages
                            .map(|message| as_escapes(&message))
                            .collect::<String>()
                            .into();
                    }
                }
            }
        }
    }
}

async fn say(socket: &mut WebSocketStream<TcpStream>, message: &Value) {
    socket.send(Message::text(message.to_string())).await.unwrap();
}
