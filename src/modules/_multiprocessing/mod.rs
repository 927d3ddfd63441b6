//! `_multiprocessing` and `_posixshmem`: the semaphores and the memory that processes share.

mod posixshmem;
mod semaphore;

use std::ffi::CString;

pub use posixshmem::POSIXSHMEM_MODULE;
use pyspec_runtime::os::raw::shared;
use pyspec_runtime::prelude::*;
use semaphore::SEMLOCK_TYPE;

fn c_name(name: &str) -> PyResult<CString> {
    CString::new(name).map_err(|_| value_error!("embedded null character"))
}

/// CPython: Modules/_multiprocessing/multiprocessing.c:168 _multiprocessing_sem_unlink_impl
#[clinic(sem_unlink(name, /))]
fn multiprocessing_sem_unlink(name: &str) -> PyResult<()> {
    Ok(shared::sem_unlink(&c_name(name)?)?)
}

/// CPython: Modules/_multiprocessing/multiprocessing.c:196 multiprocessing_exec
fn multiprocessing_exec(module: &Ref<Module>) -> PyResult<()> {
    let flags = Dict::new();
    flags.set("HAVE_SEM_OPEN", 1)?;
    flags.set("HAVE_SEM_TIMEDWAIT", 1)?;
    module.add("flags", flags)
}

/// CPython: Modules/_multiprocessing/multiprocessing.c:284 multiprocessing_module
#[builtin_module]
pub static MULTIPROCESSING_MODULE: ModuleDef = ModuleDef {
    name: "_multiprocessing",
    methods: [multiprocessing_sem_unlink],
    types: [SEMLOCK_TYPE],
    exec: multiprocessing_exec,
};
