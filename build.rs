//! Rebuilds the game when a file that it embeds has changed, come or gone.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=routes");
    // In a checkout the game reads `levels/` itself, so editing a level shouldn't cost a rebuild.
    // The embedded levels are therefore copies, which a dev build renews along with their routes.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=levels");
    }
    let copies = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("levels");
    if copies.exists() {
        fs::remove_dir_all(&copies)?;
    }
    fs::create_dir(&copies)?;
    for entry in fs::read_dir("levels")? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), copies.join(entry.file_name()))?;
        }
    }
    Ok(())
}
