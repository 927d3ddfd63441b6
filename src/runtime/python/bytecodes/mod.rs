//! The instructions, filed by family. Each is one small function under `#[op]`.
//!
//! The attribute gives the stack effect, deepest operand first, and the dispatcher is generated
//! from it. A parameter is found by its name:
//!
//! - an input of the effect, borrowed (`&Object`, `&Ref<T>`, `&[Object]`) or taken (`Object`).
//!   An `Option` allows C's `NULL`. An input that is not taken is dropped after the body, unless
//!   the effect lists it as an output too;
//! - `oparg`, `frame`, `variables`, `thread`, or `site` for the instruction and its caches;
//! - or by its type: a `Window` or a `Call` holds all the inputs.
//!
//! The result is the outputs, or a jump, or an exit from the frame: see `machine::Outcome`.
//! A specialised instruction returns `Guarded`. It takes and changes nothing until its last
//! guard has held, so that after a miss the general instruction finds all as it was.

mod attributes;
mod building;
mod calls;
mod comparisons;
mod control;
mod exceptions;
mod generators;
mod guards;
mod instrumented;
mod iteration;
mod names;
mod operators;
mod patterns;
mod specialized_calls;
mod stack;
mod subscripts;
mod unexecuted;

pub(crate) use operators::extended_arithmetic;

/// What every family needs.
mod common {
    pub(super) use pyspec_macros::op;

    pub(super) use super::guards::*;
    pub(super) use crate::kernel::{FrameRef, Local};
    pub(super) use crate::prelude::*;
    pub(super) use crate::python::ceval::machine::*;
    pub(super) use crate::python::ceval::{self};
    pub(super) use crate::python::opcode::{Opcode, StackEffect};
    pub(super) use crate::python::specialize::{self, Site};

    /// An entry of `co_names`.
    #[inline(always)]
    pub(super) fn name_at(frame: &FrameRef, index: usize) -> PyResult<&Ref<Str>> {
        frame.code.names.get(index).ok_or_else(malformed)
    }

    /// The `NULL` that stands for "no `self`" after a callable, if the argument's low bit asks.
    ///
    /// CPython: Python/bytecodes.c:1775 _PUSH_NULL_CONDITIONAL
    #[inline(always)]
    pub(super) fn maybe_null(oparg: usize) -> MaybeSelf {
        When(oparg & 1 == 1, None)
    }

    pub(super) type MaybeSelf = When<Option<Object>>;
}
