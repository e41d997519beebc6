//! A client that speaks as the page does, for what needs no browser. `tests/browser` has the real one.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::client::Request;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::{Program, Server, Terminal, patience};

/// One tab of a browser.
#[derive(Clone, Debug)]
pub struct Tab {
    /// What it sends besides the headers of any WebSocket.
    pub headers: Vec<(&'static str, String)>,
    /// Its first message, less the address.
    pub opening: Value,
    /// With `Some`, it speaks TLS to `localhost`, and trusts only these certificates.
    pub roots: Option<RootCertStore>,
    port: u16,
}

/// With or without TLS.
trait Stream: Read + Write + Send + fmt::Debug {}

impl<T: Read + Write + Send + fmt::Debug> Stream for T {}

/// A socket, whose frames are given to the [`Terminal`] as escape sequences, without their colours.
#[derive(Debug)]
pub struct Page {
    socket: WebSocket<Box<dyn Stream>>,
    tcp: TcpStream,
    /// The last message of each type.
    last: Value,
    is_closed: bool,
}

/// The whole answer to a `GET`, head and body. `headers` are lines, and `Host` is added if they lack it.
pub fn get(server: &Server, path: &str, headers: &[&str]) -> Vec<u8> {
    let has_host = headers.iter().any(|line| line.starts_with("Host:"));
    let host = (!has_host).then_some("Host: localhost");
    let head: String =
        headers.iter().copied().chain(host).map(|line| format!("{line}\r\n")).collect();
    let mut stream = TcpStream::connect(("127.0.0.1", server.web_port)).unwrap();
    stream.set_read_timeout(Some(patience())).unwrap();
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\n{head}Connection: close\r\n\r\n").as_bytes())
        .unwrap();
    let mut answer = Vec::new();
    // A server that refuses a request unread may reset the connection after its answer.
    let _ = stream.read_to_end(&mut answer);
    answer
}

/// A frame's text at its places, or line mode's output, as a terminal would be sent it.
pub fn as_escapes(message: &Value) -> String {
    if let Some(text) = message["text"].as_str() {
        return text.replace('\n', "\r\n");
    }
    let put = |run: &Value| {
        let [column, row] = [0, 1].map(|at| run[at].as_u64().unwrap() + 1);
        format!("\x1b[{row};{column}H{}", run[5].as_str().unwrap())
    };
    message["runs"].as_array().into_iter().flatten().map(put).collect()
}

impl Tab {
    /// In English at 80 x 24, in the browser whose cookie has this number.
    pub fn new(port: u16, cookie: u32) -> Self {
        let headers = vec![
            ("origin", format!("http://127.0.0.1:{port}")),
            ("cookie", format!("ficha={cookie:032x}")),
        ];
        let opening = json!({
            "type": "open", "tab": "first", "languages": ["en-GB"], "light": false, "touch": false,
            "window": { "columns": 80, "rows": 24 },
        });
        Self { headers, opening, roots: None, port }
    }

    /// The same, at `site`, as in `http://pc.lan`. It still connects to loopback, as a proxy there would.
    /// Over HTTPS it also sends the cookie for logins.
    pub fn at(&self, site: &str) -> Self {
        let (mut tab, host) = (self.clone(), site.split_once("://").unwrap().1);
        let cookie = self.headers.iter().find(|(name, _)| *name == "cookie").unwrap().1.clone();
        let guest = cookie.split(';').next().unwrap();
        let login =
            if site.starts_with("https") { format!("; __Host-{guest}") } else { String::new() };
        tab.headers.extend([
            ("origin", site.into()),
            ("host", host.into()),
            ("cookie", format!("{guest}{login}")),
        ]);
        tab
    }

    /// The same, over TLS, trusting the certificates in this PEM file.
    pub fn trusting(&self, file: &Path) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(CertificateDer::pem_file_iter(file).unwrap().flatten());
        Self { roots: Some(roots), ..self.clone() }
    }

