//! The `SyntaxWarning`s for literals that are used in a way that is surely a mistake.

use pyspec_parser::ast::{CmpOp, Constant};

use super::*;

/// The name of the type that an expression must have, if its form tells.
///
/// CPython: Python/codegen.c:3593 infer_type
fn infer_type(e: &Expr) -> Option<String> {
    use ExprKind::*;

    let name = match &e.kind {
        Tuple { .. } => "tuple",
        List { .. } | ListComp { .. } => "list",
        Dict { .. } | DictComp { .. } => "dict",
        Set { .. } | SetComp { .. } => "set",
        GeneratorExp { .. } => "generator",
        Lambda { .. } => "function",
        TemplateStr { .. } | Interpolation { .. } => "string.templatelib.Template",
        JoinedStr { .. } | FormattedValue { .. } => "str",
        Constant { value, .. } => return Some(constant_to_object(value).type_name().to_string()),
        _ => return None,
    };
    Some(name.into())
}

/// Whether an operand of `is` is a literal whose identity is not defined.
///
/// CPython: Python/codegen.c:1790 check_is_arg
fn has_no_identity(e: &Expr) -> bool {
    match &e.kind {
        ExprKind::Tuple { elts, .. } => elts.iter().all(is_constant),
        ExprKind::Constant { value, .. } => {
            !matches!(value, Constant::None | Constant::Ellipsis | Constant::Bool(_))
        }
        _ => false,
    }
}

impl Compiler<'_> {
    fn warn_of_missed_comma(&self, e: &Expr, problem: String) -> PyResult<()> {
        self.warn(e.loc, problem + "; perhaps you missed a comma?")
    }

    /// CPython: Python/codegen.c:1811 codegen_check_compare
    pub(super) fn check_compare(
        &self,
        loc: Location,
        first: &Expr,
        ops: &[CmpOp],
        comparators: &[Expr],
    ) -> PyResult<()> {
        let lefts = std::iter::once(first).chain(comparators);
        for ((left, op), right) in lefts.zip(ops).zip(comparators) {
            let (written, meant) = match op {
                CmpOp::Is => ("is", "=="),
                CmpOp::IsNot => ("is not", "!="),
                _ => continue,
            };
            let literal = [left, right].into_iter().find(|e| has_no_identity(e));
            if let Some(ty) = literal.and_then(infer_type) {
                let message =
                    format!(r#""{written}" with '{ty}' literal. Did you mean "{meant}"?"#);
                return self.warn(loc, message);
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:3625 check_caller
    pub(super) fn check_caller(&self, e: &Expr) -> PyResult<()> {
        match infer_type(e).filter(|ty| ty != "function") {
            Some(ty) => self.warn_of_missed_comma(e, format!("'{ty}' object is not callable")),
            None => Ok(()),
        }
    }

    /// CPython: Python/codegen.c:3652 check_subscripter
    pub(super) fn check_subscripter(&self, e: &Expr) -> PyResult<()> {
        match infer_type(e).filter(|ty| ty != "dict" && !is_sequence(ty)) {
            Some(ty) => self.warn_of_missed_comma(e, format!("'{ty}' object is not subscriptable")),
            None => Ok(()),
        }
    }

    /// CPython: Python/codegen.c:3683 check_index
    pub(super) fn check_index(&self, e: &Expr, index: &Expr) -> PyResult<()> {
        if let Some(ty) = infer_type(e).filter(|ty| is_sequence(ty))
            && let Some(index) = infer_type(index).filter(|ty| ty != "int" && ty != "bool")
        {
            let problem = format!("{ty} indices must be integers or slices, not {index}");
            return self.warn_of_missed_comma(e, problem);
        }
        Ok(())
    }

    pub(super) fn check_assertion(&self, loc: Location, test: &Expr) -> PyResult<()> {
        let is_nonempty_tuple = match &test.kind {
            ExprKind::Tuple { elts, .. } => !elts.is_empty(),
            ExprKind::Constant { value, .. } => {
                constant_to_object(value).downcast::<Tuple>().is_some_and(|tuple| !tuple.is_empty())
            }
            _ => false,
        };
        if is_nonempty_tuple {
            self.warn(loc, "assertion is always true, perhaps remove parentheses?")?;
        }
        Ok(())
    }
}

fn is_sequence(type_name: &str) -> bool {
    matches!(type_name, "str" | "bytes" | "tuple" | "list")
}
