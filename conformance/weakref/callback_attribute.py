# __callback__ is read-only, and is None after the call.
# level: language
# needs: del, classes, exceptions, import gc, import weakref, builtin AttributeError, builtin id
# exercises: clear_weakref
# since: 3.9
import gc
import weakref


class Plain:
    pass


a = Plain()
r = weakref.ref(a, id)
print(r.__callback__ is id, weakref.ref(a).__callback__)
try:
    r.__callback__ = None
except AttributeError:
    print("AttributeError")
del a
gc.collect()
print(r.__callback__)
