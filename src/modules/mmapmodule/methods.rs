//! The methods of a map, most of which treat it as a file.

use memchr::{memchr, memmem};
use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::{c, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils;

use super::{ACCESS_COPY, ACCESS_READ, Mmap, NO_FILE};

/// CPython: Modules/mmapmodule.c:147 _As_Py_ssize_t
fn size_or(default: usize, given: Option<&Object>) -> PyResult<isize> {
    given.map_or(Ok(default as isize), |size| number::index(size)?.to_isize())
}

/// CPython: Modules/mmapmodule.c:209 mmap_mmap_close_impl
#[clinic(close(self))]
pub fn mmap_close(this: &Mmap) -> PyResult<()> {
    if this.is_exported() {
        return Err(error!(BufferError, "cannot close exported pointers exist"));
    }
    this.close_file();
    this.mapping.take();
    Ok(())
}

/// Reads on from the position. `count` sees all that is left, and says how much of it to take.
fn take(this: &Mmap, count: impl FnOnce(&[u8]) -> usize) -> PyResult<Ref<Bytes>> {
    let taken = this.read(|bytes| {
        let rest = bytes.get(this.position.get()..).unwrap_or_default();
        Bytes::try_new(&rest[..count(rest).min(rest.len())])
    })??;
    this.position.update(|position| position + taken.len());
    Ok(taken)
}

/// CPython: Modules/mmapmodule.c:506 mmap_mmap_read_byte_impl
#[clinic(read_byte(self))]
pub fn mmap_read_byte(this: &Mmap) -> PyResult<u8> {
    take(this, |_| 1)?.first().copied().ok_or_else(|| value_error!("read byte out of range"))
}

/// CPython: Modules/mmapmodule.c:529 mmap_mmap_readline_impl
#[clinic(readline(self))]
pub fn mmap_readline(this: &Mmap) -> PyResult<Ref<Bytes>> {
    take(this, |rest| memchr(b'\n', rest).map_or(rest.len(), |index| index + 1))
}

/// CPython: Modules/mmapmodule.c:568 mmap_mmap_read_impl
#[clinic(read(self, n = None, /))]
pub fn mmap_read(this: &Mmap, count: crate::_io::Size) -> PyResult<Ref<Bytes>> {
    take(this, |_| count.limit())
}

/// `end` counts only if there is a `start`.
///
/// CPython: Modules/mmapmodule.c:589 mmap_gfind_lock_held
fn search(
    this: &Mmap,
    needle: &Buffer,
    (start, end): (Option<&Object>, Option<&Object>),
    find: fn(&[u8], &[u8]) -> Option<usize>,
) -> PyResult<isize> {
    let size = this.size()?;
    let bounds = [size_or(this.position.get(), start)?, size_or(size, start.and(end))?];
    this.read(|bytes| {
        let [start, end] = bounds.map(|bound| match bound {
            ..0 => bytes.len().saturating_add_signed(bound),
            _ => bytes.len().min(bound as usize),
        });
        let found = bytes.get(start..end).and_then(|haystack| find(haystack, &needle.read()));
        found.map_or(-1, |index| (start + index) as isize)
    })
}

/// CPython: Modules/mmapmodule.c:669 mmap_mmap_find_impl
#[clinic(find(self, view, start = None, end = None, /))]
pub fn mmap_find(
    this: &Mmap,
    needle: Buffer,
    start: Option<&Object>,
    end: Option<&Object>,
) -> PyResult<isize> {
    search(this, &needle, (start, end), memmem::find)
}

/// CPython: Modules/mmapmodule.c:683 mmap_mmap_rfind_impl
#[clinic(rfind(self, view, start = None, end = None, /))]
pub fn mmap_rfind(
    this: &Mmap,
    needle: Buffer,
    start: Option<&Object>,
    end: Option<&Object>,
) -> PyResult<isize> {
    search(this, &needle, (start, end), memmem::rfind)
}

/// Writes at the position and moves on, unless there is too little room.
fn put(this: &Mmap, data: &[u8], refusal: &str) -> PyResult<()> {
    this.check_writable()?;
    let range = this.range(this.position.get() as isize, data.len() as isize)?;
    let range = range.ok_or_else(|| value_error!("{refusal}"))?;
    this.position.set(range.end);
    this.write(|bytes| bytes[range].copy_from_slice(data))
}

/// CPython: Modules/mmapmodule.c:733 mmap_mmap_write_impl
#[clinic(write(self, bytes, /))]
pub fn mmap_write(this: &Mmap, data: Buffer) -> PyResult<usize> {
    put(this, &data.to_bytes()?, "data out of range").map(|()| data.len())
}

/// CPython: Modules/mmapmodule.c:768 mmap_mmap_write_byte_impl
#[clinic(write_byte(self, byte, /))]
pub fn mmap_write_byte(this: &Mmap, value: i64) -> PyResult<()> {
    let beyond = if value > 0 { "greater than maximum" } else { "less than minimum" };
    let byte = value.try_into();
    let byte = byte.map_err(|_| error!(OverflowError, "unsigned byte integer is {beyond}"))?;
    put(this, &[byte], "write byte out of range")
}

/// CPython: Modules/mmapmodule.c:795 mmap_mmap_size_impl
#[clinic(size(self))]
pub fn mmap_size(this: &Mmap) -> PyResult<i64> {
    this.mapping()?;
    Ok(fileutils::fstat(this.fd.get())?.st_size)
}

/// CPython: Modules/mmapmodule.c:700 is_resizeable
fn check_resizeable(this: &Mmap) -> PyResult<()> {
    if this.is_exported() {
        Err(error!(BufferError, "mmap can't resize with extant buffers exported."))
    } else if !this.tracks_fd {
        Err(value_error!("mmap can't resize with trackfd=False."))
    } else if matches!(this.access, ACCESS_READ | ACCESS_COPY) {
        Err(type_error!("mmap can't resize a readonly or copy-on-write memory map."))
    } else {
        Ok(())
    }
}

/// CPython: Modules/mmapmodule.c:854 mmap_mmap_resize_impl
#[clinic(resize(self, newsize, /))]
pub fn mmap_resize(this: &Mmap, new_size: isize) -> PyResult<()> {
    let size = this.size()?;
    check_resizeable(this)?;
    let file_size = this.offset.checked_add(new_size as i64).filter(|_| new_size >= 0);
    let file_size = file_size.ok_or_else(|| value_error!("new size out of range"))?;
    if this.fd.get() != NO_FILE {
        unistd::ftruncate(this.fd.get(), file_size)?;
    } else if this.flags & c::MAP_PRIVATE == 0 && new_size as usize > size {
        // Linux would allow it, and then send SIGBUS when the new part is touched.
        return Err(value_error!("mmap: can't expand a shared anonymous mapping"));
    }
    let resized = this.mapping()?.borrow_mut().resize(new_size as usize);
    Ok(resized?)
}

/// CPython: Modules/mmapmodule.c:1016 mmap_mmap_tell_impl
#[clinic(tell(self))]
pub fn mmap_tell(this: &Mmap) -> PyResult<usize> {
    this.read(|_| this.position.get())
}

/// CPython: Modules/mmapmodule.c:1034 mmap_mmap_flush_impl
#[clinic(flush(self, offset = 0, size = None, /))]
pub fn mmap_flush(this: &Mmap, offset: isize, size: Option<&Object>) -> PyResult<()> {
    let range = this.range(offset, size_or(this.size()?, size)?)?;
    let range = range.ok_or_else(|| value_error!("flush values out of range"))?;
    if matches!(this.access, ACCESS_READ | ACCESS_COPY) {
        return Ok(());
    }
    let flushed = this.mapping()?.borrow_mut().sync(range);
    Ok(flushed?)
}

/// CPython: Modules/mmapmodule.c:1086 mmap_mmap_seek_impl
#[clinic(seek(self, pos, whence = 0, /))]
pub fn mmap_seek(this: &Mmap, distance: isize, whence: i32) -> PyResult<usize> {
    let size = this.size()?;
    let origin = match whence {
        c::SEEK_SET => 0,
        c::SEEK_CUR => this.position.get(),
        c::SEEK_END => size,
        _ => return Err(value_error!("unknown seek type")),
    };
    let target = origin.checked_add_signed(distance).filter(|&target| target <= size);
    this.position.set(target.ok_or_else(|| value_error!("seek out of range"))?);
    Ok(this.position.get())
}

/// CPython: Modules/mmapmodule.c:1125 mmap_mmap_seekable_impl
#[clinic(seekable(self))]
pub fn mmap_seekable(_this: &Mmap) -> bool {
    true
}

/// CPython: Modules/mmapmodule.c:1143 mmap_mmap_move_impl
#[clinic(r#move(self, dest, src, count, /))]
pub fn mmap_move(this: &Mmap, target: isize, source: isize, count: isize) -> PyResult<()> {
    this.check_writable()?;
    match (this.range(target, count)?, this.range(source, count)?) {
        (Some(target), Some(source)) => this.write(|bytes| bytes.copy_within(source, target.start)),
        _ => Err(value_error!("source, destination, or count out of range")),
    }
}

/// CPython: Modules/mmapmodule.c:1192 mmap_mmap___enter___impl
#[clinic(__enter__(self))]
pub fn mmap_enter(this: &Ref<Mmap>) -> PyResult<Ref<Mmap>> {
    this.read(|_| this.clone())
}

/// CPython: Modules/mmapmodule.c:1212 mmap_mmap___exit___impl
#[clinic(__exit__(self, exc_type, exc_value, traceback, /))]
pub fn mmap_exit(this: &Mmap, _: &Object, _: &Object, _: &Object) -> PyResult<()> {
    mmap_close(this)
}

/// CPython: Modules/mmapmodule.c:1338 mmap_mmap_madvise_impl
#[clinic(madvise(self, option, start = 0, length = None, /))]
pub fn mmap_madvise(
    this: &Mmap,
    option: i32,
    start: isize,
    length: Option<&Object>,
) -> PyResult<()> {
    let length = size_or(this.size()?, length)?;
    let size = this.size()?;
    if !(0..size as isize).contains(&start) {
        return Err(value_error!("madvise start out of bounds"));
    } else if length < 0 {
        return Err(value_error!("madvise length invalid"));
    }
    let end = start.checked_add(length);
    let end = end.ok_or_else(|| error!(OverflowError, "madvise length too large"))?;
    let advised =
        this.mapping()?.borrow_mut().advise(start as usize..size.min(end as usize), option);
    Ok(advised?)
}
