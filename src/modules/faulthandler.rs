//! `faulthandler`: shows the Python stacks after a crash, a timeout or a signal.
//!
//! C reads the stacks at once, from whichever thread or handler it is in. Reading a frame here
//! changes reference counts, so only a process that is about to die does that. The watchdog waits
//! for the GIL, and a registered signal waits for the main thread's next check for signals.
//! There is no native stack trace.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use pyspec_runtime::kernel::gil;
use pyspec_runtime::os::raw::{self, Disposition, SignalSet, control};
use pyspec_runtime::os::{self, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::{NS_PER_US, Round, Time};
use pyspec_runtime::python::{_warnings, ceval_gil, pystate, sysmodule, thread, traceback};

const NATIVE_STACK: &str = "Current thread's C stack trace (most recent call first):\n  <cannot get C stack on this system>\n";

/// CPython: Modules/faulthandler.c:61 faulthandler_handlers
const FATAL_SIGNALS: [(i32, &str); 5] = [
    (c::SIGBUS, "Bus error"),
    (c::SIGILL, "Illegal instruction"),
    (c::SIGFPE, "Floating-point exception"),
    (c::SIGABRT, "Aborted"),
    (c::SIGSEGV, "Segmentation fault"),
];

/// Where a dump goes.
#[derive(Clone)]
struct Output {
    fd: Fd,
    /// Kept so that the descriptor stays open.
    _file: Option<Object>,
}

impl Output {
    /// CPython: Modules/faulthandler.c:93 faulthandler_get_fileno
    fn new(file: Option<&Object>) -> PyResult<Self> {
        let file = match file {
            Some(number) if number.is_instance::<Int>() => return Self::from_number(number),
            Some(file) => file.clone(),
            None => sysmodule::get_required_attr(id!(stderr))?,
        };
        if file.is_none() {
            return Err(error!(RuntimeError, "sys.stderr is None"));
        }
        let number = file.call_method(id!(fileno), &[])?;
        let Some(Ok(fd @ 0..)) = number.downcast::<Int>().map(|it| it.to_i32()) else {
            return Err(error!(RuntimeError, "file.fileno() is not a valid file descriptor"));
        };
        _ = file.call_method(id!(flush), &[]);
        Ok(Self { fd: Fd(fd), _file: Some(file) })
    }

    fn from_number(number: &Object) -> PyResult<Self> {
        if number.as_bool().is_some() {
            _warnings::warn(
                &exc::RuntimeWarning,
                1,
                format_args!("bool is used as a file descriptor"),
            )?;
        }
        match number.to_i32()? {
            ..0 => Err(value_error!("file is not a valid file descriptor")),
            fd => Ok(Self { fd: Fd(fd), _file: None }),
        }
    }
}

/// A failure has nowhere to go.
fn write(fd: Fd, text: &str) {
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        match os::unistd::write(fd, rest) {
            Ok(count @ 1..) => rest = &rest[count..],
            Err(os::Errno::EINTR) => {}
            _ => return,
        }
    }
}

/// CPython: Modules/faulthandler.c:179 faulthandler_dump_traceback
fn dump(fd: Fd, all_threads: bool) {
    let mut threads = ThreadState::all().into_iter();
    if all_threads {
        write(fd, &traceback::dump_threads(threads));
    } else if let Some(own) = threads.find(|state| state.ident.get() == thread::ident()) {
        write(fd, &traceback::dump_traceback(own, true));
    }
}

/// Writes the stacks of all threads, or of just this one, to `file`.
///
/// CPython: Modules/faulthandler.c:233 faulthandler_dump_traceback_py
#[clinic(
    dump_traceback(file=None, all_threads=True),
    parse_tuple,
    signature = "($module, /, file=sys.stderr, all_threads=True)"
)]
fn dump_traceback(file: Option<&Object>, all_threads: bool) -> PyResult<()> {
    dump(Output::new(file)?.fd, all_threads);
    ceval_gil::check_signals()
}

