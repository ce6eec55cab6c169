//! Long work in a worker, which runs a second copy of the program. `web::worker` is its other end.

use std::{any::type_name, marker::PhantomData};

use wasm_bindgen::prelude::*;

use crate::platform::{Stopped, Work};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = Job)]
    type Worker;
    #[wasm_bindgen(constructor, js_class = Job)]
    fn new(kind: &str, work: &str) -> Worker;
    #[wasm_bindgen(method, getter)]
    fn percent(this: &Worker) -> usize;
    #[wasm_bindgen(method, getter)]
    fn output(this: &Worker) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Worker) -> Option<String>;
    #[wasm_bindgen(method)]
    fn stop(this: &Worker);
}

pub struct Job<W: Work>(Worker, PhantomData<fn() -> W>);

impl<W: Work> Job<W> {
    pub fn spawn(work: W) -> Self {
        let work = ron::to_string(&work).expect("work is plain data");
        Self(Worker::new(type_name::<W>(), &work), PhantomData)
    }

    pub fn percent(&self) -> usize {
        self.0.percent()
    }

    /// Ends the work with no output, since a worker that is busy hears nothing.
    pub fn cancel(&self) {
        self.0.stop();
    }

    pub fn poll(&mut self) -> Option<Result<W::Output, Stopped>> {
        match self.0.output() {
            Some(output) => Some(Ok(ron::from_str(&output).expect("the same program wrote it"))),
            None => self.0.failure().map(|why| Err(Stopped(why))),
        }
    }
}

impl<W: Work> Drop for Job<W> {
    fn drop(&mut self) {
        self.cancel();
    }
}
