//! `_signal`.
//!
//! The system's handler only notes that a signal came. The main thread runs the Python handler
//! later, between two instructions or when a blocking call is interrupted.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32};

use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::setobject::Set;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::os::raw::{self, Disposition, SignalSet};
use pyspec_runtime::os::{self, Errno, Fd, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::ceval_gil::{self, check_signals};
use pyspec_runtime::python::pylifecycle::{Stage, at_stage};
use pyspec_runtime::python::pytime::{NS_PER_US, Round, Time};
use pyspec_runtime::python::{_warnings, ceval, errors, fileutils, pystate, sysmodule};
use pyspec_runtime::{named_constants, struct_sequence};

use crate::posixmodule::id_to_object;

const NSIG: i32 = 65;

static TRIPPED: [AtomicBool; NSIG as usize] = [const { AtomicBool::new(false) }; _];
static HANDLERS: Global<[Field<Option<Object>>; NSIG as usize]> =
    Global::new([const { Field::new(None) }; _]);

static WAKEUP_FD: AtomicI32 = AtomicI32::new(-1);
static WARN_ON_FULL_BUFFER: AtomicBool = AtomicBool::new(true);
/// The error number of a failed write to the wake-up descriptor, until it is reported.
static WAKEUP_ERROR: AtomicI32 = AtomicI32::new(0);

fn handler_of(signal: i32) -> PyResult<&'static Field<Option<Object>>> {
    let handler = HANDLERS.get(signal as usize).filter(|_| signal > 0);
    handler.ok_or_else(|| value_error!("signal number out of range"))
}

/// What `SIG_DFL` and `SIG_IGN` ask of the system.
///
/// CPython: Modules/signalmodule.c:152 compare_handler
fn builtin_disposition(handler: &Object) -> Option<Disposition> {
    match handler.downcast_exact::<Int>()?.small()? as usize {
        c::SIG_DFL => Some(Disposition::Default),
        c::SIG_IGN => Some(Disposition::Ignore),
        _ => None,
    }
}

/// CPython: Modules/signalmodule.c:274 trip_signal
extern "C" fn trip_signal(signal: i32) {
    let errno = Errno::last_raw();
    TRIPPED[signal as usize].store(true, SeqCst);
    // The request comes first, so that whoever is woken finds it.
    ceval_gil::signal_received();
    let fd = WAKEUP_FD.load(SeqCst);
    if fd != -1
        && let Err(error) = os::unistd::write(Fd(fd), &[signal as u8])
        && (error != Errno::EAGAIN || WARN_ON_FULL_BUFFER.load(SeqCst))
    {
        WAKEUP_ERROR.store(error as i32, SeqCst);
        ceval_gil::signal_received();
    }
    Errno::set_raw(errno);
}

/// CPython: Modules/signalmodule.c:1801 _PyErr_CheckSignalsTstate
fn run_handlers() -> PyResult<()> {
    crate::faulthandler::handle_registered_signals();
    for signal in (1..NSIG).filter(|&signal| TRIPPED[signal as usize].swap(false, SeqCst)) {
        match handler_of(signal)?
            .get()
            .filter(|it| !it.is_none() && builtin_disposition(it).is_none())
        {
            Some(handler) => {
                handler.call(args![signal, ceval::current_frame().map(|it| it.frame_object())])?;
            }
            None => error!(OSError, "Signal {signal} ignored due to race condition")
                .write_unraisable(format_args!("Exception ignored while calling signal handler")),
        }
    }
    if let errno @ 1.. = WAKEUP_ERROR.swap(0, SeqCst) {
        PyErr::from_errno(errno, &[]).write_unraisable(format_args!(
            "Exception ignored while trying to write to the signal wakeup fd"
        ));
    }
    Ok(())
}

