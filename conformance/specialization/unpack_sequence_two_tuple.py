# UNPACK_SEQUENCE_TWO_TUPLE holds only for an exact tuple of the right length.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: UNPACK_SEQUENCE_TWO_TUPLE
# since: 3.14
from _hot import check

check(
    "UNPACK_SEQUENCE_TWO_TUPLE",
    "a = (1, 2)",
    """
    x, y = a
    r = x, y
    """,
    "a = a[1:]",
    "a += a",
    "a = ''.join(map(str, a))",
    "a = None",
    "a = type('Sub', (tuple,), {'__iter__': lambda self: reversed(self)})(a)",
)
