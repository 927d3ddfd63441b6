//! The `match` statement.
//!
//! A pattern consumes the subject on top of the stack. It binds nothing itself: what it captures
//! sinks beneath the items in use, and is stored once the whole pattern has matched.

use pyspec_parser::ast::{CmpOp, MatchCase, Pattern, PatternKind};

use super::*;
use crate::objects::setobject::Set;
use crate::python::instruction_sequence::NEXT_LOCATION;

/// CPython: Python/codegen.c:173 pattern_context
#[derive(Default)]
struct PatternContext<'a> {
    /// The names of the captured values, from the top of the stack down.
    stores: Vec<&'a Identifier>,
    /// Whether a pattern that always matches is in order here.
    allow_irrefutable: bool,
    /// On failure, the label at index `n` pops `n` items.
    fail_pop: Vec<Label>,
    /// How many items in use are above the captured values, the subject aside.
    on_top: usize,
}

fn is_wildcard(p: &Pattern) -> bool {
    matches!(p.kind, PatternKind::MatchAs { name: None, .. })
}

fn is_star(p: &Pattern) -> bool {
    matches!(p.kind, PatternKind::MatchStar { .. })
}

fn is_star_wildcard(p: &Pattern) -> bool {
    matches!(p.kind, PatternKind::MatchStar { name: None })
}

fn is_value_expr(e: &Expr) -> bool {
    matches!(e.kind, ExprKind::Constant { .. } | ExprKind::Attribute { .. })
}

impl<'a> Compiler<'a> {
    /// CPython: Python/codegen.c:6383 codegen_match_inner
    pub(super) fn codegen_match(
        &mut self,
        subject: &'a Expr,
        cases: &'a [MatchCase],
    ) -> PyResult<()> {
        // A final `case _` needs no subject, so the case before it can have the only copy.
        let (tested, default) = match cases {
            [tested @ .., last] if !tested.is_empty() && is_wildcard(&last.pattern) => {
                (tested, Some(last))
            }
            _ => (cases, None),
        };
        let [end] = self.new_labels();

        self.visit_expr(subject)?;
        for (index, case) in tested.iter().enumerate() {
            let allow_irrefutable = case.guard.is_some() || index + 1 == cases.len();
            let pc = PatternContext { allow_irrefutable, ..PatternContext::default() };
            self.codegen_case(case, pc, index + 1 < tested.len(), end)?;
        }
        if let Some(case) = default {
            self.emit(case.pattern.loc, NOP);
            case.guard.iter().try_for_each(|guard| self.jump_if(guard, false, end))?;
            self.visit_stmts(&case.body)?;
        }
        self.use_label(end);
        Ok(())
    }

    /// Runs the body and goes to `end` if the case matches.
    fn codegen_case(
        &mut self,
        case: &'a MatchCase,
        mut pc: PatternContext<'a>,
        keeps_subject: bool,
        end: Label,
    ) -> PyResult<()> {
        let loc = case.pattern.loc;
        if keeps_subject {
            self.emit_arg(loc, COPY, 1);
        }
        self.pattern(&case.pattern, &mut pc)?;
        pc.stores.iter().for_each(|name| self.nameop(loc, name, Store));
        if let Some(guard) = &case.guard {
            let fail = self.fail_label(&mut pc, 0);
            self.jump_if(guard, false, fail)?;
        }
        if keeps_subject {
            self.emit(NEXT_LOCATION, POP_TOP);
        }
        self.visit_stmts(&case.body)?;
        self.emit_jump(NO_LOCATION, JUMP, end);
        self.emit_fail_pop(loc, &pc);
        Ok(())
    }

    /// CPython: Python/codegen.c:5673 ensure_fail_pop
    fn fail_label(&mut self, pc: &mut PatternContext<'a>, pops: usize) -> Label {
        while pc.fail_pop.len() <= pops {
            pc.fail_pop.extend(self.new_labels::<1>());
        }
        pc.fail_pop[pops]
    }

    /// CPython: Python/codegen.c:5695 jump_to_fail_pop
    fn jump_to_fail_pop(&mut self, loc: Location, pc: &mut PatternContext<'a>, jump: Opcode) {
        let fail = self.fail_label(pc, pc.on_top + pc.stores.len());
        self.emit_jump(loc, jump, fail);
    }

    /// Pops a bool, and fails if it is false.
    fn require(&mut self, loc: Location, pc: &mut PatternContext<'a>) {
        self.jump_to_fail_pop(loc, pc, POP_JUMP_IF_FALSE);
    }

