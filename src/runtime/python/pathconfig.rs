//! Where the executable, the prefix and the library are.
//!
//! CPython searches for its prefix by landmarks. pyspec's is chosen by [`os::library`], so of
//! `getpath.py` only the executable, virtual environments and the search path remain.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

use crate::os::{self, library};
use crate::python::getversion::version_numbers;
use crate::python::initconfig::Config;

/// CPython: Python/pathconfig.c:23 _PyPathConfig
#[derive(Default)]
pub struct PathConfig {
    pub executable: PathBuf,
    pub base_executable: PathBuf,
    pub prefix: PathBuf,
    pub base_prefix: PathBuf,
    /// `None` if there is no library to be had.
    pub stdlib_dir: Option<PathBuf>,
    pub module_search_paths: Vec<PathBuf>,
}

impl PathConfig {
    /// Installs the library, if this is the first run.
    ///
    /// CPython: Modules/getpath.c:856 _PyConfig_InitPathConfig
    pub(super) fn calculate(config: &Config) -> Self {
        let running = os::env::current_exe().unwrap_or_default();
        let executable = find_executable(config.program_name()).unwrap_or_else(|| running.clone());
        let environment = find_virtual_environment(&executable);
        let base_executable = match &environment {
            Some((_, home)) if !executable.is_symlink() => base_executable_in(home, &executable),
            Some(_) => running,
            None => executable.clone(),
        };
        let home = config.env("PYTHONHOME").map(|home| normalize(home.as_ref()));
        let real = base_executable.canonicalize().unwrap_or_default();
        let base_prefix =
            home.filter(|it| library::is_installed(it)).or_else(|| library::choose_prefix(&real));
        let installed = base_prefix.as_deref().filter(|it| library::ensure_installed(it));
        let stdlib_dir = installed.map(library::library_folder);
        let base_prefix = base_prefix.unwrap_or_default();
        Self {
            executable,
            base_executable,
            prefix: environment.map_or_else(|| base_prefix.clone(), |(prefix, _)| prefix),
            base_prefix,
            module_search_paths: search_paths(config.env("PYTHONPATH"), stdlib_dir.as_deref()),
            stdlib_dir,
        }
    }
}

/// Obeys a file `EXECUTABLE._pth`, if there is one. It isolates the interpreter, and lists the
/// whole search path.
pub(super) fn apply_pth_file(config: &mut Config) {
    let real = config.paths.executable.canonicalize().ok();
    let found = [&config.paths.executable].into_iter().chain(&real).find_map(|executable| {
        Some((
            executable.with_file_name(""),
            os::fs::read(executable.with_added_extension("_pth")).ok()?,
        ))
    });
    let Some((folder, text)) = found else { return };
    (config.isolated, config.safe_path) = (true, true);
    (config.use_environment, config.site_import) = (false, false);
    config.paths.module_search_paths.clear();
    for line in text.split(|&byte| byte == b'\n') {
        match line.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii() {
            b"" => {}
            b"import site" => config.site_import = true,
            entry if entry.starts_with(b"import ") => {
                os::write_stderr("unsupported 'import' line in ._pth file\n");
            }
            entry => {
                let path = normalize(&folder.join(OsStr::from_bytes(entry)));
                config.paths.module_search_paths.push(path);
            }
        }
    }
}

/// An absolute path without `.` or `..`, and with its symbolic links.
///
/// CPython: Python/fileutils.c:2616 _Py_normpath
fn normalize(path: &Path) -> PathBuf {
    let start = if path.is_absolute() { None } else { os::env::current_dir().ok() };
    let mut normal = start.unwrap_or_default();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(normal.pop()),
            component => normal.push(component),
        }
    }
    normal
}

fn find_executable(program_name: &OsStr) -> Option<PathBuf> {
    if program_name.as_bytes().contains(&b'/') {
        return Some(normalize(program_name.as_ref()));
    }
    os::find_on_path(program_name).next().map(|path| normalize(&path))
}

/// The prefix of the virtual environment that holds `executable`, and its `home` setting.
fn find_virtual_environment(executable: &Path) -> Option<(PathBuf, PathBuf)> {
    let folder = executable.parent()?;
    let (prefix, settings) = folder.parent().into_iter().chain([folder]).find_map(|prefix| {
        Some((prefix, os::fs::read_to_string(prefix.join("pyvenv.cfg")).ok()?))
    })?;
    let mut settings = settings.lines().filter_map(|line| line.split_once('='));
    let home = settings.find(|(key, _)| key.trim_ascii().eq_ignore_ascii_case("home"));
    Some((prefix.into(), home.map_or(folder.into(), |(_, home)| home.trim_ascii().into())))
}

/// The original of an executable that was copied into a virtual environment.
fn base_executable_in(home: &Path, copy: &Path) -> PathBuf {
    let names = ["pyspec".as_ref(), copy.file_name().unwrap_or_default()];
    names.into_iter().map(|name| home.join(name)).find(|it| it.is_file()).unwrap_or(copy.into())
}

fn search_paths(variable: Option<OsString>, library: Option<&Path>) -> Vec<PathBuf> {
    let given = variable.iter().flat_map(os::env::split_paths);
    let mut paths: Vec<_> = given.map(|path| normalize(&path)).collect();
    if let Some(library) = library {
        let [major, minor, _] = version_numbers();
        let archive = library.with_file_name(format!("python{major}{minor}.zip"));
        paths.extend([archive, library.into(), library.join("lib-dynload")]);
    }
    paths
}

/// The folder that goes first in `sys.path`, given `sys.argv[0]`.
///
/// CPython: Python/pathconfig.c:346 _PyPathConfig_ComputeSysPath0
pub fn compute_sys_path0(argv0: &OsStr) -> Option<PathBuf> {
    match argv0.as_bytes() {
        b"-m" => os::env::current_dir().ok(),
        b"-c" => Some(PathBuf::new()),
        _ => {
            let script = os::fs::canonicalize(argv0).unwrap_or_else(|_| argv0.into());
            Some(script.parent().map(Path::to_path_buf).unwrap_or_default())
        }
    }
}
