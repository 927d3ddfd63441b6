//! The state of the first pass: the stack of open blocks, and how names are added to them.

use indexmap::IndexMap;
use pyspec_parser::ast::{ExprContext, Identifier, Keyword, Location, Text};
use rustc_hash::FxBuildHasher;

use super::{BlockKey, BlockType, Def, Entry, EntryId, Symtable};
use crate::prelude::*;
use crate::python::compile::CompileFlags;
use crate::python::future::FutureFeatures;

/// Where in a block the walk is.
#[derive(Default)]
pub(super) struct WalkState {
    /// In the target of a comprehension's `for`.
    pub in_iter_target: bool,
    /// In the iterable of a comprehension's `for`.
    pub in_iter_expr: bool,
    pub in_conditional_block: bool,
    /// In the annotation of a function's variable.
    pub in_unevaluated_annotation: bool,
    /// What a `TypeVariable` block evaluates, as errors name it.
    pub scope_info: &'static str,
}

pub(super) struct Builder<'a> {
    pub table: Symtable,
    filename: &'a Ref<Str>,
    pub future: FutureFeatures,
    pub current: EntryId,
    /// The blocks around the current one, the outermost first.
    pub enclosing: Vec<EntryId>,
    /// The name of the class that private names belong to.
    pub private: Option<Identifier>,
}

impl<'a> Builder<'a> {
    pub fn new(filename: &'a Ref<Str>, future: FutureFeatures) -> Self {
        let top = Entry { name: "top".into(), kind: BlockType::Module, ..Entry::default() };
        let table = Symtable { entries: vec![top], ..Symtable::default() };
        let (current, enclosing) = (Symtable::TOP, Vec::new());
        Self { table, filename, future, current, enclosing, private: None }
    }

