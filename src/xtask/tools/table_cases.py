"""Writes the conformance cases in `conformance/*/tables/` from the tables in `table_cases.toml`.

Run it with CPython 3.14.7, which decides what each case's first line says and which exceptions it
catches. Then run `pyspec-oracle bless` on the files that changed.
"""

import re
import sys
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from textwrap import indent
from typing import Any

TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
CONFORMANCE = Path(__file__).parents[3] / "conformance"
TYPES = TABLES["types"]

type Row = dict[str, Any]


@dataclass
class Case:
    area: str
    name: str
    sentence: str
    symbol: str
    body: str
    level: str = "language"

    @property
    def path(self) -> Path:
        return CONFORMANCE / self.area / "tables" / f"{self.name}.py"

    def write(self) -> None:
        """Writes the case, and keeps the header lines that are filled by machine."""
        needs, since = "# needs:", "# since:"
        if self.path.exists():
            _, _, needs, _, since, *_ = self.path.read_text(encoding="utf-8").splitlines()
        header = f"# {self.sentence}\n# level: {self.level}\n{needs}\n# exercises: {self.symbol}"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(f"{header}\n{since}\n{self.body}\n", encoding="utf-8")


def error_of(source: str) -> str | None:
    """The name of the exception that `source` raises."""
    try:
        exec(source, {"print": lambda *_: None})
    except Exception as error:
        return type(error).__name__
    return None


def guarded(statements: str, errors: set[str | None], level: str = "language") -> str:
    """`statements`, with a handler that prints each of `errors` as `level` allows."""
    handlers = [
        f'except {name}:\n    print("{name}")'
        if level == "language"
        else f'except {name} as error:\n    print("{name}", error)'
        for name in sorted(filter(None, errors))
    ]
    return "\n".join(["try:", indent(statements, "    "), *handlers]) if handlers else statements


def loop(name: str, values: list[str], body: str) -> str:
    return f"for {name} in [{', '.join(values)}]:\n{indent(body, '    ')}"


def listing(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def operator_cases(name: str, row: Row, left: str) -> Iterator[Case]:
    """A case for each right type that the operator takes, and one for all that it refuses."""
    code, sign = row["code"], row["sign"]
    area, lefts = TYPES[left]["area"], TYPES[left]["values"]
    refused = []
    for right in row["right"].split():
        rights = TYPES[right]["values"]
        errors = {error_of(f"a = {a}\nb = {b}\n{code}") for a, b in product(lefts, rights)}
        if errors == {"TypeError"}:
            refused.append(right)
            continue
        raised = sorted(filter(None, errors))
        caveat = f", though some values raise {listing(raised)}" if raised else ""
        sentence = f"`{left} {sign} {right}` {row['does']}{caveat}."
        # The left operand is made in the inner loop, since an augmented operator may change it.
        body = loop("b", rights, loop("a", lefts, guarded(code, errors)))
        yield Case(area, f"{left}_{name}_{right}", sentence, row["symbol"], body)
    if refused:
        sentence = f"`{left} {sign} b` is a TypeError when b is of type {listing(refused)}."
        rights = [TYPES[right]["values"][0] for right in refused]
        body = f"a = {lefts[0]}\n" + loop("b", rights, guarded(code, {"TypeError"}))
        yield Case(area, f"{left}_{name}_refused", sentence, row["symbol"], body)


def argument_case(parameter: list[str], kind: str, row: Row) -> Case:
    """The case that passes one kind of awkward argument for one parameter."""
    area, subject, role, symbol, call, plain = parameter
    level = "detail" if subject in row.get("detail_for", []) else row.get("level", "language")
    receivers = [(name, r) for name, r in TABLES["receivers"].items() if f"{name}." in call]
    setup = [row["setup"].replace("@", plain)] if "setup" in row else []
    setup += [f"{name} = {receiver['value']}" for name, receiver in receivers]
    statement = f"print({call.replace('@', row['argument'].replace('@', plain))})"
    error = error_of("\n".join([*setup, statement]))
    afterwards = [f"print({receiver['shown']})" for _, receiver in receivers if not error]
    body = "\n".join([*setup, guarded(statement, {error}, level), *afterwards])
    verb = f"raises {error} for" if error else "accepts"
    sentence = f"`{subject}` {verb} {row['noun']} as its {role}."
    name = "_".join(re.findall("[a-z0-9]+", f"{subject} {role} {kind}"))
    return Case(area, name, sentence, symbol, body, level)


def all_cases() -> Iterator[Case]:
    for name, row in TABLES["operators"].items():
        for left in row["left"].split():
            yield from operator_cases(name, row, left)
    for family in TABLES["arguments"].values():
        for parameter, (kind, row) in product(family["parameters"], family["kinds"].items()):
            yield argument_case(parameter, kind, row)


def main() -> None:
    if sys.implementation.name != "cpython" or sys.version_info[:3] != (3, 14, 7):
        sys.exit("table_cases.py needs CPython 3.14.7")
    warnings.simplefilter("ignore")
    cases = list(all_cases())
    wanted = {case.path for case in cases}
    if len(wanted) < len(cases):
        sys.exit("two rows of the tables give the same file name")
    for path in CONFORMANCE.glob("*/tables/*.*"):
        if path.with_suffix(".py") not in wanted:
            path.unlink()
    for case in cases:
        case.write()
    print(len(cases), "cases")


if __name__ == "__main__":
    main()
