"""The awkward values of the sweep, as expressions, and the classes that they use."""

import sys
from collections.abc import AsyncIterator, Callable
from types import TracebackType

# What the special methods below have been asked, and the operands of the call in progress.
LOG: list[str] = []
OPERANDS: list[object] = []

# A well-behaved result for each special method.
RESULTS: dict[str, Callable[..., object]] = {
    "index": lambda: 1,
    "int": lambda: 2,
    "float": lambda: 0.5,
    "complex": lambda: 1j,
    "bool": lambda: False,
    "len": lambda: 2,
    "length_hint": lambda: 3,
    "hash": lambda: 1,
    "iter": lambda: iter([1, 2]),
    "reversed": lambda: iter([2, 1]),
    "getitem": lambda key: {"a": 1, 0: 97, 1: 98}[key if isinstance(key, str) else range(2)[key]],
    "contains": lambda item: 1,
    "str": lambda: "text",
    "format": lambda spec: "formatted",
    "bytes": lambda: b"bytes",
    "buffer": lambda flags: memoryview(b"ab"),
    "release_buffer": lambda view: None,
    "call": lambda *args, **kwargs: len(args),
    "round": lambda *digits: 3,
    "abs": lambda: 4,
    "dir": lambda: ["b", "a"],
    "instancecheck": lambda instance: 1,
    "subclasscheck": lambda cls: 0,
    "eq": lambda other: True,
    "lt": lambda other: False,
    "gt": lambda other: True,
    **{name: lambda *_: 5 for name in ["add", "radd", "mul", "rmul", "rmod", "ror", "rpow"]},
}


def shrink() -> None:
    for operand in OPERANDS:
        if isinstance(operand, list | dict | set | bytearray):
            operand.clear()


def special_method(name: str, manner: str) -> Callable[..., object]:
    def method(self: object, /, *args: object, **kwargs: object) -> object:
        LOG.append(name)
        match manner:
            case "raises":
                raise ZeroDivisionError(name)
            case "refuses":
                raise TypeError(name)
            case "lies":
                return [...]
            case "declines":
                return NotImplemented
            case "shrinks":
                shrink()
        return RESULTS[name](*args, **kwargs)

    return method


def hooked(manner: str, names: str = " ".join(RESULTS), base: type = object) -> type:
    """A class whose special methods log their calls, and then behave in one manner."""
    title = manner.title() + ("" if base is object else base.__name__.title())
    methods: dict[str, object] = {"__hash__": lambda self: 7} if base is object else {}
    methods |= {f"__{name}__": special_method(name, manner) for name in names.split()}
    if "getitem" in names and "iter" not in names and "len" not in names:
        methods["keys"] = lambda self: ["a"]
    return type(title, (base,), {**methods, "__repr__": lambda self: title})


def generator() -> object:
    try:
        yield 97
        yield (1, 2)
    finally:
        LOG.append("finally")


async def coroutine() -> int:
    return 1


async def stream() -> AsyncIterator[int]:
    yield 1


def caught(a: int = 1) -> TracebackType | None:
    try:
        raise KeyError(a)
    except KeyError as error:
        return error.__traceback__


def function(a: int = 1, *rest: int, key: int = 2) -> int:
    return a


def released() -> memoryview:
    with memoryview(b"ab") as view:
        return view


BASES = [int, float, complex, str, bytes, bytearray, tuple, list, dict, set, frozenset]
CLASSES = {f"Sub{base.__name__.title()}": type("Sub", (base,), {}) for base in BASES}
CLASSES |= {
    manner.title(): hooked(manner)
    for manner in ["logs", "raises", "refuses", "lies", "declines", "shrinks"]
}
CLASSES |= {
    manner.title() + names.split()[0].title(): hooked(manner, names)
    for manner, choices in {
        "logs": "index,int,float,complex,iter,getitem,len getitem,buffer release_buffer",
        "raises": "index,float,iter,eq",
        "lies": "index,float,iter",
        "shrinks": "index,eq hash",
    }.items()
    for names in choices.split(",")
}
CLASSES |= {
    "LogsSub" + base.__name__.title(): hooked("logs", names, base)
    for base, names in [
        (int, "index int float radd rmul"),
        (str, "str hash eq len radd rmod"),
        (list, "iter len getitem"),
        (dict, "iter len getitem contains"),
    ]
}

NAMESPACE: dict[str, object] = {
    **CLASSES,
    **{helper.__name__: helper for helper in (generator, coroutine, stream, caught)},
    **{helper.__name__: helper for helper in (function, released)},
    **{name: __import__(name) for name in ["_contextvars", "_typing", "_weakref", "collections"]},
    "sys": sys,
    "__name__": __name__,
}
exec("def generic[T: int, *Ts, **P](): pass", NAMESPACE)

# As exponents or counts of digits, these would keep either interpreter busy for hours.
HUGE = ["2**31", "2**63 - 1", "-(2**63)", "2**64", "-(10**30)", "10**400"]

