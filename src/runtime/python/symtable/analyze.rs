//! The second pass: from how names are used to their scopes.
//!
//! CPython also hands down the names that are declared global. They are omitted, as a name gets
//! the same scope whether it is among them or not.

use pyspec_parser::ast::Identifier;

use super::name_set::NameSet;
use super::{
    BlockType, Def, Entry, EntryId, IMPLICIT_CLASS_CELLS, Names, Scope, Symbol, Symtable,
    is_implicit_class_cell,
};
use crate::prelude::*;
use crate::python::compile::check_depth;

/// What a block learns from those around it.
#[derive(Clone, Default)]
struct Enclosing {
    /// The names that enclosing functions bind.
    bound: NameSet,
    /// Those of them whose nearest binding is a type parameter.
    type_params: NameSet,
    /// The class whose namespace the block can see.
    class: Option<EntryId>,
}

/// CPython: Python/symtable.c:1374 symtable_analyze
pub(super) fn analyze(table: &mut Symtable, filename: &Ref<Str>) -> PyResult<()> {
    Analyzer { table, filename }.analyze_block(Symtable::TOP, Enclosing::default())?;
    Ok(())
}

struct Analyzer<'a> {
    table: &'a mut Symtable,
    filename: &'a Ref<Str>,
}

impl Analyzer<'_> {
    /// Gives every name of a block and of the blocks inside it a scope. Returns those that are
    /// free in any of them.
    ///
    /// CPython: Python/symtable.c:1136 analyze_block
    fn analyze_block(&mut self, id: EntryId, mut outer: Enclosing) -> PyResult<Names> {
        check_depth()?;
        // What a class declares global is not so in its methods.
        let bound_around_class =
            (self.table[id].kind == BlockType::Class).then(|| outer.bound.clone());

        let mut free = Names::default();
        for index in 0..self.table[id].symbols.len() {
            let entry = &self.table[id];
            let Some((name, symbol)) = entry.symbols.get_index(index) else { break };
            let scope = self.analyze_name(entry, name, symbol.flags, &mut outer)?;
            if scope == Scope::Free {
                free.insert(name.clone());
            }
            self.table[id].symbols[index].scope = Some(scope);
        }

        let (mut inner_free, inlined_cells) = match self.table[id].children.is_empty() {
            true => Default::default(),
            false => self.analyze_children(id, self.handed_down(id, &outer, bound_around_class))?,
        };
        let entry = &mut self.table[id];
        if entry.is_function_like() {
            analyze_cells(entry, &mut inner_free, &inlined_cells);
        } else if entry.kind == BlockType::Class {
            drop_class_free(entry, &mut inner_free);
        }
        update_symbols(entry, &outer.bound, &inner_free, &inlined_cells);
        free.extend(inner_free);
        Ok(free)
    }

    /// CPython: Python/symtable.c:666 analyze_name
    fn analyze_name(
        &self,
        entry: &Entry,
        name: &Identifier,
        flags: Def,
        outer: &mut Enclosing,
    ) -> PyResult<Scope> {
        if flags.contains(Def::NONLOCAL) {
            self.check_nonlocal(entry, name, flags, outer)?;
            return Ok(Scope::Free);
        }
        if flags.contains(Def::GLOBAL) {
            outer.bound.remove(name);
            return Ok(Scope::GlobalExplicit);
        }
        if flags.intersects(Def::BOUND) {
            if flags.contains(Def::TYPE_PARAM) {
                outer.type_params.insert(name.clone());
            } else {
                outer.type_params.remove(name);
            }
            return Ok(Scope::Local);
        }

        // A name of the visible class is looked up there and then among the globals, as it is in
        // the class's own body, even if a function around the class binds it.
        let in_class = outer.class.map_or(Def::empty(), |id| self.table[id].symbol(name).flags);
        Ok(if in_class.contains(Def::GLOBAL) {
            Scope::GlobalExplicit
        } else if in_class.intersects(Def::BOUND) && !in_class.contains(Def::NONLOCAL) {
            Scope::GlobalImplicit
        } else if outer.bound.contains(name) {
            Scope::Free
        } else {
            Scope::GlobalImplicit
        })
    }

    fn check_nonlocal(
        &self,
        entry: &Entry,
        name: &Identifier,
        flags: Def,
        outer: &Enclosing,
    ) -> PyResult<()> {
        let error = if flags.contains(Def::GLOBAL) {
            error!(SyntaxError, "name '{name}' is nonlocal and global")
        } else if entry.kind == BlockType::Module {
            error!(SyntaxError, "nonlocal declaration not allowed at module level")
        } else if !outer.bound.contains(name) {
            error!(SyntaxError, "no binding for nonlocal '{name}' found")
        } else if outer.type_params.contains(name) {
            error!(SyntaxError, "nonlocal binding not allowed for type parameter '{name}'")
        } else {
            return Ok(());
        };

        // CPython: Python/symtable.c:576 error_at_directive
        Err(match entry.directives.iter().find(|(declared, _)| declared == name) {
            Some(&(_, loc)) => error.with_syntax_location(self.filename, loc.into()),
            None => error!(RuntimeError, "BUG: internal directive bookkeeping broken"),
        })
    }

    /// What the children of a block learn from it.
    fn handed_down(
        &self,
        id: EntryId,
        outer: &Enclosing,
        bound_around_class: Option<NameSet>,
    ) -> Enclosing {
        let entry = &self.table[id];
        let mut inner = outer.clone();
        if let Some(bound) = bound_around_class {
            inner.bound = bound;
            inner.class = Some(id);
            IMPLICIT_CLASS_CELLS.into_iter().for_each(|cell| inner.bound.insert(cell.into()));
        } else if entry.is_function_like() {
            let locals = entry.symbols.iter().filter(|(_, s)| s.scope == Some(Scope::Local));
            locals.for_each(|(name, _)| inner.bound.insert(name.clone()));
        }
        inner
    }

    /// Returns the names that are free in the children, and the cells of those that are inlined.
    ///
    /// CPython: Python/symtable.c:1330 analyze_child_block
    fn analyze_children(&mut self, id: EntryId, inner: Enclosing) -> PyResult<(Names, Names)> {
        let (mut free, mut inlined_cells) = (Names::default(), Names::default());
        let mut children = Vec::new();
        for child in std::mem::take(&mut self.table[id].children) {
            let class = inner.class.filter(|_| self.table[child].can_see_class_scope);
            let mut child_free = self.analyze_block(child, Enclosing { class, ..inner.clone() })?;

            let entry = &self.table[child];
            if entry.comprehension.is_some()
                && !entry.is_generator
                && !self.table[id].can_see_class_scope
            {
                self.inline_comprehension(id, child, &mut child_free, &mut inlined_cells);
                children.extend(&self.table[child].children);
            } else {
                children.push(child);
            }
            free.extend(child_free);
        }
        self.table[id].children = children;
        Ok((free, inlined_cells))
    }

    /// Adds the names of a comprehension to the block that it will run in.
    ///
    /// CPython: Python/symtable.c:802 inline_comprehension
    fn inline_comprehension(
        &mut self,
        id: EntryId,
        comp: EntryId,
        comp_free: &mut Names,
        inlined_cells: &mut Names,
    ) {
        self.table[comp].is_inlined = true;
        let in_class = self.table[id].kind == BlockType::Class;
        for (name, mut symbol) in self.table[comp].symbols.clone() {
            if symbol.flags.contains(Def::PARAM) {
                continue;
            }
            if symbol.scope == Some(Scope::Cell) || symbol.flags.contains(Def::COMP_CELL) {
                inlined_cells.insert(name.clone());
            }

            // A class cannot see its own implicit cells, and so neither can what is inlined in it.
            let is_out_of_sight =
                in_class && symbol.scope == Some(Scope::Free) && is_implicit_class_cell(&name);
            if is_out_of_sight {
                symbol.scope = Some(Scope::GlobalImplicit);
                self.table[comp].symbols.shift_remove(&name);
            }
            let is_now_local =
                !in_class && self.table[id].symbol(&name).flags.intersects(Def::BOUND);
            if (is_out_of_sight || is_now_local) && !self.is_free_in_any_child(comp, &name) {
                comp_free.shift_remove(&name);
            }
            self.table[id].symbols.entry(name).or_insert(symbol);
        }
    }

    /// CPython: Python/symtable.c:785 is_free_in_any_child
    fn is_free_in_any_child(&self, id: EntryId, name: &Identifier) -> bool {
        let mut children = self.table[id].children.iter();
        children.any(|&child| self.table[child].scope(name) == Some(Scope::Free))
    }
}

