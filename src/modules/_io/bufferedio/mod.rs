//! The buffered binary streams. `BufferedReader`, `BufferedWriter` and `BufferedRandom` share one
//! payload, in which one buffer serves both directions.

mod base;
mod methods;
mod reader;
mod rwpair;
mod writer;

use std::time::Duration;

pub use base::BUFFERED_IO_BASE_TYPE;
pub use methods::{BUFFERED_RANDOM_TYPE, BUFFERED_READER_TYPE, BUFFERED_WRITER_TYPE};
use pyspec_runtime::objects::r#abstract::{Buffer, BufferLayout, ByteStore, Memory};
use pyspec_runtime::os::c;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::thread::{self, Lock};
use pyspec_runtime::python::{pylifecycle, pystate};
pub use rwpair::BUFFERED_RW_PAIR_TYPE;

use super::fileio::FileIO;
use super::{iobase, uninitialized};

/// All positions but `abs_pos` are offsets into the buffer.
#[derive(Trace, Default)]
pub struct Buffered {
    raw: Field<Option<Object>>,
    ok: Cell<bool>,
    detached: Cell<bool>,
    readable: Cell<bool>,
    writable: Cell<bool>,
    finalizing: Cell<bool>,
    /// Whether this and the raw stream are of exactly the built-in types.
    fast_closed_checks: Cell<bool>,
    /// `None` once the stream is closed.
    /// Its room is reserved at once, but is filled only as far as it has been used.
    buffer: RefCell<Option<ByteStore>>,
    buffer_size: Cell<usize>,
    /// The position of the raw stream, if it is known.
    abs_pos: Cell<Option<i64>>,
    /// The position that the user sees.
    pos: Cell<i64>,
    /// Where the raw stream stands; negative if that is outside the buffer.
    raw_pos: Cell<i64>,
    /// The end of what has been read, if the buffer serves reading.
    read_end: Cell<Option<i64>>,
    /// The start of what is still to be written.
    write_pos: Cell<i64>,
    /// Its end, if the buffer serves writing.
    write_end: Cell<Option<i64>>,
    lock: Lock,
    owner: Cell<Option<u64>>,
}

/// Holds the lock of a stream.
struct Entered<'a>(&'a Buffered);

impl Drop for Entered<'_> {
    fn drop(&mut self) {
        self.0.owner.set(None);
        self.0.lock.release();
    }
}

/// Takes the lock of a stream, which must not be taken by this thread already.
///
/// CPython: Modules/_io/bufferedio.c:294 _enter_buffered_busy
fn enter(this: &Ref<Buffered>) -> PyResult<Entered<'_>> {
    if !this.lock.try_acquire() {
        if this.owner.get() == Some(thread::ident()) {
            return Err(error!(RuntimeError, "reentrant call inside {}", this.as_object().repr()?));
        }
        // At exit the holder may be a daemon thread that will never run again.
        let timeout = pystate::is_finalizing().then_some(Duration::from_secs(1));
        if !this.lock.acquire_within(timeout) {
            let shown = this.as_object().ascii()?;
            let message = format!(
                "could not acquire lock for {shown} at interpreter shutdown, \
                 possibly due to daemon threads"
            );
            pylifecycle::fatal_error("_enter_buffered_busy", &message);
        }
    }
    this.owner.set(Some(thread::ident()));
    Ok(Entered(this))
}

/// CPython: Modules/_io/_iomodule.c:525 PyNumber_AsOff_t
fn as_offset(value: &Object) -> PyResult<i64> {
    number::index_inexact(value)?.small().ok_or_else(|| {
        value_error!("cannot fit '{:.200}' into an offset-sized integer", value.type_name())
    })
}

fn advance(position: &Cell<i64>, count: usize) {
    position.set(position.get() + count as i64);
}

impl Buffered {
    /// How many bytes have been written here, and not yet to the raw stream.
    pub(super) fn unflushed(&self) -> usize {
        self.write_end.get().map_or(0, |end| (end - self.write_pos.get()).max(0) as usize)
    }

    /// The raw stream, if the object is initialised.
    fn raw(&self) -> PyResult<Object> {
        match self.raw.get() {
            Some(raw) if self.ok.get() => Ok(raw),
            _ if self.detached.get() => Err(value_error!("raw stream has been detached")),
            _ => Err(uninitialized()),
        }
    }

