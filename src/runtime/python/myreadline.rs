//! Reading a line at a prompt.

use crate::os::{self, Fd};
use crate::prelude::*;

type LineReader = fn(&[u8]) -> PyResult<Vec<u8>>;

/// The line editor, which importing `readline` sets.
pub static READLINE_FUNCTION: Global<Cell<Option<LineReader>>> = Global::new(Cell::new(None));

/// Shows `prompt` and reads a line, which is empty at the end of input.
///
/// CPython: Parser/myreadline.c:372 PyOS_Readline
pub fn read_line(prompt: &[u8]) -> PyResult<Vec<u8>> {
    let editor =
        READLINE_FUNCTION.get().filter(|_| Fd::STDIN.is_terminal() && Fd::STDOUT.is_terminal());
    editor.unwrap_or(read_plain_line)(prompt)
}

/// The prompt goes to standard error.
///
/// CPython: Parser/myreadline.c:258 PyOS_StdioReadline
pub fn read_plain_line(prompt: &[u8]) -> PyResult<Vec<u8>> {
    os::write_stderr(prompt);
    let mut line = Vec::new();
    while os::retry(|| os::read_stdin_line(&mut line))? == Ok(false) {}
    Ok(line)
}
