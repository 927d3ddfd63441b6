# FOR_ITER_GEN holds only for a generator that can be resumed.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: FOR_ITER_GEN
# since: 3.12
from _hot import check

check(
    "FOR_ITER_GEN",
    """
    def numbers():
        yield 1
        yield inside()
    def a():
        global it
        it = numbers()
        return it
    each = inside = int
    """,
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "each = lambda: it.close()",
    "inside = lambda: next(it)",
    "inside = lambda: next(iter(()))",
    "a = lambda: [3]",
)
