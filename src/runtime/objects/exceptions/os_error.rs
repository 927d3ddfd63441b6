//! `OSError`, and the subclasses that stand for values of `errno`.

use super::Exception;
use super::base::base_exception_str;
use crate::prelude::*;
use crate::python::getargs::check_no_keywords;

enum OsField {
    Errno,
    Strerror,
    Filename,
    Filename2,
    /// An `int` other than -1, or empty.
    Written,
}

impl Ref<BaseException> {
    /// The `errno` of an `OSError`, if it is a number.
    pub fn errno(&self) -> Option<i32> {
        let errno = OSError.check(self.as_object()).then(|| self.os_field(OsField::Errno).get());
        errno??.downcast::<Int>()?.small()?.try_into().ok()
    }

    fn os_field(&self, field: OsField) -> &Field<Option<Object>> {
        self.field(field as usize)
    }
}

/// The subclass that `OSError(errno, …)` gives.
///
/// CPython: Objects/exceptions.c:4454 _PyExc_InitState
fn subclass_for(errno: &Object) -> Option<&'static BuiltinType> {
    Some(match errno.downcast::<Int>()?.small()?.try_into().ok()? {
        libc::EAGAIN | libc::EALREADY | libc::EINPROGRESS => &BlockingIOError,
        libc::EPIPE | libc::ESHUTDOWN => &BrokenPipeError,
        libc::ECHILD => &ChildProcessError,
        libc::ECONNABORTED => &ConnectionAbortedError,
        libc::ECONNREFUSED => &ConnectionRefusedError,
        libc::ECONNRESET => &ConnectionResetError,
        libc::EEXIST => &FileExistsError,
        libc::ENOENT => &FileNotFoundError,
        libc::EISDIR => &IsADirectoryError,
        libc::ENOTDIR => &NotADirectoryError,
        libc::EINTR => &InterruptedError,
        libc::EACCES | libc::EPERM => &PermissionError,
        libc::ESRCH => &ProcessLookupError,
        libc::ETIMEDOUT => &TimeoutError,
        _ => return None,
    })
}

/// The arguments if they are `errno, strerror[, filename[, winerror[, filename2]]]`, or none.
///
/// CPython: Objects/exceptions.c:1997 oserror_parse_args
fn parse_args(args: &[Object]) -> &[Object] {
    if (2..=5).contains(&args.len()) { args } else { &[] }
}

/// CPython: Objects/exceptions.c:2054 oserror_init
fn store_args(this: &Ref<BaseException>, mut args: &[Object]) -> PyResult<()> {
    let parsed = parse_args(args);
    let given = |index: usize| parsed.get(index).filter(|arg| !arg.is_none());
    if let Some(filename) = given(2) {
        if this.as_object().has_type(BlockingIOError.get()) && number::check(filename) {
            set_written(this, Some(filename))?;
        } else {
            this.os_field(OsField::Filename).set(Some(filename.clone()));
            if let Some(second) = given(4) {
                this.os_field(OsField::Filename2).set(Some(second.clone()));
            }
            // So that `errno, strerror = error.args` goes on working.
            args = &args[..2];
        }
    }
    this.os_field(OsField::Errno).set(parsed.first().cloned());
    this.os_field(OsField::Strerror).set(parsed.get(1).cloned());
    this.set_args(args);
    Ok(())
}

/// A subclass that defines `__init__` but not `__new__` may take quite other arguments, so for
/// it they are read only if it passes them up to `OSError.__init__`.
///
/// CPython: Objects/exceptions.c:2114 oserror_use_init
fn uses_init(cls: &Type) -> bool {
    !cls.slots.tp_init.get().is_some_and(|init| init.is::<os_error_init>())
        && cls.slots.tp_new.get().is_some_and(|new| new.is::<os_error_new>())
}

/// CPython: Objects/exceptions.c:2134 OSError_new
#[slot]
fn os_error_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<BaseException>> {
    if uses_init(cls) {
        return Ok(BaseException::new(cls, Tuple::empty()));
    }
    check_no_keywords(&cls.name(), args)?;
    let errno = parse_args(args.positional()).first().filter(|_| cls.is(OSError.get()));
    let cls = errno.and_then(subclass_for).map_or(cls, |subclass| subclass.get());
    let this = BaseException::new(cls, Tuple::empty());
    store_args(&this, args.positional())?;
    Ok(this)
}

