//! The observer that logs what a program's instructions do.

use std::collections::HashMap;
use std::process;

use pyspec_modules::_io::TextIO;
use pyspec_runtime::kernel::{FrameRef, Weak};
use pyspec_runtime::objects::fileobject;
use pyspec_runtime::os::sys::stat::fstat;
use pyspec_runtime::os::{Fd, raw, unistd};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::ceval::machine::Exit;
use pyspec_runtime::python::observer::{Attempt, Observer, Step};
use pyspec_runtime::python::{sysmodule, thread};

use super::attempts::Attempts;
use super::event::{Begin, End, Event};
use super::{Selection, listing, preview};
use crate::embedded::Authorship;

/// The most instructions that run, shown or not.
const INSTRUCTION_LIMIT: u64 = 100_000_000;
/// The most bytes on each output stream.
const OUTPUT_LIMIT: u64 = 16 << 20;
const FRAMES_NAMED: usize = 6;

pub struct Recorder(RefCell<State>);

struct State {
    selection: Selection,
    log: Fd,
    /// A process that the program forks is not followed.
    process: u32,
    /// The files behind standard output and standard error.
    outputs: [Fd; 2],
    stdout: Option<Weak>,
    authorship: Authorship,
    /// The number of each code object that has been logged, by its version.
    units: HashMap<u32, usize>,
    main_file: Option<Ref<Str>>,
    /// For each thread, its steps that have begun and not ended. Those not shown are empty.
    open: Vec<(u64, Vec<Option<Attempts>>)>,
    instructions: u64,
    /// How many steps there were to choose from, and how many of them are shown.
    steps: u64,
    shown: u64,
    /// The address of the exception that the last instruction raised.
    raised: Option<usize>,
}

impl Recorder {
    pub fn start(selection: Selection, log: Fd, outputs: [Fd; 2]) -> &'static Self {
        Box::leak(Box::new(Self(RefCell::new(State {
            selection,
            log,
            process: process::id(),
            outputs,
            stdout: sysmodule::get_optional_attr(id!(stdout)).map(|it| Weak::new(&it)),
            authorship: Authorship::default(),
            units: HashMap::new(),
            main_file: None,
            open: Vec::new(),
            instructions: 0,
            steps: 0,
            shown: 0,
            raised: None,
        }))))
    }
}

impl Observer for Recorder {
    fn before(&self, step: &Step<'_>) {
        let state = &mut *self.0.borrow_mut();
        state.check_limits();
        let raised = state.raised.take();
        let open = state.is_shown(step).then(|| state.begin(step, raised));
        state.open_steps().push(open);
    }

    fn after(&self, step: &Step<'_>, exit: Option<&Exit>) {
        let state = &mut *self.0.borrow_mut();
        state.raised = match exit {
            Some(Exit::Raise(error) | Exit::Reraise(error)) => {
                Some(error.value().as_object().address())
            }
            _ => None,
        };
        if let Some(Some(_)) = state.open_steps().pop() {
            state.end(step, exit);
        }
    }

    fn attempt(&self, attempt: Attempt<'_>) {
        let state = &mut *self.0.borrow_mut();
        if let Some(Some(open)) = state.open_steps().last_mut()
            && let Some(event) = open.note(attempt)
        {
            state.log(&event);
        }
    }
}

impl State {
    fn is_followed(&self) -> bool {
        process::id() == self.process
    }

    fn log(&self, event: &Event) {
        if let (true, Ok(line)) = (self.is_followed(), serde_json::to_string(event)) {
            let _ = unistd::write(self.log, (line + "\n").as_bytes());
        }
    }

    fn open_steps(&mut self) -> &mut Vec<Option<Attempts>> {
        let thread = thread::ident();
        let place = self.open.iter().position(|(it, _)| *it == thread).unwrap_or_else(|| {
            self.open.push((thread, Vec::new()));
            self.open.len() - 1
        });
        &mut self.open[place].1
    }

    fn check_limits(&mut self) {
        self.instructions += 1;
        if self.instructions > INSTRUCTION_LIMIT {
            self.cut(format!("{} million instructions", INSTRUCTION_LIMIT / 1_000_000));
        }
        if self.instructions.is_multiple_of(64)
            && self.outputs.iter().any(|it| size(*it) > OUTPUT_LIMIT)
        {
            self.cut(format!("{} MiB of output", OUTPUT_LIMIT >> 20));
        }
    }

