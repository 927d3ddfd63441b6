//! Turns a tree into instructions, one code unit at a time.
//!
//! The output is naive, and has pseudo-instructions: `flowgraph` tidies and lowers it. An
//! instruction at `Location::NONE` later takes the location of the one that runs before it.
//! Stack effects in comments list the deepest item first.

mod annotations;
mod calls;
mod comprehensions;
mod definitions;
mod displays;
mod emit;
mod exceptions;
mod expressions;
mod names;
mod patterns;
mod statements;
mod strings;
mod unwinding;
mod warnings;

use pyspec_parser::ast::ExprContext::{Del, Load, Store};
use pyspec_parser::ast::{Expr, ExprContext, ExprKind, Identifier, Location, Mod, Stmt, StmtKind};

use crate::objects::codeobject::Code;
use crate::prelude::*;
use crate::python::ast_preprocess::docstring;
use crate::python::compile::{
    Arity, Compiler, FBlock, STACK_USE_GUIDELINE, Table, UnitKind, check_depth, clean_doc,
    name_object,
};
use crate::python::instruction_sequence::{Instruction, Label, line_location};
use crate::python::opcode::Opcode::{self, *};
use crate::python::opcode::{BinaryOp, Intrinsic1, ResumeAt};
use crate::python::peg_api::constant_to_object;
use crate::python::symtable::{BlockKey, EntryId, Names, Scope};

const NO_LOCATION: Location = Location::NONE;

/// CPython: Python/compile.c:853 compiler_mod
pub(super) fn compile_module<'a>(mut c: Compiler<'a>, module: &'a Mod) -> PyResult<Ref<Code>> {
    // CPython: Python/codegen.c:913 _PyCodegen_EnterAnonymousScope
    c.emit_arg(Location { lineno: 0, ..line_location(1, 0) }, RESUME, ResumeAt::FuncStart);
    match module {
        Mod::Module { body, .. } | Mod::Interactive { body } => {
            c.codegen_module(body)?;
            c.load_const(NO_LOCATION, ())?;
        }
        Mod::Expression { body } => c.visit_expr(body)?,
        Mod::FunctionType { .. } => {
            return Err(error!(SystemError, "module kind 4 should not be possible"));
        }
    }
    c.emit(NO_LOCATION, RETURN_VALUE);
    c.optimize_and_assemble()
}

/// A finished unit, to be made into a function.
struct Closure {
    code: Ref<Code>,
    freevars: Names,
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:858 _PyCodegen_Module
    fn codegen_module(&mut self, body: &'a [Stmt]) -> PyResult<()> {
        // CPython: Python/compile.c:808 start_location
        let loc = body.first().map_or(line_location(1, 0), |first| first.loc);
        if self.entry().has_conditional_annotations {
            self.emit_arg(loc, BUILD_SET, 0);
            self.emit_name(loc, STORE_NAME, Table::Names, &"__conditional_annotations__".into());
        }
        self.codegen_body(loc, body)
    }

    /// The statements of a module or class, with its docstring and annotations.
    ///
    /// CPython: Python/codegen.c:868 codegen_body
    fn codegen_body(&mut self, loc: Location, mut body: &'a [Stmt]) -> PyResult<()> {
        if self.future.annotations() && self.entry().annotations_used {
            self.emit(loc, SETUP_ANNOTATIONS);
        }
        if let Some((doc, doc_loc)) = docstring(body).filter(|_| self.entry().has_docstring) {
            self.load_const(doc_loc, clean_doc(doc)?)?;
            self.nameop(NO_LOCATION, &"__doc__".into(), Store);
            body = &body[1..];
        }
        self.visit_stmts(body)?;
        self.process_deferred_annotations(loc)
    }

    /// CPython: Python/codegen.c:648 codegen_enter_scope
    fn enter_scope(
        &mut self,
        name: &Identifier,
        kind: UnitKind,
        entry: EntryId,
        line: i32,
        arity: Arity,
    ) {
        self.push_unit(name, kind, entry, line);
        self.unit.metadata.arity = arity;
        self.emit_arg(line_location(line, 0), RESUME, ResumeAt::FuncStart);
    }

    /// Ends the current unit, which returns the top of the stack if control reaches its end.
    ///
    /// CPython: Python/compile.c:1463 _PyCompile_OptimizeAndAssemble
    fn exit_scope(&mut self) -> PyResult<Closure> {
        self.emit(NO_LOCATION, RETURN_VALUE);
        Ok(Closure { code: self.optimize_and_assemble()?, freevars: self.pop_unit() })
    }

    /// Even where that cannot be reached, `None` may stay among the constants.
    ///
    /// CPython: Python/codegen.c:6475 _PyCodegen_AddReturnAtEnd
    fn exit_scope_returning_none(&mut self) -> PyResult<Closure> {
        self.load_const(NO_LOCATION, ())?;
        self.exit_scope()
    }
}

fn is_starred(e: &Expr) -> bool {
    matches!(e.kind, ExprKind::Starred { .. })
}

fn is_constant(e: &Expr) -> bool {
    matches!(e.kind, ExprKind::Constant { .. })
}

fn is_name(e: &Expr, name: &str) -> bool {
    matches!(&e.kind, ExprKind::Name { id, .. } if id == name)
}

fn names_tuple<'n>(names: impl IntoIterator<Item = &'n Identifier>) -> Ref<Tuple> {
    Tuple::new(names.into_iter().map(name_object).collect::<Vec<_>>())
}

/// The positions of the first name that comes again, and of its next occurrence.
fn first_repeat<'n>(names: impl Iterator<Item = Option<&'n Identifier>>) -> Option<(usize, usize)> {
    let mut first_seen = rustc_hash::FxHashMap::default();
    let pairs =
        names.enumerate().filter_map(|(i, name)| Some((*first_seen.entry(name?).or_insert(i), i)));
    pairs.filter(|(first, again)| first != again).min()
}
