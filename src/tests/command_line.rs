//! pyspec's command line gives the output, errors and exit status of CPython's.

use std::fs;
use std::path::Path;

use pyspec_oracle::process::{python_command, run};
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

const FILES: [(&str, &[u8]); 9] = [
    (
        "show.py",
        b"import sys\nprint(__name__, sys.argv, sys.path[0], __spec__ and __spec__.name)\n",
    ),
    ("unclosed.py", b"print('before')\nx = (1,\n"),
    ("misplaced.py", b"def f():\n    pass\nreturn 1\n"),
    ("indented.py", b"if 1:\npass\n"),
    ("undecodable.py", b"print('\xe9')\n"),
    ("latin1.py", b"# coding: latin-1\nprint('\xe9')\n"),
    (
        "chained.py",
        b"def f(d):\n    try:\n        d['k']\n    except KeyError:\n        1 / 0\nf({})\n",
    ),
    ("package/__init__.py", b""),
    ("package/__main__.py", b"import sys\nprint(__name__, __package__, sys.argv)\n"),
];

/// Runs both interpreters among [`FILES`]. The status is given too, so that a mistake in a test
/// cannot pass as two equal failures.
#[track_caller]
fn same_with_input(args: &[&str], input: &str, status: i32) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("package")).unwrap();
    for (name, contents) in FILES {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let observe = |interpreter: &Path| {
        let mut command = python_command(interpreter);
        let finished = run(command.args(args).current_dir(&folder), input.as_bytes()).unwrap();
        let stderr = text(&finished.stderr).replace(interpreter.to_str().unwrap(), "python");
        (finished.status.code(), text(&finished.stdout), stderr)
    };
    let expected = observe(cpython());
    assert_eq!(expected.0, Some(status), "CPython gave {expected:?}");
    assert_eq!(observe(pyspec()), expected, "for {args:?}");
}

#[track_caller]
fn same(args: &[&str], status: i32) {
    same_with_input(args, "", status);
}

#[test]
fn a_file_gets_the_arguments_after_it() {
    same(&["show.py", "-c", "two words"], 0);
    same(&["-B", "--", "show.py"], 0);
}

#[test]
fn a_command_gets_the_arguments_after_it() {
    same(&["-c", "import sys; print(sys.argv, repr(sys.path[0]))", "-V", "x"], 0);
    same(&["-Bc", "  print(1)\n  print(2)"], 0);
}

#[test]
fn a_module_package_or_folder_runs_as_main() {
    same(&["-m", "show", "x"], 0);
    same(&["-m", "package", "x"], 0);
    same(&["package"], 0);
}

#[test]
fn a_program_is_read_from_standard_input() {
    same_with_input(&[], "import sys\nprint(sys.argv, __file__)\n", 0);
    same_with_input(&["-", "x"], "import sys\nprint(sys.argv)\n", 0);
    same_with_input(&[], "print(1)\nundefined\n", 1);
    same_with_input(&[], "1 +\n", 1);
}

#[test]
fn a_program_reads_standard_input() {
    same_with_input(&["-c", "print(input('> ')); input()"], "one\n", 1);
}

#[test]
fn what_is_missing_is_named() {
    same(&["absent.py"], 2);
    same(&["-m", "absent"], 1);
    same(&["."], 1);
}

#[test]
fn a_syntax_error_stops_the_whole_file() {
    for file in ["unclosed.py", "misplaced.py", "indented.py", "undecodable.py"] {
        same(&[file], 1);
    }
    same(&["-c", "print 1"], 1);
}

#[test]
fn a_file_declares_its_encoding() {
    same(&["latin1.py"], 0);
}

#[test]
fn an_uncaught_exception_prints_a_traceback() {
    same(&["chained.py"], 1);
    same(&["-c", "prnt(1)"], 1);
    same(&["-c", "raise ExceptionGroup('both', [ValueError(1), TypeError(2)])"], 1);
}

#[test]
fn system_exit_sets_the_status() {
    for (argument, status) in [("", 0), ("None", 0), ("3", 3), ("-1", 255), ("256", 0), ("'no'", 1)]
    {
        same(&["-c", &format!("raise SystemExit({argument})")], status);
    }
}

#[test]
fn a_failure_to_flush_at_exit_sets_the_status() {
    let program = "import sys\nclass Stuck:\n  def flush(self): 1 / 0\nsys.stdout = Stuck()";
    same(&["-c", program], 120);
}

#[test]
fn options_reach_the_program() {
    let program = "'doc'\nimport sys\nassert print(1) is None\nprint(__doc__, sys.warnoptions)";
    same(&["-OO", "-W", "error", "-c", program], 0);
    same(&["-c", "1 is 1"], 0);
    same(&["-Werror", "-c", "1 is 1"], 1);
}

#[test]
fn the_version_is_pythons() {
    same(&["-V"], 0);
}

/// The wording of the usage is our own.
#[test]
fn usage_goes_to_the_same_stream_with_the_same_status() {
    for option in ["--help", "-Z", "--unknown", "-c"] {
        let [expected, actual] = [cpython(), pyspec()].map(|interpreter| {
            let finished = run(python_command(interpreter).arg(option), b"").unwrap();
            let has_usage = |stream| text(stream).contains("usage: ");
            (finished.status.code(), has_usage(&finished.stdout), has_usage(&finished.stderr))
        });
        assert_eq!(actual, expected, "for {option}");
    }
}
