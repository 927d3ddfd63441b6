//! `pyspec-oracle bless` records what CPython does, and refuses what would not hold elsewhere.

use std::fs;
use std::process::Command;

use pyspec_oracle::case::Case;
use pyspec_oracle::process::{python_command, run};
use tempfile::TempDir;

use crate::{cpython, text};

/// A folder with one case in it.
struct Suite(TempDir);

impl Suite {
    fn new(program: &str) -> Self {
        let suite = Self(TempDir::new().unwrap());
        suite.write("case.py", program);
        suite
    }

    fn write(&self, name: &str, contents: &str) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    /// Checks the exit status, and that `remark` is printed.
    #[track_caller]
    fn bless(&self, args: &[&str], status: i32, remark: &str) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
        command.arg("bless").args(args).current_dir(&self.0).env("PYSPEC_PYTHON", cpython());
        let finished = run(&mut command, b"").unwrap();
        let printed = text(&finished.stdout) + &text(&finished.stderr);
        assert_eq!(finished.status.code(), Some(status), "{printed}");
        assert!(printed.contains(remark), "{printed}");
    }
}

#[test]
fn output_is_recorded_for_cases_and_not_for_helpers() {
    let suite = Suite::new("import _helper\nprint(_helper.VALUE)");
    suite.write("_helper.py", "VALUE = 6 * 7");
    suite.bless(&["."], 0, "0 unchanged, 1 written, 0 failed");
    assert_eq!(suite.read("case.out").unwrap(), "42\n");
    assert_eq!(fs::read_dir(&suite.0).unwrap().count(), 3);
    suite.bless(&["--check", "."], 0, "1 unchanged");
}

#[test]
fn an_ending_is_recorded_for_as_long_as_it_is_not_success() {
    let suite = Suite::new("print(1)\nraise ValueError('bad')");
    suite.bless(&["case.py"], 0, "written");
    assert_eq!(suite.read("case.end").unwrap(), "status: 1\nexception: ValueError: bad\n");

    suite.write("case.py", "print(1)");
    let failure =
        Case::new(&suite.0.path().join("case.py")).check(python_command(cpython())).unwrap_err();
    assert!(failure.to_string().contains("-[status: 1]"), "{failure}");
    suite.bless(&["case.py"], 0, "written");
    assert_eq!(suite.read("case.end"), None);
}

#[test]
fn check_reports_and_changes_nothing() {
    let suite = Suite::new("print(2)");
    suite.bless(&["--check", "."], 1, "not blessed");
    assert_eq!(suite.read("case.out"), None);

    suite.write("case.out", "1\n");
    suite.bless(&["--check", "."], 1, "-1\n+2");
    assert_eq!(suite.read("case.out").unwrap(), "1\n");

    suite.write("orphan.out", "");
    suite.bless(&["--check", "orphan.out"], 1, "orphan.py does not exist");
}

#[test]
fn output_that_would_not_hold_elsewhere_is_refused() {
    let cycle = "class A:\n  def __del__(self): print('gone')\na = A()\na.a = a\ndel a\n\
        kept = [[] for _ in range(300)]\nprint('end')";
    let refusals = [
        ("print(object())", "holds an address"),
        ("print(__file__)", "holds a path"),
        ("import os\nraise OSError(os.__file__)", "holds a path"),
        ("import sys\nprint(sys.getallocatedblocks() > 0)", "another allocator"),
        (cycle, "another collector threshold"),
        ("while True: print('x' * 9999)", "printed more than"),
    ];
    for (program, reason) in refusals {
        let suite = Suite::new(program);
        suite.bless(&["."], 1, reason);
        assert_eq!(suite.read("case.out"), None);
    }
}

#[test]
fn a_path_without_cases_is_an_error_of_usage() {
    Suite::new("").bless(&["absent"], 2, "absent");
}
