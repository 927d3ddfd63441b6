//! `property`.

use std::slice;

use crate::objects::object::is_abstract;
use crate::prelude::*;

/// CPython: Include/internal/pycore_descrobject.h:11 propertyobject
#[derive(Trace, Default)]
pub struct Property {
    pub getter: Field<Option<Object>>,
    pub setter: Field<Option<Object>>,
    pub deleter: Field<Option<Object>>,
    doc: Field<Option<Object>>,
    name: Field<Option<Object>>,
    /// The docstring came from the getter, so a new getter brings a new one.
    has_getter_doc: Cell<bool>,
}

impl Property {
    /// CPython: Objects/descrobject.c:1647 property_name
    fn name(&self) -> PyResult<Option<Object>> {
        match (self.name.get(), self.getter.get()) {
            (None, Some(getter)) => {
                check_recursion("")?;
                getter.get_optional_attr(id!(__name__))
            }
            (name, _) => Ok(name),
        }
    }

    /// The accessor in `field`, which an error calls by its `role`.
    #[inline]
    fn accessor(
        &self,
        field: &Field<Option<Object>>,
        role: &str,
        instance: &Object,
    ) -> PyResult<Object> {
        field.get().map_or_else(|| Err(self.missing(role, instance)?), Ok)
    }

    #[cold]
    fn missing(&self, role: &str, instance: &Object) -> PyResult<PyErr> {
        let name = match self.name()? {
            Some(name) => str_format!(" {}", name.repr()?),
            None => Str::empty(),
        };
        let class = instance.ty().qualname().as_object().repr()?;
        Ok(error!(AttributeError, "property{name} of {class} object has no {role}"))
    }
}

/// CPython: Objects/descrobject.c:1661 property_descr_get
#[slot]
fn property_descr_get(
    this: &Ref<Property>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    match instance.filter(|instance| !instance.is_none()) {
        Some(instance) => {
            this.accessor(&this.getter, "getter", instance)?.call(slice::from_ref(instance))
        }
        None => Ok(this.into()),
    }
}

/// CPython: Objects/descrobject.c:1697 property_descr_set
#[slot]
fn property_descr_set(this: &Property, instance: &Object, value: Option<&Object>) -> PyResult<()> {
    let accessor = match value {
        Some(_) => this.accessor(&this.setter, "setter", instance)?,
        None => this.accessor(&this.deleter, "deleter", instance)?,
    };
    accessor.call_prepend(instance, Args::new(value.map_or(&[], slice::from_ref))).map(drop)
}

/// Calls the property's class with its getter, setter and deleter, or with those that are given.
///
/// CPython: Objects/descrobject.c:1762 property_copy
fn property_copy(
    old: &Ref<Property>,
    [get, set, delete]: [Option<&Object>; 3],
) -> PyResult<Object> {
    let choose = |given: Option<&Object>, kept: &Field<Option<Object>>| {
        given.filter(|given| !given.is_none()).cloned().or_else(|| kept.get())
    };
    let getter = choose(get, &old.getter);
    let doc = old.doc.get().filter(|_| !old.has_getter_doc.get() || getter.is_none());
    let (setter, deleter) = (choose(set, &old.setter), choose(delete, &old.deleter));
    let copy = old.ty().as_object().call(args![getter, setter, deleter, doc])?;
    if let Some(copy) = copy.downcast::<Property>() {
        copy.name.set(old.name.get());
    }
    Ok(copy)
}

/// Makes a property like this one that reads with the given function.
///
/// CPython: Objects/descrobject.c:1573 property_getter
#[clinic(getter(self, object, /))]
fn property_getter(this: &Ref<Property>, getter: &Object) -> PyResult<Object> {
    property_copy(this, [Some(getter), None, None])
}

/// Makes a property like this one that assigns with the given function.
///
/// CPython: Objects/descrobject.c:1583 property_setter
#[clinic(setter(self, object, /))]
fn property_setter(this: &Ref<Property>, setter: &Object) -> PyResult<Object> {
    property_copy(this, [None, Some(setter), None])
}

