//! Reading a line at a prompt, without editing.

use crate::os;
use crate::prelude::*;

/// Writes `prompt` to standard error and reads a line, which is empty at the end of input.
///
/// CPython: Parser/myreadline.c:258 PyOS_StdioReadline
pub fn read_line(prompt: &[u8]) -> PyResult<Vec<u8>> {
    os::write_stderr(prompt);
    let mut line = Vec::new();
    while os::retry(|| os::read_stdin_line(&mut line))? == Ok(false) {}
    Ok(line)
}
