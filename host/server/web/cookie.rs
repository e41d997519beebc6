//! The cookies by which a browser is known again.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::store::BROWSER_KEY;

/// The most that browsers allow. Each visit starts it anew.
const LIFE: Duration = Duration::days(400);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It makes the browser the same guest again, with or without TLS.
    Guest,
    /// It logs the browser in. For its name's sake, a browser takes it and sends it only over TLS.
    Login,
}

/// A random secret. It has no `Debug`, and only its hash is stored or logged.
pub(super) struct Token(Purpose, u128);

impl Purpose {
    fn name(self) -> &'static str {
        match self {
            Self::Guest => "ficha",
            Self::Login => "__Host-ficha",
        }
    }
}

impl Token {
    pub fn of(purpose: Purpose, headers: &HeaderMap) -> Option<Self> {
        // Another program on this host may have set a cookie that is not ASCII.
        let lists = headers
            .get_all(COOKIE)
            .into_iter()
            .map(|list| String::from_utf8_lossy(list.as_bytes()));
        let mut cookies = lists.flat_map(Cookie::split_parse).flatten();
        let own = cookies.find(|each| each.name() == purpose.name() && each.value().len() == 32)?;
        u128::from_str_radix(own.value(), 16).ok().map(|secret| Self(purpose, secret))
    }

    pub fn of_or_fresh(purpose: Purpose, headers: &HeaderMap) -> Self {
        Self::of(purpose, headers).unwrap_or_else(|| Self(purpose, rand::random()))
    }

    /// It stands where an SSH key's fingerprint does. One secret has another for each purpose.
    pub fn fingerprint(&self) -> String {
        let context = if self.0 == Purpose::Guest { "ficha browser" } else { "ficha login" };
        let hash = blake3::Hash::from(blake3::derive_key(context, &self.1.to_le_bytes()));
        format!("{BROWSER_KEY}{}", &hash.to_hex()[..32])
    }

    /// `Lax`, as with `Strict` a link from another site would come without it, and get a new one.
    pub fn set_cookie(&self, is_secure: bool) -> String {
        Cookie::build((self.0.name(), format!("{:032x}", self.1)))
            .max_age(LIFE)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_secure)
            .to_string()
    }
}
