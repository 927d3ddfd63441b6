//! The system calls that no safe crate wraps, or wraps too narrowly for Python.
//!
//! `nix` and `rustix` have closed enums for signals, clocks, limits and the like, where Python
//! passes any number. They want to own the target of `dup2`, and leave `fork` and `sigaction`
//! unsafe. Nothing wraps the C library's calendar and locales.
#![allow(unsafe_code)]

pub mod libm;

use std::ffi::{CStr, CString, OsStr, OsString, c_char};
use std::mem::zeroed;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::ptr::{self, null, null_mut};

use libc::{itimerspec, itimerval, rusage, sched_param, siginfo_t, sigset_t, timespec, tm};

use super::{Errno, Fd, FileRef, Result};

impl AsFd for Fd {
    fn as_fd(&self) -> BorrowedFd<'_> {
        // Rust reserves -1, and `rustix` knows one other number that is never open.
        if self.0 < 0 && *self != Self::CWD {
            return rustix::fs::ABS;
        }
        // SAFETY: the kernel refuses a descriptor that is not open.
        unsafe { BorrowedFd::borrow_raw(self.0) }
    }
}

/// C's `isalnum`, which follows the locale.
pub fn locale_is_alnum(byte: u8) -> bool {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::isalnum(byte.into()) != 0 }
}

/// C's `tolower`, which follows the locale.
pub fn locale_to_lower(byte: u8) -> u8 {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::tolower(byte.into()) as u8 }
}

/// C's `toupper`, which follows the locale.
pub fn locale_to_upper(byte: u8) -> u8 {
    // SAFETY: the function is defined for every value of an unsigned char.
    unsafe { libc::toupper(byte.into()) as u8 }
}

/// Declares C's `main`. Rust's own would open `/dev/null` for a standard stream that is closed,
/// and install signal handlers, both of which a Python program can see.
#[macro_export]
macro_rules! entry_point {
    ($main:path) => {
        // SAFETY: the crate is `no_main`, so no other symbol has this name.
        #[cfg_attr(not(test), unsafe(no_mangle))]
        pub extern "C" fn main() -> i32 {
            $main()
        }
    };
}

/// Declares safe functions for calls that return -1 and set `errno` when they fail.
///
/// `name(…) = call;` returns nothing, and `name(…) -> T = call;` returns the call's result.
macro_rules! system_calls {
    ($($name:ident $parameters:tt $(-> $ty:ty)? = $call:expr;)*) => {$(
        system_calls!(@one $name $parameters [$($ty)?] $call);
    )*};
    (@one $name:ident $parameters:tt [] $call:expr) => {
        pub fn $name $parameters -> Result<()> {
            // SAFETY: every pointer comes from a borrowed parameter, with that parameter's length.
            Errno::result(unsafe { $call }).map(drop)
        }
    };
    (@one $name:ident $parameters:tt [$ty:ty] $call:expr) => {
        pub fn $name $parameters -> Result<$ty> {
            // SAFETY: every pointer comes from a borrowed parameter, with that parameter's length.
            Errno::result(unsafe { $call }).map(|result| result as $ty)
        }
    };
}

/// As [`system_calls!`], for calls that fill in a plain C value, which is then the result.
macro_rules! system_queries {
    ($($name:ident $parameters:tt -> $ty:ty = |$out:ident| $call:expr;)*) => {$(
        pub fn $name $parameters -> Result<$ty> {
            // SAFETY: zeroes are a value of the type, and every pointer is to it or to a parameter.
            unsafe {
                let mut value: $ty = zeroed();
                let $out = &mut value;
                Errno::result($call).map(|_| value)
            }
        }
    )*};
}

/// Adapts a call that returns its error number to those that set `errno`.
fn with_errno(code: i32) -> i32 {
    Errno::set_raw(code);
    if code == 0 { 0 } else { -1 }
}

/// Runs a call for which -1 is a failure only if `errno` is set.
fn ambiguous<T>(call: impl FnOnce() -> T) -> Result<T> {
    Errno::clear();
    let result = call();
    if Errno::last_raw() == 0 { Ok(result) } else { Err(Errno::last()) }
}