/// Writes to `file` that this thread's native stack cannot be shown.
///
/// CPython: Modules/faulthandler.c:283 faulthandler_dump_c_stack_py
#[clinic(dump_c_stack(file=None), parse_tuple, signature = "($module, /, file=sys.stderr)")]
fn dump_c_stack(file: Option<&Object>) -> PyResult<()> {
    write(Output::new(file)?.fd, NATIVE_STACK);
    ceval_gil::check_signals()
}

/// What `enable` has set up.
#[derive(Clone, Copy)]
struct Fatal {
    fd: Fd,
    all_threads: bool,
    native_stack: bool,
    previous: [c::sigaction; FATAL_SIGNALS.len()],
}

static FATAL: Global<Cell<Option<Fatal>>> = Global::new(Cell::new(None));
static FATAL_OUTPUT: Global<Cell<Option<Output>>> = Global::new(Cell::new(None));

/// Dumps the stacks, and then lets the signal do what it would have done.
///
/// CPython: Modules/faulthandler.c:359 faulthandler_fatal_error
extern "C" fn on_fatal_signal(signal: i32) {
    let Some(Fatal { fd, all_threads, native_stack, previous }) = FATAL.get() else { return };
    let mut handlers = FATAL_SIGNALS.into_iter().zip(previous);
    let Some(((_, name), previous)) = handlers.find(|((it, _), _)| *it == signal) else { return };
    _ = raw::set_action(signal, &previous);
    ["Fatal Python error: ", name, "\n\n"].into_iter().for_each(|text| write(fd, text));
    dump(fd, all_threads);
    if native_stack {
        write(fd, "\n");
        write(fd, NATIVE_STACK);
    }
    _ = raw::raise(signal);
}

/// Installs a handler, and gives the action that it replaces.
fn install(signal: i32, handler: extern "C" fn(i32)) -> os::Result<c::sigaction> {
    let previous = raw::get_action(signal)?;
    raw::set_disposition(signal, Disposition::Handler(handler)).map(|()| previous)
}

/// Arranges for the stacks to be written to `file` if the process crashes.
///
/// CPython: Modules/faulthandler.c:574 faulthandler_py_enable
#[clinic(
    enable(file=None, all_threads=True, c_stack=True),
    parse_tuple,
    signature = "($module, /, file=sys.stderr, all_threads=True)"
)]
fn enable(file: Option<&Object>, all_threads: bool, native_stack: bool) -> PyResult<()> {
    let output = Output::new(file)?;
    let previous = match FATAL.get() {
        Some(fatal) => fatal.previous,
        None => {
            let [bus, ill, fpe, abrt, segv] =
                FATAL_SIGNALS.map(|(it, _)| install(it, on_fatal_signal));
            [bus?, ill?, fpe?, abrt?, segv?]
        }
    };
    FATAL.set(Some(Fatal { fd: output.fd, all_threads, native_stack, previous }));
    FATAL_OUTPUT.set(Some(output));
    Ok(())
}

/// Undoes `enable`, and says whether it was in force.
///
/// CPython: Modules/faulthandler.c:631 faulthandler_disable_py
#[clinic(disable())]
fn disable() -> bool {
    let Some(fatal) = FATAL.take() else { return false };
    for ((signal, _), previous) in FATAL_SIGNALS.into_iter().zip(fatal.previous) {
        _ = raw::set_action(signal, &previous);
    }
    FATAL_OUTPUT.set(None);
    true
}

/// Says whether `enable` is in force.
///
/// CPython: Modules/faulthandler.c:641 faulthandler_is_enabled
#[clinic(is_enabled())]
fn is_enabled() -> bool {
    FATAL.get().is_some()
}

/// The watchdog's file, and a channel whose closing stops it.
type Watchdog = (Output, Sender<()>);

static WATCHDOG: Global<Cell<Option<Watchdog>>> = Global::new(Cell::new(None));

/// How long the watchdog waits for the GIL.
const PATIENCE: Duration = Duration::from_secs(5);

