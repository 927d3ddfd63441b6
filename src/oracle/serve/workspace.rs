//! The folder in which a program runs that came as text.

use std::fs;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::worker::Script;

pub const PROGRAM: &str = "program.py";

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("pyspec-serve-");
        folder.map(Self).context("cannot make a temporary folder")
    }

    /// Makes `source` the only file here. It is a real one, for `__file__` and `inspect`.
    pub fn script<'a>(&mut self, source: &'a str) -> Result<Script<'a>> {
        if !self.remove_program() {
            *self = Self::new()?;
        }
        let folder = self.0.path();
        fs::write(folder.join(PROGRAM), source).context("cannot save the program")?;
        Ok(Script::in_folder(PROGRAM.as_ref(), source.as_bytes().into(), Some(folder)))
    }

    /// Says whether that has left the folder empty.
    fn remove_program(&self) -> bool {
        let _ = fs::remove_file(self.0.path().join(PROGRAM));
        fs::read_dir(&self.0).is_ok_and(|mut entries| entries.next().is_none())
    }
}
