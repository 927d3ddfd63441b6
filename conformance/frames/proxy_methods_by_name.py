# The proxy of locals has __getitem__ and __contains__ as methods, and |= wants a dict.
# level: detail
# needs: functions, frames, import sys
# exercises: framelocalsproxy___contains__, framelocalsproxy_inplace_or
# since: 3.13
import sys
def f(x):
    proxy = sys._getframe().f_locals
    print(proxy.__getitem__("x"), proxy.__contains__("x"), proxy.__contains__("y"), proxy.__ior__([]))
f(1)
