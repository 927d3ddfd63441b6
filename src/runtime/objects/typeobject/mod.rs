//! Types: `type`, `object` and `super`, and the link between slots and special methods.
//!
//! A type's payload is a [`Type`], whether it is built in or made by a class statement. Sizes and
//! offsets are CPython's and only nominal: they decide which classes may be combined or
//! exchanged, while the kernel allocates by [`Layout`].
//!
//! Type watchers and `PyType_FromSpec` are left out.

mod assignment;
mod attributes;
mod base_object;
mod buffer;
mod builtin;
mod cache;
mod dispatchers;
mod inherit;
mod metatype;
mod mro;
mod name;
mod new;
mod pickling;
mod referents;
mod slotdefs;
mod slots;
mod special;
mod subtype;
mod super_object;
mod wrappers;

use std::cell::OnceCell;
use std::rc::Rc;

pub use base_object::{
    BaseObject, OBJECT_TYPE, object_init, object_new, object_repr, object_richcompare, object_str,
};
pub use buffer::BUFFER_WRAPPER_TYPE;
pub use builtin::{BuiltinType, init_types};
pub use cache::CachedLookup;
pub use dispatchers::{
    slot_mp_subscript, slot_tp_getattr_hook, slot_tp_getattro, slot_tp_init, slot_tp_new,
};
pub use metatype::{TYPE_TYPE, type_call, type_get_optional_attr, type_getattro};
pub use name::TypeName;
pub use new::calculate_metaclass;
pub use pickling::get_state;
pub use referents::traverse_in_order;
pub use slotdefs::SlotDef;
pub use slots::*;
pub use subtype::{clear_slots, set_dict};
pub use super_object::{SUPER_TYPE, Super, super_lookup};

use crate::kernel::Weak;
use crate::objects::dictobject::{self, SharedKeys};
use crate::prelude::*;

bitflags::bitflags! {
    /// The bits of `type.__flags__`.
    #[derive(Clone, Copy, PartialEq)]
    pub struct TypeFlags: u32 {
        const STATIC_BUILTIN = 1 << 1;
        const INLINE_VALUES = 1 << 2;
        const MANAGED_WEAKREF = 1 << 3;
        const MANAGED_DICT = 1 << 4;
        const SEQUENCE = 1 << 5;
        const MAPPING = 1 << 6;
        const DISALLOW_INSTANTIATION = 1 << 7;
        const IMMUTABLETYPE = 1 << 8;
        const HEAPTYPE = 1 << 9;
        const BASETYPE = 1 << 10;
        const HAVE_VECTORCALL = 1 << 11;
        const READY = 1 << 12;
        const READYING = 1 << 13;
        const HAVE_GC = 1 << 14;
        const METHOD_DESCRIPTOR = 1 << 17;
        const VALID_VERSION_TAG = 1 << 19;
        const IS_ABSTRACT = 1 << 20;
        const MATCH_SELF = 1 << 22;
        const ITEMS_AT_END = 1 << 23;
        const LONG_SUBCLASS = 1 << 24;
        const LIST_SUBCLASS = 1 << 25;
        const TUPLE_SUBCLASS = 1 << 26;
        const BYTES_SUBCLASS = 1 << 27;
        const UNICODE_SUBCLASS = 1 << 28;
        const DICT_SUBCLASS = 1 << 29;
        const BASE_EXC_SUBCLASS = 1 << 30;
        const TYPE_SUBCLASS = 1 << 31;
    }
}

/// What the kernel allocates before the header of each new instance.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    pub has_dict: bool,
    /// Fixed fields: those of `__slots__`, and those that a built-in type declares.
    pub fields: u32,
    /// Room for the values of shared keys. It shrinks as instances are made.
    pub inline_values: u8,
}

impl Layout {
    #[inline(always)]
    pub fn is_managed(self) -> bool {
        u32::from(self.has_dict) | self.fields | u32::from(self.inline_values) != 0
    }
}

/// The size of a pointer in the reference build.
const WORD: usize = 8;

/// The measures of an instance in CPython. An offset of zero means that there is no such part.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shape {
    basicsize: usize,
    itemsize: usize,
    dictoffset: isize,
    weaklistoffset: isize,
}

impl Shape {
    const MANAGED_DICT_OFFSET: isize = -1;
    const MANAGED_WEAKREF_OFFSET: isize = -32;
}

/// CPython: Include/cpython/object.h:148 _typeobject
pub struct Type {
    /// The declaration of a built-in type.
    pub builtin: Option<&'static BuiltinType>,
    pub flags: Cell<TypeFlags>,
    /// Changes whenever a lookup could give another answer. Zero is no version.
    pub version: Cell<u32>,
    pub layout: Cell<Layout>,
    pub slots: Slots,
    pub shared_keys: Rc<SharedKeys>,
    cache: cache::MethodCache,
    shape: Shape,
    base: Field<Option<Ref<Type>>>,
    subclasses: RefCell<Vec<Weak>>,

