//! The module `array`.
//!
//! Converting a value can run Python code that resizes the array, so an index is checked again
//! afterwards. While the array is exported, its size cannot change.

mod descriptor;
mod methods;
mod pickling;
mod slots;

use std::ops::Range;

use descriptor::{DESCRIPTORS, Descriptor, Kind, character};
use methods::*;
use pickling::{array_reconstructor, array_reduce_ex};
use pyspec_runtime::objects::r#abstract::{BufferFlags, ByteStore};
use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::object::generic_get_attr;
use pyspec_runtime::objects::stringlib::zeroed;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::_warnings::warn;
use pyspec_runtime::python::getargs::check_no_keywords_for_new;
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::python::sysmodule::audit;
use slots::*;

/// CPython: Modules/arraymodule.c:45 arrayobject
#[derive(Trace)]
pub struct Array {
    descriptor: &'static Descriptor,
    store: ByteStore,
    /// How many items CPython would have room for, which `__sizeof__` shows.
    allocated: Cell<usize>,
}

fn cannot_resize() -> PyErr {
    error!(BufferError, "cannot resize an array that is exporting buffers")
}

fn assignment_out_of_range() -> PyErr {
    error!(IndexError, "array assignment index out of range")
}

impl Array {
    /// CPython: Modules/arraymodule.c:739 newarrayobject
    fn new(descriptor: &'static Descriptor, bytes: Vec<u8>) -> Self {
        let allocated = Cell::new(bytes.len() / descriptor.size);
        Self { descriptor, store: ByteStore::new(bytes), allocated }
    }

    /// An exact `array` with the same type code.
    fn with_bytes(&self, bytes: Vec<u8>) -> Ref<Array> {
        Ref::new(Self::new(self.descriptor, bytes))
    }

    fn len(&self) -> usize {
        self.store.borrow().len() / self.descriptor.size
    }

    /// Where some items lie among the bytes.
    fn place(&self, items: Range<usize>) -> Range<usize> {
        items.start * self.descriptor.size..items.end * self.descriptor.size
    }

    /// New items are zero.
    ///
    /// CPython: Modules/arraymodule.c:136 array_resize
    fn resize(&self, length: usize) -> PyResult<()> {
        let (old_length, size) = (self.len(), self.descriptor.size);
        if length != old_length && self.store.is_exported() {
            return Err(cannot_resize());
        }
        let allocated = match self.allocated.get() {
            allocated if allocated >= length && old_length < length + 16 => allocated,
            _ if length == 0 => 0,
            _ => length.saturating_add(length / 16 + if old_length < 8 { 3 } else { 7 }),
        };
        let mut bytes = self.store.borrow_mut();
        bytes.try_reserve_exact(allocated.saturating_sub(old_length).saturating_mul(size))?;
        bytes.resize(length * size, 0);
        bytes.shrink_to(allocated * size);
        self.allocated.set(allocated);
        Ok(())
    }

    /// Puts the bytes of some items in the place of others.
    fn splice(&self, items: Range<usize>, replacement: &[u8]) -> PyResult<()> {
        let (old_length, count) = (self.len(), replacement.len() / self.descriptor.size);
        let length = old_length - items.len() + count;
        if length != old_length && self.store.is_exported() {
            return Err(cannot_resize());
        }
        if length > old_length {
            self.resize(length)?;
        }
        let (tail, target) =
            (self.place(items.end..old_length), self.place(items.start..items.start + count));
        self.store.borrow_mut().copy_within(tail, target.end);
        self.store.borrow_mut()[target].copy_from_slice(replacement);
        if length < old_length { self.resize(length) } else { Ok(()) }
    }

    fn append_bytes(&self, bytes: &[u8]) -> PyResult<()> {
        self.splice(self.len()..self.len(), bytes)
    }

    /// `None` beyond the end.
    ///
    /// CPython: Modules/arraymodule.c:749 getarrayitem
    fn get(&self, index: usize) -> Option<PyResult<Object>> {
        let bytes = self.store.borrow();
        (index < self.len()).then(|| self.descriptor.decode(&bytes[self.place(index..index + 1)]))
    }

