//! `pyspec-oracle portable` tells programs that rest on a detail from those that only seem to.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::{pyspec, text};

fn portable(folder: &Path, path: &str) -> (Option<i32>, String) {
    pyspec();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
    let output = command.args(["portable", path]).current_dir(folder).output().unwrap();
    (output.status.code(), text(&output.stdout) + &text(&output.stderr))
}

fn verdict_on(source: &str) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file.py"), source).unwrap();
    portable(folder.path(), "file.py")
}

#[test]
fn each_program_is_found_to_rest_on_its_choice_and_on_no_other() {
    let folder = TempDir::new().unwrap();
    let (mut expected, mut portable_count) = (Vec::new(), 0);
    for section in include_str!("portable_programs.txt").split("\n== ").skip(1) {
        let (heading, source) = section.split_once('\n').unwrap();
        let (name, verdict) = heading.split_once(": ").unwrap_or((heading, ""));
        fs::write(folder.path().join(format!("{name}.py")), source).unwrap();
        match verdict.rsplit_once(", ") {
            Some((choice, line)) => {
                expected.push(format!("./{name}.py: rests on {choice}: line {line}"))
            }
            None => portable_count += 1,
        }
    }
    expected.sort();
    let total = expected.len() + portable_count;
    expected.push(format!("{portable_count} of {total} programs are portable"));

    let (status, report) = portable(folder.path(), ".");
    let headlines = report.lines().filter(|line| !line.starts_with(' '));
    let found: Vec<_> = headlines.map(|it| it.split(" of the output").next().unwrap()).collect();
    assert_eq!((status, found.join("\n")), (Some(1), expected.join("\n")), "{report}");
}

#[test]
fn the_report_shows_the_first_line_that_changes() {
    let expected = "file.py: rests on set order: line 2 of the output changes if sets iterate \
        backwards\n  - {1, 2}\n  + {2, 1}\n";
    assert_eq!(verdict_on("print('same')\nprint({1, 2})\n"), (Some(1), expected.into()));
}

#[test]
fn the_status_tells_a_portable_program_from_one_that_cannot_be_judged() {
    assert_eq!(verdict_on("\u{feff}print(1)\r\n").0, Some(0));
    assert_eq!(verdict_on("import os\nos.abort()\n").0, Some(2));
    assert_eq!(portable(Path::new("."), "no such file.py").0, Some(2));
}
