//! Monitoring (PEP 669): the tools, the events that they ask for, and the calls that tell them.
//!
//! An event that belongs to an instruction costs nothing until a tool wants it: then the
//! instruction is replaced by an instrumented form. Code catches up with the settings when it
//! next resumes. The C API for firing events is left out.

mod events;
mod module;
mod points;

pub use events::*;
pub use module::create_monitoring_object;
pub use points::CodeMonitoring;

use crate::kernel::FrameRef;
use crate::kernel::gil::{self, Requests};
use crate::objects::typeobject::OBJECT_TYPE;
use crate::prelude::*;
use crate::python::legacy_tracing;
use crate::python::opcode::{CodeUnit, Opcode};

/// What is known of one tool that Python can drive.
struct Registration {
    name: Field<Option<Object>>,
    callbacks: [Field<Option<Object>>; Event::ALL.len()],
    /// The branch events whose callback was registered for the deprecated `BRANCH`.
    aliased: Cell<EventSet>,
    /// The version at which the tool was last cleared. Older local events are void.
    cleared_at: Cell<u64>,
}

static REGISTRATIONS: Global<[Registration; Tool::PUBLIC]> = Global::new(
    [const {
        Registration {
            name: Field::new(None),
            callbacks: [const { Field::new(None) }; Event::ALL.len()],
            aliased: Cell::new(EventSet::NONE),
            cleared_at: Cell::new(0),
        }
    }; Tool::PUBLIC],
);

static MONITORS: Global<Cell<Monitors>> = Global::new(Cell::new(Monitors::NONE));
/// Grows whenever the global settings change.
static VERSION: Global<Cell<u64>> = Global::new(Cell::new(0));
static RESTARTED_AT: Global<Cell<u64>> = Global::new(Cell::new(0));

/// Monitoring's part of a thread state.
#[derive(Default)]
pub struct ThreadMonitoring {
    /// A callback is running, so that no events are reported.
    pub(crate) is_tracing: Cell<bool>,
    /// What the running callback is being told.
    pub(crate) event: Cell<Option<Event>>,
    /// C's `prev_instr`, which the loop saves only for the instructions that ask for it.
    pub(crate) previous: Cell<u32>,
    pub(crate) trace: Field<Option<Object>>,
    pub(crate) profile: Field<Option<Object>>,
}

impl ThreadMonitoring {
    fn current() -> &'static Self {
        &ThreadState::current().eval.monitoring
    }

    pub fn clear(&self) {
        self.is_tracing.set(false);
        self.event.set(None);
        self.profile.set(None);
        self.trace.set(None);
    }
}

/// The objects that are known only by their identity.
#[derive(Clone, Copy)]
pub enum Sentinel {
    /// A callback's request not to hear of this event at this place again.
    Disable,
    /// The first argument of a call that has none.
    Missing,
}

impl Sentinel {
    pub fn get(self) -> PyResult<Object> {
        static MADE: Global<[Field<Option<Object>>; 2]> =
            Global::new([const { Field::new(None) }; 2]);
        let slot = &MADE[self as usize];
        if !slot.is_set() {
            slot.set(Some(OBJECT_TYPE.get().as_object().call(&[])?));
        }
        Ok(slot.get().into())
    }
}

/// Whether any tool may want anything. While this is false, no hook need be called.
#[inline(always)]
pub fn is_active() -> bool {
    gil::pending().contains(Requests::MONITORING)
}

/// Whether any tool wants an event in all code.
pub fn is_monitored(event: Event) -> bool {
    is_active() && !MONITORS.get().tools(event).is_empty()
}

/// Makes each `RESUME` look at the version for as long as that can matter. Once a tool has been
/// cleared that is for good, since code that it watched drops its events only when it next runs.
fn update_request() {
    let has_been_used = |tool: &Registration| tool.name.is_set() || tool.cleared_at.get() > 0;
    match MONITORS.get() != Monitors::NONE || REGISTRATIONS.iter().any(has_been_used) {
        true => gil::request(Requests::MONITORING),
        false => gil::withdraw(Requests::MONITORING),
    }
}

/// Starts a new version of the settings, and applies it to all code that is running.
///
/// CPython: Python/instrumentation.c:1941 instrument_all_executing_code_objects
fn publish() {
    VERSION.set(VERSION.get() + 1);
    update_request();
    for thread in ThreadState::all() {
        let frames = std::iter::successors(thread.eval.current_frame.get(), |it| it.previous.get());
        frames.for_each(|frame| frame.code.instrument());
    }
}

/// CPython: Python/instrumentation.c:2004 _PyMonitoring_SetEvents
pub fn set_events(tool: Tool, events: EventSet) {
    let monitors = MONITORS.get().with(tool, events);
    if MONITORS.replace(monitors) != monitors {
        publish();
    }
}

/// An event, as it is put to each tool.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub event: Event,
    pub frame: &'a FrameRef,
    /// The instruction whose tools are told, and at which they can be disabled.
    pub at: usize,
    /// The instruction that the callbacks are told of: for a branch, where it was decided.
    pub source: usize,
    pub details: Details<'a>,
}

/// What an event says beyond the code and the place.
#[derive(Clone, Copy)]
pub enum Details<'a> {
    Nothing,
    /// Is given instead of the place.
    Line(i32),
    Destination(usize),
    /// A result or an exception.
    Value(&'a Object),
    Call {
        callable: &'a Object,
        first: Option<&'a Object>,
    },
}

