# CALL_METHOD_DESCRIPTOR_O holds only for its calling convention, and the method's own type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_METHOD_DESCRIPTOR_O
# since: 3.13
from _hot import check

check(
    "CALL_METHOD_DESCRIPTOR_O",
    "a = 'xy'",
    "r = a.join('12')",
    "a = b'xy'",
    "a = type('Sub', (str,), {})('yx')",
    "a = type('Thief', (), {'join': str.join})()",
    "a = type('Sub', (str,), {'join': str.count})('x')",
    "a = type('Sub', (str,), {'join': lambda *_: 'own'})(1)",
)
