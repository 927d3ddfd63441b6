//! The module `_struct`.
//!
//! Packing can run Python code, so it writes to memory of its own, which `pack_into` then copies.

mod format;

use std::rc::Rc;

use format::Format;
use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::objects::object::{generic_get_attr, generic_set_attr, self_iter};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;

static ERROR: ModuleException = ModuleException::new("struct.error", &exc::Exception);

fn struct_error(message: impl std::fmt::Display) -> PyErr {
    ERROR.with_message(message)
}

/// CPython: Modules/_struct.c:66 PyStructObject
#[derive(Trace)]
struct Struct {
    /// `None` until `__init__` has run.
    #[trace(skip)]
    format: Field<Option<Rc<Format>>>,
}

impl Struct {
    /// CPython: Modules/_struct.c:1914 ENSURE_STRUCT_IS_READY
    fn format(&self) -> PyResult<Rc<Format>> {
        self.format.get().ok_or_else(|| error!(RuntimeError, "Struct object is not initialized"))
    }
}

/// CPython: Modules/_struct.c:1776 s_new
#[slot]
fn struct_new(cls: &Ref<Type>, _args: Args<'_>) -> Object {
    Ref::with_type(cls, Struct { format: Field::default() }).into()
}

/// CPython: Modules/_struct.c:1809 Struct___init___impl
#[clinic(Struct(self, format), init = STRUCT_TYPE, signature = None)]
fn struct_init(this: &Struct, format: &Object) -> PyResult<()> {
    let text = match (format.downcast::<Str>(), format.downcast::<Bytes>()) {
        (Some(text), _) => text.encode(Some("ascii"), None)?,
        (_, Some(bytes)) => bytes.clone(),
        _ => {
            let found = format.ty().short_name();
            return Err(type_error!(
                "Struct() argument 1 must be a str or bytes object, not {found:.200}"
            ));
        }
    };
    this.format.set(Some(Rc::new(Format::compile(&text)?)));
    Ok(())
}

/// Gives a tuple of the values in a buffer of exactly the right size.
///
/// CPython: Modules/_struct.c:1938 Struct_unpack_impl
#[clinic(unpack(self, buffer, /))]
fn struct_unpack(this: &Struct, buffer: Buffer) -> PyResult<Ref<Tuple>> {
    let format = this.format()?;
    if buffer.len() != format.size {
        return Err(struct_error(format!("unpack requires a buffer of {} bytes", format.size)));
    }
    format.unpack(&buffer.read())
}

/// The words in which [`locate`] complains.
struct Wording {
    function: &'static str,
    verb: &'static str,
    shortage: &'static str,
}

/// Where `size` bytes start in a buffer, given an offset that may count from the end.
fn locate(buffer: &Buffer, offset: isize, size: usize, wording: Wording) -> PyResult<usize> {
    let (Wording { function, verb, shortage }, length) = (wording, buffer.len());
    let start = if offset < 0 { length.checked_add_signed(offset) } else { Some(offset as usize) };
    Err(struct_error(match start {
        _ if offset < 0 && offset.unsigned_abs() < size => {
            format!("{shortage} to {verb} {size} bytes at offset {offset}")
        }
        None => format!("offset {offset} out of range for {length}-byte buffer"),
        Some(start) if start + size <= length => return Ok(start),
        Some(start) => format!(
            "{function} requires a buffer of at least {} bytes for {verb}ing {size} bytes at \
             offset {start} (actual buffer size is {length})",
            start + size
        ),
    }))
}

/// Gives a tuple of the values that start at an offset in a buffer, which may hold more.
///
/// CPython: Modules/_struct.c:1970 Struct_unpack_from_impl
#[clinic(unpack_from(self, buffer, offset = 0))]
fn struct_unpack_from(this: &Struct, buffer: Buffer, offset: isize) -> PyResult<Ref<Tuple>> {
    let format = this.format()?;
    let wording = Wording { function: "unpack_from", verb: "unpack", shortage: "not enough data" };
    let start = locate(&buffer, offset, format.size, wording)?;
    format.unpack(&buffer.read()[start..])
}

