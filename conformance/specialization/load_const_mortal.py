# LOAD_CONST_MORTAL loads its constant.
# level: detail
# needs:
# exercises: LOAD_CONST_MORTAL
# since:
from _hot import check

check(
    "LOAD_CONST_MORTAL",
    "",
    "r = 1.5",
)
