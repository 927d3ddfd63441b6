# join gives the position of a bad item.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: _PyUnicode_JoinArray
# since: 3.9
try:
    "".join(["a", "b", None])
except TypeError as e:
    print(e)
try:
    "".join([1])
except TypeError as e:
    print(e)
try:
    "".join(None)
except TypeError as e:
    print(e)
