//! Finds what an implementation lacks, so that programs can leave it out.

use std::collections::BTreeSet;

use anyhow::Result;

use super::pair::{Pair, Side};
use crate::features;
use crate::generate::Profile;

/// Programs that each bind `x` to a built-in object. An attribute is missing if none of them has it.
const OBJECTS: [&str; 30] = [
    "x = 1",
    "x = int",
    "x = 1.5",
    "x = 1j",
    "x = ''",
    "x = b''",
    "x = bytearray()",
    "x = memoryview(b'')",
    "x = []",
    "x = iter([])",
    "x = {}",
    "x = {}.keys()",
    "x = {1}",
    "x = range(1)",
    "x = slice(1)",
    "x = property()",
    "x = OSError()",
    "x = SyntaxError()",
    "x = StopIteration()",
    "x = ImportError()",
    "x = UnicodeDecodeError('', b'', 0, 0, '')",
    "x = ExceptionGroup('', [KeyError()])",
    "def x():\n    pass",
    "def f():\n    pass\nx = f.__code__",
    "def f():\n    yield\nx = f()",
    "async def f():\n    pass\nx = f()\nx.close()",
    "async def f():\n    yield\nx = f()",
    "class x:\n    pass",
    "class C:\n    pass\nx = C()",
    "x = list[int]",
];

/// The needs that either side does not meet, and the attributes that only the reference has.
pub fn missing(pair: &Pair, profile: &Profile) -> Result<BTreeSet<String>> {
    let (needs, attributes) = profile.vocabulary();
    let probe = |side| Ok::<_, anyhow::Error>((unmet(side, &needs)?, present(side, &attributes)?));
    let (reference, command) = rayon::join(|| probe(&pair.reference), || probe(&pair.command));
    let ((mut missing, expected), (unmet, actual)) = (reference?, command?);
    missing.extend(unmet);
    // Without `hasattr` there is no telling.
    if !actual.is_empty() {
        missing.extend(expected.difference(&actual).map(|name| format!("attribute {name}")));
    }
    Ok(missing)
}

/// A probe that fails in a batch is given a second chance alone.
fn unmet(side: &Side, needs: &[String]) -> Result<BTreeSet<String>> {
    let probes: Vec<String> = needs.iter().map(|need| features::probe(need)).collect();
    let mut unmet = BTreeSet::new();
    for (need, outcome) in needs.iter().zip(side.outcomes(&probes)?) {
        let has_passed = outcome.stdout == b"1\n" && outcome.ending.is_empty();
        if !has_passed && !features::is_provided(need, &side.implementation)? {
            unmet.insert(need.clone());
        }
    }
    Ok(unmet)
}

/// The names that some built-in object has as an attribute.
fn present(side: &Side, names: &[String]) -> Result<BTreeSet<String>> {
    let search = format!(
        "for name in {:?}.split():\n    if hasattr(x, name):\n        print(name)\n",
        names.join(" ")
    );
    let outcomes = side.outcomes(&OBJECTS.map(|object| format!("{object}\n{search}")))?;
    let printed: Vec<_> = outcomes.iter().map(|it| String::from_utf8_lossy(&it.stdout)).collect();
    let lines = printed.iter().flat_map(|text| text.lines().map(String::from));
    Ok(lines.filter(|line| names.contains(line)).collect())
}
