//! Turns the declaration of a built-in type into a type.
//!
//! The object is made on first use and needs no other object, not even a string. Its MRO and its
//! dictionary are made later still.

use std::cell::OnceCell;

use super::{Layout, OBJECT_TYPE, Shape, Slots, TYPE_TYPE, WORD, inherit, slotdefs, wrappers};
use crate::declare::{Binding, MethodDef, TypeSpec};
use crate::objects::descrobject::{GetSetDescriptor, MemberDescriptor, MethodDescriptor};
use crate::objects::funcobject::StaticMethod;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::{longobject, object};
use crate::prelude::*;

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

    #[inline(always)]
    pub fn is_ready(&self) -> bool {
        self.object.get().is_some()
    }

    /// CPython: Objects/typeobject.c:9048 init_static_type
    #[cold]
    fn ready(&'static self) -> &'static Ref<Type> {
        let base = self.spec.base.unwrap_or(&OBJECT_TYPE).get();
        let ty = Ref::new(self.payload(Some(base)));
        ty.as_object().make_immortal();
        ty.ready_managed_dict(|| None);
        base.add_subclass(&ty);
        self.object.get_or_init(|| ty)
    }

    /// Whether `object` is an instance of this type or of a subtype: C's `PyObject_TypeCheck`.
    #[inline]
    pub fn check(&'static self, object: &Object) -> bool {
        self.object.get().is_some_and(|ty| object.type_check(ty))
    }

    /// CPython: Objects/typeobject.c:8936 type_ready
    fn payload(&'static self, base: Option<&Ref<Type>>) -> Type {
        let spec = self.spec;
        let mut ty = Type::blank(base.cloned(), spec.flags, &spec.slots);
        ty.builtin = Some(self);
        ty.shape = shape(spec, base.map(|base| base.shape).unwrap_or_default());
        let inherited = base.map(|base| base.layout.get()).unwrap_or_default();
        ty.layout.set(Layout {
            has_dict: spec.has_dict || inherited.has_dict || ty.has_flag(TypeFlags::MANAGED_DICT),
            fields: inherited.fields + spec.fields,
            inline_values: 0,
        });
        if !ty.is_heap_type() {
            ty.add_flags(TypeFlags::STATIC_BUILTIN | TypeFlags::IMMUTABLETYPE);
        }
        if let Some(base) = base {
            inherit::inherit_new(&ty, base);
            inherit::inherit_special(&ty, base);
            inherit::inherit_all_slots(&ty, base);
        }
        inherit::refuse_hash_by_default(&ty);
        ty.add_flags(TypeFlags::READY);
        ty
    }

    /// The `__text_signature__`.
    pub(super) fn signature(&self) -> Option<&'static str> {
        let slots = &self.spec.slots;
        (self.spec.signature)
            .or_else(|| slots.tp_new?.item.text_signature)
            .or_else(|| slots.tp_init?.item.text_signature)
    }
}

fn shape(spec: &TypeSpec, base: Shape) -> Shape {
    let or_default = |own, default| if own == 0 { default } else { own };
    let basicsize = or_default(spec.basicsize, base.basicsize);
    let dictoffset = match base.dictoffset {
        _ if spec.flags.contains(TypeFlags::MANAGED_DICT) => Shape::MANAGED_DICT_OFFSET,
        _ if spec.dictoffset != 0 => spec.dictoffset as isize,
        0 if spec.has_dict => base.basicsize as isize,
        inherited => inherited,
    };
    let weaklistoffset = match base.weaklistoffset {
        _ if spec.flags.contains(TypeFlags::MANAGED_WEAKREF) => Shape::MANAGED_WEAKREF_OFFSET,
        _ if spec.weaklistoffset != 0 => spec.weaklistoffset as isize,
        0 if spec.has_weaklist => (basicsize - WORD) as isize,
        inherited => inherited,
    };
    Shape {
        basicsize,
        itemsize: or_default(spec.itemsize, base.itemsize),
        dictoffset,
        weaklistoffset,
    }
}

