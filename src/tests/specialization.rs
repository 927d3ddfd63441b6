//! No specialised instruction goes without a conformance case, and each comes when CPython's does.

use std::fs;

use pyspec_oracle::process::{python_command, run};
use pyspec_runtime::python::opcode::Opcode;

use crate::{cpython, pyspec, text};

#[test]
fn each_specialized_opcode_has_a_case() {
    let has_case = |opcode: &Opcode| {
        let name = format!("{opcode:?}");
        let path = format!("conformance/specialization/{}.py", name.to_lowercase());
        fs::read_to_string(path).is_ok_and(|case| case.contains(&format!("\"{name}\"")))
    };
    let specialized = Opcode::ALL.iter().filter(|&&opcode| opcode.deoptimized() != opcode);
    let missing: Vec<_> = specialized.filter(|opcode| !has_case(opcode)).collect();
    assert_eq!(missing, [&Opcode::JUMP_BACKWARD_JIT]);
}

/// No case can show these, since every case must also pass with specialisation off.
fn assert_prints_as_cpython(script: &str, lines: usize) {
    let output = |python| run(python_command(python).arg(script), b"").unwrap().stdout;
    let expected = text(&output(cpython()));
    assert_eq!(expected.lines().count(), lines);
    assert_eq!(text(&output(pyspec())), expected);
}

#[test]
fn failed_attempts_back_off_as_in_cpython() {
    assert_prints_as_cpython("src/tests/back_off.py", 6);
}

#[test]
fn the_fast_paths_of_builtins_give_what_cpython_gives() {
    assert_prints_as_cpython("src/tests/fast_paths.py", 21);
}

#[test]
fn instructions_take_the_forms_that_they_take_in_cpython() {
    assert_prints_as_cpython("src/tests/specialized_forms.py", 5);
}

#[test]
fn a_new_form_runs_at_once_and_releases_its_operands_as_in_cpython() {
    assert_prints_as_cpython("src/tests/release_order.py", 173);
}
