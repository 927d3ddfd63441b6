//! Functions written in Python, and the `classmethod` and `staticmethod` that wrap them.
//!
//! Function watchers and the cache from versions to functions serve only the C API and tier two,
//! and are left out.

mod attributes;
mod wrappers;

pub use wrappers::{CLASSMETHOD_TYPE, ClassMethod, STATICMETHOD_TYPE, StaticMethod};

use self::attributes::*;
use crate::objects::cellobject::CellObject;
use crate::objects::classobject::Method;
use crate::objects::codeobject::{Code, CodeFlags};
use crate::objects::object::{generic_get_dict, generic_set_dict};
use crate::prelude::*;
use crate::python::{ceval, sysmodule};

/// The fields are in the order in which `func_clear` lets go of them.
///
/// CPython: Include/cpython/funcobject.h:36 PyFunctionObject
pub struct Function {
    pub globals: Ref<Dict>,
    pub builtins: Object,
    pub module: Field<Option<Object>>,
    pub defaults: Field<Option<Ref<Tuple>>>,
    pub kwdefaults: Field<Option<Ref<Dict>>>,
    pub doc: Field<Option<Object>>,
    attributes: AttributePlace,
    pub closure: Field<Option<Ref<Tuple>>>,
    /// A dict, or a flat tuple of names and values that is made into one on first use.
    pub annotations: Field<Option<Object>>,
    pub annotate: Field<Option<Object>>,
    pub type_params: Field<Option<Object>>,
    pub name: Field<Ref<Str>>,
    pub qualname: Field<Ref<Str>>,
    pub code: Field<Ref<Code>>,
    /// The code's version, until the code or the defaults are replaced. Zero is no version.
    pub version: Cell<u32>,
}

impl Trace for Function {
    const ATTRIBUTE_PLACE: Option<fn(&Self) -> &AttributePlace> = Some(|this| &this.attributes);

    /// CPython: Objects/funcobject.c:1257 func_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.code.traverse(visit);
        self.globals.traverse(visit);
        self.builtins.traverse(visit);
        self.module.traverse(visit);
        self.defaults.traverse(visit);
        self.kwdefaults.traverse(visit);
        self.doc.traverse(visit);
        self.name.traverse(visit);
        self.attributes.traverse(visit);
        self.closure.traverse(visit);
        self.annotations.traverse(visit);
        self.annotate.traverse(visit);
        self.type_params.traverse(visit);
        self.qualname.traverse(visit);
    }

    /// CPython: Objects/funcobject.c:1196 func_clear
    fn clear_references(&self) {
        self.module.set(None);
        self.defaults.set(None);
        self.kwdefaults.set(None);
        self.doc.set(None);
        self.closure.set(None);
        self.annotations.set(None);
        self.annotate.set(None);
        self.type_params.set(None);
    }
}

impl Function {
    /// Makes a function as a `def` statement does, before it is given defaults or a closure.
    ///
    /// CPython: Objects/funcobject.c:148 PyFunction_NewWithQualName
    pub fn new(code: Ref<Code>, globals: Ref<Dict>) -> PyResult<Ref<Function>> {
        let has_doc = code.flags.contains(CodeFlags::HAS_DOCSTRING);
        let doc = code.consts.first().filter(|doc| has_doc && doc.is_instance::<Str>()).cloned();
        let (module, version) = (globals.get(id!(__name__).as_object())?, code.version);
        let builtins = ceval::builtins_from_globals(&globals)?;
        let function = Self::bare(code, globals, builtins);
        if doc.is_some() {
            function.doc.set(doc);
        }
        function.module.set(module);
        function.version.set(version);
        Ok(function)
    }

    /// Makes the function through which `exec` and `eval` run a code object.
    ///
    /// CPython: Objects/funcobject.c:107 _PyFunction_FromConstructor
    pub fn from_constructor(
        code: Ref<Code>,
        globals: Ref<Dict>,
        builtins: Object,
        closure: Option<Ref<Tuple>>,
    ) -> Ref<Function> {
        let function = Self::bare(code, globals, builtins);
        function.module.set(function.globals.get_str(id!(__name__)));
        function.qualname.set(function.name.get());
        function.closure.set(closure);
        function
    }

    #[inline]
    fn bare(code: Ref<Code>, globals: Ref<Dict>, builtins: Object) -> Ref<Function> {
        Ref::new(Self {
            name: Field::new(code.name.clone()),
            qualname: Field::new(code.qualname.clone()),
            code: Field::new(code),
            globals,
            builtins,
            defaults: Field::new(None),
            kwdefaults: Field::new(None),
            closure: Field::new(None),
            doc: Field::new(Some(none())),
            attributes: AttributePlace::default(),
            module: Field::new(None),
            annotations: Field::new(None),
            annotate: Field::new(None),
            type_params: Field::new(None),
            version: Cell::new(0),
        })
    }

