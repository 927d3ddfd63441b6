# A reference to an unhashable object has no hash.
# level: language
# needs:
# exercises: weakref_hash
# since:
import weakref


class MyList(list):
    pass


a = MyList()
try:
    hash(weakref.ref(a))
except TypeError:
    print("TypeError")