/// Makes `object` and `type`, and gives every static object its type. The first thing to run.
///
/// CPython: Objects/object.c:2582 _PyTypes_InitTypes
pub fn init_types() {
    if OBJECT_TYPE.object.get().is_some() {
        return;
    }
    let [object, ty] = Ref::first_types(OBJECT_TYPE.payload(None), |object| {
        let mut ty = TYPE_TYPE.payload(Some(object));
        // A type's `__dict__` is in its payload, so the kernel need not make room for one.
        ty.shape = Shape { dictoffset: 264, weaklistoffset: 368, ..ty.shape };
        ty
    });
    object.add_subclass(&ty);
    OBJECT_TYPE.object.get_or_init(|| object);
    TYPE_TYPE.object.get_or_init(|| ty);
    object::init_singletons();
    longobject::init_static_objects();
}

/// CPython: Objects/typeobject.c:8654 type_ready_mro
#[cold]
pub(super) fn make_mro(ty: &Ref<Type>) -> Ref<Tuple> {
    let mro = Tuple::new(ty.base_chain().map(Ref::into_object).collect::<Vec<_>>());
    ty.mro.set(Some(mro.clone()));
    mro
}

/// CPython: Objects/typeobject.c:8551 type_ready_set_dict
#[cold]
pub(super) fn make_dict(ty: &Ref<Type>) -> &Ref<Dict> {
    let dict = ty.dict.get_or_init(Dict::new);
    if let Some(builtin) = ty.builtin
        && let Err(error) = fill_dict(ty, builtin.spec, dict)
    {
        error.write_unraisable(format_args!("Exception ignored while readying {}", ty.name()));
    }
    // `populate` may have looked something up in the unfinished dictionary.
    ty.modified();
    dict
}

/// CPython: Objects/typeobject.c:8604 type_ready_fill_dict
fn fill_dict(ty: &Ref<Type>, spec: &'static TypeSpec, dict: &Ref<Dict>) -> PyResult<()> {
    let add = |name: &str, value: Object| dict.set_default(Str::interned(name).as_object(), &value);
    if spec.slots.tp_new.is_some() && !ty.has_flag(TypeFlags::DISALLOW_INSTANTIATION) {
        dict.set(id!(__new__), wrappers::new_wrapper(ty))?;
    }
    slotdefs::add_operators(ty, &Slots::new(&spec.slots), dict)?;
    // A method that is named like a slot wrapper replaces it, as with `METH_COEXIST`.
    for method in spec.methods {
        dict.set(Str::interned(method.name), method_attribute(ty, method))?;
    }
    for name in spec.unimplemented {
        add(name, BuiltinFunction::unimplemented(spec.name, name).into())?;
    }
    for member in spec.members {
        add(member.name, MemberDescriptor::new(ty, Str::interned(member.name), *member).into())?;
    }
    for getset in spec.getset {
        add(getset.name, GetSetDescriptor::new(ty, getset).into())?;
    }
    add("__doc__", spec.item.docstring().into())?;
    if spec.slots.tp_hash.is_none() && spec.slots.tp_richcompare.is_some() {
        add("__hash__", none())?;
    }
    if ty.is_heap_type() {
        add("__module__", spec.name.rsplit_once('.').map_or("builtins", |parts| parts.0).into())?;
    }
    spec.populate.map_or(Ok(()), |populate| populate(ty, dict))
}

/// CPython: Objects/typeobject.c:8031 type_add_method
fn method_attribute(ty: &Ref<Type>, method: &'static MethodDef) -> Object {
    match method.binding {
        Binding::Instance | Binding::Class => MethodDescriptor::new(ty, method).into(),
        Binding::Static => {
            StaticMethod::new(BuiltinFunction::new(method, Some(ty.into()), None).into()).into()
        }
    }
}
