//! Making `sys`: its constants, and the attributes and functions that show the settings.

use std::ffi::OsStr;

use super::execution::JIT_MODULE;
use super::{SYS_DICT, SYS_MODULE, required_dict, set_attr};
use crate::objects::longobject::{self, MAX_STR_DIGITS, MAX_STR_DIGITS_THRESHOLD};
use crate::objects::namespaceobject::Namespace;
use crate::objects::setobject::FrozenSet;
use crate::objects::{fileobject, floatobject, structseq};
use crate::os::{Fd, c};
use crate::prelude::*;
use crate::python::fileutils::decode_os;
use crate::python::initconfig::{config, split_xoption};
use crate::python::{getversion, import, instrumentation, pyhash, pylifecycle, thread};
use crate::struct_sequence;

const STDLIB_MODULE_NAMES: &str = include_str!("../../../../spec/stdlib-module-names");

const COPYRIGHT: &str = "pyspec is free software, under the MIT or the Apache 2.0 licence.\n\
    Its library is CPython's: Copyright (c) 2001 Python Software Foundation, and others.";

struct_sequence! {
    /// The options that the interpreter was started with.
    pub static FLAGS_TYPE = "sys.flags" {
        items: [
            "debug: -d",
            "inspect: -i",
            "interactive: -i",
            "optimize: -O or -OO",
            "dont_write_bytecode: -B",
            "no_user_site: -s",
            "no_site: -S",
            "ignore_environment: -E",
            "verbose: -v",
            "bytes_warning: -b",
            "quiet: -q",
            "hash_randomization: -R",
            "isolated: -I",
            "dev_mode: -X dev",
            "utf8_mode: -X utf8",
            "warn_default_encoding: -X warn_default_encoding",
            "safe_path: -P",
            "int_max_str_digits: -X int_max_str_digits",
        ],
        hidden: [
            "gil: -X gil",
            "thread_inherit_context: -X thread_inherit_context",
            "context_aware_warnings: -X context_aware_warnings",
        ],
        flags: DISALLOW_INSTANTIATION,
    }
}

struct_sequence! {
    /// The version of the language.
    pub static VERSION_INFO_TYPE = "sys.version_info" {
        items: [
            "major: The first number.",
            "minor: The second number.",
            "micro: The third number.",
            "releaselevel: One of alpha, beta, candidate and final.",
            "serial: The number of a release that is not final.",
        ],
        hidden: [],
        flags: DISALLOW_INSTANTIATION,
    }
}

struct_sequence! {
    /// The constants of the hashes of numbers and of text.
    pub static HASH_INFO_TYPE = "sys.hash_info" {
        items: [
            "width: How many bits a hash has.",
            "modulus: The prime by which numbers are reduced.",
            "inf: The hash of positive infinity.",
            "nan: Unused, since a NaN hashes by identity.",
            "imag: The factor of an imaginary part.",
            "algorithm: What hashes text and bytes.",
            "hash_bits: How many bits that algorithm yields.",
            "seed_bits: How many bits its key has.",
            "cutoff: The length below which a simpler one is used.",
        ],
        hidden: [],
    }
}

/// CPython: Python/sysmodule.c:4161 _PySys_Create
pub(crate) fn create() -> PyResult<Ref<Module>> {
    let modules = import::init_modules();
    let sys = Module::from_def(&SYS_MODULE, &Str::new(SYS_MODULE.name))?;
    sys.exec_def()?;
    SYS_DICT.set(Some(sys.dict.clone()));
    import::fix_up_builtin("sys", &sys, sys.dict.copy()?)?;
    sys.add("modules", modules)?;
    let stderr = fileobject::new_std_printer(Fd::STDERR.0);
    sys.add("stderr", &stderr)?;
    sys.add("__stderr__", stderr)?;
    init_core(&sys)?;
    sys.add("monitoring", instrumentation::create_monitoring_object()?)?;
    sys.add("_jit", Module::from_def(&JIT_MODULE, id!("sys._jit"))?)?;
    Ok(sys)
}

