//! Runs a sample of the conformance cases under valgrind's memcheck, on a build in which every
//! object is a block of `malloc`'s.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{cargo, compile_library, output_of};
use crate::project::{self, Project};

/// Where objects are most likely to be freed too early. Each has an eighth of the sample.
const STRESSED: [&str; 4] = ["gc/", "threads/", "generators/", "weakref/"];
/// Its cases exhaust the stack or the memory, which under valgrind takes minutes.
const LEFT_OUT: &str = "limits/";
/// Python's stack is a mapping of its own. valgrind takes a leap to it for a change of stacks,
/// provided that its limit on a frame's size is left as it is. A spinning thread needs the fair
/// scheduler, or it starves the others.
const MEMCHECK: [&str; 5] =
    ["valgrind", "--quiet", "--fair-sched=yes", "--undef-value-errors=no", "--leak-check=no"];

#[derive(clap::Args)]
pub struct Options {
    /// How many cases to run
    #[arg(long, default_value_t = 500)]
    cases: usize,
    /// Chooses the sample
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many cases to run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<usize>,
}

fn build(project: &Project, target: &Path, folder: &Path) -> Result<()> {
    let mut cargo = cargo(project);
    output_of(cargo.args(["build", "--features", "plain-malloc", "--target-dir"]).arg(target))?;
    let copy = |name| project::copy(&target.join("debug").join(name), &folder.join(name));
    ["pyspec", "pyspec-oracle"].into_iter().try_for_each(copy)
}

fn sample(suite: &Path, options: &Options) -> Result<BTreeSet<String>> {
    let name = |path: PathBuf| Some(path.strip_prefix(suite).ok()?.to_str()?.replace(".out", ""));
    let mut names: Vec<String> =
        project::files(suite, &["out"])?.into_iter().filter_map(name).collect();
    names.retain(|name| !name.starts_with(LEFT_OUT));
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    names.sort_by_cached_key(|name| hasher.hash_one((options.seed, name)));
    let share = options.cases.div_ceil(8);
    let stressed = STRESSED.map(|area| names.iter().filter(move |it| it.starts_with(area)));
    let mut chosen = BTreeSet::new();
    for name in stressed.into_iter().flat_map(|area| area.take(share)).chain(&names) {
        if chosen.len() < options.cases {
            chosen.insert(name.clone());
        }
    }
    Ok(chosen)
}

/// Returns whether every case has passed, with no invalid access.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    output_of(Command::new("valgrind").arg("--version")).context("valgrind must be installed")?;
    let (target, suite) = (project.target()?, project.root.join("conformance"));
    let folder = target.join("valgrind");
    build(project, &target, &folder)?;
    compile_library(&mut Command::new(folder.join("pyspec")))?;

    let chosen = sample(&suite, options)?;
    // A log for each process also holds the errors of a forked child, and of a case that is killed.
    let logs = tempfile::tempdir_in(&folder)?;
    let mut oracle = Command::new(folder.join("pyspec-oracle"));
    oracle.args(["conform", "--timeout", "600", "--cases"]).arg(&suite).args(&chosen);
    oracle.args(options.jobs.map(|jobs| format!("--jobs={jobs}"))).arg("--").args(MEMCHECK);
    oracle.args(["--error-exitcode=99", &format!("--log-file={}/%p.log", logs.path().display())]);
    let passed = oracle.arg(folder.join("pyspec")).status()?.success();

    let mut faulty = 0;
    for log in project::files(logs.path(), &["log"])? {
        let text = String::from_utf8_lossy(&fs::read(log)?).into_owned();
        if text.contains("== Invalid ") || text.contains("unaddressable") {
            faulty += 1;
            println!("{text}");
        }
    }
    let count = |area| chosen.iter().filter(|name| name.starts_with(area)).count();
    let shares = STRESSED.map(|area| format!("{} in {area}", count(area))).join(", ");
    println!("{} cases ({shares}): {faulty} processes made an invalid access", chosen.len());
    Ok(passed && faulty == 0)
}
