//! `FileIO`: a raw stream over a file descriptor.

use std::os::fd::IntoRawFd;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::{Buffer, WritableBuffer};
use pyspec_runtime::objects::unicodeobject::codecs::fs_converter;
use pyspec_runtime::os::{self, Errno, Fd, c, fcntl, sys, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::{_warnings, fileutils, sysmodule};

use super::iobase::{RAW_IO_BASE_TYPE, cannot_pickle, iobase_close, report_finalizer_error};
use super::{DEFAULT_BUFFER_SIZE, Size, chain, enter_repr, room_for_bytes, unsupported, zeroed};

/// What `fstat` said when the file was opened. It only guides the sizes of buffers.
#[derive(Clone, Copy)]
struct StatAtOpen {
    size: i64,
    block_size: i64,
    is_character_device: bool,
}

#[derive(Trace, Default)]
pub struct FileIO {
    fd: Cell<Option<Fd>>,
    created: Cell<bool>,
    readable: Cell<bool>,
    writable: Cell<bool>,
    appending: Cell<bool>,
    /// Unknown until the first seek.
    seekable: Cell<Option<bool>>,
    closefd: Cell<bool>,
    finalizing: Cell<bool>,
    stat_atopen: Cell<Option<StatAtOpen>>,
}

/// `None` in place of the error of a descriptor that would block.
fn unless_blocked(result: PyResult<usize>) -> PyResult<Option<usize>> {
    match result {
        Err(error) if error.errno() == Some(c::EAGAIN) => Ok(None),
        result => result.map(Some),
    }
}

fn lseek(fd: Fd, offset: i64, whence: i32) -> os::Result<i64> {
    use unistd::Whence::{SeekCur, SeekData, SeekEnd, SeekHole, SeekSet};
    let known = [SeekSet, SeekCur, SeekEnd, SeekData, SeekHole]
        .into_iter()
        .find(|&known| known as i32 == whence);
    unistd::lseek(fd, offset, known.ok_or(Errno::EINVAL)?)
}

impl FileIO {
    /// CPython: Modules/_io/fileio.c:93 _PyFileIO_closed
    pub(super) fn is_closed(&self) -> bool {
        self.fd.get().is_none()
    }

    fn open_fd(&self) -> PyResult<Fd> {
        self.fd.get().ok_or_else(|| value_error!("I/O operation on closed file"))
    }

    fn fd_for(&self, is_allowed: &Cell<bool>, action: &str) -> PyResult<Fd> {
        let fd = self.open_fd()?;
        if is_allowed.get() {
            Ok(fd)
        } else {
            Err(unsupported(&format!("File not open for {action}")))
        }
    }

    /// CPython: Modules/_io/fileio.c:121 internal_close
    fn internal_close(&self) -> PyResult<()> {
        self.stat_atopen.set(None);
        Ok(self.fd.take().map_or(Ok(()), |fd| gil::allow_threads(|| unistd::close(fd.0)))?)
    }

    /// Takes on the abilities that `mode` names, and returns the flags for `open`.
    fn apply_mode(&self, mode: &str) -> PyResult<i32> {
        let bad_mode = || {
            value_error!(
                "Must have exactly one of create/read/write/append mode and at most one plus"
            )
        };
        let (mut flags, mut has_plus) = (None, false);
        for letter in mode.chars() {
            let (added, abilities): (_, &[&Cell<bool>]) = match letter {
                'x' => (c::O_EXCL | c::O_CREAT, &[&self.created, &self.writable]),
                'r' => (0, &[&self.readable]),
                'w' => (c::O_CREAT | c::O_TRUNC, &[&self.writable]),
                'a' => (c::O_APPEND | c::O_CREAT, &[&self.appending, &self.writable]),
                '+' => (0, &[&self.readable, &self.writable]),
                'b' => continue,
                _ => return Err(value_error!("invalid mode: {mode:.200}")),
            };
            let is_repeated = match letter {
                '+' => std::mem::replace(&mut has_plus, true),
                _ => flags.replace(added).is_some(),
            };
            if is_repeated {
                return Err(bad_mode());
            }
            abilities.iter().for_each(|ability| ability.set(true));
        }
        let access = match (self.readable.get(), self.writable.get()) {
            (true, true) => c::O_RDWR,
            (true, false) => c::O_RDONLY,
            (false, _) => c::O_WRONLY,
        };
        Ok(flags.ok_or_else(bad_mode)? | access | c::O_CLOEXEC)
    }

    /// CPython: Modules/_io/fileio.c:963 portable_lseek
    fn lseek(&self, fd: Fd, offset: i64, whence: i32) -> os::Result<i64> {
        let position = gil::allow_threads(|| lseek(fd, offset, whence));
        self.seekable.set(self.seekable.get().or(Some(position.is_ok())));
        position
    }

    /// CPython: Modules/_io/fileio.c:1150 mode_string
    fn mode_string(&self) -> &'static str {
        match (self.created.get(), self.appending.get(), self.readable.get(), self.writable.get()) {
            (true, _, true, _) => "xb+",
            (true, ..) => "xb",
            (_, true, true, _) => "ab+",
            (_, true, ..) => "ab",
            (.., true, true) => "rb+",
            (.., true, false) => "rb",
            _ => "wb",
        }
    }
}

