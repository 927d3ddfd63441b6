//! Annotations, which become an `__annotate__` function that evaluates them when it is called.
//!
//! Under `from __future__ import annotations` each is a string, and those of variables go
//! straight into `__annotations__`.

use pyspec_parser::ast::{Arguments, CmpOp};

use super::statements::invalid_target;
use super::*;
use crate::python::ast_unparse::expr_as_unicode;
use crate::python::compile::DeferredAnnotation;
use crate::python::opcode::{CommonConstant, FunctionAttribute};
use crate::python::symtable::mangle;

// The members of `annotationlib.Format` that compiled code can give.
const FORMAT_VALUE: i32 = 1;
const FORMAT_VALUE_WITH_FAKE_GLOBALS: i32 = 2;

impl<'a> Compiler<'a> {
    /// Starts a function that takes a format, and refuses those that it cannot give.
    ///
    /// CPython: Python/codegen.c:666 codegen_setup_annotations_scope
    fn enter_annotations_scope(
        &mut self,
        loc: Location,
        entry: EntryId,
        name: &Identifier,
    ) -> PyResult<()> {
        let arity = Arity { positional_only: 1, ..Arity::default() };
        self.enter_scope(name, UnitKind::Annotations, entry, loc.lineno, arity);
        let [body] = self.new_labels();

        self.emit_arg(loc, LOAD_FAST, 0);
        self.load_const(loc, FORMAT_VALUE_WITH_FAKE_GLOBALS)?;
        self.emit_compare(loc, CmpOp::Gt);
        self.emit_jump(loc, POP_JUMP_IF_FALSE, body);
        self.emit_arg(loc, LOAD_COMMON_CONSTANT, CommonConstant::NotImplementedError);
        self.emit_arg(loc, RAISE_VARARGS, 1);
        self.use_label(body);
        Ok(())
    }

    /// Pushes the defaults of the function that evaluates a bound, a default or an alias, and
    /// starts it.
    pub(super) fn enter_evaluator_scope(
        &mut self,
        loc: Location,
        key: BlockKey,
        name: &Identifier,
    ) -> PyResult<()> {
        self.load_const(loc, (FORMAT_VALUE,))?;
        self.enter_annotations_scope(loc, self.symtable.lookup(key)?, name)
    }

    /// Ends an `__annotate__` function, and pushes it.
    ///
    /// CPython: Python/codegen.c:692 codegen_leave_annotations_scope
    fn leave_annotations_scope(&mut self, loc: Location) -> PyResult<()> {
        self.emit(loc, RETURN_VALUE);
        self.unit.metadata.shows_format_parameter = true;
        let annotate = self.exit_scope_returning_none()?;
        self.make_closure(loc, annotate, &[])
    }

    /// Pushes the `__annotate__` of a function, if it has annotations.
    ///
    /// CPython: Python/codegen.c:1113 codegen_function_annotations
    pub(super) fn codegen_function_annotations(
        &mut self,
        s: &'a Stmt,
        args: &'a Arguments,
        returns: Option<&'a Expr>,
    ) -> PyResult<Option<FunctionAttribute>> {
        let entry = self.symtable.lookup(BlockKey::Annotations(s))?;
        if !self.symtable[entry].annotations_used {
            return Ok(None);
        }
        self.enter_annotations_scope(s.loc, entry, &"__annotate__".into())?;

        // CPython: Python/codegen.c:1081 codegen_annotations_in_scope
        let positional = args.args.iter().chain(&args.posonlyargs).chain(&args.vararg);
        let parameters = positional.chain(&args.kwonlyargs).chain(&args.kwarg);
        let annotated = parameters.filter_map(|arg| Some((&arg.arg, arg.annotation.as_deref()?)));
        let result_name = "return".into();
        let mut count = 0;
        for (name, annotation) in annotated.chain(returns.map(|e| (&result_name, e))) {
            // CPython: Python/codegen.c:1029 codegen_argannotation
            self.load_const(s.loc, name_object(&self.maybe_mangle(name)))?;
            if self.future.annotations() {
                self.load_annotation_string(annotation)?;
            } else {
                self.visit_maybe_starred(s.loc, annotation)?;
            }
            count += 1;
        }
        self.emit_arg(s.loc, BUILD_MAP, count);
        self.leave_annotations_scope(s.loc)?;
        Ok(Some(FunctionAttribute::Annotate))
    }

    /// `*Ts` stands for the one item of `Ts`.
    pub(super) fn visit_maybe_starred(&mut self, loc: Location, e: &'a Expr) -> PyResult<()> {
        let ExprKind::Starred { value, .. } = &e.kind else { return self.visit_expr(e) };
        self.visit_expr(value)?;
        self.emit_arg(loc, UNPACK_SEQUENCE, 1);
        Ok(())
    }

    /// CPython: Python/codegen.c:1021 codegen_visit_annexpr
    fn load_annotation_string(&mut self, annotation: &Expr) -> PyResult<()> {
        self.load_const(annotation.loc, expr_as_unicode(annotation)?)
    }

