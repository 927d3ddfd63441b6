# A callback receives the reference, which is already dead.
# level: language
# needs: functions, del, classes, import gc, import weakref
# exercises: handle_callback
# since: 3.9
import gc
import weakref


class Plain:
    pass


def callback(ref):
    print(ref is r, ref())


a = Plain()
r = weakref.ref(a, callback)
del a
gc.collect()
