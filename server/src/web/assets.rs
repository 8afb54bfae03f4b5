//! The built site: scripts, wasm, styles and fonts.

use std::{env, fs, path::PathBuf};

use anyhow::Context;
use app::pages::Site;
use axum::{Router, http::header::CACHE_CONTROL, middleware::map_response, response::Response};
use tower_http::services::{ServeDir, ServeFile};

use super::middleware::headers::IMMUTABLE;

/// cargo-leptos writes the hashes in the files' names here.
const HASHES: &str = "hash.txt";

pub struct Assets {
    root: PathBuf,
    pub(super) site: Site,
}

impl Assets {
    /// Looks for `site` beside the executable and one folder up, so no setting is needed.
    pub fn find(name: String) -> anyhow::Result<Self> {
        let executable = env::current_exe()?;
        let (root, hashes) = (executable.ancestors().skip(1).take(2))
            .map(|folder| folder.join("site"))
            .find_map(|root| {
                fs::read_to_string(root.join(HASHES)).ok().map(|hashes| (root, hashes))
            })
            .context("the site's files were not found beside the program: run `make build`")?;
        let mut options =
            leptos::config::get_config_from_str(include_str!("../../../Leptos.toml"))?;
        options.site_root = root.to_string_lossy().into();
        options.hash_file = root.join(HASHES).to_string_lossy().into();
        let css = hashes.lines().find_map(|line| line.strip_prefix("css: "));
        let css = css.context("the site's files are incomplete: run `make build`")?;
        let stylesheet = format!("/{}/{}.{css}.css", options.site_pkg_dir, options.output_name);
        Ok(Self { root, site: Site { name, options, stylesheet } })
    }

    pub(super) fn router<S: Clone + Send + Sync + 'static>(&self) -> Router<S> {
        let folder =
            |name| ServeDir::new(self.root.join(name)).precompressed_br().precompressed_gzip();
        Router::new()
            .nest_service("/pkg", folder("pkg"))
            .nest_service("/fonts", folder("fonts"))
            .layer(map_response(keep_for_ever))
            .route_service("/favicon.svg", ServeFile::new(self.root.join("favicon.svg")))
    }
}

/// A file that changes gets a new name: by its hash in `pkg`, and by hand in `fonts`.
async fn keep_for_ever(mut response: Response) -> Response {
    if response.status().is_success() {
        response.headers_mut().insert(CACHE_CONTROL, IMMUTABLE);
    }
    response
}
