//! Describes a running thread's stack in ASCII, without running any Python code.

use std::iter;

use crate::kernel::FrameRef;
use crate::objects::unicodeobject::codecs::Backslashed;
use crate::os::raw::{self, control};
use crate::prelude::*;
use crate::python::thread;

const MAX_STRING_LENGTH: usize = 500;
const MAX_FRAME_DEPTH: usize = 100;
const MAX_THREADS: usize = 100;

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

/// CPython: Python/traceback.c:1268 _Py_DumpTracebackThreads
pub fn dump_threads(threads: impl Iterator<Item = &'static ThreadState>) -> String {
    let describe = |(index, state): (usize, &ThreadState)| {
        if index == MAX_THREADS {
            return "...\n".into();
        }
        let ident = state.ident.get();
        let title = if ident == thread::ident() { "Current thread" } else { "Thread" };
        let name =
            control::name_of_thread(ident).map(|name| raw::text_in(&name).display().to_string());
        let name = name.ok().filter(|name| !name.is_empty()).map(|name| format!(" [{name}]"));
        let (name, stack) = (name.unwrap_or_default(), dump_traceback(state, false));
        format!("{title} {ident:#018x}{name} (most recent call first):\n{stack}")
    };
    threads.enumerate().take(MAX_THREADS + 1).map(describe).collect::<Vec<_>>().join("\n")
}
