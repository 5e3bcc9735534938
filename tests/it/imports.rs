//! Imports point one way: between modules as docs/architecture.md says, and inside each with no
//! circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use prunetree::petgraph::algo::toposort;
use prunetree::petgraph::graph::Graph;

const TOP: &str = env!("CARGO_MANIFEST_DIR");

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect()
}

/// The Rust files in `path`, or `path` itself.
fn files(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries(path)
            .iter()
            .flat_map(|entry| files(entry))
            .collect(),
        false => vec![path.to_owned()],
    }
}

/// A file's code, without its comments and its unit tests.
fn code(file: &Path) -> String {
    let source = fs::read_to_string(file).unwrap();
    let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The names that follow `prefix`, alone or in braces.
fn named_after(code: &str, prefix: &str) -> BTreeSet<String> {
    let first_word = |text: &str| {
        text.trim()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
            .to_owned()
    };
    let names = code
        .split(prefix)
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list
                .split('}')
                .next()
                .unwrap()
                .split(',')
                .map(first_word)
                .collect(),
            None => vec![first_word(rest)],
        });
    names.filter(|name| !name.is_empty()).collect()
}

/// What a file of `module`, or a folder in it, imports from the others.
fn siblings_used(path: &Path, module: &str) -> BTreeSet<String> {
    let prefix = match path.is_dir() {
        true => format!("crate::{module}::"),
        false => "super::".to_owned(),
    };
    let used = |file: PathBuf| named_after(&code(&file), &prefix);
    files(path).into_iter().flat_map(used).collect()
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let page = fs::read_to_string(format!("{TOP}/docs/architecture.md")).unwrap();
    let rows = page
        .split("| In `src/` |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|row| !row.is_empty());
    let layers: Vec<_> = rows
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .collect();
    for module in entries(&Path::new(TOP).join("src")) {
        if ["lib", "main"].contains(&name(&module)) {
            continue;
        }
        let rank = layers.iter().position(|layer| *layer == name(&module));
        let rank = rank.unwrap_or_else(|| panic!("the table lacks {}", name(&module)));
        for file in files(&module) {
            for used in named_after(&code(&file), "crate::") {
                assert!(
                    layers[..=rank].contains(&used.as_str()),
                    "{} imports `{used}`",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_files_of_a_module_import_each_other_in_no_circle() {
    let all = files(&Path::new(TOP).join("src"));
    let roots = all.iter().filter(|file| name(file) == "mod");
    for module in roots.filter_map(|file| file.parent()) {
        let files: Vec<_> = entries(module)
            .into_iter()
            .filter(|file| name(file) != "mod")
            .collect();
        let mut graph = Graph::<&Path, ()>::new();
        let nodes: BTreeMap<_, _> = files
            .iter()
            .map(|file| (name(file), graph.add_node(file)))
            .collect();
        for file in &files {
            for used in siblings_used(file, name(module)) {
                // Going through `mod.rs` would hide a circle.
                let sibling = nodes.get(used.as_str());
                let sibling = sibling.unwrap_or_else(|| {
                    panic!("{} should name the file of `{used}`", file.display())
                });
                graph.add_edge(nodes[name(file)], *sibling, ());
            }
        }
        if let Err(circle) = toposort(&graph, None) {
            panic!(
                "{} is in a circle of imports",
                graph[circle.node_id()].display()
            );
        }
    }
}

#[test]
fn the_app_knows_nothing_of_the_server() {
    for file in entries(&Path::new(TOP).join("src/app")) {
        let code = code(&file);
        assert!(
            !code.contains("axum") && !code.contains("tokio"),
            "{}",
            file.display()
        );
    }
}
