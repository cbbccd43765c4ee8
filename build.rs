//! Rebuilds when a level or asset is added or removed, since both folders are embedded.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!(
            "cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}/scripts/windows.manifest",
            env!("CARGO_MANIFEST_DIR")
        );
    }
}
