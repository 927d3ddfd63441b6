//! `compile`, `eval` and `exec`.

use crate::objects::cellobject::CellObject;
use crate::objects::codeobject::Code;
use crate::objects::unicodeobject::codecs::fs_decoder;
use crate::prelude::*;
use crate::python::compile::{CompileFlags, CompilerFlags};
use crate::python::pythonrun::{self, Mode};
use crate::python::{ceval, python_ast, sysmodule};

/// Clinic's `unicode_fs_decoded`.
pub(super) struct Filename(Ref<Str>);

impl FromArg<'_> for Filename {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        fs_decoder(arg).map(Self)
    }
}

/// The future features of the running code.
///
/// CPython: Python/ceval.c:3025 PyEval_MergeCompilerFlags
fn inherited_flags() -> CompileFlags {
    let running = ceval::current_frame().map_or(0, |frame| frame.code.flags.bits());
    CompileFlags::from_bits_retain(running) & CompileFlags::MASK
}

fn parse_mode(mode: &str, wants_ast: bool) -> PyResult<Mode> {
    match mode {
        "exec" => Ok(Mode::File),
        "eval" => Ok(Mode::Eval),
        "single" => Ok(Mode::Single),
        "func_type" if wants_ast => Ok(Mode::FuncType),
        "func_type" => Err(value_error!("compile() mode 'func_type' requires flag PyCF_ONLY_AST")),
        _ if wants_ast => {
            Err(value_error!("compile() mode must be 'exec', 'eval', 'single' or 'func_type'"))
        }
        _ => Err(value_error!("compile() mode must be 'exec', 'eval' or 'single'")),
    }
}

/// Turns text, bytes or a syntax tree into a code object, or by `flags` into a syntax tree.
///
/// `mode` is 'exec' for a module, 'eval' for an expression and 'single' for a statement typed at
/// the prompt. `filename` is what errors and tracebacks show. The caller's future statements
/// apply as well as those in `flags`, unless `dont_inherit` is true.
///
/// CPython: Python/bltinmodule.c:774 builtin_compile_impl
#[clinic(compile(
    source, filename, mode, flags=0, dont_inherit=False, optimize=-1, *, _feature_version=-1
))]
pub(super) fn builtin_compile(
    source: &Object,
    Filename(filename): Filename,
    mode: &str,
    flags: i32,
    dont_inherit: bool,
    optimize: i32,
    feature_version: i32,
) -> PyResult<Object> {
    let given = CompileFlags::from_bits_retain(flags as u32);
    let known = CompileFlags::MASK | CompileFlags::MASK_OBSOLETE | CompileFlags::COMPILE_MASK;
    if !known.contains(given) {
        return Err(value_error!("compile(): unrecognised flags"));
    }
    if !(-1..=2).contains(&optimize) {
        return Err(value_error!("compile(): invalid optimize value"));
    }
    let wants_ast = given.contains(CompileFlags::ONLY_AST);
    let mode = parse_mode(mode, wants_ast)?;

    let mut flags = CompilerFlags { flags: given | CompileFlags::SOURCE_IS_UTF8, ..<_>::default() };
    if wants_ast && feature_version >= 0 {
        flags.feature_version = feature_version;
    }
    if !dont_inherit {
        flags.flags |= inherited_flags();
    }
    if python_ast::is_node(source)? {
        return python_ast::compile_node(source, &filename, mode, &mut flags, optimize);
    }
    let text = pythonrun::source_as_string(source, "compile", "string, bytes or AST", &mut flags)?;
    pythonrun::compile_string(&text, &filename, mode, &mut flags, optimize)
}

/// Fills in the namespaces that were not given: the locals are the globals if those were given,
/// and otherwise both are the caller's. `None` if there is no caller.
fn namespaces(globals: Option<&Object>, locals: Option<&Object>) -> PyResult<Option<[Object; 2]>> {
    if let Some(globals) = globals {
        return Ok(Some([globals.clone(), locals.unwrap_or(globals).clone()]));
    }
    let Some(globals) = ceval::get_globals() else { return Ok(None) };
    Ok(Some([globals.into(), locals.cloned().map_or_else(ceval::get_frame_locals, Ok)?]))
}

/// CPython: Python/ceval.c:2947 _PyEval_EnsureBuiltins
fn ensure_builtins(globals: &Dict) -> PyResult<()> {
    globals.set_default(id!(__builtins__).as_object(), &ceval::get_builtins()).map(drop)
}