/// It keeps the format that it started with, even if the `Struct` is initialised again.
///
/// CPython: Modules/_struct.c:2014 unpackiterobject
#[derive(Trace)]
struct UnpackIterator {
    #[trace(skip)]
    format: Rc<Format>,
    /// Released at the end.
    buffer: RefCell<Option<Buffer>>,
    offset: Cell<usize>,
}

/// CPython: Modules/_struct.c:2047 unpackiter_len
#[clinic(__length_hint__(self))]
fn unpackiter_len(this: &UnpackIterator) -> usize {
    this.buffer.borrow().as_ref().map_or(0, |it| (it.len() - this.offset.get()) / this.format.size)
}

/// CPython: Modules/_struct.c:2066 unpackiter_iternext
#[slot]
fn unpackiter_next(this: &UnpackIterator) -> PyResult<Option<Ref<Tuple>>> {
    if unpackiter_len(this) == 0 {
        this.buffer.take();
    }
    let buffer = this.buffer.borrow();
    let Some(buffer) = buffer.as_ref() else { return Ok(None) };
    let start = this.offset.replace(this.offset.get() + this.format.size);
    this.format.unpack(&buffer.read()[start..]).map(Some)
}

/// CPython: Modules/_struct.c:2098 unpackiter_type_spec
#[builtin_type(UnpackIterator)]
static UNPACK_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "_struct.unpack_iterator",
    basicsize: 112,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: unpackiter_next,
    methods: [unpackiter_len],
};

/// Yields a tuple of values for each record in a buffer, which must hold a whole number of them.
///
/// CPython: Modules/_struct.c:2122 Struct_iter_unpack_impl
#[clinic(iter_unpack(self, buffer, /))]
fn struct_iter_unpack(this: &Struct, buffer: &Object) -> PyResult<Object> {
    let format = this.format()?;
    let size @ 1.. = format.size else {
        return Err(struct_error("cannot iteratively unpack with a struct of length 0"));
    };
    let buffer = buffer.get_buffer(BufferFlags::SIMPLE)?;
    if !buffer.len().is_multiple_of(size) {
        return Err(struct_error(format!(
            "iterative unpacking requires a buffer of a multiple of {size} bytes"
        )));
    }
    let buffer = RefCell::new(Some(buffer));
    Ok(Ref::new(UnpackIterator { format, buffer, offset: Cell::new(0) }).into())
}

fn check_count(function: &str, format: &Format, values: &[Object]) -> PyResult<()> {
    let (expected, given) = (format.count, values.len());
    if given != expected {
        return Err(struct_error(format!(
            "{function} expected {expected} items for packing (got {given})"
        )));
    }
    Ok(())
}

/// The bytes as far as packing went, and whether it went to the end.
fn packed(format: &Format, values: &[Object]) -> PyResult<(Ref<Bytes>, PyResult<()>)> {
    let mut bytes = smallvec::SmallVec::<[u8; 64]>::new();
    bytes.try_reserve_exact(format.size).map_err(|_| PyErr::no_memory())?;
    bytes.resize(format.size, 0);
    let outcome = format.pack(values, &mut bytes);
    Ok((Bytes::try_new(&bytes)?, outcome))
}

/// S.pack(v1, v2, ...) -> bytes
///
/// Encodes the values.
///
/// CPython: Modules/_struct.c:2260 s_pack
#[clinic(pack(self, ..))]
fn struct_pack(this: &Struct, values: &[Object]) -> PyResult<Ref<Bytes>> {
    let format = this.format()?;
    check_count("pack", &format, values)?;
    let (bytes, outcome) = packed(&format, values)?;
    outcome.map(|()| bytes)
}

