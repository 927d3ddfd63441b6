//! `sys.monitoring`.

use super::events::{Event, EventSet, Tool};
use super::{
    MONITORS, REGISTRATIONS, RESTARTED_AT, Registration, Sentinel, VERSION, publish, set_events,
    update_request,
};
use crate::objects::codeobject::Code;
use crate::objects::namespaceobject::Namespace;
use crate::prelude::*;
use crate::python::sysmodule;

impl Tool {
    /// CPython: Python/instrumentation.c:2128 check_valid_tool
    fn from_id(id: i32) -> PyResult<Self> {
        let tool = Self::all().take(Self::PUBLIC).find(|tool| tool.index() as i32 == id);
        tool.ok_or_else(|| value_error!("invalid tool {id} (must be between 0 and 5)"))
    }

    fn registration(self) -> &'static Registration {
        &REGISTRATIONS[self.index()]
    }

    /// CPython: Python/instrumentation.c:1988 check_tool
    fn in_use(self) -> PyResult<Self> {
        match self.registration().name.is_set() {
            true => Ok(self),
            false => Err(value_error!("tool {} is not in use", self.index())),
        }
    }
}

impl EventSet {
    /// Replaces the events that only follow from others with those.
    fn ungrouped(self) -> PyResult<Self> {
        let calls = [Event::CReturn, Event::CRaise, Event::Call].map(|event| self.contains(event));
        if calls[..2].contains(&true) && calls.contains(&false) {
            return Err(value_error!("cannot set C_RETURN or C_RAISE events independently"));
        }
        let set = self.with(Event::CReturn, false).with(Event::CRaise, false);
        Ok(match set.contains(Event::Branch) {
            true => BRANCHES
                .into_iter()
                .fold(set.with(Event::Branch, false), |set, side| set.with(side, true)),
            false => set,
        })
    }
}

const BRANCHES: [Event; 2] = [Event::BranchRight, Event::BranchLeft];

fn as_code(code: &Object) -> PyResult<&Ref<Code>> {
    code.downcast().ok_or_else(|| type_error!("code must be a code object"))
}

/// CPython: Python/instrumentation.c:2147 monitoring_use_tool_id_impl
#[clinic(use_tool_id(tool_id, name, /))]
fn use_tool_id(tool_id: i32, name: &Object) -> PyResult<()> {
    let registration = Tool::from_id(tool_id)?.registration();
    if !name.is_instance::<Str>() {
        return Err(value_error!("tool name must be a str"));
    } else if registration.name.is_set() {
        return Err(value_error!("tool {tool_id} is already in use"));
    }
    registration.name.set(Some(name.clone()));
    update_request();
    Ok(())
}

/// CPython: Python/instrumentation.c:2081 _PyMonitoring_ClearToolId
#[clinic(clear_tool_id(tool_id, /))]
fn clear_tool_id(tool_id: i32) -> PyResult<()> {
    let tool = Tool::from_id(tool_id)?;
    let registration = tool.registration();
    if registration.name.is_set() {
        registration.callbacks.iter().for_each(|callback| callback.set(None));
        set_events(tool, EventSet::NONE);
        registration.cleared_at.set(VERSION.get() + 1);
        publish();
    }
    Ok(())
}

/// CPython: Python/instrumentation.c:2202 monitoring_free_tool_id_impl
#[clinic(free_tool_id(tool_id, /))]
fn free_tool_id(tool_id: i32) -> PyResult<()> {
    clear_tool_id(tool_id)?;
    Tool::from_id(tool_id)?.registration().name.set(None);
    Ok(())
}

/// CPython: Python/instrumentation.c:2229 monitoring_get_tool_impl
#[clinic(get_tool(tool_id, /))]
fn get_tool(tool_id: i32) -> PyResult<Option<Object>> {
    Ok(Tool::from_id(tool_id)?.registration().name.get())
}

/// CPython: Python/instrumentation.c:2257 monitoring_register_callback_impl
#[clinic(register_callback(tool_id, event, func, /))]
fn register_callback(tool_id: i32, event: i32, function: &Object) -> PyResult<Option<Object>> {
    let registration = Tool::from_id(tool_id)?.registration();
    if event.count_ones() != 1 {
        return Err(value_error!("The callback can only be set for one event at a time"));
    }
    let found = Event::ALL.get(event.trailing_zeros() as usize);
    let event = *found.ok_or_else(|| value_error!("invalid event {event}"))?;
    sysmodule::audit("sys.monitoring.register_callback", || (function,))?;
    let (is_alias, mut replaced) = (event == Event::Branch, None);
    for &event in if is_alias { &BRANCHES } else { std::slice::from_ref(&event) } {
        registration.aliased.update(|set| set.with(event, is_alias));
        let callback = Some(function).filter(|it| !it.is_none()).cloned();
        replaced = registration.callbacks[event as usize].replace(callback);
    }
    Ok(replaced)
}

