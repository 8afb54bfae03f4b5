//! Everything that can go wrong, each as one sentence that includes its cause.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::Device;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "“{0}” is not a model: use auto, clerk, a Hugging Face id (owner/name) or a folder \
         that exists"
    )]
    BadModelChoice(String),
    #[error("“{0}” is not a device: use auto, cpu, cuda or tensorrt")]
    BadDevice(String),
    #[error("“{0}” is not a remit: use auto, words or whole")]
    BadRemit(String),
    #[error("“{0}” is not a setting of the second reader: use auto, on or off")]
    BadSecondReader(String),
    #[error("the clerk is not a language model, so there is nothing to fetch")]
    NothingToFetch,

    #[error("the Hugging Face hub has no model called {0}, or it is private and needs HF_TOKEN")]
    UnknownModel(String),
    #[error("cannot download {url}: {cause}")]
    Download { url: String, cause: String },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write to {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },

    #[error("the model {model} has no {file}")]
    MissingFile { model: String, file: String },
    #[error("the model's {file} is not usable: {cause}")]
    BadFile { file: String, cause: String },
    #[error("the model uses {0}, which city hall cannot run; choose SmolLM2 or Nemotron Nano")]
    Unsupported(String),

    #[error("ONNX Runtime was not found; run `make setup`, or set ORT_DYLIB_PATH to its library")]
    NoRuntime,
    #[error("ONNX Runtime at {} cannot be loaded ({cause}); run `make setup`", path.display())]
    BadRuntime { path: PathBuf, cause: String },
    #[error("the {device} device cannot start: {cause}")]
    Device { device: Device, cause: String },
    #[error("the model failed: {0}")]
    Inference(String),
    #[error("the model did not finish its permit within {} seconds", .0.as_secs())]
    TimedOut(Duration),
    #[error("the model did not finish its permit within the tokens that it is allowed")]
    OutOfTokens,
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }

    pub(crate) fn bad_file(file: &str, cause: impl ToString) -> Self {
        Self::BadFile { file: file.to_owned(), cause: one_line(cause) }
    }

    pub(crate) fn device(device: Device, cause: impl ToString) -> Self {
        Self::Device { device, cause: one_line(cause) }
    }

    /// A run that fails while a GPU is starting is that device's failure.
    pub(crate) fn on(self, device: Device) -> Self {
        match self {
            Self::Inference(cause) if device.is_gpu() => Self::Device { device, cause },
            other => other,
        }
    }

    pub(crate) fn inference(cause: impl ToString) -> Self {
        Self::Inference(one_line(cause))
    }
}

/// Libraries' messages can run to many lines.
pub(crate) fn one_line(cause: impl ToString) -> String {
    city::text::tidy(&cause.to_string())
}