/// S.pack_into(buffer, offset, v1, v2, ...)
///
/// Encodes the values into a writable buffer, from an offset on.
///
/// CPython: Modules/_struct.c:2305 s_pack_into
#[clinic(pack_into(self, ..))]
fn struct_pack_into(this: &Struct, args: &[Object]) -> PyResult<()> {
    let format = this.format()?;
    let [target, offset, values @ ..] = args else {
        let missing = if args.is_empty() { "buffer" } else { "offset" };
        return Err(struct_error(format!("pack_into expected {missing} argument")));
    };
    check_count("pack_into", &format, values)?;
    let buffer = target.get_buffer(BufferFlags::WRITABLE).map_err(|_| {
        let found = if target.is_none() { "None".into() } else { target.type_name() };
        type_error!("argument must be read-write bytes-like object, not {found:.50}")
    })?;
    let offset = number::as_isize(offset, Some(&exc::IndexError))?;
    let wording = Wording { function: "pack_into", verb: "pack", shortage: "no space" };
    let start = locate(&buffer, offset, format.size, wording)?;
    let (bytes, outcome) = packed(&format, values)?;
    buffer.write()[start..][..format.size].copy_from_slice(&bytes);
    outcome
}

/// The format that this was made from.
///
/// CPython: Modules/_struct.c:2399 s_get_format
#[slot]
fn struct_format(this: &Struct) -> PyResult<Ref<Str>> {
    Ok(this.format()?.text.clone())
}

/// The number of bytes in a record.
///
/// CPython: Modules/_struct.c:2408 s_get_size
#[slot]
fn struct_size(this: &Struct) -> isize {
    this.format.get().map_or(-1, |format| format.size as isize)
}

/// Gives the number of bytes that CPython needs for this object.
///
/// CPython: Modules/_struct.c:2418 s_sizeof
#[clinic(__sizeof__(self))]
fn struct_sizeof(this: &Ref<Struct>) -> PyResult<usize> {
    Ok(this.ty().basicsize() + 32 * (this.format()?.run_count() + 1))
}

/// CPython: Modules/_struct.c:2430 s_repr
#[slot]
fn struct_repr(this: &Ref<Struct>) -> PyResult<Ref<Str>> {
    try_format!("{}({})", this.ty().short_name(), this.format()?.text.as_object().repr()?)
}

/// Struct(fmt) --> a format that is compiled once, for packing and unpacking many times.
///
/// CPython: Modules/_struct.c:2490 PyStructType_spec
#[builtin_type(Struct)]
static STRUCT_TYPE: BuiltinType = TypeSpec {
    name: "_struct.Struct",
    basicsize: 56,
    flags: HEAPTYPE | HAVE_GC | BASETYPE | IMMUTABLETYPE,
    has_weaklist: true,
    tp_repr: struct_repr,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_new: struct_new,
    tp_init: struct_init,
    methods: [
        struct_iter_unpack,
        struct_pack,
        struct_pack_into,
        struct_unpack,
        struct_unpack_from,
        struct_sizeof,
    ],
    getset: [("format", struct_format), ("size", struct_size)],
};

fn cache() -> &'static Ref<Dict> {
    constant!(Ref::<Dict> => Dict::new())
}

/// The `Struct` for a format, from a cache that is emptied when it is full.
struct Cached(Ref<Struct>);

impl Cached {
    /// CPython: Modules/_struct.c:2505 cache_struct_converter
    fn new(format: &Object) -> PyResult<Self> {
        const MAX_CACHE: usize = 100;
        let key = match format.downcast::<Bytes>() {
            Some(bytes) => Str::decode(bytes, Some("ascii"), Some("surrogateescape"))?.into(),
            None => format.clone(),
        };
        if let Some(known) = cache().get(&key)?.and_then(|known| known.into_downcast().ok()) {
            return Ok(Self(known));
        }
        let compiled = Ref::new(Struct { format: Field::default() });
        struct_init(&compiled, &key)?;
        if cache().len() >= MAX_CACHE {
            cache().clear();
        }
        cache().set(key, &compiled)?;
        Ok(Self(compiled))
    }

