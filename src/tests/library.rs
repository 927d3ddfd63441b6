//! How pyspec finds, installs and does without its library.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

const USES_LIBRARY: &str = "import json; print(json.dumps([1]))";

/// A machine with nothing but a home folder, and whatever is in its `bin`.
fn pyspec_in(home: &Path, program: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec"));
    command.env_clear().env("HOME", home).env("PATH", home.join("bin")).args(["-Bc", program]);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn with_reference(home: &Path) -> Child {
    pyspec_in(home, USES_LIBRARY).env("PYSPEC_PYTHON", crate::cpython()).spawn().unwrap()
}

/// Standard output and standard error.
fn finish(child: Child) -> [String; 2] {
    let output = child.wait_with_output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn prefix_in(home: &Path) -> PathBuf {
    home.join(".cache/pyspec").join(include_str!("../../spec/python-version").trim())
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn without_a_library_only_native_modules_can_be_imported() {
    let home = tempdir().unwrap();
    let mut command =
        pyspec_in(home.path(), "import math; print('π', math.floor(3.1)); import json");
    command.env("PYSPEC_INSTALL", "off").env("PYSPEC_PYTHON", crate::cpython());
    let [out, err] = finish(command.spawn().unwrap());
    assert_eq!(out, "π 3\n");
    assert!(err.contains("No module named 'json'") && err.contains("pyspec-oracle setup"), "{err}");
    assert!(names_in(home.path()).is_empty());
}

#[test]
fn two_first_runs_install_once_over_what_an_interrupted_one_left() {
    let home = tempdir().unwrap();
    let lib = prefix_in(home.path()).join("lib");
    fs::create_dir_all(lib.join(".pyspec.partial/leftover")).unwrap();
    let runs = [with_reference(home.path()), with_reference(home.path())].map(finish);
    assert!(runs.iter().all(|[out, _]| out == "[1]\n"), "{runs:?}");
    assert_eq!(runs.iter().filter(|[_, err]| err.contains("copying the library")).count(), 1);

    let library = lib.join("python3.14");
    assert!(names_in(&library.join("site-packages")).is_empty());
    let foreign = ["leftover", "lib-dynload", "_sysconfigdata", "config-"];
    assert!(!names_in(&library).iter().any(|name| foreign.iter().any(|it| name.starts_with(it))));
    assert!(names_in(&library.join("__pycache__")).iter().all(|name| name.contains(".pyspec-")));
}

#[test]
fn a_damaged_start_up_cache_is_rebuilt_whole_or_not_at_all() {
    let home = tempdir().unwrap();
    finish(with_reference(home.path()));
    let folder = prefix_in(home.path()).join("lib/python3.14/__pycache__");
    let name = names_in(&folder).into_iter().find(|name| name.starts_with("startup."));
    let cache = folder.join(name.unwrap());
    let whole = fs::read(&cache).unwrap();
    let mut flipped = whole.clone();
    flipped[5000] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() / 2], &[]] {
        fs::write(&cache, damaged).unwrap();
        // Two processes rebuild it at once.
        let runs = [with_reference(home.path()), with_reference(home.path())].map(finish);
        assert_eq!(runs, [["[1]\n", ""]; 2]);
        assert_ne!(fs::read(&cache).unwrap(), damaged);
    }

    fs::remove_file(&cache).unwrap();
    let before = names_in(&folder).len();
    let mut on_full_disk = crate::limited("-f 1", Path::new(env!("CARGO_BIN_EXE_pyspec")));
    on_full_disk.env_clear().env("HOME", home.path()).args(["-Bc", USES_LIBRARY]);
    assert_eq!(on_full_disk.output().unwrap().stdout, b"[1]\n");
    assert_eq!(names_in(&folder).len(), before, "part of a cache is left");
}

#[test]
fn another_pythons_prefix_is_neither_used_nor_changed() {
    let home = tempdir().unwrap();
    let library = home.path().join("lib/python3.14");
    fs::create_dir_all(&library).unwrap();
    fs::write(library.join("json.py"), "print('foreign')").unwrap();
    let mut command = pyspec_in(home.path(), USES_LIBRARY);
    command.env("PYSPEC_HOME", home.path()).env("PYSPEC_PYTHON", crate::cpython());
    let [out, err] = finish(command.spawn().unwrap());
    assert!(out.is_empty() && err.contains("is not pyspec's library"), "{out}{err}");
    assert_eq!(names_in(&home.path().join("lib")), ["python3.14"]);
    assert_eq!(names_in(&library), ["json.py"]);
}

#[test]
fn each_package_client_is_tried_until_one_succeeds() {
    let home = tempdir().unwrap();
    let reference = crate::cpython().display();
    let uv = format!(r#"/bin/mkdir -p "$5/x/bin"; /bin/ln -s '{reference}' "$5/x/bin/python3.14""#);
    fs::create_dir(home.path().join("bin")).unwrap();
    for (name, script) in [("conda", r#"echo "$@"; exit 1"#), ("uv", &uv)] {
        let client = home.path().join("bin").join(name);
        fs::write(&client, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&client, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let [out, err] = finish(pyspec_in(home.path(), USES_LIBRARY).spawn().unwrap());
    assert_eq!(out, "[1]\n", "{err}");
    assert!(err.contains("--channel conda-forge") && err.contains("conda did not install it"));
}
