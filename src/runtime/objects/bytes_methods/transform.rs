//! Padding, replacing and translating bytes, and converting them to and from text.

use super::search::with_bytes;
use super::{ByteString, is_space};
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::stringlib::transmogrify::{self, Align};
use crate::objects::stringlib::{limit, vec_with_capacity};
use crate::prelude::*;
use crate::python::pystrhex::{self, Separator};

/// Clinic's `char`: a `bytes` or `bytearray` of length one.
pub struct SingleByte(pub u8);

impl FromArg<'_> for SingleByte {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        const EXPECTED: &str = "a byte string of length 1";
        let string = ByteString::of(arg).ok_or_else(|| name.bad_argument(EXPECTED, arg))?;
        string.single_byte().map(Self).map_err(|found| name.wrong_length(EXPECTED, &found))
    }
}

impl ByteString<'_> {
    /// The first `kept` bytes stay in front of the filling.
    ///
    /// CPython: Objects/stringlib/transmogrify.h:105 pad
    fn pad(self, align: Align, width: isize, fill: u8, kept: usize) -> PyResult<Object> {
        let bytes = self.read();
        match align.margins(bytes.len(), width) {
            (0, 0) => self.unchanged(),
            (before, _) => self.build(width as usize, &|padded| {
                padded.fill(fill);
                padded[..kept].copy_from_slice(&bytes[..kept]);
                padded[before..][kept..bytes.len()].copy_from_slice(&bytes[kept..]);
            }),
        }
    }

    pub(crate) fn hex(self, sep: Option<&Object>, bytes_per_sep: i32) -> PyResult<Ref<Str>> {
        let _pinned = self.pin();
        let separator = Separator::for_text(sep, bytes_per_sep)?;
        pystrhex::strhex_separated(&self.read(), separator)
    }
}

/// Gives a copy padded at both ends with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/stringlib/transmogrify.h:194 stringlib_center_impl
#[clinic(center(self, width, fillchar=b" ", /))]
pub(crate) fn center(this: ByteString, width: isize, fillchar: SingleByte) -> PyResult<Object> {
    this.pad(Align::Center, width, fillchar.0, 0)
}

/// Gives a copy padded at the end with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/stringlib/transmogrify.h:146 stringlib_ljust_impl
#[clinic(ljust(self, width, fillchar=b" ", /))]
pub(crate) fn ljust(this: ByteString, width: isize, fillchar: SingleByte) -> PyResult<Object> {
    this.pad(Align::Left, width, fillchar.0, 0)
}

/// Gives a copy padded at the start with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/stringlib/transmogrify.h:170 stringlib_rjust_impl
#[clinic(rjust(self, width, fillchar=b" ", /))]
pub(crate) fn rjust(this: ByteString, width: isize, fillchar: SingleByte) -> PyResult<Object> {
    this.pad(Align::Right, width, fillchar.0, 0)
}

/// Gives a copy with zeroes at the start, after any sign, to a length of at least `width`.
///
/// CPython: Objects/stringlib/transmogrify.h:221 stringlib_zfill_impl
#[clinic(zfill(self, width, /))]
pub(crate) fn zfill(this: ByteString, width: isize) -> PyResult<Object> {
    let sign = transmogrify::sign_length(this.read().first().map(|&byte| byte.into()));
    this.pad(Align::Right, width, b'0', sign)
}

/// Gives a copy with spaces for each tab, up to the next column that is a multiple of `tabsize`.
///
/// CPython: Objects/stringlib/transmogrify.h:37 stringlib_expandtabs_impl
#[clinic(expandtabs(self, /, tabsize=8))]
pub(crate) fn expandtabs(this: ByteString, tabsize: i32) -> PyResult<Object> {
    this.adopt(transmogrify::expandtabs(&this.read(), tabsize)?)
}

/// Gives a copy with `new` for the first `count` occurrences of `old`, or for all if it is negative.
///
/// CPython: Objects/bytesobject.c:2315 bytes_replace_impl
#[clinic(replace(self, old, new, count=-1, /))]
pub(crate) fn replace(
    this: ByteString,
    old: Buffer,
    new: Buffer,
    count: isize,
) -> PyResult<Object> {
    let replaced =
        transmogrify::replace(&this.read(), &old.read(), &new.read(), limit(count), "bytes")?;
    replaced.map_or_else(|| this.unchanged(), |bytes| this.adopt(bytes))
}

fn identity_table() -> [u8; 256] {
    std::array::from_fn(|byte| byte as u8)
}

