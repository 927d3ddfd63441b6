"""Calls every builtin, operator and built-in method with awkward values, on two interpreters.

It compares results, exceptions, warnings, the special methods that were called, and the operands
afterwards. The exit status is 1 if anything differs that is not a known difference.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

WORKER = Path(__file__).with_name("sweep_calls.py")

# A pattern for "TARGET with VALUES => CPython's outcome", and why pyspec differs there.
KNOWN = {
    r"SystemError: \S+\.c:\d+: bad argument": "the message names a C file of CPython's build",
    r"__ior__.*SystemError.*with an exception set": "CPython overlooks the error, and then says so",
    r"^del .*\.f_trace_opcodes": "CPython crashes",
}


def run(interpreter: str, arguments: list[str], output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, output.open("w") as file:
        finished = subprocess.run(
            [os.path.abspath(interpreter), "-B", WORKER, *arguments],
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            stdout=file,
        )
    if finished.returncode != 0:
        output.unlink()
        sys.exit(f"{interpreter} could not run the sweep")


def read(output: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Each target in turn, with what its calls did, by their values."""
    target = ""
    outcomes: dict[str, str] = {}
    with output.open() as file:
        for line in file:
            if line.startswith("# "):
                yield target, outcomes
                target, outcomes = line[2:-1], {}
            else:
                values, _, outcome = line[:-1].partition(" => ")
                outcomes[values] = outcome
    yield target, outcomes


def differences(target: str, expected: dict[str, str], found: dict[str, str]) -> Iterator[str]:
    for values in expected | found:
        theirs, ours = expected.get(values, "(not run)"), found.get(values, "(not run)")
        if theirs == ours:
            continue
        call = f"{target} with {values}"
        if not any(re.search(pattern, f"{call} => {theirs}") for pattern in KNOWN):
            yield f"{call}\n    CPython: {theirs}\n    pyspec:  {ours}"


def report(expected: Path, found: Path, shown: int) -> int:
    """Prints the first differences of each target, and counts them all."""
    calls = total = 0
    for (target, theirs), (our_target, ours) in zip(read(expected), read(found), strict=False):
        if target != our_target:
            sys.exit(f"the interpreters have different targets: {target} and {our_target}")
        listed = list(differences(target, theirs, ours))
        calls, total = calls + len(theirs), total + len(listed)
        for difference in listed[:shown]:
            print(difference)
        if len(listed) > shown:
            print(f"{target}: {len(listed) - shown} more")
    print(f"{calls} calls, {total} differences")
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyspec", help="the interpreter under test")
    parser.add_argument("--python", default=sys.executable, help="the reference CPython")
    parser.add_argument("--only", default="", help="a pattern that targets must contain")
    parser.add_argument("--sample", type=int, default=0, help="calls for each target; 0 is all")
    parser.add_argument("--seed", type=int, default=0, help="chooses the sample")
    parser.add_argument("--show", type=int, default=3, help="differences shown for each target")
    parser.add_argument("--record", type=Path, help="keeps CPython's half, for the same options")
    options = parser.parse_args()
    arguments = [options.only, str(options.sample), str(options.seed)]
    with tempfile.TemporaryDirectory() as folder:
        expected, found = options.record or Path(folder, "expected"), Path(folder, "found")
        if not expected.exists():
            run(options.python, arguments, expected)
        run(options.pyspec, arguments, found)
        sys.exit(report(expected, found, options.show) > 0)


if __name__ == "__main__":
    main()
