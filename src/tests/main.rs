//! Tests that start pyspec, the reference CPython or `pyspec-oracle`.

mod arithmetic;
mod bless;
mod book;
mod command_line;
mod conform;
mod drop_in;
mod durability;
mod evaluator;
mod examples;
mod exhaustion;
mod explain;
mod fuzz;
mod library;
mod opcodes;
mod portable;
mod serve;
mod show;
mod specialization;
mod sweep;
mod walk;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use pyspec_oracle::process::python_command;
use pyspec_oracle::setup::{self, Reference};

/// The interpreter under test, with its library installed.
fn pyspec() -> &'static Path {
    static PYSPEC: LazyLock<&Path> = LazyLock::new(|| {
        let pyspec = Path::new(env!("CARGO_BIN_EXE_pyspec"));
        setup::library(pyspec).unwrap();
        pyspec
    });
    &PYSPEC
}

/// The pinned CPython, which is installed if the machine lacks it.
fn cpython() -> &'static Path {
    static REFERENCE: LazyLock<Reference> = LazyLock::new(|| setup::reference().unwrap());
    &REFERENCE.executable
}

/// Starts a program under `ulimit`. A write past a limit on size fails, as on a full disk.
fn limited(limit: &str, program: &Path) -> Command {
    let mut shell = python_command(Path::new("/bin/sh"));
    shell.args(["-c", &format!("trap '' XFSZ; ulimit {limit} && exec \"$@\""), "sh"]).arg(program);
    shell
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