    /// By index, so the array may change meanwhile.
    fn items(&self) -> impl Iterator<Item = PyResult<Object>> {
        (0..).map_while(|index| self.get(index))
    }

    fn set(&self, index: usize, value: &Object) -> PyResult<()> {
        let item = self.descriptor.encode(value)?;
        let mut bytes = self.store.borrow_mut();
        let target =
            bytes.get_mut(self.place(index..index + 1)).ok_or_else(assignment_out_of_range)?;
        target.copy_from_slice(&item[..self.descriptor.size]);
        Ok(())
    }

    /// Converts the value twice: once to check it, and again to store it.
    ///
    /// CPython: Modules/arraymodule.c:762 ins1
    fn insert(&self, index: isize, value: &Object) -> PyResult<()> {
        let length = self.len();
        self.descriptor.encode(value)?;
        self.resize(length + 1)?;
        let index = if index < 0 {
            length.saturating_add_signed(index)
        } else {
            length.min(index as usize)
        };
        let tail = self.place(index..length);
        self.store.borrow_mut().copy_within(tail.clone(), tail.start + self.descriptor.size);
        self.set(index, value)
    }

    /// CPython: Modules/arraymodule.c:1140 array_iter_extend
    fn extend_from_iterable(&self, iterable: &Object) -> PyResult<()> {
        iterable.iterate()?.try_for_each(|item| self.insert(isize::MAX, &item?))
    }

