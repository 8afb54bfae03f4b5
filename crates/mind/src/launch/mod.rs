//! Takes a host's settings to a model that is running on some device.

mod gpu;
mod plan;

use std::path::Path;

pub use self::plan::Engine;
use self::plan::{Facts, Plan};
use crate::{
    Error, ModelChoice, Progress, Settings,
    export::{self, Export},
    runtime::Runtime,
};

const MACHINE: Facts = Facts { gpu: &gpu::find, size: &export::size };

pub struct Launched<T> {
    pub name: String,
    pub engine: Engine,
    pub loaded: T,
}

/// Downloads and exports what [`launch`] would run.
pub fn fetch(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Export, Error> {
    if settings.model == ModelChoice::Clerk {
        return Err(Error::NothingToFetch);
    }
    plan::follow(settings, &MACHINE, |plan| export(plan, settings, progress))
}

/// `load` is given an export's folder. If it fails it may be called again, with another.
pub fn launch<T>(
    settings: &Settings,
    progress: &dyn Fn(Progress),
    load: impl Fn(Runtime, &Path) -> Result<T, Error>,
) -> Result<Launched<T>, Error> {
    plan::follow(settings, &MACHINE, |plan| {
        let engine = plan.engine;
        let runtime = Runtime::start(engine.device)?;
        let Export { name, folder } = export(plan, settings, progress)?;
        progress(Progress::Loading);
        let loaded = persist(runtime, |runtime| load(runtime, &folder));
        let loaded = loaded.map_err(|error| error.on(engine.device))?;
        tracing::info!("{name} runs on {engine}");
        Ok(Launched { name, engine, loaded })
    })
}

fn export(plan: Plan, settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Export, Error> {
    let settings = Settings { model: plan.model, ..settings.clone() };
    Export::ensure_for(plan.engine.target, &settings, progress)?.ok_or(Error::NothingToFetch)
}

/// CUDA graphs only save time, so a model that fails with them is tried without.
fn persist<T>(runtime: Runtime, load: impl Fn(Runtime) -> Result<T, Error>) -> Result<T, Error> {
    match (load(runtime), runtime.without_replays()) {
        (Err(Error::Inference(cause)), Some(plain)) => {
            tracing::warn!("trying again without CUDA graphs, because with them: {cause}");
            load(plain)
        }
        (outcome, _) => outcome,
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::Device;

    #[test]
    fn only_a_run_that_fails_with_cuda_graphs_is_tried_again() {
        let attempts = |device, error: fn() -> Error| {
            let replays = RefCell::new(Vec::new());
            let fail = |runtime: Runtime| {
                replays.borrow_mut().push(runtime.without_replays().is_some());
                Err::<(), _>(error())
            };
            persist(Runtime::new(device), fail).unwrap_err();
            replays.into_inner()
        };
        let refused = || Error::inference("it cannot be captured");
        assert_eq!(attempts(Device::Cuda, refused), [true, false]);
        assert_eq!(attempts(Device::TensorRt, refused), [false]);
        assert_eq!(attempts(Device::Cpu, refused), [false]);
        assert_eq!(attempts(Device::Cuda, || Error::bad_file("template", "it is empty")), [true]);
    }
}
