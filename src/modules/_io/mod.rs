//! The `_io` module: `open`, and what its classes of stream share.
//!
//! A stream calls the methods of the layer below it by name, so any call may run Python code that
//! closes, detaches or reinitialises the stream. State is therefore read afresh after each call.

mod bufferedio;
mod bytesio;
mod fileio;
mod iobase;
mod stringio;
mod textio;

pub use textio::TextIO;

use pyspec_runtime::objects::r#abstract::{Buffer, BufferLayout, Memory};
use pyspec_runtime::objects::stringlib::zeroed;
use pyspec_runtime::objects::{dictobject, fileobject, object};
use pyspec_runtime::os::c;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::{_warnings, errors, fileutils, initconfig};

const DEFAULT_BUFFER_SIZE: usize = 128 << 10;

/// The letters of the `mode` of `open`.
struct Mode<'a>(&'a str);

impl<'a> Mode<'a> {
    fn parse(mode: &'a str) -> PyResult<Self> {
        if !mode
            .chars()
            .all(|letter| "xrwa+tb".contains(letter) && mode.matches(letter).count() == 1)
        {
            return Err(value_error!("invalid mode: '{mode}'"));
        }
        let mode = Self(mode);
        if mode.has('t') && mode.has('b') {
            return Err(value_error!("can't have text and binary mode at once"));
        }
        if mode.among("xrwa").len() > 1 {
            return Err(value_error!("must have exactly one of create/read/write/append mode"));
        }
        Ok(mode)
    }

    fn has(&self, letter: char) -> bool {
        self.0.contains(letter)
    }

    fn among(&self, letters: &str) -> String {
        letters.chars().filter(|&letter| self.has(letter)).collect()
    }

    fn buffered_type(&self) -> &'static BuiltinType {
        match (self.has('+'), self.has('r')) {
            (true, _) => &bufferedio::BUFFERED_RANDOM_TYPE,
            (false, true) => &bufferedio::BUFFERED_READER_TYPE,
            (false, false) => &bufferedio::BUFFERED_WRITER_TYPE,
        }
    }
}

/// Opens a file, given by its path or its descriptor, and returns a stream.
///
/// The mode has one of 'r' (read), 'w' (truncate and write), 'x' (create and write) and 'a'
/// (append); '+' to both read and write; and 'b' for bytes in place of text.
///
/// A buffering of 0 gives a raw binary stream, 1 a text stream that is flushed at each newline,
/// and a greater number a buffer of that size. By default a terminal is buffered by lines, and
/// anything else in blocks.
///
/// encoding, errors and newline apply to text, and mean what they do to TextIOWrapper. If closefd
/// is false, the descriptor outlives the stream. opener(file, flags), if given, opens the file
/// and returns its descriptor.
///
/// CPython: Modules/_io/_iomodule.c:200 _io_open_impl
#[clinic(open(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True, opener=None))]
#[allow(clippy::too_many_arguments)]
fn io_open(
    file: &Object,
    mode: &str,
    buffering: i32,
    encoding: Option<&str>,
    errors: Option<&str>,
    newline: Option<&str>,
    closefd: bool,
    opener: &Object,
) -> PyResult<Object> {
    let file = if number::check(file) { file.clone() } else { fileutils::fs_path(file)? };
    let mode = Mode::parse(mode)?;
    if mode.has('b') {
        let text_options =
            [(encoding, "an encoding"), (errors, "an errors"), (newline, "a newline")];
        if let Some((_, name)) = text_options.iter().find(|(value, _)| value.is_some()) {
            return Err(value_error!("binary mode doesn't take {name} argument"));
        }
        if buffering == 1 {
            let message = "line buffering (buffering=1) isn't supported in binary mode, \
                           the default buffer size will be used";
            _warnings::warn(&exc::RuntimeWarning, 1, format_args!("{message}"))?;
        }
    }
    let raw_mode = mode.among("xrwa+");
    let mut stream =
        construct(&fileio::FILE_IO_TYPE, args![file, raw_mode.as_str(), closefd, opener])?;
    match add_layers(&mut stream, &mode, buffering, [encoding, errors, newline]) {
        Ok(()) => Ok(stream),
        Err(error) => chain(Err(error), stream.call_method(id!(close), &[])),
    }
}

/// Wraps a raw `stream` in a buffer, and that in a text stream, as far as the mode asks.
fn add_layers(
    stream: &mut Object,
    mode: &Mode<'_>,
    buffering: i32,
    [encoding, errors, newline]: [Option<&str>; 3],
) -> PyResult<()> {
    const MAX_BLOCK_SIZE: i32 = 8 << 20;

    let line_buffering = buffering == 1
        || (buffering < 0 && stream.call_method(id!(_isatty_open_only), &[])?.is_true()?);
    let size = match buffering {
        0 if mode.has('b') => return Ok(()),
        0 => return Err(value_error!("can't have unbuffered text I/O")),
        2.. => buffering,
        _ => stream
            .get_attr(id!(_blksize))?
            .to_i32()?
            .clamp(DEFAULT_BUFFER_SIZE as i32, MAX_BLOCK_SIZE),
    };
    *stream = construct(mode.buffered_type(), args![&*stream, size])?;
    if !mode.has('b') {
        let args = args![&*stream, encoding, errors, newline, line_buffering];
        *stream = construct(&textio::TEXT_IO_WRAPPER_TYPE, args)?;
        stream.set_attr(id!(mode), &mode.0.into())?;
    }
    Ok(())
}

