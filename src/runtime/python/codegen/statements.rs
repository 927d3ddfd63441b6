//! Simple statements, conditionals and loops.

use pyspec_parser::ast::{Alias, Operator};

use super::expressions::{attribute_location, two_part_slice};
use super::*;
use crate::python::compile::Loop;
use crate::python::opcode::CommonConstant;
use crate::python::symtable::first_component;

impl<'a> Compiler<'a> {
    pub(super) fn visit_stmts(&mut self, stmts: &'a [Stmt]) -> PyResult<()> {
        for stmt in stmts {
            self.visit_stmt(stmt)?;
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:2991 codegen_visit_stmt
    fn visit_stmt(&mut self, s: &'a Stmt) -> PyResult<()> {
        use StmtKind::*;

        check_depth()?;
        let loc = s.loc;
        match &s.kind {
            FunctionDef { .. } | AsyncFunctionDef { .. } | ClassDef { .. } | TypeAlias { .. } => {
                self.codegen_definition(s)
            }
            Return { value } => self.codegen_return(loc, value.as_deref()),
            Break => self.codegen_break(loc),
            Continue => self.codegen_continue(loc),
            Delete { targets } => self.visit_exprs(targets),
            Assign { targets, value, .. } => self.codegen_assign(loc, targets, value),
            AugAssign { target, op, value } => self.codegen_augassign(loc, target, *op, value),
            AnnAssign { target, annotation, value, simple } => {
                self.codegen_annassign(loc, target, annotation, value.as_deref(), *simple != 0)
            }
            For { target, iter, body, orelse, .. } => {
                self.conditionally(|c| c.codegen_for(loc, target, iter, body, orelse))
            }
            AsyncFor { target, iter, body, orelse, .. } => {
                self.conditionally(|c| c.codegen_async_for(loc, target, iter, body, orelse))
            }
            While { test, body, orelse } => {
                self.conditionally(|c| c.codegen_while(loc, test, body, orelse))
            }
            If { test, body, orelse } => self.conditionally(|c| c.codegen_if(test, body, orelse)),
            Match { subject, cases } => self.conditionally(|c| c.codegen_match(subject, cases)),
            With { items, body, .. } => self.conditionally(|c| c.codegen_with(items, body)),
            AsyncWith { items, body, .. } => {
                self.conditionally(|c| c.codegen_async_with(items, body))
            }
            Try { body, handlers, orelse, finalbody } => self.conditionally(|c| {
                c.codegen_try(loc, finalbody, |c| c.codegen_try_except(loc, body, handlers, orelse))
            }),
            TryStar { body, handlers, orelse, finalbody } => self.conditionally(|c| {
                c.codegen_try(loc, finalbody, |c| c.codegen_try_star(loc, body, handlers, orelse))
            }),
            Raise { exc, cause } => self.codegen_raise(loc, exc.as_deref(), cause.as_deref()),
            Assert { test, msg } => self.codegen_assert(loc, test, msg.as_deref()),
            Import { names } => names.iter().try_for_each(|alias| self.codegen_import(loc, alias)),
            ImportFrom { module, names, level } => {
                self.codegen_from_import(loc, module.as_ref(), names, level.unwrap_or(0))
            }
            Expr { value } => self.codegen_stmt_expr(loc, value),
            Global { .. } | Nonlocal { .. } => Ok(()),
            Pass => {
                self.emit(loc, NOP);
                Ok(())
            }
        }
    }

    /// CPython: Python/compile.c:1133 _PyCompile_EnterConditionalBlock
    fn conditionally(&mut self, body: impl FnOnce(&mut Self) -> PyResult<()>) -> PyResult<()> {
        let outer = std::mem::replace(&mut self.unit.in_conditional_block, true);
        body(self)?;
        self.unit.in_conditional_block = outer;
        Ok(())
    }

    /// CPython: Python/codegen.c:2962 codegen_stmt_expr
    fn codegen_stmt_expr(&mut self, loc: Location, value: &'a Expr) -> PyResult<()> {
        if self.is_interactive_top_level() {
            self.visit_expr(value)?;
            self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::Print);
            self.emit(NO_LOCATION, POP_TOP);
        } else if is_constant(value) {
            self.emit(loc, NOP);
        } else {
            self.visit_expr(value)?;
            self.emit(NO_LOCATION, POP_TOP);
        }
        Ok(())
    }

    fn codegen_assign(
        &mut self,
        loc: Location,
        targets: &'a [Expr],
        value: &'a Expr,
    ) -> PyResult<()> {
        self.visit_expr(value)?;
        for (index, target) in targets.iter().enumerate() {
            if index + 1 < targets.len() {
                self.emit_arg(loc, COPY, 1);
            }
            self.visit_expr(target)?;
        }
        Ok(())
    }

    /// The parts of the target are evaluated once, and copied for the load.
    ///
    /// CPython: Python/codegen.c:5348 codegen_augassign
    fn codegen_augassign(
        &mut self,
        stmt_loc: Location,
        target: &'a Expr,
        op: Operator,
        operand: &'a Expr,
    ) -> PyResult<()> {
        let update =
            |c: &mut Self| c.visit_expr(operand).map(|()| c.emit_binary(stmt_loc, op, true));
        let loc = target.loc;
        match &target.kind {
            ExprKind::Name { id, .. } => {
                self.nameop(loc, id, Load);
                update(self)?;
                self.nameop(loc, id, Store);
            }
            ExprKind::Attribute { value, attr, .. } => {
                let attr_loc = attribute_location(loc, loc, attr);
                self.visit_expr(value)?;
                self.emit_arg(loc, COPY, 1);
                self.load_attr(attr_loc, attr, false);
                update(self)?;
                self.emit_arg(attr_loc, SWAP, 2);
                self.emit_name(attr_loc, STORE_ATTR, Table::Names, attr);
            }
            ExprKind::Subscript { value, slice, .. } => {
                self.visit_expr(value)?;
                if let Some(bounds) = two_part_slice(slice) {
                    self.codegen_slice_two_parts(slice.loc, bounds)?;
                    (0..3).for_each(|_| self.emit_arg(loc, COPY, 3));
                    self.emit(loc, BINARY_SLICE);
                    update(self)?;
                    self.emit_rotate(loc, 4);
                    self.emit(loc, STORE_SLICE);
                } else {
                    self.visit_expr(slice)?;
                    (0..2).for_each(|_| self.emit_arg(loc, COPY, 2));
                    self.emit_arg(loc, BINARY_OP, BinaryOp::Subscr);
                    update(self)?;
                    self.emit_rotate(loc, 3);
                    self.emit(loc, STORE_SUBSCR);
                }
            }
            _ => return Err(invalid_target(target, "augmented")),
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:2043 codegen_if
    fn codegen_if(&mut self, test: &'a Expr, body: &'a [Stmt], orelse: &'a [Stmt]) -> PyResult<()> {
        let [next, end] = self.new_labels();

        self.jump_if(test, false, next)?;
        self.visit_stmts(body)?;
        if !orelse.is_empty() {
            self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);
        }
        self.use_label(next);
        self.visit_stmts(orelse)?;
        self.use_label(end);
        Ok(())
    }

    /// CPython: Python/codegen.c:2071 codegen_for
    fn codegen_for(
        &mut self,
        loc: Location,
        target: &'a Expr,
        iter: &'a Expr,
        body: &'a [Stmt],
        orelse: &'a [Stmt],
    ) -> PyResult<()> {
        let [start, cleanup, exit] = self.new_labels();

        self.in_fblock(loc, FBlock::ForLoop(Loop { start, exit }), |c| {
            c.visit_expr(iter)?;
            c.emit(iter.loc, GET_ITER);
            c.use_label(start);
            c.emit_jump(iter.loc, FOR_ITER, cleanup);
            // The target's line is traced even if storing to it starts on another.
            c.emit(target.loc, NOP);
            c.visit_expr(target)?;
            c.visit_stmts(body)
        })?;
        self.emit_jump(NO_LOCATION, JUMP, start);

        self.use_label(cleanup);
        self.emit(NO_LOCATION, END_FOR);
        self.emit(NO_LOCATION, POP_ITER);
        self.visit_stmts(orelse)?;
        self.use_label(exit);
        Ok(())
    }

    /// CPython: Python/codegen.c:2117 codegen_async_for
    fn codegen_async_for(
        &mut self,
        loc: Location,
        target: &'a Expr,
        iter: &'a Expr,
        body: &'a [Stmt],
        orelse: &'a [Stmt],
    ) -> PyResult<()> {
        let [start, exhausted, exit] = self.new_labels();

        self.visit_expr(iter)?;
        self.emit(iter.loc, GET_AITER);
        self.use_label(start);
        self.in_fblock(loc, FBlock::ForLoop(Loop { start, exit }), |c| {
            let send = c.emit_anext(loc, exhausted)?;
            c.emit(loc, NOT_TAKEN);
            c.visit_expr(target)?;
            c.visit_stmts(body)?;
            c.emit_jump(NO_LOCATION, JUMP, start);

            c.use_label(exhausted);
            c.emit_jump(iter.loc, END_ASYNC_FOR, send);
            Ok(())
        })?;
        self.visit_stmts(orelse)?;
        self.use_label(exit);
        Ok(())
    }

    /// CPython: Python/codegen.c:2165 codegen_while
    fn codegen_while(
        &mut self,
        loc: Location,
        test: &'a Expr,
        body: &'a [Stmt],
        orelse: &'a [Stmt],
    ) -> PyResult<()> {
        let [start, anchor, exit] = self.new_labels();

        self.use_label(start);
        self.in_fblock(loc, FBlock::WhileLoop(Loop { start, exit }), |c| {
            c.jump_if(test, false, anchor)?;
            c.visit_stmts(body)
        })?;
        self.emit_jump(NO_LOCATION, JUMP, start);

        self.use_label(anchor);
        self.visit_stmts(orelse)?;
        self.use_label(exit);
        Ok(())
    }

    fn codegen_raise(
        &mut self,
        loc: Location,
        exc: Option<&'a Expr>,
        cause: Option<&'a Expr>,
    ) -> PyResult<()> {
        let operands = exc.into_iter().chain(exc.and(cause));
        self.visit_exprs(operands.clone())?;
        self.emit_arg(loc, RAISE_VARARGS, operands.count());
        Ok(())
    }

    /// CPython: Python/codegen.c:2932 codegen_assert
    fn codegen_assert(
        &mut self,
        loc: Location,
        test: &'a Expr,
        msg: Option<&'a Expr>,
    ) -> PyResult<()> {
        self.check_assertion(loc, test)?;
        if self.optimize > 0 {
            return Ok(());
        }
        let [end] = self.new_labels();

        self.jump_if(test, true, end)?;
        self.emit_arg(loc, LOAD_COMMON_CONSTANT, CommonConstant::AssertionError);
        if let Some(msg) = msg {
            self.visit_expr(msg)?;
            self.emit_arg(loc, CALL, 0);
        }
        self.emit_arg(test.loc, RAISE_VARARGS, 1);
        self.use_label(end);
        Ok(())
    }

    /// `IMPORT_NAME` gives the top-level package of a dotted name.
    ///
    /// CPython: Python/codegen.c:2835 codegen_import
    fn codegen_import(&mut self, loc: Location, alias: &Alias) -> PyResult<()> {
        self.load_const(loc, 0)?;
        self.load_const(loc, ())?;
        self.emit_name(loc, IMPORT_NAME, Table::Names, &alias.name);
        match &alias.asname {
            Some(asname) => self.codegen_import_as(loc, &alias.name, asname),
            None => self.nameop(loc, &first_component(&alias.name), Store),
        }
        Ok(())
    }

    /// Walks down from the top-level package to the module that is named.
    ///
    /// CPython: Python/codegen.c:2793 codegen_import_as
    fn codegen_import_as(&mut self, loc: Location, name: &Identifier, asname: &Identifier) {
        let name: Vec<u32> = name.code_points().collect();
        let mut is_dotted = false;
        for component in name.split(|&code| code == u32::from(b'.')).skip(1) {
            if std::mem::replace(&mut is_dotted, true) {
                self.emit_arg(loc, SWAP, 2);
                self.emit(loc, POP_TOP);
            }
            let component = Identifier::new(component.iter().copied().collect());
            let index = self.unit.index_in(Table::Names, component);
            self.emit_arg(loc, IMPORT_FROM, index);
        }
        self.nameop(loc, asname, Store);
        if is_dotted {
            self.emit(loc, POP_TOP);
        }
    }

    /// CPython: Python/codegen.c:2881 codegen_from_import
    fn codegen_from_import(
        &mut self,
        loc: Location,
        module: Option<&Identifier>,
        names: &[Alias],
        level: i32,
    ) -> PyResult<()> {
        self.load_const(loc, level)?;
        self.load_const(loc, names_tuple(names.iter().map(|alias| &alias.name)))?;
        self.emit_name(loc, IMPORT_NAME, Table::Names, module.unwrap_or(&"".into()));
        if names.first().is_some_and(|alias| alias.name.starts_with("*")) {
            self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::ImportStar);
            self.emit(NO_LOCATION, POP_TOP);
            return Ok(());
        }
        for Alias { name, asname, .. } in names {
            self.emit_name(loc, IMPORT_FROM, Table::Names, name);
            self.nameop(loc, asname.as_ref().unwrap_or(name), Store);
        }
        self.emit(loc, POP_TOP);
        Ok(())
    }
}

/// For a tree that was made by hand. The number is that of the node's kind in C.
pub(super) fn invalid_target(target: &Expr, statement: &str) -> PyErr {
    let kind = match target.kind {
        ExprKind::Starred { .. } => 25,
        ExprKind::List { .. } => 27,
        _ => 28,
    };
    error!(SystemError, "invalid node type ({kind}) for {statement} assignment")
}
