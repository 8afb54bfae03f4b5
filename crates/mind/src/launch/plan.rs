//! Which model runs on which device, in what precision, and what is tried if that fails.

use std::fmt;

use super::gpu::{Found, Gpu};
use crate::{
    Device, Error, ModelChoice, Settings,
    export::{Precision, Size, Target},
    settings::{CPU_MODEL, GPU_MODEL},
};

/// The default models' sizes, so that choosing between them needs no network.
const SIZES: [(&str, Size); 2] = [
    (GPU_MODEL, Size { layers: 7_711_621_120, embedding: 587_202_560 }),
    (CPU_MODEL, Size { layers: 1_610_612_736, embedding: 100_663_296 }),
];
/// Bytes that a GPU needs beside the weights: CUDA's own, the state and its saved copies.
const HEADROOM: u64 = 3_500_000_000;
/// The first generation that computes in bf16.
const AMPERE: f32 = 8.0;

/// What a model runs on. It reads as "the CPU" or "CUDA (bf16)".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine {
    /// Never `Auto`.
    pub device: Device,
    pub(crate) target: Target,
}

pub struct Plan {
    pub model: ModelChoice,
    pub engine: Engine,
}

/// What a plan depends on, which is looked up only if it is needed.
pub struct Facts<'a> {
    pub gpu: &'a dyn Fn() -> Found,
    pub size: &'a dyn Fn(&ModelChoice) -> Result<Size, Error>,
}

/// Carries out the plan for `settings`. Under `auto`, any failure on the GPU leads to the CPU.
pub fn follow<T>(
    settings: &Settings,
    facts: &Facts,
    run: impl Fn(Plan) -> Result<T, Error>,
) -> Result<T, Error> {
    let engine = Engine { device: Device::Cpu, target: Target::Cpu(None) };
    let on_cpu = || run(Plan { model: settings.model.clone(), engine });
    if settings.device == Device::Cpu {
        return on_cpu();
    }
    let on_gpu = |found| run(for_gpu(settings, found, facts)?);
    match ((facts.gpu)(), settings.device) {
        (Ok(None), Device::Auto) => on_cpu(),
        (found, Device::Auto) => on_gpu(found).or_else(|error| {
            tracing::warn!("the CPU will be used and not the GPU, because {error}");
            on_cpu()
        }),
        (found, _) => on_gpu(found),
    }
}