/// Acts as if a signal had arrived, if Python handles it.
///
/// CPython: Modules/signalmodule.c:1902 PyErr_SetInterruptEx
pub fn set_interrupt(signal: i32) -> PyResult<()> {
    if handler_of(signal)?.get().is_none_or(|handler| builtin_disposition(&handler).is_none()) {
        trip_signal(signal);
    }
    Ok(())
}

/// Forgets the signals that were meant for the parent.
///
/// CPython: Modules/signalmodule.c:2050 _PySignal_AfterFork
pub fn clear_pending() {
    TRIPPED.iter().for_each(|tripped| tripped.store(false, SeqCst));
}

/// CPython: Modules/signalmodule.c:1739 _PySignal_Fini
fn finalize() {
    clear_pending();
    for (signal, handler) in (0..).zip(&*HANDLERS) {
        if handler.take().is_some_and(|it| !it.is_none() && builtin_disposition(&it).is_none()) {
            let _ = raw::set_disposition(signal, Disposition::Default);
        }
    }
}

fn require_main_thread(function: &str) -> PyResult<()> {
    if !pystate::is_main_thread() {
        return Err(value_error!("{function} only works in main thread of the main interpreter"));
    }
    Ok(())
}

/// Raises KeyboardInterrupt. It is the handler that SIGINT starts with.
///
/// CPython: Modules/signalmodule.c:232 signal_default_int_handler_impl
#[clinic(default_int_handler(signalnum, frame, /))]
fn default_int_handler(_signal: i32, _frame: &Object) -> PyResult<()> {
    Err(PyErr::from_type(&exc::KeyboardInterrupt))
}

/// Sets the handler of a signal to SIG_DFL, SIG_IGN or a function, and returns the old one.
///
/// The function is called with the signal's number and the interrupted frame.
///
/// CPython: Modules/signalmodule.c:481 signal_signal_impl
#[clinic(signal(signalnum, handler, /))]
fn signal(number: i32, handler: &Object) -> PyResult<Option<Object>> {
    require_main_thread("signal")?;
    let slot = handler_of(number)?;
    let function = handler.is_callable().then_some(Disposition::Handler(trip_signal));
    let disposition = function.or_else(|| builtin_disposition(handler)).ok_or_else(|| {
        type_error!("signal handler must be signal.SIG_IGN, signal.SIG_DFL, or a callable object")
    })?;
    ceval_gil::handle_signals()?;
    raw::set_disposition(number, disposition)?;
    Ok(slot.replace(Some(handler.clone())))
}

/// Returns the handler of a signal, or None if it was not set from Python.
///
/// CPython: Modules/signalmodule.c:569 signal_getsignal_impl
#[clinic(getsignal(signalnum, /))]
fn getsignal(signal: i32) -> PyResult<Option<Object>> {
    Ok(handler_of(signal)?.get())
}

/// Returns the system's description of a signal, or None.
///
/// CPython: Modules/signalmodule.c:602 signal_strsignal_impl
#[clinic(strsignal(signalnum, /))]
fn strsignal(signal: i32) -> PyResult<Option<String>> {
    handler_of(signal)?;
    Ok(raw::strsignal(signal).into_string().ok().filter(|text| !text.contains("Unknown signal")))
}

/// Chooses whether a signal interrupts system calls or restarts them.
///
/// CPython: Modules/signalmodule.c:682 signal_siginterrupt_impl
#[clinic(siginterrupt(signalnum, flag, /))]
fn siginterrupt(signal: i32, flag: i32) -> PyResult<()> {
    handler_of(signal)?;
    let mut action = raw::get_action(signal)?;
    action.sa_flags = action.sa_flags & !c::SA_RESTART | if flag == 0 { c::SA_RESTART } else { 0 };
    Ok(raw::set_action(signal, &action)?)
}

