# LOAD_CONST_IMMORTAL loads its constant.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_CONST_IMMORTAL
# since: 3.14
from _hot import check

check(
    "LOAD_CONST_IMMORTAL",
    "",
    "r = None",
)
