# BINARY_OP_INPLACE_ADD_UNICODE never changes a str that is shared.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_INPLACE_ADD_UNICODE
# since: 3.11
from _hot import check

check(
    "BINARY_OP_INPLACE_ADD_UNICODE",
    "a, b, kept = 'x', 'y', None",
    """
    s = a * 2
    t = s if kept else None
    s += b
    r = s, t
    """,
    "kept = True",
    "b = '\\u20ac'",
    "b = 1",
    "a, b = [1], [2]",
)
