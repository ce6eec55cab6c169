//! What a worker runs: the other end of a `platform::Job`.

use std::{
    any::type_name,
    sync::{Arc, atomic::AtomicBool},
};

use wasm_bindgen::prelude::*;

use crate::{
    editor::{rating_job::Rate, solver_job::Solve},
    level,
    platform::Work,
    replay::Replay,
    shell::trials::par_job::Measure,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_percent(percent: usize);
}

/// Does the work of a job, and gives its output. It posts its progress as numbers.
#[wasm_bindgen]
pub fn work(kind: &str, work: &str) -> Result<String, JsError> {
    let kinds = [run_if::<Solve>, run_if::<Rate>, run_if::<Measure>];
    kinds.iter().find_map(|run| run(kind, work)).ok_or_else(|| JsError::new("no such work"))
}

fn run_if<W: Work>(kind: &str, work: &str) -> Option<String> {
    if kind != type_name::<W>() {
        return None;
    }
    let work: W = ron::from_str(work).ok()?;
    ron::to_string(&work.run(&AtomicBool::new(false), &post_percent)).ok()
}

/// What the `trace` command prints for a level and a replay.
#[wasm_bindgen]
pub fn trace(level: &str, replay: &str) -> Result<String, JsError> {
    let (level, mut rows) = (level::parse("level.ron", level).into_result()?, Vec::new());
    Replay::parse("replay.ron", replay)?.trace(&Arc::new(level), false, &mut rows)?;
    Ok(String::from_utf8(rows)?)
}
