//! `try` and `with`.
//!
//! A handler is entered with the exception on the stack. `PUSH_EXC_INFO` puts the exception that
//! was being handled beneath it, and every way out restores that one with `POP_EXCEPT`.

use pyspec_parser::ast::{ExceptHandler, ExceptHandlerKind, WithItem};

use super::emit::Awaited;
use super::*;
use crate::python::opcode::{Intrinsic2, SpecialMethod};

impl<'a> Compiler<'a> {
    /// The handler of a handler: `previous, lasti, exception --`
    ///
    /// CPython: Python/codegen.c:497 codegen_pop_except_and_reraise
    fn pop_except_and_reraise(&mut self) {
        self.emit_arg(NO_LOCATION, COPY, 3);
        self.emit(NO_LOCATION, POP_EXCEPT);
        self.emit_arg(NO_LOCATION, RERAISE, 1);
    }

    /// Unbinds the name of an `except` clause, even if the clause has deleted it.
    pub(super) fn clear_exception_name(
        &mut self,
        loc: Location,
        name: Option<&Identifier>,
    ) -> PyResult<()> {
        if let Some(name) = name {
            self.load_const(loc, ())?;
            self.nameop(loc, name, Store);
            self.nameop(loc, name, Del);
        }
        Ok(())
    }

    /// Wraps `protected` in the `finally` clause, if there is one. The clause is compiled once
    /// for the normal exit and once for exceptions.
    ///
    /// CPython: Python/codegen.c:2293 codegen_try_finally
    pub(super) fn codegen_try(
        &mut self,
        loc: Location,
        finalbody: &'a [Stmt],
        protected: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        if finalbody.is_empty() {
            return protected(self);
        }
        let [handler, cleanup, exit] = self.new_labels();

        self.emit_jump(loc, SETUP_FINALLY, handler);
        self.in_fblock(loc, FBlock::FinallyTry(finalbody), protected)?;
        self.emit(NO_LOCATION, POP_BLOCK);
        self.visit_stmts(finalbody)?;
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, exit);

        self.use_label(handler);
        self.emit_jump(NO_LOCATION, SETUP_CLEANUP, cleanup);
        self.emit(NO_LOCATION, PUSH_EXC_INFO);
        self.in_fblock(NO_LOCATION, FBlock::FinallyEnd, |c| c.visit_stmts(finalbody))?;
        self.emit_arg(NO_LOCATION, RERAISE, 0);

