//! The errors of encoding, decoding and translating.
//!
//! A program can set their attributes to anything, so each is checked whenever it is read.

use std::ops::Range;

use super::UnicodeError;
use super::base::{base_exception_init, base_exception_new};
use crate::declare::{MemberDef, Place, Receiver};
use crate::objects::r#abstract::BufferFlags;
use crate::objects::unicodeobject::codecs::Backslashed;
use crate::prelude::*;
use crate::python::choices;
use crate::python::getargs::Signature;

const ENCODING: usize = 0;
const OBJECT: usize = 1;
const REASON: usize = 2;

/// CPython: Objects/exceptions.c:3619 UnicodeError_members
const MEMBERS: &[MemberDef] = &[
    MemberDef::writable("encoding", Place::Fixed(ENCODING)).documented("The codec's name."),
    MemberDef::writable("object", Place::Fixed(OBJECT))
        .documented("The text or bytes being converted."),
    MemberDef::writable("start", Place::Payload(|it| Ok(&<&BaseException>::receive(it)?.start)))
        .documented("The index of the first bad item."),
    MemberDef::writable("end", Place::Payload(|it| Ok(&<&BaseException>::receive(it)?.end)))
        .documented("The index after the last one."),
    MemberDef::writable("reason", Place::Fixed(REASON)).documented("What is wrong with them."),
];

/// An instance of one of the three Unicode errors that have attributes.
pub struct CodecError(Ref<BaseException>);

impl CodecError {
    /// Views `object` as an instance of `kind`, which is one of the three.
    pub fn downcast(object: &Object, kind: &'static BuiltinType) -> Option<Self> {
        object.downcast().filter(|_| kind.check(object)).cloned().map(Self)
    }

    /// Makes a `UnicodeEncodeError` about a `str`, or a `UnicodeDecodeError` about a `bytes`.
    ///
    /// CPython: Objects/exceptions.c:3854 PyUnicodeDecodeError_Create
    pub fn new(encoding: &str, object: Object, span: Range<usize>, reason: &str) -> Self {
        let kind =
            if object.is_instance::<Str>() { &UnicodeEncodeError } else { &UnicodeDecodeError };
        let (encoding, worded) = (Object::from(encoding), choices::message(Str::new(reason)));
        let args = Tuple::from_slice(args![&encoding, &object, span.start, span.end, worded]);
        let this = Self(BaseException::new(kind.get(), args));
        this.0.field(ENCODING).set(Some(encoding));
        this.0.field(OBJECT).set(Some(object));
        this.relocate(span, reason);
        this
    }

    /// Makes the same exception tell of another failure. Its `args` go on telling of the first.
    pub fn relocate(&self, span: Range<usize>, reason: &str) {
        self.0.start.set(span.start as isize);
        self.0.end.set(span.end as isize);
        self.0.field(REASON).set(Some(choices::message(Str::new(reason)).into()));
    }

    pub fn as_object(&self) -> &Object {
        self.0.as_object()
    }

    pub fn raise(&self) -> PyErr {
        PyErr::raise(self.0.clone())
    }

    /// CPython: Objects/exceptions.c:3073 unicode_error_get_encoding_impl
    pub fn encoding(&self) -> PyResult<Ref<Str>> {
        checked_attribute(&self.0, ENCODING, "encoding", "string")
    }

    /// The text of an error in encoding or translating, and the part of it that is at fault.
    pub fn text(&self) -> PyResult<(Ref<Str>, Range<usize>)> {
        let text: Ref<Str> = checked_attribute(&self.0, OBJECT, "object", "string")?;
        let span = self.span_within(text.len());
        Ok((text, span))
    }

    /// The bytes of an error in decoding, and the part of them that is at fault.
    pub fn bytes(&self) -> PyResult<(Ref<Bytes>, Range<usize>)> {
        let bytes: Ref<Bytes> = checked_attribute(&self.0, OBJECT, "object", "bytes")?;
        let span = self.span_within(bytes.len());
        Ok((bytes, span))
    }

    /// Clamps each end by itself, so the span can end before it starts.
    ///
    /// CPython: Objects/exceptions.c:3306 _PyUnicodeError_GetParams
    fn span_within(&self, length: usize) -> Range<usize> {
        let (start, end) = (self.0.start.get().max(0), self.0.end.get().max(1));
        (start as usize).min(length.saturating_sub(1))..(end as usize).min(length)
    }
}

/// CPython: Objects/exceptions.c:2988 check_unicode_error_attribute
fn checked_attribute<T: Payload + ?Sized>(
    this: &Ref<BaseException>,
    index: usize,
    name: &str,
    expected: &str,
) -> PyResult<Ref<T>> {
    let value = this.field(index).get();
    let value = value.ok_or_else(|| type_error!("UnicodeError '{name}' attribute is not set"))?;
    let wrong_type = |_| type_error!("UnicodeError '{name}' attribute must be a {expected}");
    value.into_downcast().map_err(wrong_type)
}

fn store_failure(this: &Ref<BaseException>, object: Object, span: [isize; 2], reason: &Ref<Str>) {
    this.field(OBJECT).set(Some(object));
    this.start.set(span[0]);
    this.end.set(span[1]);
    this.field(REASON).set(Some(reason.to_object()));
}

