//! Wide trees cost memory in proportion to their size. Their time is in tests/limits.

#![cfg(target_os = "linux")]

use crate::support::{Folder, PRUNETREE};

#[test]
fn mtdf_remembers_each_root_move_once_however_many_passes_it_makes() {
    let folder = Folder::new();
    // Rising leaves take a pass each. A million visits would take 100 MB if each were remembered.
    folder.write(
        "flat.tree",
        (1..=1500)
            .map(|leaf| format!("{leaf} "))
            .collect::<String>(),
    );
    let limited =
        "ulimit -d 50000; exec \"$0\" compare flat.tree --algorithm mtdf --order given --json";
    let found: serde_json::Value =
        serde_json::from_str(&folder.tool("sh", &["-c", limited, PRUNETREE]).out).unwrap();
    assert!(
        found["rows"][1]["value"] == 1500 && found["rows"][1]["visits"].as_u64() > Some(1_000_000)
    );
    let limited = "ulimit -d 50000; exec \"$0\" solve flat.tree --algorithm mtdf";
    assert!(
        folder
            .tool("sh", &["-c", limited, PRUNETREE])
            .out
            .contains("1500")
    );
}
