//! Imports point one way: the way that docs/architecture.md says.

use std::path::{Path, PathBuf};

fn files(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(top.join("docs/architecture.md")).unwrap();
    let rows = page.split("| In `src/` |").nth(1).unwrap().lines().skip(2).take_while(|row| !row.is_empty());
    let layers: Vec<_> =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    for entry in std::fs::read_dir(top.join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(layers.contains(&name) || ["lib", "main"].contains(&name), "the table lacks {name}");
    }
    for (rank, layer) in layers.iter().enumerate() {
        for file in files(top.join("src").join(layer)) {
            // The two macros live at the crate's root, as exported macros must.
            let source = std::fs::read_to_string(&file).unwrap().replace("$crate::", "");
            for used in source
                .split("crate::")
                .skip(1)
                .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
            {
                assert!(
                    layers[..=rank].contains(&used) || ["say", "error"].contains(&used),
                    "{} imports `{used}`",
                    file.display()
                );
            }
        }
    }
}
