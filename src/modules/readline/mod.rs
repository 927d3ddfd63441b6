//! `readline`: editing, history and completion for `input()`, `cmd` and `pdb`.
//!
//! The editor is that of the library's own prompt, `_pyrepl`, in place of GNU Readline. Its keys
//! are fixed: of all that can be bound, only whether the tab key completes has an effect.

mod editor;
mod history;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use editor::*;
use history::*;
use pyspec_runtime::os::{self, fs};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils::{self, decode_os};
use pyspec_runtime::python::myreadline::READLINE_FUNCTION;
use pyspec_runtime::python::sysmodule::audit;

type Hook = Global<Field<Option<Object>>>;

static COMPLETER: Hook = Global::new(Field::new(None));
static DISPLAY_MATCHES_HOOK: Hook = Global::new(Field::new(None));
static STARTUP_HOOK: Hook = Global::new(Field::new(None));
static PRE_INPUT_HOOK: Hook = Global::new(Field::new(None));
static DELIMITERS: Global<Field<Option<Ref<Str>>>> = Global::new(Field::new(None));
static TAB_COMPLETES: Global<Cell<bool>> = Global::new(Cell::new(false));

/// CPython: Modules/readline.c:168 encode
fn encode(text: &Object) -> PyResult<Vec<u8>> {
    let text = text.downcast::<Str>().ok_or_else(PyErr::bad_argument)?;
    Ok(text.encode_fs()?.to_c_string().map_err(|_| value_error!("embedded null character"))?.into())
}

/// CPython: Modules/readline.c:174 decode
fn decode(text: &[u8]) -> PyResult<Ref<Str>> {
    decode_os(OsStr::from_bytes(text))
}

/// The path of the file that an argument names, if it names one, after the audit event.
fn announce(filename: Option<&Object>, default: &str, mode: &str) -> PyResult<Option<PathBuf>> {
    let path = filename.map(|name| {
        let name = fileutils::fs_path(name)?;
        let bytes = name.downcast::<Bytes>().map_or_else(|| encode(&name), |it| Ok(it.to_vec()))?;
        PyResult::Ok(OsStr::from_bytes(&bytes).into())
    });
    let path = path.transpose()?;
    audit("open", || (filename.cloned().unwrap_or_else(|| default.into()), mode, 0))?;
    Ok(path)
}

fn in_home(name: &str) -> PathBuf {
    std::env::home_dir().unwrap_or_default().join(name)
}

