//! The checkout that the commands work on.

use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

const PIN: &str = "spec/python-version";

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    /// The one that holds the current folder.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join(PIN).is_file());
        Ok(Self { root: root.context("run this inside a checkout of pyspec")?.to_owned() })
    }

    /// The version of CPython that the project follows.
    pub fn pin(&self) -> Result<String> {
        Ok(read(&self.root.join(PIN))?.trim().to_owned())
    }

    /// Fails unless `checkout` holds the sources of that version.
    pub fn require_pinned(&self, checkout: &Path) -> Result<()> {
        let (pin, header) = (self.pin()?, read(&checkout.join("Include/patchlevel.h"))?);
        ensure!(
            header.contains(&format!("\"{pin}\"")),
            "{} is not CPython {pin}",
            checkout.display()
        );
        Ok(())
    }

    /// Cargo's folder for what it builds.
    pub fn target(&self) -> Result<PathBuf> {
        let chosen = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from);
        Ok(std::path::absolute(chosen.unwrap_or(self.root.join("target")))?)
    }

    /// The Rust files and the grammars.
    pub fn sources(&self) -> Result<Vec<PathBuf>> {
        Ok([files(&self.root.join("src"), &["rs"])?, files(&self.root.join("spec"), &["pest"])?]
            .concat())
    }

    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }
}

/// In the lists under `spec/`, a pattern that ends in `*` stands for every name that starts so.
pub fn matches(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces a file in one step, so that an interruption or a full disk leaves the old one.
fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let draft = path.with_added_extension(format!("{}.draft", process::id()));
    let written = fill(&draft).and_then(|()| fs::rename(&draft, path));
    written
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    replace(path, |draft| fs::write(draft, text))
}

/// Makes the copy's folder if need be. The old copy may be a program that is running.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace(to, |draft| fs::copy(from, draft).map(drop))
}

/// The files at or under `path` that have one of the extensions, in order.
pub fn files(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|found| extensions.iter().any(|it| found == *it)) {
            files.push(path);
        }
    }
    Ok(files)
}