    // A built-in type has these only if a program has set them.
    short_name: Field<Option<Ref<Str>>>,
    qualname: Field<Option<Ref<Str>>>,

    // A built-in type makes these when they are first needed.
    bases: Field<Option<Ref<Tuple>>>,
    /// Empty while a class is being made, and once the collector has cleared it.
    mro: Field<Option<Ref<Tuple>>>,
    dict: OnceCell<Ref<Dict>>,

    /// A class's `__slots__`, mangled and sorted, without `__dict__` and `__weakref__`.
    slot_names: Option<Ref<Tuple>>,
    /// The docstring that a class was made with, which may begin with its signature.
    first_doc: OnceCell<Box<str>>,
}

impl Trace for Type {
    /// CPython: Objects/typeobject.c:6644 type_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.dict.traverse(visit);
        self.cache.traverse(visit);
        self.mro.traverse(visit);
        self.bases.traverse(visit);
        self.base.traverse(visit);
    }

    /// The bases stay, since dying instances may still need them.
    ///
    /// CPython: Objects/typeobject.c:6675 type_clear
    fn clear_references(&self) {
        self.modified();
        if let Some(dict) = self.dict.get() {
            dict.clear();
        }
        self.mro.set(None);
        // A finaliser may have filled the cache again while the dictionary was being cleared.
        self.modified();
    }
}

impl Type {
    /// A type with nothing in it yet but the given slots.
    fn blank(base: Option<Ref<Type>>, flags: TypeFlags, slots: &SlotTable) -> Self {
        Self {
            builtin: None,
            flags: Cell::new(flags),
            version: Cell::new(0),
            layout: Cell::default(),
            slots: Slots::new(slots),
            shared_keys: Rc::default(),
            cache: cache::MethodCache::default(),
            shape: Shape::default(),
            base: Field::new(base),
            subclasses: RefCell::default(),
            short_name: Field::new(None),
            qualname: Field::new(None),
            bases: Field::new(None),
            mro: Field::new(None),
            dict: OnceCell::new(),
            slot_names: None,
            first_doc: OnceCell::new(),
        }
    }

    #[inline]
    pub fn base(&self) -> Option<Ref<Type>> {
        self.base.get()
    }

    /// CPython: Objects/typeobject.c:544 _PyType_GetBases
    pub fn bases(&self) -> Ref<Tuple> {
        self.bases.get().unwrap_or_else(|| {
            let bases = Tuple::new(self.base().map(Ref::into_object));
            self.bases.set(Some(bases.clone()));
            bases
        })
    }

    #[inline]
    pub fn has_flag(&self, flag: TypeFlags) -> bool {
        self.flags.get().intersects(flag)
    }

    fn set_flag(&self, flag: TypeFlags, value: bool) {
        let mut flags = self.flags.get();
        flags.set(flag, value);
        self.flags.set(flags);
    }

    fn add_flags(&self, flags: TypeFlags) {
        self.set_flag(flags, true);
    }

    fn is_heap_type(&self) -> bool {
        self.has_flag(TypeFlags::HEAPTYPE)
    }

    pub fn basicsize(&self) -> usize {
        self.shape.basicsize
    }

    pub fn itemsize(&self) -> usize {
        self.shape.itemsize
    }

    /// CPython: Objects/typeobject.c:3913 PyType_SUPPORTS_WEAKREFS
    #[inline]
    pub fn has_weaklist(&self) -> bool {
        self.shape.weaklistoffset != 0
    }

    /// The living direct subclasses, oldest first.
    ///
    /// CPython: Objects/typeobject.c:739 _PyType_GetSubclasses
    pub fn subclasses(&self) -> Vec<Ref<Type>> {
        let subclasses = self.subclasses.borrow();
        subclasses.iter().filter_map(|weak| weak.upgrade()?.into_downcast().ok()).collect()
    }

    /// CPython: Objects/typeobject.c:9101 add_subclass
    fn add_subclass(&self, subclass: &Ref<Type>) {
        let mut subclasses = self.subclasses.borrow_mut();
        // Dead entries go when the list would otherwise grow, which spreads the cost.
        if subclasses.len() == subclasses.capacity() {
            subclasses.retain(|weak| weak.upgrade().is_some());
            let living = subclasses.len();
            subclasses.reserve(living);
        }
        subclasses.push(Weak::new(subclass.as_object()));
    }

    /// Lists a subclass before the others.
    pub(crate) fn put_subclass_first(&self, subclass: &Ref<Type>) {
        self.remove_subclass(subclass);
        self.subclasses.borrow_mut().insert(0, Weak::new(subclass.as_object()));
    }

    /// CPython: Objects/typeobject.c:9181 remove_subclass
    pub(crate) fn remove_subclass(&self, subclass: &Ref<Type>) {
        let removed = Weak::new(subclass.as_object());
        self.subclasses.borrow_mut().retain(|weak| !weak.same_target(&removed));
    }
}

