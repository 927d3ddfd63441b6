//! `StringIO`: a text stream in memory.

use std::ops::Range;

use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;

use super::bytesio::finalize_subclass;
use super::textio::{Newline, NewlineDecoder, TEXT_IO_BASE_TYPE};
use super::{
    Size, dict_state, restore_dict, returned, saved_position, uninitialized, unpack_state,
};

#[derive(Trace, Default)]
pub struct StringIO {
    /// The newlines are translated already.
    #[trace(skip)]
    contents: RefCell<StrWriter>,
    /// It may lie past the end.
    pos: Cell<usize>,
    ok: Cell<bool>,
    closed: Cell<bool>,
    newline: Cell<Newline>,
    /// Present under universal newlines.
    decoder: Field<Option<Ref<NewlineDecoder>>>,
}

impl StringIO {
    fn check_initialized(&self) -> PyResult<()> {
        if self.ok.get() { Ok(()) } else { Err(uninitialized()) }
    }

    fn check_not_closed(&self) -> PyResult<()> {
        if self.closed.get() { Err(value_error!("I/O operation on closed file")) } else { Ok(()) }
    }

    fn check_open(&self) -> PyResult<()> {
        self.check_initialized().and_then(|()| self.check_not_closed())
    }

    fn ahead(&self, limit: usize) -> Range<usize> {
        let (position, length) = (self.pos.get(), self.contents.borrow().len());
        position.min(length)..position.saturating_add(limit).min(length)
    }

    /// CPython: Modules/_io/stringio.c:190 write_str
    fn write(&self, text: &Ref<Str>) -> PyResult<()> {
        let text = match (self.decoder.get(), self.newline.get().replacement()) {
            (Some(decoder), _) => decoder.decode(text.as_object(), true)?,
            (None, Some(ending)) => text.replace(id!("\n"), &Str::new(ending), -1)?,
            (None, None) => text.clone(),
        };
        let start = self.pos.get();
        let end = start + text.len();
        if isize::try_from(end).is_err() {
            return Err(error!(OverflowError, "new position too large"));
        }
        if end.checked_mul(size_of::<u32>()).is_none() {
            return Err(error!(OverflowError, "new buffer size too large"));
        }
        self.contents.borrow_mut().write_at(start, &text)?;
        self.pos.set(end);
        Ok(())
    }
}

/// CPython: Modules/_io/stringio.c:641 stringio_new
#[slot]
fn stringio_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<StringIO> {
    Ref::with_type(cls, StringIO::default())
}

fn optional_str<'a>(name: &str, value: &'a Object) -> PyResult<Option<&'a Ref<Str>>> {
    match value.downcast::<Str>() {
        None if !value.is_none() => {
            Err(type_error!("{name} must be str or None, not {:.200}", value.type_name()))
        }
        text => Ok(text),
    }
}

/// CPython: Modules/_io/stringio.c:674 _io_StringIO___init___impl
#[clinic(StringIO(self, initial_value="", newline="\n"), init = STRING_IO_TYPE)]
fn stringio_init(this: &StringIO, initial_value: &Object, newline: &Object) -> PyResult<()> {
    let spelling = optional_str("newline", newline)?.map(|text| text.as_utf8()).transpose()?;
    let Some(newline) = Newline::parse(spelling) else {
        return Err(value_error!("illegal newline value: {}", newline.repr()?));
    };
    let initial = optional_str("initial_value", initial_value)?;
    this.ok.set(false);
    this.newline.set(newline);
    this.decoder.set(newline.is_universal().then(|| NewlineDecoder::new(none(), newline)));
    this.contents.take();
    this.pos.set(0);
    initial.map_or(Ok(()), |text| this.write(text))?;
    this.pos.set(0);
    this.closed.set(false);
    this.ok.set(true);
    Ok(())
}

/// Returns the whole contents.
///
/// CPython: Modules/_io/stringio.c:287 _io_StringIO_getvalue_impl
#[clinic(getvalue(self, /))]
fn stringio_getvalue(this: &StringIO) -> PyResult<Ref<Str>> {
    this.check_open().and_then(|()| Str::try_from_units(this.contents.borrow().units()))
}

/// Returns the current position.
///
/// CPython: Modules/_io/stringio.c:306 _io_StringIO_tell_impl
#[clinic(tell(self, /))]
fn stringio_tell(this: &StringIO) -> PyResult<usize> {
    this.check_open().map(|()| this.pos.get())
}

/// Reads at most size characters, or all the rest if size is negative.
///
/// CPython: Modules/_io/stringio.c:327 _io_StringIO_read_impl
#[clinic(read(self, size=-1, /))]
fn stringio_read(this: &StringIO, size: Size) -> PyResult<Ref<Str>> {
    this.check_open()?;
    let range = this.ahead(size.limit());
    this.pos.set(this.pos.get() + range.len());
    Str::try_from_units(this.contents.borrow().units().slice(range))
}

/// Reads through the next line ending, but no more than size characters.
///
/// CPython: Modules/_io/stringio.c:359 _stringio_readline
#[clinic(readline(self, size=-1, /))]
fn stringio_readline(this: &StringIO, size: Size) -> PyResult<Ref<Str>> {
    let length = this
        .newline
        .get()
        .find_line_ending(this.contents.borrow().units().slice(this.ahead(size.limit())));
    stringio_read(this, length.map_or(size, |length| Size(length as isize)))
}

/// CPython: Modules/_io/stringio.c:410 stringio_iternext
#[slot]
fn stringio_iternext(this: &Ref<StringIO>) -> PyResult<Option<Ref<Str>>> {
    this.check_open()?;
    let line = match this.is_exact() {
        true => stringio_readline(this, Size(-1))?,
        false => {
            returned::<Str>(this.as_object().call_method(id!(readline), &[])?, "readline", "str")?
        }
    };
    Ok((!line.is_empty()).then_some(line))
}

