# TO_BOOL_NONE holds only for its exact type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: TO_BOOL_NONE
# since: 3.13
from _hot import check

check(
    "TO_BOOL_NONE",
    "a = None",
    "r = not a",
    "a = 1",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
