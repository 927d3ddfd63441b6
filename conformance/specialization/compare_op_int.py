# COMPARE_OP_INT holds only for small exact ints.
# level: detail
# needs:
# exercises: COMPARE_OP_INT
# since:
from _hot import check

check(
    "COMPARE_OP_INT",
    "a, b = 1, 2",
    "r = a < b",
    "a = 2**70",
    "b = -2**70",
    "b = 0.5",
    "b = type('Sub', (int,), {'__gt__': lambda *_: 'own'})(1)",
)
