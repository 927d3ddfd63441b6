//! Finding the pinned CPython on this machine, or installing it by name with a package client.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{INSTALL_VARIABLE, cache_folder, lock, remove_leftovers, report};
use crate::os::{env_var, find_on_path};
use crate::python::getversion::{VERSION, short_version};

const PYTHON_VARIABLE: &str = "PYSPEC_PYTHON";
const CLIENTS: [&str; 4] = ["micromamba", "mamba", "conda", "uv"];

/// A link to the interpreter in the cache, made once its installation is complete.
const LINK: &str = "reference";

/// An installation of the pinned CPython.
pub struct Reference {
    pub executable: PathBuf,
    pub library: PathBuf,
}

impl Reference {
    /// Asks a program what it is. It may be pyspec itself, which must not start installing.
    fn probe(executable: PathBuf) -> Option<Self> {
        const QUESTION: &str = "import os, sys; print(sys.implementation.name + sys.abiflags, \
            sys.version.split()[0], os.path.dirname(os.__file__), end='')";
        let mut command = Command::new(&executable);
        command.args(["-I", "-S", "-B", "-c", QUESTION]).env(INSTALL_VARIABLE, "off");
        let answer = command.output().ok()?.stdout;
        let library = answer.strip_prefix(format!("cpython {VERSION} ").as_bytes())?;
        Some(Self { executable, library: OsStr::from_bytes(library).into() })
    }
}

fn installation_folder() -> Option<PathBuf> {
    Some(cache_folder()?.join(format!("cpython-{VERSION}")))
}

/// The pinned CPython: the explicit setting, else the one in the cache, else one on `PATH`.
pub fn find_reference() -> Option<Reference> {
    if let Some(explicit) = env_var(PYTHON_VARIABLE) {
        return Reference::probe(explicit.into());
    }
    let cached = installation_folder().and_then(|it| fs::read_link(it.join(LINK)).ok());
    let versioned = format!("python{}", short_version());
    let on_path = [&versioned, "python3", "python"].into_iter().flat_map(find_on_path);
    cached.into_iter().chain(on_path).find_map(Reference::probe)
}

/// As [`find_reference`], but installs CPython in the user's cache if there is none.
pub fn provide_reference() -> io::Result<Reference> {
    let missing = |message: String| io::Error::new(ErrorKind::NotFound, message);
    if let Some(reference) = find_reference() {
        return Ok(reference);
    }
    if env_var(PYTHON_VARIABLE).is_some() {
        return Err(missing(format!("{PYTHON_VARIABLE} does not name CPython {VERSION}")));
    }
    let folder = installation_folder().ok_or_else(|| missing("there is no home folder".into()))?;
    let lock = lock(&folder.with_added_extension("lock"))?;
    if let Some(reference) = find_reference() {
        return Ok(reference);
    }
    for client in CLIENTS.into_iter().filter(|client| find_on_path(client).next().is_some()) {
        report(format_args!("installing CPython {VERSION} in {} with {client}", folder.display()));
        remove_leftovers(&folder)?;
        if let Some(reference) = install_with(client, &folder, &lock)? {
            std::os::unix::fs::symlink(&reference.executable, folder.join(LINK))?;
            return Ok(reference);
        }
        report(format_args!("{client} did not install it"));
    }
    let clients = CLIENTS.join(", ");
    Err(missing(format!("CPython {VERSION} is not on PATH, and none of {clients} provided it")))
}

fn install_with(client: &str, folder: &Path, lock: &File) -> io::Result<Option<Reference>> {
    let mut command = Command::new(client);
    if client == "uv" {
        command.args(["python", "install", "--no-bin", "--install-dir"]).arg(folder).arg(VERSION);
    } else {
        command.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
        command.arg("--prefix").arg(folder).arg(format!("python={VERSION}"));
    }
    // The client shares the lock, so that it stays held if only this process is killed.
    command.stdin(lock.try_clone()?).stdout(Stdio::from(io::stderr()));
    if !command.status()?.success() {
        return Ok(None);
    }
    // uv makes a folder for each version inside the one that it is given.
    let inner = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let program = format!("bin/python{}", short_version());
    let mut prefixes = std::iter::once(folder.to_path_buf()).chain(inner);
    Ok(prefixes.find_map(|prefix| Reference::probe(prefix.join(&program))))
}
