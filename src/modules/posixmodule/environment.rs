//! The process's environment.

use std::os::unix::ffi::OsStrExt;

use pyspec_runtime::os::{self, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::sysmodule::audit;

use super::converters::Encoded;

/// Returns the environment as it is now, as a dict of bytes.
///
/// CPython: Modules/posixmodule.c:1753 convertenviron
#[clinic(_create_environ())]
pub fn create_environ() -> PyResult<Ref<Dict>> {
    let environment = Dict::new();
    for (name, value) in os::env::vars_os() {
        let [name, value] = [name, value].map(|text| Bytes::new(text.as_bytes()).into_object());
        environment.set_default(&name, &value)?;
    }
    Ok(environment)
}

/// Sets a variable of the environment, without telling os.environ.
///
/// CPython: Modules/posixmodule.c:13178 os_putenv_impl
#[clinic(putenv(name, value, /))]
pub fn putenv(name: Encoded, value: Encoded) -> PyResult<()> {
    if name.0.as_bytes().contains(&b'=') {
        return Err(value_error!("illegal environment variable name"));
    }
    audit("os.putenv", || (name.to_bytes(), value.to_bytes()))?;
    Ok(raw::setenv(&name.0, &value.0)?)
}

/// Removes a variable of the environment, without telling os.environ.
///
/// CPython: Modules/posixmodule.c:13229 os_unsetenv_impl
#[clinic(unsetenv(name, /))]
pub fn unsetenv(name: Encoded) -> PyResult<()> {
    audit("os.unsetenv", || (name.to_bytes(),))?;
    Ok(raw::unsetenv(&name.0)?)
}
