//! Tracebacks.

use crate::objects::frameobject::FrameObject;
use crate::prelude::*;

#[derive(Trace)]
pub struct Traceback;

/// `PyTraceBack_Here`.
pub fn here(error: &PyErr, frame: Ref<FrameObject>) {
    todo!()
}

#[builtin_type(Traceback)]
pub static TRACEBACK_TYPE: BuiltinType = TypeSpec { name: "traceback" };
