# LOAD_CONST_IMMORTAL loads its constant.
# level: detail
# needs:
# exercises: LOAD_CONST_IMMORTAL
# since:
from _hot import check

check(
    "LOAD_CONST_IMMORTAL",
    "",
    "r = None",
)