/// CPython: Objects/exceptions.c:2202 OSError_init
#[slot]
fn os_error_init(this: &Ref<BaseException>, args: Args<'_>) -> PyResult<()> {
    if !uses_init(&this.ty()) {
        return Ok(());
    }
    check_no_keywords(&this.ty().name(), args)?;
    store_args(this, args.positional())
}

/// CPython: Objects/exceptions.c:2277 OSError_str
#[slot]
fn os_error_str(this: &Ref<BaseException>) -> PyResult<Ref<Str>> {
    let [errno, strerror, filename, second] =
        [OsField::Errno, OsField::Strerror, OsField::Filename, OsField::Filename2]
            .map(|field| this.os_field(field).get());
    if filename.is_none() && (errno.is_none() || strerror.is_none()) {
        return base_exception_str(this);
    }
    let (errno, strerror) = (Object::from(errno).str()?, Object::from(strerror).str()?);
    let Some(filename) = filename else { return try_format!("[Errno {errno}] {strerror}") };
    let filename = filename.repr()?;
    Ok(match second {
        Some(second) => str_format!("[Errno {errno}] {strerror}: {filename} -> {}", second.repr()?),
        None => str_format!("[Errno {errno}] {strerror}: {filename}"),
    })
}

/// ---
/// Puts back the file names that were taken out of `args`.
///
/// CPython: Objects/exceptions.c:2323 OSError_reduce
#[clinic(__reduce__(self))]
fn os_error_reduce(this: &Ref<BaseException>) -> Object {
    let mut args = this.args.get();
    if args.len() == 2
        && let Some(filename) = this.os_field(OsField::Filename).get()
    {
        let mut all = args.to_vec();
        all.push(filename);
        if let Some(second) = this.os_field(OsField::Filename2).get() {
            all.extend([none(), second]);
        }
        args = Tuple::new(all);
    }
    this.reduction(args, this.existing_dict())
}

/// CPython: Objects/exceptions.c:2364 OSError_written_get
#[slot]
fn get_written(this: &Ref<BaseException>) -> PyResult<Object> {
    let written = this.os_field(OsField::Written).get();
    written.ok_or_else(|| error!(AttributeError, "characters_written"))
}

/// CPython: Objects/exceptions.c:2375 OSError_written_set
#[slot]
fn set_written(this: &Ref<BaseException>, value: Option<&Object>) -> PyResult<()> {
    let count = match value {
        Some(value) => number::as_isize(value, Some(&exc::ValueError))?,
        None => get_written(this).map(|_| -1)?,
    };
    this.os_field(OsField::Written).set((count != -1).then(|| count.into()));
    Ok(())
}

exceptions! {
    /// The operating system reported a failure.
    OSError(Exception) {
        basicsize: 112,
        fields: 5,
        tp_str: os_error_str,
        tp_init: os_error_init,
        tp_new: os_error_new,
        methods: [os_error_reduce],
        members: [
            writable("errno", OsField::Errno as usize, "The system's number for the error."),
            writable("strerror", OsField::Strerror as usize, "The system's words for it."),
            writable("filename", OsField::Filename as usize, "The file concerned."),
            writable("filename2", OsField::Filename2 as usize, "The second file concerned."),
        ],
        getset: [("characters_written", get_written, set_written)],
    }

    /// The operation would have had to wait, on something that must not.
    BlockingIOError(OSError) {}
    /// There is no such child process.
    ChildProcessError(OSError) {}
    /// The base of the errors of pipes and connections.
    ConnectionError(OSError) {}
    /// Something of that name is there already.
    FileExistsError(OSError) {}
    /// There is nothing of that name.
    FileNotFoundError(OSError) {}
    /// A signal arrived during a system call.
    InterruptedError(OSError) {}
    /// A directory was given where a file is needed.
    IsADirectoryError(OSError) {}
    /// A file was given where a directory is needed.
    NotADirectoryError(OSError) {}
    /// The process has no right to do that.
    PermissionError(OSError) {}
    /// There is no such process.
    ProcessLookupError(OSError) {}
    /// The time allowed ran out.
    TimeoutError(OSError) {}

    /// Nobody is reading at the other end.
    BrokenPipeError(ConnectionError) {}
    /// The connection was given up.
    ConnectionAbortedError(ConnectionError) {}
    /// The peer would not accept the connection.
    ConnectionRefusedError(ConnectionError) {}
    /// The peer dropped the connection.
    ConnectionResetError(ConnectionError) {}
}
