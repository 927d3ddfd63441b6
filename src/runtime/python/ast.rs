//! Checks a tree that was made from Python objects, so that the compiler can trust it as it
//! trusts the parser's.

use pyspec_parser::ast::ExprContext::{Del, Load, Store};
use pyspec_parser::ast::{
    Arg, Arguments, Comprehension, Constant, ExceptHandler, ExceptHandlerKind, Expr, ExprContext,
    ExprKind, Identifier, Keyword, Location, MatchCase, Mod, Operator, Pattern, PatternKind, Stmt,
    StmtKind, TypeParam, TypeParamKind, UnaryOp, WithItem,
};

use crate::objects::setobject::FrozenSet;
use crate::prelude::*;
use crate::python::peg_api;

/// Raises `ValueError` unless `condition` holds.
fn require(condition: bool, complaint: &str) -> PyResult<()> {
    if condition { Ok(()) } else { Err(value_error!("{complaint}")) }
}

/// Raises `TypeError` unless `expr` is a name.
fn require_name(expr: &Expr, complaint: &str) -> PyResult<()> {
    if matches!(expr.kind, ExprKind::Name { .. }) {
        Ok(())
    } else {
        Err(type_error!("{complaint}"))
    }
}

/// CPython: Python/ast.c:702 _validate_nonempty_seq
fn require_some<T>(items: &[T], what: &str, owner: &str) -> PyResult<()> {
    if items.is_empty() { Err(value_error!("empty {what} on {owner}")) } else { Ok(()) }
}

/// CPython: Python/ast.c:30 VALIDATE_POSITIONS
fn validate_positions(location: Location) -> PyResult<()> {
    let Location { lineno, col_offset, end_lineno, end_col_offset } = location;
    if lineno > end_lineno {
        return Err(value_error!("AST node line range ({lineno}, {end_lineno}) is not valid"));
    }
    if lineno < 0 && end_lineno != lineno || col_offset < 0 && col_offset != end_col_offset {
        return Err(value_error!(
            "AST node column range ({col_offset}, {end_col_offset}) for line range ({lineno}, \
             {end_lineno}) is not valid"
        ));
    }
    if lineno == end_lineno && col_offset > end_col_offset {
        return Err(value_error!(
            "line {lineno}, column {col_offset}-{end_col_offset} is not a valid range"
        ));
    }
    Ok(())
}

/// The position of a node that stands for C's null pointer in a list. It is no valid one.
pub const HOLE: Location = Location { lineno: i32::MAX, end_lineno: i32::MIN, ..Location::NONE };

/// CPython: Python/ast.c:973 validate_exprs
pub fn none_in_list(sort: &str) -> PyErr {
    value_error!("None disallowed in {sort} list")
}

fn enter_listed(location: Location, sort: &str) -> PyResult<()> {
    if location == HOLE { Err(none_in_list(sort)) } else { enter(location) }
}

fn enter(location: Location) -> PyResult<()> {
    validate_positions(location)?;
    check_recursion(" during compilation")
}

/// CPython: Python/ast.c:52 validate_name
fn validate_name(name: &Identifier) -> PyResult<()> {
    if matches!(name.as_str(), Some("None" | "True" | "False")) {
        return Err(value_error!("identifier field can't represent '{name}' constant"));
    }
    Ok(())
}

fn load(expr: &Expr) -> PyResult<()> {
    validate_expr(expr, Load)
}

fn load_optional(expr: &Option<Box<Expr>>) -> PyResult<()> {
    expr.as_deref().map_or(Ok(()), load)
}

fn load_all<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> PyResult<()> {
    exprs.into_iter().try_for_each(load)
}

/// CPython: Python/ast.c:973 validate_exprs
fn validate_exprs(exprs: &[Expr], context: ExprContext) -> PyResult<()> {
    exprs.iter().try_for_each(|expr| validate_expr(expr, context))
}

/// CPython: Python/ast.c:72 validate_comprehension
fn validate_comprehension(generators: &[Comprehension]) -> PyResult<()> {
    require(!generators.is_empty(), "comprehension with no generators")?;
    generators.iter().try_for_each(|Comprehension { target, iter, ifs, .. }| {
        validate_expr(target, Store)?;
        load(iter)?;
        load_all(ifs)
    })
}

