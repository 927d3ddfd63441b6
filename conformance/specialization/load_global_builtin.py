# LOAD_GLOBAL_BUILTIN follows changes to the globals and the builtins.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_GLOBAL_BUILTIN
# since: 3.11
from _hot import check

check(
    "LOAD_GLOBAL_BUILTIN",
    "__builtins__['x'] = 1",
    "r = x",
    "x = 2",
    "__builtins__['x'] = 3",
    "del __builtins__['x']",
    "globals()[0] = 0; x = 4",
)