/// CPython: Python/instrumentation.c:2295 monitoring_get_events_impl
#[clinic(get_events(tool_id, /))]
fn get_events(tool_id: i32) -> PyResult<u32> {
    Ok(MONITORS.get().events(Tool::from_id(tool_id)?).0)
}

/// CPython: Python/instrumentation.c:2316 monitoring_set_events_impl
#[clinic(set_events(tool_id, event_set, /))]
fn set_global_events(tool_id: i32, event_set: i32) -> PyResult<()> {
    let tool = Tool::from_id(tool_id)?;
    if event_set >> Event::ALL.len() != 0 {
        return Err(value_error!("invalid event set {event_set:#x}"));
    }
    let events = EventSet(event_set as u32).ungrouped()?;
    set_events(tool.in_use()?, events);
    Ok(())
}

/// CPython: Python/instrumentation.c:2355 monitoring_get_local_events_impl
#[clinic(get_local_events(tool_id, code, /))]
fn get_local_events(tool_id: i32, code: &Object) -> PyResult<u32> {
    Ok(as_code(code)?.local_events(Tool::from_id(tool_id)?).0)
}

/// CPython: Python/instrumentation.c:2392 monitoring_set_local_events_impl
#[clinic(set_local_events(tool_id, code, event_set, /))]
fn set_local_events(tool_id: i32, code: &Object, event_set: i32) -> PyResult<()> {
    let (code, tool) = (as_code(code)?, Tool::from_id(tool_id)?);
    let events = EventSet(event_set as u32).ungrouped()?;
    if events.0 >> Event::ALL.iter().filter(|event| event.is_local()).count() != 0 {
        return Err(value_error!("invalid local event set {:#x}", events.0));
    }
    code.set_local_events(tool.in_use()?, events)
}

/// CPython: Python/instrumentation.c:2436 monitoring_restart_events_impl
#[clinic(restart_events())]
fn restart_events() {
    RESTARTED_AT.set(VERSION.get() + 1);
    publish();
}

/// CPython: Python/instrumentation.c:2482 monitoring__all_events_impl
#[clinic(_all_events())]
fn all_events() -> PyResult<Ref<Dict>> {
    let wanted = Event::ALL.iter().map(|&event| (event, MONITORS.get().tools(event).0.into()));
    by_name(wanted.filter(|&(_, tools)| tools != 0))
}

fn by_name(numbers: impl Iterator<Item = (Event, u32)>) -> PyResult<Ref<Dict>> {
    let dict = Dict::new();
    for (event, number) in numbers {
        dict.as_object().set_item(&event.name().into(), &number.into())?;
    }
    Ok(dict)
}

fn add_constants(module: &Ref<Module>) -> PyResult<()> {
    module.add("DISABLE", Sentinel::Disable.get()?)?;
    module.add("MISSING", Sentinel::Missing.get()?)?;
    let events = by_name(Event::ALL.iter().map(|&event| (event, 1 << event as u32)))?;
    events.as_object().set_item(&"NO_EVENTS".into(), &0.into())?;
    module.add("events", Namespace::new(&events)?)?;
    let tools = [("DEBUGGER_ID", 0), ("COVERAGE_ID", 1), ("PROFILER_ID", 2), ("OPTIMIZER_ID", 5)];
    tools.into_iter().try_for_each(|(name, id)| module.add(name, id))
}

/// CPython: Python/instrumentation.c:2522 monitoring_module
#[builtin_module]
static MONITORING_MODULE: ModuleDef = ModuleDef {
    name: "sys.monitoring",
    methods: [
        use_tool_id,
        clear_tool_id,
        free_tool_id,
        get_tool,
        register_callback,
        get_events,
        set_global_events,
        get_local_events,
        set_local_events,
        restart_events,
        all_events,
    ],
    exec: add_constants,
};

/// CPython: Python/instrumentation.c:2529 _Py_CreateMonitoringObject
pub fn create_monitoring_object() -> PyResult<Ref<Module>> {
    let module = Module::from_def(&MONITORING_MODULE, &Str::new(MONITORING_MODULE.name))?;
    module.exec_def()?;
    Ok(module)
}
