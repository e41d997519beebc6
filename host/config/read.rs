//! Reads `config.toml`, giving the line and the cause of whatever is wrong.
//!
//! serde would be shorter, but it words its errors in English only.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use http::uri::{Authority, Uri};
use toml_edit::{Document, Item, TableLike};

use super::{Config, Rebound, Scope, ServeSettings, Volume};
use crate::contract::Key;
use crate::error::{Error, Result};
use crate::look::{Appearance, GraphicsChoice, Theme};
use crate::text::{Language, Phrase, phrase};

const SETTINGS: &str = "language, theme, ascii, charset, colours, graphics, motion, volume, repeat, limits, storage, serve, keys";
const LIMIT_VALUES: RangeInclusive<u64> = 1..=1 << 50;
/// Small enough that, as seconds, any of them can be added to the present time.
const SERVE_VALUES: RangeInclusive<u64> = 1..=1_000_000_000;
/// What `[serve]` has besides its limits.
const SERVE_OTHERS: [&str; 13] = [
    "ladder",
    "uploads",
    "approve_games",
    "public_address",
    "public_url",
    "trusted_proxies",
    "tls_certificate",
    "tls_key",
    "acme",
    "acme_email",
    "acme_directory",
    "acme_root_certificate",
    "logins_over_plain_http",
];

/// What is wrong, and at which byte.
type Read<T> = Result<T, (usize, Phrase)>;

struct Field<'a> {
    name: &'a str,
    item: &'a Item,
    at: usize,
}

pub(super) fn parse(text: &str, path: &Path) -> Result<Config> {
    let folder = path.parent().unwrap_or(path);
    let document = Document::parse(text)
        .map_err(|error| (start(error.span()), phrase!("config-syntax", reason = error.message())));
    document.and_then(|document| config(document.as_table(), folder)).map_err(|(at, phrase)| {
        let line = text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        Error::from(phrase).at(path, line)
    })
}

/// Paths in it start from `folder`.
fn config(root: &dyn TableLike, folder: &Path) -> Read<Config> {
    let mut config = Config::default();
    for field in fields(root) {
        match field.name {
            "language" => {
                config.player.language = Some(field.word(Language::from_tag, "en, es, fr, ...")?)
            }
            "theme" => {
                config.player.appearance.theme =
                    field.word(Theme::from_name, &Theme::ALL.map(Theme::name).join(", "))?
            }
            "ascii" => config.player.appearance.ascii = field.switch()?,
            "charset" => config.player.appearance.unicode = field.one_of(&Appearance::CHARSETS)?,
            "colours" | "colors" => {
                config.player.appearance.colours = field.one_of(&Appearance::COLOURS)?
            }
            "graphics" => config.player.appearance.graphics = field.one_of(&GraphicsChoice::ALL)?,
            "motion" => {
                config.player.appearance.reduces_motion = field.one_of(&Appearance::MOTIONS)?
            }
            "volume" => {
                let mut volume = 0;
                numbers(
                    [field].into_iter(),
                    &[],
                    [("volume", &mut volume, 0..=Volume::MOST.into())],
                )?;
                config.player.volume = Volume(volume as u8);
            }
            "repeat" => numbers(field.table()?, &[], config.player.handling.by_name())?,
            "limits" => numbers(
                field.table()?,
                &[],
                config.limits.by_name().map(|(name, limit)| (name, limit, LIMIT_VALUES)),
            )?,
            "storage" => numbers(
                field.table()?,
                &[],
                [("recordings_mib", &mut config.storage.recordings_mib, LIMIT_VALUES)],
            )?,
            "serve" => serve(&field, folder, &mut config.serve)?,
            "keys" => {
                for game in field.table()? {
                    game.rebound(&Scope::new(game.name, None), &mut config.player.keys)?;
                }
            }
            _ => return Err(field.unknown(SETTINGS)),
        }
    }
    Ok(config)
}

