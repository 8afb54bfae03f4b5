//! Finds ONNX Runtime, and opens graphs with it on the chosen device.

mod memory;
mod providers;
mod shares;

use std::{
    env::{self, consts},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
};

use ort::{
    environment::Environment,
    logging::LogLevel,
    session::{Session, builder::SessionBuilder},
    value::TensorElementType::Bfloat16,
};

pub use self::memory::Memory;
use crate::{Device, Error, error::one_line, product, settings::variable};

/// `target/debug/deps/test` is this many folders below `target`.
const ANCESTORS: usize = 3;
/// Decoding waits on memory, and more threads than this only wait together.
const MOST_THREADS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runtime {
    device: Device,
    /// Whether a run may be captured as a CUDA graph, and replayed.
    replays: bool,
}

impl Runtime {
    pub fn new(device: Device) -> Self {
        // A graph that two providers share cannot be captured.
        Self { device, replays: device == Device::Cuda }
    }

    /// Sees the device start, which should be known before gigabytes are downloaded for it.
    pub fn start(device: Device) -> Result<Self, Error> {
        let runtime = Self::new(device);
        environment()?;
        if device.is_gpu() {
            providers::preload(library().as_deref().and_then(Path::parent), device)?;
            runtime.builder(None)?;
            // A provider can be registered with no GPU behind it, or with too old a driver.
            let touched = Memory::new(true).and_then(|mut gpu| gpu.zeros(Bfloat16, &[1]));
            touched.map_err(|error| error.on(device))?;
        }
        Ok(runtime)
    }

    /// None if it has none to go without.
    pub fn without_replays(self) -> Option<Self> {
        self.replays.then_some(Self { replays: false, ..self })
    }

    pub fn open(self, graph: &Path) -> Result<Session, Error> {
        // TensorRT knows an engine by its graph and not by its weights, so engines are kept inside
        // the export, and go when it is made again.
        let engines = graph.with_file_name("tensorrt");
        let session = self.builder(Some(&engines))?.commit_from_file(graph)?;
        if self.device.is_gpu() {
            tracing::info!("of the graph's operators, {}", shares::describe(&session)?);
        }
        Ok(session)
    }

    fn builder(self, engines: Option<&Path>) -> Result<SessionBuilder, Error> {
        Session::builder(&environment()?)?
            .with_intra_threads(threads())?
            // Threads that spin while they wait would take the web server's share of the CPU.
            .with_intra_op_spinning(false)?
            .with_inter_op_spinning(false)?
            .with_operators(product::domain()?)?
            .with_config_entry(shares::RECORD, "1")?
            .with_execution_providers(providers::list(self, engines))
            .map_err(|cause| providers::failure(self.device, cause))
    }
}

impl<R> From<ort::Error<R>> for Error {
    fn from(cause: ort::Error<R>) -> Self {
        Self::inference(gist(&cause.to_string()))
    }
}

/// The runtime buries a failure of CUDA, or of a library, among places in its own source.
fn gist(message: &str) -> &str {
    let message = message.rsplit(" with error: ").next().unwrap_or(message);
    let failure = message.rfind("CUDA failure ").map(|at| &message[at..]);
    failure.and_then(|failure| failure.split(" ; ").next()).unwrap_or(message)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_of_cuda_is_cut_down_to_its_cause() {
        let message = "/src/cuda_call.cc:154 CudaCall(ERRTYPE) [with THRW = true; T = void] CUDA \
                       failure 2: out of memory ; GPU=0 ; hostname=hall ; line=390";
        assert_eq!(gist(message), "CUDA failure 2: out of memory");
        assert_eq!(gist("no such input ; try another"), "no such input ; try another");
    }
}
