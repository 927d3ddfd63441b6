//! What all the codecs share: the progress through the input, and the calls of error handlers.
//!
//! One exception object serves a whole run of a codec, and is moved from failure to failure.

use std::fmt;
use std::ops::{Deref, Range};

use super::Decoded;
use crate::objects::exceptions::CodecError;
use crate::objects::unicodeobject::units::code_point;
use crate::objects::unicodeobject::{StrWriter, Units};
use crate::prelude::*;
use crate::python::codecs as registry;
use crate::python::pystrhex::hex_digits;
use crate::with_units;

pub const REPLACEMENT_CHARACTER: u32 = 0xfffd;

#[inline]
pub fn is_surrogate(ch: u32) -> bool {
    (0xd800..0xe000).contains(&ch)
}

#[inline]
pub(super) fn is_high_surrogate(ch: u32) -> bool {
    (0xd800..0xdc00).contains(&ch)
}

#[inline]
pub(super) fn is_low_surrogate(ch: u32) -> bool {
    (0xdc00..0xe000).contains(&ch)
}

pub(super) fn join_surrogates(high: u32, low: u32) -> u32 {
    0x1_0000 + ((high & 0x3ff) << 10 | low & 0x3ff)
}

/// The one or two units of a code point in UTF-16.
#[inline]
pub fn utf16_units(ch: u32) -> impl Iterator<Item = u32> {
    let pair = ch.checked_sub(0x1_0000).map(|rest| (0xd800 | rest >> 10, 0xdc00 | rest & 0x3ff));
    let (first, second) = pair.unzip();
    [first.unwrap_or(ch)].into_iter().chain(second)
}

/// Shows a code point as `\xNN`, `\uNNNN` or `\UNNNNNNNN`.
#[derive(Clone, Copy)]
pub struct Backslashed(pub u32);

impl Backslashed {
    #[inline(always)]
    pub fn with_bytes<R>(self, take: impl FnOnce(&[u8]) -> R) -> R {
        let [a, b, c, d] = hex_digits(self.0 as u16);
        match self.0 {
            ..0x100 => take(&[b'\\', b'x', c, d]),
            0x100..0x1_0000 => take(&[b'\\', b'u', a, b, c, d]),
            wide => {
                let [e, f, g, h] = hex_digits((wide >> 16) as u16);
                take(&[b'\\', b'U', e, f, g, h, a, b, c, d])
            }
        }
    }

    #[inline(always)]
    pub(super) fn write(self, out: &mut Vec<u8>) -> PyResult<()> {
        out.try_reserve("\\U00000000".len())?;
        self.with_bytes(
            #[inline(always)]
            |bytes| out.extend_from_slice(bytes),
        );
        Ok(())
    }
}

impl fmt::Display for Backslashed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_bytes(|bytes| f.write_str(&String::from_utf8_lossy(bytes)))
    }
}

/// Writes some of the leading `units` that stand for themselves, and says how many.
#[inline]
pub(super) fn push_plain_units(
    units: impl ExactSizeIterator<Item = u16>,
    is_plain: impl Fn(u32) -> bool,
    out: &mut StrWriter,
) -> usize {
    // Loops that cannot end early take many units at a time.
    let mut room = [0; 128];
    let run = &mut room[..units.len().min(128)];
    run.iter_mut().zip(units).for_each(|(place, unit)| *place = unit);
    let length = match run.iter().fold(true, |all, &unit| all & is_plain(unit.into())) {
        true => run.len(),
        false => run.iter().take_while(|&&unit| is_plain(unit.into())).count(),
    };
    out.push_units(run[..length].into());
    length
}

/// The handler of one run of a codec, and the exception that it is shown.
struct Handler<'a> {
    encoding: &'static str,
    errors: Option<&'a str>,
    function: Option<Object>,
    exception: Option<CodecError>,
}

impl<'a> Handler<'a> {
    fn new(encoding: &'static str, errors: Option<&'a str>) -> Self {
        Self { encoding, errors, function: None, exception: None }
    }

    /// CPython: Objects/unicodeobject.c:7278 make_encode_exception
    fn exception_at(
        &mut self,
        input: impl FnOnce() -> Object,
        span: Range<usize>,
        reason: &str,
    ) -> &CodecError {
        let first = || CodecError::new(self.encoding, input(), span.clone(), reason);
        let exception = self.exception.get_or_insert_with(first);
        exception.relocate(span, reason);
        exception
    }

    fn function(&mut self) -> PyResult<Object> {
        if self.function.is_none() {
            self.function = Some(registry::lookup_error(self.errors)?);
        }
        Ok(self.function.clone().into())
    }
}