    /// Makes every specialised call of this function fall back to the general one.
    ///
    /// CPython: Objects/funcobject.c:326 func_clear_version
    fn clear_version(&self) {
        self.version.set(0);
    }
}

/// Gives `None` for Python's `None`, and `complaint` for anything else that is not a `T`.
fn optional<T: Payload + ?Sized>(
    value: Option<&Object>,
    complaint: &str,
) -> PyResult<Option<Ref<T>>> {
    let check =
        |value: &Object| value.downcast().cloned().ok_or_else(|| type_error!("{complaint}"));
    value.filter(|value| !value.is_none()).map(check).transpose()
}

/// CPython: Objects/funcobject.c:1117 func_new_impl
#[clinic(
    function(code, globals, name=None, argdefs=None, closure=None, kwdefaults=None),
    new = FUNCTION_TYPE
)]
fn func_new(
    code: &Ref<Code>,
    globals: &Ref<Dict>,
    name: Option<&Object>,
    defaults: Option<&Object>,
    closure: Option<&Object>,
    kwdefaults: Option<&Object>,
) -> PyResult<Ref<Function>> {
    let name = optional::<Str>(name, "arg 3 (name) must be None or string")?;
    let defaults = optional(defaults, "arg 4 (defaults) must be None or tuple")?;
    if closure.is_none() && code.nfreevars > 0 {
        return Err(type_error!("arg 5 (closure) must be tuple"));
    }
    let closure = optional::<Tuple>(closure, "arg 5 (closure) must be None or tuple")?;
    let kwdefaults = optional(kwdefaults, "arg 6 (kwdefaults) must be None or dict")?;

    let cells = closure.as_ref().map_or(&[][..], |cells| cells);
    if cells.len() != code.nfreevars {
        let (name, needed, given) = (&code.name, code.nfreevars, cells.len());
        return Err(value_error!("{name} requires closure of length {needed}, not {given}"));
    }
    if let Some(other) = cells.iter().find(|cell| !cell.is_instance::<CellObject>()) {
        return Err(type_error!("arg 5 (closure) expected cell, found {}", other.type_name()));
    }
    sysmodule::audit("function.__new__", || (code,))?;

    let function = Function::new(code.clone(), globals.clone())?;
    // A version promises the defaults and globals that go with the code's own `def` statement.
    function.clear_version();
    if let Some(name) = name {
        function.name.set(name);
    }
    function.defaults.set(defaults);
    function.closure.set(closure);
    function.kwdefaults.set(kwdefaults);
    Ok(function)
}

/// CPython: Objects/funcobject.c:1249 func_repr
#[slot]
fn func_repr(this: &Ref<Function>) -> Ref<Str> {
    str_format!("<function {} at {:#x}>", this.qualname.get(), this.as_object().address())
}

#[slot]
fn func_call(this: &Ref<Function>, args: Args<'_>) -> PyResult<Object> {
    ceval::call_function(this, args)
}

/// CPython: Objects/funcobject.c:1279 func_descr_get
#[slot]
fn func_descr_get(this: &Object, instance: Option<&Object>, _owner: Option<&Object>) -> Object {
    match instance.filter(|instance| !instance.is_none()) {
        Some(instance) => Method::new(this.clone(), instance.clone()).into(),
        None => this.clone(),
    }
}

/// A code object together with the globals, defaults and closure that it runs with.
///
/// CPython: Objects/funcobject.c:1287 PyFunction_Type
#[builtin_type(Function, tag = FUNCTION)]
pub static FUNCTION_TYPE: BuiltinType = TypeSpec {
    name: "function",
    basicsize: 152,
    flags: HAVE_GC | HAVE_VECTORCALL | METHOD_DESCRIPTOR,
    has_dict: true,
    has_weaklist: true,
    dictoffset: 88,
    weaklistoffset: 96,
    tp_repr: func_repr,
    tp_call: func_call,
    tp_descr_get: func_descr_get,
    tp_new: func_new,
    members: [
        readonly("__closure__", closure),
        readonly("__globals__", globals),
        readonly("__builtins__", builtins),
    ],
    getset: [
        ("__code__", func_get_code, func_set_code),
        ("__defaults__", func_get_defaults, func_set_defaults),
        ("__kwdefaults__", func_get_kwdefaults, func_set_kwdefaults),
        ("__annotations__", func_get_annotations, func_set_annotations),
        ("__annotate__", func_get_annotate, func_set_annotate),
        ("__dict__", generic_get_dict, generic_set_dict),
        ("__doc__", func_get_doc, func_set_doc),
        ("__module__", func_get_module, func_set_module),
        ("__name__", func_get_name, func_set_name),
        ("__qualname__", func_get_qualname, func_set_qualname),
        ("__type_params__", func_get_type_params, func_set_type_params),
    ],
};
