//! Rebuilds the game when a file that it embeds has changed, come or gone.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=routes");
}
