//! The text of paths, for `posixpath`.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::fileutils;

use super::converters::resolve_path;

const SLASH: u32 = b'/' as u32;
const DOT: u32 = b'.' as u32;

/// A path as code points, which may include NUL.
pub struct PathText {
    text: Vec<u32>,
    is_bytes: bool,
}

impl FromArg<'_> for PathText {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        let path = resolve_path(arg, name, "string, bytes or os.PathLike")?;
        Ok(match path.downcast::<Str>() {
            Some(text) => Self { text: text.code_points().collect(), is_bytes: false },
            None => {
                Self { text: path.bytes()?.iter().map(|&it| it.into()).collect(), is_bytes: true }
            }
        })
    }
}

impl PathText {
    fn convert_result(&self, text: &[u32]) -> Object {
        if self.is_bytes {
            return Bytes::new(&text.iter().map(|&it| it as u8).collect::<Vec<_>>()).into();
        }
        Str::from_code_points(text).into()
    }

    /// POSIX gives exactly two leading slashes a meaning of their own.
    ///
    /// CPython: Python/fileutils.c:2309 _Py_skiproot
    fn split_root(&self) -> (&[u32], &[u32]) {
        let slashes = self.text.iter().take_while(|&&it| it == SLASH).count();
        self.text.split_at(if slashes > 2 { 1 } else { slashes })
    }
}

/// Splits a path into its drive, which is empty, its root and the rest.
///
/// CPython: Modules/posixmodule.c:5613 os__path_splitroot_ex_impl
#[clinic(_path_splitroot_ex(p))]
pub fn splitroot(path: PathText) -> (Object, Object, Object) {
    let (root, rest) = path.split_root();
    (path.convert_result(&[]), path.convert_result(root), path.convert_result(rest))
}

/// Removes from a path its repeated slashes, each '.', and each '..' that follows a name.
///
/// CPython: Python/fileutils.c:2496 _Py_normpath_and_size
#[clinic(_path_normpath(path))]
pub fn normpath(path: PathText) -> Object {
    let (root, rest) = path.split_root();
    let mut parts: Vec<&[u32]> = Vec::new();
    for part in rest.split(|&it| it == SLASH) {
        match (part, parts.last()) {
            ([] | [DOT], _) => {}
            ([DOT, DOT], None) if !root.is_empty() => {}
            ([DOT, DOT], Some(&last)) if last != part => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let normal = [root, &parts.join(&SLASH)].concat();
    path.convert_result(if normal.is_empty() { &[DOT] } else { &normal })
}

/// Returns the str or bytes that a path stands for.
///
/// CPython: Modules/posixmodule.c:16761 os_fspath_impl
#[clinic(fspath(path))]
pub fn fspath(path: &Object) -> PyResult<Object> {
    fileutils::fs_path(path)
}
