//! The checksums by which the hub names files: SHA-256 for large ones, and Git's own for the rest.

use std::{io, path::Path};

use ring::digest::{Context, SHA1_FOR_LEGACY_USE_ONLY, SHA256};

use crate::files;

pub struct Checksum(String);

impl Checksum {
    pub fn parse(hex: &str) -> Option<Self> {
        (is_sha1(hex) || is_hex(hex, 64)).then(|| Self(hex.to_ascii_lowercase()))
    }

    pub fn hex(&self) -> &str {
        &self.0
    }

    /// A file that cannot be read matches nothing.
    pub fn matches(&self, path: &Path) -> bool {
        self.digest(path).is_ok_and(|digest| digest == self.0)
    }

    fn digest(&self, path: &Path) -> io::Result<String> {
        let mut context = if is_sha1(&self.0) {
            let mut context = Context::new(&SHA1_FOR_LEGACY_USE_ONLY);
            context.update(format!("blob {}\0", path.metadata()?.len()).as_bytes());
            context
        } else {
            Context::new(&SHA256)
        };
        files::scan(path, |chunk| context.update(chunk))?;
        Ok(context.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

pub fn is_sha1(text: &str) -> bool {
    is_hex(text, 40)
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