    fn cut(&self, limit: String) {
        if self.is_followed() {
            self.log(&Event::Cut(format!("the run is cut at the limit of {limit}")));
            let _ = self.stdout.as_ref().and_then(Weak::upgrade).map(|it| fileobject::flush(&it));
            raw::exit_at_once(0);
        }
    }

    fn is_shown(&mut self, step: &Step<'_>) -> bool {
        let (is_users, code) = (self.authorship.is_users(step.frame), &step.frame.code);
        if is_users && self.main_file.is_none() {
            self.main_file = Some(code.filename.get());
            self.log(&Event::Started);
        }
        if self.main_file.is_none() || !is_users && !self.selection.library {
            return false;
        }
        self.steps += 1;
        let is_on_lines = self.selection.lines.as_ref().is_none_or(|lines| {
            self.main_file.as_deref() == Some(&*code.filename.get())
                && code.line_at(step.index).is_some_and(|line| lines.contains(&line))
        });
        self.steps > self.selection.skip && is_on_lines
    }

    /// What is still in the stream's buffers counts, so that output shows at the step that made it.
    fn printed(&self) -> u64 {
        let stream = self.stdout.as_ref().and_then(Weak::upgrade);
        let waiting = stream.and_then(|it| Some(it.downcast::<TextIO>()?.unflushed()));
        size(self.outputs[0]) + waiting.unwrap_or(0) as u64
    }

    fn begin(&mut self, step: &Step<'_>, raised: Option<usize>) -> Attempts {
        if self.shown >= self.selection.limit {
            self.cut(format!("{} steps (--limit)", self.selection.limit));
        }
        self.shown += 1;
        let (code, count) = (&step.frame.code, self.units.len());
        let unit = *self.units.entry(code.version).or_insert(count);
        if unit == count {
            self.log(&Event::Unit(listing::list(code)));
        }
        let (frames, depth) = self.frames(step.frame);
        let top = step.stack.last().and_then(Option::as_ref);
        self.log(&Event::Begin(Begin {
            thread: thread::ident(),
            number: self.steps,
            unit,
            offset: 2 * step.index,
            opcode: step.opcode as u16,
            frames,
            depth,
            stack: preview::stack(step.stack),
            handles: top.filter(|it| Some(it.address()) == raised).map(preview::value),
            printed: self.printed(),
        }));
        Attempts::new(step)
    }

    /// The names of the innermost frames that are stepped through, and how many there are in all.
    fn frames(&mut self, innermost: &FrameRef) -> (Vec<String>, usize) {
        let all = std::iter::successors(Some(innermost.clone()), |it| it.previous.get());
        let mut shown = all.filter(|it| self.selection.library || self.authorship.is_users(it));
        let named = shown.by_ref().take(FRAMES_NAMED);
        let mut names: Vec<_> =
            named.map(|it| preview::clip(&it.code.qualname.to_string())).collect();
        names.reverse();
        let depth = names.len() + shown.count();
        (names, depth)
    }

    fn end(&mut self, step: &Step<'_>, exit: Option<&Exit>) {
        let now = step.frame.code.instructions[step.index].get().opcode();
        let change =
            now.filter(|now| *now != step.opcode).map(|now| format!("becomes {}", now.name()));
        let enters_library = matches!(exit, Some(Exit::Enter(callee))
            if !self.selection.library && !self.authorship.is_users(callee));
        self.log(&Event::End(End {
            thread: thread::ident(),
            stack: preview::stack(step.stack),
            notes: change.into_iter().chain(exit.map(describe)).collect(),
            enters_library,
            printed: self.printed(),
        }));
    }
}

fn size(file: Fd) -> u64 {
    fstat(file).map_or(0, |it| it.st_size as u64)
}

fn describe(exit: &Exit) -> String {
    let exception = |error: &PyErr| preview::value(error.value().as_object());
    match exit {
        Exit::Enter(callee) => {
            format!("enters {}", preview::clip(&callee.code.qualname.to_string()))
        }
        Exit::Return(value) | Exit::BecomeGenerator(value) => {
            format!("returns {}", preview::value(value))
        }
        Exit::Yield(value) => format!("yields {}", preview::value(value)),
        Exit::Raise(error) => format!("raises {}", exception(error)),
        Exit::Reraise(error) => format!("raises {} again", exception(error)),
        Exit::Jumped => "is moved by a trace function".into(),
        Exit::Malformed => "is malformed".into(),
    }
}
