# COMPARE_OP_INT holds only for small exact ints.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: COMPARE_OP_INT
# since: 3.12
from _hot import check

check(
    "COMPARE_OP_INT",
    "a, b = 1, 2",
    "r = a < b",
    "a = 2**70",
    "b = -2**70",
    "b = 0.5",
    "b = type('Sub', (int,), {'__gt__': lambda *_: 'own'})(1)",
)
