# CALL_METHOD_DESCRIPTOR_FAST holds only for its calling convention, and the method's own type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_METHOD_DESCRIPTOR_FAST
# since: 3.13
from _hot import check

check(
    "CALL_METHOD_DESCRIPTOR_FAST",
    "a = 'xy'",
    "r = a.strip('x')",
    "a = b'xy'",
    "a = type('Sub', (str,), {})('yx')",
    "a = type('Thief', (), {'strip': str.strip})()",
    "a = type('Sub', (str,), {'strip': str.lower})('x')",
    "a = type('Sub', (str,), {'strip': lambda *_: 'own'})(1)",
)
