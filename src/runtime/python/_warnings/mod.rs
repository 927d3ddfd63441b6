//! Issuing warnings, and the `_warnings` module.
//!
//! The filters live here until the library's `warnings` is imported. From then on its attributes
//! are read afresh for each warning, so that a program can replace them.

mod filters;
mod show;

use std::{fmt, iter};

use self::filters::{LOCK, State};
use crate::kernel::FrameRef;
use crate::prelude::*;
use crate::python::choices;
use crate::python::errors::Catch;
use crate::python::{ceval, import, pystate, sysmodule};

/// An attribute of the `warnings` module, if that has been imported or `may_import`.
///
/// CPython: Python/_warnings.c:211 get_warnings_attr
fn warnings_attr(name: &Ref<Str>, may_import: bool) -> PyResult<Option<Object>> {
    let module_name = id!(warnings).as_object();
    let module = if may_import && !pystate::is_finalizing() {
        import::import(module_name).catch(&exc::ImportError)?
    } else if import::modules().is_some() {
        import::get_module(module_name)?
    } else {
        None
    };
    module.map_or(Ok(None), |module| module.get_optional_attr(name))
}

/// The place that a warning is blamed on.
struct Origin {
    filename: Ref<Str>,
    lineno: i32,
    /// Python's `None` for a module that is being torn down, whose warnings are dropped.
    module: Object,
    /// The `__warningregistry__`: what has been shown already.
    registry: Option<Object>,
    source_line: Option<Object>,
}

impl Origin {
    /// Without a module, the file name stands for one.
    ///
    /// CPython: Python/_warnings.c:618 normalize_module
    fn new(
        filename: &Ref<Str>,
        lineno: i32,
        module: Option<&Object>,
        registry: Option<&Object>,
    ) -> Self {
        let module = module.cloned().unwrap_or_else(|| match filename.len() {
            0 => "<unknown>".into(),
            length if filename.ends_with(".py") => filename.substring(0..length - 3).into(),
            _ => filename.into(),
        });
        let registry = registry.filter(|registry| !registry.is_none()).cloned();
        Self { filename: filename.clone(), lineno, module, registry, source_line: None }
    }

    /// CPython: Python/_warnings.c:1025 setup_context
    fn from_stack(stack_level: isize, skipped_prefixes: &[&Ref<Str>]) -> PyResult<Self> {
        let (globals, filename, lineno) = match blamed_frame(stack_level, skipped_prefixes) {
            Some(frame) => (
                frame.globals().clone(),
                frame.code.filename.get(),
                frame.line_number().unwrap_or(-1),
            ),
            None => (sysmodule::dict().unwrap_or_else(Dict::new), Str::new("<sys>"), 0),
        };
        let name = id!(__warningregistry__).as_object();
        let registry = globals.set_default(name, Dict::new().as_object())?;
        let module = globals.get(id!(__name__).as_object())?;
        let module = module.filter(|name| name.is_none() || name.is_instance::<Str>());
        let module = module.unwrap_or_else(|| "<string>".into());
        Ok(Self::new(&filename, lineno, Some(&module), Some(&registry)))
    }
}

/// CPython: Python/_warnings.c:944 is_internal_filename
fn is_import_machinery(filename: &Str) -> bool {
    filename.contains(id!(importlib)) && filename.contains(id!(_bootstrap))
}

/// The frame that is `stack_level` up, counting from one. The frames of the import machinery do
/// not count, unless it is that which warns.
///
/// CPython: Python/_warnings.c:1008 next_external_frame
fn blamed_frame(stack_level: isize, skipped_prefixes: &[&Ref<Str>]) -> Option<FrameRef> {
    let innermost = ceval::current_frame()?;
    let counts_all = is_import_machinery(&innermost.code.filename.get());
    let is_external = |frame: &FrameRef| {
        let filename = frame.code.filename.get();
        let is_prefix =
            |prefix: &&Ref<Str>| filename.code_points().take(prefix.len()).eq(prefix.code_points());
        !is_import_machinery(&filename) && !skipped_prefixes.iter().any(is_prefix)
    };
    if stack_level <= 1 {
        return Some(innermost);
    }
    iter::successors(innermost.caller(), |frame| frame.caller())
        .filter(|frame| counts_all || is_external(frame))
        .nth(stack_level as usize - 2)
}

/// A warning on its way through the filters.
struct Warning<'a> {
    /// An instance of the category.
    message: Object,
    text: Object,
    category: Object,
    origin: &'a Origin,
    /// The object that a `ResourceWarning` is about.
    source: Option<&'a Object>,
}

