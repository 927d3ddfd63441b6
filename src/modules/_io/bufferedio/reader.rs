//! Reading through the buffer. A count of `None` means that the raw stream would block.

use pyspec_runtime::objects::r#abstract::{Buffer, BufferLayout, ByteStore, Memory};
use pyspec_runtime::objects::memoryobject::MemoryView;
use pyspec_runtime::prelude::*;

use super::{Buffered, advance, enter};
use crate::_io::iobase::read_pieces;
use crate::_io::{copy_into, expect_bytes, line_length, part, room_for_bytes, trap_eintr};

/// Memory that a raw stream can read into.
fn scratch(length: usize) -> PyResult<Buffer> {
    let memory = Memory::Store(ByteStore::new(room_for_bytes(length)?).pin());
    Ok(Buffer { memory, layout: BufferLayout::bytes(0..length, false), exporter: None })
}

impl Buffered {
    /// CPython: Modules/_io/bufferedio.c:1611 _bufferedreader_raw_read
    fn raw_read(&self, target: Buffer) -> PyResult<Option<usize>> {
        let length = target.len();
        let view = args![MemoryView::from_buffer(target)];
        let result = trap_eintr(|| self.raw()?.call_method(id!(readinto), view))?;
        if result.is_none() {
            return Ok(None);
        }
        let count = number::as_isize(&result, Some(&exc::ValueError))
            .map_err(|cause| error!(OSError, "raw readinto() failed").with_cause(cause))?;
        if !(0..=length as isize).contains(&count) {
            return Err(error!(
                OSError,
                "raw readinto() returned invalid length {count} \
                 (should have been between 0 and {length})"
            ));
        }
        self.record_transfer(count as usize);
        Ok(Some(count as usize))
    }

    /// CPython: Modules/_io/bufferedio.c:1661 _bufferedreader_fill_buffer
    fn fill_buffer(&self) -> PyResult<Option<usize>> {
        let start = self.read_end.get().unwrap_or(0);
        let count = self
            .raw_read(self.window(start, self.buffer_size.get().saturating_sub(start as usize))?)?;
        if let Some(count @ 1..) = count {
            self.read_end.set(Some(start + count as i64));
            self.raw_pos.set(start + count as i64);
        }
        Ok(count)
    }

    /// Empties the buffer and fills it from its start. Returns how much it holds.
    fn refill(&self) -> PyResult<usize> {
        self.read_end.set(None);
        let count = self.fill_buffer()?;
        self.pos.set(0);
        Ok(count.unwrap_or(0))
    }

    /// Up to `limit` bytes of what has been read ahead.
    fn ahead(&self, limit: usize) -> PyResult<Buffer> {
        let (start, count) = self.extent_ahead(limit);
        self.window(start, count)
    }

    #[inline]
    fn extent_ahead(&self, limit: usize) -> (i64, usize) {
        let count = self.readahead().min(limit);
        (if count == 0 { 0 } else { self.pos.get() }, count)
    }

    /// Shows `look` what [`ahead`](Self::ahead) gives, without the cost of exporting it.
    #[inline]
    fn with_ahead<T>(&self, limit: usize, look: impl FnOnce(&[u8]) -> T) -> PyResult<T> {
        let (store, (start, count)) = (self.buffer.borrow(), self.extent_ahead(limit));
        let bytes = store.as_ref().ok_or_else(super::uninitialized)?.borrow();
        let ahead = bytes.get(start as usize..).and_then(|rest| rest.get(..count));
        ahead.map(look).ok_or_else(super::uninitialized)
    }

    /// Consumes up to `limit` bytes of what has been read ahead.
    ///
    /// CPython: Modules/_io/bufferedio.c:1770 _bufferedreader_read_fast
    pub(super) fn read_fast(&self, limit: usize) -> PyResult<Buffer> {
        self.ahead(limit).inspect(|bytes| advance(&self.pos, bytes.len()))
    }

    /// Moves what has been read ahead into `target`, past its first `written` bytes.
    fn drain_into(&self, target: &Buffer, written: usize) -> PyResult<usize> {
        let bytes = self.read_fast(target.len() - written)?;
        copy_into(target, written, &bytes)?;
        Ok(bytes.len())
    }

    fn start_raw_reading(&self) -> PyResult<()> {
        self.flush_and_rewind()?;
        self.read_end.set(None);
        Ok(())
    }

    /// CPython: Modules/_io/bufferedio.c:1678 _bufferedreader_read_all
    pub(super) fn read_all(&self) -> PyResult<Object> {
        let mut all = self.read_fast(usize::MAX)?.to_vec()?;
        self.start_raw_reading()?;
        let Some(readall) = self.raw()?.get_optional_attr(id!(readall))? else {
            return read_pieces(all, || {
                let piece = self.raw()?.call_method(id!(read), &[])?;
                self.record_transfer(piece.downcast::<Bytes>().map_or(0, |bytes| bytes.len()));
                Ok(piece)
            });
        };
        let result = readall.call(&[])?;
        let rest = if result.is_none() {
            Bytes::empty()
        } else {
            expect_bytes(result.clone(), "readall")?
        };
        if all.is_empty() {
            return Ok(result);
        }
        all.try_reserve(rest.len())?;
        all.extend_from_slice(&rest);
        Ok(Bytes::try_new(&all)?.into())
    }

