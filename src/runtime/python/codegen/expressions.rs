//! Operators, conditions, attributes and subscripts.

use pyspec_parser::ast::{BoolOp, CmpOp, UnaryOp};

use super::comprehensions::Element;
use super::displays::Collection;
use super::emit::Awaited;
use super::*;
use crate::objects::sliceobject::Slice;

/// The lower and upper bound of a slice.
type Bounds<'a> = [Option<&'a Expr>; 2];

impl<'a> Compiler<'a> {
    pub(super) fn visit_exprs(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
    ) -> PyResult<()> {
        for e in exprs {
            self.visit_expr(e)?;
        }
        Ok(())
    }

    /// Pushes the value of an expression or, for a target, pops a value into it or deletes it.
    ///
    /// CPython: Python/codegen.c:5175 codegen_visit_expr
    pub(super) fn visit_expr(&mut self, e: &'a Expr) -> PyResult<()> {
        use ExprKind::*;

        check_depth()?;
        let loc = e.loc;
        match &e.kind {
            Name { id, ctx } => {
                self.nameop(loc, id, *ctx);
                Ok(())
            }
            Constant { value, .. } => self.load_const(loc, constant_to_object(value)),
            NamedExpr { target, value } => self.codegen_named_expr(loc, target, value),
            BoolOp { op, values } => self.codegen_boolop(loc, *op, values),
            BinOp { left, op, right } => {
                self.visit_exprs([&**left, right]).map(|()| self.emit_binary(loc, *op, false))
            }
            UnaryOp { op, operand } => self.codegen_unaryop(loc, *op, operand),
            Lambda { args, body } => self.codegen_lambda(e, args, body),
            IfExp { test, body, orelse } => self.codegen_ifexp(test, body, orelse),
            Compare { left, ops, comparators } => self.codegen_compare(loc, left, ops, comparators),
            Call { func, args, keywords } => self.codegen_call(loc, func, args, keywords),
            Dict { keys, values } => self.codegen_dict(loc, keys, values),
            Set { elts } => self.starunpack(loc, Collection::Set, 0, elts, None),
            List { elts, ctx: Load } => self.starunpack(loc, Collection::List, 0, elts, None),
            Tuple { elts, ctx: Load } => self.starunpack(loc, Collection::Tuple, 0, elts, None),
            List { elts, ctx: Store } | Tuple { elts, ctx: Store } => self.assign_items(loc, elts),
            List { elts, ctx: Del } | Tuple { elts, ctx: Del } => self.visit_exprs(elts),
            GeneratorExp { elt, generators } => {
                self.comprehension(e, Element::Yield(elt), generators)
            }
            ListComp { elt, generators } => self.comprehension(e, Element::List(elt), generators),
            SetComp { elt, generators } => self.comprehension(e, Element::Set(elt), generators),
            DictComp { key, value, generators } => {
                self.comprehension(e, Element::Dict(key, value), generators)
            }
            Yield { value } => self.codegen_yield(loc, value.as_deref()),
            YieldFrom { value } => self.codegen_yield_from(loc, value),
            Await { value } => {
                self.visit_expr(value).and_then(|()| self.emit_await(loc, Awaited::Expression))
            }
            JoinedStr { values } => self.codegen_joined_str(loc, values),
            TemplateStr { values } => self.codegen_template_str(loc, values),
            FormattedValue { value, conversion, format_spec } => {
                self.codegen_formatted_value(loc, value, *conversion, format_spec.as_deref())
            }
            Interpolation { value, str, conversion, format_spec } => {
                self.codegen_interpolation(loc, value, str, *conversion, format_spec.as_deref())
            }
            Attribute { value, attr, ctx } => self.codegen_attribute(loc, value, attr, *ctx),
            Subscript { value, slice, ctx } => self.codegen_subscript(loc, value, slice, *ctx),
            Slice { lower, upper, step } => {
                self.codegen_slice(loc, [lower, upper, step].map(Option::as_deref))
            }
            Starred { ctx: Store, .. } => {
                Err(self.error(loc, "starred assignment target must be in a list or tuple"))
            }
            Starred { .. } => Err(self.error(loc, "can't use starred expression here")),
        }
    }

    fn visit_or_none(&mut self, loc: Location, e: Option<&'a Expr>) -> PyResult<()> {
        match e {
            Some(e) => self.visit_expr(e),
            None => self.load_const(loc, ()),
        }
    }

    fn codegen_named_expr(
        &mut self,
        loc: Location,
        target: &'a Expr,
        value: &'a Expr,
    ) -> PyResult<()> {
        self.visit_expr(value)?;
        self.emit_arg(loc, COPY, 1);
        self.visit_expr(target)
    }

