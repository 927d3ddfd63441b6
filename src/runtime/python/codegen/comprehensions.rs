//! Comprehensions and generator expressions.
//!
//! A generator expression is a function that takes the first iterator. So is a comprehension in
//! an annotation scope of a class. Any other is inlined: it runs in the current frame, and saves
//! the locals that it shadows on the stack.

use pyspec_parser::ast::Comprehension;

use super::emit::Awaited;
use super::*;

/// What is done for each item.
#[derive(Clone, Copy)]
pub(super) enum Element<'a> {
    Yield(&'a Expr),
    List(&'a Expr),
    Set(&'a Expr),
    Dict(&'a Expr, &'a Expr),
}

impl Element<'_> {
    fn scope_name(self) -> &'static str {
        match self {
            Self::Yield(_) => "<genexpr>",
            Self::List(_) => "<listcomp>",
            Self::Set(_) => "<setcomp>",
            Self::Dict(..) => "<dictcomp>",
        }
    }

    /// What makes the empty result.
    fn build(self) -> Option<Opcode> {
        match self {
            Self::Yield(_) => None,
            Self::List(_) => Some(BUILD_LIST),
            Self::Set(_) => Some(BUILD_SET),
            Self::Dict(..) => Some(BUILD_MAP),
        }
    }
}

