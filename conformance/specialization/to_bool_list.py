# TO_BOOL_LIST holds only for its exact type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_LIST
# since: 3.13
from _hot import check

check(
    "TO_BOOL_LIST",
    "a = [1]",
    "r = not a",
    "a.clear()",
    "a = type('Sub', (list,), {'__len__': lambda self: 0})([1])",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
