//! `classmethod` and `staticmethod`, which differ only in how they bind.

use crate::declare::Receiver;
use crate::objects::classobject::Method;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{generic_get_dict, generic_set_dict, is_abstract};
use crate::prelude::*;
use crate::python::getargs::{check_no_keywords, check_positional};

#[derive(Trace)]
pub struct ClassMethod {
    pub callable: Field<Object>,
    #[trace(attributes)]
    attributes: AttributePlace,
}

#[derive(Trace)]
pub struct StaticMethod {
    pub callable: Field<Object>,
    #[trace(attributes)]
    attributes: AttributePlace,
}

impl ClassMethod {
    /// CPython: Objects/funcobject.c:1724 PyClassMethod_New
    pub fn new(callable: Object) -> Ref<ClassMethod> {
        Ref::new(Self { callable: callable.into(), attributes: AttributePlace::default() })
    }
}

impl StaticMethod {
    /// CPython: Objects/funcobject.c:1972 PyStaticMethod_New
    pub fn new(callable: Object) -> Ref<StaticMethod> {
        Ref::new(Self { callable: callable.into(), attributes: AttributePlace::default() })
    }
}

/// An instance of either type.
struct Wrapper<'a> {
    object: &'a Object,
    kind: &'static str,
    callable: &'a Field<Object>,
}

impl<'a> Wrapper<'a> {
    fn of(object: &'a Object) -> PyResult<Self> {
        let (kind, callable) = match object.downcast::<ClassMethod>() {
            Some(this) => ("classmethod", &this.callable),
            None => ("staticmethod", &<&StaticMethod>::receive(object)?.callable),
        };
        Ok(Self { object, kind, callable })
    }

    /// CPython: Objects/funcobject.c:1574 cm_init
    fn init(&self, args: Args<'_>) -> PyResult<()> {
        check_no_keywords(self.kind, args)?;
        check_positional(self.kind, args.values.len(), 1, 1)?;
        self.callable.set(args.values[0].clone());
        self.copy_identity_of(&args.values[0])
    }

    /// CPython: Objects/funcobject.c:1403 functools_wraps
    fn copy_identity_of(&self, wrapped: &Object) -> PyResult<()> {
        for name in [id!(__module__), id!(__name__), id!(__qualname__), id!(__doc__)] {
            if let Some(value) = wrapped.get_optional_attr(name)? {
                self.object.set_attr(name, &value)?;
            }
        }
        Ok(())
    }

    /// Reads an attribute of the callable the first time, and keeps it in the `__dict__`.
    ///
    /// CPython: Objects/funcobject.c:1424 descriptor_get_wrapped_attribute
    fn get_wrapped(&self, name: &Ref<Str>) -> PyResult<Object> {
        let dict = generic_get_dict(self.object)?;
        if let Some(value) = dict.get(name.as_object())? {
            return Ok(value);
        }
        let value = self.callable.get().get_attr(name)?;
        dict.set(name, &value)?;
        Ok(value)
    }

    /// CPython: Objects/funcobject.c:1454 descriptor_set_wrapped_attribute
    fn set_wrapped(&self, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
        let dict = generic_get_dict(self.object)?;
        match value {
            Some(value) => dict.set(name, value),
            None if dict.pop(name.as_object())?.is_some() => Ok(()),
            None => Err(error!(AttributeError, "'{}' object has no attribute '{name}'", self.kind)),
        }
    }
}

#[slot]
fn wrapper_init(this: &Object, args: Args<'_>) -> PyResult<()> {
    Wrapper::of(this)?.init(args)
}

/// CPython: Objects/funcobject.c:1652 cm_repr
#[slot]
fn wrapper_repr(this: &Object) -> PyResult<Ref<Str>> {
    let this = Wrapper::of(this)?;
    try_format!("<{}({})>", this.kind, this.callable.get().repr()?)
}

/// CPython: Objects/funcobject.c:1598 cm_get___isabstractmethod__
#[slot]
fn get_is_abstract(this: &Object) -> PyResult<bool> {
    is_abstract(&Wrapper::of(this)?.callable.get())
}

/// CPython: Objects/funcobject.c:1612 cm_get___annotations__
#[slot]
fn get_annotations(this: &Object) -> PyResult<Object> {
    Wrapper::of(this)?.get_wrapped(id!(__annotations__))
}

