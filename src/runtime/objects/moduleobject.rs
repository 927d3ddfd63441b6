//! Modules.

use crate::prelude::*;

#[derive(Trace)]
pub struct Module {
    /// Also the managed `__dict__`.
    pub dict: Ref<Dict>,
}

impl Module {
    pub fn new(name: &Ref<Str>) -> PyResult<Ref<Module>> {
        todo!()
    }
    /// `PyModule_Add`.
    pub fn add(&self, name: &str, value: impl Into<Object>) -> PyResult<()> {
        todo!()
    }
}

#[builtin_type(Module)]
pub static MODULE_TYPE: BuiltinType = TypeSpec { name: "module" };

impl Module {
    /// `PyModule_GetNameObject`.
    pub fn name(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
    /// `_PyModule_GetFilenameObject`.
    pub fn filename(&self) -> Option<Ref<Str>> {
        todo!()
    }
    /// `PyModule_AddType`.
    pub fn add_type(&self, ty: &'static BuiltinType) -> PyResult<()> {
        todo!()
    }
    /// `PyModule_GetDef`.
    pub fn def(&self) -> Option<&'static ModuleDef> {
        todo!()
    }
    /// Makes the module with its functions and docstring. `exec_def` finishes it.
    pub fn from_def(def: &'static ModuleDef, name: &Ref<Str>) -> PyResult<Ref<Module>> {
        todo!()
    }
}
impl Ref<Module> {
    /// `PyModule_ExecDef`: adds the types and runs `exec`, the first time only.
    pub fn exec_def(&self) -> PyResult<()> {
        todo!()
    }
    pub fn add_functions(&self, functions: &'static [crate::declare::MethodDef]) -> PyResult<()> {
        todo!()
    }
}
/// `_PyModule_ClearDict`.
pub fn clear_dict(dict: &Dict) {
    todo!()
}
pub fn spec_is_initializing(spec: &Object) -> PyResult<bool> {
    todo!()
}
pub fn spec_file_origin(spec: &Object) -> PyResult<Option<Ref<Str>>> {
    todo!()
}
pub fn is_possibly_shadowing(origin: Option<&Ref<Str>>) -> PyResult<bool> {
    todo!()
}
/// Whether `sys.stdlib_module_names` holds `name`.
pub fn is_stdlib_module_name(name: &Object) -> PyResult<bool> {
    todo!()
}
#[slot]
pub fn module_getattro(module: &Ref<Module>, name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
