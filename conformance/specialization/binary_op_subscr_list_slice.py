# BINARY_OP_SUBSCR_LIST_SLICE holds only for a slice of an exact list.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: BINARY_OP_SUBSCR_LIST_SLICE
# since: 3.14
from _hot import check

check(
    "BINARY_OP_SUBSCR_LIST_SLICE",
    "a, b = [1, 2, 3], slice(1, None)",
    "r = a[b]",
    "b = 0",
    "b = slice(0, 1, 0)",
    "a = tuple(a)",
    "a.clear()",
)
