//! Each kind of fault is reported, on a project of one C file.

use std::fs;

use tempfile::TempDir;

use super::*;

const PAGE: &str = "mdbook/src/Objects/a.c.md";
const RUST: &str = "src/runtime/a.rs";

const SOUND: &str = "\
Adds.

## Reading

### a_add: How it adds

It calls `a_helper`, unlike ~~`BINARY_ADD`~~. See the [map](#map).

```python
print(1 + 1)
```

```output
2
```
";

const FILES: [(&str, &str); 13] = [
    ("spec/python-version", "3.14.7"),
    ("spec/symbols.txt", "3.14.7\n[Objects/a.c]\na_add 10 20\na_helper 30 40\n"),
    ("spec/files.toml", "mapped = []\n[partly-mapped]\n[missing]\n[not-applicable]"),
    (
        RUST,
        "//! Sums.\n\n/// Adds <them>.\n///\n/// CPython: Objects/a.c:10 a_add\nfn add() {\n    go();\n}\n",
    ),
    ("src/parser/lib.rs", ""),
    ("src/modules/lib.rs", ""),
    ("conformance/int/sum.py", "# Sums.\n# exercises: a_add\nprint('<b>')\n"),
    ("conformance/int/sum.out", "<b>\n"),
    ("mdbook/names.txt", ""),
    ("mdbook/opcodes.toml", ""),
    ("mdbook/roles.toml", ""),
    ("mdbook/unmapped.toml", "[[rule]]\nnames = ''\nreason = 'It is folded in.'"),
    (PAGE, SOUND),
];

/// The pages and the faults, after one replacement in one file.
fn book_with(file: &str, old: &str, new: &str) -> Result<(Pages, String)> {
    let folder = TempDir::new()?;
    for (path, text) in FILES {
        let full = folder.path().join(path);
        fs::create_dir_all(full.parent().unwrap())?;
        fs::write(full, if path == file { text.replacen(old, new, 1) } else { text.to_owned() })?;
    }
    let project = Project { root: folder.path().to_owned() };
    let inputs = Inputs::load(&project)?;
    let (pages, report) = generate(&Atlas::new(&project, &inputs)?)?;
    Ok((pages, report.lines(|_| true)))
}

#[track_caller]
fn assert_fault(old: &str, new: &str, expected: &str) {
    let (_, faults) = book_with(PAGE, old, new).unwrap();
    assert!(faults.contains(expected), "{faults}");
}

#[test]
fn a_page_has_its_parts_in_order() {
    let (pages, faults) = book_with(PAGE, "", "").unwrap();
    assert_eq!(faults, "");
    let parts = [
        "blob/v3.14.7/Objects/a.c\"",
        "Adds.",
        "## Map",
        "Objects/a.c#L10-L20",
        "Adds &lt;them&gt;.",
        "../rust/runtime/a.rs.html#L6",
        "../cases/int.html#sum",
        "It is folded in.",
        "a_helper",
        "## Reading",
        "fn add() {\n    go();\n}",
        "print(1 + 1)",
        "## Notes",
    ];
    let mut rest = pages["Objects/a.c.md"].as_str();
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} is not in {rest}")).1;
    }
    assert!(pages["cases/int.md"].contains("print('&lt;b&gt;')"));
}

#[test]
fn a_broken_link_is_a_fault() {
    assert_fault("#map", "b.c.md", "the link to b.c.md is broken");
    assert_fault("#map", "#nowhere", "the link to #nowhere is broken");
    assert_fault("#map", "../cases/int.md#product", "is broken");
}

#[test]
fn a_broken_include_is_a_fault() {
    assert_fault("Adds.", "{{#rust subtract}}", "no Rust item or cited symbol is named `subtract`");
    assert_fault("Adds.", "{{#include docs/gone.md}}", "cannot read");
    assert_fault("Adds.", "Adds {{#rust add}}", "a paragraph of its own");
}

#[test]
fn a_stale_citation_stops_the_book() {
    let error = book_with(RUST, "a_add", "a_gone").unwrap_err();
    assert_eq!(error.to_string(), "src/runtime/a.rs: Objects/a.c does not define a_gone");
    assert_fault("### a_add", "### a_gone", "Objects/a.c does not define a_gone");
}

#[test]
fn a_name_that_does_not_exist_is_a_fault() {
    for name in ["`a_gone`", "`a_gone()`", "`PyGone`", "`GONE`", "BINARY_ADD"] {
        assert_fault("`a_helper`", name, "does not exist");
    }
    assert_fault("`a_helper`", "`gone.c`", "CPython has no file gone.c");
    assert_fault("BINARY_ADD", "a_helper", "struck out, but CPython defines it");
}

#[test]
fn pasted_code_and_an_example_with_no_record_are_faults() {
    assert_fault("Adds.", "```rust\nfn add() {}\n```", "Rust is included");
    assert_fault("```output\n2\n```", "", "an example has no record");
}

#[test]
fn a_flow_graph_has_an_edge_for_each_way_out_of_a_block() {
    let listing = "block 0:\n 1  FOR_ITER 2 (to block 2)  [handler: block 2]\n\
                   block 1:\n 1  JUMP 0 (to block 0)\nblock 2:\n 2  RETURN_VALUE\n";
    let svg = flow_graph::draw(listing).unwrap();
    let counts = ["<rect", "\"jump\"", "\"handler\"", "<path d"].map(|it| svg.matches(it).count());
    assert_eq!(counts, [3, 2, 1, 1]);
}
