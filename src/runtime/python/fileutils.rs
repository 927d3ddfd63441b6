//! File descriptors, paths and the locale's encoding.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::kernel::gil;
use crate::os::fcntl::{self, FdFlag, OFlag, fcntl};
use crate::os::{self, Fd};
use crate::prelude::*;
use crate::python::initconfig::config;

/// The `str` or `bytes` that a path stands for.
///
/// CPython: Modules/posixmodule.c:16711 PyOS_FSPath
pub fn fs_path(path: &Object) -> PyResult<Object> {
    if is_str_or_bytes(path) {
        return Ok(path.clone());
    }
    call_fspath(path)?.ok_or_else(|| {
        let found = path.ty().short_name();
        type_error!("expected str, bytes or os.PathLike object, not {found:.200}")
    })
}

pub fn is_str_or_bytes(object: &Object) -> bool {
    object.is_instance::<Str>() || object.is_instance::<Bytes>()
}

/// The checked result of `__fspath__`, if the object has that method.
pub fn call_fspath(path: &Object) -> PyResult<Option<Object>> {
    let Some(method) = path.lookup_special(id!(__fspath__))?.filter(|it| !it.is_none()) else {
        return Ok(None);
    };
    let result = method.call(&[])?;
    if !is_str_or_bytes(&result) {
        let (owner, found) = (path.ty().short_name(), result.ty().short_name());
        return Err(type_error!(
            "expected {owner:.200}.__fspath__() to return str or bytes, not {found:.200}"
        ));
    }
    Ok(Some(result))
}

/// Decodes an argument, a variable of the environment or a file name.
///
/// CPython: Python/fileutils.c:661 Py_DecodeLocale
pub fn decode_os(text: impl AsRef<OsStr>) -> PyResult<Ref<Str>> {
    Str::decode_fs(text.as_ref().as_bytes())
}

/// CPython: Python/fileutils.c:1867 _Py_read
pub fn read(fd: Fd, buffer: &mut [u8]) -> PyResult<usize> {
    os::blocking(|| os::unistd::read(fd, buffer))
}

/// CPython: Python/fileutils.c:2037 _Py_write
pub fn write(fd: Fd, data: &[u8]) -> PyResult<usize> {
    os::blocking(|| os::unistd::write(fd, data))
}

/// CPython: Python/fileutils.c:1307 _Py_fstat
pub fn fstat(fd: Fd) -> PyResult<os::c::stat> {
    Ok(gil::allow_threads(|| os::sys::stat::fstat(fd))?)
}

/// A copy of a descriptor that children do not inherit.
///
/// CPython: Python/fileutils.c:2661 _Py_dup
pub fn dup(fd: Fd) -> PyResult<Fd> {
    Ok(Fd(fcntl(fd, fcntl::F_DUPFD_CLOEXEC(0))?))
}

/// CPython: Python/fileutils.c:1440 _Py_get_inheritable
pub fn get_inheritable(fd: Fd) -> PyResult<bool> {
    Ok(fcntl(fd, fcntl::F_GETFD)? & os::c::FD_CLOEXEC == 0)
}

/// CPython: Python/fileutils.c:1602 _Py_set_inheritable
pub fn set_inheritable(fd: Fd, inheritable: bool) -> PyResult<()> {
    let flags = if inheritable { FdFlag::empty() } else { FdFlag::FD_CLOEXEC };
    fcntl(fd, fcntl::F_SETFD(flags))?;
    Ok(())
}

/// CPython: Python/fileutils.c:2731 _Py_get_blocking
pub fn get_blocking(fd: Fd) -> PyResult<bool> {
    Ok(fcntl(fd, fcntl::F_GETFL)? & os::c::O_NONBLOCK == 0)
}

/// CPython: Python/fileutils.c:2752 _Py_set_blocking
pub fn set_blocking(fd: Fd, blocking: bool) -> PyResult<()> {
    let mut flags = OFlag::from_bits_retain(fcntl(fd, fcntl::F_GETFL)?);
    flags.set(OFlag::O_NONBLOCK, !blocking);
    fcntl(fd, fcntl::F_SETFL(flags))?;
    Ok(())
}

/// The encoding of a terminal, and `None` for any other descriptor.
///
/// CPython: Python/fileutils.c:81 _Py_device_encoding
pub fn device_encoding(fd: Fd) -> Option<Ref<Str>> {
    fd.is_terminal().then(|| if config().utf8_mode { Str::new("utf-8") } else { locale_encoding() })
}

/// CPython: Python/fileutils.c:936 _Py_GetLocaleEncodingObject
pub fn locale_encoding() -> Ref<Str> {
    Str::new(&locale_encoding_name())
}

/// CPython: Python/fileutils.c:900 _Py_GetLocaleEncoding
pub fn locale_encoding_name() -> String {
    match os::raw::nl_langinfo(os::c::CODESET) {
        name if name.is_empty() => "utf-8".into(),
        name => name.to_string_lossy().into_owned(),
    }
}

/// Decodes text from one category of the locale, whose encoding need not be that of `LC_CTYPE`.
///
/// CPython: Python/fileutils.c:2887 _Py_GetLocaleconvNumeric
pub fn decode_in_category(category: i32, text: &[u8]) -> PyResult<Ref<Str>> {
    use os::c::LC_CTYPE;
    use os::raw::setlocale;

    if text.is_ascii() {
        return Ok(Str::from_latin1(text));
    }
    let current = setlocale(LC_CTYPE, None);
    setlocale(LC_CTYPE, setlocale(category, None).as_deref());
    let decoded = crate::objects::unicodeobject::codecs::decode_locale(text, None);
    setlocale(LC_CTYPE, current.as_deref());
    decoded
}