VALUES = [
    *["None", "True", "False", "...", "NotImplemented"],
    *["0", "1", "-1", "2", "-3", "16", "256", *HUGE],
    *["0.0", "-0.0", "2.5", "-1.0", "1e308", "5e-324", "float('inf')", "float('nan')"],
    *["0j", "1 - 2j", "complex(1e308, float('inf'))"],
    *["''", "'a'", "'ab a'", r"' 1_0\n'", "'big'", "'utf-8'", "'>5'", "'%s'", r"'a\0'"],
    *[r"'\xe9'", r"'\u0663'", r"'\ud800'", r"'\U0001f600'"],
    *["b''", "b'a'", r"b'1\xff'", "bytearray(b'ab')"],
    *["memoryview(b'abcd')[::2]", "memoryview(bytearray(b'ab'))", "released()"],
    *["()", "(1,)", "(1, 'a')", "(int, str)", "[]", "[2, 1]", "['a', 'b']", "[('a', 1)]", "[[]]"],
    *["[Logs(), 1]", "[1, Shrinks(), 2]", "[Raises(), Raises()]"],
    *["{}", "{'a': 1}", "{1: []}", "set()", "{1, 'a'}", "frozenset([2])"],
    *["{'a': 1}.keys()", "{'a': []}.items()", "range(3)", "range(2**64, 2**64 - 4, -2)"],
    *["slice(1, None)", "slice(None, None, -2)", "slice(0, 1, 0)", "slice(ShrinksIndex(), 9)"],
    *["iter([1, 2])", "generator()", "int", "type('C', (), {})", "list[int]", "int | None"],
    *["len", "lambda *args: args", "KeyError", "ValueError('a')"],
    *["SubInt(3)", "SubFloat(1.5)", "SubComplex(1j)", "SubStr('a')", "SubBytes(b'a')"],
    *["SubTuple([1])", "SubList([1])", "SubDict(a=2)", "SubSet([1])"],
    *["LogsSubInt(4)", "LogsSubStr('a')", "LogsSubList([3])", "LogsSubDict(b=2)"],
    *[f"{name}()" for name in CLASSES if "Sub" not in name],
]

# The objects whose methods are called.
RECEIVERS = [
    *["None", "...", "NotImplemented", "True", "object()", "7", "-(10**30)", "SubInt(0)"],
    *["-2.5", "float('inf')", "1 - 2j", r"' a\xe9 a%s{}'", "SubStr('a')"],
    *["b' ab a%s'", "SubBytes(b'a')", "bytearray(b' ab a')", "memoryview(bytearray(b'abcd'))"],
    *["memoryview(b'abcd').cast('B', [2, 2])", "released()"],
    *["(1, 'a', [])", "SubTuple([1])", "[2, 1, 'a']", "SubList([2, 1])"],
    *["{'a': 1, 1: 2}", "SubDict(a=1)", "{1, 'a'}", "SubSet([1])", "frozenset([1, 'a'])"],
    *["{'a': 1, 1: 2}.keys()", "{'a': 1}.values()", "{'a': 1}.items()"],
    *["type(int.__dict__)({'a': 1})", "range(1, 9, 2)", "range(2**64, 2**64 - 4, -2)"],
    *["slice(1, -1, 2)", "slice(None, None, -1)"],
    *["iter('ab')", "iter(b'ab')", "iter([1, 2])", "iter((1, 2))", "iter({1: 2})", "iter({1})"],
    *["iter(range(3))", "iter(range(2**64, 2**64 + 2))", "iter(LogsGetitem())", "iter(int, 0)"],
    *["reversed([1, 2])", "reversed('ab')", "reversed({1: 2})", "enumerate('ab')"],
    *["zip('ab', 'c')", "map(len, 'ab')", "filter(None, 'ab')", "generator()", "coroutine()"],
    *["lambda a=1: a", "function.__get__(1)", "len", "[].append", "str.upper", "int.__add__"],
    *["(1).__add__", "vars(dict)['fromkeys']", "vars(complex)['real']", "vars(int)['real']"],
    *["property(len)", "classmethod(len)", "staticmethod(len)", "super(SubInt, SubInt(1))"],
    *["type('C', (), {})", "list[int]", "int | None", "type(__import__('sys'))('m')"],
    *["(lambda a: lambda: a)(1).__closure__[0]", "KeyError('a')", "OSError(2, 'a', 'b')"],
    *["ImportError('a', name='b')", "ExceptionGroup('a', [KeyError(1), ValueError(2)])"],
    *["StopIteration(1)", "SystemExit(1)", "NameError('a', name='b')", "AttributeError('a')"],
    *["SyntaxError('a', ('b', 1, 2, 'c'))", "UnicodeEncodeError('a', 'bc', 0, 1, 'd')"],
    *["UnicodeDecodeError('a', b'bc', 0, 1, 'd')", "UnicodeTranslateError('bc', 0, 1, 'd')"],
    *["stream()", "stream().asend(None)", "stream().aclose()", "anext(stream(), 1)"],
    *["coroutine().__await__()", "compile('a', 'b', 'eval')", "caught()", "caught().tb_frame"],
    *["caught().tb_frame.f_locals", "type(sys.implementation)(a=1)", "sys.float_info"],
    *["t'a{1!r:>5}'", "t'a{1!r:>5}'.interpolations[0]", "iter(t'a{1}')", "iter(list[int])"],
    *["_typing.TypeVar('T')", "_typing.TypeVarTuple('Ts')", "_typing.ParamSpec('P')"],
    *["generic.__type_params__[0]", "generic.__type_params__[2].args", "_typing.NoDefault"],
    *["_typing.TypeAliasType('A', int)", "_weakref.ref(generic)", "_contextvars.Context()"],
    *["_contextvars.ContextVar('a')", "collections.OrderedDict(a=1, b=2)"],
    *["collections.OrderedDict(a=1).items()", "iter(collections.OrderedDict(a=1))"],
    *[r"iter('\xe9a')", "iter(bytearray(b'ab'))", "iter(memoryview(b'ab'))"],
]
