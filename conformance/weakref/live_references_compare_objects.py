# Live references are equal when their objects are, and dead ones by identity.
# level: language
# needs: del, classes, inheritance, import gc, import weakref, builtin list
# exercises: weakref_richcompare
# since: 3.9
import gc
import weakref


class MyList(list):
    pass


a = MyList([1])
b = MyList([1])
r = weakref.ref(a)
s = weakref.ref(b)
print(r == s, r != s, r == a)
del a
gc.collect()
print(r == s, r != s, r == r)