/// Where a handler asks to go on. A negative position counts from the end.
fn resume_position(position: isize, length: usize) -> PyResult<usize> {
    let position = if position < 0 { position + length as isize } else { position };
    let within = usize::try_from(position).ok().filter(|&position| position <= length);
    within.ok_or_else(|| error!(IndexError, "position {position} from error handler out of bounds"))
}

fn as_pair(result: &Object) -> Option<&[Object; 2]> {
    result.downcast::<Tuple>()?[..].try_into().ok()
}

/// What a decoder finds at the start of the bytes that are left.
pub(super) enum Step {
    /// This many bytes have been decoded.
    Took(usize),
    /// This many bytes are at fault, for this reason.
    Invalid(usize, &'static str),
    /// More input is needed. If there is none, all the bytes are at fault.
    Incomplete(&'static str),
}

/// The bytes being decoded. A handler can replace them, through the exception's `object`.
enum Input<'a> {
    Given(&'a [u8]),
    Replaced(Ref<Bytes>),
}

impl Deref for Input<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Given(bytes) => bytes,
            Self::Replaced(bytes) => bytes,
        }
    }
}

pub(super) struct Decoder<'a> {
    input: Input<'a>,
    position: usize,
    out: StrWriter,
    handler: Handler<'a>,
    /// The commonest handlers are known by name, and neither looked up nor called.
    has_shortcuts: bool,
    /// On reaching the end it reports the length that it was given, even if a handler has replaced
    /// the input.
    reports_given_length: bool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(encoding: &'static str, bytes: &'a [u8], errors: Option<&'a str>) -> Self {
        let (input, handler) = (Input::Given(bytes), Handler::new(encoding, errors));
        Self {
            input,
            position: 0,
            out: StrWriter::new(),
            handler,
            has_shortcuts: false,
            reports_given_length: false,
        }
    }

    pub(super) fn starting_at(self, position: usize) -> Self {
        Self { position, ..self }
    }

    pub(super) fn with_shortcuts(self) -> Self {
        Self { has_shortcuts: true, ..self }
    }

    pub(super) fn reporting_given_length(self) -> Self {
        Self { reports_given_length: true, ..self }
    }

    /// Repeats `step`, which is never given an empty slice, to the end of the input.
    pub(super) fn run(
        mut self,
        last: bool,
        mut step: impl FnMut(&[u8], &mut StrWriter) -> PyResult<Step>,
    ) -> PyResult<Decoded> {
        let given_length = self.input.len();
        while let rest @ [_, ..] = &self.input[self.position..] {
            let written = self.out.len();
            match step(rest, &mut self.out)? {
                Step::Took(length) => self.position += length,
                Step::Invalid(length, reason) => self.recover(length, reason)?,
                Step::Incomplete(reason) if last => self.recover(rest.len(), reason)?,
                Step::Incomplete(_) => {
                    self.out.truncate(written);
                    break;
                }
            }
        }
        let took_all = last || self.reports_given_length && self.position == self.input.len();
        Ok((self.out.try_finish()?, if took_all { given_length } else { self.position }))
    }

    fn recover(&mut self, length: usize, reason: &str) -> PyResult<()> {
        let span = self.position..self.position + length;
        match self.handler.errors.filter(|_| self.has_shortcuts) {
            Some("ignore") => {}
            Some("replace") => self.out.push(REPLACEMENT_CHARACTER),
            Some("surrogateescape") => {
                self.input[span].iter().for_each(|&byte| self.out.push(0xdc00 + u32::from(byte)));
            }
            _ => return self.call_handler(span, reason),
        }
        self.position += length;
        Ok(())
    }

    /// CPython: Objects/unicodeobject.c:4538 unicode_decode_call_errorhandler_writer
    fn call_handler(&mut self, span: Range<usize>, reason: &str) -> PyResult<()> {
        let function = self.handler.function()?;
        let exception = self.handler.exception_at(|| Bytes::new(&self.input).into(), span, reason);
        let result = function.call(args![exception.as_object()])?;
        let malformed = || type_error!("decoding error handler must return (str, int) tuple");
        let [replacement, position] = as_pair(&result).ok_or_else(malformed)?;
        let replacement = replacement.downcast::<Str>().ok_or_else(malformed)?;
        let position = number::index(position)?.to_isize()?;
        self.input = Input::Replaced(exception.bytes()?.0);
        self.position = resume_position(position, self.input.len())?;
        self.out.push_string(replacement);
        Ok(())
    }
}

