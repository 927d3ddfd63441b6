//! Starting and ending the interpreter.

mod fatal;
mod finalize;
mod streams;
mod teardown;

pub use fatal::{BUG_STATUS, exit_status_exception, fatal_error, install_panic_hook};
pub use finalize::{
    NOT_IMPLEMENTED_PREFIX, NOT_IMPLEMENTED_STATUS, Stage, at_stage, exit, finalize,
    report_unimplemented,
};
pub use streams::reopen_std_streams;
pub use teardown::{require_teardown, set_own_objects_aside};

use crate::objects::longobject::MAX_STR_DIGITS;
use crate::objects::unicodeobject::codecs as str_codecs;
use crate::os::raw::Disposition;
use crate::os::{self, c};
use crate::prelude::*;
use crate::python::bltinmodule::BUILTINS_MODULE;
use crate::python::initconfig::{Config, Status, config};
use crate::python::{
    ceval, codecs, gc, import, preconfig, pyhash, pystate, pythonrun, specialize, sysmodule,
};

/// How far the interpreter has come.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Preinitialized,
    CoreInitialized,
    Initialized,
}

static PHASE: Global<Cell<Phase>> = Global::new(Cell::new(Phase::Preinitialized));

/// The builtins as they were before any program ran.
static BUILTINS_COPY: Global<Field<Option<Ref<Dict>>>> = Global::new(Field::new(None));

/// The name of the codec for file names, as the codec spells it.
static FILESYSTEM_ENCODING: Global<Field<Option<Ref<Str>>>> = Global::new(Field::new(None));

pub fn filesystem_encoding() -> Ref<Str> {
    FILESYSTEM_ENCODING.get().unwrap_or_else(|| id!("utf-8").clone())
}

/// Turns an exception into the reason why the interpreter does not start.
fn failure(function: &'static str, message: &'static str) -> impl FnOnce(PyErr) -> Status {
    move |cause| Status::Error { function, message: message.into(), cause: Some(cause) }
}

/// Adopts the settings and the native modules. It comes before the first `gil::enter`, since
/// no string may be hashed until the seed is known.
///
/// CPython: Python/pylifecycle.c:483 pycore_init_runtime
pub fn init_runtime(config: Config, modules: &'static [&'static ModuleDef]) -> Result<(), Status> {
    if let Some(seed) = config.hash_seed {
        pyhash::set_seed(seed);
    } else {
        let mut secret = [0; 16];
        os::getrandom(&mut secret, c::GRND_INSECURE)
            .or_else(|_| os::getrandom(&mut secret, 0))
            .map_err(|_| {
                let message = "failed to get random numbers to initialize Python";
                Status::error("_Py_HashRandomization_Init", message)
            })?;
        pyhash::set_secret(secret);
    }
    MAX_STR_DIGITS.set(config.int_max_str_digits as usize);
    specialize::ENABLED.set(config.specialize);
    config.install();
    import::set_inittab(modules);
    Ok(())
}

/// Brings the interpreter to the point where it can run a program.
///
/// CPython: Python/pylifecycle.c:1424 Py_InitializeFromConfig
pub fn initialize() -> Result<(), Status> {
    gc::while_starting(|| {
        init_core()?;
        PHASE.set(Phase::CoreInitialized);
        init_main()
    })
}

/// CPython: Python/pylifecycle.c:862 pycore_interp_init
fn init_core() -> Result<(), Status> {
    let sys =
        sysmodule::create().map_err(failure("_PySys_Create", "can't initialize sys module"))?;
    let builtins = init_builtins()
        .map_err(failure("pycore_init_builtins", "can't initialize builtins module"))?;
    import::init_importlib(&sys, &builtins)
        .map_err(failure("_PyImport_InitCore", "failed to initialize importlib"))
}

/// CPython: Python/pylifecycle.c:774 pycore_init_builtins
fn init_builtins() -> PyResult<Ref<Dict>> {
    let module = Module::from_def(&BUILTINS_MODULE, &Str::new(BUILTINS_MODULE.name))?;
    pystate::set_builtins(module.dict.clone());
    module.exec_def()?;
    exc::add_exceptions(&module)?;
    ceval::init_common_constants(&module.dict);
    let copy = module.dict.copy()?;
    BUILTINS_COPY.set(Some(copy.clone()));
    import::fix_up_builtin("builtins", &module, copy)?;
    Ok(module.dict.clone())
}

