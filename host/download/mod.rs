//! Fetches games and catalogues from the web. Only this machine's own user may cause that, and never a visitor.

mod catalogue;
mod fetch;

use percent_encoding::percent_decode_str;
use url::Url;

pub(crate) use catalogue::{CATALOGUE_TYPE, Catalogue, Offer, sha256};

use crate::catalog::Publisher;
use crate::error::Result;
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::text::{Language, clean_line, phrase, shorten};
use fetch::{Fetched, fetch};

/// Ends an address that gives its file's hash. Any other fragment is the name of a game in a catalogue.
const HASH_FRAGMENT: &str = "sha256=";
const PUBLISHER_COLUMNS: usize = 20;

/// A file that has arrived whole.
pub(crate) struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
    pub publisher: Publisher,
    /// Where its next version will be.
    pub address: Url,
}

pub(crate) enum Found {
    File(Download),
    /// The address names no one of its games.
    Catalogue(Catalogue),
}

pub(crate) struct Downloader<'a> {
    pub language: Language,
    pub limits: &'a Limits,
    pub progress: &'a Progress,
}

/// `None` if `typed` is no web address.
pub(crate) fn web_address(typed: &str) -> Option<Url> {
    typed.trim().parse().ok().filter(|url: &Url| ["http", "https"].contains(&url.scheme()))
}

/// The address of one of the games of the catalogue at `catalogue`.
pub(crate) fn address_of(catalogue: &Url, offer: &Offer) -> Url {
    let mut address = catalogue.clone();
    address.set_fragment(Some(&offer.name().replace('%', "%25")));
    address
}

impl Downloader<'_> {
    /// What is at `address`: a file, or a catalogue's game, or else the catalogue.
    pub fn find(&self, address: &Url) -> Result<Found> {
        let fragment =
            percent_decode_str(address.fragment().unwrap_or_default()).decode_utf8_lossy();
        let fetched = self.fetch(address)?;
        let Some(catalogue) = catalogue_in(&fetched.bytes)? else {
            let hash = fragment.strip_prefix(HASH_FRAGMENT);
            return checked(fetched, hash, "", address.clone()).map(Found::File);
        };
        let is_named = |offer: &&Offer| offer.name().to_lowercase() == fragment.to_lowercase();
        let offer = match &catalogue.games[..] {
            [only] if fragment.is_empty() => only,
            _ if fragment.is_empty() => return Ok(Found::Catalogue(catalogue)),
            all => all
                .iter()
                .find(is_named)
                .ok_or_else(|| phrase!("download-not-listed", name = &*fragment))?,
        };
        let file = offer.url.as_deref().ok_or_else(|| phrase!("download-not-offered"))?;
        let file = fetched.url.join(file).ok().and_then(|url| web_address(url.as_str()));
        let file = file.ok_or_else(|| phrase!("download-bad-catalogue", reason = "url"))?;
        if fetched.url.scheme() == "https" && file.scheme() != "https" {
            return Err(phrase!("download-downgraded").into());
        }
        let own = address_of(address, offer);
        let fetched = self.fetch(&file).map_err(|error| error.about(file.as_str()))?;
        checked(fetched, offer.sha256.as_deref(), &offer.publisher, own).map(Found::File)
    }

    pub fn catalogue(&self, address: &Url) -> Result<Catalogue> {
        catalogue_in(&self.fetch(address)?.bytes)?
            .ok_or_else(|| phrase!("download-no-catalogue").into())
    }

    fn fetch(&self, address: &Url) -> Result<Fetched> {
        fetch(address, self.language, self.limits, self.progress)
    }
}

/// `None` for what does not begin as JSON does.
fn catalogue_in(bytes: &[u8]) -> Result<Option<Catalogue>> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let read = || {
        serde_json::from_str(&text)
            .map_err(|error| phrase!("download-bad-catalogue", reason = error.to_string()))
    };
    Ok(text.trim_start().starts_with('{').then(read).transpose()?)
}

/// `account` is whose game it is on the site of `address`.
fn checked(fetched: Fetched, hash: Option<&str>, account: &str, address: Url) -> Result<Download> {
    let Fetched { url, bytes } = fetched;
    if encoding_rs::UTF_8.decode(&bytes).0.trim_start().starts_with('<') {
        return Err(phrase!("download-page").into());
    }
    if hash.is_some_and(|hash| !hash.eq_ignore_ascii_case(&sha256(&bytes))) {
        return Err(phrase!("download-wrong-hash").into());
    }
    let site = &address[url::Position::BeforeHost..url::Position::AfterPort];
    let publisher = match shorten(&clean_line(account.trim()), PUBLISHER_COLUMNS) {
        account if account.is_empty() => site.into(),
        account => format!("{account}@{site}"),
    };
    let name = percent_decode_str(url.path()).decode_utf8_lossy().into();
    Ok(Download { name, bytes, publisher: Publisher::of_site(publisher), address })
}
