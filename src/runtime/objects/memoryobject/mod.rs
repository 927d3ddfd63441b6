//! `memoryview`.

use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::prelude::*;

#[derive(Trace)]
pub struct MemoryView;
impl MemoryView {
    pub fn from_object(object: &Object) -> PyResult<Ref<MemoryView>> {
        todo!()
    }
    pub fn from_object_and_flags(object: &Object, flags: BufferFlags) -> PyResult<Ref<MemoryView>> {
        todo!()
    }
    /// Takes over an export: the end of `_PyMemoryView_FromObjectAndFlags`. With
    /// `Buffer::detached`, it is `PyMemoryView_FromBuffer`.
    pub fn from_buffer(buffer: Buffer) -> Ref<MemoryView> {
        todo!()
    }
    /// Forbids new views of this one: `_Py_MEMORYVIEW_RESTRICTED`.
    pub fn restrict(&self) {
        todo!()
    }
    pub fn is_released(&self) -> bool {
        todo!()
    }
    /// C's `view.obj`.
    pub fn exporter(&self) -> Option<Object> {
        todo!()
    }
    /// `memoryview.release()`.
    pub fn release(&self) -> PyResult<()> {
        todo!()
    }
}
#[builtin_type(MemoryView)]
pub static MEMORYVIEW_TYPE: BuiltinType = TypeSpec { name: "memoryview" };
