# TO_BOOL_BOOL holds only for its exact type.
# level: detail
# needs:
# exercises: TO_BOOL_BOOL
# since:
from _hot import check

check(
    "TO_BOOL_BOOL",
    "a = True",
    "r = not a",
    "a = False",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