/// CPython: Modules/faulthandler.c:711 format_timeout
fn timeout_header(timeout: Duration) -> String {
    let (seconds, micros) = (timeout.as_secs(), timeout.subsec_micros());
    let fraction = if micros == 0 { String::new() } else { format!(".{micros:06}") };
    format!(
        "Timeout ({}:{:02}:{:02}{fraction})!\n",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// The other threads' stacks, if a new thread can get the GIL in time to read them.
fn fetch_stacks() -> Option<String> {
    let (sender, stacks) = mpsc::channel();
    let read = move || {
        let others = ThreadState::all().into_iter().filter(|it| !it.is(ThreadState::current()));
        (!pystate::is_finalizing()).then(|| sender.send(traceback::dump_threads(others)))
    };
    std::thread::Builder::new().spawn(|| gil::enter(read)).ok()?;
    stacks.recv_timeout(PATIENCE).ok()
}

/// Writes the stacks of all threads to `file` after `timeout` seconds, or that often if `repeat`
/// is true. If `exit` is true, the process then ends at once with status 1.
///
/// CPython: Modules/faulthandler.c:739 faulthandler_dump_traceback_later
#[clinic(
    dump_traceback_later(timeout, repeat=0, file=None, exit=0),
    parse_tuple,
    signature = "($module, /, timeout, repeat=False, file=sys.stderr, exit=False)"
)]
fn dump_traceback_later(
    timeout: &Object,
    repeat: i32,
    file: Option<&Object>,
    exit: i32,
) -> PyResult<()> {
    let timeout = match Round::Up.divide(Time::from_seconds(timeout, Round::Up)?.0, NS_PER_US) {
        ..=0 => return Err(value_error!("timeout must be greater than 0")),
        micros => Duration::from_micros(micros as u64),
    };
    let output = Output::new(file)?;
    let (fd, (sender, cancelled)) = (output.fd, mpsc::channel());
    let watch = move || {
        _ = raw::pthread_sigmask(c::SIG_SETMASK, &SignalSet::full());
        while cancelled.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
            let stacks = fetch_stacks().unwrap_or_else(|| "<the GIL is not available>\n".into());
            if cancelled.try_recv() == Err(mpsc::TryRecvError::Disconnected) {
                return;
            }
            write(fd, &(timeout_header(timeout) + &stacks));
            if exit != 0 {
                raw::exit_at_once(1);
            } else if repeat == 0 {
                return;
            }
        }
    };
    let started = std::thread::Builder::new().spawn(watch);
    started.map_err(|_| error!(RuntimeError, "unable to start watchdog thread"))?;
    WATCHDOG.set(Some((output, sender)));
    Ok(())
}

/// Undoes `dump_traceback_later`.
///
/// CPython: Modules/faulthandler.c:841 faulthandler_cancel_dump_traceback_later_py
#[clinic(cancel_dump_traceback_later())]
fn cancel_dump_traceback_later() {
    WATCHDOG.set(None);
}

/// What `register` has set up for one signal.
#[derive(Clone)]
struct Registered {
    output: Output,
    all_threads: bool,
    chain: bool,
    previous: c::sigaction,
}

static REGISTERED: Global<RefCell<BTreeMap<i32, Registered>>> =
    Global::new(RefCell::new(BTreeMap::new()));

/// One bit for each registered signal that has arrived, the lowest for signal 1.
static ARRIVED: AtomicU64 = AtomicU64::new(0);

extern "C" fn on_registered_signal(signal: i32) {
    ARRIVED.fetch_or(1 << (signal - 1), SeqCst);
    ceval_gil::signal_received();
}

/// Dumps the stacks for each registered signal that has arrived.
///
/// CPython: Modules/faulthandler.c:891 faulthandler_user
pub(crate) fn handle_registered_signals() {
    let arrived = ARRIVED.swap(0, SeqCst);
    for (&signal, user) in
        REGISTERED.borrow().iter().filter(|&(it, _)| arrived >> (it - 1) & 1 != 0)
    {
        dump(user.output.fd, user.all_threads);
        if user.chain {
            _ = raw::set_action(signal, &user.previous).and_then(|()| raw::raise(signal));
            _ = install(signal, on_registered_signal);
        }
    }
}

