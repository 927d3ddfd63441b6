//! The `PYTHON*` variables and the `-X` options, which take precedence over them.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::os::unix::ffi::OsStrExt;

use super::{Config, Status};
use crate::objects::longobject::MAX_STR_DIGITS_THRESHOLD;
use crate::python::{fileutils, preconfig};

/// CPython: Python/initconfig.c:1824 config_wstr_to_int
fn to_int<T: std::str::FromStr>(text: &OsStr) -> Option<T> {
    if text.is_empty() { "0" } else { text.to_str()?.trim_ascii_start() }.parse().ok()
}

fn int_in(text: Option<&OsStr>, range: RangeInclusive<i32>) -> Option<i32> {
    to_int(text?).filter(|value| range.contains(value))
}

/// A name, and the complaint about a bad value for it.
type Source<'a> = (&'a str, &'a str);

impl Config {
    pub(super) fn is_switched_on(&self, option: &str, variable: &str) -> bool {
        self.xoption(option).is_some() || self.env(variable).is_some()
    }

    /// A variable that counts like a repeated option. Any other text counts as one.
    ///
    /// CPython: Python/preconfig.c:564 _Py_get_env_flag
    fn env_flag(&self, name: &str) -> u32 {
        self.env(name).map_or(0, |text| int_in(Some(&text), 0..=i32::MAX).unwrap_or(1) as u32)
    }

    /// A setting that has both forms. `parse` is given `None` for an option without a value.
    fn setting<T>(
        &self,
        function: &'static str,
        (variable, bad_variable): Source<'_>,
        (option, bad_option): Source<'_>,
        parse: impl Fn(Option<&OsStr>) -> Option<T>,
    ) -> Result<Option<T>, Status> {
        let check = |text, complaint| parse(text).ok_or_else(|| Status::error(function, complaint));
        let text = self.env(variable);
        let inherited = text.as_deref().map(|text| check(Some(text), bad_variable)).transpose()?;
        Ok(self.xoption(option).map(|text| check(text, bad_option)).transpose()?.or(inherited))
    }

    /// CPython: Python/initconfig.c:3170 config_init_warnoptions
    pub(super) fn init_warnoptions(&mut self, from_command_line: Vec<OsString>) {
        let variable = self.env("PYTHONWARNINGS").unwrap_or_default();
        let inherited = variable.as_bytes().split(|&it| it == b',').filter(|it| !it.is_empty());
        let bytes = match self.bytes_warning {
            0 => None,
            1 => Some("default::BytesWarning".into()),
            _ => Some("error::BytesWarning".into()),
        };
        let filters = (self.dev_mode.then(|| "default".into()).into_iter())
            .chain(inherited.map(|filter| OsStr::from_bytes(filter).to_owned()))
            .chain(from_command_line)
            .chain(bytes);
        for filter in filters {
            if !self.warnoptions.contains(&filter) {
                self.warnoptions.push(filter);
            }
        }
    }

    /// CPython: Python/initconfig.c:1864 config_read_env_vars
    pub(super) fn read_env_vars(&mut self) -> Result<(), Status> {
        self.parser_debug = self.parser_debug.max(self.env_flag("PYTHONDEBUG"));
        self.verbose = self.verbose.max(self.env_flag("PYTHONVERBOSE"));
        self.optimization_level = self.optimization_level.max(self.env_flag("PYTHONOPTIMIZE"));
        self.inspect.update(|it| it.max(self.env("PYTHONINSPECT").is_some().into()));
        self.write_bytecode &= self.env_flag("PYTHONDONTWRITEBYTECODE") == 0;
        self.user_site_directory &= self.env_flag("PYTHONNOUSERSITE") == 0;
        self.buffered_stdio &= self.env_flag("PYTHONUNBUFFERED") == 0;
        self.safe_path |= self.env("PYTHONSAFEPATH").is_some();
        let option = self.xoption("gil").map(Option::unwrap_or_default);
        self.env("PYTHON_GIL").as_deref().into_iter().chain(option).try_for_each(check_gil)
    }

    /// CPython: Python/initconfig.c:1790 config_init_hash_seed
    pub(super) fn init_hash_seed(&mut self) -> Result<(), Status> {
        if let Some(text) = self.env("PYTHONHASHSEED").filter(|text| text != "random") {
            let complaint =
                "PYTHONHASHSEED must be \"random\" or an integer in range [0; 4294967295]";
            let seed =
                to_int(&text).ok_or_else(|| Status::error("config_init_hash_seed", complaint));
            self.hash_seed = Some(seed?);
        }
        Ok(())
    }

    /// CPython: Python/initconfig.c:2314 config_read_complex_options
    pub(super) fn read_complex_options(&mut self) -> Result<(), Status> {
        self.faulthandler =
            self.dev_mode || self.is_switched_on("faulthandler", "PYTHONFAULTHANDLER");
        self.code_debug_ranges = !self.is_switched_on("no_debug_ranges", "PYTHONNODEBUGRANGES");
        self.warn_default_encoding =
            self.is_switched_on("warn_default_encoding", "PYTHONWARNDEFAULTENCODING");
        self.import_time = self.read_import_time()?.unwrap_or(0);
        self.tracemalloc = self.read_tracemalloc()?.unwrap_or(0);
        self.int_max_str_digits =
            self.read_int_max_str_digits()?.unwrap_or(self.int_max_str_digits);
        self.cpu_count = self.read_cpu_count()?.flatten();
        self.pycache_prefix = match self.xoption("pycache_prefix") {
            Some(prefix) => prefix.filter(|it| !it.is_empty()).map(OsStr::to_owned),
            None => self.env("PYTHONPYCACHEPREFIX"),
        };
        self.thread_inherit_context =
            self.read_zero_or_one("config_init_thread_inherit_context", "thread_inherit_context")?;
        self.context_aware_warnings =
            self.read_zero_or_one("config_init_context_aware_warnings", "context_aware_warnings")?;
        self.use_frozen_modules = self.read_on_or_off("PYTHON_FROZEN_MODULES", "frozen_modules")?;
        self.specialize = self.read_on_or_off("PYSPEC_SPECIALIZE", "specialize")?;
        Ok(())
    }

