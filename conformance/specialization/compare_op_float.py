# COMPARE_OP_FLOAT holds only for exact floats.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: COMPARE_OP_FLOAT
# since: 3.12
from _hot import check

check(
    "COMPARE_OP_FLOAT",
    "a, b = 1.5, 2.5",
    "r = a < b",
    "a = float('nan')",
    "a = 3",
    "b = None",
    "a = type('Sub', (float,), {'__lt__': lambda *_: 'own'})(1)",
)
