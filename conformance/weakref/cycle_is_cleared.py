# A reference into a collected cycle dies and calls back.
# level: language
# needs:
# exercises: handle_weakrefs
# since:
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
