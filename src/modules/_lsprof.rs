//! `_lsprof`: the profiler behind `cProfile`, which listens through `sys.monitoring`.
//!
//! CPython lists its entries in the order of their addresses. Here they are in the order of their
//! first calls.

use std::collections::BTreeMap;

use pyspec_runtime::objects::descrobject::METHOD_DESCRIPTOR_TYPE;
use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::structseq;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::python::pytime::{NS_PER_SECOND, Round, Time};
use pyspec_runtime::struct_sequence;
use rustc_hash::FxHashMap;

/// `sys.monitoring.PROFILER_ID`.
const TOOL: i32 = 2;

/// The methods that receive the events, by the names of `sys.monitoring.events`.
///
/// CPython: Modules/_lsprof.c:771 callback_table
const CALLBACKS: [(&str, &str); 9] = [
    ("PY_START", "_pystart_callback"),
    ("PY_RESUME", "_pystart_callback"),
    ("PY_THROW", "_pythrow_callback"),
    ("PY_RETURN", "_pyreturn_callback"),
    ("PY_YIELD", "_pyreturn_callback"),
    ("PY_UNWIND", "_pyreturn_callback"),
    ("CALL", "_ccall_callback"),
    ("C_RETURN", "_creturn_callback"),
    ("C_RAISE", "_creturn_callback"),
];

/// What is known of the calls of one function, or of those that one caller has made.
///
/// CPython: Modules/_lsprof.c:21 ProfilerSubEntry
#[derive(Default, Clone, Copy)]
struct Tally {
    total_time: i64,
    inline_time: i64,
    calls: i64,
    recursive_calls: i64,
    /// How many of the calls are in progress.
    depth: i64,
}

impl Tally {
    /// Only the outermost of recursive calls adds to the total time.
    fn finish_call(&mut self, total_time: i64, inline_time: i64) {
        self.depth -= 1;
        match self.depth {
            0 => self.total_time = self.total_time.wrapping_add(total_time),
            _ => self.recursive_calls += 1,
        }
        self.inline_time = self.inline_time.wrapping_add(inline_time);
        self.calls += 1;
    }

    fn items(self, label: &Object, unit: f64) -> Vec<Object> {
        let [total, inline] = [self.total_time, self.inline_time].map(|time| unit * time as f64);
        vec![
            label.clone(),
            self.calls.into(),
            self.recursive_calls.into(),
            total.into(),
            inline.into(),
        ]
    }
}

/// CPython: Modules/_lsprof.c:31 ProfilerEntry
#[derive(Clone)]
struct Entry {
    /// A code object, or the name of a built-in.
    label: Object,
    tally: Tally,
    /// By the index of the callee's entry.
    callees: BTreeMap<usize, Tally>,
}

/// A call in progress.
///
/// CPython: Modules/_lsprof.c:42 ProfilerContext
struct Call {
    entry: usize,
    start: i64,
    time_in_callees: i64,
}

#[derive(Default)]
struct Records {
    entries: Vec<Entry>,
    /// The index of each entry, by the address of its code or of its built-in's definition.
    indices: FxHashMap<usize, usize>,
    stack: Vec<Call>,
}

impl Records {
    /// Ends the innermost call, and counts it for `entry`.
    ///
    /// CPython: Modules/_lsprof.c:328 Stop
    fn stop(&mut self, entry: usize, now: i64, with_subcalls: bool) {
        let Some(call) = self.stack.pop().filter(|_| entry < self.entries.len()) else { return };
        let total_time = now.wrapping_sub(call.start);
        let inline_time = total_time.wrapping_sub(call.time_in_callees);
        self.entries[entry].tally.finish_call(total_time, inline_time);
        let Some(caller) = self.stack.last_mut() else { return };
        caller.time_in_callees = caller.time_in_callees.wrapping_add(total_time);
        if with_subcalls && let Some(tally) = self.entries[caller.entry].callees.get_mut(&entry) {
            tally.finish_call(total_time, inline_time);
        }
    }
}

/// CPython: Modules/_lsprof.c:49 ProfilerObject
#[derive(Trace)]
struct Profiler {
    /// Never borrowed while the timer runs.
    #[trace(skip)]
    records: RefCell<Records>,
    timer: Field<Option<Object>>,
    /// In seconds. If it is positive, the timer gives ints.
    timer_unit: Cell<f64>,
    missing: Field<Option<Object>>,
    is_enabled: Cell<bool>,
    is_in_timer: Cell<bool>,
    with_subcalls: Cell<bool>,
    with_builtins: Cell<bool>,
}