/// Shows, ignores or raises a warning. `message` is its text, or an instance of its category.
///
/// CPython: Python/_warnings.c:793 warn_explicit
fn issue(
    category: &Object,
    message: &Object,
    origin: &Origin,
    source: Option<&Object>,
) -> PyResult<()> {
    if origin.module.is_none() {
        return Ok(());
    }
    let registry = origin.registry.as_ref().map(|registry| {
        registry.downcast().ok_or_else(|| type_error!("'registry' must be a dict or None"))
    });
    let registry = registry.transpose()?;
    filters::with_lock(|| {
        let (message, text, category) = if is_warning(message)? {
            (message.clone(), message.str()?.into(), message.ty().into())
        } else {
            (category.call(args![message])?, message.clone(), category.clone())
        };
        let warning = Warning { message, text, category, origin, source };
        if warning.passes_filters(registry)? { warning.show() } else { Ok(()) }
    })
}

fn is_warning(message: &Object) -> PyResult<bool> {
    message.isinstance(exc::Warning.get().as_object())
}

/// CPython: Python/_warnings.c:1378 _PyErr_WarnFormatV
fn warn_about(
    source: Option<&Object>,
    category: &'static BuiltinType,
    stack_level: isize,
    message: fmt::Arguments<'_>,
) -> PyResult<()> {
    let message = choices::message(Str::from_format(message)).into();
    issue(category.get().as_object(), &message, &Origin::from_stack(stack_level, &[])?, source)
}

/// CPython: Python/_warnings.c:1395 PyErr_WarnFormat
pub fn warn(
    category: &'static BuiltinType,
    stack_level: isize,
    message: fmt::Arguments<'_>,
) -> PyResult<()> {
    warn_about(None, category, stack_level, message)
}

/// CPython: Python/_warnings.c:1421 PyErr_ResourceWarning
pub fn resource_warning(
    source: &Object,
    stack_level: isize,
    message: fmt::Arguments<'_>,
) -> PyResult<()> {
    warn_about(Some(source), &exc::ResourceWarning, stack_level, message)
}

/// CPython: Python/_warnings.c:1460 PyErr_WarnExplicitObject
pub fn warn_explicit(
    category: &'static BuiltinType,
    message: &Ref<Str>,
    filename: &Ref<Str>,
    lineno: i32,
    module: Option<&Object>,
    registry: Option<&Object>,
) -> PyResult<()> {
    let origin = Origin::new(filename, lineno, module, registry);
    issue(category.get().as_object(), message.as_object(), &origin, None)
}

/// CPython: Python/_warnings.c:1559 _PyErr_WarnUnawaitedAgenMethod
pub fn warn_unawaited_agen_method(generator: &Object, qualname: &Ref<Str>, method: &str) {
    let warned = qualname.as_object().repr().and_then(|name| {
        let message = format_args!("coroutine method '{method}' of {name} was never awaited");
        warn_about(Some(generator), &exc::RuntimeWarning, 1, message)
    });
    if let Err(error) = warned {
        error.write_unraisable_about(
            "Exception ignored while finalizing async generator",
            generator,
        );
    }
}

/// Prefers the library's way, which can show where the coroutine was made.
///
/// CPython: Python/_warnings.c:1574 _PyErr_WarnUnawaitedCoroutine
pub fn warn_unawaited_coroutine(coroutine: &Object, qualname: &Ref<Str>) {
    let report = |error: PyErr| {
        error.write_unraisable_about("Exception ignored while finalizing coroutine", coroutine);
    };
    let by_library = warnings_attr(id!(_warn_unawaited_coroutine), true)
        .and_then(|warn| warn.map(|warn| warn.call(args![coroutine])).transpose());
    let has_warned = match by_library {
        Ok(result) => result.is_some(),
        Err(error) => {
            let is_the_warning = error.matches(&exc::RuntimeWarning);
            report(error);
            is_the_warning
        }
    };
    if !has_warned {
        let message = format_args!("coroutine '{qualname}' was never awaited");
        warn_about(Some(coroutine), &exc::RuntimeWarning, 1, message).unwrap_or_else(report);
    }
}

/// Frees the lock in a forked child, if a thread that is gone held it.
pub fn after_fork() {
    if !LOCK.is_owned() {
        LOCK.reset();
    }
}

/// CPython: Python/_warnings.c:1126 get_category
fn category_of(message: &Object, given: Option<Object>) -> PyResult<Object> {
    let category = if is_warning(message)? { Some(message.ty().into()) } else { given };
    let category = category.unwrap_or_else(|| (&exc::UserWarning).into());
    if !category.issubclass(exc::Warning.get().as_object()).unwrap_or(false) {
        let found = category.type_name();
        return Err(type_error!("category must be a Warning subclass, not '{found}'"));
    }
    Ok(category)
}

