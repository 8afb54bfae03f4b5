//! Files from the Hugging Face hub, kept in the cache that Hugging Face's own tools use.
//!
//! The `hf-hub` crate would bring an async runtime and a second TLS library, and it trusts a file
//! once that is in the cache. Here a file is checked each time that it is asked for:
//!
//! ```text
//! models--owner--name/
//!   refs/main                   the commit that every file comes from
//!   blobs/<checksum>            a file's bytes
//!   snapshots/<commit>/<file>   a link to its blob
//!   .no_exist/<commit>/<file>   a note that the commit has no such file
//! ```

mod checksum;
mod remote;
#[cfg(test)]
mod tests;

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use self::{
    checksum::Checksum,
    remote::{Listing, Remote},
};
use crate::{
    Error, Progress, files,
    settings::{is_hub_id, user_cache, variable},
};

/// Each attempt goes on from where the last one stopped.
const ATTEMPTS: usize = 3;

/// One model's repository.
pub struct Repo {
    id: String,
    remote: Remote,
    folder: PathBuf,
    lock: PathBuf,
}

impl Repo {
    /// Honours `HF_ENDPOINT`, `HF_TOKEN`, `HF_HOME` and `HF_HUB_CACHE`.
    pub fn from_environment(id: &str) -> Result<Self, Error> {
        let home = variable("HF_HOME").map_or_else(|| user_cache().join("huggingface"), Into::into);
        let cache = variable("HF_HUB_CACHE").map_or_else(|| home.join("hub"), Into::into);
        let endpoint = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into());
        let saved_token = || Some(fs::read_to_string(home.join("token")).ok()?.trim().to_owned());
        Self::new(id, Remote::new(&endpoint, variable("HF_TOKEN").or_else(saved_token)), &cache)
    }

    fn new(id: &str, remote: Remote, cache: &Path) -> Result<Self, Error> {
        if !is_hub_id(id) {
            return Err(Error::BadModelChoice(id.to_owned()));
        }
        let folder = format!("models--{}", id.replace('/', "--"));
        let lock = cache.join(".locks").join(&folder).join("nemocity.lock");
        Ok(Self { id: id.to_owned(), remote, folder: cache.join(folder), lock })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// A sound copy of `file`, or None if the repository has no such file. It uses the network only
    /// when the cache cannot answer.
    pub fn file(&self, file: &str, progress: &dyn Fn(Progress)) -> Result<Option<PathBuf>, Error> {
        // A cache that is complete may be read-only, so look before locking.
        if let Some(known) = self.cached(file) {
            return Ok(known);
        }
        let _lock = files::lock(&self.lock)?;
        if let Some(known) = self.cached(file) {
            return Ok(known);
        }
        let commit = self.commit();
        match (self.remote.look_up(&self.id, commit.as_deref(), file)?, commit) {
            (Some(listing), _) => self.download(file, &listing, progress).map(Some),
            (None, Some(commit)) => files::write(&self.absence(&commit, file), "").map(|()| None),
            (None, None) => Err(Error::UnknownModel(self.id.clone())),
        }
    }

    /// What the cache knows of `file`, if it knows anything.
    fn cached(&self, file: &str) -> Option<Option<PathBuf>> {
        let commit = self.commit()?;
        if self.absence(&commit, file).exists() {
            return Some(None);
        }
        let link = self.link(&commit, file);
        let checksum = Checksum::parse(&files::name(&fs::read_link(&link).ok()?))?;
        checksum.matches(&link).then_some(Some(link))
    }

    fn download(
        &self,
        file: &str,
        listing: &Listing,
        progress: &dyn Fn(Progress),
    ) -> Result<PathBuf, Error> {
        let blob = self.folder.join("blobs").join(listing.checksum.hex());
        if !listing.checksum.matches(&blob) {
            let report =
                |done, total| progress(Progress::Downloading { file: file.into(), done, total });
            let attempt = || self.remote.download(listing, &blob, &report);
            (1..ATTEMPTS).fold(attempt(), |outcome, _| match outcome {
                Err(Error::Download { .. }) => attempt(),
                settled => settled,
            })?;
        }
        let link = self.link(&listing.commit, file);
        let up = "../".repeat(file.split('/').count() + 1);
        files::create_parent(&link)?;
        files::remove(&link)?;
        symlink(format!("{up}blobs/{}", listing.checksum.hex()), &link)
            .map_err(Error::writing(&link))?;
        if self.commit().is_none() {
            files::write(&self.folder.join("refs/main"), &listing.commit)?;
        }
        Ok(link)
    }

    fn commit(&self) -> Option<String> {
        fs::read_to_string(self.folder.join("refs/main"))
            .ok()
            .filter(|text| checksum::is_sha1(text))
    }

    fn link(&self, commit: &str, file: &str) -> PathBuf {
        self.folder.join("snapshots").join(commit).join(file)
    }

    fn absence(&self, commit: &str, file: &str) -> PathBuf {
        self.folder.join(".no_exist").join(commit).join(file)
    }
}