/// CPython: Python/sysmodule.c:3847 _PySys_InitCore
fn init_core(sys: &Module) -> PyResult<()> {
    for hook in ["displayhook", "excepthook", "breakpointhook", "unraisablehook"] {
        sys.add(&format!("__{hook}__"), sys.dict.get_str(&Str::interned(hook)))?;
    }
    let [major, minor, micro] = getversion::version_numbers();
    let hexversion = major << 24 | minor << 16 | micro << 8 | 0xf0;
    let version_info =
        structseq::new(&VERSION_INFO_TYPE, args![major, minor, micro, "final", 0].clone());
    let mut builtin_names: Vec<_> = import::builtin_module_names().collect();
    builtin_names.sort_unstable();
    let stdlib_names = List::new(STDLIB_MODULE_NAMES.lines().map(Object::from).collect());

    sys.add("version", getversion::long_version())?;
    sys.add("hexversion", hexversion)?;
    sys.add("_git", (getversion::IMPLEMENTATION, "", ""))?;
    sys.add("_framework", "")?;
    sys.add("api_version", 1013)?;
    sys.add("copyright", COPYRIGHT)?;
    sys.add("platform", "linux")?;
    sys.add("maxsize", isize::MAX)?;
    sys.add("float_info", floatobject::get_info()?)?;
    sys.add("int_info", longobject::get_info()?)?;
    sys.add("hash_info", hash_info())?;
    sys.add("maxunicode", 0x10_ffff)?;
    sys.add("builtin_module_names", Tuple::new(builtin_names.into_iter().map(Object::from)))?;
    sys.add("stdlib_module_names", FrozenSet::from_iterable(stdlib_names.as_object())?)?;
    sys.add("byteorder", if cfg!(target_endian = "big") { "big" } else { "little" })?;
    sys.add("abiflags", "")?;
    sys.add("version_info", &version_info)?;
    sys.add("implementation", implementation(version_info, hexversion)?)?;
    sys.add("flags", flags())?;
    sys.add("float_repr_style", "short")?;
    sys.add("thread_info", thread::get_info())?;
    sys.add("meta_path", List::new(Vec::new()))?;
    sys.add("path_importer_cache", Dict::new())?;
    sys.add("path_hooks", List::new(Vec::new()))
}

/// CPython: Python/sysmodule.c:1566 get_hash_info
fn hash_info() -> Ref<Tuple> {
    let items = args![64, pyhash::modulus(), pyhash::INF, 0, pyhash::IMAG, "siphash13", 64, 128, 0];
    structseq::new(&HASH_INFO_TYPE, items.clone())
}

/// CPython: Python/sysmodule.c:3641 make_impl_info
fn implementation(version_info: Ref<Tuple>, hexversion: u32) -> PyResult<Ref<Namespace>> {
    let attributes = Dict::new();
    attributes.set(id!(name), getversion::IMPLEMENTATION)?;
    attributes.set(id!(cache_tag), getversion::cache_tag())?;
    attributes.set(id!(version), version_info)?;
    attributes.set(id!(hexversion), hexversion)?;
    attributes.set(id!(_multiarch), getversion::multiarch())?;
    attributes.set(id!(supports_isolated_interpreters), false)?;
    Namespace::new(&attributes)
}

/// CPython: Python/sysmodule.c:3489 set_flags_from_config
fn flags() -> Ref<Tuple> {
    let (config, int) = (config(), u32::from);
    let flags = args![
        int(config.parser_debug > 0),
        config.inspect.get(),
        config.interactive,
        config.optimization_level,
        int(!config.write_bytecode),
        int(!config.user_site_directory),
        int(!config.site_import),
        int(!config.use_environment),
        config.verbose,
        config.bytes_warning,
        config.quiet,
        int(config.hash_seed != Some(0)),
        int(config.isolated),
        config.dev_mode,
        int(config.utf8_mode),
        int(config.warn_default_encoding),
        config.safe_path,
        MAX_STR_DIGITS.get(),
        1,
        int(config.thread_inherit_context),
        int(config.context_aware_warnings),
    ];
    structseq::new(&FLAGS_TYPE, flags.clone())
}

/// CPython: Python/sysmodule.c:3436 _PySys_SetFlagObj
fn renew_flags() -> PyResult<()> {
    set_attr(id!(flags), Some(flags().into()))
}

/// CPython: Modules/main.c:562 pymain_set_inspect
pub fn set_inspect(inspect: bool) -> PyResult<()> {
    config().inspect.set(inspect.into());
    renew_flags()
}

fn decode_list(items: &[impl AsRef<OsStr>]) -> PyResult<Ref<List>> {
    Ok(List::new(items.iter().map(|it| decode_os(it).map(Object::from)).collect::<PyResult<_>>()?))
}