/// Reads `encoding, object, start, end, reason`, and converts the object last of all.
fn init_with_encoding<'a, T: FromArg<'a>>(
    this: &Ref<BaseException>,
    args: Args<'a>,
    convert: impl FnOnce(T) -> PyResult<Object>,
) -> PyResult<()> {
    static SIGNATURE: Signature = Signature::unnamed(5, 5);
    base_exception_init(this, args)?;
    let [encoding, object, start, end, reason] = SIGNATURE.unpack_positional(args.positional())?;
    let encoding: &Ref<Str> = SIGNATURE.required(0, encoding)?;
    let object = SIGNATURE.required(1, object)?;
    let span = [SIGNATURE.required(2, start)?, SIGNATURE.required(3, end)?];
    let reason = SIGNATURE.required(4, reason)?;
    let object = convert(object)?;
    this.field(ENCODING).set(Some(encoding.to_object()));
    store_failure(this, object, span, reason);
    Ok(())
}

/// CPython: Objects/exceptions.c:3639 UnicodeEncodeError_init
#[slot]
fn encode_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    init_with_encoding(this, args, |text: &Ref<Str>| Ok(text.to_object()))
}

/// CPython: Objects/exceptions.c:3746 UnicodeDecodeError_init
#[slot]
fn decode_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    init_with_encoding(this, args, |object: &Object| match object.downcast::<Bytes>() {
        Some(bytes) => Ok(bytes.to_object()),
        None => Ok(object.get_buffer(BufferFlags::SIMPLE)?.to_bytes()?.into()),
    })
}

/// CPython: Objects/exceptions.c:3868 UnicodeTranslateError_init
#[slot]
fn translate_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    static SIGNATURE: Signature = Signature::unnamed(4, 4);
    base_exception_init(this, args)?;
    let [text, start, end, reason] = SIGNATURE.unpack_positional(args.positional())?;
    let text: &Ref<Str> = SIGNATURE.required(0, text)?;
    let span = [SIGNATURE.required(1, start)?, SIGNATURE.required(2, end)?];
    store_failure(this, text.to_object(), span, SIGNATURE.required(3, reason)?);
    Ok(())
}

/// Says which of `length` units are at fault. `show` is used if that is exactly one.
fn describe_span(
    this: &BaseException,
    unit: &str,
    length: usize,
    show: impl FnOnce(usize) -> String,
) -> String {
    let (start, end) = (this.start.get(), this.end.get());
    match usize::try_from(start) {
        Ok(index) if index < length && end == start + 1 => {
            format!("{unit} {} in position {start}", show(index))
        }
        _ => format!("{unit}s in position {start}-{}", end.wrapping_sub(1)),
    }
}

fn describe_characters(this: &Ref<BaseException>) -> PyResult<String> {
    let text: Ref<Str> = checked_attribute(this, OBJECT, "object", "string")?;
    let show = |index| format!("'{}'", Backslashed(text.char_at(index)));
    Ok(describe_span(this, "character", text.len(), show))
}

fn field_str(this: &Ref<BaseException>, index: usize) -> PyResult<Ref<Str>> {
    this.field(index).get().map_or_else(|| Ok(Str::new("<NULL>")), |value| value.str())
}

/// CPython: Objects/exceptions.c:3664 UnicodeEncodeError_str
#[slot]
fn encode_error_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    if !this.field(OBJECT).is_set() {
        return Ok(Str::empty());
    }
    let (reason, encoding) = (field_str(this, REASON)?, field_str(this, ENCODING)?);
    try_format!("'{encoding}' codec can't encode {}: {reason}", describe_characters(this)?)
}

/// CPython: Objects/exceptions.c:3787 UnicodeDecodeError_str
#[slot]
fn decode_error_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    if !this.field(OBJECT).is_set() {
        return Ok(Str::empty());
    }
    let (reason, encoding) = (field_str(this, REASON)?, field_str(this, ENCODING)?);
    let bytes: Ref<Bytes> = checked_attribute(this, OBJECT, "object", "bytes")?;
    let what = describe_span(this, "byte", bytes.len(), |index| format!("{:#04x}", bytes[index]));
    try_format!("'{encoding}' codec can't decode {what}: {reason}")
}

/// CPython: Objects/exceptions.c:3891 UnicodeTranslateError_str
#[slot]
fn translate_error_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    if !this.field(OBJECT).is_set() {
        return Ok(Str::empty());
    }
    let reason = field_str(this, REASON)?;
    try_format!("can't translate {}: {reason}", describe_characters(this)?)
}

exceptions! {
    /// A codec has no bytes for some characters.
    ///
    /// CPython: Objects/exceptions.c:3726 _PyExc_UnicodeEncodeError
    UnicodeEncodeError(UnicodeError) {
        basicsize: 112,
        fields: 3,
        tp_str: encode_error_str,
        tp_init: encode_error_init,
        tp_new: base_exception_new,
        members: MEMBERS,
    }

    /// Some bytes mean nothing to a codec.
    ///
    /// CPython: Objects/exceptions.c:3839 _PyExc_UnicodeDecodeError
    UnicodeDecodeError(UnicodeError) {
        basicsize: 112,
        fields: 3,
        tp_str: decode_error_str,
        tp_init: decode_error_init,
        tp_new: base_exception_new,
        members: MEMBERS,
    }

    /// A table has no translation for some characters.
    ///
    /// CPython: Objects/exceptions.c:3945 _PyExc_UnicodeTranslateError
    UnicodeTranslateError(UnicodeError) {
        basicsize: 112,
        fields: 3,
        tp_str: translate_error_str,
        tp_init: translate_error_init,
        tp_new: base_exception_new,
        members: MEMBERS,
    }
}
