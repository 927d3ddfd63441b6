//! A story as text.

use std::io::{self, Write};

use super::event::Origin;
use super::story::{Step, Story};
use crate::outcome::printable;

/// The most characters of a source line that are shown.
const LINE_WIDTH: usize = 200;

pub fn write(story: &Story, out: &mut impl Write) -> io::Result<()> {
    let mut place = None;
    for step in &story.steps {
        let unit = &story.units[step.unit];
        let line = unit.instructions[step.instruction].span[0];
        if place.replace((step.unit, step.depth, line)) != Some((step.unit, step.depth, line)) {
            let index = usize::try_from(line - 1).ok();
            let source = index.and_then(|it| story.sources[&unit.file].get(it));
            let source: String =
                source.map_or("", |it| it.trim()).chars().take(LINE_WIDTH).collect();
            let number = index.map_or(String::new(), |_| format!(":{line}"));
            let colon = if source.is_empty() { "" } else { ": " };
            let heading = format!("{}{number} in {}{colon}{source}", unit.file, unit.name);
            writeln!(out, "{}", one_line(&heading))?;
        }
        write_step(story, step, out)?;
    }
    write_stream("output", &story.output, out)?;
    write_stream("stderr", &story.stderr, out)?;
    writeln!(out, "{}", story.ending)?;
    out.flush()
}

fn write_step(story: &Story, step: &Step, out: &mut impl Write) -> io::Result<()> {
    let instruction = &story.units[step.unit].instructions[step.instruction];
    let suffix = if step.continued { ", continued" } else { "" };
    let title = format!("{} {}", step.opcode, instruction.argument);
    writeln!(out, "{:>6}  {}{suffix}", step.number, one_line(title.trim_end()))?;
    let mut field = |name, text: &str| write_field(name, text, out);
    field("before", &format!("[{}]", step.before.join(", ")))?;
    for tried in &step.tried {
        let result =
            if tried.result.is_empty() { String::new() } else { format!(": {}", tried.result) };
        let origin = tried.origin.as_ref().map_or(String::new(), |it| format!("  ({})", cite(it)));
        field(
            if tried.is_guard { "guard" } else { "tries" },
            &format!("{}{result}{origin}", tried.name),
        )?;
    }
    if let Some(after) = &step.after {
        field("after", &format!("[{}]", after.join(", ")))?;
    }
    step.notes.iter().try_for_each(|note| field("note", note))?;
    field("by", &cite(&story.opcodes[step.opcode].origin))?;
    write_stream("output", &step.output, out)
}

fn write_field(name: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "          {name:<7}{}", one_line(text))
}

fn write_stream(name: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    text.lines().try_for_each(|line| write_field(name, line, out))
}

fn cite(origin: &Origin) -> String {
    match origin.c.as_str() {
        "" => origin.rust.clone(),
        citation => format!("{}, {citation}", origin.rust),
    }
}

/// A name from the program can hold anything.
fn one_line(text: &str) -> String {
    printable(text.as_bytes()).replace('\n', "\\n")
}
