//! Reading a line with `_pyrepl`'s editor, and what the hooks can do to that line.

use pyspec_runtime::declare::MethodDef;
use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::os;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::python::myreadline;

use super::history::{history_list, remember};
use super::{
    COMPLETER, PRE_INPUT_HOOK, STARTUP_HOOK, TAB_COMPLETES, decode, encode,
    readline_get_completer_delims,
};

/// Kept from line to line, since it has the keys that were typed ahead.
static EDITOR: Global<Field<Option<Object>>> = Global::new(Field::new(None));
/// The line, while it is not being edited.
static LINE: Global<RefCell<Option<Vec<u8>>>> = Global::new(RefCell::new(Some(Vec::new())));
/// Where the word that was last completed starts and ends.
static WORD: Global<Cell<Option<(isize, isize)>>> = Global::new(Cell::new(None));

fn function(def: &'static MethodDef) -> Object {
    BuiltinFunction::new(def, None, None).into()
}

fn active_editor() -> Option<Object> {
    EDITOR.get().filter(|_| LINE.borrow().is_none())
}

fn new_editor() -> PyResult<Object> {
    let (class, options) = (|name| import_module_attr("_pyrepl.readline", name), Dict::new());
    let config = class("ReadlineConfig")?.call(args![])?;
    config.set_attr(id!(readline_completer), &function(&on_completion::DEF))?;
    // The editor would otherwise complete the names of modules by itself.
    let no_answer = Dict::new().as_object().get_attr(id!(get))?;
    config.get_attr(id!(module_completer))?.set_attr(id!(get_completions), &no_answer)?;
    options.set("config", config)?;
    options.set("console", class("Console")?.call(args![0, 1])?)?;
    let editor = class("ReadlineAlikeReader")?.call_with_dict(&[], Some(&options))?;
    editor.set_attr(id!(can_colorize), &false.into())?;
    Ok(editor)
}

/// `None` for a terminal that the editor cannot drive.
fn editor() -> PyResult<Option<Object>> {
    if !EDITOR.is_set() && os::env_var("TERM").is_some_and(|name| name != "dumb") {
        // The editor imports `rlcompleter`, which makes itself the completer.
        let (completer, editor) = (COMPLETER.get(), new_editor());
        COMPLETER.set(completer);
        EDITOR.set(editor.catch(&exc::Exception)?);
    }
    Ok(EDITOR.get())
}

/// `None` at the end of input.
fn edit(editor: &Object, prompt: &[u8]) -> PyResult<Option<Vec<u8>>> {
    let tab = match TAB_COMPLETES.get() {
        true => import_module_attr("_pyrepl.completing_reader", "complete")?,
        false => import_module_attr("_pyrepl.commands", "self_insert")?,
    };
    editor.get_attr(id!(commands))?.set_item(id!(complete).as_object(), &tab)?;
    let delimiters = readline_get_completer_delims();
    editor.get_attr(id!(config))?.set_attr(id!(completer_delims), delimiters.as_object())?;
    editor.set_attr(id!(history), history_list()?.as_object())?;
    editor.set_attr(id!(ps1), decode(prompt)?.as_object())?;
    LINE.take();
    let line = editor.call_method(id!(readline), args![function(&on_startup::DEF)]);
    let line = line.and_then(|line| encode(&line));
    LINE.replace(Some(line.as_ref().cloned().unwrap_or_default()));
    if let Err(error) = &line {
        // The editor's frames are no part of the program.
        error.value().set_traceback(&none())?;
    }
    line.catch(&exc::EOFError)
}

/// Gives a line with its newline, or nothing at the end of input.
///
/// CPython: Modules/readline.c:1520 call_readline
pub fn call_readline(prompt: &[u8]) -> PyResult<Vec<u8>> {
    if active_editor().is_some() {
        return Err(error!(RuntimeError, "can't re-enter readline"));
    }
    let line = match editor()? {
        Some(editor) => edit(&editor, prompt)?.map(|line| [&line[..], b"\n"].concat()),
        None => {
            os::write_stdout(prompt);
            Some(myreadline::read_plain_line(b"")?)
        }
    };
    let line = line.unwrap_or_default();
    remember(line.strip_suffix(b"\n").unwrap_or(&line));
    Ok(line)
}

/// What a hook raises is lost.
///
/// CPython: Modules/readline.c:1087 on_hook
#[clinic(on_startup())]
fn on_startup() {
    for hook in [&STARTUP_HOOK, &PRE_INPUT_HOOK].into_iter().filter_map(|hook| hook.get()) {
        let _ = hook.call(args![]);
    }
}

/// CPython: Modules/readline.c:1224 on_completion
/// CPython: Modules/readline.c:1268 flex_complete
#[clinic(on_completion(text, state, /))]
fn on_completion(word: &Ref<Str>, state: &Object) -> PyResult<Object> {
    let Some((editor, completer)) = active_editor().zip(COMPLETER.get()) else { return Ok(none()) };
    let end = editor.get_attr(id!(pos))?.int_to_isize()?;
    WORD.set(Some((end - word.len() as isize, end)));
    completer.call(args![word, state])
}

/// Returns how the last completion was asked for: 9 for the tab key, or 0 if there has been none.
///
/// CPython: Modules/readline.c:587 readline_get_completion_type_impl
#[clinic(get_completion_type())]
pub fn readline_get_completion_type() -> u8 {
    WORD.get().map_or(0, |_| b'\t')
}

/// Returns where in the line the word that is being completed starts.
///
/// CPython: Modules/readline.c:602 readline_get_begidx_impl
#[clinic(get_begidx())]
pub fn readline_get_begidx() -> isize {
    WORD.get().unwrap_or_default().0
}

/// Returns where in the line the word that is being completed ends.
///
/// CPython: Modules/readline.c:618 readline_get_endidx_impl
#[clinic(get_endidx())]
pub fn readline_get_endidx() -> isize {
    WORD.get().unwrap_or_default().1
}

/// Returns the line that is being edited, or else the last one.
///
/// CPython: Modules/readline.c:972 readline_get_line_buffer_impl
#[clinic(get_line_buffer())]
pub fn readline_get_line_buffer() -> PyResult<Object> {
    let line = LINE.borrow().clone().unwrap_or_default();
    match active_editor() {
        Some(editor) => editor.call_method(id!(get_unicode), args![]),
        None => Ok(decode(&line)?.into()),
    }
}

/// Puts text in the line, at the cursor.
///
/// CPython: Modules/readline.c:1012 readline_insert_text_impl
#[clinic(insert_text(string, /))]
pub fn readline_insert_text(text: &Object) -> PyResult<()> {
    let encoded = encode(text)?;
    if let Some(line) = &mut *LINE.borrow_mut() {
        line.extend(encoded);
    }
    active_editor().map_or(Ok(()), |editor| editor.call_method(id!(insert), args![text]).map(drop))
}

/// Draws the line that is being edited again.
///
/// CPython: Modules/readline.c:1034 readline_redisplay_impl
#[clinic(redisplay())]
pub fn readline_redisplay() -> PyResult<()> {
    active_editor().map_or(Ok(()), |editor| editor.call_method(id!(refresh), args![]).map(drop))
}