/// Returns encoding, or if that is None the name of the default: "utf-8" in UTF-8 mode, and
/// otherwise "locale". The default draws an EncodingWarning under -X warn_default_encoding.
///
/// CPython: Modules/_io/_iomodule.c:477 _io_text_encoding_impl
#[clinic(text_encoding(encoding, stacklevel=2, /))]
fn io_text_encoding(encoding: &Object, stacklevel: i32) -> PyResult<Object> {
    if !encoding.is_none() {
        return Ok(encoding.clone());
    }
    warn_default_encoding(stacklevel as isize)?;
    Ok(if initconfig::config().utf8_mode { id!("utf-8") } else { id!(locale) }.into())
}

fn warn_default_encoding(stack_level: isize) -> PyResult<()> {
    if !initconfig::config().warn_default_encoding {
        return Ok(());
    }
    _warnings::warn(
        &exc::EncodingWarning,
        stack_level,
        format_args!("'encoding' argument not specified"),
    )
}

/// Opens a file of code for reading, as open(path, 'rb') does.
///
/// CPython: Modules/_io/_iomodule.c:514 _io_open_code_impl
#[clinic(open_code(path))]
fn io_open_code(path: &Ref<Str>) -> PyResult<Object> {
    fileobject::open_code(path.as_object())
}

static UNSUPPORTED_OPERATION: Global<Field<Option<Ref<Type>>>> = Global::new(Field::new(None));

/// CPython: Modules/_io/_iomodule.c:651 iomodule_exec
fn io_exec(module: &Ref<Module>) -> PyResult<()> {
    if !UNSUPPORTED_OPERATION.is_set() {
        let bases = args![exc::OSError.get(), exc::ValueError.get()];
        UNSUPPORTED_OPERATION.set(Some(errors::new_exception(
            "io.UnsupportedOperation",
            None,
            bases,
        )?));
    }
    module.add("DEFAULT_BUFFER_SIZE", DEFAULT_BUFFER_SIZE)?;
    module.add("UnsupportedOperation", UNSUPPORTED_OPERATION.get())?;
    module.add("BlockingIOError", exc::BlockingIOError.get())
}

/// The streams behind the io module.
///
/// A raw stream, such as FileIO, makes one system call for each request. BufferedReader,
/// BufferedWriter, BufferedRandom and BufferedRWPair add a buffer to one, and TextIOWrapper adds
/// an encoding to a buffered stream. BytesIO and StringIO keep their contents in memory.
#[builtin_module]
pub static IO_MODULE: ModuleDef = ModuleDef {
    name: "_io",
    methods: [io_open, io_text_encoding, io_open_code],
    types: [
        textio::NEWLINE_DECODER_TYPE,
        bytesio::BYTES_IO_BUFFER_TYPE,
        iobase::IO_BASE_TYPE,
        textio::TEXT_IO_BASE_TYPE,
        bufferedio::BUFFERED_IO_BASE_TYPE,
        iobase::RAW_IO_BASE_TYPE,
        bytesio::BYTES_IO_TYPE,
        bufferedio::BUFFERED_WRITER_TYPE,
        bufferedio::BUFFERED_READER_TYPE,
        bufferedio::BUFFERED_RW_PAIR_TYPE,
        bufferedio::BUFFERED_RANDOM_TYPE,
        fileio::FILE_IO_TYPE,
        stringio::STRING_IO_TYPE,
        textio::TEXT_IO_WRAPPER_TYPE,
    ],
    exec: io_exec,
};

/// Declares methods that call the method of the same name on the stream that `$inner` returns.
macro_rules! forward_methods {
    ($payload:ty, $inner:ident: $($function:ident = $name:ident),* $(,)?) => {$(
        #[clinic($name(self, /))]
        pub(super) fn $function(this: &$payload) -> PyResult<Object> {
            this.$inner()?.call_method(id!($name), &[])
        }
    )*};
}
use forward_methods;

/// An `io.UnsupportedOperation`.
fn unsupported(message: &str) -> PyErr {
    let class = UNSUPPORTED_OPERATION.get().expect("the module is run before any stream is made");
    PyErr::format_with_type(&class, format_args!("{message}"))
}

fn uninitialized() -> PyErr {
    value_error!("I/O operation on uninitialized object")
}

fn construct(class: &'static BuiltinType, args: &[Object]) -> PyResult<Object> {
    class.get().as_object().call(args)
}

/// The outcome of two steps, of which the second ran even if the first failed.
///
/// CPython: Python/errors.c:723 _PyErr_ChainExceptions1
fn chain<T>(first: PyResult<()>, second: PyResult<T>) -> PyResult<T> {
    match (first, second) {
        (Ok(()), second) => second,
        (Err(error), Ok(_)) => Err(error),
        (Err(earlier), Err(error)) => Err(error.with_context(earlier)),
    }
}

