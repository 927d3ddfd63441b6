# COMPARE_OP_FLOAT holds only for exact floats.
# level: detail
# needs:
# exercises: COMPARE_OP_FLOAT
# since:
from _hot import check

check(
    "COMPARE_OP_FLOAT",
    "a, b = 1.5, 2.5",
    "r = a < b",
    "a = float('nan')",
    "a = 3",
    "b = None",
    "a = type('Sub', (float,), {'__lt__': lambda *_: 'own'})(1)",
)
