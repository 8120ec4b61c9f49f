//! Checks the borders that the architecture depends on, by reading the source.
#![allow(
    clippy::unwrap_used,
    reason = "clippy does not count the helpers of a test as a test"
)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

/// The top-level modules. Each may import only from those after it.
const LAYERS: [&str; 18] = [
    "start",
    "ui",
    "text",
    "platform",
    "household",
    "session",
    "store",
    "records",
    "coach",
    "player",
    "settings",
    "zoom",
    "language",
    "race",
    "pig",
    "tictactoe",
    "game",
    "typed",
];

/// The files and folders that are in no layer: the crate's roots, and the code for tests.
const UNCHECKED: [&str; 6] = ["lib", "main", "tests", "dev", "checks", "faults"];

/// A Rust path such as `ui::app::App`, as a list of its segments.
type RustPath = Vec<String>;

/// Every module that is checked, by its path from the crate's root.
type Modules = BTreeMap<RustPath, Module>;

/// What one source file refers to.
#[derive(Default)]
struct Module {
    /// Every path that it names, as written.
    paths: Vec<RustPath>,
    /// What it passes on with `pub use`, by the name that this gives it.
    exports: BTreeMap<String, RustPath>,
}

/// One of the items that a `use` brings in.
struct UsedItem {
    /// The name that the item goes by afterwards. It is empty for a `*`.
    name: String,
    path: RustPath,
}

/// One module's use of another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Import {
    importer: RustPath,
    imported: RustPath,
}

fn joined(path: &[String], segment: impl ToString) -> RustPath {
    let mut longer = path.to_vec();
    longer.push(segment.to_string());
    longer
}

