# The setters of limits check their values, and the digit limit shows in a new sys.flags.
# level: detail
# needs: exceptions, frames, import sys, builtin Exception, builtin type
# exercises: sys_setrecursionlimit_impl
# since: 3.14
import sys

old = sys.flags
sys.set_int_max_str_digits(700)
print(old.int_max_str_digits, sys.flags.int_max_str_digits)
for function, value in [
    (sys.set_int_max_str_digits, 639), (sys.setrecursionlimit, 0), (sys.setrecursionlimit, 1),
    (sys.setswitchinterval, 0), (sys.set_coroutine_origin_tracking_depth, -1), (sys._getframe, 9),
    (sys.set_asyncgen_hooks, 1),
]:
    try:
        function(value)
    except Exception as error:
        print(type(error).__name__, error)
