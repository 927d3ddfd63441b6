//! Puts the recorder's events in the order in which a reader follows them.
//!
//! An instruction that runs Python code, as `a + b` runs `__add__`, is told in parts: one up to
//! that code, and one that goes on after it.

use std::collections::{BTreeMap, HashMap};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use anyhow::{Context, Result};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import;
use pyspec_runtime::python::opcode::Opcode;
use serde::Serialize;

use super::Run;
use super::event::{Begin, End, Event, Origin, Tried, Unit};
use crate::outcome::printable;

#[derive(Serialize, Default)]
pub struct Story {
    pub program: String,
    /// The lines of each file that a unit names.
    pub sources: BTreeMap<String, Vec<String>>,
    pub units: Vec<Unit>,
    pub opcodes: BTreeMap<&'static str, Definition>,
    pub steps: Vec<Step>,
    /// What is printed after the last step.
    pub output: String,
    pub stderr: String,
    /// How the program ends, or that it is cut.
    pub ending: String,
    #[serde(skip)]
    pub cut: Option<String>,
    #[serde(skip)]
    pub has_started: bool,
}

#[derive(Serialize)]
pub struct Definition {
    #[serde(flatten)]
    pub origin: Origin,
    pub summary: String,
}

#[derive(Serialize, Clone, Default)]
pub struct Step {
    pub number: u64,
    pub unit: usize,
    /// Its place in the unit's list.
    pub instruction: usize,
    pub opcode: &'static str,
    pub frames: Vec<String>,
    pub depth: usize,
    pub before: Vec<String>,
    /// Empty if the instruction has not ended by the next step.
    pub after: Option<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub continued: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tried: Vec<Tried>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// What is printed from here to the next step.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub output: String,
}

impl Story {
    pub fn of(program: &Path, run: &Run) -> Result<Self> {
        let story = Self { program: program.display().to_string(), ..Self::default() };
        let mut teller = Teller { story, stdout: &run.stdout, ..Teller::default() };
        // A signal can end the run in the middle of the last line.
        for line in run.log.split_inclusive(|&it| it == b'\n').filter(|it| it.ends_with(b"\n")) {
            let event = serde_json::from_slice(line).ok();
            event.and_then(|it| teller.tell(it)).context("the record of the run is damaged")?;
        }
        let Teller { mut story, stdout, told, .. } = teller;
        story.output = printable(&stdout[told..]);
        story.stderr = printable(&run.stderr);
        story.ending = story.cut.clone().unwrap_or_else(|| match run.status.code() {
            _ if !story.has_started => "the program does not compile".into(),
            Some(status) => format!("the program ends with status {status}"),
            None => format!("the program is ended by signal {}", run.status.signal().unwrap_or(0)),
        });
        story.read_sources(program)?;
        Ok(story)
    }

    /// Also makes paths short, so that a page does not show where it was made.
    fn read_sources(&mut self, program: &Path) -> Result<()> {
        let absolute = std::path::absolute(program)?;
        let folder = absolute.parent().unwrap_or(&absolute);
        let folders = [Some(folder.to_owned()), folder.canonicalize().ok(), library_folder()];
        let shorten = |path: &Path| {
            let short = folders.iter().flatten().find_map(|it| path.strip_prefix(it).ok());
            short.unwrap_or(path).display().to_string()
        };
        self.program = shorten(&absolute);
        self.sources.insert(self.program.clone(), source_lines(&absolute));
        for unit in &mut self.units {
            let path = std::mem::take(&mut unit.file);
            unit.file = shorten(path.as_ref());
            self.sources.entry(unit.file.clone()).or_insert_with(|| source_lines(path.as_ref()));
        }
        for folder in folders.iter().flatten() {
            let start = format!("File \"{}/", folder.display());
            self.stderr = self.stderr.replace(&start, "File \"");
        }
        Ok(())
    }
}

fn library_folder() -> Option<std::path::PathBuf> {
    pyspec_runtime::python::initconfig::config().paths.stdlib_dir.clone()
}