fn for_gpu(settings: &Settings, found: Found, facts: &Facts) -> Result<Plan, Error> {
    let asked = settings.device.is_gpu();
    let device = if asked { settings.device } else { Device::Cuda };
    let refuse = |cause: String| Error::device(device, cause);
    let Gpu { name, capability, free } = found.map_err(refuse)?.ok_or_else(|| {
        refuse("this machine has no NVIDIA driver (nvidia-smi was not found)".to_owned())
    })?;
    if capability < AMPERE {
        return Err(refuse(format!(
            "the {name} has compute capability {capability:.1}, and bf16 needs {AMPERE:.1}"
        )));
    }
    // A host who asks for the GPU is taken at their word.
    let free = free.or(asked.then_some(u64::MAX));
    let free =
        free.ok_or_else(|| refuse(format!("the {name} does not say how much memory is free")))?;
    let hub = |id: &str| ModelChoice::Hub(id.to_owned());
    let models = match &settings.model {
        ModelChoice::Auto if asked => vec![hub(GPU_MODEL), hub(CPU_MODEL)],
        ModelChoice::Auto => vec![hub(GPU_MODEL)],
        chosen => vec![chosen.clone()],
    };
    let mut needed = 0;
    for model in models {
        let known = SIZES.iter().find(|(id, _)| model == hub(id));
        let size = known.map_or_else(|| (facts.size)(&model), |&(_, size)| Ok(size))?;
        for precision in Precision::BEST_FIRST {
            needed = size.bytes_on_gpu(precision) + HEADROOM;
            if needed <= free {
                return Ok(Plan {
                    model,
                    engine: Engine { device, target: Target::Gpu(precision) },
                });
            }
        }
    }
    let [free, needed] = [free, needed].map(|bytes| bytes as f64 / 1e9);
    Err(refuse(format!("the {name} has {free:.1} GB free, and the model needs {needed:.1} GB")))
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.device {
            Device::Auto | Device::Cpu => f.write_str("the CPU"),
            Device::Cuda => write!(f, "CUDA ({})", self.target),
            Device::TensorRt => write!(f, "TensorRT and CUDA ({})", self.target),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;
    use crate::export;

    const NANO: &str = "nvidia/NVIDIA-Nemotron-Nano-9B-v2";

    fn gpu(gigabytes: u64) -> Gpu {
        Gpu { name: "card".into(), capability: 9.0, free: Some(gigabytes * 1_000_000_000) }
    }

    /// What runs, or why nothing does. A model that is not a default has 3 billion weights.
    fn outcome(model: &str, device: &str, found: Found, gpu_works: bool) -> String {
        let (model, device) = (model.parse().unwrap(), device.parse().unwrap());
        let size = |_: &_| Ok(Size { layers: 2_800_000_000, embedding: 100_000_000 });
        let facts = Facts { gpu: &|| found.clone(), size: &size };
        let run = |Plan { model, engine }| match gpu_works || engine.device == Device::Cpu {
            true => Ok(format!("{model} on {engine}")),
            false => Err(Error::device(engine.device, "it is on fire")),
        };
        let settings = Settings { model, device, ..Settings::default() };
        follow(&settings, &facts, run).unwrap_or_else(|error| error.to_string())
    }

    #[test]
    fn free_memory_decides_the_model_and_its_precision() {
        for (model, device, gigabytes, expected) in [
            ("auto", "auto", 80, format!("{NANO} on CUDA (bf16)")),
            ("auto", "auto", 22, format!("{NANO} on CUDA (bf16)")),
            ("auto", "auto", 21, format!("{NANO} on CUDA (8-bit)")),
            ("auto", "auto", 13, format!("{NANO} on CUDA (4-bit)")),
            ("auto", "auto", 9, "auto on the CPU".into()),
            ("auto", "cpu", 80, "auto on the CPU".into()),
            ("auto", "tensorrt", 80, format!("{NANO} on TensorRT and CUDA (bf16)")),
            ("auto", "cuda", 9, format!("{CPU_MODEL} on CUDA (bf16)")),
            ("my/model", "auto", 80, "my/model on CUDA (bf16)".into()),
            ("my/model", "cuda", 7, "my/model on CUDA (8-bit)".into()),
            ("my/model", "auto", 4, "my/model on the CPU".into()),
        ] {
            assert_eq!(outcome(model, device, Ok(Some(gpu(gigabytes))), true), expected);
        }
    }

    #[test]
    fn what_stops_a_gpu_is_an_error_if_it_was_asked_for_and_otherwise_leads_to_the_cpu() {
        let old = Gpu { capability: 7.5, ..gpu(80) };
        for (found, works, cause) in [
            (Ok(None), true, "this machine has no NVIDIA driver (nvidia-smi was not found)"),
            (Err("the driver is stale".into()), true, "the driver is stale"),
            (Ok(Some(old)), true, "the card has compute capability 7.5, and bf16 needs 8.0"),
            (Ok(Some(gpu(2))), true, "the card has 2.0 GB free, and the model needs 4.7 GB"),
            (Ok(Some(gpu(80))), false, "it is on fire"),
        ] {
            for device in ["cuda", "tensorrt"] {
                let error = format!("the {device} device cannot start: {cause}");
                assert_eq!(outcome("auto", device, found.clone(), works), error);
            }
            assert_eq!(outcome("auto", "auto", found, works), "auto on the CPU");
        }
    }

    #[test]
    fn a_gpu_of_unknown_memory_is_used_only_if_it_is_asked_for() {
        let on = |device| outcome("auto", device, Ok(Some(Gpu { free: None, ..gpu(0) })), true);
        assert_eq!(on("auto"), "auto on the CPU");
        assert_eq!(on("cuda"), format!("{NANO} on CUDA (bf16)"));
    }

    #[test]
    fn nemotrons_size_is_that_of_its_configuration() {
        let folder = tempfile::tempdir().unwrap();
        let config = Path::new(env!("CARGO_MANIFEST_DIR")).join("reference/nano-9b-v2.json");
        fs::copy(config, folder.path().join("config.json")).unwrap();
        assert_eq!(export::size(&ModelChoice::Folder(folder.path().into())).unwrap(), SIZES[0].1);
    }
}