/// Gives a copy without the bytes in `delete`, and with the others mapped through `table`.
///
/// The table has 256 bytes, or is None.
///
/// CPython: Objects/bytesobject.c:2160 bytes_translate_impl
#[clinic(translate(self, table, /, delete=b""))]
pub(crate) fn translate(this: ByteString, table: &Object, delete: &Object) -> PyResult<Object> {
    let table = (!table.is_none()).then(|| table.get_buffer(BufferFlags::SIMPLE)).transpose()?;
    if table.as_ref().is_some_and(|table| table.len() != 256) {
        return Err(value_error!("translation table must be 256 characters long"));
    }
    let delete = delete.get_buffer(BufferFlags::SIMPLE)?;
    let mut targets = identity_table();
    if let Some(table) = &table {
        targets.copy_from_slice(&table.read());
    }
    let bytes = this.read();
    let mut translated = vec_with_capacity(bytes.len())?;
    if delete.is_empty() {
        translated.extend(bytes.iter().map(|&byte| targets[usize::from(byte)]));
    } else {
        let mut targets = targets.map(Some);
        delete.read().iter().for_each(|&byte| targets[usize::from(byte)] = None);
        translated.extend(bytes.iter().filter_map(|&byte| targets[usize::from(byte)]));
    }
    if translated == *bytes { this.unchanged() } else { this.adopt(translated) }
}

/// Makes a table for `translate` that maps each byte of `frm` to the one in its place in `to`.
///
/// CPython: Objects/bytes_methods.c:357 _Py_bytes_maketrans
#[clinic(maketrans(frm, to, /), staticmethod)]
pub(crate) fn maketrans(frm: Buffer, to: Buffer) -> PyResult<Ref<Bytes>> {
    if frm.len() != to.len() {
        return Err(value_error!("maketrans arguments must have same length"));
    }
    let mut table = identity_table();
    for (&from, &to) in frm.read().iter().zip(to.read().iter()) {
        table[usize::from(from)] = to;
    }
    Ok(Bytes::new(&table))
}

/// Gives the string that the bytes stand for in `encoding`.
///
/// `errors` names the handler for bytes that are not valid there.
///
/// CPython: Objects/bytesobject.c:2466 bytes_decode_impl
#[clinic(decode(self, /, encoding="utf-8", errors="strict"))]
pub(crate) fn decode(
    this: &Object,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<Ref<Str>> {
    Str::from_encoded_object(this, encoding, errors)
}

/// For a constructor that is given a string, an encoding or an error handler. The first two
/// must come together.
pub(crate) fn encode_source(
    source: Option<&Object>,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<Ref<Bytes>> {
    match (source.and_then(Object::downcast::<Str>), encoding) {
        (Some(text), Some(_)) => text.encode(encoding, errors),
        (Some(_), None) => Err(type_error!("string argument without an encoding")),
        (None, Some(_)) => Err(type_error!("encoding without a string argument")),
        (None, None) => Err(type_error!("errors without a string argument")),
    }
}

/// CPython: Objects/bytesobject.c:2520 _PyBytes_FromHex
pub(crate) fn from_hex(string: &Object) -> PyResult<Vec<u8>> {
    if let Some(text) = string.downcast::<Str>() {
        // A character that is not ASCII is reported ahead of any earlier fault.
        return match text.as_ascii() {
            Some(ascii) => parse_hex(ascii.as_bytes()),
            None => Err(not_hexadecimal(text.code_points().take_while(|&ch| ch < 0x80).count())),
        };
    }
    if !string.has_buffer() {
        let found = string.ty().fully_qualified_name()?;
        return Err(type_error!("fromhex() argument must be str or bytes-like, not {found}"));
    }
    with_bytes(string, parse_hex)?
}

fn parse_hex(text: &[u8]) -> PyResult<Vec<u8>> {
    let digit = |(position, &byte): (usize, &u8)| {
        char::from(byte).to_digit(16).ok_or_else(|| not_hexadecimal(position))
    };
    let odd = || value_error!("fromhex() arg must contain an even number of hexadecimal digits");
    let (mut bytes, mut rest) = (vec_with_capacity(text.len() / 2)?, text.iter().enumerate());
    while let Some(high) = rest.find(|&(_, &byte)| !is_space(byte)) {
        bytes.push((digit(high)? << 4 | digit(rest.next().ok_or_else(odd)?)?) as u8);
    }
    Ok(bytes)
}

fn not_hexadecimal(position: usize) -> PyErr {
    value_error!("non-hexadecimal number found in fromhex() arg at position {position}")
}
