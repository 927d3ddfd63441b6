//! Builds the parameters of functions and of types, and the arguments of calls.

use std::mem;

use super::{Builder, Built, Rule, require};
use crate::ast::{Arg, Arguments, Expr, Keyword, TypeParam, TypeParamKind};
use crate::token::Kind;

impl Builder<'_> {
    /// Sorts the matches of `rule` into their kinds, and checks their order.
    ///
    /// CPython: Parser/action_helpers.c:653 _PyPegen_make_arguments
    pub(super) fn parameters(&mut self, rule: Rule) -> Built<Box<Arguments>> {
        let mut all = Box::new(Arguments::EMPTY);
        let mut has_star = false;
        while self.enter(rule) {
            require(all.kwarg.is_none())?;
            if self.eat(Kind::Slash) {
                require(!has_star && all.posonlyargs.is_empty() && !all.args.is_empty())?;
                all.posonlyargs = mem::take(&mut all.args);
                self.eat(Kind::Comma);
            } else if self.eat(Kind::Star) {
                require(!mem::replace(&mut has_star, true))?;
                if self.peek().is_name() {
                    all.vararg = Some(self.parameter()?.0);
                }
                self.eat(Kind::Comma);
            } else if self.eat(Kind::DoubleStar) {
                all.kwarg = Some(self.parameter()?.0);
            } else if has_star {
                let (arg, default) = self.parameter()?;
                all.kwonlyargs.push(arg);
                all.kw_defaults.push(default);
            } else {
                let (arg, default) = self.parameter()?;
                require(default.is_some() || all.defaults.is_empty())?;
                all.args.push(arg);
                all.defaults.extend(default);
            }
        }
        require(!has_star || all.vararg.is_some() || !all.kwonlyargs.is_empty())?;
        Ok(all)
    }

    /// A named parameter and its default value. Its type comment follows its comma.
    fn parameter(&mut self) -> Built<(Arg, Option<Expr>)> {
        let start = self.position;
        let (arg, annotation, loc) = (self.identifier()?, self.annotation()?, self.since(start));
        let default = self.after(Kind::Equal, Self::expr)?;
        self.eat(Kind::Comma);
        Ok((Arg { arg, annotation, type_comment: self.type_comment(), loc }, default))
    }

    fn annotation(&mut self) -> Built<Option<Box<Expr>>> {
        if self.enter(Rule::annotation) || self.enter(Rule::star_annotation) {
            return self.after(Kind::Colon, Self::boxed_expr);
        }
        Ok(None)
    }

    pub(super) fn type_params(&mut self) -> Built<Vec<TypeParam>> {
        let params =
            self.after(Kind::LSqb, |this| this.each(Rule::type_param, Self::type_param))?;
        self.eat(Kind::RSqb);
        Ok(params.unwrap_or_default())
    }

    fn type_param(&mut self) -> Built<TypeParam> {
        let (start, first) = (self.position, self.peek());
        if !first.is_name() {
            self.skip(1);
        }
        let (name, bound) = (self.identifier()?, self.annotation()?);
        let default_value = self.after(Kind::Equal, Self::boxed_expr)?;
        let kind = match first {
            Kind::Star => TypeParamKind::TypeVarTuple { name, default_value },
            Kind::DoubleStar => TypeParamKind::ParamSpec { name, default_value },
            _ => TypeParamKind::TypeVar { name, bound, default_value },
        };
        Ok(kind.at(self.since(start)))
    }

    /// The positional and the keyword arguments. A `*` argument counts as positional, and may
    /// follow a keyword but not a `**`.
    ///
    /// CPython: Parser/action_helpers.c:1138 _PyPegen_collect_call_seqs
    pub(super) fn arguments(&mut self) -> Built<(Vec<Expr>, Vec<Keyword>)> {
        let (mut args, mut keywords) = (Vec::new(), Vec::new());
        let mut has_double_star = false;
        while let Some(rule) = self.next_rule().filter(|&rule| rule != Rule::for_if_clause) {
            if self.enter(Rule::keyword) {
                has_double_star |= self.peek() == Kind::DoubleStar;
                keywords.push(self.keyword()?);
            } else {
                require(
                    keywords.is_empty() || (rule == Rule::starred_expression && !has_double_star),
                )?;
                args.reserve_exact(if args.is_empty() { 2 } else { 0 });
                args.push(self.expr()?);
            }
            self.eat(Kind::Comma);
        }
        Ok((args, keywords))
    }

    fn keyword(&mut self) -> Built<Keyword> {
        let start = self.position;
        let arg = self.peek().is_name().then(|| self.identifier()).transpose()?;
        self.skip(1);
        Ok(Keyword { arg, value: self.expr()?, loc: self.since(start) })
    }
}
