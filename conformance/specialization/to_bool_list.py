# TO_BOOL_LIST holds only for its exact type.
# level: detail
# needs:
# exercises: TO_BOOL_LIST
# since:
from _hot import check

check(
    "TO_BOOL_LIST",
    "a = [1]",
    "r = not a",
    "a.clear()",
    "a = type('Sub', (list,), {'__len__': lambda self: 0})([1])",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
