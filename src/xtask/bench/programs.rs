//! pyperformance's programs. They are installed under `target/`, and run with `tools/pyperf.py` in
//! place of pyperf.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Bench, geometric_mean};
use crate::programs::{interpreter, output_of};

const PYPERFORMANCE: &str = "pyperformance==1.14.0";
const NAMES: &str = "chaos coroutines deltablue fannkuch float generators json_dumps nbody nqueens \
                     regex_v8 richards spectral_norm";

/// Returns the folder of the programs.
fn install(python: &Path, folder: &Path) -> Result<PathBuf> {
    let installed = folder.join(PYPERFORMANCE.replace("==", "-"));
    if !installed.exists() {
        eprintln!("Installing {PYPERFORMANCE}");
        let draft = folder.join("draft");
        let pip = "-m pip install --quiet --no-deps --upgrade".split(' ');
        output_of(Command::new(python).args(pip).args([PYPERFORMANCE, "--target"]).arg(&draft))?;
        fs::rename(draft, &installed)?;
    }
    Ok(installed.join("pyperformance/data-files/benchmarks"))
}

/// The CPU seconds of one loop, and the peak of resident memory.
fn cost(bench: &Bench, side: usize, program: &Path, loops: u32) -> Result<(f64, f64)> {
    let mut command = interpreter(bench.pythons[side]);
    command.env("PYTHONHASHSEED", "0").env("PYTHONPATH", bench.tool(""));
    let output = output_of(command.env("BENCH_LOOPS", loops.to_string()).arg(program))?;
    let figures = output.lines().last().and_then(|line| line.split_once(' '));
    let (seconds, kilobytes) = figures.context("the program printed no figures")?;
    Ok((seconds.parse::<f64>()? / f64::from(loops), kilobytes.parse()?))
}

/// Returns how many it has timed.
pub(super) fn time(bench: &Bench) -> Result<usize> {
    let names: Vec<_> = NAMES.split(' ').filter(|name| bench.wants("programs", name)).collect();
    if names.is_empty() {
        return Ok(0);
    }
    let folder = install(bench.pythons[0], &bench.project.target()?.join("bench"))?;
    println!("| Program | CPython ms | pyspec ms | Time | Memory |\n|---|--:|--:|--:|--:|");
    let mut ratios = Vec::new();
    for name in &names {
        let program = folder.join(format!("bm_{name}/run_benchmark.py"));
        let loops = (bench.options.seconds / cost(bench, 0, &program, 1)?.0).clamp(1.0, 1e6) as u32;
        // The first run of a build compiles the library, which would count in its memory.
        cost(bench, 1, &program, 1)?;
        let [theirs, ours] = bench.best_of(|side| cost(bench, side, &program, loops))?;
        let (time, memory) = (ours.0 / theirs.0, ours.1 / theirs.1);
        let (left, right) = (theirs.0 * 1e3, ours.0 * 1e3);
        println!("| {name} | {left:.2} | {right:.2} | {time:.2}× | {memory:.2}× |");
        ratios.push(time);
    }
    println!("\nGeometric mean of {} programs: {:.2}×\n", names.len(), geometric_mean(&ratios));
    Ok(names.len())
}