/// CPython: Python/ast.c:90 validate_keywords
fn validate_keywords(keywords: &[Keyword]) -> PyResult<()> {
    load_all(keywords.iter().map(|keyword| &keyword.value))
}

/// CPython: Python/ast.c:100 validate_args
fn validate_args(args: &[Arg]) -> PyResult<()> {
    args.iter().try_for_each(|arg| {
        validate_positions(arg.loc)?;
        load_optional(&arg.annotation)
    })
}

/// The positions of `*args` and `**kwargs` go unchecked.
///
/// CPython: Python/ast.c:128 validate_arguments
fn validate_arguments(arguments: &Arguments) -> PyResult<()> {
    let Arguments { posonlyargs, args, vararg, kwonlyargs, kw_defaults, kwarg, defaults } =
        arguments;
    validate_args(posonlyargs)?;
    validate_args(args)?;
    vararg.iter().try_for_each(|arg| load_optional(&arg.annotation))?;
    validate_args(kwonlyargs)?;
    kwarg.iter().try_for_each(|arg| load_optional(&arg.annotation))?;
    require(
        defaults.len() <= posonlyargs.len() + args.len(),
        "more positional defaults than args on arguments",
    )?;
    require(
        kw_defaults.len() == kwonlyargs.len(),
        "length of kwonlyargs is not the same as kw_defaults on arguments",
    )?;
    load_all(defaults.iter().chain(kw_defaults.iter().flatten()))
}

/// What no literal can make has to be a tuple or a frozenset of constants.
///
/// CPython: Python/ast.c:157 validate_constant
fn validate_constant(constant: &Constant) -> PyResult<()> {
    let Constant::Foreign(_) = constant else { return Ok(()) };
    let value = peg_api::constant_to_object(constant);
    if !value.is_exact::<Tuple>() && !value.is_exact::<FrozenSet>() {
        return Err(type_error!("got an invalid type in Constant: {}", value.ty().short_name()));
    }
    check_recursion(" during compilation")?;
    value.iterate()?.try_for_each(|item| validate_constant(&peg_api::constant_from_object(&item?)))
}

fn validate_context(expr: &Expr, wanted: ExprContext) -> PyResult<()> {
    let actual = match &expr.kind {
        ExprKind::Name { id, ctx } => validate_name(id).map(|()| *ctx)?,
        ExprKind::Attribute { ctx, .. }
        | ExprKind::Subscript { ctx, .. }
        | ExprKind::Starred { ctx, .. }
        | ExprKind::List { ctx, .. }
        | ExprKind::Tuple { ctx, .. } => *ctx,
        _ if wanted == Load => Load,
        _ => {
            return Err(value_error!(
                "expression which can't be assigned to in {wanted:?} context"
            ));
        }
    };
    if actual != wanted {
        return Err(value_error!(
            "expression must have {wanted:?} context but has {actual:?} instead"
        ));
    }
    Ok(())
}

