//! pyspec can stand in for CPython under programs that use the library.

use std::fs;
use std::path::{Path, PathBuf};

use pyspec_oracle::process::{python_command, run};
use tempfile::tempdir;

use crate::{cpython, pyspec, text};

fn script(name: &str) -> String {
    format!("{}/src/tests/drop_in/{name}.py", env!("CARGO_MANIFEST_DIR"))
}

/// The output of a run that has to succeed. It may cache the library's code, as users' runs do.
#[track_caller]
fn output(interpreter: &Path, args: &[&str], input: &[u8]) -> Vec<u8> {
    let mut command = python_command(interpreter);
    let finished = run(command.env_remove("PYTHONDONTWRITEBYTECODE").args(args), input).unwrap();
    let (out, err) = (text(&finished.stdout), text(&finished.stderr));
    assert!(finished.status.success(), "{} {args:?}:\n{out:.2000}\n{err}", interpreter.display());
    finished.stdout
}

#[track_caller]
fn same(args: &[&str]) {
    let [expected, found] = [cpython(), pyspec()].map(|it| text(&output(it, args, b"")));
    assert_eq!(found.lines().count(), expected.lines().count(), "{found:.2000}");
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "compiles the whole library: use --release")]
fn every_module_imports_unless_the_manual_says_that_it_is_left_out() {
    let [expected, found] =
        [cpython(), pyspec()].map(|it| text(&output(it, &[&script("imports")], b"")));
    let manual = include_str!("../../docs/library.md");
    for line in found.lines().filter(|&line| expected.lines().all(|it| it != line)) {
        let (_, missing) = line.split_once(' ').unwrap();
        assert!(manual.contains(&format!("`{missing}`")), "{line}");
    }
}

#[test]
fn unicode_data_agrees() {
    same(&[&script("code_points"), if cfg!(debug_assertions) { "701" } else { "1" }]);
}

#[test]
fn a_seed_gives_the_same_numbers() {
    same(&[&script("seeds")]);
}

#[test]
fn pickles_cross_in_both_directions() {
    for (writer, reader) in [(cpython(), pyspec()), (pyspec(), cpython())] {
        let pickles = output(writer, &[&script("pickles"), "dump"], b"");
        assert_eq!(output(reader, &[&script("pickles"), "load"], &pickles), b"012345");
    }
}

#[test]
fn tasks_threads_and_processes_finish() {
    same(&[&script("concurrency")]);
}

#[test]
fn the_prompt_edits_remembers_and_can_be_interrupted() {
    output(cpython(), &[&script("prompt"), pyspec().to_str().unwrap()], b"");
}

#[test]
fn a_zip_file_runs_as_a_program() {
    let folder = tempdir().unwrap();
    let [source, archive] =
        ["app", "app.pyz"].map(|it| format!("{}/{it}", folder.path().display()));
    fs::create_dir(&source).unwrap();
    fs::write(
        format!("{source}/__main__.py"),
        "import sys; print(__file__, sys.argv, sys.path[0])",
    )
    .unwrap();
    output(cpython(), &["-m", "zipapp", "--compress", &source], b"");
    same(&[&archive, "argument"]);
}

#[test]
fn an_environment_finds_its_packages_and_their_pth_files() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    output(pyspec(), &["-m", "venv", "--without-pip", root.to_str().unwrap()], b"");
    let ask = |program: &str| text(&output(&root.join("bin/python"), &["-c", program], b""));
    let packages = PathBuf::from(ask("import sysconfig; print(end=sysconfig.get_path('purelib'))"));
    assert_eq!(packages, root.join("lib/python3.14/site-packages"));
    fs::write(packages.join("extra.pth"), format!("{}\nimport extra\n", root.display())).unwrap();
    fs::write(root.join("extra.py"), "print('found')").unwrap();
    let expected = format!("found\n{0} {0}/bin/python\n", root.display());
    assert_eq!(ask("import sys; print(sys.prefix, sys.executable)"), expected);
}
