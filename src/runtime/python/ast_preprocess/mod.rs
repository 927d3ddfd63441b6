//! The changes that are made to a tree before it is compiled.
//!
//! `__debug__` and the numbers in patterns become constants, simple `%` formatting becomes an
//! f-string, and `-OO` removes docstrings. The same walk warns of jumps out of `finally`.

mod percent_format;

use pyspec_parser::ast::{
    Arguments, Comprehension, Constant, ExceptHandler, ExceptHandlerKind, Expr, ExprContext,
    ExprKind, Keyword, Location, MatchCase, Mod, Operator, Pattern, PatternKind, Stmt, StmtKind,
    Text, TypeParam, TypeParamKind, UnaryOp, WithItem,
};

use crate::prelude::*;
use crate::python::compile::check_depth;
use crate::python::errors::{Catch, emit_syntax_warning};
use crate::python::future::FutureFeatures;
use crate::python::peg_api::{constant_from_object, constant_to_object};

pub struct Options {
    pub optimize: u32,
    pub future: FutureFeatures,
    /// Whether expressions are rewritten.
    pub fold: bool,
    pub warn: bool,
}

/// CPython: Python/ast_preprocess.c:971 _PyAST_Preprocess
pub fn preprocess(module: &mut Mod, filename: &Ref<Str>, options: Options) -> PyResult<()> {
    let mut walk = Preprocessor { filename, options, context: Context::Other };
    match module {
        Mod::Module { body, .. } => walk.fold_body(body),
        Mod::Interactive { body } => body.fold(&mut walk),
        Mod::Expression { body } => body.fold(&mut walk),
        Mod::FunctionType { .. } => Ok(()),
    }
}

/// CPython: Python/ast.c:1077 _PyAST_GetDocString
pub fn docstring(body: &[Stmt]) -> Option<(&Text, Location)> {
    let StmtKind::Expr { value } = &body.first()?.kind else { return None };
    match &value.kind {
        ExprKind::Constant { value: Constant::Str(text), .. } => Some((text, value.loc)),
        _ => None,
    }
}

/// The innermost `finally` clause, loop or function.
///
/// CPython: Python/ast_preprocess.c:11 ControlFlowInFinallyContext
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Finally,
    Other,
}

/// CPython: Python/ast_preprocess.c:17 _PyASTPreprocessState
struct Preprocessor<'a> {
    filename: &'a Ref<Str>,
    options: Options,
    context: Context,
}

/// A part of a tree that is preprocessed in place.
trait Fold {
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()>;
}

impl<T: Fold> Fold for Box<T> {
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        (**self).fold(walk)
    }
}

impl<T: Fold> Fold for Option<T> {
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        self.as_mut().map_or(Ok(()), |node| node.fold(walk))
    }
}

impl<T: Fold> Fold for Vec<T> {
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        self.iter_mut().try_for_each(|node| node.fold(walk))
    }
}

impl Preprocessor<'_> {
    fn fold_all(&mut self, parts: &mut [&mut dyn Fold]) -> PyResult<()> {
        for part in parts {
            part.fold(self)?;
        }
        Ok(())
    }

    /// CPython: Python/ast_preprocess.c:43 push_cf_context
    fn within(
        &mut self,
        context: Context,
        fold: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        let outer = std::mem::replace(&mut self.context, context);
        fold(self)?;
        self.context = outer;
        Ok(())
    }

    /// CPython: Python/ast_preprocess.c:66 control_flow_in_finally_warning
    fn check_jump(&self, keyword: &str, loc: Location) -> PyResult<()> {
        if !self.options.warn || self.context != Context::Finally {
            return Ok(());
        }
        let message = str_format!("'{keyword}' in a 'finally' block");
        emit_syntax_warning(message, self.filename, loc.into())
    }

    /// An annotation that is kept as a string must read as it was written.
    fn fold_annotation(&mut self, annotation: &mut dyn Fold) -> PyResult<()> {
        if self.options.future.annotations() { Ok(()) } else { annotation.fold(self) }
    }

    fn fold_loop(&mut self, body: &mut Vec<Stmt>, orelse: &mut Vec<Stmt>) -> PyResult<()> {
        self.within(Context::Other, |walk| body.fold(walk))?;
        orelse.fold(self)
    }

    /// Folds statements that may begin with a docstring.
    ///
    /// CPython: Python/ast_preprocess.c:465 astfold_body
    fn fold_body(&mut self, body: &mut Vec<Stmt>) -> PyResult<()> {
        let mut has_docstring = docstring(body).is_some();
        if has_docstring && self.options.optimize >= 2 {
            remove_docstring(body);
            has_docstring = false;
        }
        body.fold(self)?;

        // A string that has come to stand first must not be taken for the docstring.
        if !has_docstring
            && docstring(body).is_some()
            && let Stmt { kind: StmtKind::Expr { value }, loc } = &mut body[0]
        {
            **value = ExprKind::JoinedStr { values: vec![value.take()] }.at(*loc);
        }
        Ok(())
    }

    /// Folds `-1`, `1 + 2j` and `-1 - 2j`.
    ///
    /// CPython: Python/ast_preprocess.c:857 fold_const_match_patterns
    fn fold_pattern_value(&self, e: &mut Expr) -> PyResult<()> {
        let constant = |e: &Expr| match &e.kind {
            ExprKind::Constant { value, .. } => Some(constant_to_object(value)),
            _ => None,
        };
        if !self.options.fold {
            return Ok(());
        }
        check_depth()?;
        let result = match &mut e.kind {
            ExprKind::UnaryOp { op: UnaryOp::USub, operand } => {
                constant(operand).map(|operand| number::negative(&operand))
            }
            ExprKind::BinOp { left, op: op @ (Operator::Add | Operator::Sub), right } => {
                let Some(right) = constant(right) else { return Ok(()) };
                self.fold_pattern_value(left)?;
                let apply = if *op == Operator::Add { number::add } else { number::subtract };
                constant(left).map(|left| apply(&left, &right))
            }
            _ => None,
        };
        // CPython: Python/ast_preprocess.c:132 make_const
        if let Some(result) = result
            && let Some(value) = result.catch(&exc::Exception)?
        {
            e.kind = ExprKind::Constant { value: constant_from_object(&value), kind: None };
        }
        Ok(())
    }
}

