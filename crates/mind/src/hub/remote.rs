//! The hub's side of a download: where a file is, what its checksum is, and its bytes.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

use ureq::{
    Agent, Body, RequestBuilder,
    config::RedirectAuthHeaders,
    http::{Response, StatusCode},
    tls::{RootCerts, TlsConfig},
    typestate::WithoutBody,
};

use super::checksum::{Checksum, is_sha1};
use crate::{Error, error::one_line, files};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// A mirror may fetch a whole file before it sends the first byte.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(300);
const MOST_RENAMES: usize = 4;

pub struct Remote {
    agent: Agent,
    endpoint: String,
    token: Option<String>,
}

/// What the hub says of one file.
pub struct Listing {
    pub commit: String,
    pub checksum: Checksum,
    url: String,
}

impl Remote {
    pub fn new(endpoint: &str, token: Option<String>) -> Self {
        #[allow(deprecated, reason = "ring lacks only post-quantum ciphers, and builds far faster")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        // The system's certificates, since a company's proxy signs with one of its own.
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(crypto);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("nemocity/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_per_read(Some(SILENCE_TIMEOUT));
        let endpoint = endpoint.trim_end_matches('/').to_owned();
        Self { agent: config.build().into(), endpoint, token }
    }

    /// Finds `file` at `commit`, or at the newest one. None means that it is not there.
    pub fn look_up(
        &self,
        id: &str,
        commit: Option<&str>,
        file: &str,
    ) -> Result<Option<Listing>, Error> {
        let mut url = format!("{}/{id}/resolve/{}/{file}", self.endpoint, commit.unwrap_or("main"));
        for _ in 0..MOST_RENAMES {
            // The checksum is on the hub's own answer, and not on that of the server it sends us
            // to.
            let response =
                self.call(self.agent.head(&url).config().max_redirects(0).build(), &url)?;
            match response.status() {
                StatusCode::NOT_FOUND => return Ok(None),
                StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                    return Err(Error::UnknownModel(id.to_owned()));
                }
                status if status.as_u16() >= 400 => return Err(refused(&url, status)),
                _ => {}
            }
            if let Some(listing) = Listing::from_headers(&response, &url) {
                return Ok(Some(listing));
            }
            match header(&response, "location").filter(|path| path.starts_with('/')) {
                Some(path) => url = format!("{}{path}", self.endpoint),
                None => break,
            }
        }
        Err(failed(&url, "the server gave no checksum, as a Hugging Face hub would"))
    }

    /// Puts the file at `blob` once it is whole and sound. What an earlier call left is resumed.
    pub fn download(
        &self,
        listing: &Listing,
        blob: &Path,
        report: &dyn Fn(u64, u64),
    ) -> Result<(), Error> {
        let partial = blob.with_extension("partial");
        files::create_parent(&partial)?;
        self.append(&listing.url, &partial, report)?;
        if !listing.checksum.matches(&partial) {
            files::remove(&partial)?;
            return Err(failed(&listing.url, "what arrived does not match its checksum"));
        }
        fs::rename(&partial, blob).map_err(Error::writing(blob))
    }

    fn append(&self, url: &str, path: &Path, report: &dyn Fn(u64, u64)) -> Result<(), Error> {
        let unwritable = Error::writing(path);
        let mut file = File::options().create(true).append(true).open(path).map_err(&unwritable)?;
        let mut done = file.metadata().map_err(&unwritable)?.len();
        let mut request = self.agent.get(url);
        if done > 0 {
            request = request.header("range", format!("bytes={done}-"));
        }
        let response = self.call(request, url)?;
        match response.status() {
            StatusCode::PARTIAL_CONTENT => {}
            // Nothing is left to send, and the checksum will tell whether that is good news.
            StatusCode::RANGE_NOT_SATISFIABLE => return Ok(()),
            StatusCode::OK => done = file.set_len(0).map(|()| 0).map_err(&unwritable)?,
            status => return Err(refused(url, status)),
        }
        let total = done + response.body().content_length().unwrap_or(0);
        let mut body = response.into_body().into_reader();
        let mut chunk = Vec::with_capacity(files::CHUNK);
        loop {
            report(done, total.max(done));
            chunk.clear();
            let arrived = body.by_ref().take(files::CHUNK as u64).read_to_end(&mut chunk);
            file.write_all(&chunk).map_err(&unwritable)?;
            match arrived.map_err(|cause| failed(url, cause))? {
                0 => return Ok(()),
                length => done += length as u64,
            }
        }
    }

    fn call(
        &self,
        mut request: RequestBuilder<WithoutBody>,
        url: &str,
    ) -> Result<Response<Body>, Error> {
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        request.call().map_err(|cause| failed(url, format!("the hub cannot be reached ({cause})")))
    }
}

impl Listing {
    fn from_headers(response: &Response<Body>, url: &str) -> Option<Self> {
        let tag = header(response, "x-linked-etag").or_else(|| header(response, "etag"))?;
        Some(Self {
            commit: header(response, "x-repo-commit").filter(|commit| is_sha1(commit))?.to_owned(),
            checksum: Checksum::parse(tag.trim_start_matches("W/").trim_matches('"'))?,
            url: url.to_owned(),
        })
    }
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn refused(url: &str, status: StatusCode) -> Error {
    failed(url, format!("the server answered {status}"))
}

fn failed(url: &str, cause: impl ToString) -> Error {
    Error::Download { url: url.to_owned(), cause: one_line(cause) }
}