    /// Reads whole blocks straight into the result, and only the last through the buffer.
    ///
    /// CPython: Modules/_io/bufferedio.c:1789 _bufferedreader_read_generic
    pub(super) fn read_generic(&self, length: usize) -> PyResult<Option<Ref<Bytes>>> {
        if length <= self.readahead() {
            return Ok(Some(self.read_fast(length)?.to_bytes()?));
        }
        let target = scratch(length)?;
        let mut written = self.drain_into(&target, 0)?;
        self.start_raw_reading()?;
        while written < length {
            let whole_blocks = (length - written) / self.buffer_size.get() * self.buffer_size.get();
            let count = if whole_blocks > 0 {
                self.raw_read(part(&target, written, whole_blocks))?
            } else {
                if self.read_end.get().is_none() {
                    self.pos.set(0);
                    self.raw_pos.set(0);
                    self.read_end.set(Some(0));
                }
                self.fill_buffer()?.map(|_| self.drain_into(&target, written)).transpose()?
            };
            match count {
                None if written == 0 => return Ok(None),
                None | Some(0) => break,
                Some(count) => written += count,
            }
        }
        Bytes::try_new(&target.read()[..written]).map(Some)
    }

    /// CPython: Modules/_io/bufferedio.c:1886 _bufferedreader_peek_unlocked
    pub(super) fn peek_unlocked(&self) -> PyResult<Ref<Bytes>> {
        self.flush_and_rewind()?;
        if self.readahead() == 0 {
            self.refill()?;
        }
        self.ahead(usize::MAX)?.to_bytes()
    }
}

/// Reads once from the raw stream, past the buffer, which is empty.
pub(super) fn read_once(this: &Ref<Buffered>, length: usize) -> PyResult<Ref<Bytes>> {
    let target = scratch(length)?;
    let _entered = enter(this)?;
    this.start_raw_reading()?;
    let count = this.raw_read(target.detached())?.unwrap_or(0);
    Bytes::try_new(&target.read()[..count])
}

/// With `once`, reads the raw stream at most once, and not just to fill the buffer.
///
/// CPython: Modules/_io/bufferedio.c:1083 _buffered_readinto_generic
pub(super) fn readinto(
    this: &Ref<Buffered>,
    target: &Buffer,
    once: bool,
) -> PyResult<Option<usize>> {
    this.check_open("readinto")?;
    let is_satisfied = this.readahead() >= target.len().max(1);
    let mut written = this.drain_into(target, 0)?;
    if is_satisfied {
        return Ok(Some(written));
    }
    let _entered = enter(this)?;
    this.start_raw_reading()?;
    this.pos.set(0);
    while written < target.len() {
        let remaining = target.len() - written;
        let is_direct = remaining > this.buffer_size.get();
        let count = match is_direct {
            true => this.raw_read(part(target, written, remaining))?,
            false if once && written > 0 => break,
            false => this.fill_buffer()?.map(|_| this.drain_into(target, written)).transpose()?,
        };
        match count {
            None if written == 0 => return Ok(None),
            None | Some(0) => break,
            Some(count) => written += count,
        }
        if once && is_direct {
            break;
        }
    }
    Ok(Some(written))
}

/// The line that `bytes` begin with, if it ends there or reaches the `limit`.
fn line_within(bytes: &[u8], limit: usize) -> Option<&[u8]> {
    line_length(bytes).or((bytes.len() == limit).then_some(limit)).map(|length| &bytes[..length])
}

/// CPython: Modules/_io/bufferedio.c:1194 _buffered_readline
pub(super) fn readline(this: &Ref<Buffered>, limit: usize) -> PyResult<Ref<Bytes>> {
    this.check_open("readline")?;
    let line_ahead =
        |limit| this.with_ahead(limit, |ahead| line_within(ahead, limit).map(<[u8]>::len));
    if let Some(line) =
        this.with_ahead(limit, |ahead| line_within(ahead, limit).map(Bytes::try_new))?
    {
        return line.inspect(|line| advance(&this.pos, line.len()));
    }
    let _entered = enter(this)?;
    let mut line = this.read_fast(limit)?.to_vec()?;
    this.flush_and_rewind()?;
    while this.refill()? > 0 {
        let length = line_ahead(limit - line.len())?;
        let piece = this.read_fast(length.unwrap_or(usize::MAX))?;
        line.try_reserve(piece.len())?;
        line.extend_from_slice(&piece.read());
        if length.is_some() {
            break;
        }
    }
    Bytes::try_new(&line)
}
