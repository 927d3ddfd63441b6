# CALL_METHOD_DESCRIPTOR_O holds only for its calling convention, and the method's own type.
# level: detail
# needs:
# exercises: CALL_METHOD_DESCRIPTOR_O
# since:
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
