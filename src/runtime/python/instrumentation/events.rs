//! The events, the tools, and sets of each.

use crate::python::opcode::CodeUnit;
use crate::python::opcode::Opcode::{self, *};

macro_rules! events {
    ($($event:ident $name:literal,)*) => {
        /// In the order of their bits in `sys.monitoring.events`.
        #[derive(Clone, Copy, PartialEq, PartialOrd)]
        pub enum Event {
            $($event,)*
        }

        impl Event {
            pub const ALL: &[Self] = &[$(Self::$event,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$event => $name,)*
                }
            }
        }
    };
}

events! {
    PyStart "PY_START",
    PyResume "PY_RESUME",
    PyReturn "PY_RETURN",
    PyYield "PY_YIELD",
    Call "CALL",
    Line "LINE",
    Instruction "INSTRUCTION",
    Jump "JUMP",
    BranchLeft "BRANCH_LEFT",
    BranchRight "BRANCH_RIGHT",
    StopIteration "STOP_ITERATION",
    Raise "RAISE",
    ExceptionHandled "EXCEPTION_HANDLED",
    PyUnwind "PY_UNWIND",
    PyThrow "PY_THROW",
    Reraise "RERAISE",
    CReturn "C_RETURN",
    CRaise "C_RAISE",
    Branch "BRANCH",
}

impl Event {
    /// Whether the event belongs to an instruction, and so can be set or disabled by place.
    pub fn is_local(self) -> bool {
        self <= Self::StopIteration
    }

    /// The event whose setting decides on this one.
    pub(super) fn leader(self) -> Self {
        if matches!(self, Self::CReturn | Self::CRaise) { Self::Call } else { self }
    }

    /// The event that an instruction reports, and the form of it that does so.
    ///
    /// CPython: Python/instrumentation.c:74 EVENT_FOR_OPCODE
    pub(super) fn of(unit: CodeUnit) -> Option<(Self, Opcode)> {
        Some(match unit.opcode()? {
            RESUME if unit.arg() == 0 => (Self::PyStart, INSTRUMENTED_RESUME),
            RESUME => (Self::PyResume, INSTRUMENTED_RESUME),
            RETURN_VALUE => (Self::PyReturn, INSTRUMENTED_RETURN_VALUE),
            YIELD_VALUE => (Self::PyYield, INSTRUMENTED_YIELD_VALUE),
            CALL => (Self::Call, INSTRUMENTED_CALL),
            CALL_KW => (Self::Call, INSTRUMENTED_CALL_KW),
            CALL_FUNCTION_EX => (Self::Call, INSTRUMENTED_CALL_FUNCTION_EX),
            LOAD_SUPER_ATTR => (Self::Call, INSTRUMENTED_LOAD_SUPER_ATTR),
            JUMP_FORWARD => (Self::Jump, INSTRUMENTED_JUMP_FORWARD),
            JUMP_BACKWARD => (Self::Jump, INSTRUMENTED_JUMP_BACKWARD),
            FOR_ITER => (Self::BranchLeft, INSTRUMENTED_FOR_ITER),
            NOT_TAKEN => (Self::BranchLeft, INSTRUMENTED_NOT_TAKEN),
            POP_JUMP_IF_FALSE => (Self::BranchRight, INSTRUMENTED_POP_JUMP_IF_FALSE),
            POP_JUMP_IF_TRUE => (Self::BranchRight, INSTRUMENTED_POP_JUMP_IF_TRUE),
            POP_JUMP_IF_NONE => (Self::BranchRight, INSTRUMENTED_POP_JUMP_IF_NONE),
            POP_JUMP_IF_NOT_NONE => (Self::BranchRight, INSTRUMENTED_POP_JUMP_IF_NOT_NONE),
            POP_ITER => (Self::BranchRight, INSTRUMENTED_POP_ITER),
            END_ASYNC_FOR => (Self::BranchRight, INSTRUMENTED_END_ASYNC_FOR),
            END_FOR => (Self::StopIteration, INSTRUMENTED_END_FOR),
            END_SEND => (Self::StopIteration, INSTRUMENTED_END_SEND),
            _ => return None,
        })
    }
}

impl Opcode {
    /// CPython: Python/instrumentation.c:189 is_instrumented
    #[inline(always)]
    pub const fn is_instrumented(self) -> bool {
        self as u16 >= INSTRUMENTED_END_FOR as u16 && self as u16 <= INSTRUMENTED_LINE as u16
    }
}

#[derive(Clone, Copy, PartialEq, Default)]
pub struct EventSet(pub(super) u32);

impl EventSet {
    pub const NONE: Self = Self(0);

    pub fn contains(self, event: Event) -> bool {
        self.0 >> event as u32 & 1 == 1
    }

    pub fn with(self, event: Event, present: bool) -> Self {
        Self(self.0 & !(1 << event as u32) | u32::from(present) << event as u32)
    }
}

impl FromIterator<Event> for EventSet {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        events.into_iter().fold(Self::NONE, |set, event| set.with(event, true))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Tool(u8);

impl Tool {
    /// How many `sys.monitoring` offers. The two after them serve the older interfaces.
    pub(super) const PUBLIC: usize = 6;
    pub const PROFILE: Self = Self(6);
    pub const TRACE: Self = Self(7);

    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::TRACE.0).map(Self)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct ToolSet(pub(super) u8);

impl ToolSet {
    pub(super) fn only(tool: Tool) -> Self {
        Self(1 << tool.0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, tool: Tool) -> bool {
        self.0 >> tool.0 & 1 == 1
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn descending(self) -> impl Iterator<Item = Tool> {
        Tool::all().rev().filter(move |&tool| self.contains(tool))
    }
}

/// The tools that want each event.
///
/// CPython: Include/internal/pycore_instruments.h:83 _Py_GlobalMonitors
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct Monitors([ToolSet; Event::CReturn as usize]);

impl Monitors {
    pub(super) const NONE: Self = Self([ToolSet(0); Event::CReturn as usize]);

    fn from_fn(tools: impl Fn(Event) -> ToolSet) -> Self {
        Self(std::array::from_fn(|index| tools(Event::ALL[index])))
    }

    pub(super) fn tools(self, event: Event) -> ToolSet {
        self.0.get(event as usize).copied().unwrap_or_default()
    }

    /// CPython: Python/instrumentation.c:281 get_events
    pub(super) fn events(self, tool: Tool) -> EventSet {
        Event::ALL.iter().copied().filter(|&event| self.tools(event).contains(tool)).collect()
    }

    /// Replaces one tool's events.
    ///
    /// CPython: Python/instrumentation.c:1964 set_events
    pub(super) fn with(self, tool: Tool, events: EventSet) -> Self {
        Self::from_fn(|event| match events.contains(event) {
            true => self.tools(event).union(ToolSet::only(tool)),
            false => self.tools(event).without(ToolSet::only(tool)),
        })
    }

    /// Adds a code object's own settings, and keeps what concerns instructions.
    ///
    /// CPython: Python/instrumentation.c:237 local_union
    pub(super) fn local_union(self, local: Self) -> Self {
        Self::from_fn(|event| match event.is_local() {
            true => self.tools(event).union(local.tools(event)),
            false => ToolSet::default(),
        })
    }

    /// CPython: Python/instrumentation.c:210 monitors_sub
    pub(super) fn without(self, other: Self) -> Self {
        Self::from_fn(|event| self.tools(event).without(other.tools(event)))
    }
}
