//! Line endings: the `newline` argument, and `IncrementalNewlineDecoder`.

use pyspec_runtime::objects::unicodeobject::{StrWriter, Units};
use pyspec_runtime::prelude::*;

const CR: u32 = b'\r' as u32;
const LF: u32 = b'\n' as u32;

/// The values of the `newline` argument.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Newline {
    /// Any ending is read, as `\n`.
    #[default]
    Translated,
    /// Any ending is read, as it is.
    Universal,
    Lf,
    Cr,
    CrLf,
}

impl Newline {
    /// CPython: Modules/_io/textio.c:845 validate_newline
    pub fn parse(spelling: Option<&str>) -> Option<Self> {
        let all = [Self::Translated, Self::Universal, Self::Lf, Self::Cr, Self::CrLf];
        all.into_iter().find(|newline| newline.spelling() == spelling)
    }

    pub fn spelling(self) -> Option<&'static str> {
        match self {
            Self::Translated => None,
            Self::Universal => Some(""),
            Self::Lf => Some("\n"),
            Self::Cr => Some("\r"),
            Self::CrLf => Some("\r\n"),
        }
    }

    pub fn is_universal(self) -> bool {
        matches!(self, Self::Translated | Self::Universal)
    }

    /// What `\n` is written as, if not as itself.
    pub fn replacement(self) -> Option<&'static str> {
        self.spelling().filter(|ending| ending.starts_with('\r'))
    }

    /// The length of the first line of `text`, with its ending, if it has one.
    ///
    /// CPython: Modules/_io/textio.c:2128 _PyIO_find_line_ending
    pub fn find_line_ending(self, text: Units<'_>) -> Option<usize> {
        let is_crlf = |index: usize| {
            text.at(index) == CR && index + 1 < text.len() && text.at(index + 1) == LF
        };
        let index = match (self, text) {
            (Self::Translated | Self::Lf, Units::Latin1(bytes)) => memchr::memchr(b'\n', bytes),
            (Self::Translated | Self::Lf, _) => (0..text.len()).find(|&index| text.at(index) == LF),
            (Self::Cr, _) => (0..text.len()).find(|&index| text.at(index) == CR),
            (Self::CrLf, _) => (0..text.len()).find(|&index| is_crlf(index)).map(|index| index + 1),
            (Self::Universal, _) => {
                (0..text.len()).find(|&index| matches!(text.at(index), CR | LF) && !is_crlf(index))
            }
        };
        index.map(|index| index + 1)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Default)]
    struct Seen: u8 {
        const CR = 1;
        const LF = 2;
        const CRLF = 4;
    }
}

#[derive(Trace, Default)]
pub struct NewlineDecoder {
    /// Python's `None` if the input is text already; missing until `__init__` is called.
    decoder: Field<Option<Object>>,
    translate: Cell<bool>,
    /// Whether a final `\r` is held back, in case a `\n` follows.
    pending_cr: Cell<bool>,
    seen: Cell<Seen>,
}

/// CPython: Modules/_io/textio.c:301 check_decoded
pub(super) fn check_decoded(result: Object) -> PyResult<Ref<Str>> {
    result.into_downcast().map_err(|other| {
        type_error!("decoder should return a string result, not '{:.200}'", other.type_name())
    })
}

/// The two items of the state of a decoder.
pub(super) fn state_items<'a>(
    state: &'a Object,
    complaint: &str,
) -> PyResult<(&'a Object, &'a Object)> {
    match state.downcast::<Tuple>().map(|items| &items[..]) {
        Some([buffer, flags]) => Ok((buffer, flags)),
        _ => Err(type_error!("{complaint}")),
    }
}

fn state_with_flags<'a>(state: &'a Object, complaint: &str) -> PyResult<(&'a Object, u64)> {
    match state_items(state, complaint)? {
        (buffer, flags) if number::has_index(flags) => Ok((buffer, flags.to_u64_mask()?)),
        _ => Err(type_error!("{complaint}")),
    }
}

impl NewlineDecoder {
    pub fn new(decoder: Object, newline: Newline) -> Ref<Self> {
        let translate = Cell::new(newline == Newline::Translated);
        Ref::new(Self { decoder: Field::new(Some(decoder)), translate, ..Self::default() })
    }

    fn inner(&self) -> PyResult<Option<Object>> {
        let decoder = self.decoder.get();
        let decoder = decoder
            .ok_or_else(|| value_error!("IncrementalNewlineDecoder.__init__() not called"))?;
        Ok((!decoder.is_none()).then_some(decoder))
    }

    /// CPython: Modules/_io/textio.c:328 _PyIncrementalNewlineDecoder_decode
    pub fn decode(&self, input: &Object, is_final: bool) -> PyResult<Ref<Str>> {
        let mut text = check_decoded(match self.inner()? {
            Some(decoder) => decoder.call_method(id!(decode), args![input, is_final])?,
            None => input.clone(),
        })?;
        if (is_final || !text.is_empty()) && self.pending_cr.replace(false) {
            text = id!("\r").concat(&text)?;
        }
        if !is_final && text.ends_with("\r") {
            text = text.substring(0..text.len() - 1);
            self.pending_cr.set(true);
        }
        self.scan(text)
    }

