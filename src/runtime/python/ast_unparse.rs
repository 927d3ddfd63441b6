//! Turns an expression back into source text, for `from __future__ import annotations`.

use pyspec_parser::ast::{
    Arg, Arguments, BoolOp, CmpOp, Comprehension, Constant, Expr, ExprKind, Keyword, Operator,
    Text, UnaryOp,
};

use self::precedence::*;
use crate::objects::complexobject::Complex;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::python::compile::check_depth;
use crate::python::peg_api::{constant_to_object, text_to_str};

/// From the loosest binding to the tightest.
mod precedence {
    pub type Level = u8;

    pub const TUPLE: Level = 0;
    /// `if`-`else` and `lambda`.
    pub const TEST: Level = 1;
    pub const OR: Level = 2;
    pub const AND: Level = 3;
    pub const NOT: Level = 4;
    pub const CMP: Level = 5;
    pub const BIT_OR: Level = 6;
    pub const BIT_XOR: Level = 7;
    pub const BIT_AND: Level = 8;
    pub const SHIFT: Level = 9;
    pub const ARITH: Level = 10;
    pub const TERM: Level = 11;
    pub const FACTOR: Level = 12;
    pub const POWER: Level = 13;
    pub const AWAIT: Level = 14;
    pub const ATOM: Level = 15;
}

/// CPython: Python/ast_unparse.c:1026 _PyAST_ExprAsUnicode
pub fn expr_as_unicode(e: &Expr) -> PyResult<Ref<Str>> {
    render(|out| out.expr(e, TEST))
}

fn render(write: impl FnOnce(&mut Unparser) -> PyResult<()>) -> PyResult<Ref<Str>> {
    let mut out = Unparser(StrWriter::new());
    write(&mut out)?;
    Ok(out.0.finish())
}

fn binary_operator(op: Operator) -> (&'static str, Level) {
    match op {
        Operator::Add => (" + ", ARITH),
        Operator::Sub => (" - ", ARITH),
        Operator::Mult => (" * ", TERM),
        Operator::MatMult => (" @ ", TERM),
        Operator::Div => (" / ", TERM),
        Operator::Mod => (" % ", TERM),
        Operator::FloorDiv => (" // ", TERM),
        Operator::LShift => (" << ", SHIFT),
        Operator::RShift => (" >> ", SHIFT),
        Operator::BitOr => (" | ", BIT_OR),
        Operator::BitXor => (" ^ ", BIT_XOR),
        Operator::BitAnd => (" & ", BIT_AND),
        Operator::Pow => (" ** ", POWER),
    }
}

fn unary_operator(op: UnaryOp) -> (&'static str, Level) {
    match op {
        UnaryOp::Invert => ("~", FACTOR),
        UnaryOp::Not => ("not ", NOT),
        UnaryOp::UAdd => ("+", FACTOR),
        UnaryOp::USub => ("-", FACTOR),
    }
}

fn comparison_operator(op: CmpOp) -> &'static str {
    match op {
        CmpOp::Eq => " == ",
        CmpOp::NotEq => " != ",
        CmpOp::Lt => " < ",
        CmpOp::LtE => " <= ",
        CmpOp::Gt => " > ",
        CmpOp::GtE => " >= ",
        CmpOp::Is => " is ",
        CmpOp::IsNot => " is not ",
        CmpOp::In => " in ",
        CmpOp::NotIn => " not in ",
    }
}

/// How tightly an expression holds together without parentheses.
fn precedence_of(e: &Expr) -> Level {
    match &e.kind {
        ExprKind::NamedExpr { .. } => TUPLE,
        ExprKind::Tuple { elts, .. } if !elts.is_empty() => TUPLE,
        ExprKind::Lambda { .. } | ExprKind::IfExp { .. } => TEST,
        ExprKind::BoolOp { op: BoolOp::Or, .. } => OR,
        ExprKind::BoolOp { op: BoolOp::And, .. } => AND,
        ExprKind::Compare { .. } => CMP,
        ExprKind::BinOp { op, .. } => binary_operator(*op).1,
        ExprKind::UnaryOp { op, .. } => unary_operator(*op).1,
        ExprKind::Await { .. } => AWAIT,
        _ => ATOM,
    }
}

