//! Listing directories.

use std::os::fd::{AsRawFd, OwnedFd};

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::object::self_iter;
use pyspec_runtime::os::dir::{Dir, Entry, OwningIter, Type as FileType};
use pyspec_runtime::os::fcntl::OFlag;
use pyspec_runtime::os::{self, Fd, c, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::{_warnings, sysmodule};

use super::converters::{DirFd, Encoded, Path, PathOrFd, to_mode};
use super::status::do_stat;

/// An open directory.
struct Stream {
    entries: OwningIter,
    /// The caller's descriptor, which shares its position with the stream's own.
    borrowed: Option<Fd>,
}

/// `Dir::from_fd` leaves the descriptor open when it fails.
fn adopt(fd: OwnedFd) -> os::Result<Dir> {
    let raw = fd.as_raw_fd();
    Dir::from_fd(fd).inspect_err(|_| _ = os::unistd::close(raw))
}

impl Stream {
    fn open(path: &Path) -> PyResult<Self> {
        let flags = OFlag::O_DIRECTORY | OFlag::O_CLOEXEC | OFlag::O_NONBLOCK;
        let copy = path.fd.map(os::unistd::dup).transpose()?;
        let dir =
            path.call(|name| copy.map_or_else(|| Dir::open(name, flags, to_mode(0)), adopt))?;
        Ok(Self { entries: dir.into_iter(), borrowed: path.fd })
    }

    /// The next entry other than `.` and `..`.
    fn next(&mut self) -> os::Result<Option<Entry>> {
        let is_dots = |entry: &Entry| [c".", c".."].contains(&entry.file_name());
        self.entries.find(|entry| !entry.as_ref().is_ok_and(is_dots)).transpose()
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.borrowed.map(|fd| raw::lseek(fd, 0, c::SEEK_SET));
    }
}

fn name_of(entry: &Entry) -> &OsStr {
    OsStr::from_bytes(entry.file_name().to_bytes())
}

/// Lists the names in a directory, in no order, as bytes if the path is bytes.
///
/// CPython: Modules/posixmodule.c:4552 _posix_listdir
#[clinic(listdir(path=None))]
pub fn listdir(path: PathOrFd<true>) -> PyResult<Ref<List>> {
    sysmodule::audit("os.listdir", || (&path.object,))?;
    let mut stream = Stream::open(&path)?;
    let names = path.call(|_| {
        let entries = std::iter::from_fn(|| stream.next().transpose());
        entries.map(|entry| Ok(name_of(&entry?).to_owned())).collect::<os::Result<Vec<_>>>()
    })?;
    Ok(List::new(names.iter().map(|name| path.convert_result(name)).collect::<PyResult<_>>()?))
}

/// CPython: Modules/posixmodule.c:15699 DirEntry
pub struct DirEntry {
    name: Object,
    path: Object,
    dir: DirFd,
    inode: u64,
    /// Some file systems do not say.
    kind: Option<FileType>,
    stat: Field<Option<Ref<Tuple>>>,
    lstat: Field<Option<Ref<Tuple>>>,
}

impl Trace for DirEntry {}

impl DirEntry {
    /// CPython: Modules/posixmodule.c:16268 DirEntry_from_posix_info
    fn new(directory: &Path, entry: &Entry) -> PyResult<Ref<Self>> {
        let name = directory.convert_result(name_of(entry))?;
        let folder = std::path::Path::new(OsStr::from_bytes(directory.name.to_bytes()));
        let path = match directory.fd {
            Some(_) => name.clone(),
            None => directory.convert_result(folder.join(name_of(entry)))?,
        };
        let (dir, inode, kind) =
            (DirFd(directory.fd.unwrap_or(Fd::CWD)), entry.ino(), entry.file_type());
        Ok(Ref::new(Self {
            name,
            path,
            dir,
            inode,
            kind,
            stat: Field::default(),
            lstat: Field::default(),
        }))
    }

    /// CPython: Modules/posixmodule.c:15896 DirEntry_test_mode
    fn is_of_kind(&self, kind: FileType, format: u32, follow_symlinks: bool) -> PyResult<bool> {
        if let Some(known) = self.kind.filter(|&it| it != FileType::Symlink || !follow_symlinks) {
            return Ok(known == kind);
        }
        match entry_stat(self, follow_symlinks).catch(&exc::FileNotFoundError)? {
            Some(status) => Ok(status[0].to_i64()? as u32 & c::S_IFMT == format),
            None => Ok(false),
        }
    }
}

/// Returns the entry's status, and keeps it for later calls.
///
/// CPython: Modules/posixmodule.c:15869 os_DirEntry_stat_impl
#[clinic(stat(self, *, follow_symlinks=True), defining_class)]
fn entry_stat(this: &DirEntry, follow_symlinks: bool) -> PyResult<Ref<Tuple>> {
    let follows = follow_symlinks && entry_is_symlink(this)?;
    let cache = if follows { &this.stat } else { &this.lstat };
    if let Some(status) = cache.get() {
        return Ok(status);
    }
    let path = Path { object: this.path.clone(), name: Encoded::new(&this.path)?.0, fd: None };
    do_stat(&path, this.dir, follows).inspect(|status| cache.set(Some(status.clone())))
}

/// Says whether the entry is a directory.
///
/// CPython: Modules/posixmodule.c:15985 os_DirEntry_is_dir_impl
#[clinic(is_dir(self, *, follow_symlinks=True), defining_class)]
fn entry_is_dir(this: &DirEntry, follow_symlinks: bool) -> PyResult<bool> {
    this.is_of_kind(FileType::Directory, c::S_IFDIR, follow_symlinks)
}

/// Says whether the entry is a regular file.
///
/// CPython: Modules/posixmodule.c:16003 os_DirEntry_is_file_impl
#[clinic(is_file(self, *, follow_symlinks=True), defining_class)]
fn entry_is_file(this: &DirEntry, follow_symlinks: bool) -> PyResult<bool> {
    this.is_of_kind(FileType::File, c::S_IFREG, follow_symlinks)
}

/// Says whether the entry is a symbolic link.
///
/// CPython: Modules/posixmodule.c:15749 os_DirEntry_is_symlink_impl
#[clinic(is_symlink(self), defining_class)]
fn entry_is_symlink(this: &DirEntry) -> PyResult<bool> {
    this.is_of_kind(FileType::Symlink, c::S_IFLNK, false)
}

/// Returns False: only Windows has junctions.
///
/// CPython: Modules/posixmodule.c:15773 os_DirEntry_is_junction_impl
#[clinic(is_junction(self))]
fn entry_is_junction(_this: &DirEntry) -> bool {
    false
}

/// Returns the entry's inode number.
///
/// CPython: Modules/posixmodule.c:16017 os_DirEntry_inode_impl
#[clinic(inode(self))]
fn entry_inode(this: &DirEntry) -> u64 {
    this.inode
}

/// Returns the entry's path.
///
/// CPython: Modules/posixmodule.c:16066 os_DirEntry___fspath___impl
#[clinic(__fspath__(self))]
fn entry_fspath(this: &DirEntry) -> Object {
    this.path.clone()
}

/// CPython: Modules/posixmodule.c:16053 DirEntry_repr
#[slot]
fn entry_repr(this: &DirEntry) -> PyResult<Ref<Str>> {
    try_format!("<DirEntry {}>", this.name.repr()?)
}

#[builtin_type(DirEntry)]
pub static DIR_ENTRY_TYPE: BuiltinType = TypeSpec {
    name: "posix.DirEntry",
    basicsize: 72,
    flags: HEAPTYPE | DISALLOW_INSTANTIATION,
    tp_repr: entry_repr,
    methods: [
        entry_is_dir,
        entry_is_file,
        entry_is_symlink,
        entry_is_junction,
        entry_stat,
        entry_inode,
        entry_fspath,
        class_getitem,
    ],
    members: [
        readonly("name", name, "The entry's name in its folder."),
        readonly("path", path, "That name, joined to the folder that was scanned."),
    ],
};

/// CPython: Modules/posixmodule.c:16333 ScandirIterator
pub struct ScandirIterator {
    path: Path,
    stream: Cell<Option<Stream>>,
}

impl Trace for ScandirIterator {}

/// Returns an iterator over the entries of a directory, which is also a context manager.
///
/// CPython: Modules/posixmodule.c:16601 os_scandir_impl
#[clinic(scandir(path=None))]
pub fn scandir(path: PathOrFd<true>) -> PyResult<Ref<ScandirIterator>> {
    sysmodule::audit("os.scandir", || (&path.object,))?;
    pyspec_runtime::python::pylifecycle::require_teardown();
    Ok(Ref::new(ScandirIterator { stream: Cell::new(Some(Stream::open(&path)?)), path: path.0 }))
}

/// The GIL is kept, so that no other thread finds the stream missing.
///
/// CPython: Modules/posixmodule.c:16445 ScandirIterator_iternext
#[slot]
fn scandir_next(this: &ScandirIterator) -> PyResult<Option<Ref<DirEntry>>> {
    let Some(mut stream) = this.stream.take() else { return Ok(None) };
    let Some(entry) = stream.next().map_err(|errno| this.path.error(errno))? else {
        return Ok(None);
    };
    this.stream.set(Some(stream));
    DirEntry::new(&this.path, &entry).map(Some)
}

/// CPython: Modules/posixmodule.c:16499 ScandirIterator_close
#[clinic(close(self))]
fn scandir_close(this: &ScandirIterator) {
    let stream = this.stream.take();
    gil::allow_threads(|| drop(stream));
}

/// CPython: Modules/posixmodule.c:16507 ScandirIterator_enter
#[clinic(__enter__(self))]
fn scandir_enter(this: &Object) -> Object {
    this.clone()
}

/// CPython: Modules/posixmodule.c:16513 ScandirIterator_exit
#[clinic(__exit__(self, ..), varargs)]
fn scandir_exit(this: &ScandirIterator, _: &[Object]) {
    scandir_close(this);
}

/// CPython: Modules/posixmodule.c:16521 ScandirIterator_finalize
#[slot]
fn scandir_finalize(this: &Ref<ScandirIterator>) -> PyResult<()> {
    if this.stream.take().is_some() {
        let shown = this.as_object().repr()?;
        let message = format_args!("unclosed scandir iterator {shown}");
        if let Err(error) = _warnings::resource_warning(this.as_object(), 1, message) {
            error.write_unraisable(format_args!(
                "Exception ignored while finalizing scandir iterator {shown}"
            ));
        }
    }
    Ok(())
}

#[builtin_type(ScandirIterator)]
pub(super) static SCANDIR_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "posix.ScandirIterator",
    basicsize: 128,
    flags: HEAPTYPE | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: scandir_next,
    tp_finalize: scandir_finalize,
    methods: [scandir_enter, scandir_exit, scandir_close],
};
