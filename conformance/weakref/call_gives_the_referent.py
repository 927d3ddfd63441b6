# A reference gives its object, and None once that is collected.
# level: language
# needs:
# exercises: weakref_vectorcall
# since:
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
