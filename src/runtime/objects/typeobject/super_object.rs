//! `super`, which looks attributes up in the rest of an MRO.

use super::classes;
use crate::objects::cellobject::CellObject;
use crate::objects::codeobject::VariableKind;
use crate::objects::object::{FoundMethod, generic_get_attr};
use crate::prelude::*;
use crate::python::ceval;
use crate::python::getargs::{check_no_keywords, check_positional};

/// CPython: Objects/typeobject.c:11788 superobject
#[derive(Trace, Default)]
pub struct Super {
    object: Field<Option<Object>>,
    /// The search begins after this class.
    class: Field<Option<Ref<Type>>>,
    /// The class whose MRO is searched.
    object_class: Field<Option<Ref<Type>>>,
}

impl Super {
    /// CPython: Objects/typeobject.c:12166 super_init_impl
    fn initialize(&self, class: Option<&Ref<Type>>, object: Option<&Object>) -> PyResult<()> {
        let (class, object) = match class {
            Some(class) => (class.clone(), object.into()),
            None => arguments_from_frame()?,
        };
        let object = Some(object).filter(|object: &Object| !object.is_none());
        let object_class = object.as_ref().map(|object| supercheck(&class, object)).transpose()?;
        self.class.set(Some(class));
        self.object.set(object);
        self.object_class.set(object_class);
        Ok(())
    }
}

/// The `__class__` cell and the first argument of the running function.
///
/// CPython: Objects/typeobject.c:12066 super_init_without_args
fn arguments_from_frame() -> PyResult<(Ref<Type>, Object)> {
    let failure = |reason: &str| error!(RuntimeError, "super(): {reason}");
    let frame = ceval::current_frame().ok_or_else(|| failure("no current frame"))?;
    let (code, variables) = (&frame.code, frame.variables());
    if code.argcount == 0 {
        return Err(failure("no arguments"));
    }
    let is_cell = code.localspluskinds[0].contains(VariableKind::CELL);
    let first = variables[0].get().and_then(|first| match first.downcast::<CellObject>() {
        Some(cell) if is_cell => cell.contents.get(),
        _ => Some(first),
    });
    let first = first.ok_or_else(|| failure("arg[0] deleted"))?;

    let mut free =
        code.localsplusnames.iter().zip(variables).skip(variables.len() - code.nfreevars);
    let (_, cell) = (free.find(|(name, _)| ***name == *"__class__"))
        .ok_or_else(|| failure("__class__ cell not found"))?;
    let cell = cell.get().and_then(|cell| cell.into_downcast::<CellObject>().ok());
    let cell = cell.ok_or_else(|| failure("bad __class__ cell"))?;
    let class = cell.contents.get().ok_or_else(|| failure("empty __class__ cell"))?;
    match class.into_downcast() {
        Ok(class) => Ok((class, first)),
        Err(other) => Err(failure(&format!("__class__ is not a type ({})", other.type_name()))),
    }
}

/// The class whose MRO is searched: `object` itself, its type, or for a proxy its `__class__`.
///
/// CPython: Objects/typeobject.c:11955 supercheck
fn supercheck(class: &Ref<Type>, object: &Object) -> PyResult<Ref<Type>> {
    let subclass = |it: &Object| it.downcast::<Type>().filter(|it| it.is_subtype(class)).cloned();
    if let Some(found) = subclass(object).or_else(|| subclass(object.ty().as_object())) {
        return Ok(found);
    }
    if let Some(found) = object.get_optional_attr(id!(__class__))?.as_ref().and_then(subclass) {
        return Ok(found);
    }
    let (kind, name) = match object.downcast::<Type>() {
        Some(ty) => ("type", ty.name()),
        None => ("instance of", object.type_name()),
    };
    Err(type_error!(
        "super(type, obj): obj ({kind} {name:.200}) is not an instance or subtype of type \
         ({:.200}).",
        class.name()
    ))
}

