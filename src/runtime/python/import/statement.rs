//! What `__import__` does before and after `importlib` finds a module.

use super::{IMPORT_FUNCTION, importlib, lookup, native};
use crate::objects::moduleobject;
use crate::os;
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::pytime::{NS_PER_US, Round, Time};
use crate::python::traceback::Traceback;
use crate::python::{_warnings, sysmodule};

const DOT: u32 = b'.' as u32;

/// CPython: Python/import.c:3799 PyImport_ImportModuleLevelObject
pub fn import_module_level(
    name: &Object,
    globals: Option<&Object>,
    fromlist: Option<&Object>,
    level: i32,
) -> PyResult<Object> {
    import_level(name, globals, fromlist, level).map_err(remove_importlib_frames)
}

fn import_level(
    name: &Object,
    globals: Option<&Object>,
    fromlist: Option<&Object>,
    level: i32,
) -> PyResult<Object> {
    let name = name.downcast::<Str>().ok_or_else(|| type_error!("module name must be a string"))?;
    let absolute = match level {
        ..0 => return Err(value_error!("level must be >= 0")),
        0 if name.is_empty() => return Err(value_error!("Empty module name")),
        0 => name.clone(),
        _ => resolve_name(name, globals, level)?,
    };
    let loaded = match lookup(absolute.as_object())? {
        Some(module) if !module.is_none() => ensure_initialized(module, absolute.as_object())?,
        _ => None,
    };
    let module = loaded.map_or_else(|| find_and_load(&absolute), Ok)?;
    if let Some(fromlist) = fromlist
        && fromlist.is_true()?
    {
        return match (module.has_attr(id!(__path__))?, importlib()) {
            (true, Some(importlib)) => importlib
                .call_method(id!(_handle_fromlist), args![module, fromlist, IMPORT_FUNCTION.get()]),
            _ => Ok(module),
        };
    }
    // `import a.b.c` binds `a`.
    let Some(dot) = name.find_char(DOT, 0..name.len()) else { return Ok(module) };
    if level == 0 {
        return import_level(name.substring(0..dot).as_object(), None, None, 0);
    }
    let front = absolute.substring(0..absolute.len() - (name.len() - dot));
    match lookup(front.as_object())? {
        Some(package) => Ok(package),
        None => Err(error!(KeyError, "{} not in sys.modules as expected", front.repr()?)),
    }
}

/// Waits for any thread that is importing `module`. `None` if that import has failed meanwhile.
///
/// CPython: Python/import.c:245 import_ensure_initialized
pub(super) fn ensure_initialized(module: Object, name: &Object) -> PyResult<Option<Object>> {
    if let Some(spec) = module.get_optional_attr(id!(__spec__))?
        && moduleobject::spec_is_initializing(&spec)?
        && let Some(importlib) = importlib()
    {
        importlib.call_method(id!(_lock_unlock_module), args![name])?;
    }
    if config().import_time == 2 {
        let width = TIMER.begin_line();
        os::write_stderr(format!(
            "import time: cached    | cached     | {:>width$}\n",
            name.str()?.to_string()
        ));
    }
    Ok(lookup(name)?.filter(|current| current.is(&module)))
}

/// The absolute name of a relative import.
///
/// CPython: Python/import.c:3567 resolve_name
fn resolve_name(name: &Ref<Str>, globals: Option<&Object>, level: i32) -> PyResult<Ref<Str>> {
    let globals = globals.ok_or_else(|| error!(KeyError, "'__name__' not in globals"))?;
    let globals =
        globals.downcast::<Dict>().ok_or_else(|| type_error!("globals must be a dict"))?;
    let package = package_of(globals)?;
    if package.is_empty() {
        return Err(error!(ImportError, "attempted relative import with no known parent package"));
    }
    let end = (1..level).try_fold(package.len(), |end, _| package.rfind_char(DOT, 0..end));
    let end = end
        .ok_or_else(|| error!(ImportError, "attempted relative import beyond top-level package"))?;
    let base = package.substring(0..end);
    Ok(if name.is_empty() { base } else { str_format!("{base}.{name}") })
}

