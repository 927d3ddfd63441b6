//! The built-in names and types look the same from Python on both interpreters.

use std::path::Path;

use pyspec_oracle::outcome::Outcome;
use pyspec_oracle::process::{python_command, run};

use crate::{cpython, pyspec, text};

fn walk(interpreter: &Path) -> Outcome {
    let finished = run(python_command(interpreter).arg("src/tests/walk.py"), b"").unwrap();
    assert!(finished.status.success(), "{}", text(&finished.stderr));
    Outcome::of(&finished)
}

#[test]
fn builtins_and_their_types_have_the_same_attributes() {
    if let Some(diff) = walk(cpython()).diff(&walk(pyspec()), ["CPython", "pyspec"]) {
        panic!("{diff}");
    }
}
