//! A model as its makers saved it, on the hub or in a folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::Value;

use crate::{Error, ModelChoice, Progress, chat::Chat, files, hub::Repo, settings::CPU_MODEL};

pub const CONFIG: &str = "config.json";
const WEIGHTS: &str = "model.safetensors";
const INDEX: &str = "model.safetensors.index.json";

pub struct Checkpoint<'a> {
    source: Source,
    progress: &'a dyn Fn(Progress),
}

enum Source {
    Hub(Repo),
    Folder(PathBuf),
}

impl<'a> Checkpoint<'a> {
    /// None for the clerk.
    pub fn of(choice: &ModelChoice, progress: &'a dyn Fn(Progress)) -> Result<Option<Self>, Error> {
        let source = match choice {
            ModelChoice::Clerk => return Ok(None),
            ModelChoice::Auto => Source::Hub(Repo::from_environment(CPU_MODEL)?),
            ModelChoice::Hub(id) => Source::Hub(Repo::from_environment(id)?),
            ModelChoice::Folder(path) => {
                Source::Folder(path.canonicalize().map_err(Error::reading(path))?)
            }
        };
        Ok(Some(Self { source, progress }))
    }

    /// A name that is fit to show in public, so never a whole path.
    pub fn name(&self) -> String {
        match &self.source {
            Source::Hub(repo) => repo.id().to_owned(),
            Source::Folder(path) => files::name(path),
        }
    }

    /// A file name that no other checkpoint has.
    pub fn slug(&self) -> String {
        match &self.source {
            Source::Hub(repo) => repo.id().replace('/', "--"),
            Source::Folder(path) => {
                let place = crc32fast::hash(path.as_os_str().as_encoded_bytes());
                format!("{}-{place:08x}", files::name(path))
            }
        }
    }

    /// Text that changes when the checkpoint does. One from the hub stays at the commit that was
    /// first downloaded, so that a city starts without the network.
    pub fn stamp(&self) -> Result<String, Error> {
        let Source::Folder(folder) = &self.source else { return Ok(self.name()) };
        let describe = |path: PathBuf| {
            let extension = path.extension()?.to_str()?;
            ["safetensors", "json", "jinja"].contains(&extension).then_some(())?;
            let about = path.metadata().ok()?;
            Some(format!("{} {} {:?}", files::name(&path), about.len(), about.modified().ok()?))
        };
        let entries = fs::read_dir(folder).map_err(Error::reading(folder))?;
        let files: BTreeSet<_> = entries.filter_map(|entry| describe(entry.ok()?.path())).collect();
        Ok(Vec::from_iter(files).join("\n"))
    }

    pub fn require(&self, file: &str) -> Result<PathBuf, Error> {
        self.file(file)?.ok_or_else(|| self.missing(file))
    }

    pub fn config(&self) -> Result<Value, Error> {
        let path = self.require(CONFIG)?;
        let text = fs::read_to_string(&path).map_err(Error::reading(&path))?;
        // Python writes an unbounded limit as this bare word, which is not JSON.
        serde_json::from_str(&text.replace("Infinity", "1e308"))
            .map_err(|cause| Error::bad_file(CONFIG, cause))
    }

    /// The safetensors files, whether there is one or an index of many.
    pub fn shards(&self) -> Result<Vec<PathBuf>, Error> {
        #[derive(Deserialize)]
        struct Index {
            weight_map: BTreeMap<String, String>,
        }
        if let Some(whole) = self.file(WEIGHTS)? {
            return Ok(vec![whole]);
        }
        let index: Index = files::read_json(&self.file(INDEX)?.ok_or(self.missing(WEIGHTS))?)?;
        let shard = |name: String| match files::name(Path::new(&name)) == name {
            true => self.require(&name),
            false => Err(Error::bad_file(INDEX, format!("{name} is outside the model's folder"))),
        };
        BTreeSet::from_iter(index.weight_map.into_values()).into_iter().map(shard).collect()
    }

    /// How the model expects to be spoken to.
    pub fn chat(&self, config: &Value) -> Result<Chat, Error> {
        let tokenizer: Value = files::read_json(&self.require("tokenizer_config.json")?)?;
        let template = match tokenizer["chat_template"].as_str() {
            Some(template) => template.to_owned(),
            None => {
                let path =
                    self.file("chat_template.jinja")?.ok_or(self.missing("chat template"))?;
                fs::read_to_string(&path).map_err(Error::reading(&path))?
            }
        };
        let generation = self.file("generation_config.json")?;
        let generation: Option<Value> = generation.as_deref().map(files::read_json).transpose()?;
        let stop_tokens = (generation.iter().chain([config]))
            .find_map(|file| token_ids(&file["eos_token_id"]))
            .ok_or_else(|| self.missing("stop token (eos_token_id)"))?;
        let token = |role: &str| {
            let token = &tokenizer[role];
            token.as_str().or(token["content"].as_str()).unwrap_or_default().to_owned()
        };
        Ok(Chat {
            template,
            bos_token: token("bos_token"),
            eos_token: token("eos_token"),
            stop_tokens,
        })
    }

    fn file(&self, file: &str) -> Result<Option<PathBuf>, Error> {
        match &self.source {
            Source::Hub(repo) => repo.file(file, self.progress),
            Source::Folder(folder) => Ok(Some(folder.join(file)).filter(|path| path.is_file())),
        }
    }

    fn missing(&self, file: &str) -> Error {
        Error::MissingFile { model: self.name(), file: file.to_owned() }
    }
}

/// One id or a list of them.
fn token_ids(value: &Value) -> Option<Vec<u32>> {
    let ids = u32::deserialize(value).map(|id| vec![id]).or_else(|_| Vec::deserialize(value));
    ids.ok().filter(|ids| !ids.is_empty())
}
