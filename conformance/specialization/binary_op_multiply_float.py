# BINARY_OP_MULTIPLY_FLOAT holds only for exact floats, and leaves its operands alone.
# level: detail
# needs:
# exercises: BINARY_OP_MULTIPLY_FLOAT
# since:
from _hot import check

check(
    "BINARY_OP_MULTIPLY_FLOAT",
    "a, b = 7.5, 2.0",
    "r = a * b, a, b",
    "a = 1",
    "b = None",
    "a = b = float('inf')",
    "a = type('Sub', (float,), {'__mul__': lambda *_: 'own'})(2)",
)