impl Profiler {
    /// A timer that fails is reported, and counts as having said 0.
    ///
    /// CPython: Modules/_lsprof.c:93 CallExternalTimer
    fn now(&self) -> i64 {
        let Some(timer) = self.timer.get() else { return Time::monotonic().0 };
        self.is_in_timer.set(true);
        let reading = timer.call(args![]);
        self.is_in_timer.set(false);
        let time = reading.and_then(|reading| match self.timer_unit.get() > 0.0 {
            true => Time::from_nanoseconds(&reading),
            false => Time::from_seconds(&reading, Round::Floor),
        });
        time.map_or_else(
            |error| {
                error.write_unraisable_about(
                    "Exception ignored while calling _lsprof timer",
                    &timer,
                );
                0
            },
            |time| time.0,
        )
    }

    /// CPython: Modules/_lsprof.c:357 ptrace_enter_call
    fn enter(&self, key: usize, label: impl FnOnce() -> Object) {
        let known = self.records.borrow().indices.get(&key).copied();
        // CPython: Modules/_lsprof.c:215 newProfilerEntry
        let entry = known.unwrap_or_else(|| {
            let new = Entry { label: label(), tally: Tally::default(), callees: BTreeMap::new() };
            let Records { entries, indices, .. } = &mut *self.records.borrow_mut();
            indices.insert(key, entries.len());
            entries.push(new);
            entries.len() - 1
        });
        self.push_call(entry);
        let start = self.now();
        if let Some(call) = self.records.borrow_mut().stack.last_mut() {
            call.start = start;
        }
    }

    /// CPython: Modules/_lsprof.c:308 initContext
    fn push_call(&self, entry: usize) {
        let Records { entries, stack, .. } = &mut *self.records.borrow_mut();
        entries[entry].tally.depth += 1;
        if let Some(caller) = stack.last().filter(|_| self.with_subcalls.get()) {
            entries[caller.entry].callees.entry(entry).or_default().depth += 1;
        }
        stack.push(Call { entry, start: 0, time_in_callees: 0 });
    }

    /// CPython: Modules/_lsprof.c:400 ptrace_leave_call
    fn leave(&self, key: usize) {
        let entry = self.records.borrow().indices.get(&key).copied();
        match entry {
            _ if self.records.borrow().stack.is_empty() => {}
            Some(entry) => self.stop(entry),
            None => drop(self.records.borrow_mut().stack.pop()),
        }
    }

    fn stop(&self, entry: usize) {
        let now = self.now();
        self.records.borrow_mut().stop(entry, now, self.with_subcalls.get());
    }

    /// CPython: Modules/_lsprof.c:861 flush_unmatched
    fn flush_unmatched(&self) {
        let innermost = || self.records.borrow().stack.last().map(|call| call.entry);
        while let Some(entry) = innermost() {
            self.stop(entry);
        }
    }

    /// The built-in that a call reaches, if those are being counted.
    ///
    /// CPython: Modules/_lsprof.c:681 get_cfunc_from_callable
    fn builtin(&self, callable: &Object, receiver: &Object) -> Option<Ref<BuiltinFunction>> {
        if !self.with_builtins.get() {
            return None;
        } else if !callable.ty().as_object().is(METHOD_DESCRIPTOR_TYPE.get().as_object()) {
            return callable.downcast().cloned();
        } else if self.missing.get().is_some_and(|missing| missing.is(receiver)) {
            return None;
        }
        let bind = callable.ty().slots.tp_descr_get.get()?;
        bind(callable, Some(receiver), Some(receiver.ty().as_object())).ok()?.downcast().cloned()
    }

    fn check_not_in_timer(&self, verb: &str) -> PyResult<()> {
        match self.is_in_timer.get() {
            true => Err(error!(RuntimeError, "cannot {verb} profiler in external timer")),
            false => Ok(()),
        }
    }
}

fn key_of(function: &BuiltinFunction) -> usize {
    std::ptr::from_ref(function.def).addr()
}

/// Names a built-in, so that the records need not keep its receiver alive.
///
/// CPython: Modules/_lsprof.c:148 normalizeUserObj
fn label_of(function: &BuiltinFunction) -> Ref<Str> {
    let name = function.def.name;
    let module = function.module.get().and_then(|module| module.downcast::<Str>().cloned());
    let descriptor = function.receiver.ty().lookup(&Str::interned(name));
    match (descriptor.filter(|_| function.is_bound).and_then(|it| it.repr().ok()), module) {
        (Some(text), _) => text,
        (None, Some(module)) => str_format!("<built-in method {module}.{name}>"),
        (None, None) => str_format!("<built-in method {name}>"),
    }
}

