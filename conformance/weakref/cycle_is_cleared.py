# A reference into a collected cycle dies and calls back.
# level: language
# needs: functions, del, classes, import gc, import weakref
# exercises: handle_weakrefs
# since: 3.9
import gc
import weakref


class Plain:
    pass


def callback(ref):
    print("callback")


a = Plain()
a.me = a
r = weakref.ref(a, callback)
del a
gc.collect()
print(r())
