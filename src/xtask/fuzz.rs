//! Builds the targets of `src/fuzz` with libFuzzer, runs them, and reports what they find.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::programs::{cargo, interpreter, output_of};
use crate::project::{self, Project};

const TARGET_VARIABLE: &str = "PYSPEC_FUZZ_TARGET";
/// An input that takes over ten seconds is a hang, and 2 GiB are runaway memory.
const LIMITS: [&str; 3] = ["-timeout=10", "-rss_limit_mb=2048", "-max_len=4096"];

#[derive(clap::Args)]
pub struct Options {
    /// The targets to run [default: all]
    targets: Vec<String>,
    /// How long to run each target
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

/// Returns the path of the program.
fn build(project: &Project, target: &Path) -> Result<PathBuf> {
    let mut cargo = cargo(project);
    cargo.args(["build", "--package", "pyspec-fuzz", "--features", "libfuzzer"]);
    cargo.env("RUSTC_WORKSPACE_WRAPPER", project.root.join("src/xtask/tools/instrument_fuzz.sh"));
    output_of(cargo.arg("--target-dir").arg(target))?;
    // Any other build of the workspace would put a program without libFuzzer in its place.
    let program = target.join("fuzz/pyspec-fuzz");
    project::copy(&target.join("debug/pyspec-fuzz"), &program)?;
    Ok(program)
}

/// Prints the target's row, and returns whether it ran clean.
fn fuzz(project: &Project, program: &Path, name: &str, seconds: u32) -> Result<bool> {
    let folder = program.with_file_name(name);
    let (corpus, log) = (folder.join("corpus"), folder.join("log"));
    fs::create_dir_all(&corpus)?;
    let mut fuzzer = interpreter(program);
    fuzzer.env(TARGET_VARIABLE, name).env("PYSPEC_FUZZ_SEEDS", &corpus).current_dir(&folder);
    fuzzer.args(LIMITS).arg(format!("-max_total_time={seconds}")).arg("-print_final_stats=1");
    let status = fuzzer.arg(&corpus).stderr(File::create(&log)?).status()?;

    let text = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
    let last = |label: &str| -> Result<&str> {
        let found = Regex::new(&format!(r"{label} +(\S+)"))?.captures_iter(&text).last();
        Ok(found.and_then(|it| it.get(1)).map_or("?", |it| it.as_str()))
    };
    let finding = match last("Test unit written to")? {
        _ if status.success() => "none".into(),
        "?" => format!("{status}: see {}", project.relative(&log).display()),
        input => {
            project.relative(&folder.join(input.trim_start_matches("./"))).display().to_string()
        }
    };
    let (runs, edges) = (last("number_of_executed_units:")?, last(" cov:")?);
    println!("| {name} | {runs} | {edges} | {} | {finding} |", last("peak_rss_mb:")?);
    Ok(status.success())
}

/// Prints a Markdown table, and returns whether nothing was found.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let program = build(project, &project.target()?)?;
    // libFuzzer warns on standard error that there is no sanitiser.
    let listing = Command::new(&program).env_remove(TARGET_VARIABLE).output()?;
    ensure!(listing.status.success(), "{} failed with {}", program.display(), listing.status);
    let all: Vec<String> = str::from_utf8(&listing.stdout)?.lines().map(String::from).collect();
    for name in &options.targets {
        ensure!(all.contains(name), "no target is named {name}: there are {}", all.join(", "));
    }
    println!("| Target | Runs | Edges covered | Peak MiB | Finding |\n|---|--:|--:|--:|---|");
    let mut is_clean = true;
    for name in if options.targets.is_empty() { &all } else { &options.targets } {
        is_clean &= fuzz(project, &program, name, options.seconds).context(name.clone())?;
    }
    Ok(is_clean)
}
