//! The borders that the architecture depends on.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Each source file that is not a test, by its path below `src`, without its comments.
fn sources(folder: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path)?);
        } else {
            let text = fs::read_to_string(&path)?;
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            found.push((path.components().skip(1).collect(), code));
        }
    }
    Ok(found)
}

/// The files outside `homes` that use one of `words`.
fn trespassers(words: &[&str], homes: &[&str]) -> io::Result<Vec<PathBuf>> {
    let uses =
        |code: &str| code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word));
    let (inside, outside): (Vec<_>, Vec<_>) = (sources(Path::new("src"))?.into_iter())
        .filter_map(|(path, code)| uses(&code).then_some(path))
        .partition(|path| homes.iter().any(|home| path.starts_with(home)));
    assert!(!inside.is_empty(), "{words:?} appear nowhere, so this check proves nothing");
    Ok(outside)
}

const NONE: [PathBuf; 0] = [];

#[test]
fn only_the_ui_knows_egui() {
    assert_eq!(trespassers(&["egui", "eframe", "egui_plot"], &["ui"]).unwrap(), NONE);
}

#[test]
fn only_the_store_touches_files() {
    assert_eq!(trespassers(&["fs", "File", "OpenOptions"], &["store"]).unwrap(), NONE);
}

#[test]
fn only_the_launch_draws_on_global_randomness() {
    assert_eq!(trespassers(&["make_rng", "SysRng"], &["launch.rs"]).unwrap(), NONE);
}