/// As the compiler reads them. Code that came from a string has none.
fn source_lines(path: &Path) -> Vec<String> {
    let Some(Ok(bytes)) = path.is_file().then(|| std::fs::read(path)) else { return Vec::new() };
    let decode = import::import_module_attr("_frozen_importlib_external", "decode_source");
    match decode.and_then(|it| it.call(args![Bytes::new(&bytes)])?.str()) {
        Ok(text) => text.to_string().lines().map(Into::into).collect(),
        Err(_) => Vec::new(),
    }
}

#[derive(Default)]
struct Teller<'a> {
    story: Story,
    stdout: &'a [u8],
    /// How much of it the steps hold.
    told: usize,
    /// For each thread, the place of the latest part of each instruction that has not ended.
    open: HashMap<u64, Vec<usize>>,
    /// The last step has entered a frame of the library's, whose result the next will show.
    awaits_result: bool,
}

impl Teller<'_> {
    fn tell(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Started => self.story.has_started = true,
            Event::Unit(unit) => self.story.units.push(unit),
            Event::Begin(begin) => self.begin(begin)?,
            Event::Tried { thread, attempt } => self.current(thread)?.tried.push(attempt),
            Event::Declined { thread } => {
                let place = *self.open.get(&thread)?.last()?;
                let result = &mut self.story.steps[place].tried.last_mut()?.result;
                *result += if result.is_empty() {
                    "NotImplemented"
                } else {
                    ", which gives NotImplemented"
                };
            }
            Event::End(end) => self.end(end)?,
            Event::Cut(reason) => self.story.cut = Some(reason),
        }
        Some(())
    }

    /// Gives the last step what has been printed since it began.
    fn attribute_output(&mut self, printed: u64) {
        let end = (printed as usize).clamp(self.told, self.stdout.len());
        if let Some(last) = self.story.steps.last_mut() {
            last.output += &printable(&self.stdout[self.told..end]);
            self.told = end;
        }
    }

    /// The thread's innermost instruction, as a new part if other steps have come between.
    fn current(&mut self, thread: u64) -> Option<&mut Step> {
        let (place, steps) = (self.open.get_mut(&thread)?.last_mut()?, &mut self.story.steps);
        if *place + 1 != steps.len() {
            let (tried, notes, output) = Default::default();
            steps.push(Step { continued: true, tried, notes, output, ..steps[*place].clone() });
            *place = steps.len() - 1;
        }
        steps.last_mut()
    }

    fn begin(&mut self, begin: Begin) -> Option<()> {
        self.attribute_output(begin.printed);
        let Begin { number, unit, frames, depth, stack, handles, .. } = begin;
        if let Some(last) = self.story.steps.last_mut().filter(|_| self.awaits_result)
            && (last.number + 1, last.unit, last.depth, &handles) == (number, unit, depth, &None)
        {
            last.after = Some(stack.clone());
        }
        self.awaits_result = false;
        let opcode = Opcode::from_number(begin.opcode)?;
        self.story.opcodes.entry(opcode.name()).or_insert_with(|| {
            let item = opcode.definition();
            let summary = item.doc.split("\n\n").next().unwrap_or_default().replace('\n', " ");
            Definition { origin: item.into(), summary }
        });
        let listed = &self.story.units.get(unit)?.instructions;
        self.open.entry(begin.thread).or_default().push(self.story.steps.len());
        self.story.steps.push(Step {
            number,
            unit,
            instruction: listed.partition_point(|it| it.offset <= begin.offset).checked_sub(1)?,
            opcode: opcode.name(),
            frames,
            depth,
            before: stack,
            notes: handles.iter().map(|it| format!("begins the handler for {it}")).collect(),
            ..Step::default()
        });
        Some(())
    }

    fn end(&mut self, end: End) -> Option<()> {
        let step = self.current(end.thread)?;
        step.after = Some(end.stack);
        step.notes.extend(end.notes);
        self.open.get_mut(&end.thread)?.pop();
        self.attribute_output(end.printed);
        self.awaits_result = end.enters_library;
        Some(())
    }
}
