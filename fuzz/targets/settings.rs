//! Any text gives settings that can be saved.

#![no_main]

use arctangutan::store::Settings;

libfuzzer_sys::fuzz_target!(|text: &str| {
    arctangutan_fuzz::round_trip::<Settings>(text);
});
