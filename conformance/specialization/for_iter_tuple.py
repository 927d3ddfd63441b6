# FOR_ITER_TUPLE gives way to other iterators.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: FOR_ITER_TUPLE
# since: 3.12
from _hot import check

check(
    "FOR_ITER_TUPLE",
    "a, each = lambda: (1, 2), int",
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "a = tuple",
    "a = lambda: [3]",
)
