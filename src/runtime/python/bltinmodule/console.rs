//! `print` and `input`.

use crate::objects::fileobject::{self, Render};
use crate::os::Fd;
use crate::prelude::*;
use crate::python::{myreadline, sysmodule};

/// Writes `str()` of each argument to a stream, with `sep` between them and `end` after.
///
/// The stream is `sys.stdout` unless `file` is given, and is flushed if `flush` is true.
///
/// CPython: Python/bltinmodule.c:2231 builtin_print_impl
#[clinic(print(*args, sep=" ", end="\n", file=None, flush=False))]
pub(super) fn builtin_print(
    args: &[Object],
    sep: Option<&Object>,
    end: Option<&Object>,
    file: Option<Object>,
    flush: bool,
) -> PyResult<()> {
    let stream = file.map_or_else(|| sysmodule::get_required_attr(id!(stdout)), Ok)?;
    // This comes first, so a bad `sep` goes unreported while `sys.stdout` is None.
    if stream.is_none() {
        return Ok(());
    }
    let sep = str_or_default("sep", sep, id!(" "))?;
    let end = str_or_default("end", end, id!("\n"))?;

    // Every piece looks up `write` afresh: a `__str__` may have replaced it.
    let write = |piece: &Object| fileobject::write_object(piece, &stream, Render::Str);
    for (index, arg) in args.iter().enumerate() {
        if index > 0 {
            write(sep)?;
        }
        write(arg)?;
    }
    write(end)?;

    if flush { fileobject::flush(&stream) } else { Ok(()) }
}

fn str_or_default<'a>(
    name: &str,
    given: Option<&'a Object>,
    default: &'a Ref<Str>,
) -> PyResult<&'a Object> {
    match given.filter(|given| !given.is_none()) {
        None => Ok(default.as_object()),
        Some(text) if text.is_instance::<Str>() => Ok(text),
        Some(other) => {
            Err(type_error!("{name} must be None or a string, not {:.200}", other.type_name()))
        }
    }
}

fn standard_stream(name: &Ref<Str>) -> PyResult<Object> {
    let stream = sysmodule::get_required_attr(name)?;
    if stream.is_none() { Err(error!(RuntimeError, "lost sys.{name}")) } else { Ok(stream) }
}

/// Whether `stream` is the process's own `fd`, and that is a terminal.
fn is_terminal(stream: &Object, fd: Fd) -> PyResult<bool> {
    let Ok(number) = stream.call_method(id!(fileno), &[]) else { return Ok(false) };
    Ok(number.to_i64()? == i64::from(fd.0) && fd.is_terminal())
}

/// The `encoding` and `errors` of a stream, if it has both as strings.
fn codec_of(stream: &Object) -> Option<[Ref<Str>; 2]> {
    let encoding = stream.get_attr(id!(encoding)).ok()?;
    let errors = stream.get_attr(id!(errors)).ok()?;
    Some([encoding.into_downcast().ok()?, errors.into_downcast().ok()?])
}

/// Reads from the terminal itself, past any buffer of the streams. `None` if they do not say
/// how their text is encoded.
fn input_from_terminal(
    prompt: Option<&Object>,
    stdin: &Object,
    stdout: &Object,
) -> PyResult<Option<Ref<Str>>> {
    let Some([encoding, errors]) = codec_of(stdin) else { return Ok(None) };
    let (encoding, errors) = (encoding.as_utf8()?, errors.as_utf8()?);
    drop(fileobject::flush(stdout));
    let prompt = match prompt {
        Some(prompt) => {
            let Some([encoding, errors]) = codec_of(stdout) else { return Ok(None) };
            let (encoding, errors) = (encoding.as_utf8()?, errors.as_utf8()?);
            prompt.str()?.encode(Some(encoding), Some(errors))?
        }
        None => Bytes::empty(),
    };
    if prompt.contains(&0) {
        return Err(value_error!("input: prompt string cannot contain null characters"));
    }
    let mut line = myreadline::read_line(&prompt)?;
    line.pop().ok_or_else(|| PyErr::from_type(&exc::EOFError))?;
    let line =
        Str::decode(line.strip_suffix(b"\r").unwrap_or(&line), Some(encoding), Some(errors))?;
    sysmodule::audit("builtins.input/result", || (&line,))?;
    Ok(Some(line))
}

/// Shows a prompt, and reads a line from standard input without its line ending.
///
/// If the input is at its end, EOFError is raised.
///
/// CPython: Python/bltinmodule.c:2335 builtin_input_impl
#[clinic(input(prompt="", /))]
pub(super) fn builtin_input(prompt: Option<&Object>) -> PyResult<Object> {
    let stdin = standard_stream(id!(stdin))?;
    let stdout = standard_stream(id!(stdout))?;
    let stderr = standard_stream(id!(stderr))?;
    sysmodule::audit("builtins.input", || (prompt,))?;
    drop(fileobject::flush(&stderr));

    if is_terminal(&stdin, Fd::STDIN)?
        && is_terminal(&stdout, Fd::STDOUT)?
        && let Some(line) = input_from_terminal(prompt, &stdin, &stdout)?
    {
        return Ok(line.into());
    }
    if let Some(prompt) = prompt {
        fileobject::write_object(prompt, &stdout, Render::Str)?;
    }
    drop(fileobject::flush(&stdout));
    fileobject::get_line(&stdin, -1)
}
