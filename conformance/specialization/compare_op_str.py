# COMPARE_OP_STR holds only for exact strs.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: COMPARE_OP_STR
# since: 3.12
from _hot import check

check(
    "COMPARE_OP_STR",
    "a, b = 'x', 'x'",
    "r = a == b",
    "b = '\\u20ac'",
    "b = 1",
    "b = type('Sub', (str,), {'__eq__': lambda *_: 'own'})(1)",
)