/// CPython: Modules/_io/fileio.c:197 fileio_new
#[slot]
fn fileio_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<FileIO> {
    Ref::with_type(cls, FileIO { closefd: true.into(), ..FileIO::default() })
}

/// CPython: Modules/_io/fileio.c:248 _io_FileIO___init___impl
#[clinic(FileIO(self, file, mode="r", closefd=True, opener=None), init = FILE_IO_TYPE)]
fn fileio_init(
    this: &Ref<FileIO>,
    file: &Object,
    mode: &str,
    closefd: bool,
    opener: &Object,
) -> PyResult<()> {
    if this.closefd.get() {
        this.internal_close()?;
    }
    this.fd.set(None);
    if file.as_bool().is_some() {
        _warnings::warn(
            &exc::RuntimeWarning,
            1,
            format_args!("bool is used as a file descriptor"),
        )?;
    }
    let target = match file.to_i32() {
        Ok(..0) => return Err(value_error!("negative file descriptor")),
        Ok(fd) => Target::Descriptor(Fd(fd)),
        Err(_) => Target::Path(fs_converter(file)?),
    };
    let flags = this.apply_mode(mode)?;
    sysmodule::audit("open", || (file, mode, flags))?;

    this.closefd.set(closefd || matches!(target, Target::Path(_)));
    let fd = match &target {
        Target::Descriptor(fd) => *fd,
        Target::Path(_) if !closefd => {
            return Err(value_error!("Cannot use closefd=False with file name"));
        }
        Target::Path(path) if opener.is_none() => open_path(path, file, flags)?,
        Target::Path(_) => call_opener(opener, file, flags)?,
    };
    this.fd.set(Some(fd));
    let is_foreign = !opener.is_none() && matches!(target, Target::Path(_));
    let protected = if is_foreign { fileutils::set_inheritable(fd, false) } else { Ok(()) };
    protected.and_then(|()| inspect_opened(this, fd, file)).or_else(|error| {
        // A descriptor that the caller passed in stays open.
        if let Target::Descriptor(_) = target {
            this.fd.set(None);
        }
        chain(Err(error), this.internal_close())
    })
}

enum Target {
    Descriptor(Fd),
    Path(Ref<Bytes>),
}

fn open_path(path: &[u8], name: &Object, flags: i32) -> PyResult<Fd> {
    let (flags, permissions) =
        (fcntl::OFlag::from_bits_retain(flags), sys::stat::Mode::from_bits_retain(0o666));
    let opened = os::retry(|| fcntl::open(path, flags, permissions))?;
    opened.map(|fd| Fd(fd.into_raw_fd())).map_err(|errno| PyErr::from_errno(errno as i32, &[name]))
}

