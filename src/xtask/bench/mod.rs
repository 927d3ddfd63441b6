//! Times pyspec beside CPython: whole programs, single operations, and commands.
//!
//! The two run in turn and the best round of each counts, so that a busy machine slows both.

mod commands;
mod operations;
mod programs;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::programs::{build_pyspec, output_of};
use crate::project::Project;

#[derive(clap::Args)]
pub struct Options {
    /// Time only what has this in its name, such as `richards`, `dict:` or `operations`
    names: Vec<String>,
    /// How often to run each on each interpreter
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// About how long CPython should take over one round of a program, in seconds
    #[arg(long, default_value_t = 0.5)]
    seconds: f64,
    /// The sizes at which operations are timed
    #[arg(long, default_value = "10,2000", value_name = "N,N")]
    sizes: String,
    /// The pyspec to time, with pyspec-oracle beside it [default: a fresh release build]
    #[arg(long)]
    pyspec: Option<PathBuf>,
    /// The CPython to time [default: the one that `pyspec-oracle setup` provides]
    #[arg(long)]
    python: Option<PathBuf>,
}

struct Bench<'a> {
    project: &'a Project,
    options: &'a Options,
    /// CPython, and pyspec.
    pythons: [&'a Path; 2],
}

impl Bench<'_> {
    fn wants(&self, group: &str, name: &str) -> bool {
        let names = &self.options.names;
        names.is_empty() || names.iter().any(|it| it == group || name.contains(it))
    }

    fn tool(&self, name: &str) -> PathBuf {
        self.project.root.join("src/xtask/tools").join(name)
    }

    /// Measures the two sides in turn, and keeps the least of each.
    fn best_of<T: PartialOrd>(
        &self,
        mut measure: impl FnMut(usize) -> Result<T>,
    ) -> Result<[T; 2]> {
        let mut best = [measure(0)?, measure(1)?];
        for side in [0, 1].repeat(self.options.rounds as usize - 1) {
            let cost = measure(side)?;
            if cost < best[side] {
                best[side] = cost;
            }
        }
        Ok(best)
    }
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn reference_python(pyspec: &Path) -> Result<PathBuf> {
    let report = output_of(Command::new(pyspec.with_file_name("pyspec-oracle")).arg("setup"))?;
    let path = report.lines().find_map(|line| line.strip_prefix("reference: "));
    Ok(path.context("`pyspec-oracle setup` named no reference")?.into())
}

/// Prints Markdown tables.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let pyspec = options.pyspec.clone().map_or_else(|| build_pyspec(project), Ok)?;
    let pyspec = std::path::absolute(pyspec)?;
    let python = options.python.clone().map_or_else(|| reference_python(&pyspec), Ok)?;
    let bench = Bench { project, options, pythons: [&python, &pyspec] };
    let timed = programs::time(&bench)? + commands::time(&bench)? + operations::time(&bench)?;
    anyhow::ensure!(timed > 0, "no benchmark has such a name");
    Ok(true)
}
