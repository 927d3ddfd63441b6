# BINARY_OP_SUBSCR_LIST_INT holds only for a position inside an exact list.
# level: detail
# needs:
# exercises: BINARY_OP_SUBSCR_LIST_INT
# since:
from _hot import check

check(
    "BINARY_OP_SUBSCR_LIST_INT",
    "a, b = [1, 2], 1",
    "r = a[b]",
    "b = 2",
    "b = -2",
    "b = 2**70",
    "b = False",
    "b = slice(1)",
    "a = type('Sub', (list,), {'__getitem__': lambda *_: 'own'})(a)",
    "a.pop()",
)
