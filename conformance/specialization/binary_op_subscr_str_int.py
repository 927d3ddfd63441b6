# BINARY_OP_SUBSCR_STR_INT holds only for a position inside an exact str.
# level: detail
# needs:
# exercises: BINARY_OP_SUBSCR_STR_INT
# since:
from _hot import check

check(
    "BINARY_OP_SUBSCR_STR_INT",
    "a, b = 'xy', 1",
    "r = a[b]",
    "b = 2",
    "b = -2",
    "b = 2**70",
    "b = False",
    "b = slice(1)",
    "a = type('Sub', (str,), {'__getitem__': lambda *_: 'own'})(a)",
    "a = 'x\\u20ac'",
)
