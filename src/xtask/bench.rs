//! Times pyperformance's programs, and start-up, on pyspec and on CPython.
//!
//! The two run in turn and the best round of each counts, so that a busy machine slows both. The
//! programs are installed under `target/`, and run with `tools/pyperf.py` in place of pyperf.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::programs::{build_pyspec, interpreter, output_of};
use crate::project::Project;

const PYPERFORMANCE: &str = "pyperformance==1.14.0";
const STARTUP: &str = "startup";
const STARTS: u32 = 20;

const BENCHMARKS: &[&str] = &[
    "chaos",
    "coroutines",
    "deltablue",
    "fannkuch",
    "float",
    "generators",
    "json_dumps",
    "nbody",
    "nqueens",
    "regex_v8",
    "richards",
    "spectral_norm",
    STARTUP,
];

#[derive(clap::Args)]
pub struct Options {
    /// What to time [default: everything]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS))]
    names: Vec<String>,
    /// How often to run each on each interpreter
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// About how long CPython should take over one round, in seconds
    #[arg(long, default_value_t = 0.5)]
    seconds: f64,
    /// The pyspec to time [default: a fresh release build]
    #[arg(long)]
    pyspec: Option<PathBuf>,
    /// The CPython to time [default: the one that `pyspec-oracle setup` provides]
    #[arg(long)]
    python: Option<PathBuf>,
}

fn reference_python(pyspec: &Path) -> Result<PathBuf> {
    let report = output_of(Command::new(pyspec.with_file_name("pyspec-oracle")).arg("setup"))?;
    let path = report.lines().find_map(|line| line.strip_prefix("reference: "));
    Ok(path.context("`pyspec-oracle setup` named no reference")?.into())
}

/// Returns the folder of the programs.
fn install_programs(python: &Path, folder: &Path) -> Result<PathBuf> {
    let installed = folder.join(PYPERFORMANCE.replace("==", "-"));
    if !installed.exists() {
        eprintln!("Installing {PYPERFORMANCE}");
        let draft = folder.join("draft");
        let pip = [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--upgrade",
            PYPERFORMANCE,
            "--target",
        ];
        output_of(Command::new(python).args(pip).arg(&draft))?;
        fs::rename(draft, &installed)?;
    }
    Ok(installed.join("pyperformance/data-files/benchmarks"))
}

#[derive(Clone, Copy)]
struct Cost {
    /// CPU time for one loop.
    seconds: f64,
    /// The peak of resident memory, where it is measured.
    kilobytes: Option<f64>,
}

struct Bench {
    programs: PathBuf,
    tools: PathBuf,
}

fn seconds_spent_by_children() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

fn time_startup(python: &Path) -> Result<Cost> {
    let start = || output_of(interpreter(python).args(["-c", "pass"])).map(drop);
    // The first start may fill caches.
    start()?;
    let before = seconds_spent_by_children()?;
    (0..STARTS).try_for_each(|_| start())?;
    Ok(Cost {
        seconds: (seconds_spent_by_children()? - before) / f64::from(STARTS),
        kilobytes: None,
    })
}

impl Bench {
    fn time(&self, python: &Path, name: &str, loops: u32) -> Result<Cost> {
        if name == STARTUP {
            return time_startup(python);
        }
        let mut command = interpreter(python);
        command.env("PYTHONHASHSEED", "0");
        command.env("PYTHONPATH", &self.tools).env("BENCH_LOOPS", loops.to_string());
        let output =
            output_of(command.arg(self.programs.join(format!("bm_{name}/run_benchmark.py"))))?;
        let figures = output.lines().last().and_then(|line| line.split_once(' '));
        let (seconds, kilobytes) = figures.context("the program printed no figures")?;
        Ok(Cost {
            seconds: seconds.parse::<f64>()? / f64::from(loops),
            kilobytes: Some(kilobytes.parse()?),
        })
    }

    /// The least cost on CPython, and on pyspec.
    fn compare(&self, pythons: [&Path; 2], name: &str, options: &Options) -> Result<[Cost; 2]> {
        let loops =
            (options.seconds / self.time(pythons[0], name, 1)?.seconds).clamp(1.0, 1e6) as u32;
        let mut best = [Cost { seconds: f64::INFINITY, kilobytes: None }; 2];
        for _ in 0..options.rounds {
            for (best, python) in best.iter_mut().zip(pythons) {
                let cost = self.time(python, name, loops)?;
                *best = if cost.seconds < best.seconds { cost } else { *best };
            }
        }
        Ok(best)
    }
}

/// Prints a Markdown table, and returns whether everything ran.
pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let pyspec = options.pyspec.clone().map_or_else(|| build_pyspec(project), Ok)?;
    let python = options.python.clone().map_or_else(|| reference_python(&pyspec), Ok)?;
    let programs = install_programs(&python, &project.target()?.join("bench"))?;
    let bench = Bench { programs, tools: project.root.join("src/xtask/tools") };

    println!("| Benchmark      | CPython ms | pyspec ms |  Time | Memory |");
    println!("|----------------|-----------:|----------:|------:|-------:|");
    let (mut logarithms, mut all_ran) = (Vec::new(), true);
    let is_chosen =
        |name: &&&str| options.names.is_empty() || options.names.iter().any(|it| it == **name);
    for &name in BENCHMARKS.iter().filter(is_chosen) {
        match bench.compare([&python, &pyspec], name, options) {
            Ok([theirs, ours]) => {
                let (ratio, [left, right]) =
                    (ours.seconds / theirs.seconds, [theirs, ours].map(|it| it.seconds * 1e3));
                let memory =
                    ours.kilobytes.zip(theirs.kilobytes).map(|(a, b)| format!("{:.2}×", a / b));
                let memory = memory.unwrap_or_default();
                println!("| {name:14} | {left:10.2} | {right:9.2} | {ratio:4.2}× | {memory:>6} |");
                logarithms.extend((name != STARTUP).then(|| ratio.ln()));
            }
            Err(error) => {
                eprintln!("{name}: {error:#}");
                all_ran = false;
            }
        }
    }
    if logarithms.len() > 1 {
        let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        println!("\nGeometric mean of {} programs: {mean:.2}×", logarithms.len());
    }
    Ok(all_ran)
}
