"""Writes the tables under spec/unicode/ by asking the interpreter that runs this file.

Run it with the reference CPython. With --check it changes nothing, and fails if a table differs.
spec/unicode/README.md describes the formats.
"""

import argparse
import itertools
import math
import os.path
import struct
import sys
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from types import ModuleType

UNICODE_VERSION = "16.0.0"
FOLDER = Path(__file__).resolve().parents[3] / "spec" / "unicode"
BLOCK_SIZE = 128
NAMES_PER_GROUP = 16
HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)
HANGUL_VOWELS_AND_FINALS = [*range(0x1161, 0x1176), *range(0x11A8, 0x11C3)]
# CPython files aliases and named sequences under these private-use code points.
ALIASES = range(0xF0000, 0xF0200)
SEQUENCES = range(0xF0200, 0x100000)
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


def blobs(items: Iterable[bytes]) -> bytes:
    """Packs byte strings after a table of the offsets at which each starts and the last ends."""
    listed = list(items)
    offsets = itertools.accumulate(map(len, listed), initial=4 * (len(listed) + 1))
    return pack("I", list(offsets)) + b"".join(listed)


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


def decomposition(char: str) -> tuple[str, str]:
    """The tag and the characters of a decomposition, unless it follows from a formula."""
    if ord(char) in HANGUL_SYLLABLES:
        return "", ""
    words = unicodedata.decomposition(char).split()
    tag = words.pop(0) if words and words[0].startswith("<") else ""
    return tag, "".join(chr(int(word, 16)) for word in words)


def compositions() -> list[tuple[int, int, int]]:
    """Each pair that NFC composes, and its result."""
    found = []
    for char in characters():
        tag, parts = decomposition(char)
        if not tag and len(parts) == 2 and unicodedata.normalize("NFC", char) == char:
            found.append((ord(parts[0]), ord(parts[1]), ord(char)))
    return sorted(found)


def corrections() -> Iterable[tuple[int, int]]:
    """The characters that Unicode 3.2.0 decomposed differently."""
    old = unicodedata.ucd_3_2_0
    for char in characters():
        then = old.normalize("NFD", char)
        if old.category(char) != "Cn" and then != unicodedata.normalize("NFD", char):
            yield ord(char), ord(then)


def normalization_tables() -> Tables:
    """The decompositions and compositions of Modules/unicodedata.c."""
    found: Pool[tuple[str, str]] = Pool()
    index = two_level([found.number(decomposition(char)) for char in characters()])
    return {
        "decomposition_index.bin": index,
        "decompositions.bin": blobs(f"{tag}\0{parts}".encode() for tag, parts in found.values()),
        "compositions.bin": b"".join(pack("I", triple) for triple in compositions()),
        "corrections_3_2_0.bin": b"".join(pack("I", pair) for pair in corrections()),
    }


def property_tables() -> Tables:
    """The properties that Modules/unicodedata.c reports, for both versions of the database."""
    records: Pool[bytes] = Pool()
    seconds = {second for _, second, _ in compositions()}.union(HANGUL_VOWELS_AND_FINALS)

    def unstable_forms(char: str) -> int:
        """One bit for each form in which the character may not stay as it is."""
        nfd, nfkd = unicodedata.normalize("NFD", char), unicodedata.normalize("NFKD", char)
        nfc = unicodedata.normalize("NFC", char) != char or ord(nfd[0]) in seconds
        nfkc = unicodedata.normalize("NFKC", char) != char or ord(nfkd[0]) in seconds
        return (nfd != char) | (nfkd != char) << 1 | nfc << 2 | nfkc << 3

    def record(database: ModuleType | unicodedata.UCD, char: str) -> bytes:
        return struct.pack(
            "<2s3s2s4Bd",
            database.category(char).encode(),
            database.bidirectional(char).encode(),
            database.east_asian_width(char).encode(),
            database.combining(char),
            database.mirrored(char),
            database.decimal(char, 0xFF),
            unstable_forms(char) if database is unicodedata else 0,
            database.numeric(char, math.nan),
        )

    def index(database: ModuleType | unicodedata.UCD) -> bytes:
        return two_level([records.number(record(database, char)) for char in characters()])

    return {
        "property_index.bin": index(unicodedata),
        "property_index_3_2_0.bin": index(unicodedata.ucd_3_2_0),
        "property_records.bin": b"".join(records.values()),
    }


def listed_name(char: str) -> str | None:
    """The name under which a code point is filed, unless it follows from a formula."""
    if ord(char) in ALIASES or ord(char) in SEQUENCES:
        # Only this error handler shows the names that are filed there.
        escape = char.encode("ascii", "namereplace").decode()
        return escape[3:-1] if escape.startswith("\\N{") else None
    name = unicodedata.name(char, None)
    derived = ("HANGUL SYLLABLE ", "CJK UNIFIED IDEOGRAPH-", "TANGUT IDEOGRAPH-")
    return None if name is None or name.startswith(derived) else name


def name_tables() -> Tables:
    """The names in alphabetical order, each stored as its difference from the one before."""
    names = sorted((name, ord(char)) for char in characters() if (name := listed_name(char)))
    numbers = {code: number for number, (_, code) in enumerate(names, 1)}

    def group(entries: Iterable[tuple[str, int]]) -> bytes:
        packed, previous = b"", ""
        for name, code in entries:
            shared = len(os.path.commonprefix([previous, name]))  # noqa: RUF071 (names, not paths)
            rest, text = name[shared:].encode(), unicodedata.lookup(name).encode()
            kind = 1 if code in ALIASES else 2 if code in SEQUENCES else 0
            packed += bytes([shared, len(rest), kind << 6 | len(text)]) + rest + text
            previous = name
        return packed

    groups = itertools.batched(names, NAMES_PER_GROUP, strict=False)
    return {
        "name_index.bin": two_level([numbers.get(ord(char), 0) for char in characters()]),
        "names.bin": blobs(map(group, groups)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check: bool = parser.parse_args().check
    if sys.implementation.name != "cpython" or unicodedata.unidata_version != UNICODE_VERSION:
        sys.exit(f"run this with the reference CPython, which has Unicode {UNICODE_VERSION}")
    tables = ctype_tables() | property_tables() | normalization_tables() | name_tables()
    for name, contents in tables.items():
        path = FOLDER / name
        if not check:
            path.write_bytes(contents)
        elif not path.exists() or path.read_bytes() != contents:
            sys.exit(f"{path} is out of date: run this without --check")


if __name__ == "__main__":
    main()
