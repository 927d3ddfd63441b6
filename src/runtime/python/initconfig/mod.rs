//! The interpreter's settings.

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;

use crate::kernel::Global;

/// CPython: Include/cpython/initconfig.h:0 PyConfig
#[derive(Default)]
pub struct Config {
    pub dev_mode: bool,
    pub utf8_mode: bool,
    /// `None` asks for a random one.
    pub hash_seed: Option<u32>,
    pub code_debug_ranges: bool,
    pub bytes_warning: u32,
    pub warn_default_encoding: bool,
    pub optimization_level: u32,
    pub verbose: u32,
    pub safe_path: bool,
    pub int_max_str_digits: i32,
    pub context_aware_warnings: bool,
    /// Unset by `-X specialize=off`.
    pub specialize: bool,
}

/// CPython: Python/pystate.c:0 _Py_GetConfig
pub fn config() -> &'static Config {
    static CONFIG: Global<OnceCell<Config>> = Global::new(OnceCell::new());
    CONFIG.get_or_init(Config::default)
}
