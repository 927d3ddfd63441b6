//! Work that interrupts the eval loop.

use crate::prelude::*;
/// Does whatever `kernel::gil::pending` asks for: `_Py_HandlePending`.
pub fn handle_pending() -> PyResult<()> {
    todo!()
}
pub fn check_signals() -> PyResult<()> {
    todo!()
}
