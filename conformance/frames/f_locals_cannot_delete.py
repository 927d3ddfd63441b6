# Only extra names can be removed from `f_locals`.
# level: detail
# needs: functions, del, exceptions, frames, import sys, builtin ValueError, builtin list
# exercises: framelocalsproxy_setitem
# since: 3.13
import sys
def f(a):
    view = sys._getframe().f_locals
    view["extra"] = 1
    print(view.pop("extra"), view.get("extra"), list(view))
    try:
        del view["a"]
    except ValueError as error:
        print(error)
f(1)
