//! Rebuilds when a level or asset is added or removed, since both folders are embedded.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
