//! The type `str`: its constructor, its remaining slots and its tables.

use super::case::*;
use super::codecs::refuse_null_character;
use super::methods::*;
use super::search::*;
use super::sequence_ops::*;
use super::split::*;
use super::translate::*;
use crate::objects::stringlib::iterator::{
    STR_ASCII_ITERATOR_TYPE, STR_ITERATOR_TYPE, StringIterator,
};
use crate::objects::stringlib::unicode_format::{do_string_format, do_string_format_map};
use crate::prelude::*;
use crate::python::getargs::check_positional;

/// CPython: Objects/unicodeobject.c:15614 unicode_new_impl
#[clinic(str(cls, /, object=?, encoding=?, errors=?), new = STR_TYPE, signature = None)]
fn unicode_new(
    cls: &Ref<Type>,
    object: Option<&Object>,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<Ref<Str>> {
    let text = match object {
        None => Str::empty(),
        Some(object) if encoding.is_none() && errors.is_none() => object.str()?,
        Some(object) => Str::from_encoded_object(object, encoding, errors)?,
    };
    if cls.is(STR_TYPE.get()) { Ok(text) } else { text.copy_as(cls) }
}

/// Calls without keywords take a shortcut, which words its errors differently.
///
/// CPython: Objects/unicodeobject.c:15648 unicode_vectorcall
#[slot]
fn unicode_vectorcall(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    if args.has_keywords() {
        return unicode_new::call(cls, args);
    }
    check_positional("str", args.values.len(), 0, 3)?;
    let text = match args.values {
        [] => Str::empty(),
        [object] => object.str()?,
        [object, encoding, errors @ ..] => {
            let encoding = arg_as_utf8(encoding, "encoding")?;
            let errors = errors.first().map(|errors| arg_as_utf8(errors, "errors")).transpose()?;
            Str::from_encoded_object(object, Some(encoding), errors)?
        }
    };
    Ok(text.into())
}

/// CPython: Objects/unicodeobject.c:15636 arg_as_utf8
fn arg_as_utf8<'a>(arg: &'a Object, name: &str) -> PyResult<&'a str> {
    let Some(text) = arg.downcast::<Str>() else {
        let found = arg.ty().fully_qualified_name()?;
        return Err(type_error!("str() argument '{name}' must be str, not {found}"));
    };
    let utf8 = text.as_utf8()?;
    refuse_null_character(text).map(|()| utf8)
}

/// CPython: Objects/unicodeobject.c:12962 unicode_repr
#[slot]
fn unicode_repr(this: &Str) -> PyResult<Ref<Str>> {
    this.repr()
}

/// CPython: Objects/unicodeobject.c:13365 unicode_str
#[slot]
fn unicode_str(this: &Ref<Str>) -> PyResult<Ref<Str>> {
    this.unchanged()
}

/// CPython: Objects/unicodeobject.c:12003 unicode_hash
#[slot]
pub fn unicode_hash(this: &Str) -> Hash {
    this.hash()
}

/// CPython: Objects/unicodeobject.c:11538 PyUnicode_RichCompare
#[slot]
pub fn unicode_richcompare(left: &Object, right: &Object, op: CompareOp) -> Object {
    let (Some(left), Some(right)) = (left.downcast::<Str>(), right.downcast::<Str>()) else {
        return not_implemented();
    };
    op.apply::<&Str>(left, right).into()
}

/// CPython: Objects/unicodeobject.c:16487 unicode_iter
#[slot]
fn unicode_iter(this: &Ref<Str>) -> Ref<StringIterator> {
    let is_compact_ascii = this.is_exact() && this.is_ascii();
    let ty = if is_compact_ascii { &STR_ASCII_ITERATOR_TYPE } else { &STR_ITERATOR_TYPE };
    StringIterator::over(this.as_object(), ty)
}

/// CPython: Objects/unicodeobject.c:14557 unicode_mod
#[slot]
fn unicode_mod(format: &Object, args: &Object) -> PyResult<Object> {
    match format.downcast::<Str>() {
        Some(format) => Ok(format.percent_format(args)?.into()),
        None => Ok(not_implemented()),
    }
}

/// str(object='') -> str
/// str(bytes_or_buffer[, encoding[, errors]]) -> str
///
/// An immutable sequence of Unicode code points.
///
/// With one argument, the result is what the object's `__str__` gives. With an encoding or an
/// error handler, it is the object's bytes decoded; they default to 'utf-8' and 'strict'.
///
/// CPython: Objects/unicodeobject.c:15792 PyUnicode_Type
#[builtin_type(Str, tag = STR)]
pub static STR_TYPE: BuiltinType = TypeSpec {
    name: "str",
    basicsize: 64,
    flags: BASETYPE | UNICODE_SUBCLASS | MATCH_SELF,
    tp_new: unicode_new,
    tp_vectorcall: unicode_vectorcall,
    tp_repr: unicode_repr,
    tp_str: unicode_str,
    tp_hash: unicode_hash,
    tp_richcompare: unicode_richcompare,
    tp_iter: unicode_iter,
    nb_remainder: unicode_mod,
    sq_length: unicode_length,
    sq_concat: unicode_concat,
    sq_repeat: unicode_repeat,
    sq_item: unicode_getitem,
    sq_contains: unicode_contains,
    mp_length: unicode_length,
    mp_subscript: unicode_subscript,
    methods: [
        unicode_encode,
        unicode_replace,
        unicode_split,
        unicode_rsplit,
        unicode_join,
        unicode_capitalize,
        unicode_casefold,
        unicode_title,
        unicode_center,
        unicode_count,
        unicode_expandtabs,
        unicode_find,
        unicode_partition,
        unicode_index,
        unicode_ljust,
        unicode_lower,
        unicode_lstrip,
        unicode_rfind,
        unicode_rindex,
        unicode_rjust,
        unicode_rstrip,
        unicode_rpartition,
        unicode_splitlines,
        unicode_strip,
        unicode_swapcase,
        unicode_translate,
        unicode_upper,
        unicode_startswith,
        unicode_endswith,
        unicode_removeprefix,
        unicode_removesuffix,
        unicode_isascii,
        unicode_islower,
        unicode_isupper,
        unicode_istitle,
        unicode_isspace,
        unicode_isdecimal,
        unicode_isdigit,
        unicode_isnumeric,
        unicode_isalpha,
        unicode_isalnum,
        unicode_isidentifier,
        unicode_isprintable,
        unicode_zfill,
        do_string_format,
        do_string_format_map,
        unicode_format,
        unicode_maketrans,
        unicode_sizeof,
        unicode_getnewargs,
    ],
};
