# A search refuses a negative lower bound.
# level: detail
# needs: exceptions, import bisect, builtin ValueError
# exercises: internal_bisect_right
# since: 3.9
import bisect
try:
    bisect.bisect([1], 1, -1)
except ValueError as e:
    print(e)
