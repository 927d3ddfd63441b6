//! `pyspec-oracle reduce`: shrinks a user's program, and keeps its difference.

pub mod edits;
pub mod grip;
mod inline;
pub mod shrink;

use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use self::grip::Grip;
use self::shrink::Shrinker;
use crate::files::write_atomically;
use crate::fuzz::pair::PairArgs;
use crate::fuzz::progress_bar;
use crate::implementation::Program;

/// Shrink a program while it shows the same difference from the reference
///
/// The smaller program goes to standard output, and FILE is left as it is. Altered copies of it are
/// run in temporary folders, which are no sandbox. The exit status is 1 if there is a difference,
/// and 0 if there is none.
#[derive(clap::Args)]
pub struct Args {
    /// A Python program
    file: PathBuf,
    /// Write the smaller program to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pair: PairArgs,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        let program = Program::read(&self.file)?;
        if let Some(output) = &self.output {
            ensure!(
                !is_same_file(output, &self.file),
                "--output names the original, which is never changed"
            );
        }
        self.pair.jobs.pool()?.install(|| self.reduce(&program))
    }

    fn reduce(&self, program: &Program) -> Result<bool> {
        let pair = self.pair.start()?;
        eprintln!("{pair}");
        let first = pair.compare_alone(program)?;
        if let Some(reason) = first.flaw() {
            bail!("{} cannot be compared: on the reference {reason}", self.file.display());
        }
        let Some(grip) = Grip::new(&program.source, &first, pair.level) else {
            eprintln!("no difference: there is nothing to reduce");
            return Ok(true);
        };
        let is_repeated = pair.compare_alone(program)?.symptom == first.symptom;
        ensure!(is_repeated, "the difference changes from run to run:\n{}", first.diff());

        let bar = progress_bar(Some(self.pair.shrink_budget as u64));
        let hurried = pair.hurried(first.time).within(self.pair.time);
        // A user's program may do anything, so each variant has a process and a folder of its own.
        let variant = |source: &Vec<u8>| Program { source: source.clone(), ..program.clone() };
        let compare = |sources: &[Vec<u8>]| {
            hurried.compare_each(sources.iter().map(variant).inspect(|_| bar.inc(1)))
        };
        let mut shrinker =
            Shrinker::new(program.source.clone(), &grip, self.pair.shrink_budget, 1, &compare);
        // Ctrl-C is an error, and what was reached by then is still worth having.
        let finished = shrinker.run();
        bar.finish_and_clear();
        match &self.output {
            Some(output) => write_atomically(output, &shrinker.source)?,
            None => io::stdout().write_all(&shrinker.source)?,
        }
        finished?;

        let last = pair.compare_alone(&variant(&shrinker.source))?;
        let [before, after] = [&program.source, &shrinker.source].map(|it| line_count(it));
        let cut_short = if shrinker.budget == 0 { ", when the budget ran out" } else { "" };
        eprintln!("{}\nreduced from {before} lines to {after}{cut_short}", last.diff());
        Ok(false)
    }
}

fn line_count(source: &[u8]) -> usize {
    source.split_inclusive(|&byte| byte == b'\n').count()
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| path.metadata().ok().map(|it| (it.dev(), it.ino()));
    identity(one) == identity(other)
}
