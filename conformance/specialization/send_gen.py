# SEND_GEN holds only for a generator or coroutine that can be resumed.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: SEND_GEN
# since: 3.12
from _hot import check

check(
    "SEND_GEN",
    """
    def a():
        yield 1
        return inside()
    inside = int
    def delegate():
        yield (yield from a())
    hot = delegate
    """,
    "r = list(delegate())",
    "inside = lambda: 1 / 0",
    "a = lambda: [3]",
    "it = a(); a = lambda: it",
)
