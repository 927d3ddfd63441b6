//! Functions, lambdas, classes and type aliases, with their type parameters.
//!
//! A generic definition is made inside a function of its own, which binds the type parameters and
//! is called at once.

use pyspec_parser::ast::{Arguments, Keyword, TextBuilder, TypeParam, TypeParamKind};

use super::*;
use crate::python::opcode::{FunctionAttribute, Intrinsic2};
use crate::python::symtable::alias_name;

/// The attributes of a function whose values are on the stack, the deepest first.
pub(super) type Attributes = smallvec::SmallVec<[FunctionAttribute; 4]>;

/// What every definition has.
#[derive(Clone, Copy)]
struct Definition<'a> {
    stmt: &'a Stmt,
    name: &'a Identifier,
    type_params: &'a [TypeParam],
    /// That of the first decorator, if there is one.
    firstlineno: i32,
}

fn arity(args: &Arguments) -> Arity {
    Arity {
        positional_only: args.posonlyargs.len(),
        positional: args.args.len(),
        keyword_only: args.kwonlyargs.len(),
    }
}

impl<'a> Compiler<'a> {
    /// Decorators are evaluated first, and applied from the last.
    pub(super) fn codegen_definition(&mut self, stmt: &'a Stmt) -> PyResult<()> {
        use StmtKind::*;

        let (name, decorators, type_params) = match &stmt.kind {
            FunctionDef { name, decorator_list, type_params, .. }
            | AsyncFunctionDef { name, decorator_list, type_params, .. }
            | ClassDef { name, decorator_list, type_params, .. } => {
                (name, &decorator_list[..], type_params)
            }
            TypeAlias { name, type_params, .. } => (alias_name(name)?, &[][..], type_params),
            _ => return Err(PyErr::bad_internal_call()),
        };
        let firstlineno = decorators.first().map_or(stmt.loc, |first| first.loc).lineno;
        let def = Definition { stmt, name, type_params, firstlineno };

        // CPython: Python/codegen.c:963 codegen_decorators
        self.visit_exprs(decorators)?;
        match &stmt.kind {
            FunctionDef { args, returns, body, .. }
            | AsyncFunctionDef { args, returns, body, .. } => {
                self.codegen_function(def, args, returns.as_deref(), body)?;
            }
            ClassDef { bases, keywords, body, .. } => {
                self.codegen_class(def, bases, keywords, body)?
            }
            TypeAlias { value, .. } => self.codegen_typealias(def, value)?,
            _ => {}
        }
        // CPython: Python/codegen.c:976 codegen_apply_decorators
        for decorator in decorators.iter().rev() {
            self.emit_arg(decorator.loc, CALL, 0);
        }
        self.nameop(stmt.loc, name, Store);
        Ok(())
    }

