//! Runs a user's program on the interpreter that is linked into this process.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};
use pyspec_modules::pymain;
use pyspec_runtime::objects::codeobject::Code;
use pyspec_runtime::python::initconfig::config;

/// Starts the interpreter as `pyspec ARGUMENTS…` does, and exits with the status that `run`
/// returns. [`pymain::run_main`] runs the program.
pub fn start(arguments: impl IntoIterator<Item = OsString>, run: impl FnOnce() -> i32) -> ! {
    // A program that starts `sys.executable` expects an interpreter.
    let executable = std::env::current_exe().unwrap_or_default().with_file_name("pyspec");
    pymain::start([executable.into()].into_iter().chain(arguments).collect(), run)
}

/// The interpreter's arguments for running `file`, if that can be read.
pub fn script_arguments(file: &Path, arguments: Vec<OsString>) -> Result<Vec<OsString>> {
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(["--".into(), file.into()].into_iter().chain(arguments).collect())
}

/// Whether the code is from Python's library, and so not the user's.
pub fn is_library(code: &Code) -> bool {
    let file = code.filename.get().to_string();
    let library = config().paths.stdlib_dir.as_deref();
    file.starts_with("<frozen ") || library.is_some_and(|it| Path::new(&file).starts_with(it))
}
