# join gives the position of a bad item.
# level: detail
# needs:
# exercises: _PyUnicode_JoinArray
# since:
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
