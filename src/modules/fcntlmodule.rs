//! `fcntl`: control of descriptors and devices, and locks on files.

use pyspec_runtime::named_constants;
use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::os::raw::control::{self, Operand, Request};
use pyspec_runtime::os::{self, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::getargs::parse_int;
use pyspec_runtime::python::sysmodule::audit;

use crate::posixmodule::Fileno;

/// The longest operand that is not changed in place.
const OPERAND_LIMIT: usize = 1024;

/// Follows an operand in memory, to show whether the kernel wrote beyond it. It starts with a
/// NUL, for requests that take a C string.
const GUARD: &[u8] = b"\0\xA7\x3C\xD1\x5E\x98\x0B\xE6";

fn with_number(fd: Fd, request: Request, number: i32) -> PyResult<Object> {
    Ok(os::blocking(|| control::control(fd, request, Operand::Number(number)))?.into())
}

/// Makes a request on a copy of some bytes, and lets `keep` have what the kernel left there.
fn with_memory(
    fd: Fd,
    request: Request,
    mut memory: Vec<u8>,
    keep: impl FnOnce(&[u8]),
) -> PyResult<i32> {
    let length = memory.len();
    memory.extend(GUARD);
    memory.resize(length.max(OPERAND_LIMIT) + GUARD.len(), 0);
    let status = os::blocking(|| control::control(fd, request, Operand::Memory(&mut memory)))?;
    keep(&memory[..length]);
    if length <= OPERAND_LIMIT && !memory[length..].starts_with(GUARD) {
        return Err(error!(SystemError, "buffer overflow"));
    }
    Ok(status)
}

/// Makes a request on text or a buffer, and gives the changed copy as bytes.
fn with_copy(function: &str, fd: Fd, request: Request, arg: &Object) -> PyResult<Object> {
    let memory = match arg.downcast::<Str>() {
        Some(text) => text.as_utf8()?.into(),
        None if arg.has_buffer() => arg.get_buffer(BufferFlags::SIMPLE)?.to_vec()?,
        None => {
            return Err(type_error!(
                "{function}() argument 3 must be an integer, a bytes-like object, or a string, not {}",
                arg.ty().fully_qualified_name()?
            ));
        }
    };
    if memory.len() > OPERAND_LIMIT {
        return Err(value_error!("{function} argument 3 is too long"));
    }
    let mut result = none();
    with_memory(fd, request, memory, |bytes| result = Bytes::new(bytes).into())?;
    Ok(result)
}

/// Performs the operation `cmd` on a descriptor.
///
/// With an integer `arg`, the result is the call's. With text or a buffer of at most 1,024 bytes,
/// the call gets a pointer to a copy, and the result is the bytes that it leaves there.
///
/// CPython: Modules/fcntlmodule.c:64 fcntl_fcntl_impl
#[clinic(fcntl(fd, cmd, arg=0, /))]
fn fcntl_fcntl(Fileno(fd): Fileno, cmd: i32, arg: Option<&Object>) -> PyResult<Object> {
    audit("fcntl.fcntl", || (fd, cmd, arg))?;
    let request = Request::Fcntl(cmd);
    match arg {
        None => with_number(fd, request, 0),
        Some(arg) if number::has_index(arg) => with_number(fd, request, arg.to_u64_mask()? as i32),
        Some(arg) => with_copy("fcntl", fd, request, arg),
    }
}

/// Clinic's `unsigned_long(bitwise=True)`.
struct Code(u64);

impl FromArg<'_> for Code {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        if !number::has_index(arg) {
            return Err(name.bad_argument("int", arg));
        }
        arg.to_u64_mask().map(Self)
    }
}

fn writable(arg: &Object) -> PyResult<Option<Buffer>> {
    if !arg.has_buffer() || arg.is_instance::<Bytes>() || arg.is_instance::<Str>() {
        return Ok(None);
    }
    arg.get_buffer(BufferFlags::WRITABLE).catch(&exc::BufferError)
}

/// Sends `request` to the device behind a descriptor.
///
/// It takes `arg` as `fcntl` does, except that a writable buffer is changed in place if
/// `mutate_flag` is true. The result is then the call's.
///
/// CPython: Modules/fcntlmodule.c:175 fcntl_ioctl_impl
#[clinic(ioctl(fd, request, arg=0, mutate_flag=True, /))]
fn fcntl_ioctl(
    Fileno(fd): Fileno,
    Code(code): Code,
    arg: Option<&Object>,
    mutate_flag: bool,
) -> PyResult<Object> {
    audit("fcntl.ioctl", || (fd, code, arg))?;
    let request = Request::Ioctl(code);
    let Some(arg) = arg else { return with_number(fd, request, 0) };
    if number::has_index(arg) {
        with_number(fd, request, parse_int(arg)?)
    } else if mutate_flag && let Some(buffer) = writable(arg)? {
        let keep = |bytes: &[u8]| buffer.write().copy_from_slice(bytes);
        Ok(with_memory(fd, request, buffer.to_vec()?, keep)?.into())
    } else {
        with_copy("ioctl", fd, request, arg)
    }
}

