//! Types.

use crate::prelude::*;

mod slots;

use std::cell::OnceCell;
use std::rc::Rc;

pub use slots::*;

use crate::declare::TypeSpec;
use crate::objects::dictobject::SharedKeys;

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
    /// Room for the values of shared keys. It grows as the type learns its attributes.
    pub inline_values: u8,
}

/// CPython: Include/cpython/object.h:0 _typeobject
#[derive(Trace)]
pub struct Type {
    /// The declaration of a built-in type.
    pub builtin: Option<&'static BuiltinType>,
    pub flags: Cell<TypeFlags>,
    /// Changes whenever a lookup could give another answer. Zero is no version.
    pub version: Cell<u32>,
    pub layout: Cell<Layout>,
    #[trace(skip)]
    pub slots: Slots,
    pub shared_keys: SharedKeys,
}

/// The payload of `object`, and of classes that derive from no other built-in type.
#[derive(Trace)]
pub struct BaseObject;

/// A built-in type. Its object is made on first use, and its dictionary later still.
pub struct BuiltinType {
    pub spec: &'static TypeSpec,
    object: Global<OnceCell<Ref<Type>>>,
}

impl BuiltinType {
    pub const fn new(spec: &'static TypeSpec) -> Self {
        Self { spec, object: Global::new(OnceCell::new()) }
    }

    #[inline(always)]
    pub fn get(&'static self) -> &'static Ref<Type> {
        match self.object.get() {
            Some(ty) => ty,
            None => self.ready(),
        }
    }

    #[cold]
    fn ready(&'static self) -> &'static Ref<Type> {
        todo!()
    }

    /// Whether `object` is an instance of this type or of a subtype: C's `PyObject_TypeCheck`.
    pub fn check(&'static self, object: &Object) -> bool {
        todo!()
    }
}

impl Type {
    /// C's `tp_name`.
    pub fn name(&self) -> Rc<str> {
        todo!()
    }
    /// `__name__`.
    pub fn short_name(&self) -> Ref<Str> {
        todo!()
    }
    pub fn qualname(&self) -> Ref<Str> {
        todo!()
    }
    pub fn base(&self) -> Option<Ref<Type>> {
        todo!()
    }
    pub fn has_flag(&self, flag: TypeFlags) -> bool {
        todo!()
    }
    pub fn has_weaklist(&self) -> bool {
        todo!()
    }
    /// The attribute that `lookup_cached` gave this index, if the version is still the same.
    pub fn cached(&self, index: usize) -> Option<Object> {
        todo!()
    }
}

impl Ref<Type> {
    pub fn dict(&self) -> Ref<Dict> {
        todo!()
    }
    pub fn mro(&self) -> Option<Ref<Tuple>> {
        todo!()
    }
    pub fn is_subtype(&self, other: &Ref<Type>) -> bool {
        todo!()
    }
    /// `_PyType_LookupRef`.
    pub fn lookup(&self, name: &Ref<Str>) -> Option<Object> {
        todo!()
    }
    /// Looks `name` up for the specialiser. `None` if the type can have no version.
    pub fn lookup_cached(&self, name: &Ref<Str>) -> Option<CachedLookup> {
        todo!()
    }
    /// `PyType_Modified`.
    pub fn modified(&self) {
        todo!()
    }
    /// The `%N` and `%T` of `PyUnicode_FromFormat`.
    pub fn fully_qualified_name(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
}

pub struct CachedLookup {
    pub version: u32,
    pub index: u16,
    pub attribute: Option<Object>,
}

impl Object {
    /// C's `Py_TYPE(self)->tp_name`.
    pub fn type_name(&self) -> Rc<str> {
        todo!()
    }
    /// `_PyObject_LookupSpecial`: looks in the type, and binds.
    pub fn lookup_special(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        todo!()
    }
}

/// Makes `object` and `type`, and gives every static object its type. The first thing to run.
pub fn init_types() {
    todo!()
}

#[builtin_type(BaseObject, tag = OBJECT)]
pub static OBJECT_TYPE: BuiltinType = TypeSpec { name: "object" };

#[builtin_type(Type, tag = TYPE)]
pub static TYPE_TYPE: BuiltinType = TypeSpec { name: "type" };

impl Type {
    pub fn basicsize(&self) -> usize {
        todo!()
    }
    pub fn itemsize(&self) -> usize {
        todo!()
    }
    pub fn bases(&self) -> Ref<Tuple> {
        todo!()
    }
    pub fn subclasses(&self) -> Vec<Ref<Type>> {
        todo!()
    }
}
impl Ref<Type> {
    /// `__module__`.
    pub fn module_name(&self) -> PyResult<Object> {
        todo!()
    }
    /// Gives the type a version if it can have one.
    pub fn assign_version(&self) -> Option<u32> {
        todo!()
    }
    /// `_PyType_SetFlagsRecursive`.
    pub fn set_flags_recursive(&self, mask: TypeFlags, flags: TypeFlags) {
        todo!()
    }
}
impl Object {
    /// `_PyObject_LookupSpecialMethod`.
    pub fn lookup_special_method(
        &self,
        name: &Ref<Str>,
    ) -> PyResult<Option<crate::objects::object::FoundMethod>> {
        todo!()
    }
}
pub fn calculate_metaclass(metatype: &Ref<Type>, bases: &[Object]) -> PyResult<Ref<Type>> {
    todo!()
}
/// `_PyObject_GetState`.
pub fn get_state(object: &Object) -> PyResult<Object> {
    todo!()
}
/// `_PySuper_Lookup`. The result is `Unbound` only if `want_method`.
pub fn super_lookup(
    class: &Ref<Type>,
    object: &Object,
    name: &Ref<Str>,
    want_method: bool,
) -> PyResult<crate::objects::object::FoundMethod> {
    todo!()
}
#[slot]
pub fn slot_tp_getattr_hook(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn slot_tp_getattro(this: &Object, name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn slot_mp_subscript(this: &Object, key: &Object) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn slot_tp_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    todo!()
}
#[slot]
pub fn object_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn object_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    todo!()
}
#[slot]
pub fn object_repr(this: &Object) -> PyResult<Ref<Str>> {
    todo!()
}
#[slot]
pub fn object_str(this: &Object) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn object_richcompare(this: &Object, other: &Object, op: CompareOp) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn type_call(ty: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn type_getattro(ty: &Ref<Type>, name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}

#[derive(Trace)]
pub struct Super;
#[builtin_type(Super)]
pub static SUPER_TYPE: BuiltinType = TypeSpec { name: "super" };
