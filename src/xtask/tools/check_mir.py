"""Finds code that rustc 1.95 miscompiles when it optimises.

usage: check_mir.py FOLDER, after `RUSTFLAGS=--emit=mir cargo build --release`

Where a comparison with a constant is both used as a number and then branched on, as in

    let found = kind == Kind::Dot;
    position += usize::from(found);
    if found { ... }

the optimiser folds the comparison into the branch and drops it, so the number is undefined. Its
mark in the MIR is a bool that is read and never written. Branch first, and the fault is gone.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

FUNCTION = re.compile(r"^fn (.*?)\n(.*?)^}", re.MULTILINE | re.DOTALL)
DECLARED = re.compile(r"let (?:mut )?(_\d+): bool;")
WRITTEN = re.compile(r"(?:^\s+|&(?:raw )?mut )(_\d+)\b", re.MULTILINE)
READ = re.compile(r"(?:copy|move) (_\d+)\b")


def miscompiled(mir: str) -> Iterator[str]:
    for heading, body in FUNCTION.findall(mir):
        if set(DECLARED.findall(body)).intersection(READ.findall(body)) - set(
            WRITTEN.findall(body)
        ):
            yield heading.partition("(_1")[0]


def main() -> int:
    paths = sorted(Path(sys.argv[1]).glob("*.mir"))
    if not paths:
        sys.exit(f"no MIR in {sys.argv[1]}")
    faults = [(path, name) for path in paths for name in miscompiled(path.read_text("utf-8"))]
    for path, name in faults:
        print(f"{path.name}: {name}")
    print(f"{len(faults)} miscompiled functions in {len(paths)} crates")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