/// Has the number of each signal written to a descriptor, or to none for -1. Returns the old one.
///
/// CPython: Modules/signalmodule.c:729 signal_set_wakeup_fd_impl
#[clinic(set_wakeup_fd(fd, /, *, warn_on_full_buffer=True))]
fn set_wakeup_fd(fd: Fd, warn_on_full_buffer: bool) -> PyResult<i32> {
    require_main_thread("set_wakeup_fd")?;
    if fd.0 != -1 && fileutils::get_blocking(fd)? {
        return Err(value_error!("the fd {} must be in non-blocking mode", fd.0));
    }
    WARN_ON_FULL_BUFFER.store(warn_on_full_buffer, SeqCst);
    Ok(WAKEUP_FD.swap(fd.0, SeqCst))
}

/// Has SIGALRM sent after that many seconds, and returns what was left of the last alarm.
///
/// CPython: Modules/signalmodule.c:394 signal_alarm_impl
#[clinic(alarm(seconds, /))]
fn alarm(seconds: i32) -> u32 {
    use os::unistd::alarm::{cancel, set};
    if seconds == 0 { cancel() } else { set(seconds as u32) }.unwrap_or(0)
}

/// Waits for a signal.
///
/// CPython: Modules/signalmodule.c:412 signal_pause_impl
#[clinic(pause())]
fn pause() -> PyResult<()> {
    gil::allow_threads(os::unistd::pause);
    check_signals()
}

/// Sends a signal to the calling thread.
///
/// CPython: Modules/signalmodule.c:439 signal_raise_signal_impl
#[clinic(raise_signal(signalnum, /))]
fn raise_signal(signal: i32) -> PyResult<()> {
    gil::allow_threads(|| raw::raise(signal))?;
    check_signals()
}

/// A thread's identifier, if it is that of a running thread. Any other would be a wild pointer.
pub fn running_thread(ident: u64) -> os::Result<u64> {
    let is_running = ThreadState::all().iter().any(|thread| thread.ident.get() == ident);
    (is_running || crate::_threadmodule::is_started(ident)).then_some(ident).ok_or(Errno::ESRCH)
}

/// Sends a signal to a thread.
///
/// CPython: Modules/signalmodule.c:1284 signal_pthread_kill_impl
#[clinic(pthread_kill(thread_id, signalnum, /))]
fn pthread_kill(thread: &Int, signal: i32) -> PyResult<()> {
    let thread = thread.to_u64_mask();
    sysmodule::audit("signal.pthread_kill", || (thread, signal))?;
    raw::pthread_kill(running_thread(thread)?, signal)?;
    check_signals()
}

static ITIMER_ERROR: Global<Field<Option<Ref<Type>>>> = Global::new(Field::new(None));

/// CPython: Modules/signalmodule.c:194 itimer_retval
fn itimer_result(timer: os::Result<c::itimerval>) -> PyResult<(f64, f64)> {
    let kind = ITIMER_ERROR.get().unwrap_or_else(|| exc::OSError.get().clone());
    let timer = timer.map_err(|errno| PyErr::from_errno_with_type(&kind, errno as i32, &[]))?;
    let seconds = |time: c::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    Ok((seconds(timer.it_value), seconds(timer.it_interval)))
}

/// CPython: Modules/signalmodule.c:169 timeval_from_double
fn to_timeval(seconds: &Object) -> PyResult<c::timeval> {
    let micros = Round::Ceiling.divide(Time::from_seconds(seconds, Round::Ceiling)?.0, NS_PER_US);
    Ok(c::timeval { tv_sec: micros.div_euclid(1_000_000), tv_usec: micros.rem_euclid(1_000_000) })
}

/// Sets a timer to fire after some seconds and then at intervals. Returns its old setting.
///
/// CPython: Modules/signalmodule.c:867 signal_setitimer_impl
#[clinic(setitimer(which, seconds, interval=0.0, /))]
fn setitimer(which: i32, seconds: &Object, interval: &Object) -> PyResult<(f64, f64)> {
    let timer = c::itimerval { it_value: to_timeval(seconds)?, it_interval: to_timeval(interval)? };
    itimer_result(raw::setitimer(which, &timer))
}

