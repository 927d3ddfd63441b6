//! What the actions of both grammars know about operators, numbers and targets.

use num_bigint::BigInt;

use crate::ast::{CmpOp, Constant, Expr, ExprContext, ExprKind, Operator};
use crate::host::Host;
use crate::token::Kind;

/// How tightly an infix operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    Or,
    And,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Term,
    Power,
}

impl Precedence {
    /// The precedence of the operator that starts with a token that follows an operand.
    pub fn of(kind: Kind) -> Option<Self> {
        Some(match kind {
            Kind::Or => Self::Or,
            Kind::And => Self::And,
            Kind::EqEqual | Kind::NotEqual | Kind::In | Kind::Not | Kind::Is => Self::Comparison,
            Kind::Less | Kind::LessEqual | Kind::Greater | Kind::GreaterEqual => Self::Comparison,
            Kind::VBar => Self::BitOr,
            Kind::Circumflex => Self::BitXor,
            Kind::Amper => Self::BitAnd,
            Kind::LeftShift | Kind::RightShift => Self::Shift,
            Kind::Plus | Kind::Minus => Self::Sum,
            Kind::Star | Kind::Slash | Kind::DoubleSlash | Kind::Percent | Kind::At => Self::Term,
            Kind::DoubleStar => Self::Power,
            _ => return None,
        })
    }

    /// The loosest operator in a right operand. Only `**` groups to the right.
    pub fn of_right_operand(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And => Self::Comparison,
            Self::Comparison => Self::BitOr,
            Self::BitOr => Self::BitXor,
            Self::BitXor => Self::BitAnd,
            Self::BitAnd => Self::Shift,
            Self::Shift => Self::Sum,
            Self::Sum => Self::Term,
            Self::Term | Self::Power => Self::Power,
        }
    }
}

/// The operation of a binary operator, or of its augmented assignment.
pub(crate) fn binary_operator(kind: Kind) -> Operator {
    match kind {
        Kind::Plus | Kind::PlusEqual => Operator::Add,
        Kind::Minus | Kind::MinEqual => Operator::Sub,
        Kind::Star | Kind::StarEqual => Operator::Mult,
        Kind::At | Kind::AtEqual => Operator::MatMult,
        Kind::Slash | Kind::SlashEqual => Operator::Div,
        Kind::Percent | Kind::PercentEqual => Operator::Mod,
        Kind::DoubleStar | Kind::DoubleStarEqual => Operator::Pow,
        Kind::LeftShift | Kind::LeftShiftEqual => Operator::LShift,
        Kind::RightShift | Kind::RightShiftEqual => Operator::RShift,
        Kind::VBar | Kind::VBarEqual => Operator::BitOr,
        Kind::Circumflex | Kind::CircumflexEqual => Operator::BitXor,
        Kind::Amper | Kind::AmperEqual => Operator::BitAnd,
        Kind::DoubleSlash | Kind::DoubleSlashEqual => Operator::FloorDiv,
        _ => unreachable!("{kind:?} is not a binary operator"),
    }
}

/// A decimal literal with more digits than `sys.get_int_max_str_digits()` allows.
pub(crate) struct TooManyDigits {
    pub limit: usize,
    pub digits: usize,
}

/// The value of a `NUMBER` token.
///
/// CPython: Parser/pegen.c:667 parsenumber
pub(crate) fn parse_number(host: &dyn Host, literal: &[u8]) -> Result<Constant, TooManyDigits> {
    const VALID: &str = "the tokenizer has checked the literal";

    let literal = str::from_utf8(literal).expect(VALID);
    if let Ok(small) = literal.parse::<u64>() {
        return Ok(Constant::Int(small.into()));
    }
    let literal = literal.replace('_', "").to_ascii_lowercase();
    let (digits, radix) = match literal.as_bytes() {
        [b'0', b'x', digits @ ..] => (digits, 16),
        [b'0', b'o', digits @ ..] => (digits, 8),
        [b'0', b'b', digits @ ..] => (digits, 2),
        [.., b'j'] => {
            let imag = literal[..literal.len() - 1].parse().expect(VALID);
            return Ok(Constant::Complex { real: 0.0, imag });
        }
        digits if digits.iter().all(u8::is_ascii_digit) => (digits, 10),
        _ => return Ok(Constant::Float(literal.parse().expect(VALID))),
    };
    let limit = host.int_max_str_digits();
    // A decimal literal that starts with a zero is all zeros, and takes no conversion.
    if !literal.starts_with('0') && limit > 0 && digits.len() > limit {
        return Err(TooManyDigits { limit, digits: digits.len() });
    }
    Ok(Constant::Int(BigInt::parse_bytes(digits, radix).expect(VALID)))
}

