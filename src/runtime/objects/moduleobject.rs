//! Modules.
//!
//! A native module keeps its state in statics, so there is no per-module state, and one way of
//! making it: [`Module::from_def`] and then `exec_def`.

use crate::declare::MethodDef;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::object::generic_get_optional_attr;
use crate::os;
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::{import, sysmodule};

/// CPython: Include/internal/pycore_moduleobject.h:19 PyModuleObject
pub struct Module {
    /// Also the managed `__dict__`.
    pub dict: Ref<Dict>,
    def: Cell<Option<&'static ModuleDef>>,
    is_executed: Cell<bool>,
    /// The name that it was made with, for `-v` to report.
    first_name: Field<Option<Ref<Str>>>,
    /// Is never visited, so that the dict is listed once.
    attributes: AttributePlace,
}

impl Trace for Module {
    const ATTRIBUTE_PLACE: Option<fn(&Self) -> &AttributePlace> = Some(|this| &this.attributes);

    /// CPython: Objects/moduleobject.c:1147 module_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.dict.traverse(visit);
    }
}

impl Drop for Module {
    /// CPython: Objects/moduleobject.c:821 module_dealloc
    fn drop(&mut self) {
        if let Some(name) = self.first_name.get().filter(|_| config().verbose > 0) {
            sysmodule::write_stderr(format_args!("# destroy {name}\n"));
        }
    }
}

impl Module {
    /// CPython: Objects/moduleobject.c:91 new_module_notrack
    fn with_type(cls: &Ref<Type>) -> Ref<Module> {
        let payload = Self {
            dict: Dict::new(),
            def: Cell::new(None),
            is_executed: Cell::new(false),
            first_name: Field::new(None),
            attributes: AttributePlace::default(),
        };
        let module = Ref::with_type(cls, payload);
        if let Some(managed) = module.as_object().managed() {
            managed.dict().set(Some(module.dict.clone()));
        }
        module
    }

    /// CPython: Objects/moduleobject.c:128 PyModule_NewObject
    pub fn new(name: &Ref<Str>) -> PyResult<Ref<Module>> {
        let module = Self::with_type(MODULE_TYPE.get());
        module_init(&module, name, &none())?;
        Ok(module)
    }

    /// Makes a native module with its functions and docstring. `exec_def` finishes it.
    ///
    /// CPython: Objects/moduleobject.c:269 PyModule_FromDefAndSpec2
    pub fn from_def(def: &'static ModuleDef, name: &Ref<Str>) -> PyResult<Ref<Module>> {
        let module = Self::new(name)?;
        module.def.set(Some(def));
        module.add_functions(def.methods)?;
        for function in def.unimplemented {
            module.add(function, BuiltinFunction::unimplemented(def.name, function))?;
        }
        module.dict.set(id!(__doc__), def.item.docstring())?;
        Ok(module)
    }

    /// CPython: Objects/moduleobject.c:703 PyModule_GetDef
    pub fn def(&self) -> Option<&'static ModuleDef> {
        self.def.get()
    }

    /// CPython: Python/modsupport.c:616 PyModule_Add
    pub fn add(&self, name: &str, value: impl Into<Object>) -> PyResult<()> {
        self.dict.set(Str::interned(name), value.into())
    }

    /// CPython: Python/modsupport.c:646 PyModule_AddType
    pub fn add_type(&self, ty: &'static BuiltinType) -> PyResult<()> {
        self.dict.set(ty.get().short_name().intern(), ty)
    }

    fn text_attribute(&self, name: &Ref<Str>) -> Option<Ref<Str>> {
        self.dict.get_str(name)?.into_downcast().ok()
    }

    /// CPython: Objects/moduleobject.c:570 PyModule_GetNameObject
    pub fn name(&self) -> PyResult<Ref<Str>> {
        self.text_attribute(id!(__name__)).ok_or_else(|| error!(SystemError, "nameless module"))
    }

    /// CPython: Objects/moduleobject.c:611 _PyModule_GetFilenameObject
    pub fn filename(&self) -> Option<Ref<Str>> {
        self.text_attribute(id!(__file__))
    }
}

