//! Runs many programs in one process, so that starting it does not set the pace.

use anyhow::Result;
use memchr::memmem;

use super::Deadline;
use crate::generate::words::literal;
use crate::implementation::{Implementation, Program};
use crate::outcome::Outcome;

/// Runs each program in a namespace of its own. What is printed between an end and the next
/// beginning comes from finalisers, and belongs to no program. Generated programs put back what
/// they change in `sys`, but shrinking takes that part out of them.
const DRIVER: &str = r#"def begin():
    try:
        print("@@ begin", flush=True)
    except TypeError:
        print("@@ begin")
def tidy():
    import sys
    for name in [name for name in sys.modules if name[:3] == "mem"]:
        del sys.modules[name]
    if hasattr(sys, "meta_path"):
        sys.meta_path[:] = [it for it in sys.meta_path if type(it).__name__ != "Finder"]
    if hasattr(sys, "settrace"):
        sys.settrace(None)
def run(source):
    space = {"__name__": "__main__"}
    begin()
    try:
        exec(source, space)
        print("@@ end")
    except SyntaxError as error:
        print("@@ end", type(error).__name__ + ":", error.args[0] if error.args else "")
    except BaseException as error:
        print("@@ end", type(error).__name__ + ":", repr(str(error))[1:-1])
    if "sys" in space:
        tidy()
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

/// What each program does, until the deadline. Where a batch is cut short, the next program runs
/// alone, and the rest go on in another batch.
pub fn run(
    implementation: &Implementation,
    sources: &[impl AsRef<[u8]>],
    deadline: Deadline,
) -> Result<Vec<Outcome>> {
    let (mut outcomes, mut width) = (Vec::new(), sources.len());
    while outcomes.len() < sources.len() && !deadline.has_passed() {
        let batch = &sources[outcomes.len()..sources.len().min(outcomes.len() + width)];
        let mut done = completed(&implementation.run_source(&script(batch))?.stdout);
        done.truncate(batch.len());
        if let Some(suspect) = batch.get(done.len()) {
            done.push(Outcome::of_run(&implementation.run(&alone(suspect.as_ref()))?));
        }
        // Without `flush`, a crash loses the output of those before the culprit too.
        width = (2 * done.len()).max(batch.len() / 2);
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
