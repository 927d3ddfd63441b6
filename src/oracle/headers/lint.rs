//! What can be seen to be wrong with one case without running it.

use std::collections::HashSet;

use crate::header::{FIELDS, Header, Level};
use crate::suite::Entry;

/// Modules whose behaviour is CPython's own.
const INTERNAL_MODULES: [&str; 5] = ["dis", "marshal", "opcode", "symtable", "faulthandler"];
const INTERNAL_NAMES: [&str; 8] = [
    "getrefcount",
    "getsizeof",
    "__sizeof__",
    "__basicsize__",
    "co_code",
    "co_consts",
    "co_stacksize",
    "f_lasti",
];
/// The starts of default `repr`s.
const REPRS: [&str; 7] = [
    "<function ",
    "<built-in ",
    "<bound method ",
    "<method ",
    "<slot wrapper ",
    "<module ",
    "<__main__.",
];
/// Pieces of built-in messages.
const MESSAGES: [&str; 19] = [
    "object is not ",
    "object has no ",
    "has no attribute",
    "unsupported operand",
    "not supported between",
    "does not support",
    "out of range",
    "is not defined",
    "by zero",
    "positional argument",
    "keyword argument",
    " must be ",
    "cannot ",
    "can't ",
    "invalid syntax",
    "invalid literal",
    "unhashable type",
    "values to unpack",
    "() takes ",
];

pub fn faults(entry: &Entry, symbols: &HashSet<&str>) -> Vec<String> {
    let (header, source) = (&entry.header, &entry.program.source);
    if Header::fields_of(source) != FIELDS {
        return vec![format!("the header must have these lines, in order: {}", FIELDS.join(", "))];
    }
    let unknown = header.exercises.iter().filter(|it| !symbols.contains(it.as_str()));
    let mut faults: Vec<String> =
        unknown.map(|it| format!("{it} is not a symbol of CPython")).collect();
    let checks = [
        (header.description.is_empty(), "the first line must name the behaviour"),
        (header.exercises.is_empty(), "`exercises` names no symbol"),
        (header.since.is_none(), "`since` is empty: run `pyspec-oracle headers`"),
        (
            header.since.is_some() && header.needs != entry.detect_needs(),
            "`needs` is wrong: run `pyspec-oracle headers`",
        ),
        (entry.expected.stdout.is_empty() && entry.expected.ending.is_empty(), "it prints nothing"),
    ];
    faults.extend(checks.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    if header.level == Level::Language {
        faults.extend(sign_of_detail(entry).map(|sign| format!("a language case {sign}")));
    }
    faults
}

/// Text that the program itself holds is its own, and no sign.
fn sign_of_detail(entry: &Entry) -> Option<String> {
    let source = String::from_utf8_lossy(&entry.program.source);
    let code: String = source.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    let output = String::from_utf8_lossy(&entry.expected.stdout);
    let printed = |pieces: &[&'static str]| {
        pieces.iter().copied().find(|it| output.contains(it) && !code.contains(it.trim()))
    };
    let needs = entry.detect_needs();
    let has_need = |need: &str| needs.iter().any(|it| it == need);
    let has_sets = ["sets", "builtin set", "builtin frozenset"].into_iter().any(has_need);

    let module = INTERNAL_MODULES.into_iter().find(|it| has_need(&format!("import {it}")));
    let name = INTERNAL_NAMES.into_iter().find(|it| code.contains(it));
    (module.or(name).map(|it| format!("uses `{it}`")))
        .or(printed(&REPRS).map(|it| format!("prints a default repr: `{it}`")))
        .or(printed(&MESSAGES).map(|it| format!("prints a built-in message: `{it}`")))
        .or(ordered_set(&output)
            .filter(|_| has_sets)
            .map(|it| format!("prints the order of a set: `{{{it}}}`")))
}

/// The inside of the first pair of braces that holds several items and no key.
fn ordered_set(output: &str) -> Option<&str> {
    let insides = output.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    insides.into_iter().find(|it| it.contains(", ") && !it.contains([':', '(']))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::implementation::Program;
    use crate::outcome::Outcome;

    fn sign(source: &str, stdout: &str) -> Option<String> {
        let expected = Outcome { stdout: stdout.into(), ending: String::new() };
        let program = Program::new("case.py", source);
        sign_of_detail(&Entry { name: "case".into(), header: Header::default(), program, expected })
    }

    #[test]
    fn only_what_the_interpreter_has_worded_or_ordered_is_a_sign() {
        assert!(sign("print(e)", "division by zero").unwrap().contains("message"));
        assert!(sign("print({1, 2})", "{1, 2}").unwrap().contains("order"));
        assert!(sign("import dis", "").unwrap().contains("dis"));
        assert_eq!(sign("print('cannot go')", "cannot go"), None);
        assert_eq!(sign("print({1}, {1: 2, 3: 4})", "{1} {1: 2, 3: 4}"), None);
    }
}
