# BINARY_OP_SUBTRACT_FLOAT holds only for exact floats, and leaves its operands alone.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBTRACT_FLOAT
# since: 3.11
from _hot import check

check(
    "BINARY_OP_SUBTRACT_FLOAT",
    "a, b = 7.5, 2.0",
    "r = a - b, a, b",
    "a = 1",
    "b = None",
    "a = b = float('inf')",
    "a = type('Sub', (float,), {'__sub__': lambda *_: 'own'})(2)",
)
