//! Makes a class from a name, bases and a namespace.

use super::{
    Layout, OBJECT_TYPE, SUPER_TYPE, Shape, SlotTable, WORD, classes, inherit, mro, slotdefs,
    subtype,
};
use crate::declare::{MemberDef, Place};
use crate::objects::cellobject::CellObject;
use crate::objects::descrobject::{GetSetDescriptor, MemberDescriptor};
use crate::objects::funcobject::{ClassMethod, Function, StaticMethod};
use crate::objects::stringlib::check_room;
use crate::prelude::*;
use crate::python::getargs::Signature;
use crate::python::symtable;
use crate::python::{_warnings, ceval};

/// The most derived of `metatype` and the metaclasses of the bases.
///
/// CPython: Objects/typeobject.c:3921 _PyType_CalculateMetaclass
pub fn calculate_metaclass(metatype: &Ref<Type>, bases: &[Object]) -> PyResult<Ref<Type>> {
    let mut winner = metatype.clone();
    for candidate in bases.iter().map(Object::ty) {
        if winner.is_subtype(&candidate) {
            continue;
        }
        if !candidate.is_subtype(&winner) {
            return Err(type_error!(
                "metaclass conflict: the metaclass of a derived class must be a (non-strict) \
                 subclass of the metaclasses of all its bases"
            ));
        }
        winner = candidate;
    }
    Ok(winner)
}

/// CPython: Objects/typeobject.c:4767 type_new
#[slot]
pub(super) fn type_new(metatype: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    static SIGNATURE: Signature = Signature {
        function: "type.__new__",
        names: &["name", "bases", "dict"],
        positional_only: 3,
        positional: 3,
        required: 3,
        required_keywords: 0,
        variadic: false,
        parse_tuple: true,
    };
    let [name, bases, namespace] = SIGNATURE.unpack_positional(args.positional())?;
    let name: &Ref<Str> = SIGNATURE.required(0, name)?;
    let bases: &Ref<Tuple> = SIGNATURE.required(1, bases)?;
    let namespace: &Ref<Dict> = SIGNATURE.required(2, namespace)?;

    refuse_mro_entries(bases)?;
    let winner = calculate_metaclass(metatype, bases)?;
    if !winner.is(metatype) {
        match winner.slots.tp_new.get() {
            Some(new) if new.is::<type_new>() => {}
            Some(new) => return new(winner.as_object(), args),
            None => return Err(type_error!("cannot create '{:.400}' instances", winner.name())),
        }
    }
    let bases =
        if bases.is_empty() { Tuple::new([OBJECT_TYPE.get().into()]) } else { bases.clone() };
    let ty = make_class(&winner, name, bases, namespace)?;
    set_names(&ty)?;
    init_subclass(&ty, args.skip(3))?;
    Ok(ty.into())
}