    pub fn current(&self) -> &Entry {
        &self.table[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Entry {
        &mut self.table[self.current]
    }

    #[cold]
    pub fn error(&self, loc: Location, message: impl AsRef<str>) -> PyErr {
        error!(SyntaxError, "{}", message.as_ref()).with_syntax_location(self.filename, loc.into())
    }

    /// Makes a block inside the current one, and enters it.
    ///
    /// CPython: Python/symtable.c:1462 symtable_enter_block
    pub fn enter_block(
        &mut self,
        name: &Identifier,
        kind: BlockType,
        key: impl Into<Option<BlockKey>>,
        loc: Location,
    ) -> PyResult<()> {
        // CPython: Python/symtable.c:93 ste_new
        let parent = self.current();
        let is_nested = parent.is_nested || parent.is_function_like();
        let is_method = parent.kind == BlockType::Class && kind == BlockType::Function;
        let id = EntryId(self.table.entries.len());
        let name = Text::clone(name);
        let room = if matches!(kind, BlockType::Function | BlockType::Class) { 14 } else { 0 };
        self.table.entries.push(Entry {
            symbols: IndexMap::with_capacity_and_hasher(room, FxBuildHasher),
            name,
            kind,
            loc,
            is_nested,
            is_method,
            ..Entry::default()
        });
        self.table.blocks.extend(key.into().map(|key| (key, id)));

        // Annotations that are kept as strings use no names.
        if kind != BlockType::Annotation || !self.future.annotations() {
            self.current_mut().children.push(id);
        }
        self.enter_existing_block(id);
        if matches!(kind, BlockType::Annotation | BlockType::TypeVariable | BlockType::TypeAlias) {
            self.add_def(&".format".into(), Def::PARAM | Def::USE, loc)?;
        }
        Ok(())
    }

    /// CPython: Python/symtable.c:1422 symtable_enter_existing_block
    pub fn enter_existing_block(&mut self, id: EntryId) {
        let parent = self.current();
        let (in_iter_expr, mangled_names) =
            (parent.walk.in_iter_expr, parent.mangled_names.clone());
        self.enclosing.push(std::mem::replace(&mut self.current, id));
        let entry = self.current_mut();
        entry.walk.in_iter_expr = in_iter_expr;
        if entry.kind != BlockType::Class {
            entry.mangled_names = mangled_names;
        }
    }

    /// CPython: Python/symtable.c:1406 symtable_exit_block
    pub fn exit_block(&mut self) {
        self.current = self.enclosing.pop().unwrap_or(Symtable::TOP);
    }

    /// Lets the current block look names up in the class around it.
    pub fn see_class_scope(&mut self, loc: Location) -> PyResult<()> {
        self.current_mut().can_see_class_scope = true;
        self.add_def(&"__classdict__".into(), Def::USE, loc)
    }

    /// CPython: Python/symtable.c:1484 symtable_lookup_entry
    pub fn lookup(&self, id: EntryId, name: &Identifier) -> Def {
        let entry = &self.table[id];
        entry.symbol(&entry.maybe_mangle(self.private.as_ref(), name)).flags
    }

    fn mangle(&self, name: &Identifier) -> Identifier {
        self.current().maybe_mangle(self.private.as_ref(), name)
    }

    /// Records a use of a name in the current block.
    ///
    /// CPython: Python/symtable.c:1641 symtable_add_def_ctx
    pub fn add_def(&mut self, name: &Identifier, flags: Def, loc: Location) -> PyResult<()> {
        if flags.intersects(Def::BOUND) {
            self.check_name(name, loc, ExprContext::Store)?;
        }
        if flags.contains(Def::TYPE_PARAM)
            && let Some(mangled_names) = &self.current().mangled_names
        {
            mangled_names.borrow_mut().insert(name.clone());
        }
        self.add_def_to(self.current, name, flags, loc)
    }

    /// CPython: Python/symtable.c:1504 symtable_add_def_helper
    pub fn add_def_to(
        &mut self,
        id: EntryId,
        name: &Identifier,
        flags: Def,
        loc: Location,
    ) -> PyResult<()> {
        let mangled = self.mangle(name);
        let entry = &mut self.table[id];
        let in_iter_target = entry.walk.in_iter_target;
        let known = &mut entry.symbols.entry(mangled.clone()).or_default().flags;
        let repeated = *known & flags;
        *known |= if in_iter_target { flags | Def::COMP_ITER } else { flags };
        let is_declared = known.intersects(Def::GLOBAL | Def::NONLOCAL);

        if repeated.contains(Def::PARAM) {
            return Err(
                self.error(loc, format!("duplicate argument '{name}' in function definition"))
            );
        }
        if repeated.contains(Def::TYPE_PARAM) {
            return Err(self.error(loc, format!("duplicate type parameter '{name}'")));
        }
        if in_iter_target && is_declared {
            let conflict = "comprehension inner loop cannot rebind assignment expression target";
            return Err(self.error(loc, format!("{conflict} '{name}'")));
        }

        if flags.contains(Def::PARAM) {
            self.table[id].varnames.push(mangled);
        } else if flags.contains(Def::GLOBAL) {
            self.table[Symtable::TOP].symbols.entry(mangled).or_default().flags |= flags;
        }
        Ok(())
    }

    /// Declares a name `global` or `nonlocal`, and remembers where.
    ///
    /// CPython: Python/symtable.c:1784 symtable_record_directive
    pub fn declare(&mut self, name: &Identifier, directive: Def, loc: Location) -> PyResult<()> {
        self.add_def(name, directive, loc)?;
        let mangled = self.mangle(name);
        self.current_mut().directives.push((mangled, loc));
        Ok(())
    }

    /// CPython: Python/symtable.c:1597 check_name
    pub fn check_name(&self, name: &Identifier, loc: Location, ctx: ExprContext) -> PyResult<()> {
        match ctx {
            _ if name != "__debug__" => Ok(()),
            ExprContext::Load => Ok(()),
            ExprContext::Store => Err(self.error(loc, "cannot assign to __debug__")),
            ExprContext::Del => Err(self.error(loc, "cannot delete __debug__")),
        }
    }

    /// CPython: Python/symtable.c:1614 check_keywords
    pub fn visit_keywords(&mut self, keywords: &[Keyword]) -> PyResult<()> {
        for keyword in keywords {
            if let Some(name) = &keyword.arg {
                self.check_name(name, keyword.loc, ExprContext::Store)?;
            }
        }
        self.visit_exprs(keywords.iter().map(|keyword| &keyword.value))
    }

    /// CPython: Python/symtable.c:1837 allows_top_level_await
    pub fn allows_top_level_await(&self) -> bool {
        self.future.features.contains(CompileFlags::ALLOW_TOP_LEVEL_AWAIT)
            && self.current().kind == BlockType::Module
    }
}
