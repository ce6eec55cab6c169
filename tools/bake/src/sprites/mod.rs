//! Everything that moves, and the interface.

mod font;

pub fn bake(folder: &std::path::Path, prefix: &str) -> anyhow::Result<()> {
    crate::sheet::write(&font::sheets(), folder, prefix)
}
