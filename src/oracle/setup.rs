//! Provides what pyspec and its tests need from CPython.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use pyspec_runtime::os::library::Reference;
use pyspec_runtime::os::library::{choose_prefix, install, library_folder, provide_reference};

/// Install CPython's pure-Python library for pyspec, and the CPython that `bless` runs
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<bool> {
        println!("reference: {}", reference()?.executable.display());
        println!("library: {}", library(&std::env::current_exe()?)?.display());
        Ok(true)
    }
}

/// The pinned CPython, which is installed in the user's cache if the machine lacks it.
pub fn reference() -> Result<Reference> {
    let mut reference = provide_reference().context("cannot provide the reference CPython")?;
    // Cases run in their own folders.
    reference.executable = std::path::absolute(&reference.executable)?;
    Ok(reference)
}

/// Installs the pure-Python library where the pyspec beside `program` looks, and returns its folder.
pub fn library(program: &Path) -> Result<PathBuf> {
    let prefix = choose_prefix(program).context("there is no home folder: set PYSPEC_HOME")?;
    install(&prefix).context("cannot install the library")?;
    Ok(library_folder(&prefix))
}
