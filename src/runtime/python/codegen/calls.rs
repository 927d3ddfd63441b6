//! Calls, with the shortcuts for methods, for `super()`, and for `all`, `any` and `tuple`.

use pyspec_parser::ast::{CmpOp, Keyword};

use super::displays::{Collection, DictBuilder};
use super::expressions::attribute_location;
use super::*;
use crate::python::opcode::CommonConstant;
use crate::python::symtable::{Def, Symtable};

fn has_unpacking(args: &[Expr], keywords: &[Keyword]) -> bool {
    args.iter().any(is_starred) || keywords.iter().any(|keyword| keyword.arg.is_none())
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:4038 codegen_call
    pub(super) fn codegen_call(
        &mut self,
        loc: Location,
        func: &'a Expr,
        args: &'a [Expr],
        keywords: &'a [Keyword],
    ) -> PyResult<()> {
        self.validate_keywords(keywords)?;

        // CPython: Python/codegen.c:3944 maybe_optimize_method_call
        let operands = args.len() + keywords.len() + usize::from(!keywords.is_empty());
        if let ExprKind::Attribute { value: owner, attr, ctx: Load } = &func.kind
            && !self.is_import_originated(owner)
            && operands < STACK_USE_GUIDELINE
            && !has_unpacking(args, keywords)
        {
            self.load_attribute_of(func.loc, owner, attr, true)?;
            self.visit_exprs(args)?;
            let [names_loc, call_loc] =
                [func.loc, loc].map(|l| attribute_location(l, func.loc, attr));
            return self.finish_call(names_loc, call_loc, args.len(), keywords);
        }

        let [end] = self.new_labels();
        self.check_caller(func)?;
        self.visit_expr(func)?;
        if let ([only], []) = (args, keywords) {
            self.maybe_optimize_function_call(func, only, end)?;
        }
        self.emit(func.loc, PUSH_NULL);
        self.call_helper(loc, 0, args, None, keywords)?;
        self.use_label(end);
        Ok(())
    }

    /// CPython: Python/codegen.c:4019 codegen_validate_keywords
    fn validate_keywords(&self, keywords: &[Keyword]) -> PyResult<()> {
        if let Some((_, again)) = first_repeat(keywords.iter().map(|keyword| keyword.arg.as_ref()))
            && let Keyword { arg: Some(name), loc, .. } = &keywords[again]
        {
            return Err(self.error(*loc, format!("keyword argument repeated: {name}")));
        }
        Ok(())
    }

    /// An attribute of a module is no method.
    ///
    /// CPython: Python/codegen.c:3719 is_import_originated
    fn is_import_originated(&self, e: &Expr) -> bool {
        let ExprKind::Name { id, .. } = &e.kind else { return false };
        self.symtable[Symtable::TOP].symbol(id).flags.contains(Def::IMPORT)
    }

    /// Calls the callable that is beneath `pushed` arguments. The variable `injected` follows
    /// `args`.
    ///
    /// CPython: Python/codegen.c:4246 codegen_call_helper_impl
    pub(super) fn call_helper(
        &mut self,
        loc: Location,
        pushed: usize,
        args: &'a [Expr],
        injected: Option<&Identifier>,
        keywords: &'a [Keyword],
    ) -> PyResult<()> {
        self.validate_keywords(keywords)?;
        if args.len() + keywords.len() * 2 <= STACK_USE_GUIDELINE && !has_unpacking(args, keywords)
        {
            self.visit_exprs(args)?;
            injected.inspect(|name| self.nameop(loc, name, Load));
            let positional = pushed + args.len() + usize::from(injected.is_some());
            return self.finish_call(loc, loc, positional, keywords);
        }

        match args {
            [Expr { kind: ExprKind::Starred { value, .. }, .. }] if pushed == 0 => {
                self.visit_expr(value)?;
            }
            _ => self.starunpack(loc, Collection::Tuple, pushed, args, injected)?,
        }
        if keywords.is_empty() {
            self.emit(loc, PUSH_NULL);
        } else {
            self.codegen_keywords_dict(loc, keywords)?;
        }
        self.emit(loc, CALL_FUNCTION_EX);
        Ok(())
    }

    /// Pushes the keyword arguments after the positional ones, and calls.
    ///
    /// CPython: Python/codegen.c:4228 codegen_call_simple_kw_helper
    fn finish_call(
        &mut self,
        names_loc: Location,
        loc: Location,
        positional: usize,
        keywords: &'a [Keyword],
    ) -> PyResult<()> {
        if keywords.is_empty() {
            self.emit_arg(loc, CALL, positional);
            return Ok(());
        }
        self.visit_exprs(keywords.iter().map(|keyword| &keyword.value))?;
        self.load_const(names_loc, names_tuple(keywords.iter().flat_map(|keyword| &keyword.arg)))?;
        self.emit_arg(loc, CALL_KW, positional + keywords.len());
        Ok(())
    }

    /// CPython: Python/codegen.c:4199 codegen_subkwargs
    fn codegen_keywords_dict(&mut self, loc: Location, keywords: &'a [Keyword]) -> PyResult<()> {
        let mut dict = DictBuilder::new(loc, DICT_MERGE);
        for part in keywords.chunk_by(|a, b| a.arg.is_some() && b.arg.is_some()) {
            if let [Keyword { arg: None, value, .. }] = part {
                dict.unpack(self, value)?;
            } else {
                self.codegen_subdict(loc, NO_LOCATION, part, |c, keyword| {
                    c.load_const(loc, keyword.arg.as_ref().map(name_object))?;
                    c.visit_expr(&keyword.value)
                })?;
                dict.add_part(self);
            }
        }
        Ok(())
    }

    /// Loads `owner.attr`. If the owner is a call of the built-in `super`, no object is made.
    pub(super) fn load_attribute_of(
        &mut self,
        loc: Location,
        owner: &'a Expr,
        attr: &Identifier,
        is_method: bool,
    ) -> PyResult<()> {
        let name_loc = attribute_location(loc, loc, attr);
        match &owner.kind {
            ExprKind::Call { func, args, keywords }
                if keywords.is_empty()
                    && attr != "__class__"
                    && self.is_plain_super(func, args) =>
            {
                self.load_args_for_super(owner.loc, func, args)?;
                let flags = usize::from(!args.is_empty()) << 1 | usize::from(is_method);
                let index = self.name_index(attr);
                self.emit_arg(loc, LOAD_SUPER_ATTR, index << 2 | flags);
                self.emit(name_loc, NOP);
            }
            _ => {
                self.visit_expr(owner)?;
                self.load_attr(name_loc, attr, is_method);
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:3737 can_optimize_super_call
    fn is_plain_super(&self, func: &Expr, args: &[Expr]) -> bool {
        let ExprKind::Name { id, .. } = &func.kind else { return false };
        if id != "super"
            || self.entry().scope(id) != Some(Scope::GlobalImplicit)
            || self.symtable[Symtable::TOP].scope(id).is_some()
        {
            return false;
        }
        let Arity { positional_only, positional, .. } = self.unit.metadata.arity;
        match args {
            [] if positional_only + positional > 0 => {
                self.ref_type(&"__class__".into()) == Some(Scope::Free)
            }
            [_, _] => !args.iter().any(is_starred),
            _ => false,
        }
    }

    /// `-- super, class, self`
    ///
    /// CPython: Python/codegen.c:3792 load_args_for_super
    fn load_args_for_super(
        &mut self,
        loc: Location,
        func: &'a Expr,
        args: &'a [Expr],
    ) -> PyResult<()> {
        self.visit_expr(func)?;
        if args.is_empty() {
            let first_parameter = self.unit.metadata.varnames[0].clone();
            self.nameop(loc, &"__class__".into(), Load);
            self.nameop(loc, &first_parameter, Load);
        }
        self.visit_exprs(args)
    }

    /// Runs `all`, `any` or `tuple` of a generator expression as a loop, and goes to `end`, if at
    /// run time the callable on the stack is the built-in.
    ///
    /// CPython: Python/codegen.c:3850 maybe_optimize_function_call
    fn maybe_optimize_function_call(
        &mut self,
        func: &Expr,
        arg: &'a Expr,
        end: Label,
    ) -> PyResult<()> {
        // `all` and `any` go on for as long as the items have the truth that is their default.
        let (builtin, default) = match arg.kind {
            ExprKind::GeneratorExp { .. } if is_name(func, "all") => {
                (CommonConstant::BuiltinAll, Some(true))
            }
            ExprKind::GeneratorExp { .. } if is_name(func, "any") => {
                (CommonConstant::BuiltinAny, Some(false))
            }
            ExprKind::GeneratorExp { .. } if is_name(func, "tuple") => {
                (CommonConstant::BuiltinTuple, None)
            }
            _ => return Ok(()),
        };
        if self.symtable[self.symtable.lookup(BlockKey::Expr(arg))?].is_coroutine {
            return Ok(());
        }
        let loc = func.loc;
        let [next_item, exhausted, not_builtin] = self.new_labels();

        self.emit_arg(loc, COPY, 1);
        self.emit_arg(loc, LOAD_COMMON_CONSTANT, builtin);
        self.emit_compare(loc, CmpOp::Is);
        self.emit_jump(loc, POP_JUMP_IF_FALSE, not_builtin);
        self.emit(loc, POP_TOP);
        if default.is_none() {
            self.emit_arg(loc, BUILD_LIST, 0);
        }
        self.visit_expr(arg)?;

        self.use_label(next_item);
        self.emit_jump(loc, FOR_ITER, exhausted);
        if let Some(default) = default {
            self.pop_jump_if(loc, default, next_item);
            self.emit(NO_LOCATION, POP_ITER);
            self.load_const(loc, !default)?;
        } else {
            self.emit_arg(loc, LIST_APPEND, 2);
            self.emit_jump(loc, JUMP, next_item);
            self.emit(NO_LOCATION, POP_ITER);
        }
        self.emit_jump(loc, JUMP, end);

        self.use_label(exhausted);
        self.emit(NO_LOCATION, END_FOR);
        self.emit(NO_LOCATION, POP_ITER);
        match default {
            Some(default) => self.load_const(loc, default)?,
            None => self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::ListToTuple),
        }
        self.emit_jump(loc, JUMP, end);
        self.use_label(not_builtin);
        Ok(())
    }
}
