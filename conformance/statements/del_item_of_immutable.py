# Deleting an item of a tuple or of None is a TypeError.
# level: language
# needs:
# exercises: PyObject_DelItem
# since:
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
