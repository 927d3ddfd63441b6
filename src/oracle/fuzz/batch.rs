//! Runs many programs in one process, so that starting it does not set the pace.

use anyhow::Result;
use memchr::memmem;

use crate::generate::words::literal;
use crate::implementation::{Implementation, Program};
use crate::outcome::Outcome;

/// Runs each program in a namespace of its own. What is printed between an end and the next
/// beginning comes from finalisers, and belongs to no program.
const DRIVER: &str = r#"def run(source):
    space = {"__name__": "__main__"}
    print("@@ begin")
    try:
        exec(source, space)
        print("@@ end")
    except SyntaxError as error:
        print("@@ end", type(error).__name__ + ":", error.args[0] if error.args else "")
    except BaseException as error:
        print("@@ end", type(error).__name__ + ":", repr(str(error))[1:-1])
    space.clear()
"#;
const BEGIN: &[u8] = b"@@ begin\n";
const END: &[u8] = b"@@ end";

/// Whether the driver works on an implementation. One that compiles ahead of time has no `exec`.
pub fn is_supported(implementation: &Implementation) -> Result<bool> {
    let sources = ["x = 1\ndef f():\n    print(x)\nf()", "(", "print(x)", r"print(len('é\\'))"];
    let outcomes = completed(&implementation.run_source(&script(&sources))?.stdout);
    let seen = outcomes.iter().map(|it| (&it.stdout[..], it.exception_type()));
    Ok(seen.eq([
        (&b"1\n"[..], None),
        (b"", Some("SyntaxError")),
        (b"", Some("NameError")),
        (b"2\n", None),
    ]))
}

/// What each program does. One that brings a batch down is run again alone.
pub fn run(implementation: &Implementation, sources: &[impl AsRef<[u8]>]) -> Result<Vec<Outcome>> {
    let (mut outcomes, mut width) = (Vec::new(), sources.len());
    while let rest @ [first, ..] = &sources[outcomes.len()..] {
        let batch = &rest[..width.min(rest.len())];
        let mut done = completed(&implementation.run_source(&script(batch))?.stdout);
        done.truncate(batch.len());
        // A crash loses what was buffered, so the culprit may be any of those that are left.
        width = match done.len() {
            0 => batch.len().div_ceil(4),
            count => 2 * count,
        };
        if done.is_empty() && batch.len() == 1 {
            done.push(Outcome::of_run(&implementation.run(&alone(first.as_ref()))?));
        }
        outcomes.extend(done);
    }
    Ok(outcomes)
}

pub fn alone(source: &[u8]) -> Program {
    Program::new("program.py", source)
}

/// One program that runs all of these.
pub fn script(sources: &[impl AsRef<[u8]>]) -> String {
    let calls = sources
        .iter()
        .map(|it| format!("run({})\n", literal(&String::from_utf8_lossy(it.as_ref()))));
    [DRIVER.into()].into_iter().chain(calls).collect()
}

/// The outcomes of the programs that a batch's output shows to have ended.
fn completed(mut output: &[u8]) -> Vec<Outcome> {
    let (begin, end) = (memmem::Finder::new(BEGIN), memmem::Finder::new(END));
    let mut next = || {
        let log = &output[begin.find(output)? + BEGIN.len()..];
        let (stdout, rest) = log.split_at(end.find(log)?);
        let exception;
        (exception, output) = rest.split_at(memchr::memchr(b'\n', rest)?);
        let ending = match String::from_utf8_lossy(&exception[END.len()..]).trim() {
            "" | "SystemExit:" => String::new(),
            exception => format!("status: 1\nexception: {}\n", exception.trim_end_matches(':')),
        };
        Some(Outcome { stdout: stdout.into(), ending })
    };
    std::iter::from_fn(&mut next).collect()
}
