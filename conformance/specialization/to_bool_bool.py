# TO_BOOL_BOOL holds only for its exact type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_BOOL
# since: 3.13
from _hot import check

check(
    "TO_BOOL_BOOL",
    "a = True",
    "r = not a",
    "a = False",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
