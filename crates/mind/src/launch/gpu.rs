//! The machine's NVIDIA GPU, as its driver's own tool describes it.

use std::{io::ErrorKind, process::Command};

use crate::settings::variable;

const MEBIBYTE: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Gpu {
    pub name: String,
    /// CUDA's compute capability.
    pub capability: f32,
    /// In bytes. One that shares the machine's memory does not say.
    pub free: Option<u64>,
}

/// None if the machine has no driver. An error is in the driver's words.
pub type Found = Result<Option<Gpu>, String>;

/// The one that CUDA calls device 0.
pub fn find() -> Found {
    ask("nvidia-smi", variable("CUDA_VISIBLE_DEVICES").as_deref())
}

fn ask(program: &str, visible: Option<&str>) -> Found {
    let first = visible.and_then(|list| list.split(',').next()).unwrap_or("0").trim();
    let query = ["--query-gpu=name,compute_cap,memory.free", "--format=csv,noheader,nounits"];
    match Command::new(program).args(query).arg(format!("--id={first}")).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(format!("nvidia-smi cannot be run ({error})")),
        Ok(output) => parse(&String::from_utf8_lossy(&[output.stdout, output.stderr].concat())),
    }
}

fn parse(answer: &str) -> Found {
    let gpu = |line: &str| {
        let mut fields = line.rsplitn(3, ',').map(str::trim);
        let free = fields.next()?.parse::<u64>().ok().map(|free| free * MEBIBYTE);
        let capability = fields.next()?.parse().ok()?;
        Some(Gpu { name: fields.next()?.to_owned(), capability, free })
    };
    let complaint = || format!("nvidia-smi says “{}”", answer.trim());
    answer.lines().find_map(gpu).map(Some).ok_or_else(complaint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_a_gpu_or_a_complaint() {
        let gpu =
            |name: &str, capability, free| Ok(Some(Gpu { name: name.into(), capability, free }));
        assert_eq!(parse("NVIDIA L4, 8.9, 22000\n"), gpu("NVIDIA L4", 8.9, Some(22000 << 20)));
        assert_eq!(parse("NVIDIA GB10, 12.1, [N/A]\n"), gpu("NVIDIA GB10", 12.1, None));
        assert_eq!(
            parse("No devices were found\n").unwrap_err(),
            "nvidia-smi says “No devices were found”"
        );
    }

    #[test]
    fn a_machine_without_the_tool_has_no_gpu() {
        assert_eq!(ask("/nowhere/nvidia-smi", None), Ok(None));
    }

    #[test]
    fn the_first_visible_device_is_asked_about() {
        let asked = |visible| ask("echo", visible).unwrap_err();
        assert!(asked(None).ends_with("--id=0”"));
        assert!(asked(Some("GPU-b2, 0")).ends_with("--id=GPU-b2”"));
    }
}
