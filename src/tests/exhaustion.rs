//! Running out of memory or stack ends in an exception, and so does malformed bytecode.

use std::path::Path;

use pyspec_oracle::case::Case;
use pyspec_oracle::process::run;

use crate::{cpython, limited, pyspec, text};

#[track_caller]
fn prints(kibibytes: u32, program: &str, expected: &str) {
    let mut command = limited(&format!("-v {kibibytes}"), pyspec());
    let finished = run(command.args(["-c", program]), b"").unwrap();
    assert_eq!(text(&finished.stdout), expected, "{}", text(&finished.stderr));
}

fn prints_as_cpython(kibibytes: u32, program: &str, least_lines: usize) {
    let mut command = limited(&format!("-v {kibibytes}"), cpython());
    let expected = run(command.args(["-c", program]), b"").unwrap();
    let output = text(&expected.stdout);
    assert!(output.lines().count() >= least_lines, "{}", text(&expected.stderr));
    prints(kibibytes, program, &output);
}

#[test]
fn small_objects_that_fill_the_address_space_raise_memory_error() {
    let row = ["x"; 30].join(", ");
    let program = format!(
        "x = None\ntry:\n  while True: x = ({row})\nexcept MemoryError:\n  x = None\n  print('caught')"
    );
    prints(560_000, &program, "caught\n");
}

#[test]
fn frames_that_fill_the_address_space_raise_memory_error() {
    let program = "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\n\
        try: f()\nexcept MemoryError: print('caught')";
    prints(400_000, program, "caught\n");
}

#[test]
fn threads_that_fill_the_address_space_raise_runtime_error() {
    let program = "import threading\nstop = threading.Event()\ntry:\n  \
        while True: threading.Thread(target=stop.wait).start()\n\
        except RuntimeError as error: print(error)\nstop.set()";
    prints_as_cpython(2_000_000, program, 1);
}

#[test]
fn large_values_with_no_room_for_a_copy_raise_memory_error() {
    prints_as_cpython(2_000_000, include_str!("no_room.py"), 10);
}

#[test]
fn values_that_fill_the_address_space_raise_memory_error() {
    prints_as_cpython(700_000, include_str!("many_values.py"), 8);
}

/// CPython never returns from this, so it is no conformance case.
#[test]
fn code_that_claims_a_huge_stack_runs() {
    let program = "print(eval(compile('6 * 7', '', 'eval').replace(co_stacksize=2**31 - 1)))";
    prints(8 << 20, program, "42\n");
}

#[test]
fn damaged_code_objects_never_end_the_process() {
    prints(8 << 20, include_str!("damaged_code.py"), "0 crashed, and some raised SystemError\n");
}

#[test]
fn the_cases_about_limits_pass_in_eight_gibibytes_of_addresses() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("conformance/limits");
    for case in Case::find(&[folder]).unwrap() {
        let checked = case.check(limited("-v 8388608", pyspec()));
        checked.unwrap_or_else(|error| panic!("{}: {error}", case.program().display()));
    }
}
