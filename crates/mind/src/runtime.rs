//! Finds ONNX Runtime, and opens graphs with it on the chosen device.

use std::{
    env::{self, consts},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
};

use ort::{
    environment::Environment,
    ep::{CUDA, ExecutionProviderDispatch, TensorRT},
    logging::LogLevel,
    session::{Session, builder::SessionBuilder},
};

use crate::{Device, Error, error::one_line, settings::variable};

/// `target/debug/deps/test` is this many folders below `target`.
const ANCESTORS: usize = 3;
/// Decoding waits on memory, and more threads than this only wait together.
const MOST_THREADS: usize = 8;

/// A device that has been seen to start.
pub struct Runtime {
    builder: SessionBuilder,
}

impl Runtime {
    pub fn start(device: Device) -> Result<Self, Error> {
        let builder = Session::builder(&environment()?)?
            .with_intra_threads(threads())?
            // Threads that spin while they wait would take the web server's share of the CPU.
            .with_intra_op_spinning(false)?
            .with_inter_op_spinning(false)?
            .with_execution_providers(providers(device))
            .map_err(|cause| Error::Device { device, cause: one_line(cause) })?;
        Ok(Self { builder })
    }

    pub fn open(mut self, graph: &Path) -> Result<Session, Error> {
        Ok(self.builder.commit_from_file(graph)?)
    }
}

impl<R> From<ort::Error<R>> for Error {
    fn from(cause: ort::Error<R>) -> Self {
        Self::inference(cause)
    }
}

/// In order of preference. Without `error_on_failure` a fall to the CPU would be silent.
fn providers(device: Device) -> Vec<ExecutionProviderDispatch> {
    let cuda = || CUDA::default().build().error_on_failure();
    match device {
        Device::Auto | Device::Cpu => vec![],
        Device::Cuda => vec![cuda()],
        Device::TensorRt => vec![TensorRT::default().build().error_on_failure(), cuda()],
    }
}

/// Leaves a core to the web server on any machine that has one to spare.
fn threads() -> usize {
    match thread::available_parallelism().map_or(1, usize::from) {
        cores @ ..=2 => cores,
        cores => (cores - 1).min(MOST_THREADS),
    }
}

/// The runtime allows a process only one.
fn environment() -> Result<Environment, Error> {
    static SHARED: Mutex<Option<Environment>> = Mutex::new(None);
    let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(environment) = &*shared {
        return Ok(environment.clone());
    }
    let path = library().ok_or(Error::NoRuntime)?;
    let environment = ort::init_from(&path)
        .map_err(|cause| Error::BadRuntime { path, cause: one_line(cause) })?
        .with_telemetry(false)
        .build()?;
    // Whatever fails is also returned, and is logged by whoever handles it.
    environment.set_log_level(LogLevel::Fatal);
    Ok(shared.insert(environment).clone())
}

fn library() -> Option<PathBuf> {
    variable("ORT_DYLIB_PATH").map(PathBuf::from).or_else(|| {
        let name = format!("{}onnxruntime{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
        let executable = env::current_exe().ok()?;
        let folders = executable.ancestors().skip(1).take(ANCESTORS + 1);
        folders.map(|folder| folder.join("onnxruntime").join(&name)).find(|path| path.is_file())
    })
}
