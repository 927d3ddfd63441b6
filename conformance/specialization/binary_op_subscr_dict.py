# BINARY_OP_SUBSCR_DICT holds only for an exact dict.
# level: detail
# needs:
# exercises: BINARY_OP_SUBSCR_DICT
# since:
from _hot import check

check(
    "BINARY_OP_SUBSCR_DICT",
    "a, b = {'k': 1}, 'k'",
    "r = a[b]",
    "a.clear()",
    "b = []",
    "b = (1, 2)",
    "a = type('Sub', (dict,), {'__missing__': lambda *_: 'own'})()",
)
