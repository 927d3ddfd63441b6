# A subclass of ref can carry data to its callback.
# level: language
# needs: functions, del, classes, inheritance, import gc, import weakref
# exercises: weakref___new__
# since: 3.9
import gc
import weakref


class Plain:
    pass


class R(weakref.ref):
    pass


def callback(ref):
    print(ref.tag)


a = Plain()
r = R(a, callback)
r.tag = "t"
del a
gc.collect()