/// CPython: Objects/funcobject.c:1619 cm_set___annotations__
#[slot]
fn set_annotations(this: &Object, value: Option<&Object>) -> PyResult<()> {
    Wrapper::of(this)?.set_wrapped(id!(__annotations__), value)
}

/// CPython: Objects/funcobject.c:1625 cm_get___annotate__
#[slot]
fn get_annotate(this: &Object) -> PyResult<Object> {
    Wrapper::of(this)?.get_wrapped(id!(__annotate__))
}

/// CPython: Objects/funcobject.c:1632 cm_set___annotate__
#[slot]
fn set_annotate(this: &Object, value: Option<&Object>) -> PyResult<()> {
    Wrapper::of(this)?.set_wrapped(id!(__annotate__), value)
}

/// CPython: Objects/funcobject.c:1561 cm_new
#[slot]
fn cm_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<ClassMethod> {
    Ref::with_type(
        cls,
        ClassMethod { callable: none().into(), attributes: AttributePlace::default() },
    )
}

/// CPython: Objects/funcobject.c:1546 cm_descr_get
#[slot]
fn cm_descr_get(
    this: &ClassMethod,
    instance: Option<&Object>,
    owner: Option<&Object>,
) -> Ref<Method> {
    let owner = owner.cloned().unwrap_or_else(|| instance.map(Object::ty).into());
    Method::new(this.callable.get(), owner)
}

/// Makes a method receive the class, and not the instance, as its first argument.
///
/// It can be called on either, and is given the class through which it was found.
///
/// CPython: Objects/funcobject.c:1681 PyClassMethod_Type
#[builtin_type(ClassMethod)]
pub static CLASSMETHOD_TYPE: BuiltinType = TypeSpec {
    name: "classmethod",
    basicsize: 32,
    flags: BASETYPE | HAVE_GC,
    has_dict: true,
    dictoffset: 24,
    signature: "(function, /)",
    tp_repr: wrapper_repr,
    tp_descr_get: cm_descr_get,
    tp_init: wrapper_init,
    tp_new: cm_new,
    methods: [class_getitem],
    members: [readonly("__func__", callable), readonly("__wrapped__", callable)],
    getset: [
        ("__isabstractmethod__", get_is_abstract),
        ("__dict__", generic_get_dict, generic_set_dict),
        ("__annotations__", get_annotations, set_annotations),
        ("__annotate__", get_annotate, set_annotate),
    ],
};

/// CPython: Objects/funcobject.c:1805 sm_new
#[slot]
fn sm_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<StaticMethod> {
    Ref::with_type(
        cls,
        StaticMethod { callable: none().into(), attributes: AttributePlace::default() },
    )
}

/// CPython: Objects/funcobject.c:1792 sm_descr_get
#[slot]
fn sm_descr_get(
    this: &StaticMethod,
    _instance: Option<&Object>,
    _owner: Option<&Object>,
) -> Object {
    this.callable.get()
}

/// CPython: Objects/funcobject.c:1836 sm_call
#[slot]
fn sm_call(this: &StaticMethod, args: Args<'_>) -> PyResult<Object> {
    check_recursion(" while calling a Python object")?;
    this.callable.get().vectorcall(args)
}

/// Makes a method receive neither the instance nor the class, whichever it is called on.
///
/// CPython: Objects/funcobject.c:1929 PyStaticMethod_Type
#[builtin_type(StaticMethod)]
pub static STATICMETHOD_TYPE: BuiltinType = TypeSpec {
    name: "staticmethod",
    basicsize: 32,
    flags: BASETYPE | HAVE_GC,
    has_dict: true,
    dictoffset: 24,
    signature: "(function, /)",
    tp_repr: wrapper_repr,
    tp_call: sm_call,
    tp_descr_get: sm_descr_get,
    tp_init: wrapper_init,
    tp_new: sm_new,
    methods: [class_getitem],
    members: [readonly("__func__", callable), readonly("__wrapped__", callable)],
    getset: [
        ("__isabstractmethod__", get_is_abstract),
        ("__dict__", generic_get_dict, generic_set_dict),
        ("__annotations__", get_annotations, set_annotations),
        ("__annotate__", get_annotate, set_annotate),
    ],
};
