//! `sys.settrace` and `sys.setprofile`.

use crate::prelude::*;
pub fn set_trace(thread: &ThreadState, function: Option<Object>) -> PyResult<()> {
    todo!()
}
pub fn get_trace(thread: &ThreadState) -> Option<Object> {
    todo!()
}
pub fn set_profile(thread: &ThreadState, function: Option<Object>) -> PyResult<()> {
    todo!()
}
pub fn get_profile(thread: &ThreadState) -> Option<Object> {
    todo!()
}
pub fn call_tracing(function: &Object, args: &[Object]) -> PyResult<Object> {
    todo!()
}