/// What a handler gives for characters that cannot be encoded.
pub(super) enum Replacement {
    /// Is still to be encoded.
    Text(Ref<Str>),
    Bytes(Ref<Bytes>),
}

pub(super) struct Encoder<'a> {
    text: &'a Ref<Str>,
    pub(super) out: Vec<u8>,
    /// Each encoder has only one way to fail.
    reason: &'static str,
    handler: Handler<'a>,
}

impl<'a> Encoder<'a> {
    pub(super) fn new(
        encoding: &'static str,
        reason: &'static str,
        text: &'a Ref<Str>,
        errors: Option<&'a str>,
    ) -> PyResult<Self> {
        let mut out = Vec::new();
        out.try_reserve(text.len())?;
        Ok(Self { text, out, reason, handler: Handler::new(encoding, errors) })
    }

    /// Gives each character to `encode` until one is refused. Then `recover` is given the whole
    /// run of characters that `continues_failure` adds to it, and says where to go on.
    pub(super) fn run(
        mut self,
        mut encode: impl FnMut(u32, &mut Vec<u8>) -> PyResult<bool>,
        mut continues_failure: impl FnMut(u32) -> PyResult<bool>,
        mut recover: impl FnMut(&mut Self, Range<usize>) -> PyResult<usize>,
    ) -> PyResult<Ref<Bytes>> {
        let (units, mut position) = (self.text.units(), 0);
        loop {
            with_units!(units, |units| {
                while position < units.len() && encode(code_point(units[position]), &mut self.out)?
                {
                    position += 1;
                }
            });
            if position >= units.len() {
                return Bytes::try_new(&self.out);
            }
            let mut end = position + 1;
            while end < units.len() && continues_failure(units.at(end))? {
                end += 1;
            }
            position = recover(&mut self, position..end)?;
        }
    }

    pub(super) fn errors(&self) -> &'a str {
        self.handler.errors.unwrap_or("strict")
    }

    pub(super) fn characters(&self, span: Range<usize>) -> impl Iterator<Item = u32> + use<'a> {
        let units = self.text.units();
        span.map(move |index| units.at(index))
    }

    /// CPython: Objects/unicodeobject.c:7304 raise_encode_exception
    pub(super) fn fail(&mut self, span: Range<usize>) -> PyErr {
        self.handler.exception_at(|| self.text.into(), span, self.reason).raise()
    }

    /// CPython: Objects/unicodeobject.c:7321 unicode_encode_call_errorhandler
    pub(super) fn call_handler(&mut self, span: Range<usize>) -> PyResult<(Replacement, usize)> {
        let function = self.handler.function()?;
        let exception = self.handler.exception_at(|| self.text.into(), span, self.reason);
        let result = function.call(args![exception.as_object()])?;
        let malformed = || type_error!("encoding error handler must return (str/bytes, int) tuple");
        let [replacement, position] = as_pair(&result).ok_or_else(malformed)?;
        let position = number::index(position)?.to_isize()?;
        let replacement = match replacement.downcast::<Str>() {
            Some(text) => Replacement::Text(text.clone()),
            None => Replacement::Bytes(replacement.downcast().cloned().ok_or_else(malformed)?),
        };
        Ok((replacement, resume_position(position, self.text.len())?))
    }

    /// Recovers for a codec in which each character below `limit` is one byte. The built-in
    /// handlers are known by name.
    pub(super) fn recover_bytewise(
        &mut self,
        mut span: Range<usize>,
        limit: u32,
    ) -> PyResult<usize> {
        for ch in self.characters(span.clone()) {
            match self.errors() {
                "ignore" => {}
                "replace" => self.out.push(b'?'),
                "backslashreplace" => Backslashed(ch).write(&mut self.out)?,
                "xmlcharrefreplace" => self.out.extend(format!("&#{ch};").bytes()),
                "surrogateescape" if (0xdc80..=0xdcff).contains(&ch) => self.out.push(ch as u8),
                _ => break,
            }
            span.start += 1;
        }
        if span.is_empty() {
            return Ok(span.end);
        }
        let (replacement, position) = self.call_handler(span.clone())?;
        let bytes: &[u8] = match &replacement {
            Replacement::Bytes(bytes) => bytes,
            Replacement::Text(text) => match text.units() {
                Units::Latin1(bytes) if text.max_char() < limit => bytes,
                _ => return Err(self.fail(span)),
            },
        };
        self.out.try_reserve(bytes.len())?;
        self.out.extend_from_slice(bytes);
        Ok(position)
    }
}
