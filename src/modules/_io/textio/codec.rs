//! How a `TextIOWrapper` is set up and reconfigured, and how it encodes.

use pyspec_runtime::objects::fileobject;
use pyspec_runtime::objects::unicodeobject::codecs::{self as builtin, ByteOrder};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::{codecs, fileutils, initconfig};

use super::{Newline, NewlineDecoder, TEXT_IO_WRAPPER_TYPE, TextIO};
use crate::_io::bufferedio::{BUFFERED_RANDOM_TYPE, BUFFERED_READER_TYPE, BUFFERED_WRITER_TYPE};
use crate::_io::fileio::FileIO;
use crate::_io::{uninitialized, unsupported, warn_default_encoding};

/// The encodings that are written without a call of the encoder.
#[derive(Clone, Copy)]
pub(super) enum FastEncoding {
    Ascii,
    Latin1,
    Utf8,
    Utf16(ByteOrder),
    Utf32(ByteOrder),
}

impl FastEncoding {
    /// CPython: Modules/_io/textio.c:831 encodefuncs
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ascii" => Self::Ascii,
            "iso8859-1" => Self::Latin1,
            "utf-8" => Self::Utf8,
            "utf-16-be" => Self::Utf16(ByteOrder::Big),
            "utf-16-le" => Self::Utf16(ByteOrder::Little),
            "utf-16" => Self::Utf16(ByteOrder::Marked),
            "utf-32-be" => Self::Utf32(ByteOrder::Big),
            "utf-32-le" => Self::Utf32(ByteOrder::Little),
            "utf-32" => Self::Utf32(ByteOrder::Marked),
            _ => return None,
        })
    }

    /// CPython: Modules/_io/textio.c:819 is_asciicompat_encoding
    pub fn extends_ascii(self) -> bool {
        matches!(self, Self::Ascii | Self::Latin1 | Self::Utf8)
    }
}

impl TextIO {
    pub(super) fn encode(&self, encoder: &Object, text: &Ref<Str>) -> PyResult<Ref<Bytes>> {
        let Some(encoding) = self.fast_encoding.get() else {
            return encoder.call_method(id!(encode), args![text])?.into_downcast().map_err(
                |other| {
                    type_error!(
                        "encoder should return a bytes object, not '{:.200}'",
                        other.type_name()
                    )
                },
            );
        };
        let errors = self.errors.get();
        let errors = errors.as_ref().map(|errors| errors.as_utf8()).transpose()?;
        // Only the start of a stream has a byte order mark.
        let is_start = self.encoding_start_of_stream.replace(false);
        let order =
            |order| if order == ByteOrder::Marked && !is_start { ByteOrder::Little } else { order };
        match encoding {
            FastEncoding::Ascii => builtin::encode_ascii(text, errors),
            FastEncoding::Latin1 => builtin::encode_latin1(text, errors),
            FastEncoding::Utf8 => builtin::encode_utf8(text, errors),
            FastEncoding::Utf16(given) => builtin::encode_utf16(text, errors, order(given)),
            FastEncoding::Utf32(given) => builtin::encode_utf32(text, errors, order(given)),
        }
    }

    /// Makes a decoder if `buffer` can be read, and an encoder if it can be written.
    ///
    /// CPython: Modules/_io/textio.c:895 _textiowrapper_set_decoder
    fn set_codec(&self, buffer: &Object, codec: &Ref<Tuple>, errors: &str) -> PyResult<()> {
        if buffer.call_method(id!(readable), &[])?.is_true()? {
            self.decoder.take();
            let (decoder, newline) =
                (codecs::incremental_decoder(codec, Some(errors))?, self.newline.get());
            let decoder = if newline.is_universal() {
                NewlineDecoder::new(decoder, newline).into()
            } else {
                decoder
            };
            self.decoder.set(Some(decoder));
        }
        if buffer.call_method(id!(writable), &[])?.is_true()? {
            self.encoder.take();
            self.fast_encoding.take();
            self.encoder.set(Some(codecs::incremental_encoder(codec, Some(errors))?));
            let name = codec.as_object().get_optional_attr(id!(name))?;
            self.fast_encoding.set(
                name.and_then(|name| FastEncoding::named(name.downcast::<Str>()?.as_ascii()?)),
            );
        }
        Ok(())
    }

