"""Prints the forms that the loads, stores and calls of some functions take after a few runs."""

import dis
from typing import Any


class Base:
    def method(self) -> None:
        pass

    @classmethod
    def class_method(cls) -> None:
        pass


class Derived(Base):
    def method(self) -> None:
        super().method()


def call_class_method(instance: Base) -> None:
    instance.class_method()


def load_members(part: slice) -> object:
    return part.start, part.__class__, part.stop.real


def use_builtin_dict(function: Any) -> object:  # noqa: ANN401
    function.x = 1
    return function.x


def make_exceptions(message: str) -> object:
    return KeyError(message), MemoryError(message)


CALLS: list[tuple[Any, object]] = [
    (Derived.method, Derived()),
    (call_class_method, Base()),
    (load_members, slice(0, 1j)),
    (use_builtin_dict, use_builtin_dict),
    (make_exceptions, "message"),
]

for function, argument in CALLS:
    for _ in range(20):
        function(argument)
    names = [it.opname for it in dis.get_instructions(function, adaptive=True)]
    print(function.__name__, [name for name in names if "ATTR" in name or "CALL" in name])
