//! Builds expressions.
//!
//! A node's position runs over all the tokens of its rule, so it takes in the parentheses around an
//! operand, although the operand's own position does not.

use super::{Builder, Built, Refusal, Rule, require};
use crate::action_helpers::{Precedence, binary_operator, into_target, parse_number};
use crate::ast::ExprContext::{Load, Store};
use crate::ast::{BoolOp, CmpOp, Comprehension, Constant, Expr, ExprContext, ExprKind, UnaryOp};
use crate::token::Kind;

/// Most lists of expressions have two.
fn starting_with(first: Expr) -> Vec<Expr> {
    let mut items = Vec::with_capacity(2);
    items.push(first);
    items
}

impl Builder<'_> {
    /// Whichever kind of single expression matched next.
    pub(super) fn expr(&mut self) -> Built<Expr> {
        let start = self.position;
        let kind = match self.enter_next() {
            Some(Rule::expression) if self.is_lone_name() => return self.name(Load),
            Some(Rule::expression) => return self.nested(Self::expression),
            Some(Rule::slice) => return self.slice(),
            Some(Rule::starred) => {
                self.skip(1);
                ExprKind::Starred { value: self.bitwise_or()?.into(), ctx: Load }
            }
            Some(Rule::starred_expression) => {
                self.skip(1);
                ExprKind::Starred { value: self.boxed_expr()?, ctx: Load }
            }
            Some(Rule::assignment_expression) => {
                let target = self.name(Store)?.into();
                self.skip(1);
                ExprKind::NamedExpr { target, value: self.boxed_expr()? }
            }
            Some(Rule::yield_expr) => {
                self.skip(1);
                match self.after(Kind::From, Self::boxed_expr)? {
                    Some(value) => ExprKind::YieldFrom { value },
                    None => ExprKind::Yield { value: self.optional_star_expressions()? },
                }
            }
            other => unreachable!("{other:?} is not an expression"),
        };
        Ok(kind.at(self.since(start)))
    }

    /// Whether the expression that comes next is just a name, as most are.
    fn is_lone_name(&self) -> bool {
        use Kind::*;

        let [name, next, ..] = &self.tokens[self.position..] else { return false };
        name.kind.is_name() && matches!(next.kind, Comma | RPar | RSqb | Newline | Equal | Colon)
    }

    pub(super) fn boxed_expr(&mut self) -> Built<Box<Expr>> {
        self.expr().map(Box::new)
    }

    pub(super) fn optional_expr(&mut self) -> Built<Option<Box<Expr>>> {
        self.next_rule().map(|_| self.boxed_expr()).transpose()
    }

    /// `first` and the expressions that follow it after commas.
    fn more_items(&mut self, first: Expr) -> Built<Vec<Expr>> {
        let mut items = starting_with(first);
        while self.eat(Kind::Comma) && self.next_rule().is_some() {
            items.push(self.expr()?);
        }
        Ok(items)
    }

    /// An expression, or a tuple without parentheses.
    pub(super) fn star_expressions(&mut self) -> Built<Expr> {
        let (start, first) = (self.position, self.expr()?);
        if self.peek() != Kind::Comma {
            return Ok(first);
        }
        Ok(ExprKind::Tuple { elts: self.more_items(first)?, ctx: Load }.at(self.since(start)))
    }

    pub(super) fn optional_star_expressions(&mut self) -> Built<Option<Box<Expr>>> {
        self.next_rule().map(|_| self.star_expressions().map(Box::new)).transpose()
    }

    pub(super) fn targets(&mut self) -> Built<Expr> {
        let start = self.position;
        let mut elts = self.each(Rule::target, |this| this.target(Store))?;
        if elts.len() == 1 && self.tokens[self.position - 1].kind != Kind::Comma {
            return Ok(elts.remove(0));
        }
        Ok(ExprKind::Tuple { elts, ctx: Store }.at(self.since(start)))
    }

    pub(super) fn target(&mut self, ctx: ExprContext) -> Built<Expr> {
        let start = self.position;
        let expr = match self.after(Kind::Star, Self::primary)? {
            Some(value) => ExprKind::Starred { value: value.into(), ctx }.at(self.since(start)),
            None => self.primary()?,
        };
        into_target(expr, ctx).ok_or(Refusal::Invalid)
    }

    fn expression(&mut self) -> Built<Expr> {
        let start = self.position;
        if self.enter(Rule::lambda) {
            self.skip(1);
            let args = self.parameters(Rule::lambda_parameter)?;
            self.skip(1);
            let body = self.nested(Self::expression)?.into();
            return Ok(ExprKind::Lambda { args, body }.at(self.since(start)));
        }
        let body = self.disjunction()?;
        let Some(test) = self.after(Kind::If, Self::disjunction)? else { return Ok(body) };
        self.skip(1);
        let orelse = self.nested(Self::expression)?.into();
        Ok(ExprKind::IfExp { test: test.into(), body: body.into(), orelse }.at(self.since(start)))
    }

    fn disjunction(&mut self) -> Built<Expr> {
        self.operation(Precedence::Or)
    }

    fn bitwise_or(&mut self) -> Built<Expr> {
        self.operation(Precedence::BitOr)
    }

    /// An operand, with the operators after it that bind at least as tightly as `loosest`.
    fn operation(&mut self, loosest: Precedence) -> Built<Expr> {
        let start = self.position;
        let mut left = self.operand()?;
        while let Some(precedence) = Precedence::of(self.peek()).filter(|&next| next >= loosest) {
            let kind = match precedence {
                Precedence::Or => self.boolean(left, Kind::Or, BoolOp::Or, Precedence::And)?,
                Precedence::And => {
                    self.boolean(left, Kind::And, BoolOp::And, Precedence::Comparison)?
                }
                Precedence::Comparison => self.comparison(left)?,
                _ => {
                    let op = binary_operator(self.next_token().kind);
                    let right =
                        self.nested(|this| this.operation(precedence.of_right_operand()))?;
                    ExprKind::BinOp { left: left.into(), op, right: right.into() }
                }
            };
            left = kind.at(self.since(start));
        }
        Ok(left)
    }

    /// A primary with its prefix operators.
    #[inline(always)]
    fn operand(&mut self) -> Built<Expr> {
        let start = self.position;
        let (op, loosest) = match self.peek() {
            Kind::Not => (UnaryOp::Not, Precedence::Comparison),
            Kind::Plus => (UnaryOp::UAdd, Precedence::Power),
            Kind::Minus => (UnaryOp::USub, Precedence::Power),
            Kind::Tilde => (UnaryOp::Invert, Precedence::Power),
            Kind::Await => {
                self.skip(1);
                return Ok(ExprKind::Await { value: self.primary()?.into() }.at(self.since(start)));
            }
            _ => return self.primary(),
        };
        self.skip(1);
        let operand = self.nested(|this| this.operation(loosest))?.into();
        Ok(ExprKind::UnaryOp { op, operand }.at(self.since(start)))
    }

    fn boolean(
        &mut self,
        first: Expr,
        keyword: Kind,
        op: BoolOp,
        operands: Precedence,
    ) -> Built<ExprKind> {
        let mut values = starting_with(first);
        while self.eat(keyword) {
            values.push(self.operation(operands)?);
        }
        Ok(ExprKind::BoolOp { op, values })
    }

    fn comparison(&mut self, left: Expr) -> Built<ExprKind> {
        let (mut ops, mut comparators) = (Vec::new(), Vec::with_capacity(1));
        while Precedence::of(self.peek()) == Some(Precedence::Comparison) {
            ops.push(self.compare_op()?);
            comparators.push(self.bitwise_or()?);
        }
        Ok(ExprKind::Compare { left: left.into(), ops, comparators })
    }

    fn compare_op(&mut self) -> Built<CmpOp> {
        let token = self.next_token();
        Ok(match token.kind {
            Kind::EqEqual => CmpOp::Eq,
            Kind::NotEqual => {
                require((self.tokenizer.text(token) == b"<>") == self.barry_as_bdfl)?;
                CmpOp::NotEq
            }
            Kind::Less => CmpOp::Lt,
            Kind::LessEqual => CmpOp::LtE,
            Kind::Greater => CmpOp::Gt,
            Kind::GreaterEqual => CmpOp::GtE,
            Kind::Is if self.eat(Kind::Not) => CmpOp::IsNot,
            Kind::Is => CmpOp::Is,
            Kind::Not if self.eat(Kind::In) => CmpOp::NotIn,
            _ => CmpOp::In,
        })
    }

    #[inline(always)]
    fn primary(&mut self) -> Built<Expr> {
        let start = self.position;
        let mut value = self.atom()?;
        loop {
            let kind = if self.eat(Kind::Dot) {
                ExprKind::Attribute { value: value.into(), attr: self.identifier()?, ctx: Load }
            } else if self.peek() == Kind::LPar {
                self.call(value)?
            } else if self.peek() == Kind::LSqb {
                ExprKind::Subscript {
                    value: value.into(),
                    slice: self.subscript()?.into(),
                    ctx: Load,
                }
            } else {
                return Ok(value);
            };
            value = kind.at(self.since(start));
        }
    }

    fn call(&mut self, func: Expr) -> Built<ExprKind> {
        let start = self.position;
        self.skip(1);
        let is_plain = !matches!(self.next_rule(), Some(Rule::keyword | Rule::starred_expression));
        let (mut args, keywords) = self.arguments()?;
        let generators = self.for_if_clauses()?;
        self.skip(1);
        if !generators.is_empty() {
            require(is_plain)?;
            // The generator expression shares the call's parentheses.
            let elt = args.remove(0).into();
            args.push(ExprKind::GeneratorExp { elt, generators }.at(self.since(start)));
        }
        Ok(ExprKind::Call { func: func.into(), args, keywords })
    }

    fn subscript(&mut self) -> Built<Expr> {
        self.skip(1);
        let mut index = self.star_expressions()?;
        if let ExprKind::Starred { .. } = index.kind {
            let loc = index.loc;
            index = ExprKind::Tuple { elts: vec![index], ctx: Load }.at(loc);
        }
        self.skip(1);
        Ok(index)
    }

    fn slice(&mut self) -> Built<Expr> {
        let start = self.position;
        let mut lower = self.next_rule().map(|_| self.expr()).transpose()?;
        if let Some(index) = lower.take_if(|_| self.peek() != Kind::Colon) {
            return Ok(index);
        }
        self.skip(1);
        let upper = self.optional_expr()?;
        let step = self.after(Kind::Colon, Self::optional_expr)?.flatten();
        Ok(ExprKind::Slice { lower: lower.map(Box::new), upper, step }.at(self.since(start)))
    }

    #[inline(always)]
    pub(super) fn name(&mut self, ctx: ExprContext) -> Built<Expr> {
        let loc = self.tokens[self.position].loc;
        Ok(ExprKind::Name { id: self.identifier()?, ctx }.at(loc))
    }

    #[inline(always)]
    pub(super) fn atom(&mut self) -> Built<Expr> {
        if self.peek().is_name() { self.name(Load) } else { self.literal_or_display() }
    }

    fn literal_or_display(&mut self) -> Built<Expr> {
        let start = self.position;
        let rule = match self.enter_next() {
            None => return self.constant(),
            Some(Rule::strings) => return self.strings(),
            Some(rule) => rule,
        };
        self.skip(1);
        let first = self.next_rule().map(|_| self.expr()).transpose()?;
        let kind = match (rule, first) {
            (Rule::parentheses, Some(group)) if self.eat(Kind::RPar) => return Ok(group),
            (Rule::braces, None) => self.dict(None)?,
            (Rule::braces, key) if self.eat(Kind::Colon) => self.dict(key)?,
            (_, Some(elt)) if self.next_rule() == Some(Rule::for_if_clause) => {
                let (elt, generators) = (elt.into(), self.for_if_clauses()?);
                match rule {
                    Rule::parentheses => ExprKind::GeneratorExp { elt, generators },
                    Rule::brackets => ExprKind::ListComp { elt, generators },
                    _ => ExprKind::SetComp { elt, generators },
                }
            }
            (_, first) => {
                let elts =
                    first.map(|first| self.more_items(first)).transpose()?.unwrap_or_default();
                match rule {
                    Rule::parentheses => ExprKind::Tuple { elts, ctx: Load },
                    Rule::brackets => ExprKind::List { elts, ctx: Load },
                    _ => ExprKind::Set { elts },
                }
            }
        };
        self.skip(1);
        Ok(kind.at(self.since(start)))
    }

    fn constant(&mut self) -> Built<Expr> {
        let token = self.next_token();
        let value = match token.kind {
            Kind::None => Constant::None,
            Kind::True => Constant::Bool(true),
            Kind::False => Constant::Bool(false),
            Kind::Ellipsis => Constant::Ellipsis,
            _ => parse_number(&*self.tokenizer.host, self.tokenizer.text(token))
                .map_err(|_| Refusal::Invalid)?,
        };
        Ok(ExprKind::Constant { value, kind: None }.at(token.loc))
    }

    /// A dict or its comprehension. If it starts with a key, that and its colon have been read.
    fn dict(&mut self, first_key: Option<Expr>) -> Built<ExprKind> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        if let Some(key) = first_key {
            let value = self.expr()?;
            let generators = self.for_if_clauses()?;
            if !generators.is_empty() {
                return Ok(ExprKind::DictComp { key: key.into(), value: value.into(), generators });
            }
            keys.push(Some(key));
            values.push(value);
            self.eat(Kind::Comma);
        }
        while self.peek() != Kind::RBrace {
            let key = self.next_rule().map(|_| self.expr()).transpose()?;
            self.skip(1);
            values.push(if key.is_some() { self.expr()? } else { self.bitwise_or()? });
            keys.push(key);
            self.eat(Kind::Comma);
        }
        Ok(ExprKind::Dict { keys, values })
    }

    fn for_if_clauses(&mut self) -> Built<Vec<Comprehension>> {
        self.each(Rule::for_if_clause, |this| {
            let is_async = this.eat(Kind::Async).into();
            this.skip(1);
            let target = this.targets()?;
            this.skip(1);
            let (iter, mut ifs) = (this.disjunction()?, Vec::new());
            while this.eat(Kind::If) {
                ifs.push(this.disjunction()?);
            }
            Ok(Comprehension { target, iter, ifs, is_async })
        })
    }
}
