//! Builds `match` statements and their patterns.

use super::{Builder, Built, Rule, require};
use crate::action_helpers::binary_operator;
use crate::ast::ExprContext::Load;
use crate::ast::{Constant, Expr, ExprKind, MatchCase, Pattern, PatternKind, StmtKind, UnaryOp};
use crate::token::Kind;

impl Builder<'_> {
    pub(super) fn match_stmt(&mut self) -> Built<StmtKind> {
        let subject = self.star_expressions()?.into();
        self.skip(3);
        let cases = self.each(Rule::case_block, Self::case_block)?;
        self.skip(1);
        Ok(StmtKind::Match { subject, cases })
    }

    fn case_block(&mut self) -> Built<MatchCase> {
        self.skip(1);
        let (start, mut pattern) = (self.position, self.item_pattern()?);
        if self.eat(Kind::Comma) {
            pattern = self.sequence(vec![pattern])?.at(self.since(start));
        }
        Ok(MatchCase {
            pattern,
            guard: self.after(Kind::If, Self::boxed_expr)?,
            body: self.colon_block()?,
        })
    }

    /// A sequence of `patterns` and of those that follow.
    fn sequence(&mut self, mut patterns: Vec<Pattern>) -> Built<PatternKind> {
        while self.next_rule().is_some() {
            patterns.push(self.item_pattern()?);
            self.eat(Kind::Comma);
        }
        Ok(PatternKind::MatchSequence { patterns })
    }

    /// Enters a `pattern` or a `star_pattern`, and builds it.
    pub(super) fn item_pattern(&mut self) -> Built<Pattern> {
        let start = self.position;
        if self.enter_next() == Some(Rule::pattern) {
            return self.nested(Self::pattern);
        }
        self.skip(1);
        let name =
            Some(self.identifier()?).filter(|_| self.tokens[start + 1].kind != Kind::Underscore);
        Ok(PatternKind::MatchStar { name }.at(self.since(start)))
    }

    fn pattern(&mut self) -> Built<Pattern> {
        let (start, mut pattern) = (self.position, self.closed_pattern()?);
        if self.peek() == Kind::VBar {
            let mut patterns = vec![pattern];
            while self.eat(Kind::VBar) {
                patterns.push(self.closed_pattern()?);
            }
            pattern = PatternKind::MatchOr { patterns }.at(self.since(start));
        }
        Ok(match self.after(Kind::As, Self::identifier)? {
            None => pattern,
            name => {
                PatternKind::MatchAs { pattern: Some(pattern.into()), name }.at(self.since(start))
            }
        })
    }

    fn closed_pattern(&mut self) -> Built<Pattern> {
        let start = self.position;
        let kind = match self.enter_next() {
            Some(Rule::literal) => self.literal_pattern()?,
            Some(Rule::name_pattern) => self.name_pattern()?,
            Some(Rule::mapping_pattern) => self.mapping_pattern()?,
            Some(Rule::wildcard_pattern) => {
                self.skip(1);
                PatternKind::MatchAs { pattern: None, name: None }
            }
            _ => {
                self.skip(1);
                let mut first = self.next_rule().map(|_| self.item_pattern()).transpose()?;
                if let Some(group) = first.take_if(|_| self.eat(Kind::RPar)) {
                    return Ok(group);
                }
                self.eat(Kind::Comma);
                let sequence = self.sequence(Vec::from_iter(first))?;
                self.skip(1);
                sequence
            }
        };
        Ok(kind.at(self.since(start)))
    }

    fn literal_pattern(&mut self) -> Built<PatternKind> {
        let value = self.literal()?;
        Ok(match &value.kind {
            ExprKind::Constant {
                value: singleton @ (Constant::None | Constant::Bool(_)), ..
            } => PatternKind::MatchSingleton { value: singleton.clone() },
            _ => PatternKind::MatchValue { value: value.into() },
        })
    }

    fn literal(&mut self) -> Built<Expr> {
        let is_imaginary = |expr: &Expr| {
            matches!(expr.kind, ExprKind::Constant { value: Constant::Complex { .. }, .. })
        };
        let start = self.position;
        let is_negative = self.eat(Kind::Minus);
        let mut value = self.atom()?;
        let starts_with_real = !is_imaginary(&value);
        if is_negative {
            value = ExprKind::UnaryOp { op: UnaryOp::USub, operand: value.into() }
                .at(self.since(start));
        }
        if !matches!(self.peek(), Kind::Plus | Kind::Minus) {
            return Ok(value);
        }
        let (op, right) = (binary_operator(self.next_token().kind), self.atom()?);
        require(starts_with_real && is_imaginary(&right))?;
        Ok(ExprKind::BinOp { left: value.into(), op, right: right.into() }.at(self.since(start)))
    }

    fn name_or_attr(&mut self) -> Built<Expr> {
        let (start, mut value) = (self.position, self.name(Load)?);
        while let Some(attr) = self.after(Kind::Dot, Self::identifier)? {
            value =
                ExprKind::Attribute { value: value.into(), attr, ctx: Load }.at(self.since(start));
        }
        Ok(value)
    }

    fn name_pattern(&mut self) -> Built<PatternKind> {
        let value = self.name_or_attr()?;
        if self.eat(Kind::LPar) {
            return self.class_pattern(value);
        }
        Ok(match &value.kind {
            ExprKind::Name { id, .. } => {
                PatternKind::MatchAs { pattern: None, name: Some(id.clone()) }
            }
            _ => PatternKind::MatchValue { value: value.into() },
        })
    }

    fn class_pattern(&mut self, cls: Expr) -> Built<PatternKind> {
        let (mut patterns, mut kwd_attrs, mut kwd_patterns) = (Vec::new(), Vec::new(), Vec::new());
        while !self.eat(Kind::RPar) {
            if self.enter(Rule::keyword_pattern) {
                kwd_attrs.push(self.identifier()?);
                self.skip(1);
                kwd_patterns.push(self.item_pattern()?);
            } else {
                require(kwd_attrs.is_empty())?;
                patterns.push(self.item_pattern()?);
            }
            self.eat(Kind::Comma);
        }
        Ok(PatternKind::MatchClass { cls: cls.into(), patterns, kwd_attrs, kwd_patterns })
    }

    fn mapping_pattern(&mut self) -> Built<PatternKind> {
        self.skip(1);
        let entries = self.each(Rule::key_pattern, |this| {
            let key =
                if this.enter(Rule::literal) { this.literal()? } else { this.name_or_attr()? };
            this.skip(1);
            Ok((key, this.item_pattern()?))
        })?;
        let (keys, patterns) = entries.into_iter().unzip();
        let rest = self.after(Kind::DoubleStar, Self::identifier)?;
        self.eat(Kind::Comma);
        self.skip(1);
        Ok(PatternKind::MatchMapping { keys, patterns, rest })
    }
}
