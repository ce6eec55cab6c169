//! Everything that moves, and the interface.

mod bosses;
mod effects;
mod enemies;
mod hero;
mod interface;
mod metal;
mod props;
mod shots;
mod story;
mod studio;
mod weapons;

use std::path::Path;

use anyhow::{Result, ensure};

use self::studio::Sprite;

pub fn bake(folder: &Path, prefix: &str) -> Result<()> {
    let sprites = sprites();
    let sheets: Vec<_> = sprites.iter().map(Sprite::sheet).collect();
    crate::sheet::write(&sheets, folder, prefix)?;
    check(&sprites, folder)
}

fn sprites() -> Vec<Sprite> {
    let families = [
        hero::sprites,
        enemies::sprites,
        bosses::sprites,
        story::sprites,
        props::sprites,
        shots::sprites,
        weapons::sprites,
        effects::sprites,
        interface::sprites,
    ];
    families.iter().flat_map(|family| family()).collect()
}

/// Fails if any cell of a sheet in `folder` is empty or cut off.
fn check(sprites: &[Sprite], folder: &Path) -> Result<()> {
    let faults = sprites.iter().filter_map(|sprite| sprite.fault(folder).transpose());
    let faults: Vec<_> = faults.collect::<Result<_>>()?;
    ensure!(faults.is_empty(), "some sprites do not fit their cells:\n{}", faults.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shipped_frame_is_empty_or_cut_off() -> Result<()> {
        check(&sprites(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sprites"))
    }
}
