//! What `_bz2`, `_lzma` and `_zstd` have in common: the output, and the input that is kept for the
//! next call.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::prelude::*;

/// Output that grows by blocks. They have CPython's sizes, since a call that runs out of input
/// returns what has fitted so far.
///
/// CPython: Include/internal/pycore_blocks_output_buffer.h:47 _BlocksOutputBuffer
pub struct Output {
    bytes: Vec<u8>,
    filled: usize,
    blocks: usize,
    limit: usize,
}

impl Output {
    /// A negative `max_length` is no limit.
    pub fn new(max_length: isize) -> PyResult<Self> {
        let limit = max_length.try_into().unwrap_or(usize::MAX);
        let mut output = Self { bytes: Vec::new(), filled: 0, blocks: 0, limit };
        output.grow().map(|()| output)
    }

    /// Output with no limit, whose first block has the given size.
    pub fn with_room(size: usize) -> PyResult<Self> {
        let mut output = Self { bytes: Vec::new(), filled: 0, blocks: 0, limit: usize::MAX };
        output.add_block(size).map(|()| output)
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.bytes.len()
    }

    pub fn is_at_limit(&self) -> bool {
        self.filled == self.limit
    }

    /// Adds a block if there is no room left.
    pub fn grow(&mut self) -> PyResult<()> {
        /// The logarithms of the blocks' sizes. The last is repeated.
        const SIZES: [u8; 17] =
            [15, 16, 18, 20, 22, 23, 24, 24, 25, 25, 25, 25, 26, 26, 27, 27, 28];
        if !self.is_full() {
            return Ok(());
        }
        let size = 1 << SIZES[self.blocks.min(SIZES.len() - 1)];
        self.add_block(size.min(self.limit - self.filled))
    }

    fn add_block(&mut self, size: usize) -> PyResult<()> {
        self.bytes.try_reserve_exact(size)?;
        self.bytes.resize(self.filled + size, 0);
        self.blocks += 1;
        Ok(())
    }

    /// Runs one step of a library without the GIL. That gives the counts of the bytes that it has
    /// read and written, and its result.
    pub fn fill<R: Send>(
        &mut self,
        input: &mut &[u8],
        step: impl FnOnce(&[u8], &mut [u8]) -> (usize, usize, R) + Send,
    ) -> R {
        let (offered, room) = (*input, &mut self.bytes[self.filled..]);
        let (read, written, result) = gil::allow_threads(|| step(offered, room));
        *input = &offered[read..];
        self.filled += written;
        result
    }

    pub fn finish(&self) -> PyResult<Ref<Bytes>> {
        Bytes::try_new(&self.bytes[..self.filled])
    }
}

/// The input that a decompressor has been given and has not reached.
#[derive(Default)]
pub struct Backlog {
    bytes: Vec<u8>,
    start: usize,
}

impl Backlog {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// Offers the backlog and then `data`, and keeps what is not taken. An error empties it.
    pub fn feed<R>(
        &mut self,
        data: &[u8],
        take: impl FnOnce(&mut &[u8]) -> PyResult<R>,
    ) -> PyResult<R> {
        let Self { mut bytes, mut start } = std::mem::take(self);
        if start == bytes.len() {
            let mut rest = data;
            let result = take(&mut rest)?;
            self.bytes.try_reserve_exact(rest.len())?;
            self.bytes.extend_from_slice(rest);
            return Ok(result);
        }
        if start > bytes.len() / 2 {
            bytes.drain(..std::mem::take(&mut start));
        }
        bytes.try_reserve(data.len())?;
        bytes.extend_from_slice(data);
        let mut rest = &bytes[start..];
        let result = take(&mut rest)?;
        *self = Self { start: bytes.len() - rest.len(), bytes };
        Ok(result)
    }
}

/// The attributes that tell how far a decompressor has come.
#[derive(Trace)]
pub struct Progress {
    pub eof: Cell<bool>,
    pub needs_input: Cell<bool>,
    pub unused_data: Field<Ref<Bytes>>,
}

impl Default for Progress {
    fn default() -> Self {
        let unused_data = Field::new(Bytes::new(b""));
        Self { eof: Cell::new(false), needs_input: Cell::new(true), unused_data }
    }
}

impl Progress {
    /// Notes how a call has ended. `may_have_more` is whether the library might be holding output.
    pub fn update(&self, backlog: &Backlog, eof: bool, may_have_more: bool) -> PyResult<()> {
        self.eof.set(eof);
        self.needs_input.set(!eof && !may_have_more && backlog.bytes().is_empty());
        if eof {
            self.unused_data.set(Bytes::try_new(backlog.bytes())?);
        }
        Ok(())
    }
}

/// Whether a compressor that cannot be used after `flush` has been flushed.
#[derive(Default, Trace)]
pub struct Flushed(Cell<bool>);

impl Flushed {
    pub fn check(&self) -> PyResult<()> {
        if self.0.get() { Err(value_error!("Compressor has been flushed")) } else { Ok(()) }
    }

    pub fn set(&self) -> PyResult<()> {
        if self.0.replace(true) { Err(value_error!("Repeated call to flush()")) } else { Ok(()) }
    }
}