/// Repeats a call for as long as it fails with `EINTR`.
///
/// CPython: Modules/_io/bufferedio.c:870 _PyIO_trap_eintr
fn trap_eintr<T>(mut call: impl FnMut() -> PyResult<T>) -> PyResult<T> {
    loop {
        match call() {
            Err(error) if error.errno() == Some(c::EINTR) => {}
            result => return result,
        }
    }
}

/// What a method of a stream returned, which must be a `T`. `what` describes that.
fn returned<T: Payload + ?Sized>(result: Object, method: &str, what: &str) -> PyResult<Ref<T>> {
    result.into_downcast().map_err(|other| {
        error!(
            OSError,
            "{method}() should have returned a {what} object, not '{:.200}'",
            other.type_name()
        )
    })
}

fn expect_bytes(result: Object, method: &str) -> PyResult<Ref<Bytes>> {
    result.into_downcast().map_err(|_| type_error!("{method}() should return bytes"))
}

/// Guards the `repr` of a stream whose name may lead back to it.
fn enter_repr(stream: &Object) -> PyResult<object::ReprGuard> {
    object::repr_enter(stream).ok_or_else(|| {
        error!(RuntimeError, "reentrant call inside {:.100}.__repr__", stream.type_name())
    })
}

/// An argument that says how much to read. A negative number or `None` is no limit.
///
/// CPython: Python/modsupport.c:14 _Py_convert_optional_to_ssize_t
#[derive(Clone, Copy)]
pub struct Size(isize);

impl Size {
    pub fn limit(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

impl FromArg<'_> for Size {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        if arg.is_none() {
            return Ok(Self(-1));
        }
        if !number::has_index(arg) {
            return Err(type_error!(
                "argument should be integer or None, not '{:.200}'",
                arg.type_name()
            ));
        }
        number::as_isize(arg, Some(&exc::OverflowError)).map(Self)
    }
}

/// The length of the first line of `bytes`, with its newline, if it has one.
fn line_length(bytes: &[u8]) -> Option<usize> {
    memchr::memchr(b'\n', bytes).map(|index| index + 1)
}

/// Room for the contents of a `bytes` object.
fn room_for_bytes(length: usize) -> PyResult<Vec<u8>> {
    const BYTES_HEADER_SIZE: usize = 33;

    if length > isize::MAX as usize - BYTES_HEADER_SIZE {
        return Err(error!(OverflowError, "byte string is too large"));
    }
    zeroed(length)
}

/// A view of `length` bytes of a contiguous buffer, from `start`.
fn part(buffer: &Buffer, start: usize, length: usize) -> Buffer {
    let start = buffer.layout.offset + start;
    let layout = BufferLayout::bytes(start..start + length, buffer.layout.readonly);
    Buffer { memory: buffer.memory.clone(), layout, exporter: None }
}

/// Copies `source` into `target` at `start`. The two may share their memory.
fn copy_into(target: &Buffer, start: usize, source: &Buffer) -> PyResult<()> {
    let store = |bytes: &[u8]| target.write()[start..][..bytes.len()].copy_from_slice(bytes);
    match source.memory {
        Memory::Bytes(_) => store(&source.read()),
        Memory::Store(_) | Memory::Mapped(_) => store(&source.to_vec()?),
    }
    Ok(())
}

/// A copy of a stream's `__dict__` for its pickled state, unless it has never had one.
fn dict_state(stream: &Object) -> PyResult<Option<Ref<Dict>>> {
    let has_dict = stream.managed().is_some_and(|managed| managed.dict().is_set());
    if !has_dict && dictobject::is_instance_dict_empty(stream) {
        return Ok(None);
    }
    object::generic_get_dict(stream)?.copy().map(Some)
}

/// Restores what [`dict_state`] saved, which is the `ordinal` item of the state.
fn restore_dict(stream: &Object, saved: &Object, ordinal: &str) -> PyResult<()> {
    if saved.is_none() {
        return Ok(());
    }
    if !saved.is_instance::<Dict>() {
        return Err(type_error!(
            "{ordinal} item of state should be a dict, got a {:.200}",
            saved.type_name()
        ));
    }
    object::generic_get_dict(stream)?.update(saved)
}

/// The first `N` items of the argument of a stream's `__setstate__`.
fn unpack_state<'a, const N: usize>(
    stream: &Object,
    state: &'a Object,
) -> PyResult<&'a [Object; N]> {
    state.downcast::<Tuple>().and_then(|items| items.first_chunk()).ok_or_else(|| {
        let (class, found) = (stream.type_name(), state.type_name());
        type_error!("{class:.200}.__setstate__ argument should be {N}-tuple, got {found:.200}")
    })
}

fn saved_position(position: &Int) -> PyResult<usize> {
    usize::try_from(position.to_isize()?)
        .map_err(|_| value_error!("position value cannot be negative"))
}
