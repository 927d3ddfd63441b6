//! A conformance case: `NAME.py`, with `NAME.out` beside it and, unless it ends well, `NAME.end`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::files::{Staged, folder_of, lock_folder_of, read_if_present};
use crate::outcome::Outcome;
use crate::process::{self, Finished};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    program: PathBuf,
}

impl Case {
    /// The case that a `.py`, `.out` or `.end` file belongs to.
    pub fn new(path: &Path) -> Self {
        Self { program: path.with_extension("py") }
    }

    /// The cases that are named, and those in the folders that are, sorted. A file or folder whose
    /// name starts with an underscore holds helper modules, and is passed over.
    pub fn find(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let is_helper = |entry: &DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b"_")
        };
        let mut cases = Vec::new();
        for path in paths {
            let before = cases.len();
            for entry in WalkDir::new(path).into_iter().filter_entry(|entry| !is_helper(entry)) {
                let file = entry?.into_path();
                if file.extension().is_some_and(|it| it == "py" || it == "out" || it == "end") {
                    cases.push(Self::new(&file));
                }
            }
            ensure!(cases.len() > before, "no case is at {}", path.display());
        }
        cases.sort();
        cases.dedup();
        Ok(cases)
    }

    pub fn program(&self) -> &Path {
        &self.program
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.program)
    }

    /// Runs the case in its folder, with no input.
    pub fn run(&self, mut interpreter: Command) -> Result<Finished> {
        ensure!(self.program.is_file(), "{} does not exist", self.program.display());
        process::run(interpreter.current_dir(self.folder()).args(self.program.file_name()), b"")
    }

    /// What is recorded for the case, unless it has never been blessed.
    pub fn expected(&self) -> Result<Option<Outcome>> {
        let Some(stdout) = read_if_present(&self.program.with_extension("out"))? else {
            return Ok(None);
        };
        let ending = read_if_present(&self.program.with_extension("end"))?.unwrap_or_default();
        Ok(Some(Outcome { stdout, ending: String::from_utf8(ending)? }))
    }

    /// Two files cannot be replaced in one step. So both are written first, and while the ending
    /// changes the case has no output: a kill leaves it unblessed, and never with halves of two records.
    pub fn record(&self, outcome: &Outcome) -> Result<()> {
        let [out, end] = ["out", "end"].map(|extension| self.program.with_extension(extension));
        let _lock = lock_folder_of(&self.program)?;
        let (output, ending) = (Staged::write(&out, &outcome.stdout)?, outcome.ending.as_bytes());
        if read_if_present(&end)?.as_deref() != Some(ending).filter(|it| !it.is_empty()) {
            let ending = (!ending.is_empty()).then(|| Staged::write(&end, ending)).transpose()?;
            output.remove_old()?;
            match ending {
                Some(ending) => ending.commit()?,
                None => fs::remove_file(&end)?,
            }
        }
        output.commit()
    }

    /// Fails, with a diff and the standard error, unless `interpreter` does what is recorded.
    pub fn check(&self, interpreter: Command) -> Result<()> {
        let expected = self.expected()?.context("the case has no .out file")?;
        let finished = self.run(interpreter)?;
        let Some(diff) = expected.diff(&Outcome::of(&finished), ["expected", "actual"]) else {
            return Ok(());
        };
        match String::from_utf8_lossy(&finished.stderr).trim_end() {
            "" => bail!("{diff}"),
            stderr => bail!("{diff}\nstandard error:\n{stderr:.2000}"),
        }
    }
}
