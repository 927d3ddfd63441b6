# The messages for unsupported item access depend on the key's type.
# level: detail
# needs: del, exceptions, big-ints, builtin IndexError, builtin TypeError, builtin int, builtin object
# exercises: PyObject_DelItem
# since: 3.11
t, o = (1,), object()
try:
    del t[0]
except TypeError as e:
    print(e)
try:
    del t["k"]
except TypeError as e:
    print(e)
try:
    del o[0]
except TypeError as e:
    print(e)
try:
    t[0] = 1
except TypeError as e:
    print(e)
try:
    o[0]
except TypeError as e:
    print(e)
try:
    int[0]
except TypeError as e:
    print(e)
try:
    t[10 ** 30] = 1
except IndexError as e:
    print(e)
