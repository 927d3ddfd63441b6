# CONTAINS_OP_DICT holds only for an exact dict.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CONTAINS_OP_DICT
# since: 3.14
from _hot import check

check(
    "CONTAINS_OP_DICT",
    "a, b = 1, {1: 2}",
    "r = a not in b",
    "b.clear()",
    "a = []",
    "b = [2]",
    "b = type('Sub', (dict,), {'__contains__': lambda *_: 'own'})()",
)
