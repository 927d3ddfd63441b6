//! The interpreter's own frames. A frame object is made for one only when Python asks to see it.
//!
//! The variables and operands that follow a frame in memory belong to `kernel::FrameRef`.

use crate::kernel::{FrameRef, InstructionPointer};
use crate::objects::codeobject::Code;
use crate::objects::frameobject::FrameObject;
use crate::objects::funcobject::Function;
use crate::prelude::*;
use crate::python::ceval;

/// Who ends the frame, and shows its references to the collector.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Thread,
    Generator,
    FrameObject,
}

/// CPython: Include/internal/pycore_interpframe_structs.h:30 _PyInterpreterFrame
#[derive(Trace)]
pub struct InterpreterFrame {
    pub(crate) object: Field<Option<Ref<FrameObject>>>,
    /// The namespace of a module or class body.
    pub locals: Field<Option<Object>>,
    pub function: Ref<Function>,
    pub code: Ref<Code>,
    /// The frame that this one returns to, while it runs.
    #[trace(skip)]
    pub previous: Field<Option<FrameRef>>,
    /// The new instance, if this is an `__init__` whose caller is to get that as the result.
    /// It stands for C's shim frame.
    pub(crate) constructing: Field<Option<Object>>,
    /// The index of the instruction that is running or, in a suspended frame, that runs next.
    #[trace(skip)]
    pub instruction: InstructionPointer,
    /// How far after that to go on when the frame that this one has entered returns.
    pub(crate) return_offset: Cell<u32>,
    /// Whether Rust called the frame, and so is what it returns to. It stands for C's entry frame.
    pub(crate) is_entry: Cell<bool>,
    pub owner: Cell<Owner>,
}

impl InterpreterFrame {
    /// CPython: Include/internal/pycore_interpframe.h:187 _PyFrame_Initialize
    #[inline(always)]
    pub(crate) fn new(function: Ref<Function>, code: Ref<Code>) -> Self {
        Self {
            function,
            code,
            locals: Field::default(),
            previous: Field::default(),
            object: Field::default(),
            constructing: Field::default(),
            instruction: InstructionPointer::unplaced(),
            return_offset: Cell::new(0),
            is_entry: Cell::new(false),
            owner: Cell::new(Owner::Thread),
        }
    }

    #[inline(always)]
    pub fn globals(&self) -> &Ref<Dict> {
        &self.function.globals
    }

    #[inline(always)]
    pub fn builtins(&self) -> &Object {
        &self.function.builtins
    }

    /// CPython: Python/frame.c:147 PyUnstable_InterpreterFrame_GetLine
    pub fn line_number(&self) -> Option<i32> {
        self.code.line_at(self.instruction.get() as usize)
    }

    /// Whether the frame is still making its cells, and so is hidden from Python.
    ///
    /// CPython: Include/internal/pycore_interpframe.h:260 _PyFrame_IsIncomplete
    pub fn is_incomplete(&self) -> bool {
        self.owner.get() != Owner::Generator
            && (self.instruction.get() as usize) < self.code.first_traceable
    }

    /// The nearest caller whose frame is complete.
    pub fn caller(&self) -> Option<FrameRef> {
        self.previous.get()?.first_complete()
    }
}

impl FrameRef {
    /// CPython: Include/internal/pycore_interpframe.h:271 _PyFrame_GetFirstComplete
    pub fn first_complete(self) -> Option<FrameRef> {
        std::iter::successors(Some(self), |it| it.previous.get()).find(|it| !it.is_incomplete())
    }

    /// CPython: Python/frame.c:21 _PyFrame_MakeAndSetFrameObject
    pub fn frame_object(&self) -> Ref<FrameObject> {
        self.object.get().unwrap_or_else(|| {
            let object = FrameObject::new(self.clone());
            self.object.set(Some(object.clone()));
            object
        })
    }

    /// Moves the frame's contents to the heap, for a new owner.
    #[inline]
    pub(crate) fn hand_over(&self, owner: Owner) -> FrameRef {
        let moved = self.move_to_heap();
        moved.locals.set(self.locals.take());
        moved.owner.set(owner);
        moved
    }

    /// Lets go of a frame that has ended. Its frame object, if anyone holds that, inherits it.
    ///
    /// CPython: Python/frame.c:107 _PyFrame_ClearExceptCode
    #[inline(always)]
    pub(crate) fn release(self) {
        if let Some(object) = self.object.take() {
            self.clone().take_ownership(object, ceval::current_frame);
        }
        self.drop_last();
    }

    /// As [`release`](Self::release), for a generator, which has no caller to remember.
    #[inline]
    pub(crate) fn release_detached(self) {
        if let Some(object) = self.object.take() {
            self.clone().take_ownership(object, || None);
        }
        self.drop_last();
    }

    /// CPython: Python/frame.c:48 take_ownership
    #[inline(never)]
    fn take_ownership(self, object: Ref<FrameObject>, caller: fn() -> Option<FrameRef>) {
        if object.as_object().reference_count() == Some(1) {
            return;
        }
        let moved = self.hand_over(Owner::FrameObject);
        if moved.is_incomplete() {
            moved.instruction.set(moved.code.first_traceable as u32 + 1);
        }
        object.adopt(moved, caller().map(|caller| caller.frame_object()));
    }
}
