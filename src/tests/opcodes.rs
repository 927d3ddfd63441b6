//! `pyspec-oracle opcodes`, and through it the observed dispatcher.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use pyspec_oracle::opcodes::Counts;
use tempfile::TempDir;

use crate::pyspec;

fn count(source: &str) -> BTreeMap<String, u64> {
    pyspec();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file.py"), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
    command.args(["opcodes", "--append", "counts", "file.py"]).current_dir(&folder);
    assert!(command.status().unwrap().success());
    let line = fs::read(folder.path().join("counts")).unwrap();
    serde_json::from_slice::<Counts>(&line).unwrap().opcodes
}

#[test]
fn an_instruction_whose_guard_fails_counts_as_the_general_one() {
    let hot = "def add(a, b):\n    return a + b\nfor i in range(50):\n    add(i, 1)\n";
    let (before, after) = (count(hot), count(&format!("{hot}add('a', 'b')\n")));
    assert_eq!(before["BINARY_OP"] + before["BINARY_OP_ADD_INT"], 50);
    assert_eq!(after["BINARY_OP_ADD_INT"], before["BINARY_OP_ADD_INT"]);
    assert_eq!(after["BINARY_OP"], before["BINARY_OP"] + 1);
}

#[test]
fn prefixes_count_and_the_library_does_not() {
    let names: String = (0..260).map(|index| format!("name{index} = 0\n")).collect();
    let counts = count(&format!("import colorsys\n{names}"));
    assert_eq!((counts["STORE_NAME"], counts["EXTENDED_ARG"]), (261, 5));
}
