//! Runs every conformance case on pyspec, with specialisation on and then off. It needs no
//! CPython but for its library.

use std::path::Path;
use std::sync::LazyLock;

use pyspec_oracle::case::Case;
use pyspec_oracle::process::python_command;
use pyspec_oracle::setup;

/// The library is installed first, so that a download does not count against a case's time.
static PYSPEC: LazyLock<&Path> = LazyLock::new(|| {
    let pyspec = Path::new(env!("CARGO_BIN_EXE_pyspec"));
    if let Err(error) = setup::library(pyspec) {
        eprintln!("cases that import the library will fail: {error:#}");
    }
    pyspec
});

fn case(expected_output: &Path) -> datatest_stable::Result<()> {
    Ok(Case::new(expected_output).check(python_command(&PYSPEC))?)
}

/// The general instructions are the definition, so they must give the same records.
fn unspecialized(expected_output: &Path) -> datatest_stable::Result<()> {
    let mut command = python_command(&PYSPEC);
    command.env("PYSPEC_SPECIALIZE", "off");
    Ok(Case::new(expected_output).check(command)?)
}

datatest_stable::harness! {
    { test = case, root = "conformance", pattern = r"\.out$" },
    { test = unspecialized, root = "conformance", pattern = r"\.out$" },
}
