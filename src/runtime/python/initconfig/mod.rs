//! The interpreter's settings, from the command line and the environment.
//!
//! They are read before any object exists, so text stays as the bytes that the system gave.
//! The settings of debug builds, of `perf` and of remote debugging are accepted and ignored.

mod command_line;
mod options;

use std::cell::{Cell, OnceCell};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use crate::kernel::Global;
use crate::objects::longobject::DEFAULT_MAX_STR_DIGITS;
use crate::os;
use crate::python::errors::PyErr;
use crate::python::pathconfig::PathConfig;
use crate::python::preconfig;

/// Why the interpreter does not start.
///
/// CPython: Include/cpython/initconfig.h:10 PyStatus
pub enum Status {
    Exit(i32),
    Error { function: &'static str, message: String, cause: Option<PyErr> },
}

impl Status {
    pub fn error(function: &'static str, message: impl Into<String>) -> Self {
        Self::Error { function, message: message.into(), cause: None }
    }
}

/// What there is to run.
#[derive(Default, PartialEq)]
pub enum Program {
    Command(OsString),
    Module(OsString),
    File(PathBuf),
    #[default]
    Stdin,
}

/// CPython: Include/cpython/initconfig.h:134 PyConfig
#[derive(Default)]
pub struct Config {
    pub program: Program,
    pub orig_argv: Vec<OsString>,
    pub argv: Vec<OsString>,
    pub xoptions: Vec<OsString>,
    pub warnoptions: Vec<OsString>,
    pub paths: PathConfig,

    pub isolated: bool,
    pub use_environment: bool,
    pub safe_path: bool,
    pub site_import: bool,
    pub user_site_directory: bool,
    pub skip_source_first_line: bool,

    pub inspect: Cell<u32>,
    pub interactive: u32,
    pub quiet: u32,
    pub verbose: u32,
    pub parser_debug: u32,
    pub dev_mode: bool,
    pub faulthandler: bool,
    pub tracemalloc: i32,
    pub import_time: i32,

    pub optimization_level: u32,
    pub code_debug_ranges: bool,
    /// Unset by `-X specialize=off`, which CPython does not have.
    pub specialize: bool,
    pub write_bytecode: bool,
    pub pycache_prefix: Option<OsString>,
    pub check_hash_pycs_mode: &'static str,
    pub use_frozen_modules: bool,

    pub utf8_mode: bool,
    pub coerce_c_locale_warn: bool,
    pub buffered_stdio: bool,
    pub filesystem_encoding: String,
    pub stdio_encoding: String,
    pub stdio_errors: String,

    /// `None` asks for a random one.
    pub hash_seed: Option<u32>,
    pub bytes_warning: u32,
    pub warn_default_encoding: bool,
    /// The limit at start-up. The current one is `longobject::MAX_STR_DIGITS`.
    pub int_max_str_digits: i32,
    pub cpu_count: Option<i32>,
    pub thread_inherit_context: bool,
    pub context_aware_warnings: bool,
}

static CONFIG: Global<OnceCell<Config>> = Global::new(OnceCell::new());

/// CPython: Python/pystate.c:3021 _Py_GetConfig
#[inline]
pub fn config() -> &'static Config {
    CONFIG.get_or_init(Config::new)
}

impl Config {
    /// CPython: Python/initconfig.c:1095 config_init_defaults
    pub fn new() -> Self {
        Self {
            use_environment: true,
            site_import: true,
            user_site_directory: true,
            code_debug_ranges: true,
            specialize: true,
            write_bytecode: true,
            check_hash_pycs_mode: "default",
            use_frozen_modules: true,
            buffered_stdio: true,
            int_max_str_digits: DEFAULT_MAX_STR_DIGITS as i32,
            ..Self::default()
        }
    }

    /// CPython: Python/initconfig.c:3496 _PyConfig_Read
    pub fn read(argv: Vec<OsString>) -> Result<Self, Status> {
        let mut config = Self::new();
        let requests = config.parse_command_line(&argv)?;
        config.orig_argv = argv;
        config.dev_mode = config.is_switched_on("dev", "PYTHONDEVMODE");
        preconfig::read(&mut config)?;
        config.init_warnoptions(requests.warnoptions);
        config.read_env_vars()?;
        if !requests.random_hash {
            config.init_hash_seed()?;
        }
        config.read_complex_options()?;
        config.init_encodings();
        config.paths = PathConfig::calculate(&config);
        super::pathconfig::apply_pth_file(&mut config);
        Ok(config)
    }

    /// Makes these the settings of the process. It comes before any use of [`config`].
    ///
    /// CPython: Python/initconfig.c:2819 _PyConfig_Write
    pub fn install(self) {
        assert!(CONFIG.set(self).is_ok(), "the settings were used before they were read");
    }

    /// A variable that is not empty, unless the environment is being ignored.
    ///
    /// CPython: Python/preconfig.c:527 _Py_GetEnv
    pub fn env(&self, name: &str) -> Option<OsString> {
        os::env_var(name).filter(|_| self.use_environment)
    }

    /// The first `-X name`, with its value if it has one.
    ///
    /// CPython: Python/preconfig.c:582 _Py_get_xoption
    pub fn xoption(&self, name: &str) -> Option<Option<&OsStr>> {
        let mut options = self.xoptions.iter().map(|option| split_xoption(option));
        options.find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The name that the interpreter was started by.
    pub fn program_name(&self) -> &OsStr {
        self.orig_argv.first().filter(|it| !it.is_empty()).map_or("pyspec".as_ref(), |it| it)
    }

    /// Whether a person is taken to be typing.
    ///
    /// CPython: Modules/main.c:100 stdin_is_interactive
    pub fn stdin_is_interactive(&self) -> bool {
        os::Fd::STDIN.is_terminal() || self.interactive > 0
    }
}

/// Splits `name=value`.
pub fn split_xoption(option: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = option.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}