    /// Fails unless the length of the top of the stack compares so with `size`.
    fn require_length(
        &mut self,
        loc: Location,
        op: CmpOp,
        size: usize,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        self.emit(loc, GET_LEN);
        self.load_const(loc, size)?;
        self.emit_compare(loc, op);
        self.require(loc, pc);
        Ok(())
    }

    /// Replaces a tuple by its `count` items, or fails if there is `None` in its place.
    fn unpack_unless_none(
        &mut self,
        loc: Location,
        count: usize,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        self.emit_arg(loc, COPY, 1);
        self.load_const(loc, ())?;
        self.emit_compare(loc, CmpOp::IsNot);
        pc.on_top += 1;
        self.require(loc, pc);
        pc.on_top -= 1;
        self.emit_arg(loc, UNPACK_SEQUENCE, count);
        Ok(())
    }

    /// CPython: Python/codegen.c:5708 emit_and_reset_fail_pop
    fn emit_fail_pop(&mut self, loc: Location, pc: &PatternContext<'a>) {
        for (pops, &label) in pc.fail_pop.iter().enumerate().rev() {
            self.use_label(label);
            if pops > 0 {
                self.emit(loc, POP_TOP);
            }
        }
    }

    /// CPython: Python/codegen.c:5748 codegen_pattern_helper_store_name
    fn capture(
        &mut self,
        loc: Location,
        name: Option<&'a Identifier>,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        match name {
            None => self.emit(loc, POP_TOP),
            Some(name) => {
                self.add_store(loc, name, pc)?;
                self.emit_rotate(loc, pc.on_top + pc.stores.len());
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:5731 codegen_error_duplicate_store
    fn add_store(
        &self,
        loc: Location,
        name: &'a Identifier,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        if pc.stores.contains(&name) {
            let name = name_object(name).repr()?;
            return Err(self.error(loc, format!("multiple assignments to name {name} in pattern")));
        }
        pc.stores.push(name);
        Ok(())
    }

    /// CPython: Python/codegen.c:6356 codegen_pattern
    fn pattern(&mut self, p: &'a Pattern, pc: &mut PatternContext<'a>) -> PyResult<()> {
        use PatternKind::*;

        check_depth()?;
        let loc = p.loc;
        match &p.kind {
            MatchValue { value } => self.pattern_value(loc, value, pc),
            MatchSingleton { value } => {
                self.load_const(loc, constant_to_object(value))?;
                self.emit_compare(loc, CmpOp::Is);
                self.require(loc, pc);
                Ok(())
            }
            MatchSequence { patterns } => self.pattern_sequence(loc, patterns, pc),
            MatchMapping { keys, patterns, rest } => {
                self.pattern_mapping(loc, keys, patterns, rest.as_ref(), pc)
            }
            MatchClass { cls, patterns, kwd_attrs, kwd_patterns } => {
                self.pattern_class(loc, cls, patterns, (kwd_attrs, kwd_patterns), pc)
            }
            MatchStar { name } => self.capture(loc, name.as_ref(), pc),
            MatchAs { pattern, name } => {
                self.pattern_as(loc, pattern.as_deref(), name.as_ref(), pc)
            }
            MatchOr { patterns } => self.pattern_or(loc, patterns, pc),
        }
    }

    /// Matches part of the subject while `waiting` more items are above the captured values.
    ///
    /// CPython: Python/codegen.c:5859 codegen_pattern_subpattern
    fn subpattern(
        &mut self,
        p: &'a Pattern,
        waiting: usize,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        let allow_irrefutable = std::mem::replace(&mut pc.allow_irrefutable, true);
        pc.on_top += waiting;
        self.pattern(p, pc)?;
        pc.on_top -= waiting;
        pc.allow_irrefutable = allow_irrefutable;
        Ok(())
    }

    /// Matches one item of the stack with each pattern.
    fn subpatterns(
        &mut self,
        patterns: &'a [Pattern],
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        let waiting = (0..patterns.len()).rev();
        patterns.iter().zip(waiting).try_for_each(|(p, waiting)| self.subpattern(p, waiting, pc))
    }

    /// CPython: Python/codegen.c:6330 codegen_pattern_value
    fn pattern_value(
        &mut self,
        loc: Location,
        value: &'a Expr,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        if !is_value_expr(value) {
            return Err(self.error(loc, "patterns may only match literals and attribute lookups"));
        }
        self.visit_expr(value)?;
        self.emit_compare(loc, CmpOp::Eq);
        self.emit(loc, TO_BOOL);
        self.require(loc, pc);
        Ok(())
    }

