//! `_bz2`: streams in the bzip2 format.

use bzip2::{Action, Compress, Compression, Decompress, Error, Status};
use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::objects::stringlib::check_room;
use pyspec_runtime::prelude::*;

use crate::compression::{Backlog, Flushed, Output, Progress};
use crate::locked::Locked;

/// Says whether the stream has ended.
///
/// CPython: Modules/_bz2module.c:139 catch_bz2_error
fn catch_bz2_error(result: Result<Status, Error>) -> PyResult<bool> {
    match result {
        Ok(Status::MemNeeded) => Err(PyErr::no_memory()),
        Ok(status) => Ok(status == Status::StreamEnd),
        Err(Error::Data | Error::DataMagic) => Err(error!(OSError, "Invalid data stream")),
        Err(Error::Param) => {
            Err(value_error!("Internal error - invalid parameters passed to libbzip2"))
        }
        Err(Error::Sequence) => Err(error!(
            RuntimeError,
            "Internal error - Invalid sequence of commands sent to libbzip2"
        )),
    }
}

/// CPython: Modules/_bz2module.c:109 BZ2Compressor
#[derive(Trace)]
struct Compressor {
    stream: Locked<Compress>,
    flushed: Flushed,
}

/// CPython: Modules/_bz2module.c:191 compress
fn compress(stream: &mut Compress, mut input: &[u8], action: Action) -> PyResult<Ref<Bytes>> {
    let mut output = Output::new(-1)?;
    while action == Action::Finish || !input.is_empty() {
        output.grow()?;
        let result = output.fill(&mut input, |input, room| {
            let (read, written) = (stream.total_in(), stream.total_out());
            let result = stream.compress(input, room, action);
            ((stream.total_in() - read) as usize, (stream.total_out() - written) as usize, result)
        });
        if catch_bz2_error(result)? {
            break;
        }
    }
    output.finish()
}

/// Compresses more data, and returns as much of the result as is ready, which may be nothing.
///
/// CPython: Modules/_bz2module.c:270 _bz2_BZ2Compressor_compress_impl
#[clinic(compress(self, data, /))]
fn compressor_compress(this: &Compressor, data: Buffer) -> PyResult<Ref<Bytes>> {
    let data = data.to_bytes()?;
    this.stream.with(|stream| {
        this.flushed.check()?;
        compress(stream, &data, Action::Run)
    })
}

/// Ends the stream, and returns the rest of the result. The compressor is then spent.
///
/// CPython: Modules/_bz2module.c:295 _bz2_BZ2Compressor_flush_impl
#[clinic(flush(self))]
fn compressor_flush(this: &Compressor) -> PyResult<Ref<Bytes>> {
    this.stream.with(|stream| {
        this.flushed.set()?;
        compress(stream, &[], Action::Finish)
    })
}

/// CPython: Modules/_bz2module.c:343 _bz2_BZ2Compressor_impl
#[clinic(BZ2Compressor(cls, compresslevel = 9, /), new = COMPRESSOR_TYPE)]
fn compressor_new(cls: &Ref<Type>, level: i32) -> PyResult<Ref<Compressor>> {
    if !(1..=9).contains(&level) {
        return Err(value_error!("compresslevel must be between 1 and 9"));
    }
    // The crate panics if the library cannot have its work space.
    check_room::<u8>(400_000 + 800_000 * level as usize)?;
    let stream = Locked::new(Compress::new(Compression::new(level as u32), 0));
    Ok(Ref::with_type(cls, Compressor { stream, flushed: Flushed::default() }))
}

/// Compresses data piece by piece. compresslevel, from 1 to 9, is the size of a block in units
/// of 100 kB.
///
/// CPython: Modules/_bz2module.c:417 bz2_compressor_type_spec
#[builtin_type(Compressor)]
static COMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "_bz2.BZ2Compressor",
    basicsize: 112,
    flags: HEAPTYPE | IMMUTABLETYPE,
    tp_new: compressor_new,
    methods: [compressor_compress, compressor_flush],
};

/// CPython: Modules/_bz2module.c:116 BZ2Decompressor
#[derive(Trace)]
struct Decompressor {
    stream: Locked<(Decompress, Backlog)>,
    progress: Progress,
    has_failed: Cell<bool>,
}

impl Decompressor {
    /// Says whether the stream has ended. It stops when the input does, even if more output could
    /// be had.
    ///
    /// CPython: Modules/_bz2module.c:435 decompress_buf
    fn run(
        &self,
        stream: &mut Decompress,
        input: &mut &[u8],
        output: &mut Output,
    ) -> PyResult<bool> {
        loop {
            let result = output.fill(input, |input, room| {
                let (read, written) = (stream.total_in(), stream.total_out());
                let result = stream.decompress(input, room);
                let written = stream.total_out() - written;
                ((stream.total_in() - read) as usize, written as usize, result)
            });
            let eof = catch_bz2_error(result).inspect_err(|_| {
                self.has_failed.set(true);
                self.progress.needs_input.set(false);
            })?;
            if eof || input.is_empty() || output.is_at_limit() {
                return Ok(eof);
            }
            output.grow()?;
        }
    }
}

/// Decompresses more data, and returns at most max_length bytes of the result, unless that is
/// negative. While needs_input is false, there is more to be had without new data.
///
/// Raises EOFError once the stream has ended. What followed it is in unused_data.
///
/// CPython: Modules/_bz2module.c:629 _bz2_BZ2Decompressor_decompress_impl
#[clinic(decompress(self, data, max_length = -1))]
fn decompressor_decompress(
    this: &Decompressor,
    data: Buffer,
    max_length: isize,
) -> PyResult<Ref<Bytes>> {
    let data = data.to_bytes()?;
    this.stream.with(|(stream, backlog)| {
        if this.progress.eof.get() {
            return Err(error!(EOFError, "End of stream already reached"));
        } else if this.has_failed.get() {
            return Err(value_error!("Decompressor is unusable after a previous error"));
        }
        let mut output = Output::new(max_length)?;
        let eof = backlog.feed(&data, |input| this.run(stream, input, &mut output))?;
        this.progress.update(backlog, eof, false)?;
        output.finish()
    })
}

/// CPython: Modules/_bz2module.c:661 _bz2_BZ2Decompressor_impl
#[clinic(BZ2Decompressor(cls), new = DECOMPRESSOR_TYPE)]
fn decompressor_new(cls: &Ref<Type>) -> Ref<Decompressor> {
    let stream = Locked::new((Decompress::new(false), Backlog::default()));
    let has_failed = Cell::new(false);
    Ref::with_type(cls, Decompressor { stream, progress: Progress::default(), has_failed })
}

/// Decompresses one stream piece by piece.
///
/// CPython: Modules/_bz2module.c:760 bz2_decompressor_type_spec
#[builtin_type(Decompressor)]
static DECOMPRESSOR_TYPE: BuiltinType = TypeSpec {
    name: "_bz2.BZ2Decompressor",
    basicsize: 152,
    flags: HEAPTYPE | IMMUTABLETYPE,
    tp_new: decompressor_new,
    methods: [decompressor_decompress],
    members: [
        readonly("eof", |this| this.progress.eof.get()),
        readonly("unused_data", |this| this.progress.unused_data.get()),
        readonly("needs_input", |this| this.progress.needs_input.get()),
    ],
};

/// CPython: Modules/_bz2module.c:33 _bz2module
#[builtin_module]
pub static BZ2_MODULE: ModuleDef =
    ModuleDef { name: "_bz2", types: [COMPRESSOR_TYPE, DECOMPRESSOR_TYPE] };
