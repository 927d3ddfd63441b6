//! Frame objects.

use crate::kernel::FrameRef;
use crate::prelude::*;

#[derive(Trace)]
pub struct FrameObject;

impl FrameObject {
    pub fn frame(&self) -> FrameRef {
        todo!()
    }
    pub fn back(&self) -> Option<Ref<FrameObject>> {
        todo!()
    }
    pub fn line_number(&self) -> Option<i32> {
        todo!()
    }
}

#[builtin_type(FrameObject)]
pub static FRAME_TYPE: BuiltinType = TypeSpec { name: "frame" };