    /// Tells the encoder to write no byte order mark in the middle of a file.
    ///
    /// CPython: Modules/_io/textio.c:995 _textiowrapper_fix_encoder_state
    fn fix_encoder_state(&self, buffer: &Object) -> PyResult<()> {
        if !self.seekable.get() || !self.encoder.is_set() {
            return Ok(());
        }
        self.encoding_start_of_stream.set(true);
        if buffer.call_method(id!(tell), &[])?.equals(&0.into())? {
            Ok(())
        } else {
            self.reset_encoder(false)
        }
    }

    /// CPython: Modules/_io/textio.c:2493 _textiowrapper_encoder_reset
    pub(super) fn reset_encoder(&self, is_start_of_stream: bool) -> PyResult<()> {
        let Some(encoder) = self.encoder.get() else { return Ok(()) };
        self.encoding_start_of_stream.set(is_start_of_stream);
        match is_start_of_stream {
            true => encoder.call_method(id!(reset), &[]).map(drop),
            false => encoder.call_method(id!(setstate), args![0]).map(drop),
        }
    }

    /// CPython: Modules/_io/textio.c:1290 textiowrapper_change_encoding
    fn change_encoding(
        &self,
        encoding: Option<&Ref<Str>>,
        errors: Option<&Ref<Str>>,
    ) -> PyResult<()> {
        let (encoding, default_errors) = match encoding {
            None => self.encoding.get().zip(self.errors.get()).ok_or_else(uninitialized)?,
            Some(name) if **name == *"locale" => {
                (fileutils::locale_encoding(), id!(strict).clone())
            }
            Some(name) => (name.clone(), id!(strict).clone()),
        };
        let errors = errors.cloned().unwrap_or(default_errors);
        let (name, handler) = (encoding.as_utf8()?, errors.as_utf8()?);
        let (codec, buffer) = (codecs::lookup_text_encoding(name, None)?, self.attached()?);
        self.set_codec(&buffer, &codec, handler)?;
        self.encoding.set(Some(encoding));
        self.errors.set(Some(errors));
        self.fix_encoder_state(&buffer)
    }

    fn clear(&self) {
        for field in [&self.buffer, &self.encoder, &self.decoder] {
            field.take();
        }
        self.encoding.take();
        self.errors.take();
        self.raw.take();
        self.pending.take();
        self.discard_decoded();
        self.fast_encoding.take();
        self.bytes_per_char.take();
    }
}

fn parse_newline(spelling: Option<&str>) -> PyResult<Newline> {
    Newline::parse(spelling)
        .ok_or_else(|| value_error!("illegal newline value: {}", spelling.unwrap_or_default()))
}

fn str_or_none<'a>(
    function: &str,
    name: &str,
    value: &'a Object,
) -> PyResult<Option<&'a Ref<Str>>> {
    match value.downcast::<Str>() {
        None if !value.is_none() => Err(type_error!(
            "{function}() argument '{name}' must be str or None, not {:.50}",
            value.type_name()
        )),
        text => Ok(text),
    }
}

