# BINARY_OP_SUBSCR_STR_INT holds only for a position inside an exact str.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBSCR_STR_INT
# since: 3.14
from _hot import check

check(
    "BINARY_OP_SUBSCR_STR_INT",
    "a, b = 'xy', 1",
    "r = a[b]",
    "b = 2",
    "b = -2",
    "b = 2**70",
    "b = False",
    "b = slice(1)",
    "a = type('Sub', (str,), {'__getitem__': lambda *_: 'own'})(a)",
    "a = 'x\\u20ac'",
)
