//! Writing through the buffer.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::objects::memoryobject::MemoryView;
use pyspec_runtime::os::{Errno, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::ceval_gil::check_signals;

use super::{Buffered, advance};
use crate::_io::{copy_into, part, trap_eintr};

/// CPython: Modules/_io/bufferedio.c:747 _set_BlockingIOError
fn blocking_error(written: usize) -> PyErr {
    let errno = Errno::last_raw();
    PyErr::new(
        exc::BlockingIOError.get(),
        args![errno, "write could not complete without blocking", written],
    )
}

impl Buffered {
    /// CPython: Modules/_io/bufferedio.c:1917 _bufferedwriter_reset_buf
    pub(super) fn reset_writer(&self) {
        self.write_pos.set(0);
        self.write_end.set(None);
    }

    /// What is still to be written.
    fn pending(&self) -> usize {
        self.write_end.get().map_or(0, |end| (end - self.write_pos.get()).max(0) as usize)
    }

    /// Copies `bytes` into the buffer at `start`, and returns where they end.
    fn store(&self, start: i64, bytes: &Buffer) -> PyResult<i64> {
        copy_into(&self.window(start, bytes.len())?, 0, bytes)?;
        Ok(start + bytes.len() as i64)
    }

    /// Sets the position. What has been written up to it can be read back.
    fn adjust_position(&self, position: i64) {
        self.pos.set(position);
        self.read_end.set(self.read_end.get().map(|end| end.max(position)));
    }

    /// Returns `None` if the raw stream would block.
    ///
    /// CPython: Modules/_io/bufferedio.c:1969 _bufferedwriter_raw_write
    fn raw_write(&self, mut bytes: Buffer) -> PyResult<Option<usize>> {
        let length = bytes.len();
        bytes.layout.readonly = true;
        let view = args![MemoryView::from_buffer(bytes)];
        Errno::clear();
        let result = trap_eintr(|| self.raw()?.call_method(id!(write), view))?;
        if result.is_none() {
            return Ok(None);
        }
        let count = number::as_isize(&result, Some(&exc::ValueError)).unwrap_or(-1);
        if !(0..=length as isize).contains(&count) {
            return Err(error!(
                OSError,
                "raw write() returned invalid length {count} \
                 (should have been between 0 and {length})"
            ));
        }
        self.record_transfer(count as usize);
        Ok(Some(count as usize))
    }

    fn rewind_raw(&self, distance: i64) -> PyResult<()> {
        if distance != 0 {
            self.raw_seek(-distance, c::SEEK_CUR)?;
            self.raw_pos.set(self.raw_pos.get() - distance);
        }
        Ok(())
    }

    /// CPython: Modules/_io/bufferedio.c:2016 _bufferedwriter_flush_unlocked
    pub(super) fn flush_unlocked(&self) -> PyResult<()> {
        if self.pending() > 0 {
            self.rewind_raw(self.raw_offset() + self.pos.get() - self.write_pos.get())?;
        }
        while self.pending() > 0 {
            let count = self.raw_write(self.window(self.write_pos.get(), self.pending())?)?;
            advance(&self.write_pos, count.ok_or_else(|| blocking_error(0))?);
            self.raw_pos.set(self.write_pos.get());
            // A signal can cut a write short, and must be handled before the next one blocks.
            check_signals()?;
        }
        self.reset_writer();
        Ok(())
    }

    /// CPython: Modules/_io/bufferedio.c:2079 _io_BufferedWriter_write_impl
    pub(super) fn write_unlocked(&self, data: &Buffer) -> PyResult<()> {
        if self.read_end.get().is_none() && self.write_end.get().is_none() {
            self.pos.set(0);
            self.raw_pos.set(0);
        }
        let (start, size) = (self.pos.get(), self.buffer_size.get());
        if data.len() < size && start + data.len() as i64 <= size as i64 {
            let end = self.store(start, data)?;
            if self.write_end.get().is_none() || self.write_pos.get() > start {
                self.write_pos.set(start);
            }
            self.adjust_position(end);
            self.write_end.set(self.write_end.get().max(Some(end)));
            return Ok(());
        }
        match self.flush_unlocked() {
            Ok(()) => self.write_past_buffer(data),
            Err(error) if error.matches(&exc::BlockingIOError) => self.write_while_blocked(data),
            Err(error) => Err(error),
        }
    }

    /// Moves what is pending to the front of the buffer, and adds as much of `data` as then fits.
    fn write_while_blocked(&self, data: &Buffer) -> PyResult<()> {
        self.read_end.set(None);
        let shift = self.write_pos.get();
        let end = self.store(0, &self.window(shift, self.pending())?)?;
        let count = data.len().min(self.buffer_size.get() - end as usize);
        self.write_end.set(Some(self.store(end, &part(data, 0, count))?));
        self.write_pos.set(0);
        self.raw_pos.set(self.raw_pos.get() - shift);
        self.pos.set(self.pos.get() - shift + count as i64);
        if count < data.len() { Err(blocking_error(count)) } else { Ok(()) }
    }

    /// Writes `data` to the raw stream until the rest fits in the buffer, which is empty.
    fn write_past_buffer(&self, data: &Buffer) -> PyResult<()> {
        // What was read ahead, and not changed, has left the raw stream too far on.
        self.rewind_raw(self.raw_offset())?;
        let mut written = 0;
        while data.len() - written >= self.buffer_size.get() {
            let Some(count) = self.raw_write(part(data, written, data.len() - written))? else {
                break;
            };
            written += count;
            check_signals()?;
        }
        let kept = (data.len() - written).min(self.buffer_size.get());
        let end = self.store(0, &part(data, written, kept))?;
        self.read_end.set(None);
        self.write_pos.set(0);
        self.write_end.set(Some(end));
        self.pos.set(end);
        self.raw_pos.set(0);
        if written + kept < data.len() { Err(blocking_error(written + kept)) } else { Ok(()) }
    }
}
