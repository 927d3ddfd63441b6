//! The settings that come before all others, because they decide how text is decoded.

use std::ffi::CStr;

use crate::os::c::{LC_ALL, LC_CTYPE};
use crate::os::{self, raw};
use crate::python::initconfig::{Config, Status};

/// The locales that may replace `C`, in order of preference.
const COERCION_TARGETS: [&CStr; 3] = [c"C.UTF-8", c"C.utf8", c"UTF-8"];

const ALLOCATORS: [&str; 8] = [
    "default",
    "debug",
    "malloc",
    "malloc_debug",
    "pymalloc",
    "pymalloc_debug",
    "mimalloc",
    "mimalloc_debug",
];

fn locale_is_one_of(names: &[&CStr]) -> bool {
    raw::setlocale(LC_CTYPE, None).is_some_and(|locale| names.contains(&locale.as_c_str()))
}

/// CPython: Python/pylifecycle.c:194 _Py_LegacyLocaleDetected
pub fn is_legacy_locale() -> bool {
    locale_is_one_of(&[c"C"])
}

/// Whether the locale is too plain to be trusted about what the standard streams carry.
pub fn is_default_locale() -> bool {
    locale_is_one_of(&[c"C", c"POSIX"]) || locale_is_one_of(&COERCION_TARGETS)
}

/// Adopts the user's locale, and chooses UTF-8 where that says nothing.
///
/// CPython: Python/preconfig.c:746 preconfig_read
pub(super) fn read(config: &mut Config) -> Result<(), Status> {
    raw::setlocale(LC_CTYPE, Some(c""));
    config.utf8_mode = utf8_mode(config)?;
    if config.env("PYTHONMALLOC").is_some_and(|name| !ALLOCATORS.iter().any(|it| name == *it)) {
        return Err(Status::error("preconfig_init_allocator", "PYTHONMALLOC: unknown allocator"));
    }
    let coercion = config.env("PYTHONCOERCECLOCALE").unwrap_or_default();
    config.coerce_c_locale_warn = coercion == "warn";
    if coercion != "0" && os::env_var("LC_ALL").is_none() && is_legacy_locale() {
        coerce_legacy_locale(config.coerce_c_locale_warn);
    }
    Ok(())
}

/// CPython: Python/preconfig.c:603 preconfig_init_utf8_mode
fn utf8_mode(config: &Config) -> Result<bool, Status> {
    let (value, complaint) = match (config.xoption("utf8"), config.env("PYTHONUTF8")) {
        (Some(None), _) => return Ok(true),
        (Some(Some(value)), _) => (value.to_owned(), "invalid -X utf8 option value"),
        (None, Some(value)) => (value, "invalid PYTHONUTF8 environment variable value"),
        (None, None) => return Ok(locale_is_one_of(&[c"C", c"POSIX"])),
    };
    match value.to_str() {
        Some("1") => Ok(true),
        Some("0") => Ok(false),
        _ => Err(Status::error("preconfig_init_utf8_mode", complaint)),
    }
}

/// CPython: Python/pylifecycle.c:291 _Py_CoerceLegacyLocale
fn coerce_legacy_locale(warn: bool) {
    let works = |target: &&CStr| raw::setlocale(LC_CTYPE, Some(target)).is_some();
    let Some(target) = COERCION_TARGETS.into_iter().find(works) else { return };
    if raw::setenv(c"LC_CTYPE", target).is_err() {
        return os::write_stderr("Error setting LC_CTYPE, skipping C locale coercion\n");
    }
    if warn {
        os::write_stderr(format!(
            "Python detected LC_CTYPE=C: LC_CTYPE coerced to {} (set another locale or \
             PYTHONCOERCECLOCALE=0 to disable this locale coercion behavior).\n",
            target.to_string_lossy()
        ));
    }
    raw::setlocale(LC_ALL, Some(c""));
}
