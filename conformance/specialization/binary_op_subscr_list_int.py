# BINARY_OP_SUBSCR_LIST_INT holds only for a position inside an exact list.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBSCR_LIST_INT
# since: 3.14
from _hot import check

check(
    "BINARY_OP_SUBSCR_LIST_INT",
    "a, b = [1, 2], 1",
    "r = a[b]",
    "b = 2",
    "b = -2",
    "b = 2**70",
    "b = False",
    "b = slice(1)",
    "a = type('Sub', (list,), {'__getitem__': lambda *_: 'own'})(a)",
    "a.pop()",
)
