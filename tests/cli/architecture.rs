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

#[test]
fn no_sibling_files_import_each_other_in_a_circle() {
    let mut files = sources(Path::new("src"));
    files.retain(|(path, _)| !path.ends_with("mod.rs"));
    let imports = |(path, code): &(PathBuf, String), other: &Path| {
        let folder = path.parent().unwrap().iter().map(|part| format!("{}::", part.display()));
        let code = code.replace(&format!("crate::{}", folder.collect::<String>()), "super::");
        let name = other.file_stem().unwrap().to_str().unwrap();
        let names = |used: &str| match used.strip_prefix('{') {
            Some(list) => list.split(['}', ';']).next().unwrap().split(',').any(|one| one.trim() == name),
            None => used.split(|c: char| !c.is_alphanumeric() && c != '_').next() == Some(name),
        };
        code.split("super::").skip(1).any(names)
    };
    let mut edges = Vec::new();
    for file in &files {
        let siblings =
            files.iter().filter(|(other, _)| *other != file.0 && other.parent() == file.0.parent());
        edges.extend(siblings.filter(|(other, _)| imports(file, other)).map(|(other, _)| (&file.0, other)));
    }
    assert!(edges.len() > 100);
    // Imports of files that import nothing more fall away, until only circles are left.
    while let Some(end) = edges.iter().position(|(_, to)| edges.iter().all(|(from, _)| from != to)) {
        edges.swap_remove(end);
    }
    assert_eq!(edges, []);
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
