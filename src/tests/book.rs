//! The book's examples print their records, on CPython as on pyspec.

use std::fs;
use std::path::Path;

use pyspec_oracle::process::{python_command, run};
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

/// Whether the tool found all well, and its report.
fn check(interpreter: &Path, arguments: &[&str]) -> (bool, String) {
    let mut command = python_command(interpreter);
    let finished =
        run(command.arg("src/xtask/tools/book_examples.py").args(arguments), b"").unwrap();
    (finished.status.success(), text(&finished.stdout) + &text(&finished.stderr))
}

#[test]
fn examples_hold_on_cpython() {
    let (holds, report) = check(cpython(), &[]);
    assert!(holds, "{report}");
}

fn assert_holds_on_pyspec(path: &str) {
    let (holds, report) = check(pyspec(), &["--oracle", env!("CARGO_BIN_EXE_pyspec-oracle"), path]);
    assert!(holds, "{report}");
}

#[test]
fn examples_and_figures_hold_on_pyspec() {
    assert_holds_on_pyspec("mdbook/src");
}

#[test]
fn each_opcode_is_emitted_by_its_line_on_pyspec() {
    assert_holds_on_pyspec("mdbook/opcodes.toml");
}

#[test]
fn an_example_fails_on_the_interpreter_that_prints_something_else() {
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("page.md");
    let path = page.to_str().unwrap();
    fs::write(&page, "```python\nimport sys\nprint(sys.implementation.name)\n```\n").unwrap();

    assert!(check(pyspec(), &["--record", path]).1.contains("writes records"));
    assert!(check(cpython(), &["--record", path]).0 && check(cpython(), &[path]).0);
    let (holds, report) = check(pyspec(), &[path]);
    assert!(!holds && report.contains("page.md:1: pyspec differs"), "{report}");

    fs::write(&page, fs::read_to_string(&page).unwrap().replace("cpython", "pyspec")).unwrap();
    let (holds, report) = check(cpython(), &[path]);
    assert!(!holds && report.contains("page.md:1: cpython differs"), "{report}");
}