    /// CPython: Modules/_io/bufferedio.c:829 _buffered_init
    fn init(
        this: &Ref<Self>,
        class: &'static BuiltinType,
        raw: &Object,
        size: isize,
    ) -> PyResult<()> {
        let readable = !class.get().is(BUFFERED_WRITER_TYPE.get());
        let writable = !class.get().is(BUFFERED_READER_TYPE.get());
        this.ok.set(false);
        this.detached.set(false);
        if readable && writable {
            iobase::check_seekable(raw)?;
        }
        if readable {
            iobase::check_readable(raw)?;
        }
        if writable {
            iobase::check_writable(raw)?;
        }
        this.raw.set(Some(raw.clone()));
        this.readable.set(readable);
        this.writable.set(writable);
        if size <= 0 {
            return Err(value_error!("buffer size must be strictly positive"));
        }
        let mut room = Vec::new();
        room.try_reserve_exact(size as usize).map_err(|_| PyErr::no_memory())?;
        this.buffer.replace(Some(ByteStore::new(room)));
        this.buffer_size.set(size as usize);
        // A stream that cannot seek has no position.
        let _ =
            raw.call_method(id!(tell), &[]).and_then(|position| this.record_position(&position));
        this.read_end.set(None);
        this.reset_writer();
        this.pos.set(0);
        this.fast_closed_checks
            .set(this.as_object().has_type(class.get()) && raw.is_exact::<FileIO>());
        this.ok.set(true);
        Ok(())
    }

    /// CPython: Modules/_io/bufferedio.c:512 buffered_closed
    fn is_raw_closed(&self) -> PyResult<bool> {
        let raw = self.raw()?;
        match raw.downcast::<FileIO>() {
            Some(file) if self.fast_closed_checks.get() => Ok(file.is_closed()),
            _ => raw.get_attr(id!(closed))?.is_true(),
        }
    }

    fn is_closed(&self) -> bool {
        self.buffer.borrow().is_none() || self.is_raw_closed().unwrap_or(true)
    }

    /// What has been read ahead can still be read after the raw stream is closed.
    fn check_open(&self, operation: &str) -> PyResult<()> {
        self.raw()?;
        if self.is_closed() && self.readahead() == 0 {
            return Err(value_error!("{operation} of closed file"));
        }
        Ok(())
    }

    fn readahead(&self) -> usize {
        self.read_end.get().map_or(0, |end| (end - self.pos.get()).max(0) as usize)
    }

    /// How far the raw stream is ahead of the position that the user sees.
    fn raw_offset(&self) -> i64 {
        let is_in_use = self.read_end.get().is_some() || self.write_end.get().is_some();
        if is_in_use && self.raw_pos.get() >= 0 { self.raw_pos.get() - self.pos.get() } else { 0 }
    }

    /// A view of part of the buffer. It fails only if the stream was closed or reinitialised in
    /// the middle of an operation.
    fn window(&self, start: i64, length: usize) -> PyResult<Buffer> {
        let range = usize::try_from(start).map(|start| start..start + length);
        match (&*self.buffer.borrow(), range) {
            (Some(store), Ok(range)) if range.end <= self.buffer_size.get() => {
                if store.borrow().len() < range.end {
                    store.borrow_mut().resize(range.end, 0);
                }
                let (memory, layout) =
                    (Memory::Store(store.pin()), BufferLayout::bytes(range, false));
                Ok(Buffer { memory, layout, exporter: None })
            }
            _ => Err(uninitialized()),
        }
    }

    fn record_position(&self, result: &Object) -> PyResult<i64> {
        let position = as_offset(result)?;
        if position < 0 {
            return Err(error!(OSError, "Raw stream returned invalid position {position}"));
        }
        self.abs_pos.set(Some(position));
        Ok(position)
    }

    fn record_transfer(&self, count: usize) {
        self.abs_pos.set(self.abs_pos.get().map(|position| position.saturating_add(count as i64)));
    }

    /// CPython: Modules/_io/bufferedio.c:775 _buffered_raw_tell
    fn raw_tell(&self) -> PyResult<i64> {
        self.record_position(&self.raw()?.call_method(id!(tell), &[])?)
    }

    /// CPython: Modules/_io/bufferedio.c:796 _buffered_raw_seek
    fn raw_seek(&self, target: i64, whence: i32) -> PyResult<i64> {
        self.record_position(&self.raw()?.call_method(id!(seek), args![target, whence])?)
    }

    /// Writes what is pending, and brings the raw stream to the position that the user sees.
    ///
    /// CPython: Modules/_io/bufferedio.c:899 buffered_flush_and_rewind_unlocked
    fn flush_and_rewind(&self) -> PyResult<()> {
        if !self.writable.get() {
            return Ok(());
        }
        self.flush_unlocked()?;
        if self.readable.get() {
            let rewound = self.raw_seek(-self.raw_offset(), c::SEEK_CUR);
            self.read_end.set(None);
            rewound?;
        }
        Ok(())
    }

    /// Moves within what has been read ahead, if the target lies there.
    fn seek_in_buffer(&self, target: i64, whence: i32) -> Option<i64> {
        let current = self.abs_pos.get().unwrap_or_else(|| self.raw_tell().unwrap_or(-1));
        let available = self.readahead() as i64;
        let offset = match whence {
            c::SEEK_SET => target.checked_sub(current.checked_sub(self.raw_offset())?)?,
            _ => target,
        };
        (available > 0 && (-self.pos.get()..=available).contains(&offset)).then(|| {
            self.pos.set(self.pos.get() + offset);
            (current - available + offset).max(0)
        })
    }
}
