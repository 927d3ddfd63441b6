# CONTAINS_OP_SET holds only for an exact set or frozenset.
# level: detail
# needs:
# exercises: CONTAINS_OP_SET
# since:
from _hot import check

check(
    "CONTAINS_OP_SET",
    "a, b = 1, {1}",
    "r = a in b",
    "b.clear()",
    "a = []",
    "a, b = set(), frozenset([frozenset()])",
    "b = [2]",
    "b = type('Sub', (set,), {'__contains__': lambda *_: 'own'})()",
)
