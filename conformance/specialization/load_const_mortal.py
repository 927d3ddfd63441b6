# LOAD_CONST_MORTAL loads its constant.
from _hot import check

check(
    "LOAD_CONST_MORTAL",
    "",
    "r = 1.5",
)