    fn split_off(args: &[Object]) -> PyResult<(Self, &[Object])> {
        let [format, rest @ ..] = args else { return Err(type_error!("missing format argument")) };
        Ok((Self::new(format)?, rest))
    }
}

impl FromArg<'_> for Cached {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        Self::new(arg)
    }
}

/// Forgets the formats that have been compiled.
///
/// CPython: Modules/_struct.c:2561 _clearcache_impl
#[clinic(_clearcache())]
fn clearcache() {
    cache().clear();
}

/// Gives the number of bytes in a record of this format.
///
/// CPython: Modules/_struct.c:2579 calcsize_impl
#[clinic(calcsize(format, /))]
fn calcsize(format: Cached) -> isize {
    struct_size(&format.0)
}

/// pack(format, v1, v2, ...) -> bytes
///
/// Encodes the values as the format says.
///
/// CPython: Modules/_struct.c:2592 pack
#[clinic(pack(..))]
fn pack(args: &[Object]) -> PyResult<Ref<Bytes>> {
    Cached::split_off(args).and_then(|(format, values)| struct_pack(&format.0, values))
}

/// pack_into(format, buffer, offset, v1, v2, ...)
///
/// Encodes the values as the format says, into a writable buffer from an offset on.
///
/// CPython: Modules/_struct.c:2620 pack_into
#[clinic(pack_into(..))]
fn pack_into(args: &[Object]) -> PyResult<()> {
    Cached::split_off(args).and_then(|(format, rest)| struct_pack_into(&format.0, rest))
}

/// Gives a tuple of the values in a buffer of exactly the format's size.
///
/// CPython: Modules/_struct.c:2654 unpack_impl
#[clinic(unpack(format, buffer, /))]
fn unpack(format: Cached, buffer: Buffer) -> PyResult<Ref<Tuple>> {
    struct_unpack(&format.0, buffer)
}

/// Gives a tuple of the values that start at an offset in a buffer, which may hold more.
///
/// CPython: Modules/_struct.c:2677 unpack_from_impl
#[clinic(unpack_from(format, /, buffer, offset=0))]
fn unpack_from(format: Cached, buffer: Buffer, offset: isize) -> PyResult<Ref<Tuple>> {
    struct_unpack_from(&format.0, buffer, offset)
}

/// Yields a tuple of values for each record in a buffer, which must hold a whole number of them.
///
/// CPython: Modules/_struct.c:2700 iter_unpack_impl
#[clinic(iter_unpack(format, buffer, /))]
fn iter_unpack(format: Cached, buffer: &Object) -> PyResult<Object> {
    struct_iter_unpack(&format.0, buffer)
}

/// CPython: Modules/_struct.c:2784 _structmodule_exec
fn struct_exec(module: &Ref<Module>) -> PyResult<()> {
    ERROR.add_to(module)
}

/// Converts between Python values and bytes that are laid out as in a C structure.
///
/// A format may start with `@` for native sizes, order and alignment, which is the default, or
/// for standard sizes without padding with `=` (native order), `<` (little-endian), or `>` or `!`
/// (big-endian). Then come codes, each perhaps after a number of repetitions:
///
///   b B, h H, i I, l L, q Q   integers of growing size, signed and unsigned
///   n N, P                    ssize_t, size_t and pointers, in native formats only
///   e f d, F D                floats of 2, 4 and 8 bytes, and complex numbers of 8 and 16
///   ? c x                     a bool, a single byte, and a byte of padding
///   s p                       bytes, and bytes after their length; the number is the size
///
/// Any mismatch raises struct.error.
#[builtin_module]
pub static STRUCT_MODULE: ModuleDef = ModuleDef {
    name: "_struct",
    hidden_types: [UNPACK_ITERATOR_TYPE],
    methods: [clearcache, calcsize, iter_unpack, pack, pack_into, unpack, unpack_from],
    types: [STRUCT_TYPE],
    exec: struct_exec,
};
