# A value replaced through f_locals lives as long as the frame.
# level: detail
# needs: functions, classes, finalizers, frames, import sys
# exercises: framelocalsproxy_setitem
# since: 3.14
import sys
class T:
    def __del__(self):
        print("freed")
def f():
    t = T()
    sys._getframe().f_locals["t"] = 0
    print("replaced", t)
f()
print("after")
