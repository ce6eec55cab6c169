//! Files in local storage, which `web/site/files.js` keeps. All are text, and a folder is there
//! while it holds one.

use std::{
    collections::BTreeSet,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use js_sys::{Date, Error};

use crate::platform::{FileInfo, FileKind};

mod storage {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        pub fn read(path: &str) -> Option<String>;
        pub fn size(path: &str) -> Option<u32>;
        pub fn modified(path: &str) -> f64;
        pub fn under(folder: &str) -> Vec<String>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, text: &str) -> Result<(), js_sys::Error>;
        pub fn remove(path: &str);
    }
}

pub fn info(path: &Path) -> io::Result<FileInfo> {
    let path = path.to_string_lossy();
    let (kind, length) = match storage::size(&path) {
        Some(length) => (FileKind::File, length.into()),
        None if storage::under(&path).is_empty() => return Err(ErrorKind::NotFound.into()),
        None => (FileKind::Folder, 0),
    };
    Ok(FileInfo { kind, length, modified: Some(time(storage::modified(&path))) })
}

pub fn exists(path: &Path) -> bool {
    info(path).is_ok()
}

pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = storage::read(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?.into_bytes();
    bytes.truncate(most.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let child = |path: &String| {
        Some(folder.join(Path::new(path).strip_prefix(folder).ok()?.iter().next()?))
    };
    let paths = storage::under(&folder.to_string_lossy());
    Vec::from_iter(paths.iter().filter_map(child).collect::<BTreeSet<_>>())
}

/// After an error the old text is still stored, and the new lasts as long as the page.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let refused = |error: Error| io::Error::other(String::from(error.message()));
    storage::write(&path.to_string_lossy(), &String::from_utf8_lossy(bytes)).map_err(refused)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if let Err(error) = write_atomically(to, &read(from, u64::MAX)?) {
        return remove(to).and(Err(error));
    }
    remove(from)
}

pub fn remove(path: &Path) -> io::Result<()> {
    storage::remove(&path.to_string_lossy());
    Ok(())
}

pub fn now() -> SystemTime {
    time(Date::now())
}

fn time(milliseconds: f64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds as u64)
}
