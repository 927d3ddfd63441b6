//! The lines that have been entered, and the files that keep them, one to a line.

use std::io::Write;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use pyspec_runtime::os::{self, fs};
use pyspec_runtime::prelude::*;

use super::{announce, decode, encode, in_home};

/// Encoded, and oldest first.
static HISTORY: Global<RefCell<Vec<Vec<u8>>>> = Global::new(RefCell::new(Vec::new()));
/// How many lines a file keeps, unless it is negative.
static FILE_LENGTH: Global<Cell<i32>> = Global::new(Cell::new(-1));
static IS_AUTOMATIC: Global<Cell<bool>> = Global::new(Cell::new(true));

pub fn history_list() -> PyResult<Ref<List>> {
    let lines = HISTORY.borrow().clone();
    Ok(List::new(lines.iter().map(|line| Ok(decode(line)?.into())).collect::<PyResult<_>>()?))
}

/// Adds a line that has been entered, unless it is empty or repeats the last.
pub fn remember(line: &[u8]) {
    let mut history = HISTORY.borrow_mut();
    if IS_AUTOMATIC.get() && !line.is_empty() && history.last().is_none_or(|last| last != line) {
        history.push(line.to_vec());
    }
}

fn history_path(filename: Option<&Object>, mode: &str) -> PyResult<PathBuf> {
    Ok(announce(filename, "~/.history", mode)?.unwrap_or_else(|| in_home(".history")))
}

fn last_lines(count: usize) -> Vec<u8> {
    let history = HISTORY.borrow();
    let lines = &history[history.len().saturating_sub(count)..];
    lines.iter().flat_map(|line| line.iter().chain(b"\n")).copied().collect()
}

/// Replaces a file by as much of `text` as it is to keep. A link or a device stays what it is.
fn save(path: &Path, text: &[u8]) -> PyResult<()> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').rev();
    let kept: usize =
        lines.take(FILE_LENGTH.get().try_into().unwrap_or(usize::MAX)).map(<[u8]>::len).sum();
    let (text, mut options) = (&text[text.len() - kept..], fs::File::options());
    let mut file = options.append(true).create(true).mode(0o600).open(path)?;
    if !file.metadata()?.is_file() {
        return Ok(file.write_all(text)?);
    }
    Ok(os::write_with_mode(&path.canonicalize()?, text, file.metadata()?.permissions().mode())?)
}

/// Adds the lines of a file, by default ~/.history, to the history.
///
/// CPython: Modules/readline.c:294 readline_read_history_file_impl
#[clinic(read_history_file(filename = None, /))]
pub fn readline_read_history_file(filename: Option<&Object>) -> PyResult<()> {
    let text = fs::read(history_path(filename, "r")?)?;
    let lines = text.split_inclusive(|&byte| byte == b'\n').filter_map(|it| it.strip_suffix(b"\n"));
    let lines = lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    HISTORY.borrow_mut().extend(lines.filter(|line| !line.is_empty()).map(<[u8]>::to_vec));
    Ok(())
}

/// Replaces a file, by default ~/.history, by the history.
///
/// CPython: Modules/readline.c:337 readline_write_history_file_impl
#[clinic(write_history_file(filename = None, /))]
pub fn readline_write_history_file(filename: Option<&Object>) -> PyResult<()> {
    save(&history_path(filename, "w")?, &last_lines(usize::MAX))
}

/// Adds the last lines of the history to a file that exists, by default ~/.history.
///
/// CPython: Modules/readline.c:388 readline_append_history_file_impl
#[clinic(append_history_file(nelements, filename = None, /))]
pub fn readline_append_history_file(count: i32, filename: Option<&Object>) -> PyResult<()> {
    let count = count.try_into().map_err(|_| value_error!("nelements must be non-negative"))?;
    let path = history_path(filename, "a")?;
    fs::File::options().append(true).open(&path)?.write_all(&last_lines(count))?;
    if FILE_LENGTH.get() >= 0 && path.is_file() {
        save(&path, &fs::read(&path)?)?;
    }
    Ok(())
}

/// Limits how many lines a history file keeps. A negative length is no limit.
///
/// CPython: Modules/readline.c:446 readline_set_history_length_impl
#[clinic(set_history_length(length, /))]
pub fn readline_set_history_length(length: i32) {
    FILE_LENGTH.set(length);
}

/// Returns how many lines a history file keeps.
///
/// CPython: Modules/readline.c:462 readline_get_history_length_impl
#[clinic(get_history_length())]
pub fn readline_get_history_length() -> i32 {
    FILE_LENGTH.get()
}

fn checked_position(position: i32) -> PyResult<usize> {
    match usize::try_from(position) {
        Ok(position) if position < HISTORY.borrow().len() => Ok(position),
        Ok(_) => Err(value_error!("No history item at position {position}")),
        Err(_) => Err(value_error!("History index cannot be negative")),
    }
}

/// Removes a line from the history. The first is at 0.
///
/// CPython: Modules/readline.c:711 readline_remove_history_item_impl
#[clinic(remove_history_item(pos, /))]
pub fn readline_remove_history_item(position: i32) -> PyResult<()> {
    checked_position(position).map(|position| drop(HISTORY.borrow_mut().remove(position)))
}

/// Replaces a line of the history. The first is at 0.
///
/// CPython: Modules/readline.c:747 readline_replace_history_item_impl
#[clinic(replace_history_item(pos, line, /))]
pub fn readline_replace_history_item(position: i32, line: &Ref<Str>) -> PyResult<()> {
    let line = encode(line.as_object())?;
    checked_position(position).map(|position| HISTORY.borrow_mut()[position] = line)
}

/// Adds a line to the history.
///
/// CPython: Modules/readline.c:791 readline_add_history_impl
#[clinic(add_history(string, /))]
pub fn readline_add_history(line: &Object) -> PyResult<()> {
    encode(line).map(|line| HISTORY.borrow_mut().push(line))
}

/// Chooses whether the lines that are entered join the history by themselves.
///
/// CPython: Modules/readline.c:817 readline_set_auto_history_impl
#[clinic(set_auto_history(enabled, /))]
pub fn readline_set_auto_history(enabled: bool) {
    IS_AUTOMATIC.set(enabled);
}

/// Returns a line of the history, or None. The first is at 1.
///
/// CPython: Modules/readline.c:915 readline_get_history_item_impl
#[clinic(get_history_item(index, /))]
pub fn readline_get_history_item(index: i32) -> PyResult<Option<Ref<Str>>> {
    let line = HISTORY.borrow().get((index as usize).wrapping_sub(1)).cloned();
    line.map(|line| decode(&line)).transpose()
}

/// Returns how many lines the history has.
///
/// CPython: Modules/readline.c:956 readline_get_current_history_length_impl
#[clinic(get_current_history_length())]
pub fn readline_get_current_history_length() -> usize {
    HISTORY.borrow().len()
}

/// Empties the history.
///
/// CPython: Modules/readline.c:990 readline_clear_history_impl
#[clinic(clear_history())]
pub fn readline_clear_history() {
    HISTORY.take();
}
