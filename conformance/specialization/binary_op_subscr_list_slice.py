# BINARY_OP_SUBSCR_LIST_SLICE holds only for a slice of an exact list.
# level: detail
# needs:
# exercises: BINARY_OP_SUBSCR_LIST_SLICE
# since:
from _hot import check

check(
    "BINARY_OP_SUBSCR_LIST_SLICE",
    "a, b = [1, 2, 3], slice(1, None)",
    "r = a[b]",
    "b = 0",
    "b = slice(0, 1, 0)",
    "a = tuple(a)",
    "a.clear()",
)