fn call_opener(opener: &Object, name: &Object, flags: i32) -> PyResult<Fd> {
    let result = opener.call(args![name, flags])?;
    match result
        .downcast::<Int>()
        .ok_or_else(|| type_error!("expected integer from opener"))?
        .to_i32()?
    {
        fd @ ..0 => Err(value_error!("opener returned {fd}")),
        fd => Ok(Fd(fd)),
    }
}

/// Refuses a directory, records the name, and moves to the end of a file that is appended to.
fn inspect_opened(this: &Ref<FileIO>, fd: Fd, name: &Object) -> PyResult<()> {
    let stat = match gil::allow_threads(|| sys::stat::fstat(fd)) {
        Err(Errno::EBADF) => return Err(Errno::EBADF.into()),
        Ok(stat) if stat.st_mode & c::S_IFMT == c::S_IFDIR => {
            return Err(PyErr::from_errno(c::EISDIR, &[name]));
        }
        other => other.ok(),
    };
    this.stat_atopen.set(stat.map(|stat| StatAtOpen {
        size: stat.st_size,
        block_size: stat.st_blksize,
        is_character_device: stat.st_mode & c::S_IFMT == c::S_IFCHR,
    }));
    this.as_object().set_attr(id!(name), name)?;
    match this.appending.get().then(|| this.lseek(fd, 0, c::SEEK_END)) {
        Some(Err(errno)) if errno != Errno::ESPIPE => Err(errno.into()),
        _ => Ok(()),
    }
}

/// CPython: Modules/_io/fileio.c:102 fileio_dealloc_warn
#[clinic(_dealloc_warn(self, object, /))]
fn fileio_dealloc_warn(this: &Ref<FileIO>, source: &Object) {
    if this.is_closed() || !this.closefd.get() {
        return;
    }
    let warn =
        |shown| _warnings::resource_warning(source, 1, format_args!("unclosed file {shown}"));
    if let Err(error) = source.repr().and_then(warn)
        && error.matches(&exc::Warning)
    {
        report_finalizer_error(error, this.as_object());
    }
}

/// Closes the file. Closing it again does nothing.
///
/// CPython: Modules/_io/fileio.c:160 _io_FileIO_close_impl
#[clinic(close(self, /), defining_class)]
fn fileio_close(this: &Ref<FileIO>) -> PyResult<()> {
    let flushed = iobase_close(this.as_object());
    if !this.closefd.get() {
        this.fd.set(None);
    }
    if this.finalizing.get() {
        fileio_dealloc_warn(this, this.as_object());
    }
    chain(flushed, this.internal_close())
}

/// Returns the file descriptor.
///
/// CPython: Modules/_io/fileio.c:606 _io_FileIO_fileno_impl
#[clinic(fileno(self, /))]
fn fileio_fileno(this: &FileIO) -> PyResult<i32> {
    Ok(this.open_fd()?.0)
}

/// Says whether the file is open for reading.
///
/// CPython: Modules/_io/fileio.c:621 _io_FileIO_readable_impl
#[clinic(readable(self, /))]
fn fileio_readable(this: &FileIO) -> PyResult<bool> {
    this.open_fd().map(|_| this.readable.get())
}

/// Says whether the file is open for writing.
///
/// CPython: Modules/_io/fileio.c:636 _io_FileIO_writable_impl
#[clinic(writable(self, /))]
fn fileio_writable(this: &FileIO) -> PyResult<bool> {
    this.open_fd().map(|_| this.writable.get())
}

/// Says whether the file has a position that can be moved.
///
/// CPython: Modules/_io/fileio.c:651 _io_FileIO_seekable_impl
#[clinic(seekable(self, /))]
fn fileio_seekable(this: &FileIO) -> PyResult<bool> {
    let fd = this.open_fd()?;
    Ok(this.seekable.get().unwrap_or_else(|| this.lseek(fd, 0, c::SEEK_CUR).is_ok()))
}

