//! The module `_csv`.

mod dialect;
mod reader;
mod writer;

use dialect::{DIALECT_TYPE, Dialect, Quoting};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::getargs::check_positional;
use reader::{READER_TYPE, csv_reader};
use writer::{WRITER_TYPE, csv_writer};

/// CPython: Modules/_csv.c:1719 error_spec
#[builtin_type(shares = BaseException)]
static ERROR_TYPE: BuiltinType =
    TypeSpec { name: "_csv.Error", base: exc::Exception, flags: HEAPTYPE | BASETYPE };

fn csv_error(message: impl std::fmt::Display) -> PyErr {
    PyErr::format(&ERROR_TYPE, format_args!("{message}"))
}

const DEFAULT_FIELD_LIMIT: isize = 128 * 1024;
static FIELD_LIMIT: Global<Cell<isize>> = Global::new(Cell::new(DEFAULT_FIELD_LIMIT));

fn dialects() -> &'static Ref<Dict> {
    constant!(Ref::<Dict> => Dict::new())
}

/// The first argument of a function whose others describe a dialect.
fn subject<'a>(function: &str, args: Args<'a>) -> PyResult<&'a Object> {
    check_positional(function, args.positional().len(), 1, 2).map(|()| &args.values[0])
}

/// Lists the names of the registered dialects.
///
/// CPython: Modules/_csv.c:1612 _csv_list_dialects_impl
#[clinic(list_dialects())]
fn list_dialects() -> Ref<List> {
    dialects().keys()
}

/// Gives a name to a dialect, with any changes that the keywords make to it.
///
/// CPython: Modules/_csv.c:1619 csv_register_dialect
#[clinic(register_dialect(..), varargs, signature = "($module, name, /, dialect='excel', **fmtparams)")]
fn register_dialect(args: Args<'_>) -> PyResult<()> {
    let name = subject("register_dialect", args)?;
    if !name.is_instance::<Str>() {
        return Err(type_error!("dialect name must be a string"));
    }
    dialects().set(name, Dialect::from_args(args.skip(1))?)
}

/// Forgets the dialect of that name.
///
/// CPython: Modules/_csv.c:1653 _csv_unregister_dialect_impl
#[clinic(unregister_dialect(name))]
fn unregister_dialect(name: &Object) -> PyResult<()> {
    dialects().pop(name)?.map(drop).ok_or_else(|| csv_error("unknown dialect"))
}

/// Gives the dialect of that name.
///
/// CPython: Modules/_csv.c:163 get_dialect_from_registry
#[clinic(get_dialect(name))]
fn get_dialect(name: &Object) -> PyResult<Object> {
    dialects().get(name)?.ok_or_else(|| csv_error("unknown dialect"))
}

/// Gives the greatest number of characters that a reader accepts in a field, and can set anew.
///
/// CPython: Modules/_csv.c:1695 _csv_field_size_limit_impl
#[clinic(field_size_limit(new_limit=?))]
fn field_size_limit(new_limit: Option<&Object>) -> PyResult<isize> {
    match new_limit.map(Object::downcast_exact::<Int>) {
        None => Ok(FIELD_LIMIT.get()),
        Some(None) => Err(type_error!("limit must be an integer")),
        Some(Some(limit)) => Ok(FIELD_LIMIT.replace(limit.to_isize()?)),
    }
}

/// CPython: Modules/_csv.c:1780 csv_exec
fn csv_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("Reader", &READER_TYPE)?;
    module.add("Writer", &WRITER_TYPE)?;
    module.add("_dialects", dialects())?;
    Quoting::ALL.into_iter().try_for_each(|(name, quoting)| module.add(name, quoting as u8))?;
    module.add("Error", &ERROR_TYPE)
}

/// Reads and writes tables as lines of delimited fields.
#[builtin_module]
pub static CSV_MODULE: ModuleDef = ModuleDef {
    name: "_csv",
    methods: [
        csv_reader,
        csv_writer,
        register_dialect,
        list_dialects,
        unregister_dialect,
        get_dialect,
        field_size_limit,
    ],
    types: [DIALECT_TYPE],
    exec: csv_exec,
};
