# The depth of origin tracking reads back, and cannot be negative.
# level: language
# needs: exceptions, import sys, builtin ValueError
# exercises: sys_get_coroutine_origin_tracking_depth_impl, sys_set_coroutine_origin_tracking_depth_impl
# since: 3.9
import sys
print(sys.get_coroutine_origin_tracking_depth())
sys.set_coroutine_origin_tracking_depth(3)
try:
    sys.set_coroutine_origin_tracking_depth(-1)
except ValueError:
    print("ValueError")
print(sys.get_coroutine_origin_tracking_depth())