impl Ref<Module> {
    /// Adds the types of a native module and runs its `exec`, the first time only.
    ///
    /// CPython: Objects/moduleobject.c:463 PyModule_ExecDef
    pub fn exec_def(&self) -> PyResult<()> {
        let Some(def) = self.def().filter(|_| !self.is_executed.replace(true)) else {
            return Ok(());
        };
        for ty in def.hidden_types {
            ty.get();
        }
        def.types.iter().try_for_each(|ty| self.add_type(ty))?;
        def.exec.map_or(Ok(()), |exec| exec(self))
    }

    /// CPython: Objects/moduleobject.c:532 PyModule_AddFunctions
    pub fn add_functions(&self, functions: &'static [MethodDef]) -> PyResult<()> {
        let name = self.name()?;
        functions.iter().try_for_each(|def| {
            self.add(def.name, BuiltinFunction::new(def, Some(self.into()), Some(name.to_object())))
        })
    }
}

/// Sets a module's globals to `None`: first those with one leading underscore, and then all
/// others but `__builtins__`, which finalisers may still need.
///
/// CPython: Objects/moduleobject.c:731 _PyModule_ClearDict
pub fn clear_dict(dict: &Dict) {
    let passes: [fn(&Str) -> bool; 2] =
        [|name| name.starts_with("_") && !name.starts_with("__"), |name| *name != *"__builtins__"];
    for (pass, is_cleared) in (1..).zip(passes) {
        for (key, value) in dict.iter() {
            let was_set = !value.is_none();
            drop(value);
            let Some(name) = key.downcast::<Str>().filter(|name| was_set && is_cleared(name))
            else {
                continue;
            };
            if config().verbose > 1 {
                sysmodule::write_stderr_briefly(format_args!("#   clear[{pass}] {name}\n"));
            }
            if let Err(error) = dict.set(name, ()) {
                error
                    .write_unraisable(format_args!("Exception ignored while clearing module dict"));
            }
        }
    }
}

/// CPython: Objects/moduleobject.c:118 new_module
#[slot]
fn new_module(cls: &Ref<Type>, _args: Args<'_>) -> Ref<Module> {
    Module::with_type(cls)
}

/// CPython: Objects/moduleobject.c:66 module_init_dict
#[clinic(module(self, name, doc=None), init = MODULE_TYPE)]
fn module_init(this: &Module, name: &Ref<Str>, doc: &Object) -> PyResult<()> {
    this.dict.set(id!(__name__), name)?;
    this.dict.set(id!(__doc__), doc)?;
    this.first_name.set(name.as_object().downcast_exact::<Str>().cloned());
    [id!(__package__), id!(__loader__), id!(__spec__)]
        .into_iter()
        .try_for_each(|key| this.dict.set(key, ()))
}

/// CPython: Objects/moduleobject.c:848 module_repr
#[slot]
fn module_repr(this: &Object) -> PyResult<Object> {
    import::import_module("_frozen_importlib")?.call_attribute(id!(_module_repr), args![this])
}

fn has_true_attribute(object: &Object, name: &Ref<Str>) -> PyResult<bool> {
    object.get_optional_attr(name)?.map_or(Ok(false), |value| value.is_true())
}

/// CPython: Objects/moduleobject.c:858 _PyModuleSpec_IsInitializing
pub fn spec_is_initializing(spec: &Object) -> PyResult<bool> {
    has_true_attribute(spec, id!(_initializing))
}

/// CPython: Objects/moduleobject.c:876 _PyModuleSpec_IsUninitializedSubmodule
fn spec_is_importing_submodule(spec: &Object, name: &Ref<Str>) -> PyResult<bool> {
    let submodules = spec.get_optional_attr(id!(_uninitialized_submodules))?;
    submodules.map_or(Ok(false), |submodules| sequence::contains(&submodules, name.as_object()))
}

/// CPython: Objects/moduleobject.c:892 _PyModuleSpec_GetFileOrigin
pub fn spec_file_origin(spec: &Object) -> PyResult<Option<Ref<Str>>> {
    if !has_true_attribute(spec, id!(has_location))? {
        return Ok(None);
    }
    Ok(spec.get_optional_attr(id!(origin))?.and_then(|origin| origin.into_downcast().ok()))
}

/// The entry that start-up put at the front of `sys.path`: C's `config->sys_path_0`.
pub static SYS_PATH_0: Global<Field<Option<Ref<Str>>>> = Global::new(Field::new(None));

