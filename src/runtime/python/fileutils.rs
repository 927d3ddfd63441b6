//! File descriptors, and the encoding of file names.

use crate::os::{self, Fd};
use crate::prelude::*;

/// `PyOS_FSPath`.
pub fn fs_path(path: &Object) -> PyResult<Object> {
    todo!()
}
/// `_Py_read`.
pub fn read(fd: Fd, buffer: &mut [u8]) -> PyResult<usize> {
    todo!()
}
/// `_Py_write`.
pub fn write(fd: Fd, data: &[u8]) -> PyResult<usize> {
    todo!()
}
/// `_Py_fstat`.
pub fn fstat(fd: Fd) -> PyResult<os::c::stat> {
    todo!()
}
/// `_Py_dup`.
pub fn dup(fd: Fd) -> PyResult<Fd> {
    todo!()
}
pub fn get_inheritable(fd: Fd) -> PyResult<bool> {
    todo!()
}
pub fn set_inheritable(fd: Fd, inheritable: bool) -> PyResult<()> {
    todo!()
}
pub fn get_blocking(fd: Fd) -> PyResult<bool> {
    todo!()
}
pub fn set_blocking(fd: Fd, blocking: bool) -> PyResult<()> {
    todo!()
}
/// `_Py_device_encoding`.
pub fn device_encoding(fd: Fd) -> Option<Ref<Str>> {
    todo!()
}
/// `_Py_GetLocaleEncodingObject`.
pub fn locale_encoding() -> Ref<Str> {
    todo!()
}