/// Makes a property like this one that deletes with the given function.
///
/// CPython: Objects/descrobject.c:1593 property_deleter
#[clinic(deleter(self, object, /))]
fn property_deleter(this: &Ref<Property>, deleter: &Object) -> PyResult<Object> {
    property_copy(this, [None, None, Some(deleter)])
}

/// Records the name that the property has in its class.
///
/// CPython: Objects/descrobject.c:1606 property_set_name
#[clinic(__set_name__(self, ..), varargs, signature = "($self, owner, name, /)")]
fn property_set_name(this: &Property, args: &[Object]) -> PyResult<()> {
    let [_owner, name] = args else {
        let given = args.len();
        return Err(type_error!(
            "__set_name__() takes 2 positional arguments but {given} were given"
        ));
    };
    this.name.set(Some(name.clone()));
    Ok(())
}

#[slot]
fn property_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Property> {
    Ref::with_type(cls, Property::default())
}

/// CPython: Objects/descrobject.c:1837 property_init_impl
#[clinic(property(self, fget=None, fset=None, fdel=None, doc=None), init = PROPERTY_TYPE)]
fn property_init(
    this: &Ref<Property>,
    fget: Option<&Object>,
    fset: Option<&Object>,
    fdel: Option<&Object>,
    doc: Option<&Object>,
) -> PyResult<()> {
    this.getter.set(fget.cloned());
    this.setter.set(fset.cloned());
    this.deleter.set(fdel.cloned());
    this.doc.set(None);
    this.name.set(None);
    this.has_getter_doc.set(false);
    let mut doc = doc.cloned();
    if let (None, Some(getter)) = (&doc, fget) {
        doc = getter.get_optional_attr(id!(__doc__))?.filter(|doc| !doc.is_none());
        this.has_getter_doc.set(doc.is_some());
    }
    if this.is_exact() {
        this.doc.set(doc);
        return Ok(());
    }
    // A subclass's own `__doc__` hides the member, so the instance needs an attribute. One that
    // has nowhere to put it goes without, unless the getter had something to say.
    match this.as_object().set_attr(id!(__doc__), &doc.into()) {
        Err(error) if !this.has_getter_doc.get() && error.matches(&exc::AttributeError) => Ok(()),
        outcome => outcome,
    }
}

/// CPython: Objects/descrobject.c:1915 property_get__name__
#[slot]
fn property_get_name(this: &Property) -> PyResult<Object> {
    this.name()?
        .ok_or_else(|| error!(AttributeError, "'property' object has no attribute '__name__'"))
}

/// CPython: Objects/descrobject.c:1930 property_set__name__
#[slot]
fn property_assign_name(this: &Property, name: Option<&Object>) {
    this.name.set(name.cloned());
}

/// CPython: Objects/descrobject.c:1938 property_get___isabstractmethod__
#[slot]
fn property_is_abstract(this: &Property) -> PyResult<bool> {
    check_recursion("")?;
    for accessor in [&this.getter, &this.setter, &this.deleter].into_iter().filter_map(Field::get) {
        if is_abstract(&accessor)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An attribute that is computed by functions.
///
/// Reading it calls fget(instance), assigning calls fset(instance, value), and
/// deleting calls fdel(instance). Its docstring is `doc`, or else that of fget.
///
/// As a decorator it takes the getter. The result's `setter` and `deleter`
/// methods are decorators that add the other two.
///
/// CPython: Objects/descrobject.c:2040 PyProperty_Type
#[builtin_type(Property)]
pub static PROPERTY_TYPE: BuiltinType = TypeSpec {
    name: "property",
    basicsize: 64,
    flags: HAVE_GC | BASETYPE,
    tp_descr_get: property_descr_get,
    tp_descr_set: property_descr_set,
    tp_init: property_init,
    tp_new: property_new,
    methods: [property_getter, property_setter, property_deleter, property_set_name],
    members: [
        readonly("fget", getter),
        readonly("fset", setter),
        readonly("fdel", deleter),
        writable("__doc__", doc),
    ],
    getset: [
        ("__name__", property_get_name, property_assign_name),
        ("__isabstractmethod__", property_is_abstract),
    ],
};
