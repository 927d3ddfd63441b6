//! How a `TextIOWrapper` reads: in chunks, which it decodes and then hands out.

use pyspec_runtime::objects::r#abstract::BufferFlags;
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;

use super::newline::{check_decoded, state_items};
use super::{Newline, NewlineDecoder, TextIO, check_open};
use crate::_io::{Size, returned, trap_eintr, unsupported};

/// CPython: Modules/_io/textio.c:932 _textiowrapper_decode
pub(super) fn decode(decoder: &Object, input: &Object, is_final: bool) -> PyResult<Ref<Str>> {
    match decoder.downcast_exact::<NewlineDecoder>() {
        Some(decoder) => decoder.decode(input, is_final),
        None => check_decoded(decoder.call_method(id!(decode), args![input, is_final])?),
    }
}

/// The bytes that a decoder holds back, and its flags.
pub(super) fn decoder_state(decoder: &Object) -> PyResult<(Ref<Bytes>, Object)> {
    let state = decoder.call_method(id!(getstate), &[])?;
    let (held, flags) = state_items(&state, "illegal decoder state")?;
    let Some(held) = held.downcast::<Bytes>() else {
        let found = held.type_name();
        return Err(type_error!(
            "illegal decoder state: the first item should be a bytes object, not '{found:.200}'"
        ));
    };
    Ok((held.clone(), flags.clone()))
}

impl TextIO {
    pub(super) fn decoder(&self) -> PyResult<Object> {
        self.decoder.get().ok_or_else(|| unsupported("not readable"))
    }

    /// CPython: Modules/_io/textio.c:1820 textiowrapper_set_decoded_chars
    pub(super) fn set_decoded(&self, text: Option<Ref<Str>>) {
        self.decoded_used.set(0);
        self.decoded.set(text);
    }

    pub(super) fn discard_decoded(&self) {
        self.set_decoded(None);
        self.snapshot.take();
    }

    /// CPython: Modules/_io/textio.c:1827 textiowrapper_get_decoded_chars
    fn take_decoded(&self, limit: usize) -> Ref<Str> {
        let Some(text) = self.decoded.get() else { return Str::empty() };
        let start = self.decoded_used.get();
        self.decoded_used.set(start.saturating_add(limit).min(text.len()));
        text.substring(start..self.decoded_used.get())
    }

    /// Replaces the decoded text by that of the next chunk. Returns false at the end of the file.
    ///
    /// CPython: Modules/_io/textio.c:1861 textiowrapper_read_chunk
    fn read_chunk(&self, chars_wanted: usize) -> PyResult<bool> {
        let decoder = self.decoder()?;
        let state = self.telling.get().then(|| decoder_state(&decoder)).transpose()?;
        let bytes_wanted = (self.bytes_per_char.get().max(1.0) * chars_wanted as f64) as isize;
        let method = if self.has_read1.get() { id!(read1) } else { id!(read) };
        let chunk = self
            .attached()?
            .call_method(method, args![self.chunk_size.get().max(bytes_wanted as usize)])?;
        let bytes = chunk.get_buffer(BufferFlags::SIMPLE).map_err(|_| {
            let found = chunk.type_name();
            type_error!(
                "underlying {method}() should have returned a bytes-like object, not '{found:.200}'"
            )
        })?;
        let text = decode(&self.decoder()?, &chunk, bytes.is_empty())?;
        let length = text.len();
        self.set_decoded(Some(text));
        self.bytes_per_char.set(if length > 0 { bytes.len() as f64 / length as f64 } else { 0.0 });
        if let Some((held, flags)) = state {
            let input = if held.is_empty() {
                bytes.to_bytes()?
            } else {
                Bytes::try_new(&[&held[..], &bytes.read()].concat())?
            };
            self.snapshot.replace(Some((flags, input)));
        }
        Ok(length > 0 || !bytes.is_empty())
    }

