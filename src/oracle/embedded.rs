//! Runs a user's program on the interpreter that is linked into this process.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pyspec_modules::pymain;
use pyspec_runtime::kernel::FrameRef;
use pyspec_runtime::os::fcntl::{FcntlArg, fcntl};
use pyspec_runtime::os::sys::memfd::{MFdFlags, memfd_create};
use pyspec_runtime::os::{self, Fd};
use pyspec_runtime::python::initconfig::config;

/// Starts the interpreter as `pyspec ARGUMENTS…` does, and exits with the status that `run`
/// returns. [`pymain::run_main`] runs the program.
pub fn start(arguments: impl IntoIterator<Item = OsString>, run: impl FnOnce() -> i32) -> ! {
    // A program that starts `sys.executable` expects an interpreter.
    let executable = std::env::current_exe().unwrap_or_default().with_file_name("pyspec");
    pymain::start([executable.into()].into_iter().chain(arguments).collect(), run)
}

/// Makes runs repeat, unless the caller has chosen a seed.
pub fn fix_hash_seed() -> Result<()> {
    if os::env_var("PYTHONHASHSEED").is_none() {
        os::raw::setenv(c"PYTHONHASHSEED", c"0")?;
    }
    Ok(())
}

/// The interpreter's arguments for running `file`, if that can be read.
pub fn script_arguments(file: &Path, arguments: Vec<OsString>) -> Result<Vec<OsString>> {
    // Reading here would empty a pipe.
    let failure = || format!("cannot read {}", file.display());
    let kind = file.metadata().with_context(failure)?;
    ensure!(!kind.is_dir(), "{}: it is a folder", failure());
    if kind.is_file() {
        File::open(file).with_context(failure)?;
    }
    Ok(["--".into(), file.into()].into_iter().chain(arguments).collect())
}

/// Tells the user's code from Python's library.
#[derive(Default)]
pub struct Authorship {
    /// By the version of a code object.
    is_users: HashMap<u32, bool>,
}

impl Authorship {
    /// Code that was compiled from a string belongs to whoever first runs it.
    pub fn is_users(&mut self, frame: &FrameRef) -> bool {
        if let Some(&known) = self.is_users.get(&frame.code.version) {
            return known;
        }
        let file = frame.code.filename.get().to_string();
        let is_users = if file.starts_with('<') {
            !file.starts_with("<frozen ")
                && frame.previous.get().is_none_or(|it| self.is_users(&it))
        } else {
            config().paths.stdlib_dir.as_ref().is_none_or(|it| !Path::new(&file).starts_with(it))
        };
        *self.is_users.entry(frame.code.version).or_insert(is_users)
    }
}

pub fn file_in_memory() -> io::Result<File> {
    Ok(memfd_create("pyspec-oracle", MFdFlags::MFD_CLOEXEC)?.into())
}

/// Gives a file a high number for good. The program's first file is to be number 3, as it is in a
/// process of its own.
pub fn out_of_the_way(file: File) -> os::Result<Fd> {
    fcntl(file, FcntlArg::F_DUPFD_CLOEXEC(200)).map(Fd)
}