/// The loops that are still to be compiled.
#[derive(Clone, Copy)]
struct Loops<'a> {
    loc: Location,
    element: Element<'a>,
    generators: &'a [Comprehension],
    /// How many iterators are on the stack, above the result.
    depth: usize,
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:4772 codegen_comprehension
    pub(super) fn comprehension(
        &mut self,
        e: &'a Expr,
        element: Element<'a>,
        generators: &'a [Comprehension],
    ) -> PyResult<()> {
        let Some((outermost, inner)) = generators.split_first() else {
            return Err(value_error!("comprehension with no generators"));
        };
        let loc = e.loc;
        let entry = self.symtable.lookup(BlockKey::Expr(e))?;
        let inner = Loops { loc, element, generators: inner, depth: 0 };
        if self.symtable[entry].is_inlined
            && let Some(build) = element.build()
        {
            self.codegen_comprehension_iter(outermost)?;
            return self.inlined(loc, entry, |c| {
                c.emit_arg(loc, build, 0);
                c.emit_arg(loc, SWAP, 2);
                c.codegen_loop(outermost, inner)
            });
        }

        let name = element.scope_name().into();
        self.enter_scope(&name, UnitKind::Comprehension, entry, loc.lineno, Arity::positional(1));
        element.build().inspect(|&build| self.emit_arg(loc, build, 0));
        self.emit_arg(loc, LOAD_FAST, 0);
        self.codegen_loop(outermost, inner)?;
        match element {
            Element::Yield(_) => self.wrap_in_stopiteration_handler()?,
            _ => self.emit(loc, RETURN_VALUE),
        }
        let function = self.exit_scope_returning_none()?;

        self.make_closure(loc, function, &[])?;
        self.codegen_comprehension_iter(outermost)?;
        self.emit_arg(loc, CALL, 0);
        if self.symtable[entry].is_coroutine && element.build().is_some() {
            self.emit_await(loc, Awaited::Expression)?;
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:4759 codegen_comprehension_iter
    fn codegen_comprehension_iter(&mut self, generator: &'a Comprehension) -> PyResult<()> {
        self.visit_expr(&generator.iter)?;
        self.emit(generator.iter.loc, if generator.is_async != 0 { GET_AITER } else { GET_ITER });
        Ok(())
    }

    /// Runs through the iterator on top of the stack, and pops it.
    ///
    /// CPython: Python/codegen.c:4379 codegen_comprehension_generator
    fn codegen_loop(&mut self, generator: &'a Comprehension, inner: Loops<'a>) -> PyResult<()> {
        let inner = Loops { depth: inner.depth + 1, ..inner };
        let [start, exhausted] = self.new_labels();

        self.use_label(start);
        if generator.is_async != 0 {
            // CPython: Python/codegen.c:4522 codegen_async_comprehension_generator
            return self.in_fblock(inner.loc, FBlock::AsyncComprehensionGenerator, |c| {
                let send = c.emit_anext(inner.loc, exhausted)?;
                let element_loc = c.codegen_loop_body(generator, inner)?;
                c.emit_jump(element_loc, JUMP, start);
                c.use_label(exhausted);
                c.emit_jump(inner.loc, END_ASYNC_FOR, send);
                Ok(())
            });
        }

        // CPython: Python/codegen.c:4399 codegen_sync_comprehension_generator
        self.emit_jump(generator.iter.loc, FOR_ITER, exhausted);
        let element_loc = self.codegen_loop_body(generator, inner)?;
        self.emit_jump(element_loc, JUMP, start);
        self.use_label(exhausted);
        self.emit(NO_LOCATION, END_FOR);
        self.emit(NO_LOCATION, POP_ITER);
        Ok(())
    }

    /// Deals with the item on top of the stack. Returns the location of the jump to the next.
    fn codegen_loop_body(
        &mut self,
        generator: &'a Comprehension,
        inner: Loops<'a>,
    ) -> PyResult<Location> {
        check_depth()?;
        let [skip] = self.new_labels();

        self.visit_expr(&generator.target)?;
        generator.ifs.iter().try_for_each(|test| self.jump_if(test, false, skip))?;
        let loc = match inner.generators.split_first() {
            None => self.codegen_element(inner.element, inner.depth)?,
            Some((next, generators)) => {
                self.codegen_inner_loop(next, Loops { generators, ..inner })?;
                let (Element::Yield(e) | Element::List(e) | Element::Set(e) | Element::Dict(e, _)) =
                    inner.element;
                e.loc
            }
        };
        self.use_label(skip);
        Ok(loc)
    }

    /// `for y in [f(x)]` is just an assignment.
    fn codegen_inner_loop(
        &mut self,
        generator: &'a Comprehension,
        inner: Loops<'a>,
    ) -> PyResult<()> {
        if let ExprKind::List { elts, .. } | ExprKind::Tuple { elts, .. } = &generator.iter.kind
            && let [only] = &elts[..]
            && !is_starred(only)
            && generator.is_async == 0
        {
            self.visit_expr(only)?;
            self.codegen_loop_body(generator, inner)?;
            return Ok(());
        }
        self.codegen_comprehension_iter(generator)?;
        self.codegen_loop(generator, inner)
    }

    fn codegen_element(&mut self, element: Element<'a>, depth: usize) -> PyResult<Location> {
        let (loc, add) = match element {
            Element::Yield(e) => {
                self.visit_expr(e)?;
                self.emit_yield(e.loc);
                self.emit(e.loc, POP_TOP);
                return Ok(e.loc);
            }
            Element::List(e) => self.visit_expr(e).map(|()| (e.loc, LIST_APPEND))?,
            Element::Set(e) => self.visit_expr(e).map(|()| (e.loc, SET_ADD))?,
            Element::Dict(key, value) => {
                self.visit_exprs([key, value]).map(|()| (key.loc.to(value.loc), MAP_ADD))?
            }
        };
        self.emit_arg(loc, add, depth + 1);
        Ok(loc)
    }

    /// Runs `body`, which has the effect `iterator -- result`, with the comprehension's own
    /// locals. Those that they shadow are restored even if it raises.
    ///
    /// CPython: Python/codegen.c:4691 push_inlined_comprehension_state
    fn inlined(
        &mut self,
        loc: Location,
        entry: EntryId,
        body: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        let scopes = self.tweak_inlined_comprehension_scopes(entry);
        let saved = self.push_inlined_comprehension_locals(loc, entry);
        if saved.is_empty() {
            body(self)?;
        } else {
            let [cleanup, end] = self.new_labels();
            self.emit_arg(loc, SWAP, saved.len() + 1);
            self.emit_jump(loc, SETUP_FINALLY, cleanup);
            body(self)?;

            // CPython: Python/codegen.c:4725 codegen_pop_inlined_comprehension_locals
            self.emit(NO_LOCATION, POP_BLOCK);
            self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);

            self.use_label(cleanup);
            self.emit_arg(NO_LOCATION, SWAP, 2);
            self.emit(NO_LOCATION, POP_TOP);
            self.restore_inlined_comprehension_locals(loc, &saved);
            self.emit_arg(NO_LOCATION, RERAISE, 0);

            self.use_label(end);
            self.restore_inlined_comprehension_locals(loc, &saved);
        }
        self.revert_inlined_comprehension_scopes(scopes);
        Ok(())
    }

    /// Moves the values of the locals that a comprehension binds onto the stack. Returns their
    /// names.
    ///
    /// CPython: Python/codegen.c:4623 codegen_push_inlined_comprehension_locals
    fn push_inlined_comprehension_locals(
        &mut self,
        loc: Location,
        entry: EntryId,
    ) -> Vec<Identifier> {
        let mut locals = self.symtable[entry].symbols.clone();
        locals.retain(|_, symbol| symbol.is_own_local());
        for (name, symbol) in &locals {
            self.emit_name(loc, LOAD_FAST_AND_CLEAR, Table::Varnames, name);
            if symbol.scope == Some(Scope::Cell) {
                let is_free_outside = self.entry().scope(name) == Some(Scope::Free);
                let table = if is_free_outside { Table::Freevars } else { Table::Cellvars };
                self.emit_name(loc, MAKE_CELL, table, name);
            }
        }
        locals.into_keys().collect()
    }

    /// The `SWAP` on entry sent the last saved value to the bottom; this one brings it back.
    ///
    /// CPython: Python/codegen.c:4703 restore_inlined_comprehension_locals
    fn restore_inlined_comprehension_locals(&mut self, loc: Location, saved: &[Identifier]) {
        self.emit_arg(loc, SWAP, saved.len() + 1);
        for name in saved.iter().rev() {
            self.emit_name(loc, STORE_FAST_MAYBE_NULL, Table::Varnames, name);
        }
    }
}