/// The items in the part of a `use` that comes after `prefix`.
fn used_items(tree: &UseTree, prefix: &[String]) -> Vec<UsedItem> {
    match tree {
        UseTree::Path(segment) => used_items(&segment.tree, &joined(prefix, &segment.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|branch| used_items(branch, prefix))
            .collect(),
        UseTree::Name(item) => vec![UsedItem {
            name: item.ident.to_string(),
            path: joined(prefix, &item.ident),
        }],
        UseTree::Rename(item) => vec![UsedItem {
            name: item.rename.to_string(),
            path: joined(prefix, &item.ident),
        }],
        UseTree::Glob(_) => vec![UsedItem {
            name: String::new(),
            path: prefix.to_vec(),
        }],
    }
}

impl Module {
    fn read(file: &Path) -> Self {
        let source = fs::read_to_string(file).unwrap();
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(&source).unwrap());
        module
    }

    fn add_use(&mut self, statement: &ItemUse) {
        let is_private = matches!(statement.vis, Visibility::Inherited);
        for item in used_items(&statement.tree, &[]) {
            if is_private {
                self.paths.push(item.path);
            } else {
                self.exports.insert(item.name, item.path);
            }
        }
    }

    /// Counts a module within the file as part of the file, unless it holds the tests.
    fn add_inner_module(&mut self, item: &ItemMod) {
        if item.ident == "tests" {
            return;
        }
        let mut inner = Self::default();
        inner.visit_item_mod(item);
        self.exports.extend(inner.exports);
        for path in inner.paths {
            // In there, `super` is this very file.
            if path[0] != "super" {
                self.paths.push(path);
            }
        }
    }

    /// Whether one of `words` is a segment of a path that the module names.
    fn names_any(&self, words: &[&str]) -> bool {
        let mut segments = self.paths.iter().flatten();
        segments.any(|segment| words.contains(&segment.as_str()))
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(statement) => self.add_use(statement),
            Item::Mod(inner) => self.add_inner_module(inner),
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            let segments = path
                .segments
                .iter()
                .map(|segment| segment.ident.to_string());
            self.paths.push(segments.collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// Skips the path in `pub(in …)`, which is no import.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn all_modules() -> Modules {
    modules_in(Path::new("src"), &[])
}

/// The modules in and below `folder`, which is the folder of the module `parent`.
fn modules_in(folder: &Path, parent: &[String]) -> Modules {
    let mut modules = Modules::new();
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let stem = file.file_stem().unwrap().to_str().unwrap();
        if UNCHECKED.contains(&stem) {
            continue;
        }
        if file.is_dir() {
            modules.extend(modules_in(&file, &joined(parent, stem)));
        } else if stem == "mod" {
            modules.insert(parent.to_vec(), Module::read(&file));
        } else {
            modules.insert(joined(parent, stem), Module::read(&file));
        }
    }
    modules
}

/// The module that defines what the module `start` calls `path`, if it is another one of ours.
fn defining_module(modules: &Modules, start: &RustPath, path: &[String]) -> Option<RustPath> {
    let mut current = start.clone();
    for segment in path {
        let child = joined(&current, segment);
        if segment == "crate" {
            current.clear();
        } else if segment == "super" {
            current.pop();
        } else if modules.contains_key(&child) {
            current = child;
        } else if let Some(module) = modules.get(&current)
            && let Some(exported_from) = module.exports.get(segment)
            && exported_from.len() > 1
        {
            return defining_module(modules, &current, exported_from);
        } else {
            break;
        }
    }
    if current == *start || current.is_empty() {
        return None;
    }
    Some(current)
}

fn all_imports() -> BTreeSet<Import> {
    let modules = all_modules();
    let mut imports = BTreeSet::new();
    for (importer, module) in &modules {
        for path in &module.paths {
            if let Some(imported) = defining_module(&modules, importer, path) {
                imports.insert(Import {
                    importer: importer.clone(),
                    imported,
                });
            }
        }
    }
    imports
}

/// The index in [`LAYERS`] of the layer that a module belongs to.
fn depth(module: &RustPath) -> usize {
    LAYERS.iter().position(|layer| *layer == module[0]).unwrap()
}

#[test]
fn imports_run_down_the_layers() {
    let imports = all_imports();
    assert!(imports.len() > 100, "too few imports were recognised");

    let runs_upward = |import: &&Import| depth(&import.imported) < depth(&import.importer);
    let upward: Vec<&Import> = imports.iter().filter(runs_upward).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_files_import_each_other_however_far_round() {
    let mut imports = all_imports();
    // A module that imports nothing, or that nothing imports, is in no cycle. Taking the imports of
    // such modules away, again and again, leaves only the cycles.
    loop {
        let count_before = imports.len();
        let importers: BTreeSet<RustPath> = imports
            .iter()
            .map(|import| import.importer.clone())
            .collect();
        let imported: BTreeSet<RustPath> = imports
            .iter()
            .map(|import| import.imported.clone())
            .collect();
        imports.retain(|import| {
            imported.contains(&import.importer) && importers.contains(&import.imported)
        });
        if imports.len() == count_before {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}

/// Fails if a module outside `layers` names one of `words`, or if no module does.
fn assert_only_in(layers: &[&str], words: &[&str]) {
    let mut users = all_modules();
    users.retain(|_, module| module.names_any(words));
    assert!(
        !users.is_empty(),
        "{words:?} appear nowhere, so this check proves nothing"
    );

    let is_outside = |module: &&RustPath| !layers.contains(&module[0].as_str());
    let outside: Vec<&RustPath> = users.keys().filter(is_outside).collect();
    assert!(outside.is_empty(), "{outside:?}");
}

#[test]
fn only_the_window_knows_egui() {
    assert_only_in(&["start", "ui"], &["egui", "eframe", "egui_plot"]);
}

#[test]
fn only_the_store_touches_files() {
    assert_only_in(&["store"], &["fs", "File", "OpenOptions"]);
}

#[test]
fn from_the_records_down_there_is_no_clock_global_randomness_or_language() {
    let above_the_records = [
        "start",
        "ui",
        "text",
        "platform",
        "household",
        "session",
        "store",
    ];
    assert_only_in(
        &above_the_records,
        &["now", "system", "Instant", "SystemTime"],
    );
    assert_only_in(&["start"], &["make_rng", "SysRng"]);
    assert_only_in(&["text"], &["fluent_bundle"]);
}