    /// `attributes -- function`
    ///
    /// CPython: Python/codegen.c:923 codegen_make_closure
    pub(super) fn make_closure(
        &mut self,
        loc: Location,
        Closure { code, freevars }: Closure,
        attributes: &[FunctionAttribute],
    ) -> PyResult<()> {
        let closure = (!freevars.is_empty()).then_some(&FunctionAttribute::Closure);
        if closure.is_some() {
            for name in &freevars {
                self.emit_arg(loc, LOAD_CLOSURE, self.lookup_closure_cell(name)?);
            }
            self.emit_arg(loc, BUILD_TUPLE, freevars.len());
        }
        self.load_const(loc, code)?;
        self.emit(loc, MAKE_FUNCTION);
        for &attribute in attributes.iter().chain(closure).rev() {
            self.emit_arg(loc, SET_FUNCTION_ATTRIBUTE, attribute);
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:1155 codegen_default_arguments
    fn codegen_defaults(&mut self, loc: Location, args: &'a Arguments) -> PyResult<Attributes> {
        let mut attributes = Attributes::new();
        if !args.defaults.is_empty() {
            self.visit_exprs(&args.defaults)?;
            self.emit_arg(loc, BUILD_TUPLE, args.defaults.len());
            attributes.push(FunctionAttribute::Defaults);
        }

        // CPython: Python/codegen.c:990 codegen_kwonlydefaults
        let mut count = 0;
        for (arg, default) in args.kwonlyargs.iter().zip(&args.kw_defaults) {
            let Some(default) = default else { continue };
            self.load_const(loc, name_object(&self.maybe_mangle(&arg.arg)))?;
            self.visit_expr(default)?;
            count += 1;
        }
        if count > 0 {
            self.emit_arg(loc, BUILD_MAP, count);
            attributes.push(FunctionAttribute::Kwdefaults);
        }
        Ok(attributes)
    }

    /// Defaults are evaluated outside the scope of the type parameters, and passed into it.
    ///
    /// CPython: Python/codegen.c:1390 codegen_function
    fn codegen_function(
        &mut self,
        def: Definition<'a>,
        args: &'a Arguments,
        returns: Option<&'a Expr>,
        body: &'a [Stmt],
    ) -> PyResult<()> {
        let loc = def.stmt.loc;
        let is_generic = !def.type_params.is_empty();
        let mut attributes = self.codegen_defaults(loc, args)?;
        let passed = attributes.len();
        if is_generic {
            self.emit_rotate(loc, passed);
            self.enter_type_params_scope(def, passed)?;
            self.codegen_type_params(def.type_params)?;
            (0..passed).for_each(|index| self.emit_arg(loc, LOAD_FAST, index));
        }

        attributes.extend(self.codegen_function_annotations(def.stmt, args, returns)?);
        let function = self.codegen_function_body(def, args, body)?;
        self.make_closure(loc, function, &attributes)?;

        if is_generic {
            self.emit_arg(loc, SWAP, 2);
            self.emit_arg(loc, CALL_INTRINSIC_2, Intrinsic2::SetFunctionTypeParams);
            self.call_type_params_scope(loc, passed)?;
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:1311 codegen_function_body
    fn codegen_function_body(
        &mut self,
        def: Definition<'a>,
        args: &Arguments,
        mut body: &'a [Stmt],
    ) -> PyResult<Closure> {
        let kind = match def.stmt.kind {
            StmtKind::AsyncFunctionDef { .. } => UnitKind::AsyncFunction,
            _ => UnitKind::Function,
        };
        let entry = self.symtable.lookup(BlockKey::Body(def.stmt))?;
        self.enter_scope(def.name, kind, entry, def.firstlineno, arity(args));
        if let Some((doc, _)) = docstring(body) {
            self.add_const(clean_doc(doc)?.into())?;
            body = &body[1..];
        }
        if self.entry().is_generator || self.entry().is_coroutine {
            self.in_fblock(NO_LOCATION, FBlock::StopIteration, |c| c.visit_stmts(body))?;
            self.wrap_in_stopiteration_handler()?;
        } else {
            self.visit_stmts(body)?;
        }
        self.exit_scope_returning_none()
    }

    /// CPython: Python/codegen.c:1999 codegen_lambda
    pub(super) fn codegen_lambda(
        &mut self,
        e: &'a Expr,
        args: &'a Arguments,
        body: &'a Expr,
    ) -> PyResult<()> {
        let attributes = self.codegen_defaults(e.loc, args)?;
        let entry = self.symtable.lookup(BlockKey::Expr(e))?;
        self.enter_scope(&"<lambda>".into(), UnitKind::Lambda, entry, e.loc.lineno, arity(args));
        self.visit_expr(body)?;
        let function = if self.entry().is_generator {
            self.exit_scope()?
        } else {
            self.emit(body.loc, RETURN_VALUE);
            self.exit_scope_returning_none()?
        };
        self.make_closure(e.loc, function, &attributes)
    }

    /// A generic class gets `Generic[…]` as its last base.
    ///
    /// CPython: Python/codegen.c:1623 codegen_class
    fn codegen_class(
        &mut self,
        def: Definition<'a>,
        bases: &'a [Expr],
        keywords: &'a [Keyword],
        body: &'a [Stmt],
    ) -> PyResult<()> {
        let loc = def.stmt.loc;
        let is_generic = !def.type_params.is_empty();
        if is_generic {
            self.enter_type_params_scope(def, 0)?;
            self.unit.private = Some(def.name.clone());
            self.codegen_type_params(def.type_params)?;
            self.nameop(loc, &".type_params".into(), Store);
        }

        let class_body = self.codegen_class_body(def, body)?;
        self.emit(loc, LOAD_BUILD_CLASS);
        self.emit(loc, PUSH_NULL);
        self.make_closure(loc, class_body, &[])?;
        self.load_const(loc, name_object(def.name))?;
        if !is_generic {
            return self.call_helper(loc, 2, bases, None, keywords);
        }

        let generic_base = ".generic_base".into();
        self.nameop(loc, &".type_params".into(), Load);
        self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::SubscriptGeneric);
        self.nameop(loc, &generic_base, Store);
        self.call_helper(loc, 2, bases, Some(&generic_base), keywords)?;
        self.call_type_params_scope(loc, 0)
    }

    /// The function that fills the namespace of a class. It returns the cell for `__class__`,
    /// or `None`.
    ///
    /// CPython: Python/codegen.c:1515 codegen_class_body
    fn codegen_class_body(&mut self, def: Definition<'a>, body: &'a [Stmt]) -> PyResult<Closure> {
        let entry = self.symtable.lookup(BlockKey::Body(def.stmt))?;
        self.enter_scope(def.name, UnitKind::Class, entry, def.firstlineno, Arity::default());
        self.unit.private = Some(def.name.clone());
        let loc = line_location(def.firstlineno, 0);

        self.nameop(loc, &"__name__".into(), Load);
        self.nameop(loc, &"__module__".into(), Store);
        self.load_const(loc, self.unit.metadata.qualname.clone())?;
        self.nameop(loc, &"__qualname__".into(), Store);
        self.load_const(loc, def.firstlineno)?;
        self.nameop(loc, &"__firstlineno__".into(), Store);
        if !def.type_params.is_empty() {
            // CPython: Python/codegen.c:1505 codegen_set_type_params_in_class
            self.nameop(loc, &".type_params".into(), Load);
            self.nameop(loc, &"__type_params__".into(), Store);
        }
        if self.entry().needs_classdict {
            self.emit(loc, LOAD_LOCALS);
            self.emit_name(loc, STORE_DEREF, Table::Cellvars, &"__classdict__".into());
        }
        if self.entry().has_conditional_annotations {
            self.emit_arg(loc, BUILD_SET, 0);
            self.emit_name(
                loc,
                STORE_DEREF,
                Table::Cellvars,
                &"__conditional_annotations__".into(),
            );
        }

        self.codegen_body(loc, body)?;

        self.load_const(NO_LOCATION, names_tuple(&self.unit.static_attributes))?;
        self.nameop(NO_LOCATION, &"__static_attributes__".into(), Store);
        if self.entry().needs_classdict {
            self.emit_name(NO_LOCATION, LOAD_CLOSURE, Table::Cellvars, &"__classdict__".into());
            self.nameop(NO_LOCATION, &"__classdictcell__".into(), Store);
        }
        if self.entry().needs_class_closure {
            self.emit_name(NO_LOCATION, LOAD_CLOSURE, Table::Cellvars, &"__class__".into());
            self.emit_arg(NO_LOCATION, COPY, 1);
            self.nameop(NO_LOCATION, &"__classcell__".into(), Store);
        } else {
            self.load_const(NO_LOCATION, ())?;
        }
        self.emit(NO_LOCATION, RETURN_VALUE);
        self.exit_scope_returning_none()
    }

    /// CPython: Python/codegen.c:1727 codegen_typealias
    fn codegen_typealias(&mut self, def: Definition<'a>, value: &'a Expr) -> PyResult<()> {
        let loc = def.stmt.loc;
        let is_generic = !def.type_params.is_empty();
        if is_generic {
            self.enter_type_params_scope(def, 0)?;
            self.load_const(loc, name_object(def.name))?;
            self.codegen_type_params(def.type_params)?;
        } else {
            self.load_const(loc, name_object(def.name))?;
            self.load_const(loc, ())?;
        }

        // CPython: Python/codegen.c:1700 codegen_typealias_body
        self.enter_evaluator_scope(loc, BlockKey::Body(def.stmt), def.name)?;
        self.visit_expr(value)?;
        self.emit(loc, RETURN_VALUE);
        let evaluator = self.exit_scope()?;
        self.make_closure(loc, evaluator, &[FunctionAttribute::Defaults])?;
        self.emit_arg(loc, BUILD_TUPLE, 3);
        self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::Typealias);

        if is_generic { self.call_type_params_scope(loc, 0) } else { Ok(()) }
    }

    fn enter_type_params_scope(&mut self, def: Definition<'a>, argcount: usize) -> PyResult<()> {
        let mut name = TextBuilder::default();
        name.push_str("<generic parameters of ");
        name.push_text(def.name);
        name.push_str(">");
        let (name, arity) = (Identifier::new(name.finish()), Arity::positional(argcount));
        let entry = self.symtable.lookup(BlockKey::TypeParams(def.stmt))?;
        self.enter_scope(&name, UnitKind::Annotations, entry, def.firstlineno, arity);
        Ok(())
    }

    /// Ends the scope of type parameters, and calls it: `arguments -- definition`
    fn call_type_params_scope(&mut self, loc: Location, argcount: usize) -> PyResult<()> {
        let scope = self.exit_scope()?;
        self.make_closure(loc, scope, &[])?;
        if argcount > 0 {
            // The first argument stands in the place of `self`.
            self.emit_arg(loc, SWAP, argcount + 1);
            self.emit_arg(loc, CALL, argcount - 1);
        } else {
            self.emit(loc, PUSH_NULL);
            self.emit_arg(loc, CALL, 0);
        }
        Ok(())
    }

    /// Makes and binds each type parameter, and pushes a tuple of them.
    ///
    /// CPython: Python/codegen.c:1222 codegen_type_params
    fn codegen_type_params(&mut self, type_params: &'a [TypeParam]) -> PyResult<()> {
        use TypeParamKind::*;

        let mut seen_default = false;
        for &TypeParam { ref kind, loc } in type_params {
            let (TypeVar { name, default_value, .. }
            | TypeVarTuple { name, default_value }
            | ParamSpec { name, default_value }) = kind;

            self.load_const(loc, name_object(name))?;
            match kind {
                TypeVar { bound: Some(bound), .. } => {
                    self.codegen_bound_or_default(name, bound, false)?;
                    let intrinsic = match bound.kind {
                        ExprKind::Tuple { .. } => Intrinsic2::TypevarWithConstraints,
                        _ => Intrinsic2::TypevarWithBound,
                    };
                    self.emit_arg(loc, CALL_INTRINSIC_2, intrinsic);
                }
                TypeVar { .. } => self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::Typevar),
                TypeVarTuple { .. } => {
                    self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::Typevartuple)
                }
                ParamSpec { .. } => self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::Paramspec),
            }
            if let Some(default) = default_value {
                seen_default = true;
                self.codegen_bound_or_default(name, default, matches!(kind, TypeVarTuple { .. }))?;
                self.emit_arg(loc, CALL_INTRINSIC_2, Intrinsic2::SetTypeparamDefault);
            } else if seen_default {
                let message =
                    format!("non-default type parameter '{name}' follows default type parameter");
                return Err(self.error(loc, message));
            }
            self.emit_arg(loc, COPY, 1);
            self.nameop(loc, name, Store);
        }
        self.emit_arg(type_params[0].loc, BUILD_TUPLE, type_params.len());
        Ok(())
    }

    /// CPython: Python/codegen.c:1195 codegen_type_param_bound_or_default
    fn codegen_bound_or_default(
        &mut self,
        name: &Identifier,
        e: &'a Expr,
        allow_starred: bool,
    ) -> PyResult<()> {
        self.enter_evaluator_scope(e.loc, BlockKey::TypeVariable(e), name)?;
        if allow_starred {
            self.visit_maybe_starred(e.loc, e)?;
        } else {
            self.visit_expr(e)?;
        }
        self.emit(e.loc, RETURN_VALUE);
        let evaluator = self.exit_scope_returning_none()?;
        self.make_closure(e.loc, evaluator, &[FunctionAttribute::Defaults])
    }
}
