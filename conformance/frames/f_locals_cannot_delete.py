# Only extra names can be removed from `f_locals`.
# level: detail
# needs:
# exercises: framelocalsproxy_setitem
# since:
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
