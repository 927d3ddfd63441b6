//! The stages of compilation are CPython's, and `pyspec-oracle show` prints them.

use std::fs;
use std::path::Path;
use std::process::Command;

use pyspec_oracle::process::{python_command, run};
use pyspec_oracle::setup;
use pyspec_oracle::show::{STAGES_PY, stage_names};
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

const PROGRAM: &str = "\
import os
def f[T](x: T, *rest):
    try:
        return lambda: x in {'a', 'b', 'é'}
    finally:
        print(1 + 2, os.sep)
";

/// The exit status, output and errors of `show` on a file with these contents.
fn show(source: &str, stage: &str, format: &str) -> (Option<i32>, String, String) {
    pyspec();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file.py"), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
    command.args(["show", "file.py", "--stage", stage, "--format", format]).current_dir(&folder);
    let finished = run(&mut command, b"").unwrap();
    (finished.status.code(), text(&finished.stdout), text(&finished.stderr))
}

fn output_of(command: &mut Command, input: &str) -> String {
    let finished = run(command, input.as_bytes()).unwrap();
    assert!(finished.status.success(), "{}", text(&finished.stderr));
    text(&finished.stdout)
}

#[test]
fn the_stages_that_cpython_exposes_are_the_same() {
    let main = "import sys\n\
        print(show(sys.stdin.buffer.read(), 'file.py', sys.argv[1], sys.argv[2] == 'json'))";
    let script = format!("{STAGES_PY}\n{main}");
    for stage in ["tokens", "ast", "symtable", "code"] {
        for format in ["text", "json"] {
            let mut command = python_command(cpython());
            let expected = output_of(command.args(["-c", &script, stage, format]), PROGRAM);
            assert_eq!(show(PROGRAM, stage, format), (Some(0), expected, String::new()));
        }
    }
}

#[test]
fn a_pass_is_shown_as_a_difference() {
    let expected = "\
<module> (line 1): optimize_basic_blocks
  block 0:
       0  RESUME 0
-      1  LOAD_SMALL_INT 1
-      1  LOAD_SMALL_INT 2
-      1  BINARY_OP 0
+     --  NOP
+     --  NOP
+      1  LOAD_SMALL_INT 3
       1  STORE_NAME 0 (x)
       1  LOAD_CONST 2 (None)
       1  RETURN_VALUE
";
    assert_eq!(show("x = 1 + 2\n", "optimize_basic_blocks", "text").1, expected);
}

#[test]
fn each_pass_starts_from_the_output_of_the_last() {
    let check = "import json, sys\n\
        steps = json.load(sys.stdin)\n\
        pairs = [(a, b) for a, b in zip(steps, steps[1:]) if b['stage'] != 'codegen']\n\
        print(len(pairs) > 10, all(a['after'] == b['before'] != b['after'] for a, b in pairs))";
    let steps = show(PROGRAM, "passes", "json").1;
    assert_eq!(output_of(python_command(cpython()).args(["-c", check]), &steps), "True True\n");
}

#[test]
fn a_refused_file_gets_its_syntax_error() {
    for stage in ["ast", "symtable", "codegen", "code"] {
        let (status, stdout, stderr) = show("x = (1,\n", stage, "text");
        assert_eq!((status, stdout.as_str()), (Some(1), ""));
        assert!(stderr.starts_with("  File \"file.py\", line 1\n"), "{stderr}");
        assert!(stderr.ends_with("SyntaxError: '(' was never closed\n"), "{stderr}");
    }
}

#[test]
fn an_unknown_stage_is_answered_with_the_known_ones() {
    let (status, _, stderr) = show("", "bytecode", "text");
    assert_eq!(status, Some(2));
    assert!(stage_names().iter().all(|name| stderr.contains(name)), "{stderr}");
}

#[test]
fn library_modules_have_the_tokens_trees_and_code_of_cpython() {
    let library = setup::library(pyspec()).unwrap();
    let files = ["annotationlib.py", "asyncio/tasks.py", "contextlib.py", "string"];
    let digests = |interpreter: &Path| {
        let mut command = python_command(interpreter);
        command.args(["-c", include_str!("stage_digests.py")]).args(files);
        output_of(command.current_dir(&library), "")
    };
    let expected = digests(cpython());
    assert!(expected.lines().count() >= files.len() && !expected.contains("Error"), "{expected}");
    assert_eq!(digests(pyspec()), expected);
}
