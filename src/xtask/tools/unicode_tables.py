"""Writes the tables under spec/unicode/ by asking the interpreter that runs this file.

Run it with the reference CPython. With --check it changes nothing, and fails if a table differs.
spec/unicode/README.md describes the formats.
"""

import argparse
import struct
import sys
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path

UNICODE_VERSION = "16.0.0"
FOLDER = Path(__file__).resolve().parents[3] / "spec" / "unicode"
BLOCK_SIZE = 128
SIGMA = "\N{GREEK CAPITAL LETTER SIGMA}"
FINAL_SIGMA = "\N{GREEK SMALL LETTER FINAL SIGMA}"

type Tables = dict[str, bytes]


class Pool[T: Hashable]:
    """Numbers distinct values in the order in which they are first seen."""

    def __init__(self) -> None:
        self.numbers: dict[T, int] = {}

    def number(self, value: T) -> int:
        return self.numbers.setdefault(value, len(self.numbers))

    def values(self) -> list[T]:
        return list(self.numbers)


def characters() -> Iterable[str]:
    return map(chr, range(sys.maxunicode + 1))


def pack(code: str, values: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(values)}{code}", *values)


def two_level(values: Sequence[int]) -> bytes:
    """Packs one 16-bit value for each code point, storing equal blocks once."""
    blocks: Pool[bytes] = Pool()
    starts = range(0, len(values), BLOCK_SIZE)
    numbers = [blocks.number(pack("H", values[start : start + BLOCK_SIZE])) for start in starts]
    return pack("H", numbers) + b"".join(blocks.values())


def is_cased(char: str) -> bool:
    """After a cased character, title() leaves a letter in lower case."""
    return (char + "a").title().endswith("a")


def is_case_ignorable(char: str) -> bool:
    """A sigma is final if a cased letter precedes it, ignorable characters aside."""

    def makes_final(before: str) -> bool:
        return (before + SIGMA).lower().endswith(FINAL_SIGMA)

    return makes_final("a" + char) and not makes_final(char)


# One for each bit of a record's flags, lowest first.
CLASSES: list[Callable[[str], bool]] = [
    str.isalpha,
    str.isdecimal,
    str.isdigit,
    str.isnumeric,
    str.islower,
    str.isupper,
    lambda char: char.istitle() and not char.isupper(),
    str.isspace,
    lambda char: char.splitlines() == [""],
    str.isprintable,
    lambda char: char.isidentifier() and char != "_",
    lambda char: ("a" + char).isidentifier(),
    is_cased,
    is_case_ignorable,
]
CASES: list[Callable[[str], str]] = [str.lower, str.upper, str.title, str.casefold]


def ctype_tables() -> Tables:
    """The classes, digit values and case mappings of Objects/unicodectype.c."""
    records: Pool[bytes] = Pool()
    expansions: Pool[str] = Pool()

    def mapping(char: str, mapped: str) -> int:
        if len(mapped) == 1:
            return ord(mapped) - ord(char)
        return len(mapped) << 24 | expansions.number(mapped)

    def record(char: str) -> bytes:
        flags = sum(test(char) << bit for bit, test in enumerate(CLASSES))
        digits = unicodedata.decimal(char, 0), unicodedata.digit(char, 0)
        cases = (mapping(char, case(char)) for case in CASES)
        return struct.pack("<HBB4i", flags, *digits, *cases)

    index = two_level([records.number(record(char)) for char in characters()])
    padded = "".join(mapped.ljust(3, "\0") for mapped in expansions.values())
    return {
        "ctype_index.bin": index,
        "ctype_records.bin": b"".join(records.values()),
        "ctype_expansions.bin": padded.encode("utf-32-le"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check: bool = parser.parse_args().check
    if sys.implementation.name != "cpython" or unicodedata.unidata_version != UNICODE_VERSION:
        sys.exit(f"run this with the reference CPython, which has Unicode {UNICODE_VERSION}")
    for name, contents in ctype_tables().items():
        path = FOLDER / name
        if not check:
            path.write_bytes(contents)
        elif not path.exists() or path.read_bytes() != contents:
            sys.exit(f"{path} is out of date: run this without --check")


if __name__ == "__main__":
    main()