/// Makes an expression the target of an assignment or of `del`, if it can be one.
pub(crate) fn into_target(mut expr: Expr, ctx: ExprContext) -> Option<Expr> {
    let targets = if ctx == ExprContext::Del { Targets::Del } else { Targets::Star };
    get_invalid_target(&expr, targets).is_none().then(|| set_expr_context(&mut expr, ctx))?;
    Some(expr)
}

/// CPython: Parser/action_helpers.c:318 _PyPegen_set_expr_context
fn set_expr_context(expr: &mut Expr, new: ExprContext) {
    match &mut expr.kind {
        ExprKind::Name { ctx, .. }
        | ExprKind::Attribute { ctx, .. }
        | ExprKind::Subscript { ctx, .. } => {
            *ctx = new;
        }
        ExprKind::Tuple { elts, ctx } | ExprKind::List { elts, ctx } => {
            *ctx = new;
            elts.iter_mut().for_each(|element| set_expr_context(element, new));
        }
        ExprKind::Starred { value, ctx } => {
            *ctx = new;
            set_expr_context(value, new);
        }
        _ => {}
    }
}

/// Where targets stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Targets {
    Star,
    Del,
    /// After `for`, where they were parsed together with `in` and the iterable.
    For,
}

/// The first part of `expr` that cannot be a target. The limit on brackets bounds the recursion.
///
/// CPython: Parser/action_helpers.c:1184 _PyPegen_get_invalid_target
pub(crate) fn get_invalid_target(expr: &Expr, targets: Targets) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Name { .. } | ExprKind::Attribute { .. } | ExprKind::Subscript { .. } => None,
        ExprKind::List { elts, .. } | ExprKind::Tuple { elts, .. } => {
            elts.iter().find_map(|element| get_invalid_target(element, targets))
        }
        ExprKind::Starred { value, .. } if targets != Targets::Del => {
            get_invalid_target(value, targets)
        }
        ExprKind::Compare { left, ops, .. } if targets == Targets::For => {
            get_invalid_target(left, targets).filter(|_| ops.first() == Some(&CmpOp::In))
        }
        _ => Some(expr),
    }
}

/// What error messages call an expression.
///
/// CPython: Parser/action_helpers.c:1053 _PyPegen_get_expr_name
pub(crate) fn get_expr_name(expr: &Expr) -> &'static str {
    match &expr.kind {
        ExprKind::Attribute { .. } => "attribute",
        ExprKind::Subscript { .. } => "subscript",
        ExprKind::Starred { .. } => "starred",
        ExprKind::Name { .. } => "name",
        ExprKind::List { .. } => "list",
        ExprKind::Tuple { .. } => "tuple",
        ExprKind::Lambda { .. } => "lambda",
        ExprKind::Call { .. } => "function call",
        ExprKind::BoolOp { .. } | ExprKind::BinOp { .. } | ExprKind::UnaryOp { .. } => "expression",
        ExprKind::GeneratorExp { .. } => "generator expression",
        ExprKind::Yield { .. } | ExprKind::YieldFrom { .. } => "yield expression",
        ExprKind::Await { .. } => "await expression",
        ExprKind::ListComp { .. } => "list comprehension",
        ExprKind::SetComp { .. } => "set comprehension",
        ExprKind::DictComp { .. } => "dict comprehension",
        ExprKind::Dict { .. } => "dict literal",
        ExprKind::Set { .. } => "set display",
        ExprKind::JoinedStr { .. } | ExprKind::FormattedValue { .. } => "f-string expression",
        ExprKind::TemplateStr { .. } | ExprKind::Interpolation { .. } => "t-string expression",
        ExprKind::Constant { value: Constant::None, .. } => "None",
        ExprKind::Constant { value: Constant::Bool(false), .. } => "False",
        ExprKind::Constant { value: Constant::Bool(true), .. } => "True",
        ExprKind::Constant { value: Constant::Ellipsis, .. } => "ellipsis",
        ExprKind::Constant { .. } => "literal",
        ExprKind::Compare { .. } => "comparison",
        ExprKind::IfExp { .. } => "conditional expression",
        ExprKind::NamedExpr { .. } => "named expression",
        ExprKind::Slice { .. } => "slice",
    }
}
