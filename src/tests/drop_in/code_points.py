"""Prints a checksum of what `unicodedata` and `str` say of each block of code points.

The argument is the step from one code point to the next.
"""

import sys
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

type Question = Callable[[str], object]

BLOCK = 0x1000
PROPERTIES = "bidirectional category combining decomposition east_asian_width mirrored"
OPTIONAL_PROPERTIES = ["name", "decimal", "digit", "numeric"]
METHODS = """capitalize casefold isalnum isalpha isascii isdecimal isdigit isidentifier islower
    isnumeric isprintable isspace istitle isupper lower split splitlines strip swapcase title upper
    __repr__"""


def database_questions(database: object) -> Iterator[tuple[str, Question]]:
    def with_default(name: str) -> Question:
        ask = getattr(database, name)
        return lambda character: ask(character, None)

    yield from ((name, getattr(database, name)) for name in PROPERTIES.split())
    yield from ((name, with_default(name)) for name in OPTIONAL_PROPERTIES)
    for name, form in product(["normalize", "is_normalized"], ["NFC", "NFD", "NFKC", "NFKD"]):
        yield f"{name} {form}", partial(getattr(database, name), form)


def questions() -> Iterator[tuple[str, Question]]:
    yield from database_questions(unicodedata)
    yield from ((f"3.2 {name}", ask) for name, ask in database_questions(unicodedata.ucd_3_2_0))
    yield from ((name, getattr(str, name)) for name in METHODS.split())
    yield "lookup", lambda it: (name := unicodedata.name(it, "")) and unicodedata.lookup(name)
    yield "continues a name", lambda it: f"a{it}".isidentifier()
    # Whether a sigma is final, and a letter starts a word, depends on its neighbours.
    yield "beside a sigma", lambda it: f"{it}Σ a{it}Σ aΣ{it} aΣ{it}a".lower()
    yield "before a letter", lambda it: f"{it}a".title()


for start in range(0, sys.maxunicode + 1, BLOCK):
    characters = list(map(chr, range(start, start + BLOCK, int(sys.argv[1]))))
    for subject, question in questions():
        print(f"{start:X}", subject, zlib.crc32(ascii(list(map(question, characters))).encode()))