/// Takes or releases a lock on a whole file, as the `LOCK_*` flags in `operation` say.
///
/// CPython: Modules/fcntlmodule.c:306 fcntl_flock_impl
#[clinic(flock(fd, operation, /))]
fn fcntl_flock(Fileno(fd): Fileno, operation: i32) -> PyResult<()> {
    audit("fcntl.flock", || (fd, operation))?;
    os::blocking(|| control::flock(fd, operation))
}

/// Takes or releases a lock on `len` bytes of a file, or on all that follow `start` if it is 0.
///
/// `cmd` is LOCK_UN, LOCK_SH or LOCK_EX, with LOCK_NB not to wait. `whence` is as for `seek`.
///
/// CPython: Modules/fcntlmodule.c:393 fcntl_lockf_impl
#[clinic(lockf(fd, cmd, len=0, start=0, whence=0, /))]
fn fcntl_lockf(
    Fileno(fd): Fileno,
    cmd: i32,
    len: Option<&Object>,
    start: Option<&Object>,
    whence: i32,
) -> PyResult<()> {
    audit("fcntl.lockf", || (fd, cmd, len, start, whence))?;
    let kind = match cmd {
        c::LOCK_UN => c::F_UNLCK,
        _ if cmd & c::LOCK_SH != 0 => c::F_RDLCK,
        _ if cmd & c::LOCK_EX != 0 => c::F_WRLCK,
        _ => return Err(value_error!("unrecognized lockf argument")),
    };
    let lock = c::flock {
        l_type: kind as i16,
        l_whence: whence as i16,
        l_start: start.map_or(Ok(0), Object::to_i64)?,
        l_len: len.map_or(Ok(0), Object::to_i64)?,
        l_pid: 0,
    };
    let command = if cmd & c::LOCK_NB == 0 { os::fcntl::F_SETLKW } else { os::fcntl::F_SETLK };
    os::blocking(|| os::fcntl::fcntl(fd, command(&lock))).map(drop)
}

/// The constants that the `libc` crate lacks.
#[rustfmt::skip]
const LINUX_CONSTANTS: &[(&str, i64)] = &[
    ("LOCK_MAND", 32), ("LOCK_READ", 64), ("LOCK_WRITE", 128), ("LOCK_RW", 192), ("F_GETSIG", 11),
    ("F_SETSIG", 10), ("F_GETLK64", 5), ("F_SETLK64", 6), ("F_SETLKW64", 7), ("FASYNC", 0x2000),
    ("F_EXLCK", 4), ("F_SHLCK", 8), ("F_GETOWN_EX", 16), ("F_SETOWN_EX", 15), ("F_OWNER_TID", 0),
    ("F_OWNER_PID", 1), ("F_OWNER_PGRP", 2), ("DN_ACCESS", 1), ("DN_MODIFY", 2), ("DN_CREATE", 4),
    ("DN_DELETE", 8), ("DN_RENAME", 16), ("DN_ATTRIB", 32), ("DN_MULTISHOT", 0x80000000),
];

/// CPython: Modules/fcntlmodule.c:481 all_ins
fn fcntl_exec(module: &Ref<Module>) -> PyResult<()> {
    os::add_constants(
        module,
        named_constants! {
            LOCK_SH LOCK_EX LOCK_NB LOCK_UN F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL
            F_GETLK F_SETLK F_SETLKW F_OFD_GETLK F_OFD_SETLK F_OFD_SETLKW F_GETOWN F_SETOWN F_RDLCK
            F_WRLCK F_UNLCK F_SETLEASE F_GETLEASE F_NOTIFY F_SETPIPE_SZ F_GETPIPE_SZ FICLONE
            FICLONERANGE FD_CLOEXEC
        },
    )?;
    os::add_constants(module, LINUX_CONSTANTS)
}

/// Controls open files and devices. Each function takes a descriptor, or an object with a
/// `fileno` method.
///
/// CPython: Modules/fcntlmodule.c:776 fcntlmodule
#[builtin_module]
pub static FCNTL_MODULE: ModuleDef = ModuleDef {
    name: "fcntl",
    methods: [fcntl_fcntl, fcntl_ioctl, fcntl_flock, fcntl_lockf],
    exec: fcntl_exec,
};
