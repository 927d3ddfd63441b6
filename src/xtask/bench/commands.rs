//! Whole processes: starting, importing, compiling, and the commands of `pyspec-oracle`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use super::Bench;
use crate::programs::{interpreter, output_of};

/// A name, how often to run it in a round, what CPython's side does, and what pyspec's does.
/// `PYTHON` is the side's own interpreter. An empty command means that of the other side.
const COMMANDS: &[(&str, u32, &str, &str)] = &[
    ("startup", 30, "PYTHON -c pass", ""),
    ("imports", 5, "PYTHON imports.py", ""),
    ("compile the library", 1, "PYTHON COMPILE LIBRARY", ""),
    ("show, against `-m dis`", 10, "PYTHON -m dis small.py", "ORACLE show small.py"),
    ("explain, against one run", 10, "PYTHON small.py", "ORACLE explain small.py"),
    ("portable, against one run", 5, "PYTHON small.py", "ORACLE portable small.py"),
    ("diff, against one run", 5, "PYTHON small.py", "ORACLE diff small.py -- PYTHON"),
    ("reduce, against one run", 1, "PYTHON differs.py", "ORACLE reduce differs.py -- PYTHON"),
    ("bless, against one run", 5, "PYTHON small.py", "ORACLE bless small.py"),
    ("serve 100 requests, against one run", 1, "PYTHON small.py", "ORACLE serve"),
    ("export, against one run", 1, "PYTHON small.py", "ORACLE export FRESH"),
    ("conform, a tenth of the suite", 1, "ORACLE conform --shard 1/10 -- PYTHON", ""),
    ("fuzz, 500 cases", 1, "ORACLE fuzz --seed 1 --cases 500 --reference CPYTHON -- PYTHON", ""),
];

const SMALL: &str =
    "squares = [n * n for n in range(20)]\nprint(sum(squares), f'{squares[3]:>4}')\n";

fn write_inputs(folder: &Path) -> Result<()> {
    let request = serde_json::json!({ "source": SMALL });
    let imports = "import argparse, asyncio, dataclasses, email.message, json, typing, unittest";
    fs::write(folder.join("small.py"), SMALL)?;
    fs::write(
        folder.join("differs.py"),
        format!("{SMALL}import sys\nprint(sys.implementation.name)\n"),
    )?;
    fs::write(folder.join("imports.py"), imports)?;
    Ok(fs::write(folder.join("requests"), format!("{request}\n").repeat(100))?)
}

fn seconds_spent_by_children() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// What `compile_time.py` prints, which leaves out the finding and reading of the files.
fn seconds_reported(output: &[u8]) -> Result<f64> {
    Ok(str::from_utf8(output)?.split_whitespace().nth_back(1).unwrap_or_default().parse()?)
}

struct Place<'a> {
    bench: &'a Bench<'a>,
    folder: &'a Path,
    library: &'a Path,
}

impl Place<'_> {
    /// The CPU seconds of one run, with those of its children.
    fn cost(&self, line: &str, side: usize, runs: u32) -> Result<f64> {
        let [cpython, pyspec] = self.bench.pythons;
        let fresh = tempfile::tempdir()?;
        let expand = |word: &str| match word {
            "PYTHON" => self.bench.pythons[side].to_owned(),
            "CPYTHON" => cpython.to_owned(),
            "ORACLE" => pyspec.with_file_name("pyspec-oracle"),
            "COMPILE" => self.bench.tool("compile_time.py"),
            "LIBRARY" => self.library.to_owned(),
            "FRESH" => fresh.path().join("cases"),
            word => word.into(),
        };
        let words: Vec<_> = line.split(' ').map(expand).collect();
        let before = seconds_spent_by_children()?;
        for _ in 0..runs {
            let mut command = interpreter(&words[0]);
            command.args(&words[1..]).current_dir(self.folder).env("PYSPEC_PYTHON", cpython);
            command.stdin(File::open(self.folder.join("requests"))?).stdout(
                match line.contains("COMPILE") {
                    true => Stdio::piped(),
                    false => Stdio::null(),
                },
            );
            let output = command.output()?;
            let errors = String::from_utf8_lossy(&output.stderr);
            let has_run = output.status.success()
                || line.contains("differs.py") && output.status.code() == Some(1);
            ensure!(has_run, "`{line}` ended with {}\n{errors}", output.status);
            if line.contains("COMPILE") {
                return seconds_reported(&output.stdout);
            }
        }
        Ok((seconds_spent_by_children()? - before) / f64::from(runs))
    }
}

/// Returns how many it has timed.
pub(super) fn time(bench: &Bench) -> Result<usize> {
    let chosen: Vec<_> = COMMANDS.iter().filter(|it| bench.wants("commands", it.0)).collect();
    if chosen.is_empty() {
        return Ok(0);
    }
    let folder = tempfile::tempdir()?;
    write_inputs(folder.path())?;
    let find = "import os; print(end=os.path.dirname(os.__file__))";
    let library = output_of(interpreter(bench.pythons[1]).args(["-c", find]))?;
    let place = Place { bench, folder: folder.path(), library: Path::new(&library) };
    println!("| Command | CPython ms | pyspec ms | Time |\n|---|--:|--:|--:|");
    for &&(name, runs, theirs, ours) in &chosen {
        let lines = [theirs, if ours.is_empty() { theirs } else { ours }];
        let [left, right] = bench.best_of(|side| place.cost(lines[side], side, runs))?;
        println!("| {name} | {:.1} | {:.1} | {:.2}× |", left * 1e3, right * 1e3, right / left);
    }
    println!();
    Ok(chosen.len())
}