    /// The whole answer to a `GET`, or why the handshake has failed.
    pub fn get(&self, path: &str) -> io::Result<String> {
        let (mut stream, mut answer) = (self.stream()?.0, Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
        stream.read_to_end(&mut answer)?;
        Ok(String::from_utf8_lossy(&answer).into())
    }

    fn stream(&self) -> io::Result<(Box<dyn Stream>, TcpStream)> {
        let tcp = TcpStream::connect(("127.0.0.1", self.port))?;
        tcp.set_nodelay(true).and_then(|()| tcp.set_read_timeout(Some(patience())))?;
        let Some(roots) = self.roots.clone() else { return Ok((Box::new(tcp.try_clone()?), tcp)) };
        #[expect(deprecated, reason = "the server has the same provider")]
        let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let tls = ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap();
        Ok((Box::new(StreamOwned::new(tls, tcp.try_clone()?)), tcp))
    }

    /// The same, with one field of its first message changed.
    pub fn with(&self, field: &str, value: impl Into<Value>) -> Self {
        let mut tab = self.clone();
        tab.opening[field] = value.into();
        tab
    }

    /// Its request for a socket.
    pub fn request(&self) -> Request {
        let mut request =
            format!("ws://127.0.0.1:{}/socket", self.port).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        request
    }

    /// A socket on which nothing has been said, or the status with which it was refused.
    pub fn connect(&self) -> Result<Terminal<Page>, u16> {
        let (stream, tcp) = self.stream().unwrap();
        match tungstenite::client(self.request(), stream) {
            Ok((socket, _)) => {
                let page = Page { socket, tcp, last: json!({}), is_closed: false };
                Ok(Terminal::new(page, Instant::now(), 80, 24))
            }
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Opens `address`.
    pub fn open(&self, address: &str) -> Terminal<Page> {
        let mut page = self.connect().unwrap();
        page.say(&self.with("address", address).opening);
        page
    }
}

impl Terminal<Page> {
    /// Sends one message.
    pub fn say(&mut self, message: &Value) -> &mut Self {
        self.write(message.to_string());
        self
    }

    /// Sends one message, and returns whether the socket was still open.
    pub fn try_say(&mut self, message: &Value) -> bool {
        self.program.write(message.to_string().as_bytes())
    }

    /// Presses and releases each of these keys, named as in a browser, with spaces between.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for (key, phase) in keys.split(' ').flat_map(|key| [(key, "press"), (key, "release")]) {
            self.say(&json!({ "type": "key", "key": key, "phase": phase }));
        }
        self
    }

    /// Enters each of these lines, with `|` between.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        lines.split('|').fold(self, |page, text| page.say(&json!({ "type": "line", "text": text })))
    }

    /// The last message of this type that has been read.
    pub fn last(&self, kind: &str) -> Value {
        self.program.last[kind].clone()
    }
}

impl Program for Page {
    /// It sends them as one text message.
    fn write(&mut self, bytes: &[u8]) -> bool {
        self.socket.send(Message::text(String::from_utf8_lossy(bytes).into_owned())).is_ok()
    }

    fn listen(&mut self, limit: Duration) -> Option<Vec<u8>> {
        self.tcp.set_read_timeout(Some(limit.max(Duration::from_millis(1)))).unwrap();
        match self.socket.read() {
            Ok(Message::Text(lines)) => {
                let mut output = String::new();
                for message in
                    lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap())
                {
                    output += &as_escapes(&message);
                    let kind = message["type"].as_str().unwrap().to_owned();
                    self.last[kind] = message;
                }
                Some(output.into())
            }
            Ok(_) => Some(Vec::new()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Some(Vec::new()),
            Err(_) => {
                self.is_closed = true;
                None
            }
        }
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.is_closed.then(|| ExitStatus::from_raw(0))
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.write(
            json!({ "type": "window", "columns": columns, "rows": rows }).to_string().as_bytes(),
        );
    }

    fn hang_up(&mut self) {
        let _ = self.tcp.shutdown(std::net::Shutdown::Both);
    }
}
