# LOAD_GLOBAL_MODULE follows changes to the globals.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_GLOBAL_MODULE
# since: 3.11
from _hot import check

check(
    "LOAD_GLOBAL_MODULE",
    "abs = 1",
    "r = abs",
    "abs = 2",
    "del abs",
    "globals().update(dict.fromkeys(range(50))); abs = 3",
    "del abs; w = 0; abs = 4",
)
