//! The iterators over a string's characters.

use crate::objects::iterobject::state_index;
use crate::objects::object::self_iter;
use crate::objects::stringlib::iterator::Cursor;
use crate::prelude::*;

#[derive(Trace)]
pub struct StrIterator(Cursor<Str>);

/// CPython: Objects/unicodeobject.c:0 unicode_iter
#[slot]
pub(super) fn unicode_iter(this: &Ref<Str>) -> Ref<StrIterator> {
    let is_compact_ascii = this.is_exact() && this.is_ascii();
    let ty = if is_compact_ascii { &STR_ASCII_ITERATOR_TYPE } else { &STR_ITERATOR_TYPE };
    Ref::with_type(ty.get(), StrIterator(Cursor::new(this)))
}

/// CPython: Objects/unicodeobject.c:0 unicodeiter_next
#[slot]
fn unicodeiter_next(this: &StrIterator) -> Option<Ref<Str>> {
    this.0
        .next(|text, index| (index < text.len()).then(|| Str::from_code_point(text.char_at(index))))
}

/// Counts the characters that are left.
///
/// CPython: Objects/unicodeobject.c:0 unicodeiter_len
#[clinic(__length_hint__(self))]
fn unicodeiter_len(this: &StrIterator) -> usize {
    this.0.remaining(Str::len)
}

/// Tells `pickle` how to rebuild the iterator.
///
/// CPython: Objects/unicodeobject.c:0 unicodeiter_reduce
#[clinic(__reduce__(self))]
fn unicodeiter_reduce(this: &StrIterator) -> PyResult<Object> {
    this.0.reduce(Str::empty().into())
}

/// Moves the iterator to a saved position.
///
/// CPython: Objects/unicodeobject.c:0 unicodeiter_setstate
#[clinic(__setstate__(self, object, /))]
fn unicodeiter_setstate(this: &StrIterator, state: &Object) -> PyResult<()> {
    this.0.seek(state_index(state)?, Str::len);
    Ok(())
}

/// CPython: Objects/unicodeobject.c:0 PyUnicodeIter_Type
#[builtin_type(StrIterator)]
pub static STR_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "str_iterator",
    basicsize: 32,
    flags: HAVE_GC,
    tp_iter: self_iter,
    tp_iternext: unicodeiter_next,
    methods: [unicodeiter_len, unicodeiter_reduce, unicodeiter_setstate],
};

/// CPython: Objects/unicodeobject.c:0 _PyUnicodeASCIIIter_Type
#[builtin_type(shares = StrIterator)]
pub static STR_ASCII_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "str_ascii_iterator",
    basicsize: 32,
    flags: HAVE_GC,
    tp_iter: self_iter,
    tp_iternext: unicodeiter_next,
    methods: [unicodeiter_len, unicodeiter_reduce, unicodeiter_setstate],
};
