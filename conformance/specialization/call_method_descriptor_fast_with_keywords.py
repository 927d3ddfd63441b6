# CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS holds only for its calling convention, and the method's own type.
# level: detail
# needs:
# exercises: CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS
# since:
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
