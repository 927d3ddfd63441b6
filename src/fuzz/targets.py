"""The fuzz targets that go through the interpreter: `run_NAME` and `seed_NAME` for each.

An exception that leaves a `run_` function is a finding.
"""

import _ast
import _pickle
import io
import marshal
import re
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType
from typing import Any

NOT_A_PROGRAM = SyntaxError, ValueError, MemoryError, RecursionError
NUMBERS = 0, -7, 255, 1 << 16, -(1 << 40), 3**200, True, -0.0, 1.5, 1e300, float("nan"), 2 - 0.5j
TEXTS = "", "text", "é" * 300, "\u20ac\n\\\ud800\U0001f40d", b"", b"\0\xff" * 200
ATOMS = *NUMBERS, *TEXTS, None, ...
FROZENSET_TAGS = b">", b"\xbe"


def containers() -> list[object]:
    shared: list[object] = [1]
    cycle: list[object] = []
    cycle.append({"again": (cycle,)})
    return [(), (1, 2, 3), ATOMS, [shared, shared], cycle, {1: {}}, {1, "a"}, frozenset([(1,)])]


def run_source(source: bytes) -> None:
    """The length chooses the mode, so that any file is an input as it stands."""
    mode = ("exec", "exec", "exec", "eval", "single")[len(source) % 5]
    try:
        code = compile(source, "<fuzz>", mode)
    except NOT_A_PROGRAM:
        return
    assert marshal.loads(marshal.dumps(code)).co_code == code.co_code
    with suppress(RecursionError):
        tree: Any = compile(source, "<fuzz>", mode, _ast.PyCF_ONLY_AST)
        compile(tree, "<fuzz>", mode, optimize=2)


def seed_source(programs: list[bytes]) -> Iterator[bytes]:
    for program in programs:
        yield program.split(b"\n", 5)[-1]
    yield from [b"# coding: latin-1\n'\xe9'", b"\xef\xbb\xbfx = 1\r\n", b"t'{x!r:>{y}}' t'{z=}'"]


def run_marshal(data: bytes) -> None:
    """CPython too answers with `SystemError` for a code object whose parts do not fit."""
    try:
        value = marshal.loads(data)
    except EOFError, ValueError, TypeError, MemoryError, RecursionError, SystemError:
        return
    except NotImplementedError as error:
        # A known difference, which spec/files.toml lists.
        assert "a tuple that is its own item" in str(error)
        return
    # A set's members are written once to sort them and once more for good, each time with an audit
    # event. So every level of frozensets doubles the work, in CPython too.
    if sum(map(data.count, FROZENSET_TAGS)) <= 12:
        with suppress(ValueError):
            marshal.dumps(value)
    if isinstance(value, CodeType):
        for view in value.co_lines, value.co_positions, value.co_branches:
            list(view())
        with suppress(ValueError, SystemError):
            value.replace(co_code=value.co_code)


def seed_marshal(programs: list[bytes]) -> Iterator[bytes]:
    for value in *ATOMS, *containers(), slice(1, None), StopIteration:
        for version in range(marshal.version + 1):
            with suppress(ValueError):
                yield marshal.dumps(value, version)  # type: ignore[arg-type]
    for program in programs[::10]:
        with suppress(*NOT_A_PROGRAM):
            yield marshal.dumps(compile(program, "<fuzz>", "exec"))


class Plain:
    def __init__(self, *args: object) -> None:
        self.args = args


class Unpickler(_pickle.Unpickler):
    """Finds only classes whose instances can reach nothing outside the process."""

    def find_class(self, module: str, name: str, /) -> object:
        if name == "Plain":
            # A pickle can change a class, so each gets its own.
            return type(name, (Plain,), {})
        return {it.__name__: it for it in (set, frozenset, complex, slice, OrderedDict)}[name]

    def persistent_load(self, pid: object, /) -> object:
        return [pid]


def run_pickle(data: bytes) -> None:
    """A pickle calls what it finds, so any exception may come of it, but for `SystemError`."""
    for file in io.BytesIO(data), io.BufferedReader(io.BytesIO(data), 16):
        try:
            value = Unpickler(file, buffers=[b"buffer", bytearray(2)]).load()
            _pickle.dumps(value, len(data) % 6)
        except SystemError:
            raise
        except Exception:
            pass


def seed_pickle(_: list[bytes]) -> Iterator[bytes]:
    objects = Plain(1, "a"), OrderedDict(a=1), bytearray(b"abc"), slice(1, 2)
    for value in *ATOMS, *containers(), *objects:
        for protocol in range(6):
            yield _pickle.dumps(value, protocol)
    yield from [b"(S'a\\n'\nU\1bT\1\0\0\0cim\nPlain\n.", b"(cm\nPlain\nPid\nQo2\x97\x98\x82\1."]


OPERANDS = *NUMBERS, *TEXTS, None, (1, "a", 2.5), (3, 2, 1.25), {"a": 1, b"a": b"b"}
FORMATTERS: list[Callable[[str, Any], object]] = [
    lambda spec, value: format(value, spec),
    lambda spec, value: spec % value,
    lambda spec, value: spec.encode(errors="replace") % value,
    lambda spec, value: spec.format(value, [value], a=value, fill="*<"),
]


def run_format(data: bytes) -> None:
    """The first two bytes choose a formatter and an operand."""
    spec = data[2:].decode(errors="surrogateescape")
    # A width that can just be met costs gigabytes, in CPython too.
    if len(data) < 2 or any(10**5 < int(run) < 1 << 48 for run in re.findall(r"\d{6,999}", spec)):
        return
    value = OPERANDS[data[1] % len(OPERANDS)]
    refusals = ValueError, TypeError, LookupError, AttributeError, OverflowError, MemoryError
    with suppress(*refusals):
        FORMATTERS[data[0] % len(FORMATTERS)](spec, value)


def seed_format(_: list[bytes]) -> Iterator[bytes]:
    percent = ["%-+ #08.3f", "%(a)s %%", "%*.*e", "%c", "%5r", "%a", "%#x", "%.2b"]
    specs = [
        ["", "*^+z#020,.3_f", "é=12_x", ".2s", "n", "c", "10.0%", "g", f"{1 << 62}"],
        percent,
        percent,
        ["{} {{", "{0!r:>9}{1[0]!a}", "{a.real:{fill}9}", "{0[a]:.3}"],
    ]
    for formatter, some in enumerate(specs):
        for operand in range(len(OPERANDS)):
            yield from (bytes([formatter, operand]) + spec.encode() for spec in some)
