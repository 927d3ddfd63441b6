//! Instrumenting a code object.
//!
//! An instruction can report three things, in this order: that a line starts, that it is about
//! to run, and its own event. Each has its set of tools. The opcode in the code is that of the
//! first with any, and each instrumented opcode passes control on to the next.

use std::cell::OnceCell;

use super::events::{Event, EventSet, Monitors, Tool, ToolSet};
use super::{MONITORS, REGISTRATIONS, RESTARTED_AT, VERSION};
use crate::objects::codeobject::{Code, CodeFlags};
use crate::prelude::*;
use crate::python::ceval::handler_entries;
use crate::python::opcode::CodeUnit;
use crate::python::opcode::Opcode::{self, *};
use crate::python::specialize;

/// CPython: Include/internal/pycore_instruments.h:100 _PyCoMonitoringData
#[derive(Default)]
pub struct CodeMonitoring {
    /// Of the global settings, as they were last applied.
    version: Cell<u64>,
    local: Cell<Monitors>,
    active: Cell<Monitors>,
    /// One for each code unit, from when any event was first wanted.
    points: OnceCell<Box<[Point]>>,
}

#[derive(Default)]
struct Point {
    base: CodeUnit,
    line: Option<i32>,
    /// Control can come here from another line.
    starts_line: bool,
    /// By [`layer`].
    tools: [Cell<ToolSet>; 3],
}

fn layer(event: Event) -> usize {
    match event {
        Event::Line => 0,
        Event::Instruction => 1,
        _ => 2,
    }
}

impl Point {
    /// What can be reported here, each with the opcode that does so.
    fn events(&self) -> impl Iterator<Item = (Event, Opcode)> {
        let is_step = !matches!(self.base.opcode(), Some(RESUME | END_FOR));
        let line = self.starts_line.then_some((Event::Line, INSTRUMENTED_LINE));
        let step = is_step.then_some((Event::Instruction, INSTRUMENTED_INSTRUCTION));
        [line, step, Event::of(self.base)].into_iter().flatten()
    }

    /// The instruction to run once `layers` of them are done with.
    fn below(&self, layers: usize) -> CodeUnit {
        let is_wanted = |at: usize| at >= layers && !self.tools[at].get().is_empty();
        let first = self.events().find(|&(event, _)| is_wanted(layer(event)));
        first.map_or(self.base, |(_, opcode)| CodeUnit::new(opcode, self.base.arg()))
    }
}

impl Code {
    fn monitoring_data(&self) -> &CodeMonitoring {
        self.monitoring.get_or_init(Box::default)
    }

    fn point(&self, index: usize) -> Option<&Point> {
        self.monitoring.get()?.points.get()?.get(index)
    }

    /// What the instrumented instruction at `index` stands for.
    pub(crate) fn uninstrumented(&self, index: usize) -> Option<CodeUnit> {
        self.point(index).map(|point| point.base)
    }

    /// The opcode that is to run at `index` after its line or instruction event.
    pub(crate) fn opcode_after(&self, index: usize, event: Event) -> Option<Opcode> {
        let point = self.point(index)?;
        // Hand-made code may hold an instrumented opcode, which must not run itself for ever.
        point.base.opcode().filter(|base| !base.is_instrumented())?;
        point.below(layer(event) + 1).opcode()
    }

    /// CPython: Python/instrumentation.c:1288 _Py_Instrumentation_GetLine
    pub(crate) fn monitored_line(&self, index: usize) -> Option<i32> {
        self.point(index)?.line
    }

    /// CPython: Python/instrumentation.c:1094 get_tools_for_instruction
    pub(super) fn tools_at(&self, index: usize, event: Event) -> ToolSet {
        let event = event.leader();
        if self.flags.contains(CodeFlags::NO_MONITORING_EVENTS) {
            return ToolSet::default();
        } else if !event.is_local() {
            return MONITORS.get().tools(event);
        }
        // Code is not told when the last tool leaves, and finds out here.
        self.instrument();
        self.point(index).map(|point| point.tools[layer(event)].get()).unwrap_or_default()
    }

    /// CPython: Python/instrumentation.c:828 remove_tools
    pub(super) fn disable(&self, index: usize, event: Event, tool: Tool) {
        if let Some(point) = self.point(index) {
            point.tools[layer(event)].update(|tools| tools.without(ToolSet::only(tool)));
            self.rewrite(index, point);
        }
    }