    /// CPython: Python/codegen.c:5870 codegen_pattern_as
    fn pattern_as(
        &mut self,
        loc: Location,
        inner: Option<&'a Pattern>,
        name: Option<&'a Identifier>,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        if let Some(inner) = inner {
            self.emit_arg(loc, COPY, 1);
            pc.on_top += 1;
            self.pattern(inner, pc)?;
            pc.on_top -= 1;
        } else if !pc.allow_irrefutable {
            let culprit = match name {
                Some(name) => format!("name capture {}", name_object(name).repr()?),
                None => "wildcard".into(),
            };
            return Err(self.error(loc, format!("{culprit} makes remaining patterns unreachable")));
        }
        self.capture(loc, name, pc)
    }

    /// CPython: Python/codegen.c:6272 codegen_pattern_sequence
    fn pattern_sequence(
        &mut self,
        loc: Location,
        patterns: &'a [Pattern],
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        let size = patterns.len();
        let star = patterns.iter().position(is_star);
        if star != patterns.iter().rposition(is_star) {
            return Err(self.error(loc, "multiple starred names in sequence pattern"));
        }

        pc.on_top += 1;
        self.emit(loc, MATCH_SEQUENCE);
        self.require(loc, pc);
        if star.is_none() {
            self.require_length(loc, CmpOp::Eq, size, pc)?;
        } else if size > 1 {
            self.require_length(loc, CmpOp::GtE, size - 1, pc)?;
        }
        pc.on_top -= 1;

        if patterns.iter().any(is_star_wildcard) || patterns.iter().all(is_wildcard) {
            return self.sequence_subscr(loc, patterns, star.unwrap_or(size), pc);
        }
        // CPython: Python/codegen.c:5799 pattern_helper_sequence_unpack
        self.emit_unpack(loc, size, star, "sequence pattern")?;
        self.subpatterns(patterns, pc)
    }

    /// Fetches only the items that are matched against something. Those after the star are
    /// counted from the length, since a sequence need not take negative indices.
    ///
    /// CPython: Python/codegen.c:5821 pattern_helper_sequence_subscr
    fn sequence_subscr(
        &mut self,
        loc: Location,
        patterns: &'a [Pattern],
        star: usize,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        for (index, pattern) in patterns.iter().enumerate() {
            if index == star || is_wildcard(pattern) {
                continue;
            }
            self.emit_arg(loc, COPY, 1);
            if index < star {
                self.load_const(loc, index)?;
            } else {
                self.emit(loc, GET_LEN);
                self.load_const(loc, patterns.len() - index)?;
                self.emit_arg(loc, BINARY_OP, BinaryOp::Subtract);
            }
            self.emit_arg(loc, BINARY_OP, BinaryOp::Subscr);
            self.subpattern(pattern, 1, pc)?;
        }
        self.emit(loc, POP_TOP);
        Ok(())
    }

    /// CPython: Python/codegen.c:6019 codegen_pattern_mapping
    fn pattern_mapping(
        &mut self,
        loc: Location,
        keys: &'a [Expr],
        patterns: &'a [Pattern],
        rest: Option<&'a Identifier>,
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        let size = keys.len();
        pc.on_top += 1;
        self.emit(loc, MATCH_MAPPING);
        self.require(loc, pc);
        if size > 0 {
            self.require_length(loc, CmpOp::GtE, size, pc)?;
        } else if rest.is_none() {
            pc.on_top -= 1;
            self.emit(loc, POP_TOP);
            return Ok(());
        }

        let seen = Set::new();
        keys.iter().try_for_each(|key| self.pattern_mapping_key(loc, key, &seen))?;
        self.emit_arg(loc, BUILD_TUPLE, size);
        self.emit(loc, MATCH_KEYS);
        pc.on_top += 1;
        self.unpack_unless_none(loc, size, pc)?;
        self.subpatterns(patterns, pc)?;
        pc.on_top -= 2;

        // The subject and the tuple of keys are left.
        if rest.is_none() {
            self.emit(loc, POP_TOP);
        } else {
            self.emit_arg(loc, BUILD_MAP, 0);
            self.emit_arg(loc, SWAP, 3);
            self.emit_arg(loc, DICT_UPDATE, 2);
            self.emit_arg(loc, UNPACK_SEQUENCE, size);
            for keys_left in (1..=size).rev() {
                self.emit_arg(loc, COPY, keys_left + 1);
                self.emit_arg(loc, SWAP, 2);
                self.emit(loc, DELETE_SUBSCR);
            }
        }
        self.capture(loc, rest, pc)
    }

    /// CPython: Python/codegen.c:5989 codegen_pattern_mapping_key
    fn pattern_mapping_key(&mut self, loc: Location, key: &'a Expr, seen: &Set) -> PyResult<()> {
        if !is_value_expr(key) {
            let message = "mapping pattern keys may only match literals and attribute lookups";
            return Err(self.error(loc, message));
        }
        if let ExprKind::Constant { value, .. } = &key.kind {
            let value = constant_to_object(value);
            if seen.contains(&value)? {
                let message = format!("mapping pattern checks duplicate key ({})", value.repr()?);
                return Err(self.error(loc, message));
            }
            seen.add(value)?;
        }
        self.visit_expr(key)
    }

    /// CPython: Python/codegen.c:5925 codegen_pattern_class
    fn pattern_class(
        &mut self,
        loc: Location,
        cls: &'a Expr,
        positional: &'a [Pattern],
        (attrs, keyword): (&[Identifier], &'a [Pattern]),
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        // CPython: Python/codegen.c:5905 validate_kwd_attrs
        if let Some((_, again)) = first_repeat(attrs.iter().map(Some)) {
            let message = format!("attribute name repeated in class pattern: {}", attrs[again]);
            return Err(self.error(keyword.get(again).map_or(loc, |p| p.loc), message));
        }
        let count = positional.len() + keyword.len();

        self.visit_expr(cls)?;
        self.load_const(loc, names_tuple(attrs))?;
        self.emit_arg(loc, MATCH_CLASS, positional.len());
        self.unpack_unless_none(loc, count, pc)?;
        for (pattern, waiting) in positional.iter().chain(keyword).zip((0..count).rev()) {
            if is_wildcard(pattern) {
                self.emit(loc, POP_TOP);
            } else {
                self.subpattern(pattern, waiting, pc)?;
            }
        }
        Ok(())
    }

    /// Each alternative is matched against a copy of the subject, and leaves its captures above
    /// that in the order of the first.
    ///
    /// CPython: Python/codegen.c:6120 codegen_pattern_or
    fn pattern_or(
        &mut self,
        loc: Location,
        alternatives: &'a [Pattern],
        pc: &mut PatternContext<'a>,
    ) -> PyResult<()> {
        let [end] = self.new_labels();
        let mut control = Vec::new();
        for (index, alternative) in alternatives.iter().enumerate() {
            let allow_irrefutable = pc.allow_irrefutable && index + 1 == alternatives.len();
            let mut inner = PatternContext { allow_irrefutable, ..PatternContext::default() };
            self.emit_arg(alternative.loc, COPY, 1);
            self.pattern(alternative, &mut inner)?;
            if index == 0 {
                control.clone_from(&inner.stores);
            } else if !self.reorder_stores(alternative.loc, &mut inner.stores, &control) {
                return Err(self.error(loc, "alternative patterns bind different names"));
            }
            self.emit_jump(alternative.loc, JUMP, end);
            self.emit_fail_pop(alternative.loc, &inner);
        }
        self.emit(loc, POP_TOP);
        self.jump_to_fail_pop(loc, pc, JUMP);

        self.use_label(end);
        let depth = control.len() + 1 + pc.on_top + pc.stores.len();
        for name in control {
            self.emit_rotate(loc, depth);
            self.add_store(loc, name, pc)?;
        }
        self.emit(loc, POP_TOP);
        Ok(())
    }

    /// Puts captured values in the order of `control`, from the deepest up. Returns whether they
    /// have the same names.
    fn reorder_stores(
        &mut self,
        loc: Location,
        stores: &mut [&'a Identifier],
        control: &[&'a Identifier],
    ) -> bool {
        if stores.len() != control.len() {
            return false;
        }
        for (place, name) in control.iter().enumerate().rev() {
            let Some(found) = stores.iter().position(|store| store == name) else { return false };
            if found < place {
                stores[..=place].rotate_left(found + 1);
                (0..=found).for_each(|_| self.emit_rotate(loc, place + 1));
            }
        }
        true
    }
}
