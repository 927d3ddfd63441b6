# CONTAINS_OP_SET holds only for an exact set or frozenset.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CONTAINS_OP_SET
# since: 3.14
from _hot import check

check(
    "CONTAINS_OP_SET",
    "a, b = 1, {1}",
    "r = a in b",
    "b.clear()",
    "a = []",
    "a, b = set(), frozenset([frozenset()])",
    "b = [2]",
    "b = type('Sub', (set,), {'__contains__': lambda *_: 'own'})()",
)
