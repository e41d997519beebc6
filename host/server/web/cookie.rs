//! The cookie by which a browser is known again.

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};

use crate::store::BROWSER_KEY;

const NAME: &str = "ficha";
/// 400 days, the most that browsers allow. Each visit starts it anew.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A random secret. It has no `Debug`, and only its hash is stored or logged.
pub(super) struct Token(u128);

impl Token {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn of(headers: &HeaderMap) -> Option<Self> {
        let lists = headers.get_all(COOKIE).into_iter().map(HeaderValue::as_bytes);
        // Another program on this host may have set a cookie that is not ASCII.
        let cookies = lists.flat_map(|list| list.split(|&byte| byte == b';'));
        let mut pairs =
            cookies.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='));
        let (_, value) = pairs.find(|(name, value)| *name == NAME && value.len() == 32)?;
        u128::from_str_radix(value, 16).ok().map(Self)
    }

    /// It stands where an SSH key's fingerprint does.
    pub fn fingerprint(&self) -> String {
        let hash = blake3::Hash::from(blake3::derive_key("ficha browser", &self.0.to_le_bytes()));
        format!("{BROWSER_KEY}{}", &hash.to_hex()[..32])
    }

    /// `Lax`, as with `Strict` a link from another site would come without it, and get a new one.
    pub fn set_cookie(&self, is_secure: bool) -> String {
        let secure = if is_secure { "; Secure" } else { "" };
        format!(
            "{NAME}={:032x}; Max-Age={LIFE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}",
            self.0
        )
    }
}
