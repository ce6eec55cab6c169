//! Any text gives progress that can be saved, and that merging with itself leaves as it is.

#![no_main]

use arctangutan::store::{Progress, Stored};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut progress: Progress = arctangutan_fuzz::round_trip(text);
    progress.absorb(progress.clone());
    let once = progress.clone();
    progress.absorb(once.clone());
    assert_eq!(progress, once);
});
