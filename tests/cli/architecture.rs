//! The rules of `docs/architecture.md` that the compiler does not keep.

use std::fs;
use std::path::{Path, PathBuf};

/// Each file's path under `src`, and its code without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        _ if ["tests", "fuzz", "conformance"].iter().any(|name| path.file_stem().unwrap() == *name) => {
            Vec::new()
        }
        Ok(text) => vec![(
            path.strip_prefix("src").unwrap().to_owned(),
            text.split("mod tests {").next().unwrap().to_owned(),
        )],
        Err(_) => sources(&path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn imports_point_one_way() {
    let crate_layers = "cli gui class packs lab export profile levels games training experiment terminal record search external \
                        picture files engine jobs words assets platform";
    for (root, layers) in
        [("", crate_layers), ("gui", "window scenes screens frame sound input board ui app")]
    {
        let layers: Vec<_> = layers.split_whitespace().collect();
        for (path, code) in sources(&Path::new("src").join(root)) {
            let room = path
                .strip_prefix(root)
                .unwrap()
                .iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap()
                .trim_end_matches(".rs");
            for above in &layers[..layers.iter().position(|layer| *layer == room).unwrap_or(0)] {
                let import = format!("crate::{root}::{above}::").replace("::::", "::");
                assert!(!code.contains(&import), "{path:?} imports {above}");
            }
        }
    }
}

/// Our stand-in for `inventory` collects nothing, which would silently break any crate that reads its lists.
#[test]
fn only_bevys_reflection_uses_the_patched_inventory() {
    let lock = fs::read_to_string("Cargo.lock").unwrap();
    let users = lock.split("[[package]]").filter(|package| package.contains("\n \"inventory"));
    assert_eq!(Vec::from_iter(users.map(|package| package.split('"').nth(1).unwrap())), ["bevy_reflect"]);
}

#[test]
fn only_the_platform_reaches_the_machine() {
    let doors = [
        "std::fs",
        "std::thread",
        "std::process::C",
        "time::Instant",
        "web_time",
        ".exists()",
        ".is_file()",
        ".is_dir()",
    ];
    for (path, code) in sources(Path::new("src")).iter().filter(|(path, _)| !path.starts_with("platform")) {
        assert_eq!(doors.iter().find(|door| code.contains(*door)), None, "{path:?}");
    }
}