/// Reads into a buffer by one system call. Returns the count, or None if the call would block.
///
/// CPython: Modules/_io/fileio.c:680 _io_FileIO_readinto_impl
#[clinic(readinto(self, buffer, /), defining_class)]
fn fileio_readinto(this: &FileIO, buffer: WritableBuffer) -> PyResult<Option<usize>> {
    let fd = this.fd_for(&this.readable, "reading")?;
    // Other threads may use the buffer while this one waits.
    let mut bytes = zeroed(buffer.len())?;
    let count = unless_blocked(fileutils::read(fd, &mut bytes))?;
    Ok(count.inspect(|&count| buffer.write()[..count].copy_from_slice(&bytes[..count])))
}

/// Reads to the end of the file, or until reading would block. Returns None if it would at once.
///
/// CPython: Modules/_io/fileio.c:742 _io_FileIO_readall_impl
#[clinic(readall(self, /))]
fn fileio_readall(this: &FileIO) -> PyResult<Option<Ref<Bytes>>> {
    const SMALL_CHUNK: usize = 8 << 10;
    const LARGE_BUFFER_CUTOFF: usize = 64 << 10;

    let fd = this.open_fd()?;
    let size = this.stat_atopen.get().map_or(0, |stat| stat.size.max(0) as usize);
    let position = (size >= LARGE_BUFFER_CUTOFF).then(|| lseek(fd, 0, c::SEEK_CUR).ok()).flatten();
    let expected = size.checked_sub(position.unwrap_or(0) as usize).unwrap_or(size);
    // One byte more lets the read that finds the end do without a larger buffer.
    let mut bytes = zeroed(if size == 0 { SMALL_CHUNK } else { expected + 1 })?;
    let mut length = 0;
    loop {
        if length == bytes.len() {
            let more = SMALL_CHUNK.max(if length > LARGE_BUFFER_CUTOFF {
                length / 8
            } else {
                length + 256
            });
            bytes.try_reserve(more)?;
            bytes.resize(length + more, 0);
        }
        match unless_blocked(fileutils::read(fd, &mut bytes[length..]))? {
            None if length == 0 => return Ok(None),
            None | Some(0) => return Bytes::try_new(&bytes[..length]).map(Some),
            Some(count) => length += count,
        }
    }
}

/// Reads at most size bytes by one system call, or everything if size is negative. Returns b'' at
/// the end of the file, and None if the call would block.
///
/// CPython: Modules/_io/fileio.c:869 _io_FileIO_read_impl
#[clinic(read(self, size=-1, /), defining_class)]
fn fileio_read(this: &FileIO, size: Size) -> PyResult<Option<Ref<Bytes>>> {
    let fd = this.fd_for(&this.readable, "reading")?;
    if size.0 < 0 {
        return fileio_readall(this);
    }
    let mut bytes = room_for_bytes(size.limit())?;
    unless_blocked(fileutils::read(fd, &mut bytes))?
        .map(|count| Bytes::try_new(&bytes[..count]))
        .transpose()
}

/// Writes by one system call. Returns how many bytes it took, or None if it would block.
///
/// CPython: Modules/_io/fileio.c:931 _io_FileIO_write_impl
#[clinic(write(self, b, /), defining_class)]
fn fileio_write(this: &FileIO, b: Buffer) -> PyResult<Option<usize>> {
    unless_blocked(fileutils::write(this.fd_for(&this.writable, "writing")?, &b.to_bytes()?))
}

/// Moves to pos, counted from the start (whence 0), the current position (1) or the end (2), and
/// returns the new position.
///
/// CPython: Modules/_io/fileio.c:1044 _io_FileIO_seek_impl
#[clinic(seek(self, pos, whence=0, /))]
fn fileio_seek(this: &FileIO, pos: &Object, whence: i32) -> PyResult<i64> {
    Ok(this.lseek(this.open_fd()?, pos.to_i64()?, whence)?)
}

/// Returns the current position.
///
/// CPython: Modules/_io/fileio.c:1062 _io_FileIO_tell_impl
#[clinic(tell(self, /))]
fn fileio_tell(this: &FileIO) -> PyResult<i64> {
    Ok(this.lseek(this.open_fd()?, 0, c::SEEK_CUR)?)
}