struct_sequence! {
    /// CPython: Modules/_lsprof.c:455 profiler_entry_desc
    static ENTRY_TYPE = "_lsprof.profiler_entry" {
        items: ["code", "callcount", "reccallcount", "totaltime", "inlinetime", "calls"],
        hidden: [],
        flags: HEAPTYPE,
    }
}

struct_sequence! {
    /// CPython: Modules/_lsprof.c:462 profiler_subentry_desc
    static SUBENTRY_TYPE = "_lsprof.profiler_subentry" {
        items: ["code", "callcount", "reccallcount", "totaltime", "inlinetime"],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Returns a profiler_entry for each function that has been called. It has the code, the counts
/// of all calls and of recursive ones, and the times with and without those of the callees.
/// Its last field, calls, lists the same for each callee, or is None.
///
/// CPython: Modules/_lsprof.c:568 _lsprof_Profiler_getstats_impl
#[clinic(getstats(self))]
fn profiler_getstats(this: &Profiler) -> Ref<List> {
    let unit = match this.timer_unit.get() {
        unit if unit != 0.0 && this.timer.is_set() => unit,
        _ => 1.0 / NS_PER_SECOND as f64,
    };
    let entries = this.records.borrow().entries.clone();
    // CPython: Modules/_lsprof.c:476 statsForSubEntry
    let subentry = |(&callee, tally): (&usize, &Tally)| -> Object {
        structseq::new(&SUBENTRY_TYPE, tally.items(&entries[callee].label, unit)).into()
    };
    // CPython: Modules/_lsprof.c:497 statsForEntry
    let stats = entries.iter().filter(|entry| entry.tally.calls > 0).map(|entry| {
        let callees = List::new(entry.callees.iter().map(subentry).collect());
        let mut items = entry.tally.items(&entry.label, unit);
        items.push((!entry.callees.is_empty()).then_some(callees).into());
        structseq::new(&ENTRY_TYPE, items).into()
    });
    List::new(stats.collect())
}

/// CPython: Modules/_lsprof.c:627 _lsprof_Profiler__pystart_callback_impl
#[clinic(_pystart_callback(self, code, instruction_offset, /))]
fn profiler_pystart_callback(this: &Profiler, code: &Object, _: &Object) {
    this.enter(code.address(), || code.clone());
}

/// CPython: Modules/_lsprof.c:648 _lsprof_Profiler__pythrow_callback_impl
#[clinic(_pythrow_callback(self, code, instruction_offset, exception, /))]
fn profiler_pythrow_callback(this: &Profiler, code: &Object, offset: &Object, _: &Object) {
    profiler_pystart_callback(this, code, offset);
}

/// CPython: Modules/_lsprof.c:670 _lsprof_Profiler__pyreturn_callback_impl
#[clinic(_pyreturn_callback(self, code, instruction_offset, retval, /))]
fn profiler_pyreturn_callback(this: &Profiler, code: &Object, _: &Object, _: &Object) {
    this.leave(code.address());
}

/// CPython: Modules/_lsprof.c:722 _lsprof_Profiler__ccall_callback_impl
#[clinic(_ccall_callback(self, code, instruction_offset, callable, self_arg, /))]
fn profiler_ccall_callback(
    this: &Profiler,
    _: &Object,
    _: &Object,
    callable: &Object,
    first: &Object,
) {
    if let Some(function) = this.builtin(callable, first) {
        this.enter(key_of(&function), || label_of(&function).into());
    }
}

/// CPython: Modules/_lsprof.c:753 _lsprof_Profiler__creturn_callback_impl
#[clinic(_creturn_callback(self, code, instruction_offset, callable, self_arg, /))]
fn profiler_creturn_callback(
    this: &Profiler,
    _: &Object,
    _: &Object,
    callable: &Object,
    first: &Object,
) {
    if let Some(function) = this.builtin(callable, first) {
        this.leave(key_of(&function));
    }
}

/// Subscribes the methods of `listener` to their events, or with `None` ends that.
fn subscribe(monitoring: &Object, listener: Option<&Object>) -> PyResult<()> {
    let (events, mut wanted) = (monitoring.get_attr(id!(events))?, 0);
    for (event, method) in CALLBACKS {
        let event = events.get_attr(&Str::interned(event))?.to_i32()?;
        let callback = listener.map(|it| it.get_attr(&Str::interned(method))).transpose()?;
        wanted |= if callback.is_some() { event } else { 0 };
        monitoring.call_method(id!(register_callback), args![TOOL, event, callback])?;
    }
    monitoring.call_method(id!(set_events), args![TOOL, wanted]).map(drop)
}

/// Starts to count. With subcalls, each function is also counted for each of its callers. With
/// builtins, built-in functions are counted apart from their callers.
///
/// CPython: Modules/_lsprof.c:804 _lsprof_Profiler_enable_impl
#[clinic(enable(self, subcalls = True, builtins = True))]
fn profiler_enable(this: &Ref<Profiler>, subcalls: bool, builtins: bool) -> PyResult<()> {
    this.with_subcalls.set(subcalls);
    this.with_builtins.set(builtins);
    let monitoring = import_module_attr("sys", "monitoring")?;
    monitoring.call_method(id!(use_tool_id), args![TOOL, "cProfile"])?;
    subscribe(&monitoring, Some(this.as_object()))?;
    this.is_enabled.set(true);
    Ok(())
}

/// Stops counting. The calls that are in progress count as having returned.
///
/// CPython: Modules/_lsprof.c:885 _lsprof_Profiler_disable_impl
#[clinic(disable(self))]
fn profiler_disable(this: &Profiler) -> PyResult<()> {
    this.check_not_in_timer("disable")?;
    if this.is_enabled.get() {
        let monitoring = import_module_attr("sys", "monitoring")?;
        subscribe(&monitoring, None)?;
        monitoring.call_method(id!(free_tool_id), args![TOOL])?;
        this.is_enabled.set(false);
        this.flush_unmatched();
    }
    Ok(())
}

/// Forgets all that has been counted.
///
/// CPython: Modules/_lsprof.c:945 _lsprof_Profiler_clear_impl
#[clinic(clear(self))]
fn profiler_clear(this: &Profiler) -> PyResult<()> {
    this.check_not_in_timer("clear").map(|()| drop(this.records.take()))
}

#[slot]
fn profiler_alloc(cls: &Ref<Type>) -> Ref<Profiler> {
    let profiler = Profiler {
        records: RefCell::default(),
        timer: Field::new(None),
        timer_unit: Cell::new(0.0),
        missing: Field::new(None),
        is_enabled: Cell::new(false),
        is_in_timer: Cell::new(false),
        with_subcalls: Cell::new(false),
        with_builtins: Cell::new(false),
    };
    Ref::with_type(cls, profiler)
}

/// CPython: Modules/_lsprof.c:1004 profiler_init_impl
#[clinic(
    Profiler(self, timer = ?, timeunit = 0.0, subcalls = True, builtins = True),
    init = PROFILER_TYPE,
    signature = "(timer=None, timeunit=0.0, subcalls=True, builtins=True)"
)]
fn profiler_init(
    this: &Profiler,
    timer: Option<&Object>,
    unit: f64,
    subcalls: bool,
    builtins: bool,
) -> PyResult<()> {
    this.with_subcalls.set(subcalls);
    this.with_builtins.set(builtins);
    this.timer_unit.set(unit);
    this.timer.set(timer.cloned());
    this.missing.set(Some(import_module_attr("sys", "monitoring")?.get_attr(id!(MISSING))?));
    Ok(())
}

/// Counts and times calls, by the real time unless it is given a timer. That returns seconds, or
/// else an int in units of timeunit seconds.
///
/// CPython: Modules/_lsprof.c:1050 _lsprof_profiler_type_spec
#[builtin_type(Profiler)]
static PROFILER_TYPE: BuiltinType = TypeSpec {
    name: "_lsprof.Profiler",
    basicsize: 80,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_alloc: profiler_alloc,
    tp_init: profiler_init,
    methods: [
        profiler_getstats,
        profiler_enable,
        profiler_disable,
        profiler_clear,
        profiler_pystart_callback,
        profiler_pythrow_callback,
        profiler_pyreturn_callback,
        profiler_ccall_callback,
        profiler_creturn_callback,
    ],
};

/// The native part of cProfile.
///
/// CPython: Modules/_lsprof.c:1129 _lsprofmodule
#[builtin_module]
pub static LSPROF_MODULE: ModuleDef =
    ModuleDef { name: "_lsprof", types: [PROFILER_TYPE, ENTRY_TYPE, SUBENTRY_TYPE] };
