//! Work that interrupts the eval loop. The lock itself is `kernel::gil`.
//!
//! Requests are shared by all threads. A thread that meets one meant for another withdraws it,
//! and that other renews it when it next takes the GIL.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crate::kernel::gil::{self, Requests};
use crate::prelude::*;
use crate::python::{gc, pystate};

type SignalRunner = fn() -> PyResult<()>;

static SIGNAL_ARRIVED: AtomicBool = AtomicBool::new(false);
static SIGNAL_RUNNER: Global<Cell<SignalRunner>> = Global::new(Cell::new(|| Ok(())));

/// Names the function that runs the Python handlers of the signals that have arrived.
pub fn set_signal_runner(runner: SignalRunner) {
    SIGNAL_RUNNER.set(runner);
}

/// May be called from a signal handler.
///
/// CPython: Python/ceval_gil.c:663 _PyEval_SignalReceived
pub fn signal_received() {
    SIGNAL_ARRIVED.store(true, SeqCst);
    gil::request(Requests::SIGNALS);
}

/// Asks again for the work that waits for a thread which has just taken the GIL.
///
/// CPython: Python/ceval_gil.c:73 update_eval_breaker_for_thread
pub(crate) fn renew_requests() {
    if SIGNAL_ARRIVED.load(SeqCst) {
        gil::request(Requests::SIGNALS);
    }
}

/// Withdraws a request, and says whether there was one.
fn take(work: Requests) -> bool {
    let is_pending = gil::pending().contains(work);
    if is_pending {
        gil::withdraw(work);
    }
    is_pending
}

/// Does whatever `gil::pending` asks for.
///
/// CPython: Python/ceval_gil.c:1357 _Py_HandlePending
#[cold]
pub fn handle_pending() -> PyResult<()> {
    if take(Requests::SIGNALS) {
        handle_signals()?;
    }
    if take(Requests::OUT_OF_MEMORY) {
        return Err(PyErr::no_memory());
    }
    if take(Requests::COLLECT) {
        crate::kernel::reserve::replenish();
        gc::run_scheduled();
    }
    if gil::pending().contains(Requests::DROP_GIL) {
        gil::allow_threads(|| ());
    }
    Ok(())
}

/// Runs signal handlers, if this is the main thread. After one fails, the rest stay pending.
///
/// CPython: Python/ceval_gil.c:824 handle_signals
pub fn handle_signals() -> PyResult<()> {
    if pystate::is_main_thread() && SIGNAL_ARRIVED.swap(false, SeqCst) {
        SIGNAL_RUNNER.get()().inspect_err(|_| signal_received())?;
    }
    Ok(())
}

/// Lets a long native computation collect garbage and be interrupted.
///
/// CPython: Modules/signalmodule.c:1772 PyErr_CheckSignals
#[inline]
pub fn check_signals() -> PyResult<()> {
    if gil::pending().is_empty() {
        return Ok(());
    }
    if take(Requests::OUT_OF_MEMORY) {
        return Err(PyErr::no_memory());
    }
    if take(Requests::COLLECT) {
        crate::kernel::reserve::replenish();
        gc::run_scheduled();
    }
    handle_signals()
}