fn bind(line: &[u8]) {
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    if let Some((key, action)) = line.split_once(':')
        && ["tab", "c-i", "control-i", r#""\t""#, r#""\c-i""#].contains(&key.trim())
    {
        TAB_COMPLETES.set(action.trim().ends_with("complete"));
    }
}

/// Obeys one line of an init file, such as "tab: complete".
///
/// CPython: Modules/readline.c:213 readline_parse_and_bind_impl
#[clinic(parse_and_bind(string, /))]
fn readline_parse_and_bind(line: &Object) -> PyResult<()> {
    encode(line).map(|line| bind(&line))
}

/// Obeys an init file: by default the one in INPUTRC, else ~/.inputrc, else /etc/inputrc.
///
/// CPython: Modules/readline.c:250 readline_read_init_file_impl
#[clinic(read_init_file(filename = None, /))]
fn readline_read_init_file(filename: Option<&Object>) -> PyResult<()> {
    let path = announce(filename, "<readline_init_file>", "r")?;
    let text = match path.or_else(|| os::env_var("INPUTRC").map(PathBuf::from)) {
        Some(path) => fs::read(path)?,
        None => fs::read(in_home(".inputrc")).or_else(|_| fs::read("/etc/inputrc"))?,
    };
    text.split(|&byte| byte == b'\n').for_each(bind);
    Ok(())
}

/// CPython: Modules/readline.c:472 set_hook
fn set_hook(name: &str, hook: &Hook, function: Option<&Object>) -> PyResult<()> {
    if function.is_some_and(|function| !function.is_callable()) {
        return Err(type_error!("set_{name}(func): argument not callable"));
    }
    hook.set(function.cloned());
    Ok(())
}

/// Sets the function that completes words. It is called with the word and with 0, 1, 2 and so
/// on, and returns one match each time, and then None.
///
/// CPython: Modules/readline.c:859 readline_set_completer_impl
#[clinic(set_completer(function = None, /))]
fn readline_set_completer(function: Option<&Object>) -> PyResult<()> {
    set_hook("completer", &COMPLETER, function)
}

/// Returns the function that completes words, or None.
///
/// CPython: Modules/readline.c:873 readline_get_completer_impl
#[clinic(get_completer())]
fn readline_get_completer() -> Option<Object> {
    COMPLETER.get()
}

/// Sets a function for listing matches. This editor keeps it, and lists them itself.
///
/// CPython: Modules/readline.c:504 readline_set_completion_display_matches_hook_impl
#[clinic(set_completion_display_matches_hook(function = None, /))]
fn readline_set_completion_display_matches_hook(function: Option<&Object>) -> PyResult<()> {
    set_hook("completion_display_matches_hook", &DISPLAY_MATCHES_HOOK, function)
}

/// Sets the function that is called before each prompt is shown.
///
/// CPython: Modules/readline.c:541 readline_set_startup_hook_impl
#[clinic(set_startup_hook(function = None, /))]
fn readline_set_startup_hook(function: Option<&Object>) -> PyResult<()> {
    set_hook("startup_hook", &STARTUP_HOOK, function)
}

/// Sets the function that is called last before the keys of each line are read.
///
/// CPython: Modules/readline.c:568 readline_set_pre_input_hook_impl
#[clinic(set_pre_input_hook(function = None, /))]
fn readline_set_pre_input_hook(function: Option<&Object>) -> PyResult<()> {
    set_hook("pre_input_hook", &PRE_INPUT_HOOK, function)
}

/// Sets the characters that end a word for completion.
///
/// CPython: Modules/readline.c:638 readline_set_completer_delims_impl
#[clinic(set_completer_delims(string, /))]
fn readline_set_completer_delims(delimiters: &Object) -> PyResult<()> {
    DELIMITERS.set(Some(decode(&encode(delimiters)?)?));
    Ok(())
}

/// Returns the characters that end a word for completion.
///
/// CPython: Modules/readline.c:836 readline_get_completer_delims_impl
#[clinic(get_completer_delims())]
fn readline_get_completer_delims() -> Ref<Str> {
    DELIMITERS.get().unwrap_or_else(|| Str::new(" \t\n`~!@#$%^&*()-=+[{]}\\|;:'\",<>/?"))
}

/// CPython: Modules/readline.c:1613 PyInit_readline
fn readline_exec(module: &Ref<Module>) -> PyResult<()> {
    READLINE_FUNCTION.set(Some(call_readline));
    // Programs choose the syntax of their bindings by this.
    module.add("backend", "readline")
}

/// Importing this module gives input() editing, history and completion at a terminal.
#[builtin_module]
pub static READLINE_MODULE: ModuleDef = ModuleDef {
    name: "readline",
    methods: [
        readline_parse_and_bind,
        readline_get_line_buffer,
        readline_insert_text,
        readline_redisplay,
        readline_read_init_file,
        readline_read_history_file,
        readline_write_history_file,
        readline_append_history_file,
        readline_get_history_item,
        readline_get_current_history_length,
        readline_set_history_length,
        readline_get_history_length,
        readline_set_completer,
        readline_get_completer,
        readline_get_completion_type,
        readline_get_begidx,
        readline_get_endidx,
        readline_set_completer_delims,
        readline_set_auto_history,
        readline_add_history,
        readline_remove_history_item,
        readline_replace_history_item,
        readline_get_completer_delims,
        readline_set_completion_display_matches_hook,
        readline_set_startup_hook,
        readline_set_pre_input_hook,
        readline_clear_history,
    ],
    exec: readline_exec,
};
