# cr_origin records as many callers as the tracking depth.
# level: detail
# needs: functions, exceptions, comprehensions, async, slices, import sys, builtin ValueError
# exercises: compute_cr_origin
# since: 3.9
import sys
async def f():
    pass
def make():
    return f()
for depth in 0, 1, 5:
    sys.set_coroutine_origin_tracking_depth(depth)
    c = make()
    print(c.cr_origin and [entry[1:] for entry in c.cr_origin])
    c.close()
try:
    sys.set_coroutine_origin_tracking_depth(-1)
except ValueError as e:
    print(e)
