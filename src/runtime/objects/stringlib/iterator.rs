//! The iterators over `str`, `bytes` and `bytearray`, which C writes three times.

use crate::declare::MethodDef;
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::bytes_methods::ByteString;
use crate::objects::iterobject::{reduce_iterator, state_index};
use crate::objects::object::self_iter;
use crate::prelude::*;

/// CPython: Objects/unicodeobject.c:16307 unicodeiterobject
#[derive(Trace)]
pub struct StringIterator {
    /// Is let go of when its end is reached.
    string: Field<Option<Object>>,
    index: Cell<usize>,
    is_text: bool,
}

impl StringIterator {
    pub(crate) fn over(string: &Object, ty: &'static BuiltinType) -> Ref<Self> {
        let (is_text, string) = (string.is_instance::<Str>(), Field::new(Some(string.clone())));
        Ref::with_type(ty.get(), Self { string, index: Cell::new(0), is_text })
    }

    /// Steps past the item that `get` finds at the current position.
    #[inline]
    fn next<Item>(&self, get: impl FnOnce(&Object, usize) -> Option<Item>) -> Option<Item> {
        let string = self.string.take()?;
        let item = get(&string, self.index.get())?;
        self.index.set(self.index.get() + 1);
        self.string.set(Some(string));
        Some(item)
    }

    /// The length of the string, or zero once it has been let go of.
    fn length(&self) -> usize {
        let Some(string) = self.string.get() else { return 0 };
        match ByteString::of(&string) {
            Some(bytes) => bytes.read().len(),
            None => string.downcast::<Str>().map_or(0, |text| text.len()),
        }
    }
}

/// CPython: Objects/unicodeobject.c:16331 unicodeiter_next
#[slot]
fn next_char(this: &StringIterator) -> Option<Ref<Str>> {
    this.next(|string, index| {
        let text = string.downcast::<Str>().filter(|text| index < text.len())?;
        Some(Str::from_code_point(text.char_at(index)))
    })
}

/// CPython: Objects/bytesobject.c:3310 striter_next
#[slot]
fn next_byte(this: &StringIterator) -> Option<u8> {
    this.next(|string, index| ByteString::of(string)?.read().get(index).copied())
}

/// Counts the items that are left.
///
/// CPython: Objects/unicodeobject.c:16379 unicodeiter_len
#[clinic(__length_hint__(self))]
fn length_hint(this: &StringIterator) -> usize {
    this.length().saturating_sub(this.index.get())
}

/// Tells `pickle` how to rebuild the iterator.
///
/// CPython: Objects/unicodeobject.c:16391 unicodeiter_reduce
#[clinic(__reduce__(self))]
fn reduce(this: &StringIterator) -> PyResult<Object> {
    let state = || Some((this.string.get()?, this.index.get() as isize));
    let empty = if this.is_text { Str::empty().into() } else { Tuple::empty().into() };
    reduce_iterator(id!(iter), &state, empty)
}

/// Moves the iterator to a saved position.
///
/// CPython: Objects/bytearrayobject.c:2993 bytearrayiter_setstate
#[clinic(__setstate__(self, object, /))]
fn setstate(this: &StringIterator, state: &Object) -> PyResult<()> {
    let index = state_index(state)?;
    // Only for a `bytearray` does a negative position stand for exhaustion.
    if index < 0 && this.string.get().is_some_and(|it| it.is_instance::<ByteArray>()) {
        this.string.set(None);
    }
    this.index.set(this.length().min(index.max(0) as usize));
    Ok(())
}

const METHODS: &[MethodDef] = &[length_hint::DEF, reduce::DEF, setstate::DEF];

macro_rules! iterator_types {
    ($($(#[$($doc:tt)*])* $ty:ident($($payload:tt)*) = $name:literal, $next:ident;)*) => {$(
        $(#[$($doc)*])*
        #[builtin_type($($payload)*)]
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 32,
            flags: HAVE_GC,
            tp_iter: self_iter,
            tp_iternext: $next,
            methods: METHODS,
        };
    )*};
}

iterator_types! {
    /// CPython: Objects/unicodeobject.c:16440 PyUnicodeIter_Type
    STR_ITERATOR_TYPE(StringIterator) = "str_iterator", next_char;
    /// CPython: Objects/unicodeobject.c:16473 _PyUnicodeASCIIIter_Type
    STR_ASCII_ITERATOR_TYPE(shares = StringIterator) = "str_ascii_iterator", next_char;
    /// CPython: Objects/bytesobject.c:3388 PyBytesIter_Type
    BYTES_ITERATOR_TYPE(shares = StringIterator) = "bytes_iterator", next_byte;
    /// CPython: Objects/bytearrayobject.c:3028 PyByteArrayIter_Type
    BYTEARRAY_ITERATOR_TYPE(shares = StringIterator) = "bytearray_iterator", next_byte;
}