/// What a tool answers.
#[derive(PartialEq)]
pub enum Reply {
    Continue,
    Disable,
}

impl<'a> Report<'a> {
    /// An event of the instruction that `frame` is running.
    pub fn here(event: Event, frame: &'a FrameRef, details: Details<'a>) -> Self {
        Self::at(event, frame, frame.instruction.get() as usize, details)
    }

    pub fn at(event: Event, frame: &'a FrameRef, at: usize, details: Details<'a>) -> Self {
        Self { event, frame, at, source: at, details }
    }

    /// Tells each tool that wants to know, from the highest down.
    ///
    /// CPython: Python/instrumentation.c:1142 call_instrumentation_vector
    #[cold]
    #[inline(never)]
    pub fn fire(self) -> PyResult<()> {
        let (state, code) = (ThreadMonitoring::current(), &self.frame.code);
        if state.is_tracing.get() {
            return Ok(());
        }
        for tool in code.tools_at(self.at, self.event).descending() {
            let (outer, was_tracing) =
                (state.event.replace(Some(self.event)), state.is_tracing.replace(true));
            let reply = self.tell(tool);
            state.is_tracing.set(was_tracing);
            state.event.set(outer);
            match reply? {
                Reply::Continue => {}
                Reply::Disable if self.event.is_local() => code.disable(self.at, self.event, tool),
                Reply::Disable => {
                    REGISTRATIONS[tool.index()].callbacks[self.event as usize].set(None);
                    let name = self.event.name();
                    return Err(value_error!("Cannot disable {name} events. Callback removed."));
                }
            }
        }
        Ok(())
    }

    /// CPython: Python/instrumentation.c:972 call_one_instrument
    fn tell(self, tool: Tool) -> PyResult<Reply> {
        let Some(registration) = REGISTRATIONS.get(tool.index()) else {
            return legacy_tracing::tell(tool, self);
        };
        let Some(callback) = registration.callbacks[self.event as usize].get() else {
            return Ok(Reply::Continue);
        };
        let code = &self.frame.code;
        // CPython: Python/instrumentation.c:2944 branch_handler_vectorcall
        let source = code.instructions.get(self.source).and_then(|unit| unit.get().opcode());
        if registration.aliased.get().contains(self.event)
            && !source.is_some_and(Opcode::is_instrumented)
        {
            return Ok(Reply::Disable);
        }
        let offset = self.source * size_of::<CodeUnit>();
        let result = match self.details {
            Details::Nothing => callback.call(args![code, offset]),
            Details::Line(line) => callback.call(args![code, line]),
            Details::Destination(index) => {
                callback.call(args![code, offset, index * size_of::<CodeUnit>()])
            }
            Details::Value(value) => callback.call(args![code, offset, value]),
            Details::Call { callable, first } => {
                let first = first.cloned().map_or_else(|| Sentinel::Missing.get(), Ok)?;
                callback.call(args![code, offset, callable, first])
            }
        };
        Ok(if result?.is(&Sentinel::Disable.get()?) { Reply::Disable } else { Reply::Continue })
    }
}

/// Reports an exception. If a callback raises, its exception takes the place of this one.
///
/// CPython: Python/ceval.c:2494 do_monitor_exc
#[cold]
pub fn monitor_exception(event: Event, frame: &FrameRef, at: usize, error: PyErr) -> PyErr {
    let exception = Details::Value(error.value().as_object());
    Report::at(event, frame, at, exception).fire().err().unwrap_or(error)
}

/// Reports the `StopIteration` with which an iterator has ended.
///
/// CPython: Python/ceval.c:2534 _PyEval_MonitorRaise
#[inline(always)]
pub fn monitor_exhaustion(frame: &FrameRef, error: PyErr) -> PyErr {
    if is_active() && error.matches(&exc::StopIteration) {
        return monitor_exception(Event::Raise, frame, frame.instruction.get() as usize, error);
    }
    error
}

/// Brings a frame's code up to date as it starts or resumes. Says whether that changed anything.
///
/// CPython: Python/bytecodes.c:183 _MAYBE_INSTRUMENT
#[inline(never)]
pub fn catch_up(frame: &FrameRef) -> bool {
    let is_due = !frame.code.is_instrumented() && !ThreadMonitoring::current().is_tracing.get();
    if is_due {
        frame.code.instrument();
    }
    is_due
}

/// Reports that a line starts, unless control was on that line already.
///
/// CPython: Python/instrumentation.c:1298 _Py_call_instrumentation_line
#[inline(never)]
pub fn monitor_line(frame: &FrameRef) -> PyResult<()> {
    let (code, previous) = (&frame.code, ThreadMonitoring::current().previous.get() as usize);
    let Some(line) = code.monitored_line(frame.instruction.get() as usize) else { return Ok(()) };
    let before = code.instructions.get(previous).and_then(|unit| unit.get().opcode());
    let has_resumed = matches!(before, Some(Opcode::RESUME | Opcode::INSTRUMENTED_RESUME));
    if !has_resumed && code.monitored_line(previous) == Some(line) {
        return Ok(());
    }
    Report::here(Event::Line, frame, Details::Line(line)).fire()
}

/// Makes a call that does not enter a frame of this loop, and reports how it ends.
pub fn monitor_c_call(
    frame: &FrameRef,
    details: Details<'_>,
    call: impl FnOnce() -> PyResult<Object>,
) -> PyResult<Object> {
    let result = call();
    let event = if result.is_ok() { Event::CReturn } else { Event::CRaise };
    Report::here(event, frame, details).fire().and(result)
}
