//! File operations whose errors name the file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::Path,
};

use serde::de::DeserializeOwned;

use crate::Error;

/// How much of a large file is in memory at once.
pub const CHUNK: usize = 1 << 20;

/// Waits until no other process holds `path`. The lock ends with the returned file or with the
/// process, however that dies, so there is never a stale one to clear.
pub fn lock(path: &Path) -> Result<File, Error> {
    create_parent(path)?;
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|file| file.lock().map(|()| file)).map_err(Error::writing(path))
}

pub fn create_parent(path: &Path) -> Result<(), Error> {
    path.parent()
        .map_or(Ok(()), |parent| fs::create_dir_all(parent).map_err(Error::writing(parent)))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    create_parent(path)?;
    fs::write(path, contents).map_err(Error::writing(path))
}

/// Removes a file or a folder, if there is one.
pub fn remove(path: &Path) -> Result<(), Error> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Error::writing(path)(error)),
        _ => Ok(()),
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let bytes = fs::read(path).map_err(Error::reading(path))?;
    serde_json::from_slice(&bytes).map_err(|cause| Error::bad_file(&name(path), cause))
}

/// Passes a file to `take`, a chunk at a time.
pub fn scan(path: &Path, mut take: impl FnMut(&[u8])) -> io::Result<()> {
    let (mut file, mut chunk) = (File::open(path)?, vec![0; CHUNK]);
    loop {
        match file.read(&mut chunk)? {
            0 => return Ok(()),
            length => take(&chunk[..length]),
        }
    }
}

/// The last component of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
