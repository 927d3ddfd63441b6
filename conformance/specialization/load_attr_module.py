# LOAD_ATTR_MODULE follows changes to the module.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_MODULE
# since: 3.11
from _hot import check

check(
    "LOAD_ATTR_MODULE",
    """
    import sys
    a = type(sys)('a')
    a.x = 1
    """,
    "r = a.x",
    "a.x = 2",
    "del a.x",
    "del a.x; a.__getattr__ = str.upper",
    "vars(a).update(dict.fromkeys(range(20)))",
    "a = type(sys)('b'); a.w, a.x = 3, 4",
)