/// CPython: Python/ast.c:210 validate_expr
fn validate_expr(expr: &Expr, context: ExprContext) -> PyResult<()> {
    use ExprKind::*;
    enter_listed(expr.loc, "expression")?;
    validate_context(expr, context)?;
    match &expr.kind {
        BoolOp { values, .. } => {
            require(values.len() >= 2, "BoolOp with less than 2 values")?;
            load_all(values)
        }
        BinOp { left, right, .. } => load_all([&**left, right]),
        Lambda { args, body } => validate_arguments(args).and_then(|()| load(body)),
        IfExp { test, body, orelse } => load_all([&**test, body, orelse]),
        Dict { keys, values } => {
            require(
                keys.len() == values.len(),
                "Dict doesn't have the same number of keys as values",
            )?;
            load_all(keys.iter().flatten().chain(values))
        }
        Set { elts: values } | JoinedStr { values } | TemplateStr { values } => load_all(values),
        ListComp { elt, generators }
        | SetComp { elt, generators }
        | GeneratorExp { elt, generators } => {
            validate_comprehension(generators).and_then(|()| load(elt))
        }
        DictComp { key, value, generators } => {
            validate_comprehension(generators).and_then(|()| load_all([&**key, value]))
        }
        Yield { value } => load_optional(value),
        UnaryOp { operand: value, .. }
        | YieldFrom { value }
        | Await { value }
        | Attribute { value, .. } => load(value),
        Compare { left, ops, comparators } => {
            require(!comparators.is_empty(), "Compare with no comparators")?;
            require(
                comparators.len() == ops.len(),
                "Compare has a different number of comparators and operands",
            )?;
            load_all(comparators.iter().chain([&**left]))
        }
        Call { func, args, keywords } => {
            load(func)?;
            load_all(args)?;
            validate_keywords(keywords)
        }
        Constant { value, .. } => validate_constant(value),
        FormattedValue { value, format_spec, .. } | Interpolation { value, format_spec, .. } => {
            load(value).and_then(|()| load_optional(format_spec))
        }
        Subscript { value, slice, .. } => load_all([&**slice, value]),
        Starred { value, .. } => validate_expr(value, context),
        Slice { lower, upper, step } => {
            [lower, upper, step].into_iter().try_for_each(load_optional)
        }
        List { elts, .. } | Tuple { elts, .. } => validate_exprs(elts, context),
        NamedExpr { target, value } => {
            require_name(target, "NamedExpr target must be a Name").and_then(|()| load(value))
        }
        Name { .. } => Ok(()),
    }
}

fn constant_of(expr: &Expr) -> Option<&Constant> {
    if let ExprKind::Constant { value, .. } = &expr.kind { Some(value) } else { None }
}

/// CPython: Python/ast.c:427 ensure_literal_negative
fn negated_constant(expr: &Expr) -> Option<&Constant> {
    if let ExprKind::UnaryOp { op: UnaryOp::USub, operand } = &expr.kind {
        constant_of(operand)
    } else {
        None
    }
}

/// CPython: Python/ast.c:484 validate_pattern_match_value
fn validate_match_value(expr: &Expr) -> PyResult<()> {
    use Constant::{Bytes, Complex, Float, Int, Str};
    load(expr)?;
    let is_allowed = match &expr.kind {
        ExprKind::Constant { value, .. } => {
            let is_literal =
                matches!(value, Int(_) | Float(_) | Complex { .. } | Str(_) | Bytes(_));
            return require(is_literal, "unexpected constant inside of a literal pattern");
        }
        ExprKind::Attribute { .. } | ExprKind::JoinedStr { .. } | ExprKind::TemplateStr { .. } => {
            true
        }
        ExprKind::BinOp { left, op: Operator::Add | Operator::Sub, right } => {
            matches!(constant_of(left).or(negated_constant(left)), Some(Int(_) | Float(_)))
                && matches!(constant_of(right), Some(Complex { .. }))
        }
        _ => matches!(negated_constant(expr), Some(Int(_) | Float(_) | Complex { .. })),
    };
    require(is_allowed, "patterns may only match literals and attribute lookups")
}

/// CPython: Python/ast.c:539 validate_capture
fn validate_capture(name: &Option<Identifier>) -> PyResult<()> {
    let Some(name) = name else { return Ok(()) };
    require(*name != "_", "can't capture name '_' in patterns")?;
    validate_name(name)
}

fn is_singleton(constant: &Constant) -> bool {
    matches!(constant, Constant::None | Constant::Bool(_))
}

fn is_dotted_name(mut expr: &Expr) -> bool {
    while let ExprKind::Attribute { value, .. } = &expr.kind {
        expr = value;
    }
    matches!(expr.kind, ExprKind::Name { .. })
}

/// CPython: Python/ast.c:993 validate_patterns
fn validate_patterns(patterns: &[Pattern]) -> PyResult<()> {
    patterns.iter().try_for_each(|pattern| validate_pattern(pattern, false))
}

