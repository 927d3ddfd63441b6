# STORE_SUBSCR_DICT holds only for an exact dict.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: STORE_SUBSCR_DICT
# since: 3.14
from _hot import check

check(
    "STORE_SUBSCR_DICT",
    "a, b = {}, 0",
    """
    a[b] = 1
    r = a
    """,
    "b = []",
    "a = [0]",
    "a = type('Sub', (dict,), {'__setitem__': lambda *_: 'own'})()",
)
