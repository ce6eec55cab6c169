//! Any input, as a pasted link or as what one unpacks to, is refused or can be shared again.

#![no_main]

use std::{path::Path, sync::Arc};

use arctangutan::{
    link::{Challenge, Link},
    rules::Ticks,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let pasted = Link::parse(&text);
    assert!(pasted.is_err() || Link::is_meant_by(&text));
    [pasted, Link::from_contents(bytes)].into_iter().flatten().for_each(examine);
});

fn examine(link: Link) {
    let name = &*link.level.file_name;
    assert_eq!(Path::new(name).file_name(), Some(name.as_ref()), "it names no other folder");
    assert!(!name.starts_with('.') && !name.contains(char::is_control));

    let url = link.to_url("https://example.org/").expect("what was read can be written");
    let again = Link::parse(&url).expect("what was written can be read");
    assert_eq!((&*again.level.file_name, &again.level.text), (name, &link.level.text));
    assert_eq!(again.run, link.run);

    let loaded = link.level.parse();
    assert!(!loaded.diagnostics.to_string().contains('\x1b'), "text stays text in a terminal");
    if let (Some(level), Some(mut run)) = (loaded.level.map(Arc::new), link.run) {
        // Whatever level it was made on, and only its start.
        run.fingerprint = None;
        run.cut(Ticks(200));
        if let Ok(challenge) = Challenge::new(&run, &level) {
            assert_eq!(challenge.run.mismatch(&level), None);
        }
    }
}
