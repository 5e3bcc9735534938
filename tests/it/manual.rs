//! The manual's commands run, its links lead somewhere, and the Rust examples work.

use std::path::{Path, PathBuf};

use crate::support::{Folder, PRUNETREE};

fn pages() -> Vec<(PathBuf, String)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [top.to_owned(), top.join("docs")]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let pages = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
#[ignore = "needs all that the manual uses"]
fn every_sh_block_runs() {
    let mut blocks = 0;
    for (_, text) in pages() {
        let folder = Folder::new();
        for block in text
            .split("```sh\n")
            .skip(1)
            .filter_map(|rest| rest.split("```").next())
        {
            folder.tool(
                "bash",
                &[
                    "-euo",
                    "pipefail",
                    "-c",
                    &format!("prunetree() {{ \"$0\" \"$@\"; }}\n{block}"),
                    PRUNETREE,
                ],
            );
            blocks += 1;
        }
    }
    assert!(blocks > 10);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.starts_with("http"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let content = std::fs::read(&target)
                .unwrap_or_else(|_| panic!("{} links to {link}", path.display()));
            let title = format!("# {}\n", heading.replace('-', " "));
            assert!(
                heading.is_empty()
                    || String::from_utf8_lossy(&content)
                        .to_lowercase()
                        .replace('-', " ")
                        .contains(&title),
                "{link}"
            );
        }
    }
}

/// `cargo test` builds the examples beside the command.
#[test]
#[ignore = "needs Graphviz"]
fn the_rust_examples_write_their_files() {
    let folder = Folder::new();
    let run = |name: &str| {
        folder
            .tool(
                Path::new(PRUNETREE)
                    .with_file_name("examples")
                    .join(name)
                    .to_str()
                    .unwrap(),
                &[],
            )
            .out
    };
    assert!(run("record").contains("3    (6, inf) returns 4 (upper)"));
    // Nim is won by leaving two equal heaps.
    assert_eq!(run("nim"), "value 1, by c2\n");
    assert_eq!(folder.names().len(), 2 + 9);
    folder.tool("dot", &["-Tsvg", "bags.dot", "nim.dot"]);
}
