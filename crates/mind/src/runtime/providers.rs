//! ONNX Runtime's providers for NVIDIA's GPUs, and the libraries that they need.

use std::path::Path;

use ort::ep::{ArenaExtendStrategy, CUDA, ExecutionProviderDispatch, TensorRT};

use super::{Runtime, gist};
use crate::{Device, Error, error::one_line};

/// Where set-up puts them, from ONNX Runtime's folder. Each comes after those that it needs.
const CUDA_LIBRARIES: [&str; 6] = [
    "libcudart.so.13",
    "libcublasLt.so.13",
    "libcublas.so.13",
    "libcurand.so.10",
    "libnvrtc.so.13",
    "libcudnn.so.9",
];
const TENSORRT_LIBRARIES: [&str; 3] = [
    "tensorrt/libnvinfer.so.10",
    "tensorrt/libnvinfer_plugin.so.10",
    "tensorrt/libnvonnxparser.so.10",
];

/// In order of preference. Without `error_on_failure` a fall to the CPU would be silent.
pub fn list(runtime: Runtime, engines: Option<&Path>) -> Vec<ExecutionProviderDispatch> {
    let cuda = CUDA::default()
        .with_cuda_graph(runtime.replays)
        // By default it doubles its memory whenever it needs more.
        .with_arena_extend_strategy(ArenaExtendStrategy::SameAsRequested);
    let mut tensorrt = TensorRT::default().with_bf16(true);
    if let Some(folder) = engines.map(Path::display) {
        tensorrt = tensorrt.with_engine_cache(true).with_engine_cache_path(&folder);
        tensorrt = tensorrt.with_timing_cache(true).with_timing_cache_path(&folder);
    }
    let providers = match runtime.device {
        Device::Auto | Device::Cpu => vec![],
        Device::Cuda => vec![cuda.build()],
        Device::TensorRt => vec![tensorrt.build(), cuda.build()],
    };
    providers.into_iter().map(ExecutionProviderDispatch::error_on_failure).collect()
}

/// A provider looks for its libraries only on the system's path, or among those already loaded.
/// Any that are not in `folder` are left for it to find.
pub fn preload(folder: Option<&Path>, device: Device) -> Result<(), Error> {
    let tensorrt = TENSORRT_LIBRARIES.iter().filter(|_| device == Device::TensorRt);
    let paths = CUDA_LIBRARIES.iter().chain(tensorrt).filter_map(|name| Some(folder?.join(name)));
    paths.filter(|path| path.is_file()).try_for_each(|path| {
        ort::util::preload_dylib(&path)
            .map_err(|_| failure(device, format!("{} cannot be loaded", path.display())))
    })
}

/// Why a provider cannot be loaded, and what to do about it.
pub fn failure(device: Device, cause: impl ToString) -> Error {
    let cause = one_line(cause);
    let cause = gist(&cause).trim_end_matches('.');
    let remedy = if cause.contains("libcuda.so") {
        "; CUDA 13 needs NVIDIA's driver 580 or later".to_owned()
    } else if cause.contains(".so") || cause.contains("not enabled in this build") {
        format!("; run `CITY_DEVICE={device} make setup`")
    } else {
        String::new()
    };
    Error::device(device, format!("{cause}{remedy}"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn tensorrt_goes_ahead_of_cuda() {
        let names =
            |device| Vec::from_iter(list(Runtime::new(device), None).iter().map(|it| it.name()));
        assert_eq!(names(Device::Cpu), [""; 0]);
        assert_eq!(names(Device::Cuda), ["CUDAExecutionProvider"]);
        assert_eq!(names(Device::TensorRt), ["TensorrtExecutionProvider", "CUDAExecutionProvider"]);
    }

    #[test]
    fn a_missing_library_is_named_with_its_remedy() {
        let message = |device, library| {
            let cause = format!(
                "/src/provider_bridge_ort.cc:1952 FAIL : Failed to load library provider.so with \
                 error: {library}: cannot open shared object file\n"
            );
            failure(device, cause).to_string()
        };
        assert_eq!(
            message(Device::TensorRt, "libnvinfer.so.10"),
            "the tensorrt device cannot start: libnvinfer.so.10: cannot open shared object file; \
             run `CITY_DEVICE=tensorrt make setup`"
        );
        assert!(message(Device::Cuda, "libcuda.so.1").ends_with("driver 580 or later"));
    }

    #[test]
    fn only_a_device_that_needs_a_damaged_library_fails() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("tensorrt")).unwrap();
        fs::write(folder.path().join(TENSORRT_LIBRARIES[0]), "cut short").unwrap();
        preload(Some(folder.path()), Device::Cuda).unwrap();
        let error = preload(Some(folder.path()), Device::TensorRt).unwrap_err().to_string();
        assert!(error.contains("libnvinfer.so.10 cannot be loaded"), "{error}");
    }
}
