//! A seeded sample of the sweep: every builtin, operator and built-in method, with awkward values.

use pyspec_oracle::process::python_command;

use crate::{cpython, pyspec, text};

#[test]
fn awkward_calls_agree_with_cpython() {
    let seed = std::env::var("PYSPEC_SEED").unwrap_or_else(|_| "0".into());
    let finished = python_command(cpython())
        .args(["-B", "src/xtask/tools/sweep.py", "--sample", "5", "--seed", &seed])
        .arg(pyspec())
        .output()
        .unwrap();
    assert!(finished.status.success(), "{}{}", text(&finished.stdout), text(&finished.stderr));
}
