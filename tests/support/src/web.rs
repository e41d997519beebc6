//! A client that speaks as the page does, for what needs no browser. `tests/browser` has the real one.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::client::Request;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::shown::Shown;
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

/// A socket, whose messages are given to the [`Terminal`] as plain text. It answers no probe, so it is never
/// taken for stalled while a test reads another.
#[derive(Debug)]
pub struct Page {
    socket: WebSocket<Box<dyn Stream>>,
    tcp: TcpStream,
    shown: Shown,
    heard: Vec<Value>,
    is_closed: bool,
}

/// The whole answer to a `GET`, head and body. `headers` are lines, and `Host` is added if they lack it.
pub fn get(server: &Server, path: &str, headers: &[&str]) -> Vec<u8> {
    get_from(server.web_port, path, headers)
}

fn get_from(port: u16, path: &str, headers: &[&str]) -> Vec<u8> {
    let has_host = headers.iter().any(|line| line.starts_with("Host:"));
    let host = (!has_host).then_some("Host: localhost");
    let head: String =
        headers.iter().copied().chain(host).map(|line| format!("{line}\r\n")).collect();
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(patience())).unwrap();
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\n{head}Connection: close\r\n\r\n").as_bytes())
        .unwrap();
    let mut answer = Vec::new();
    // A server that refuses a request unread may reset the connection after its answer.
    let _ = stream.read_to_end(&mut answer);
    answer
}

/// That of the page's files, as its HTML gives it. Every server in a run is the same binary, so only one is asked.
pub fn version(port: u16) -> &'static str {
    static VERSION: OnceLock<String> = OnceLock::new();
    VERSION.get_or_init(|| {
        let html = String::from_utf8(get_from(port, "/", &[])).unwrap();
        html.split_once("data-version=\"").expect(&html).1.split('"').next().unwrap().into()
    })
}

/// The messages for pressing a key and, if its action is a held one, for releasing it. `info` is the match's message,
/// and `key` a character or a name such as `Left`.
pub fn stroke(info: &Value, key: &str) -> (Value, Option<Value>) {
    let keys = [json!(key), json!({ "Character": key })];
    let has_key =
        |control: &&Value| control["keys"].as_array().unwrap().iter().any(|own| keys.contains(own));
    let control = info["keymap"]["controls"].as_array().unwrap().iter().find(has_key);
    let control = control.unwrap_or_else(|| panic!("no {key:?} in {info}"));
    let message =
        |kind| json!({ "type": kind, "action": control["action"], "seat": control["seat"] });
    (message("press"), (control["trigger"] == "Hold").then(|| message("release")))
}

impl Tab {
    /// In English, in the browser whose cookie has this number.
    pub fn new(port: u16, cookie: u32) -> Self {
        let headers = vec![
            ("origin", format!("http://127.0.0.1:{port}")),
            ("cookie", format!("ficha={cookie:032x}")),
        ];
        let opening = json!({
            "type": "open", "tab": "first", "languages": ["en-GB"], "version": version(port),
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
                let (shown, heard) = Default::default();
                let page = Page { socket, tcp, shown, heard, is_closed: false };
                // Wide enough that no sentence wraps, as only line mode's output has a width.
                let (columns, rows) =
                    if self.opening["lines"] == true { (80, 24) } else { (250, 60) };
                Ok(Terminal::new(page, Instant::now(), columns, rows))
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

    /// Each of these keys, with spaces between: at a menu that of an item, and in a match that of an action.
    /// What has been read so far decides which.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            if self.screen_kind() == "match" {
                let (press, release) = stroke(&self.last("info"), key);
                release.iter().fold(self.say(&press), |page, release| page.say(release));
            } else {
                self.answer(&json!({ "text": key }));
            }
        }
        self
    }

    /// Enters each of these lines, with `|` between, in the field that shows.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        let asks_name = self.last("match")["dialog"]["kind"]["ask_name"].is_string();
        lines.split('|').fold(self, |page, text| match page.screen_kind() {
            "match" if asks_name => page.command(&json!({ "give_name": text })),
            "menu" | "waiting" => page.answer(&json!({ "text": text })),
            _ => page.say(&json!({ "type": "line", "text": text })),
        })
    }

    /// Waits for an item of a menu or a choice of a dialog with `label` in its own, and chooses it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let mut message = None;
        self.wait_for(&format!("{label:?} is offered"), |page| {
            message = page.program.shown.choosing(label);
            message.is_some()
        });
        self.say(&message.unwrap())
    }

    /// Drops a file of up to 12 KiB on the page.
    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        let (size, bytes) = (text.len(), BASE64_STANDARD.encode(text));
        self.say(
            &json!({ "type": "file", "name": name, "size": size, "offset": 0, "bytes": bytes }),
        )
    }

    /// Answers whichever question a menu then asks.
    pub fn answer(&mut self, answer: &Value) -> &mut Self {
        self.say(&json!({ "type": "answer", "answer": answer }))
    }

    /// Sends one of a match's commands.
    pub fn command(&mut self, command: &Value) -> &mut Self {
        self.say(&json!({ "type": "match", "command": command }))
    }

    /// Waits until a `menu`, a `match` or a `replay` shows, and returns its message.
    #[track_caller]
    pub fn reach(&mut self, kind: &str) -> Value {
        self.wait_for(&format!("a {kind} shows"), |page| page.screen_kind() == kind).last(kind)
    }

    /// The last message of this type that has been read.
    pub fn last(&self, kind: &str) -> Value {
        self.program.shown.last[kind].clone()
    }

    /// What the address bar would show.
    pub fn address(&self) -> String {
        self.last("place")["address"].as_str().unwrap().into()
    }

    /// Every message that has been read, whether or not it shows as text.
    pub fn heard(&self) -> &[Value] {
        &self.program.heard
    }

    fn screen_kind(&self) -> &str {
        &self.program.shown.kind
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
                    if message["type"] == "print" {
                        output += message["text"].as_str().unwrap();
                    }
                    self.shown.follow(&message);
                    self.heard.push(message);
                }
                output.extend(self.shown.text().map(|text| format!("\x1b[2J\x1b[H{text}")));
                let output = output.replace('\n', "\r\n");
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

    /// A page lays itself out, so the server is not told.
    fn resize(&mut self, _columns: u16, _rows: u16) {}

    fn hang_up(&mut self) {
        let _ = self.tcp.shutdown(std::net::Shutdown::Both);
    }
}
