//! The first pass, over expressions.

use pyspec_parser::ast::{
    Arguments, Comprehension, Expr, ExprContext, ExprKind, Identifier, Location,
};

use super::builder::Builder;
use super::{BlockKey, BlockType, ComprehensionKind, Def};
use crate::prelude::*;
use crate::python::compile::check_depth;

impl Builder<'_> {
    pub fn visit_exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> PyResult<()> {
        for e in exprs {
            self.visit_expr(e)?;
        }
        Ok(())
    }

    /// CPython: Python/symtable.c:2415 symtable_visit_expr
    pub fn visit_expr(&mut self, e: &Expr) -> PyResult<()> {
        use ComprehensionKind as Kind;
        use ExprKind::*;

        check_depth()?;
        match &e.kind {
            Name { id, ctx } => self.visit_name(e.loc, id, *ctx),
            Constant { .. } => Ok(()),
            NamedExpr { target, value } => self.visit_named_expr(e.loc, target, value),
            BoolOp { values, .. } | JoinedStr { values } | TemplateStr { values } => {
                self.visit_exprs(values)
            }
            Set { elts } | List { elts, .. } | Tuple { elts, .. } => self.visit_exprs(elts),
            UnaryOp { operand: value, .. } | Starred { value, .. } => self.visit_expr(value),
            BinOp { left, right, .. } | Subscript { value: left, slice: right, .. } => {
                self.visit_expr(left)?;
                self.visit_expr(right)
            }
            Lambda { args, body } => self.visit_lambda(e, args, body),
            IfExp { test, body, orelse } => self.visit_exprs([&**test, body, orelse]),
            Dict { keys, values } => self.visit_exprs(keys.iter().flatten().chain(values)),
            GeneratorExp { elt, generators } => {
                self.visit_comprehension(e, Kind::Generator, generators, &[elt])
            }
            ListComp { elt, generators } => {
                self.visit_comprehension(e, Kind::List, generators, &[elt])
            }
            SetComp { elt, generators } => {
                self.visit_comprehension(e, Kind::Set, generators, &[elt])
            }
            DictComp { key, value, generators } => {
                self.visit_comprehension(e, Kind::Dict, generators, &[value, key])
            }
            Yield { value } => self.visit_yield(e.loc, value.as_deref()),
            YieldFrom { value } => self.visit_yield(e.loc, Some(value)),
            Await { value } => self.visit_await(e.loc, value),
            Compare { left, comparators, .. } => {
                self.visit_expr(left)?;
                self.visit_exprs(comparators)
            }
            Call { func, args, keywords } => {
                self.visit_expr(func)?;
                self.visit_exprs(args)?;
                self.visit_keywords(keywords)
            }
            FormattedValue { value, format_spec, .. }
            | Interpolation { value, format_spec, .. } => {
                self.visit_expr(value)?;
                self.visit_exprs(format_spec.as_deref())
            }
            Attribute { value, attr, ctx } => {
                self.check_name(attr, e.loc, *ctx)?;
                self.visit_expr(value)
            }
            Slice { lower, upper, step } => {
                self.visit_exprs([lower, upper, step].into_iter().filter_map(Option::as_deref))
            }
        }
    }

    fn visit_name(&mut self, loc: Location, name: &Identifier, ctx: ExprContext) -> PyResult<()> {
        if self.current().walk.in_unevaluated_annotation {
            return Ok(());
        }
        if ctx != ExprContext::Load {
            self.check_name(name, loc, ctx)?;
            return self.add_def(name, Def::LOCAL, loc);
        }
        self.add_def(name, Def::USE, loc)?;
        if name == "super" && self.current().is_function_like() {
            self.add_def(&"__class__".into(), Def::USE, loc)?;
        }
        Ok(())
    }

    fn visit_lambda(&mut self, e: &Expr, args: &Arguments, body: &Expr) -> PyResult<()> {
        self.visit_defaults(args)?;
        self.enter_block(&"lambda".into(), BlockType::Function, BlockKey::Expr(e), e.loc)?;
        self.visit_parameters(args)?;
        self.visit_expr(body)?;
        self.exit_block();
        Ok(())
    }

    /// CPython: Python/symtable.c:3118 symtable_raise_if_annotation_block
    fn forbid_in_annotation(&self, what: &str, loc: Location) -> PyResult<()> {
        let place = match self.current().kind {
            BlockType::Annotation => "an annotation",
            BlockType::TypeVariable => self.current().walk.scope_info,
            BlockType::TypeAlias => "a type alias",
            BlockType::TypeParameters => "the definition of a generic",
            BlockType::Function | BlockType::Class | BlockType::Module => return Ok(()),
        };
        Err(self.error(loc, format!("{what} cannot be used within {place}")))
    }

    fn visit_yield(&mut self, loc: Location, value: Option<&Expr>) -> PyResult<()> {
        self.forbid_in_annotation("yield expression", loc)?;
        self.visit_exprs(value)?;
        self.current_mut().is_generator = true;

        // CPython: Python/symtable.c:3146 symtable_raise_if_comprehension_block
        let place = match self.current().comprehension {
            None => return Ok(()),
            Some(ComprehensionKind::List) => "list comprehension",
            Some(ComprehensionKind::Set) => "set comprehension",
            Some(ComprehensionKind::Dict) => "dict comprehension",
            Some(ComprehensionKind::Generator) => "generator expression",
        };
        Err(self.error(loc, format!("'yield' inside {place}")))
    }

    /// A comprehension may: whether it is in the right place is checked when it ends.
    fn may_await(&self) -> bool {
        let entry = self.current();
        (entry.kind == BlockType::Function && entry.is_coroutine)
            || entry.comprehension.is_some()
            || self.allows_top_level_await()
    }

    fn visit_await(&mut self, loc: Location, value: &Expr) -> PyResult<()> {
        self.forbid_in_annotation("await expression", loc)?;
        if !self.may_await() {
            let place =
                if self.current().is_function_like() { "async function" } else { "function" };
            return Err(self.error(loc, format!("'await' outside {place}")));
        }
        self.visit_expr(value)?;
        self.current_mut().is_coroutine = true;
        Ok(())
    }

    /// CPython: Python/symtable.c:2396 symtable_handle_namedexpr
    fn visit_named_expr(&mut self, loc: Location, target: &Expr, value: &Expr) -> PyResult<()> {
        self.forbid_in_annotation("named expression", loc)?;
        if self.current().walk.in_iter_expr {
            let message =
                "assignment expression cannot be used in a comprehension iterable expression";
            return Err(self.error(loc, message));
        }
        if self.current().comprehension.is_some()
            && let ExprKind::Name { id, .. } = &target.kind
        {
            self.extend_named_expr_scope(target.loc, id)?;
        }
        self.visit_exprs([value, target])
    }

    /// Binds the target of a `:=` in a comprehension in the nearest function or module.
    ///
    /// CPython: Python/symtable.c:2299 symtable_extend_namedexpr_scope
    fn extend_named_expr_scope(&mut self, loc: Location, name: &Identifier) -> PyResult<()> {
        for id in self.enclosing.clone().into_iter().chain([self.current]).rev() {
            let there = self.lookup(id, name);
            let place = match self.table[id].kind {
                _ if self.table[id].comprehension.is_some() => {
                    if !there.contains(Def::COMP_ITER | Def::LOCAL) {
                        continue;
                    }
                    let conflict = "cannot rebind comprehension iteration variable";
                    return Err(
                        self.error(loc, format!("assignment expression {conflict} '{name}'"))
                    );
                }
                BlockType::Function => {
                    let is_global = there.contains(Def::GLOBAL);
                    self.declare(name, if is_global { Def::GLOBAL } else { Def::NONLOCAL }, loc)?;
                    return self.add_def_to(id, name, Def::LOCAL, loc);
                }
                BlockType::Module => {
                    self.declare(name, Def::GLOBAL, loc)?;
                    return self.add_def_to(id, name, Def::GLOBAL, loc);
                }
                BlockType::Annotation => continue,
                BlockType::Class => "in a class body",
                BlockType::TypeParameters => "within the definition of a generic",
                BlockType::TypeAlias => "in a type alias",
                BlockType::TypeVariable => "in a TypeVar bound",
            };
            let what = "assignment expression within a comprehension";
            return Err(self.error(loc, format!("{what} cannot be used {place}")));
        }
        Ok(())
    }

    /// The first iterable is evaluated outside the comprehension, and passed to it as `.0`.
    ///
    /// CPython: Python/symtable.c:3014 symtable_handle_comprehension
    fn visit_comprehension(
        &mut self,
        e: &Expr,
        kind: ComprehensionKind,
        generators: &[Comprehension],
        results: &[&Expr],
    ) -> PyResult<()> {
        generators.iter().take(1).try_for_each(|outermost| self.visit_iterable(&outermost.iter))?;
        self.enter_block(&kind.name().into(), BlockType::Function, BlockKey::Expr(e), e.loc)?;
        self.current_mut().comprehension = Some(kind);
        self.add_def(&".0".into(), Def::PARAM, e.loc)?;

        // CPython: Python/symtable.c:2989 symtable_visit_comprehension
        for (index, generator) in generators.iter().enumerate() {
            self.current_mut().walk.in_iter_target = true;
            self.visit_expr(&generator.target)?;
            self.current_mut().walk.in_iter_target = false;
            if index > 0 {
                self.visit_iterable(&generator.iter)?;
            }
            self.visit_exprs(&generator.ifs)?;
            self.current_mut().is_coroutine |= generator.is_async != 0;
        }
        self.visit_exprs(results.iter().copied())?;

        let is_generator = kind == ComprehensionKind::Generator;
        self.current_mut().is_generator = is_generator;
        let is_awaited = self.current().is_coroutine && !is_generator;
        self.exit_block();
        if is_awaited && !self.may_await() {
            let message = "asynchronous comprehension outside of an asynchronous function";
            return Err(self.error(e.loc, message));
        }
        self.current_mut().is_coroutine |= is_awaited;
        Ok(())
    }

    fn visit_iterable(&mut self, iterable: &Expr) -> PyResult<()> {
        let outer = std::mem::replace(&mut self.current_mut().walk.in_iter_expr, true);
        self.visit_expr(iterable)?;
        self.current_mut().walk.in_iter_expr = outer;
        Ok(())
    }
}