/// Returns a timer's setting, as (seconds, interval).
///
/// CPython: Modules/signalmodule.c:904 signal_getitimer_impl
#[clinic(getitimer(which, /))]
fn getitimer(which: i32) -> PyResult<(f64, f64)> {
    itimer_result(raw::getitimer(which))
}

/// CPython: Modules/posixmodule.c:1683 _Py_Sigset_Converter
pub fn to_signal_set(signals: &Object) -> PyResult<SignalSet> {
    let mut set = SignalSet::empty();
    for signal in signals.iterate()? {
        let signal = number::index(&signal?)?.small().unwrap_or(-1);
        if !(1..NSIG.into()).contains(&signal) {
            return Err(value_error!("signal number {signal} out of range [1; {}]", NSIG - 1));
        }
        if set.add(signal as i32).is_err() {
            let message =
                format_args!("invalid signal number {signal}, please use valid_signals()");
            _warnings::warn(&exc::RuntimeWarning, 1, message)?;
        }
    }
    Ok(set)
}

/// CPython: Modules/signalmodule.c:923 sigset_to_set
fn from_signal_set(signals: SignalSet) -> PyResult<Ref<Set>> {
    let set = Set::new();
    (1..NSIG).filter(|&signal| signals.contains(signal)).try_for_each(|signal| set.add(signal))?;
    Ok(set)
}

/// Changes which signals the calling thread blocks, and returns those that it did.
///
/// CPython: Modules/signalmodule.c:970 signal_pthread_sigmask_impl
#[clinic(pthread_sigmask(how, mask, /))]
fn pthread_sigmask(how: i32, mask: &Object) -> PyResult<Ref<Set>> {
    let previous = raw::pthread_sigmask(how, &to_signal_set(mask)?)?;
    check_signals()?;
    from_signal_set(previous)
}

/// Returns the signals that have arrived while they were blocked.
///
/// CPython: Modules/signalmodule.c:1005 signal_sigpending_impl
#[clinic(sigpending())]
fn sigpending() -> PyResult<Ref<Set>> {
    from_signal_set(raw::sigpending()?)
}

/// Returns the numbers of all signals.
///
/// CPython: Modules/signalmodule.c:1066 signal_valid_signals_impl
#[clinic(valid_signals())]
fn valid_signals() -> PyResult<Ref<Set>> {
    from_signal_set(SignalSet::full())
}

/// Waits for one of these signals, and returns its number.
///
/// CPython: Modules/signalmodule.c:1035 signal_sigwait_impl
#[clinic(sigwait(sigset, /))]
fn sigwait(signals: &Object) -> PyResult<i32> {
    let set = to_signal_set(signals)?;
    Ok(gil::allow_threads(|| raw::sigwait(&set))?)
}

