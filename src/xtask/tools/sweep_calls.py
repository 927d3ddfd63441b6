"""The half of the sweep that runs on each interpreter: makes the calls, and prints what they did.

Each target runs in a process of its own, so that a crash loses only the rest of that target.
"""

import builtins
import functools
import itertools
import math
import os
import re
import resource
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import GetSetDescriptorType, MappingProxyType, MemberDescriptorType
from typing import Any

from sweep_values import CLASSES, HUGE, LOG, NAMESPACE, OPERANDS, RECEIVERS, VALUES

SECONDS_PER_TARGET = 120
SPARE_MEMORY = 100_000_000
# A prime that divides no count of cases, so that steps of this size visit each once.
STRIDE = 104_729

# These reach outside the process, or give an address or prose.
SKIPPED = {"breakpoint", "copyright", "credits", "exit", "help", "id", "input", "license", "open"}
SKIPPED |= {"print", "quit", "globals", "__loader__", "__doc__", "__globals__", "__builtins__"}
SKIPPED |= {"f_globals", "f_builtins", "f_back"}

BINARY = ["+", "-", "*", "@", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"]
STATEMENTS = [
    *[f"return {sign}a" for sign in ["-", "+", "~", "not "]],
    *[f"return a {sign} b" for sign in [*BINARY, "<", "<=", "==", "!=", ">", ">=", "in"]],
    *[f"a {sign}= b; return a" for sign in BINARY],
    *["return a[b]", "return a[b:]", "return a[::b]", "a[b] = 1", "a[0] = b", "a[:1] = b"],
    *["a[::2] = b", "del a[b]", "return a(b)", "return a(*b)", "return a(**b)"],
    *["return [*a]", "return {*a}", "return {**a}", "return {a, b}", "return {a: 1, b: 2}"],
    *["x, y = a; return x, y", "x, *y = a; return x, y", "return [x for x in a]"],
    *["return f'{a}{a!r}{a!a}'", "return f'{a:{b}}'", "raise a from b", "assert a, b"],
    *["with a: pass", "class C(a, b): pass"],
]

UNCHANGING = {type(None), bool, int, float, complex, str, bytes, range}
BUILTINS = vars(builtins)
DOC = sys.intern("__doc__")
ADDRESS = re.compile(r"0x[0-9a-f]{6,}\b")
WRONG_COUNT = re.compile(
    r"raises TypeError.*(takes (no|exactly|at most)|takes? (no|one) arg"
    r"|expected .*\d+ arguments?, got)"
)


@dataclass
class Target:
    """A statement in which `a` and `b`, if it has them, stand for each of the values."""

    statement: str
    receiver: str = "None"

    def __str__(self) -> str:
        return self.statement.removeprefix("return ").replace("self", f"({self.receiver})", 1)

    def arity(self) -> int:
        return len({*re.findall(r"\b[ab]\b", self.statement)})


def calls_of(callee: str, value: object, receiver: str = "None") -> Iterator[Target]:
    """Calls by position, with an unknown keyword, and with each keyword of the signature."""
    signature = getattr(value, "__text_signature__", None)
    named = signature.rpartition("/")[2] if isinstance(signature, str) else ""
    keywords = re.findall(r"[( ](\w\w+)(?=[=,)])", named)
    shapes = ["", "a", "a, b", "unknown=1"]
    shapes += [shape for name in keywords for shape in (f"{name}=a", f"a, {name}=b")]
    return (Target(f"return {callee}({args})", receiver) for args in shapes)


def targets() -> Iterator[Target]:
    yield from map(Target, STATEMENTS)
    for name, value in sorted(vars(builtins).items()):
        if callable(value) and name not in SKIPPED:
            yield from calls_of(name, value)
    for receiver in RECEIVERS:
        cls = type(maker(receiver)())
        for name in sorted({name for base in cls.__mro__[:-1] or [cls] for name in vars(base)}):
            if name in SKIPPED:
                continue
            found = next(vars(base)[name] for base in cls.__mro__ if name in vars(base))
            if isinstance(found, GetSetDescriptorType | MemberDescriptorType):
                yield Target(f"return self.{name}", receiver)
                yield Target(f"self.{name} = a; return self.{name}", receiver)
                yield Target(f"del self.{name}", receiver)
            elif callable(found) or isinstance(found, classmethod):
                yield from calls_of(f"self.{name}", found, receiver)


@functools.cache
def maker(expression: str) -> Callable[[], object]:
    make: Callable[[], object] = eval(f"lambda: {expression}", NAMESPACE)
    return make


def show(value: Any, depth: int = 0) -> str:  # noqa: ANN401
    """Describes a value with the types of its parts, and takes a few items from an iterator."""
    cls = type(value)
    if depth > 3 or value is BUILTINS:
        return "..."
    if cls in UNCHANGING and cls is not int:
        return f"{cls.__name__}({value!r})"
    if cls in (tuple, list):
        parts = [show(item, depth + 1) for item in value[:300]]
    elif isinstance(value, (set, frozenset)):
        parts = sorted(show(item, depth + 1) for item in value)
    elif isinstance(value, dict):
        parts = [show(item, depth + 1) for item in dict.items(value) if item[0] is not DOC]
    elif isinstance(value, BaseExceptionGroup):
        # CPython crashes in the repr of a group whose `args` has been shortened.
        parts = [show((value.args, value.exceptions), depth + 1)]
    elif cls is MappingProxyType and "__doc__" in repr(value):
        parts = [str(len(value))]
    elif cls is memoryview:
        parts = [repr((value.format, value.shape, value.readonly, value.tobytes()))]
    elif hasattr(cls, "__next__"):
        parts = [show(item, depth + 1) for item in itertools.islice(value, 4)]
    elif isinstance(value, int) and value.bit_length() > 4000:
        parts = [hex(value)]
    else:
        parts = [repr(value)]
    return f"{cls.__name__}({', '.join(parts)})"


def show_error(error: BaseException) -> str:
    chained = error.__cause__ or error.__context__
    text = f"{type(error).__name__}: {attempt(str, error)}{getattr(error, '__notes__', '')}"
    return text + (f" after {type(chained).__name__}" if chained else "")


def attempt(describe: Callable[[Any], str], value: object) -> str:
    try:
        return describe(value)
    except Exception as error:
        return f"<{type(error).__name__}: {error.args!r}>"


def is_hashed_by_address(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(is_hashed_by_address, tuple.__iter__(value)))
    if isinstance(value, float):
        return math.isnan(value)
    by_value = (int, complex, str, bytes, frozenset, range, slice, memoryview, type(None))
    return not isinstance(value, by_value) and type(value) not in CLASSES.values()


@functools.cache
def show_unchanging(expression: str) -> str | None:
    """How an operand is shown after any call, if no call can change it."""
    value = maker(expression)()
    return show(value) if type(value) in UNCHANGING else None


def observe(run: Callable[..., object], expressions: list[str], is_hash: bool) -> str:
    """The outcome of one call, the special methods that it called, and its operands afterwards."""
    OPERANDS[:] = operands = [maker(text)() for text in expressions]
    LOG.clear()
    try:
        result = run(*operands)
    except BaseException as error:
        log, outcome = LOG[:], "raises " + show_error(error)
    else:
        by_address = is_hash and any(map(is_hashed_by_address, operands))
        log, outcome = LOG[:], "an address" if by_address else attempt(show, result)
    pairs = zip(expressions, operands, strict=True)
    after = ", ".join([show_unchanging(text) or attempt(show, value) for text, value in pairs])
    line = f"{outcome} | {' '.join(log)} | {after}"
    return ADDRESS.sub("0x", line) if "0x" in line else line


def cases(target: Target, sample: int, seed: int) -> Iterator[list[str]]:
    """Every choice of values for a target, or an evenly spread sample of them."""
    is_slow = re.search(r"pow|\*\*=? b|round", target.statement)
    values = [text for text in VALUES if not (is_slow and text in HUGE)]
    strides = [len(values) ** place for place in reversed(range(target.arity()))]
    total = len(values) ** len(strides)
    start = hash(f"{seed} {target}")
    for step in range(min(sample or total, total)):
        index = start + step * STRIDE
        yield [values[index // stride % len(values)] for stride in strides]


def sweep(target: Target, sample: int, seed: int) -> None:
    namespace: dict[str, Any] = {"__name__": "swept"}
    exec(f"def run(self, a=None, b=None):\n    {target.statement}", namespace)
    for number, case in enumerate(cases(target, sample, seed)):
        outcome = observe(namespace["run"], [target.receiver, *case], "hash" in target.statement)
        emit(f"{', '.join(case)} => {outcome}")
        # A wrong number of arguments is refused whatever they are.
        if number == 0 and target.statement not in STATEMENTS and WRONG_COUNT.search(outcome):
            break


def emit(line: str) -> None:
    os.write(1, line.encode("unicode_escape")[:2000] + b"\n")


def confine() -> None:
    """Makes a huge allocation fail at once, and warnings part of the log."""
    with open("/proc/self/statm") as status:
        limit = int(status.read().split()[0]) * resource.getpagesize() + SPARE_MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # An import hashes its name for each folder that it searches. Compiling needs `unicodedata`.
    __import__("unicodedata")
    sys.path[:] = [os.path.dirname(os.__file__)]
    warnings.simplefilter("always")
    warnings.showwarning = lambda message, *_, **__: LOG.append(repr(message))
    sys.unraisablehook = lambda report: LOG.append(f"unraisable {report.exc_value!r}")


def main(only: str, sample: str, seed: str) -> None:
    confine()
    for text in VALUES:
        show_unchanging(text)
    for target in [target for target in targets() if re.search(only, str(target))]:
        emit(f"# {target}")
        if (child := os.fork()) == 0:
            signal.alarm(SECONDS_PER_TARGET)
            try:
                sweep(target, int(sample), int(seed))
            except BaseException as error:
                emit(f"the sweep failed => {error!r}")
            os._exit(0)
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            emit(f"the process ended => status {status}")


if __name__ == "__main__":
    main(*sys.argv[1:])
