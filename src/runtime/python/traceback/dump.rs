//! Describes a running thread's stack in ASCII, without running any Python code.

use std::iter;

use crate::kernel::FrameRef;
use crate::objects::unicodeobject::codecs::Backslashed;
use crate::prelude::*;

const MAX_STRING_LENGTH: usize = 500;
const MAX_FRAME_DEPTH: usize = 100;

/// CPython: Python/traceback.c:907 _Py_DumpASCII
fn dump_ascii(text: &Str) -> String {
    let show = |ch| match u8::try_from(ch) {
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => Backslashed(ch).to_string(),
    };
    let shown: String = text.code_points().take(MAX_STRING_LENGTH).map(show).collect();
    shown + if text.len() > MAX_STRING_LENGTH { "..." } else { "" }
}

/// CPython: Python/traceback.c:1040 dump_frame
fn dump_frame(frame: FrameRef) -> String {
    let (filename, name) = (dump_ascii(&frame.code.filename.get()), dump_ascii(&frame.code.name));
    let line = frame.line_number().map_or("???".into(), |line| line.to_string());
    format!("  File \"{filename}\", line {line} in {name}\n")
}

/// CPython: Python/traceback.c:1116 dump_traceback
pub fn dump_traceback(thread: &ThreadState, write_header: bool) -> String {
    let mut text =
        String::from(if write_header { "Stack (most recent call first):\n" } else { "" });
    let innermost = thread.eval.current_frame.get();
    if innermost.is_none() {
        text += "  <no Python frame>\n";
    }
    let frames = iter::successors(innermost, |frame| frame.caller());
    text.extend(frames.take(MAX_FRAME_DEPTH).map(dump_frame));
    text
}
