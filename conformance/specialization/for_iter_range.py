# FOR_ITER_RANGE gives way to ranges of big ints.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: FOR_ITER_RANGE
# since: 3.12
from _hot import check

check(
    "FOR_ITER_RANGE",
    "a, each = lambda: range(2), int",
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "a = lambda: range(2**63 - 1, 2**63 + 1)",
    "a = lambda: range(0, -2**63, -2**62)",
    "a = lambda: [3]",
)