impl Ref<Type> {
    /// The type's own attributes. Whoever changes them must call [`Type::modified`].
    ///
    /// CPython: Objects/typeobject.c:504 PyType_GetDict
    #[inline]
    pub fn dict(&self) -> Ref<Dict> {
        self.borrow_dict().clone()
    }

    #[inline]
    fn borrow_dict(&self) -> &Ref<Dict> {
        match self.dict.get() {
            Some(dict) => dict,
            None => builtin::make_dict(self),
        }
    }

    /// CPython: Objects/typeobject.c:608 _PyType_GetMRO
    #[inline]
    pub fn mro(&self) -> Option<Ref<Tuple>> {
        self.mro.get().or_else(|| self.builtin.map(|_| builtin::make_mro(self)))
    }

    /// CPython: Objects/typeobject.c:8874 type_ready_managed_dict
    fn ready_managed_dict(&self, static_attributes: impl FnOnce() -> Option<Object>) {
        if self.has_flag(TypeFlags::MANAGED_DICT) {
            self.set_flag(TypeFlags::INLINE_VALUES, self.itemsize() == 0);
            dictobject::init_shared_keys(self, static_attributes());
        }
    }

    /// The type, its `__base__`, and so on up to `object`.
    fn base_chain(&self) -> impl Iterator<Item = Ref<Type>> + use<> {
        std::iter::successors(Some(self.clone()), |ty| ty.base())
    }

    /// CPython: Objects/typeobject.c:2829 PyType_IsSubtype
    pub fn is_subtype(&self, other: &Ref<Type>) -> bool {
        match self.mro.get() {
            Some(mro) => mro.iter().any(|class| class.is(other)),
            None => self.has_in_base_chain(other),
        }
    }

    /// CPython: Objects/typeobject.c:2792 type_is_subtype_base_chain
    fn has_in_base_chain(&self, other: &Ref<Type>) -> bool {
        self.base_chain().any(|ty| ty.is(other))
    }

    /// `__module__`.
    ///
    /// CPython: Objects/typeobject.c:1538 type_module
    pub fn module_name(&self) -> PyResult<Object> {
        if self.is_heap_type() {
            let module = self.borrow_dict().get(id!(__module__).as_object())?;
            return module.ok_or_else(|| error!(AttributeError, "__module__"));
        }
        Ok(Str::interned(self.name().rsplit_once('.').map_or("builtins", |parts| parts.0)).into())
    }

    /// The name that `repr` shows, for the type and for its instances.
    fn display_name(&self) -> Ref<Str> {
        match self.module_name().ok().and_then(|module| module.into_downcast::<Str>().ok()) {
            Some(module) if *module != *"builtins" => str_format!("{module}.{}", self.qualname()),
            _ => Str::new(&self.name()),
        }
    }

    /// The `%N` and `%T` of `PyUnicode_FromFormat`.
    ///
    /// CPython: Objects/typeobject.c:1622 PyType_GetFullyQualifiedName
    pub fn fully_qualified_name(&self) -> PyResult<Ref<Str>> {
        if !self.is_heap_type() {
            return Ok(Str::new(&self.name()));
        }
        let qualname = self.qualname();
        Ok(match self.module_name()?.downcast::<Str>() {
            Some(module) if **module != *"builtins" && **module != *"__main__" => {
                str_format!("{module}.{qualname}")
            }
            _ => qualname,
        })
    }

    /// Replaces the flags under `mask`, here and in all mutable subclasses.
    ///
    /// CPython: Objects/typeobject.c:6074 _PyType_SetFlagsRecursive
    pub fn set_flags_recursive(&self, mask: TypeFlags, flags: TypeFlags) {
        if self.has_flag(TypeFlags::IMMUTABLETYPE) || self.flags.get() & mask == flags {
            return;
        }
        self.modified();
        self.flags.set((self.flags.get() - mask) | flags);
        for subclass in self.subclasses() {
            subclass.set_flags_recursive(mask, flags);
        }
    }
}

impl Object {
    /// C's `Py_TYPE(self)->tp_name`.
    #[inline]
    pub fn type_name(&self) -> TypeName {
        self.ty().name()
    }

    /// Whether the object is an instance of `ty` or of a subtype, whatever its `__class__` says.
    ///
    /// CPython: Include/object.h:420 PyObject_TypeCheck
    #[inline]
    pub fn type_check(&self, ty: &Ref<Type>) -> bool {
        self.has_type(ty) || self.ty().is_subtype(ty)
    }
}

/// The members of an MRO or of `__bases__`, all of which have been checked to be types.
fn classes(items: &[Object]) -> impl DoubleEndedIterator<Item = &Ref<Type>> {
    items.iter().filter_map(Object::downcast)
}

fn last_component(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |parts| parts.1)
}