fn script_folder() -> Option<Ref<Str>> {
    match SYS_PATH_0.get()? {
        folder if folder.is_empty() => {
            Str::decode_fs(os::unistd::getcwd().ok()?.as_os_str().as_encoded_bytes()).ok()
        }
        folder => Some(folder),
    }
}

/// Whether the module at `origin` is in the script's own folder, where it can hide another.
///
/// CPython: Objects/moduleobject.c:923 _PyModule_IsPossiblyShadowing
pub fn is_possibly_shadowing(origin: Option<&Ref<Str>>) -> PyResult<bool> {
    let Some(origin) = origin.filter(|_| !config().safe_path) else { return Ok(false) };
    let package_file = "/__init__.py";
    let end = origin.len() - if origin.ends_with(package_file) { package_file.len() } else { 0 };
    let Some(separator) = origin.rfind_char('/'.into(), 0..end) else { return Ok(false) };
    Ok(script_folder().is_some_and(|folder| *folder == *origin.substring(0..separator)))
}

/// Whether `sys.stdlib_module_names` holds `name`.
pub fn is_stdlib_module_name(name: &Object) -> PyResult<bool> {
    let names = sysmodule::get_optional_attr(id!(stdlib_module_names));
    names.as_ref().and_then(Object::as_any_set).map_or(Ok(false), |names| names.contains(name))
}

/// Falls back on the module's own `__getattr__`, whose `AttributeError` is passed on.
///
/// CPython: Objects/moduleobject.c:987 _Py_module_getattro_impl
pub fn module_get_optional_attr(module: &Ref<Module>, name: &Ref<Str>) -> PyResult<Option<Object>> {
    if let Some(found) = generic_get_optional_attr(module.as_object(), name, Some(&module.dict))? {
        return Ok(Some(found));
    }
    let getattr = module.dict.get(id!(__getattr__).as_object())?;
    getattr.map(|getattr| getattr.call(args![name])).transpose()
}

/// CPython: Objects/moduleobject.c:1140 _Py_module_getattro
#[slot]
pub fn module_getattro(module: &Ref<Module>, name: &Ref<Str>) -> PyResult<Object> {
    match module_get_optional_attr(module, name)? {
        Some(found) => Ok(found),
        None => Err(error!(AttributeError, "{}", explain_missing(module, name)?)),
    }
}

/// Says that an attribute is missing, and why if a shadowed or circular import is likely.
#[cold]
fn explain_missing(module: &Module, name: &Ref<Str>) -> PyResult<Ref<Str>> {
    const CIRCULAR: &str = "(most likely due to a circular import)";
    let Some(module_name) = module.text_attribute(id!(__name__)) else {
        return try_format!("module has no attribute '{name}'");
    };
    let plain = str_format!("module '{module_name}' has no attribute '{name}'");
    let Some(spec) = module.dict.get(id!(__spec__).as_object())? else { return Ok(plain) };
    let origin = spec_file_origin(&spec)?;
    let is_shadowing = is_possibly_shadowing(origin.as_ref())?;
    if let Some(origin) = &origin
        && is_shadowing
        && is_stdlib_module_name(module_name.as_object())?
    {
        return try_format!(
            "{plain} (consider renaming '{origin}' since it has the same name as the standard \
             library module named '{module_name}' and prevents importing that standard library \
             module)"
        );
    }
    Ok(match (spec_is_initializing(&spec)?, origin) {
        (true, Some(origin)) if is_shadowing => str_format!(
            "{plain} (consider renaming '{origin}' if it has the same name as a library you \
             intended to import)"
        ),
        (true, Some(origin)) => str_format!(
            "partially initialized module '{module_name}' from '{origin}' has no attribute \
             '{name}' {CIRCULAR}"
        ),
        (true, None) => str_format!("partially initialized {plain} {CIRCULAR}"),
        (false, _) if spec_is_importing_submodule(&spec, name)? => {
            str_format!("cannot access submodule '{name}' of module '{module_name}' {CIRCULAR}")
        }
        (false, _) => plain,
    })
}