    /// Makes the `__annotate__` of a module or class, once its statements are compiled.
    ///
    /// CPython: Python/codegen.c:790 codegen_process_deferred_annotations
    pub(super) fn process_deferred_annotations(&mut self, loc: Location) -> PyResult<()> {
        let deferred = std::mem::take(&mut self.unit.deferred_annotations);
        let Some(entry) = self.entry().annotation_block.filter(|_| !deferred.is_empty()) else {
            return Ok(());
        };
        let owner = self.unit.kind;
        // CPython: Python/compile.c:1252 _PyCompile_StartAnnotationSetup
        let body = (owner == UnitKind::Module).then(|| std::mem::take(&mut self.unit.instructions));

        self.enter_annotations_scope(loc, entry, &"__annotate__".into())?;
        self.emit_arg(loc, BUILD_MAP, 0);
        deferred.iter().try_for_each(|item| self.codegen_deferred_annotation(loc, item, owner))?;
        self.leave_annotations_scope(loc)?;
        let name = if owner == UnitKind::Class { "__annotate_func__" } else { "__annotate__" };
        self.nameop(loc, &name.into(), Store);

        // A module has the function from just after its `RESUME`, even if it then fails.
        if let Some(body) = body {
            let setup = std::mem::replace(&mut self.unit.instructions, body);
            self.unit.instructions.insert(1, &setup.apply_label_map());
        }
        Ok(())
    }

    /// Adds one item to the dict on the stack.
    ///
    /// CPython: Python/codegen.c:737 codegen_deferred_annotations_body
    fn codegen_deferred_annotation(
        &mut self,
        owner_loc: Location,
        &DeferredAnnotation { name, annotation, loc, conditional_index }: &DeferredAnnotation<'a>,
        owner: UnitKind,
    ) -> PyResult<()> {
        let [not_set] = self.new_labels();

        if let Some(index) = conditional_index {
            let executed = "__conditional_annotations__".into();
            self.load_const(loc, index)?;
            if owner == UnitKind::Class {
                self.emit_name(loc, LOAD_DEREF, Table::Freevars, &executed);
            } else {
                // The index is not shifted, as `LOAD_GLOBAL` needs, but it is always zero.
                self.emit_name(loc, LOAD_GLOBAL, Table::Names, &executed);
            }
            self.emit_compare(loc, CmpOp::In);
            self.emit_jump(loc, POP_JUMP_IF_FALSE, not_set);
        }
        self.visit_expr(annotation)?;
        self.emit_arg(loc, COPY, 2);
        self.load_const(loc, name_object(&mangle(self.unit.private.as_ref(), name)))?;
        self.emit(owner_loc, STORE_SUBSCR);
        self.use_label(not_set);
        Ok(())
    }

    /// Only the annotation of a plain name in a module or class is ever evaluated.
    ///
    /// CPython: Python/codegen.c:5478 codegen_annassign
    pub(super) fn codegen_annassign(
        &mut self,
        loc: Location,
        target: &'a Expr,
        annotation: &'a Expr,
        value: Option<&'a Expr>,
        is_simple: bool,
    ) -> PyResult<()> {
        if let Some(value) = value {
            self.visit_exprs([value, target])?;
        }
        let is_kept = is_simple && matches!(self.unit.kind, UnitKind::Module | UnitKind::Class);
        match &target.kind {
            ExprKind::Name { id, .. } if is_kept => self.record_annotation(loc, id, annotation),
            ExprKind::Attribute { value: owner, .. } if value.is_none() => {
                self.check_ann_expr(owner)
            }
            ExprKind::Subscript { value: owner, slice, .. } if value.is_none() => {
                self.check_ann_expr(owner)?;
                self.check_ann_subscr(slice)
            }
            ExprKind::Name { .. } | ExprKind::Attribute { .. } | ExprKind::Subscript { .. } => {
                Ok(())
            }
            _ => Err(invalid_target(target, "annotated")),
        }
    }

    fn record_annotation(
        &mut self,
        loc: Location,
        name: &'a Identifier,
        annotation: &'a Expr,
    ) -> PyResult<()> {
        if self.future.annotations() {
            self.load_annotation_string(annotation)?;
            self.emit_name(loc, LOAD_NAME, Table::Names, &"__annotations__".into());
            self.load_const(loc, name_object(&self.maybe_mangle(name)))?;
            self.emit(loc, STORE_SUBSCR);
        } else if let Some(index) = self.add_deferred_annotation(loc, name, annotation) {
            let executed = "__conditional_annotations__".into();
            if self.unit.kind == UnitKind::Class {
                self.emit_name(loc, LOAD_DEREF, Table::Cellvars, &executed);
            } else {
                self.emit_name(loc, LOAD_NAME, Table::Names, &executed);
            }
            self.load_const(loc, index)?;
            self.emit_arg(loc, SET_ADD, 1);
            self.emit(loc, POP_TOP);
        }
        Ok(())
    }

    /// Evaluates part of a target that nothing is assigned to.
    ///
    /// CPython: Python/codegen.c:5423 codegen_check_ann_expr
    fn check_ann_expr(&mut self, e: &'a Expr) -> PyResult<()> {
        self.visit_expr(e)?;
        self.emit(e.loc, POP_TOP);
        Ok(())
    }

    /// CPython: Python/codegen.c:5448 codegen_check_ann_subscr
    fn check_ann_subscr(&mut self, e: &'a Expr) -> PyResult<()> {
        check_depth()?;
        match &e.kind {
            ExprKind::Slice { lower, upper, step } => {
                [lower, upper, step].into_iter().flatten().try_for_each(|e| self.check_ann_expr(e))
            }
            ExprKind::Tuple { elts, .. } => elts.iter().try_for_each(|e| self.check_ann_subscr(e)),
            _ => self.check_ann_expr(e),
        }
    }
}
