pub fn bake(folder: &std::path::Path, prefix: &str) -> anyhow::Result<()> {
    crate::sheet::write(&[], folder, prefix)
}
