//! The page's files, which the binary embeds.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, VARY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{HeaderMapExt, IfNoneMatch};
use include_dir::{Dir, File, include_dir};

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/server/web/page");
static ASSETS: LazyLock<HashMap<&str, Asset>> =
    LazyLock::new(|| FOLDER.files().filter_map(Asset::of).collect());

struct Asset {
    content_type: &'static str,
    plain: &'static [u8],
    gzipped: Vec<u8>,
    tag: String,
}

impl Asset {
    fn of(file: &'static File<'static>) -> Option<(&'static str, Self)> {
        let (name, plain) = (file.path().to_str()?, file.contents());
        let content_type = match name.rsplit_once('.')?.1 {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "svg" => "image/svg+xml",
            _ => return None,
        };
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = packer.write_all(plain).and_then(|()| packer.finish()).ok()?;
        let tag = format!("W/\"{:x}\"", crc32fast::hash(plain));
        Some((name, Self { content_type, plain, gzipped, tag }))
    }
}

/// A browser asks again at each visit, so it never runs an older release's page.
pub(super) fn respond(name: &str, request: &HeaderMap) -> Response {
    let Some(asset) = ASSETS.get(name) else { return StatusCode::NOT_FOUND.into_response() };
    let headers = [
        (CONTENT_TYPE, asset.content_type),
        (ETAG, &asset.tag),
        (CACHE_CONTROL, "private, no-cache"),
        (VARY, "accept-encoding"),
    ];
    if is_cached(request, &asset.tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if accepts_gzip(request) {
        (headers, [(CONTENT_ENCODING, "gzip")], &asset.gzipped[..]).into_response()
    } else {
        (headers, asset.plain).into_response()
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
