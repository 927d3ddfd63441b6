//! Builds statements.

use super::{Builder, Built, Refusal, Rule, require};
use crate::action_helpers::{binary_operator, into_target};
use crate::ast::{
    Alias, ExceptHandler, ExceptHandlerKind, Expr, ExprContext, ExprKind, Identifier, Stmt,
    StmtKind, TextBuilder, WithItem,
};
use crate::token::Kind;

impl Builder<'_> {
    pub(super) fn statements(&mut self) -> Built<Vec<Stmt>> {
        self.body(|this| {
            while let Some(rule) = this.enter_next() {
                let statement = match rule {
                    Rule::simple_stmts => {
                        this.simple_stmts()?;
                        continue;
                    }
                    Rule::decorated => this.decorated()?,
                    _ => this.statement(rule)?,
                };
                this.open_bodies.push(statement);
            }
            Ok(())
        })
    }

    /// The statements that `build` adds, with no room to spare.
    fn body(&mut self, build: impl FnOnce(&mut Self) -> Built<()>) -> Built<Vec<Stmt>> {
        let start = self.open_bodies.len();
        build(self)?;
        Ok(self.open_bodies.split_off(start))
    }

    fn simple_stmts(&mut self) -> Built<()> {
        while let Some(rule) = self.enter_next() {
            let statement = self.statement(rule)?;
            self.open_bodies.push(statement);
            self.eat(Kind::Semi);
        }
        self.skip(1);
        Ok(())
    }

    fn block(&mut self) -> Built<Vec<Stmt>> {
        if self.enter(Rule::simple_stmts) {
            return self.body(Self::simple_stmts);
        }
        self.skip(2);
        let body = self.nested(Self::statements)?;
        self.skip(1);
        Ok(body)
    }

    pub(super) fn colon_block(&mut self) -> Built<Vec<Stmt>> {
        self.skip(1);
        self.block()
    }

    /// The block of an optional `else` or `finally` clause.
    fn clause(&mut self, keyword: Kind) -> Built<Vec<Stmt>> {
        Ok(self.after(keyword, Self::colon_block)?.unwrap_or_default())
    }

    fn statement(&mut self, rule: Rule) -> Built<Stmt> {
        let start = self.position;
        let is_async = self.eat(Kind::Async);
        // Every other statement starts with its keyword.
        if rule != Rule::expression_stmt {
            self.skip(1);
        }
        let kind = match rule {
            Rule::expression_stmt => self.expression_stmt(),
            Rule::return_stmt => {
                self.optional_star_expressions().map(|value| StmtKind::Return { value })
            }
            Rule::raise_stmt => self.raise_stmt(),
            Rule::pass_stmt => Ok(StmtKind::Pass),
            Rule::break_stmt => Ok(StmtKind::Break),
            Rule::continue_stmt => Ok(StmtKind::Continue),
            Rule::assert_stmt => self.assert_stmt(),
            Rule::del_stmt => self.del_stmt(),
            Rule::global_stmt => self.names().map(|names| StmtKind::Global { names }),
            Rule::nonlocal_stmt => self.names().map(|names| StmtKind::Nonlocal { names }),
            Rule::type_alias => self.type_alias(),
            Rule::import_name => self.import_name(),
            Rule::import_from => self.import_from(),
            Rule::if_stmt => self.if_stmt(),
            Rule::while_stmt => self.while_stmt(),
            Rule::for_stmt => self.for_stmt(is_async),
            Rule::with_stmt => self.with_stmt(is_async),
            Rule::try_stmt => self.try_stmt(),
            Rule::class_def => self.class_def(),
            Rule::function_def => self.function_def(is_async),
            Rule::match_stmt => self.match_stmt(),
            _ => unreachable!("{rule:?} is not a statement"),
        };
        Ok(kind?.at(self.since(start)))
    }

    fn expression_stmt(&mut self) -> Built<StmtKind> {
        let start = self.position;
        let first = self.star_expressions()?;
        match self.peek() {
            Kind::Newline | Kind::Semi => Ok(StmtKind::Expr { value: first.into() }),
            Kind::Equal => self.assignment(first),
            Kind::Colon => self.annotated_assignment(first, start),
            _ => Ok(StmtKind::AugAssign {
                target: single_target(first)?,
                op: binary_operator(self.next_token().kind),
                value: self.star_expressions()?.into(),
            }),
        }
    }

    fn assignment(&mut self, mut last: Expr) -> Built<StmtKind> {
        let mut targets = Vec::with_capacity(1);
        while self.eat(Kind::Equal) {
            targets.push(into_target(last, ExprContext::Store).ok_or(Refusal::Invalid)?);
            last = self.star_expressions()?;
        }
        Ok(StmtKind::Assign { targets, value: last.into(), type_comment: self.type_comment() })
    }

    fn annotated_assignment(&mut self, target: Expr, start: usize) -> Built<StmtKind> {
        let simple = i32::from(self.position == start + 1);
        require(!self.extends_enclosed_target(&target, start))?;
        self.skip(1);
        Ok(StmtKind::AnnAssign {
            target: single_target(target)?,
            annotation: self.boxed_expr()?,
            value: self.after(Kind::Equal, Self::star_expressions)?.map(Box::new),
            simple,
        })
    }

    /// Whether a target is like `(a).b`. CPython's grammar takes `(a)` for the target of an
    /// annotation, and does not go back when no colon follows.
    fn extends_enclosed_target(&self, target: &Expr, start: usize) -> bool {
        let [opening, rest @ .., _] = &self.tokens[start..self.position] else { return false };
        let closing = rest.iter().find(|token| token.level < opening.level);
        let (Kind::LPar, Some(closing)) = (opening.kind, closing) else { return false };
        let mut inner = target;
        while (inner.loc.end_lineno, inner.loc.end_col_offset)
            > (closing.loc.lineno, closing.loc.col_offset)
        {
            inner = match &inner.kind {
                ExprKind::Attribute { value, .. } | ExprKind::Subscript { value, .. } => value,
                ExprKind::Call { func, .. } => func,
                _ => return false,
            };
        }
        is_single_target(inner)
    }

    fn raise_stmt(&mut self) -> Built<StmtKind> {
        Ok(StmtKind::Raise {
            exc: self.optional_expr()?,
            cause: self.after(Kind::From, Self::boxed_expr)?,
        })
    }

    fn assert_stmt(&mut self) -> Built<StmtKind> {
        Ok(StmtKind::Assert {
            test: self.boxed_expr()?,
            msg: self.after(Kind::Comma, Self::boxed_expr)?,
        })
    }

    fn del_stmt(&mut self) -> Built<StmtKind> {
        Ok(StmtKind::Delete {
            targets: self.each(Rule::target, |this| this.target(ExprContext::Del))?,
        })
    }

    fn names(&mut self) -> Built<Vec<Identifier>> {
        let mut names = vec![self.identifier()?];
        while self.eat(Kind::Comma) {
            names.push(self.identifier()?);
        }
        Ok(names)
    }

    fn type_alias(&mut self) -> Built<StmtKind> {
        let name = self.name(ExprContext::Store)?.into();
        let type_params = self.type_params()?;
        self.skip(1);
        Ok(StmtKind::TypeAlias { name, type_params, value: self.boxed_expr()? })
    }

    fn import_name(&mut self) -> Built<StmtKind> {
        Ok(StmtKind::Import { names: self.each(Rule::dotted_alias, Self::alias)? })
    }

    /// CPython: Parser/action_helpers.c:1955 _PyPegen_checked_future_import
    fn import_from(&mut self) -> Built<StmtKind> {
        let mut level = 0_i32;
        while matches!(self.peek(), Kind::Dot | Kind::Ellipsis) {
            level = level.saturating_add(self.next_text().len() as i32);
        }
        let module = self.peek().is_name().then(|| self.dotted_name()).transpose()?;
        self.skip(1);
        self.eat(Kind::LPar);
        let names = match self.peek() {
            Kind::Star => {
                vec![Alias { name: "*".into(), asname: None, loc: self.next_token().loc }]
            }
            _ => self.each(Rule::alias, Self::alias)?,
        };
        self.eat(Kind::RPar);
        if level == 0 && module.as_ref().is_some_and(|module| module == "__future__") {
            self.barry_as_bdfl |= names.iter().any(|alias| alias.name == "barry_as_FLUFL");
        }
        Ok(StmtKind::ImportFrom { module, names, level: Some(level) })
    }

    fn alias(&mut self) -> Built<Alias> {
        let start = self.position;
        let (name, asname) = (self.dotted_name()?, self.after(Kind::As, Self::identifier)?);
        Ok(Alias { name, asname, loc: self.since(start) })
    }

    /// CPython: Parser/action_helpers.c:121 _PyPegen_join_names_with_dot
    fn dotted_name(&mut self) -> Built<Identifier> {
        let mut joined = TextBuilder::default();
        joined.push_text(&*self.identifier()?);
        while self.eat(Kind::Dot) {
            joined.push_str(".");
            joined.push_text(&*self.identifier()?);
        }
        Ok(Identifier::new(joined.finish()))
    }

    fn if_stmt(&mut self) -> Built<StmtKind> {
        let (test, body) = (self.boxed_expr()?, self.colon_block()?);
        let start = self.position;
        let orelse = match self.eat(Kind::Elif) {
            true => vec![self.nested(Self::if_stmt)?.at(self.since(start))],
            false => self.clause(Kind::Else)?,
        };
        Ok(StmtKind::If { test, body, orelse })
    }

    fn while_stmt(&mut self) -> Built<StmtKind> {
        let (test, body) = (self.boxed_expr()?, self.colon_block()?);
        Ok(StmtKind::While { test, body, orelse: self.clause(Kind::Else)? })
    }

    fn for_stmt(&mut self, is_async: bool) -> Built<StmtKind> {
        let target = self.targets()?.into();
        self.skip(1);
        let iter = self.star_expressions()?.into();
        self.skip(1);
        let (type_comment, body, orelse) =
            (self.type_comment(), self.block()?, self.clause(Kind::Else)?);
        Ok(match is_async {
            true => StmtKind::AsyncFor { target, iter, body, orelse, type_comment },
            false => StmtKind::For { target, iter, body, orelse, type_comment },
        })
    }

    fn with_stmt(&mut self, is_async: bool) -> Built<StmtKind> {
        if self.enter(Rule::enclosed_items) {
            self.skip(1);
        }
        let items = self.each(Rule::with_item, Self::with_item)?;
        self.eat(Kind::RPar);
        self.skip(1);
        let (type_comment, body) = (self.type_comment(), self.block()?);
        Ok(match is_async {
            true => StmtKind::AsyncWith { items, body, type_comment },
            false => StmtKind::With { items, body, type_comment },
        })
    }

    fn with_item(&mut self) -> Built<WithItem> {
        let context_expr = self.expr()?;
        let has_target = self.eat(Kind::As) && self.enter(Rule::target);
        let target = has_target.then(|| self.target(ExprContext::Store)).transpose()?;
        Ok(WithItem { context_expr, optional_vars: target.map(Box::new) })
    }

    fn try_stmt(&mut self) -> Built<StmtKind> {
        let body = self.colon_block()?;
        let is_star = self.next_rule() == Some(Rule::except_star_block);
        let rule = if is_star { Rule::except_star_block } else { Rule::except_block };
        let handlers = self.each(rule, Self::except_block)?;
        let (orelse, finalbody) = (self.clause(Kind::Else)?, self.clause(Kind::Finally)?);
        Ok(match is_star {
            true => StmtKind::TryStar { body, handlers, orelse, finalbody },
            false => StmtKind::Try { body, handlers, orelse, finalbody },
        })
    }

    fn except_block(&mut self) -> Built<ExceptHandler> {
        let start = self.position;
        self.skip(1);
        self.eat(Kind::Star);
        let kind = ExceptHandlerKind::ExceptHandler {
            r#type: self.optional_star_expressions()?,
            name: self.after(Kind::As, Self::identifier)?,
            body: self.colon_block()?,
        };
        Ok(kind.at(self.since(start)))
    }

    /// A definition starts at its keyword, after its decorators.
    ///
    /// CPython: Parser/action_helpers.c:737 _PyPegen_function_def_decorators
    fn decorated(&mut self) -> Built<Stmt> {
        let mut decorators = Vec::new();
        while self.eat(Kind::At) {
            decorators.push(self.expr()?);
            self.skip(1);
        }
        let rule = self.enter_next().expect("a definition follows its decorators");
        let mut definition = self.statement(rule)?;
        if let StmtKind::FunctionDef { decorator_list, .. }
        | StmtKind::AsyncFunctionDef { decorator_list, .. }
        | StmtKind::ClassDef { decorator_list, .. } = &mut definition.kind
        {
            *decorator_list = decorators;
        }
        Ok(definition)
    }

    fn class_def(&mut self) -> Built<StmtKind> {
        let (name, type_params) = (self.identifier()?, self.type_params()?);
        let (bases, keywords) = self.after(Kind::LPar, Self::arguments)?.unwrap_or_default();
        self.eat(Kind::RPar);
        let body = self.colon_block()?;
        Ok(StmtKind::ClassDef {
            name,
            bases,
            keywords,
            body,
            decorator_list: Vec::new(),
            type_params,
        })
    }

    fn function_def(&mut self, is_async: bool) -> Built<StmtKind> {
        let (name, type_params) = (self.identifier()?, self.type_params()?);
        self.skip(1);
        let args = self.parameters(Rule::parameter)?;
        self.skip(1);
        let returns = self.after(Kind::RArrow, Self::boxed_expr)?;
        self.skip(1);
        if self.enter(Rule::func_type_comment) {
            self.skip(1);
        }
        let (type_comment, body, decorator_list) = (self.type_comment(), self.block()?, Vec::new());
        Ok(match is_async {
            true => StmtKind::AsyncFunctionDef {
                name,
                args,
                body,
                decorator_list,
                returns,
                type_comment,
                type_params,
            },
            false => StmtKind::FunctionDef {
                name,
                args,
                body,
                decorator_list,
                returns,
                type_comment,
                type_params,
            },
        })
    }
}

fn is_single_target(expr: &Expr) -> bool {
    matches!(
        expr.kind,
        ExprKind::Name { .. } | ExprKind::Attribute { .. } | ExprKind::Subscript { .. }
    )
}

fn single_target(expr: Expr) -> Built<Box<Expr>> {
    require(is_single_target(&expr))?;
    into_target(expr, ExprContext::Store).map(Box::new).ok_or(Refusal::Invalid)
}