    /// Records the endings in `text`, and translates them if that is asked for.
    fn scan(&self, text: Ref<Str>) -> PyResult<Ref<Str>> {
        let see = |ending| self.seen.set(self.seen.get() | ending);
        let mut translated = StrWriter::new();
        let mut start = 0;
        loop {
            let next_cr = text.find_char(CR, start..text.len());
            let plain = start..next_cr.unwrap_or(text.len());
            if !self.seen.get().contains(Seen::LF) && text.find_char(LF, plain.clone()).is_some() {
                see(Seen::LF);
            }
            let Some(index) = next_cr else { break };
            let is_crlf = index + 1 < text.len() && text.char_at(index + 1) == LF;
            see(if is_crlf { Seen::CRLF } else { Seen::CR });
            if self.translate.get() {
                translated.push_substring(&text, plain);
                translated.push(LF);
            }
            start = index + if is_crlf { 2 } else { 1 };
        }
        if translated.is_empty() {
            return Ok(text);
        }
        translated.push_substring(&text, start..text.len());
        translated.try_finish()
    }

    /// CPython: Modules/_io/textio.c:639 incrementalnewlinedecoder_newlines_get
    pub fn newlines(&self) -> Object {
        let endings = [(Seen::CR, "\r"), (Seen::LF, "\n"), (Seen::CRLF, "\r\n")];
        let seen = endings.into_iter().filter(|&(ending, _)| self.seen.get().contains(ending));
        match &seen.map(|(_, text)| Object::from(text)).collect::<Vec<_>>()[..] {
            [] => none(),
            [only] => only.clone(),
            several => Tuple::new(several.to_vec()).into(),
        }
    }
}

#[slot]
fn decoder_alloc(cls: &Ref<Type>) -> Ref<NewlineDecoder> {
    Ref::with_type(cls, NewlineDecoder::default())
}

/// CPython: Modules/_io/textio.c:248 _io_IncrementalNewlineDecoder___init___impl
#[clinic(IncrementalNewlineDecoder(self, decoder, translate, errors="strict"), init = NEWLINE_DECODER_TYPE)]
fn decoder_init(
    this: &NewlineDecoder,
    decoder: &Object,
    translate: bool,
    _errors: &Object,
) -> PyResult<()> {
    this.decoder.set(Some(decoder.clone()));
    this.translate.set(translate);
    this.seen.take();
    this.pending_cr.set(false);
    Ok(())
}

/// CPython: Modules/_io/textio.c:529 _io_IncrementalNewlineDecoder_decode_impl
#[clinic(decode(self, input, r#final=False))]
fn decoder_decode(this: &NewlineDecoder, input: &Object, is_final: bool) -> PyResult<Ref<Str>> {
    this.decode(input, is_final)
}

/// CPython: Modules/_io/textio.c:542 _io_IncrementalNewlineDecoder_getstate_impl
#[clinic(getstate(self, /))]
fn decoder_getstate(this: &NewlineDecoder) -> PyResult<Object> {
    let state = match this.inner()? {
        Some(decoder) => decoder.call_method(id!(getstate), &[])?,
        None => (Bytes::empty(), 0).into(),
    };
    let (buffer, flags) = state_with_flags(&state, "illegal decoder state")?;
    Ok((buffer, flags << 1 | u64::from(this.pending_cr.get())).into())
}

/// CPython: Modules/_io/textio.c:588 _io_IncrementalNewlineDecoder_setstate_impl
#[clinic(setstate(self, state, /))]
fn decoder_setstate(this: &NewlineDecoder, state: &Object) -> PyResult<Option<Object>> {
    let inner = this.inner()?;
    if !state.is_instance::<Tuple>() {
        return Err(type_error!("state argument must be a tuple"));
    }
    let (buffer, flags) = state_with_flags(state, "setstate(): illegal state argument")?;
    this.pending_cr.set(flags & 1 == 1);
    inner
        .map(|decoder| decoder.call_attribute(id!(setstate), args![(buffer, flags >> 1)]))
        .transpose()
}

/// CPython: Modules/_io/textio.c:625 _io_IncrementalNewlineDecoder_reset_impl
#[clinic(reset(self, /))]
fn decoder_reset(this: &NewlineDecoder) -> PyResult<Option<Object>> {
    let inner = this.inner()?;
    this.seen.take();
    this.pending_cr.set(false);
    inner.map(|decoder| decoder.call_method(id!(reset), &[])).transpose()
}

#[slot]
fn decoder_get_newlines(this: &NewlineDecoder) -> PyResult<Object> {
    this.inner().map(|_| this.newlines())
}

/// Wraps an incremental decoder, or None for input that is text, and notes which line endings
/// pass. It never splits a CRLF, and if translate is true it turns every ending into a line feed.
#[builtin_type(NewlineDecoder)]
pub static NEWLINE_DECODER_TYPE: BuiltinType = TypeSpec {
    name: "_io.IncrementalNewlineDecoder",
    basicsize: 40,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    tp_alloc: decoder_alloc,
    tp_init: decoder_init,
    methods: [decoder_decode, decoder_getstate, decoder_setstate, decoder_reset],
    getset: [("newlines", decoder_get_newlines)],
};
