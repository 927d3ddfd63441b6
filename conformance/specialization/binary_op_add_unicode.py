# BINARY_OP_ADD_UNICODE holds only for exact strs.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_ADD_UNICODE
# since: 3.11
from _hot import check

check(
    "BINARY_OP_ADD_UNICODE",
    "a, b = 'x', 'y'",
    "r = [a + b]",
    "b = '\\U0001f600'",
    "b = 1",
    "a = b'x'",
    "b = type('Sub', (str,), {'__radd__': lambda *_: 'own'})(1)",
)