/// A body cannot be empty, so a lone docstring becomes `pass`.
///
/// CPython: Python/ast_preprocess.c:440 remove_docstring
fn remove_docstring(body: &mut Vec<Stmt>) {
    let loc = body.remove(0).loc;
    if body.is_empty() {
        let end_col_offset = loc.col_offset.wrapping_add("pass".len() as i32);
        body.push(StmtKind::Pass.at(Location { end_lineno: loc.lineno, end_col_offset, ..loc }));
    }
}

impl Fold for Stmt {
    /// CPython: Python/ast_preprocess.c:680 astfold_stmt
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        use StmtKind::*;

        check_depth()?;
        match &mut self.kind {
            FunctionDef { args, body, decorator_list, returns, type_params, .. }
            | AsyncFunctionDef { args, body, decorator_list, returns, type_params, .. } => {
                walk.fold_all(&mut [type_params, args])?;
                walk.within(Context::Other, |walk| walk.fold_body(body))?;
                decorator_list.fold(walk)?;
                walk.fold_annotation(returns)
            }
            ClassDef { bases, keywords, body, decorator_list, type_params, .. } => {
                walk.fold_all(&mut [type_params, bases, keywords])?;
                walk.fold_body(body)?;
                decorator_list.fold(walk)
            }
            Return { value } => {
                walk.check_jump("return", self.loc)?;
                value.fold(walk)
            }
            Break => walk.check_jump("break", self.loc),
            Continue => walk.check_jump("continue", self.loc),
            Delete { targets } => targets.fold(walk),
            Assign { targets, value, .. } => walk.fold_all(&mut [targets, value]),
            AugAssign { target, value, .. } => walk.fold_all(&mut [target, value]),
            AnnAssign { target, annotation, value, .. } => {
                walk.fold_all(&mut [target, value])?;
                walk.fold_annotation(annotation)
            }
            TypeAlias { type_params, value, .. } => walk.fold_all(&mut [type_params, value]),
            For { target, iter, body, orelse, .. }
            | AsyncFor { target, iter, body, orelse, .. } => {
                walk.fold_all(&mut [target, iter])?;
                walk.fold_loop(body, orelse)
            }
            While { test, body, orelse } => {
                test.fold(walk)?;
                walk.fold_loop(body, orelse)
            }
            If { test, body, orelse } => walk.fold_all(&mut [test, body, orelse]),
            With { items, body, .. } | AsyncWith { items, body, .. } => {
                walk.fold_all(&mut [items, body])
            }
            Raise { exc, cause } => walk.fold_all(&mut [exc, cause]),
            Try { body, handlers, orelse, finalbody }
            | TryStar { body, handlers, orelse, finalbody } => {
                walk.fold_all(&mut [body, handlers, orelse])?;
                walk.within(Context::Finally, |walk| finalbody.fold(walk))
            }
            Assert { test, msg } => walk.fold_all(&mut [test, msg]),
            Expr { value } => value.fold(walk),
            Match { subject, cases } => walk.fold_all(&mut [subject, cases]),
            Import { .. } | ImportFrom { .. } | Global { .. } | Nonlocal { .. } | Pass => Ok(()),
        }
    }
}

