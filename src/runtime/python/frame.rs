//! Interpreter frames.

use crate::kernel::FrameRef;
use crate::objects::codeobject::Code;
use crate::objects::frameobject::FrameObject;
use crate::objects::funcobject::Function;
use crate::prelude::*;

#[derive(Trace)]
pub struct InterpreterFrame {
    pub function: Ref<Function>,
    pub code: Ref<Code>,
    /// The namespace of a module or class body.
    pub locals: Field<Option<Object>>,
    /// The index of the code unit that is running.
    pub instruction: Cell<u32>,
}

impl InterpreterFrame {
    pub fn globals(&self) -> &Ref<Dict> {
        &self.function.globals
    }
    pub fn builtins(&self) -> &Object {
        &self.function.builtins
    }
    pub fn line_number(&self) -> Option<i32> {
        todo!()
    }
    /// The nearest caller whose frame is complete.
    pub fn caller(&self) -> Option<FrameRef> {
        todo!()
    }
}

impl FrameRef {
    pub fn frame_object(&self) -> Ref<FrameObject> {
        todo!()
    }
}
