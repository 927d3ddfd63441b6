# join does not convert its items.
# level: language
# needs:
# exercises: _PyUnicode_JoinArray
# since:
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
