//! The `pycon` examples in doc comments are doctests, for CPython as for pyspec.

use std::fs;
use std::path::Path;

use pyspec_oracle::process::{python_command, run};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{cpython, pyspec, text};

/// Each example of a Rust file, with the number of its first line.
fn examples_in(source: &str) -> Vec<(usize, String)> {
    fn doc_text(line: &str) -> Option<&str> {
        let line = line.trim_start();
        let text = line.strip_prefix("///").or_else(|| line.strip_prefix("//!"))?;
        Some(text.strip_prefix(' ').unwrap_or(text))
    }

    let lines: Vec<Option<&str>> = source.lines().map(doc_text).collect();
    let starts = (0..lines.len()).filter(|&index| lines[index] == Some("```pycon"));
    let example = |start: usize| {
        let body = lines[start + 1..].iter().map_while(|line| line.filter(|&line| line != "```"));
        (start + 2, body.flat_map(|line| [line, "\n"]).collect())
    };
    starts.map(example).collect()
}

/// Each example runs in a namespace of its own, from a file that is named after its place.
fn check_examples(interpreter: &Path) {
    let folder = TempDir::new().unwrap();
    let mut names = Vec::new();
    for entry in WalkDir::new("src").sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        for (line, example) in examples_in(&fs::read_to_string(&path).unwrap()) {
            let name = format!("{}:{line}", path.display()).replace('/', "|");
            fs::write(folder.path().join(&name), example).unwrap();
            names.push(name);
        }
    }
    assert!(!names.is_empty());

    let mut command = python_command(interpreter);
    let finished =
        run(command.args(["-m", "doctest"]).args(names).current_dir(&folder), b"").unwrap();
    assert!(finished.status.success(), "{}{}", text(&finished.stdout), text(&finished.stderr));
}

#[test]
fn examples_hold_on_cpython() {
    check_examples(cpython());
}

#[test]
fn examples_hold_on_pyspec() {
    check_examples(pyspec());
}
