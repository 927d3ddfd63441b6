//! An instruction with its inline caches, and the counter that decides when it adapts.

use crate::prelude::*;
use crate::python::opcode::{CodeUnit, Opcode};

/// Twelve bits that count down, over four that hold the exponent of the next wait.
///
/// CPython: Include/internal/pycore_structs.h:13 _Py_BackoffCounter
#[derive(Clone, Copy)]
pub(super) struct Counter(pub(super) u16);

impl Counter {
    /// CPython: Include/internal/pycore_code.h:471 adaptive_counter_warmup
    pub(super) const WARM_UP: Self = Self::new(1, 1);
    /// CPython: Include/internal/pycore_backoff.h:103 initial_jump_backoff_counter
    pub(super) const BEFORE_TIER_TWO: Self = Self::new(4095, 12);
    /// The misses that a specialised instruction is allowed before it is looked at again.
    ///
    /// CPython: Include/internal/pycore_code.h:477 adaptive_counter_cooldown
    const COOL_DOWN: Self = Self::new(52, 0);

    const TICK: u16 = 1 << 4;

    const fn new(value: u16, exponent: u16) -> Self {
        Self(value << 4 | exponent)
    }

    /// CPython: Include/internal/pycore_backoff.h:63 restart_backoff_counter
    fn backed_off(self) -> Self {
        let exponent = ((self.0 & 15) + 1).min(12);
        Self::new((1 << exponent) - 1, exponent)
    }
}

/// An instruction, followed by its caches. The first of them is always the counter.
#[derive(Clone, Copy)]
pub struct Site<'a>(&'a [Cell<CodeUnit>]);

/// CPython: Include/internal/pycore_code.h:67 _PyLoadGlobalCache
pub struct GlobalCache {
    pub index: u16,
    pub globals_version: u16,
    pub builtins_version: u16,
}

const COUNTER: usize = 1;
const VERSION: usize = 2;
const INDEX: usize = 4;
const METACLASS_VERSION: usize = 5;

impl<'a> Site<'a> {
    /// The index of a slot that is not among an object's fixed fields.
    pub(crate) const BUILTIN_MEMBER: usize = u16::MAX as usize;

    #[inline(always)]
    pub fn new(units: &'a [Cell<CodeUnit>]) -> Self {
        Self(units)
    }

    #[inline(always)]
    fn read(self, offset: usize) -> u16 {
        self.0[offset].get().0
    }

    #[inline(always)]
    fn write(self, offset: usize, value: u16) {
        self.0[offset].set(CodeUnit(value));
    }

    #[inline(always)]
    fn read_wide(self, offset: usize) -> u32 {
        u32::from(self.read(offset)) | u32::from(self.read(offset + 1)) << 16
    }

    fn write_wide(self, offset: usize, value: u32) {
        self.write(offset, value as u16);
        self.write(offset + 1, (value >> 16) as u16);
    }

    /// The version of the type, function or keys that the instruction is specialised for.
    #[inline(always)]
    pub fn version(self) -> u32 {
        self.read_wide(VERSION)
    }

    /// Where the value is: among an object's fields, a dict's entries or a type's lookups.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.read(INDEX))
    }

    #[inline(always)]
    pub fn metaclass_version(self) -> u32 {
        self.read_wide(METACLASS_VERSION)
    }

    #[inline(always)]
    pub fn global(self) -> GlobalCache {
        let (index, globals_version) = (self.read(2), self.read(3));
        GlobalCache { index, globals_version, builtins_version: self.read(4) }
    }

    /// Zero is no version, so nothing can be specialised for it.
    pub(super) fn set_version(self, version: u32) -> Option<()> {
        (version != 0).then(|| self.write_wide(VERSION, version))
    }

    pub(super) fn set_version_and_index(self, version: u32, index: usize) -> Option<()> {
        self.write(INDEX, index.try_into().ok()?);
        self.set_version(version)
    }

    pub(super) fn set_metaclass_version(self, version: u32) {
        self.write_wide(METACLASS_VERSION, version);
    }

    pub(super) fn set_global(self, cache: GlobalCache) {
        self.write(2, cache.index);
        self.write(3, cache.globals_version);
        self.write(4, cache.builtins_version);
    }

    /// Counts a run of the general instruction. When the count runs out, `choose` is asked for a
    /// form. If that takes the instruction's place it is returned, and is to run at once.
    #[inline(always)]
    pub fn adapt(self, choose: impl FnOnce() -> Option<Opcode>) -> Option<Opcode> {
        if let Some(counter) = self.read(COUNTER).checked_sub(Counter::TICK) {
            self.write(COUNTER, counter);
            return None;
        }
        let choice = super::ENABLED.get().then(choose).flatten();
        self.specialize(choice);
        choice.filter(|&form| self.0[0].get().opcode() == Some(form))
    }

    /// CPython: Python/specialize.c:739 specialize
    #[cold]
    fn specialize(self, choice: Option<Opcode>) {
        let Some(general) = self.0[0].get().opcode().map(Opcode::deoptimized) else { return };
        let counter = match choice {
            Some(_) => Counter::COOL_DOWN,
            // CPython: Python/specialize.c:753 unspecialize
            // C then runs the instruction again, which counts as well.
            None => Counter(Counter(self.read(COUNTER)).backed_off().0 - Counter::TICK),
        };
        self.quicken_to(choice.unwrap_or(general));
        self.write(COUNTER, counter.0);
    }

    /// Replaces the opcode, unless it is being monitored, and keeps the argument.
    #[cold]
    pub fn quicken_to(self, opcode: Opcode) {
        if super::ENABLED.get() && !self.0[0].get().opcode().is_some_and(Opcode::is_instrumented) {
            self.0[0].set(CodeUnit::new(opcode, self.0[0].get().arg()));
        }
    }
}
