# UNPACK_SEQUENCE_LIST holds only for an exact list of the right length.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: UNPACK_SEQUENCE_LIST
# since: 3.14
from _hot import check

check(
    "UNPACK_SEQUENCE_LIST",
    "a = [1, 2, 3]",
    """
    x, y, z = a
    r = x, y, z
    """,
    "a = a[1:]",
    "a += a",
    "a = ''.join(map(str, a))",
    "a = None",
    "a = type('Sub', (list,), {'__iter__': lambda self: reversed(self)})(a)",
)