/// Sets the size of the file, by default to the current position, and returns it.
///
/// CPython: Modules/_io/fileio.c:1085 _io_FileIO_truncate_impl
#[clinic(truncate(self, size=None, /), defining_class)]
fn fileio_truncate(this: &FileIO, size: &Object) -> PyResult<Object> {
    let fd = this.fd_for(&this.writable, "writing")?;
    let size = if size.is_none() { fileio_tell(this)?.into() } else { size.clone() };
    let length = size.to_i64()?;
    gil::allow_threads(|| unistd::ftruncate(fd, length))?;
    this.stat_atopen.set(None);
    Ok(size)
}

/// CPython: Modules/_io/fileio.c:1175 fileio_repr
#[slot]
fn fileio_repr(this: &Ref<FileIO>) -> PyResult<Ref<Str>> {
    let class = this.as_object().type_name();
    let Some(Fd(fd)) = this.fd.get() else { return try_format!("<{class:.100} [closed]>") };
    let file = match this.as_object().get_optional_attr(id!(name))? {
        None => str_format!("fd={fd}"),
        Some(name) => {
            let _guard = enter_repr(this.as_object())?;
            str_format!("name={}", name.repr()?)
        }
    };
    let closefd = if this.closefd.get() { "True" } else { "False" };
    try_format!("<{class:.100} {file} mode='{}' closefd={closefd}>", this.mode_string())
}

/// Says whether the file is a terminal.
///
/// CPython: Modules/_io/fileio.c:1219 _io_FileIO_isatty_impl
#[clinic(isatty(self, /))]
fn fileio_isatty(this: &FileIO) -> PyResult<bool> {
    Ok(this.open_fd()?.is_terminal())
}

/// CPython: Modules/_io/fileio.c:1243 _io_FileIO_isatty_open_only
#[clinic(_isatty_open_only(self, /))]
fn fileio_isatty_open_only(this: &FileIO) -> PyResult<bool> {
    Ok(this.stat_atopen.get().is_none_or(|stat| stat.is_character_device) && fileio_isatty(this)?)
}

/// Whether the file is closed.
#[slot]
fn fileio_get_closed(this: &FileIO) -> bool {
    this.is_closed()
}

/// Whether close() closes the descriptor.
#[slot]
fn fileio_get_closefd(this: &FileIO) -> bool {
    this.closefd.get()
}

/// The mode, as a string.
#[slot]
fn fileio_get_mode(this: &FileIO) -> Ref<Str> {
    Str::new(this.mode_string())
}

/// The size of block that the file system prefers.
///
/// CPython: Modules/_io/fileio.c:1298 fileio_get_blksize
#[slot]
fn fileio_get_blksize(this: &FileIO) -> i64 {
    let preferred = this.stat_atopen.get().map(|stat| stat.block_size);
    preferred.filter(|&size| size > 1).unwrap_or(DEFAULT_BUFFER_SIZE as i64)
}

/// A raw stream over a file, given by its path or its descriptor.
///
/// The mode is 'r', 'w', 'x' or 'a', with '+' to both read and write. closefd and opener mean
/// what they do to open().
#[builtin_type(FileIO)]
pub static FILE_IO_TYPE: BuiltinType = TypeSpec {
    name: "_io.FileIO",
    base: RAW_IO_BASE_TYPE,
    basicsize: 48,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 40,
    weaklistoffset: 32,
    tp_repr: fileio_repr,
    tp_init: fileio_init,
    tp_new: fileio_new,
    methods: [
        fileio_read,
        fileio_readall,
        fileio_readinto,
        fileio_write,
        fileio_seek,
        fileio_tell,
        fileio_truncate,
        fileio_close,
        fileio_seekable,
        fileio_readable,
        fileio_writable,
        fileio_fileno,
        fileio_isatty,
        fileio_isatty_open_only,
        fileio_dealloc_warn,
        cannot_pickle,
    ],
    members: [writable("_finalizing", finalizing)],
    getset: [
        ("closed", fileio_get_closed),
        ("closefd", fileio_get_closefd),
        ("mode", fileio_get_mode),
        ("_blksize", fileio_get_blksize),
    ],
};