    /// CPython: Python/initconfig.c:2281 config_init_import_time
    fn read_import_time(&self) -> Result<Option<i32>, Status> {
        self.setting(
            "config_init_import_time",
            (
                "PYTHONPROFILEIMPORTTIME",
                "PYTHONPROFILEIMPORTTIME: numeric values other than 1 and 2 are reserved for future use.",
            ),
            ("importtime", "-X importtime: values other than 1 and 2 are reserved for future use."),
            |text| {
                let level = text.filter(|it| !it.is_empty()).and_then(to_int).unwrap_or(1);
                (0..=2).contains(&level).then_some(level)
            },
        )
    }

    /// CPython: Python/initconfig.c:2133 config_init_tracemalloc
    fn read_tracemalloc(&self) -> Result<Option<i32>, Status> {
        self.setting(
            "config_init_tracemalloc",
            ("PYTHONTRACEMALLOC", "PYTHONTRACEMALLOC: invalid number of frames"),
            ("tracemalloc", "-X tracemalloc=NFRAME: invalid number of frames"),
            |text| if text.is_none() { Some(1) } else { int_in(text, 0..=i32::MAX) },
        )
    }

    /// CPython: Python/initconfig.c:2177 config_init_int_max_str_digits
    fn read_int_max_str_digits(&self) -> Result<Option<i32>, Status> {
        let least = MAX_STR_DIGITS_THRESHOLD as i32;
        let complaint = format!("invalid limit; must be >= {least} or 0 for unlimited.");
        self.setting(
            "config_init_int_max_str_digits",
            ("PYTHONINTMAXSTRDIGITS", &format!("PYTHONINTMAXSTRDIGITS: {complaint}")),
            ("int_max_str_digits", &format!("-X int_max_str_digits: {complaint}")),
            |text| int_in(text, 0..=0).or_else(|| int_in(text, least..=i32::MAX)),
        )
    }

    /// CPython: Python/initconfig.c:1955 config_init_cpu_count
    fn read_cpu_count(&self) -> Result<Option<Option<i32>>, Status> {
        let complaint =
            "-X cpu_count=n option: n is missing or an invalid number, n must be greater than 0";
        self.setting(
            "config_init_cpu_count",
            ("PYTHON_CPU_COUNT", complaint),
            ("cpu_count", complaint),
            |text| {
                if text? == "default" { Some(None) } else { int_in(text, 1..=i32::MAX).map(Some) }
            },
        )
    }

    /// CPython: Python/initconfig.c:1994 config_init_thread_inherit_context
    fn read_zero_or_one(&self, function: &'static str, option: &str) -> Result<bool, Status> {
        let variable = format!("PYTHON_{}", option.to_ascii_uppercase());
        let value = self.setting(
            function,
            (&variable, &format!("{variable}=N: N is missing or invalid")),
            (option, &format!("-X {option}=n: n is missing or invalid")),
            |text| int_in(text, 0..=1),
        );
        Ok(value? == Some(1))
    }

    /// CPython: Python/initconfig.c:2610 config_init_import
    fn read_on_or_off(&self, variable: &str, option: &str) -> Result<bool, Status> {
        let expected = "(expected \"on\" or \"off\")";
        let value = self.setting(
            "",
            (variable, &format!("bad value for {variable} {expected}")),
            (option, &format!("bad value for option -X {option} {expected}")),
            |text| match text.unwrap_or_default().as_bytes() {
                b"" | b"on" => Some(true),
                b"off" => Some(false),
                _ => None,
            },
        );
        Ok(value?.unwrap_or(true))
    }

    /// CPython: Python/initconfig.c:2460 config_init_stdio_encoding
    pub(super) fn init_encodings(&mut self) {
        self.filesystem_encoding =
            if self.utf8_mode { "utf-8".into() } else { fileutils::locale_encoding_name() };
        let variable = self.env("PYTHONIOENCODING").unwrap_or_default();
        let variable = variable.to_string_lossy();
        let (encoding, errors) = variable.split_once(':').unwrap_or((&variable, ""));
        let is_lenient = encoding.is_empty() && (self.utf8_mode || preconfig::is_default_locale());
        self.stdio_encoding =
            if encoding.is_empty() { self.filesystem_encoding.clone() } else { encoding.into() };
        self.stdio_errors = match errors {
            "" if is_lenient => "surrogateescape".into(),
            "" => "strict".into(),
            errors => errors.into(),
        };
    }
}

/// CPython: Python/initconfig.c:1841 config_read_gil
fn check_gil(value: &OsStr) -> Result<(), Status> {
    let complaint = match value.as_bytes() {
        b"1" => return Ok(()),
        b"0" => "Disabling the GIL is not supported by this build",
        _ => "PYTHON_GIL / -X gil must be \"0\" or \"1\"",
    };
    Err(Status::error("config_read_gil", complaint))
}