/// CPython: Python/ast.c:550 validate_pattern
fn validate_pattern(pattern: &Pattern, may_be_star: bool) -> PyResult<()> {
    use PatternKind::*;
    enter(pattern.loc)?;
    match &pattern.kind {
        MatchValue { value } => validate_match_value(value),
        MatchSingleton { value } => {
            require(is_singleton(value), "MatchSingleton can only contain True, False and None")
        }
        MatchSequence { patterns } => patterns.iter().try_for_each(|it| validate_pattern(it, true)),
        MatchMapping { keys, patterns, rest } => {
            require(
                keys.len() == patterns.len(),
                "MatchMapping doesn't have the same number of keys as patterns",
            )?;
            validate_capture(rest)?;
            let mut keys = keys.iter().filter(|key| !constant_of(key).is_some_and(is_singleton));
            keys.try_for_each(validate_match_value)?;
            validate_patterns(patterns)
        }
        MatchClass { cls, patterns, kwd_attrs, kwd_patterns } => {
            require(
                kwd_attrs.len() == kwd_patterns.len(),
                "MatchClass doesn't have the same number of keyword attributes as patterns",
            )?;
            load(cls)?;
            require(
                is_dotted_name(cls),
                "MatchClass cls field can only contain Name or Attribute nodes.",
            )?;
            kwd_attrs.iter().try_for_each(validate_name)?;
            validate_patterns(patterns)?;
            validate_patterns(kwd_patterns)
        }
        MatchStar { name } => {
            require(may_be_star, "can't use MatchStar here")?;
            validate_capture(name)
        }
        MatchAs { pattern, name } => {
            validate_capture(name)?;
            let Some(pattern) = pattern else { return Ok(()) };
            require(name.is_some(), "MatchAs must specify a target name if a pattern is given")?;
            validate_pattern(pattern, false)
        }
        MatchOr { patterns } => {
            require(patterns.len() >= 2, "MatchOr requires at least 2 patterns")?;
            validate_patterns(patterns)
        }
    }
}

/// CPython: Python/ast.c:1033 validate_type_params
fn validate_type_params(parameters: &[TypeParam]) -> PyResult<()> {
    parameters.iter().try_for_each(|parameter| {
        validate_positions(parameter.loc)?;
        let (name, bound, default) = match &parameter.kind {
            TypeParamKind::TypeVar { name, bound, default_value } => (name, bound, default_value),
            TypeParamKind::ParamSpec { name, default_value }
            | TypeParamKind::TypeVarTuple { name, default_value } => (name, &None, default_value),
        };
        validate_name(name)?;
        load_optional(bound)?;
        load_optional(default)
    })
}

/// CPython: Python/ast.c:954 validate_stmts
fn validate_stmts(statements: &[Stmt]) -> PyResult<()> {
    statements.iter().try_for_each(validate_stmt)
}

/// CPython: Python/ast.c:720 validate_body
fn validate_body(body: &[Stmt], owner: &str) -> PyResult<()> {
    require_some(body, "body", owner)?;
    validate_stmts(body)
}

fn validate_with(items: &[WithItem], body: &[Stmt], owner: &str) -> PyResult<()> {
    require_some(items, "items", owner)?;
    for WithItem { context_expr, optional_vars } in items {
        load(context_expr)?;
        optional_vars.iter().try_for_each(|target| validate_expr(target, Store))?;
    }
    validate_body(body, owner)
}

fn validate_match(subject: &Expr, cases: &[MatchCase]) -> PyResult<()> {
    load(subject)?;
    require_some(cases, "cases", "Match")?;
    cases.iter().try_for_each(|MatchCase { pattern, guard, body }| {
        validate_pattern(pattern, false)?;
        load_optional(guard)?;
        validate_body(body, "match_case")
    })
}