/// The package of the module that has these globals, which is empty if it has none.
fn package_of(globals: &Dict) -> PyResult<Ref<Str>> {
    let get = |name: &Ref<Str>| globals.get(name.as_object());
    let text = |value: Object, what: &str| {
        value.into_downcast::<Str>().map_err(|_| type_error!("{what} must be a string"))
    };
    let package = get(id!(__package__))?.filter(|it| !it.is_none());
    let spec = get(id!(__spec__))?.filter(|it| !it.is_none());
    if let Some(package) = package {
        let package = text(package, "package")?;
        if let Some(spec) = spec
            && !package.as_object().equals(&spec.get_attr(id!(parent))?)?
        {
            _warnings::warn(
                &exc::DeprecationWarning,
                1,
                format_args!("__package__ != __spec__.parent"),
            )?;
        }
        return Ok(package);
    }
    if let Some(spec) = spec {
        return text(spec.get_attr(id!(parent))?, "__spec__.parent");
    }
    let message =
        "can't resolve package from __spec__ or __package__, falling back on __name__ and __path__";
    _warnings::warn(&exc::ImportWarning, 1, format_args!("{message}"))?;
    let name = get(id!(__name__))?.ok_or_else(|| error!(KeyError, "'__name__' not in globals"))?;
    let name = text(name, "__name__")?;
    if globals.contains(id!(__path__).as_object())? {
        return Ok(name);
    }
    Ok(name.substring(0..name.rfind_char(DOT, 0..name.len()).unwrap_or(0)))
}

/// CPython: Python/import.c:3718 import_find_and_load
fn find_and_load(name: &Ref<Str>) -> PyResult<Object> {
    sysmodule::audit("import", || {
        let get = sysmodule::get_optional_attr;
        (name, (), get(id!(path)), get(id!(meta_path)), get(id!(path_hooks)))
    })?;
    let load = || match importlib() {
        Some(it) => it.call_method(id!(_find_and_load), args![name, IMPORT_FUNCTION.get()]),
        None => native::import_without_importlib(name),
    };
    if config().import_time > 0 { TIMER.measure(name, load) } else { load() }
}

/// The state of `-X importtime`.
struct ImportTimer {
    has_header: Cell<bool>,
    depth: Cell<usize>,
    /// The nanoseconds spent in the imports that the current one has made.
    nested: Cell<i64>,
}

static TIMER: Global<ImportTimer> = Global::new(ImportTimer {
    has_header: Cell::new(false),
    depth: Cell::new(0),
    nested: Cell::new(0),
});

impl ImportTimer {
    /// Returns the line's indentation.
    fn begin_line(&self) -> usize {
        if !self.has_header.replace(true) {
            os::write_stderr("import time: self [us] | cumulative | imported package\n");
        }
        2 * self.depth.get()
    }

    fn measure(&self, name: &Str, load: impl FnOnce() -> PyResult<Object>) -> PyResult<Object> {
        let (indent, earlier, start) =
            (self.begin_line(), self.nested.replace(0), Time::monotonic());
        self.depth.update(|depth| depth + 1);
        let module = load();
        self.depth.update(|depth| depth - 1);
        let total = Time::monotonic().0 - start.0;
        let own = total - self.nested.replace(earlier + total);
        let [own, total] = [own, total].map(|time| Round::Ceiling.divide(time, NS_PER_US));
        os::write_stderr(format!("import time: {own:9} | {total:10} | {:indent$}{name}\n", ""));
        module
    }
}

/// Drops each run of `importlib`'s frames from a traceback: all of them for an `ImportError`,
/// and otherwise those that end in `_call_with_frames_removed`.
///
/// CPython: Python/import.c:3500 remove_importlib_frames
pub(super) fn remove_importlib_frames(error: PyErr) -> PyErr {
    const FILES: [&str; 2] =
        ["<frozen importlib._bootstrap>", "<frozen importlib._bootstrap_external>"];
    if config().verbose > 0 {
        return error;
    }
    let (always_trim, head) = (error.matches(&exc::ImportError), &error.value().traceback);
    // The last entry before the current run of `importlib`'s frames.
    let mut outer: Option<Ref<Traceback>> = None;
    for entry in std::iter::successors(head.get(), |entry| entry.next.get()) {
        let code = entry.frame.frame().code.clone();
        if !FILES.iter().any(|file| *code.filename.get() == **file) {
            outer = Some(entry);
        } else if always_trim || *code.name == *"_call_with_frames_removed" {
            outer.as_ref().map_or(head, |outer| &outer.next).set(entry.next.get());
        }
    }
    error
}
