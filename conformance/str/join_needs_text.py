# join does not convert its items.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: _PyUnicode_JoinArray
# since: 3.9
try:
    "".join(["a", 1])
except TypeError:
    print("TypeError")
try:
    "".join([b"a"])
except TypeError:
    print("TypeError")
try:
    "".join(5)
except TypeError:
    print("TypeError")