/// CPython: Python/sysmodule.c:3976 _PySys_UpdateConfig
pub(crate) fn update_config() -> PyResult<()> {
    let (sys, config) = (required_dict()?, config());
    let paths = &config.paths;
    let xoptions = Dict::new();
    for (name, value) in config.xoptions.iter().map(|option| split_xoption(option)) {
        let value = value.map(decode_os).transpose()?.map_or(true.into(), Object::from);
        xoptions.set(decode_os(name)?, value)?;
    }
    sys.set(id!(path), decode_list(&paths.module_search_paths)?)?;
    sys.set(id!(executable), decode_os(&paths.executable)?)?;
    sys.set(id!(_base_executable), decode_os(&paths.base_executable)?)?;
    sys.set(id!(prefix), decode_os(&paths.prefix)?)?;
    sys.set(id!(base_prefix), decode_os(&paths.base_prefix)?)?;
    sys.set(id!(exec_prefix), decode_os(&paths.prefix)?)?;
    sys.set(id!(base_exec_prefix), decode_os(&paths.base_prefix)?)?;
    sys.set(id!(platlibdir), "lib")?;
    sys.set(id!(pycache_prefix), config.pycache_prefix.as_ref().map(decode_os).transpose()?)?;
    sys.set(id!(argv), decode_list(&config.argv)?)?;
    sys.set(id!(orig_argv), decode_list(&config.orig_argv)?)?;
    sys.set(id!(warnoptions), decode_list(&config.warnoptions)?)?;
    sys.set(id!(_xoptions), xoptions)?;
    sys.set(id!(_stdlib_dir), paths.stdlib_dir.as_ref().map(decode_os).transpose()?)?;
    sys.set(id!(dont_write_bytecode), !config.write_bytecode)
}

/// Returns 'utf-8', the encoding that str.encode() uses if it is given none.
///
/// CPython: Python/sysmodule.c:939 sys_getdefaultencoding_impl
#[clinic(getdefaultencoding())]
pub fn getdefaultencoding() -> &'static Ref<Str> {
    id!("utf-8")
}

/// Returns the encoding of file names.
///
/// CPython: Python/sysmodule.c:952 sys_getfilesystemencoding_impl
#[clinic(getfilesystemencoding())]
pub fn getfilesystemencoding() -> Ref<Str> {
    pylifecycle::filesystem_encoding()
}

/// Returns the error handler that is used with the encoding of file names.
///
/// CPython: Python/sysmodule.c:977 sys_getfilesystemencodeerrors_impl
#[clinic(getfilesystemencodeerrors())]
pub fn getfilesystemencodeerrors() -> &'static Ref<Str> {
    id!(surrogateescape)
}

static DLOPEN_FLAGS: Global<Cell<i32>> = Global::new(Cell::new(c::RTLD_NOW));

/// Returns the flags that setdlopenflags() sets.
///
/// CPython: Python/sysmodule.c:1859 sys_getdlopenflags_impl
#[clinic(getdlopenflags())]
pub fn getdlopenflags() -> i32 {
    DLOPEN_FLAGS.get()
}

/// Sets the flags for loading extension modules, of which none is ever loaded.
///
/// CPython: Python/sysmodule.c:1841 sys_setdlopenflags_impl
#[clinic(setdlopenflags(flags, /))]
pub fn setdlopenflags(flags: i32) {
    DLOPEN_FLAGS.set(flags);
}

/// Returns the most decimal digits that a conversion between int and str may have.
///
/// CPython: Python/sysmodule.c:1898 sys_get_int_max_str_digits_impl
#[clinic(get_int_max_str_digits())]
pub fn get_int_max_str_digits() -> usize {
    MAX_STR_DIGITS.get()
}

/// Sets the most decimal digits that a conversion between int and str may have. Zero is no limit.
///
/// CPython: Python/sysmodule.c:4531 _PySys_SetIntMaxStrDigits
#[clinic(set_int_max_str_digits(maxdigits))]
pub fn set_int_max_str_digits(maxdigits: i32) -> PyResult<()> {
    if maxdigits != 0 && maxdigits < MAX_STR_DIGITS_THRESHOLD as i32 {
        return Err(value_error!(
            "maxdigits must be >= {MAX_STR_DIGITS_THRESHOLD} or 0 for unlimited"
        ));
    }
    MAX_STR_DIGITS.set(maxdigits as usize);
    renew_flags()
}

/// Returns the value of -X cpu_count, or -1.
///
/// CPython: Python/sysmodule.c:2626 sys__get_cpu_count_config_impl
#[clinic(_get_cpu_count_config())]
pub fn get_cpu_count_config() -> i32 {
    config().cpu_count.unwrap_or(-1)
}