    /// The index of the first item within `bounds` that equals `value`.
    fn find(&self, value: &Object, bounds: Range<usize>) -> PyResult<Option<usize>> {
        for (index, item) in bounds.map_while(|index| Some((index, self.get(index)?))) {
            if item?.equals(value)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

fn code_point_bytes(text: &Str) -> Vec<u8> {
    text.code_points().flat_map(u32::to_le_bytes).collect()
}

/// CPython: Modules/arraymodule.c:2798 array_new
#[slot]
fn array_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Array>> {
    check_no_keywords_for_new("array.array", &ARRAY_TYPE, cls.as_object(), args)?;
    match args.positional() {
        [code] => construct(cls, code, None),
        [code, initial] => construct(cls, code, Some(initial)),
        [] => Err(type_error!("array() takes at least 1 argument (0 given)")),
        many => Err(type_error!("array() takes at most 2 arguments ({} given)", many.len())),
    }
}

fn construct(cls: &Ref<Type>, code: &Object, initial: Option<&Object>) -> PyResult<Ref<Array>> {
    let code = Str::from_code_point(character(code, "array() argument 1")?);
    audit("array.__new__", || (&code, initial))?;
    if *code == *"u" {
        let message =
            format_args!("The 'u' type code is deprecated and will be removed in Python 3.16");
        warn(&exc::DeprecationWarning, 1, message)?;
    }
    let source = initial.map(|initial| Source::of(initial, &code)).transpose()?;
    let descriptor = Descriptor::find(&code).ok_or_else(|| {
        value_error!("bad typecode (must be b, B, u, w, h, H, i, I, l, L, q, Q, f or d)")
    })?;
    let new = |bytes| Ref::with_type(cls, Array::new(descriptor, bytes));
    match source {
        None => Ok(new(Vec::new())),
        Some(Source::Items(bytes)) => Ok(new(bytes)),
        Some(Source::Sequence(values, length)) => {
            let array = new(zeroed(length * descriptor.size)?);
            for index in 0..length {
                array.set(index, &sequence::get_item(values, index as isize)?)?;
            }
            Ok(array)
        }
        Some(Source::Bytes(bytes)) => {
            let array = new(Vec::new());
            array_frombytes(&array, bytes.get_buffer(BufferFlags::SIMPLE)?).map(|()| array)
        }
        Some(Source::Iterator(iterator)) => {
            let array = new(Vec::new());
            array.extend_from_iterable(&iterator).map(|()| array)
        }
    }
}

/// What a new array is filled from.
enum Source<'a> {
    /// Items that need no conversion.
    Items(Vec<u8>),
    Sequence(&'a Object, usize),
    Bytes(&'a Object),
    Iterator(Object),
}

impl<'a> Source<'a> {
    fn of(initial: &'a Object, code: &Str) -> PyResult<Self> {
        let require_text = |what: &str| match code.as_ascii() {
            Some("u" | "w") => Ok(()),
            _ => {
                Err(type_error!("cannot use {what} to initialize an array with typecode '{code}'"))
            }
        };
        if let Some(text) = initial.downcast::<Str>() {
            return require_text("a str").map(|()| Self::Items(code_point_bytes(text)));
        }
        if let Some(array) = initial.downcast::<Array>() {
            if array.descriptor.kind == Kind::Character {
                require_text("a unicode array")?;
            }
            if code == array.descriptor.code {
                return Ok(Self::Items(array.store.borrow().clone()));
            }
        }
        Ok(if let Some(list) = initial.downcast::<List>() {
            Self::Sequence(initial, list.len())
        } else if let Some(tuple) = initial.downcast::<Tuple>() {
            Self::Sequence(initial, tuple.len())
        } else if initial.is_instance::<Bytes>() || initial.is_instance::<ByteArray>() {
            Self::Bytes(initial)
        } else {
            Self::Iterator(initial.get_iter()?)
        })
    }
}

/// array(typecode [, initializer]) -> array
///
/// A mutable sequence that stores its items as C values, all of the type that the code names:
///
///   b B   signed and unsigned integers of 1 byte
///   h H   of 2 bytes
///   i I   of 4 bytes
///   l L   of 8 bytes, as are q Q
///   f d   floats of 4 and 8 bytes
///   w     characters of 4 bytes, as is the deprecated u
///
/// The initializer is an iterable of items, a str of characters, or bytes to take as they are.
///
/// CPython: Modules/arraymodule.c:3084 array_spec
#[builtin_type(Array)]
#[rustfmt::skip]
static ARRAY_TYPE: BuiltinType = TypeSpec {
    name: "array.array",
    basicsize: 64,
    flags: HEAPTYPE | BASETYPE | IMMUTABLETYPE | HAVE_GC | SEQUENCE,
    weaklistoffset: 48,
    has_weaklist: true,
    tp_repr: array_repr,
    tp_getattro: generic_get_attr,
    tp_richcompare: array_richcompare,
    tp_iter: array_iter,
    tp_new: array_new,
    sq_length: array_length,
    sq_concat: array_concat,
    sq_repeat: array_repeat,
    sq_item: array_item,
    sq_ass_item: array_ass_item,
    sq_contains: array_contains,
    sq_inplace_concat: array_inplace_concat,
    sq_inplace_repeat: array_inplace_repeat,
    mp_length: array_length,
    mp_subscript: array_subscr,
    mp_ass_subscript: array_ass_subscr,
    bf_getbuffer: array_getbuf,
    bf_releasebuffer: array_relbuf,
    methods: [
        array_append, array_buffer_info, array_byteswap, array_clear, array_copy, array_count,
        array_deepcopy, array_extend, array_fromfile, array_fromlist, array_frombytes,
        array_fromunicode, array_index, array_insert, array_pop, array_reduce_ex, array_remove,
        array_reverse, array_tofile, array_tolist, array_tobytes, array_tounicode, array_sizeof,
        class_getitem,
    ],
    getset: [("typecode", array_typecode), ("itemsize", array_itemsize)],
};

/// CPython: Modules/arraymodule.c:3300 array_modexec
fn array_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("ArrayType", &ARRAY_TYPE)?;
    let mutable_sequence = import_module_attr("collections.abc", "MutableSequence")?;
    mutable_sequence.call_method(id!(register), args![&ARRAY_TYPE])?;
    module.add("array", &ARRAY_TYPE)?;
    module.add("typecodes", DESCRIPTORS.iter().map(|it| it.code).collect::<String>())
}

/// Compact sequences of numbers or characters that are all of one C type.
#[builtin_module]
pub static ARRAY_MODULE: ModuleDef = ModuleDef {
    name: "array",
    methods: [array_reconstructor],
    hidden_types: [slots::ARRAY_ITERATOR_TYPE],
    exec: array_exec,
};