/// # Safety
/// `text` is null or a C string.
unsafe fn copied(text: *const c_char) -> Option<Vec<u8>> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes().to_vec())
}

fn os_text(text: Option<Vec<u8>>) -> OsString {
    OsString::from_vec(text.unwrap_or_default())
}

/// The text that a call has left in a buffer.
pub fn text_in(buffer: &[u8]) -> &OsStr {
    OsStr::from_bytes(buffer.split(|&byte| byte == 0).next().unwrap_or_default())
}

// These come after the macros, which they use.
pub mod control;
pub mod locale;
pub mod lzma;
pub mod network;
pub mod shared;
pub mod users;
pub mod zlib;
pub mod zstd;

// Files and descriptors.

system_calls! {
    close_range(first: u32, last: u32) = libc::syscall(libc::SYS_close_range, first, last, 0);
    dup2(fd: Fd, target: Fd) = libc::dup2(fd.0, target.0);
    dup3(fd: Fd, target: Fd, flags: i32) = libc::dup3(fd.0, target.0, flags);
    lseek(fd: Fd, offset: i64, whence: i32) -> i64 = libc::lseek(fd.0, offset, whence);
    lockf(fd: Fd, command: i32, length: i64) = libc::lockf(fd.0, command, length);
    posix_fadvise(fd: Fd, offset: i64, length: i64, advice: i32) =
        with_errno(libc::posix_fadvise(fd.0, offset, length, advice));
    preadv2(fd: Fd, buffers: &mut [std::io::IoSliceMut<'_>], offset: i64, flags: i32) -> usize =
        libc::preadv2(fd.0, buffers.as_mut_ptr().cast(), buffers.len() as i32, offset, flags);
    pwritev2(fd: Fd, buffers: &[std::io::IoSlice<'_>], offset: i64, flags: i32) -> usize =
        libc::pwritev2(fd.0, buffers.as_ptr().cast(), buffers.len() as i32, offset, flags);
    timerfd_create(clock: i32, flags: i32) -> i32 = libc::timerfd_create(clock, flags);
    grantpt(fd: Fd) = libc::grantpt(fd.0);
    unlockpt(fd: Fd) = libc::unlockpt(fd.0);
    login_tty(fd: Fd) = libc::login_tty(fd.0);
}

system_queries! {
    statvfs(path: &CStr) -> libc::statvfs = |out| libc::statvfs(path.as_ptr(), out);
    fstatvfs(fd: Fd) -> libc::statvfs = |out| libc::fstatvfs(fd.0, out);
    timerfd_gettime(fd: Fd) -> itimerspec = |out| libc::timerfd_gettime(fd.0, out);
    timerfd_settime(fd: Fd, flags: i32, new: &itimerspec) -> itimerspec =
        |old| libc::timerfd_settime(fd.0, flags, new, old);
    ptsname(fd: Fd) -> [u8; 128] =
        |out| with_errno(libc::ptsname_r(fd.0, out.as_mut_ptr().cast(), out.len()));
}

pub fn pathconf(file: FileRef<'_>, name: i32) -> Result<i64> {
    // SAFETY: a path is a C string.
    ambiguous(|| unsafe {
        match file {
            FileRef::Path(path) | FileRef::Link(path) => libc::pathconf(path.as_ptr(), name),
            FileRef::Fd(fd) => libc::fpathconf(fd.0, name),
        }
    })
}

// The process and the system.

unsafe extern "C" {
    fn getlogin_r(name: *mut c_char, length: usize) -> i32;
    #[link_name = "tzset"]
    safe fn c_tzset();
}

system_calls! {
    setenv(name: &CStr, value: &CStr) = libc::setenv(name.as_ptr(), value.as_ptr(), 1);
    unsetenv(name: &CStr) = libc::unsetenv(name.as_ptr());
    fork() -> i32 = libc::fork();
    system(command: &CStr) -> i32 = libc::system(command.as_ptr());
    setpriority(which: i32, who: i32, value: i32) = libc::setpriority(which as _, who as _, value);
    sched_get_priority_max(policy: i32) -> i32 = libc::sched_get_priority_max(policy);
    sched_get_priority_min(policy: i32) -> i32 = libc::sched_get_priority_min(policy);
    sched_getscheduler(pid: i32) -> i32 = libc::sched_getscheduler(pid);
    sched_setscheduler(pid: i32, policy: i32, param: &sched_param) =
        libc::sched_setscheduler(pid, policy, param);
    sched_setparam(pid: i32, param: &sched_param) = libc::sched_setparam(pid, param);
    setreuid(real: u32, effective: u32) = libc::setreuid(real, effective);
    setregid(real: u32, effective: u32) = libc::setregid(real, effective);
}

system_queries! {
    forkpty() -> (i32, i32) = |out| {
        out.0 = libc::forkpty(&raw mut out.1, null_mut(), null(), null());
        out.0
    };
    wait4(pid: i32, options: i32) -> (i32, i32, rusage) = |out| {
        out.0 = libc::wait4(pid, &raw mut out.1, options, &raw mut out.2);
        out.0
    };
    waitid(kind: i32, id: i32, options: i32) -> siginfo_t =
        |out| libc::waitid(kind as _, id as _, out, options);
    times() -> (i64, libc::tms) = |out| {
        out.0 = libc::times(&raw mut out.1);
        out.0
    };
    getloadavg() -> [f64; 3] = |out| libc::getloadavg(out.as_mut_ptr(), 3);
    getlogin() -> [u8; 257] = |out| with_errno(getlogin_r(out.as_mut_ptr().cast(), out.len()));
    sched_getparam(pid: i32) -> sched_param = |out| libc::sched_getparam(pid, out);
    sched_rr_get_interval(pid: i32) -> timespec = |out| libc::sched_rr_get_interval(pid, out);
    thread_clock(thread: u64) -> i32 = |out| with_errno(libc::pthread_getcpuclockid(thread, out));
}

/// Ends the process without running anything more.
pub fn exit_at_once(status: i32) -> ! {
    // SAFETY: the call takes any number.
    unsafe { libc::_exit(status) }
}

pub fn nice(increment: i32) -> Result<i32> {
    // SAFETY: the call takes any number.
    ambiguous(|| unsafe { libc::nice(increment) })
}

pub fn getpriority(which: i32, who: i32) -> Result<i32> {
    // SAFETY: the call takes any numbers.
    ambiguous(|| unsafe { libc::getpriority(which as _, who as _) })
}

pub fn sysconf(name: i32) -> Result<i64> {
    // SAFETY: the call takes any number.
    ambiguous(|| unsafe { libc::sysconf(name) })
}

pub fn confstr(name: i32) -> Result<Option<OsString>> {
    // SAFETY: the buffer has the length that is given.
    let fill = |out: &mut [u8]| unsafe { libc::confstr(name, out.as_mut_ptr().cast(), out.len()) };
    let mut buffer = vec![0; ambiguous(|| fill(&mut []))?];
    Ok((fill(&mut buffer) > 0).then(|| text_in(&buffer).into()))
}

pub fn strerror(errno: i32) -> OsString {
    // SAFETY: the result is a C string that lasts until this thread's next call.
    os_text(unsafe { copied(libc::strerror(errno)) })
}

/// Sets a category of the locale, unless `name` is `None`, and returns its name if that worked.
pub fn setlocale(category: i32, name: Option<&CStr>) -> Option<CString> {
    // SAFETY: the result is null or a C string, and only the GIL's holder changes the locale.
    unsafe {
        let result = libc::setlocale(category, name.map_or(null(), CStr::as_ptr));
        (!result.is_null()).then(|| CStr::from_ptr(result).into())
    }
}

pub fn nl_langinfo(item: i32) -> OsString {
    // SAFETY: the result is a C string that lasts until the locale changes.
    os_text(unsafe { copied(libc::nl_langinfo(item)) })
}

/// Something that a spawned child does before it runs its program.
pub enum SpawnAction {
    Open { fd: Fd, path: CString, flags: i32, mode: u32 },
    Close(Fd),
    Dup2(Fd, Fd),
}

/// The attributes of `posix_spawn`. Each counts only if its bit is in `flags`.
pub struct SpawnAttributes {
    pub flags: i32,
    pub process_group: i32,
    pub blocked: SignalSet,
    pub defaulted: SignalSet,
    pub policy: i32,
    pub param: sched_param,
}

/// Starts a program and returns its process's id. `search` looks for it on `PATH`.
pub fn posix_spawn(
    (path, search): (&CStr, bool),
    arguments: &[CString],
    environment: &[CString],
    actions: &[SpawnAction],
    attributes: &SpawnAttributes,
) -> Result<i32> {
    let [argv, envp] = [arguments, environment].map(|texts| {
        texts.iter().map(|text| text.as_ptr().cast_mut()).chain([null_mut()]).collect::<Vec<_>>()
    });
    let check = |code| Errno::result(with_errno(code)).map(drop);
    // SAFETY: both objects are initialised before use and destroyed after it, and the arrays end
    // in null and point to strings that outlive the call.
    unsafe {
        let (mut list, mut attr, mut pid) = (zeroed(), zeroed(), 0);
        libc::posix_spawn_file_actions_init(&raw mut list);
        libc::posix_spawnattr_init(&raw mut attr);
        let prepared = actions.iter().try_for_each(|action| {
            check(match action {
                SpawnAction::Open { fd, path, flags, mode } => {
                    libc::posix_spawn_file_actions_addopen(
                        &raw mut list,
                        fd.0,
                        path.as_ptr(),
                        *flags,
                        *mode,
                    )
                }
                SpawnAction::Close(fd) => {
                    libc::posix_spawn_file_actions_addclose(&raw mut list, fd.0)
                }
                SpawnAction::Dup2(from, to) => {
                    libc::posix_spawn_file_actions_adddup2(&raw mut list, from.0, to.0)
                }
            })
        });
        let codes = [
            libc::posix_spawnattr_setpgroup(&raw mut attr, attributes.process_group),
            libc::posix_spawnattr_setsigmask(&raw mut attr, &raw const attributes.blocked.0),
            libc::posix_spawnattr_setsigdefault(&raw mut attr, &raw const attributes.defaulted.0),
            libc::posix_spawnattr_setschedpolicy(&raw mut attr, attributes.policy),
            libc::posix_spawnattr_setschedparam(&raw mut attr, &raw const attributes.param),
            libc::posix_spawnattr_setflags(&raw mut attr, attributes.flags as i16),
        ];
        let spawn = if search { libc::posix_spawnp } else { libc::posix_spawn };
        let result = prepared.and(codes.into_iter().try_for_each(check)).and_then(|()| {
            check(spawn(
                &raw mut pid,
                path.as_ptr(),
                &raw const list,
                &raw const attr,
                argv.as_ptr(),
                envp.as_ptr(),
            ))
        });
        libc::posix_spawn_file_actions_destroy(&raw mut list);
        libc::posix_spawnattr_destroy(&raw mut attr);
        result.map(|()| pid)
    }
}

// Signals.

/// What happens when a signal arrives.
#[derive(Clone, Copy)]
pub enum Disposition {
    Default,
    Ignore,
    /// The function must do only what is safe in a signal handler.
    Handler(extern "C" fn(i32)),
}

/// A set of signals, the real-time ones included.
#[derive(Clone, Copy)]
pub struct SignalSet(sigset_t);

impl SignalSet {
    pub fn empty() -> Self {
        Self(*nix::sys::signal::SigSet::empty().as_ref())
    }

    pub fn full() -> Self {
        Self(*nix::sys::signal::SigSet::all().as_ref())
    }

    pub fn add(&mut self, signal: i32) -> Result<()> {
        // SAFETY: the set is initialised, and the call checks the number.
        Errno::result(unsafe { libc::sigaddset(&raw mut self.0, signal) }).map(drop)
    }

    pub fn contains(&self, signal: i32) -> bool {
        // SAFETY: the set is initialised, and the call checks the number.
        unsafe { libc::sigismember(&raw const self.0, signal) == 1 }
    }
}

system_calls! {
    kill(pid: i32, signal: i32) = libc::kill(pid, signal);
    killpg(group: i32, signal: i32) = libc::killpg(group, signal);
    raise(signal: i32) = libc::raise(signal);
    pthread_kill(thread: u64, signal: i32) = with_errno(libc::pthread_kill(thread, signal));
    set_action(signal: i32, action: &libc::sigaction) = libc::sigaction(signal, action, null_mut());
}

system_queries! {
    get_action(signal: i32) -> libc::sigaction = |out| libc::sigaction(signal, null(), out);
    pthread_sigmask(how: i32, set: &SignalSet) -> SignalSet =
        |old| with_errno(libc::pthread_sigmask(how, &raw const set.0, &raw mut old.0));
    sigpending() -> SignalSet = |out| libc::sigpending(&raw mut out.0);
    sigwait(set: &SignalSet) -> i32 = |out| with_errno(libc::sigwait(&raw const set.0, out));
    sigtimedwait(set: &SignalSet, timeout: Option<&timespec>) -> siginfo_t =
        |out| libc::sigtimedwait(&raw const set.0, out, timeout.map_or(null(), ptr::from_ref));
    getitimer(which: i32) -> itimerval = |out| libc::syscall(libc::SYS_getitimer, which, out);
    setitimer(which: i32, new: &itimerval) -> itimerval =
        |old| libc::syscall(libc::SYS_setitimer, which, new, old);
}

/// CPython: Python/pylifecycle.c:3610 PyOS_setsig
pub fn set_disposition(signal: i32, disposition: Disposition) -> Result<()> {
    let sa_sigaction = match disposition {
        Disposition::Default => libc::SIG_DFL,
        Disposition::Ignore => libc::SIG_IGN,
        Disposition::Handler(handler) => handler as usize,
    };
    let (sa_mask, sa_flags) = (SignalSet::empty().0, libc::SA_ONSTACK);
    set_action(signal, &libc::sigaction { sa_sigaction, sa_mask, sa_flags, sa_restorer: None })
}

/// The sender's process and user, the status, and the band, each as a `siginfo_t` has it.
pub fn signal_details(info: &siginfo_t) -> (i32, u32, i32, i64) {
    // SAFETY: every member of the union is plain data, and the whole was zeroed.
    unsafe { (info.si_pid(), info.si_uid(), info.si_status(), info.si_addr().addr() as i64) }
}

pub fn strsignal(signal: i32) -> OsString {
    // SAFETY: the result is null, or a C string that lasts until this thread's next call.
    os_text(unsafe { copied(libc::strsignal(signal)) })
}

// The calendar.

/// C's `struct tm`, with the name of its zone as text of its own.
pub struct BrokenDownTime {
    pub fields: tm,
    pub zone: Option<CString>,
}

impl Default for BrokenDownTime {
    fn default() -> Self {
        // SAFETY: zeroes are a `tm`.
        Self { fields: unsafe { zeroed() }, zone: None }
    }
}

impl BrokenDownTime {
    pub fn new(seconds: i64, is_local: bool) -> Result<Self> {
        let mut time = Self::default();
        let convert = if is_local { libc::localtime_r } else { libc::gmtime_r };
        // SAFETY: both pointers are to live values, and on success the zone is a C string.
        unsafe {
            if convert(&raw const seconds, &raw mut time.fields).is_null() {
                return Err(Errno::last());
            }
            time.zone = Some(CStr::from_ptr(time.fields.tm_zone).into());
        }
        Ok(time)
    }

    fn with_zone(&self) -> tm {
        tm { tm_zone: self.zone.as_deref().map_or(null(), CStr::as_ptr), ..self.fields }
    }

    /// The moment that these fields name in the local zone.
    pub fn to_seconds(&self) -> Option<i64> {
        let mut fields = tm { tm_wday: -1, ..self.with_zone() };
        // SAFETY: the fields are alive, and so is the zone's name.
        let seconds = unsafe { libc::mktime(&raw mut fields) };
        (seconds != -1 || fields.tm_wday != -1).then_some(seconds)
    }

    /// Returns how much of `buffer` was written, which is zero if it is too small.
    pub fn format(&self, format: &CStr, buffer: &mut [u8]) -> usize {
        let fields = self.with_zone();
        // SAFETY: the buffer has the length that is given, and glibc checks each field's range.
        unsafe {
            libc::strftime(
                buffer.as_mut_ptr().cast(),
                buffer.len(),
                format.as_ptr(),
                &raw const fields,
            )
        }
    }
}

pub fn tzset() {
    c_tzset();
}
