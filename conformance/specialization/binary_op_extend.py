# BINARY_OP_EXTEND holds only for the mixture that it saw.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_EXTEND
# since: 3.14
from _hot import check

check(
    "BINARY_OP_EXTEND",
    "a, b = 7.5, 2",
    "r = a / b",
    "b = 0",
    "b = 2**2000",
    "a = 7",
    "b = 2.5",
    "a = float('nan')",
    "a, b = 3, 0.0",
)
