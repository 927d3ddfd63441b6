//! Measures which lines of the parser and the runtime the conformance cases run.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{cargo, compile_library, interpreter, output_of};
use crate::project::{self, Project};

const MEASURED: [&str; 2] = ["parser", "runtime"];
/// Debug assertions would bring the stack that unoptimised code needs, which the cases about deep
/// recursion could then not fill.
const SETTINGS: [&str; 2] = ["opt-level=1", "debug-assertions=false"];
const PROFILE_VARIABLE: &str = "LLVM_PROFILE_FILE";
/// Where the counts go of what is not a case.
const NOWHERE: &str = "/dev/null";

#[derive(clap::Args)]
pub struct Options {
    /// The folder of llvm-profdata and llvm-cov [default: that of rustup's llvm-tools]
    #[arg(long, value_name = "DIR")]
    llvm: Option<PathBuf>,
    /// Options and filters for `pyspec-oracle conform`
    #[arg(last = true)]
    conform: Vec<String>,
}

fn find_llvm(chosen: Option<&Path>) -> Result<PathBuf> {
    let libraries = output_of(Command::new("rustc").args(["--print", "target-libdir"]))?;
    let folder = chosen.map_or(Path::new(libraries.trim()).with_file_name("bin"), Path::to_owned);
    folder.join("llvm-cov").is_file().then_some(folder).context(
        "no llvm-cov: run `rustup component add llvm-tools`, or pass --llvm with the tools of the \
         LLVM that `rustc -vV` names",
    )
}

/// Returns the path of the instrumented interpreter.
fn build(project: &Project, target: &Path) -> Result<PathBuf> {
    let mut cargo = cargo(project);
    cargo.args(["build", "--target-dir"]).arg(target);
    cargo.env("RUSTC_WORKSPACE_WRAPPER", project.root.join("src/xtask/tools/instrument.sh"));
    cargo.env("CARGO_INCREMENTAL", "0");
    for name in MEASURED {
        for setting in SETTINGS {
            cargo.args(["--config", &format!("profile.dev.package.pyspec-{name}.{setting}")]);
        }
    }
    output_of(&mut cargo)?;
    Ok(target.join("debug/pyspec"))
}

/// Returns whether all passed. Each process adds its counts to one file in `profiles`.
fn run_cases(pyspec: &Path, profiles: &Path, options: &[String]) -> Result<bool> {
    // Otherwise the first import of a library module would count as a test of the compiler.
    compile_library(interpreter(pyspec).env(PROFILE_VARIABLE, NOWHERE))?;
    let pool = format!("{PROFILE_VARIABLE}={}", profiles.join("%1m.profraw").display());
    let mut oracle = Command::new(pyspec.with_file_name("pyspec-oracle"));
    oracle.env(PROFILE_VARIABLE, NOWHERE).arg("conform").args(options);
    // With counters, the deepest cases come close to the usual limit.
    if !options.iter().any(|option| option.starts_with("--timeout")) {
        oracle.arg("--timeout=300");
    }
    Ok(oracle.args(["--", "env", &pool]).arg(pyspec).status()?.success())
}

/// Returns whether the cases passed.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let llvm = find_llvm(options.llvm.as_deref())?;
    let target = project.target()?.join("coverage");
    let pyspec = build(project, &target)?;

    let profiles = tempfile::tempdir_in(&target)?;
    let passed = run_cases(&pyspec, profiles.path(), &options.conform)?;
    let merged = target.join("cases.profdata");
    let mut merge = Command::new(llvm.join("llvm-profdata"));
    output_of(merge.args(["merge", "--sparse", "--output"]).arg(&merged).arg(profiles.path()))?;

    let report = |arguments: &[&str]| {
        let mut command = Command::new(llvm.join("llvm-cov"));
        command.args(arguments).arg("--instr-profile").arg(&merged).arg(&pyspec);
        output_of(command.args(MEASURED.map(|name| project.root.join("src").join(name))))
    };
    let lines = target.join("lines.txt");
    project::write(&lines, &report(&["show", "--show-instantiations=false"])?)?;
    print!(
        "{}",
        report(&["report", "--show-region-summary=false", "--show-branch-summary=false"])?
    );
    println!("Each line's count is in {}", project.relative(&lines).display());
    Ok(passed)
}
