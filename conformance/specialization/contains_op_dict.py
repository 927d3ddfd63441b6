# CONTAINS_OP_DICT holds only for an exact dict.
# level: detail
# needs:
# exercises: CONTAINS_OP_DICT
# since:
from _hot import check

check(
    "CONTAINS_OP_DICT",
    "a, b = 1, {1: 2}",
    "r = a not in b",
    "b.clear()",
    "a = []",
    "b = [2]",
    "b = type('Sub', (dict,), {'__contains__': lambda *_: 'own'})()",
)
