//! `return`, `break` and `continue`, which run the clean-up of every block that they leave.

use super::emit::Awaited;
use super::*;
use crate::python::compile::Loop;

/// A jump out of frame blocks.
#[derive(Clone, Copy)]
struct Exit {
    /// Where the next instruction belongs. It is lost after code that has lines of its own.
    loc: Location,
    /// A value to be returned is on top of the stack, and must stay there.
    preserve_tos: bool,
    stops_at_loop: bool,
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:2191 codegen_return
    pub(super) fn codegen_return(
        &mut self,
        loc: Location,
        value: Option<&'a Expr>,
    ) -> PyResult<()> {
        if !self.entry().is_function_like() {
            return Err(self.error(loc, "'return' outside function"));
        }
        if value.is_some() && self.entry().is_coroutine && self.entry().is_generator {
            return Err(self.error(loc, "'return' with value in async generator"));
        }

        // A constant is loaded last, so that the clean-up need not step around it.
        let constant = match value.map(|value| &value.kind) {
            None => Some(none()),
            Some(ExprKind::Constant { value, .. }) => Some(constant_to_object(value)),
            Some(_) => None,
        };
        let mut exit = Exit { loc, preserve_tos: constant.is_none(), stops_at_loop: false };
        match value {
            Some(value) if exit.preserve_tos => self.visit_expr(value)?,
            Some(value) => {
                exit.loc = value.loc;
                self.emit(value.loc, NOP);
            }
            None => {}
        }
        if value.is_none_or(|value| value.loc.lineno != loc.lineno) {
            exit.loc = loc;
            self.emit(loc, NOP);
        }

        self.unwind_fblock_stack(&mut exit)?;
        if let Some(constant) = constant {
            self.load_const(exit.loc, constant)?;
        }
        self.emit(exit.loc, RETURN_VALUE);
        Ok(())
    }

    /// CPython: Python/codegen.c:2232 codegen_break
    pub(super) fn codegen_break(&mut self, loc: Location) -> PyResult<()> {
        let (mut exit, block, labels) = self.unwind_to_loop(loc, "'break' outside loop")?;
        self.unwind_fblock(&mut exit, block)?;
        self.emit_jump(exit.loc, JUMP, labels.exit);
        Ok(())
    }

    /// CPython: Python/codegen.c:2248 codegen_continue
    pub(super) fn codegen_continue(&mut self, loc: Location) -> PyResult<()> {
        let (exit, _, labels) = self.unwind_to_loop(loc, "'continue' not properly in loop")?;
        self.emit_jump(exit.loc, JUMP, labels.start);
        Ok(())
    }

    fn unwind_to_loop(&mut self, loc: Location, error: &str) -> PyResult<(Exit, FBlock<'a>, Loop)> {
        let mut exit = Exit { loc, preserve_tos: false, stops_at_loop: true };
        self.emit(loc, NOP);
        match self.unwind_fblock_stack(&mut exit)? {
            Some(block @ (FBlock::WhileLoop(labels) | FBlock::ForLoop(labels))) => {
                Ok((exit, block, labels))
            }
            _ => Err(self.error(loc, error)),
        }
    }

    /// Leaves blocks from the innermost out, and returns the loop at which that stops. Each is
    /// off the stack meanwhile, since a `finally` clause is compiled as outside its own `try`.
    ///
    /// CPython: Python/codegen.c:622 codegen_unwind_fblock_stack
    fn unwind_fblock_stack(&mut self, exit: &mut Exit) -> PyResult<Option<FBlock<'a>>> {
        let Some(top) = self.unit.fblocks.pop() else { return Ok(None) };
        let stopped_at = match top {
            FBlock::ExceptionGroupHandler => {
                let message = "'break', 'continue' and 'return' cannot appear in an except* block";
                return Err(self.error(exit.loc, message));
            }
            FBlock::WhileLoop(_) | FBlock::ForLoop(_) if exit.stops_at_loop => Some(top),
            _ => {
                self.unwind_fblock(exit, top)?;
                self.unwind_fblock_stack(exit)?
            }
        };
        self.unit.fblocks.push(top);
        Ok(stopped_at)
    }

    /// CPython: Python/codegen.c:518 codegen_unwind_fblock
    fn unwind_fblock(&mut self, exit: &mut Exit, block: FBlock<'a>) -> PyResult<()> {
        let Exit { loc, preserve_tos, .. } = *exit;
        // Puts the value to be returned beneath the `count` items under it.
        let bury = |c: &mut Self, count: usize| {
            c.emit_rotate(loc, if preserve_tos { count + 1 } else { 0 })
        };
        match block {
            FBlock::WhileLoop(_)
            | FBlock::ExceptionHandler
            | FBlock::ExceptionGroupHandler
            | FBlock::AsyncComprehensionGenerator
            | FBlock::StopIteration => {}
            FBlock::ForLoop(_) | FBlock::PopValue => {
                bury(self, 1);
                self.emit(loc, POP_TOP);
            }
            FBlock::TryExcept => self.emit(loc, POP_BLOCK),
            FBlock::FinallyTry(finalbody) => {
                self.emit(loc, POP_BLOCK);
                if preserve_tos {
                    self.in_fblock(loc, FBlock::PopValue, |c| c.visit_stmts(finalbody))?;
                } else {
                    self.visit_stmts(finalbody)?;
                }
                exit.loc = NO_LOCATION;
            }
            FBlock::FinallyEnd => {
                bury(self, 1);
                self.emit(loc, POP_TOP);
                bury(self, 1);
                self.emit(loc, POP_BLOCK);
                self.emit(loc, POP_EXCEPT);
            }
            FBlock::With(loc) | FBlock::AsyncWith(loc) => {
                self.emit(loc, POP_BLOCK);
                self.emit_rotate(loc, if preserve_tos { 3 } else { 0 });
                self.call_exit_with_nones(loc)?;
                if let FBlock::AsyncWith(_) = block {
                    self.emit_await(loc, Awaited::Aexit)?;
                }
                self.emit(loc, POP_TOP);
                exit.loc = NO_LOCATION;
            }
            FBlock::HandlerCleanup(name) => {
                if name.is_some() {
                    self.emit(loc, POP_BLOCK);
                }
                bury(self, 1);
                self.emit(loc, POP_BLOCK);
                self.emit(loc, POP_EXCEPT);
                self.clear_exception_name(loc, name)?;
            }
        }
        Ok(())
    }
}
