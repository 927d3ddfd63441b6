# TO_BOOL_NONE holds only for its exact type.
# level: detail
# needs:
# exercises: TO_BOOL_NONE
# since:
from _hot import check

check(
    "TO_BOOL_NONE",
    "a = None",
    "r = not a",
    "a = 1",
    "a = None",
    "a = 0",
    "a = ''",
    "a = []",
    "a = 0.0",
)
