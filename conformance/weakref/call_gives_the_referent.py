# A reference gives its object, and None once that is collected.
# level: language
# needs: del, classes, import gc, import weakref
# exercises: weakref_vectorcall
# since: 3.9
import gc
import weakref


class Plain:
    pass


a = Plain()
r = weakref.ref(a)
print(r() is a)
del a
gc.collect()
print(r())