fn serve(table: &Field<'_>, folder: &Path, settings: &mut ServeSettings) -> Read<()> {
    let mut limits = Vec::new();
    for field in table.table()? {
        let path = || field.word(|text| Some(folder.join(text)), r#""FILE.pem""#).map(Some);
        let text = |example| field.word(|text| Some(text.trim().to_owned()), example).map(Some);
        match field.name {
            "public_address" => {
                settings.public_address = Some(field.word(host_and_port, "HOST, HOST:PORT")?)
            }
            "public_url" => {
                settings.public_url = Some(field.word(site, "https://HOST, http://HOST:PORT")?)
            }
            "trusted_proxies" => {
                let address = |text: &str| Some(text.trim().parse::<IpAddr>().ok()?.to_canonical());
                let wrong = || field.not_one_of(r#"["127.0.0.1"], ["::1", "192.0.2.1"], ..."#);
                settings.trusted_proxies = field.one_or_more(address).ok_or_else(wrong)?;
            }
            "tls_certificate" => settings.tls.certificate = path()?,
            "tls_key" => settings.tls.key = path()?,
            "acme" => settings.tls.acme = field.switch()?,
            "acme_email" => settings.tls.acme_email = text(r#""NAME@HOST""#)?,
            "acme_directory" => settings.tls.acme_directory = text(r#""https://HOST/PATH""#)?,
            "acme_root_certificate" => settings.tls.acme_root_certificate = path()?,
            "logins_over_plain_http" => settings.logins_over_plain_http = field.switch()?,
            "ladder" => settings.ladder = field.switch()?,
            "uploads" => settings.uploads = field.switch()?,
            "approve_games" => settings.approve_games = field.switch()?,
            _ => limits.push(field),
        }
    }
    let places = settings.by_name().map(|(name, limit)| (name, limit, SERVE_VALUES));
    numbers(limits.into_iter(), &SERVE_OTHERS, places)
}

/// Reads numbers into their places. `others` names what else their table may have.
fn numbers<'a, 'b>(
    fields: impl Iterator<Item = Field<'a>>,
    others: &[&str],
    places: impl IntoIterator<Item = (&'b str, &'b mut u64, RangeInclusive<u64>)>,
) -> Read<()> {
    let mut places: Vec<_> = places.into_iter().collect();
    let names = others.iter().copied().chain(places.iter().map(|(name, ..)| *name));
    let known = names.collect::<Vec<_>>().join(", ");
    for field in fields {
        let found = places.iter_mut().find(|(name, ..)| *name == field.name);
        let (name, place, range) = found.ok_or_else(|| field.unknown(&known))?;
        let number = field.item.as_integer().and_then(|number| number.try_into().ok());
        let (least, most) = range.clone().into_inner();
        let out_of_range =
            || (field.at, phrase!("config-not-in-range", name = *name, least = least, most = most));
        **place = number.filter(|number| range.contains(number)).ok_or_else(out_of_range)?;
    }
    Ok(())
}

/// It goes into a command that players paste into their shell.
fn host_and_port(text: &str) -> Option<String> {
    let is_allowed = |each: char| each.is_ascii_alphanumeric() || ".-_:[]".contains(each);
    let text = text.trim();
    let text =
        text.parse::<Ipv6Addr>().map_or_else(|_| text.into(), |address| format!("[{address}]"));
    (text.chars().all(is_allowed) && text.parse::<Authority>().is_ok()).then_some(text)
}

/// A scheme and a host, as a browser writes them in `Origin`.
fn site(text: &str) -> Option<String> {
    let url: Uri = text.trim().to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (url.scheme_str()?, host_and_port(url.authority()?.as_str())?);
    match (scheme, url.port_u16()) {
        _ if url.path() != "/" || url.query().is_some() => None,
        ("http", Some(80)) | ("https", Some(443)) => Some(format!("{scheme}://{}", url.host()?)),
        ("http" | "https", _) => Some(format!("{scheme}://{host}")),
        _ => None,
    }
}

fn fields(table: &dyn TableLike) -> impl Iterator<Item = Field<'_>> {
    table.iter().map(|(name, item)| {
        let at = start(table.key(name).and_then(toml_edit::Key::span).or_else(|| item.span()));
        Field { name, item, at }
    })
}

fn start(span: Option<Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}

impl<'a> Field<'a> {
    fn table(&self) -> Read<impl Iterator<Item = Field<'a>> + use<'a>> {
        let table = self.item.as_table_like();
        table.map(fields).ok_or_else(|| (self.at, phrase!("config-not-a-table", name = self.name)))
    }

    fn word<T>(&self, read: impl Fn(&str) -> Option<T>, known: &str) -> Read<T> {
        self.item.as_str().and_then(read).ok_or_else(|| self.not_one_of(known))
    }

    fn switch(&self) -> Read<bool> {
        self.item.as_bool().ok_or_else(|| self.not_one_of("true, false"))
    }

    /// The value that has this name. A number or `true` needs no quotes.
    fn one_of<T: Copy>(&self, named: &[(&str, T)]) -> Read<T> {
        let number = self.item.as_integer().map(|number| number.to_string());
        let truth = self.item.as_bool().map(|truth| truth.to_string());
        let name =
            self.item.as_str().or(number.as_deref()).or(truth.as_deref()).unwrap_or_default();
        let found = named.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let known: Vec<_> = named.iter().map(|(known, _)| *known).collect();
        found.map(|&(_, value)| value).ok_or_else(|| self.not_one_of(&known.join(", ")))
    }

    /// Reads a table of keys, and in a game's table those of its modes.
    fn rebound(&self, scope: &Scope, tables: &mut BTreeMap<Scope, Rebound>) -> Read<()> {
        for field in self.table()? {
            if scope.mode.is_none() && field.item.is_table_like() {
                field.rebound(&Scope::new(&scope.game, Some(field.name)), tables)?;
            } else {
                tables.entry(scope.clone()).or_default().insert(field.name.into(), field.keys()?);
            }
        }
        Ok(())
    }

    /// One key, or a list of them.
    fn keys(&self) -> Read<Vec<Key>> {
        let wrong = || phrase!("config-not-a-key", name = self.name, known = Key::names());
        self.one_or_more(Key::from_name).ok_or_else(|| (self.at, wrong()))
    }

    fn one_or_more<T>(&self, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        match self.item.as_array() {
            Some(list) => list.iter().map(|each| read(each.as_str()?)).collect(),
            None => Some(vec![read(self.item.as_str()?)?]),
        }
    }

    fn not_one_of(&self, known: &str) -> (usize, Phrase) {
        (self.at, phrase!("config-not-one-of", name = self.name, known = known))
    }

    fn unknown(&self, known: &str) -> (usize, Phrase) {
        (self.at, phrase!("config-unknown", name = self.name, known = known))
    }
}
