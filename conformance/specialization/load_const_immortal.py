# LOAD_CONST_IMMORTAL loads its constant.
from _hot import check

check(
    "LOAD_CONST_IMMORTAL",
    "",
    "r = None",
)
