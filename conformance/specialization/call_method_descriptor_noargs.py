# CALL_METHOD_DESCRIPTOR_NOARGS holds only for its calling convention, and the method's own type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_METHOD_DESCRIPTOR_NOARGS
# since: 3.13
from _hot import check

check(
    "CALL_METHOD_DESCRIPTOR_NOARGS",
    "a = 'xy'",
    "r = a.upper()",
    "a = b'xy'",
    "a = type('Sub', (str,), {})('yx')",
    "a = type('Thief', (), {'upper': str.upper})()",
    "a = type('Sub', (str,), {'upper': str.count})('x')",
    "a = type('Sub', (str,), {'upper': lambda *_: 'own'})(1)",
)
