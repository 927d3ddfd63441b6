//! The two halves of an `import` statement.

use crate::declare::Declared;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::moduleobject;
use crate::prelude::*;
use crate::python::bltinmodule::builtin_import;
use crate::python::frame::InterpreterFrame;
use crate::python::import;

/// CPython: Python/ceval.c:3118 _PyEval_ImportName
pub(crate) fn import_name(
    frame: &InterpreterFrame,
    name: &Ref<Str>,
    fromlist: &Object,
    level: &Object,
) -> PyResult<Object> {
    let function = mapping::get_optional_item(frame.builtins(), id!(__import__).as_object())?
        .ok_or_else(|| error!(ImportError, "__import__ not found"))?;
    let globals = frame.globals().as_object();
    if is_builtin::<builtin_import>(&function) {
        let level = level.to_i32()?;
        return import::import_module_level(name.as_object(), Some(globals), Some(fromlist), level);
    }
    function.call(args![name, globals, frame.locals.get(), fromlist, level])
}

/// Whether `object` is the built-in function `D`.
#[inline(always)]
pub(crate) fn is_builtin<D: Declared>(object: &Object) -> bool {
    object.downcast::<BuiltinFunction>().is_some_and(|function| function.is_function::<D>())
}

/// A submodule that is in `sys.modules` counts, so that circular imports can work.
///
/// CPython: Python/ceval.c:3157 _PyEval_ImportFrom
pub(crate) fn import_from(module: &Object, name: &Ref<Str>) -> PyResult<Object> {
    if let Some(value) = module.get_optional_attr(name)? {
        return Ok(value);
    }
    let module_name = module.get_optional_attr(id!(__name__))?.filter(Object::is_instance::<Str>);
    if let Some(package) = module_name.as_ref().and_then(Object::downcast::<Str>)
        && let Some(submodule) = import::get_module(&str_format!("{package}.{name}").into())?
    {
        return Ok(submodule);
    }
    let shown = module_name.clone().unwrap_or_else(|| "<unknown module name>".into());
    let (source, origin) = describe_source(module, &shown)?;
    let message = str_format!("cannot import name {} from {source}", name.as_object().repr()?);
    let (module_name, origin) = (module_name.as_ref(), origin.as_ref().map(Ref::as_object));
    Err(PyErr::import_error(
        &exc::ImportError,
        message,
        module_name,
        origin,
        Some(name.as_object()),
    ))
}

/// Says where a name was looked for and why it may be missing. Also returns the module's file.
fn describe_source(module: &Object, name: &Object) -> PyResult<(String, Option<Ref<Str>>)> {
    let Some(spec) = module.get_optional_attr(id!(__spec__))? else {
        return Ok((format!("{} (unknown location)", name.repr()?), None));
    };
    let origin = moduleobject::spec_file_origin(&spec)?;
    let shadows = moduleobject::is_possibly_shadowing(origin.as_ref())?;
    let shadows_stdlib = shadows && moduleobject::is_stdlib_module_name(name)?;
    let origin = origin.or_else(|| module.downcast::<Module>()?.filename());
    let is_initializing = !shadows_stdlib && moduleobject::spec_is_initializing(&spec)?;

    let name = name.repr()?;
    let circular =
        format!("partially initialized module {name} (most likely due to a circular import)");
    let source = match &origin {
        Some(file) if shadows_stdlib => format!(
            "{name} (consider renaming {} since it has the same name as the standard library \
             module named {name} and prevents importing that standard library module)",
            file.as_object().repr()?
        ),
        Some(file) if is_initializing && shadows => format!(
            "{name} (consider renaming {} if it has the same name as a library you intended to \
             import)",
            file.as_object().repr()?
        ),
        Some(file) if is_initializing => format!("{circular} ({})", file.as_object().str()?),
        Some(file) => format!("{name} ({})", file.as_object().str()?),
        None if is_initializing => circular,
        None => format!("{name} (unknown location)"),
    };
    Ok((source, origin))
}
