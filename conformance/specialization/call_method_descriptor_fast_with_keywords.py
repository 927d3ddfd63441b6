# CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS holds only for its calling convention, and the method's own type.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS
# since: 3.12
from _hot import check

check(
    "CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS",
    "a = 'xy'",
    "r = a.split('x')",
    "a = b'xy'",
    "a = type('Sub', (str,), {})('yx')",
    "a = type('Thief', (), {'split': str.split})()",
    "a = type('Sub', (str,), {'split': str.count})('x')",
    "a = type('Sub', (str,), {'split': lambda *_: 'own'})(1)",
)