/// CPython: Modules/faulthandler.c:924 check_signum
fn check_signal(signal: i32) -> PyResult<()> {
    if FATAL_SIGNALS.iter().any(|&(fatal, _)| fatal == signal) {
        return Err(error!(
            RuntimeError,
            "signal {signal} cannot be registered, use enable() instead"
        ));
    }
    if !(1..=64).contains(&signal) {
        return Err(value_error!("signal number out of range"));
    }
    Ok(())
}

/// Arranges for the stacks to be written to `file` whenever a signal arrives. If `chain` is true,
/// the signal then has its earlier effect too.
///
/// CPython: Modules/faulthandler.c:943 faulthandler_register_py
#[clinic(
    register(signum, file=None, all_threads=True, chain=False),
    parse_tuple,
    signature = "($module, /, signum, file=sys.stderr, all_threads=True, chain=False)"
)]
fn register(signal: i32, file: Option<&Object>, all_threads: bool, chain: bool) -> PyResult<()> {
    check_signal(signal)?;
    let output = Output::new(file)?;
    let earlier = REGISTERED.borrow_mut().remove(&signal);
    let previous = earlier
        .as_ref()
        .map_or_else(|| install(signal, on_registered_signal), |it| Ok(it.previous))?;
    REGISTERED.borrow_mut().insert(signal, Registered { output, all_threads, chain, previous });
    Ok(())
}

/// Undoes `register`, and says whether it was in force for this signal.
///
/// CPython: Modules/faulthandler.c:1027 faulthandler_unregister_py
#[clinic(unregister(signum, /), parse_tuple)]
fn unregister(signal: i32) -> PyResult<bool> {
    check_signal(signal)?;
    let Some(user) = REGISTERED.borrow_mut().remove(&signal) else { return Ok(false) };
    _ = raw::set_action(signal, &user.previous);
    Ok(true)
}

/// Raises a signal that ends the process, without a core file.
///
/// CPython: Modules/faulthandler.c:1050 faulthandler_suppress_crash_report
fn crash(signal: i32) {
    if let Ok(limit) = control::prlimit(0, c::RLIMIT_CORE, None) {
        _ = control::prlimit(0, c::RLIMIT_CORE, Some(&c::rlimit { rlim_cur: 0, ..limit }));
    }
    _ = raw::raise(signal);
}

/// Raises SIGSEGV, for tests.
///
/// CPython: Modules/faulthandler.c:1114 faulthandler_sigsegv
#[clinic(_sigsegv(release_gil=0, /), parse_tuple, signature = "($module, release_gil=False, /)")]
fn sigsegv(release_gil: i32) {
    if release_gil == 0 { crash(c::SIGSEGV) } else { gil::allow_threads(|| crash(c::SIGSEGV)) }
}

/// Raises SIGABRT, for tests.
///
/// CPython: Modules/faulthandler.c:1186 faulthandler_sigabrt
#[clinic(_sigabrt())]
fn sigabrt() {
    crash(c::SIGABRT);
    os::process::abort()
}

/// Raises SIGFPE, for tests.
///
/// CPython: Modules/faulthandler.c:1167 faulthandler_sigfpe
#[clinic(_sigfpe())]
fn sigfpe() {
    crash(c::SIGFPE);
}

/// Shows where Python code was when the process crashed, timed out or was sent a signal.
///
/// CPython: Modules/faulthandler.c:1378 module_def
#[builtin_module]
pub static FAULTHANDLER_MODULE: ModuleDef = ModuleDef {
    name: "faulthandler",
    methods: [
        enable,
        disable,
        is_enabled,
        dump_traceback,
        dump_c_stack,
        dump_traceback_later,
        cancel_dump_traceback_later,
        register,
        unregister,
        sigsegv,
        sigabrt,
        sigfpe,
    ],
    unimplemented: ["_read_null", "_fatal_error_c_thread", "_stack_overflow"],
};