struct Unparser(StrWriter);

impl Unparser {
    fn write(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    fn text(&mut self, text: &Text) -> &mut Self {
        text.code_points().for_each(|code| self.0.push(code));
        self
    }

    fn end(&mut self, text: &str) -> PyResult<()> {
        self.write(text);
        Ok(())
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> PyResult<()>,
    ) -> PyResult<&mut Self> {
        for (index, item) in items.into_iter().enumerate() {
            write(self.write(if index > 0 { separator } else { "" }), item)?;
        }
        Ok(self)
    }

    fn items(&mut self, items: &[Expr]) -> PyResult<&mut Self> {
        self.separated(", ", items, |out, item| out.expr(item, TEST))
    }

    /// As [`expr`](Self::expr), for one that more text follows.
    fn operand(&mut self, e: &Expr, level: Level) -> PyResult<&mut Self> {
        self.expr(e, level)?;
        Ok(self)
    }

    /// Writes an expression, in parentheses if it binds less tightly than `level`.
    fn expr(&mut self, e: &Expr, level: Level) -> PyResult<()> {
        check_depth()?;
        let own = precedence_of(e);
        let (open, close) = if level > own { ("(", ")") } else { ("", "") };
        self.write(open).bare_expr(e, own)?;
        self.end(close)
    }

    /// CPython: Python/ast_unparse.c:934 append_ast_expr
    fn bare_expr(&mut self, e: &Expr, own: Level) -> PyResult<()> {
        use ExprKind::*;

        match &e.kind {
            BoolOp { values, .. } => {
                let op = if own == AND { " and " } else { " or " };
                self.separated(op, values, |out, value| out.expr(value, own + 1))?.end("")
            }
            BinOp { left, op, right } => {
                let (on_left, on_right) =
                    if own == POWER { (own + 1, own) } else { (own, own + 1) };
                self.operand(left, on_left)?.write(binary_operator(*op).0).expr(right, on_right)
            }
            UnaryOp { op, operand } => self.write(unary_operator(*op).0).expr(operand, own),
            Lambda { args, body } => self.lambda_head(args)?.write(": ").expr(body, TEST),
            IfExp { test, body, orelse } => {
                self.operand(body, OR)?.write(" if ").operand(test, OR)?;
                self.write(" else ").expr(orelse, TEST)
            }
            Dict { keys, values } => {
                self.write("{").separated(", ", keys.iter().zip(values), Self::dict_item)?.end("}")
            }
            Set { elts } => self.write("{").items(elts)?.end("}"),
            List { elts, .. } => self.write("[").items(elts)?.end("]"),
            Tuple { elts, .. } if elts.is_empty() => self.end("()"),
            Tuple { elts, .. } => self.items(elts)?.end(if elts.len() == 1 { "," } else { "" }),
            GeneratorExp { elt, generators } => self.write("(").clauses(elt, generators)?.end(")"),
            ListComp { elt, generators } => self.write("[").clauses(elt, generators)?.end("]"),
            SetComp { elt, generators } => self.write("{").clauses(elt, generators)?.end("}"),
            DictComp { key, value, generators } => {
                self.write("{").operand(key, TEST)?.write(": ").clauses(value, generators)?.end("}")
            }
            Yield { value: None } => self.end("(yield)"),
            Yield { value: Some(value) } => self.write("(yield ").operand(value, TEST)?.end(")"),
            YieldFrom { value } => self.write("(yield from ").operand(value, TEST)?.end(")"),
            Await { value } => self.write("await ").expr(value, ATOM),
            Compare { left, ops, comparators } => self.compare(left, ops, comparators),
            Call { func, args, keywords } => self.operand(func, ATOM)?.arguments(args, keywords),
            Constant { value, kind } => self.constant(value, kind.as_ref()),
            JoinedStr { .. }
            | TemplateStr { .. }
            | FormattedValue { .. }
            | Interpolation { .. } => self.fstring_element(e, false),
            Attribute { value, attr, .. } => self.attribute_owner(value)?.text(attr).end(""),
            Subscript { value, slice, .. } => {
                self.operand(value, ATOM)?.write("[").operand(slice, TUPLE)?.end("]")
            }
            Starred { value, .. } => self.write("*").expr(value, BIT_OR),
            Slice { lower, upper, step } => {
                self.optional("", lower.as_deref())?.write(":").optional("", upper.as_deref())?;
                self.optional(":", step.as_deref())?.end("")
            }
            Name { id, .. } => self.text(id).end(""),
            NamedExpr { target, value } => {
                self.operand(target, ATOM)?.write(" := ").expr(value, ATOM)
            }
        }
    }

    fn optional(&mut self, prefix: &str, e: Option<&Expr>) -> PyResult<&mut Self> {
        match e {
            Some(e) => self.write(prefix).operand(e, TEST),
            None => Ok(self),
        }
    }

    /// CPython: Python/ast_unparse.c:327 append_ast_dict
    fn dict_item(&mut self, (key, value): (&Option<Expr>, &Expr)) -> PyResult<()> {
        match key {
            Some(key) => self.operand(key, TEST)?.write(": ").expr(value, TEST),
            None => self.write("**").expr(value, BIT_OR),
        }
    }

    /// CPython: Python/ast_unparse.c:406 append_ast_comprehension
    fn clauses(&mut self, element: &Expr, generators: &[Comprehension]) -> PyResult<&mut Self> {
        self.expr(element, TEST)?;
        for Comprehension { target, iter, ifs, is_async } in generators {
            self.write(if *is_async != 0 { " async for " } else { " for " });
            self.operand(target, TUPLE)?.write(" in ").expr(iter, OR)?;
            ifs.iter().try_for_each(|test| self.write(" if ").expr(test, OR))?;
        }
        Ok(self)
    }

    /// CPython: Python/ast_unparse.c:475 append_ast_compare
    fn compare(&mut self, left: &Expr, ops: &[CmpOp], comparators: &[Expr]) -> PyResult<()> {
        self.expr(left, CMP + 1)?;
        let mut links = ops.iter().zip(comparators);
        links.try_for_each(|(&op, right)| self.write(comparison_operator(op)).expr(right, CMP + 1))
    }

    /// CPython: Python/ast_unparse.c:557 append_ast_call
    fn arguments(&mut self, args: &[Expr], keywords: &[Keyword]) -> PyResult<()> {
        if let ([only @ Expr { kind: ExprKind::GeneratorExp { .. }, .. }], []) = (args, keywords) {
            return self.expr(only, TEST);
        }
        self.write("(").items(args)?;
        self.write(if args.is_empty() || keywords.is_empty() { "" } else { ", " });
        let keyword = |out: &mut Self, keyword: &Keyword| match &keyword.arg {
            Some(name) => out.text(name).write("=").expr(&keyword.value, TEST),
            None => out.write("**").expr(&keyword.value, TEST),
        };
        self.separated(", ", keywords, keyword)?.end(")")
    }

    /// CPython: Python/ast_unparse.c:234 append_ast_args
    fn lambda_head(&mut self, args: &Arguments) -> PyResult<&mut Self> {
        let positional_count = args.posonlyargs.len() + args.args.len();
        let required = positional_count.saturating_sub(args.defaults.len());
        let defaults = std::iter::repeat_n(None, required).chain(args.defaults.iter().map(Some));

        // Each has a prefix, a name and a default, but `/` and `*` have only the first.
        let positional = args.posonlyargs.iter().chain(&args.args).zip(defaults);
        let mut parameters: Vec<(&str, Option<&Arg>, Option<&Expr>)> =
            positional.map(|(arg, default)| ("", Some(arg), default)).collect();
        if !args.posonlyargs.is_empty() {
            parameters.insert(args.posonlyargs.len(), ("/", None, None));
        }
        if args.vararg.is_some() || !args.kwonlyargs.is_empty() {
            parameters.push(("*", args.vararg.as_ref(), None));
        }
        let keyword_only = args.kwonlyargs.iter().zip(&args.kw_defaults);
        parameters.extend(keyword_only.map(|(arg, default)| ("", Some(arg), default.as_ref())));
        parameters.extend(args.kwarg.as_ref().map(|arg| ("**", Some(arg), None)));

        self.write(if positional_count > 0 { "lambda " } else { "lambda" });
        self.separated(", ", parameters, |out, (prefix, arg, default)| {
            out.write(prefix);
            if let Some(arg) = arg {
                out.text(&arg.arg).optional(": ", arg.annotation.as_deref())?;
            }
            out.optional("=", default)?.end("")
        })
    }

    /// A space keeps the dot from joining an integer.
    ///
    /// CPython: Python/ast_unparse.c:836 append_ast_attribute
    fn attribute_owner(&mut self, owner: &Expr) -> PyResult<&mut Self> {
        let is_int = matches!(owner.kind, ExprKind::Constant { value: Constant::Int(_), .. });
        Ok(self.operand(owner, ATOM)?.write(if is_int { " ." } else { "." }))
    }

    fn constant(&mut self, value: &Constant, prefix: Option<&Text>) -> PyResult<()> {
        if let Constant::Ellipsis = value {
            return self.end("...");
        }
        if let Some(prefix) = prefix {
            self.text(prefix);
        }
        self.object(&constant_to_object(value))
    }

    /// CPython: Python/ast_unparse.c:815 append_ast_constant
    fn object(&mut self, value: &Object) -> PyResult<()> {
        if let Some(tuple) = value.downcast_exact::<Tuple>() {
            check_depth()?;
            self.write("(").separated(", ", tuple.iter(), Self::object)?;
            return self.end(if tuple.len() == 1 { ",)" } else { ")" });
        }

        // CPython: Python/ast_unparse.c:87 append_repr
        let mut repr = value.repr()?;
        if value.is_exact::<Float>() || value.is_exact::<Complex>() {
            // Infinity has no literal, but this one overflows to it.
            repr = repr.replace(id!(inf), id!("1e309"), -1)?;
        }
        self.0.push_string(&repr);
        Ok(())
    }

    /// CPython: Python/ast_unparse.c:621 append_fstring_element
    fn fstring_element(&mut self, e: &Expr, is_format_spec: bool) -> PyResult<()> {
        check_depth()?;
        match &e.kind {
            // CPython: Python/ast_unparse.c:592 escape_braces
            ExprKind::Constant { value, .. } => {
                let text = string_of(value)?.replace(id!("{"), id!("{{"), -1)?;
                self.0.push_string(&text.replace(id!("}"), id!("}}"), -1)?);
                Ok(())
            }
            ExprKind::JoinedStr { values } if is_format_spec => {
                values.iter().try_for_each(|value| self.fstring_element(value, true))
            }
            ExprKind::JoinedStr { values } => self.write("f").quoted(values),
            ExprKind::TemplateStr { values } => self.write("t").quoted(values),
            ExprKind::FormattedValue { value, conversion, format_spec } => {
                let source = render(|out| out.expr(value, OR))?;
                self.field(&source, *conversion, format_spec.as_deref())
            }
            ExprKind::Interpolation { str, conversion, format_spec, .. } => {
                self.field(&string_of(str)?, *conversion, format_spec.as_deref())
            }
            _ => Err(error!(SystemError, "unknown expression kind inside f-string or t-string")),
        }
    }

    /// CPython: Python/ast_unparse.c:644 build_ftstring_body
    fn quoted(&mut self, values: &[Expr]) -> PyResult<()> {
        let body = render(|out| values.iter().try_for_each(|v| out.fstring_element(v, false)))?;
        self.object(body.as_object())
    }

    /// CPython: Python/ast_unparse.c:779 append_interpolation
    fn field(&mut self, source: &Str, conversion: i32, format_spec: Option<&Expr>) -> PyResult<()> {
        self.write(if source.starts_with("{") { "{ " } else { "{" }).0.push_string(source);
        match u8::try_from(conversion) {
            Ok(letter @ (b'a' | b'r' | b's')) => self.write("!").0.push(letter.into()),
            _ if conversion < 0 => {}
            _ => return Err(error!(SystemError, "unknown f-value conversion kind")),
        }
        if let Some(spec) = format_spec {
            self.write(":").fstring_element(spec, true)?;
        }
        self.end("}")
    }
}

fn string_of(constant: &Constant) -> PyResult<Ref<Str>> {
    match constant {
        Constant::Str(text) => Ok(text_to_str(text)),
        other => {
            Err(type_error!("must be str, not {:.100}", constant_to_object(other).type_name()))
        }
    }
}
