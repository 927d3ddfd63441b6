# BINARY_OP_MULTIPLY_INT holds only for exact ints, of any size.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_MULTIPLY_INT
# since: 3.11
from _hot import check

check(
    "BINARY_OP_MULTIPLY_INT",
    "a, b = 7, 2",
    "r = a * b",
    "a = 1.5",
    "b = None",
    "a, b = 2**62, -2**62 - 1",
    "a = b = 2**63 - 1",
    "a = True",
    "b = type('Sub', (int,), {'__rmul__': lambda *_: 'own'})(2)",
)
