# CALL_LIST_APPEND holds only for list.append.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_LIST_APPEND
# since: 3.13
from _hot import check

check(
    "CALL_LIST_APPEND",
    "make = list",
    """
    a = make()
    a.append(1)
    r = a
    """,
    "make = bytearray",
    "make = set",
    "make = type('Sub', (list,), {})",
    "make = type('Sub', (list,), {'append': lambda *_: None})",
    "make = type('Thief', (), {'append': list.append})",
)
