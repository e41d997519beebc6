//! The page's files, which the binary embeds, and the sending of whatever a browser may keep.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::LazyLock;

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, VARY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{HeaderMapExt, IfNoneMatch};
use include_dir::{Dir, include_dir};

/// A browser asks again at each visit.
pub(super) const REVALIDATE: &str = "private, no-cache";
/// A file's address has the version, so what is there never changes.
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/server/web/page");
/// By their paths, with `/` between the parts.
static FILES: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
    files.map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())).collect()
});
static ASSETS: LazyLock<BTreeMap<&str, Asset>> = LazyLock::new(|| {
    let asset = |(name, &contents): (&'static String, &&'static [u8])| {
        let content_type = match name.rsplit_once('.')?.1 {
            "js" => "text/javascript; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "svg" => "image/svg+xml",
            _ => return None,
        };
        Some((name.as_str(), Asset::new(content_type, contents)))
    };
    FILES.iter().filter_map(asset).collect()
});
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = blake3::Hasher::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    for contents in FILES.values() {
        hasher.update(contents);
    }
    hasher.finalize().to_hex()[..12].into()
});

pub(super) struct Asset {
    content_type: &'static str,
    plain: Bytes,
    gzipped: Option<Bytes>,
    tag: String,
}

/// It differs between any two builds whose pages do.
pub(super) fn version() -> &'static str {
    &VERSION
}

/// The text of one of the page's files, or nothing.
pub(super) fn text(name: &str) -> Cow<'static, str> {
    String::from_utf8_lossy(FILES.get(name).copied().unwrap_or_default())
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    FILES.keys().map(String::as_str)
}

/// A page of another version gets none, so that it never runs a mixture.
pub(super) fn respond(wanted: &str, name: &str, request: &HeaderMap) -> Response {
    match ASSETS.get(name).filter(|_| wanted == version()) {
        Some(asset) => asset.respond(request, FOR_GOOD),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

impl Asset {
    pub fn new(content_type: &'static str, plain: impl Into<Bytes>) -> Self {
        let (plain, mut packer) =
            (plain.into(), GzEncoder::new(Vec::new(), Compression::default()));
        let gzipped = packer.write_all(&plain).and_then(|()| packer.finish()).ok().map(Bytes::from);
        Self { content_type, tag: format!("W/\"{:x}\"", crc32fast::hash(&plain)), plain, gzipped }
    }

    pub fn respond(&self, request: &HeaderMap, caching: &str) -> Response {
        let headers = [
            (CONTENT_TYPE, self.content_type),
            (ETAG, &self.tag),
            (CACHE_CONTROL, caching),
            (VARY, "accept-encoding"),
        ];
        match &self.gzipped {
            _ if is_cached(request, &self.tag) => {
                (StatusCode::NOT_MODIFIED, headers).into_response()
            }
            Some(gzipped) if accepts_gzip(request) => {
                (headers, [(CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
            }
            _ => (headers, self.plain.clone()).into_response(),
        }
    }
}

fn is_cached(request: &HeaderMap, tag: &str) -> bool {
    let known = request.typed_get::<IfNoneMatch>().zip(tag.parse().ok());
    known.is_some_and(|(known, tag)| !known.precondition_passes(&tag))
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let codings = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    // `headers` has no type for this list, which is written as a list of languages is.
    let weighted = accept_language::parse_with_quality(codings.unwrap_or_default());
    weighted.iter().any(|(coding, weight)| coding.eq_ignore_ascii_case("gzip") && *weight > 0.0)
}
