//! The `[serve]` table of `config.toml`.

use std::net::IpAddr;
use std::path::PathBuf;

/// What a server allows. Each field is named as in the table, and `docs/serving.md` says what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServeSettings {
    pub public_address: Option<String>,
    /// With no `/` at its end.
    pub public_url: Option<String>,
    pub trusted_proxies: Vec<IpAddr>,
    pub tls: TlsSettings,
    pub logins_over_plain_http: bool,
    /// With 0, which no file can say, it depends on the machine.
    pub memory_mib: u64,
    pub connections: u64,
    pub connections_per_address: u64,
    pub terminals_per_connection: u64,
    pub handshake_seconds: u64,
    pub idle_seconds: u64,
    pub stall_seconds: u64,
    pub events_per_second: u64,
    pub paste_kib: u64,
    pub columns: u64,
    pub rows: u64,
    pub failed_logins_per_account: u64,
    pub failed_logins_per_address: u64,
    pub new_accounts_per_address: u64,
    pub throttle_seconds: u64,
    pub login_seconds: u64,
    pub rooms: u64,
    pub rooms_per_player: u64,
    pub rooms_per_address: u64,
    pub return_seconds: u64,
    pub turn_seconds: u64,
    pub seat_input_kib: u64,
    pub ladder: bool,
    pub uploads: bool,
    pub approve_games: bool,
    pub upload_mib: u64,
    pub upload_seconds: u64,
    pub uploads_per_account: u64,
    pub uploads_waiting: u64,
    pub games_per_account: u64,
    pub all_uploads_mib: u64,
}

/// Where the web port's certificate comes from. With none of these, the server makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TlsSettings {
    pub certificate: Option<PathBuf>,
    pub key: Option<PathBuf>,
    pub acme: bool,
    pub acme_email: Option<String>,
    pub acme_directory: Option<String>,
    pub acme_root_certificate: Option<PathBuf>,
}

impl Default for ServeSettings {
    fn default() -> Self {
        Self {
            public_address: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            tls: TlsSettings::default(),
            logins_over_plain_http: false,
            memory_mib: 0,
            connections: 2000,
            connections_per_address: 1000,
            terminals_per_connection: 4,
            handshake_seconds: 20,
            idle_seconds: 30 * 60,
            stall_seconds: 30,
            events_per_second: 200,
            paste_kib: 16,
            columns: 400,
            rows: 150,
            failed_logins_per_account: 10,
            failed_logins_per_address: 200,
            new_accounts_per_address: 1000,
            throttle_seconds: 10 * 60,
            login_seconds: 60,
            rooms: 2000,
            rooms_per_player: 5,
            rooms_per_address: 1000,
            return_seconds: 30,
            turn_seconds: 3 * 24 * 60 * 60,
            seat_input_kib: 8 * 1024,
            ladder: true,
            uploads: true,
            approve_games: true,
            upload_mib: 4,
            upload_seconds: 60,
            uploads_per_account: 120,
            uploads_waiting: 100,
            games_per_account: 20,
            all_uploads_mib: 1024,
        }
    }
}

impl ServeSettings {
    pub fn paste_bytes(&self) -> usize {
        usize::try_from(self.paste_kib * 1024).unwrap_or(usize::MAX)
    }

    /// What follows `https://` in `public_url`, if that begins so.
    pub fn secure_authority(&self) -> Option<&str> {
        self.public_url.as_deref()?.strip_prefix("https://")
    }

    /// Each number with its name in `config.toml`.
    pub(super) fn by_name(&mut self) -> [(&'static str, &mut u64); 28] {
        [
            ("memory_mib", &mut self.memory_mib),
            ("connections", &mut self.connections),
            ("connections_per_address", &mut self.connections_per_address),
            ("terminals_per_connection", &mut self.terminals_per_connection),
            ("handshake_seconds", &mut self.handshake_seconds),
            ("idle_seconds", &mut self.idle_seconds),
            ("stall_seconds", &mut self.stall_seconds),
            ("events_per_second", &mut self.events_per_second),
            ("paste_kib", &mut self.paste_kib),
            ("columns", &mut self.columns),
            ("rows", &mut self.rows),
            ("failed_logins_per_account", &mut self.failed_logins_per_account),
            ("failed_logins_per_address", &mut self.failed_logins_per_address),
            ("new_accounts_per_address", &mut self.new_accounts_per_address),
            ("throttle_seconds", &mut self.throttle_seconds),
            ("login_seconds", &mut self.login_seconds),
            ("rooms", &mut self.rooms),
            ("rooms_per_player", &mut self.rooms_per_player),
            ("rooms_per_address", &mut self.rooms_per_address),
            ("return_seconds", &mut self.return_seconds),
            ("turn_seconds", &mut self.turn_seconds),
            ("seat_input_kib", &mut self.seat_input_kib),
            ("upload_mib", &mut self.upload_mib),
            ("upload_seconds", &mut self.upload_seconds),
            ("uploads_per_account", &mut self.uploads_per_account),
            ("uploads_waiting", &mut self.uploads_waiting),
            ("games_per_account", &mut self.games_per_account),
            ("all_uploads_mib", &mut self.all_uploads_mib),
        ]
    }
}
