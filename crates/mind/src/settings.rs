//! What a host chooses: the model, the device that it runs on, what it writes, and where its export is kept.

use std::{
    env, fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::{Error, export::Size};

/// What `auto` stands for on a GPU that can hold it,
pub(crate) const GPU_MODEL: &str = "nvidia/NVIDIA-Nemotron-Nano-9B-v2";
/// and anywhere else.
pub(crate) const CPU_MODEL: &str = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub model: ModelChoice,
    pub device: Device,
    pub remit: Remit,
    pub judge: SecondReader,
    /// The folder for exports. Downloads go to the Hugging Face cache, which other tools share.
    pub cache: PathBuf,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            model: ModelChoice::Auto,
            device: Device::Auto,
            remit: Remit::Auto,
            judge: SecondReader::Auto,
            cache: default_cache(),
        }
    }
}

/// `nemocity/models` in the user's cache folder.
pub fn default_cache() -> PathBuf {
    user_cache().join("nemocity").join("models")
}

/// `~/.cache` on every system, as Hugging Face's tools have it.
pub(crate) fn user_cache() -> PathBuf {
    variable("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .unwrap_or_else(env::temp_dir)
}

/// An environment variable that is set to something.
pub(crate) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModelChoice {
    /// The best model for the device.
    Auto,
    /// No language model.
    Clerk,
    /// A Hugging Face id: `owner/name`.
    Hub(String),
    /// A checkpoint on this machine.
    Folder(PathBuf),
}

impl FromStr for ModelChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        match text.to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "clerk" => Ok(Self::Clerk),
            _ if Path::new(text).is_dir() => Ok(Self::Folder(text.into())),
            _ if is_hub_id(text) => Ok(Self::Hub(text.to_owned())),
            _ => Err(Error::BadModelChoice(text.to_owned())),
        }
    }
}

impl fmt::Display for ModelChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Clerk => f.write_str("clerk"),
            Self::Hub(id) => f.write_str(id),
            Self::Folder(path) => path.display().fmt(f),
        }
    }
}

/// The hub's own rule, which also keeps an id from climbing out of a URL or the cache.
pub(crate) fn is_hub_id(text: &str) -> bool {
    let is_part = |part: &str| {
        (1..=96).contains(&part.len())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
            && !part.starts_with(['-', '.'])
            && !part.contains("--")
            && !part.contains("..")
    };
    text.split_once('/').is_some_and(|(owner, name)| is_part(owner) && is_part(name))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// CUDA if it can run the model, and otherwise the CPU.
    Auto,
    Cpu,
    Cuda,
    TensorRt,
}

impl Device {
    pub(crate) fn is_gpu(self) -> bool {
        matches!(self, Self::Cuda | Self::TensorRt)
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        [Self::Auto, Self::Cpu, Self::Cuda, Self::TensorRt]
            .into_iter()
            .find(|device| device.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| Error::BadDevice(text.trim().to_owned()))
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Auto => "auto",
            Self::Cpu => "cpu",
            Self::Cuda => "cuda",
            Self::TensorRt => "tensorrt",
        })
    }
}

/// How much of a permit the model writes. The clerk fills in the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remit {
    /// The whole of it, if the model is large enough to have taste.
    Auto,
    /// What each building is, its name, and the blurb.
    Words,
    /// Its kind, floors, hue and style too.
    Whole,
}

impl Remit {
    const LARGE: u64 = 3_000_000_000;

    pub(crate) fn is_whole(self, size: Size) -> bool {
        self == Self::Whole || self == Self::Auto && size.layers >= Self::LARGE
    }
}

impl FromStr for Remit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "words" => Ok(Self::Words),
            "whole" => Ok(Self::Whole),
            _ => Err(Error::BadRemit(text.trim().to_owned())),
        }
    }
}

/// When the language model gives its opinion of whether a petition is harmful.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondReader {
    /// Only while the judge is without MiniLM, with which it catches enough by itself.
    Auto,
    /// Whenever the judge is unsure.
    On,
    Off,
}

impl FromStr for SecondReader {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "on" => Ok(Self::On),
            "off" => Ok(Self::Off),
            _ => Err(Error::BadSecondReader(text.trim().to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_is_a_keyword_a_folder_or_an_id() {
        let folder = env!("CARGO_MANIFEST_DIR");
        assert_eq!(" AUTO ".parse::<ModelChoice>().unwrap(), ModelChoice::Auto);
        assert_eq!("Clerk\n".parse::<ModelChoice>().unwrap(), ModelChoice::Clerk);
        assert_eq!(folder.parse::<ModelChoice>().unwrap(), ModelChoice::Folder(folder.into()));
        assert_eq!("a/b-1.7".parse::<ModelChoice>().unwrap(), ModelChoice::Hub("a/b-1.7".into()));
        for bad in ["", "gpt2", "/no/such", "./missing", "../..x", "~/model", "a/b/c", "a b/c"] {
            assert!(matches!(bad.parse::<ModelChoice>(), Err(Error::BadModelChoice(_))), "{bad}");
        }
    }

    #[test]
    fn a_device_is_one_of_four_words() {
        assert_eq!(" TensorRT ".parse::<Device>().unwrap(), Device::TensorRt);
        assert!(matches!("tpu".parse::<Device>(), Err(Error::BadDevice(_))));
    }
}
