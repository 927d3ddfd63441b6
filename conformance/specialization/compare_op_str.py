# COMPARE_OP_STR holds only for exact strs.
# level: detail
# needs:
# exercises: COMPARE_OP_STR
# since:
from _hot import check

check(
    "COMPARE_OP_STR",
    "a, b = 'x', 'x'",
    "r = a == b",
    "b = '\\u20ac'",
    "b = 1",
    "b = type('Sub', (str,), {'__eq__': lambda *_: 'own'})(1)",
)
