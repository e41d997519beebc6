//! Files that can be made again: compiled code, and the catalog's index.
//!
//! Compiled code is run, so an entry counts only if it lies in a private folder and matches its
//! checksum. Anything else is a miss, and a cache that cannot be written is merely slow.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::{self, MIB};
use crate::platform::is_private;

const CAPACITY: u64 = 1024 * MIB;

/// Changes with everything that shapes an entry, so that no release reads another's.
const KEY_CONTEXT: &str = concat!("ficha ", env!("CARGO_PKG_VERSION"), " cache 4");

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The very bytes that were put under `name`.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.folder.join(name);
        // Before opening it, which for a pipe would block for ever.
        if !is_private(&self.folder, &fs::metadata(&self.folder).ok()?) || !path.is_file() {
            return None;
        }
        let mut file = File::open(&path).ok()?;
        let metadata = file.metadata().ok()?;
        if !is_private(&path, &metadata) || metadata.len() > CAPACITY {
            return None;
        }
        let mut stored = [0; blake3::OUT_LEN];
        let mut bytes = Vec::new();
        file.read_exact(&mut stored).and_then(|()| file.read_to_end(&mut bytes)).ok()?;
        (checksum(name, &bytes) == stored).then_some(bytes)
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        let entry = [checksum(name, bytes).as_bytes(), bytes].concat();
        if files::replace_quickly(&self.folder.join(name), &entry).is_ok() {
            let _ = self.trim(CAPACITY);
        }
    }

    pub fn get_value<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        postcard::from_bytes(&self.get(name)?).ok()
    }

    pub fn put_value(&self, name: &str, value: &impl Serialize) {
        if let Ok(bytes) = postcard::to_stdvec(value) {
            self.put(name, &bytes);
        }
    }

    /// Removes the oldest entries until the rest fit.
    fn trim(&self, capacity: u64) -> io::Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.folder)?.flatten() {
            if is_disposable(&entry.file_name().to_string_lossy())
                && let Ok(metadata) = entry.metadata()
            {
                entries.push((metadata.modified()?, metadata.len(), entry.path()));
            }
        }
        entries.sort();
        let mut kept = 0;
        for (_, size, path) in entries.into_iter().rev() {
            kept += size;
            if kept > capacity {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

/// An entry named for a component's hash, or the draft of one. The folder is the user's to choose, and
/// may hold other things.
fn is_disposable(name: &str) -> bool {
    let digits = name.bytes().take_while(u8::is_ascii_hexdigit).count();
    let is_entry = digits == 2 * blake3::OUT_LEN && name.len() > digits;
    is_entry || name.starts_with(files::DRAFT)
}

/// It covers the name too, so that one entry cannot stand in for another.
fn checksum(name: &str, bytes: &[u8]) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new_derive_key(KEY_CONTEXT);
    hasher.update(name.as_bytes()).update(&[0]).update(bytes).finalize()
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;
    use crate::hash::ContentHash;

    fn cache() -> (Cache, tempfile::TempDir) {
        let home = tempfile::tempdir().unwrap();
        (Cache::new(home.path().join("cache")), home)
    }

    #[test]
    fn a_changed_or_renamed_entry_is_a_miss() {
        let (cache, _home) = cache();
        cache.put("a", b"code");
        assert_eq!(cache.get("a").unwrap(), b"code");

        let mut bytes = fs::read(cache.folder.join("a")).unwrap();
        files::replace(&cache.folder.join("b"), &bytes).unwrap();
        assert_eq!(cache.get("b"), None);

        *bytes.last_mut().unwrap() ^= 1;
        fs::write(cache.folder.join("a"), bytes).unwrap();
        assert_eq!(cache.get("a"), None);
    }

    #[test]
    fn the_oldest_entries_make_room_and_other_files_stay() {
        let (cache, _home) = cache();
        let [new, old] = [b"new", b"old"].map(|bytes| format!("{}.code", ContentHash::of(bytes)));
        let names = [&*new, &*old, "thesis.txt"];
        for (name, age) in names.into_iter().zip(1..) {
            cache.put(name, &[0; 100]);
            let file = File::options().write(true).open(cache.folder.join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age * 60)).unwrap();
        }
        cache.trim(200).unwrap();
        assert_eq!(names.map(|name| cache.get(name).is_some()), [true, false, true]);
    }
}
