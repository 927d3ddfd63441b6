# A reference to an unhashable object has no hash.
# level: language
# needs: classes, inheritance, exceptions, import weakref, builtin TypeError, builtin hash, builtin list
# exercises: weakref_hash
# since: 3.9
import weakref


class MyList(list):
    pass


a = MyList()
try:
    hash(weakref.ref(a))
except TypeError:
    print("TypeError")
