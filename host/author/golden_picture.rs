//! A view's boards as a PNG file that a test keeps.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use crate::error::{Error, Result};
use crate::files::publish;
use crate::render::Bitmap;
use crate::text::phrase;

/// Fails unless the file at `path` shows `found`. With `bless` it writes the file instead, and returns true.
pub(super) fn compare(found: &Bitmap, path: &Path, bless: bool) -> Result<bool> {
    let complaint = match File::open(path) {
        Ok(file) if shows(&file, found) == Some(true) => return Ok(false),
        Ok(_) => phrase!("test-picture-differs", path = path),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            phrase!("test-picture-missing", path = path)
        }
        Err(error) => return Err(Error::reading(path)(error)),
    };
    if !bless {
        return Err(complaint.into());
    }
    publish(path, &found.to_png().map_err(Error::writing(path))?).map(|()| true)
}

/// By its pixels, so that a file which another program has compressed again still passes.
fn shows(file: &File, wanted: &Bitmap) -> Option<bool> {
    let mut decoder = png::Decoder::new(BufReader::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; wanted.pixels.len() * 4];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Some(frame.width == u32::from(wanted.size.width) && pixels == wanted.pixels.as_flattened())
}
