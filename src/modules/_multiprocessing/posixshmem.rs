//! `_posixshmem`: named blocks of shared memory.

use std::ffi::CStr;

use pyspec_runtime::os::fcntl::OFlag;
use pyspec_runtime::os::sys::{mman, stat::Mode};
use pyspec_runtime::os::{self, Fd};
use pyspec_runtime::prelude::*;

use super::c_name;

fn call_on<T: Send>(path: &Ref<Str>, call: impl Fn(&CStr) -> os::Result<T> + Sync) -> PyResult<T> {
    let name = c_name(path.as_utf8()?)?;
    os::retry(|| call(&name))?.map_err(|errno| PyErr::from_errno(errno as i32, &[path.as_object()]))
}

/// Opens a block of shared memory, and returns its file descriptor.
///
/// CPython: Modules/_multiprocessing/posixshmem.c:45 _posixshmem_shm_open_impl
#[clinic(shm_open(path, flags, mode = 511), parse_tuple)]
fn posixshmem_shm_open(path: &Ref<Str>, flags: i32, mode: i32) -> PyResult<Fd> {
    let (flags, mode) = (OFlag::from_bits_retain(flags), Mode::from_bits_retain(mode as u32));
    call_on(path, |name| mman::shm_open(name, flags, mode).map(Fd::from))
}

/// Removes the name of a block. Its memory is freed when no process has it mapped.
///
/// CPython: Modules/_multiprocessing/posixshmem.c:91 _posixshmem_shm_unlink_impl
#[clinic(shm_unlink(path, /))]
fn posixshmem_shm_unlink(path: &Ref<Str>) -> PyResult<()> {
    call_on(path, mman::shm_unlink)
}

/// Named blocks of memory that processes can share.
///
/// CPython: Modules/_multiprocessing/posixshmem.c:137 _posixshmemmodule
#[builtin_module]
pub static POSIXSHMEM_MODULE: ModuleDef =
    ModuleDef { name: "_posixshmem", methods: [posixshmem_shm_open, posixshmem_shm_unlink] };
