# BINARY_OP_SUBSCR_DICT holds only for an exact dict.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBSCR_DICT
# since: 3.14
from _hot import check

check(
    "BINARY_OP_SUBSCR_DICT",
    "a, b = {'k': 1}, 'k'",
    "r = a[b]",
    "a.clear()",
    "b = []",
    "b = (1, 2)",
    "a = type('Sub', (dict,), {'__missing__': lambda *_: 'own'})()",
)
