//! Building and starting the programs that the commands measure.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::project::Project;

/// Runs a command to its end, and returns what it has printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = PathBuf::from(command.get_program());
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "{} failed with {}", program.display(), output.status);
    Ok(String::from_utf8(output.stdout)?)
}

pub fn cargo(project: &Project) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&project.root);
    cargo
}

/// Returns the path of a release build.
pub fn build_pyspec(project: &Project) -> Result<PathBuf> {
    let target = project.target()?;
    output_of(cargo(project).args(["build", "--release", "--target-dir"]).arg(&target))?;
    Ok(target.join("release/pyspec"))
}

/// An interpreter that buffers and caches as it does by default.
pub fn interpreter(path: &Path) -> Command {
    let mut command = Command::new(path);
    command.env_remove("PYTHONDONTWRITEBYTECODE").env_remove("PYTHONUNBUFFERED");
    command
}

/// Has pyspec write the `.pyc` files of its library, which a conformance case never does.
pub fn compile_library(pyspec: &mut Command) -> Result<()> {
    let program =
        "import compileall, os; compileall.compile_dir(os.path.dirname(os.__file__), quiet=2)";
    output_of(pyspec.args(["-c", program])).map(drop)
}
