# STORE_SUBSCR_LIST_INT holds only for a position inside an exact list.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: STORE_SUBSCR_LIST_INT
# since: 3.11
from _hot import check

check(
    "STORE_SUBSCR_LIST_INT",
    "a, b = [0, 0], 1",
    """
    a[b] = 1
    r = a
    """,
    "a.pop()",
    "b = -2",
    "b = 2**70",
    "b = 'x'",
    "a = {}",
    "a = type('Sub', (list,), {'__setitem__': lambda *_: 'own'})()",
)
