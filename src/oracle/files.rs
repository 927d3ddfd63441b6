//! Reads and writes whole files, with errors that name them.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes other writers wait until the result is dropped. A lock on the file itself would not
/// outlast its replacement.
pub fn lock_folder_of(path: &Path) -> Result<File> {
    let lock = || -> io::Result<File> {
        fs::create_dir_all(folder_of(path))?;
        let folder = File::open(folder_of(path))?;
        folder.lock().map(|()| folder)
    };
    lock().with_context(|| format!("cannot lock the folder of {}", path.display()))
}

/// Replaces a file in one step, and makes its folder if need be. A file keeps its permissions and
/// a link its target. A device, such as `/dev/stdout`, is just written to.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fs::write(path, contents).with_context(|| cannot_write(path));
    }
    Staged::write(path, contents)?.commit()
}

/// New contents that are whole on the disk, beside the file that they are to replace.
pub struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    pub fn write(path: &Path, contents: &[u8]) -> Result<Self> {
        let write = || -> io::Result<Self> {
            let old = fs::metadata(path).ok();
            let target = if old.is_some() { path.canonicalize()? } else { path.to_owned() };
            let folder = folder_of(&target);
            fs::create_dir_all(folder)?;
            let mut builder = tempfile::Builder::new();
            let mut file =
                builder.permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
            file.write_all(contents)?;
            if let Some(old) = old {
                file.as_file().set_permissions(old.permissions())?;
            }
            Ok(Self { file, target })
        };
        write().with_context(|| cannot_write(path))
    }

    pub fn remove_old(&self) -> Result<()> {
        match fs::remove_file(&self.target) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| cannot_write(&self.target)),
        }
    }

    pub fn commit(self) -> Result<()> {
        self.file.persist(&self.target).map(drop).with_context(|| cannot_write(&self.target))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Fails now if [`write_atomically`] would, so that a long run is not lost to a slip in a path.
pub fn check_writable(path: &Path) -> Result<()> {
    let check = || match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(()),
        _ => fs::create_dir_all(folder_of(path))
            .and_then(|()| tempfile::tempfile_in(folder_of(path)))
            .map(drop),
    };
    check().with_context(|| cannot_write(path))
}

/// Writes to standard output. A reader may stop early, as `head` does.
pub fn print(text: impl std::fmt::Display) -> Result<()> {
    match io::stdout().write_all(text.to_string().as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}
