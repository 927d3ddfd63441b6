//! The pinned version of CPython, and the name and version of this implementation.

/// The release of CPython that decides every question.
///
/// CPython: Include/patchlevel.h:27 PY_VERSION
pub const VERSION: &str = include_str!("../../../spec/python-version").trim_ascii();

pub const IMPLEMENTATION: &str = "pyspec";

/// The major, minor and micro version.
pub fn version_numbers() -> [u32; 3] {
    let mut numbers = VERSION.split('.').map(str::parse);
    [(); 3].map(|()| numbers.next().and_then(Result::ok).expect("the pin is three numbers"))
}

/// As in `3.14`.
pub fn short_version() -> &'static str {
    VERSION.rsplit_once('.').map_or(VERSION, |(short, _)| short)
}

/// The value of `sys.version`, in the shape that `platform` parses.
///
/// CPython: Python/getversion.c:27 Py_GetVersion
pub fn long_version() -> String {
    format!("{VERSION} ({IMPLEMENTATION} {}) [Rust]", env!("CARGO_PKG_VERSION"))
}

/// Names every file of compiled code. It changes with the sources of the compiler.
pub fn cache_tag() -> String {
    let [major, minor, _] = version_numbers();
    format!("{IMPLEMENTATION}-{major}{minor}-{}", env!("COMPILER_FINGERPRINT"))
}

/// As in `x86_64-linux-gnu`.
pub fn multiarch() -> String {
    format!("{}-linux-gnu", std::env::consts::ARCH)
}