    fn read_all(&self) -> PyResult<Ref<Str>> {
        let bytes = self.attached()?.call_method(id!(read), &[])?;
        if bytes.is_none() {
            return Err(error!(BlockingIOError, "Read returned None."));
        }
        let rest = decode(&self.decoder()?, &bytes, true)?;
        let all = self.take_decoded(usize::MAX).concat(&rest)?;
        self.discard_snapshot();
        Ok(all)
    }

    /// Drops the decoded text, if a snapshot ties it to a position in the file.
    pub(super) fn discard_snapshot(&self) {
        if self.snapshot.borrow().is_some() {
            self.discard_decoded();
        }
    }

    /// How many decoded characters belong to the current line, and whether they end it. `so_far`
    /// is what earlier chunks gave.
    fn line_ahead(&self, text: &Str, so_far: &StrWriter) -> (usize, bool) {
        let rest = text.units().slice(self.decoded_used.get()..text.len());
        let splits_crlf = self.newline.get() == Newline::CrLf
            && !so_far.is_empty()
            && (so_far.units().at(so_far.len() - 1), text.char_at(0))
                == (b'\r'.into(), b'\n'.into());
        let length = if splits_crlf { Some(1) } else { self.newline.get().find_line_ending(rest) };
        (length.unwrap_or(rest.len()), length.is_some())
    }
}

/// CPython: Modules/_io/textio.c:1996 _io_TextIOWrapper_read_impl
#[clinic(read(self, size=-1, /))]
pub(super) fn textio_read(this: &Ref<TextIO>, size: Size) -> PyResult<Ref<Str>> {
    check_open(this)?;
    this.decoder()?;
    this.write_pending()?;
    if size.0 < 0 {
        return this.read_all();
    }
    let first = this.take_decoded(size.limit());
    if first.len() == size.limit() {
        return Ok(first);
    }
    let mut text = StrWriter::new();
    text.push_string(&first);
    while text.len() < size.limit() && trap_eintr(|| this.read_chunk(size.limit() - text.len()))? {
        text.push_string(&this.take_decoded(size.limit() - text.len()));
    }
    text.try_finish()
}

/// CPython: Modules/_io/textio.c:2214 _textiowrapper_readline
#[clinic(readline(self, size=-1, /))]
pub(super) fn textio_readline(this: &Ref<TextIO>, size: isize) -> PyResult<Ref<Str>> {
    check_open(this)?;
    this.write_pending()?;
    let mut line = StrWriter::new();
    loop {
        let Some(text) = this.decoded.get().filter(|text| !text.is_empty()) else {
            if trap_eintr(|| this.read_chunk(0))? {
                continue;
            }
            this.discard_decoded();
            return line.try_finish();
        };
        let (length, has_ending) = this.line_ahead(&text, &line);
        let room = Size(size).limit() - line.complete()?.len();
        let piece = this.take_decoded(length.min(room));
        // A final CR does not count towards the limit until it is known whether an LF follows.
        let is_undecided =
            this.newline.get() == Newline::CrLf && length > 0 && text.ends_with("\r");
        let is_last = has_ending || length > room || (length == room && !is_undecided);
        if is_last && line.is_empty() {
            return Ok(piece);
        }
        line.push_string(&piece);
        if is_last {
            return line.try_finish();
        }
        this.set_decoded(None);
    }
}

/// While a stream is iterated over it keeps no snapshots, and so cannot tell its position.
///
/// CPython: Modules/_io/textio.c:3232 textiowrapper_iternext
#[slot]
pub(super) fn textio_iternext(this: &Ref<TextIO>) -> PyResult<Option<Ref<Str>>> {
    this.attached()?;
    this.telling.set(false);
    let line = match this.is_exact() {
        true => textio_readline(this, -1)?,
        false => {
            returned::<Str>(this.as_object().call_method(id!(readline), &[])?, "readline", "str")?
        }
    };
    if line.is_empty() {
        this.snapshot.take();
        this.telling.set(this.seekable.get());
        return Ok(None);
    }
    Ok(Some(line))
}