fn run_source(
    source: &Object,
    mode: Mode,
    globals: &Ref<Dict>,
    locals: &Object,
) -> PyResult<Object> {
    let is_eval = matches!(mode, Mode::Eval);
    let function = if is_eval { "eval" } else { "exec" };
    let mut flags = CompilerFlags { flags: CompileFlags::SOURCE_IS_UTF8, ..<_>::default() };
    let text = pythonrun::source_as_string(source, function, "string, bytes or code", &mut flags)?;
    let indent = text.iter().take_while(|byte| is_eval && matches!(byte, b' ' | b'\t')).count();
    flags.flags |= inherited_flags();
    pythonrun::run_string(&text[indent..], mode, globals, locals, &mut flags)
}

/// Computes an expression, given as source or as a code object.
///
/// `globals` is a dictionary and `locals` any mapping. If only `globals` is given it serves as
/// both, and if neither is they are the caller's.
///
/// CPython: Python/bltinmodule.c:959 builtin_eval_impl
#[clinic(eval(source, /, globals=None, locals=None))]
pub(super) fn builtin_eval(
    source: &Object,
    globals: Option<&Object>,
    locals: Option<&Object>,
) -> PyResult<Object> {
    if locals.is_some_and(|locals| !mapping::check(locals)) {
        return Err(type_error!("locals must be a mapping"));
    }
    let [globals, locals] = namespaces(globals, locals)?.ok_or_else(|| {
        type_error!("eval must be given globals and locals when called without a frame")
    })?;
    let globals =
        globals.into_downcast::<Dict>().map_err(|other| match mapping::check(&other) {
            true => type_error!("globals must be a real dict; try eval(expr, {{}}, mapping)"),
            false => type_error!("globals must be a dict"),
        })?;
    ensure_builtins(&globals)?;

    let Some(code) = source.downcast::<Code>() else {
        return run_source(source, Mode::Eval, &globals, &locals);
    };
    sysmodule::audit("exec", || (code,))?;
    if code.nfreevars > 0 {
        return Err(type_error!("code object passed to eval() may not contain free variables"));
    }
    ceval::eval_code(code, &globals, Some(&locals), None)
}

fn check_closure<'a>(code: &Code, closure: Option<&'a Object>) -> PyResult<Option<&'a Ref<Tuple>>> {
    let needed = code.nfreevars;
    let fits = |cells: &Tuple| {
        cells.len() == needed && cells.iter().all(Object::is_instance::<CellObject>)
    };
    match closure.map(Object::downcast_exact::<Tuple>) {
        None if needed == 0 => Ok(None),
        Some(_) if needed == 0 => Err(type_error!("cannot use a closure with this code object")),
        Some(Some(cells)) if fits(cells) => Ok(Some(cells)),
        _ => Err(type_error!("code object requires a closure of exactly length {needed}")),
    }
}

/// Runs statements, given as source or as a code object.
///
/// `globals` is a dictionary and `locals` any mapping. If only `globals` is given it serves as
/// both, and if neither is they are the caller's. `closure` holds one cell for each free variable
/// of a code object.
///
/// CPython: Python/bltinmodule.c:1084 builtin_exec_impl
#[clinic(exec(source, /, globals=None, locals=None, *, closure=None))]
pub(super) fn builtin_exec(
    source: &Object,
    globals: Option<&Object>,
    locals: Option<&Object>,
    closure: Option<&Object>,
) -> PyResult<()> {
    let [globals, locals] = namespaces(globals, locals)?
        .ok_or_else(|| error!(SystemError, "globals and locals cannot be NULL"))?;
    let globals = globals.into_downcast::<Dict>().map_err(|other| {
        type_error!("exec() globals must be a dict, not {:.100}", other.type_name())
    })?;
    if !mapping::check(&locals) {
        return Err(type_error!(
            "locals must be a mapping or None, not {:.100}",
            locals.type_name()
        ));
    }
    ensure_builtins(&globals)?;

    match source.downcast::<Code>() {
        Some(code) => {
            let closure = check_closure(code, closure)?;
            sysmodule::audit("exec", || (code,))?;
            ceval::eval_code(code, &globals, Some(&locals), closure).map(drop)
        }
        None if closure.is_some() => {
            Err(type_error!("closure can only be used when source is a code object"))
        }
        None => run_source(source, Mode::File, &globals, &locals).map(drop),
    }
}