/// A local that is free in a child becomes a cell, and is free no further up.
///
/// CPython: Python/symtable.c:918 analyze_cells
fn analyze_cells(entry: &mut Entry, free: &mut Names, inlined_cells: &Names) {
    for (name, symbol) in &mut entry.symbols {
        if symbol.scope == Some(Scope::Local)
            && (free.shift_remove(name) || inlined_cells.contains(name))
        {
            symbol.scope = Some(Scope::Cell);
        }
    }
}

/// CPython: Python/symtable.c:963 drop_class_free
fn drop_class_free(class: &mut Entry, free: &mut Names) {
    let [cell, dict, annotations] =
        IMPLICIT_CLASS_CELLS.map(|name| free.shift_remove(&Identifier::from(name)));
    class.needs_class_closure |= cell;
    class.needs_classdict |= dict;
    class.has_conditional_annotations |= annotations;
}

/// Records the free variables that a block only passes on to its children.
///
/// CPython: Python/symtable.c:990 update_symbols
fn update_symbols(entry: &mut Entry, bound: &NameSet, free: &Names, inlined_cells: &Names) {
    for name in inlined_cells {
        if let Some(symbol) = entry.symbols.get_mut(name) {
            symbol.flags |= Def::COMP_CELL;
        }
    }
    let has_namespace = entry.kind == BlockType::Class || entry.can_see_class_scope;
    for name in free {
        match entry.symbols.get_mut(name) {
            Some(symbol) if has_namespace => symbol.flags |= Def::FREE_CLASS,
            None if entry.kind == BlockType::Module || bound.contains(name) => {
                let passed_on = Symbol { flags: Def::empty(), scope: Some(Scope::Free) };
                entry.symbols.insert(name.clone(), passed_on);
            }
            _ => {}
        }
    }
}
