//! Opening, reading, writing and closing file descriptors.
//!
//! No buffer may stay borrowed while the GIL is released, so mutable ones are copied.

use std::io::{IoSlice, IoSliceMut};

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags, WritableBuffer};
use pyspec_runtime::objects::stringlib::zeroed;
use pyspec_runtime::os::fcntl::{self, OFlag};
use pyspec_runtime::os::sys::uio;
use pyspec_runtime::os::{self, Errno, Fd, c, raw, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils;
use pyspec_runtime::python::sysmodule::audit;

use super::converters::{DirFd, Fileno, Path, to_mode};

/// Opens a file, and returns a descriptor that children do not inherit.
///
/// CPython: Modules/posixmodule.c:11203 os_open_impl
#[clinic(open(path, flags, mode=0o777, *, dir_fd=None))]
pub fn open(path: Path, flags: i32, mode: i32, dir: DirFd) -> PyResult<Fd> {
    let (name, flags) = (path.name.as_c_str(), OFlag::from_bits_retain(flags) | OFlag::O_CLOEXEC);
    audit("open", || (&path.object, (), flags.bits()))?;
    let opened = os::retry(|| fcntl::openat(dir.0, name, flags, to_mode(mode)))?;
    opened.map(Fd::from).map_err(|errno| path.error(errno))
}

/// Closes a descriptor.
///
/// CPython: Modules/posixmodule.c:11284 os_close_impl
#[clinic(close(fd))]
pub fn close(fd: Fd) -> PyResult<()> {
    Ok(gil::allow_threads(|| fd.close())?)
}

/// Closes each descriptor from fd_low up to, but without, fd_high. Errors are ignored.
///
/// CPython: Python/fileutils.c:3003 _Py_closerange
#[clinic(closerange(fd_low, fd_high, /))]
pub fn closerange(low: i32, high: i32) {
    let low = low.max(0);
    gil::allow_threads(|| {
        if low < high && raw::close_range(low as u32, high as u32 - 1).is_err() {
            (low..high).for_each(|fd| _ = Fd(fd).close());
        }
    });
}

/// Returns a copy of a descriptor, which children do not inherit.
///
/// CPython: Modules/posixmodule.c:11333 os_dup_impl
#[clinic(dup(fd, /))]
pub fn dup(fd: Fd) -> PyResult<Fd> {
    fileutils::dup(fd)
}

/// Makes fd2 a copy of fd, and returns it.
///
/// CPython: Modules/posixmodule.c:11352 os_dup2_impl
#[clinic(dup2(fd, fd2, inheritable=True))]
pub fn dup2(fd: Fd, target: Fd, inheritable: bool) -> PyResult<Fd> {
    gil::allow_threads(|| {
        if inheritable { raw::dup2(fd, target) } else { raw::dup3(fd, target, c::O_CLOEXEC) }
    })?;
    Ok(target)
}

/// Returns the reading and the writing end of a new pipe.
///
/// CPython: Modules/posixmodule.c:12235 os_pipe_impl
#[clinic(pipe())]
pub fn pipe() -> PyResult<(Fd, Fd)> {
    pipe2(c::O_CLOEXEC)
}

/// As pipe(), with the flags O_NONBLOCK and O_CLOEXEC as given.
///
/// CPython: Modules/posixmodule.c:12322 os_pipe2_impl
#[clinic(pipe2(flags, /))]
pub fn pipe2(flags: i32) -> PyResult<(Fd, Fd)> {
    let (reader, writer) = unistd::pipe2(OFlag::from_bits_retain(flags))?;
    Ok((reader.into(), writer.into()))
}

/// Moves a descriptor's position, and returns it.
///
/// CPython: Modules/posixmodule.c:11498 os_lseek_impl
#[clinic(lseek(fd, position, whence, /))]
pub fn lseek(fd: Fd, position: i64, whence: i32) -> PyResult<i64> {
    Ok(gil::allow_threads(|| raw::lseek(fd, position, whence))?)
}

/// Locks, unlocks or tests a part of an open file.
///
/// CPython: Modules/posixmodule.c:11456 os_lockf_impl
#[clinic(lockf(fd, command, length, /))]
pub fn lockf(fd: Fd, command: i32, length: i64) -> PyResult<()> {
    audit("os.lockf", || (fd, command, length))?;
    Ok(gil::allow_threads(|| raw::lockf(fd, command, length))?)
}

/// Gives `fill` a buffer of `length` bytes, and returns as many as it says that it wrote.
pub fn read_bytes(
    length: isize,
    fill: impl FnOnce(&mut [u8]) -> PyResult<usize>,
) -> PyResult<Ref<Bytes>> {
    let length = usize::try_from(length).map_err(|_| Errno::EINVAL)?;
    if length > isize::MAX as usize - 33 {
        return Err(error!(OverflowError, "byte string is too large"));
    }
    let mut buffer = zeroed(length)?;
    let count = fill(&mut buffer)?;
    Bytes::try_new(&buffer[..count])
}

/// Reads at most length bytes. The result is empty at the end of the file.
///
/// CPython: Modules/posixmodule.c:11538 os_read_impl
#[clinic(read(fd, length, /))]
pub fn read(fd: Fd, length: isize) -> PyResult<Ref<Bytes>> {
    read_bytes(length, |buffer| fileutils::read(fd, buffer))
}

/// As read(), from an offset and without moving the position.
///
/// CPython: Modules/posixmodule.c:11735 os_pread_impl
#[clinic(pread(fd, length, offset, /))]
pub fn pread(fd: Fd, length: isize, offset: i64) -> PyResult<Ref<Bytes>> {
    read_bytes(length, |buffer| os::blocking(|| uio::pread(fd, buffer, offset)))
}

/// Makes one read, and spreads what it gave over the buffers.
fn scatter(
    buffers: &[Buffer],
    mut read: impl FnMut(&mut [u8]) -> os::Result<usize> + Send,
) -> PyResult<usize> {
    let total =
        buffers.iter().fold(0_isize, |sum, buffer| sum.saturating_add(buffer.len() as isize));
    let data = read_bytes(total, |data| os::blocking(|| read(data)))?;
    let mut rest = &data[..];
    for buffer in buffers {
        let (part, later) = rest.split_at(rest.len().min(buffer.len()));
        buffer.write()[..part.len()].copy_from_slice(part);
        rest = later;
    }
    Ok(data.len())
}

/// CPython: Modules/posixmodule.c:11604 iov_setup
fn get_buffers(function: &str, buffers: &Object, flags: BufferFlags) -> PyResult<Vec<Buffer>> {
    if !sequence::check(buffers) {
        return Err(type_error!("{function}() arg 2 must be a sequence"));
    }
    let indices = 0..sequence::size(buffers)? as isize;
    let buffers: Vec<_> = indices
        .map(|index| sequence::get_item(buffers, index)?.get_buffer(flags))
        .collect::<PyResult<_>>()?;
    if buffers.len() > c::UIO_MAXIOV as usize { Err(Errno::EINVAL.into()) } else { Ok(buffers) }
}

fn gather(function: &str, buffers: &Object) -> PyResult<Vec<u8>> {
    let mut data = Vec::new();
    for buffer in get_buffers(function, buffers, BufferFlags::SIMPLE)? {
        data.try_reserve(buffer.len())?;
        data.extend_from_slice(&buffer.read());
    }
    Ok(data)
}

/// Reads into a buffer, and returns the number of bytes read.
///
/// CPython: Modules/posixmodule.c:11587 os_readinto_impl
#[clinic(readinto(fd, buffer, /))]
pub fn readinto(fd: Fd, buffer: WritableBuffer) -> PyResult<usize> {
    scatter(&[buffer.0], |data| unistd::read(fd, data))
}

/// Reads into several buffers in turn, and returns the number of bytes read.
///
/// CPython: Modules/posixmodule.c:11677 os_readv_impl
#[clinic(readv(fd, buffers, /))]
pub fn readv(fd: Fd, buffers: &Object) -> PyResult<usize> {
    scatter(&get_buffers("readv", buffers, BufferFlags::WRITABLE)?, |data| unistd::read(fd, data))
}

/// As readv(), from an offset and without moving the position.
///
/// CPython: Modules/posixmodule.c:11800 os_preadv_impl
#[clinic(preadv(fd, buffers, offset, flags=0, /))]
pub fn preadv(fd: Fd, buffers: &Object, offset: i64, flags: i32) -> PyResult<usize> {
    let buffers = get_buffers("preadv2", buffers, BufferFlags::WRITABLE)?;
    scatter(&buffers, |data| raw::preadv2(fd, &mut [IoSliceMut::new(data)], offset, flags))
}

/// Writes bytes, and returns how many were written.
///
/// CPython: Modules/posixmodule.c:11887 os_write_impl
#[clinic(write(fd, data, /))]
pub fn write(fd: Fd, data: Buffer) -> PyResult<usize> {
    fileutils::write(fd, &data.to_bytes()?)
}

/// As write(), at an offset and without moving the position.
///
/// CPython: Modules/posixmodule.c:12404 os_pwrite_impl
#[clinic(pwrite(fd, buffer, offset, /))]
pub fn pwrite(fd: Fd, buffer: Buffer, offset: i64) -> PyResult<usize> {
    let data: &[u8] = &buffer.to_bytes()?;
    os::blocking(|| uio::pwrite(fd, data, offset))
}

/// Writes several buffers as one, and returns how many bytes were written.
///
/// CPython: Modules/posixmodule.c:12350 os_writev_impl
#[clinic(writev(fd, buffers, /))]
pub fn writev(fd: Fd, buffers: &Object) -> PyResult<usize> {
    fileutils::write(fd, &gather("writev", buffers)?)
}

/// As writev(), at an offset and without moving the position.
///
/// CPython: Modules/posixmodule.c:12455 os_pwritev_impl
#[clinic(pwritev(fd, buffers, offset, flags=0, /))]
pub fn pwritev(fd: Fd, buffers: &Object, offset: i64, flags: i32) -> PyResult<usize> {
    let data = gather("pwritev", buffers)?;
    os::blocking(|| raw::pwritev2(fd, &[IoSlice::new(&data)], offset, flags))
}

/// Copies at most count bytes between descriptors, from an offset or, for None, the position.
///
/// CPython: Modules/posixmodule.c:11947 os_sendfile_impl
#[clinic(sendfile(out_fd, in_fd, offset, count))]
pub fn sendfile(to: Fd, from: Fd, offset: &Object, count: isize) -> PyResult<usize> {
    let mut offset = (!offset.is_none()).then(|| offset.to_i64()).transpose()?;
    os::blocking(|| os::sys::sendfile::sendfile(to, from, offset.as_mut(), count as usize))
}

/// Moves at most count bytes between descriptors, one of which is a pipe.
///
/// CPython: Modules/posixmodule.c:12624 os_splice_impl
#[clinic(splice(src, dst, count, offset_src=None, offset_dst=None, flags=0))]
pub fn splice(
    from: Fd,
    to: Fd,
    count: isize,
    mut from_offset: Option<i64>,
    mut to_offset: Option<i64>,
    flags: &Object,
) -> PyResult<usize> {
    let flags = os::fcntl::SpliceFFlags::from_bits_retain(flags.to_unsigned("unsigned int")?);
    let count = usize::try_from(count)
        .map_err(|_| value_error!("negative value for 'count' not allowed"))?;
    os::blocking(|| {
        os::fcntl::splice(from, from_offset.as_mut(), to, to_offset.as_mut(), count, flags)
    })
}

/// Waits until an open file is on its disk.
///
/// CPython: Modules/posixmodule.c:3977 os_fsync_impl
#[clinic(fsync(fd))]
pub fn fsync(fd: Fileno) -> PyResult<()> {
    os::blocking(|| unistd::fsync(fd.0))
}

/// As fsync(), but does not wait for the file's times.
///
/// CPython: Modules/posixmodule.c:4018 os_fdatasync_impl
#[clinic(fdatasync(fd))]
pub fn fdatasync(fd: Fileno) -> PyResult<()> {
    os::blocking(|| unistd::fdatasync(fd.0))
}

/// Waits until every file is on its disk.
///
/// CPython: Modules/posixmodule.c:3993 os_sync_impl
#[clinic(sync())]
pub fn sync() {
    gil::allow_threads(unistd::sync);
}

/// Reserves room on the disk for a part of an open file.
///
/// CPython: Modules/posixmodule.c:13002 os_posix_fallocate_impl
#[clinic(posix_fallocate(fd, offset, length, /))]
pub fn posix_fallocate(fd: Fd, offset: i64, length: i64) -> PyResult<()> {
    os::blocking(|| fcntl::posix_fallocate(fd, offset, length))
}

/// Tells the system how a part of an open file will be used.
///
/// CPython: Modules/posixmodule.c:13053 os_posix_fadvise_impl
#[clinic(posix_fadvise(fd, offset, length, advice, /))]
pub fn posix_fadvise(fd: Fd, offset: i64, length: i64, advice: i32) -> PyResult<()> {
    os::blocking(|| raw::posix_fadvise(fd, offset, length, advice))
}

/// Says whether children inherit a descriptor.
///
/// CPython: Modules/posixmodule.c:15559 os_get_inheritable_impl
#[clinic(get_inheritable(fd, /))]
pub fn get_inheritable(fd: Fd) -> PyResult<bool> {
    fileutils::get_inheritable(fd)
}

/// Sets whether children inherit a descriptor.
///
/// CPython: Modules/posixmodule.c:15580 os_set_inheritable_impl
#[clinic(set_inheritable(fd, inheritable, /))]
pub fn set_inheritable(fd: Fd, inheritable: i32) -> PyResult<()> {
    fileutils::set_inheritable(fd, inheritable != 0)
}

/// Says whether calls on a descriptor wait.
///
/// CPython: Modules/posixmodule.c:15656 os_get_blocking_impl
#[clinic(get_blocking(fd, /))]
pub fn get_blocking(fd: Fd) -> PyResult<bool> {
    fileutils::get_blocking(fd)
}

/// Sets whether calls on a descriptor wait.
///
/// CPython: Modules/posixmodule.c:15680 os_set_blocking_impl
#[clinic(set_blocking(fd, blocking, /))]
pub fn set_blocking(fd: Fd, blocking: bool) -> PyResult<()> {
    fileutils::set_blocking(fd, blocking)
}