/// Drops what lies past pos, by default past the current position, and returns pos.
///
/// CPython: Modules/_io/stringio.c:461 _io_StringIO_truncate_impl
#[clinic(truncate(self, pos=None, /))]
fn stringio_truncate(this: &StringIO, pos: Option<Size>) -> PyResult<usize> {
    this.check_open()?;
    let size = match pos {
        None => this.pos.get(),
        Some(Size(size)) => {
            usize::try_from(size).map_err(|_| value_error!("Negative size value {size}"))?
        }
    };
    this.contents.borrow_mut().truncate(size);
    Ok(size)
}

/// Moves to pos (whence 0), stays (1) or moves to the end (2), and returns the new position.
///
/// CPython: Modules/_io/stringio.c:501 _io_StringIO_seek_impl
#[clinic(seek(self, pos, whence=0, /))]
fn stringio_seek(this: &StringIO, pos: isize, whence: i32) -> PyResult<usize> {
    this.check_open()?;
    this.pos.set(match (whence, pos) {
        (0, ..0) => return Err(value_error!("Negative seek position {pos}")),
        (0, _) => pos as usize,
        (1, 0) => this.pos.get(),
        (2, 0) => this.contents.borrow().len(),
        (1 | 2, _) => return Err(error!(OSError, "Can't do nonzero cur-relative seeks")),
        _ => return Err(value_error!("Invalid whence ({whence}, should be 0, 1 or 2)")),
    });
    Ok(this.pos.get())
}

/// Writes s, and returns its length.
///
/// CPython: Modules/_io/stringio.c:551 _io_StringIO_write_impl
#[clinic(write(self, s, /))]
fn stringio_write(this: &StringIO, s: &Object) -> PyResult<usize> {
    this.check_initialized()?;
    let text = s
        .downcast::<Str>()
        .ok_or_else(|| type_error!("string argument expected, got '{}'", s.type_name()))?;
    this.check_not_closed()?;
    if !text.is_empty() {
        this.write(text)?;
    }
    Ok(text.len())
}

/// Discards the contents.
///
/// CPython: Modules/_io/stringio.c:584 _io_StringIO_close_impl
#[clinic(close(self, /))]
fn stringio_close(this: &StringIO) {
    this.closed.set(true);
    this.contents.take();
    this.decoder.take();
}

/// Returns True, unless the stream is closed.
///
/// CPython: Modules/_io/stringio.c:794 _io_StringIO_readable_impl
#[clinic(readable(self, /))]
fn stringio_readable(this: &StringIO) -> PyResult<bool> {
    this.check_open().map(|()| true)
}

/// CPython: Modules/_io/stringio.c:853 _io_StringIO___getstate___impl
#[clinic(__getstate__(self, /))]
fn stringio_getstate(this: &Ref<StringIO>) -> PyResult<Object> {
    let contents = stringio_getvalue(this)?;
    Ok((contents, this.newline.get().spelling(), this.pos.get(), dict_state(this.as_object())?)
        .into())
}

/// CPython: Modules/_io/stringio.c:889 _io_StringIO___setstate___impl
#[clinic(__setstate__(self, state, /))]
fn stringio_setstate(this: &Ref<StringIO>, state: &Object) -> PyResult<()> {
    this.check_not_closed()?;
    let [contents, newline, position, dict] = unpack_state(this.as_object(), state)?;
    stringio_init(this, contents, newline)?;
    // The saved newlines are translated already, and must not be so again.
    if let Some(text) = contents.downcast::<Str>() {
        this.contents.take();
        this.contents.borrow_mut().write_at(0, text)?;
    }
    let Some(position) = position.downcast::<Int>() else {
        return Err(type_error!(
            "third item of state must be an integer, got {:.200}",
            position.type_name()
        ));
    };
    this.pos.set(saved_position(position)?);
    restore_dict(this.as_object(), dict, "fourth")
}

#[slot]
fn stringio_get_closed(this: &StringIO) -> PyResult<bool> {
    this.check_initialized().map(|()| this.closed.get())
}

#[slot]
fn stringio_get_line_buffering(this: &StringIO) -> PyResult<bool> {
    this.check_open().map(|()| false)
}

#[slot]
fn stringio_get_newlines(this: &StringIO) -> PyResult<Object> {
    this.check_open().map(|()| this.decoder.get().map(|decoder| decoder.newlines()).into())
}

/// A text stream whose contents are in memory. newline means what it does to TextIOWrapper.
#[builtin_type(StringIO)]
pub static STRING_IO_TYPE: BuiltinType = TypeSpec {
    name: "_io.StringIO",
    base: TEXT_IO_BASE_TYPE,
    basicsize: 120,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    dictoffset: 96,
    weaklistoffset: 104,
    tp_iternext: stringio_iternext,
    tp_init: stringio_init,
    tp_new: stringio_new,
    tp_finalize: finalize_subclass,
    populate: super::bytesio::hide_finalizer,
    methods: [
        stringio_close,
        stringio_getvalue,
        stringio_read,
        stringio_readline,
        stringio_tell,
        stringio_truncate,
        stringio_seek,
        stringio_write,
        stringio_readable::DEF.named("seekable"),
        stringio_readable,
        stringio_readable::DEF.named("writable"),
        stringio_getstate,
        stringio_setstate,
    ],
    getset: [
        ("closed", stringio_get_closed),
        ("newlines", stringio_get_newlines),
        ("line_buffering", stringio_get_line_buffering),
    ],
};