/// The positions of the handlers of a `TryStar` go unchecked.
fn validate_try(
    handlers: &[ExceptHandler],
    [body, orelse, finalbody]: [&[Stmt]; 3],
    owner: &str,
) -> PyResult<()> {
    validate_body(body, owner)?;
    if handlers.is_empty() && finalbody.is_empty() {
        return Err(value_error!("{owner} has neither except handlers nor finalbody"));
    }
    if handlers.is_empty() && !orelse.is_empty() {
        return Err(value_error!("{owner} has orelse but no except handlers"));
    }
    for handler in handlers {
        if owner == "Try" {
            validate_positions(handler.loc)?;
        }
        let ExceptHandlerKind::ExceptHandler { r#type, body, .. } = &handler.kind;
        load_optional(r#type)?;
        validate_body(body, "ExceptHandler")?;
    }
    validate_stmts(finalbody)?;
    validate_stmts(orelse)
}

/// CPython: Python/ast.c:727 validate_stmt
fn validate_stmt(statement: &Stmt) -> PyResult<()> {
    use StmtKind::*;
    enter_listed(statement.loc, "statement")?;
    let kind = &statement.kind;
    match kind {
        FunctionDef { args, body, decorator_list, returns, type_params, .. }
        | AsyncFunctionDef { args, body, decorator_list, returns, type_params, .. } => {
            let is_plain = matches!(kind, FunctionDef { .. });
            validate_body(body, if is_plain { "FunctionDef" } else { "AsyncFunctionDef" })?;
            validate_type_params(type_params)?;
            validate_arguments(args)?;
            load_all(decorator_list)?;
            load_optional(returns)
        }
        ClassDef { bases, keywords, body, decorator_list, type_params, .. } => {
            validate_body(body, "ClassDef")?;
            validate_type_params(type_params)?;
            load_all(bases)?;
            validate_keywords(keywords)?;
            load_all(decorator_list)
        }
        For { target, iter, body, orelse, .. } | AsyncFor { target, iter, body, orelse, .. } => {
            validate_expr(target, Store)?;
            load(iter)?;
            validate_body(body, if matches!(kind, For { .. }) { "For" } else { "AsyncFor" })?;
            validate_stmts(orelse)
        }
        While { test, body, orelse } | If { test, body, orelse } => {
            load(test)?;
            validate_body(body, if matches!(kind, If { .. }) { "If" } else { "While" })?;
            validate_stmts(orelse)
        }
        With { items, body, .. } => validate_with(items, body, "With"),
        AsyncWith { items, body, .. } => validate_with(items, body, "AsyncWith"),
        Match { subject, cases } => validate_match(subject, cases),
        Try { body, handlers, orelse, finalbody } => {
            validate_try(handlers, [body, orelse, finalbody], "Try")
        }
        TryStar { body, handlers, orelse, finalbody } => {
            validate_try(handlers, [body, orelse, finalbody], "TryStar")
        }
        _ => validate_simple_stmt(kind),
    }
}

/// The statements that contain no others.
fn validate_simple_stmt(kind: &StmtKind) -> PyResult<()> {
    use StmtKind::*;
    match kind {
        Return { value } => load_optional(value),
        Delete { targets } => {
            require_some(targets, "targets", "Delete")?;
            validate_exprs(targets, Del)
        }
        Assign { targets, value, .. } => {
            require_some(targets, "targets", "Assign")?;
            validate_exprs(targets, Store)?;
            load(value)
        }
        AugAssign { target, value, .. } => validate_expr(target, Store).and_then(|()| load(value)),
        AnnAssign { target, annotation, value, simple } => {
            if *simple != 0 {
                require_name(target, "AnnAssign with simple non-Name target")?;
            }
            validate_expr(target, Store)?;
            load_optional(value)?;
            load(annotation)
        }
        TypeAlias { name, type_params, value } => {
            require_name(name, "TypeAlias with non-Name name")?;
            validate_expr(name, Store)?;
            validate_type_params(type_params)?;
            load(value)
        }
        Raise { exc, cause } => {
            require(exc.is_some() || cause.is_none(), "Raise with cause but no exception")?;
            [exc, cause].into_iter().try_for_each(load_optional)
        }
        Assert { test, msg } => load(test).and_then(|()| load_optional(msg)),
        Import { names } => require_some(names, "names", "Import"),
        ImportFrom { names, level, .. } => {
            require(level.is_none_or(|level| level >= 0), "Negative ImportFrom level")?;
            require_some(names, "names", "ImportFrom")
        }
        Global { names } => require_some(names, "names", "Global"),
        Nonlocal { names } => require_some(names, "names", "Nonlocal"),
        Expr { value } => load(value),
        _ => Ok(()),
    }
}

/// CPython: Python/ast.c:1047 _PyAST_Validate
pub fn validate(tree: &Mod) -> PyResult<()> {
    match tree {
        Mod::Module { body, .. } | Mod::Interactive { body } => validate_stmts(body),
        Mod::Expression { body } => load(body),
        Mod::FunctionType { argtypes, returns } => load_all(argtypes.iter().chain([&**returns])),
    }
}
