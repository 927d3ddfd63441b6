# A search refuses a negative lower bound.
# level: detail
# needs:
# exercises: internal_bisect_right
# since:
import bisect
try:
    bisect.bisect([1], 1, -1)
except ValueError as e:
    print(e)
