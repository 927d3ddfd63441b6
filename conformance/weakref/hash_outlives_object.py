# A hash taken in time is remembered, and one taken too late fails.
# level: language
# needs: del, classes, exceptions, import gc, import weakref, builtin TypeError, builtin hash
# exercises: weakref_hash
# since: 3.9
import gc
import weakref


class Plain:
    pass


a = Plain()
b = Plain()
r = weakref.ref(a)
s = weakref.ref(b)
h = hash(r)
print(h == hash(a))
del a, b
gc.collect()
print(hash(r) == h)
try:
    hash(s)
except TypeError:
    print("TypeError")