/// Issues a warning, which the filters may show, ignore or raise.
///
/// It is blamed on the frame `stacklevel` up, counting the caller as one and leaving out files
/// whose names start with any of `skip_file_prefixes`. `source` is the object that a
/// ResourceWarning is about.
///
/// CPython: Python/_warnings.c:1201 warnings_warn_impl
#[clinic(warn(message, category=None, stacklevel=1, source=None, *, skip_file_prefixes=?))]
fn warnings_warn(
    message: &Object,
    category: Option<Object>,
    stack_level: isize,
    source: Option<&Object>,
    skipped_prefixes: Option<&Tuple>,
) -> PyResult<()> {
    fn as_prefix(prefix: &Object) -> PyResult<&Ref<Str>> {
        let refuse =
            || type_error!("Found non-str '{}' in skip_file_prefixes.", prefix.type_name());
        prefix.downcast().ok_or_else(refuse)
    }
    let category = category_of(message, category)?;
    let prefixes = skipped_prefixes.map_or(&[][..], |prefixes| prefixes);
    let prefixes = prefixes.iter().map(as_prefix).collect::<PyResult<Vec<_>>>()?;
    let stack_level = if prefixes.is_empty() { stack_level } else { stack_level.max(2) };
    issue(&category, message, &Origin::from_stack(stack_level, &prefixes)?, source)
}

/// Asks a module's loader for a line of its source.
///
/// CPython: Python/_warnings.c:1223 get_source_line
fn source_line(globals: &Ref<Dict>, lineno: i32) -> PyResult<Option<Object>> {
    let loader = import::import_module_attr("_frozen_importlib_external", "_bless_my_loader")?
        .call(args![globals])?;
    let Some(name) = globals.get(id!(__name__).as_object())? else { return Ok(None) };
    let Some(get_source) = loader.get_optional_attr(id!(get_source))? else { return Ok(None) };
    let source = get_source.call(args![name])?;
    if source.is_none() {
        return Ok(None);
    }
    let not_text = || type_error!("must be str, not {:.100}", source.type_name());
    let lines = source.downcast::<Str>().ok_or_else(not_text)?.splitlines(false)?;
    let line = usize::try_from(lineno).ok().and_then(|lineno| lines.get(lineno.checked_sub(1)?));
    line.map(Some).ok_or_else(|| error!(IndexError, "list index out of range"))
}

/// Issues a warning that is blamed on the given place, and not on a frame of the stack.
///
/// CPython: Python/_warnings.c:1294 warnings_warn_explicit_impl
#[clinic(warn_explicit(
    message, category, filename, lineno, module=?, registry=None, module_globals=None, source=None
))]
#[expect(clippy::too_many_arguments, reason = "they are the Python function's")]
fn warnings_warn_explicit(
    message: &Object,
    category: &Object,
    filename: &Ref<Str>,
    lineno: i32,
    module: Option<&Object>,
    registry: Option<&Object>,
    module_globals: Option<&Object>,
    source: Option<&Object>,
) -> PyResult<()> {
    let mut origin = Origin::new(filename, lineno, module, registry);
    if let Some(globals) = module_globals {
        let refuse =
            || type_error!("module_globals must be a dict, not '{:.200}'", globals.type_name());
        origin.source_line = source_line(globals.downcast().ok_or_else(refuse)?, lineno)?;
    }
    issue(category, message, &origin, source)
}

/// CPython: Python/_warnings.c:1336 warnings_filters_mutated_lock_held_impl
#[clinic(_filters_mutated_lock_held())]
fn warnings_filters_mutated() -> PyResult<()> {
    if !LOCK.lock.is_locked() {
        return Err(error!(RuntimeError, "warnings lock is not held"));
    }
    State::get().filters_version.update(|version| version + 1);
    Ok(())
}

/// CPython: Python/_warnings.c:335 warnings_acquire_lock_impl
#[clinic(_acquire_lock())]
fn warnings_acquire_lock() {
    LOCK.acquire();
}

/// CPython: Python/_warnings.c:352 warnings_release_lock_impl
#[clinic(_release_lock())]
fn warnings_release_lock() -> PyResult<()> {
    if LOCK.release() {
        Ok(())
    } else {
        Err(error!(RuntimeError, "cannot release un-acquired lock"))
    }
}

/// CPython: Python/_warnings.c:1637 warnings_module_exec
fn warnings_exec(module: &Ref<Module>) -> PyResult<()> {
    let state = State::get();
    module.add("filters", state.filters.get())?;
    module.add("_onceregistry", state.once_registry.get())?;
    module.add("_defaultaction", state.default_action.get())?;
    module.add("_warnings_context", &state.context)
}

/// The part of `warnings` that works before anything has been imported.
///
/// CPython: Python/_warnings.c:1670 warnings_module
#[builtin_module]
pub static WARNINGS_MODULE: ModuleDef = ModuleDef {
    name: "_warnings",
    methods: [
        warnings_warn,
        warnings_warn_explicit,
        warnings_filters_mutated,
        warnings_acquire_lock,
        warnings_release_lock,
    ],
    exec: warnings_exec,
};
