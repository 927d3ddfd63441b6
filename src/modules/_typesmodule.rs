//! The module `_types`.

use pyspec_runtime::objects::{
    capsule, cellobject, classobject, codeobject, descrobject, frameobject, funcobject,
    genericaliasobject, genobject, methodobject, moduleobject, namespaceobject, object,
    sliceobject, unionobject,
};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::traceback;

static TYPES: [(&str, &BuiltinType); 27] = [
    ("AsyncGeneratorType", &genobject::ASYNC_GENERATOR_TYPE),
    ("BuiltinFunctionType", &methodobject::BUILTIN_FUNCTION_TYPE),
    ("BuiltinMethodType", &methodobject::BUILTIN_FUNCTION_TYPE),
    ("CapsuleType", &capsule::CAPSULE_TYPE),
    ("CellType", &cellobject::CELL_TYPE),
    ("ClassMethodDescriptorType", &descrobject::CLASSMETHOD_DESCRIPTOR_TYPE),
    ("CodeType", &codeobject::CODE_TYPE),
    ("CoroutineType", &genobject::COROUTINE_TYPE),
    ("EllipsisType", &sliceobject::ELLIPSIS_TYPE),
    ("FrameType", &frameobject::FRAME_TYPE),
    ("FunctionType", &funcobject::FUNCTION_TYPE),
    ("GeneratorType", &genobject::GENERATOR_TYPE),
    ("GenericAlias", &genericaliasobject::GENERIC_ALIAS_TYPE),
    ("GetSetDescriptorType", &descrobject::GETSET_DESCRIPTOR_TYPE),
    ("LambdaType", &funcobject::FUNCTION_TYPE),
    ("MappingProxyType", &descrobject::MAPPING_PROXY_TYPE),
    ("MemberDescriptorType", &descrobject::MEMBER_DESCRIPTOR_TYPE),
    ("MethodDescriptorType", &descrobject::METHOD_DESCRIPTOR_TYPE),
    ("MethodType", &classobject::METHOD_TYPE),
    ("MethodWrapperType", &descrobject::METHOD_WRAPPER_TYPE),
    ("ModuleType", &moduleobject::MODULE_TYPE),
    ("NoneType", &object::NONE_TYPE),
    ("NotImplementedType", &object::NOT_IMPLEMENTED_TYPE),
    ("SimpleNamespace", &namespaceobject::NAMESPACE_TYPE),
    ("TracebackType", &traceback::TRACEBACK_TYPE),
    ("UnionType", &unionobject::UNION_TYPE),
    ("WrapperDescriptorType", &descrobject::WRAPPER_DESCRIPTOR_TYPE),
];

/// CPython: Modules/_typesmodule.c:10 _types_exec
fn types_exec(module: &Ref<Module>) -> PyResult<()> {
    TYPES.iter().try_for_each(|&(name, ty)| module.add(name, ty))
}

/// The built-in types that have no name in builtins.
#[builtin_module]
pub static TYPES_MODULE: ModuleDef = ModuleDef { name: "_types", exec: types_exec };