/// CPython: Modules/_io/textio.c:1104 _io_TextIOWrapper___init___impl
#[clinic(
    TextIOWrapper(self, buffer, encoding=None, errors=None, newline=None, line_buffering=False, write_through=False),
    init = TEXT_IO_WRAPPER_TYPE
)]
pub(super) fn textio_init(
    this: &TextIO,
    buffer: &Object,
    encoding: Option<&str>,
    errors: &Object,
    newline: Option<&str>,
    line_buffering: bool,
    write_through: bool,
) -> PyResult<()> {
    this.ok.set(false);
    this.detached.set(false);
    if encoding.is_none() {
        warn_default_encoding(1)?;
    }
    let errors = str_or_none("TextIOWrapper", "errors", errors)?.unwrap_or(id!(strict));
    let handler = errors.as_utf8()?;
    builtin::refuse_null_character(errors)?;
    if initconfig::config().dev_mode {
        codecs::lookup_error(Some(handler))?;
    }
    this.newline.set(parse_newline(newline)?);
    this.clear();

    let encoding = match encoding {
        None if initconfig::config().utf8_mode => id!("utf-8").clone(),
        None | Some("locale") => fileutils::locale_encoding(),
        Some(name) => Str::new(name),
    };
    let codec = codecs::lookup_text_encoding(encoding.as_utf8()?, None)?;
    this.encoding.set(Some(encoding));
    this.errors.set(Some(errors.clone()));
    this.chunk_size.set(8192);
    this.line_buffering.set(line_buffering);
    this.write_through.set(write_through);
    this.buffer.set(Some(buffer.clone()));
    this.set_codec(buffer, &codec, handler)?;

    let buffered_types = [&BUFFERED_READER_TYPE, &BUFFERED_WRITER_TYPE, &BUFFERED_RANDOM_TYPE];
    if buffered_types.iter().any(|class| buffer.has_type(class.get())) {
        this.raw.set(buffer.get_attr(id!(raw))?.downcast_exact::<FileIO>().cloned());
    }
    this.seekable.set(buffer.call_method(id!(seekable), &[])?.is_true()?);
    this.telling.set(this.seekable.get());
    this.has_read1.set(buffer.has_attr(id!(read1))?);
    this.encoding_start_of_stream.set(false);
    this.fix_encoder_state(buffer)?;
    this.ok.set(true);
    Ok(())
}

/// Flushes the stream, and changes the settings that are given.
///
/// CPython: Modules/_io/textio.c:1372 _io_TextIOWrapper_reconfigure_impl
#[clinic(
    reconfigure(self, /, *, encoding=None, errors=None, newline=?, line_buffering=None, write_through=None),
    signature = "($self, /, *, encoding=None, errors=None, newline=None, line_buffering=None, write_through=None)"
)]
pub(super) fn textio_reconfigure(
    this: &Ref<TextIO>,
    encoding: &Object,
    errors: &Object,
    newline: Option<&Object>,
    line_buffering: Option<&Object>,
    write_through: Option<&Object>,
) -> PyResult<()> {
    let encoding = str_or_none("reconfigure", "encoding", encoding)?;
    let errors = str_or_none("reconfigure", "errors", errors)?;
    let newline =
        newline.map(|newline| str_or_none("reconfigure", "newline", newline)).transpose()?;
    let changes_codec = encoding.is_some() || errors.is_some() || newline.is_some();
    if changes_codec && this.decoded.is_set() {
        return Err(unsupported(
            "It is not possible to set the encoding or newline of stream after the first read",
        ));
    }
    let newline = newline
        .map(|given| parse_newline(given.map(|text| text.as_utf8()).transpose()?))
        .transpose()?;
    let flag = |given: Option<&Object>, old: &Cell<bool>| {
        given.map_or(Ok(old.get()), |new| new.to_i64().map(|n| n != 0))
    };
    let line_buffering = flag(line_buffering, &this.line_buffering)?;
    let write_through = flag(write_through, &this.write_through)?;

    fileobject::flush(this.as_object())?;
    this.bytes_per_char.take();
    this.newline.set(newline.unwrap_or(this.newline.get()));
    if changes_codec {
        this.change_encoding(encoding, errors)?;
    }
    this.line_buffering.set(line_buffering);
    this.write_through.set(write_through);
    Ok(())
}
