//! How much of a graph each provider took.
#![expect(unsafe_code, reason = "ort does not wrap these calls")]

use std::{collections::BTreeMap, ffi::CStr, ptr};

use ort::{AsPointer, session::Session};

use crate::Error;

/// The session's setting that has the runtime keep count.
pub const RECORD: &str = "session.record_ep_graph_assignment_info";

/// Such as "CUDA took 300 of 1200, Tensorrt took 900 of 1200".
pub fn describe(session: &Session) -> Result<String, Error> {
    let mut shares = BTreeMap::<String, usize>::new();
    for (provider, operators) in parts(session)? {
        *shares.entry(provider.replace("ExecutionProvider", "")).or_default() += operators;
    }
    let all: usize = shares.values().sum();
    let share = |(provider, operators)| format!("{provider} took {operators} of {all}");
    Ok(Vec::from_iter(shares.into_iter().map(share)).join(", "))
}

/// The provider of each part of the graph, and how many operators that part has.
fn parts(session: &Session) -> ort::Result<Vec<(String, usize)>> {
    let (api, check) = (ort::api(), ort::Error::result_from_status);
    let (mut parts, mut count) = (ptr::null(), 0);
    // SAFETY: a call that succeeds has filled in its last arguments, with pointers into the
    // session, which outlives this function. `parts` then points to `count` of them.
    unsafe {
        check((api.Session_GetEpGraphAssignmentInfo)(session.ptr(), &mut parts, &mut count))?;
        let describe = |at| {
            let part = *parts.add(at);
            let (mut name, mut nodes, mut operators) = (ptr::null(), ptr::null(), 0);
            check((api.EpAssignedSubgraph_GetEpName)(part, &mut name))?;
            check((api.EpAssignedSubgraph_GetNodes)(part, &mut nodes, &mut operators))?;
            Ok((CStr::from_ptr(name).to_string_lossy().into_owned(), operators))
        };
        (0..count).map(describe).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Device,
        export::{GRAPH, Target},
        runtime::Runtime,
        tiny,
    };

    #[test]
    fn the_cpu_alone_takes_every_operator() {
        let export = tiny::export("nemotron", Target::Cpu(None));
        let session = Runtime::start(Device::Cpu).unwrap().open(&export.file(GRAPH)).unwrap();
        let text = describe(&session).unwrap();
        let (taken, all) = text.strip_prefix("CPU took ").unwrap().split_once(" of ").unwrap();
        assert!(taken == all && all.parse::<usize>().unwrap() > 50, "{text}");
    }
}