    fn codegen_unaryop(&mut self, loc: Location, op: UnaryOp, operand: &'a Expr) -> PyResult<()> {
        self.visit_expr(operand)?;
        match op {
            UnaryOp::UAdd => self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::UnaryPositive),
            UnaryOp::USub => self.emit(loc, UNARY_NEGATIVE),
            UnaryOp::Invert => self.emit(loc, UNARY_INVERT),
            UnaryOp::Not => {
                self.emit(loc, TO_BOOL);
                self.emit(loc, UNARY_NOT);
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:3290 codegen_boolop
    fn codegen_boolop(&mut self, loc: Location, op: BoolOp, values: &'a [Expr]) -> PyResult<()> {
        let short_circuit = if op == BoolOp::And { JUMP_IF_FALSE } else { JUMP_IF_TRUE };
        let [end] = self.new_labels();

        for (index, value) in values.iter().enumerate() {
            if index > 0 {
                self.emit_jump(loc, short_circuit, end);
                self.emit(loc, POP_TOP);
            }
            self.visit_expr(value)?;
        }
        self.use_label(end);
        Ok(())
    }

    /// CPython: Python/codegen.c:1979 codegen_ifexp
    fn codegen_ifexp(&mut self, test: &'a Expr, body: &'a Expr, orelse: &'a Expr) -> PyResult<()> {
        self.choose(test, [body, orelse], Self::visit_expr)
    }

    /// Compiles each of two alternatives with `visit`, and runs the first if `test` is true.
    fn choose(
        &mut self,
        test: &'a Expr,
        [body, orelse]: [&'a Expr; 2],
        visit: impl Fn(&mut Self, &'a Expr) -> PyResult<()>,
    ) -> PyResult<()> {
        let [next, end] = self.new_labels();

        self.jump_if(test, false, next)?;
        visit(self, body)?;
        self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);
        self.use_label(next);
        visit(self, orelse)?;
        self.use_label(end);
        Ok(())
    }

    /// CPython: Python/codegen.c:3552 codegen_compare
    fn codegen_compare(
        &mut self,
        loc: Location,
        left: &'a Expr,
        ops: &[CmpOp],
        comparators: &'a [Expr],
    ) -> PyResult<()> {
        let [cleanup, end] = self.new_labels();

        self.compare_chain(loc, left, ops, comparators, |c| {
            c.emit_arg(loc, COPY, 1);
            c.emit(loc, TO_BOOL);
            c.emit_jump(loc, POP_JUMP_IF_FALSE, cleanup);
            c.emit(loc, POP_TOP);
        })?;
        if ops.len() > 1 {
            self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);
            self.use_label(cleanup);
            self.emit_arg(loc, SWAP, 2);
            self.emit(loc, POP_TOP);
            self.use_label(end);
        }
        Ok(())
    }

    /// Pushes the result of the last comparison. After each of the others, `test_link` finds its
    /// result on top of its right operand, and must pop the result or jump.
    fn compare_chain(
        &mut self,
        loc: Location,
        left: &'a Expr,
        ops: &[CmpOp],
        comparators: &'a [Expr],
        test_link: impl Fn(&mut Self),
    ) -> PyResult<()> {
        self.check_compare(loc, left, ops, comparators)?;
        self.visit_expr(left)?;
        for (index, (&op, right)) in ops.iter().zip(comparators).enumerate() {
            self.visit_expr(right)?;
            if index + 1 < ops.len() {
                self.emit_arg(loc, SWAP, 2);
                self.emit_arg(loc, COPY, 2);
                self.emit_compare(loc, op);
                test_link(self);
            } else {
                self.emit_compare(loc, op);
            }
        }
        Ok(())
    }

    /// Jumps to `target` if the truth of `e` is `condition`. No operand is tested twice.
    ///
    /// CPython: Python/codegen.c:1885 codegen_jump_if
    pub(super) fn jump_if(&mut self, e: &'a Expr, condition: bool, target: Label) -> PyResult<()> {
        check_depth()?;
        match &e.kind {
            ExprKind::UnaryOp { op: UnaryOp::Not, operand } => {
                self.jump_if(operand, !condition, target)?;
            }
            ExprKind::BoolOp { op, values } if let Some((last, others)) = values.split_last() => {
                let decisive = *op == BoolOp::Or;
                let [end] = self.new_labels();
                for value in others {
                    self.jump_if(
                        value,
                        decisive,
                        if decisive == condition { target } else { end },
                    )?;
                }
                self.jump_if(last, condition, target)?;
                self.use_label(end);
            }
            ExprKind::IfExp { test, body, orelse } => {
                self.choose(test, [body, orelse], |c, e| c.jump_if(e, condition, target))?;
            }
            ExprKind::Compare { left, ops, comparators } if ops.len() > 1 => {
                let [cleanup, end] = self.new_labels();
                self.compare_chain(e.loc, left, ops, comparators, |c| {
                    c.pop_jump_if(e.loc, false, cleanup);
                })?;
                self.pop_jump_if(e.loc, condition, target);
                self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, end);

                self.use_label(cleanup);
                self.emit(e.loc, POP_TOP);
                if !condition {
                    self.emit_jump(NO_LOCATION, JUMP_NO_INTERRUPT, target);
                }
                self.use_label(end);
            }
            _ => {
                self.visit_expr(e)?;
                self.pop_jump_if(e.loc, condition, target);
            }
        }
        Ok(())
    }

    pub(super) fn pop_jump_if(&mut self, loc: Location, condition: bool, target: Label) {
        self.emit(loc, TO_BOOL);
        self.emit_jump(loc, if condition { POP_JUMP_IF_TRUE } else { POP_JUMP_IF_FALSE }, target);
    }

    fn codegen_yield(&mut self, loc: Location, value: Option<&'a Expr>) -> PyResult<()> {
        if !self.entry().is_function_like() {
            return Err(self.error(loc, "'yield' outside function"));
        }
        self.visit_or_none(loc, value)?;
        self.emit_yield(loc);
        Ok(())
    }

    fn codegen_yield_from(&mut self, loc: Location, value: &'a Expr) -> PyResult<()> {
        if !self.entry().is_function_like() {
            return Err(self.error(loc, "'yield from' outside function"));
        }
        if self.unit.kind == UnitKind::AsyncFunction {
            return Err(self.error(loc, "'yield from' inside async function"));
        }
        self.visit_expr(value)?;
        self.emit(loc, GET_YIELD_FROM_ITER);
        self.emit_yield_from(loc, ResumeAt::AfterYieldFrom)?;
        Ok(())
    }

    fn codegen_attribute(
        &mut self,
        loc: Location,
        owner: &'a Expr,
        attr: &Identifier,
        ctx: ExprContext,
    ) -> PyResult<()> {
        if ctx == Load {
            return self.load_attribute_of(loc, owner, attr, false);
        }
        if ctx == Store && is_name(owner, "self") {
            self.add_static_attribute(attr);
        }
        self.visit_expr(owner)?;
        let opcode = if ctx == Store { STORE_ATTR } else { DELETE_ATTR };
        self.emit_name(attribute_location(loc, loc, attr), opcode, Table::Names, attr);
        Ok(())
    }

    /// CPython: Python/codegen.c:5550 codegen_subscript
    fn codegen_subscript(
        &mut self,
        loc: Location,
        container: &'a Expr,
        index: &'a Expr,
        ctx: ExprContext,
    ) -> PyResult<()> {
        if ctx == Load {
            self.check_subscripter(container)?;
            self.check_index(container, index)?;
        }
        self.visit_expr(container)?;
        if let Some(bounds) = two_part_slice(index).filter(|_| ctx != Del) {
            self.codegen_slice_two_parts(index.loc, bounds)?;
            self.emit(loc, if ctx == Load { BINARY_SLICE } else { STORE_SLICE });
            return Ok(());
        }
        self.visit_expr(index)?;
        match ctx {
            Load => self.emit_arg(loc, BINARY_OP, BinaryOp::Subscr),
            Store => self.emit(loc, STORE_SUBSCR),
            Del => self.emit(loc, DELETE_SUBSCR),
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:5591 codegen_slice_two_parts
    pub(super) fn codegen_slice_two_parts(
        &mut self,
        loc: Location,
        bounds: Bounds<'a>,
    ) -> PyResult<()> {
        bounds.into_iter().try_for_each(|bound| self.visit_or_none(loc, bound))
    }

    /// CPython: Python/codegen.c:5611 codegen_slice
    fn codegen_slice(&mut self, loc: Location, parts: [Option<&'a Expr>; 3]) -> PyResult<()> {
        let constants = parts.map(|part| match part.map(|e| &e.kind) {
            None => Some(none()),
            Some(ExprKind::Constant { value, .. }) => Some(constant_to_object(value)),
            Some(_) => None,
        });
        if let [Some(start), Some(stop), Some(step)] = constants {
            return self.load_const(loc, Slice::new(start, stop, step));
        }
        let [lower, upper, step] = parts;
        self.codegen_slice_two_parts(loc, [lower, upper])?;
        self.visit_exprs(step)?;
        self.emit_arg(loc, BUILD_SLICE, if step.is_some() { 3 } else { 2 });
        Ok(())
    }
}

/// The bounds of a slice that needs no slice object: it has no step, and is not a constant.
///
/// CPython: Python/codegen.c:5340 should_apply_two_element_slice_optimization
pub(super) fn two_part_slice(e: &Expr) -> Option<Bounds<'_>> {
    let ExprKind::Slice { lower, upper, step: None } = &e.kind else { return None };
    let bounds = [lower.as_deref(), upper.as_deref()];
    (!bounds.into_iter().flatten().all(is_constant)).then_some(bounds)
}

/// Moves the start of `loc` to the name of an attribute, if that is on a later line. Each link of
/// a chain of calls is then reported on its own line.
///
/// CPython: Python/codegen.c:3824 update_start_location_to_match_attr
pub(super) fn attribute_location(
    mut loc: Location,
    attribute: Location,
    name: &Identifier,
) -> Location {
    if loc.lineno == attribute.end_lineno {
        return loc;
    }
    loc.lineno = attribute.end_lineno;
    let length = name.code_points().count() as i32;
    if length <= attribute.end_col_offset {
        loc.col_offset = attribute.end_col_offset - length;
    } else {
        (loc.col_offset, loc.end_col_offset) = (-1, -1);
    }
    loc.end_lineno = loc.end_lineno.max(loc.lineno);
    if loc.lineno == loc.end_lineno {
        loc.end_col_offset = loc.end_col_offset.max(loc.col_offset);
    }
    loc
}
