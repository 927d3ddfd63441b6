# LOAD_GLOBAL_MODULE follows changes to the globals.
# level: detail
# needs:
# exercises: LOAD_GLOBAL_MODULE
# since:
from _hot import check

check(
    "LOAD_GLOBAL_MODULE",
    "abs = 1",
    "r = abs",
    "abs = 2",
    "del abs",
    "globals().update(dict.fromkeys(range(50))); abs = 3",
    "del abs; w = 0; abs = 4",
)