        self.use_label(cleanup);
        self.pop_except_and_reraise();
        self.use_label(exit);
        Ok(())
    }

    /// CPython: Python/codegen.c:2424 codegen_try_except
    pub(super) fn codegen_try_except(
        &mut self,
        loc: Location,
        body: &'a [Stmt],
        handlers: &'a [ExceptHandler],
        orelse: &'a [Stmt],
    ) -> PyResult<()> {
        let Some((last, others)) = handlers.split_last() else { return self.visit_stmts(body) };
        let [except, cleanup, end] = self.new_labels();

        self.emit_jump(loc, SETUP_FINALLY, except);
        self.in_fblock(loc, FBlock::TryExcept, |c| c.visit_stmts(body))?;
        self.emit(NO_LOCATION, POP_BLOCK);
        self.visit_stmts(orelse)?;
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);

        self.use_label(except);
        self.emit_jump(NO_LOCATION, SETUP_CLEANUP, cleanup);
        self.emit(NO_LOCATION, PUSH_EXC_INFO);
        self.in_fblock(loc, FBlock::ExceptionHandler, |c| {
            for handler in others {
                if let ExceptHandlerKind::ExceptHandler { r#type: None, .. } = handler.kind {
                    return Err(c.error(handler.loc, "default 'except:' must be last"));
                }
                c.codegen_except_clause(handler, end)?;
            }
            c.codegen_except_clause(last, end)
        })?;
        self.emit_arg(NO_LOCATION, RERAISE, 0);

        self.use_label(cleanup);
        self.pop_except_and_reraise();
        self.use_label(end);
        Ok(())
    }

    /// Goes to `end` if the clause handles the exception, and otherwise leaves it on the stack.
    fn codegen_except_clause(&mut self, handler: &'a ExceptHandler, end: Label) -> PyResult<()> {
        let ExceptHandlerKind::ExceptHandler { r#type, name, body } = &handler.kind;
        let (loc, name) = (handler.loc, name.as_ref());
        let [raised, no_match] = self.new_labels();

        if let Some(expected) = r#type {
            self.visit_expr(expected)?;
            self.emit(loc, CHECK_EXC_MATCH);
            self.emit_jump(loc, POP_JUMP_IF_FALSE, no_match);
        }
        self.store_or_pop(loc, name);
        if name.is_some() {
            self.emit_jump(loc, SETUP_CLEANUP, raised);
        }
        self.in_fblock(loc, FBlock::HandlerCleanup(name), |c| c.visit_stmts(body))?;
        if name.is_some() {
            self.emit(NO_LOCATION, POP_BLOCK);
        }
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit(NO_LOCATION, POP_EXCEPT);
        self.clear_exception_name(NO_LOCATION, name)?;
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);

        if name.is_some() {
            self.use_label(raised);
            self.clear_exception_name(NO_LOCATION, name)?;
            self.emit_arg(NO_LOCATION, RERAISE, 1);
        }
        self.use_label(no_match);
        Ok(())
    }

    fn store_or_pop(&mut self, loc: Location, name: Option<&Identifier>) {
        match name {
            Some(name) => self.nameop(loc, name, Store),
            None => self.emit(loc, POP_TOP),
        }
    }

    /// Every `except*` clause gets its turn at what is left of the exception. What the clauses
    /// raise and what none of them matched is gathered in a list, and raised together.
    ///
    /// CPython: Python/codegen.c:2607 codegen_try_star_except
    pub(super) fn codegen_try_star(
        &mut self,
        loc: Location,
        body: &'a [Stmt],
        handlers: &'a [ExceptHandler],
        orelse: &'a [Stmt],
    ) -> PyResult<()> {
        let Some(first) = handlers.first() else { return self.visit_stmts(body) };
        let [except, reraise_star, reraise, cleanup, no_exception, end] = self.new_labels();

        self.emit_jump(loc, SETUP_FINALLY, except);
        self.in_fblock(loc, FBlock::TryExcept, |c| c.visit_stmts(body))?;
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, no_exception);

        self.use_label(except);
        self.emit_jump(NO_LOCATION, SETUP_CLEANUP, cleanup);
        self.emit(NO_LOCATION, PUSH_EXC_INFO);
        self.emit_arg(first.loc, BUILD_LIST, 0);
        self.emit_arg(first.loc, COPY, 2);
        self.in_fblock(loc, FBlock::ExceptionGroupHandler, |c| {
            handlers.iter().try_for_each(|handler| c.codegen_except_star_clause(handler))
        })?;
        self.emit_arg(NO_LOCATION, LIST_APPEND, 1);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, reraise_star);

        self.use_label(reraise_star);
        self.emit_arg(NO_LOCATION, CALL_INTRINSIC_2, Intrinsic2::PrepReraiseStar);
        self.emit_arg(NO_LOCATION, COPY, 1);
        self.emit_jump(NO_LOCATION, POP_JUMP_IF_NOT_NONE, reraise);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit(NO_LOCATION, POP_EXCEPT);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);

        self.use_label(reraise);
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit_arg(NO_LOCATION, SWAP, 2);
        self.emit(NO_LOCATION, POP_EXCEPT);
        self.emit_arg(NO_LOCATION, RERAISE, 0);

        self.use_label(cleanup);
        self.pop_except_and_reraise();

        self.use_label(no_exception);
        self.visit_stmts(orelse)?;
        self.use_label(end);
        Ok(())
    }

    /// `original, raised, rest -- original, raised, rest`
    fn codegen_except_star_clause(&mut self, handler: &'a ExceptHandler) -> PyResult<()> {
        let ExceptHandlerKind::ExceptHandler { r#type, name, body } = &handler.kind;
        let (loc, name) = (handler.loc, name.as_ref());
        let [raised, handled, no_match, next] = self.new_labels();

        if let Some(expected) = r#type {
            self.visit_expr(expected)?;
            self.emit(loc, CHECK_EG_MATCH);
            self.emit_arg(loc, COPY, 1);
            self.emit_jump(loc, POP_JUMP_IF_NONE, no_match);
        }
        self.store_or_pop(loc, name);
        self.emit_jump(loc, SETUP_CLEANUP, raised);
        self.in_fblock(loc, FBlock::HandlerCleanup(name), |c| c.visit_stmts(body))?;
        self.emit(NO_LOCATION, POP_BLOCK);
        self.clear_exception_name(NO_LOCATION, name)?;
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, handled);

        self.use_label(raised);
        self.clear_exception_name(NO_LOCATION, name)?;
        self.emit_arg(NO_LOCATION, LIST_APPEND, 3);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, next);

        self.use_label(handled);
        self.emit(NO_LOCATION, NOP);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, next);

        self.use_label(no_match);
        self.emit(loc, POP_TOP);
        self.use_label(next);
        Ok(())
    }

    /// `exit, self -- result`
    ///
    /// CPython: Python/codegen.c:462 codegen_call_exit_with_nones
    pub(super) fn call_exit_with_nones(&mut self, loc: Location) -> PyResult<()> {
        self.load_const(loc, ())?;
        self.load_const(loc, ())?;
        self.load_const(loc, ())?;
        self.emit_arg(loc, CALL, 3);
        Ok(())
    }

    /// Looks up the exit method before it calls the other: `manager -- exit, self, result`
    fn call_enter(&mut self, loc: Location, enter: SpecialMethod, exit: SpecialMethod) {
        self.emit_arg(loc, COPY, 1);
        self.emit_arg(loc, LOAD_SPECIAL, exit);
        self.emit_arg(loc, SWAP, 2);
        self.emit_arg(loc, SWAP, 3);
        self.emit_arg(loc, LOAD_SPECIAL, enter);
        self.emit_arg(loc, CALL, 0);
    }

    fn store_with_target(&mut self, item: &'a WithItem) -> PyResult<()> {
        match &item.optional_vars {
            Some(target) => self.visit_expr(target)?,
            None => self.emit(item.context_expr.loc, POP_TOP),
        }
        Ok(())
    }

    /// Each item encloses those after it.
    ///
    /// CPython: Python/codegen.c:5100 codegen_with_inner
    pub(super) fn codegen_with(&mut self, items: &'a [WithItem], body: &'a [Stmt]) -> PyResult<()> {
        let Some((item, rest)) = items.split_first() else { return self.visit_stmts(body) };
        let loc = item.context_expr.loc;
        let [handler, cleanup, exit] = self.new_labels();

        self.visit_expr(&item.context_expr)?;
        self.call_enter(loc, SpecialMethod::Enter, SpecialMethod::Exit);
        self.emit_jump(loc, SETUP_WITH, handler);
        self.in_fblock(loc, FBlock::With(loc), |c| {
            c.store_with_target(item)?;
            c.codegen_with(rest, body)
        })?;
        self.emit(NO_LOCATION, POP_BLOCK);
        self.call_exit_with_nones(loc)?;
        self.emit(loc, POP_TOP);
        self.emit_jump(loc, JUMP, exit);

        self.use_label(handler);
        self.emit_jump(loc, SETUP_CLEANUP, cleanup);
        self.emit(loc, PUSH_EXC_INFO);
        self.emit(loc, WITH_EXCEPT_START);
        self.with_except_finish(cleanup, exit);
        Ok(())
    }

    /// CPython: Python/codegen.c:4991 codegen_async_with_inner
    pub(super) fn codegen_async_with(
        &mut self,
        items: &'a [WithItem],
        body: &'a [Stmt],
    ) -> PyResult<()> {
        let Some((item, rest)) = items.split_first() else { return self.visit_stmts(body) };
        let loc = item.context_expr.loc;
        let [handler, cleanup, exit] = self.new_labels();

        self.visit_expr(&item.context_expr)?;
        self.call_enter(loc, SpecialMethod::Aenter, SpecialMethod::Aexit);
        self.emit_await(loc, Awaited::Aenter)?;
        self.emit_jump(loc, SETUP_WITH, handler);
        self.in_fblock(loc, FBlock::AsyncWith(loc), |c| {
            c.store_with_target(item)?;
            c.codegen_async_with(rest, body)
        })?;
        self.emit(loc, POP_BLOCK);
        self.call_exit_with_nones(loc)?;
        self.emit_await(loc, Awaited::Aexit)?;
        self.emit(loc, POP_TOP);
        self.emit_jump(loc, JUMP, exit);

        self.use_label(handler);
        self.emit_jump(loc, SETUP_CLEANUP, cleanup);
        self.emit(loc, PUSH_EXC_INFO);
        self.emit(loc, WITH_EXCEPT_START);
        self.emit_await(loc, Awaited::Aexit)?;
        self.with_except_finish(cleanup, exit);
        Ok(())
    }

    /// Suppresses the exception if the exit method returned a true value.
    ///
    /// `exit, self, lasti, previous, exception, result --`
    ///
    /// CPython: Python/codegen.c:4943 codegen_with_except_finish
    fn with_except_finish(&mut self, cleanup: Label, exit: Label) {
        let [suppress] = self.new_labels();

        self.emit(NO_LOCATION, TO_BOOL);
        self.emit_jump(NO_LOCATION, POP_JUMP_IF_TRUE, suppress);
        self.emit_arg(NO_LOCATION, RERAISE, 2);

        self.use_label(suppress);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit(NO_LOCATION, POP_BLOCK);
        self.emit(NO_LOCATION, POP_EXCEPT);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit(NO_LOCATION, POP_TOP);
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, exit);

        self.use_label(cleanup);
        self.pop_except_and_reraise();
        self.use_label(exit);
    }
}
