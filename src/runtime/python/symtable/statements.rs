//! The first pass, over statements, type parameters and patterns.

use std::rc::Rc;

use pyspec_parser::ast::{
    Alias, Arguments, ExceptHandler, ExceptHandlerKind, Expr, ExprContext, ExprKind, Identifier,
    Keyword, Location, MatchCase, Pattern, PatternKind, Stmt, StmtKind, TypeParam, TypeParamKind,
    WithItem,
};

use super::builder::Builder;
use super::{BlockKey, BlockType, Def, first_component};
use crate::prelude::*;
use crate::python::ast_preprocess::docstring;
use crate::python::compile::check_depth;
use crate::python::future::future_import;

impl Builder<'_> {
    pub fn visit_stmts(&mut self, stmts: &[Stmt]) -> PyResult<()> {
        stmts.iter().try_for_each(|stmt| self.visit_stmt(stmt))
    }

    /// CPython: Python/symtable.c:1853 symtable_visit_stmt
    fn visit_stmt(&mut self, s: &Stmt) -> PyResult<()> {
        use StmtKind::*;

        check_depth()?;
        match &s.kind {
            FunctionDef { name, args, body, decorator_list, returns, type_params, .. }
            | AsyncFunctionDef { name, args, body, decorator_list, returns, type_params, .. } => {
                self.add_def(name, Def::LOCAL, s.loc)?;
                self.visit_defaults(args)?;
                self.visit_exprs(decorator_list)?;
                self.in_type_params(s, name, type_params, |b| {
                    b.visit_function(s, name, args, returns.as_deref(), body)
                })
            }
            ClassDef { name, bases, keywords, body, decorator_list, type_params } => {
                self.add_def(name, Def::LOCAL, s.loc)?;
                self.visit_exprs(decorator_list)?;
                let private = self.private.clone();
                self.in_type_params(s, name, type_params, |b| {
                    b.visit_class(s, name, bases, keywords, body)
                })?;
                self.private = private;
                Ok(())
            }
            TypeAlias { name, type_params, value } => {
                self.visit_type_alias(s, name, type_params, value)
            }
            Return { value } => self.visit_exprs(value.as_deref()),
            Delete { targets } => self.visit_exprs(targets),
            Assign { targets, value, .. } => self.visit_exprs(targets.iter().chain([&**value])),
            AugAssign { target, value, .. } => self.visit_exprs([&**target, value]),
            AnnAssign { target, annotation, value, simple } => {
                self.visit_annotated_target(s.loc, target, *simple != 0, value.is_some())?;
                self.visit_variable_annotation(annotation)?;
                self.visit_exprs(value.as_deref())
            }
            For { target, iter, body, orelse, .. } => {
                self.visit_branches(&[target, iter], body, orelse)
            }
            AsyncFor { target, iter, body, orelse, .. } => {
                self.require_coroutine("'async for' outside async function", s.loc)?;
                self.visit_branches(&[target, iter], body, orelse)
            }
            While { test, body, orelse } | If { test, body, orelse } => {
                self.visit_branches(&[test], body, orelse)
            }
            With { items, body, .. } => self.visit_with(items, body),
            AsyncWith { items, body, .. } => {
                self.require_coroutine("'async with' outside async function", s.loc)?;
                self.visit_with(items, body)
            }
            Match { subject, cases } => self.visit_match(subject, cases),
            Raise { exc, cause } => self.visit_exprs(exc.iter().chain(cause).map(Box::as_ref)),
            Try { body, handlers, orelse, finalbody }
            | TryStar { body, handlers, orelse, finalbody } => self.conditionally(|b| {
                b.visit_stmts(body)?;
                handlers.iter().try_for_each(|handler| b.visit_except_handler(handler))?;
                b.visit_stmts(orelse)?;
                b.visit_stmts(finalbody)
            }),
            Assert { test, msg } => self.visit_exprs([&**test].into_iter().chain(msg.as_deref())),
            Import { names } | ImportFrom { names, .. } => self.visit_import(s, names),
            Global { names } => self.visit_directive(s.loc, names, Def::GLOBAL, "global"),
            Nonlocal { names } => self.visit_directive(s.loc, names, Def::NONLOCAL, "nonlocal"),
            Expr { value } => self.visit_expr(value),
            Pass | Break | Continue => Ok(()),
        }
    }

    /// Visits statements that may be skipped.
    fn conditionally(&mut self, visit: impl FnOnce(&mut Self) -> PyResult<()>) -> PyResult<()> {
        let outer = std::mem::replace(&mut self.current_mut().walk.in_conditional_block, true);
        visit(self)?;
        self.current_mut().walk.in_conditional_block = outer;
        Ok(())
    }

    fn visit_branches(&mut self, head: &[&Expr], body: &[Stmt], orelse: &[Stmt]) -> PyResult<()> {
        self.visit_exprs(head.iter().copied())?;
        self.conditionally(|b| body.iter().chain(orelse).try_for_each(|stmt| b.visit_stmt(stmt)))
    }

    /// CPython: Python/symtable.c:3158 symtable_raise_if_not_coroutine
    fn require_coroutine(&mut self, message: &str, loc: Location) -> PyResult<()> {
        self.current_mut().is_coroutine |= self.allows_top_level_await();
        if self.current().is_coroutine { Ok(()) } else { Err(self.error(loc, message)) }
    }

    /// CPython: Python/symtable.c:2931 symtable_visit_withitem
    fn visit_with(&mut self, items: &[WithItem], body: &[Stmt]) -> PyResult<()> {
        for item in items {
            self.visit_expr(&item.context_expr)?;
            self.visit_exprs(item.optional_vars.as_deref())?;
        }
        self.conditionally(|b| b.visit_stmts(body))
    }

    /// CPython: Python/symtable.c:2919 symtable_visit_excepthandler
    fn visit_except_handler(&mut self, handler: &ExceptHandler) -> PyResult<()> {
        let ExceptHandlerKind::ExceptHandler { r#type, name, body } = &handler.kind;
        self.visit_exprs(r#type.as_deref())?;
        self.bind(name, handler.loc)?;
        self.visit_stmts(body)
    }

    fn bind(&mut self, name: &Option<Identifier>, loc: Location) -> PyResult<()> {
        name.as_ref().map_or(Ok(()), |name| self.add_def(name, Def::LOCAL, loc))
    }

    /// CPython: Python/symtable.c:2952 symtable_visit_alias
    fn visit_import(&mut self, s: &Stmt, aliases: &[Alias]) -> PyResult<()> {
        for alias in aliases {
            let name = alias.asname.as_ref().unwrap_or(&alias.name);
            if name != "*" {
                self.add_def(&first_component(name), Def::IMPORT, alias.loc)?;
            } else if self.current().kind != BlockType::Module {
                return Err(self.error(alias.loc, "import * only allowed at module level"));
            }
        }

        // CPython: Python/symtable.c:1818 check_import_from
        let last = self.future.location;
        let is_late = s.loc.lineno > last.lineno
            || (s.loc.lineno == last.end_lineno && s.loc.col_offset > last.end_col_offset);
        if is_late && future_import(s).is_some() {
            let message = "from __future__ imports must occur at the beginning of the file";
            return Err(self.error(s.loc, message));
        }
        Ok(())
    }

    fn visit_directive(
        &mut self,
        loc: Location,
        names: &[Identifier],
        directive: Def,
        keyword: &str,
    ) -> PyResult<()> {
        for name in names {
            let earlier = self.lookup(self.current, name);
            let message = if earlier.contains(Def::PARAM) {
                format!("name '{name}' is parameter and {keyword}")
            } else if earlier.contains(Def::USE) {
                format!("name '{name}' is used prior to {keyword} declaration")
            } else if earlier.contains(Def::ANNOT) {
                format!("annotated name '{name}' can't be {keyword}")
            } else if earlier.contains(Def::LOCAL) {
                format!("name '{name}' is assigned to before {keyword} declaration")
            } else {
                self.declare(name, directive, loc)?;
                continue;
            };
            return Err(self.error(loc, message));
        }
        Ok(())
    }

    fn visit_annotated_target(
        &mut self,
        loc: Location,
        target: &Expr,
        is_simple: bool,
        has_value: bool,
    ) -> PyResult<()> {
        self.current_mut().annotations_used = true;
        let ExprKind::Name { id: name, .. } = &target.kind else { return self.visit_expr(target) };
        if !is_simple {
            return if has_value { self.add_def(name, Def::LOCAL, target.loc) } else { Ok(()) };
        }
        let earlier = self.lookup(self.current, name);
        if earlier.intersects(Def::GLOBAL | Def::NONLOCAL)
            && self.current().kind != BlockType::Module
        {
            let keyword = if earlier.contains(Def::GLOBAL) { "global" } else { "nonlocal" };
            return Err(self.error(loc, format!("annotated name '{name}' can't be {keyword}")));
        }
        self.add_def(name, Def::ANNOT | Def::LOCAL, target.loc)
    }

    /// All the variables of a block have their annotations evaluated in one block inside it.
    ///
    /// CPython: Python/symtable.c:2783 symtable_visit_annotation
    fn visit_variable_annotation(&mut self, annotation: &Expr) -> PyResult<()> {
        let (owner, kind, loc) = (self.current, self.current().kind, annotation.loc);
        if kind == BlockType::Module
            || (kind == BlockType::Class && self.current().walk.in_conditional_block)
        {
            self.current_mut().has_conditional_annotations = true;
            self.add_def(&"__conditional_annotations__".into(), Def::USE, loc)?;
        }

        if let Some(block) = self.current().annotation_block {
            self.enter_existing_block(block);
        } else {
            self.enter_block(&"__annotate__".into(), BlockType::Annotation, None, loc)?;
            self.table[owner].annotation_block = Some(self.current);
            if kind == BlockType::Class && !self.future.annotations() {
                self.table[owner].needs_classdict = true;
                self.see_class_scope(loc)?;
            }
        }
        self.current_mut().walk.in_unevaluated_annotation = kind == BlockType::Function;
        self.visit_expr(annotation)?;
        self.exit_block();
        Ok(())
    }

    fn visit_function(
        &mut self,
        s: &Stmt,
        name: &Identifier,
        args: &Arguments,
        returns: Option<&Expr>,
        body: &[Stmt],
    ) -> PyResult<()> {
        self.visit_function_annotations(s, args, returns)?;
        self.enter_block(name, BlockType::Function, BlockKey::Body(s), s.loc)?;
        self.current_mut().has_docstring = docstring(body).is_some();
        self.current_mut().is_coroutine = matches!(s.kind, StmtKind::AsyncFunctionDef { .. });
        self.visit_parameters(args)?;
        self.visit_stmts(body)?;
        self.exit_block();
        Ok(())
    }

    /// CPython: Python/symtable.c:2853 symtable_visit_annotations
    fn visit_function_annotations(
        &mut self,
        s: &Stmt,
        args: &Arguments,
        returns: Option<&Expr>,
    ) -> PyResult<()> {
        let in_class =
            self.current().can_see_class_scope || self.current().kind == BlockType::Class;
        let key = BlockKey::Annotations(s);
        self.enter_block(&"__annotate__".into(), BlockType::Annotation, key, s.loc)?;
        if in_class {
            self.see_class_scope(s.loc)?;
        }
        let positional = args.posonlyargs.iter().chain(&args.args);
        let parameters = positional.chain(&args.vararg).chain(&args.kwarg).chain(&args.kwonlyargs);
        for annotation in parameters.filter_map(|arg| arg.annotation.as_deref()).chain(returns) {
            self.current_mut().annotations_used = true;
            self.visit_expr(annotation)?;
        }
        self.exit_block();
        Ok(())
    }

    pub fn visit_defaults(&mut self, args: &Arguments) -> PyResult<()> {
        self.visit_exprs(args.defaults.iter().chain(args.kw_defaults.iter().flatten()))
    }

    /// CPython: Python/symtable.c:2893 symtable_visit_arguments
    pub fn visit_parameters(&mut self, args: &Arguments) -> PyResult<()> {
        self.current_mut().has_varargs = args.vararg.is_some();
        self.current_mut().has_varkeywords = args.kwarg.is_some();
        let named = args.posonlyargs.iter().chain(&args.args).chain(&args.kwonlyargs);
        let mut parameters = named.chain(&args.vararg).chain(&args.kwarg);
        parameters.try_for_each(|arg| self.add_def(&arg.arg, Def::PARAM, arg.loc))
    }

    fn visit_class(
        &mut self,
        s: &Stmt,
        name: &Identifier,
        bases: &[Expr],
        keywords: &[Keyword],
        body: &[Stmt],
    ) -> PyResult<()> {
        self.visit_exprs(bases)?;
        self.visit_keywords(keywords)?;
        let is_generic = self.current().kind == BlockType::TypeParameters;
        self.enter_block(name, BlockType::Class, BlockKey::Body(s), s.loc)?;
        self.private = Some(name.clone());
        if is_generic {
            self.add_def(&"__type_params__".into(), Def::LOCAL, s.loc)?;
            self.add_def(&".type_params".into(), Def::USE, s.loc)?;
        }
        self.current_mut().has_docstring = docstring(body).is_some();
        self.visit_stmts(body)?;
        self.exit_block();
        Ok(())
    }

    fn visit_type_alias(
        &mut self,
        s: &Stmt,
        target: &Expr,
        type_params: &[TypeParam],
        value: &Expr,
    ) -> PyResult<()> {
        self.visit_expr(target)?;
        let name = alias_name(target)?;
        let in_class = self.current().kind == BlockType::Class;
        self.in_type_params(s, name, type_params, |b| {
            b.enter_block(name, BlockType::TypeAlias, BlockKey::Body(s), s.loc)?;
            if in_class {
                b.see_class_scope(value.loc)?;
            }
            b.visit_expr(value)?;
            b.exit_block();
            Ok(())
        })
    }

    /// Runs `visit` in a block that binds the type parameters of a definition, if it has any.
    ///
    /// CPython: Python/symtable.c:1665 symtable_enter_type_param_block
    fn in_type_params(
        &mut self,
        s: &Stmt,
        name: &Identifier,
        type_params: &[TypeParam],
        visit: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        if type_params.is_empty() {
            return visit(self);
        }
        let in_class = self.current().kind == BlockType::Class;
        self.enter_block(name, BlockType::TypeParameters, BlockKey::TypeParams(s), s.loc)?;
        if in_class {
            self.see_class_scope(s.loc)?;
        }
        self.add_implicit_names(s)?;
        type_params.iter().try_for_each(|param| self.visit_type_param(param))?;
        visit(self)?;
        self.exit_block();
        Ok(())
    }

    /// Adds the variables that the generated code of a block of type parameters needs.
    fn add_implicit_names(&mut self, s: &Stmt) -> PyResult<()> {
        match &s.kind {
            StmtKind::ClassDef { name, .. } => {
                self.add_def(&".type_params".into(), Def::LOCAL | Def::USE, s.loc)?;
                self.add_def(&".generic_base".into(), Def::LOCAL | Def::USE, s.loc)?;
                self.private = Some(name.clone());
                self.current_mut().mangled_names = Some(Rc::default());
            }
            StmtKind::FunctionDef { args, .. } | StmtKind::AsyncFunctionDef { args, .. } => {
                // This one is there even if the function has no defaults.
                self.add_def(&".defaults".into(), Def::PARAM, s.loc)?;
                if args.kw_defaults.iter().any(Option::is_some) {
                    self.add_def(&".kwdefaults".into(), Def::PARAM, s.loc)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// CPython: Python/symtable.c:2643 symtable_visit_type_param
    fn visit_type_param(&mut self, param: &TypeParam) -> PyResult<()> {
        let (name, bound, default, default_info) = match &param.kind {
            TypeParamKind::TypeVar { name, bound, default_value } => {
                (name, bound.as_deref(), default_value, "a TypeVar default")
            }
            TypeParamKind::TypeVarTuple { name, default_value } => {
                (name, None, default_value, "a TypeVarTuple default")
            }
            TypeParamKind::ParamSpec { name, default_value } => {
                (name, None, default_value, "a ParamSpec default")
            }
        };
        self.add_def(name, Def::TYPE_PARAM | Def::LOCAL, param.loc)?;
        if name == "__classdict__" {
            let message = format!("reserved name '{name}' cannot be used for type parameter");
            return Err(self.error(param.loc, message));
        }
        if let Some(bound) = bound {
            let is_tuple = matches!(bound.kind, ExprKind::Tuple { .. });
            let info = if is_tuple { "a TypeVar constraint" } else { "a TypeVar bound" };
            self.visit_bound_or_default(name, bound, info)?;
        }
        default.as_ref().map_or(Ok(()), |e| self.visit_bound_or_default(name, e, default_info))
    }

    /// CPython: Python/symtable.c:2603 symtable_visit_type_param_bound_or_default
    fn visit_bound_or_default(
        &mut self,
        name: &Identifier,
        e: &Expr,
        scope_info: &'static str,
    ) -> PyResult<()> {
        let in_class = self.current().can_see_class_scope;
        self.enter_block(name, BlockType::TypeVariable, BlockKey::TypeVariable(e), e.loc)?;
        if in_class {
            self.see_class_scope(e.loc)?;
        }
        self.current_mut().walk.scope_info = scope_info;
        self.visit_expr(e)?;
        self.exit_block();
        Ok(())
    }

    /// CPython: Python/symtable.c:2941 symtable_visit_match_case
    fn visit_match(&mut self, subject: &Expr, cases: &[MatchCase]) -> PyResult<()> {
        self.visit_expr(subject)?;
        for case in cases {
            self.visit_pattern(&case.pattern)?;
            self.visit_exprs(case.guard.as_deref())?;
            self.conditionally(|b| b.visit_stmts(&case.body))?;
        }
        Ok(())
    }

    fn visit_patterns(&mut self, patterns: &[Pattern]) -> PyResult<()> {
        patterns.iter().try_for_each(|pattern| self.visit_pattern(pattern))
    }

    /// CPython: Python/symtable.c:2699 symtable_visit_pattern
    fn visit_pattern(&mut self, p: &Pattern) -> PyResult<()> {
        use PatternKind::*;

        check_depth()?;
        match &p.kind {
            MatchValue { value } => self.visit_expr(value),
            MatchSingleton { .. } => Ok(()),
            MatchSequence { patterns } | MatchOr { patterns } => self.visit_patterns(patterns),
            MatchStar { name } => self.bind(name, p.loc),
            MatchMapping { keys, patterns, rest } => {
                self.visit_exprs(keys)?;
                self.visit_patterns(patterns)?;
                self.bind(rest, p.loc)
            }
            MatchClass { cls, patterns, kwd_attrs, kwd_patterns } => {
                self.visit_expr(cls)?;
                self.visit_patterns(patterns)?;
                // CPython: Python/symtable.c:1626 check_kwd_patterns
                for (attr, pattern) in kwd_attrs.iter().zip(kwd_patterns) {
                    self.check_name(attr, pattern.loc, ExprContext::Store)?;
                }
                self.visit_patterns(kwd_patterns)
            }
            MatchAs { pattern, name } => {
                pattern.iter().try_for_each(|pattern| self.visit_pattern(pattern))?;
                self.bind(name, p.loc)
            }
        }
    }
}

/// The name that a `type` statement binds.
pub fn alias_name(target: &Expr) -> PyResult<&Identifier> {
    match &target.kind {
        ExprKind::Name { id, .. } => Ok(id),
        _ => Err(type_error!("TypeAlias with non-Name name")),
    }
}