    /// Writes the opcode that the point's tools call for. A specialised one may stay.
    fn rewrite(&self, index: usize, point: &Point) {
        let (current, wanted) = (self.instructions[index].get(), point.below(0));
        let general = |it: Opcode| CodeUnit::new(it.deoptimized(), current.arg());
        if current.opcode().map_or(current, general) != wanted {
            let end = index + 1 + point.base.opcode().map_or(0, Opcode::caches);
            self.instructions[index].set(point.base);
            specialize::quicken(self.instructions.get(index..end).unwrap_or_default());
            self.instructions[index].set(wanted);
        }
    }

    /// CPython: Python/instrumentation.c:1063 is_version_up_to_date
    pub(super) fn is_instrumented(&self) -> bool {
        self.monitoring.get().map_or(0, |data| data.version.get()) == VERSION.get()
    }

    /// Applies the global settings, if they have changed.
    ///
    /// CPython: Python/instrumentation.c:1923 _Py_Instrument
    pub(crate) fn instrument(&self) {
        if !self.is_instrumented() {
            self.apply_settings();
        }
    }

    /// CPython: Python/instrumentation.c:2065 _PyMonitoring_GetLocalEvents
    pub fn local_events(&self, tool: Tool) -> EventSet {
        self.monitoring.get().map(|data| data.local.get().events(tool)).unwrap_or_default()
    }

    /// CPython: Python/instrumentation.c:2033 _PyMonitoring_SetLocalEvents
    pub fn set_local_events(&self, tool: Tool, events: EventSet) -> PyResult<()> {
        if self.first_traceable >= self.instructions.len() {
            return Err(error!(SystemError, "cannot instrument shim code object '{}'", self.name));
        }
        self.instrument();
        if self.local_events(tool) != events {
            self.monitoring_data().local.update(|local| local.with(tool, events));
            self.apply_settings();
        }
        Ok(())
    }

    /// CPython: Python/instrumentation.c:1776 force_instrument_lock_held
    fn apply_settings(&self) {
        let data = self.monitoring_data();
        let applied = data.version.replace(VERSION.get());
        for (tool, registration) in Tool::all().zip(REGISTRATIONS.iter()) {
            if registration.cleared_at.get() > applied {
                data.local.update(|local| local.with(tool, EventSet::NONE));
            }
        }
        let active = MONITORS.get().local_union(data.local.get());
        let before = data.active.replace(active);
        let (removed, added) = match RESTARTED_AT.get() > applied {
            true => (before, active),
            false => (before.without(active), active.without(before)),
        };
        let is_unchanged = removed == Monitors::NONE && added == Monitors::NONE;
        if is_unchanged || self.flags.contains(CodeFlags::NO_MONITORING_EVENTS) {
            return;
        }
        let points = data.points.get_or_init(|| self.survey());
        for (index, _) in self.base_units(self.first_traceable) {
            let point = &points[index];
            for (event, _) in point.events() {
                point.tools[layer(event)]
                    .update(|it| it.without(removed.tools(event)).union(added.tools(event)));
            }
            self.rewrite(index, point);
        }
    }

    /// Finds each instruction's line, and where a line can start.
    ///
    /// CPython: Python/instrumentation.c:1510 initialize_lines
    fn survey(&self) -> Box<[Point]> {
        let mut points: Box<[Point]> = self.instructions.iter().map(|_| Point::default()).collect();
        for (units, line) in self.line_ranges() {
            points.iter_mut().take(units.end).skip(units.start).for_each(|point| point.line = line);
        }
        let mut current_line = None;
        for (index, unit) in self.base_units(0) {
            let point = &mut points[index];
            point.base = unit;
            let is_exempt = matches!(
                unit.opcode(),
                Some(END_ASYNC_FOR | END_FOR | END_SEND | RESUME | POP_ITER)
            );
            if index >= self.first_traceable && !is_exempt {
                point.starts_line = point.line.is_some() && point.line != current_line;
                current_line = point.line;
            }
        }
        let jumps = self.decoded(self.first_traceable).filter_map(|jump| match jump.opcode? {
            FOR_ITER | SEND => Some((jump.target()? + 1, POP_ITER)),
            _ => Some((jump.target()?, POP_ITER)),
        });
        let handlers = handler_entries(&self.exceptiontable).map(|row| (row.target, END_ASYNC_FOR));
        for (target, exempt) in jumps.chain(handlers) {
            if let Some(point) = points.get_mut(target) {
                point.starts_line |= point.line.is_some() && point.base.opcode() != Some(exempt);
            }
        }
        points
    }
}