impl Fold for Expr {
    /// CPython: Python/ast_preprocess.c:517 astfold_expr
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        check_depth()?;
        fold_operands(&mut self.kind, walk)?;
        if !walk.options.fold {
            return Ok(());
        }
        match &mut self.kind {
            ExprKind::Name { id, ctx: ExprContext::Load } if *id == "__debug__" => {
                let value = Constant::Bool(walk.options.optimize == 0);
                self.kind = ExprKind::Constant { value, kind: None };
            }
            ExprKind::BinOp { left, op: Operator::Mod, right } => {
                if let Some(values) = percent_format::to_joined_str(left, right) {
                    self.kind = ExprKind::JoinedStr { values };
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn fold_operands(kind: &mut ExprKind, walk: &mut Preprocessor<'_>) -> PyResult<()> {
    use ExprKind::*;

    match kind {
        Name { .. } | Constant { .. } => Ok(()),
        BoolOp { values, .. } | JoinedStr { values } | TemplateStr { values } => values.fold(walk),
        Set { elts } | List { elts, .. } | Tuple { elts, .. } => elts.fold(walk),
        UnaryOp { operand: value, .. }
        | Await { value }
        | YieldFrom { value }
        | Attribute { value, .. }
        | Starred { value, .. }
        | NamedExpr { value, .. } => value.fold(walk),
        Yield { value } => value.fold(walk),
        BinOp { left, right, .. } => walk.fold_all(&mut [left, right]),
        Lambda { args, body } => walk.fold_all(&mut [args, body]),
        IfExp { test, body, orelse } => walk.fold_all(&mut [test, body, orelse]),
        Dict { keys, values } => walk.fold_all(&mut [keys, values]),
        ListComp { elt, generators }
        | SetComp { elt, generators }
        | GeneratorExp { elt, generators } => walk.fold_all(&mut [elt, generators]),
        DictComp { key, value, generators } => walk.fold_all(&mut [key, value, generators]),
        Compare { left, comparators, .. } => walk.fold_all(&mut [left, comparators]),
        Call { func, args, keywords } => walk.fold_all(&mut [func, args, keywords]),
        FormattedValue { value, format_spec, .. } | Interpolation { value, format_spec, .. } => {
            walk.fold_all(&mut [value, format_spec])
        }
        Subscript { value, slice, .. } => walk.fold_all(&mut [value, slice]),
        Slice { lower, upper, step } => walk.fold_all(&mut [lower, upper, step]),
    }
}

impl Fold for Pattern {
    /// CPython: Python/ast_preprocess.c:898 astfold_pattern
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        use PatternKind::*;

        check_depth()?;
        match &mut self.kind {
            MatchValue { value } => walk.fold_pattern_value(value),
            MatchSingleton { .. } | MatchStar { .. } => Ok(()),
            MatchSequence { patterns } | MatchOr { patterns } => patterns.fold(walk),
            MatchMapping { keys, patterns, .. } => {
                keys.iter_mut().try_for_each(|key| walk.fold_pattern_value(key))?;
                patterns.fold(walk)
            }
            MatchClass { cls, patterns, kwd_patterns, .. } => {
                walk.fold_all(&mut [cls, patterns, kwd_patterns])
            }
            MatchAs { pattern, .. } => pattern.fold(walk),
        }
    }
}

impl Fold for Arguments {
    /// CPython: Python/ast_preprocess.c:658 astfold_arguments
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        let named = self.posonlyargs.iter_mut().chain(&mut self.args).chain(&mut self.kwonlyargs);
        for arg in named.chain(&mut self.vararg).chain(&mut self.kwarg) {
            walk.fold_annotation(&mut arg.annotation)?;
        }
        walk.fold_all(&mut [&mut self.kw_defaults, &mut self.defaults])
    }
}

impl Fold for TypeParam {
    /// CPython: Python/ast_preprocess.c:949 astfold_type_param
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        match &mut self.kind {
            TypeParamKind::TypeVar { bound, default_value, .. } => {
                walk.fold_all(&mut [bound, default_value])
            }
            TypeParamKind::ParamSpec { default_value, .. }
            | TypeParamKind::TypeVarTuple { default_value, .. } => default_value.fold(walk),
        }
    }
}

impl Fold for ExceptHandler {
    /// CPython: Python/ast_preprocess.c:835 astfold_excepthandler
    fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
        let ExceptHandlerKind::ExceptHandler { r#type, body, .. } = &mut self.kind;
        walk.fold_all(&mut [r#type, body])
    }
}

/// For nodes that only hold others.
macro_rules! fold_fields {
    ($($node:ident { $($field:ident),* })*) => {$(
        impl Fold for $node {
            fn fold(&mut self, walk: &mut Preprocessor<'_>) -> PyResult<()> {
                walk.fold_all(&mut [$(&mut self.$field),*])
            }
        }
    )*};
}

fold_fields! {
    Keyword { value }
    Comprehension { target, iter, ifs }
    WithItem { context_expr, optional_vars }
    MatchCase { pattern, guard, body }
}
