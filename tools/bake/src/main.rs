//! Draws and synthesises everything under `assets/`.
//!
//! `bake` makes it all. `bake sprites` makes one part, and `bake sprites hero` only the files of
//! that part whose names start with `hero`.

mod font;
mod scenery;
mod sheet;
mod sound;
mod sprites;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let mut arguments = std::env::args().skip(1);
    let (part, prefix) = (arguments.next(), arguments.next().unwrap_or_default());
    let parts =
        part.as_deref().map_or(vec!["sprites", "scenery", "font", "sound"], |part| vec![part]);
    for part in parts {
        let bake = match part {
            "sprites" => sprites::bake,
            "scenery" => scenery::bake,
            "font" => font::bake,
            "sound" => sound::bake,
            _ => bail!("`{part}` is not a part; the parts are sprites, scenery, font and sound"),
        };
        let folder = assets.join(part);
        std::fs::create_dir_all(&folder)?;
        bake(&folder, &prefix)?;
    }
    Ok(())
}
