# Assigning through `f_locals` changes variables and cells.
# level: language
# needs: functions, lambda, frames, import sys, builtin locals
# exercises: framelocalsproxy_setitem
# since: 3.13
import sys
def f():
    a = b = 1
    view = sys._getframe().f_locals
    view["a"], view["b"], view["extra"] = 2, 3, 4
    return a, (lambda: b)(), view["extra"], "extra" in locals()
print(f())
