//! Loads, stores and deletes variables, each by the means that its scope calls for.

use super::*;
use crate::python::symtable::BlockType;

impl Compiler<'_> {
    /// CPython: Python/codegen.c:3186 codegen_nameop
    pub(super) fn nameop(&mut self, loc: Location, name: &Identifier, ctx: ExprContext) {
        let name = self.maybe_mangle(name);
        let entry = self.entry();
        let (scope, in_function) = (entry.scope(&name), entry.is_function_like());
        let is_hidden = || self.unit.metadata.fast_hidden.get(&name) == Some(&true);

        // CPython: Python/compile.c:969 _PyCompile_ResolveNameop
        const DEREF: [Opcode; 3] = [LOAD_DEREF, STORE_DEREF, DELETE_DEREF];
        const FAST: [Opcode; 3] = [LOAD_FAST, STORE_FAST, DELETE_FAST];
        const GLOBAL: [Opcode; 3] = [LOAD_GLOBAL, STORE_GLOBAL, DELETE_GLOBAL];
        const NAME: [Opcode; 3] = [LOAD_NAME, STORE_NAME, DELETE_NAME];
        let (table, [load, store, delete]) = match scope {
            Some(Scope::Free) => (Table::Freevars, DEREF),
            Some(Scope::Cell) => (Table::Cellvars, DEREF),
            Some(Scope::Local) if in_function || is_hidden() => (Table::Varnames, FAST),
            Some(Scope::GlobalImplicit) if in_function => (Table::Names, GLOBAL),
            Some(Scope::GlobalExplicit) => (Table::Names, GLOBAL),
            _ => (Table::Names, NAME),
        };
        let index = self.unit.index_in(table, name);
        match ctx {
            Load => self.load_variable(loc, load, index, scope),
            Store => self.emit_arg(loc, store, index),
            Del => self.emit_arg(loc, delete, index),
        }
    }

    /// A class, and an annotation scope in one, look in the class's namespace first. A
    /// comprehension that is inlined in a class must not.
    fn load_variable(&mut self, loc: Location, load: Opcode, index: usize, scope: Option<Scope>) {
        let is_class = self.entry().kind == BlockType::Class;
        let sees_class = self.entry().can_see_class_scope;
        let is_inlined = self.unit.is_in_inlined_comprehension();
        match load {
            LOAD_DEREF if is_class && !is_inlined => {
                self.emit(loc, LOAD_LOCALS);
                self.emit_arg(loc, LOAD_FROM_DICT_OR_DEREF, index);
            }
            LOAD_DEREF if sees_class => {
                self.load_classdict(loc);
                self.emit_arg(loc, LOAD_FROM_DICT_OR_DEREF, index);
            }
            LOAD_GLOBAL if sees_class && scope == Some(Scope::GlobalImplicit) => {
                self.load_classdict(loc);
                self.emit_arg(loc, LOAD_FROM_DICT_OR_GLOBALS, index);
            }
            LOAD_GLOBAL => self.emit_arg(loc, LOAD_GLOBAL, index << 1),
            LOAD_NAME if is_class && is_inlined => self.emit_arg(loc, LOAD_GLOBAL, index << 1),
            _ => self.emit_arg(loc, load, index),
        }
    }

    /// CPython: Python/codegen.c:3179 codegen_load_classdict_freevar
    fn load_classdict(&mut self, loc: Location) {
        self.emit_name(loc, LOAD_DEREF, Table::Freevars, &"__classdict__".into());
    }
}