/// CPython: Objects/typeobject.c:11840 _super_lookup_descr
fn find_after(
    class: &Ref<Type>,
    object_class: &Ref<Type>,
    name: &Ref<Str>,
) -> PyResult<Option<Object>> {
    let Some(mro) = object_class.mro() else { return Ok(None) };
    for later in classes(&mro).skip_while(|it| !it.is(class)).skip(1) {
        if let Some(found) = later.borrow_dict().get(name.as_object())? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// In a class method, where `object` is the class, there is no instance to bind to.
fn bind(found: Object, object: &Object, object_class: &Ref<Type>) -> PyResult<Object> {
    found.descriptor_get((!object.is(object_class)).then_some(object), object_class)
}

/// Gets an attribute of `super(class, object)` without making that object. The result is
/// `Unbound` only if `want_method`.
///
/// CPython: Objects/typeobject.c:12021 _PySuper_Lookup
pub fn super_lookup(
    class: &Ref<Type>,
    object: &Object,
    name: &Ref<Str>,
    want_method: bool,
) -> PyResult<FoundMethod> {
    let object_class = supercheck(class, object)?;
    let attribute = match find_after(class, &object_class, name)? {
        Some(found) if want_method && found.type_flags().contains(TypeFlags::METHOD_DESCRIPTOR) => {
            return Ok(FoundMethod::Unbound(found));
        }
        Some(found) => bind(found, object, &object_class),
        None => generic_get_attr(&SUPER_TYPE.get().as_object().call(args![class, object])?, name),
    };
    attribute.map(FoundMethod::Attribute)
}

/// CPython: Objects/typeobject.c:11940 super_getattro
#[slot]
fn super_getattro(this: &Ref<Super>, name: &Ref<Str>) -> PyResult<Object> {
    if **name != *"__class__"
        && let (Some(class), Some(object)) = (this.class.get(), this.object.get())
        && let Some(object_class) = this.object_class.get()
        && let Some(found) = find_after(&class, &object_class, name)?
    {
        return bind(found, &object, &object_class);
    }
    generic_get_attr(this.as_object(), name)
}

/// CPython: Objects/typeobject.c:11820 super_repr
#[slot]
fn super_repr(this: &Super) -> Ref<Str> {
    let class = this.class.get().map_or("NULL".into(), |class| class.name());
    match this.object_class.get() {
        Some(other) => str_format!("<super: <class '{class}'>, <{} object>>", other.name()),
        None => str_format!("<super: <class '{class}'>, NULL>"),
    }
}

/// An unbound `super` in a class binds to the instance that it is read from.
///
/// CPython: Objects/typeobject.c:12033 super_descr_get
#[slot]
fn super_descr_get(
    this: &Ref<Super>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    match instance.filter(|instance| !instance.is_none() && !this.object.is_set()) {
        Some(instance) => this.ty().as_object().call(args![this.class.get(), instance]),
        None => Ok(this.into()),
    }
}

#[slot]
fn super_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Super> {
    Ref::with_type(cls, Super::default())
}

/// CPython: Objects/typeobject.c:12150 super_init
#[slot]
fn super_init(this: &Super, args: Args<'_>) -> PyResult<()> {
    check_no_keywords("super", args)?;
    let given = args.values.len();
    if given > 2 {
        return Err(type_error!("super() takes at most 2 arguments ({given} given)"));
    }
    let class = args.values.first().map(|class| {
        class.downcast().ok_or_else(|| {
            let found = if class.is_none() { "None".into() } else { class.type_name() };
            type_error!("super() argument 1 must be type, not {found:.50}")
        })
    });
    this.initialize(class.transpose()?, args.values.get(1))
}

/// CPython: Objects/typeobject.c:12237 super_vectorcall
#[slot]
fn super_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Super>> {
    check_no_keywords("super", args)?;
    check_positional("super()", args.values.len(), 0, 2)?;
    let class = args.values.first().map(|class| {
        class.downcast().ok_or_else(|| {
            type_error!("super() argument 1 must be a type, not {:.200}", class.type_name())
        })
    });
    let this = super_new(cls, args);
    this.initialize(class.transpose()?, args.values.get(1))?;
    Ok(this)
}

/// super() -> same as super(__class__, <first argument>)
/// super(type) -> a proxy that is not bound yet
/// super(type, obj) -> a proxy for obj, which is an instance or a subclass of type
///
/// Attributes of the proxy are looked for in the classes that follow `type`
/// in the method resolution order of `obj`, and are bound to `obj`.
///
/// CPython: Objects/typeobject.c:12277 PySuper_Type
#[builtin_type(Super)]
pub static SUPER_TYPE: BuiltinType = TypeSpec {
    name: "super",
    basicsize: 40,
    flags: HAVE_GC | BASETYPE,
    tp_repr: super_repr,
    tp_getattro: super_getattro,
    tp_descr_get: super_descr_get,
    tp_init: super_init,
    tp_new: super_new,
    tp_vectorcall: super_vectorcall,
    members: [
        readonly("__thisclass__", class, "The class after which the search starts."),
        readonly("__self__", object, "What attributes are bound to, or None."),
        readonly("__self_class__", object_class, "The class whose MRO is searched, or None."),
    ],
};