/// The `__dict__` attribute, which a subclass may have replaced.
///
/// CPython: Objects/moduleobject.c:1218 module_get_dict
fn module_get_dict(module: &Object) -> PyResult<Ref<Dict>> {
    let dict = module.get_attr(id!(__dict__))?.into_downcast();
    dict.map_err(|_| type_error!("<module>.__dict__ is not a dictionary"))
}

/// Lists the module's names, or calls the `__dir__` function that it defines.
///
/// CPython: Objects/moduleobject.c:1187 module_dir
#[clinic(__dir__(self))]
fn module_dir(this: &Object) -> PyResult<Object> {
    let dict = module_get_dict(this)?;
    dict.get(id!(__dir__).as_object())?.map_or_else(|| Ok(dict.keys().into()), |dir| dir.call(&[]))
}

/// CPython: Objects/moduleobject.c:1233 module_get_annotate
#[slot]
fn module_get_annotate(this: &Object) -> PyResult<Object> {
    module_get_dict(this)?.set_default(id!(__annotate__).as_object(), &none())
}

/// CPython: Objects/moduleobject.c:1254 module_set_annotate
#[slot]
fn module_set_annotate(this: &Object, value: Option<&Object>) -> PyResult<()> {
    let annotate = value.ok_or_else(|| type_error!("cannot delete __annotate__ attribute"))?;
    let dict = module_get_dict(this)?;
    if !annotate.is_none() && !annotate.is_callable() {
        return Err(type_error!("__annotate__ must be callable or None"));
    }
    dict.set(id!(__annotate__), annotate)?;
    if !annotate.is_none() {
        dict.pop(id!(__annotations__).as_object())?;
    }
    Ok(())
}

/// The annotations that the `__annotate__` of a module or class gives. It may be `None`.
pub(crate) fn call_annotate(annotate: &Object) -> PyResult<Object> {
    const FORMAT_VALUE: i32 = 1;
    if !annotate.is_callable() {
        return Ok(Dict::new().into());
    }
    let annotations = annotate.call(args![FORMAT_VALUE])?;
    if !annotations.is_instance::<Dict>() {
        let found = annotations.type_name();
        return Err(type_error!("__annotate__ returned non-dict of type '{found:.100}'"));
    }
    Ok(annotations)
}

/// CPython: Objects/moduleobject.c:1288 module_get_annotations
#[slot]
fn module_get_annotations(this: &Ref<Module>) -> PyResult<Object> {
    let dict = module_get_dict(this.as_object())?;
    if let Some(annotations) = dict.get(id!(__annotations__).as_object())? {
        return Ok(annotations);
    }
    let is_initializing = spec_is_initializing(&this.dict.get(id!(__spec__).as_object())?.into())?;
    let annotations = call_annotate(&dict.get(id!(__annotate__).as_object())?.into())?;
    // A module that is still running may annotate more names.
    if !is_initializing {
        dict.set(id!(__annotations__), &annotations)?;
    }
    Ok(annotations)
}

/// CPython: Objects/moduleobject.c:1359 module_set_annotations
#[slot]
fn module_set_annotations(this: &Object, value: Option<&Object>) -> PyResult<()> {
    let (dict, key) = (module_get_dict(this)?, id!(__annotations__));
    match value {
        Some(annotations) => dict.set(key, annotations)?,
        None if dict.pop(key.as_object())?.is_some() => {}
        None => return Err(error!(AttributeError, "{key}")),
    }
    dict.pop(id!(__annotate__).as_object()).map(drop)
}

/// A namespace of the kind that `import` gives.
///
/// `name` is a string. `doc` becomes the module's `__doc__`, and can be anything.
///
/// CPython: Objects/moduleobject.c:1399 PyModule_Type
#[builtin_type(Module)]
pub static MODULE_TYPE: BuiltinType = TypeSpec {
    name: "module",
    basicsize: 56,
    flags: HAVE_GC | BASETYPE,
    has_dict: true,
    has_weaklist: true,
    weaklistoffset: 40,
    tp_repr: module_repr,
    tp_getattro: module_getattro,
    tp_init: module_init,
    tp_new: new_module,
    methods: [module_dir],
    members: [readonly("__dict__", dict)],
    getset: [
        ("__annotations__", module_get_annotations, module_set_annotations),
        ("__annotate__", module_get_annotate, module_set_annotate),
    ],
};
