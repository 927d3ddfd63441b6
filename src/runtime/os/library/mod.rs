//! Where CPython's pure-Python library is kept, and how it gets there.
//!
//! pyspec has a prefix of its own, with the library in `lib/python3.14`. A marker file tells it
//! from another Python's, which is never used in place and never written to. The folder appears
//! by one rename, so it is either whole or absent.

mod reference;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use reference::{Reference, find_reference, provide_reference};

use super::{env_var, write_stderr};
use crate::python::getversion::{VERSION, short_version};

const HOME_VARIABLE: &str = "PYSPEC_HOME";
const INSTALL_VARIABLE: &str = "PYSPEC_INSTALL";
const MARKER: &str = "PYSPEC";

/// The folder that holds the library under a prefix.
pub fn library_folder(prefix: &Path) -> PathBuf {
    prefix.join(format!("lib/python{}", short_version()))
}

/// Whether `prefix` is pyspec's own and has the pinned library.
pub fn is_installed(prefix: &Path) -> bool {
    fs::read_to_string(library_folder(prefix).join(MARKER)).is_ok_and(|it| it.trim() == VERSION)
}

/// pyspec's folder in the user's cache, which need not exist.
pub fn cache_folder() -> Option<PathBuf> {
    let explicit = env_var("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    Some(explicit.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("pyspec"))
}

/// The prefix for the program at `executable`, whether or not it has been filled: the explicit
/// setting, else the parent of the program's folder, else the user's cache.
pub fn choose_prefix(executable: &Path) -> Option<PathBuf> {
    if let Some(explicit) = env_var(HOME_VARIABLE) {
        return std::path::absolute(explicit).ok();
    }
    let beside = executable.ancestors().nth(2).filter(|prefix| is_installed(prefix));
    beside.map(Path::to_path_buf).or_else(|| Some(cache_folder()?.join(VERSION)))
}

/// Whether `prefix` has the library, once the first run has done what it can to provide it.
pub fn ensure_installed(prefix: &Path) -> bool {
    if is_installed(prefix) {
        return true;
    }
    if env_var(INSTALL_VARIABLE).is_some_and(|value| value == "off" || value == "0") {
        return false;
    }
    install(prefix).inspect_err(|error| report(format_args!("no library: {error}"))).is_ok()
}

/// What to tell someone whose import fails for want of the library.
pub fn advice() -> String {
    format!(
        "the library of Python {VERSION} is not installed; run `pyspec-oracle setup`, or set \
         {HOME_VARIABLE} to a prefix that has it"
    )
}

/// Fills `prefix` from the reference, which is installed first if the machine has none.
pub fn install(prefix: &Path) -> io::Result<()> {
    let target = library_folder(prefix);
    if target.exists() && !is_installed(prefix) {
        let message = format!("{} is not pyspec's library of Python {VERSION}", target.display());
        return Err(io::Error::new(ErrorKind::AlreadyExists, message));
    }
    let _lock = lock(&prefix.join("lib/.pyspec.lock"))?;
    if is_installed(prefix) {
        return Ok(());
    }
    let source = provide_reference()?.library;
    report(format_args!("copying the library from {} to {}", source.display(), target.display()));
    let staging = prefix.join("lib/.pyspec.partial");
    remove_leftovers(&staging)?;
    let count = copy_library(&source, &staging)?;
    fs::create_dir(staging.join("site-packages"))?;
    fs::write(staging.join(MARKER), format!("{VERSION}\n"))?;
    nix::unistd::syncfs(File::open(&staging)?)?;
    fs::rename(&staging, &target)?;
    report(format_args!("installed {count} files"));
    Ok(())
}

/// Whether an entry belongs to the other Python's build or to its users, and not to the library.
fn is_foreign(name: &str) -> bool {
    const NAMES: [&str; 4] = ["__pycache__", "site-packages", "dist-packages", "lib-dynload"];
    const SETTINGS: [&str; 3] = ["build-details.json", "sitecustomize.py", "EXTERNALLY-MANAGED"];
    NAMES.contains(&name)
        || SETTINGS.contains(&name)
        || ["_sysconfigdata_", "_sysconfig_vars_", "config-3"].iter().any(|it| name.starts_with(it))
        || [".pyc", ".so"].iter().any(|suffix| name.ends_with(suffix))
}

/// Returns the number of files copied.
fn copy_library(source: &Path, target: &Path) -> io::Result<usize> {
    fs::create_dir(target)?;
    let mut count = 0;
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let (from, to) = (entry.path(), target.join(entry.file_name()));
        if is_foreign(&entry.file_name().to_string_lossy()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            count += copy_library(&from, &to)?;
        } else if from.is_file() {
            fs::copy(&from, &to)?;
            count += 1;
        }
    }
    Ok(count)
}

/// Takes a lock that lasts until the file is closed, however the process ends.
fn lock(path: &Path) -> io::Result<File> {
    let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| {
        File::options().read(true).write(true).create(true).truncate(false).open(path)
    });
    let file = file.map_err(|it| io::Error::new(it.kind(), format!("{}: {it}", path.display())))?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        report(format_args!("waiting for another process that is installing Python {VERSION}"));
    }
    file.lock()?;
    Ok(file)
}

/// Removes what an interrupted installation left.
fn remove_leftovers(folder: &Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

fn report(message: std::fmt::Arguments<'_>) {
    write_stderr(format!("pyspec: {message}\n"));
}