/// CPython: Objects/typeobject.c:4696 type_new_get_bases
fn refuse_mro_entries(bases: &[Object]) -> PyResult<()> {
    for base in bases.iter().filter(|base| !base.is_instance::<Type>()) {
        if base.has_attr(id!(__mro_entries__))? {
            return Err(type_error!(
                "type() doesn't support MRO entry resolution; use types.new_class()"
            ));
        }
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:4647 type_new_impl
fn make_class(
    metatype: &Ref<Type>,
    name: &Ref<Str>,
    bases: Ref<Tuple>,
    namespace: &Ref<Dict>,
) -> PyResult<Ref<Type>> {
    let base = mro::best_base(&bases)?;
    let dict = namespace.copy()?;
    let additions = Additions::plan(name, &base, &bases, &dict)?;
    let ty = allocate(metatype, name, &base, bases, &additions, &dict)?;
    set_attrs(&ty, &dict)?;
    ready(&ty, &base, &additions, &dict)?;
    slotdefs::fixup_slot_dispatchers(&ty);
    if !dict.has_only_string_keys() {
        let name = ty.name();
        let message = format_args!("non-string key in the __dict__ of class {name:.200}");
        _warnings::warn(&exc::RuntimeWarning, 1, message)?;
    }
    Ok(ty)
}

/// What instances of a new class have that those of its base lack.
struct Additions {
    slot_names: Option<Ref<Tuple>>,
    dict: bool,
    weakref: bool,
}

impl Additions {
    /// CPython: Objects/typeobject.c:4155 type_new_slots
    fn plan(name: &Ref<Str>, base: &Type, bases: &[Object], dict: &Dict) -> PyResult<Self> {
        let possible = Self {
            slot_names: None,
            dict: base.shape.dictoffset == 0,
            weakref: !base.has_weaklist() && base.itemsize() == 0,
        };
        let slots = match dict.get(id!(__slots__).as_object())? {
            None => return Ok(possible),
            Some(only) if only.is_instance::<Str>() => Tuple::new([only]),
            Some(iterable) => sequence::tuple(&iterable)?,
        };
        if !slots.is_empty() && base.itemsize() != 0 {
            let base = base.name();
            return Err(type_error!("nonempty __slots__ not supported for subtype of '{base}'"));
        }
        let mut planned = Self { slot_names: None, dict: false, weakref: false };
        let ordinary = planned.visit_slots(&slots, &possible)?;
        planned.slot_names = Some(mangle_slots(name, &ordinary, dict)?);
        // The other bases may expect what the best one lacks.
        planned.dict |= possible.dict && classes(bases).any(|it| it.shape.dictoffset != 0);
        planned.weakref |= possible.weakref && classes(bases).any(|it| it.has_weaklist());
        Ok(planned)
    }

    /// Notes `__dict__` and `__weakref__`, and returns the other names.
    ///
    /// CPython: Objects/typeobject.c:3979 type_new_visit_slots
    fn visit_slots(&mut self, slots: &[Object], possible: &Self) -> PyResult<Vec<Ref<Str>>> {
        let mut ordinary = Vec::new();
        for slot in slots {
            let name = valid_identifier(slot)?;
            let (added, may_add) = match name.as_ascii() {
                Some("__dict__") => (&mut self.dict, possible.dict),
                Some("__weakref__") => (&mut self.weakref, possible.weakref),
                _ => {
                    ordinary.push(name.clone());
                    continue;
                }
            };
            if *added || !may_add {
                return Err(type_error!("{name} slot disallowed: we already got one"));
            }
            *added = true;
        }
        Ok(ordinary)
    }

    fn slot_names(&self) -> &[Object] {
        self.slot_names.as_ref().map_or(&[], |names| names)
    }
}

/// CPython: Objects/typeobject.c:3866 valid_identifier
fn valid_identifier(slot: &Object) -> PyResult<&Ref<Str>> {
    match slot.downcast::<Str>() {
        Some(name) if name.is_identifier() => Ok(name),
        Some(_) => Err(type_error!("__slots__ must be identifiers")),
        None => {
            Err(type_error!("__slots__ items must be strings, not '{:.200}'", slot.type_name()))
        }
    }
}

/// CPython: Objects/typeobject.c:4017 type_new_copy_slots
fn mangle_slots(class_name: &Ref<Str>, names: &[Ref<Str>], dict: &Dict) -> PyResult<Ref<Tuple>> {
    let mangled = List::new(Vec::new());
    for name in names {
        let name = symtable::mangle_str(class_name, name);
        // These three are about to be taken out of the namespace.
        let is_passing =
            matches!(name.as_ascii(), Some("__qualname__" | "__classcell__" | "__classdictcell__"));
        if dict.contains(name.as_object())? && !is_passing {
            let name = name.as_object().repr()?;
            return Err(value_error!("{name} in __slots__ conflicts with class variable"));
        }
        mangled.append(name.into());
    }
    mangled.sort()?;
    Ok(mangled.to_tuple())
}

/// CPython: Objects/typeobject.c:4183 type_new_alloc
fn allocate(
    metatype: &Ref<Type>,
    name: &Ref<Str>,
    base: &Ref<Type>,
    bases: Ref<Tuple>,
    additions: &Additions,
    dict: &Ref<Dict>,
) -> PyResult<Ref<Type>> {
    let flags = TypeFlags::HEAPTYPE | TypeFlags::BASETYPE | TypeFlags::HAVE_GC;
    let name = super::name::checked_name(name)?;
    let mut ty = Type::blank(Some(base.clone()), flags, &SlotTable::EMPTY);
    let (inherited, added) = (base.layout.get(), additions.slot_names().len());
    ty.layout.set(Layout {
        has_dict: inherited.has_dict || additions.dict,
        fields: inherited.fields + added as u32,
        inline_values: 0,
    });
    ty.shape = Shape { basicsize: base.basicsize() + WORD * added, ..base.shape };
    if additions.dict {
        ty.add_flags(TypeFlags::MANAGED_DICT);
        ty.shape.dictoffset = Shape::MANAGED_DICT_OFFSET;
    }
    if additions.weakref {
        ty.add_flags(TypeFlags::MANAGED_WEAKREF);
        ty.shape.weaklistoffset = Shape::MANAGED_WEAKREF_OFFSET;
    }
    ty.slot_names = additions.slot_names.clone();
    ty.short_name.set(Some(name.clone()));
    ty.qualname.set(Some(name));
    ty.bases.set(Some(bases));
    ty.dict = dict.clone().into();
    Ok(Ref::with_type(metatype, ty))
}

/// Interprets the special names of the namespace.
///
/// CPython: Objects/typeobject.c:4526 type_new_set_attrs
fn set_attrs(ty: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    set_module(dict)?;
    if let Some(qualname) = dict.pop(id!(__qualname__).as_object())? {
        let qualname = qualname.into_downcast().map_err(|other| {
            type_error!("type __qualname__ must be a str, not {}", other.type_name())
        })?;
        ty.qualname.set(Some(qualname));
    }
    if let Some(doc) = dict.get(id!(__doc__).as_object())?
        && let Some(doc) = doc.downcast::<Str>()
    {
        let text = doc.as_utf8()?;
        check_room::<u8>(text.len())?;
        ty.first_doc.get_or_init(|| text.into());
    }
    wrap_function(dict, id!(__new__), |it| StaticMethod::new(it).into())?;
    wrap_function(dict, id!(__init_subclass__), |it| ClassMethod::new(it).into())?;
    wrap_function(dict, id!(__class_getitem__), |it| ClassMethod::new(it).into())?;
    fill_cell(dict, id!(__classcell__), ty.as_object())?;
    fill_cell(dict, id!(__classdictcell__), dict.as_object())
}

/// CPython: Objects/typeobject.c:4251 type_new_set_module
fn set_module(dict: &Dict) -> PyResult<()> {
    if !dict.contains(id!(__module__).as_object())?
        && let Some(globals) = ceval::get_globals()
        && let Some(module) = globals.get(id!(__name__).as_object())?
    {
        dict.set(id!(__module__), module)?;
    }
    Ok(())
}

/// Applies the decorator that a few special methods need not spell out.
///
/// CPython: Objects/typeobject.c:4345 type_new_staticmethod
fn wrap_function(dict: &Dict, name: &Ref<Str>, wrap: fn(Object) -> Object) -> PyResult<()> {
    match dict.get(name.as_object())? {
        Some(function) if function.is_instance::<Function>() => dict.set(name, wrap(function)),
        _ => Ok(()),
    }
}

/// Fills a cell that the class body left for its nested scopes, and takes it away.
///
/// CPython: Objects/typeobject.c:4474 type_new_set_classcell
fn fill_cell(dict: &Dict, name: &Ref<Str>, contents: &Object) -> PyResult<()> {
    let Some(cell) = dict.get(name.as_object())? else { return Ok(()) };
    let Some(cell) = cell.downcast::<CellObject>() else {
        let found = cell.ty().as_object().repr()?;
        return Err(type_error!("{name} must be a nonlocal cell, not {found:.200}"));
    };
    cell.contents.set(Some(contents.clone()));
    dict.del(name.as_object())
}

/// CPython: Objects/typeobject.c:8936 type_ready
fn ready(ty: &Ref<Type>, base: &Ref<Type>, additions: &Additions, dict: &Dict) -> PyResult<()> {
    ty.add_flags(TypeFlags::READYING);
    let outcome = mro::update_mro(ty);
    ty.set_flag(TypeFlags::READYING, false);
    outcome?;
    inherit::inherit_new(ty, base);
    add_descriptors(ty, base, additions, dict)?;
    dict.set_default(id!(__doc__).as_object(), &none())?;
    inherit::inherit_special(ty, base);
    inherit::inherit_along_mro(ty, &ty.mro().unwrap_or_else(Tuple::empty))?;
    if inherit::refuse_hash_by_default(ty) {
        dict.set_default(id!(__hash__).as_object(), &none())?;
    }
    for base in classes(&ty.bases()) {
        // An assignment to `__bases__` from within `mro()` has registered the class already.
        if !ty.is_exact() && ty.is_cache_disabled() {
            base.remove_subclass(ty);
        }
        base.add_subclass(ty);
    }
    ty.ready_managed_dict(|| ty.dict().get_str(id!(__static_attributes__)));
    ty.add_flags(TypeFlags::READY);
    Ok(())
}

/// CPython: Objects/typeobject.c:4401 type_new_descriptors
fn add_descriptors(
    ty: &Ref<Type>,
    base: &Type,
    additions: &Additions,
    dict: &Dict,
) -> PyResult<()> {
    let first = base.layout.get().fields as usize;
    for (index, name) in
        additions.slot_names().iter().filter_map(Object::downcast::<Str>).enumerate()
    {
        let name = name.to_exact().intern();
        let member = MemberDef::required("", Place::Fixed(first + index));
        let descriptor = MemberDescriptor::new(ty, name.clone(), member);
        dict.set_default(name.as_object(), descriptor.as_object())?;
    }
    let getsets =
        [(additions.dict, &subtype::DICT_GETSET), (additions.weakref, &subtype::WEAKREF_GETSET)];
    for (_, getset) in getsets.into_iter().filter(|&(is_added, _)| is_added) {
        let descriptor = GetSetDescriptor::new(ty, getset);
        dict.set_default(descriptor.common.name.as_object(), descriptor.as_object())?;
    }
    Ok(())
}

/// Tells each attribute that has a `__set_name__` its owner and its name.
///
/// CPython: Objects/typeobject.c:11531 type_new_set_names
fn set_names(ty: &Ref<Type>) -> PyResult<()> {
    for (key, value) in ty.dict().copy()?.iter() {
        if let Some(set_name) = value.lookup_special(id!(__set_name__))?
            && let Err(error) = set_name.call(args![ty, &key])
        {
            let key = match key.repr() {
                Ok(key) => key,
                Err(later) => return Err(later.with_context(error)),
            };
            let (kind, owner) = (value.type_name(), ty.name());
            return Err(error.with_note(format_args!(
                "Error calling __set_name__ on '{kind:.100}' instance {key} in '{owner:.100}'"
            )));
        }
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:11577 type_new_init_subclass
fn init_subclass(ty: &Ref<Type>, keywords: Args<'_>) -> PyResult<()> {
    let parent = SUPER_TYPE.get().as_object().call(args![ty, ty])?;
    parent.get_attr(id!(__init_subclass__))?.vectorcall(keywords).map(drop)
}
