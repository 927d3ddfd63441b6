//! Tuple, list, set and dict displays, and unpacking into targets.

use super::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Collection {
    Tuple,
    List,
    Set,
}

/// Follows a dict that is built in parts: the first part is the dict, and the others go into it.
pub(super) struct DictBuilder {
    loc: Location,
    /// `DICT_UPDATE`, or `DICT_MERGE` if a key may not be repeated.
    merge: Opcode,
    has_dict: bool,
}

impl DictBuilder {
    pub fn new(loc: Location, merge: Opcode) -> Self {
        Self { loc, merge, has_dict: false }
    }

    /// Takes in the fresh dict that is on top of the stack.
    pub fn add_part(&mut self, c: &mut Compiler<'_>) {
        if std::mem::replace(&mut self.has_dict, true) {
            c.emit_arg(self.loc, self.merge, 1);
        }
    }

    /// Takes in `**mapping`.
    pub fn unpack<'a>(&mut self, c: &mut Compiler<'a>, mapping: &'a Expr) -> PyResult<()> {
        self.ensure_dict(c);
        c.visit_expr(mapping)?;
        self.add_part(c);
        Ok(())
    }

    fn ensure_dict(&mut self, c: &mut Compiler<'_>) {
        if !std::mem::replace(&mut self.has_dict, true) {
            c.emit_arg(self.loc, BUILD_MAP, 0);
        }
    }
}

impl<'a> Compiler<'a> {
    /// Builds a collection of `pushed` items that are on the stack, then `elts`, and then the
    /// variable `injected`.
    ///
    /// CPython: Python/codegen.c:3318 starunpack_helper_impl
    pub(super) fn starunpack(
        &mut self,
        loc: Location,
        collection: Collection,
        pushed: usize,
        elts: &'a [Expr],
        injected: Option<&Identifier>,
    ) -> PyResult<()> {
        let (build, add, extend) = match collection {
            Collection::Tuple | Collection::List => (BUILD_LIST, LIST_APPEND, LIST_EXTEND),
            Collection::Set => (BUILD_SET, SET_ADD, SET_UPDATE),
        };
        let total = pushed + elts.len() + usize::from(injected.is_some());
        let first_added =
            if total > STACK_USE_GUIDELINE { Some(0) } else { elts.iter().position(is_starred) };
        let Some(first_added) = first_added else {
            self.visit_exprs(elts)?;
            injected.inspect(|name| self.nameop(loc, name, Load));
            self.emit_arg(
                loc,
                if collection == Collection::Tuple { BUILD_TUPLE } else { build },
                total,
            );
            return Ok(());
        };

        self.visit_exprs(&elts[..first_added])?;
        self.emit_arg(loc, build, pushed + first_added);
        for elt in &elts[first_added..] {
            self.visit_expr(unstarred(elt))?;
            self.emit_arg(loc, if is_starred(elt) { extend } else { add }, 1);
        }
        if let Some(name) = injected {
            self.nameop(loc, name, Load);
            self.emit_arg(loc, add, 1);
        }
        if collection == Collection::Tuple {
            self.emit_arg(loc, CALL_INTRINSIC_1, Intrinsic1::ListToTuple);
        }
        Ok(())
    }

    /// Unpacks the top of the stack into `count` items, of which the one at `star` is a list.
    ///
    /// CPython: Python/codegen.c:3391 unpack_helper
    pub(super) fn emit_unpack(
        &mut self,
        loc: Location,
        count: usize,
        star: Option<usize>,
        construct: &str,
    ) -> PyResult<()> {
        match star.map(|before| (before, count - before - 1)) {
            None => self.emit_arg(loc, UNPACK_SEQUENCE, count),
            Some((before @ ..256, after)) if after < i32::MAX as usize >> 8 => {
                self.emit_arg(loc, UNPACK_EX, after << 8 | before);
            }
            Some(_) => {
                let message = format!("too many expressions in star-unpacking {construct}");
                return Err(self.error(loc, message));
            }
        }
        Ok(())
    }

    /// CPython: Python/codegen.c:3419 assignment_helper
    pub(super) fn assign_items(&mut self, loc: Location, targets: &'a [Expr]) -> PyResult<()> {
        let star = targets.iter().position(is_starred);
        self.emit_unpack(loc, targets.len(), star, "assignment")?;
        if star != targets.iter().rposition(is_starred) {
            return Err(self.error(loc, "multiple starred expressions in assignment"));
        }
        self.visit_exprs(targets.iter().map(unstarred))
    }

    /// A missing key stands for `**`.
    ///
    /// CPython: Python/codegen.c:3497 codegen_dict
    pub(super) fn codegen_dict(
        &mut self,
        loc: Location,
        keys: &'a [Option<Expr>],
        values: &'a [Expr],
    ) -> PyResult<()> {
        const MAX_PART: usize = STACK_USE_GUIDELINE / 2 + 2;

        let items: Vec<_> = keys.iter().map(Option::as_ref).zip(values).collect();
        let mut dict = DictBuilder::new(loc, DICT_UPDATE);
        let runs = items.chunk_by(|a, b| a.0.is_some() && b.0.is_some());
        for part in runs.flat_map(|run| run.chunks(MAX_PART)) {
            if let [(None, mapping)] = part {
                dict.unpack(self, mapping)?;
            } else {
                let push = |c: &mut Self, &(key, value): &_| {
                    c.visit_exprs(Option::into_iter(key).chain([value]))
                };
                self.codegen_subdict(loc, loc, part, push)?;
                dict.add_part(self);
            }
        }
        dict.ensure_dict(self);
        Ok(())
    }

    /// Builds a dict of the keys and values that `push` gives. A big one is built item by item,
    /// with instructions at `big_loc`.
    ///
    /// CPython: Python/codegen.c:3475 codegen_subdict
    pub(super) fn codegen_subdict<'i, T>(
        &mut self,
        loc: Location,
        big_loc: Location,
        items: &'i [T],
        push: impl Fn(&mut Self, &'i T) -> PyResult<()>,
    ) -> PyResult<()> {
        if items.len() * 2 <= STACK_USE_GUIDELINE {
            items.iter().try_for_each(|item| push(self, item))?;
            self.emit_arg(loc, BUILD_MAP, items.len());
            return Ok(());
        }
        self.emit_arg(big_loc, BUILD_MAP, 0);
        for item in items {
            push(self, item)?;
            self.emit_arg(big_loc, MAP_ADD, 1);
        }
        Ok(())
    }
}

fn unstarred(e: &Expr) -> &Expr {
    match &e.kind {
        ExprKind::Starred { value, .. } => value,
        _ => e,
    }
}