/// CPython: Python/pylifecycle.c:1179 init_interp_main
fn init_main() -> Result<(), Status> {
    let config = config();
    choose_early_fs_codec(config);
    sysmodule::update_config()
        .map_err(failure("init_interp_main", "failed to update the Python config"))?;
    import::init_external()
        .map_err(failure("_PyImport_InitExternal", "external importer setup failed"))?;
    let stdio_encoding = init_encodings(config)?;
    init_signals().map_err(failure("init_interp_main", "can't initialize signals"))?;
    if config.tracemalloc > 0 {
        let cause = PyErr::not_implemented("tracemalloc");
        return Err(failure("init_interp_main", "can't start tracemalloc")(cause));
    }
    streams::init_sys_streams(&stdio_encoding)?;
    if config.faulthandler {
        enable_faulthandler()
            .map_err(failure("_PyFaulthandler_Init", "failed to enable faulthandler"))?;
    }
    set_builtins_open().map_err(failure("init_set_builtins_open", "can't initialize io.open"))?;
    add_main_module().map_err(failure("add_main_module", "can't create __main__ module"))?;
    let has_library = import::importlib().is_some();
    if !config.warnoptions.is_empty()
        && has_library
        && let Err(error) = import::import_module("warnings")
    {
        os::write_stderr("'import warnings' failed; traceback:\n");
        pythonrun::print_error(error);
    }
    PHASE.set(Phase::Initialized);
    if config.site_import && has_library {
        import::import_module("site")
            .map_err(failure("init_import_site", "Failed to import the site module"))?;
    }
    warn_about_legacy_locale(config);
    Ok(())
}

/// Arguments and paths are decoded before any codec can be imported. CPython asks the C library
/// to do that, and here one of the built-in codecs does it.
fn choose_early_fs_codec(config: &Config) {
    match config.filesystem_encoding.as_str() {
        "ANSI_X3.4-1968" => str_codecs::set_fs_codec("ascii", "surrogateescape"),
        "ISO-8859-1" => str_codecs::set_fs_codec("latin-1", "surrogateescape"),
        _ => {}
    }
}

/// Returns the name of the codec for the standard streams.
///
/// CPython: Objects/unicodeobject.c:16666 _PyUnicode_InitEncodings
fn init_encodings(config: &Config) -> Result<String, Status> {
    codecs::init_registry().map_err(failure("", "Failed to import encodings module"))?;
    let name = str_codecs::codec_name(&config.filesystem_encoding).map_err(failure(
        "init_fs_encoding",
        "failed to get the Python codec of the filesystem encoding",
    ))?;
    str_codecs::set_fs_codec(&name, "surrogateescape");
    FILESYSTEM_ENCODING.set(Some(Str::interned(&name)));
    str_codecs::codec_name(&config.stdio_encoding).map_err(failure(
        "init_stdio_encoding",
        "failed to get the Python codec name of the stdio encoding",
    ))
}

/// Makes a closed pipe or too large a file an `OSError`, and Ctrl-C a `KeyboardInterrupt`.
///
/// CPython: Modules/signalmodule.c:1924 signal_install_handlers
fn init_signals() -> PyResult<()> {
    os::raw::set_disposition(c::SIGPIPE, Disposition::Ignore)?;
    os::raw::set_disposition(c::SIGXFSZ, Disposition::Ignore)?;
    import::import_module("_signal").map(drop)
}

/// CPython: Modules/faulthandler.c:1393 faulthandler_init_enable
fn enable_faulthandler() -> PyResult<()> {
    if import::builtin_module_names().any(|name| name == "faulthandler") {
        import::import_module_attr("faulthandler", "enable")?.call(&[])?;
    }
    Ok(())
}

/// CPython: Python/pylifecycle.c:2768 init_set_builtins_open
fn set_builtins_open() -> PyResult<()> {
    pystate::builtins().set(id!(open), import::import_module_attr("_io", "open")?)
}

/// CPython: Python/pylifecycle.c:2562 add_main_module
fn add_main_module() -> PyResult<()> {
    let main = import::add_module(id!(__main__))?;
    main.add("__builtins__", import::import_module("builtins")?)?;
    match import::importlib() {
        Some(importlib) => main.add("__loader__", importlib.get_attr(id!(BuiltinImporter))?),
        None => Ok(()),
    }
}

/// CPython: Python/pylifecycle.c:227 emit_stderr_warning_for_legacy_locale
fn warn_about_legacy_locale(config: &Config) {
    if config.coerce_c_locale_warn && preconfig::is_legacy_locale() {
        sysmodule::write_stderr(format_args!(
            "Python runtime initialized with LC_CTYPE=C (a locale with default ASCII encoding), \
             which may cause Unicode compatibility problems. Using C.UTF-8, C.utf8, or UTF-8 (if \
             available) as alternative Unicode-compatible locales is recommended.\n"
        ));
    }
}
