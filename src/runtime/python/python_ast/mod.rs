//! `_ast`: syntax trees as Python objects. C's `Python-ast.c`.
//!
//! C generates that file from `Python.asdl`. Here the classes and both conversions follow from
//! the parser's table of nodes. A `None` in a list of nodes is refused as it is met, where C
//! leaves that to validation.

mod base;
mod classes;
mod convert;
mod nodes;

use pyspec_parser::Mode;
use pyspec_parser::ast::Mod;

use self::base::AST_TYPE;
use self::convert::{FromObject, ToObject};
use self::nodes::Node;
use crate::prelude::*;
use crate::python::compile::{self, CompileFlags, CompilerFlags};
use crate::python::{ast, sysmodule};

/// CPython: Python/Python-ast.c:18415 PyAST_mod2obj
pub fn to_object(tree: &Mod) -> PyResult<Object> {
    classes::init_types()?;
    tree.to_object()
}

/// Checks that `node` is the root that `mode` compiles.
///
/// CPython: Python/Python-ast.c:18427 PyAst_CheckMode
fn check_mode(node: &Object, mode: Mode) -> PyResult<()> {
    classes::init_types()?;
    let wanted = match mode {
        Mode::File => "Module",
        Mode::Eval => "Expression",
        Mode::Single => "Interactive",
        Mode::FuncType => "FunctionType",
    };
    for class in Mod::sort().classes().iter().filter(|class| class.name() == wanted) {
        if node.isinstance(class.ty.as_object())? {
            return Ok(());
        }
    }
    Err(type_error!("expected {wanted} node, got {:.400}", node.ty().short_name()))
}

/// The result has the right shape, and has yet to be validated.
///
/// CPython: Python/Python-ast.c:18454 PyAST_obj2mod
fn from_object(node: &Object, mode: Mode) -> PyResult<Mod> {
    sysmodule::audit("compile", || (node, ()))?;
    check_mode(node, mode)?;
    compile::headroom::start_counting();
    Mod::from_object(node)?.ok_or_else(PyErr::bad_internal_call)
}

/// What `compile()` makes of a tree: a code object, or under `ONLY_AST` the tree as objects.
pub fn compile_tree(
    mut tree: Mod,
    filename: &Ref<Str>,
    flags: &mut CompilerFlags,
    optimize: i32,
) -> PyResult<Object> {
    if !flags.flags.contains(CompileFlags::ONLY_AST) {
        return Ok(compile::compile(&mut tree, filename, flags, optimize)?.into());
    }
    let syntax_check_only = !flags.flags.contains(CompileFlags::OPTIMIZED_AST);
    compile::ast_preprocess(&mut tree, filename, flags, optimize, syntax_check_only)?;
    to_object(&tree)
}

/// `compile()` for a source that [`is_node`].
pub fn compile_node(
    node: &Object,
    filename: &Ref<Str>,
    mode: Mode,
    flags: &mut CompilerFlags,
    optimize: i32,
) -> PyResult<Object> {
    let tree = from_object(node, mode)?;
    ast::validate(&tree)?;
    compile_tree(tree, filename, flags, optimize)
}

/// CPython: Python/Python-ast.c:18476 PyAST_Check
pub fn is_node(object: &Object) -> PyResult<bool> {
    if object.is_exact::<Str>() || object.is_exact::<Bytes>() {
        return Ok(false);
    }
    object.isinstance(AST_TYPE.get().as_object())
}

/// CPython: Python/Python-ast.c:17981 astmodule_exec
fn astmodule_exec(module: &Ref<Module>) -> PyResult<()> {
    classes::init_types()?;
    module.add("PyCF_ALLOW_TOP_LEVEL_AWAIT", CompileFlags::ALLOW_TOP_LEVEL_AWAIT.bits())?;
    module.add("PyCF_ONLY_AST", CompileFlags::ONLY_AST.bits())?;
    module.add("PyCF_TYPE_COMMENTS", CompileFlags::TYPE_COMMENTS.bits())?;
    module.add("PyCF_OPTIMIZED_AST", CompileFlags::OPTIMIZED_AST.bits())?;
    for sort in nodes::all_sorts() {
        module.add(sort.name, sort.ty())?;
        sort.classes().iter().try_for_each(|class| module.add(class.name(), &class.ty))?;
    }
    Ok(())
}

/// CPython: Python/Python-ast.c:18400 _astmodule
#[builtin_module]
pub static AST_MODULE: ModuleDef =
    ModuleDef { name: "_ast", types: [AST_TYPE], exec: astmodule_exec };
