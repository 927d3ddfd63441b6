//! The single operations of `tools/operations.txt`.

use anyhow::{Context, Result};

use super::{Bench, geometric_mean};
use crate::programs::{interpreter, output_of};

/// Each operation's name and seconds.
fn measure(bench: &Bench, side: usize) -> Result<Vec<(String, f64)>> {
    let mut command = interpreter(bench.pythons[side]);
    command.arg(bench.tool("operations.py")).args(["--sizes", &bench.options.sizes, "--"]);
    if !bench.wants("operations", "") {
        command.args(&bench.options.names);
    }
    let row = |line: &str| {
        let (name, seconds) = line.rsplit_once('\t').context("an operation has no figure")?;
        Ok((name.to_owned(), seconds.parse()?))
    };
    output_of(&mut command)?.lines().map(row).collect()
}

/// Prints the worst ratio first. Returns how many it has timed.
pub(super) fn time(bench: &Bench) -> Result<usize> {
    let mut best = [measure(bench, 0)?, measure(bench, 1)?];
    if best[0].is_empty() {
        return Ok(0);
    }
    for side in [0, 1].repeat(bench.options.rounds as usize - 1) {
        for (least, (_, seconds)) in best[side].iter_mut().zip(measure(bench, side)?) {
            least.1 = least.1.min(seconds);
        }
    }
    let pairs = best[0].iter().zip(&best[1]);
    let mut rows: Vec<_> =
        pairs.map(|((name, a), (_, b))| (b / a, name, a * 1e9, b * 1e9)).collect();
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("| Operation | CPython ns | pyspec ns | Time |\n|---|--:|--:|--:|");
    for (ratio, name, theirs, ours) in &rows {
        println!("| `{}` | {theirs:.0} | {ours:.0} | {ratio:.2}× |", name.replace('|', "\\|"));
    }
    let ratios: Vec<_> = rows.iter().map(|row| row.0).collect();
    println!("\nGeometric mean of {} operations: {:.2}×", rows.len(), geometric_mean(&ratios));
    Ok(rows.len())
}
