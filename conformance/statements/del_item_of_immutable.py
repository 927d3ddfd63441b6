# Deleting an item of a tuple or of None is a TypeError.
# level: language
# needs: del, exceptions, builtin TypeError
# exercises: PyObject_DelItem
# since: 3.9
t = (1,)
n = None
try:
    del t[0]
except TypeError:
    print("TypeError")
try:
    del n["k"]
except TypeError:
    print("TypeError")