struct_sequence! {
    /// What is known of a signal that has arrived.
    static SIGINFO_TYPE = "signal.struct_siginfo" {
        items: ["si_signo", "si_code", "si_errno", "si_pid", "si_uid", "si_status", "si_band"],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// CPython: Modules/signalmodule.c:1123 fill_siginfo
fn wait_for_siginfo(set: SignalSet, deadline: Option<Time>) -> PyResult<Option<Ref<Tuple>>> {
    let outcome = os::retry(|| {
        let timeout = deadline.map(|it| it.remaining().max(Time(0)).to_timespec());
        let info = raw::sigtimedwait(&set, timeout.as_ref().map(AsRef::as_ref))?;
        Ok((info.si_signo, info.si_code, info.si_errno, raw::signal_details(&info)))
    });
    let (signal, code, errno, (pid, uid, status, band)) = match outcome? {
        Err(Errno::EAGAIN) => return Ok(None),
        outcome => outcome?,
    };
    let items = args![signal, code, errno, pid, id_to_object(uid), status, band];
    Ok(Some(structseq::new(&SIGINFO_TYPE, items.clone())))
}

/// Waits for one of these signals, and describes it.
///
/// CPython: Modules/signalmodule.c:1172 signal_sigwaitinfo_impl
#[clinic(sigwaitinfo(sigset, /))]
fn sigwaitinfo(signals: &Object) -> PyResult<Option<Ref<Tuple>>> {
    wait_for_siginfo(to_signal_set(signals)?, None)
}

/// As sigwaitinfo(), but returns None after timeout seconds.
///
/// CPython: Modules/signalmodule.c:1215 signal_sigtimedwait_impl
#[clinic(sigtimedwait(sigset, timeout, /))]
fn sigtimedwait(signals: &Object, timeout: &Object) -> PyResult<Option<Ref<Tuple>>> {
    let (set, timeout) = (to_signal_set(signals)?, Time::from_seconds(timeout, Round::Up)?);
    if timeout.0 < 0 {
        return Err(value_error!("timeout must be non-negative"));
    }
    wait_for_siginfo(set, Some(timeout.deadline()))
}

/// CPython: Modules/signalmodule.c:1620 signal_module_exec
fn signal_exec(module: &Ref<Module>) -> PyResult<()> {
    let names = named_constants! {
        SIG_BLOCK SIG_UNBLOCK SIG_SETMASK SIGHUP SIGINT SIGQUIT SIGILL SIGTRAP SIGIOT SIGABRT SIGFPE
        SIGKILL SIGBUS SIGSEGV SIGSYS SIGPIPE SIGALRM SIGTERM SIGUSR1 SIGUSR2 SIGCHLD SIGPWR SIGIO
        SIGURG SIGWINCH SIGPOLL SIGSTOP SIGTSTP SIGCONT SIGTTIN SIGTTOU SIGVTALRM SIGPROF SIGXCPU
        SIGXFSZ SIGSTKFLT ITIMER_REAL ITIMER_VIRTUAL ITIMER_PROF SIG_DFL SIG_IGN
    };
    let further = named_constants! {
        NSIG = NSIG, SIGCLD = c::SIGCHLD, SIGRTMIN = c::SIGRTMIN(), SIGRTMAX = c::SIGRTMAX()
    };
    os::add_constants(module, further)?;
    os::add_constants(module, names)?;
    let itimer_error = errors::new_exception("signal.ItimerError", None, args![&exc::OSError])?;
    module.add("ItimerError", &itimer_error)?;
    ITIMER_ERROR.set(Some(itimer_error));
    ceval_gil::set_signal_runner(run_handlers);
    at_stage(Stage::StopSignals, finalize);
    adopt_dispositions(module)
}

/// CPython: Modules/signalmodule.c:1580 signal_get_set_handlers
fn adopt_dispositions(module: &Module) -> PyResult<()> {
    for number in 1..NSIG {
        let current = raw::get_action(number).map(|action| action.sa_sigaction).ok();
        let current = current.filter(|it| [c::SIG_DFL, c::SIG_IGN].contains(it));
        handler_of(number)?.set(Some(current.into()));
        if number == c::SIGINT && current == Some(c::SIG_DFL) {
            handler_of(number)?.set(module.dict.get_str(id!(default_int_handler)));
            raw::set_disposition(number, Disposition::Handler(trip_signal))?;
        }
    }
    Ok(())
}

/// Handles, blocks, sends and waits for signals.
#[builtin_module]
pub static SIGNAL_MODULE: ModuleDef = ModuleDef {
    name: "_signal",
    methods: [
        default_int_handler,
        alarm,
        setitimer,
        getitimer,
        signal,
        raise_signal,
        strsignal,
        getsignal,
        set_wakeup_fd,
        siginterrupt,
        pause,
        pthread_kill,
        pthread_sigmask,
        sigpending,
        sigwait,
        sigwaitinfo,
        sigtimedwait,
        valid_signals,
    ],
    types: [SIGINFO_TYPE],
    exec: signal_exec,
};
